// Which workloads would keep their pods through a revision, and what `restart` makes of that. Pure.
import { isDeepStrictEqual } from 'node:util'
import { keyOf, keyOfObject, type KubeObject, nameOf, type Ref, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { count } from '../../readiness/rules/status.ts'
import { isRestartable, podSpecOf, settingsReadBy, templateOf } from '../../readiness/workload.ts'
import type { ReleaseSettings } from '../settings.ts'
import type { Difference } from './diff.ts'
import { asStored } from './drift.ts'
import type { Comparison } from './state-before.ts'

// Reloader and Wave restart a workload themselves.
const RESTARTS_ITSELF = /reloader\.stakater\.com\/|wave\.pusher\.com\/update-on-config-change/

export interface Restarts {
  workloads: Ref[]
  /** One for each workload that keeps running on settings that have changed. */
  warnings: string[]
}

function changesSettings({ before, after }: Difference): boolean {
  const dataOf = (object: KubeObject | undefined): unknown =>
    object && [asStored(object).data, object.binaryData]
  const object = (after ?? before) as KubeObject
  const holdsSettings = isA(CORE.ConfigMap, object) || isA(CORE.Secret, object)
  return holdsSettings && !isDeepStrictEqual(dataOf(before), dataOf(after))
}

export function planRestarts(
  restart: ReleaseSettings['restart'],
  { next, existing }: Comparison,
  differences: Difference[],
): Restarts {
  const changed = new Set(
    differences
      .filter(changesSettings)
      .map(({ change }) => `${change.namespace}/${nameOf(change)}`),
  )
  const rolling = new Set(
    differences.flatMap(({ before, after }) =>
      after && !(before && isDeepStrictEqual(templateOf(before), templateOf(after)))
        ? [keyOfObject(after)]
        : [],
    ),
  )
  const keepingPods = next.objects
    .filter(isRestartable)
    .filter((one) => existing.has(keyOfObject(one)) && !rolling.has(keyOfObject(one)))
    .map((workload) => ({
      workload,
      ref: refOf(workload),
      stale: settingsReadBy(podSpecOf(workload)).filter((name) =>
        changed.has(`${workload.metadata.namespace}/${name}`),
      ),
    }))
  const onOldSettings = keepingPods.filter(({ stale }) => stale.length > 0)
  if (restart !== 'never') {
    const chosen = restart === 'always' ? keepingPods : onOldSettings
    return { workloads: chosen.map(({ ref }) => ref), warnings: [] }
  }
  const warnings = onOldSettings
    .filter(({ ref }) => count(existing.get(keyOf(ref))?.spec, 'replicas') !== 0)
    .filter(
      ({ workload }) =>
        !RESTARTS_ITSELF.test(Object.keys(workload.metadata.annotations ?? {}).join()),
    )
    .map(
      ({ ref, stale }) =>
        `${nameOf(ref)} reads the changed ${stale.join(' and ')}, but this does not restart its pods, so a mistake there may show only at their next start. Set "restart: config-changed", or put a checksum of it in the pod template.`,
    )
  return { workloads: [], warnings }
}
