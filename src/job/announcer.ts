import type { Settings } from '../inputs/settings.ts'
import { markerOf, putComment, type Subject } from '../preview/comment.ts'
import { createDeployment, type Environment, retireDeployments, setDeploymentStatus } from '../preview/deployments.ts'
import type { WorkflowEvent } from '../preview/event.ts'
import { type GitHub, pullStateOf } from '../preview/github.ts'
import { environmentName } from '../preview/names.ts'
import type { Outcome } from '../release/outcome.ts'
import { diffComment, previewComment } from '../report/comment.ts'
import { headlineOf } from '../report/headline.ts'

export interface Audience {
  github: GitHub
  settings: Pick<Settings, 'preview' | 'dryRun' | 'comment' | 'environment'>
  event: Pick<WorkflowEvent, 'commit' | 'runUrl'>
  pullNumber: number | undefined
  subject: Subject
  /** Names this run. */
  holder: string
}

/** Tells GitHub about one release: its comment, and its deployment. */
export class Announcer {
  #deployment: Promise<number | undefined> | undefined
  readonly #audience: Audience
  readonly #environment: Environment | undefined

  constructor(audience: Audience, deploymentId?: number) {
    const { settings, pullNumber, subject } = audience
    const name =
      settings.environment ?? (settings.preview && pullNumber ? environmentName(subject.release, pullNumber) : undefined)
    this.#audience = audience
    this.#environment = name && !settings.dryRun ? { ...subject, name, isTransient: settings.preview } : undefined
    this.#deployment = deploymentId ? Promise.resolve(deploymentId) : undefined
  }

  /** Opens a deployment, and resolves with its id. */
  begin(commit = this.#audience.event.commit): Promise<number | undefined> {
    const { github, event, holder } = this.#audience
    const open = async (): Promise<number | undefined> => {
      const id = this.#environment && commit ? await createDeployment(github, this.#environment, commit, holder) : undefined
      if (id) await setDeploymentStatus(github, id, { state: 'in_progress', description: 'Deploying', runUrl: event.runUrl })
      return id
    }
    return (this.#deployment ??= open())
  }

  async conclude(outcome: Outcome): Promise<void> {
    await Promise.all([this.#closeDeployment(outcome), this.#comment(outcome)])
  }

  async #closeDeployment(outcome: Outcome): Promise<void> {
    const { github, event } = this.#audience
    const { status, action, reason, url, liveCommit } = outcome
    if (!this.#environment) return
    if (status === 'uninstalled' || outcome.isUninstalled) return retireDeployments(github, this.#environment)
    // Which commit a rollback brings back is known only afterwards.
    const id = await (action === 'rollback' && liveCommit ? this.begin(liveCommit) : this.#deployment)
    if (!id) return
    const state = status === 'deployed' ? 'success' : status === 'skipped' ? 'inactive' : 'failure'
    await setDeploymentStatus(github, id, {
      state,
      description: reason || headlineOf(outcome),
      url: state === 'success' ? url : undefined,
      runUrl: event.runUrl,
    })
    if (state === 'success') await retireDeployments(github, this.#environment, id)
  }

  async #comment(outcome: Outcome): Promise<void> {
    const { github, settings, event, pullNumber, subject } = this.#audience
    const { status, changed } = outcome
    if (!settings.comment || !pullNumber || status === 'skipped') return
    // A late dry run must not replace the diff of a newer commit.
    if (settings.dryRun && ((await pullStateOf(github, pullNumber))?.head ?? event.commit) !== event.commit) return
    // With nothing to say, an earlier comment is brought up to date, but no new one is posted.
    if (settings.dryRun)
      await putComment(
        github,
        pullNumber,
        markerOf('diff', subject),
        diffComment(outcome, event),
        changed || status !== 'planned',
      )
    else if (settings.preview)
      await putComment(github, pullNumber, markerOf('preview', subject), previewComment(outcome, event), status !== 'uninstalled')
  }
}
