import type { V1CustomResourceDefinition } from '@kubernetes/client-node'
import type { Kube } from '../../kube/client.ts'
import { ApiError, ignoring, isConflict, isForbidden, isNotFound } from '../../kube/faults.ts'
import { type KubeObject, nameOfObject, refOf, typeOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { Refusal } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { isTree, leavesOf, valueAt } from '../../runtime/yaml.ts'
import { keysOf, withoutUndefined } from '../drift/content.ts'
import { isEmpty } from '../drift/lists.ts'
import type { Session } from '../session.ts'

type Definition = KubeObject & Partial<Pick<V1CustomResourceDefinition, 'spec'>>

/** What has to be written before Helm can go on. */
export interface CrdWrites {
  create?: KubeObject[]
  update?: KubeObject[]
  /** Those from templates/. Helm cannot install one beside objects of its kind. */
  createAsHelm?: KubeObject[]
}

export interface CrdState {
  missing: KubeObject[]
  differing: { wanted: KubeObject; live: KubeObject }[]
}

export const CRD_UPDATE = { fieldManager: 'steady-helm', force: true }

export const isCrd = (object: KubeObject): boolean => isA(CORE.Crd, object)

/** The kinds that a CRD defines, one for each version that it serves. */
export function kindsOf(crd: KubeObject): { apiVersion: string; kind: string }[] {
  const spec = isCrd(crd) ? (crd as Definition).spec : undefined
  return (spec?.versions ?? [])
    .filter(({ served }) => served)
    .map(({ name }) => ({ apiVersion: `${spec?.group}/${name}`, kind: spec?.names?.kind ?? '' }))
}

export const typesDefinedBy = (objects: KubeObject[]): Set<string> =>
  new Set(objects.flatMap(kindsOf).map(typeOf))

/**
 * Whether the live CRD says something else. The server adds defaults and drops empty values, so
 * neither counts.
 */
export function differs(wanted: KubeObject, live: KubeObject): boolean {
  const lacks = (from: unknown, other: unknown): boolean =>
    [...leavesOf(from)].some(
      ([path, value]) => (value || undefined) !== (valueAt(other, path) || undefined),
    )
  const [ours, theirs] = [wanted, live].map((crd) =>
    (crd as Definition).spec?.versions?.map(({ schema }) => schema),
  )
  return lacks(wanted.spec, live.spec) || lacks(theirs, ours)
}

/** `live` without the server's doing. With `isMerged`, only what `wanted` states. */
function comparable(live: unknown, wanted: unknown, { isMerged = false } = {}): unknown {
  if (live === undefined) return !wanted || isEmpty(wanted) ? wanted : undefined
  if (Array.isArray(live) && Array.isArray(wanted)) {
    return live.map((item, index) => comparable(item, wanted[index]))
  }
  if (!isTree(live) || !isTree(wanted)) return live
  const keys = isMerged ? Object.keys(wanted) : keysOf(live, wanted)
  return withoutUndefined(
    Object.fromEntries(keys.map((key) => [key, comparable(live[key], wanted[key], { isMerged })])),
  )
}

/** For a diff. An update replaces each list whole, and leaves all else that it does not state. */
export function crdBeforeUpdate(wanted: KubeObject, live: KubeObject): KubeObject {
  return { ...wanted, spec: comparable(live.spec, wanted.spec, { isMerged: true }) }
}

export async function inspectCrds(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  crds: KubeObject[],
): Promise<CrdState> {
  const state: CrdState = { missing: [], differing: [] }
  await inParallel(crds, async (wanted) => {
    try {
      const live = await kube.get(refOf(wanted))
      if (!live) state.missing.push(wanted)
      else if (isCrd(wanted) && differs(wanted, live)) state.differing.push({ wanted, live })
    } catch (error) {
      if (!isForbidden(error)) throw error
      // Discovery needs no rights, and tells at least whether the kind is there.
      if (await kube.resourceOf(kindsOf(wanted)[0] ?? wanted)) {
        log.note(
          'No permission to read CRDs, so those in crds/ were not compared with the cluster.',
        )
      } else state.missing.push(wanted)
    }
  })
  return state
}

export const refusingCrd =
  (crd: KubeObject) =>
  (error: unknown): never => {
    throw error instanceof ApiError
      ? new Refusal(
          `Cannot write ${nameOfObject(crd)}: ${error.message}. Fix it, or install it beforehand and set "crds: skip".`,
        )
      : error
  }

/** For a dry run: refuses as `writeCrds` would. */
export async function tryCrds(
  kube: Kube,
  { missing, updates }: Record<'missing' | 'updates', KubeObject[]>,
  { isReadOnly }: { isReadOnly: boolean },
): Promise<void> {
  if (isReadOnly) return
  const dryRun = 'All'
  await inParallel(missing, (crd) =>
    kube.create(crd, { dryRun }).catch(ignoring(isConflict, isNotFound)).catch(refusingCrd(crd)),
  )
  await inParallel(updates, (crd) =>
    kube.apply(crd, { ...CRD_UPDATE, dryRun }).catch(refusingCrd(crd)),
  )
}
