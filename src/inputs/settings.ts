import type { SecretName } from '../preview/copy-secrets.ts'
import { LONGEST } from '../preview/names.ts'
import { ALL_NAMESPACES } from '../release/list.ts'
import { type Action, takesRelease } from '../release/outcome.ts'
import type { ReleaseSettings } from '../release/settings.ts'
import { readAssignments } from './assignments.ts'
import { type HelmDownload, readChart, readHelm, readHelmArgs } from './helm.ts'
import { InputReader } from './reader.ts'
import { readReadyRules } from './ready-rules.ts'
import type { InputName, RawInputs } from './table.ts'
import { readInlineSecrets } from './values.ts'
import { readTrial, readVerify } from './verify.ts'

export interface Settings extends Omit<ReleaseSettings, 'namespace' | 'extra'> {
  helmArgs: string[]
  action: Action
  namespace?: string
  kubeconfig?: string
  helm?: HelmDownload
  commit?: string
  dryRun: boolean
  /** The id of the plan that was approved. */
  planId?: string
  preview: boolean
  pullRequest?: number
  copySecrets: SecretName[]
  allowForks: boolean
  previewNamespace?: string
  previewTtl?: number
  environment?: string
  comment: boolean
  githubToken?: string
  stack?: StackSettings
}

export interface StackSettings {
  /** Left out if neither the file nor its name gives one. */
  name?: string
  /** In the order of the file, and with those that `only` leaves out. */
  releases: StackRelease[]
}

export interface StackRelease {
  /** Its key in the file. */
  name: string
  /** All the selected releases that come before it, also by way of others. */
  needs: string[]
  isSelected: boolean
  settings: Settings
}

export interface ParsedInputs {
  /** Not to be acted on while there are problems. */
  settings: Readonly<Settings>
  problems: string[]
}

const LABEL = '[a-z\\d]([a-z\\d-]*[a-z\\d])?'
const NAME_FORM = 'lower-case letters, digits and "-", with a letter or digit at each end'
const COMMIT = /^[\da-f]{7,40}$/i

