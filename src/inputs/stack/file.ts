// From the input `stack` to its releases, each with its keys and with what it needs.
import { existsSync, statSync } from 'node:fs'
import { dirname, parse } from 'node:path'
import { messageOf, Refusal } from '../../runtime/errors.ts'
import { nearest } from '../../runtime/nearest.ts'
import { isTree, readText, type Tree } from '../../runtime/yaml.ts'
import { findCycle } from '../../stack/order.ts'
import { MIB } from '../reader.ts'
import { INPUT_NAMES, type InputName, INPUTS } from '../table.ts'
import { isBlank, parseDocument, type StackDocument, textOf } from './document.ts'

export const MOST_RELEASES = 100
export const STACK_NAME = /^(?=.{1,53}$)[a-z\d]([a-z\d-]*[a-z\d])?$/
export const RELEASE_KEYS = INPUT_NAMES.filter((name) => !INPUTS[name].isOfStep)
export const RELEASE_NAME = /^\w[\w.-]{0,62}$/
const NOT_A_STACK = 'Write "releases:", and under it each release as "NAME:" with its "chart"'
const OF_HELMFILE = new Map([
  ['name', 'Give the release\'s name as its key, or in "release"'],
  ['version', 'Use "chart-version"'],
  ['secrets', 'Use "secret-value-files"'],
  ['installed', 'Select releases with the input "only"'],
  ['wait', 'Leave it out: every release is waited for'],
])

export interface FileRelease {
  name: string
  needs: string[]
  /** Its inputs, without those that are blank. */
  keys: Partial<Record<InputName, unknown>>
  /** Names the release, and the line of that key or else its own. */
  placeOf(key?: string): string
}

export interface StackFile {
  name: string | undefined
  /** What its paths start from. */
  folder: string
  releases: FileRelease[]
  problems: string[]
}

interface Source extends StackDocument {
  /** Undefined for inline YAML. */
  path: string | undefined
}

