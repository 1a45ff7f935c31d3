import { split } from 'shlex'
import { LONGEST } from '../preview/names.ts'
import type { Action } from '../release/outcome.ts'
import type { ReleaseSettings } from '../release/settings.ts'
import { messageOf } from '../runtime/errors.ts'
import { InputReader } from './reader.ts'
import type { RawInputs } from './table.ts'
import { readAssignments, readInlineSecrets, readValues } from './values.ts'
import { readVerify } from './verify.ts'

export interface Settings extends Omit<ReleaseSettings, 'namespace'> {
  action: Action
  namespace?: string
  kubeconfig?: string

  dryRun: boolean
  preview: boolean
  allowForks: boolean
  previewNamespace?: string
  previewTtl?: number
  environment?: string

  comment: boolean
  githubToken?: string
}

export interface ParsedInputs {
  /** Not to be acted on while there are problems. */
  settings: Readonly<Settings>
  problems: string[]
  warnings: string[]
}

const LABEL = '[a-z\\d]([a-z\\d-]*[a-z\\d])?'
const NAME_FORM = 'lower-case letters, digits and "-", with a letter or digit at each end'
const LONGEST_TIMEOUT = 24 * 3_600_000

function readChart(
  reader: InputReader,
): Pick<Settings, 'chart' | 'chartVersion' | 'repo' | 'login' | 'values' | 'set' | 'setString'> {
  const chart =
    reader.text('chart') ??
    reader.complain(
      'chart',
      'is required. Set it to a folder such as ./charts/shop, an archive, a URL or an oci:// reference',
    )
  const [username, password] = [reader.text('repo-username'), reader.text('repo-password')]
  if (username && !password) {
    reader.complain(
      'repo-password',
      'is empty, but "repo-username" is set. Check that the secret exists and that this run can read it',
    )
  }
  if (password && !username) {
    reader.complain('repo-username', 'is empty, but "repo-password" is set. Give both')
  }
  return {
    chart: chart ?? '',
    chartVersion: reader.text('chart-version'),
    repo: reader.matching(
      'repo',
      /^[a-z][\w+.-]*:\/\/\S+$/i,
      'a URL that starts with https:// or oci://',
    ),
    login: username && password ? { username, password } : undefined,
    values: readValues(reader),
    set: readAssignments(reader, 'set'),
    setString: readAssignments(reader, 'set-string'),
  }
}

function readNames(
  reader: InputReader,
  action: Action,
  preview: boolean,
): Pick<Settings, 'release' | 'namespace' | 'previewNamespace'> {
  if (!reader.text('release') && action !== 'sweep') {
    reader.complain('release', 'is required. Set it to the name of the Helm release')
  }
  // A preview's names are shortened to fit.
  const limit = preview ? '' : `(?=.{1,${LONGEST.release}}$)`
  const release = reader.matching(
    'release',
    new RegExp(`^${limit}${LABEL}(\\.${LABEL})*$`),
    `at most ${LONGEST.release} ${NAME_FORM}`,
  )
  const namespace = reader.matching(
    'namespace',
    new RegExp(`^(?=.{1,${LONGEST.namespace}}$)${LABEL}$`),
    `at most ${LONGEST.namespace} ${NAME_FORM}`,
  )
  const previewNamespace = reader.matching('preview-namespace', new RegExp(`^${LABEL}$`), NAME_FORM)
  if (previewNamespace && namespace) {
    reader.complain('preview-namespace', 'and "namespace" contradict each other. Remove one')
  } else if (previewNamespace && !preview && action !== 'sweep') {
    reader.complain(
      'preview-namespace',
      'has no effect without "preview: true". Set that, or use "namespace"',
    )
  }
  return { release: release ?? '', namespace, previewNamespace }
}

function readRecovery(
  reader: InputReader,
): Pick<
  Settings,
  'rollbackOnFailure' | 'rollbackOnJobFailure' | 'jobStatus' | 'cleanupOnFail' | 'timeout'
