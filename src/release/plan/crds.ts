import type { V1CustomResourceDefinition } from '@kubernetes/client-node'
import { asHelmSends } from '../../helm/manifest.ts'
import { inParallel } from '../../kube/client.ts'
import { ApiError, ignoring, isConflict, isForbidden, isNotFound } from '../../kube/faults.ts'
import { type KubeObject, nameOfObject, refOf, typeOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { readinessOf } from '../../readiness/rules/readiness.ts'
import { Refusal } from '../../runtime/errors.ts'
import { retry, Retryable, Unreachable } from '../../runtime/retry.ts'
import { leavesOf, valueAt } from '../../runtime/yaml.ts'
import type { Session } from '../session.ts'

type Definition = KubeObject & Partial<Pick<V1CustomResourceDefinition, 'spec'>>

export interface CrdState {
  missing: KubeObject[]
  differing: { wanted: KubeObject; live: KubeObject }[]
}

const UPDATE = { fieldManager: 'steady-helm', force: true }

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

export async function inspectCrds({ kube, log }: Session, crds: KubeObject[]): Promise<CrdState> {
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

async function waitForEstablished({ kube }: Session, crds: KubeObject[]): Promise<void> {
  const check = async (crd: KubeObject): Promise<void> => {
    const live = await kube.get(refOf(crd))
    const verdict = live && readinessOf(live)
    if (verdict?.state === 'failed') {
      throw new Refusal(`${nameOfObject(crd)} is not accepted: ${verdict.message}. Fix its names.`)
    }
    // Discovery lags a little behind the condition, and Helm goes by discovery.
    const served = await Promise.all(kindsOf(crd).map((type) => kube.resourceOf(type)))
    if (verdict?.state !== 'ready' || served.includes(undefined)) {
      throw new Retryable(`${nameOfObject(crd)} did not become Established`)
    }
  }
  await retry({ ...kube.policy, onFault: undefined }, () => {
    kube.forgetKinds()
    return inParallel(crds.filter(isCrd), check)
  }).catch((error: unknown) => {
    throw error instanceof Unreachable
      ? new Refusal(`${error.message}. See its status with kubectl describe.`)
      : error
  })
}

const refusing =
  (crd: KubeObject) =>
  (error: unknown): never => {
    throw error instanceof ApiError
      ? new Refusal(
          `Cannot write ${nameOfObject(crd)}: ${error.message}. Fix it, or install it beforehand and set "crds: skip".`,
        )
      : error
  }

/** For a dry run: refuses as `createCrds` and `updateCrds` would. */
export async function tryCrds(
  { kube }: Session,
  { missing, updates }: Record<'missing' | 'updates', KubeObject[]>,
  { isReadOnly }: { isReadOnly: boolean },
): Promise<void> {
  if (isReadOnly) return
  const dryRun = 'All'
  await inParallel(missing, (crd) =>
    kube.create(crd, { dryRun }).catch(ignoring(isConflict, isNotFound)).catch(refusing(crd)),
  )
  await inParallel(updates, (crd) => kube.apply(crd, { ...UPDATE, dryRun }).catch(refusing(crd)))
}

async function writeAll(
  session: Session,
  crds: KubeObject[],
  verb: 'Created' | 'Updated',
  write: (crd: KubeObject) => Promise<unknown>,
): Promise<void> {
  if (crds.length === 0) return
  await inParallel(crds, async (crd) => {
    await write(crd).catch(refusing(crd))
    session.log.note(
      `${verb} ${nameOfObject(crd)}. It is kept even if the run fails, because other objects may depend on a CRD.`,
    )
  })
  await waitForEstablished(session, crds)
}

export function createCrds(session: Session, crds: KubeObject[]): Promise<void> {
  return writeAll(session, crds, 'Created', (crd) =>
    session.kube.create(crd).catch(ignoring(isConflict)),
  )
}

export function updateCrds(session: Session, crds: KubeObject[]): Promise<void> {
  // What the chart leaves out, such as an injected CA bundle, stays as it is.
  return writeAll(session, crds, 'Updated', (crd) => session.kube.apply(crd, UPDATE))
}

/**
 * Creates CRDs from templates/ as Helm would, so that it takes them for its own. Helm cannot
 * install one beside its objects.
 */
export function createAhead(session: Session, crds: KubeObject[]): Promise<void> {
  return writeAll(session, crds, 'Created', (crd) =>
    session.kube.apply(asHelmSends(crd, session.settings), { fieldManager: 'helm' }),
  )
}
