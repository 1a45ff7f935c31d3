import { keyOf, nameOf } from '../../kube/object.ts'
import { formatDuration } from '../../runtime/clock.ts'
import type { Log, WaitRow, WaitTable } from '../../runtime/log.ts'
import { firstOf } from '../../runtime/text.ts'
import type { ObjectTracker } from '../watch/object-tracker.ts'

const REMINDER = 30_000
const MOST_NAMED = 5
const WORDS: Partial<Record<string, string>> = { silent: 'no status', noted: 'not waited for' }

export function titleOf({ isHook, ref }: ObjectTracker): string {
  return `${isHook ? 'hook ' : ''}${nameOf(ref)}`
}

export function describeAll(trackers: ObjectTracker[]): string {
  return firstOf(
    trackers.map((tracker) => `${titleOf(tracker)} (${tracker.message})`),
    MOST_NAMED,
  )
}

function stateOf({ verdict: { state } }: ObjectTracker): string {
  return WORDS[state] ?? state
}

function rowOf(tracker: ObjectTracker, now: number): WaitRow {
  const { appliedAt = now, readyAt = now, message } = tracker
  const time = formatDuration(Math.floor(Math.max(0, readyAt - appliedAt) / 1000) * 1000)
  return { object: titleOf(tracker), state: stateOf(tracker), time, detail: message }
}

/**
 * Keeps a table of the objects up to date. Where there can be none, it logs each state of each
 * object once, and a reminder of what is still awaited.
 */
export class Progress {
  readonly #said = new Set<string>()
  readonly #log: Log
  readonly #table: WaitTable | undefined
  readonly #started: number
  #remindedAt: number

  constructor(log: Log, now: number) {
    this.#log = log
    this.#table = log.openTable?.()
    this.#started = this.#remindedAt = now
  }

  report(trackers: ObjectTracker[], now: number): void {
    if (this.#table) this.#table.show(trackers.map((tracker) => rowOf(tracker, now)))
    else this.#logNews(trackers, now)
  }

  close(): void {
    this.#table?.close()
  }

  #logNews(trackers: ObjectTracker[], now: number): void {
    for (const tracker of trackers) {
      const line = `${titleOf(tracker)}: ${stateOf(tracker)}: ${tracker.message}`
      // A crash loop goes through the same few states for ever.
      if (this.#said.has(keyOf(tracker.ref) + line)) continue
      this.#said.add(keyOf(tracker.ref) + line)
      this.#log.info(line)
    }
    const awaited = trackers.filter(({ isOpen }) => isOpen)
    if (awaited.length === 0 || now - this.#remindedAt < REMINDER) return
    this.#remindedAt = now
    this.#log.info(
      `Still waiting after ${formatDuration(now - this.#started)} for ${describeAll(awaited)}`,
    )
  }
}
