import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import pLimit, { type LimitFunction } from 'p-limit'
import { prepareChart, type PreparedChart } from '../release/plan/rendered-chart.ts'
import type { Member } from './stack.ts'

// A render keeps a core busy.
const MOST_RENDERS = 4

/** The charts of a stack's releases. Each is fetched once, and then rendered ahead of its plan. */
export class Charts {
  readonly #prepared = new Map<string, Promise<PreparedChart>>()
  readonly #renders = pLimit(MOST_RENDERS)
  /** Two builds of one folder's dependencies would write over each other. */
  readonly #folders = new Map<string, LimitFunction>()

  of({ name, session }: Member): Promise<PreparedChart> {
    const { chart } = session.settings
    const folder = existsSync(chart) ? resolve(chart) : name
    const inTurn = this.#folders.get(folder) ?? pLimit(1)
    this.#folders.set(folder, inTurn)
    const prepared = this.#prepared.get(name) ?? inTurn(prepareChart, session, this.#renders)
    this.#prepared.set(name, prepared)
    return prepared
  }
}
