import type { Clock } from './clock.ts'

export type Stage = 'prepare' | 'deploy' | 'verify' | 'rollback'

/** One thing that took time. In the report, `start` and `end` are seconds into the run. */
export interface Span {
  stage: Stage
  name: string
  start: number
  end: number
  hasFailed: boolean
}

/** What a run spent its time on. */
export class Timeline {
  readonly #spans: Span[] = []
  readonly #clock: Clock
  readonly #started: number

  constructor(clock: Clock) {
    this.#clock = clock
    this.#started = clock.now()
  }

  /** In the order that they began. */
  get spans(): Span[] {
    return this.#spans.toSorted((a, b) => a.start - b.start)
  }

  /** Its times are the clock's. */
  add({ start, end, ...span }: Span): void {
    const seconds = (time: number): number => Math.round((time - this.#started) / 10) / 100
    this.#spans.push({ ...span, start: seconds(start), end: seconds(end) })
  }

  /** Work that throws has failed, and so has work whose result `isFailure`. */
  async measure<T>(
    { stage, name }: Pick<Span, 'stage' | 'name'>,
    work: () => Promise<T>,
    isFailure: (result: T) => boolean = () => false,
  ): Promise<T> {
    const start = this.#clock.now()
    let hasFailed = true
    try {
      const result = await work()
      hasFailed = isFailure(result)
      return result
    } finally {
      this.add({ stage, name, start, end: this.#clock.now(), hasFailed })
    }
  }
}
