import type { KubeObject } from '../kube/object.ts'
import { previewedBy, refuseIfForeign, skipIfStale } from '../preview/admission.ts'
import { readSecretsToCopy, writeCopies } from '../preview/copy-secrets.ts'
import type { Preview } from '../preview/find.ts'
import { NO_PREVIEW, previewLabels, repositoryLabel, STACK_LABEL } from '../preview/names.ts'
import { sweep } from '../preview/sweep.ts'
import { teardown } from '../preview/teardown.ts'
import type { Result } from '../release/outcome.ts'
import type { Compared } from '../release/plan/diff.ts'
import type { Tools } from '../release/session.ts'
import { status } from '../release/status.ts'
import { hashOfNames, RELEASES } from '../release/storage/history/labels.ts'
import { withDiff } from '../report/diff.ts'
import { inParallel } from '../runtime/parallel.ts'
import { deploy } from '../stack/deploy.ts'
import { type Compare, dryRun } from '../stack/dry-run.ts'
import type { Entry } from '../stack/locks.ts'
import { inOrder } from '../stack/order.ts'
import { rollback } from '../stack/rollback.ts'
import type { Member, Stack } from '../stack/stack.ts'
import { uninstall } from '../stack/uninstall.ts'
import type { Context } from './context.ts'
import { GitHubReporter } from './github-reporter.ts'
import { settingsOf } from './tools.ts'

/** The diffs come last, when the secrets of all releases are known. */
async function compareAll(stack: Stack, compare: Compare): Promise<void> {
  const found = new Map<Member, Compared>()
  await inOrder(stack.members, (member) =>
    stack.attempt(member, async () => {
      const compared = await compare(member)
      found.set(member, compared)
      return compared.result
    }),
  )
  for (const [member, { result, differences, isOpaque }] of found) {
    const changes = differences.map((one) => withDiff(one, member.session.secrets, isOpaque))
    stack.record(member, { ...result, changes })
  }
}

/**
 * A preview is torn down whole, also when it is named by hand rather than by its pull request's
 * event.
 */
async function remove(
  stack: Stack,
  { event: { repository } }: Context,
  reporter: GitHubReporter,
  admit: Entry['admit'],
): Promise<void> {
  if (repository && !reporter.previewOf) {
    const pulls = await inParallel(stack.members, ({ session }) => previewedBy(session, repository))
    if (new Set(pulls).size === 1) reporter.previewOf = pulls[0]
  }
  return repository && reporter.previewOf
    ? teardown(stack, repositoryLabel(repository), admit)
    : uninstall(stack, { removesPvcs: false })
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

  let liveCommit: string | undefined
  if (!(await stack.attemptAll(prepare))) return stack.result()
  if (action === 'status') await compareAll(stack, ({ session }) => status(session))
  else if (settings.dryRun && action !== 'sweep') {
    await compareAll(stack, await dryRun(stack, action))
  } else if (action === 'uninstall') await remove(stack, context, reporter, admit)
  else if (action === 'rollback') liveCommit = await rollback(stack)
  else await deploy(stack, { admit, begin, labelsOf, namespaceLabels: labels ?? {} })
  return { ...stack.result(), ...(liveCommit && { liveCommit }) }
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
