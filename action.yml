# Made by `npm run generate` from src/inputs/table.ts.
name: steady-helm
description: Upgrade a Helm release, wait until it is really ready, and put things back when it is not.
branding:
  icon: anchor
  color: blue
inputs:
  release:
    description: The Helm release's name. Required, except for a sweep.
  chart:
    description: A folder, an archive, a URL, an `oci://` reference, `repository/name`, or a name in `repo`. Required for a deploy.
  namespace:
    description: The release's namespace. By default the context's, or for a preview one of its own.
  chart-version:
    description: The version or range of a remote chart. Without it the newest is taken, with a warning.
  app-version:
    description: Replaces the `appVersion` of a chart in a local folder. The folder's own files stay as they are.
  commit:
    description: 'The commit to record as deployed. By default the event''s own: a pull request''s head, `head_sha` on `workflow_run`, or else `GITHUB_SHA`.'
  repo:
    description: The URL of the chart repository or OCI registry that holds `chart`, or that the login is for.
  repo-username:
    description: The login for that repository, registry or chart URL.
  repo-password:
    description: Its password or token.
  value-files:
    description: 'Values files: one per line, a JSON array or a comma list. A glob gives its files sorted by name. A URL goes to Helm and its plugins.'
  values:
    description: Inline YAML values, handed to Helm untouched.
  secret-value-files:
    description: Like `value-files`, and every value in them is redacted.
  secret-values:
    description: Like `values`, and every value in it is redacted.
  set:
    description: One `path=value` per line. The value is never split or unescaped, and is typed as Helm does.
  set-string:
    description: Like `set`, but the value is always a string.
  secret-set:
    description: Like `set-string`, but redacted, and never an argument of Helm. It can set one field of a list item, as in `users[0].password=…`.
  restart:
    description: 'Which workloads to restart, where the deploy would leave their pods running: `never`, `config-changed` for those that read a changed ConfigMap or Secret, or `always`.'
    default: never
  timeout:
    description: A duration such as `90s` or `1h30m`, or seconds. It applies to each hook, the wait and the recovery separately.
    default: 5m
  queue-timeout:
    description: How long to wait for another deploy of this release.
    default: 15m
  abandoned-after:
    description: How long plain Helm may leave a release in a `pending-*` status before a run unlocks it.
    default: 1h
  rollback-on-failure:
    description: Roll a failed upgrade back, and remove a failed first install. By default `true`.
  atomic:
    description: Another name for `rollback-on-failure`.
  cleanup-on-fail:
    description: Remove what a failed run created. By default as `rollback-on-failure`.
  fail-fast:
    description: Fail as soon as the release cannot become ready, rather than at the timeout.
    default: 'true'
  wait-for-jobs:
    description: Wait for Jobs to complete.
    default: 'true'
  create-namespace:
    description: Create the namespace if it is missing. By default `false`, and `true` for a preview.
  wait-exclude:
    description: 'Objects not to wait for: one `Kind/name` per line, with `*` and `?` as wildcards.'
  post-hooks:
    description: '`after-ready`, or `after-apply` for charts whose pods need their post hook to run first.'
    default: after-ready
  validate:
    description: 'What an object that does not fit the API server''s schema causes: `strict` refuses, `warn` warns, `off` does not check.'
    default: strict
  crds:
    description: 'For the chart''s `crds/` folders: `create` missing ones, `update` changed ones too, or `skip`.'
    default: create
  take-ownership:
    description: Adopt objects that exist already. Needs Helm 3.17 or later.
    default: 'false'
  test:
    description: Run `helm test` once the release is ready, and treat its failure as any other.
    default: 'false'
  stable-for:
    description: Keep watching the ready release for this long. A container that exits, or a workload that stays unready, fails it.
  verify-urls:
    description: 'URLs that must answer 2xx, one per line: `https://…`, or `service/NAME:PORT/PATH` through the API server. They are repeated during `stable-for`.'
  verify-command:
    description: A bash script that must exit with 0. It gets `DEPLOY_RELEASE`, `DEPLOY_NAMESPACE`, `DEPLOY_REVISION`, `DEPLOY_URL` and `KUBECONFIG`.
  verify-timeout:
    description: For each of `verify-urls`, and for `verify-command`.
    default: 2m
  rollback-on-job-failure:
    description: Roll back in the post step if the job then fails or is cancelled, and prune only if it succeeds.
    default: 'false'
  dry-run:
    description: Change nothing, and show the validation result and a diff.
    default: 'false'
  history-max:
    description: How many revisions to keep; 0 keeps all.
    default: '10'
  helm-version:
    description: A version of Helm to install and use, such as `4.2.0`. By default the `helm` on the PATH is used.
  helm-download-url:
    description: A mirror of Helm's downloads, for `helm-version`. It must have each archive's checksum file too.
  helm-args:
    description: Further Helm flags, quoted as in a shell but not expanded. Each reaches every Helm command that has it.
  kubeconfig:
    description: A path, the text itself, that text in base64, or `in-cluster`. By default `KUBECONFIG` or `~/.kube/config`.
  kube-context:
    description: The context to use. By default the current one.
  action:
    description: '`deploy`, `rollback`, `uninstall`, `status` or `sweep`.'
    default: deploy
  revision:
    description: 'For `action: rollback`: a revision, or the commit that it deployed. By default the last good revision before the current one that nobody has rolled back from.'
  preview:
    description: Deploy the pull request's own preview, and remove it when the pull request closes.
    default: 'false'
  pull-request:
    description: The number of the pull request that a preview is for, or that a dry run comments on. A preview takes the event's by default.
  copy-secrets:
    description: 'Secrets to copy into a preview''s namespace before each deploy, such as a pull secret: one `namespace/name` per line.'
  allow-forks:
    description: Run for a pull request from a fork, whose chart then runs with this job's credentials.
    default: 'false'
  preview-namespace:
    description: Lets the previews of several releases share the namespace `NAME-pr-<number>`.
  preview-ttl:
    description: 'For a sweep: also remove previews that were last deployed longer ago than this, such as `72h` or `7d`.'
  environment:
    description: The GitHub environment to record deployments in. For a preview, by default `<release>-pr-<number>`.
  environment-url:
    description: The URL to show. By default that of the release's Ingress or HTTPRoute.
  comment:
    description: Keep one comment on the pull request, for a preview or a dry run.
    default: 'true'
  github-token:
    description: Used only for pull requests and `environment`.
    default: ${{ github.token }}
  job-status:
    description: Leave it as it is. It tells the post step how the job went.
    default: ${{ job.status }}
