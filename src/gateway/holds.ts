/**
 * Where Helm's request goes unanswered until its caller lets it on: `applying` is after the pre
 * hooks, `applied` after the last object, and `closing` after the post hooks, as it is about to
 * store its record as deployed.
 */
export type HoldPoint = 'applying' | 'applied' | 'closing'

const POINTS: HoldPoint[] = ['applying', 'applied', 'closing']

interface Hold {
  reached: PromiseWithResolvers<void>
  lifted: PromiseWithResolvers<void>
}

const newHold = (): Hold => ({ reached: Promise.withResolvers(), lifted: Promise.withResolvers() })

/** The meeting of one Helm command with the code that awaits its progress. */
export class Holds {
  readonly #holds: Record<HoldPoint, Hold> = {
    applying: newHold(),
    applied: newHold(),
    closing: newHold(),
  }

  /** For Helm's request. Resolves once it may pass this point and those before it. */
  async pass(point: HoldPoint): Promise<void> {
    for (const one of POINTS.slice(0, POINTS.indexOf(point) + 1)) {
      this.#holds[one].reached.resolve()
      await this.#holds[one].lifted.promise
    }
  }

  /**
   * For the caller. Lifts the holds before this point, and resolves if Helm comes to be held there.
   */
  allow(point: HoldPoint | 'exit'): Promise<void> {
    for (const one of POINTS) {
      if (one === point) return this.#holds[one].reached.promise
      this.#holds[one].lifted.resolve()
    }
    return new Promise(() => undefined)
  }
}
