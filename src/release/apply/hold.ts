// Helm runs post hooks straight after applying, unless it is told to wait. Its wait serves only to hold them back.
import type { Pace } from '../../helm/arguments.ts'
import { type KubeObject, nameOfObject, typeOf } from '../../kube/object.ts'
import { awaitsFirstUse, storageClassesFor } from '../../readiness/pvcs.ts'
import { exclusionOf } from '../../readiness/exclusion.ts'
import { isJob, isPod, podSpecOf, runsPods } from '../../readiness/workload.ts'
import { type Revision, hooksFor, keyOfObject, type Operation } from '../history/revision.ts'
import { isPvc } from '../deletion/policy.ts'
import type { Session } from '../session.ts'

export interface Hold {
  hold: Pace['hold']
  /** What Helm would wait for in vain, with the reason. */
  obstacles: string[]
}

function helmWaitsFor(object: KubeObject): boolean {
  const { type, replicas, paused } = (object.spec ?? {}) as {
    type?: string
    replicas?: number
    paused?: boolean
  }
  if (typeOf(object) === 'Service') return type === 'LoadBalancer'
  return isPvc(object) || (runsPods(object) && !isJob(object) && replicas !== 0 && !paused)
}

/** `excused` holds the keys of objects that this wait gives up on. */
export async function holdFor(
  session: Session,
  content: Revision,
  operation: Operation,
  excused: string[] = [],
): Promise<Hold> {
  const { kube, settings } = session
  const hasPostHook = hooksFor(session, content, operation).some(({ events }) =>
    events.includes(`post-${operation}`),
  )
  if (!hasPostHook || settings.postHooks === 'after-apply') {
    return { hold: undefined, obstacles: [] }
  }
  const classes = await storageClassesFor(kube, content.objects)
  const reasonOf = (object: KubeObject): string | undefined => {
    const exclusion = exclusionOf(object, settings)
    if (exclusion) return `excluded by ${exclusion}`
    if (excused.includes(keyOfObject(object))) return 'unhealthy before this run'
    if (isPod(object) && (podSpecOf(object)?.restartPolicy ?? 'Always') !== 'Always') {
      return 'a Pod that runs to its end'
    }
    return awaitsFirstUse(object, classes, content.objects)
      ? 'a claim that nothing uses yet'
      : undefined
  }
  const obstacles = content.objects
    .filter((object) => helmWaitsFor(object) && reasonOf(object))
    .map((object) => `${nameOfObject(object)} (${reasonOf(object)})`)
  // Helm fails on a Job that its TTL has removed, and waits for ever on a suspended one.
  const suitsHelm = (job: KubeObject): boolean => {
    const { ttlSecondsAfterFinished: ttl = Infinity, suspend } = (job.spec ?? {}) as {
      ttlSecondsAfterFinished?: number
      suspend?: boolean
    }
    return ttl * 1000 > 2 * settings.timeout && !suspend && !reasonOf(job)
  }
  return { hold: { jobs: content.objects.filter(isJob).every(suitsHelm) }, obstacles }
}
