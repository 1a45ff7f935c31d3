import type { getOctokit } from '@actions/github'
import type { Clock } from '../runtime/clock.ts'
import { messageOf } from '../runtime/errors.ts'
import type { Log } from '../runtime/log.ts'
import { retry, Retryable, Unreachable } from '../runtime/retry.ts'
import { oneLine } from '../runtime/text.ts'
import { type PullRequest, pullRequestOf } from './event.ts'

export type Octokit = ReturnType<typeof getOctokit>

export interface Repository {
  owner: string
  repo: string
}

/** What a call is for, and the workflow permission that it needs. */
export interface PurposeAndPermission {
  purpose: string
  permission: string
}

interface RequestFailure {
  status?: number
  response?: { headers?: Record<string, string | undefined> }
}

const RETRY_FOR = 15_000
const REQUEST_LIMIT = 15_000
// What GitHub asks of a client that hits a secondary rate limit and is told no time.
const DEFAULT_LIMIT_PAUSE = 60_000

function classify(error: unknown): unknown {
  const { status, response } = error as RequestFailure
  const {
    'retry-after': after,
    'x-ratelimit-remaining': remaining,
    'x-ratelimit-reset': reset,
  } = response?.headers ?? {}
  const message = `${status ?? ''} ${oneLine(messageOf(error)).slice(0, 200)}`.trim()
  if (
    status === 429 ||
    (status === 403 && (after || remaining === '0' || /rate limit/i.test(message)))
  ) {
    const pause = after
      ? Number(after) * 1000
      : remaining === '0' && reset
        ? Number(reset) * 1000 - Date.now()
        : DEFAULT_LIMIT_PAUSE
    return new Retryable(`rate limit: ${message}`, pause)
  }
  return status && status >= 500 ? new Retryable(message) : error
}

/**
 * GitHub's REST API. Trouble with it is retried and then only warned of: it never changes a
 * deploy's result.
 */
export class GitHub {
  #octokit: Promise<Octokit> | undefined
  #retryFor = RETRY_FOR
  readonly #options: {
    token?: string
    apiUrl?: string
    repository?: string
    clock: Clock
    log: Log
  }

  constructor(options: {
    token?: string
    apiUrl?: string
    repository?: string
    clock: Clock
    log: Log
  }) {
    this.#options = options
  }

  /**
   * Undefined if it could not be done. `call` is repeated as a whole, so it must look before it
   * creates.
   */
  async ask<T>(
    { purpose, permission }: PurposeAndPermission,
    call: (octokit: Octokit, repository: Repository) => Promise<T>,
  ): Promise<T | undefined> {
    const { token, repository = '', clock, log } = this.#options
    const [owner = '', repo = ''] = repository.split('/')
    if (!token) return void log.warn(`Could not ${purpose}: "github-token" is empty.`)
    try {
      const octokit = await (this.#octokit ??= this.#connect(token))
      return await retry({ clock, retryFor: this.#retryFor }, () =>
        call(octokit, { owner, repo }).catch((error: unknown) => {
          throw classify(error)
        }),
      )
    } catch (error) {
      // Once GitHub has proved to be down, later calls get one try each.
      if (error instanceof Unreachable) this.#retryFor = 0
      const { status } = error as RequestFailure
      const advice =
        status === 403 || status === 404
          ? ` Give the token the permission "${permission}". A fork's or Dependabot's token is always read-only.`
          : ''
      log.warn(
        `Could not ${purpose} on GitHub: ${status ? `${status} ` : ''}${oneLine(messageOf(error)).replace(/ - https:\S+$/, '')}.${advice}`,
      )
      return undefined
    }
  }

  async #connect(token: string): Promise<Octokit> {
    const octokit = (await import('@actions/github')).getOctokit(
      token,
      this.#options.apiUrl ? { baseUrl: this.#options.apiUrl } : {},
    )
    octokit.hook.before(
      'request',
      (options) =>
        void (options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_LIMIT) }),
    )
    octokit.hook.error('request', (error) => {
      throw error.name === 'TimeoutError' || error.name === 'AbortError'
        ? new Retryable('no answer')
        : error
    })
    return octokit
  }
}

export interface PullState extends PullRequest {
  isOpen: boolean
}

export function pullStateOf(github: GitHub, number: number): Promise<PullState | undefined> {
  return github.ask(
    { purpose: `read pull request ${number}`, permission: 'pull-requests: read' },
    async (octokit, repository) => {
      const { data } = await octokit.rest.pulls.get({ ...repository, pull_number: number })
      if (data.state !== 'open' && data.state !== 'closed') {
        throw new Retryable('the answer had no state')
      }
      const home = `${repository.owner}/${repository.repo}`
      return { ...pullRequestOf(data, home), number, isOpen: data.state === 'open' }
    },
  )
}
