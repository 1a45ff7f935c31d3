import type { Problem } from './problems.ts'

export const ALLOWED_RESTARTS = 3
const BLOCKED_FOR = 30_000
// An event proves only the moment that it was raised, and retries slow down by doubling.
const EVENT_REPEATED_AFTER = 25_000

export interface Moment {
  now: number
  problems: Problem[]
  /** When the object's own counts last changed. */
  progressedAt: number
  /** Whether another part of the release is still coming up. */
  heldOff: boolean
}

/**
 * Whether an object is in trouble itself, and so is no reason for another to hold off. One crash
 * that it got over is not.
 */
export function isInTrouble(problems: Problem[]): boolean {
  return problems.some((problem) =>
    problem.kind === 'crash'
      ? problem.down || problem.failedStarts > 1
      : problem.kind === 'fatal' || problem.kind === 'blocked',
  )
}

/** Decides when one object's problems have lasted long enough to fail the release early. */
export class FailFastPolicy {
  #blockedSince: number | undefined
  /** For each container, the number of the last start that is forgiven. */
  readonly #forgiven = new Map<string, number>()
  readonly #allowedRestarts: number
  readonly #isOld: (container: string) => boolean

  /** `isOld` tells a container that was there before the run: its earlier failures do not count. */
  constructor(allowedRestarts: number, isOld: (container: string) => boolean) {
    this.#allowedRestarts = allowedRestarts
    this.#isOld = isOld
  }

  /** The problem that has lasted long enough, if any. */
  exhaustedBy({ now, problems, progressedAt, heldOff }: Moment): Problem | undefined {
    const isBlocked = problems.some(({ kind }) => kind === 'blocked')
    const since = heldOff ? now : Math.max(this.#blockedSince ?? now, progressedAt)
    this.#blockedSince = isBlocked ? since : undefined
    const spent = problems.filter((problem) => {
      if (problem.kind === 'crash') return this.#isLooping(problem, heldOff)
      if (problem.kind === 'blocked') {
        return (
          now - since >= BLOCKED_FOR && (problem.reportedAt ?? now) - since >= EVENT_REPEATED_AFTER
        )
      }
      return problem.kind === 'fatal'
    })
    return spent[0]
  }

  #isLooping(
    { container, failedStarts, down }: Extract<Problem, { kind: 'crash' }>,
    heldOff: boolean,
  ): boolean {
    const begun = failedStarts + (down ? 0 : 1)
    const initial = this.#allowedRestarts + (this.#isOld(container) ? begun : 0)
    const forgiven = Math.max(this.#forgiven.get(container) ?? initial, heldOff ? begun : 0)
    this.#forgiven.set(container, forgiven)
    return down && failedStarts > forgiven
  }
}
