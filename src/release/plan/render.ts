import type { Command } from '../../gateway/gateway.ts'
import type { PredictObjects } from '../../gateway/objects.ts'
import type { Answering } from '../../gateway/traffic.ts'
import { type ChartRequest, offlineRenderArgs, renderArgs } from '../../helm/arguments.ts'
import { errorIn, isUnknownKind, withAdvice } from '../../helm/failure.ts'
import { type Document, parseManifest } from '../../helm/manifest.ts'
import type { HelmResult } from '../../helm/process.ts'
import type { Hook, Release } from '../../helm/records.ts'
import { type Ref, refOf } from '../../kube/object.ts'
import { Refusal } from '../../runtime/errors.ts'
import { type Session, stoppedBy } from '../session.ts'
import { parseRevision, type Revision } from '../storage/history/revision.ts'
import type { Lookup } from './ahead.ts'
import { RenderReads } from './render-reads.ts'
import { reusesValues, withoutOpaqueValues, withSourceNames } from './values.ts'

type Renderer = Pick<Session, 'gateway' | 'kube' | 'log' | 'settings' | 'workspace'>

export class RenderError extends Refusal {
  /** What the templates had read of the cluster, if it is one of them that has failed. */
  lookups: Lookup[] | undefined
}

/** The chart has an object of a kind that the cluster does not serve. */
export class UnknownKind extends RenderError {}

export interface OfflineRender {
  /** The documents of every crds/ folder that the values enable. */
  crds: Document[]
  release: Release
}

function refusalOf(session: Pick<Session, 'settings' | 'workspace'>, error: string): RenderError {
  // These are about objects that did render, and quote only their names.
  const isAboutNames =
    isUnknownKind(error) || /invalid ownership metadata|is forbidden: User/.test(error)
  const shown = withSourceNames(
    session,
    isAboutNames ? error : withoutOpaqueValues(session.settings, error),
  )
  return new (isUnknownKind(error) ? UnknownKind : RenderError)(
    `Helm cannot render the chart: ${withAdvice(shown)}`,
  )
}

/** What all renders share: how Helm reaches the cluster, and what is made of its failure. */
export function renderingIn(session: Renderer): {
  command: Omit<Command, 'args'>
  reads: RenderReads
  refusalFor: (result: HelmResult) => RenderError
} {
  const { kube, settings, log } = session
  const reads = new RenderReads()
  const onReply: Command['onReply'] = (request, reply) => reads.note(request, reply)
  const onStderr = (text: string): void => {
    if (!text.includes('crd-install')) return
    log.warn(
      'The chart has a Helm 2 "crd-install" hook, which Helm skips, so that CRD is not installed. Move it to crds/.',
    )
  }
  const refusalFor = ({ stderr }: HelmResult): RenderError => {
    const error = errorIn(stderr)
    const refusal = refusalOf(session, error)
    if (/execution error at|\bexecuting "/.test(error)) refusal.lookups = reads.lookups
    return refusal
  }
  return { command: { namespace: settings.namespace, kube, onReply, onStderr }, reads, refusalFor }
}

async function renderWith(
  session: Renderer,
  asked: Answering & Pick<Command, 'args' | 'env'>,
): Promise<string> {
  const { command, refusalFor } = renderingIn(session)
  const result = await session.gateway.run({ ...command, ...asked })
  if (!result.ok) throw refusalFor(result)
  return result.stdout
}

/**
 * Helm checks that each new object is absent. A render without the cluster names them far sooner,
 * and is stopped once `work` has ended.
 */
export function withPrediction<T>(
  session: Session,
  request: ChartRequest,
  work: (predictObjects: PredictObjects) => Promise<T>,
): Promise<T> {
  const end = new AbortController()
  const predictObjects = async (): Promise<Ref[]> => {
    const { release } = await renderOffline(stoppedBy(end.signal, session), request, undefined)
    // Not stopped, since the real render shares what this asks of discovery.
    return (await parseRevision(session, release)).objects.map(refOf)
  }
  return work(predictObjects).finally(() => end.abort())
}

/** Renders as the upgrade would, against the cluster, in a dry run of Helm's. */
export async function render(
  session: Session,
  request: ChartRequest,
  history?: Answering['history'],
): Promise<Release> {
  const stdout = await withPrediction(session, request, (predictObjects) =>
    renderWith(session, { args: renderArgs(request), env: request.env, predictObjects, history }),
  )
  // From Helm 4.2.1, other lines can come before the JSON.
  return JSON.parse(/^\{.*/m.exec(stdout)?.[0] ?? '') as Release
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

/**
 * Renders without the cluster, so that no kind needs to exist yet. `lookup` finds nothing in it.
 * The `coming` kinds count as served.
 */
export async function renderOffline(
  session: Renderer,
  request: ChartRequest,
  previous: Revision | undefined,
  coming: Pick<Ref, 'apiVersion' | 'kind'>[] = [],
): Promise<OfflineRender> {
  const { kube, workspace } = session
  const [{ gitVersion }, served] = await Promise.all([
    kube.request<{ gitVersion: string }>({ path: '/version' }),
    kube.servedKinds(),
  ])
  const apiVersions = [
    ...new Set(
      [...served, ...coming].flatMap(({ apiVersion, kind }) => [
        apiVersion,
        `${apiVersion}/${kind}`,
      ]),
    ),
  ]
  const reused =
    previous && reusesValues(session.settings)
      ? [workspace.write('reused-values.json', JSON.stringify(previous.release.config ?? {}))]
      : []
  const args = offlineRenderArgs(
    { ...request, valueFiles: [...reused, ...request.valueFiles] },
    gitVersion,
    apiVersions,
  )
  const documents = parseManifest(await renderWith(session, { args, env: request.env }))
  const { crds = [], templates = [] } = Object.groupBy(documents, ({ source }) =>
    /^([^/]+\/(charts\/[^/]+\/)*)?crds\//.test(source) ? 'crds' : 'templates',
  )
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

/** Renders once more, in the way that `next` was. The rest is as for `renderOffline`. */
export async function renderLike(
  session: Session,
  request: ChartRequest,
  next: Revision,
  { previous, coming }: { previous?: Revision; coming?: Pick<Ref, 'apiVersion' | 'kind'>[] } = {},
): Promise<Revision> {
  const isOffline = next.release.info.status === 'unknown'
  const release = isOffline
    ? (await renderOffline(session, request, previous, coming)).release
    : await render(session, request)
  return parseRevision(session, release)
}
