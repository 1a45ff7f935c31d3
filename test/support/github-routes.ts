// The part of GitHub's REST API that a deploy touches, with the defaults and refusals that its
// documentation gives.

export interface Reply {
  status: number
  body?: unknown
  headers?: Record<string, string>
}
export interface Account {
  login: string
  id: number
  type: 'Bot' | 'User'
}
export interface Pull {
  number: number
  state: 'open' | 'closed'
  head: { sha: string; ref: string; repo: { full_name: string; fork: boolean } }
  base: { ref: string; repo: { full_name: string } }
}
export interface Comment {
  id: number
  issue: number
  user: Account
  body: string
}
export interface DeploymentStatus {
  state: string
  description?: string
  environment_url?: string
  log_url?: string
  auto_inactive?: boolean
}
export interface Deployment {
  id: number
  ref: string
  sha: string
  task: string
  environment: string
  transient_environment: boolean
  production_environment: boolean
  /** Oldest first. */
  statuses: DeploymentStatus[]
}
export interface Repository {
  pulls: Pull[]
  comments: Comment[]
  deployments: Deployment[]
}
export interface Call {
  repository: Repository
  account: Account
  url: URL
  /** The number in the path. */
  id: number
  body: Record<string, unknown>
}

const STATES = ['error', 'failure', 'inactive', 'in_progress', 'queued', 'pending', 'success']

export const refusal = (status: number, message: string, headers?: Reply['headers']): Reply => ({
  status,
  body: { message },
  headers,
})
export const NOT_FOUND = refusal(404, 'Not Found')
const invalid = (what: string): Reply => refusal(422, `Validation Failed: ${what}`)

let lastId = 1000
export const nextId = (): number => ++lastId

function page(url: URL, items: unknown[]): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const current = Number(url.searchParams.get('page') ?? 1)
  const last = Math.ceil(items.length / size)
  const targets = {
    ...(current > 1 && { prev: current - 1, first: 1 }),
    ...(current < last && { next: current + 1, last }),
  }
  const links = Object.entries(targets).map(([relation, number]) => {
    const target = new URL(url)
    target.searchParams.set('page', `${number}`)
    return `<${target}>; rel="${relation}"`
  })
  const headers: Reply['headers'] = links.length > 0 ? { link: links.join(', ') } : {}
  return { status: 200, body: items.slice((current - 1) * size, current * size), headers }
}

function listPulls({ repository, url }: Call): Reply {
  const wanted = url.searchParams.get('state') ?? 'open'
  return page(
    url,
    repository.pulls.filter(({ state }) => [state, 'all'].includes(wanted)).reverse(),
  )
}

function getPull({ repository, id }: Call): Reply {
  const pull = repository.pulls.find(({ number }) => number === id)
  return pull ? { status: 200, body: pull } : NOT_FOUND
}

function listComments({ repository, url, id }: Call): Reply {
  const comments = repository.comments.filter(({ issue }) => issue === id)
  return page(url, comments)
}

function refuseText(text: unknown): Reply | undefined {
  if (typeof text !== 'string' || !text.trim()) return invalid('body cannot be blank')
  return [...text].length > 65_536
    ? invalid('body is too long (maximum is 65536 characters)')
    : undefined
}

function createComment(call: Call): Reply {
  if (getPull(call) === NOT_FOUND) return NOT_FOUND
  const refused = refuseText(call.body.body)
  if (refused) return refused
  const comment = {
    id: nextId(),
    issue: call.id,
    user: call.account,
    body: call.body.body as string,
  }
  call.repository.comments.push(comment)
  return { status: 201, body: comment }
}

/**
 * Write access is enough to edit anyone's comment, so GitHub does not catch a client that picks the
 * wrong one.
 */
function editComment({ repository, id, body }: Call): Reply {
  const comment = repository.comments.find((one) => one.id === id)
  if (!comment) return NOT_FOUND
  return refuseText(body.body) ?? { status: 200, body: Object.assign(comment, { body: body.body }) }
}

function listDeployments({ repository, url }: Call): Reply {
  const filters = (['sha', 'ref', 'task', 'environment'] as const).filter((name) =>
    url.searchParams.has(name),
  )
  const found = repository.deployments.filter((one) =>
    filters.every((name) => one[name] === url.searchParams.get(name)),
  )
  const shown = found.map((one) => ({ ...one, statuses: undefined }))
  return page(url, shown.reverse())
}

/**
 * The branch is behind the default one, and this very job is an unfinished check, so both defaults
 * get in the way.
 */
function createDeployment({ repository, account, body }: Call): Reply {
  const { ref, environment = 'production' } = body
  if (typeof ref !== 'string' || !ref) return invalid('ref is missing')
  if (typeof environment !== 'string' || environment.length > 255) return invalid('environment')
  if (body.auto_merge !== false) {
    return refusal(202, 'Auto-merged main into the branch on deployment.')
  }
  if (!Array.isArray(body.required_contexts) || body.required_contexts.length > 0) {
    return refusal(409, `Conflict: Commit status checks failed for ${ref}.`)
  }
  const defaults = {
    task: 'deploy',
    payload: {},
    transient_environment: false,
    production_environment: environment === 'production',
  }
  const deployment = {
    ...defaults,
    ...body,
    id: nextId(),
    ref,
    sha: ref,
    environment,
    creator: account,
  }
  repository.deployments.push({ ...deployment, statuses: [] })
  return { status: 201, body: deployment }
}

function listStatuses({ repository, url, id }: Call): Reply {
  const deployment = repository.deployments.find((one) => one.id === id)
  return deployment ? page(url, deployment.statuses.toReversed()) : NOT_FOUND
}

function createStatus({ repository, id, body }: Call): Reply {
  const deployment = repository.deployments.find((one) => one.id === id)
  if (!deployment) return NOT_FOUND
  const status = { ...body, id: nextId() } as unknown as DeploymentStatus
  if (!STATES.includes(status.state)) return invalid('state')
  if ([...(status.description ?? '')].length > 140) {
    return invalid('description is too long (maximum is 140 characters)')
  }
  if (
    [status.environment_url, status.log_url].some((url) => url && !/^https?:\/\/\S+$/.test(url))
  ) {
    return invalid('URL')
  }
  deployment.statuses.push(status)
  if (status.state === 'success' && status.auto_inactive !== false) {
    for (const older of repository.deployments.filter(
      (one) => one.id < id && one.environment === deployment.environment,
    )) {
      const exempt = older.transient_environment || older.production_environment
      if (!exempt && older.statuses.at(-1)?.state === 'success') {
        older.statuses.push({ state: 'inactive' })
      }
    }
  }
  return { status: 201, body: status }
}

/** By method and path under `/repos/OWNER/NAME`, with the permission that each needs. */
export const ROUTES = new Map<string, [permission: string, answer: (call: Call) => Reply]>([
  ['GET /pulls', ['pull_requests=read', listPulls]],
  ['GET /pulls/ID', ['pull_requests=read', getPull]],
  ['GET /issues/ID/comments', ['pull_requests=read', listComments]],
  ['POST /issues/ID/comments', ['pull_requests=write', createComment]],
  ['PATCH /issues/comments/ID', ['pull_requests=write', editComment]],
  ['GET /deployments', ['deployments=read', listDeployments]],
  ['POST /deployments', ['deployments=write', createDeployment]],
  ['GET /deployments/ID/statuses', ['deployments=read', listStatuses]],
  ['POST /deployments/ID/statuses', ['deployments=write', createStatus]],
])
