import type { ChartRequest } from '../../helm/arguments.ts'
import { fetchChart } from '../../helm/chart.ts'
import type { Release } from '../../helm/records.ts'
import { ApiError } from '../../kube/faults.ts'
import { type KubeObject, nameOfObject } from '../../kube/object.ts'
import { Refusal } from '../../runtime/errors.ts'
import { parseRevision, placeObjects, type Revision } from '../storage/history/revision.ts'
import type { Session } from '../session.ts'
import {
  type CrdState,
  createAhead,
  createCrds,
  inspectCrds,
  isCrd,
  kindsOf,
  updateCrds,
} from './crds.ts'
import { type OfflineRender, render, renderOffline, UnknownKind } from './render.ts'
import { chartRequest } from './values.ts'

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
}

export interface PreparedChart {
  request: ChartRequest
  hasCrds: boolean
  /** A render that is already under way. */
  early: Promise<Release | undefined>
}

/** `offline` is for a dry run while Helm would refuse even to render. */
type Mode = 'deploy' | 'dry-run' | 'offline'

/**
 * Fetches the chart. Rendering is the slowest part of a plan, so that starts now, and is repeated
 * if it was in vain.
 */
export async function prepareChart(session: Session): Promise<PreparedChart> {
  const { path, hasCrds } = await fetchChart(session.settings, {
    ...session,
    policy: session.kube.policy,
  })
  const request = chartRequest(session, path)
  const early = hasCrds
    ? Promise.resolve(undefined)
    : render(session, request).catch(() => undefined)
  await session.helm.version()
  return { request, hasCrds, early }
}

const unlessRefused = (error: unknown): undefined => {
  if (!(error instanceof Refusal || error instanceof ApiError)) throw error
  return undefined
}

async function crdStateOf(session: Session, objects: KubeObject[]): Promise<CrdState> {
  await placeObjects(session, objects)
  const state = await inspectCrds(session, objects)
  for (const { wanted } of session.settings.crds === 'create' ? state.differing : []) {
    session.log.warn(
      `${nameOfObject(wanted)} in crds/ differs from the cluster's, and was left as it is. Set "crds: update" to update it.`,
    )
  }
  return state
}

/**
 * Makes the kinds in crds/ available, without which Helm cannot render. Gives what is then left to
 * do.
 */
async function provideKinds(
  session: Session,
  { missing, differing }: CrdState,
  mode: Mode,
): Promise<Pick<RenderedChart, 'crds' | 'crdUpdates'>> {
  const updates = session.settings.crds === 'update' ? differing : []
  const wantedOf = (some: CrdState['differing']): KubeObject[] => some.map(({ wanted }) => wanted)
  if (mode !== 'deploy') return { crds: { missing, differing }, crdUpdates: wantedOf(updates) }
  const addsVersion = ({ wanted, live }: CrdState['differing'][number]): boolean =>
    kindsOf(wanted).some(
      ({ apiVersion }) => !kindsOf(live).some((served) => served.apiVersion === apiVersion),
    )
  await createCrds(session, missing)
  await updateCrds(session, wantedOf(updates.filter(addsVersion)))
  return {
    crds: { missing: [], differing },
    crdUpdates: wantedOf(updates.filter((update) => !addsVersion(update))),
  }
}

/**
 * Renders the new revision. A deploy first creates the CRDs that it brings, and a dry run makes do
 * without the cluster.
 */
export async function renderChart(
  session: Session,
  chart: PreparedChart,
  previous: Revision | undefined,
  mode: Mode,
): Promise<RenderedChart> {
  const { settings, log } = session
  const renderBlind = (): Promise<OfflineRender> => renderOffline(session, chart.request, previous)
  const readsCrds = chart.hasCrds && settings.crds !== 'skip'
  const offline = readsCrds ? await renderBlind().catch(unlessRefused) : undefined
  const shipped = offline?.crds.flatMap((document) => document.objects) ?? []
  const { crds, crdUpdates } = await provideKinds(session, await crdStateOf(session, shipped), mode)

  const renderWithoutKinds = async (error: unknown): Promise<Release> => {
    const blind =
      error instanceof UnknownKind
        ? (offline ?? (await renderBlind().catch(unlessRefused)))
        : undefined
    if (!blind) throw error
    const { missing } = await inspectCrds(
      session,
      (await parseRevision(session, blind.release)).objects.filter(isCrd),
    )
    if (
      missing.length === 0 &&
      (mode === 'deploy' || crds.missing.length + crdUpdates.length === 0)
    ) {
      throw error
    }
    if (mode === 'deploy') {
      return createAhead(session, missing).then(() => render(session, chart.request))
    }
    log.note(
      'The chart brings kinds that the cluster lacks, so it was rendered without the cluster: "lookup" found nothing.',
    )
    return blind.release
  }
  const release =
    mode === 'offline'
      ? (offline ?? (await renderBlind())).release
      : ((await chart.early) ?? (await render(session, chart.request).catch(renderWithoutKinds)))
  const leavesCrdsToHelm = readsCrds && !offline
  if (leavesCrdsToHelm) {
    log.warn(
      'The chart does not render without the cluster, so only a first install creates its crds/.',
    )
  }
  return {
    request: chart.request,
    next: await parseRevision(session, release),
    crds,
    shipped,
    crdUpdates,
    leavesCrdsToHelm,
  }
}
