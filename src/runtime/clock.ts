import { setTimeout } from 'node:timers/promises'

export interface Clock {
  /** Milliseconds on a scale that never jumps. Only differences mean anything. */
  now(): number
  /** Milliseconds since 1970, for comparing with times that others have written. */
  date(): number
  /** Rejects with the signal's reason once it aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  async sleep(ms, signal) {
    await setTimeout(ms, undefined, { signal }).catch(() => signal?.throwIfAborted())
  },
}

/** The promise's value, or undefined if `ms` pass first. */
export async function within<T>(
  clock: Clock,
  ms: number,
  promise: Promise<T>,
): Promise<T | undefined> {
  const timer = new AbortController()
  try {
    return await Promise.race([promise, clock.sleep(ms, timer.signal).then(() => undefined)])
  } finally {
    // With no reason given, Node would build an exception, which costs more than all the rest.
    timer.abort('settled')
  }
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  if (ms < 9950) return `${Number((ms / 1000).toFixed(1))}s`
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 }
  return Object.entries(parts)
    .map(([unit, count]) => (count > 0 ? `${count}${unit}` : ''))
    .join('')
}

/** Settles as the promise does, or rejects with the signal's reason if that aborts first. */
export async function untilAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  const aborted = Promise.withResolvers<never>()
  const reject = (): void => aborted.reject(signal.reason)
  if (signal.aborted) reject()
  signal.addEventListener('abort', reject)
  try {
    return await Promise.race([aborted.promise, promise])
  } finally {
    signal.removeEventListener('abort', reject)
  }
}
