import type { V1ContainerStatus } from '@kubernetes/client-node'
import type { Kube } from '../../kube/client.ts'
import { ApiError } from '../../kube/faults.ts'
import { CORE, refTo } from '../../kube/resource.ts'
import type { Log, Secrets } from '../../runtime/log.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { oneLine } from '../../runtime/text.ts'
import { containersOf, type Warning } from '../fail-fast/problems.ts'
import type { View } from '../watch/cluster-cache.ts'
import type { ObjectTracker } from '../watch/object-tracker.ts'
import { describeMemoryLimit, isJob, isPodReady, type Pod, settingsReadBy } from '../workload.ts'
import type { PodLogs } from './pod-logs.ts'
import { titleOf } from './progress.ts'

/** What explains one failure, shared by all the pods that fail in the same way. */
export interface Evidence {
  object: string
  pods: string[]
  containers: string[]
  events: string[]
  log?: { container: string; text: string }
  /** What a check printed, or was answered. */
  output?: { title: string; text: string }
}

export interface EvidenceTools {
  kube: Kube
  log: Pick<Log, 'note'>
  secrets: Secrets
  podLogs: PodLogs
}

const MOST = { objects: 10, failuresPerObject: 3, events: 6, logsOfReady: 3 }

const endOf = ({
  state,
  lastState,
}: V1ContainerStatus): NonNullable<V1ContainerStatus['state']>['terminated'] =>
  state?.terminated ?? lastState?.terminated
const isAmiss = (container: V1ContainerStatus): boolean =>
  container.state?.terminated
    ? container.state.terminated.exitCode !== 0 || container.restartCount > 0
    : !container.ready

const hasExited = ({ state, restartCount }: V1ContainerStatus): boolean =>
  state?.terminated ? state.terminated.exitCode !== 0 : restartCount > 0

function describeContainer(pod: Pod, container: V1ContainerStatus, withOwnWords: boolean): string {
  const { name, state, restartCount } = container
  const end = endOf(container)
  const words = (text: string | undefined): string =>
    text && withOwnWords ? `: ${oneLine(text)}` : ''
  const present = state?.waiting
    ? `waiting (${state.waiting.reason}${end ? '' : words(state.waiting.message)})`
    : state?.running
      ? `running${container.ready ? ' again' : ', not ready'}`
      : 'terminated'
  const past = end
    ? `, ${state?.terminated ? '' : 'last '}exit code ${end.exitCode} (${end.reason}${words(end.message)})`
    : ''
  const limit = end?.reason === 'OOMKilled' ? `, ${describeMemoryLimit(pod, name)}` : ''
  return `${name}: ${present}${past}${limit}${restartCount > 0 ? `, restarts: ${restartCount}` : ''}`
}

/** Equal for replicas that fail alike, wherever each is in its cycle of crash and back-off. */
function signatureOf(pod: Pod): string {
  const states = containersOf(pod)
    .filter(isAmiss)
    .map((container) => {
      const end = endOf(container)
      return [
        container.name,
        end?.exitCode,
        end?.reason ??
          container.state?.waiting?.reason?.replace('ImagePullBackOff', 'ErrImagePull'),
      ]
    })
  return JSON.stringify([pod.status?.reason, states])
}

function describeWarnings(warnings: Warning[], withOwnWords: boolean): string[] {
  // A failed probe or lifecycle hook quotes the container's output.
  const shown = warnings.filter(
    ({ reason }) => withOwnWords || !/^(Unhealthy|Failed|Failed\w+Hook)$/.test(reason),
  )
  const latest = new Map(
    shown.map((warning) => [warning.reason + warning.message.replace(/pods ".*?"/, ''), warning]),
  )
  return [...latest.values()]
    .slice(-MOST.events)
    .map(
      ({ reason, message, count }) =>
        `${reason}: ${oneLine(message)}${count > 1 ? ` (${count} times)` : ''}`,
    )
}

/**
 * Teaches the redactor every Secret that a pod reads. False if one could not be read: the pod's
 * output is then unsafe to show.
 */
