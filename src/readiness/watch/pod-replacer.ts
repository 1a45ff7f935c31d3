import type { Kube } from '../../kube/client.ts'
import { isForbidden } from '../../kube/faults.ts'
import { nameOf } from '../../kube/object.ts'
import type { Log } from '../../runtime/log.ts'
import type { ObjectTracker } from './object-tracker.ts'
import type { View } from './cluster-cache.ts'
import { stuckPodsOf } from './stuck-pods.ts'
import type { Pod } from '../workload.ts'

// A pod that comes back from the same outdated template is not deleted for ever.
const MOST_REPLACEMENTS = 3

/**
 * Deletes the pods that hold a StatefulSet up, so that its controller re-creates them. Their PVCs
 * are not touched.
 */
export class PodReplacer {
  readonly #replaced = new Map<string, Set<string | undefined>>()
  readonly #tools: { kube: Kube; log: Log }
  readonly #isRollback: boolean

  constructor(tools: { kube: Kube; log: Log }, isRollback: boolean) {
    this.#tools = tools
    this.#isRollback = isRollback
  }

  async replaceStuck(trackers: ObjectTracker[], view: View): Promise<void> {
    for (const { live, ref } of trackers) {
      const stuck = live ? stuckPodsOf(live, view, this.#isRollback) : []
      for (const pod of stuck) await this.#replace(pod, nameOf(ref))
    }
  }

  async #replace(pod: Pod, owner: string): Promise<void> {
    const { kube, log } = this.#tools
    const { name, namespace, uid } = pod.metadata
    const done = this.#replaced.get(`${namespace}/${name}`) ?? new Set()
    if (done.has(uid) || done.size >= MOST_REPLACEMENTS) return
    this.#replaced.set(`${namespace}/${name}`, done.add(uid))
    try {
      await kube.remove(pod)
      log.note(
        `Replaced the stuck pod ${name}, which ${owner} would never have replaced by itself.`,
      )
    } catch (error) {
      if (!isForbidden(error)) throw error
      log.warn(
        `No permission to replace the stuck pod of ${owner}. Run: kubectl delete pod ${name} --namespace ${namespace}`,
      )
    }
  }
}
