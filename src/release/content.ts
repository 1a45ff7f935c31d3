import { isSet } from '../helm/arguments.ts'
import { type Document, parseManifest } from '../helm/manifest.ts'
import type { Release } from '../helm/records.ts'
import { keyOf, type KubeObject, refOf } from '../kube/object.ts'
import { secretDataOf } from '../kube/secret.ts'
import type { Targets } from '../readiness/survey.ts'
import type { Session } from './session.ts'

export interface HookObject {
  object: KubeObject
  source: string
  events: string[]
  deletePolicies: string[]
  /** Whether Helm's record says that it was started. */
  hasRun: boolean
}

/** One revision, rendered or stored, as objects. */
export interface Content {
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
export async function placeObjects({ kube, settings, secrets }: Session, objects: KubeObject[]): Promise<void> {
  secrets.add(objects.map(secretDataOf))
  await Promise.all(
    [...Map.groupBy(objects, ({ apiVersion, kind }) => `${apiVersion}/${kind}`).values()].map(async (alike) => {
      const isClusterWide = (await kube.resourceOf(alike[0] as KubeObject))?.namespaced === false
      for (const { metadata } of alike) {
        metadata.name = String(metadata.name ?? '')
        metadata.namespace = isClusterWide ? undefined : String(metadata.namespace || settings.namespace)
      }
    }),
  )
}

export async function contentOf(session: Session, release: Release): Promise<Content> {
  const documents = parseManifest(release.manifest ?? '')
  const objects = documents.flatMap((document) => document.objects)
  const hooks = (release.hooks ?? []).flatMap(({ manifest, path, events, delete_policies, last_run }) =>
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

export async function readContent(session: Session, revision: number | undefined): Promise<Content | undefined> {
  const release = revision ? await session.records.read(revision) : undefined
  return release && contentOf(session, release)
}

export async function readContents(session: Session, revisions: { number: number }[]): Promise<Content[]> {
  return (await Promise.all(revisions.map(({ number }) => readContent(session, number)))).filter(
    (content) => content !== undefined,
  )
}

/** The hooks that Helm will run for an operation. */
export function hooksFor({ extra }: Session, { hooks }: Content, operation: Operation): HookObject[] {
  if (operation !== 'test' && isSet(extra, '--no-hooks')) return []
  return hooks.filter(({ events }) => events.some((event) => event.replace(/^(pre|post)-/, '') === operation))
}

export function targetsOf(session: Session, content: Content, operation: Operation): Targets {
  const objects = operation === 'test' || operation === 'delete' ? [] : content.objects
  return { objects, hooks: hooksFor(session, content, operation).map(({ object }) => object) }
}

interface Routing {
  rules?: { host?: unknown }[]
  tls?: { hosts?: unknown[] }[]
  hostnames?: unknown[]
}

/** Where the release can be visited, by its first Ingress or HTTPRoute with a definite host. */
export function urlOf({ objects }: Content): string | undefined {
  const isDefinite = (host: unknown): host is string => typeof host === 'string' && /^[\w.-]+$/.test(host)
  const urls = objects.flatMap(({ kind, spec }) => {
    const { rules, tls, hostnames } = (spec ?? {}) as Routing
    if (kind === 'HTTPRoute') return (hostnames ?? []).filter(isDefinite).map((host) => `https://${host}`)
    if (kind !== 'Ingress') return []
    const isSecure = (host: string): boolean =>
      (tls ?? []).some((entry) => entry?.hosts?.some((name) => name === host || name === host.replace(/^[^.]+/, '*')) ?? true)
    return (rules ?? [])
      .map((rule) => rule?.host)
      .filter(isDefinite)
      .map((host) => `${isSecure(host) ? 'https' : 'http'}://${host}`)
  })
  return urls[0]
}

/** The fields of a result that describe a revision. */
export function describeContent(content: Content): { chart?: string; url?: string; notes?: string } {
  const { chart, info } = content.release
  return {
    chart: chart?.metadata && `${chart.metadata.name} ${chart.metadata.version}`,
    url: urlOf(content),
    notes: info.notes?.trim() || undefined,
  }
}
