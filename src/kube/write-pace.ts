// A webhook that is given more than it can handle times out, and one that fails open then lets the
// objects through unchanged. So writes go side by side only while their replies stay quick.
import pLimit, { type LimitFunction } from 'p-limit'
import { type Clock, untilAborted } from '../runtime/clock.ts'
import { MOST_AT_ONCE } from '../runtime/parallel.ts'
import { parsePath } from './request-path.ts'
import type { Reply, Request } from './transport.ts'

/** How long all writes in flight may take if they are served one by one. */
const LONGEST_QUEUE = 400
const SHORTEST_TIMEOUT = 1000

// Helm writes one kind at a time, so it is mostly dry runs that go side by side with other kinds.
const KINDS_AT_FIRST = 4

/** Writes that may meet the same webhooks. It widens by one for each reply. */
class Lane {
  readonly #limit: LimitFunction

  constructor(atFirst: number) {
    this.#limit = pLimit(atFirst)
  }

  /** `delayOf` gives the time that the server has taken, once `send` has resolved. */
  run<T>(send: () => Promise<T>, delayOf: () => number): Promise<T> {
    return this.#limit(async () => {
      const inFlight = this.#limit.activeCount
      const reply = await send()
      const fitting = Math.floor(LONGEST_QUEUE / (delayOf() / inFlight))
      const allowed = Math.min(fitting, this.#limit.concurrency + 1, MOST_AT_ONCE)
      // After a timeout, the time says nothing of how long the queue was.
      this.#limit.concurrency = delayOf() < SHORTEST_TIMEOUT ? Math.max(1, allowed) : 1
      return reply
    })
  }
}

function collectionOf({ path }: Request): string {
  const { apiVersion, namespace, plural } = parsePath(path) ?? { plural: path }
  return [apiVersion, namespace, plural].join(' ')
}

function laneOf(request: Request): string {
  return [request.method, request.query?.dryRun, collectionOf(request)].join(' ')
}

/** Paces all that passes admission, dry runs included. */
export class WritePace {
  /** The time that the network takes, as far as reads have shown it. */
  #quickestRead: number | undefined
  /** One webhook may serve many kinds, and another just one. */
  readonly #all = new Lane(KINDS_AT_FIRST)
  /** For each write in flight, whether another has been sent beside it. */
  readonly #inFlight = new Set<{ isAlone: boolean }>()
  readonly #lanes = new Map<string, Lane>()
  readonly #slowCollections = new Set<string>()
  readonly #clock: Clock

  constructor(clock: Clock) {
    this.#clock = clock
  }

  /** Whether a write or dry run of the request's kind has taken as long as a webhook's timeout. */
  isSlow(request: Request): boolean {
    return this.#slowCollections.has(collectionOf(request))
  }

  /** Calls `send` when it is the request's turn. A read never waits. */
  async run(request: Request, send: () => Promise<Reply>, signal?: AbortSignal): Promise<Reply> {
    let took = 0
    const timed = async (): Promise<Reply> => {
      signal?.throwIfAborted()
      const start = this.#clock.now()
      const reply = await send()
      took = this.#clock.now() - start
      return reply
    }
    if ((request.method ?? 'GET') === 'GET') {
      const reply = await timed()
      this.#quickestRead = Math.min(this.#quickestRead ?? took, took)
      return reply
    }
    const lane = this.#lanes.get(laneOf(request)) ?? new Lane(1)
    this.#lanes.set(laneOf(request), lane)
    const delayOf = (): number => Math.max(0, took - (this.#quickestRead ?? 0))
    const write = async (): Promise<Reply> => {
      const own = { isAlone: true }
      this.#inFlight.add(own)
      if (this.#inFlight.size > 1) for (const one of this.#inFlight) one.isAlone = false
      const reply = await timed().finally(() => this.#inFlight.delete(own))
      if (took < SHORTEST_TIMEOUT) return reply
      this.#slowCollections.add(collectionOf(request))
      return { ...reply, tookLong: own.isAlone ? 'alone' : 'beside others' }
    }
    const sent = lane.run(() => this.#all.run(write, delayOf), delayOf)
    return signal ? untilAborted(sent, signal) : sent
  }
}
