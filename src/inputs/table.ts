// The one table of inputs. action.yml, the reference page and the CLI's flags are all made from it.

export interface Input {
  description: string
  default?: string
  /** A `switch` needs no value as a flag, and a `list` may be given more than once. */
  form?: 'switch' | 'list'
  /** The CLI advises its variable over its flag, since arguments can be read by every process. */
  isSecret?: boolean
  /** Set for one that the CLI lacks, to what its users can do instead. */
  withoutJob?: string
}

const VERIFY_INSTEAD = 'Put the rest of the job in --verify-command'
const PATH_INSTEAD = 'Put the Helm that you want first on the PATH'

const table = {
  release: { description: "The Helm release's name. Required, except for a sweep." },
  chart: {
    description:
      'A folder, an archive, a URL, an `oci://` reference, `repository/name`, or a name in `repo`. Required for a deploy.',
  },
  namespace: {
    description:
      "The release's namespace. By default the context's, or for a preview one of its own.",
  },
  'chart-version': {
    description:
      'The version or range of a remote chart. Without it the newest is taken, with a warning.',
  },
  'app-version': {
    description:
      "Replaces the `appVersion` of a chart in a local folder. The folder's own files stay as they are.",
  },
  commit: {
    description:
      "The commit to record as deployed. By default the event's own: a pull request's head, `head_sha` on `workflow_run`, or else `GITHUB_SHA`.",
  },
  repo: {
    description:
      'The URL of the chart repository or OCI registry that holds `chart`, or that the login is for.',
  },
  'repo-username': { description: 'The login for that repository, registry or chart URL.' },
  'repo-password': { description: 'Its password or token.', isSecret: true },
  'value-files': {
    description:
      'Values files: one per line, a JSON array or a comma list. A glob gives its files sorted by name. A URL goes to Helm and its plugins.',
    form: 'list',
  },
  values: { description: 'Inline YAML values, handed to Helm untouched.' },
  'secret-value-files': {
    description: 'Like `value-files`, and every value in them is redacted.',
    form: 'list',
  },
  'secret-values': {
    description: 'Like `values`, and every value in it is redacted.',
    isSecret: true,
  },
  set: {
    description:
      'One `path=value` per line. The value is never split or unescaped, and is typed as Helm does.',
    form: 'list',
  },
  'set-string': { description: 'Like `set`, but the value is always a string.', form: 'list' },
  'secret-set': {
    description:
      'Like `set-string`, but redacted, and never an argument of Helm. It can set one field of a list item, as in `users[0].password=…`.',
    form: 'list',
    isSecret: true,
  },
  restart: {
    description:
      'Which workloads to restart, where the deploy would leave their pods running: `never`, `config-changed` for those that read a changed ConfigMap or Secret, or `always`.',
    default: 'never',
  },
  timeout: {
    description:
      'A duration such as `90s` or `1h30m`, or seconds. It applies to each hook, the wait and the recovery separately.',
    default: '5m',
  },
  'queue-timeout': {
    description: 'How long to wait for another deploy of this release.',
    default: '15m',
  },
  'abandoned-after': {
    description:
      'How long plain Helm may leave a release in a `pending-*` status before a run unlocks it.',
    default: '1h',
  },
  'rollback-on-failure': {
    description:
      'Roll a failed upgrade back, and remove a failed first install. By default `true`.',
    form: 'switch',
  },
  atomic: { description: 'Another name for `rollback-on-failure`.', form: 'switch' },
  'cleanup-on-fail': {
    description: 'Remove what a failed run created. By default as `rollback-on-failure`.',
    form: 'switch',
  },
  'fail-fast': {
    description: 'Fail as soon as the release cannot become ready, rather than at the timeout.',
    default: 'true',
    form: 'switch',
  },
  'wait-for-jobs': { description: 'Wait for Jobs to complete.', default: 'true', form: 'switch' },
  'create-namespace': {
    description:
      'Create the namespace if it is missing. By default `false`, and `true` for a preview.',
    form: 'switch',
  },
  'wait-exclude': {
    description:
      'Objects not to wait for: one `Kind/name` per line, with `*` and `?` as wildcards.',
    form: 'list',
  },
  'post-hooks': {
    description:
      '`after-ready`, or `after-apply` for charts whose pods need their post hook to run first.',
    default: 'after-ready',
  },
  validate: {
    description:
      "What an object that does not fit the API server's schema causes: `strict` refuses, `warn` warns, `off` does not check.",
    default: 'strict',
  },
  crds: {
    description:
      "For the chart's `crds/` folders: `create` missing ones, `update` changed ones too, or `skip`.",
    default: 'create',
  },
  'take-ownership': {
    description: 'Adopt objects that exist already. Needs Helm 3.17 or later.',
    default: 'false',
    form: 'switch',
  },
  test: {
    description: 'Run `helm test` once the release is ready, and treat its failure as any other.',
    default: 'false',
    form: 'switch',
  },
  'stable-for': {
    description:
      'Keep watching the ready release for this long. A container that exits, or a workload that stays unready, fails it.',
  },
  'verify-urls': {
    description:
      'URLs that must answer 2xx, one per line: `https://…`, or `service/NAME:PORT/PATH` through the API server. They are repeated during `stable-for`.',
    form: 'list',
  },
  'verify-command': {
    description:
      'A bash script that must exit with 0. It gets `DEPLOY_RELEASE`, `DEPLOY_NAMESPACE`, `DEPLOY_REVISION`, `DEPLOY_URL` and `KUBECONFIG`.',
  },
  'verify-timeout': {
    description: 'For each of `verify-urls`, and for `verify-command`.',
    default: '2m',
  },
  'rollback-on-job-failure': {
    description:
      'Roll back in the post step if the job then fails or is cancelled, and prune only if it succeeds.',
    default: 'false',
    form: 'switch',
    withoutJob: VERIFY_INSTEAD,
  },
  'dry-run': {
    description: 'Change nothing, and show the validation result and a diff.',
    default: 'false',
    form: 'switch',
  },
  'history-max': { description: 'How many revisions to keep; 0 keeps all.', default: '10' },
  'helm-version': {
    description:
      'A version of Helm to install and use, such as `4.2.0`. By default the `helm` on the PATH is used.',
    withoutJob: PATH_INSTEAD,
  },
  'helm-download-url': {
    description:
      "A mirror of Helm's downloads, for `helm-version`. It must have each archive's checksum file too.",
    withoutJob: PATH_INSTEAD,
  },
  'helm-args': {
    description:
      'Further Helm flags, quoted as in a shell but not expanded. Each reaches every Helm command that has it.',
    form: 'list',
  },
  kubeconfig: {
    description:
      'A path, the text itself, that text in base64, or `in-cluster`. By default `KUBECONFIG` or `~/.kube/config`.',
  },
  'kube-context': { description: 'The context to use. By default the current one.' },
  action: {
    description: '`deploy`, `rollback`, `uninstall`, `status` or `sweep`.',
    default: 'deploy',
  },
  revision: {
    description:
      'For `action: rollback`: a revision, or the commit that it deployed. By default the last good revision before the current one that nobody has rolled back from.',
  },
  preview: {
    description:
      "Deploy the pull request's own preview, and remove it when the pull request closes.",
    default: 'false',
    form: 'switch',
  },
  'pull-request': {
    description:
      "The number of the pull request that a preview is for, or that a dry run comments on. A preview takes the event's by default.",
  },
  'copy-secrets': {
    description:
      "Secrets to copy into a preview's namespace before each deploy, such as a pull secret: one `namespace/name` per line.",
    form: 'list',
  },
  'allow-forks': {
    description:
      "Run for a pull request from a fork, whose chart then runs with this job's credentials.",
    default: 'false',
    form: 'switch',
  },
  'preview-namespace': {
    description: 'Lets the previews of several releases share the namespace `NAME-pr-<number>`.',
  },
  'preview-ttl': {
    description:
      'For a sweep: also remove previews that were last deployed longer ago than this, such as `72h` or `7d`.',
  },
  environment: {
    description:
      'The GitHub environment to record deployments in. For a preview, by default `<release>-pr-<number>`.',
  },
  'environment-url': {
    description: "The URL to show. By default that of the release's Ingress or HTTPRoute.",
  },
  comment: {
    description: 'Keep one comment on the pull request, for a preview or a dry run.',
    default: 'true',
    form: 'switch',
  },
  'github-token': {
    description: 'Used only for pull requests and `environment`.',
    isSecret: true,
  },
  'job-status': {
    description: 'Leave it as it is. It tells the post step how the job went.',
    withoutJob: VERIFY_INSTEAD,
  },
} satisfies Record<string, Input>

export type InputName = keyof typeof table
export const INPUTS: Record<InputName, Input> = table
export const INPUT_NAMES = Object.keys(table) as InputName[]

/**
 * Inputs of other Helm actions that decide what is deployed, with what takes their place. The
 * runner only warns of an unknown input.
 */
export const FOREIGN_INPUTS = {
  task: '"action: uninstall" for a removal',
  track: 'a "release" of its own for a canary',
  secrets: '"secret-values"',
  version: '"chart-version" for the chart, or "set-string" for the application',
  chart_version: '"chart-version"',
  value_files: '"value-files"',
  'config-files': '"value-files"',
  repository: '"repo"',
  'chart-repository': '"repo"',
  'chart-path': '"chart"',
  name: '"release"',
  'cluster-name': 'an earlier step that logs in to the cluster',
  'helm-extra-args': '"helm-args"',
}

/** The inputs as they were typed. */
export type RawInputs = Partial<Record<InputName | keyof typeof FOREIGN_INPUTS, string>>
