// What a command line asks for.
import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Command, COMMANDS, INPUTS, type RawInputs } from '../inputs/table.ts'
import { ALL_NAMESPACES } from '../release/list.ts'
import { Refusal } from '../runtime/errors.ts'
import { nearest } from '../runtime/nearest.ts'
import { usageOf, USAGES, variableOf } from './commands.ts'
import { type CommandLine, INPUT_FLAGS, parseFlags } from './flags.ts'

export const STDOUT = '-'

export interface Invocation {
  inputs: RawInputs
  warnings: string[]
  /** Where each is written: files, and `STDOUT`. */
  report: string[]
  summary: string[]
  signalsChanges: boolean
}

export type Request =
  | { kind: 'help'; command: Command | undefined }
  | { kind: 'version' }
  | ({ kind: 'run' } & Invocation)

const OF_OTHER_TOOLS: Record<string, Command> = {
  plan: 'diff',
  apply: 'deploy',
  install: 'deploy',
  upgrade: 'deploy',
  delete: 'uninstall',
  ls: 'list',
}

const isCommand = (word: string): word is Command => COMMANDS.includes(word as Command)

function commandIn(word: string): Command {
  if (isCommand(word)) return word
  const meant = Object.hasOwn(OF_OTHER_TOOLS, word)
    ? OF_OTHER_TOOLS[word]
    : nearest(word, [...COMMANDS])
  const advice = meant ? `Did you mean ${meant}?` : `Start with one of ${COMMANDS.join(', ')}.`
  throw new Refusal(`There is no command "${word}". ${advice}`)
}

/** The flags, and what the words stand for. */
function withArguments({ flags, words: [first, ...rest] }: CommandLine): CommandLine['flags'] {
  if (first === undefined) return flags
  const command = commandIn(first)
  // A stack's file names the releases and their charts.
  const takes = USAGES[command].takes.filter((name) => !flags.stack || name === 'revision')
  const names = ['action', ...takes] as const
  const given = { ...flags }
  for (const [index, word] of [command, ...rest].entries()) {
    const name = names[index]
    if (!name) {
      const advice = flags.stack
        ? 'To select releases of a stack, use --only.'
        : `Write: steady-helm ${usageOf(command)}`
      throw new Refusal(`"${word}" is one argument too many. ${advice}`)
    }
    if (name in flags) {
      throw new Refusal(`The ${name} is given twice: as "${word}", and with --${name}. Keep one.`)
    }
    given[name] = word
  }
  return given
}

function isOn(flags: CommandLine['flags'], name: keyof CommandLine['flags']): boolean {
  const value = flags[name]?.toLowerCase() ?? 'false'
  if (value === 'true' || value === 'false') return value === 'true'
  throw new Refusal(
    name === 'version'
      ? "--version takes no value. A chart's version goes in --chart-version."
      : `--${name} is "${value}", but must be true or false.`,
  )
}

function placesOf({
  output = 'text',
  report,
  summary,
}: CommandLine['flags']): Pick<Invocation, 'report' | 'summary'> {
  if (!/^(text|table|json)$/.test(output)) {
    throw new Refusal(`--output is "${output}", but must be text or json.`)
  }
  const reports = new Set([report || [], output === 'json' ? STDOUT : []].flat())
  if (reports.has(STDOUT) && summary === STDOUT) {
    throw new Refusal('The report and the summary cannot both go to stdout. Give one a file.')
  }
  // Found only at the end, this would turn a deploy that went well into an error.
  const homeless = [report, summary].find((file) => file && !existsSync(dirname(file)))
  if (homeless) throw new Refusal(`The folder of ${homeless} does not exist. Create it first.`)
  return { report: [...reports], summary: summary ? [summary] : [] }
}

/** Each input comes from the command line, or else from its variable. */
export function parseCommandLine(args: string[], env: NodeJS.ProcessEnv): Request {
  const line = parseFlags(args[0] === 'help' ? ['--help', ...args.slice(1)] : args)
  if (isOn(line.flags, 'version')) return { kind: 'version' }
  if (isOn(line.flags, 'help')) {
    const word = line.words[0] ?? line.flags.action
    return { kind: 'help', command: word === undefined ? undefined : commandIn(word) }
  }
  const flags = withArguments(line)
  const inputs: RawInputs = Object.fromEntries(
    INPUT_FLAGS.map((name) => [name, flags[name] ?? env[variableOf(name)]]),
  )
  if (args.length === 0 && !inputs.action) {
    if (!inputs.release && !inputs.chart && !inputs.stack) {
      return { kind: 'help', command: undefined }
    }
    throw new Refusal(
      'There is no command, so nothing was done. To deploy, run: steady-helm deploy',
    )
  }
  const [isEverywhere, signalsChanges] = [isOn(flags, 'all-namespaces'), isOn(flags, 'exit-code')]
  const command = inputs.action?.trim().toLowerCase()
  if (isEverywhere && command !== 'list') throw new Refusal('--all-namespaces is only for list.')
  const isDryRun = command === 'diff' || inputs['dry-run']?.toLowerCase() === 'true'
  if (signalsChanges && !isDryRun && command !== 'status') {
    throw new Refusal('--exit-code is only for diff, status and a dry run.')
  }
  return {
    kind: 'run',
    inputs: isEverywhere ? { ...inputs, namespace: ALL_NAMESPACES } : inputs,
    warnings: INPUT_FLAGS.filter((name) => INPUTS[name].isSecret && name in flags).map(
      (name) =>
        `Every process on this machine can read --${name}. Prefer the variable ${variableOf(name)}.`,
    ),
    ...placesOf(flags),
    signalsChanges,
  }
}
