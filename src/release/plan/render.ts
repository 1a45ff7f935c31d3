import { type ChartRequest, offlineRenderArgs, renderArgs } from '../../helm/arguments.ts'
import { errorIn, isUnknownKind, withAdvice } from '../../helm/failure.ts'
import { type Document, parseManifest } from '../../helm/manifest.ts'
import type { Hook, Release } from '../../helm/records.ts'
import { Refusal } from '../../runtime/errors.ts'
import { retry, Retryable } from '../../runtime/retry.ts'
import type { Revision } from '../history/revision.ts'
import type { Session } from '../session.ts'
import { mayPass } from '../apply/supervise.ts'
import { reusesValues, withoutOpaqueValues, withSourceNames } from './values.ts'

/** The chart has an object of a kind that the cluster does not serve. */
export class UnknownKind extends Refusal {}

export interface OfflineRender {
  /** The documents of every crds/ folder that the values enable. */
  crds: Document[]
  release: Release
}

// Helm has no limit of its own on a request, or on a plugin.
const LEAST_LIMIT = 120_000

function refusalOf(session: Session, error: string): Refusal {
  // These are about objects that did render, and quote only their names.
  const isAboutNames =
    isUnknownKind(error) || /invalid ownership metadata|is forbidden: User/.test(error)
  const shown = withSourceNames(session, isAboutNames ? error : withoutOpaqueValues(session, error))
  return new (isUnknownKind(error) ? UnknownKind : Refusal)(
    `Helm cannot render the chart: ${withAdvice(shown)}`,
  )
}

/** Renders as the upgrade will, against the cluster, and changes nothing. */
export function render(session: Session, request: ChartRequest): Promise<Release> {
  const { helm, kube, settings, signal } = session
  return retry(kube.policy, async (faults) => {
    // Helm is slow to start and to give up, so the API is awaited with a request of our own.
    if (faults > 0) await session.records.list()
    const limit = AbortSignal.timeout(Math.max(settings.timeout, LEAST_LIMIT))
    const args = [...renderArgs(request), ...helm.clusterArgs(settings.namespace)]
    const { ok, stdout, stderr } = await helm
      .run(args, { signal: AbortSignal.any([signal, limit]) })
      .catch((error: unknown) => {
        throw limit.aborted ? new Retryable('Helm did not finish rendering') : error
      })
    if (ok && stderr.includes('crd-install')) {
      session.log.warn(
        'The chart has a Helm 2 "crd-install" hook, which Helm skips, so that CRD is not installed. Move it to crds/.',
      )
    }
    // From Helm 4.2.1, other lines can come before the JSON.
    if (ok) return JSON.parse(/^\{.*/m.exec(stdout)?.[0] ?? '') as Release
    const error = errorIn(stderr)
    throw (await mayPass(session, error, faults)) ? new Retryable(error) : refusalOf(session, error)
  })
}

function hookOf({ text, source, objects: [object] }: Document): Hook[] {
  const listOf = (name: string): string[] | undefined =>
    object?.metadata.annotations?.[name]
      ?.split(',')
      .map((word) => word.trim().replace('test-success', 'test'))
  const events = listOf('helm.sh/hook')
  return object && events
    ? [
        {
          name: object.metadata.name,
          kind: object.kind,
          path: source,
          manifest: text,
          events,
          delete_policies: listOf('helm.sh/hook-delete-policy'),
        },
      ]
    : []
}

/** Renders without the cluster, so that no kind needs to exist yet. `lookup` finds nothing in it. */
export async function renderOffline(
  session: Session,
  request: ChartRequest,
  previous: Revision | undefined,
): Promise<OfflineRender> {
  const { helm, kube, settings, signal, workspace } = session
  const [{ gitVersion }, served] = await Promise.all([
    kube.request<{ gitVersion: string }>({ path: '/version' }),
    kube.servedKinds(),
  ])
  const apiVersions = [
    ...new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`])),
  ]
  const reused =
    previous && reusesValues(session)
      ? [workspace.write('reused-values.json', JSON.stringify(previous.release.config ?? {}))]
      : []
  const args = offlineRenderArgs(
    { ...request, valueFiles: [...reused, ...request.valueFiles] },
    gitVersion,
    apiVersions,
  )
  const { ok, stdout, stderr } = await helm.run(
    [...args, ...helm.clusterArgs(settings.namespace)],
    { signal },
  )
  if (!ok) throw refusalOf(session, errorIn(stderr))
  const documents = parseManifest(stdout)
  const crds = documents.filter(({ source }) => /^([^/]+\/(charts\/[^/]+\/)*)?crds\//.test(source))
  const templates = documents.filter((document) => !crds.includes(document))
  const manifest = templates
    .filter((document) => hookOf(document).length === 0)
    .map(({ text }) => text)
    .join('')
  return {
    crds,
    release: {
      version: 0,
      info: { status: 'unknown' },
      manifest,
      hooks: templates.flatMap(hookOf),
    },
  }
}
