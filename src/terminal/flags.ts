import { parseArgs } from 'node:util'
import { INPUT_NAMES, type InputName, INPUTS, type RawInputs } from '../inputs/table.ts'
import { ACTIONS } from '../release/outcome.ts'
import { Refusal } from '../runtime/errors.ts'

export interface Invocation {
  inputs: RawInputs
  warnings: string[]
  help: boolean
  version: boolean
  report?: string
  summary?: string
}

const FLAGS = INPUT_NAMES.filter((name) => !INPUTS[name].withoutJob)
const SHORT: Partial<Record<string, string>> = { namespace: 'n', 'value-files': 'f', help: 'h' }
const OWN = {
  report: 'Write the whole outcome to this file, as JSON.',
  summary: 'Write the job summary to this file, as Markdown.',
  version: 'Show the version of steady-helm.',
  help: 'Show this text.',
}
const OWN_SWITCHES = ['help', 'version']

const variableOf = (name: string): string =>
  `STEADY_HELM_${name.toUpperCase().replaceAll('-', '_')}`
const inputOf = (name: string): (typeof INPUTS)[InputName] | undefined => INPUTS[name as InputName]

function actionOf(word: string, earlier: string | undefined): string {
  if (!ACTIONS.some((action) => action === word)) {
    throw new Refusal(
      `"${word}" is not a flag, nor one of ${ACTIONS.join(', ')}. Write --release NAME --chart CHART, and see --help.`,
    )
  }
  if (earlier) throw new Refusal(`There are two actions, ${earlier} and ${word}. Keep one.`)
  return word
}

/** Each input comes from its flag, or else from its variable. */
export function parseFlags(args: string[], env: NodeJS.ProcessEnv): Invocation {
  const names = [...FLAGS, ...Object.keys(OWN)]
  const isSwitch = (name: string): boolean =>
    OWN_SWITCHES.includes(name) || inputOf(name)?.form === 'switch'
  const options = Object.fromEntries(
    names.map((name) => [
      name,
      {
        type: isSwitch(name) ? 'boolean' : 'string',
        ...(SHORT[name] && { short: SHORT[name] }),
      } as const,
    ]),
  )
  const given: Record<string, string> = {}
  const warnings: string[] = []
  let lastSwitch: string | undefined
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    const before = lastSwitch
    lastSwitch = undefined
    if (token.kind === 'positional' && before && /^(true|false)$/i.test(token.value)) {
      given[before] = token.value
    } else if (token.kind === 'positional' && before !== 'version') {
      given.action = actionOf(token.value, given.action)
    }
    const isHelmsVersionFlag =
      token.kind === 'option' ? token.name === 'version' && token.inlineValue : before === 'version'
    if (isHelmsVersionFlag) {
      throw new Refusal("--version takes no value. A chart's version goes in --chart-version.")
    }
    if (token.kind !== 'option') continue
    const { name, rawName, value } = token
    const instead = inputOf(name)?.withoutJob
    if (instead) throw new Refusal(`${rawName} works only in a workflow. ${instead}.`)
    if (!names.includes(name)) {
      throw new Refusal(
        `There is no flag ${rawName}. See --help; Helm's own flags go in --helm-args.`,
      )
    }
    if (inputOf(name)?.isSecret) {
      warnings.push(
        `Every process on this machine can read ${rawName}. Prefer the variable ${variableOf(name)}.`,
      )
    }
    const isNextFlag = !token.inlineValue && name !== 'helm-args' && /^--\w/.test(value ?? '')
    if (!isSwitch(name) && (value === undefined || isNextFlag)) {
      throw new Refusal(`${rawName} needs a value.`)
    }
    if (name in given && !inputOf(name)?.form) {
      throw new Refusal(`${rawName} is given twice. Keep one.`)
    }
    given[name] =
      inputOf(name)?.form === 'list' && name in given
        ? `${given[name]}\n${value}`
        : (value ?? 'true')
    if (value === undefined) lastSwitch = name
  }
  const inputs = Object.fromEntries(
    FLAGS.map((name) => [name, given[name] ?? env[variableOf(name)]]),
  )
  return {
    inputs,
    warnings,
    help: args.length === 0 || 'help' in given,
    version: 'version' in given,
    report: given.report,
    summary: given.summary,
  }
}

function entry(title: string, description: string): string {
  const lines = description.replaceAll('`', '').match(/\S.{0,89}(?=\s|$)/g) ?? []
  return [`  ${title}`, ...lines.map((line) => `      ${line}`)].join('\n')
}

export function helpText(): string {
  const flagOf = (name: string, tail: string): string =>
    `${SHORT[name] ? `-${SHORT[name]}, ` : ''}--${name}${tail}`
  const inputs = FLAGS.map((name) => {
    const { description, form, takesNames, isSecret, default: initial } = INPUTS[name]
    const title = flagOf(
      name,
      form === 'switch'
        ? `[=${takesNames ? 'NAME,…' : 'false'}]`
        : form === 'list'
          ? ' VALUE (repeatable)'
          : ' VALUE',
    )
    return entry(
      title,
      [description, initial && `Default: ${initial}.`, isSecret && `Safer as ${variableOf(name)}.`]
        .filter(Boolean)
        .join(' '),
    )
  })
  return [
    'Usage: steady-helm [deploy] --release NAME --chart CHART [flags]',
    '       steady-helm rollback | uninstall | status --release NAME [flags]',
    '       steady-helm deploy | rollback | uninstall | status --stack FILE [--only NAME] [flags]',
    '       steady-helm sweep [flags]',
    '',
    'Upgrades a Helm release, waits until it is really ready, and puts things back when it is not.',
    `Each flag is an input of the GitHub Action, and can also be a variable such as ${variableOf('chart-version')}.`,
    '',
    ...inputs,
    ...Object.entries(OWN).map(([name, description]) =>
      entry(flagOf(name, OWN_SWITCHES.includes(name) ? '' : ' FILE'), description),
    ),
    '',
    'Exit codes: 0 deployed, planned, reported, uninstalled or skipped; 2 refused; 1 rolled-back, removed, failed or rollback-failed.',
    'Ctrl-C stops Helm and recovers. A second Ctrl-C leaves the recovery to the next run.',
  ].join('\n')
}
