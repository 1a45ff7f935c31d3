// A pull request on the loopback GitHub, and the workflow runs that its events start.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import type { ActionRun } from './action-run.ts'
import type { Comment, Pull } from './github-routes.ts'
import type { GitHub } from './github-server.ts'
import type { Trial } from './trial.ts'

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
  #t: Trial
  #github: GitHub
  #pull: Pull

  constructor(
    t: Trial,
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
   * Runs a step with `preview: true`. `templates` is what `Trial.chart` takes, or undefined for no
   * chart.
   */
  preview(templates?: unknown, inputs: Inputs = {}, env: Env = {}): Promise<Result> {
    return this.run(
      templates,
      { preview: true, release: this.release, namespace: undefined, ...inputs },
      env,
    )
  }

  /** The same, in a job that goes on. `restOfJob` gives the job's status. */
  previewInJob(templates: unknown, restOfJob: () => string): Promise<Result> {
    const inputs = { preview: true, release: this.release, 'rollback-on-job-failure': true }
    return this.#t.deploy(templates, { inputs, env: this.event, restOfJob })
  }

  /** Runs an ordinary step, on the trial's own release and namespace. */
  run(templates: unknown, inputs: Inputs = {}, env: Env = {}): Promise<Result> {
    return this.#t.deploy(templates, { inputs, env: { ...this.event, ...env } })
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
      ...this.#github.env,
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: this.#t.file(`event-${newSha()}.json`, payload),
      GITHUB_REF: `refs/pull/${number}/merge`,
      GITHUB_HEAD_REF: head.ref,
      GITHUB_BASE_REF: 'main',
      // The merge commit, which is not the one to report.
      GITHUB_SHA: newSha(),
    }
    return this
  }
}
