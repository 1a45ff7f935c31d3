import { Refusal, Skip } from '../runtime/errors.ts'
import { readNamespace } from '../release/namespace.ts'
import type { Session } from '../release/session.ts'
import type { PullRequest } from '../github/event.ts'
import { type GitHub, pullStateOf } from '../github/client.ts'
import { PULL_REQUEST_LABEL, REPOSITORY_LABEL, repositoryLabel } from './names.ts'

/** Skips a run that events have overtaken. If GitHub cannot be asked, the event is believed. */
export async function skipIfStale(
  github: GitHub,
  { number, head, isClosing }: PullRequest,
): Promise<void> {
  const now = await pullStateOf(github, number)
  if (!now) return
  if (isClosing && now.isOpen) {
    throw new Skip(`Pull request ${number} has been reopened since this run was started`)
  }
  if (isClosing) return
  if (!now.isOpen) throw new Skip(`Pull request ${number} has been closed`)
  if (now.head !== head) {
    throw new Skip(
      `Commit ${head.slice(0, 7)} is no longer the head of pull request ${number}; ${now.head.slice(0, 7)} is`,
    )
  }
}

/**
 * Refuses a release or namespace of this name that is not this pull request's preview. A shared
 * namespace may be anyone's.
 */
export async function refuseIfForeign(
  session: Pick<Session, 'kube' | 'records' | 'settings'>,
  labels: Record<string, string>,
  sharesNamespace: boolean,
): Promise<void> {
  const { release, namespace } = session.settings
  const [home, history] = await Promise.all([
    sharesNamespace ? undefined : readNamespace(session),
    session.records.list(),
  ])
  const fix = 'Choose another "release", or another "preview-namespace".'
  const maker = home?.metadata.labels?.[REPOSITORY_LABEL]
  if (maker && maker !== labels[REPOSITORY_LABEL]) {
    throw new Refusal(
      `Namespace ${namespace} is a preview of another repository (${maker}). ${fix}`,
    )
  }
  const newest = history.at(-1)?.labels
  if (
    !newest ||
    [REPOSITORY_LABEL, PULL_REQUEST_LABEL].every((label) => newest[label] === labels[label])
  ) {
    return
  }
  const what = newest[REPOSITORY_LABEL]
    ? `a preview of another repository (${newest[REPOSITORY_LABEL]})`
    : 'not a preview'
  throw new Refusal(`Release ${release} in namespace ${namespace} exists, and is ${what}. ${fix}`)
}

/** The pull request of this repository whose preview the release is, if it is one. */
export async function previewedBy(
  session: Pick<Session, 'kube' | 'records' | 'settings'>,
  repository: string,
): Promise<number | undefined> {
  const labels =
    (await session.records.list()).at(-1)?.labels ?? (await readNamespace(session))?.metadata.labels
  return labels?.[REPOSITORY_LABEL] === repositoryLabel(repository)
    ? Number(labels[PULL_REQUEST_LABEL])
    : undefined
}
