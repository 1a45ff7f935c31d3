// The built-in kinds that have a state of their own, and no replica count.
import type { KubeObject } from '../../kube/object.ts'
import type { Facts, Verdict } from '../verdict.ts'
import {
  conditionsOf,
  count,
  describe,
  failed,
  field,
  holds,
  list,
  noted,
  ready,
  text,
  waiting,
} from './status.ts'

/** The readiness gate of a trial pod. Nothing ever meets it, so no Service counts the pod as ready. */
export const TRIAL_GATE = 'steady-helm/takes-traffic'

export function checkPod({ spec, status }: KubeObject): Verdict {
  const isTrial = list(spec, 'readinessGates').some(
    (gate) => text(gate, 'conditionType') === TRIAL_GATE,
  )
  const phase = text(status, 'phase')
  if (phase === 'Succeeded') return ready('completed')
  if (phase === 'Failed') {
    return failed(
      ['the pod failed', text(status, 'reason'), text(status, 'message')]
        .filter(Boolean)
        .join(': '),
    )
  }
  if (phase === 'Running' && holds(status, isTrial ? 'ContainersReady' : 'Ready')) {
    return ready('running and ready')
  }
  return waiting(phase === 'Running' ? 'running, but not ready' : `in phase ${phase || 'Pending'}`)
}

export function checkJob(object: KubeObject): Verdict {
  const { spec, status } = object
  const end = endOfJob(object)
  if (end) return end
  if (field(spec, 'suspend') === true) return noted('suspended')
  const failures = count(status, 'failed') ?? 0
  const retries =
    failures > 0 ? `, ${failures} failed (backoff limit ${count(spec, 'backoffLimit') ?? 6})` : ''
  return waiting(`${completions(object)}, ${count(status, 'active') ?? 0} active${retries}`)
}

/** Only the controller knows when the retries are used up, so the counts never decide. */
export function endOfJob(object: KubeObject): Verdict | undefined {
  const failure = holds(object.status, 'Failed')
  if (failure) {
    return failed(['the Job failed', failure.reason, failure.message].filter(Boolean).join(': '))
  }
  return holds(object.status, 'Complete') && ready(`complete, ${completions(object)}`)
}

function completions({ spec, status }: KubeObject): string {
  return `${count(status, 'succeeded') ?? 0} of ${count(spec, 'completions') ?? 1} pods succeeded`
}

export function checkDefinition({ status }: KubeObject): Verdict {
  const names = conditionsOf(status).get('NamesAccepted')
  if (names?.status === 'False') return failed(describe(names), `${names.time} ${names.message}`)
  return holds(status, 'Established') ? ready('established') : waiting('not yet established')
}

export function checkService({ spec, status }: KubeObject): Verdict {
  const type = text(spec, 'type') || 'ClusterIP'
  if (type !== 'LoadBalancer') return ready(`of type ${type}`)
  const [entry] = list(status, 'loadBalancer', 'ingress')
  if (entry !== undefined) {
    return ready(
      `load balancer at ${text(entry, 'hostname') || text(entry, 'ip') || 'an unnamed address'}`,
    )
  }
  return list(spec, 'externalIPs').length > 0
    ? ready('has external IPs')
    : waiting('the load balancer has no address yet')
}

export function checkPvc({ status }: KubeObject, facts: Facts): Verdict {
  const phase = text(status, 'phase') || 'Pending'
  if (phase === 'Bound') return ready('bound')
  if (phase === 'Pending' && facts.awaitsFirstUse) {
    return noted('binds on first use, and nothing that rolls out uses it')
  }
  return waiting(`not bound (${phase})`)
}

export function checkApiService({ status }: KubeObject): Verdict {
  const available = conditionsOf(status).get('Available')
  if (available?.status === 'True') return ready('available')
  return waiting(available ? describe(available) : 'not yet available')
}
