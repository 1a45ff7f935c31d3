// An object whose status no rule could read has passed the wait, but nobody knows that it works.
import { type KubeObject, nameOfObject } from '../../kube/object.ts'
import { formatYaml, isTree, leavesOf } from '../../runtime/yaml.ts'
import { conditionsOf } from '../rules/status.ts'
import { DETAIL_FIELD } from '../rules/vocabulary.ts'

export interface Unread {
  object: string
  /** Its status, as YAML. */
  text: string
  /** An entry of `ready-rules` that is true of that status. */
  rule: string
}

/** In CEL. A key that is no identifier goes into brackets. */
const pathIn = (path: string[]): string =>
  path
    .map((key) =>
      /^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${/^\d+$/.test(key) ? key : JSON.stringify(key)}]`,
    )
    .join('')

function expressionFor(status: object): string {
  const [condition] = [...conditionsOf(status).values()].filter((one) => one.status === 'True')
  if (condition) {
    return `status.conditions.exists(e, e.type == ${JSON.stringify(condition.type)} && e.status == "True")`
  }
  const leaves = [...leavesOf(status)].filter(([, value]) => value !== null)
  const [path = [], value] =
    leaves.find(([keys]) => DETAIL_FIELD.test(keys.at(-1) ?? '')) ?? leaves[0] ?? []
  return `status${pathIn(path)} == ${JSON.stringify(value)}`
}

/** For an object that is `silent`. Nothing if its controller has said no more than that it saw it. */
export function describeUnread(live: KubeObject): Unread | undefined {
  const { apiVersion, kind, status } = live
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
