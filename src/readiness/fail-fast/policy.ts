import type { Sign } from './problems.ts'

export const ALLOWED_RESTARTS = 3
const BLOCKED_FOR = 30_000
// An event proves only the moment that it was raised, and retries slow down by doubling.
const EVENT_REPEATED_AFTER = 25_000

export interface Moment {
  now: number
  signs: Sign[]
  /** When the object's own counts last changed. */
  progressedAt: number
  /** Whether another part of the release is still coming up. */
  heldOff: boolean
}

/** Whether an object is in trouble itself, and so is no reason for another to hold off. One crash that it got over is not. */
export function isInTrouble(signs: Sign[]): boolean {
  return signs.some((sign) =>
    sign.kind === 'crash'
      ? sign.down || sign.failedStarts > 1
      : sign.kind === 'fatal' || sign.kind === 'blocked',
  )
}

/** Decides when one object's signs have lasted long enough to fail the release early. */
export class Patience {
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

  /** The sign that has used the patience up, if any. */
  exhaustedBy({ now, signs, progressedAt, heldOff }: Moment): Sign | undefined {
    const isBlocked = signs.some(({ kind }) => kind === 'blocked')
    const since = heldOff ? now : Math.max(this.#blockedSince ?? now, progressedAt)
    this.#blockedSince = isBlocked ? since : undefined
    const spent = signs.filter((sign) => {
      if (sign.kind === 'crash') return this.#isLooping(sign, heldOff)
      if (sign.kind === 'blocked') {
        return (
          now - since >= BLOCKED_FOR && (sign.reportedAt ?? now) - since >= EVENT_REPEATED_AFTER
        )
      }
      return sign.kind === 'fatal'
    })
    return spent[0]
  }

  #isLooping(
    { container, failedStarts, down }: Extract<Sign, { kind: 'crash' }>,
    heldOff: boolean,
  ): boolean {
    const begun = failedStarts + (down ? 0 : 1)
    const initial = this.#allowedRestarts + (this.#isOld(container) ? begun : 0)
    const forgiven = Math.max(this.#forgiven.get(container) ?? initial, heldOff ? begun : 0)
    this.#forgiven.set(container, forgiven)
    return down && failedStarts > forgiven
  }
}
