// Whether a release that was ready stays so. Pure.
import type { V1ContainerStatus } from '@kubernetes/client-node'
import { type KubeObject, nameOf } from '../kube/object.ts'
import { containersOf } from '../readiness/fail-fast/problems.ts'
import type { Ending } from '../readiness/wait.ts'
import type { ObjectTracker } from '../readiness/watch/object-tracker.ts'
import { hasEnded, isJob, isPod, isPodReady, type Pod, runsPods } from '../readiness/workload.ts'
import { formatDuration } from '../runtime/clock.ts'

/** A probe may fail for a moment under load. */
const UNREADY_FOR = 20_000

/** Something that fails the release unless it ends in time. */
interface Lapse {
  tracker: ObjectTracker
  key: string
  limit: number
  what: string
  /** Set for a workload that has lost its pods, and is getting new ones. */
  isReplacing?: boolean
}

const holds = (pod: Pod, type: string): boolean =>
  pod.status?.conditions?.some((one) => one.type === type && one.status === 'True') ?? false

const isAlwaysRestarted = ({ spec }: Pod): boolean => (spec?.restartPolicy ?? 'Always') === 'Always'

/**
 * A crash never ends a pod whose containers are restarted. Only the cluster does, as by eviction.
 */
function isDisrupted(pod: Pod): boolean {
  const isEnded = hasEnded(pod) && (isAlwaysRestarted(pod) || Boolean(pod.status?.reason))
  return isEnded || Boolean(pod.metadata.deletionTimestamp) || holds(pod, 'DisruptionTarget')
}

/**
 * The kubelet restarts a container within seconds of its exit, unless it is stopping the whole pod,
 * which the status may not tell yet. So such an exit counts only from its restart or back-off.
 */
function exitsOf(pod: Pod, { restartCount, state, lastState }: V1ContainerStatus): number {
  const isBackingOff = state?.waiting && lastState?.terminated
  const isOver = state?.terminated && !isAlwaysRestarted(pod)
  return restartCount + (isBackingOff || isOver ? 1 : 0)
}

function isMeantToEnd(pod: Pod, name: string): boolean {
  const init = pod.spec?.initContainers?.find((container) => container.name === name)
  return init ? init.restartPolicy !== 'Always' : !isAlwaysRestarted(pod)
}

export class Stability {
  /** Whether a workload is without a ready pod, for no fault of its own so far. */
  isReplacing = false
  /** How often each container had exited when the release was ready. */
  readonly #exits = new Map<string, number>()
  readonly #everReady = new Set<string | undefined>()
  #lapsedAt = new Map<string, number>()
  readonly #timeout: number

  /** `timeout` is what a replacement for a pod gets to become ready, as in the wait. */
  constructor(whenReady: KubeObject[], timeout: number) {
    this.#timeout = timeout
    for (const pod of whenReady.filter(isPod) as Pod[]) {
      if (isPodReady(pod)) this.#everReady.add(pod.metadata.uid)
      for (const container of containersOf(pod)) {
        this.#exits.set(`${pod.metadata.uid}/${container.name}`, exitsOf(pod, container))
      }
    }
  }

  /** A failure; or no cause while all is well; or nothing while that is in doubt. */
  decide(trackers: ObjectTracker[], now: number): Ending | undefined {
    const lasting = trackers.filter(({ ref, isHook }) => !isHook && !isJob(ref))
    for (const tracker of lasting) {
      const exit = this.#exitIn(tracker)
      if (exit) return { cause: `${nameOf(tracker.ref)}: ${exit}`, culprits: [tracker] }
    }
    const lapses = lasting.flatMap((tracker) => this.#lapsesOf(tracker))
    this.#lapsedAt = new Map(lapses.map(({ key }) => [key, this.#lapsedAt.get(key) ?? now]))
    this.isReplacing = lapses.some(({ isReplacing }) => isReplacing)
    const spent = lapses.find(({ key, limit }) => now - (this.#lapsedAt.get(key) ?? now) >= limit)
    if (!spent) return lapses.length === 0 ? { culprits: [] } : undefined
    return { cause: `${nameOf(spent.tracker.ref)}: ${spent.what}`, culprits: [spent.tracker] }
  }

  #exitIn({ pods }: ObjectTracker): string | undefined {
    for (const pod of pods.filter((one) => !isDisrupted(one))) {
      for (const container of containersOf(pod)) {
        const { name, state, lastState } = container
        const { exitCode, reason } = state?.terminated ?? lastState?.terminated ?? {}
        const isNew =
          exitsOf(pod, container) > (this.#exits.get(`${pod.metadata.uid}/${name}`) ?? 0)
        if (!isNew || (isMeantToEnd(pod, name) && !exitCode)) continue
        if (exitCode === undefined) return `container ${name} was restarted`
        return reason === 'OOMKilled'
          ? `container ${name} ran out of memory (OOMKilled, exit code 137)`
          : `container ${name} exited with code ${exitCode}`
      }
    }
    return undefined
  }

  #lapsesOf(tracker: ObjectTracker): Lapse[] {
    const { ref, live, verdict, message } = tracker
    const pods = tracker.pods.filter((pod) => !isDisrupted(pod))
    for (const pod of pods.filter(isPodReady)) this.#everReady.add(pod.metadata.uid)
    // The pods of a lost node are not ready, although their containers still are.
    const failing = pods.filter(
      (pod) =>
        this.#everReady.has(pod.metadata.uid) &&
        pod.status?.phase === 'Running' &&
        !holds(pod, 'ContainersReady'),
    )
    if (failing.length > 0) {
      return failing.map(({ metadata: { uid = '', name } }) => {
        const what = `pod ${name} has not been ready for ${formatDuration(UNREADY_FOR)}`
        return { tracker, key: uid, limit: UNREADY_FOR, what }
      })
    }
    // Beside a ready pod, any others are on their way, for an autoscaler or in place of lost ones.
    if (!tracker.isOpen || pods.some(isPodReady)) return []
    const limit = verdict.state === 'failed' ? 0 : live ? this.#timeout : UNREADY_FOR
    const what = limit ? `not ready for ${formatDuration(limit)}: ${message}` : message
    return [
      {
        tracker,
        key: `${ref.namespace}/${nameOf(ref)}`,
        limit,
        what,
        isReplacing: live && runsPods(live),
      },
    ]
  }
}
