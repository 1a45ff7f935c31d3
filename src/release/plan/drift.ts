// How the cluster differs from the revision that it should be running. Pure.
import { keyOfObject, type KubeObject, refOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { contentOf, differingPaths, formatPath, withStoredData } from '../compare/content.ts'
import { withChangesByHand } from '../compare/drift.ts'
import type { Drift } from '../outcome.ts'

export interface Drifted {
  drift: Drift
  /** The manifest, and the same as the cluster has it now. Nothing if it was deleted. */
  stated: KubeObject
  found: KubeObject | undefined
}

export function asStored(manifest: KubeObject): KubeObject {
  return isA(CORE.Secret, manifest) ? withStoredData(manifest) : manifest
}

function driftOf(manifest: KubeObject, live: KubeObject | undefined): Drifted | undefined {
  const { kind, name, namespace } = refOf(manifest)
  const stated = asStored(manifest)
  const found = live && withChangesByHand(stated, live)
  const fields = found ? differingPaths(contentOf(stated), contentOf(found)).map(formatPath) : []
  // A Job or Pod may have ended, and been cleared away.
  const hasDrifted = found ? fields.length > 0 : !runsToEnd(manifest)
  const drift = { kind, name, namespace, isDeleted: !found, fields }
  return hasDrifted ? { drift, stated, found } : undefined
}

/** By key. `existing` must hold these objects whole. */
export function findDrift(
  manifests: KubeObject[],
  existing: Map<string, KubeObject>,
): Map<string, Drifted> {
  const named = manifests.filter(({ metadata }) => metadata.name)
  // What Helm makes of an object that the manifest has twice depends on its version.
  const entries = [...Map.groupBy(named, keyOfObject)].flatMap(([key, [manifest, twin]]) => {
    const drifted = manifest && !twin && driftOf(manifest, existing.get(key))
    return drifted ? [[key, drifted] as const] : []
  })
  return new Map(entries)
}
