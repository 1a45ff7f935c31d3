import { parseArgs } from 'node:util'
import { INPUT_NAMES, type InputName, INPUTS, type RawInputs } from '../inputs/table.ts'
import { Refusal } from '../runtime/errors.ts'

export interface Invocation {
  inputs: RawInputs
  warnings: string[]
  help: boolean
  report?: string
  summary?: string
}

const FLAGS = INPUT_NAMES.filter((name) => !INPUTS[name].needsJob)
const SHORT: Partial<Record<string, string>> = { namespace: 'n', 'value-files': 'f', help: 'h' }
const OWN = {
  report: 'Write the whole outcome to this file, as JSON.',
  summary: 'Write the job summary to this file, as Markdown.',
  help: 'Show this text.',
}

const variableOf = (name: string): string =>
  `STEADY_HELM_${name.toUpperCase().replaceAll('-', '_')}`
const inputOf = (name: string): (typeof INPUTS)[InputName] | undefined => INPUTS[name as InputName]

/** Each input comes from its flag, or else from its variable. */
export function parseFlags(args: string[], env: NodeJS.ProcessEnv): Invocation {
  const names = [...FLAGS, ...Object.keys(OWN)]
  const isSwitch = (name: string): boolean => name === 'help' || inputOf(name)?.form === 'switch'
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
    } else if (token.kind === 'positional') {
      throw new Refusal(
        `"${token.value}" is not a flag. Write --release NAME --chart CHART, and see --help.`,
      )
    }
    if (token.kind !== 'option') continue
    const { name, rawName, value } = token
    if (inputOf(name)?.needsJob) {
      throw new Refusal(
        `${rawName} works only in a workflow. Put the rest of the job in --verify-command.`,
      )
    }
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
    const { description, form, isSecret, default: initial } = INPUTS[name]
    const title = flagOf(
      name,
      form === 'switch' ? '[=false]' : form === 'list' ? ' VALUE (repeatable)' : ' VALUE',
    )
    return entry(
      title,
      [description, initial && `Default: ${initial}.`, isSecret && `Safer as ${variableOf(name)}.`]
        .filter(Boolean)
        .join(' '),
    )
  })
  return [
    'Usage: steady-helm --release NAME --chart CHART [flags]',
    '',
    'Upgrades a Helm release, waits until it is really ready, and puts things back when it is not.',
    `Each flag is an input of the GitHub Action, and can also be a variable such as ${variableOf('chart-version')}.`,
    '',
    ...inputs,
    ...Object.entries(OWN).map(([name, description]) =>
      entry(flagOf(name, name === 'help' ? '' : ' FILE'), description),
    ),
    '',
    'Exit codes: 0 deployed, planned, uninstalled or skipped; 2 refused; 1 rolled-back, removed, failed or rollback-failed.',
    'Ctrl-C stops Helm and recovers. A second Ctrl-C leaves the recovery to the next run.',
  ].join('\n')
}
