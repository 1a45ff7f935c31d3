// The YAML of a stack. Nothing in it is typed here: to Helm, `yes`, `0755` and `1.10` mean something
// else than to this parser, so an unquoted scalar of that sort is marked, and written back as it was.
import yaml from 'js-yaml'
import { isTree, loadYaml, MERGE, scalar, type Tree } from '../../runtime/yaml.ts'

const UNQUOTED = '\0'
const MAY_BE_TYPED = /^([-+.~\d][\w.+:-]*|y|n|yes|no|on|off|true|false|null)$/i
const NULL = /^\0(~|null)$/i

const SCHEMA = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    MERGE,
    scalar('unquoted', MAY_BE_TYPED.test.bind(MAY_BE_TYPED), (text) => UNQUOTED + text),
  ],
})

/** A scalar or key as it was typed. Undefined for a mapping or a list. */
export function textOf(node: string): string
export function textOf(node: unknown): string | undefined
export function textOf(node: unknown): string | undefined {
  return typeof node === 'string' ? node.replace(UNQUOTED, '') : undefined
}

/** Whether YAML may take it for a number, a boolean or null. */
export const mayBeTyped = (node: unknown): boolean =>
  typeof node === 'string' && node.startsWith(UNQUOTED)

export const isBlank = (node: unknown): boolean =>
  node === null || node === undefined || (typeof node === 'string' && (!node || NULL.test(node)))

/** YAML that means to Helm what this part of the document does. */
export function asWritten(tree: Tree): string {
  const text = yaml.dump(tree, { forceQuotes: true, quotingType: '"', lineWidth: -1, noRefs: true })
  return text.replace(/"\\0([\w.+:~-]+)"/g, '$1')
}

export interface StackDocument {
  root: unknown
  /** Undefined for a key that was merged in from an anchor. */
  lineOf(tree: Tree, key: string): number | undefined
}

/** Throws for anything but one document of sound YAML, in which no key is given twice. */
export function parseDocument(text: string): StackDocument {
  const lines = new WeakMap<Tree, Map<unknown, number>>()
  const open = [new Map<unknown, number>()]
  const listener = (event: yaml.EventType, state: yaml.State): void => {
    if (event === 'open') return void open.push(new Map())
    const [keys, node] = [open.pop(), state.result as unknown]
    if (keys && isTree(node) && !lines.has(node)) lines.set(node, keys)
    if (state.input[state.position] === ':') open.at(-1)?.set(node, state.line + 1)
  }
  const [root, ...more] = loadYaml(text, { schema: SCHEMA, listener }).filter(
    (one) => !isBlank(one),
  )
  if (more.length > 0) throw new Error('it has several documents, so remove the "---" between them')
  return { root, lineOf: (tree, key) => lines.get(tree)?.get(key) }
}
