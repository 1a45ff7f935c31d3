import type { Settings } from '../inputs/settings.ts'
import { previewedBy, refuseIfForeign, skipIfStale } from '../preview/admission.ts'
import type { WorkflowEvent } from '../preview/event.ts'
import type { GitHub } from '../preview/github.ts'
import { NO_PREVIEW, previewLabels, repositoryLabel } from '../preview/names.ts'
import { teardown } from '../preview/teardown.ts'
import { deploy } from '../release/deploy.ts'
import { dryRun } from '../release/dry-run.ts'
import { describeLive } from '../release/live.ts'
import { manualRollback } from '../release/manual-rollback.ts'
import { createNamespace } from '../release/namespace.ts'
import type { Result } from '../release/outcome.ts'
import type { Session } from '../release/session.ts'
import { uninstall } from '../release/uninstall.ts'
import { withDiff } from '../report/diff.ts'
import { Refusal } from '../runtime/errors.ts'

export interface Assignment {
  settings: Settings
  event: WorkflowEvent
  github: GitHub
  /** Called once a deploy has its turn. */
  onStart(): void
  /** Called when the release to uninstall turns out to be this pull request's preview. */
  onPreviewFound(number: number): void
}

async function forecast(session: Session, { action }: Settings): Promise<Result> {
  const { result, differences, isOpaque } = await dryRun(session, action)
  return { ...result, changes: differences.map((difference) => withDiff(difference, session.secrets, isOpaque)) }
}

/** A preview is torn down whole, also when it is named by hand rather than by its pull request's event. */
async function remove(session: Session, assignment: Assignment, admit: () => Promise<void>): Promise<Result> {
  const { repository } = assignment.event
  const number = repository && !assignment.settings.preview ? await previewedBy(session, repository) : undefined
  if (number) assignment.onPreviewFound(number)
  if (repository && (number ?? assignment.settings.preview)) return teardown(session, repositoryLabel(repository), admit)
  return uninstall(session, { removesClaims: false })
}

/** Does what the settings ask, to one release. */
export async function perform(session: Session, assignment: Assignment): Promise<Result> {
  const { settings, event, github } = assignment
  const pull = settings.preview ? event.pullRequest : undefined
  const labels = pull && previewLabels(event.repository ?? '', pull.number)
  // Asked before the lock, so that a run that is turned away makes nothing, and again with it, since a queue takes time.
  const admit = async (): Promise<void> => {
    if (!pull || !labels) return
    if (settings.action === 'deploy' || pull.isClosing) await skipIfStale(github, pull)
    await refuseIfForeign(session, labels, settings.namespace !== undefined)
  }
  await admit()
  if (settings.dryRun) return forecast(session, settings)
  if (settings.action === 'uninstall') return remove(session, assignment, admit)
  const entry = {
    provideNamespace: () => createNamespace(session, labels ?? {}),
    admit: () => admit().then(() => assignment.onStart()),
  }
  try {
    return await (settings.action === 'rollback' ? manualRollback(session) : deploy(session, entry, labels ?? NO_PREVIEW))
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { status: 'refused', reason: error.message, changed: false, ...(await describeLive(session)) }
  }
}
