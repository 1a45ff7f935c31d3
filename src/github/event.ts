import { readFileSync } from 'node:fs'

export interface PullRequest {
  number: number
  /** `GITHUB_SHA` is the merge commit, which no reviewer sees. */
  head: string
  isFork: boolean
  isMerged: boolean
  isClosing: boolean
}

/** What the workflow run is about. Outside GitHub Actions, nothing. */
export interface WorkflowEvent {
  name?: string
  /** `owner/name`. */
  repository?: string
  commit?: string
  runUrl?: string
  pullRequest?: PullRequest
}

interface Side {
  sha?: string
  repo?: { full_name?: string } | null
}

interface Payload {
  action?: string
  number?: number
  pull_request?: { number?: number; merged?: boolean; head?: Side; base?: Side }
}

function readPayload(path: string | undefined): Payload {
  try {
    return JSON.parse(readFileSync(path ?? '', 'utf8')) as Payload
  } catch {
    return {}
  }
}

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const {
    GITHUB_REPOSITORY: repository,
    GITHUB_SERVER_URL: server = 'https://github.com',
    GITHUB_RUN_ID: run,
  } = env
  const { action, number, pull_request: pull } = readPayload(env.GITHUB_EVENT_PATH)
  const home = pull?.base?.repo?.full_name ?? repository
  const pullRequest = pull && {
    number: Number(pull.number ?? number),
    head: pull.head?.sha ?? '',
    // A fork that has been deleted is null.
    isFork: pull.head?.repo?.full_name?.toLowerCase() !== home?.toLowerCase(),
    isMerged: pull.merged === true,
    isClosing: action === 'closed',
  }
  const runUrl = repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined
  return {
    name: env.GITHUB_EVENT_NAME,
    repository,
    commit: pullRequest?.head ?? env.GITHUB_SHA,
    runUrl,
    pullRequest,
  }
}
