import type { LimitFunction } from 'p-limit'
import type { ChartRequest } from '../../helm/arguments.ts'
import { fetchChart, hasCrds } from '../../helm/chart.ts'
import type { HistoryEntry } from '../../helm/records.ts'
import type { KubeObject } from '../../kube/object.ts'
import { type Session, stoppedBy } from '../session.ts'
import type { Revision } from '../storage/history/revision.ts'
import { type OfflineRender, render, renderOffline } from './render.ts'
import { type Render, startUpgrade } from './start-upgrade.ts'
import { chartRequest } from './values.ts'

/** Rendering is the slowest part of a plan, so it starts before the lock is taken. */
export interface EarlyRender {
  /** A dry run leaves no Helm waiting. */
  by: 'upgrade' | 'dry-run'
  /** Limits how many run at once. */
  limit: LimitFunction
}

const versionsOf = (history: HistoryEntry[]): string =>
  history.map(({ object: { metadata } }) => `${metadata.uid} ${metadata.resourceVersion}`).join()

/** Helm would unpack every record twice, and needs only this one. */
async function newestOf(
  { kube, records }: Session,
  history: Promise<HistoryEntry[]>,
): Promise<KubeObject[]> {
  const newest = (await history).at(-1)
  const record = newest && (await kube.get(records.refOf(newest.number)))
  return record ? [record] : []
}

/** A chart on disk with its values, and its renders. Each is kept until it is discarded. */
export class PreparedChart {
  readonly request: ChartRequest
  hasCrds = false
  #render: Promise<Render> | undefined
  /** What that render has started from. */
  #history: Promise<HistoryEntry[]> | undefined
  #stop = new AbortController()
  #offline: Promise<OfflineRender> | undefined
  readonly #session: Session

  private constructor(session: Session, request: ChartRequest) {
    this.#session = session
    this.request = request
  }

  static async fetch(session: Session, early: EarlyRender): Promise<PreparedChart> {
    const { settings, helm, workspace, log, kube } = session
    const tools = { helm, workspace, log, policy: kube.policy, extra: settings.extra }
    const path = await fetchChart(settings, tools)
    const chart = new PreparedChart(session, chartRequest(session, path))
    chart.#start(session, early).catch(() => undefined)
    chart.hasCrds = await hasCrds(path, settings, tools)
    return chart
  }

  /** The render that is kept, unless there is none or it has failed. */
  async lastRender(): Promise<Render | undefined> {
    return this.#render?.catch(() => undefined)
  }

  async isRenderedFrom(history: HistoryEntry[]): Promise<boolean> {
    const shown = await this.#history?.catch(() => undefined)
    return shown !== undefined && versionsOf(shown) === versionsOf(history)
  }

  /** Against the cluster. After a failure it renders again, since the cause may be gone. */
  async render(session: Session, by: EarlyRender['by']): Promise<Render> {
    return (await this.lastRender()) ?? this.#start(session, { by })
  }

  /** Without the cluster. */
  renderOffline(previous: Revision | undefined): Promise<OfflineRender> {
    this.#offline ??= renderOffline(this.#session, this.request, previous)
    return this.#offline
  }

  /** For a cluster that may have changed since the render against it. This stops its Helm. */
  discardRender(): void {
    this.#stop.abort()
    this.#stop = new AbortController()
    this.#render = undefined
    this.#history = undefined
  }

  /** For a cluster that may serve other kinds by now. */
  discardOfflineRender(): void {
    this.#offline = undefined
  }

  #start(outer: Session, { by, limit }: Partial<EarlyRender>): Promise<Render> {
    const session = stoppedBy(this.#stop.signal, outer)
    const history = session.records.list()
    const shown = newestOf(session, history)
    // An error counts once Helm asks for the history.
    shown.catch(() => undefined)
    // Over an uninstalled record, Helm's first write is not a new one.
    const work = async (): Promise<Render> =>
      by === 'upgrade' && (await history).at(-1)?.status !== 'uninstalled'
        ? startUpgrade(session, this.request, shown)
        : { release: await render(session, this.request, shown) }
    this.#history = history
    this.#render = limit ? limit(work) : work()
    return this.#render
  }
}
