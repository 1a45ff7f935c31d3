import { type Clock, formatDuration } from '../runtime/clock.ts'
import type { Log } from '../runtime/log.ts'
import { retry } from '../runtime/retry.ts'
import type { Answer, RequestTools } from './answer.ts'
import { CheckFailed } from './checks.ts'
import { ask } from './request.ts'
import { parseTarget, type Target, titleOf } from './target.ts'

export interface UrlTools extends RequestTools {
  clock: Clock
  log: Log
}

const PAUSE = 2000
const FAILURES_IN_A_ROW = 3
const LONGEST_REPEAT = 10_000
const LONGEST_TRY = 30_000

/** The lines have been checked as inputs. */
export function targetsOf(lines: string[]): Target[] {
  return lines.flatMap((line) => parseTarget(line) ?? [])
}

function failure(target: Target, what: string, { summary, body }: Answer): CheckFailed {
  const object = titleOf(target)
  const output = body?.trim() ? { title: 'Its last answer', text: body.trim() } : undefined
  const evidence = output ? [{ object, pods: [], containers: [], events: [], output }] : []
  return new CheckFailed({ cause: `${object} ${what}: ${summary}`, evidence })
}

/** Resolves with the first 2xx. The time that the API server is away for does not count. */
export async function waitForAnswer(
  target: Target,
  tools: UrlTools,
  timeout: number,
): Promise<Answer> {
  const { kube, clock, log, signal } = tools
  let [spent, said] = [0, '']
  for (;;) {
    const limit = Math.min(LONGEST_TRY, Math.max(timeout - spent, PAUSE))
    const answer = await retry({ ...kube.policy, signal }, async () => {
      const started = clock.now()
      const tried = await ask(target, tools, limit)
      spent += clock.now() - started
      return tried
    })
    const more = answer.isOk || said ? '' : `. Asking again for up to ${formatDuration(timeout)}`
    if (answer.summary !== said) log.info(`${titleOf(target)}: ${answer.summary}${more}`)
    said = answer.summary
    if (answer.isOk) return answer
    if (spent >= timeout) {
      throw failure(target, `did not answer 2xx within ${formatDuration(timeout)}`, answer)
    }
    const pause = Math.min(PAUSE, timeout - spent)
    await clock.sleep(pause, signal)
    spent += pause
  }
}

/**
 * Asks again and again. It does not end on a failure, so that the last ones are not cut off.
 * A bad answer does not count while `isExcused`.
 */
export async function keepAsking(
  target: Target,
  tools: UrlTools,
  { isOver, isExcused }: Record<'isOver' | 'isExcused', () => boolean>,
): Promise<void> {
  const { kube, clock, log, signal } = tools
  for (let failures = 0; failures > 0 || !isOver();) {
    await clock.sleep(PAUSE, signal)
    const wasExcused = isExcused()
    const answer = await retry({ ...kube.policy, signal }, () => ask(target, tools, LONGEST_REPEAT))
    failures = answer.isOk || wasExcused || isExcused() ? 0 : failures + 1
    if (!answer.isOk) log.info(`${titleOf(target)}: ${answer.summary}`)
    if (failures === FAILURES_IN_A_ROW) {
      throw failure(target, `failed ${failures} times in a row`, answer)
    }
  }
}
