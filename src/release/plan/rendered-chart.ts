import type { ChartRequest } from '../../helm/arguments.ts'
import { parseManifest } from '../../helm/manifest.ts'
import type { Release } from '../../helm/records.ts'
import { ApiError, ignoring } from '../../kube/faults.ts'
import { keyOfObject, type KubeObject, nameOfObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isRefusal } from '../../runtime/errors.ts'
import type { Session } from '../session.ts'
import { parseRevision, placeObjects, type Revision } from '../storage/history/revision.ts'
import type { Ahead } from './ahead.ts'
import { type CrdState, type CrdWrites, inspectCrds, isCrd, kindsOf } from './crds.ts'
import type { PreparedChart } from './prepared-chart.ts'
import { RenderError, renderOffline, UnknownKind } from './render.ts'
import type { Render, WaitingHelm } from './start-upgrade.ts'

/** The new revision as rendered, and what its crds/ folders still need. */
export interface RenderedChart {
  request: ChartRequest
  next: Revision
  crds: CrdState
  /** All that the crds/ folders hold, if they were read. */
  shipped: KubeObject[]
  /** The CRDs to update once the revision has passed validation. */
  crdUpdates: KubeObject[]
  /** Set if the crds/ folders could not be read, and so are left to Helm. */
  leavesCrdsToHelm: boolean
  /** The upgrade that has rendered it, if that can go on to apply it. */
  helm?: WaitingHelm
}

/** The plan of a chart that Helm cannot render yet. Once these are written, it is planned again. */
export interface CrdsFirst {
  crdsFirst: CrdWrites
}

const unlessRefused = ignoring(isRefusal, (error) => error instanceof ApiError)

/** For a namespace that is missing. Undefined for a chart that does not render yet. */
export async function holdsNamespace(
  chart: PreparedChart,
  namespace: string,
): Promise<boolean | undefined> {
  const { release } =
    (await chart.lastRender()) ?? (await chart.renderOffline(undefined).catch(unlessRefused)) ?? {}
  const isIt = (object: KubeObject): boolean =>
    isA(CORE.Namespace, object) && object.metadata.name === namespace
  return release && parseManifest(release.manifest ?? '').some(({ objects }) => objects.some(isIt))
}

/**
 * What the chart's crds/ folders hold, and how the cluster differs, but for those just `written`.
 */
async function readCrdFolders(
  session: Session,
  chart: PreparedChart,
  previous: Revision | undefined,
  written = new Set<string>(),
): Promise<Omit<RenderedChart, 'next'>> {
  const { settings, log } = session
  const readsCrds = chart.hasCrds && settings.crds !== 'skip'
  const offline = readsCrds ? await chart.renderOffline(previous).catch(unlessRefused) : undefined
  const shipped = offline?.crds.flatMap((document) => document.objects) ?? []
  await placeObjects(session, shipped)
  const crds = await inspectCrds(
    session,
    shipped.filter((crd) => !written.has(keyOfObject(crd))),
  )
  const differing = crds.differing.map(({ wanted }) => wanted)
  for (const crd of settings.crds === 'create' ? differing : []) {
    log.warn(
      `${nameOfObject(crd)} in crds/ differs from the cluster's, and was left as it is. Set "crds: update" to update it.`,
    )
  }
  const crdUpdates = settings.crds === 'update' ? differing : []
  const leavesCrdsToHelm = readsCrds && !offline
  return { request: chart.request, crds, shipped, crdUpdates, leavesCrdsToHelm }
}

/** For a render that has ended in `error`. Throws that, unless it is about an unknown kind. */
async function findCrdsInTemplates(
  session: Session,
  chart: PreparedChart,
  { previous, error }: { previous: Revision | undefined; error: unknown },
): Promise<{ offline: Release; missing: KubeObject[] }> {
  if (!(error instanceof UnknownKind)) throw error
  const offline = (await chart.renderOffline(previous).catch(unlessRefused))?.release
  if (!offline) throw error
  const { objects } = await parseRevision(session, offline)
  return { offline, missing: (await inspectCrds(session, objects.filter(isCrd))).missing }
}

