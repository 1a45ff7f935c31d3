// One trial: its pod is started, waited for, and checked.
import type { LimitFunction } from 'p-limit'
import type { KubeObject } from '../../kube/object.ts'
import { type Failure, Wait, type WaitTools } from '../../readiness/wait.ts'
import type { Pod } from '../../readiness/workload.ts'
import { type Check, CheckFailed } from '../checks.ts'
import { askUrls, type CheckTools, Impossible, runCommand, type Subject } from './checks.ts'
import type { Deployment } from './obstacles.ts'
import { mishapOf, startPod, waitForPod } from './pod.ts'

export interface Prepared extends Pick<Subject, 'services'> {
  /** As it will be. */
  deployment: Deployment
  pod: Pod
  copies: KubeObject[]
}

export interface TrialOptions {
  /** Each is added as it begins. */
  checks: Check[]
  /** The scripts of several trials take turns. */
  scripts: LimitFunction
  hasSiblings: boolean
  variables: () => Record<string, string>
}

async function check(
  tools: CheckTools,
  wait: Wait,
  { deployment, services, pod }: Prepared,
  { checks, scripts, variables }: TrialOptions,
): Promise<Failure | undefined> {
  const subject = { services, pod: { ...pod, spec: deployment.spec?.template.spec } }
  try {
    await askUrls(tools, subject, checks)
    if (tools.settings.trial?.command === undefined) return undefined
    const all = { ...variables(), TRIAL_DEPLOYMENT: deployment.metadata.name }
    await scripts(runCommand, tools, { ...subject, variables: all }, checks)
    return undefined
  } catch (error) {
    if (!(error instanceof CheckFailed)) throw error
    return { ...error.failure, evidence: [...error.failure.evidence, ...(await wait.logs())] }
  }
}

/** Nothing if it has passed. Throws `Impossible` for what is no fault of the release. */
export async function runTrial(
  outer: WaitTools & CheckTools,
  prepared: Prepared,
  options: TrialOptions,
): Promise<Failure | undefined> {
  const end = new AbortController()
  const signal = AbortSignal.any([outer.signal, end.signal])
  const settings = { ...outer.settings, waitExclude: [], readyRules: [] }
  const tools = { ...outer, signal, settings, kube: outer.kube.with({ signal }) }
  // Before the pod is there, so that each of its failed starts counts.
  const wait = new Wait(tools, { watching: 'rollout' })
  try {
    const pod = await startPod(tools.kube, prepared, options)
    tools.cache.subscribe(({ metadata }, isDeleted) => {
      const isGoing = metadata.uid === pod.metadata.uid && (isDeleted || metadata.deletionTimestamp)
      if (isGoing) end.abort(new Impossible('its pod was deleted'))
    })
    const failure =
      (await waitForPod(wait, pod, prepared.deployment)) ??
      (await check(tools, wait, { ...prepared, pod }, options))
    const mishap = failure && (await mishapOf(tools.kube, pod))
    if (mishap) throw new Impossible(mishap, failure.evidence)
    return failure
  } finally {
    end.abort()
    wait.close()
  }
}
