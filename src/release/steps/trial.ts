// The trial: one pod of each new template has to pass while the gateway holds back every write that
// users would notice. docs/trial-pod.md has the promise.
import pLimit, { type LimitFunction } from 'p-limit'
import type { HeldWrites } from '../../gateway/held-writes.ts'
import { isRejection } from '../../kube/faults.ts'
import {
  byKey,
  keyOf,
  keyOfObject,
  type KubeObject,
  nameOf,
  nameOfObject,
  type Ref,
  refOf,
} from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import { runsPods, selects } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Tree } from '../../runtime/yaml.ts'
import type { Trial } from '../../verify/checks.ts'
import type { Service } from '../../verify/endpoints.ts'
import { titleOf } from '../../verify/target.ts'
import { Impossible, urlLeftWithoutPods } from '../../verify/trial/checks.ts'
import { labelsOutOfServices } from '../../verify/trial/isolation.ts'
import { copyOf, trialPodOf } from '../../verify/trial/objects.ts'
import type { Deployment } from '../../verify/trial/obstacles.ts'
import { deleteAll, untilQuotaHasRoom } from '../../verify/trial/pod.ts'
import { type Prepared, runTrial } from '../../verify/trial/run.ts'
import { readSurroundings } from '../../verify/trial/surroundings.ts'
import { asStored } from '../drift/content.ts'
import { keysOfSecret } from '../drift/secret-keys.ts'
import { Failed } from '../errors.ts'
import { waitsForTrial } from '../plan/held-objects.ts'
import type { Plan } from '../plan/plan.ts'
import { copiesIn, lifetimeOf, objectsOfTrial, type PlannedTrial } from '../plan/trials.ts'
import { type Session, stoppedBy } from '../session.ts'
import type { Revision } from '../storage/history/revision.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { Findings } from './findings.ts'
import { variablesFor } from './verify.ts'

export interface TrialRequest {
  plan: Plan
  /** As Helm has stored it. */
  revision: Revision
  held: HeldWrites
}

/** From the objects as the held writes will leave them, with all that others have put there. */
async function prepare(
  { kube, secrets, settings }: Session,
  planned: PlannedTrial,
  { plan, revision, held }: TrialRequest,
): Promise<Prepared> {
  const stated = byKey(revision.objects)
  const foresee = async (key: string, otherwise: KubeObject): Promise<KubeObject> =>
    (await held.foresee(kube, refOf(otherwise))) ?? asStored(stated.get(key) ?? otherwise)
  const key = keyOfObject(planned.deployment)
  const kept = planned.config.filter(({ isDeleted }) => !isDeleted)
  const [foreseen, surroundings, configs] = await Promise.all([
    foresee(key, planned.deployment),
    readSurroundings(kube, planned.pod.namespace, revision.objects),
    inParallel(kept, ({ original }) =>
      foresee(keyOf(original), { ...original, metadata: original }),
    ),
  ])
  secrets.addObjects(configs)
  const uid = foreseen.metadata.uid ?? plan.existing.get(key)?.metadata.uid
  const deployment = { ...foreseen, metadata: { ...foreseen.metadata, uid } } as Deployment
  const isolated = labelsOutOfServices(deployment.spec?.template ?? {}, surroundings)
  if ('obstacle' in isolated) throw new Impossible(isolated.obstacle)
  const copies = kept.map(({ copy }, index) => {
    const config = configs[index] as KubeObject
    const removed = keysOfSecret(plan.removedKeys, config)
    const data = Object.entries((config.data ?? {}) as Tree).filter(
      ([name]) => !removed.includes(name),
    )
    return copyOf({ ...config, data: Object.fromEntries(data) }, copy, deployment)
  })
  const lifetime = lifetimeOf(settings, plan.trials.planned.length)
  const request = { ...planned.pod, ...isolated, copies: copiesIn(planned), lifetime }
  const newest = new Map(surroundings.services.map((one) => [one.metadata.name, one]))
  const services = [...newest.values()].filter((one) => selects(one, deployment))
  return { deployment, services, copies, pod: trialPodOf(deployment, request) }
}

