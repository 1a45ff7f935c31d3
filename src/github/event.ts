import { readFileSync } from 'node:fs'

export interface PullRequest {
  number: number
  /** `GITHUB_SHA` is the merge commit, which no reviewer sees. */
  head: string
  isFork: boolean
  isMerged: boolean
  isClosing: boolean
}

/** The run whose end started a `workflow_run`. */
export interface UpstreamRun {
  isFork: boolean
  /** Set if it ran for the head of a branch, which may be a pull request's. */
  head?: string
}

/** What the workflow run is about. Outside GitHub Actions, nothing. */
export interface WorkflowEvent {
  name?: string
  serverUrl: string
  /** `owner/name`. */
  repository?: string
  commit?: string
  actor?: string
  runUrl?: string
  pullRequest?: PullRequest
  /** The pull request that a comment is on or an upstream run was for, of which no more is told. */
  mentionedPull?: number
  upstreamRun?: UpstreamRun
  /** Set for an event that a fork can cause and that has secrets, if its payload is missing. */
  isUnread?: boolean
}

type Repository = { full_name?: string } | null | undefined

interface Side {
  sha?: string
  repo?: Repository
}

/** As both an event and the REST API have it. */
export interface PullPayload {
  number?: number
  merged?: boolean
  head?: Side
  base?: Side
}

interface Payload {
  action?: string
  number?: number
  pull_request?: PullPayload
  issue?: { number?: number; pull_request?: unknown }
  workflow_run?: {
    event?: string
    head_sha?: string
    head_repository?: Repository
    pull_requests?: PullPayload[]
  }
}

const RUNS_FORKS_WITH_SECRETS = ['issue_comment', 'pull_request_target', 'workflow_run']

function readPayload(path: string | undefined): Payload {
  try {
    return JSON.parse(readFileSync(path ?? '', 'utf8')) as Payload
  } catch {
    return {}
  }
}

/** A fork that has been deleted is null. */
function isForeign(head: Repository, home: string | undefined): boolean {
  return head?.full_name?.toLowerCase() !== home?.toLowerCase()
}

export function pullRequestOf(pull: PullPayload, repository: string | undefined): PullRequest {
  return {
    number: Number(pull.number),
    head: pull.head?.sha ?? '',
    isFork: isForeign(pull.head?.repo, pull.base?.repo?.full_name ?? repository),
    isMerged: pull.merged === true,
    isClosing: false,
  }
}

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId } = env
  const serverUrl = env.GITHUB_SERVER_URL || 'https://github.com'
  const payload = readPayload(env.GITHUB_EVENT_PATH)
  const { action, number, pull_request: pull, issue, workflow_run: run } = payload
  const pullRequest = pull && {
    ...pullRequestOf({ number, ...pull }, repository),
    isClosing: action === 'closed',
  }
  // A branch can be the head of several pull requests.
  const upstreamPull = run?.pull_requests?.length === 1 ? run.pull_requests[0] : undefined
  return {
    name: env.GITHUB_EVENT_NAME,
    serverUrl,
    repository,
    commit: pullRequest?.head ?? run?.head_sha ?? env.GITHUB_SHA,
    actor: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR,
    runUrl: repository && runId ? `${serverUrl}/${repository}/actions/runs/${runId}` : undefined,
    pullRequest,
    isUnread:
      RUNS_FORKS_WITH_SECRETS.includes(env.GITHUB_EVENT_NAME ?? '') && !(pull ?? issue ?? run),
    mentionedPull: issue?.pull_request ? issue.number : upstreamPull?.number,
    upstreamRun: run && {
      isFork: isForeign(run.head_repository, repository),
      head: /^(push|pull_request)/.test(run.event ?? '') ? run.head_sha : undefined,
    },
  }
}
