// Which workloads would keep their pods through a revision, and what `restart` makes of that. Pure.
import { isDeepStrictEqual } from 'node:util'
import type { V1PodSpec } from '@kubernetes/client-node'
import { isBuiltIn } from '../../kube/built-in.ts'
import { byKey, keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { configReadBy, holdsConfig } from '../../readiness/config-reads.ts'
import { count, field } from '../../readiness/rules/status.ts'
import { isRestartable, runsToEnd, templateOf } from '../../readiness/workload.ts'
import { type Tree, valueAt } from '../../runtime/yaml.ts'
import { asStored, fieldOf, hashOfTemplate, keysOf } from '../drift/content.ts'
import { keysOfSecret } from '../drift/secret-keys.ts'
import type { ReleaseSettings } from '../settings.ts'
import { lastApplied } from '../storage/history/read.ts'
import type { JournalPlan, SecretKeys } from '../storage/journal/format.ts'
import type { Difference } from './diff.ts'
import { isReloadedFor, optsOutOfRestarts } from './reloaders.ts'
import type { Comparison } from './state-before.ts'

export interface Restarts {
  /**
   * Each is restarted unless the apply changes its pod template, which only the server can tell. A
   * late one is restarted in any case, after the post hooks.
   */
  candidates: JournalPlan['restarts']
  /** The names of those whose template the manifests do not change. */
  expected: string[]
  /** The keys of the workloads that read a changed key, whether or not they are restarted. */
  stale: Set<string>
  /** One for each workload that keeps running on settings that have changed. */
  warnings: string[]
}

export interface RestartRequest extends Pick<ReleaseSettings, 'restart' | 'restartExclude'> {
  isRollback: boolean
}

/** The keys of one ConfigMap or Secret that get another value, or are added or removed. */
interface ConfigChange {
  config: KubeObject
  keys: string[]
  /** Set if pods that start during the apply come too early for it. */
  isLate: boolean
}

type Versions = Pick<Difference, 'before' | 'after'>

function changeBetween({ before, after }: Versions, removedKeys?: SecretKeys[]): ConfigChange[] {
  const config = (after ?? before) as KubeObject
  if (!holdsConfig(config)) return []
  const dataOf = (object: KubeObject | undefined): Tree => ({
    ...(object && (asStored(object).data as Tree)),
    ...(object?.binaryData as Tree),
  })
  const [old, wanted] = [dataOf(before), dataOf(after)]
  // A hook is made anew, so it has only what it states.
  const dropped =
    removedKeys && after ? keysOf(before?.stringData).filter((key) => !(key in wanted)) : []
  const removed = keysOfSecret(removedKeys, config)
  const keys = keysOf(old, wanted).filter(
    (key) => fieldOf(old, key) !== fieldOf(wanted, key) && !dropped.includes(key),
  )
  // Those that `stringData` has dropped are removed only by the comparison.
  return [
    { config, keys, isLate: false },
    { config, keys: removed, isLate: true },
  ]
}

function findConfigChanges(
  { revisions, next, removedKeys = [] }: Comparison,
  differences: Difference[],
  { isRollback }: RestartRequest,
): ConfigChange[] {
  const applied = byKey(lastApplied(revisions)?.objects ?? [])
  // Pods may not have seen a change by hand that the chart now catches up with.
  const inManifests = next.objects.map((after) => ({
    before: applied.get(keyOfObject(after)),
    after,
  }))
  const { byHand = [], inCluster = [] } = Object.groupBy(
    differences.filter(({ change }) => !change.hook && !change.kept),
    ({ change, before }) => (change.drift && before ? 'byHand' : 'inCluster'),
  )
  // What looks like a change by hand may be a placeholder that a hook fills, and will fill again.
  const hasPostJob = next.hooks.some(
    ({ object, events }) => runsToEnd(object) && events.includes('post-upgrade'),
  )
  const setBack = byHand
    .flatMap((difference) => changeBetween(difference, removedKeys))
    .map(({ config, keys, isLate }) => ({
      config,
      keys: keys.filter((key) => fieldOf(config.data, key) !== ''),
      isLate: isLate || hasPostJob,
    }))
  const inHooks = differences.flatMap((difference) => {
    const events = next.hooks.find(({ object }) => object === difference.after)?.events
    const isEarly = events && (isRollback || events.includes('pre-upgrade'))
    if (!isEarly && !events?.includes('post-upgrade')) return []
    return changeBetween(difference).map((change) => ({ ...change, isLate: !isEarly }))
  })
  const inObjects = [...inManifests, ...inCluster].flatMap((one) => changeBetween(one, removedKeys))
  return [...inObjects, ...setBack, ...inHooks].filter(({ keys }) => keys.length > 0)
}

export const podTemplateSpecOf = ({ spec }: KubeObject): V1PodSpec | undefined =>
  valueAt(spec, ['template', 'spec']) as V1PodSpec | undefined

/** A custom resource, such as an Argo Rollout, may have a pod template too. */
export const keepsPodsRunning = (object: KubeObject): boolean =>
  isRestartable(object) ||
  (!isBuiltIn(object) && Array.isArray(podTemplateSpecOf(object)?.containers))

function changesReadBy(workload: KubeObject, changes: ConfigChange[]): ConfigChange[] {
  const reads = configReadBy(podTemplateSpecOf(workload))
  return changes.filter(
    ({ config, keys }) =>
      config.metadata.namespace === workload.metadata.namespace &&
      reads.some(
        ({ object, key }) => object === nameOfObject(config) && (!key || keys.includes(key)),
      ),
  )
}

export function whyOnlyByHand({ spec }: KubeObject): string | undefined {
  if (field(spec, 'paused') === true) return 'It is paused, so its pods change only by hand'
  return field(spec, 'updateStrategy', 'type') === 'OnDelete'
    ? 'Its strategy is OnDelete, so its pods change only by hand'
    : undefined
}

/** Why its pods would go on as they are, though their configuration has changed. */
function whyNoRestart(
  workload: KubeObject,
  { restart, keepsPods }: Pick<RestartRequest, 'restart'> & { keepsPods: boolean },
): string | undefined {
  const onlyByHand = whyOnlyByHand(workload)
  if (onlyByHand || !keepsPods) return onlyByHand
  if (!isRestartable(workload)) {
    return 'Its operator replaces them, so put a checksum of it in the pod template'
  }
  return restart === 'never' ? '"restart" is never' : undefined
}

export function planRestarts(
  request: RestartRequest,
  comparison: Comparison,
  differences: Difference[],
): Restarts {
  const { restart, restartExclude } = request
  const changes = findConfigChanges(comparison, differences, request)
  const rolling = byKey(
    differences.flatMap(({ before, after }) =>
      after && !(before && isDeepStrictEqual(templateOf(before), templateOf(after))) ? [after] : [],
    ),
  )
  const restarts: Restarts = { candidates: [], expected: [], stale: new Set(), warnings: [] }
  for (const workload of comparison.next.objects.filter(keepsPodsRunning)) {
    const live = comparison.existing.get(keyOfObject(workload))
    const [name, read] = [nameOfObject(workload), changesReadBy(workload, changes)]
    if (read.length > 0) restarts.stale.add(keyOfObject(workload))
    if (!live || optsOutOfRestarts(workload, restartExclude)) continue
    const stale = read.filter(({ config }) => !isReloadedFor(workload, config))
    const keepsPods = !rolling.has(keyOfObject(workload))
    const reason = whyNoRestart(workload, { restart, keepsPods })
    if (reason && stale.length > 0 && count(live.spec, 'replicas') !== 0) {
      const configs = new Set(stale.map(({ config }) => nameOfObject(config)))
      restarts.warnings.push(
        `${name} reads the changed ${[...configs].join(' and ')}, but its pods are not restarted, so a mistake there may show only at their next start. ${reason}.`,
      )
    }
    if (reason || restart === 'never' || !isRestartable(workload)) continue
    const candidate = { workload: refOf(workload), template: hashOfTemplate(live) }
    const isEarly = restart === 'always' || stale.some(({ isLate }) => !isLate)
    const isLate = stale.some((change) => change.isLate)
    if (isEarly) restarts.candidates.push(candidate)
    if (isLate) restarts.candidates.push({ ...candidate, isLate })
    if (isLate || (isEarly && keepsPods)) restarts.expected.push(name)
  }
  return restarts
}
