import type { HistoryEntry } from '../../helm/records.ts'
import { nameOfObject } from '../../kube/object.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { Failed } from '../errors.ts'
import { blocksNextRun, clearHooks } from '../hooks/clear-hooks.ts'
import type { Plan } from '../plan/plan.ts'
import { pin } from '../prune/scale-down.ts'
import type { Session } from '../session.ts'
import { makeRoomInHistory } from '../storage/history/repair.ts'
import { hooksFor, hooksOn, objectsOf } from '../storage/history/revision.ts'
import { whileUnchanged } from '../storage/history/watch-history.ts'
import { isApplied } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { Findings } from './findings.ts'
import { helmUpgrade } from './helm/upgrade.ts'
import { runSequence } from './sequence.ts'
import { trial } from './trial.ts'
import { withWait } from './wait.ts'

/** Some charts' pods wait for a migration that is a post hook, and so never become ready. */
function noteHooksNotRun(
  { settings, log }: Pick<Session, 'log' | 'settings'>,
  journal: Journal,
  { next, operation }: Plan,
): void {
  const event = `post-${operation}`
  const jobs = objectsOf(hooksOn(settings, next, event)).filter(runsToEnd)
  const wereHeld =
    isApplied(journal) &&
    settings.postHooks === 'after-ready' &&
    !journal.hooks.some((hook) => hook.event === event)
  if (!wereHeld || jobs.length === 0) return
  log.note(
    `These ${event} hooks did not run, since the release did not become ready: ${jobs.map(nameOfObject).join(', ')}. If its pods wait for them, set "post-hooks: after-apply".`,
  )
}

/** A fresh deploy: it enters the sequence at the top, with a Helm of its own. */
export async function upgrade(
  outer: Session,
  journal: Journal,
  {
    plan,
    labels,
    history,
  }: { plan: Plan; labels: Record<string, string>; history: HistoryEntry[] },
  findings: Findings,
): Promise<void> {
  const { settings, log } = outer
  const { next, operation } = plan
  const { base, since } = journal.plan
  const verb = operation === 'install' ? 'Installing' : 'Upgrading'
  const { text: version } = await outer.helm.version()
  log.info(
    `${verb} ${settings.release} in ${settings.namespace} as revision ${base.number + 1}, with Helm ${version}`,
  )
  for (const note of plan.trials.notes) log.note(note)
  try {
    await whileUnchanged(outer, journal, (session) =>
      withWait(session, { watching: 'rollout' }, findings, async (wait) => {
        await clearHooks(session, hooksFor(settings, next, operation).filter(blocksNextRun), since)
        await pin(session, journal.pins)
        await makeRoomInHistory(session, history, journal.plan)
        const helm = helmUpgrade(session, journal, {
          ...{ plan, labels, wait },
          trial: (revision, held) => trial(session, journal, { plan, revision, held }, findings),
        })
        await runSequence(session, journal, { helm, wait }, findings)
      }),
    )
  } catch (error) {
    if (error instanceof Failed) noteHooksNotRun(outer, journal, plan)
    throw error
  }
}
