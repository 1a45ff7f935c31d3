# Made by `npm run generate` from src/inputs/table.ts.
name: steady-helm
description: Upgrade a Helm release, wait until it is really ready, and put things back when it is not.
branding:
  icon: anchor
  color: blue
inputs:
  action:
    description: '`deploy`, `diff` (its dry run), `rollback`, `uninstall`, `status`, `history`, `list`, or `sweep` (of old previews).'
    default: deploy
  release:
    description: The name of the Helm release. Required, except with `stack`.
  chart:
    description: A folder, an archive, a URL, an `oci://` reference, `repository/name`, or the name of a chart in `repo`. Required for a deploy.
  namespace:
    description: The release's namespace. By default that of the kubeconfig's context, or for a preview one of its own.
  value-files:
    description: 'Values files or URLs: one per line, separated by commas, or a JSON array. A glob''s files are sorted by name.'
  set-string:
    description: Like `set`, but the value is always a string.
  kubeconfig:
    description: Its path, its text, its text in base64, or `in-cluster`. By default `KUBECONFIG` or `~/.kube/config`.
  timeout:
    description: The limit for each hook, the wait, the rollback and each spell of API errors, such as `90s` or `1h30m`.
    default: 5m
  values:
    description: Values as inline YAML.
  set:
    description: One `path=value` per line. Numbers, booleans and `null` are converted as by `helm --set`, and all else is plain text.
  secret-value-files:
    description: Like `value-files`, but every value is hidden in all output.
  secret-values:
    description: Like `values`, but every value is hidden in all output.
  secret-set:
    description: Like `set-string`, but the value is hidden in all output, and is never on Helm's command line.
  chart-version:
    description: The version or range of a remote chart. By default the newest, with a warning.
  app-version:
    description: Replaces the `appVersion` of a chart in a local folder, without changing its files.
  repo:
    description: The URL of the chart repository or OCI registry that holds `chart`. For a local chart, the dependency repository that gets the login.
  repo-username:
    description: The user name for the chart repository, registry or chart URL.
  repo-password:
    description: The password or token for `repo-username`.
  stack:
    description: 'Several releases to deploy all or nothing: the path of a stack file, or its YAML.'
  only:
    description: The releases of `stack` to work on, one per line or separated by commas. Those that they need are not added.
  dry-run:
    description: Change nothing, and show a diff.
    default: 'false'
  plan-id:
    description: The id that a dry run gave. The run is refused if the release has changed since, or it would now do something else.
  create-namespace:
    description: Create the namespace if it is missing. By default only for a preview.
  crds:
    description: 'For the chart''s `crds/` folders: `create` installs missing CRDs, `update` also updates changed ones, and `skip` does neither.'
    default: create
  take-ownership:
    description: Adopt objects that already exist outside the release. Needs Helm 3.17 or later.
    default: 'false'
  delete-data:
    description: Delete the PVCs and other data that the chart no longer has, once the release has passed.
    default: 'false'
  validate:
    description: If the API server finds an object invalid, `strict` refuses and `warn` goes on. `off` does not ask.
    default: strict
  restart:
    description: 'Which workloads to restart if the deploy would not replace their pods: `config-changed` (those that read a changed key), `always` or `never`.'
    default: config-changed
  restart-exclude:
    description: 'Workloads never to restart: one `Kind/name` per line, with `*` and `?` as wildcards.'
  wait-for-jobs:
    description: Wait for Jobs to complete.
    default: 'true'
  wait-exclude:
    description: 'Objects not to wait for: one `Kind/name` per line, with `*` and `?` as wildcards.'
  ready-rules:
    description: 'When objects of a kind are ready: YAML or a file''s path, in the form of Flux''s `healthCheckExprs`.'
  fail-fast:
    description: Fail as soon as the release cannot become ready, as on a crash loop, instead of at the timeout.
    default: 'true'
  post-hooks:
    description: 'When post hooks start: `after-ready`, or `after-apply` if the pods need them to become ready.'
    default: after-ready
  queue-timeout:
    description: How long to wait for another deploy of this release.
    default: 15m
  abandoned-after:
    description: When a revision that plain Helm left pending is marked failed, so that the run can go on.
    default: 1h
  trial-pod:
    description: 'First test one pod of the new version, which gets no traffic: `true` for each changing Deployment behind a Service, or their names.'
    default: 'false'
  trial-command:
    description: A bash script that tests the trial pod at `TRIAL_URL`, and must exit with 0.
  test:
    description: Run `helm test` once the release is ready, and roll back if it fails.
    default: 'false'
  verify-command:
    description: A bash script that tests the ready release, and must exit with 0.
  stable-for:
    description: Watch the ready release for this long, and fail it if a container exits or a workload stays unready.
  verify-urls:
    description: 'URLs that must answer 2xx, one per line: `https://…`, or `service/NAME:PORT/PATH`.'
  verify-headers:
    description: 'Headers for `verify-urls`, one `Name: value` per line.'
  verify-timeout:
    description: The limit for each URL and each script.
    default: 2m
  rollback-on-failure:
    description: Roll a failed upgrade back, and remove a failed first install. By default `true`.
  atomic:
    description: Another name for `rollback-on-failure`.
  cleanup-on-fail:
    description: Delete the objects that a failed run created. By default as `rollback-on-failure`.
  rollback-on-job-failure:
    description: Roll back at the end of the job if a later step fails or the job is cancelled.
    default: 'false'
  job-status:
    description: Do not set this. Its default tells the post step whether the job succeeded.
    default: ${{ job.status }}
  revision:
    description: The revision's number to roll back to, or the commit that it deployed. By default the last good one before the live one.
  preview:
    description: Deploy a separate release for the pull request, and remove it when the pull request closes.
    default: 'false'
  pull-request:
    description: The number of the pull request to preview, or to comment a dry run on. By default the event's.
  preview-namespace:
    description: Puts the previews of several releases into one namespace, `<name>-pr-<number>`.
  copy-secrets:
    description: 'Secrets to copy into a preview''s namespace, such as a pull secret: one `namespace/name` per line.'
  allow-forks:
    description: Also run for pull requests from forks, whose charts then get this run's credentials.
    default: 'false'
  preview-ttl:
    description: Also remove previews that were last deployed longer ago than this, such as `7d`.
  commit:
    description: The commit to record as deployed. By default the one that started the run, or the head of its pull request.
  environment:
    description: The GitHub environment to record deployments in. For a preview, by default `<release>-pr-<number>`.
  environment-url:
    description: The URL to show for the release. By default that of its Ingress or HTTPRoute.
  comment:
    description: For a preview or a dry run, keep one comment on the pull request up to date.
    default: 'true'
  github-token:
    description: The token for GitHub's API, used only for pull requests and `environment`.
    default: ${{ github.token }}
  kube-context:
    description: The kubeconfig's context to use, if not the current one.
  helm-version:
    description: A version of Helm to install and use, such as `4.2.0`. By default the `helm` on the PATH.
  helm-download-url:
    description: A mirror for `helm-version`, with the archive and its checksum file.
  helm-args:
    description: More Helm flags, quoted as in a shell. Each goes to the Helm commands that accept it.
  history-max:
    description: How many revisions to keep; 0 keeps all.
    default: '10'
outputs:
  status:
    description: How the run ended, such as `deployed`, `refused` or `rolled-back`.
  release:
    description: The name of the release or the stack, with a preview's suffix.
  namespace:
    description: Empty for a stack that spans several.
  revision:
    description: The revision that is deployed now, also if a rollback made it. Empty for a stack.
  previous-revision:
    description: The one that was deployed before the run. Empty for a stack.
  commit:
    description: The commit that is live at the end. Empty if that is unknown.
  images:
    description: The images that are live at the end, as a JSON array. Empty if that is unknown.
  url:
    description: '`environment-url`, or else the first host of an Ingress or HTTPRoute.'
  reason:
    description: The cause of a failure or a skip, on one line.
  headline:
    description: The result, the cluster and the cause on one line, for a chat.
  changed:
    description: Whether the run has changed the release, or a dry run would. Undoing drift counts.
  plan-id:
    description: The id of what a dry run has shown, for the input `plan-id`.
  drifted:
    description: Whether the release had been changed by hand before the run. Empty if not checked.
  healthy:
    description: Whether what is live at the end is ready and answers at `verify-urls`. Empty if that is unknown, or nothing is live.
  report:
    description: The path of a JSON file with all details.
runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
