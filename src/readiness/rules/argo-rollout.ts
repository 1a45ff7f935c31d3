import type { KubeObject } from '../../kube/object.ts'
import type { Facts, Verdict } from '../verdict.ts'
import { ageOf, readyBy, unobserved } from './generation.ts'
import {
  conditionsOf,
  count,
  describe,
  failed,
  field,
  holds,
  list,
  noted,
  text,
  waiting,
} from './status.ts'
import { checkReplicas, pastDeadline, replicasOf } from './workloads.ts'

export function checkRollout(object: KubeObject, facts: Facts = {}): Verdict {
  const verdict = byStatus(object, facts)
  // Controllers before 1.1 do not say which generation of the workload a status is about.
  const isUndated =
    facts.workloadGeneration !== undefined &&
    count(object.status, 'workloadObservedGeneration') === undefined
  return verdict.state === 'ready' && isUndated ? { ...verdict, undated: true } : verdict
}

function byStatus(object: KubeObject, facts: Facts): Verdict {
  const { spec, status } = object
  if (!text(status, 'observedGeneration') && count(status, 'observedGeneration') === undefined) {
    return unobserved(object)
  }
  if (ageOf(object) === 'stale') return unobserved(object)
  const invalid = holds(status, 'InvalidSpec')
  if (isBehindWorkload(object, facts)) {
    // The controller never reports a workload as observed while it finds the template invalid.
    return waiting(
      invalid
        ? describe(invalid)
        : 'its controller has not yet observed the workload that it refers to',
    )
  }

  const message = text(status, 'message')
  if (field(status, 'abort') === true) {
    return failed(
      `aborted${message && `: ${message}`}`,
      `${text(status, 'currentPodHash')} ${text(status, 'abortedAt')}`,
    )
  }
  if (invalid) return waiting(describe(invalid))
  if (field(spec, 'paused') === true) return noted('paused, so nothing rolls out')
  const pauses = list(status, 'pauseConditions').map((pause) => text(pause, 'reason'))
  // Unlike a planned pause, this is a check that did not pass.
  const doubt = pauses.find((reason) => reason.startsWith('Inconclusive'))
  if (doubt) return waiting(`paused: ${doubt}`)
  if (pauses.length > 0) {
    return resumesAlone(object, pauses)
      ? waiting('in a timed pause')
      : noted('paused until someone promotes it')
  }

  const counted = replicasOf(object)
  const replicas = checkReplicas(counted)
  const phase = text(status, 'phase')
  // When it only scales, or cannot make the new ReplicaSet, the controller stamps the old pods'
  // phase with the new generation.
  const progress = conditionsOf(status).get('Progressing')
  if (phase === 'Healthy' && progress?.status === 'False') return waiting(describe(progress))
  if (phase === 'Healthy' && counted.updated > counted.desired) {
    return waiting(`scaling from ${counted.updated} replicas to ${counted.desired}`)
  }
  if (phase === 'Healthy') {
    return readyBy(object, [], replicas.state === 'ready' ? replicas.message : 'phase is Healthy')
  }
  // Controllers before 1.0 write no phase.
  if (!phase && replicas.state === 'ready' && isPromoted(status)) {
    return readyBy(object, [], replicas.message)
  }
  return (
    pastDeadline(object, replicas.message) ??
    waiting([replicas.message, message].filter(Boolean).join('; '))
  )
}

/**
 * The annotation is the controller's copy of the workload's generation, and lags as the status
 * does. It serves only where the workload cannot be read. A re-created workload starts at 1 again.
 */
function isBehindWorkload({ metadata, status }: KubeObject, facts: Facts): boolean {
  const wanted =
    facts.workloadGeneration ??
    count(metadata, 'annotations', 'rollout.argoproj.io/workload-generation')
  const observed = count(status, 'workloadObservedGeneration')
  return wanted !== undefined && observed !== undefined && observed !== wanted
}

function resumesAlone({ spec, status }: KubeObject, pauses: string[]): boolean {
  const step = list(spec, 'strategy', 'canary', 'steps')[count(status, 'currentStepIndex') ?? -1]
  const blueGreen = field(spec, 'strategy', 'blueGreen')
  return pauses.every((reason) => {
    if (reason === 'CanaryPauseStep') return field(step, 'pause', 'duration') !== undefined
    return reason === 'BlueGreenPause' && field(blueGreen, 'autoPromotionEnabled') !== false
  })
}

function isPromoted(status: unknown): boolean {
  const live = [
    text(status, 'stableRS'),
    text(status, 'canary', 'stableRS'),
    text(status, 'blueGreen', 'activeSelector'),
  ]
  return live.filter(Boolean).every((hash) => hash === text(status, 'currentPodHash'))
}