export async function learnSecrets(
  pod: Pod,
  { kube, log, secrets }: EvidenceTools,
): Promise<boolean> {
  const names = settingsReadBy(pod.spec).flatMap((need) => /^Secret\/(.+)/.exec(need)?.[1] ?? [])
  try {
    for (const secret of await inParallel(names, (name) =>
      kube.get(refTo(CORE.Secret, pod.metadata.namespace, name)),
    )) {
      if (secret) secrets.addObjects([secret])
    }
    return true
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof Unreachable)) throw error
    log.note(
      `The output of pod ${pod.metadata.name} is withheld: a Secret that it uses could not be read, and so could not be hidden.`,
    )
    return false
  }
}

async function evidenceOfPods(
  tracker: ObjectTracker,
  pods: Pod[],
  view: View,
  tools: EvidenceTools,
): Promise<Evidence> {
  const pod = pods.at(-1) as Pod
  const isSafe = await learnSecrets(pod, tools)
  const unready = containersOf(pod).filter(isAmiss)
  // One that has exited may be running again by now.
  const amiss = unready.length > 0 ? unready : containersOf(pod).filter(hasExited)
  const culprit =
    amiss.find(endOf) ??
    amiss.find(({ state }) => state?.running) ??
    (tracker.isHook ? containersOf(pod).find(({ state }) => state?.running) : undefined)
  const text = culprit && isSafe ? await tools.podLogs.read(pod, culprit) : undefined
  const own = tracker.live && tracker.live !== pod ? tracker.warningsOf(tracker.live, view) : []
  return {
    object: titleOf(tracker),
    pods: pods.map(({ metadata }) => metadata.name),
    containers: amiss.map((container) => describeContainer(pod, container, isSafe)),
    events: describeWarnings([...own, ...tracker.warningsOf(pod, view)], isSafe),
    log: culprit && text ? { container: culprit.name, text } : undefined,
  }
}

/** What a pod's first container has last printed, if that is safe to show. */
export async function lastLinesOf(pod: Pod, tools: EvidenceTools): Promise<Evidence['log']> {
  const container = containersOf(pod).find(({ name }) => name === pod.spec?.containers[0]?.name)
  if (!container || !(await learnSecrets(pod, tools))) return undefined
  const text = await tools.podLogs.read(pod, { ...container, lastState: {} })
  return text ? { container: container.name, text } : undefined
}

/** The last lines of one pod of each, for a failure that no pod's state explains. */
export async function gatherLogs(
  trackers: ObjectTracker[],
  tools: EvidenceTools,
): Promise<Evidence[]> {
  const serving = trackers.filter(({ ref, pods }) => !isJob(ref) && pods.length > 0)
  const found = await inParallel(serving.slice(0, MOST.logsOfReady), async (tracker) => {
    const pod = tracker.pods[0] as Pod
    const log = await lastLinesOf(pod, tools)
    const pods = [pod.metadata.name]
    return log ? [{ object: titleOf(tracker), pods, containers: [], events: [], log }] : []
  })
  return found.flat()
}

/**
 * Explains why these objects are not ready. It must run before any rollback, which deletes the
 * pods.
 */
export async function gatherEvidence(
  culprits: ObjectTracker[],
  view: View,
  tools: EvidenceTools,
): Promise<Evidence[]> {
  const found = await inParallel(culprits.slice(0, MOST.objects), async (tracker) => {
    const suspects = tracker.pods.filter(
      (pod) =>
        pod.status?.phase !== 'Succeeded' &&
        (tracker.isHook || !isPodReady(pod) || containersOf(pod).some(endOf)),
    )
    const alike = [...Map.groupBy(suspects, signatureOf).values()].slice(0, MOST.failuresPerObject)
    if (alike.length > 0) {
      return Promise.all(alike.map((pods) => evidenceOfPods(tracker, pods, view, tools)))
    }
    const makers = tracker.live
      ? [tracker.live, ...(view.children.get(tracker.live.metadata.uid ?? '') ?? [])]
      : []
    const events = describeWarnings(
      makers.flatMap((object) => tracker.warningsOf(object, view)),
      false,
    )
    return events.length > 0 ? [{ object: titleOf(tracker), pods: [], containers: [], events }] : []
  })
  return found.flat()
}
