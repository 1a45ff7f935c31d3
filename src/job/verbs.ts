import type { Settings } from '../inputs/settings.ts'
import { refuseIfForeign, skipIfStale } from '../preview/admission.ts'
import type { WorkflowEvent } from '../preview/event.ts'
import type { GitHub } from '../preview/github.ts'
import { previewLabels, repositoryLabel } from '../preview/names.ts'
import { teardown } from '../preview/teardown.ts'
import { deploy } from '../release/deploy.ts'
import { dryRun } from '../release/dry-run.ts'
import { manualRollback } from '../release/manual-rollback.ts'
import { createNamespace } from '../release/namespace.ts'
import type { Result } from '../release/outcome.ts'
import type { Session } from '../release/session.ts'
import { uninstall } from '../release/uninstall.ts'
import { withDiff } from '../report/diff.ts'

export interface Assignment {
  settings: Settings
  event: WorkflowEvent
  github: GitHub
  /** Called once a deploy has its turn. */
  onStart(): void
}

async function forecast(session: Session, { action }: Settings): Promise<Result> {
  const { result, differences, isOpaque } = await dryRun(session, action)
  return { ...result, changes: differences.map((difference) => withDiff(difference, session.secrets, isOpaque)) }
}

/** Does what the settings ask, to one release. */
export async function perform(session: Session, assignment: Assignment): Promise<Result> {
  const { settings, event, github } = assignment
  const { repository = '' } = event
  const pull = settings.preview ? event.pullRequest : undefined
  const labels = pull ? previewLabels(repository, pull.number) : {}
  // Asked before the lock, so that a run that is turned away makes nothing, and again with it, since a queue takes time.
  const admit = async (): Promise<void> => {
    if (!pull) return
    if (settings.action === 'deploy' || pull.isClosing) await skipIfStale(github, pull)
    await refuseIfForeign(session, labels, settings.namespace !== undefined)
  }
  await admit()
  if (settings.dryRun) return forecast(session, settings)
  if (settings.action === 'rollback') return manualRollback(session)
  if (settings.action === 'uninstall')
    return pull ? teardown(session, repositoryLabel(repository), admit) : uninstall(session, { removesClaims: false })
  return deploy(
    session,
    { provideNamespace: () => createNamespace(session, labels), admit: () => admit().then(() => assignment.onStart()) },
    labels,
  )
}
