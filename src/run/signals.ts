import { Cancelled } from '../runtime/errors.ts'

/**
 * Aborts at the next SIGINT or SIGTERM, or after `limit`. Later ones are ignored, unless another
 * call listens for them.
 */
export function cancellation(limit?: number): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => controller.abort(new Cancelled(`The run was stopped by ${name}`)))
  }
  if (limit) setTimeout(() => controller.abort(new Cancelled('The step ran out of time')), limit)
  return controller.signal
}

/**
 * Ends the process once its output is out. Kept-alive connections and a hung plugin would otherwise
 * hold it open.
 */
export async function exit(code: number): Promise<never> {
  await Promise.all(
    [process.stdout, process.stderr].map(
      (stream) => new Promise((flushed) => stream.write('', flushed)),
    ),
  )
  process.exit(code)
}
