import { Refusal } from '../runtime/errors.ts'
import type { ExtraFlag } from './arguments.ts'
import type { Helm } from './process.ts'

/** A command's flags by long and short name, with whether each needs a value. */
export type KnownFlags = Map<string, { name: string; needsValue: boolean }>

const COMMANDS = [
  'upgrade',
  'template',
  'rollback',
  'uninstall',
  'test',
  'pull',
  'dependency build',
]

const useInput = (input: string): string => `use the "${input}" input instead`
const OURS: [RegExp, string][] = [
  [
    /^--(atomic|rollback-on-failure)$/,
    `steady-helm rolls back itself; ${useInput('rollback-on-failure')}`,
  ],
  [/^--wait$/, 'steady-helm always waits, so leave it out'],
  [/^--(install|output|help|hide-secret)$/, 'steady-helm sets this flag itself, so leave it out'],
  [/^--skip-crds$/, 'set "crds: skip" instead'],
  [/^--version$/, useInput('chart-version')],
  [/^--username$/, useInput('repo-username')],
  [/^--password$/, useInput('repo-password')],
  [
    /^--kube-(?!context)/,
    'Helm and steady-helm must use one cluster, so put it in the kubeconfig or a HELM_KUBE* variable',
  ],
]
const SAME_NAME =
  /^--(cleanup-on-fail|wait-for-jobs|timeout|dry-run|history-max|namespace|create-namespace|take-ownership|repo|kubeconfig|kube-context)$/
const RENAMED: Record<string, string> = {
  '--force': '--force-replace',
  '--force-replace': '--force',
}

export function parseHelp(help: string): KnownFlags {
  const flags: KnownFlags = new Map()
  for (const [, short, name = '', type] of help.matchAll(
    /^ +(?:(-\w), )?(--[\w-]+)(?: (\S+))? {2,}/gm,
  )) {
    for (const key of [name, short ?? name]) {
      flags.set(key, { name, needsValue: type !== undefined && !type.includes('[=') })
    }
  }
  return flags
}

/** Sorts the words of `helm-args` into flags, and lists every one that cannot be passed on. */
export function sortFlags(
  words: string[],
  known: Record<string, KnownFlags>,
  version: string,
): { flags: ExtraFlag[]; problems: string[] } {
  const flags: ExtraFlag[] = []
  const problems: string[] = []
  const rest = [...words]
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, typed, attached] = /^(--[^=]+|-\w)(?:=?(.+)|=)?$/s.exec(word) ?? []
    if (!typed) {
      problems.push(`"${word}" is not a flag. Quote a value that has spaces.`)
      continue
    }
    const flag = [known.upgrade, known.uninstall, known.test]
      .map((command) => command?.get(typed))
      .find(Boolean)
    const name = flag?.name ?? typed
    const takesNext = flag ? flag.needsValue : rest[0]?.startsWith('-') === false
    const value = attached ?? (word.endsWith('=') ? '' : takesNext ? rest.shift() : undefined)
    const advice = SAME_NAME.test(name)
      ? useInput(name.slice(2))
      : OURS.find(([pattern]) => pattern.test(name))?.[1]
    const renamed = RENAMED[name]
    if (advice) problems.push(`${name} is not allowed: ${advice}.`)
    else if (!flag) {
      problems.push(
        `Helm ${version} has no ${name}. ${renamed ? `It calls that ${renamed}.` : 'Remove it, or install a Helm that has it.'}`,
      )
    } else if (flag.needsValue && value === undefined) problems.push(`${name} needs a value.`)
    else {
      flags.push({
        name,
        value,
        commands: Object.keys(known).filter((command) => known[command]?.has(name)),
      })
    }
  }
  return { flags, problems }
}

/**
 * Asks this very Helm which flags it has, so that each of `helm-args` reaches the commands that
 * take it.
 */
export async function resolveExtraFlags(helm: Helm, words: string[]): Promise<ExtraFlag[]> {
  if (words.length === 0) return []
  const helps = COMMANDS.map(async (name) => [name, parseHelp(await helm.help(name))] as const)
  const [version, ...known] = await Promise.all([helm.version(), ...helps])
  const { flags, problems } = sortFlags(words, Object.fromEntries(known), version.text)
  if (problems.length > 0) {
    throw new Refusal(problems.map((problem) => `"helm-args": ${problem}`).join('\n'))
  }
  return flags
}
