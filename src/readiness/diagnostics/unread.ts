// An object whose status no rule could read has passed the wait, but nobody knows that it works.
import { type KubeObject, nameOfObject } from '../../kube/object.ts'
import { formatYaml, isTree, leavesOf, valueAt } from '../../runtime/yaml.ts'
import { conditionsOf } from '../rules/status.ts'
import { DETAIL_FIELD } from '../rules/vocabulary.ts'

export interface Unread {
  object: string
  /** Its status as YAML, without what looks like a credential. */
  text: string
  /** An entry of `ready-rules` to start from. */
  rule: string
}

const HIDDEN = '***'

/** What an operator has made up is in no Secret of the chart, so only its name gives it away. */
function withoutCredentials(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(/(\/\/[^\s/:@]*:)[^\s/]+@/g, `$1${HIDDEN}@`)
  if (Array.isArray(value)) return value.map(withoutCredentials)
  if (!isTree(value)) return value
  const isSecret = (key: string): boolean => /pass|token|secret|credential|key$|dsn/i.test(key)
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      isSecret(key) && typeof inner !== 'boolean' ? HIDDEN : withoutCredentials(inner),
    ]),
  )
}

/** In CEL. A key that is no identifier goes into brackets. */
const pathIn = (status: object, path: string[]): string =>
  path
    .map((key, index) => {
      if (Array.isArray(valueAt(status, path.slice(0, index)))) return `[${key}]`
      const isPlain = /^(?!(in|true|false|null)$)[a-z_]\w*$/i.test(key)
      return isPlain ? `.${key}` : `[${JSON.stringify(key)}]`
    })
    .join('')

function expressionFor(status: object): string {
  const [condition] = [...conditionsOf(status).values()].filter((one) => one.status === 'True')
  if (condition) {
    return `status.conditions.exists(e, e.type == ${JSON.stringify(condition.type)} && e.status == "True")`
  }
  const leaves = [...leavesOf(status)].filter(
    ([, value]) => value !== null && !JSON.stringify(value).includes(HIDDEN),
  )
  const [path = ['phase'], value = 'Ready'] =
    leaves.find(([keys]) => DETAIL_FIELD.test(keys.at(-1) ?? '')) ?? leaves[0] ?? []
  return `status${pathIn(status, path)} == ${JSON.stringify(value)}`
}

/** For an object that is `silent`. Nothing if its controller has said no more than that it saw it. */
export function describeUnread(live: KubeObject): Unread | undefined {
  const [{ apiVersion, kind }, status] = [live, withoutCredentials(live.status)]
  const said = Object.entries(isTree(status) ? status : {}).filter(
    ([key]) => key !== 'observedGeneration',
  )
  const values = [...leavesOf(said.map(([, value]) => value))]
  if (values.every(([, value]) => value === null || value === '')) return undefined
  const current = expressionFor(Object.fromEntries(said))
  return {
    object: nameOfObject(live),
    text: formatYaml(status).trimEnd(),
    rule: formatYaml([{ apiVersion, kind, current }]).trimEnd(),
  }
}
