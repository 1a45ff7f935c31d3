// What the command line has besides the inputs: its commands' arguments, and its own flags.
import { type Command, COMMANDS, type InputName, INPUTS } from '../inputs/table.ts'

interface Usage {
  summary: string
  /** The inputs that its arguments give, in their order. */
  takes: InputName[]
}

export const USAGES: Record<Command, Usage> = {
  deploy: {
    summary: 'Install or upgrade a release, wait until it is ready, and roll it back if it is not',
    takes: ['release', 'chart'],
  },
  diff: {
    summary: 'Show what a deploy would change, and give its plan id',
    takes: ['release', 'chart'],
  },
  rollback: { summary: 'Go back to an earlier revision or commit', takes: ['release', 'revision'] },
  uninstall: { summary: 'Remove a release', takes: ['release'] },
  status: {
    summary: 'Show what is live, its health, and changes made by hand',
    takes: ['release'],
  },
  history: { summary: "Show a release's revisions, and why any failed", takes: ['release'] },
  list: { summary: 'Show the releases of a namespace', takes: [] },
  sweep: { summary: 'Remove the previews of closed pull requests', takes: [] },
}

export interface OwnFlag {
  description: string
  /** What the help calls its value. Left out for a switch. */
  value?: string
  commands: readonly Command[]
}

export const OWN_FLAGS = {
  output: {
    description: 'Print the result as text, or the whole report as json.',
    value: 'FORMAT',
    commands: COMMANDS,
  },
  report: {
    description: 'Write the report there, as JSON. - is stdout.',
    value: 'FILE',
    commands: COMMANDS,
  },
  summary: {
    description: 'Write a summary there, as Markdown. - is stdout.',
    value: 'FILE',
    commands: COMMANDS,
  },
  'exit-code': {
    description: 'Exit with 3 for a change, for drift, or if the release is not healthy.',
    commands: ['diff', 'status'],
  },
  'all-namespaces': { description: 'Show those of every namespace.', commands: ['list'] },
  version: { description: 'Show the version of steady-helm.', commands: [] },
  help: { description: 'Show this text.', commands: COMMANDS },
} satisfies Record<string, OwnFlag>

export const SHORT_FLAGS: Partial<Record<string, string>> = {
  namespace: 'n',
  'value-files': 'f',
  output: 'o',
  'all-namespaces': 'A',
  help: 'h',
}

export const variableOf = (name: string): string =>
  `STEADY_HELM_${name.toUpperCase().replaceAll('-', '_')}`

/** As in `deploy RELEASE CHART`. */
export function usageOf(command: Command): string {
  const words = USAGES[command].takes.map((name) =>
    name === 'revision' ? '[REVISION]' : name.toUpperCase(),
  )
  return [command, ...words].join(' ')
}

/** Advice names an input as a workflow sets it: `"crds: update"` becomes `--crds=update`. */
export function inTermsOfFlags(message: string): string {
  return message.replace(/"([a-z-]+): ([\w-]+)"/g, (whole, name: string, value: string) => {
    if (name === 'action') return `steady-helm ${value}`
    if (!Object.hasOwn(INPUTS, name)) return whole
    return value === 'true' ? `--${name}` : `--${name}=${value}`
  })
}