function readNames(
  reader: InputReader,
  action: Action,
  preview: boolean,
): Pick<Settings, 'release' | 'namespace' | 'previewNamespace'> {
  if (!reader.text('release') && !reader.text('stack') && takesRelease(action)) {
    reader.complain('release', 'is required. Set it to the name of the Helm release')
  }
  // A preview's names are shortened to fit.
  const limit = preview ? '' : `(?=.{1,${LONGEST.release}}$)`
  const release = reader.matching(
    'release',
    new RegExp(`^${limit}${LABEL}(\\.${LABEL})*$`),
    `at most ${LONGEST.release} ${NAME_FORM}`,
  )
  const isEverywhere = action === 'list' && reader.text('namespace') === ALL_NAMESPACES
  const namespace = isEverywhere
    ? ALL_NAMESPACES
    : reader.matching(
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
  const rollbackOnJobFailure = reader.flag('rollback-on-job-failure')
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
  return {
    rollbackOnFailure,
    rollbackOnJobFailure,
    jobStatus,
    cleanupOnFail: reader.flag('cleanup-on-fail') ?? rollbackOnFailure,
    timeout: reader.timeout('timeout'),
  }
}

function readPatterns(reader: InputReader, input: InputName): string[] {
  const patterns = reader.items(input)
  for (const pattern of patterns.filter((text) => !/^[\w*?]+\/[^\s/]+$/.test(text))) {
    reader.complain(input, `has "${pattern}", but needs Kind/name, such as Deployment/web or Job/*`)
  }
  return patterns
}

function readRevision(
  reader: InputReader,
  action: Action,
): Pick<Settings, 'revision' | 'revisionCommit'> {
  const form = "a revision's number, or at least 7 digits of a commit's SHA"
  const text = reader.matching('revision', /^(\d{1,9}|[\da-f]{7,40})$/i, form)
  if (text === undefined) return {}
  if (action !== 'rollback') {
    reader.complain('revision', 'is only for "action: rollback". Set that, or remove it')
  }
  // As in Helm, 0 means the one before.
  if (/^0{1,9}$/.test(text)) return {}
  return {
    revision: /^\d{1,9}$/.test(text) ? Number(text) : undefined,
    revisionCommit: COMMIT.test(text) ? text.toLowerCase() : undefined,
  }
}

function readPlanId(reader: InputReader, action: Action): string | undefined {
  const form = 'the whole id that a dry run has given'
  const id = reader.matching('plan-id', /^[\da-f]{8}-[\da-f]{24}$/i, form)?.toLowerCase()
  // So that nobody takes a sweep for approved.
  return id && action === 'sweep' ? reader.complain('plan-id', 'is not for a sweep. Remove it') : id
}

function readCopySecrets(reader: InputReader, preview: boolean): SecretName[] {
  const items = reader.items('copy-secrets')
  if (items.length > 0 && !preview) {
    reader.complain('copy-secrets', 'is only for "preview: true". Set that, or remove it')
  }
  return items.flatMap((item, index) => {
    const [, namespace, name] = /^([a-z\d-]+)\/([a-z\d.-]+)$/.exec(item) ?? []
    if (namespace && name) return [{ namespace, name }]
    const problem = `has an entry (number ${index + 1}) that is not namespace/name, such as ci/registry-login`
    return reader.complain('copy-secrets', problem) ?? []
  })
}

/**
 * Turns typed inputs into one validated value, but for `stack`. `closing` is the number of the pull
 * request that the event closes, if it does. Files of values are looked for from `folder`.
 */
export function parseInputs(raw: RawInputs, closing?: number, folder?: string): ParsedInputs {
  const reader = new InputReader(raw, folder)
  const preview = reader.flag('preview')
  const asked = reader.choice('action')
  const form = "a pull request's number"
  const number = reader.matching('pull-request', /^#?[1-9]\d{0,8}$/, form)?.replace('#', '')
  const pullRequest = number ? Number(number) : undefined
  const isClosing = closing !== undefined && closing === (pullRequest ?? closing)
  const named = asked === 'diff' ? 'deploy' : asked
  const action = named === 'deploy' && preview && isClosing ? 'uninstall' : named
  const settings: Settings = {
    action,
    ...readNames(reader, action, preview),
    // The other actions must work without a checkout, so they do not look at files.
    ...(action === 'deploy'
      ? readChart(reader)
      : { chart: '', values: readInlineSecrets(reader), set: [], setString: [] }),
    secretSet: readAssignments(reader, 'secret-set'),
    ...readRecovery(reader),
    queueTimeout: reader.duration('queue-timeout'),
    abandonedAfter: reader.duration('abandoned-after'),
    failFast: reader.flag('fail-fast'),
    waitForJobs: reader.flag('wait-for-jobs'),
    waitExclude: readPatterns(reader, 'wait-exclude'),
    readyRules: action === 'uninstall' || action === 'sweep' ? [] : readReadyRules(reader),
    createNamespace: reader.flag('create-namespace') ?? preview,
    postHooks: reader.choice('post-hooks'),
    restart: reader.choice('restart'),
    restartExclude: readPatterns(reader, 'restart-exclude'),
    deleteData: reader.flag('delete-data'),
    validate: reader.choice('validate'),
    crds: reader.choice('crds'),
    takeOwnership: reader.flag('take-ownership'),
    test: reader.flag('test'),
    verify: readVerify(reader),
    trial: readTrial(reader),
    dryRun: reader.flag('dry-run') || asked === 'diff',
    // What was approved is the deploy of a preview, and not its removal.
    planId: action === named ? readPlanId(reader, action) : undefined,
    historyMax: reader.count('history-max'),
    helmArgs: readHelmArgs(reader),
    kubeconfig: reader.block('kubeconfig'),
    kubeContext: reader.text('kube-context'),
    helm: readHelm(reader),
    commit: reader.matching('commit', COMMIT, "a commit's SHA, of 7 to 40 digits")?.toLowerCase(),
    ...readRevision(reader, action),
    preview,
    pullRequest,
    copySecrets: readCopySecrets(reader, preview),
    allowForks: reader.flag('allow-forks'),
    previewTtl: reader.duration('preview-ttl'),
    environment: reader.text('environment'),
    environmentUrl: reader.matching(
      'environment-url',
      /^https?:\/\/\S+$/,
      'a URL that starts with https:// or http://',
    ),
    comment: reader.flag('comment'),
    githubToken: reader.text('github-token'),
  }
  return { settings: Object.freeze(settings), problems: reader.problems }
}
