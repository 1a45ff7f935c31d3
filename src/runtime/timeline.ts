import type { Clock } from './clock.ts'

export type Stage = 'prepare' | 'deploy' | 'verify' | 'rollback'

/** One thing that took time. In the report, `start` and `end` are seconds into the run. */
export interface Span {
  stage: Stage
  name: string
  start: number
  end: number
  hasFailed: boolean
  /** Its name in a stack. */
  release?: string
}

/** What a run spent its time on. */
export class Timeline {
  readonly #spans: Span[]
  readonly #clock: Clock
  readonly #started: number
  readonly #release: string | undefined

  constructor(clock: Clock, part?: { whole: Timeline; release: string }) {
    this.#clock = clock
    this.#spans = part ? part.whole.#spans : []
    this.#started = part ? part.whole.#started : clock.now()
    this.#release = part?.release
  }

  /** What is added to that shows here, under the name of the release. */
  of(release: string): Timeline {
    return new Timeline(this.#clock, { whole: this, release })
  }

  /** In the order that they began. */
  get spans(): Span[] {
    return this.#spans.toSorted((a, b) => a.start - b.start)
  }

  /** Its times are the clock's. */
  add({ start, end, ...span }: Span): void {
    const seconds = (time: number): number => Math.round((time - this.#started) / 10) / 100
    const release = this.#release && { release: this.#release }
    this.#spans.push({ ...span, ...release, start: seconds(start), end: seconds(end) })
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
