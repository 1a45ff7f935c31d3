// Helm never removes a key that a Secret's `stringData` has dropped. The comparison does, unless
// the chart counts on it to stay. Pure.
import { templatesOf } from '../../helm/records.ts'
import { keyOfObject, type KubeObject, nameOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { configReadBy } from '../../readiness/config-reads.ts'
import { podSpecOf } from '../../readiness/workload.ts'
import type { Tree } from '../../runtime/yaml.ts'
import type { Revision } from '../history/revision.ts'
import { asStored, keysOf } from './content.ts'

const ASKS_IF_FIRST = /\.Release\.(IsInstall|IsUpgrade|Revision)|\blookup\b/
const CONDITION = /\{\{-?\s*(?:if|else|with)\b.*?\}\}/gs

/** Whether the template writes the key only the first time, as it may a generated password. */
function isWrittenOnce(template: string, key: string): boolean {
  const at = template
    .split('\n')
    .findIndex((line) => line.replace(/["'\s]/g, '').startsWith(`${key}:`))
  const conditions = template.split('\n', Math.max(0, at)).join('\n').match(CONDITION) ?? []
  const condition = conditions.findLast((one) => !/^\W*else\W*$/.test(one)) ?? ''
  // A variable may hold what a `lookup` has found.
  const variables = condition.match(/\$\w+/g) ?? []
  const definitions = template
    .split('\n')
    .filter((line) => variables.some((variable) => line.includes(`${variable} :=`)))
  return [condition, ...definitions].some((text) => ASKS_IF_FIRST.test(text))
}

/** The keys that an `earlier` manifest's `stringData` has, and that `next` drops. */
export function droppedKeys(
  earlier: KubeObject,
  next: Revision,
): Record<'lasting' | 'removed', string[]> {
  const [lasting, removed]: [string[], string[]] = [[], []]
  const isThis = (object: KubeObject): boolean => keyOfObject(object) === keyOfObject(earlier)
  const hasKeys = isA(CORE.Secret, earlier) && keysOf(earlier.stringData).length > 0
  const document = hasKeys ? next.documents.find(({ objects }) => objects.some(isThis)) : undefined
  const manifest = document?.objects.find(isThis)
  if (!document || !manifest) return { lasting, removed }
  const stated = new Set(keysOf(manifest.stringData, manifest.data))
  for (const key of keysOf(earlier.stringData).filter((one) => !stated.has(one))) {
    const template = templatesOf(next.release).get(document.source.replace(/^[^/]+\//, '')) ?? ''
    const isRequired = next.objects.some((object) =>
      configReadBy(podSpecOf(object)).some(
        (read) => read.object === nameOfObject(earlier) && read.key === key && !read.isOptional,
      ),
    )
    if (isRequired || isWrittenOnce(template, key)) lasting.push(key)
    else removed.push(key)
  }
  return { lasting, removed }
}

/** An `earlier` manifest as the server stores it, but for the keys that outlast it in `next`. */
export function withoutLastingKeys(earlier: KubeObject, next: Revision): KubeObject {
  const { lasting } = droppedKeys(earlier, next)
  const stored = asStored(earlier)
  if (lasting.length === 0) return stored
  const data = Object.entries(stored.data as Tree).filter(([key]) => !lasting.includes(key))
  return { ...stored, data: Object.fromEntries(data) }
}