async function withRender(
  session: Session,
  folders: Omit<RenderedChart, 'next'>,
  release: Release,
): Promise<RenderedChart> {
  if (folders.leavesCrdsToHelm) {
    session.log.warn(
      'The chart does not render without the cluster, so only a first install creates its crds/.',
    )
  }
  return { ...folders, next: await parseRevision(session, release) }
}

function addsVersion({ wanted, live }: CrdState['differing'][number]): boolean {
  const served = kindsOf(live).map(({ apiVersion }) => apiVersion)
  return kindsOf(wanted).some(({ apiVersion }) => !served.includes(apiVersion))
}

/** Renders against the cluster, which needs every kind to be served. */
export async function renderForDeploy(
  session: Session,
  chart: PreparedChart,
  previous: Revision | undefined,
  writtenCrds: Set<string>,
): Promise<RenderedChart | CrdsFirst> {
  const folders = await readCrdFolders(session, chart, previous, writtenCrds)
  const { missing: create, differing } = folders.crds
  const update = differing
    .filter((one) => folders.crdUpdates.includes(one.wanted) && addsVersion(one))
    .map(({ wanted }) => wanted)
  if (create.length + update.length > 0) return { crdsFirst: { create, update } }
  let rendered: Render
  try {
    rendered = await chart.render(session, 'upgrade')
  } catch (error) {
    const { missing } = await findCrdsInTemplates(session, chart, { previous, error })
    const createAsHelm = missing.filter((crd) => !writtenCrds.has(keyOfObject(crd)))
    if (createAsHelm.length === 0) throw error
    return { crdsFirst: { createAsHelm } }
  }
  return { ...(await withRender(session, folders, rendered.release)), helm: rendered.helm }
}

/**
 * For a render that has ended in `error`. Throws that, unless what is `ahead` may cure it. Gives
 * nothing if the chart cannot do without it.
 */
async function renderPast(
  ahead: Ahead,
  session: Session,
  chart: PreparedChart,
  { previous, error }: { previous: Revision | undefined; error: unknown },
): Promise<Release | undefined> {
  if (!(error instanceof RenderError)) throw error
  const mayBeCured =
    ahead.explains(error.message) ||
    error.lookups?.some((lookup) => ahead.mayAnswer(lookup, session.settings.release))
  // A template may ask `.Capabilities` for a kind.
  const mayLackKind = error.lookups && ahead.kinds.length > 0
  if (!mayBeCured && !mayLackKind) throw error
  const rendering = renderOffline(session, chart.request, previous, ahead.kinds)
  const offline = await rendering.catch(unlessRefused)
  if (!offline && !mayBeCured) throw error
  if (!offline) {
    session.log.warn(
      `Its changes are unknown, since it looks up what an earlier release may bring. For now, ${error.message}`,
    )
  }
  return offline?.release
}

/**
 * Makes do without the cluster if that lacks the chart's kinds, or `isBusy` with another operation.
 * Gives nothing for a chart that cannot be rendered before what is `ahead`.
 */
export async function renderForForecast(
  session: Session,
  chart: PreparedChart,
  previous: Revision | undefined,
  { isBusy, ahead }: { isBusy: boolean; ahead: Ahead },
): Promise<RenderedChart | undefined> {
  const folders = await readCrdFolders(session, chart, previous)
  const noteOffline = (why: string): void =>
    session.log.note(`${why} was rendered without the cluster: "lookup" found nothing.`)
  if (isBusy) {
    noteOffline('Another operation is in progress, so the chart')
    const { release } = await renderOffline(session, chart.request, previous, ahead.kinds)
    return withRender(session, folders, release)
  }
  const withoutKinds = async (error: unknown): Promise<Release> => {
    const { offline, missing } = await findCrdsInTemplates(session, chart, { previous, error })
    if (missing.length + folders.crds.missing.length + folders.crdUpdates.length === 0) throw error
    noteOffline('The chart brings kinds that the cluster lacks, so it')
    return offline
  }
  const withoutNeeds = async (error: unknown): Promise<Release | undefined> => {
    const offline = await renderPast(ahead, session, chart, { previous, error })
    if (offline) noteOffline('The chart needs what an earlier release brings, so it')
    return offline
  }
  const release = await chart
    .render(session, 'dry-run')
    .then((rendered) => rendered.release, withoutKinds)
    .catch(withoutNeeds)
  return release && withRender(session, folders, release)
}
