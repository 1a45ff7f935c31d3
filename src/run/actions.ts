import { ignoring, isForbidden } from '../kube/faults.ts'
import type { KubeObject } from '../kube/object.ts'
import { previewedBy, refuseIfForeign, skipIfStale } from '../preview/admission.ts'
import { readSecretsToCopy, writeCopies } from '../preview/copy-secrets.ts'
import type { Preview } from '../preview/find.ts'
import { NO_PREVIEW, previewLabels, repositoryLabel, STACK_LABEL } from '../preview/names.ts'
import { sweep } from '../preview/sweep.ts'
import { teardown } from '../preview/teardown.ts'
import { history } from '../release/history.ts'
import { suggestRelease } from '../release/list.ts'
import type { Result } from '../release/outcome.ts'
import type { Tools } from '../release/session.ts'
import { status } from '../release/status.ts'
import { hashOfNames, RELEASES } from '../release/storage/history/labels.ts'
import { inParallel } from '../runtime/parallel.ts'
import { Charts } from '../stack/charts.ts'
import { deploy, type DeployOptions } from '../stack/deploy.ts'
import { dryRun, type PlannedAction } from '../stack/dry-run.ts'
import type { Checks } from '../stack/locks.ts'
import { rollback } from '../stack/rollback.ts'
import type { Member, Stack } from '../stack/stack.ts'
import { uninstall } from '../stack/uninstall.ts'
import { Approval, requireSamePlan } from './approval.ts'
import type { Context } from './context.ts'
import { compareAll, identify, recordDiffs } from './diffs.ts'
import { GitHubReporter } from './github-reporter.ts'
import { settingsOf } from './tools.ts'

/**
 * A preview is torn down whole, also when it is named by hand rather than by its pull request's
 * event.
 */
async function remove(
  stack: Stack,
  { event: { repository } }: Context,
  reporter: GitHubReporter,
  checks: Checks,
): Promise<void> {
  if (repository && !reporter.previewOf) {
    const pulls = await inParallel(stack.members, ({ session }) => previewedBy(session, repository))
    if (new Set(pulls).size === 1) reporter.previewOf = pulls[0]
  }
  return repository && reporter.previewOf
    ? teardown(stack, repositoryLabel(repository), checks)
    : uninstall(stack, { confirm: checks.confirm, removesPvcs: false })
}

async function plan(stack: Stack, action: PlannedAction, approved?: string): Promise<Result> {
  const found = await compareAll(stack, await dryRun(stack, action, new Charts('dry-run')))
  const planId = await identify(stack, found)
  if (approved && planId) requireSamePlan(stack, approved, planId)
  recordDiffs(stack, found)
  return { ...stack.result(), planId }
}

async function change(
  stack: Stack,
  context: Context,
  reporter: GitHubReporter,
  options: Omit<DeployOptions, 'charts'> & { action: PlannedAction },
): Promise<Result> {
  const [{ action, admit }, approved] = [options, context.settings.planId]
  const charts = new Charts('upgrade')
  const approval = approved ? new Approval(stack, { approved, action, charts }) : undefined
  const confirm: Checks['confirm'] = approval && ((members) => approval.confirm(members))
  let liveCommit: string | undefined
  if (approval && !(await approval.check())) await stack.readHealth()
  else if (action === 'uninstall') await remove(stack, context, reporter, { admit, confirm })
  else if (action === 'rollback') liveCommit = await rollback(stack, { confirm })
  else await deploy(stack, { ...options, charts, confirm })
  return { ...stack.result(), ...(liveCommit && { liveCommit }), planId: approval?.planId }
}

/** Does what the settings ask. */
export async function perform(
  stack: Stack,
  context: Context,
  reporter: GitHubReporter,
): Promise<Result> {
  const { settings, event, github } = context
  const { action } = settings
  const pull = settings.preview ? event.pullRequest : undefined
  const labels = pull && previewLabels(event.repository ?? '', pull.number)
  // Asked before the lock, so that a run that is turned away makes nothing, and again with it,
  // since a queue takes time.
  const admit = async ({ name, session }: Member): Promise<void> => {
    if (!pull || !labels) return
    const mayBeStale = action === 'deploy' || pull.isClosing
    if (mayBeStale && name === stack.members[0]?.name) await skipIfStale(github, pull)
    await refuseIfForeign(session, labels, settings.namespace !== undefined)
  }
  const copies = new Map<string, KubeObject[]>()
  const prepare = async (member: Member): Promise<void> => {
    await admit(member)
    const mayBeMisspelt = !pull && !stack.isDeclared && (action !== 'deploy' || settings.dryRun)
    if (mayBeMisspelt) await suggestRelease(member.session).catch(ignoring(isForbidden))
    const names = action === 'deploy' ? context.settingsOf(member.name).copySecrets : []
    copies.set(member.name, await readSecretsToCopy(member.session, names))
  }
  const begin = async (): Promise<boolean> => {
    reporter.begin()
    return stack.attemptAll(({ name, session }) => writeCopies(session, copies.get(name) ?? []))
  }
  const labelsOf = ({ needs }: Member): Record<string, string> => {
    const place = stack.isDeclared ? `${needs.length}.${context.names.release}` : ''
    const names = settings.stack?.releases.map(({ name }) => name)
    return {
      ...(labels ? { ...labels, [STACK_LABEL]: place } : NO_PREVIEW),
      ...(names && { [RELEASES]: hashOfNames(names) }),
    }
  }

  if (!(await stack.attemptAll(prepare))) return stack.result()
  if (action === 'deploy' || action === 'rollback' || action === 'uninstall') {
    const options = { action, admit, begin, labelsOf, namespaceLabels: labels ?? {} }
    return settings.dryRun
      ? plan(stack, action, settings.planId)
      : change(stack, context, reporter, options)
  }
  if (action === 'history') {
    await stack.attemptAll(({ session }) => history(session, { isInStack: stack.isDeclared }))
  } else recordDiffs(stack, await compareAll(stack, ({ session }) => status(session)))
  return stack.result()
}

/** `cluster` is the API server's URL. */
export async function sweepPreviews(
  tools: Tools,
  context: Context,
  cluster: string,
): Promise<Result> {
  const { settings, github, event } = context
  const onRemoved = async (
    { name: release, namespace, number }: Preview,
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
