import { markerOf, putComment, type Subject } from '../github/comment.ts'
import {
  createDeployment,
  type DeploymentStatus,
  type Environment,
  retireDeployments,
  setDeploymentStatus,
} from '../github/deployments.ts'
import { pullStateOf } from '../github/client.ts'
import { environmentName } from '../preview/names.ts'
import { onlyReads, type Outcome, type Result } from '../release/outcome.ts'
import { diffComment, previewComment } from '../report/comment.ts'
import { headlineOf } from '../report/headline.ts'
import type { Context } from './context.ts'

function stateOf({ status, awaitsJob, isLeftToOthers }: Outcome): DeploymentStatus['state'] {
  if (awaitsJob) return 'in_progress'
  if (status === 'skipped' || (status === 'deployed' && isLeftToOthers)) return 'inactive'
  return status === 'deployed' ? 'success' : 'failure'
}

/** Tells GitHub about one release: its comment, and its deployment. */
export class GitHubReporter {
  /**
   * The pull request whose preview the release is. It can be set for one that this run's event does
   * not name.
   */
  previewOf: number | undefined
  #deployment: Promise<number | undefined> | undefined
  readonly #context: Context
  readonly #subject: Subject

  constructor(context: Context, subject: Subject) {
    const { settings, event, state } = context
    this.#context = context
    this.#subject = subject
    this.previewOf = settings.preview ? event.pullRequest?.number : undefined
    this.#deployment = state.deploymentId ? Promise.resolve(state.deploymentId) : undefined
  }

  get hasAudience(): boolean {
    return (
      !onlyReads(this.#context.settings.action) && Boolean(this.#commentOn ?? this.#environment)
    )
  }

  /** Opens a deployment, without holding the deploy up. */
  begin(commit = this.#context.event.commit): void {
    const { github, event, state } = this.#context
    const environment = this.#environment
    const open = async (): Promise<number | undefined> => {
      const id =
        environment && commit
          ? await createDeployment(github, environment, commit, state.holder)
          : undefined
      if (!id) return undefined
      this.#context.saveState({ deploymentId: id })
      await setDeploymentStatus(github, id, {
        state: 'in_progress',
        description: 'Deploying',
        runUrl: event.runUrl,
      })
      return id
    }
    this.#deployment ??= open()
  }

  async conclude(result: Result): Promise<void> {
    const [number, environment] = [this.#commentOn, this.#environment]
    const outcome = this.#context.outcomeOf(result, {
      release: this.#subject.release,
      namespace: this.#subject.namespace,
    })
    await Promise.all([
      environment && this.#closeDeployment(outcome, environment),
      number && this.#comment(outcome, number),
    ])
  }

  get #commentOn(): number | undefined {
    const { settings, event } = this.#context
    if (!settings.comment) return undefined
    return settings.dryRun ? event.pullRequest?.number : this.previewOf
  }

  get #environment(): Environment | undefined {
    const { environment, dryRun } = this.#context.settings
    const name =
      environment ?? (this.previewOf && environmentName(this.#subject.release, this.previewOf))
    return name && !dryRun
      ? { ...this.#subject, name, isTransient: this.previewOf !== undefined }
      : undefined
  }

  async #closeDeployment(outcome: Outcome, environment: Environment): Promise<void> {
    const { github, event } = this.#context
    const { status, action, reason, url, liveCommit } = outcome
    if (status === 'uninstalled' || outcome.isUninstalled) {
      return retireDeployments(github, environment)
    }
    // Which commit a rollback brings back is known only afterwards.
    if (action === 'rollback' && status === 'deployed' && liveCommit) this.begin(liveCommit)
    const id = await this.#deployment
    if (!id) return
    const state = stateOf(outcome)
    const description = reason || headlineOf(outcome)
    await setDeploymentStatus(github, id, {
      state,
      description,
      url: state === 'success' ? url : undefined,
      runUrl: event.runUrl,
    })
    if (state === 'success') await retireDeployments(github, environment, id)
  }

  /** With nothing to say, an earlier comment is brought up to date, but no new one is posted. */
  async #comment(outcome: Outcome, number: number): Promise<void> {
    const { github, settings, event } = this.#context
    const { status, changed } = outcome
    const run = {
      runUrl: event.runUrl,
      commit: number === event.pullRequest?.number ? event.commit : undefined,
    }
    // While this run awaited its job, a later one may have written the comment.
    if (status === 'skipped' || (outcome.isLeftToOthers && settings.rollbackOnJobFailure)) return

    if (!settings.dryRun) {
      return putComment(
        github,
        number,
        markerOf('preview', this.#subject),
        previewComment(outcome, run),
        status !== 'uninstalled',
      )
    }
    // A late dry run must not replace the diff of a newer commit.
    const head = event.pullRequest?.head
    if (((await pullStateOf(github, number))?.head ?? head) !== head) return
    await putComment(
      github,
      number,
      markerOf('diff', this.#subject),
      diffComment(outcome, run),
      changed || status !== 'planned',
    )
  }
}
