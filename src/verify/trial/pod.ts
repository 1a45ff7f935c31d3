// The life of one trial pod: it is created, waited for, and deleted.
import type { Kube } from '../../kube/client.ts'
import { isRejection } from '../../kube/faults.ts'
import { type KubeObject, type Ref, refOf } from '../../kube/object.ts'
import { holds } from '../../readiness/rules/status.ts'
import type { Failure, Wait } from '../../readiness/wait.ts'
import type { Pod } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { Impossible } from './checks.ts'
import { ownedBy } from './objects.ts'

/** Its name is this run's own, so a conflict is with an earlier try whose reply was lost. */
async function create(kube: Kube, object: KubeObject): Promise<KubeObject> {
  try {
    return await kube.create(object)
  } catch (error) {
    if (!isRejection(error)) throw error
    const earlier = await kube.get(refOf(object))
    if (earlier) return earlier
    throw new Impossible(`its ${object.kind} was rejected: ${error.message}`, { cause: error })
  }
}

/** The copies come first, since a pod that starts without an optional one never reads it. */
export async function startPod(kube: Kube, pod: Pod, copies: KubeObject[]): Promise<Pod> {
  await inParallel(copies, (copy) => create(kube, copy))
  const created = await create(kube, pod)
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
    `no node has taken its pod: ${unplaced.message ?? unplaced.reason}`.replace(/\.$/, '')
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
