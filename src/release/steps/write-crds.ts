import { asHelmSends } from '../../helm/manifest.ts'
import type { Kube } from '../../kube/client.ts'
import { ignoring, isConflict } from '../../kube/faults.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { readinessOf } from '../../readiness/rules/readiness.ts'
import { Refusal } from '../../runtime/errors.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { retry, Retryable, Unreachable } from '../../runtime/retry.ts'
import { HELM } from '../drift/managed-fields.ts'
import { CRD_UPDATE, type CrdWrites, isCrd, kindsOf, refusingCrd } from '../plan/crds.ts'
import type { Session } from '../session.ts'

async function waitForEstablished(kube: Kube, crds: KubeObject[]): Promise<void> {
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

async function writeAll(
  session: Pick<Session, 'kube' | 'log'>,
  crds: KubeObject[],
  verb: 'Created' | 'Updated',
  write: (crd: KubeObject) => Promise<unknown>,
): Promise<void> {
  if (crds.length === 0) return
  await inParallel(crds, async (crd) => {
    await write(crd).catch(refusingCrd(crd))
    session.log.note(
      `${verb} ${nameOfObject(crd)}. It is kept even if the run fails, because other objects may depend on a CRD.`,
    )
  })
  await waitForEstablished(session.kube, crds)
}

/** Resolves once their kinds are served. Gives the keys of what it has written. */
export async function writeCrds(
  session: Pick<Session, 'kube' | 'log' | 'settings'>,
  { create = [], update = [], createAsHelm = [] }: CrdWrites,
): Promise<string[]> {
  const { kube, settings } = session
  await writeAll(session, create, 'Created', (crd) => kube.create(crd).catch(ignoring(isConflict)))
  // What the chart leaves out, such as an injected CA bundle, stays as it is.
  await writeAll(session, update, 'Updated', (crd) => kube.apply(crd, CRD_UPDATE))
  // So that Helm takes them for its own.
  await writeAll(session, createAsHelm, 'Created', (crd) =>
    kube.apply(asHelmSends(crd, settings), { fieldManager: HELM }),
  )
  return [...create, ...update, ...createAsHelm].map(keyOfObject)
}
