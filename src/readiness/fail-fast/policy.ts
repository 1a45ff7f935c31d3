import type { Problem } from './problems.ts'

// A container's starts come at about 1, 2, 16 and 43 s. In an outage, the last is not waited for.
const ALLOWED_RESTARTS = { usually: 3, inOutage: 2 }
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
  /** Whether the run has taken its last ready pod, and it is all that the release waits for. */
  isOutage?: boolean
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
  /** For each container: its starts before the run, and those begun while it was held off. */
  readonly #starts = new Map<string, { old: number; heldOff: number }>()
  readonly #allowedRestarts: number | undefined
  readonly #isOld: (container: string) => boolean

  /**
   * `allowedRestarts` is the user's number, if there is one. `isOld` tells a container that was
   * there before the run: its earlier failures do not count.
   */
  constructor(allowedRestarts: number | undefined, isOld: (container: string) => boolean) {
    this.#allowedRestarts = allowedRestarts
    this.#isOld = isOld
  }

  /** The problem that has lasted long enough, if any. */
  exhaustedBy(moment: Moment): Problem | undefined {
    const { now, problems, progressedAt, heldOff } = moment
    const isBlocked = problems.some(({ kind }) => kind === 'blocked')
    const since = heldOff ? now : Math.max(this.#blockedSince ?? now, progressedAt)
    this.#blockedSince = isBlocked ? since : undefined
    const spent = problems.filter((problem) => {
      if (problem.kind === 'crash') return this.#isLooping(problem, moment)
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
    { heldOff, isOutage }: Moment,
  ): boolean {
    const begun = failedStarts + (down ? 0 : 1)
    const starts = this.#starts.get(container) ?? {
      old: this.#isOld(container) ? begun : 0,
      heldOff: 0,
    }
    if (heldOff) starts.heldOff = Math.max(starts.heldOff, begun)
    this.#starts.set(container, starts)
    const allowed = this.#allowedRestarts ?? ALLOWED_RESTARTS[isOutage ? 'inOutage' : 'usually']
    return down && failedStarts > Math.max(starts.old + allowed, starts.heldOff)
  }
}
