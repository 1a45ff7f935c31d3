// Keeps a watch from bringing in what is not the release's. Pure.
import type { KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'

const MOST_SELECTOR_VALUES = 100
const LABEL = /^[\w./-]*$/

/** The narrowest label selector that matches each of these label sets. */
export function commonSelector(sets: Record<string, unknown>[]): string | undefined {
  const terms = Object.keys(sets[0] ?? {}).flatMap((key) => {
    const values = [...new Set(sets.map((labels) => labels[key]))]
    const usable =
      values.length <= MOST_SELECTOR_VALUES &&
      [key, ...values].every((text) => typeof text === 'string' && text && LABEL.test(text))
    return usable ? [`${key} in (${values.sort().join(',')})`] : []
  })
  return terms.join(',') || undefined
}

/** A cluster's CRDs can run to hundreds of megabytes. Helm labels all but those that are hooks. */
export function selectorOfCrds(objects: KubeObject[]): string | undefined {
  const labelsOf = ({ metadata: { labels, annotations } }: KubeObject): Record<string, string> =>
    annotations?.['helm.sh/hook']
      ? { ...labels }
      : { ...labels, 'app.kubernetes.io/managed-by': 'Helm' }
  return commonSelector(objects.filter((object) => isA(CORE.Crd, object)).map(labelsOf))
}
