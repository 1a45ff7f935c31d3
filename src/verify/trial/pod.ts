// A trial pod in the cluster.
import type { Kube } from '../../kube/client.ts'
import { isRejection } from '../../kube/faults.ts'
import { type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { isAboutQuota } from '../../readiness/fail-fast/problems.ts'
import { holds } from '../../readiness/rules/status.ts'
import type { Failure, Wait, WaitTools } from '../../readiness/wait.ts'
import type { Pod } from '../../readiness/workload.ts'
import { messageOf } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { lastFaultOf, retry, Retryable } from '../../runtime/retry.ts'
import { Impossible } from './checks.ts'
import { ownedBy } from './objects.ts'

class NoRoom extends Retryable {}

/** Its name is this run's own, so a conflict is with an earlier try whose reply was lost. */
async function create(
  kube: Kube,
  object: KubeObject,
  { hasSiblings }: { hasSiblings: boolean },
): Promise<KubeObject> {
  try {
    return await kube.create(object)
  } catch (error) {
    if (!isRejection(error)) throw error
    const earlier = await kube.get(refOf(object))
    if (earlier) return earlier
    const problem = `its ${object.kind} was rejected: ${error.message}`
    throw hasSiblings && isAboutQuota(problem) ? new NoRoom(problem) : new Impossible(problem)
  }
}

/**
 * The copies come first, since a pod that starts without an optional one never reads it. Several
 * trials take turns in a quota that has room for one.
 */
export async function startPod(
  kube: Kube,
  { pod, copies }: { pod: Pod; copies: KubeObject[] },
  { hasSiblings }: { hasSiblings: boolean },
): Promise<Pod> {
  const start = (object: KubeObject): Promise<KubeObject> =>
    retry({ ...kube.policy, onFault: undefined }, () =>
      create(kube, object, { hasSiblings }),
    ).catch((error: unknown) => {
      throw lastFaultOf(error) instanceof NoRoom ? new Impossible(messageOf(error)) : error
    })
  await inParallel(copies, start)
  const created = await start(pod)
  await inParallel(copies, (copy) => kube.merge(refOf(copy), { metadata: ownedBy(created) }))
  return created as Pod
}

/** What has happened to the pod that is no fault of its template, if anything. */
export async function mishapOf(kube: Kube, pod: Pod): Promise<string | undefined> {
  const live = (await kube.get(refOf(pod))) as Pod | undefined
  if (!live || live.metadata.deletionTimestamp) return 'its pod was deleted'
  const { phase, reason, message = '', conditions = [] } = live.status ?? {}
  if (holds(live.status, 'DisruptionTarget') || (phase === 'Failed' && reason)) {
    return `its pod was stopped (${reason ?? 'disruption'}). ${message}`.replace(/[. ]+$/, '')
  }
  const unplaced = conditions.find(
    ({ type, status }) => type === 'PodScheduled' && status === 'False',
  )
  return (
    unplaced &&
    `no node has taken its pod: ${`${unplaced.message ?? unplaced.reason}`.replace(/\.$/, '')}. Make room for one more pod, or leave this Deployment out of "trial-pod"`
  )
}

/** The Deployment's annotations tell how to wait, but cannot turn a trial off. */
export async function waitForPod(
  wait: Wait,
  pod: Pod,
  { metadata: { annotations } }: KubeObject,
): Promise<Failure | undefined> {
  const rules = { ...annotations, 'steady-helm/wait': 'true', 'steady-helm/ready-condition': '' }
  await wait.addObjects([{ ...pod, metadata: { ...pod.metadata, annotations: rules } }])
  return wait.verdict()
}

/** A pod that shuts down still counts, and the first real pod may need its room in a quota. */
export async function untilQuotaHasRoom(
  { kube, clock, signal, settings }: WaitTools,
  pod: Pod,
): Promise<void> {
  const another = { ...pod, metadata: { ...pod.metadata, name: `${pod.metadata.name}-next` } }
  const isFull = (): Promise<boolean> =>
    kube.create(another, { dryRun: 'All' }).then(
      () => false,
      (error: unknown) => {
        if (!isRejection(error)) throw error
        return isAboutQuota(error.message)
      },
    )
  const deadline = clock.now() + settings.timeout
  while (clock.now() < deadline && (await isFull()) && (await kube.get(refOf(pod)))) {
    await clock.sleep(1000, signal)
  }
}

/** A copy that its pod owns goes with that, once the pod has shut down. */
export async function deleteAll(kube: Kube, refs: Ref[]): Promise<void> {
  await inParallel(refs, async (ref) => {
    const live = await kube.get(ref, { metadataOnly: true })
    const isPods = live?.metadata.ownerReferences?.[0]?.kind === 'Pod'
    if (live && !isPods && !live.metadata.deletionTimestamp) {
      await kube.remove(live)
    }
  })
}
