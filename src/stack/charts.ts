import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import pLimit, { type LimitFunction } from 'p-limit'
import { type EarlyRender, PreparedChart } from '../release/plan/prepared-chart.ts'
import { MOST_AT_ONCE } from './order.ts'
import type { Member } from './stack.ts'

// A render keeps a core busy.
const MOST_RENDERS = 4

/** The charts of a stack's releases. Each is fetched once, and then rendered ahead of its plan. */
export class Charts {
  readonly #prepared = new Map<string, Promise<PreparedChart>>()
  readonly #renders = pLimit(MOST_RENDERS)
  /** Two builds of one folder's dependencies would write over each other. */
  readonly #folders = new Map<string, LimitFunction>()
  readonly #renderBy: EarlyRender['by']

  constructor(renderBy: EarlyRender['by']) {
    this.#renderBy = renderBy
  }

  of({ name, session }: Member): Promise<PreparedChart> {
    const { chart } = session.settings
    const folder = existsSync(chart) ? resolve(chart) : name
    const inTurn = this.#folders.get(folder) ?? pLimit(1)
    this.#folders.set(folder, inTurn)
    // A Helm that waits keeps its memory, so no more wait than may later run side by side.
    const by = this.#prepared.size < MOST_AT_ONCE ? this.#renderBy : 'dry-run'
    const prepared =
      this.#prepared.get(name) ??
      inTurn(() => PreparedChart.fetch(session, { by, limit: this.#renders }))
    this.#prepared.set(name, prepared)
    return prepared
  }

  /** For when another run has had one of the releases meanwhile. */
  async discardRenders(): Promise<void> {
    for (const chart of await Promise.all(this.#prepared.values())) chart.discardRender()
  }
}
