// Node prints an error that nothing catches with all its fields, secrets included, and ends the
// process with the release half-way. So such an error is treated as a cancel, and recovered from.
import { systemClock, untilAborted, within } from '../runtime/clock.ts'
import { Cancelled, messageOf } from '../runtime/errors.ts'

export class Crashed extends Cancelled {}

// For Helm to be stopped. The work may never end, since the error interrupted part of it.
const GRACE = 7000

let onCrash: ((cause: unknown) => void) | undefined

/** From now on, no uncaught error ends the process. Outside `untilCrash` they are dropped. */
export function catchCrashes(): void {
  const report = (cause: unknown): void => onCrash?.(cause)
  process.on('uncaughtException', report).on('unhandledRejection', report)
}

/** Runs `work`. An uncaught error or rejection aborts its signal, and then rejects as `Crashed`. */
export async function untilCrash<T>(
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const crash = new AbortController()
  onCrash = (cause) =>
    crash.abort(new Crashed(`steady-helm hit an internal error (${messageOf(cause)})`, { cause }))
  const working = work(AbortSignal.any([signal, crash.signal]))
  try {
    return await untilAborted(working, crash.signal)
  } catch (error) {
    if (!crash.signal.aborted) throw error
    // It may have been all but done, and then its result stands.
    const result = await within(
      systemClock,
      GRACE,
      working.catch(() => undefined),
    )
    if (result === undefined) throw error
    return result
  } finally {
    onCrash = undefined
  }
}
