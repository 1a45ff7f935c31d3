// A trial that was asked for is made, or the run is refused before any change.
import { isBuiltIn } from '../../kube/built-in.ts'
import type { Kube } from '../../kube/client.ts'
import { type ApiError, isForbidden, isRejection } from '../../kube/faults.ts'
import { byKey, keyOf, keyOfObject, type KubeObject, nameOfObject } from '../../kube/object.ts'
import { CORE, refTo } from '../../kube/resource.ts'
import { isAboutQuota } from '../../readiness/fail-fast/problems.ts'
import type { Pvc } from '../../readiness/pvcs.ts'
import { podSpecOf, runsToEnd, selects } from '../../readiness/workload.ts'
import { messageOf, Refusal } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { isAllowed } from '../../verify/reach.ts'
import { targetsOf } from '../../verify/urls.ts'
import { labelsOutOfServices, type Surroundings } from '../../verify/trial/isolation.ts'
import { copyOf, trialPodOf } from '../../verify/trial/objects.ts'
import { type Deployment, obstacleIn } from '../../verify/trial/obstacles.ts'
import { readSurroundings } from '../../verify/trial/surroundings.ts'
import type { Session } from '../session.ts'
import { hooksOn, objectsOf } from '../storage/history/revision.ts'
import type { Effects } from './effects.ts'
import type { Comparison } from './state-before.ts'
import { chooseTrials, copiesIn, lifetimeOf, type PlannedTrial, type Trials } from './trials.ts'

type Tools = Pick<Session, 'kube' | 'run' | 'settings'>

async function pvcsMountedBy(
  kube: Kube,
  deployment: KubeObject,
  { next }: Comparison,
): Promise<Pvc[]> {
  const stated = byKey(next.objects)
  const found = await inParallel(podSpecOf(deployment)?.volumes ?? [], async (volume) => {
    const name = volume.persistentVolumeClaim?.claimName
    const ref = refTo(CORE.Pvc, deployment.metadata.namespace, name ?? '')
    return name ? (stated.get(keyOf(ref)) ?? (await kube.get(ref))) : undefined
  })
  return found.filter((pvc) => pvc !== undefined) as Pvc[]
}

async function missingRight(
  { kube, settings }: Tools,
  { deployment }: PlannedTrial,
  { services }: Surroundings,
): Promise<string | undefined> {
  const { namespace = '' } = deployment.metadata
  const may = (verb: string, subresource = ''): Promise<boolean> =>
    isAllowed(kube, { namespace, resource: 'pods', verb, subresource })
  const leadsToIt = (name: string): boolean =>
    services.some((service) => service.metadata.name === name && selects(service, deployment))
  const hasUrls = targetsOf(settings.verify.urls).some(
    (one) => !(one instanceof URL) && leadsToIt(one.service),
  )
  const hasScript = settings.trial?.command !== undefined
  const [mayList, mayDelete, mayForward] = await Promise.all([
    may('list'),
    may('delete'),
    !(hasUrls || hasScript) || may('get', 'portforward'),
  ])
  if (!mayList || !mayDelete) return '"get", "list", "create" and "delete" on pods'
  if (mayForward || (!hasScript && (await may('get', 'proxy')))) return undefined
  return '"get" and "create" on pods/portforward'
}

/** What the pod needs may come with the release, or with its hooks, and so is no obstacle yet. */
async function rejectionOf(kube: Kube, object: KubeObject): Promise<string | undefined> {
  const rejected = (thrown: unknown): ApiError => {
    if (!isRejection(thrown)) throw thrown
    return thrown
  }
  const error = await kube.create(object, { dryRun: 'All' }).then(() => undefined, rejected)
  if (!error) return undefined
  if (/not found|no PriorityClass/.test(error.message) && !isAboutQuota(error.message)) {
    return undefined
  }
  let way = 'Change the chart or the policy so that it is admitted'
  if (isAboutQuota(error.message)) way = 'Make room in that quota'
  else if (error.message.includes('forbidden: User')) {
    way = 'Grant that right to the deploying account'
  }
  return `its ${object.kind} would be rejected: ${error.message.replace(/\.$/, '')}. ${way}`
}

async function obstacleTo(
  tools: Tools,
  trial: PlannedTrial,
  comparison: Comparison,
  { surroundings, isReadOnly }: { surroundings: Surroundings; isReadOnly: boolean },
): Promise<string | undefined> {
  const { kube, settings } = tools
  const { deployment, config } = trial
  const live = comparison.existing.get(keyOfObject(deployment)) as Deployment
  const obstacle = obstacleIn(deployment, live, await pvcsMountedBy(kube, deployment, comparison))
  if (obstacle) return obstacle
  const postHooks = objectsOf(hooksOn(settings, comparison.next, 'post-upgrade'))
  if (
    settings.postHooks === 'after-apply' &&
    postHooks.some((one) => runsToEnd(one) || !isBuiltIn(one))
  ) {
    return 'with "post-hooks: after-apply" its pod may wait for a hook that runs only after the trial. Make that a pre hook'
  }
  const isolated = labelsOutOfServices(deployment.spec?.template ?? {}, surroundings)
  if ('obstacle' in isolated) return isolated.obstacle
  if (isReadOnly) return undefined

  const request = {
    ...trial.pod,
    ...isolated,
    copies: copiesIn(trial),
    lifetime: lifetimeOf(settings, 1),
  }
  const objects = [
    trialPodOf({ ...deployment, metadata: live.metadata }, request),
    ...config.map(({ original, copy }) => copyOf({ ...original, metadata: original }, copy, live)),
  ]
  const [right, rejections] = await Promise.all([
    missingRight(tools, trial, surroundings),
    inParallel(objects, (object) => rejectionOf(kube, object)),
  ])
  return right ? `the deploying account lacks a right. Grant it ${right}` : rejections.find(Boolean)
}

/** Throws a `Refusal` with the reason and the way out. */
export async function planTrials(
  tools: Tools,
  comparison: Comparison,
  effects: Effects,
  { isReadOnly = false } = {},
): Promise<Trials> {
  const chosen = chooseTrials(tools, comparison, effects)
  const review = async (
    trial: PlannedTrial,
  ): Promise<{ services: KubeObject[]; obstacle?: string }> => {
    try {
      const surroundings = await readSurroundings(
        tools.kube,
        trial.pod.namespace,
        comparison.next.objects,
      )
      const obstacle = await obstacleTo(tools, trial, comparison, { surroundings, isReadOnly })
      return { services: surroundings.services.filter(({ metadata }) => metadata.uid), obstacle }
    } catch (error) {
      if (!isForbidden(error)) throw error
      return {
        services: [],
        obstacle: `${messageOf(error)}. Grant that right to the deploying account`,
      }
    }
  }
  const reviews = await inParallel(chosen.planned, review)
  const problems = chosen.planned.flatMap(({ deployment }, index) => {
    const { obstacle } = reviews[index] ?? {}
    return obstacle
      ? [
          `${nameOfObject(deployment)} cannot have a trial pod: ${obstacle}. Or set "trial-pod" to the names of the other Deployments.`,
        ]
      : []
  })
  if (problems.length > 0) throw new Refusal(problems.join('\n'))
  return { ...chosen, services: reviews.flatMap(({ services }) => services) }
}
