import type { Kube } from '../../kube/client.ts'
import { ignoring, isForbidden } from '../../kube/faults.ts'
import type { KubeObject } from '../../kube/object.ts'
import { CORE } from '../../kube/resource.ts'
import { hasEnded } from '../workload.ts'

const CHECK_EVERY = 2000

function isOnItsWayOut(pod: KubeObject): boolean {
  const { deletionTimestamp, ownerReferences = [] } = pod.metadata
  const willEnd = deletionTimestamp || ownerReferences.some(({ kind }) => kind === 'Job')
  return Boolean(willEnd) && !hasEnded(pod)
}

/**
 * Finds the namespaces whose quota may free itself: any pod there that is terminating, or is a
 * Job's, still counts against it. A finding stands for the rest of the wait, since a controller
 * that was refused backs off for minutes before it tries again.
 */
export class QuotaCheck {
  readonly mayFree = new Set<string | undefined>()
  readonly #checkedAt = new Map<string | undefined, number>()
  readonly #kube: Kube

  constructor(kube: Kube) {
    this.#kube = kube
  }

  async check(namespace: string | undefined, now: number): Promise<void> {
    const isDue = now - (this.#checkedAt.get(namespace) ?? -Infinity) >= CHECK_EVERY
    if (!isDue || this.mayFree.has(namespace)) return
    this.#checkedAt.set(namespace, now)
    const leaving = await this.#kube
      .list(CORE.Pod, namespace, { keep: isOnItsWayOut })
      .catch(ignoring(isForbidden))
    if (!leaving || leaving.items.length > 0) this.mayFree.add(namespace)
  }
}
