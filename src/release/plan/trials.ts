// Which Deployments get a trial pod. Pure.
import { isDeepStrictEqual } from 'node:util'
import { imagesOf } from '../../kube/images.ts'
import {
  byKey,
  keyOfObject,
  type KubeObject,
  nameOfObject,
  type Ref,
  refOf,
} from '../../kube/object.ts'
import { CORE, isA, refTo } from '../../kube/resource.ts'
import { holdsConfig } from '../../readiness/config-reads.ts'
import { count } from '../../readiness/rules/status.ts'
import { isRestartable, needsOf, podSpecOf, selects, templateOf } from '../../readiness/workload.ts'
import { Refusal } from '../../runtime/errors.ts'
import { nameOfTrialPod } from '../../verify/trial/objects.ts'
import type { Deployment } from '../../verify/trial/obstacles.ts'
import type { Session } from '../session.ts'
import { lastApplied } from '../storage/history/read.ts'
import type { Effects } from './effects.ts'
import { type Live, placeOf } from './held-objects.ts'
import type { Comparison } from './state-before.ts'

export interface PlannedTrial {
  /** As the plan has rendered it. */
  deployment: Deployment
  pod: Ref
  /** What the pod reads and the deploy changes. One that the deploy deletes gets no copy. */
  config: { original: Ref; copy: Ref; isDeleted: boolean }[]
}

export interface Trials extends Omit<Live, 'existing'> {
  planned: PlannedTrial[]
  /** Why a trial that users may count on is not made. */
  notes: string[]
}

export const objectsOfTrial = ({ pod, config }: PlannedTrial): Ref[] => [
  pod,
  ...config.map(({ copy }) => copy),
]

export const copiesIn = ({ config }: PlannedTrial): Map<string, string> =>
  new Map(config.map(({ original, copy }) => [`${original.kind}/${original.name}`, copy.name]))

/** Long enough for its wait and its checks, with an outage of the API on top. */
export const lifetimeOf = ({ timeout, verify }: Session['settings'], trials: number): number =>
  2 * timeout + (1 + trials) * verify.timeout + 60_000

function asked(names: string[] | undefined, { revisions, next }: Comparison): KubeObject[] {
  const deployments = next.objects.filter((object) => isA(CORE.Deployment, object))
  if (!names) {
    const services = [...next.objects, ...(lastApplied(revisions)?.objects ?? [])].filter(
      (object) => isA(CORE.Service, object),
    )
    return deployments.filter((one) => services.some((service) => selects(service, one)))
  }
  const known = deployments.map(({ metadata }) => metadata.name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined) {
    throw new Refusal(
      `"trial-pod" names ${unknown}, but the chart has no such Deployment. It has ${known.join(', ') || 'none'}.`,
    )
  }
  return deployments.filter(({ metadata }) => names.includes(metadata.name))
}

export function chooseTrials(
  { settings, run }: Pick<Session, 'run' | 'settings'>,
  comparison: Comparison,
  { differences, restarts }: Effects,
): Omit<Trials, 'services'> {
  const { revisions, existing } = comparison
  const ofObjects = differences.filter(({ change }) => !change.hook && !change.kept)
  const changed = ofObjects.flatMap(({ before, after }) => {
    const config = (after ?? before) as KubeObject
    return holdsConfig(config) && existing.has(keyOfObject(config))
      ? [{ config, isDeleted: !after }]
      : []
  })
  const rolling = byKey(
    ofObjects.flatMap(({ before, after }) =>
      after && !(before && isDeepStrictEqual(templateOf(before), templateOf(after))) ? [after] : [],
    ),
  )
  const isDue = (deployment: KubeObject): boolean => {
    const key = keyOfObject(deployment)
    const live = existing.get(key)
    const hasPods = (count(deployment.spec, 'replicas') ?? count(live?.spec, 'replicas')) !== 0
    const changes =
      rolling.has(key) ||
      restarts.stale.has(key) ||
      restarts.expected.includes(nameOfObject(deployment))
    return revisions.operation === 'upgrade' && live !== undefined && hasPods && changes
  }
  const plan = (deployment: KubeObject): PlannedTrial => {
    const { namespace } = deployment.metadata
    const name = nameOfTrialPod(deployment.metadata.name, run.holder)
    const needs = needsOf(podSpecOf(deployment)).map((need) => `${namespace}/${need}`)
    const config = changed
      .filter((one) => needs.includes(placeOf(one.config)))
      .map(({ config, isDeleted }, index) => ({
        original: refOf(config),
        copy: { ...refOf(config), name: `${name}-${index + 1}` },
        isDeleted,
      }))
    return { deployment: deployment as Deployment, pod: refTo(CORE.Pod, namespace, name), config }
  }
  const candidates = settings.trial ? asked(settings.trial.deployments, comparison) : []
  const planned = candidates.filter(isDue).map(plan)
  const added = candidates.filter((one) => !existing.has(keyOfObject(one)))
  const notes = added.map((one) => `${nameOfObject(one)} is new, so it gets no trial pod.`)
  if (settings.trial && candidates.length === 0) {
    notes.push('There is no trial pod, since no Service of the release selects a Deployment.')
  }
  const dropped = ofObjects.flatMap(({ before, after }) => (before && !after ? [before] : []))
  return {
    planned,
    notes: revisions.operation === 'upgrade' ? notes : [],
    droppedImages: imagesOf(dropped.filter(isRestartable)),
    changedConfig: new Set(changed.map(({ config }) => placeOf(config))),
  }
}
