import { Wait, type WaitOptions, type WaitTools } from '../../readiness/wait.ts'
import { failIfEdited } from '../drift/find-edits.ts'
import type { Applied } from '../drift/subjects.ts'
import { Failed } from '../errors.ts'
import type { Session } from '../session.ts'
import { rollbackIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { Findings } from './findings.ts'
import type { HelmProgress } from './helm/progress.ts'

/** What a step needs in order to wait. */
export interface Waiting {
  wait: Wait
  helm: Pick<HelmProgress, 'timeLeft'>
}

/** Gives `work` its wait, and keeps what that has seen, however it ends. */
export async function withWait(
  tools: WaitTools,
  options: WaitOptions,
  findings: Findings,
  work: (wait: Wait) => Promise<void>,
): Promise<void> {
  const wait = new Wait(tools, options)
  try {
    await work(wait)
  } finally {
    wait.close()
    if (options.isRollback) findings.objectsAfter = wait.report()
    else {
      wait.noteMissingProbes()
      findings.objects = wait.report()
      findings.hookLogs ??= wait.hookLogs
    }
  }
}

/** Resolves once every object is ready, and the pods are still the revision's own. */
export async function waitUntilReady(
  session: Pick<Session, 'cache' | 'kube' | 'settings'>,
  journal: Journal,
  applied: Applied,
  { wait, helm }: Waiting,
): Promise<void> {
  const failure = await wait.verdict(helm.timeLeft)
  if (failure) throw Failed.of(failure)
  await failIfEdited(session, journal, applied)
}

/** An upgrade fails at once. A rollback is first waited for, since it brings the service back. */
export async function failOnceWaitedFor(
  journal: Journal,
  { wait, helm }: Waiting,
  failed: Failed,
): Promise<never> {
  const unready = rollbackIn(journal) && (await wait.verdict(helm.timeLeft))
  throw Failed.of({ ...failed.failure, evidence: unready?.evidence ?? [] })
}
