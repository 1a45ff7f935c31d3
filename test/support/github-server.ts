// A GitHub on loopback that holds one repository: tokens, permissions and outages, in front of
// github-routes.ts.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import {
  type Account,
  type Comment,
  type Deployment,
  NOT_FOUND,
  type Pull,
  ROUTES,
  type Reply,
  refusal,
} from './github-routes.ts'
import type { Sandbox } from './sandbox.ts'

export interface Request {
  method: string
  path: string
  body: string
}

export const WORKFLOW_BOT: Account = { login: 'github-actions[bot]', id: 41898282, type: 'Bot' }
export const PERSON: Account = { login: 'release-manager', id: 7, type: 'User' }
export const GITHUB_TOKEN = 'loopback-token'
export const PERSONAL_TOKEN = 'loopback-personal-token'
const ACCOUNTS = new Map([
  [GITHUB_TOKEN, WORKFLOW_BOT],
  [PERSONAL_TOKEN, PERSON],
])

export const BAD_GATEWAY: Reply = {
  status: 502,
  body: '<html><body>Bad Gateway</body></html>',
  headers: { 'content-type': 'text/html' },
}
export const SECONDARY_LIMIT = refusal(403, 'You have exceeded a secondary rate limit.', {
  'retry-after': '1',
})

/** The hourly limit, used up until some seconds from now. */
export function primaryLimit(seconds: number): Reply {
  const reset = `${Math.ceil(Date.now() / 1000) + seconds}`
  return refusal(403, 'API rate limit exceeded for installation.', {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': reset,
  })
}

export class GitHub {
  /** Unique, since a sweep looks at the whole cluster. */
  name = `acme/shop-${randomBytes(4).toString('hex')}`
  pulls: Pull[] = []
  comments: Comment[] = []
  deployments: Deployment[] = []
  requests: Request[] = []
  readOnly = false
  /**
   * A reply given here replaces the real one. With `lose-reply` the request takes effect, and the
   * client gets a 502.
   */
  fault: (request: Request) => Reply | 'lose-reply' | undefined = () => undefined
  #origin = ''
  #rest: string
  #graphql: string

  private constructor(enterprise: boolean) {
    this.#rest = enterprise ? '/api/v3' : ''
    this.#graphql = enterprise ? '/api/graphql' : '/graphql'
  }

  /** With `enterprise`, the API is under the paths that GitHub Enterprise Server uses. */
  static async start(t: Pick<Sandbox, 'defer'>, { enterprise = false } = {}): Promise<GitHub> {
    const github = new GitHub(enterprise)
    const server = http.createServer(
      (request, response) => void github.#serve(request, response).catch(() => response.destroy()),
    )
    await once(server.listen(0, '127.0.0.1'), 'listening')
    github.#origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
    t.defer(() => server.close().closeAllConnections())
    return github
  }

  /** What a runner sets for any run in this repository. */
  get env(): Record<string, string> {
    return {
      GITHUB_API_URL: this.#origin + this.#rest,
      GITHUB_GRAPHQL_URL: this.#origin + this.#graphql,
      GITHUB_REPOSITORY: this.name,
    }
  }

  /** The newest state of each deployment, oldest deployment first. */
  get deploymentStates(): (string | undefined)[] {
    return this.deployments.map(({ statuses }) => statuses.at(-1)?.state)
  }

  async #serve(incoming: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? '/', this.#origin)
    const request = {
      method: incoming.method ?? 'GET',
      path: url.pathname,
      body: await text(incoming),
    }
    this.requests.push(request)
    const fault = this.fault(request)
    const real = typeof fault === 'object' ? fault : this.#answer(request, url, incoming.headers)
    const { status, body, headers } = fault === 'lose-reply' ? BAD_GATEWAY : real
    response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers })
    response.end(typeof body === 'string' ? body : JSON.stringify(body))
  }

  #answer({ method, path, body }: Request, url: URL, headers: http.IncomingHttpHeaders): Reply {
    if (!headers['user-agent']) return refusal(403, 'A User-Agent header is required.')
    const account = ACCOUNTS.get(headers.authorization?.replace(/^(bearer|token) /i, '') ?? '')
    if (!account) return refusal(401, 'Bad credentials')
    const denied = 'Resource not accessible by integration'

    if (method === 'GET' && path === `${this.#rest}/user`) {
      return account.type === 'Bot' ? refusal(403, denied) : { status: 200, body: account }
    }
    if (method === 'POST' && path === this.#graphql) {
      const viewer = { login: account.login, databaseId: account.id }
      return {
        status: 200,
        body: /\bviewer\b/.test(body)
          ? { data: { viewer } }
          : { errors: [{ message: 'Unknown field' }] },
      }
    }

    const base = `${this.#rest}/repos/${this.name}`
    const route =
      path.startsWith(base) &&
      ROUTES.get(`${method} ${path.slice(base.length).replace(/\d+/, 'ID')}`)
    if (!route) return NOT_FOUND
    const [permission, answer] = route
    if (this.readOnly && permission.endsWith('write')) {
      return refusal(403, denied, { 'x-accepted-github-permissions': permission })
    }
    const id = Number(/\d+/.exec(path.slice(base.length)))
    return answer({ repository: this, account, url, id, body: JSON.parse(body || '{}') })
  }
}
