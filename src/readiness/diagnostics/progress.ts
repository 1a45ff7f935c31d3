import { keyOf, nameOf } from '../../kube/object.ts'
import { formatDuration } from '../../runtime/clock.ts'
import type { Log } from '../../runtime/log.ts'
import type { Follower } from '../watch/object-tracker.ts'

const REMINDER = 30_000
const MOST_NAMED = 5

export function titleOf({ isHook, ref }: Follower): string {
  return `${isHook ? 'hook ' : ''}${nameOf(ref)}`
}

export function describeAll(followers: Follower[]): string {
  const named = followers
    .slice(0, MOST_NAMED)
    .map((follower) => `${titleOf(follower)} (${follower.message})`)
  return (
    named.join(', ') +
    (followers.length > MOST_NAMED ? ` and ${followers.length - MOST_NAMED} more` : '')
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

  report(followers: Follower[], now: number): void {
    const applied = followers.filter(({ isApplied }) => isApplied)
    for (const follower of applied) {
      const { state } = follower.verdict
      const line = `${titleOf(follower)}: ${state === 'silent' ? 'no signal' : state}: ${follower.message}`
      // A crash loop goes through the same few states for ever.
      if (this.#said.has(keyOf(follower.ref) + line)) continue
      this.#said.add(keyOf(follower.ref) + line)
      this.#log.info(line)
    }
    if (now - this.#remindedAt < REMINDER) return
    this.#remindedAt = now
    const awaited = applied.filter(
      ({ verdict }) => verdict.state === 'waiting' || verdict.state === 'failed',
    )
    this.#log.info(
      `Still waiting after ${formatDuration(now - this.#started)} for ${describeAll(awaited) || 'Helm'}`,
    )
  }
}
