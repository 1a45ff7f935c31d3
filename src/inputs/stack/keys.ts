// The keys of one release as the action's inputs. In YAML they may be lists and mappings, and may
// name an environment variable.
import { existsSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import { quote } from 'shlex'
import type { Assignment } from '../../helm/arguments.ts'
import { isTree, type Tree } from '../../runtime/yaml.ts'
import { pathFrom } from '../files.ts'
import { type InputName, INPUTS, type RawInputs } from '../table.ts'
import { asWritten, mayBeTyped, textOf } from './document.ts'

export const ASSIGNING = ['set', 'set-string', 'secret-set'] as const
export const OF_VALUES = ['values', 'secret-values'] as const
const TAKES_PATH = /^(-f|--(values|set-file|post-renderer|ca-file|cert-file|key-file|keyring))$/

type Assigning = (typeof ASSIGNING)[number]

const isOneOf = <T extends string>(names: readonly T[], name: string): name is T =>
  names.includes(name as T)

function variableIn(node: unknown): string | undefined {
  return isTree(node) && Object.keys(node).length === 1 ? textOf(node.env) : undefined
}

export class ReleaseKeys {
  readonly raw: RawInputs = {}
  /** Those given as a mapping. They need no parsing, and may have several lines. */
  readonly assignments: Record<Assigning, Assignment[]> = {
    set: [],
    'set-string': [],
    'secret-set': [],
  }
  readonly problems: string[] = []
  /** Problems only for a deploy, which is what needs the variables. */
  readonly unset: string[] = []
  readonly #env: NodeJS.ProcessEnv

  constructor(keys: Partial<Record<InputName, unknown>>, env: NodeJS.ProcessEnv) {
    this.#env = env
    for (const [name, node] of Object.entries(keys) as [InputName, unknown][]) {
      const isMapping = isTree(node) && !(variableIn(node) && name !== 'values')
      if (name === 'ready-rules' && typeof node === 'object') {
        this.raw[name] = asWritten(node as Tree)
      } else if (isMapping && isOneOf(ASSIGNING, name)) this.#readAssignments(name, node)
      else this.raw[name] = isMapping ? this.#mapping(name, node) : this.#lines(name, node)
    }
  }

  #scalar(name: InputName, node: unknown): string | undefined {
    const variable = variableIn(node)
    if (variable === undefined) return textOf(node)
    if (!this.#env[variable]) {
      // What stands there may be the secret itself.
      const which = /^[A-Z_][A-Z\d_]*$/.test(variable) ? `the variable ${variable}` : 'a variable'
      this.unset.push(
        `"${name}" names ${which}, which is empty or not set. Set it in the environment ("env"), and check that the secret exists.`,
      )
    }
    return this.#env[variable] ?? ''
  }

  #lines(name: InputName, node: unknown): string | undefined {
    const { form, takesNames = false } = INPUTS[name]
    const isList = Array.isArray(node) && (form === 'list' || takesNames)
    const lines = (isList ? node : [node]).map((item) => this.#scalar(name, item))
    if (lines.includes(undefined)) return this.#misshapen(name)
    const isValueOfFlag = (line = ''): boolean => isList && name === 'helm-args' && line[0] !== '-'
    return lines.map((line = '') => (isValueOfFlag(line) ? quote(line) : line)).join('\n')
  }

  #mapping(name: InputName, tree: Tree): string | undefined {
    if (name === 'values') return asWritten(tree)
    if (name === 'secret-values') return asWritten(this.#withVariables(tree) as Tree)
    if (name !== 'verify-headers') return this.#misshapen(name)
    const lines = Object.entries(tree).map(([key, node]) => [textOf(key), this.#scalar(name, node)])
    return lines.map((header) => header.join(': ')).join('\n')
  }

  #withVariables(node: unknown): unknown {
    if (variableIn(node)) return this.#scalar('secret-values', node)
    if (Array.isArray(node)) return node.map((item) => this.#withVariables(item))
    if (!isTree(node)) return node
    return Object.fromEntries(
      Object.entries(node).map(([key, child]) => [key, this.#withVariables(child)]),
    )
  }

  #readAssignments(name: Assigning, tree: Tree): void {
    for (const [key, node] of Object.entries(tree)) {
      const value = this.#scalar(name, node)
      const isText = name === 'set' && !mayBeTyped(node) && !variableIn(node)
      if (value === undefined) this.#misshapen(name)
      else this.assignments[isText ? 'set-string' : name].push({ path: textOf(key), value })
    }
  }

  #misshapen(name: InputName): undefined {
    let form = INPUTS[name].form === 'list' ? 'text, or a list of texts' : 'a single value'
    if (isOneOf(OF_VALUES, name)) {
      form = `a mapping. Files go in "${name.replace('values', 'value-files')}"`
    } else if (isOneOf(ASSIGNING, name)) {
      form =
        'a mapping of paths to single values, such as "image.tag: v2" or "password: { env: NAME }"'
    }
    this.problems.push(`"${name}" must be ${form}.`)
    return undefined
  }
}

/** A chart's folder or archive is looked for beside the file. Other charts are Helm's to find. */
export function chartFrom(
  folder: string,
  { chart, repo }: { chart: string; repo?: string },
): string {
  const isLocal = /^\.\.?(\/|$)/.test(chart) || [pathFrom(folder, chart), chart].some(existsSync)
  const isInRepo = repo !== undefined && !chart.includes('/')
  if (!chart || !isLocal || isInRepo || folder === '.') return chart
  const path = pathFrom(folder, chart)
  return isAbsolute(path) || path.startsWith('.') ? path : `./${path}`
}

/** The words of `helm-args`, with the files that they name beside the stack's file. */
export function helmArgsFrom(folder: string, words: string[]): string[] {
  return words.map((word, index) => {
    const [, flag = words[index - 1] ?? '', start = '', path = word] =
      /^(?:(-[^=]+)=)?(.*=)?([^=]*)$/.exec(word) ?? []
    if (!TAKES_PATH.test(flag) || !path || !existsSync(resolve(folder, path))) return word
    return `${word.startsWith('-') ? `${flag}=` : ''}${start}${resolve(folder, path)}`
  })
}
