import { hostname } from 'node:os'
import type { WorkflowEvent } from '../github/event.ts'
import type { RunIdentity } from '../release/settings.ts'
import { shortHash } from '../runtime/hash.ts'

export function identifyRun(
  env: NodeJS.ProcessEnv,
  event: WorkflowEvent,
  holder: string,
): RunIdentity {
  const { serverUrl, repository, runUrl, commit, actor } = event
  const [number, id] = [
    Number(env.GITHUB_RUN_NUMBER) || undefined,
    Number(env.GITHUB_RUN_ID) || undefined,
  ]
  // The file's path outlives a change of the workflow's name.
  const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@.*/, '') ?? env.GITHUB_WORKFLOW ?? ''
  const name = [env.GITHUB_WORKFLOW, 'run', number && `#${number}`, runUrl && `(${runUrl})`]
    .filter(Boolean)
    .join(' ')
  return {
    holder,
    title: (id ?? number) ? name : `steady-helm on ${hostname()}, process ${process.pid}`,
    workflow: repository && shortHash(`${repository}/${workflow}`, 16),
    number,
    id,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    commit: /^[a-z\d]{1,63}$/i.test(commit ?? '') ? commit : undefined,
    actor,
    serverUrl,
    repository,
  }
}
