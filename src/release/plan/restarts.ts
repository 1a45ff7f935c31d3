// Which workloads would keep their pods through a revision, and what `restart` makes of that. Pure.
import { isDeepStrictEqual } from 'node:util'
import { byKey, keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { count, field } from '../../readiness/rules/status.ts'
import { isRestartable, podSpecOf, settingsReadBy, templateOf } from '../../readiness/workload.ts'
import { hashOfTemplate } from '../apply/restart.ts'
import { lastApplied } from '../history/read.ts'
import type { Journal } from '../lock/journal.ts'
import type { ReleaseSettings } from '../settings.ts'
import type { Difference } from './diff.ts'
import { asStored } from './drift.ts'
import type { Comparison } from './state-before.ts'

// Reloader and Wave restart a workload themselves.
const RESTARTS_ITSELF = /reloader\.stakater\.com\/|wave\.pusher\.com\/update-on-config-change/

export interface Restarts {
  /** Each is restarted unless the apply changes its pod template, which only the server can tell. */
  candidates: NonNullable<Journal['restarts']>
  /** The names of those whose template the manifests do not change. */
  expected: string[]
  /** One for each workload that keeps running on settings that have changed. */
  warnings: string[]
}

export interface RestartRequest {
  restart: ReleaseSettings['restart']
  isRollback: boolean
}

const placeOf = (object: KubeObject, name = nameOfObject(object)): string =>
  `${object.metadata.namespace}/${name}`

function changesSettings({ before, after }: Pick<Difference, 'before' | 'after'>): boolean {
  const dataOf = (object: KubeObject | undefined): unknown =>
    object && [asStored(object).data, object.binaryData]
  const object = (after ?? before) as KubeObject
  const holdsSettings = isA(CORE.ConfigMap, object) || isA(CORE.Secret, object)
  return holdsSettings && !isDeepStrictEqual(dataOf(before), dataOf(after))
}

/** The ConfigMaps and Secrets that change before the wait, and the hooks that do so only after it. */
function findChangedSettings(
  { revisions, next }: Comparison,
  differences: Difference[],
  { isRollback }: RestartRequest,
): Record<'early' | 'late', Set<string>> {
  const applied = byKey(lastApplied(revisions)?.objects ?? [])
  // Pods may not have seen a change by hand that the chart now catches up with.
  const inManifests = next.objects.map((after) => ({
    before: applied.get(keyOfObject(after)),
    after,
  }))
  const inCluster = differences.filter(({ change }) => !change.hook)
  const changedHooks = new Set(differences.filter(changesSettings).map(({ after }) => after))
  const hooks = next.hooks.filter(({ object }) => changedHooks.has(object))
  const on = (event: string): KubeObject[] =>
    hooks.filter(({ events }) => isRollback || events.includes(event)).map(({ object }) => object)
  const objects = [...inManifests, ...inCluster]
    .filter(changesSettings)
    .map(({ before, after }) => (after ?? before) as KubeObject)
  const early = new Set([...objects, ...on('pre-upgrade')].map((one) => placeOf(one)))
  return { early, late: new Set(on('post-upgrade').map((one) => placeOf(one))).difference(early) }
}

/** Why a change of its pod template would replace no pod. */
function whyNoRestart({ spec }: KubeObject): string | undefined {
  if (field(spec, 'paused') === true) return 'It is paused'
  return field(spec, 'updateStrategy', 'type') === 'OnDelete'
    ? 'Its strategy is OnDelete'
    : undefined
}

export function planRestarts(
  request: RestartRequest,
  comparison: Comparison,
  differences: Difference[],
): Restarts {
  const { restart } = request
  const { early, late } = findChangedSettings(comparison, differences, request)
  const rolling = byKey(
    differences.flatMap(({ before, after }) =>
      after && !(before && isDeepStrictEqual(templateOf(before), templateOf(after))) ? [after] : [],
    ),
  )
  const restarts: Restarts = { candidates: [], expected: [], warnings: [] }
  for (const workload of comparison.next.objects.filter(isRestartable)) {
    const live = comparison.existing.get(keyOfObject(workload))
    if (!live) continue
    const readOf = (changed: Set<string>): string[] =>
      settingsReadBy(podSpecOf(workload)).filter((name) => changed.has(placeOf(workload, name)))
    const warn = (settings: string[], advice: string): void => {
      const annotations = Object.keys(workload.metadata.annotations ?? {}).join()
      const isIdle = count(live.spec, 'replicas') === 0
      if (settings.length === 0 || isIdle || RESTARTS_ITSELF.test(annotations)) return
      restarts.warnings.push(
        `${nameOfObject(workload)} reads the changed ${settings.join(' and ')}, but its pods are not restarted after that change, so a mistake there may show only at their next start. ${advice}.`,
      )
    }
    const [stale, reason] = [readOf(early), whyNoRestart(workload)]
    const keepsPods = !rolling.has(keyOfObject(workload))
    warn(readOf(late), 'Make it a pre-upgrade hook, or an ordinary object')
    if (reason) warn(stale, `${reason}, so its pods change only by hand`)
    else if (restart === 'always' || (restart === 'config-changed' && stale.length > 0)) {
      restarts.candidates.push({ workload: refOf(workload), template: hashOfTemplate(live) })
      if (keepsPods) restarts.expected.push(nameOfObject(workload))
    } else if (keepsPods) {
      warn(stale, 'Set "restart: config-changed", or put a checksum of it in the pod template')
    }
  }
  return restarts
}
