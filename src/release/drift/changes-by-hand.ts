// What people have changed by hand, of what a manifest states. Pure, so it needs only read rights.
//
// A live value can differ from the manifest through the server's own doing, or a webhook's. But
// then managedFields still has it as Helm's. A change by hand takes it away from Helm.
import { PEOPLES_TOOLS } from '../../kube/managers.ts'
import type { KubeObject } from '../../kube/object.ts'
import { isSameQuantity } from '../../kube/quantity.ts'
import { isTree } from '../../runtime/yaml.ts'
import { contentOf, differingPaths, fieldOf, type Path, withoutUndefined } from './content.ts'
import { findCounterparts, isEmpty, isSameScalar } from './lists.ts'
import { CONTROLLERS, isAppliedServerSide, ManagedFields } from './managed-fields.ts'

const MAPS_SET_WHOLE = ['selector', 'nodeSelector']

interface Holders {
  helm: ManagedFields
  controllers: ManagedFields
  people: ManagedFields
  peoplesTools: ManagedFields
  /** If so, Helm holds each field that it has stated, zeros included, and sets some maps whole. */
  isServerSide: boolean
  /** Whether the value is part of one that people hold whole, such as `args`. */
  isTaken: boolean
}

function within(holders: Holders, step: (fields: ManagedFields) => ManagedFields): Holders {
  const { helm, controllers, people, peoplesTools } = holders
  const inner = step(people)
  const isTaken = holders.isTaken || inner.holdsWhole
  return {
    ...holders,
    peoplesTools: step(peoplesTools),
    helm: step(helm),
    controllers: step(controllers),
    people: inner,
    isTaken,
  }
}

/** The server may not store such a value. */
function isZero(value: unknown): boolean {
  return !value || (isTree(value) ? Object.values(value).every(isZero) : isEmpty(value))
}

function listAsChanged(stated: unknown[], live: unknown[], holders: Holders): unknown[] {
  if (holders.isTaken && stated.length !== live.length) return live
  const indexes = holders.isTaken ? [...live.keys()] : findCounterparts(stated, live)
  return stated
    .map((item, position) => {
      const counterpart: unknown = live[indexes[position] ?? -1]
      return asChanged(
        item,
        counterpart,
        within(holders, (one) => one.item(counterpart ?? item)),
      )
    })
    .filter((item) => item !== undefined)
}

function asChanged(stated: unknown, live: unknown, holders: Holders, key = ''): unknown {
  const { helm, controllers, people, peoplesTools, isTaken, isServerSide } = holders
  // A map whose every key has been taken from Helm looks as if Helm held it whole.
  const isUntouched = !isTaken && !people.holdsAny && (helm.holdsWhole || controllers.holdsWhole)
  if (isUntouched || stated === null) return stated
  // A blank value is often a placeholder for some controller.
  if (stated === '' || isEmpty(stated)) {
    return peoplesTools.holdsWhole && !isTree(stated) && !isZero(live) ? live : stated
  }
  if (live === undefined) {
    return helm.holdsAny || (!isServerSide && isZero(stated)) ? stated : undefined
  }
  if (isServerSide && people.holdsWhole && MAPS_SET_WHOLE.includes(key)) return live
  if (Array.isArray(stated) && Array.isArray(live)) return listAsChanged(stated, live, holders)
  if (isTree(stated) && isTree(live)) {
    const fields = Object.entries(stated).map(([key, value]): [string, unknown] => [
      key,
      asChanged(
        value,
        fieldOf(live, key),
        within(holders, (one) => one.field(key)),
        key,
      ),
    ])
    return withoutUndefined(Object.fromEntries(fields))
  }
  const isSame = isSameScalar(stated, live) || isSameQuantity(stated, live)
  return !isSame && (isTaken || people.holdsAny) ? live : stated
}

function withValuesOf(live: KubeObject, manifest: KubeObject, holders: Holders): KubeObject {
  const { apiVersion, kind, status, metadata } = manifest
  const changed = asChanged(contentOf(manifest), contentOf(live), holders) as KubeObject
  const { labels, annotations } = changed.metadata
  return withoutUndefined({
    ...changed,
    ...{ apiVersion, kind, status },
    metadata: {
      ...metadata,
      ...(metadata.labels && { labels }),
      ...(metadata.annotations && { annotations }),
    },
  }) as KubeObject
}

/**
 * The manifest with the values that people have changed or removed since. What they have only added
 * is left out, since a deploy leaves it in place. A Secret's must have no `stringData`.
 */
export function withChangesByHand(manifest: KubeObject, live: KubeObject): KubeObject {
  return withValuesOf(live, manifest, {
    helm: ManagedFields.ofHelm(live),
    controllers: ManagedFields.of(live, ({ manager = '' }) => CONTROLLERS.test(manager)),
    people: ManagedFields.ofOthers(live, { except: CONTROLLERS }),
    peoplesTools: ManagedFields.of(live, ({ manager = '' }) => PEOPLES_TOOLS.test(manager)),
    isServerSide: isAppliedServerSide(live),
    isTaken: false,
  })
}

/** The same for an object that is not the release's yet, so that every value of it counts. */
export function withLiveValues(manifest: KubeObject, live: KubeObject): KubeObject {
  const nobody = ManagedFields.of(live, () => false)
  return withValuesOf(live, manifest, {
    ...{ helm: nobody, controllers: nobody, people: nobody, peoplesTools: nobody },
    isServerSide: false,
    isTaken: true,
  })
}

/** Where `withChangesByHand` differs from the manifest. */
export function pathsChangedByHand(manifest: KubeObject, live: KubeObject): Path[] {
  return differingPaths(contentOf(manifest), contentOf(withChangesByHand(manifest, live)))
}