outputs:
  status:
    description: deployed, planned, reported, uninstalled or skipped when the step passes; refused, rolled-back, removed, failed or rollback-failed when it fails.
  release:
    description: The release's name, with a preview's suffix.
  namespace:
    description: The release's namespace.
  revision:
    description: The revision that is deployed now. After a rollback, that is the new revision that the rollback made.
  previous-revision:
    description: The revision that was deployed before the run. Empty on a first install.
  commit:
    description: The commit that is live at the end. Empty if that is unknown, as after plain Helm.
  images:
    description: The images that are live at the end, as a JSON array. Empty if nothing is, or that is unknown.
  url:
    description: '`environment-url`, or else the first host of an Ingress or HTTPRoute of the release.'
  reason:
    description: The cause of a failure, or the reason for a skip, on one line.
  headline:
    description: The result, the cluster and the cause on one line, for a chat message.
  changed:
    description: '`true` if the release differs from what it was before the run, or in a dry run would differ. Undoing drift counts.'
  drifted:
    description: '`true` if the release had been changed by hand when the run began, `false` if not, and empty if that was not checked.'
  healthy:
    description: '`true` if what is live at the end is ready and answers at `verify-urls`, `false` if it is not, and empty if that is unknown or nothing is live.'
  report:
    description: The path of a JSON file that holds the whole outcome.
runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
