// How the cluster differs from the revision that it should be running.
import type { Kube } from '../../kube/client.ts'
import { keyOfObject, type KubeObject, listedOnce, refOf } from '../../kube/object.ts'
import { Schemas } from '../../kube/schema.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { inTurns } from '../../runtime/parallel.ts'
import { valueAt } from '../../runtime/yaml.ts'
import type { Drift } from '../outcome.ts'
import { withChangesByHand } from './changes-by-hand.ts'
import { asStored, contentOf, differingPaths, formatPath } from './content.ts'

export interface Drifted {
  drift: Drift
  /** The manifest, and the same as the cluster has it now. Nothing if it was deleted. */
  stated: KubeObject
  found: KubeObject | undefined
}

async function driftOf(
  schemas: Schemas,
  manifest: KubeObject,
  live: KubeObject | undefined,
): Promise<Drifted | undefined> {
  const { kind, name, namespace } = refOf(manifest)
  const stated = asStored(manifest)
  const found = live && withChangesByHand(stated, live)
  const paths = found ? differingPaths(contentOf(stated), contentOf(found)) : []
  // A misspelt field looks just like one that was removed.
  const isStored = await Promise.all(
    paths.map(async (path) => valueAt(found, path) !== undefined || schemas.hasField(stated, path)),
  )
  const fields = paths.filter((_, index) => isStored[index]).map(formatPath)
  // A Job or Pod may have ended, and been cleared away.
  const hasDrifted = found ? fields.length > 0 : !runsToEnd(manifest)
  const drift = { kind, name, namespace, isDeleted: !found, fields }
  return hasDrifted ? { drift, stated, found } : undefined
}

/** By key. `existing` must hold these objects whole. */
export async function findDrift(
  kube: Kube,
  manifests: KubeObject[],
  existing: Map<string, KubeObject>,
): Promise<Map<string, Drifted>> {
  const schemas = new Schemas(kube)
  const drifted = new Map<string, Drifted>()
  await inTurns(kube.policy.clock, listedOnce(manifests), async (manifest) => {
    const key = keyOfObject(manifest)
    const one = await driftOf(schemas, manifest, existing.get(key))
    if (one) drifted.set(key, one)
  })
  return drifted
}
