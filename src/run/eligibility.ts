// Whether these settings may run on this event, and which pull request they are about.
import { type GitHub, pullStateOf } from '../github/client.ts'
import type { PullRequest, WorkflowEvent } from '../github/event.ts'
import type { Settings } from '../inputs/settings.ts'
import { takesRelease } from '../release/outcome.ts'
import { Refusal, Skip } from '../runtime/errors.ts'

function forkSkip(subject: string): Skip {
  return new Skip(
    `${subject} comes from a fork, whose chart would run with this run's credentials. Set "allow-forks: true" to permit that`,
  )
}

function unreadable(number: number): Refusal {
  return new Refusal(
    `Pull request ${number} could not be read, so it may come from a fork. Check the number, and give the token the permission "pull-requests: read".`,
  )
}

function skipIfFork({ allowForks, preview }: Settings, pull: PullRequest | undefined): void {
  // Once it is merged, a fork's code is the repository's own.
  if (pull?.isFork && !allowForks && (preview || !pull.isMerged)) {
    throw forkSkip(`Pull request ${pull.number}`)
  }
}

export function pullNumberOf(settings: Settings, event: WorkflowEvent): number | undefined {
  const mentioned = settings.preview ? event.mentionedPull : undefined
  return settings.pullRequest ?? event.pullRequest?.number ?? mentioned
}

/**
 * The problems of running these settings on this event. A fork is skipped before anything else is
 * looked at, since its run has no secrets and its inputs are therefore incomplete.
 */
export function checkEvent(settings: Settings, event: WorkflowEvent): string[] {
  const { repository, name, upstreamRun } = event
  skipIfFork(settings, event.pullRequest)
  if (upstreamRun?.isFork && !settings.allowForks) throw forkSkip('The run that started this one')
  if (event.isUnread && settings.action === 'deploy' && !settings.allowForks) {
    return [
      `The ${name} event could not be read, so it may be about a fork. Check that GITHUB_EVENT_PATH names its file.`,
    ]
  }
  if (settings.preview && takesRelease(settings.action) && !pullNumberOf(settings, event)) {
    return [
      `"preview" needs a pull request. Set "pull-request" to its number${name ? `, or run on pull_request and not on ${name}` : ''}.`,
    ]
  }
  const needsRepository = settings.action === 'sweep' || settings.preview || settings.pullRequest
  return needsRepository && !repository
    ? ['The repository is unknown. Set GITHUB_REPOSITORY to owner/name.']
    : []
}

/** Asks GitHub where the event does not tell, and skips a fork's. */
export async function findPullRequest(
  settings: Settings,
  event: WorkflowEvent,
  github: GitHub,
): Promise<PullRequest | undefined> {
  // A workflow that answers a comment usually checks out that pull request, preview or not.
  const commentedOn = event.upstreamRun || settings.allowForks ? undefined : event.mentionedPull
  const number = pullNumberOf(settings, event)
  if (commentedOn && commentedOn !== number) {
    const commented = await pullStateOf(github, commentedOn)
    // The other actions run no chart from the checkout.
    if (!commented && settings.action === 'deploy') throw unreadable(commentedOn)
    skipIfFork(settings, commented)
  }
  if (!number || number === event.pullRequest?.number) return event.pullRequest
  const pull = await pullStateOf(github, number)
  if (!pull) throw unreadable(number)
  skipIfFork(settings, pull)
  return { ...pull, head: event.upstreamRun?.head ?? pull.head }
}
