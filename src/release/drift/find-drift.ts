// How the cluster differs from the revision that it should be running.
import { isBuiltIn } from '../../kube/built-in.ts'
import type { Kube } from '../../kube/client.ts'
import { keyOfObject, type KubeObject, listedOnce, refOf } from '../../kube/object.ts'
import { Schemas } from '../../kube/schema.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { inTurns } from '../../runtime/parallel.ts'
import { valueAt } from '../../runtime/yaml.ts'
import type { Drift } from '../outcome.ts'
import { pathsChangedByHand, withChangesByHand } from './changes-by-hand.ts'
import { asStored, contentOf, differingPaths, formatPath, type Path } from './content.ts'
import { asWrittenBy, CONTROLLERS, isAppliedServerSide, othersEntries } from './managed-fields.ts'

export interface Drifted {
  drift: Drift
  /** The manifest, and the same as the cluster has it now. Nothing if it was deleted. */
  stated: KubeObject
  found: KubeObject | undefined
  /** Those of its `fields`. */
  paths: Path[]
}

function managersOf(stated: KubeObject, live: KubeObject, fields: string[]): Drift['changedBy'] {
  const removed = new Set(pathsChangedByHand(stated, asWrittenBy(live, [])).map(formatPath))
  const written = new Set(fields).difference(removed)
  return othersEntries(live).flatMap((entry) => {
    const { manager = '', time } = entry
    const paths = CONTROLLERS.test(manager)
      ? []
      : pathsChangedByHand(stated, asWrittenBy(live, [entry]))
    const own = paths.map(formatPath).filter((field) => written.has(field))
    return own.length > 0 ? [{ manager, time, fields: own }] : []
  })
}

function adviceOn(live: KubeObject | undefined, changedBy: Drift['changedBy']): string {
  if (!live) return 'A deploy creates it again, unless you take it out of the chart'
  const keep = 'To keep the change, put it in the chart or its values'
  if (isAppliedServerSide(live) && changedBy.length > 0) {
    return `${keep}. To undo it, deploy once with --force-conflicts in "helm-args"`
  }
  return isAppliedServerSide(live) || isBuiltIn(live)
    ? `${keep}. To undo it, deploy`
    : `${keep}. To undo it, edit the object: Helm does not set a custom resource back`
}

async function driftOf(
  schemas: Schemas,
  manifest: KubeObject,
  live: KubeObject | undefined,
): Promise<Drifted | undefined> {
  const { kind, name, namespace } = refOf(manifest)
  const stated = asStored(manifest)
  const found = live && withChangesByHand(stated, live)
  const differing = found ? differingPaths(contentOf(stated), contentOf(found)) : []
  // A misspelt field looks just like one that was removed.
  const isStored = await Promise.all(
    differing.map(
      async (path) => valueAt(found, path) !== undefined || schemas.hasField(stated, path),
    ),
  )
  const paths = differing.filter((_, index) => isStored[index])
  // A Job or Pod may have ended, and been cleared away.
  if (found ? paths.length === 0 : runsToEnd(manifest)) return undefined
  const fields = paths.map(formatPath)
  const changedBy = live ? managersOf(stated, live, fields) : []
  const advice = adviceOn(live, changedBy)
  const drift = { kind, name, namespace, isDeleted: !found, fields, changedBy, advice }
  return { drift, stated, found, paths }
}

/** The fields that people have added since `applied`, and to which `next` gives other values. */
export function findAddedByHand(applied: KubeObject, next: KubeObject, live: KubeObject): Drift[] {
  if (othersEntries(live).length === 0) return []
  const [stated, wanted] = [asStored(applied), asStored(next)]
  const unstated = pathsChangedByHand(wanted, live).filter(
    (path) => valueAt(stated, path) === undefined,
  )
  if (unstated.length === 0) return []
  const changedBy = managersOf(wanted, live, unstated.map(formatPath))
  const fields = [...new Set(changedBy.flatMap((one) => one.fields))]
  const { kind, name, namespace } = refOf(next)
  const advice = adviceOn(live, changedBy)
  return fields.length > 0
    ? [{ kind, name, namespace, isDeleted: false, fields, changedBy, advice }]
    : []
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
