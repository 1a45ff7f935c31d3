// The one table of inputs. action.yml, the reference, a stack's schema and the CLI's flags are made from it.
import { ACTIONS } from '../release/outcome.ts'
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

const VERIFY_INSTEAD = 'Put the rest of the job in --verify-command'
const PATH_INSTEAD = 'Put the Helm that you want first on the PATH'

const table = {
  release: {
    description:
      'The name of the Helm release. Required, except with `stack` or for `action: sweep`.',
  },
  chart: {
    description:
      'The chart to deploy: a folder, an archive, a URL, an `oci://` reference, `repository/name`, or the name of a chart in `repo`. Required for a deploy.',
  },
  namespace: {
    description:
      "The namespace of the release. The default is that of the kubeconfig's context. A preview gets its own namespace by default.",
  },
  stack: {
    description:
      'Several releases to deploy all or nothing: the path of a stack file, or its YAML. The other inputs then apply to each of them.',
    isOfStep: true,
  },
  only: {
    description:
      'The releases of `stack` to work on, one per line or separated by commas. Those that they need are not added.',
    form: 'list',
    isOfStep: true,
  },
  'chart-version': {
    description:
      'The version, or version range, of a remote chart. Without it, the newest version is deployed, with a warning.',
  },
  'app-version': {
    description:
      'Replaces the `appVersion` of a chart in a local folder. The files in the folder are not changed.',
  },
  commit: {
    description:
      'The commit to record as deployed. The default is the head of the pull request, `head_sha` on `workflow_run`, and `GITHUB_SHA` on other events.',
    isOfStep: true,
  },
  repo: {
    description:
      'The URL of the chart repository or OCI registry that holds `chart`. For a local chart, the dependency repository that receives `repo-username` and `repo-password`.',
  },
  'repo-username': {
    description: 'The user name for the chart repository, registry or chart URL.',
  },
  'repo-password': { description: 'The password or token for `repo-username`.', isSecret: true },
  'value-files': {
    description:
      'Values files, as for `helm --values`: one per line, a JSON array, or separated by commas. The files of a glob are sorted by name. A URL is passed to Helm and its plugins.',
    form: 'list',
  },
  values: { description: 'Values as inline YAML. They are passed to Helm unchanged.' },
  'secret-value-files': {
    description: 'Like `value-files`, but every value in these files is hidden in all output.',
    form: 'list',
  },
  'secret-values': {
    description: 'Like `values`, but every value is hidden in all output.',
    isSecret: true,
  },
  set: {
    description:
      'Like `helm --set`, with one `path=value` per line. The value is plain text, and one that Helm would read differently, such as `a,b=c` or `{a,b}`, is refused. Numbers, booleans and `null` are converted as Helm converts them.',
    form: 'list',
  },
  'set-string': { description: 'Like `set`, but the value is always a string.', form: 'list' },
  'secret-set': {
    description:
      'Like `set-string`, but the value is hidden in all output, and is never on a command line. It can set one field of a list item, as in `users[0].password=…`.',
    form: 'list',
    isSecret: true,
  },
  restart: {
    description:
      'Whether to restart workloads whose pods the deploy would not replace: `config-changed` (those that read a changed key of a ConfigMap or Secret), `always`, or `never`.',
    default: 'config-changed',
    choices: ['never', 'config-changed', 'always'],
  },
  'restart-exclude': {
    description:
      'Workloads never to restart, because they reload their configuration by themselves: one `Kind/name` per line, with `*` and `?` as wildcards.',
    form: 'list',
  },
  'delete-data': {
    description:
      'Delete the PVCs and other data that the chart no longer has, once the release has passed. By default they are left, and the summary gives the command to delete them.',
    default: 'false',
    form: 'switch',
  },
  timeout: {
    description:
      'How long to wait, such as `90s`, `1h30m`, or a number of seconds. Applies separately to each hook, the wait and the rollback.',
    default: '5m',
  },
  'queue-timeout': {
    description: 'How long to wait for another deploy of this release to finish.',
    default: '15m',
  },
  'abandoned-after': {
    description:
      'How long a release may be stuck in `pending-upgrade`, or another pending status that plain Helm left, before that revision is marked failed and the deploy continues.',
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
      'Delete the objects that a failed run created. The default is the value of `rollback-on-failure`.',
    form: 'switch',
  },
  'fail-fast': {
    description:
      'Fail as soon as it is clear that the release cannot become ready, as on a crash loop, instead of at the timeout.',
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
  'ready-rules': {
    description:
      "When objects of a kind are ready, as YAML or the path of a file, in the form of Flux's `healthCheckExprs`: a list of `apiVersion`, `kind`, and the CEL expressions `current`, `failed` and `inProgress`.",
  },
  'post-hooks': {
    description:
      'When post hooks start: `after-ready`, or `after-apply` for charts whose pods cannot become ready until the hook has run.',
    default: 'after-ready',
    choices: ['after-ready', 'after-apply'],
  },
  validate: {
    description:
      'What to do if the API server finds an object invalid before the upgrade: `strict` refuses to deploy, `warn` deploys with a warning, and `off` skips the check.',
    default: 'strict',
    choices: ['strict', 'warn', 'off'],
  },
  crds: {
    description:
      "What to do with the CRDs in the chart's `crds/` folders: `create` installs missing ones, `update` also updates changed ones, and `skip` does neither.",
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
      'Test one pod of the new version, which gets no traffic, before anything live is changed: `true` for each changing Deployment that a Service of the release selects, or the names of Deployments.',
    default: 'false',
    form: 'switch',
    takesNames: true,
  },
  'trial-command': {
    description:
      'A bash script that tests the trial pod at `TRIAL_URL`, and must exit with 0. It also gets `TRIAL_DEPLOYMENT`, `TRIAL_POD` and the variables of `verify-command`.',
  },
  'stable-for': {
    description:
      'Keep watching the ready release for this long. The release fails if a container exits or a workload stays unready in that time.',
  },
  'verify-urls': {
    description:
      'URLs that must answer 2xx, one per line: `https://…`, or `service/NAME:PORT/PATH` for a pod behind a Service. They are checked again during `stable-for`.',
    form: 'list',
  },
  'verify-headers': {
    description:
      'Headers to send to `verify-urls`, one `Name: value` per line. They do not follow a redirect to another host, and a value that may be secret is hidden in all output.',
    form: 'list',
    isSecret: true,
  },
  'verify-command': {
    description:
      'A bash script that tests the ready release, and must exit with 0. It gets the variables `DEPLOY_RELEASE`, `DEPLOY_NAMESPACE`, `DEPLOY_REVISION`, `DEPLOY_URL` and `KUBECONFIG`.',
  },
  'verify-timeout': {
    description:
      'The time limit for each of `verify-urls`, for `verify-command` and for `trial-command`.',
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
    description: 'Change nothing, and show the validation result and a diff.',
    default: 'false',
    form: 'switch',
    isOfStep: true,
  },
  'history-max': { description: 'How many revisions to keep; 0 keeps all.', default: '10' },
  'helm-version': {
    description:
      'A version of Helm to install and use, such as `4.2.0`. By default the `helm` on the PATH is used.',
    withoutJob: PATH_INSTEAD,
    isOfStep: true,
  },
  'helm-download-url': {
    description:
      'The URL of a mirror from which to download `helm-version`. It must also have the checksum file of the archive.',
    withoutJob: PATH_INSTEAD,
    isOfStep: true,
  },
  'helm-args': {
    description:
      'More Helm flags. Quote them as in a shell; variables are not expanded. Each flag is passed to the Helm commands that accept it.',
    form: 'list',
  },
  kubeconfig: {
    description:
      "The kubeconfig: its path, its text, its text in base64, or `in-cluster` for the pod's service account. By default `KUBECONFIG` or `~/.kube/config`.",
    isOfStep: true,
  },
  'kube-context': {
    description: 'The context of the kubeconfig to use. By default the current one.',
    isOfStep: true,
  },
  action: {
    description:
      'What to do: `deploy`, `rollback`, `uninstall`, `status`, or `sweep` to remove old previews.',
    default: 'deploy',
    choices: ACTIONS,
    isOfStep: true,
  },
  revision: {
    description:
      'The target of `action: rollback`: the number of a revision, or the commit that it deployed. A stack takes only a commit. By default the good revision before the live one, skipping any that was rolled back before.',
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
      'The number of the pull request that a preview is for, or that a dry run comments on. For a preview, the default is the pull request of the event.',
    isOfStep: true,
  },
  'copy-secrets': {
    description:
      "Secrets to copy into a preview's namespace before each deploy, such as a pull secret: one `namespace/name` per line.",
    form: 'list',
  },
  'allow-forks': {
    description:
      "Also run for pull requests from forks. The fork's chart is then deployed with this job's credentials.",
    default: 'false',
    form: 'switch',
    isOfStep: true,
  },
  'preview-namespace': {
    description:
      'A name that the previews of several releases share. They all go into the namespace `<name>-pr-<number>`.',
    isOfStep: true,
  },
  'preview-ttl': {
    description:
      'For `action: sweep`: also remove previews that were last deployed longer ago than this, such as `72h` or `7d`.',
    isOfStep: true,
  },
  environment: {
    description:
      'The GitHub environment to record deployments in. For a preview, by default `<release>-pr-<number>`.',
    isOfStep: true,
  },
  'environment-url': {
    description:
      "The URL to show in the summary, comment and GitHub deployment. By default that of the release's Ingress or HTTPRoute.",
  },
  comment: {
    description:
      'For a preview or a dry run, write one comment on the pull request and keep it up to date.',
    default: 'true',
    form: 'switch',
    isOfStep: true,
  },
  'github-token': {
    description:
      "The token for GitHub's API. It is used only for pull requests and for `environment`.",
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
