import { previewedBy, refuseIfForeign, skipIfStale } from '../preview/admission.ts'
import { readSecretsToCopy, writeCopies } from '../preview/copy-secrets.ts'
import { NO_PREVIEW, previewLabels, repositoryLabel } from '../preview/names.ts'
import { type Preview, sweep } from '../preview/sweep.ts'
import { teardown } from '../preview/teardown.ts'
import { deploy } from '../release/deploy.ts'
import { dryRun } from '../release/dry-run.ts'
import { withHealth } from '../release/live.ts'
import type { Result } from '../release/outcome.ts'
import type { Compared } from '../release/plan/diff.ts'
import { rollback } from '../release/rollback.ts'
import type { Session, Tools } from '../release/session.ts'
import { status } from '../release/status.ts'
import { uninstall } from '../release/uninstall.ts'
import { withDiff } from '../report/diff.ts'
import { Refusal, Skip } from '../runtime/errors.ts'
import type { Context } from './context.ts'
import { resultOfError } from './errors.ts'
import { GitHubReporter } from './github-reporter.ts'
import { settingsOf } from './tools.ts'

function withDiffs(session: Session, { result, differences, isOpaque }: Compared): Result {
  return {
    ...result,
    changes: differences.map((difference) => withDiff(difference, session.secrets, isOpaque)),
  }
}

/**
 * A preview is torn down whole, also when it is named by hand rather than by its pull request's
 * event.
 */
async function remove(
  session: Session,
  { event }: Context,
  reporter: GitHubReporter,
  admit: () => Promise<void>,
): Promise<Result> {
  const { repository } = event
  if (repository) reporter.previewOf ??= await previewedBy(session, repository)
  return repository && reporter.previewOf
    ? teardown(session, repositoryLabel(repository), admit)
    : uninstall(session, { removesPvcs: false })
}

/** Does what the settings ask, to one release. */
export async function perform(
  session: Session,
  context: Context,
  reporter: GitHubReporter,
): Promise<Result> {
  const { settings, event, github } = context
  const pull = settings.preview ? event.pullRequest : undefined
  const labels = pull && previewLabels(event.repository ?? '', pull.number)
  // Asked before the lock, so that a run that is turned away makes nothing, and again with it,
  // since a queue takes time.
  const admit = async (): Promise<void> => {
    if (!pull || !labels) return
    if (settings.action === 'deploy' || pull.isClosing) await skipIfStale(github, pull)
    await refuseIfForeign(session, labels, settings.namespace !== undefined)
  }
  await admit()
  if (settings.action === 'status') return withDiffs(session, await status(session))
  const copies =
    settings.action === 'deploy' ? await readSecretsToCopy(session, settings.copySecrets) : []
  if (settings.dryRun) return withDiffs(session, await dryRun(session, settings.action))
  if (settings.action === 'uninstall') return remove(session, context, reporter, admit)
  const isRollback = settings.action === 'rollback'
  const onLock = async (): Promise<void> => {
    await admit()
    reporter.begin()
    await writeCopies(session, copies)
  }
  const acting = isRollback
    ? rollback(session)
    : deploy(session, {
        admit: onLock,
        labels: labels ?? NO_PREVIEW,
        namespaceLabels: labels ?? {},
      })
  const result = await acting.catch((error: unknown) => {
    if (!(error instanceof Refusal || error instanceof Skip)) throw error
    return resultOfError(error)
  })
  return withHealth(session, result)
}

/** `cluster` is the API server's URL. */
export async function sweepPreviews(
  tools: Tools,
  context: Context,
  cluster: string,
): Promise<Result> {
  const { settings, github, event } = context
  const onRemoved = async (
    { release, namespace, number }: Preview,
    reason: string,
  ): Promise<void> => {
    if (!release) return
    const reporter = new GitHubReporter(context, { release, namespace, cluster })
    reporter.previewOf = number
    await reporter.conclude({ status: 'uninstalled', reason, changed: true })
  }
  const { namespace, previewTtl: ttl, dryRun: isDry } = settings
  return sweep(tools, await settingsOf(tools.helm, settings, { release: '', namespace: '' }), {
    github,
    repository: event.repository ?? '',
    namespace,
    ttl,
    dryRun: isDry,
    onRemoved,
  })
}
