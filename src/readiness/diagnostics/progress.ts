import { keyOf, nameOf } from '../../kube/object.ts'
import { formatDuration } from '../../runtime/clock.ts'
import type { Log } from '../../runtime/log.ts'
import type { ObjectTracker } from '../watch/object-tracker.ts'

const REMINDER = 30_000
const MOST_NAMED = 5

export function titleOf({ isHook, ref }: ObjectTracker): string {
  return `${isHook ? 'hook ' : ''}${nameOf(ref)}`
}

export function describeAll(trackers: ObjectTracker[]): string {
  const named = trackers
    .slice(0, MOST_NAMED)
    .map((tracker) => `${titleOf(tracker)} (${tracker.message})`)
  return (
    named.join(', ') +
    (trackers.length > MOST_NAMED ? ` and ${trackers.length - MOST_NAMED} more` : '')
  )
}

/** Logs each state of each object once, and a reminder of what is still awaited. */
export class Progress {
  readonly #said = new Set<string>()
  readonly #log: Log
  readonly #started: number
  #remindedAt: number

  constructor(log: Log, now: number) {
    this.#log = log
    this.#started = this.#remindedAt = now
  }

  report(trackers: ObjectTracker[], now: number): void {
    for (const tracker of trackers) {
      const { state } = tracker.verdict
      const line = `${titleOf(tracker)}: ${state === 'silent' ? 'no status' : state}: ${tracker.message}`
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
