import { isSet } from '../../../helm/arguments.ts'
import { type Document, documentsOf, parseManifest } from '../../../helm/manifest.ts'
import type { Hook, Release } from '../../../helm/records.ts'
import { keyOfObject, type KubeObject } from '../../../kube/object.ts'
import { CORE, isA } from '../../../kube/resource.ts'
import { inParallel, inTurns } from '../../../runtime/parallel.ts'
import type { Session } from '../../session.ts'
import type { ReleaseSettings } from '../../settings.ts'

export interface HookObject {
  object: KubeObject
  /** Several objects share one if it is a `kind: List`. */
  hook: Hook
  events: string[]
  deletePolicies: string[]
}

/** One revision, rendered or stored, as objects. */
export interface Revision {
  release: Release
  documents: Document[]
  objects: KubeObject[]
  hooks: HookObject[]
}

export type Operation = 'install' | 'upgrade' | 'rollback' | 'delete' | 'test'
export type Reader = Pick<Session, 'kube' | 'records' | 'settings' | 'secrets'>

/** Gives each object the namespace that Helm will, and has its secrets hidden. */
export async function placeObjects(reader: Reader, objects: KubeObject[]): Promise<void> {
  const { kube, settings, secrets } = reader
  const { slow = [], quick = [] } = Object.groupBy(objects, (object) =>
    isA(CORE.Secret, object) ? 'slow' : 'quick',
  )
  secrets.addObjects(quick)
  await inTurns(kube.policy.clock, slow, (secret) => secrets.addObjects([secret]))
  const kinds = Map.groupBy(objects, ({ apiVersion, kind }) => `${apiVersion}/${kind}`)
  const place = async (alike: KubeObject[]): Promise<void> => {
    const isClusterWide = (await kube.resourceOf(alike[0] as KubeObject))?.namespaced === false
    for (const { metadata } of alike) {
      metadata.name = String(metadata.name ?? '')
      metadata.namespace = isClusterWide
        ? undefined
        : String(metadata.namespace || settings.namespace)
    }
  }
  await Promise.all(kinds.values().map(place))
}

export async function parseRevision(reader: Reader, release: Release): Promise<Revision> {
  const { clock } = reader.kube.policy
  const documents = await inTurns(clock, documentsOf(release.manifest ?? ''), (one) => one)
  const objects = documents.flatMap((document) => document.objects)
  const hooks = (release.hooks ?? []).flatMap((hook) => {
    const [events, deletePolicies] = [hook.events ?? [], hook.delete_policies ?? []]
    return parseManifest(hook.manifest, hook.path)
      .flatMap((document) => document.objects)
      .map((object) => ({ object, hook, events, deletePolicies }))
  })
  await placeObjects(reader, [...objects, ...objectsOf(hooks)])
  return { release, documents, objects, hooks }
}

export async function readRevision(
  reader: Reader,
  number: number | undefined,
): Promise<Revision | undefined> {
  const release = number ? await reader.records.read(number) : undefined
  if (!release) return undefined
  reader.secrets.addRecord(release)
  return parseRevision(reader, release)
}

export async function readEach(reader: Reader, entries: { number: number }[]): Promise<Revision[]> {
  const revisions = await inParallel(entries, ({ number }) => readRevision(reader, number))
  return revisions.filter((revision) => revision !== undefined)
}

/** A stored revision says how it was applied, but a flag can change that for its rollback. */
export function appliesServerSide(
  { extra }: Pick<ReleaseSettings, 'extra'>,
  { release }: Revision,
): boolean {
  const asked = extra.findLast(({ name }) => name === '--server-side')?.value
  return asked === 'true' || (asked !== 'false' && release.apply_method === 'ssa')
}

export function isTest({ events }: HookObject): boolean {
  return events.every((event) => event === 'test')
}

export function objectsOf(hooks: HookObject[]): KubeObject[] {
  return hooks.map(({ object }) => object)
}

/** The hooks that Helm will run for these events, such as `pre-upgrade` or `test`. */
export function hooksOn(
  { extra }: Pick<ReleaseSettings, 'extra'>,
  { hooks }: Revision,
  ...events: string[]
): HookObject[] {
  const run = isSet(extra, '--no-hooks') ? events.filter((event) => event === 'test') : events
  return hooks.filter((hook) => hook.events.some((event) => run.includes(event)))
}

/** The hooks that Helm will run for an operation. */
export function hooksFor(
  settings: Pick<ReleaseSettings, 'extra'>,
  revision: Revision,
  operation: Operation,
): HookObject[] {
  return hooksOn(settings, revision, operation, `pre-${operation}`, `post-${operation}`)
}

/** The revision, but for the objects with these keys. */
export function without(keys: Set<string> | undefined, revision: Revision): Revision {
  return { ...revision, objects: revision.objects.filter((one) => !keys?.has(keyOfObject(one))) }
}
