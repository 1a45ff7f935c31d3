// A pull request on the loopback GitHub, and the workflow runs that its events start.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import type { ActionRun } from './action-run.ts'
import type { Comment, Pull } from './github-routes.ts'
import type { GitHub } from './github-server.ts'
import type { Sandbox } from './sandbox.ts'

type Env = Record<string, string>
type Inputs = Record<string, string | boolean | undefined>
type Result = Awaited<ActionRun['finished']>

const newSha = (): string => randomBytes(20).toString('hex')

export class PullRequest {
  /** Unique, since the preview's namespace is named after it. */
  release: string
  /** Where its preview goes when the step names no namespace. */
  namespace: string
  /** The environment of the run for its latest event. Keep it, to start that run late. */
  event: Env = {}
  #t: Sandbox
  #github: GitHub
  #pull: Pull

  constructor(
    t: Sandbox,
    github: GitHub,
    { number = 7, fork = false, branch = 'new-checkout' } = {},
  ) {
    this.#t = t
    this.#github = github
    this.release = t.namespace
    this.namespace = `${this.release}-pr-${number}`
    const head = {
      sha: newSha(),
      ref: branch,
      repo: { full_name: fork ? 'stranger/shop' : github.name, fork },
    }
    this.#pull = {
      number,
      state: 'open',
      head,
      base: { ref: 'main', repo: { full_name: github.name } },
    }
    github.pulls.push(this.#pull)
    t.defer(() => t.delete(`namespace/${this.namespace}`))
    this.#announce('opened')
  }

  get sha(): string {
    return this.#pull.head.sha
  }

  get comments(): Comment[] {
    return this.#github.comments.filter(({ issue }) => issue === this.#pull.number)
  }

  /** The text of its comment, of which there must be exactly one. */
  get comment(): string {
    assert.equal(this.comments.length, 1, `The pull request has ${this.comments.length} comments`)
    return this.comments[0]!.body
  }

  push(): this {
    this.#pull.head.sha = newSha()
    return this.#announce('synchronize')
  }

  close(): this {
    this.#pull.state = 'closed'
    return this.#announce('closed')
  }

  reopen(): this {
    this.#pull.state = 'open'
    return this.#announce('reopened')
  }

  /**
   * Runs a step with `preview: true`. `templates` is what `Sandbox.chart` takes, or undefined for no
   * chart.
   */
  preview(templates?: unknown, inputs: Inputs = {}, env: Env = {}): Promise<Result> {
    return this.run(
      templates,
      { preview: true, release: this.release, namespace: undefined, ...inputs },
      env,
    )
  }

  /** The same for a stack, in the form that the scenario's `deploy` takes. */
  previewStack(stack: unknown, inputs: Inputs = {}): Promise<Result> {
    const all = { preview: true, namespace: undefined, ...inputs }
    return this.#t.deploy(undefined, { stack, inputs: all, env: this.event })
  }

  /** The same, in a job that goes on. `restOfJob` gives the job's status. */
  previewInJob(templates: unknown, restOfJob: () => string): Promise<Result> {
    const inputs = { preview: true, release: this.release, 'rollback-on-job-failure': true }
    return this.#t.deploy(templates, { inputs, env: this.event, restOfJob })
  }

  /** Runs an ordinary step, on the sandbox's own release and namespace. */
  run(templates: unknown, inputs: Inputs = {}, env: Env = {}): Promise<Result> {
    return this.#t.deploy(templates, { inputs, env: { ...this.event, ...env } })
  }

  /** The environment of a run for a comment on it. */
  get commentEvent(): Env {
    const issue = { number: this.#pull.number, pull_request: { url: 'not followed' } }
    return this.#eventOf('issue_comment', { action: 'created', issue })
  }

  /** The environment of a run that follows the one for its present head. */
  get workflowRunEvent(): Env {
    const { number, head } = this.#pull
    // GitHub lists no pull request that comes from a fork.
    const pull_requests = head.repo.fork ? [] : [{ number }]
    const run = { event: 'pull_request', head_sha: head.sha, head_repository: head.repo }
    return this.#eventOf('workflow_run', { workflow_run: { ...run, pull_requests } })
  }

  /** The environment of a run that someone has started, and that names no pull request. */
  get manualEvent(): Env {
    return this.#eventOf('workflow_dispatch', {})
  }

  #eventOf(name: string, payload: object): Env {
    return {
      ...this.#github.env,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: this.#t.file(`event-${newSha()}.json`, payload),
      // The merge commit, or the default branch's. Neither is the one to report.
      GITHUB_SHA: newSha(),
    }
  }

  #announce(action: string): this {
    const { number, head } = this.#pull
    const payload = {
      action,
      number,
      pull_request: this.#pull,
      repository: { full_name: this.#github.name },
    }
    this.event = {
      ...this.#eventOf('pull_request', payload),
      GITHUB_REF: `refs/pull/${number}/merge`,
      GITHUB_HEAD_REF: head.ref,
      GITHUB_BASE_REF: 'main',
    }
    return this
  }
}
