// The inputs by task, each with the actions that take it. The reference and the CLI's help follow it.
import { type Command, COMMANDS, type InputName } from './table.ts'

export interface Task {
  title: string
  inputs: Partial<Record<InputName, readonly Command[]>>
}

const DEPLOY = ['deploy'] as const
/** What decides a deploy's diff. */
const RENDER = ['deploy', 'diff'] as const
const APPLY = ['deploy', 'diff', 'rollback'] as const
const WAIT = ['deploy', 'rollback', 'status'] as const
const WRITE = ['deploy', 'rollback', 'uninstall', 'sweep'] as const
const NAMED = ['deploy', 'diff', 'rollback', 'uninstall', 'status', 'history'] as const

export const TASKS: Task[] = [
  {
    title: 'The basics',
    inputs: {
      action: COMMANDS,
      release: NAMED,
      chart: RENDER,
      namespace: COMMANDS,
      'value-files': RENDER,
      'set-string': RENDER,
      kubeconfig: COMMANDS,
      timeout: COMMANDS,
    },
  },
  {
    title: 'More values',
    inputs: {
      values: RENDER,
      set: RENDER,
      'secret-value-files': RENDER,
      'secret-values': RENDER,
      'secret-set': RENDER,
    },
  },
  {
    title: 'Where the chart comes from',
    inputs: {
      'chart-version': RENDER,
      'app-version': RENDER,
      repo: RENDER,
      'repo-username': RENDER,
      'repo-password': RENDER,
    },
  },
  { title: 'Stacks', inputs: { stack: NAMED, only: NAMED } },
  { title: 'Approval', inputs: { 'dry-run': WRITE, 'plan-id': [...APPLY, 'uninstall'] } },
  {
    title: 'What is applied',
    inputs: {
      'create-namespace': RENDER,
      crds: RENDER,
      'take-ownership': RENDER,
      'delete-data': RENDER,
      validate: APPLY,
      restart: APPLY,
      'restart-exclude': APPLY,
    },
  },
  {
    title: 'Waiting',
    inputs: {
      'wait-for-jobs': WAIT,
      'wait-exclude': WAIT,
      'ready-rules': WAIT,
      'fail-fast': ['deploy', 'rollback'],
      'post-hooks': ['deploy', 'rollback'],
      'queue-timeout': WRITE,
      'abandoned-after': WRITE,
    },
  },
  {
    title: 'Checks',
    inputs: {
      'trial-pod': RENDER,
      'trial-command': DEPLOY,
      test: RENDER,
      'verify-command': DEPLOY,
      'stable-for': DEPLOY,
      'verify-urls': WAIT,
      'verify-headers': WAIT,
      'verify-timeout': WAIT,
    },
  },
  {
    title: 'Rollbacks',
    inputs: {
      'rollback-on-failure': DEPLOY,
      atomic: DEPLOY,
      'cleanup-on-fail': DEPLOY,
      'rollback-on-job-failure': DEPLOY,
      'job-status': DEPLOY,
      revision: ['rollback'],
    },
  },
  {
    title: 'Previews',
    inputs: {
      preview: NAMED,
      'pull-request': NAMED,
      'preview-namespace': NAMED,
      'copy-secrets': DEPLOY,
      'allow-forks': RENDER,
      'preview-ttl': ['sweep'],
    },
  },
  {
    title: 'GitHub',
    inputs: {
      commit: DEPLOY,
      environment: ['deploy', 'rollback', 'uninstall'],
      'environment-url': WAIT,
      comment: [...WRITE, 'diff'],
      'github-token': [...WRITE, 'diff'],
    },
  },
  {
    title: 'Helm and the cluster',
    inputs: {
      'kube-context': COMMANDS,
      'helm-version': COMMANDS,
      'helm-download-url': COMMANDS,
      'helm-args': [...WRITE, 'diff'],
      'history-max': ['deploy', 'rollback'],
    },
  },
]

export const inputsOf = (task: Task): [InputName, readonly Command[]][] =>
  Object.entries(task.inputs) as [InputName, readonly Command[]][]
