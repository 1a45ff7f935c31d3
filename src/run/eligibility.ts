import type { Settings } from '../inputs/settings.ts'
import type { WorkflowEvent } from '../github/event.ts'
import { Skip } from '../runtime/errors.ts'

/**
 * The problems of running these settings on this event. A fork is skipped before anything else is
 * looked at, since its run has no secrets and its inputs are therefore incomplete.
 */
export function checkEvent(
  { preview, action, allowForks }: Settings,
  { pullRequest, repository, name }: WorkflowEvent,
): string[] {
  // Once it is merged, a fork's code is the repository's own.
  if (pullRequest?.isFork && !allowForks && (preview || !pullRequest.isMerged)) {
    throw new Skip(
      `Pull request ${pullRequest.number} comes from a fork, whose chart would run with this job's credentials. Set "allow-forks: true" to permit that`,
    )
  }
  if (action === 'sweep') {
    return repository
      ? []
      : ['A sweep needs to know the repository. Set GITHUB_REPOSITORY to owner/name.']
  }
  if (preview && !(pullRequest && repository)) {
    return [
      `"preview" needs a pull_request event, but this is ${name ?? 'no workflow run'}. Run it on pull_request, or remove it.`,
    ]
  }
  return []
}
