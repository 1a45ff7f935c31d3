import { isSet } from '../../helm/arguments.ts'
import { type Document, parseManifest } from '../../helm/manifest.ts'
import type { Release } from '../../helm/records.ts'
import { keyOf, type KubeObject, refOf } from '../../kube/object.ts'
import { secretDataOf } from '../../kube/secret.ts'
import { type Targets, watchedIn } from '../../readiness/watch/release-status.ts'
import type { Session } from '../session.ts'

export interface HookObject {
  object: KubeObject
  source: string
  events: string[]
  deletePolicies: string[]
  /** Whether Helm's record says that it was started. */
  hasRun: boolean
}

/** One revision, rendered or stored, as objects. */
export interface Revision {
  release: Release
  documents: Document[]
  objects: KubeObject[]
  hooks: HookObject[]
}

export type Operation = 'install' | 'upgrade' | 'rollback' | 'delete' | 'test'

export const keyOfObject = (object: KubeObject): string => keyOf(refOf(object))
export const byKey = (objects: KubeObject[]): Map<string, KubeObject> =>
  new Map(objects.map((object) => [keyOfObject(object), object]))

/** Gives each object the namespace that Helm will, and teaches the redactor its secrets. */
export async function placeObjects(
  { kube, settings, secrets }: Session,
  objects: KubeObject[],
): Promise<void> {
  secrets.add(objects.map(secretDataOf))
  await Promise.all(
    [...Map.groupBy(objects, ({ apiVersion, kind }) => `${apiVersion}/${kind}`).values()].map(
      async (alike) => {
        const isClusterWide = (await kube.resourceOf(alike[0] as KubeObject))?.namespaced === false
        for (const { metadata } of alike) {
          metadata.name = String(metadata.name ?? '')
          metadata.namespace = isClusterWide
            ? undefined
            : String(metadata.namespace || settings.namespace)
        }
      },
    ),
  )
}

export async function parseRevision(session: Session, release: Release): Promise<Revision> {
  const documents = parseManifest(release.manifest ?? '')
  const objects = documents.flatMap((document) => document.objects)
  const hooks = (release.hooks ?? []).flatMap(
    ({ manifest, path, events, delete_policies, last_run }) =>
      parseManifest(manifest, path)
        .flatMap((document) => document.objects)
        .map((object) => ({
          object,
          source: path,
          events: events ?? [],
          deletePolicies: delete_policies ?? [],
          hasRun: Boolean(last_run?.phase),
        })),
  )
  await placeObjects(session, [...objects, ...hooks.map(({ object }) => object)])
  return { release, documents, objects, hooks }
}

export async function readRevision(
  session: Session,
  revision: number | undefined,
): Promise<Revision | undefined> {
  const release = revision ? await session.records.read(revision) : undefined
  return release && parseRevision(session, release)
}

export async function readEach(
  session: Session,
  revisions: { number: number }[],
): Promise<Revision[]> {
  return (await Promise.all(revisions.map(({ number }) => readRevision(session, number)))).filter(
    (content) => content !== undefined,
  )
}

/** The hooks that Helm will run for an operation. */
export function hooksFor(
  { extra }: Session,
  { hooks }: Revision,
  operation: Operation,
): HookObject[] {
  if (operation !== 'test' && isSet(extra, '--no-hooks')) return []
  return hooks.filter(({ events }) =>
    events.some((event) => event.replace(/^(pre|post)-/, '') === operation),
  )
}

export function targetsOf(session: Session, content: Revision, operation: Operation): Targets {
  const objects = operation === 'test' || operation === 'delete' ? [] : content.objects
  return { objects, hooks: hooksFor(session, content, operation).map(({ object }) => object) }
}

/** Starts the watches for an operation, and resolves once they know the cluster as it is. */
export async function watch(
  session: Session,
  content: Revision | undefined,
  operation: Operation,
): Promise<void> {
  if (content) {
    await session.cache.track(watchedIn(targetsOf(session, content, operation), session.settings))
  }
}
