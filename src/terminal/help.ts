import { type Command, COMMANDS, type InputName, INPUTS } from '../inputs/table.ts'
import { inputsOf, type Task, TASKS } from '../inputs/tasks.ts'
import { aligned } from '../runtime/text.ts'
import { OWN_FLAGS, type OwnFlag, SHORT_FLAGS, usageOf, USAGES, variableOf } from './commands.ts'

const FOOTER = [
  `Each input's flag can also be a variable, such as ${variableOf('kube-context')}.`,
  'Exit codes: 0 success; 1 failure, also if it was rolled back; 2 refused, with nothing changed;',
  '3 with --exit-code, for a change, drift or ill health.',
]

const wrapped = (text: string): string[] =>
  (text.match(/\S.{0,89}(?=\s|$)/g) ?? []).map((line) => `      ${line}`)

function entry(name: string, tail: string, description: string): string {
  const short = SHORT_FLAGS[name] ? `-${SHORT_FLAGS[name]}, ` : ''
  return [`  ${short}--${name}${tail}`, ...wrapped(description)].join('\n')
}

function describeInput(name: InputName): string {
  const { description, form, takesNames, isSecret, default: initial } = INPUTS[name]
  const tail = {
    switch: `[=${takesNames ? 'NAME,…' : 'false'}]`,
    list: ' VALUE (repeatable)',
    single: ' VALUE',
  }[form ?? 'single']
  const text = description.replace(/`(.*?)`/g, (_, word: string) =>
    Object.hasOwn(INPUTS, word) ? `--${word}` : word,
  )
  const more = [initial && `Default: ${initial}.`, isSecret && `Safer as ${variableOf(name)}.`]
  return entry(name, tail, [text, ...more].filter(Boolean).join(' '))
}

const flagsOf = (task: Task): InputName[] =>
  inputsOf(task).flatMap(([name]) => (INPUTS[name].withoutJob ? [] : [name]))

function helpOn(command: Command): string[] {
  const groups = TASKS.map((task) => ({
    title: task.title,
    entries: flagsOf(task)
      .filter((name) => name !== 'action' && task.inputs[name]?.includes(command))
      .map(describeInput),
  }))
  const own = Object.entries<OwnFlag>(OWN_FLAGS)
    .filter(([, { commands }]) => commands.includes(command))
    .map(([name, { value, description }]) => entry(name, value ? ` ${value}` : '', description))
  const ofStack = USAGES[command].takes.length > 0
  return [
    `${USAGES[command].summary}.`,
    '',
    `Usage: steady-helm ${usageOf(command)} [flags]`,
    ...(ofStack ? [`       steady-helm ${command} --stack FILE [flags]`] : []),
    ...[...groups, { title: 'Output', entries: own }].flatMap(({ title, entries }) =>
      entries.length > 0 ? ['', `${title}:`, ...entries] : [],
    ),
  ]
}

function namesOnly(title: string, names: string[]): string[] {
  return [`  ${title}:`, ...wrapped(names.map((name) => `--${name}`).join(' '))]
}

const OVERVIEW = [
  'Upgrades a Helm release, waits until it is really ready, and puts things back when it is not.',
  '',
  'Usage: steady-helm COMMAND [flags]',
  '',
  'Commands:',
  ...aligned(COMMANDS.map((command) => [`  ${usageOf(command)}`, USAGES[command].summary])),
  '',
  'Flags (steady-helm COMMAND --help explains those of a command):',
  ...TASKS.flatMap((task) => namesOnly(task.title, flagsOf(task))),
  ...namesOnly('Output', Object.keys(OWN_FLAGS)),
  '',
  'Ctrl-C stops Helm and recovers. A second Ctrl-C leaves the recovery to the next run.',
]

export function helpText(command: Command | undefined): string {
  return [...(command ? helpOn(command) : OVERVIEW), '', ...FOOTER].join('\n')
}
