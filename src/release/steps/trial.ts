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
  refOf,
} from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import { selects } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import type { Tree } from '../../runtime/yaml.ts'
import type { Trial } from '../../verify/checks.ts'
import { Impossible } from '../../verify/trial/checks.ts'
import { labelsOutOfServices } from '../../verify/trial/isolation.ts'
import { copyOf, trialPodOf } from '../../verify/trial/objects.ts'
import type { Deployment } from '../../verify/trial/obstacles.ts'
import { deleteAll } from '../../verify/trial/pod.ts'
import { type Prepared, runTrial } from '../../verify/trial/run.ts'
import { readSurroundings } from '../../verify/trial/surroundings.ts'
import { asStored } from '../drift/content.ts'
import { keysOfSecret } from '../drift/secret-keys.ts'
import { Failed } from '../errors.ts'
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

async function tryOne(
  session: Session,
  planned: PlannedTrial,
  request: TrialRequest & { scripts: LimitFunction },
  trial: Trial,
): Promise<void> {
  const { kube, log } = session
  let failure: Failure | undefined
  try {
    const prepared = await prepare(session, planned, request)
    log.info(`Trying ${trial.deployment} in ${nameOf(planned.pod)}, which gets no traffic`)
    failure = await runTrial(session, prepared, {
      checks: trial.checks,
      scripts: request.scripts,
      hasSiblings: request.plan.trials.planned.length > 1,
      variables: () => variablesFor(session, request.revision),
    })
  } catch (error) {
    if (!(error instanceof Impossible || isRejection(error))) throw error
    trial.result = 'impossible'
    const cause = `The trial of ${trial.deployment} could not be made, which says nothing about the release: ${error.message}`
    throw new Failed(cause, { evidence: error instanceof Impossible ? error.evidence : [] })
  }
  trial.result = failure ? 'failed' : 'passed'
  if (failure) {
    throw new Failed(`The trial of ${trial.deployment} failed: ${failure.cause}`, failure)
  }
  await deleteAll(kube, objectsOfTrial(planned))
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
export async function deleteTrialPods(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  { plan }: Journal,
): Promise<void> {
  await deleteAll(kube, plan.trial ?? []).catch((error: unknown) => {
    if (!isRejection(error)) throw error
    log.warn(`A trial pod may be left, and will stop at its deadline: ${error.message}.`)
  })
}
