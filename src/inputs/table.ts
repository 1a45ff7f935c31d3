// The one table of inputs. action.yml, the reference, a stack's schema and the CLI's flags are made from it.
import type { FOREIGN_INPUTS } from './foreign.ts'

export interface Input {
  description: string
  default?: string
  /** A `switch` needs no value as a flag, and a `list` may be given more than once. */
  form?: 'switch' | 'list'
  /** Set for a switch that takes a list too. */
  takesNames?: boolean
  choices?: readonly string[]
  /** The CLI advises its variable over its flag, since arguments can be read by every process. */
  isSecret?: boolean
  /** Set for one that the CLI lacks, to what its users can do instead. */
  withoutJob?: string
  /** Set for one that holds for a whole stack, and so is no key of a release in its file. */
  isOfStep?: boolean
}

/** What `action` takes. `diff` is the dry run of a deploy. */
export const COMMANDS = [
  'deploy',
  'diff',
  'rollback',
  'uninstall',
  'status',
  'history',
  'list',
  'sweep',
] as const
export type Command = (typeof COMMANDS)[number]

const VERIFY_INSTEAD = 'Put your checks in --verify-command'
const PATH_INSTEAD = 'Put the Helm that you want first on the PATH'

const table = {
  release: {
    description: 'The name of the Helm release. Required, except with `stack`.',
  },
  chart: {
    description:
      'A folder, an archive, a URL, an `oci://` reference, `repository/name`, or the name of a chart in `repo`. Required for a deploy.',
  },
  namespace: {
    description:
      "The release's namespace. By default that of the kubeconfig's context, or for a preview one of its own.",
  },
  stack: {
    description:
      'Several releases to deploy all or nothing: the path of a stack file, or its YAML.',
    isOfStep: true,
  },
  only: {
    description:
      'The releases of `stack` to work on, one per line or separated by commas. Those that they need are not added.',
    form: 'list',
    isOfStep: true,
  },
  'chart-version': {
    description: 'The version or range of a remote chart. By default the newest, with a warning.',
  },
  'app-version': {
    description:
      'Replaces the `appVersion` of a chart in a local folder, without changing its files.',
  },
  commit: {
    description:
      'The commit to record as deployed. By default the one that started the run, or the head of its pull request.',
    isOfStep: true,
  },
  repo: {
    description:
      'The URL of the chart repository or OCI registry that holds `chart`. For a local chart, the dependency repository that gets the login.',
  },
  'repo-username': {
    description: 'The user name for the chart repository, registry or chart URL.',
  },
  'repo-password': { description: 'The password or token for `repo-username`.', isSecret: true },
  'value-files': {
    description:
      "Values files or URLs: one per line, separated by commas, or a JSON array. A glob's files are sorted by name.",
    form: 'list',
  },
  values: { description: 'Values as inline YAML.' },
  'secret-value-files': {
    description: 'Like `value-files`, but every value is hidden in all output.',
    form: 'list',
  },
  'secret-values': {
    description: 'Like `values`, but every value is hidden in all output.',
    isSecret: true,
  },
  set: {
    description:
      'One `path=value` per line. Numbers, booleans and `null` are converted as by `helm --set`, and all else is plain text.',
    form: 'list',
  },
  'set-string': { description: 'Like `set`, but the value is always a string.', form: 'list' },
  'secret-set': {
    description:
      "Like `set-string`, but the value is hidden in all output, and is never on Helm's command line.",
    form: 'list',
    isSecret: true,
  },
  restart: {
    description:
      'Which workloads to restart if the deploy would not replace their pods: `config-changed` (those that read a changed key), `always` or `never`.',
    default: 'config-changed',
    choices: ['never', 'config-changed', 'always'],
  },
  'restart-exclude': {
    description:
      'Workloads never to restart: one `Kind/name` per line, with `*` and `?` as wildcards.',
    form: 'list',
  },
  'delete-data': {
    description:
      'Delete the PVCs and other data that the chart no longer has, once the release has passed.',
    default: 'false',
    form: 'switch',
  },
  timeout: {
    description:
      'The limit for each hook, the wait, the rollback and each spell of API errors, such as `90s` or `1h30m`.',
    default: '5m',
  },
  'queue-timeout': {
    description: 'How long to wait for another deploy of this release.',
    default: '15m',
  },
  'abandoned-after': {
    description:
      'When a revision that plain Helm left pending is marked failed, so that the run can go on.',
    default: '1h',
  },
  'rollback-on-failure': {
    description:
      'Roll a failed upgrade back, and remove a failed first install. By default `true`.',
    form: 'switch',
  },
  atomic: { description: 'Another name for `rollback-on-failure`.', form: 'switch' },
  'cleanup-on-fail': {
    description:
      'Delete the objects that a failed run created. By default as `rollback-on-failure`.',
    form: 'switch',
  },
  'fail-fast': {
    description:
      'Fail as soon as the release cannot become ready, as on a crash loop, instead of at the timeout.',
    default: 'true',
    form: 'switch',
  },
  'wait-for-jobs': { description: 'Wait for Jobs to complete.', default: 'true', form: 'switch' },
  'create-namespace': {
    description: 'Create the namespace if it is missing. By default only for a preview.',
    form: 'switch',
  },
  'wait-exclude': {
    description:
      'Objects not to wait for: one `Kind/name` per line, with `*` and `?` as wildcards.',
    form: 'list',
  },
  'ready-rules': {
    description:
      "When objects of a kind are ready: YAML or a file's path, in the form of Flux's `healthCheckExprs`.",
  },
  'post-hooks': {
    description:
      'When post hooks start: `after-ready`, or `after-apply` if the pods need them to become ready.',
    default: 'after-ready',
    choices: ['after-ready', 'after-apply'],
  },
  validate: {
    description:
      'If the API server finds an object invalid, `strict` refuses and `warn` goes on. `off` does not ask.',
    default: 'strict',
    choices: ['strict', 'warn', 'off'],
  },
  crds: {
    description:
      "For the chart's `crds/` folders: `create` installs missing CRDs, `update` also updates changed ones, and `skip` does neither.",
    default: 'create',
    choices: ['create', 'update', 'skip'],
  },
  'take-ownership': {
    description: 'Adopt objects that already exist outside the release. Needs Helm 3.17 or later.',
    default: 'false',
    form: 'switch',
  },
  test: {
    description: 'Run `helm test` once the release is ready, and roll back if it fails.',
    default: 'false',
    form: 'switch',
  },
  'trial-pod': {
    description:
      'First test one pod of the new version, which gets no traffic: `true` for each changing Deployment behind a Service, or their names.',
    default: 'false',
    form: 'switch',
    takesNames: true,
  },
  'trial-command': {
    description: 'A bash script that tests the trial pod at `TRIAL_URL`, and must exit with 0.',
  },
  'stable-for': {
    description:
      'Watch the ready release for this long, and fail it if a container exits or a workload stays unready.',
  },
  'verify-urls': {
    description:
      'URLs that must answer 2xx, one per line: `https://…`, or `service/NAME:PORT/PATH`.',
    form: 'list',
  },
  'verify-headers': {
    description: 'Headers for `verify-urls`, one `Name: value` per line.',
    form: 'list',
    isSecret: true,
  },
  'verify-command': {
    description: 'A bash script that tests the ready release, and must exit with 0.',
  },
  'verify-timeout': {
    description: 'The limit for each URL and each script.',
    default: '2m',
  },
  'rollback-on-job-failure': {
    description: 'Roll back at the end of the job if a later step fails or the job is cancelled.',
    default: 'false',
    form: 'switch',
    withoutJob: VERIFY_INSTEAD,
    isOfStep: true,
  },
  'dry-run': {
    description: 'Change nothing, and show a diff.',
    default: 'false',
    form: 'switch',
    isOfStep: true,
  },
  'plan-id': {
    description:
      'The id that a dry run gave. The run is refused if the release has changed since, or it would now do something else.',
    isOfStep: true,
  },
  'history-max': { description: 'How many revisions to keep; 0 keeps all.', default: '10' },
  'helm-version': {
    description:
      'A version of Helm to install and use, such as `4.2.0`. By default the `helm` on the PATH.',
    withoutJob: PATH_INSTEAD,
    isOfStep: true,
  },
  'helm-download-url': {
    description: 'A mirror for `helm-version`, with the archive and its checksum file.',
    withoutJob: PATH_INSTEAD,
    isOfStep: true,
  },
  'helm-args': {
    description:
      'More Helm flags, quoted as in a shell. Each goes to the Helm commands that accept it.',
    form: 'list',
  },
  kubeconfig: {
    description:
      'Its path, its text, its text in base64, or `in-cluster`. By default `KUBECONFIG` or `~/.kube/config`.',
    isOfStep: true,
  },
  'kube-context': {
    description: "The kubeconfig's context to use, if not the current one.",
    isOfStep: true,
  },
  action: {
    description:
      '`deploy`, `diff` (its dry run), `rollback`, `uninstall`, `status`, `history`, `list`, or `sweep` (of old previews).',
    default: 'deploy',
    choices: COMMANDS,
    isOfStep: true,
  },
  revision: {
    description:
      "The revision's number to roll back to, or the commit that it deployed. By default the last good one before the live one.",
    isOfStep: true,
  },
  preview: {
    description:
      'Deploy a separate release for the pull request, and remove it when the pull request closes.',
    default: 'false',
    form: 'switch',
    isOfStep: true,
  },
  'pull-request': {
    description:
      "The number of the pull request to preview, or to comment a dry run on. By default the event's.",
    isOfStep: true,
  },
  'copy-secrets': {
    description:
      "Secrets to copy into a preview's namespace, such as a pull secret: one `namespace/name` per line.",
    form: 'list',
  },
  'allow-forks': {
    description:
      "Also run for pull requests from forks, whose charts then get this run's credentials.",
    default: 'false',
    form: 'switch',
    isOfStep: true,
  },
  'preview-namespace': {
    description: 'Puts the previews of several releases into one namespace, `<name>-pr-<number>`.',
    isOfStep: true,
  },
  'preview-ttl': {
    description: 'Also remove previews that were last deployed longer ago than this, such as `7d`.',
    isOfStep: true,
  },
  environment: {
    description:
      'The GitHub environment to record deployments in. For a preview, by default `<release>-pr-<number>`.',
    isOfStep: true,
  },
  'environment-url': {
    description: 'The URL to show for the release. By default that of its Ingress or HTTPRoute.',
  },
  comment: {
    description: 'For a preview or a dry run, keep one comment on the pull request up to date.',
    default: 'true',
    form: 'switch',
    isOfStep: true,
  },
  'github-token': {
    description: "The token for GitHub's API, used only for pull requests and `environment`.",
    isSecret: true,
    isOfStep: true,
  },
  'job-status': {
    description: 'Do not set this. Its default tells the post step whether the job succeeded.',
    withoutJob: VERIFY_INSTEAD,
    isOfStep: true,
  },
} as const satisfies Record<string, Input>

export type InputName = keyof typeof table
/** What reading an input gives. One that has a default always has a value. */
export type InputValue<Name extends InputName, T> = (typeof table)[Name] extends { default: string }
  ? T
  : T | undefined
export type Choice<Name extends InputName> = (typeof table)[Name] extends {
  choices: readonly (infer T)[]
}
  ? T
  : never
export const INPUTS: Record<InputName, Input> = table
export const INPUT_NAMES = Object.keys(table) as InputName[]

/** The inputs as they were typed. */
export type RawInputs = Partial<Record<InputName | keyof typeof FOREIGN_INPUTS, string>>
