import { keyOf, refOf } from '../../../src/kube/object.ts'

// What the cache would show of a cluster.
export const object = (apiVersion, kind, name, rest, metadata?) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'prod', uid: name, generation: 1, ...metadata },
  ...rest,
})
export const childOf = (uid, more?) => ({ ownerReferences: [{ uid }], ...more })

export function viewOf(objects, gone = []) {
  const keyed = (item) => keyOf(refOf(item))
  return {
    objects: new Map(objects.map((item) => [keyed(item), item])),
    children: Map.groupBy(objects, ({ metadata }) => metadata.ownerReferences?.[0].uid),
    warnings: new Map(),
    brokenAt: -Infinity,
    lastSeen: new Map(gone.map((last) => [keyed(last.object), last])),
  }
}

export const RUNNING = { state: { running: {} }, containerID: 'first' }
export const LOOPING = {
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: { terminated: { exitCode: 3 } },
  restartCount: 3,
}