/** As a failure of the trial, which needs no pod to show it. */
function lostUrlOf(
  { settings }: Session,
  { deployment }: PlannedTrial,
  { plan, revision }: TrialRequest,
): Failure | undefined {
  const live = {
    deployment: plan.existing.get(keyOfObject(deployment)) ?? deployment,
    services: plan.trials.services as Service[],
  }
  const url = urlLeftWithoutPods(settings.verify.urls, live, revision.objects)
  const problem =
    "would lead to no pod. Compare the Service's selector and targetPort with the pod's labels and ports"
  return url && { cause: `${titleOf(url)} ${problem}`, evidence: [] }
}

/** The pod cannot tell what it waits for. */
function hintAtHeld({ plan, revision }: TrialRequest): string {
  const { existing, trials } = plan
  const held = revision.objects.filter(
    (one) =>
      runsPods(one) &&
      !existing.has(keyOfObject(one)) &&
      waitsForTrial(one, { ...trials, existing }),
  )
  return held.length === 0
    ? ''
    : `. The trial held back ${held.map(nameOfObject).join(', ')}. If the pod needs that, make it a pre hook, or deploy it first`
}

async function deleteOrWarn(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  refs: Ref[],
): Promise<void> {
  await deleteAll(kube, refs).catch((error: unknown) => {
    if (!isRejection(error)) throw error
    log.warn(
      `A trial pod stops at its deadline, but could not be deleted: ${error.message}. Delete what is left of ${refs.map(nameOf).join(', ')}.`,
    )
  })
}

async function tryOne(
  session: Session,
  planned: PlannedTrial,
  request: TrialRequest & { scripts: LimitFunction },
  trial: Trial,
): Promise<void> {
  const fail = (failure: Failure, hint = ''): never => {
    trial.result = 'failed'
    throw new Failed(`The trial of ${trial.deployment} failed: ${failure.cause}${hint}`, failure)
  }
  const lostUrl = lostUrlOf(session, planned, request)
  if (lostUrl) fail(lostUrl)
  try {
    const prepared = await prepare(session, planned, request)
    session.log.info(`Trying ${trial.deployment} in ${nameOf(planned.pod)}, which gets no traffic`)
    const failure = await runTrial(session, prepared, {
      checks: trial.checks,
      scripts: request.scripts,
      hasSiblings: request.plan.trials.planned.length > 1,
      variables: () => variablesFor(session, request.revision),
    })
    if (failure) fail(failure, hintAtHeld(request))
    trial.result = 'passed'
    await deleteOrWarn(session, objectsOfTrial(planned))
    await untilQuotaHasRoom(session, prepared.pod)
  } catch (error) {
    if (!(error instanceof Impossible || isRejection(error))) throw error
    trial.result = 'impossible'
    const cause = `The trial of ${trial.deployment} could not be made, which says nothing about the release: ${error.message}`
    throw new Failed(cause, { evidence: error instanceof Impossible ? error.evidence : [] })
  }
}

/** Resolves once every trial pod has passed, and is deleted. The first failure stops the rest. */
export async function trial(
  outer: Session,
  journal: Journal,
  request: TrialRequest,
  findings: Findings,
): Promise<void> {
  const stop = new AbortController()
  const [session, scripts] = [stoppedBy(stop.signal, outer), pLimit(1)]
  const start = (planned: PlannedTrial): Promise<void> => {
    const deployment = nameOfObject(planned.deployment)
    const one: Trial = { deployment, pod: planned.pod.name, result: 'stopped', checks: [] }
    findings.trials = [...(findings.trials ?? []), one]
    return tryOne(session, planned, { ...request, scripts }, one).catch((error: unknown) =>
      stop.abort(error),
    )
  }
  await outer.timeline.measure({ stage: 'deploy', name: 'trial' }, async () => {
    await Promise.all(request.plan.trials.planned.map(start))
    stop.signal.throwIfAborted()
  })
  await ownHistory(outer.records, journal)
  await journal.markTried()
}

/** For whoever finishes a run that did not get past its trial. */
export function deleteTrialPods(
  session: Pick<Session, 'kube' | 'log'>,
  { plan }: Journal,
): Promise<void> {
  return deleteOrWarn(session, plan.trial ?? [])
}
