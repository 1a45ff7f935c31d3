// The one sequence of steps, for a fresh deploy, a resumed one and a rollback. A step that finds
// the revision wanting throws `Failed`. Then no later step runs, and driver.ts does the undoing.
import type { Wait } from '../../readiness/wait.ts'
import type { Applied } from '../drift/subjects.ts'
import type { Session } from '../session.ts'
import { ownHistory } from '../storage/history/watch-history.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { correctDrift } from './correct-drift.ts'
import type { Findings } from './findings.ts'
import type { HelmProgress } from './helm/progress.ts'
import { runPostHooks } from './post-hooks.ts'
import { restart } from './restart.ts'
import { test } from './test.ts'
import { verify } from './verify.ts'
import { waitUntilReady } from './wait.ts'

/** A revision on its way into the cluster. */
export interface PendingRevision {
  /** A running Helm that is held between its parts, or what stands in for one that was lost. */
  helm: HelmProgress
  wait: Wait
  /** A rollback's work between the apply and the correction of drift. */
  afterApply?(applied: Applied): Promise<void>
}

/** Resolves once the journal says that the upgrade has passed, or that the rollback is ready. */
export async function runSequence(
  session: Session,
  journal: Journal,
  pending: PendingRevision,
  findings: Findings,
): Promise<void> {
  const { helm, wait } = pending
  try {
    // Helm stores the revision as pending, runs the pre hooks, and applies every object. With a
    // trial, the gateway holds back what users would notice until trial.ts has passed.
    let applied = await helm.apply()
    const { revision } = applied
    await pending.afterApply?.(applied)
    await correctDrift(session, journal, applied, pending)
    // After that, so that the new pods read what it has corrected.
    await restart(session, journal, applied, { ...pending, stage: 'early' })

    if (helm.hasPostHooks && session.settings.postHooks === 'after-ready') {
      await waitUntilReady(session, journal, applied, pending)
    }
    applied = await runPostHooks(session, applied, pending)
    await restart(session, journal, applied, { ...pending, stage: 'late' })
    await waitUntilReady(session, journal, applied, pending)

    // An upgrade's phase becomes `testing`, `verifying` or `passed`, by what the plan asks for. The
    // journal comes before the record: a later run must never undo what this one calls deployed.
    // Then, in Helm's own order, the revision before becomes superseded, and this one deployed.
    const [history] = await Promise.all([ownHistory(session.records, journal), journal.markReady()])
    const { wroteMore } = await helm.finish(history)
    if (wroteMore) await waitUntilReady(session, journal, applied, pending)
    if (journal.progress.phase === 'rolling-back') return

    const whenReady = [...session.cache.view().objects.values()]
    if (journal.progress.phase === 'testing') {
      await test(session, journal, { ...applied, wait }, findings)
    }
    if (journal.progress.phase === 'verifying') {
      await verify(session, journal, { ...applied, whenReady }, findings)
    }
    findings.deployed = revision
  } finally {
    // If Helm or a hook has failed, Helm has exited. After any other failure it is stopped here,
    // where it is held, and leaves its record pending.
    await helm.stop()
  }
}