> {
  const [named, atomic] = [reader.flag('rollback-on-failure'), reader.flag('atomic')]
  if (named !== undefined && atomic !== undefined && named !== atomic) {
    reader.complain(
      'atomic',
      'contradicts "rollback-on-failure". They are one setting, so remove one',
    )
  }
  const rollbackOnFailure = named ?? atomic ?? true
  const rollbackOnJobFailure = reader.flag('rollback-on-job-failure') ?? false
  if (rollbackOnJobFailure && !rollbackOnFailure) {
    reader.complain(
      'rollback-on-job-failure',
      'contradicts "rollback-on-failure: false". Remove one',
    )
  }
  const jobStatus = reader.text('job-status')
  if (rollbackOnJobFailure && !jobStatus) {
    reader.complain(
      'job-status',
      'is empty, so the post step could not tell how the job went. Leave that input out',
    )
  }
  const timeout = reader.duration('timeout') ?? LONGEST_TIMEOUT
  if (timeout < 1000 || timeout > LONGEST_TIMEOUT) {
    reader.complain('timeout', 'must be between 1s and 24h. A plain number counts seconds')
  }
  return {
    rollbackOnFailure,
    rollbackOnJobFailure,
    jobStatus,
    cleanupOnFail: reader.flag('cleanup-on-fail') ?? rollbackOnFailure,
    timeout,
  }
}

function readHelmArgs(reader: InputReader): string[] {
  try {
    // People paste shell commands, with their line continuations.
    return split(
      reader
        .lines('helm-args')
        .join('\n')
        .replace(/\\(\n|$)/g, ' '),
    )
  } catch (error) {
    return (
      reader.complain(
        'helm-args',
        `cannot be split into words (${messageOf(error)}). Close its quotes`,
      ) ?? []
    )
  }
}

function readExclusions(reader: InputReader): string[] {
  const patterns = reader
    .lines('wait-exclude')
    .flatMap((line) => line.replace(/^- +/, '').split(/\s*,\s*/))
    .filter(Boolean)
  for (const pattern of patterns.filter((text) => !/^[\w*?]+\/[^\s/]+$/.test(text))) {
    reader.complain(
      'wait-exclude',
      `has "${pattern}", but needs Kind/name, such as Deployment/web or Job/*`,
    )
  }
  return patterns
}

/**
 * Turns typed inputs into one validated value. `isClosing` says that the event is a pull request
 * being closed.
 */
export function parseInputs(raw: RawInputs, isClosing: boolean): ParsedInputs {
  const reader = new InputReader(raw)
  const preview = reader.flag('preview') ?? false
  const asked = reader.choice('action', ['deploy', 'rollback', 'uninstall', 'sweep']) ?? 'deploy'
  const action = asked === 'deploy' && preview && isClosing ? 'uninstall' : asked
  const revision = reader.count('revision')
  if (revision !== undefined && action !== 'rollback') {
    reader.complain('revision', 'is only for "action: rollback". Set that, or remove it')
  }
  const settings: Settings = {
    action,
    ...readNames(reader, action, preview),
    // The other actions must work without a checkout, so they do not look at files.
    ...(action === 'deploy'
      ? readChart(reader)
      : { chart: '', values: readInlineSecrets(reader), set: [], setString: [] }),
    ...readRecovery(reader),
    queueTimeout: reader.duration('queue-timeout') ?? 0,
    abandonedAfter: reader.duration('abandoned-after') ?? 0,
    failFast: reader.flag('fail-fast') ?? true,
    waitForJobs: reader.flag('wait-for-jobs') ?? true,
    waitExclude: readExclusions(reader),
    createNamespace: reader.flag('create-namespace') ?? preview,
    postHooks: reader.choice('post-hooks', ['after-ready', 'after-apply']) ?? 'after-ready',
    validate: reader.choice('validate', ['strict', 'warn', 'off']) ?? 'strict',
    crds: reader.choice('crds', ['create', 'update', 'skip']) ?? 'create',
    takeOwnership: reader.flag('take-ownership') ?? false,
    test: reader.flag('test') ?? false,
    verify: readVerify(reader),
    dryRun: reader.flag('dry-run') ?? false,
    historyMax: reader.count('history-max') ?? 0,
    helmArgs: readHelmArgs(reader),
    kubeconfig: reader.block('kubeconfig'),
    kubeContext: reader.text('kube-context'),
    // As in Helm, 0 means the one before.
    revision: revision || undefined,
    preview,
    allowForks: reader.flag('allow-forks') ?? false,
    previewTtl: reader.duration('preview-ttl'),
    environment: reader.text('environment'),
    environmentUrl: reader.matching(
      'environment-url',
      /^https?:\/\/\S+$/,
      'a URL that starts with https:// or http://',
    ),
    comment: reader.flag('comment') ?? true,
    githubToken: reader.text('github-token'),
  }
  return { settings: Object.freeze(settings), problems: reader.problems, warnings: reader.warnings }
}