function load(input: string): Source {
  const typed = input.trim()
  const path = /\n|^\{|:(\s|$)/.test(typed) ? undefined : typed
  if (path && !existsSync(path)) {
    throw new Refusal(
      `"stack" names ${path}, which does not exist. Check the path, and that there is a checkout of the repository.`,
    )
  }
  try {
    if (path && statSync(path).isDirectory()) throw new Error('it is a folder, so name the file')
    if (path && statSync(path).size > MIB) {
      throw new Error('it is larger than the limit of 1 MiB, so move values into "value-files"')
    }
    return { path, ...parseDocument(path ? readText(path) : input) }
  } catch (error) {
    throw new Refusal(`Cannot read ${path ?? '"stack"'}: ${messageOf(error)}.`)
  }
}

function placeIn({ path }: Source, line: number | undefined): string {
  return `${path ?? '"stack"'}${line ? `, line ${line}` : ''}`
}

export function didYouMean(typed: string, known: string[], otherwise: string): string {
  const meant = nearest(typed, known)
  return meant ? `Did you mean "${meant}"?` : `${otherwise}.`
}

function problemWithKey(key: string): string | undefined {
  if (key === 'needs' || RELEASE_KEYS.includes(key as InputName)) return undefined
  if (Object.hasOwn(INPUTS, key)) {
    return `"${key}" holds for the whole stack. Set it beside "stack".`
  }
  const instead = OF_HELMFILE.get(key)
  const advice = instead
    ? `${instead}.`
    : didYouMean(key, [...RELEASE_KEYS, 'needs'], 'Use an input of the action, or "needs"')
  // A line that has lost its indentation may be a secret.
  return `${/^[\w-]{1,30}$/.test(key) ? `"${key}"` : 'That'} is no key of a release. ${advice}`
}

function readRelease(source: Source, releases: Tree, key: string, problems: string[]): FileRelease {
  const [name, node] = [textOf(key), releases[key]]
  const entry = isTree(node) ? node : {}
  const placeOf = (input = ''): string =>
    `Release ${name} (${placeIn(source, source.lineOf(entry, input) ?? source.lineOf(releases, key))})`
  if (!RELEASE_NAME.test(name)) {
    problems.push(`${placeOf()}: its name must be at most 63 letters, digits, ".", "_" and "-".`)
  }
  if (!isTree(node) && !isBlank(node)) {
    problems.push(`${placeOf()}: it must be a mapping of inputs, such as "chart: ./${name}".`)
  }
  for (const input of Object.keys(entry)) {
    const problem = problemWithKey(textOf(input))
    if (problem) problems.push(`${placeOf(input)}: ${problem}`)
  }
  const given = Object.entries(entry).filter(
    ([input, value]) => !problemWithKey(input) && !isBlank(value),
  )
  const { needs: typed = [], ...keys } = Object.fromEntries(given)
  const needs = [typed].flat().map((one) => textOf(one))
  if (needs.includes(undefined)) {
    problems.push(`${placeOf('needs')}: "needs" must be a list of names, such as [db, cache].`)
  }
  return { name, keys, placeOf, needs: needs.flatMap((one) => one?.match(/[^\s,]+/g) ?? []) }
}

function problemsWithNeeds(releases: FileRelease[]): string[] {
  const names = releases.map(({ name }) => name)
  const unknown = releases.flatMap((release) =>
    release.needs
      .filter((need) => !names.includes(need))
      .map((need) => {
        const advice = didYouMean(need, names, `The stack has ${names.join(', ')}`)
        return `${release.placeOf('needs')}: it needs "${need}", which is not in the stack. ${advice}`
      }),
  )
  const cycle = findCycle(releases)
  const first = releases.find(({ name }) => name === cycle?.[0])
  if (!cycle || !first) return unknown
  const circle = cycle.join(', which needs ').replace(', which needs', ' needs')
  return [...unknown, `${first.placeOf('needs')}: ${circle}. Remove one of these "needs".`]
}

function nameOfStack({ path }: Source, root: Tree): string | undefined {
  const ofFile =
    path &&
    parse(path)
      .name.toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
  const tellsSomething = ofFile && ofFile !== 'stack' && STACK_NAME.test(ofFile)
  return textOf(root.name) || (tellsSomething ? ofFile : undefined)
}

/** Throws a `Refusal` unless it has releases. Other mistakes are gathered in `problems`. */
export function readStackFile(input: string): StackFile {
  const source = load(input)
  const root = isTree(source.root) ? source.root : {}
  const at = (key: string): string => placeIn(source, source.lineOf(root, key))
  const { releases: entries } = root
  if (!isTree(entries) || Object.keys(entries).length === 0) {
    const what = Array.isArray(entries) ? '"releases" is a list' : 'there are no releases'
    throw new Refusal(`In ${at('releases')}, ${what}. ${NOT_A_STACK}.`)
  }
  if (Object.keys(entries).length > MOST_RELEASES) {
    throw new Refusal(
      `In ${at('releases')}, there are more than ${MOST_RELEASES} releases. Split the stack.`,
    )
  }
  const problems = Object.keys(root)
    .filter((key) => !/^(name|releases|x-.*)$/.test(key))
    .map(
      (key) =>
        `In ${at(key)}, "${textOf(key)}" is no key of a stack. It has "releases", "name", and "x-…" for anchors. Set what all releases share beside "stack".`,
    )
  if (!isBlank(root.name) && !STACK_NAME.test(textOf(root.name) ?? '')) {
    problems.push(`In ${at('name')}, "name" must be at most 53 lower-case letters, digits and "-".`)
  }
  const releases = Object.keys(entries).map((key) => readRelease(source, entries, key, problems))
  return {
    name: nameOfStack(source, root),
    folder: dirname(source.path ?? '.'),
    releases,
    problems: [...problems, ...problemsWithNeeds(releases)],
  }
}
