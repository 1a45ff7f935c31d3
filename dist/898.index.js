export const id = 898;
export const ids = [898];
export const modules = {

/***/ 26090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DB: () => (/* binding */ jsonReply),
/* harmony export */   EO: () => (/* binding */ asSucceeded),
/* harmony export */   KF: () => (/* binding */ deleted),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cz: () => (/* binding */ rejection),
/* harmony export */   ln: () => (/* binding */ EMPTY_LOG),
/* harmony export */   xE: () => (/* binding */ watchOf)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
// Every reply that the gateway makes up.

const JSON_TYPE = { 'content-type': 'application/json' };
function jsonReply(code, body) {
    return { code, headers: JSON_TYPE, body: Buffer.from(JSON.stringify(body)) };
}
function rejection(code, reason, message) {
    const status = { apiVersion: 'v1', kind: 'Status', status: 'Failure' };
    return jsonReply(code, { ...status, code, reason, message });
}
/** For a delete that is deferred. */
function deleted({ kind, name }) {
    const status = { apiVersion: 'v1', kind: 'Status', status: 'Success' };
    return jsonReply(200, { ...status, details: { kind, name } });
}
/** A hook that is not run again, as Helm expects to find one that has succeeded. */
function asSucceeded(hook) {
    const status = hook.kind === 'Pod'
        ? { phase: 'Succeeded' }
        : { succeeded: 1, conditions: [{ type: 'Complete', status: 'True' }] };
    return { ...hook, metadata: { ...hook.metadata, resourceVersion: '1' }, status };
}
const EMPTY_LOG = {
    code: 200,
    headers: { 'content-type': 'text/plain' },
    body: Buffer.alloc(0),
};
const versionOf = ({ items }) => items[0]?.metadata.resourceVersion ?? '1';
function listOf(alike) {
    const metadata = { resourceVersion: versionOf(alike) };
    return jsonReply(200, { ...alike, kind: `${alike.kind}List`, metadata });
}
/** Tells of these objects, and then stays open with nothing more to tell. */
function watchOf(alike, { endsInitialEvents = false }) {
    const { apiVersion, kind, items } = alike;
    const events = items.map((object) => ({ type: 'ADDED', object }));
    if (endsInitialEvents) {
        const annotations = { 'k8s.io/initial-events-end': 'true' };
        const mark = { resourceVersion: versionOf(alike), annotations };
        events.push({ type: 'BOOKMARK', object: { apiVersion, kind, metadata: mark } });
    }
    const body = new node_stream__WEBPACK_IMPORTED_MODULE_0__.PassThrough();
    body.write(events.map((event) => `${JSON.stringify(event)}\n`).join(''));
    return { code: 200, headers: JSON_TYPE, body };
}


/***/ }),

/***/ 85541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PN: () => (/* binding */ FOREIGN_INPUTS),
/* harmony export */   Qh: () => (/* binding */ INPUT_NAMES),
/* harmony export */   mc: () => (/* binding */ INPUTS)
/* harmony export */ });
// The one table of inputs. action.yml, the reference page and the CLI's flags are all made from it.
const VERIFY_INSTEAD = 'Put the rest of the job in --verify-command';
const PATH_INSTEAD = 'Put the Helm that you want first on the PATH';
const table = {
    release: { description: 'The name of the Helm release. Required, except for `action: sweep`.' },
    chart: {
        description: 'The chart to deploy: a folder, an archive, a URL, an `oci://` reference, `repository/name`, or the name of a chart in `repo`. Required for a deploy.',
    },
    namespace: {
        description: "The namespace of the release. The default is that of the kubeconfig's context. A preview gets its own namespace by default.",
    },
    'chart-version': {
        description: 'The version, or version range, of a remote chart. Without it, the newest version is deployed, with a warning.',
    },
    'app-version': {
        description: 'Replaces the `appVersion` of a chart in a local folder. The files in the folder are not changed.',
    },
    commit: {
        description: 'The commit to record as deployed. The default is the head of the pull request, `head_sha` on `workflow_run`, and `GITHUB_SHA` on other events.',
    },
    repo: {
        description: 'The URL of the chart repository or OCI registry that holds `chart`. For a local chart, the dependency repository that receives `repo-username` and `repo-password`.',
    },
    'repo-username': {
        description: 'The user name for the chart repository, registry or chart URL.',
    },
    'repo-password': { description: 'The password or token for `repo-username`.', isSecret: true },
    'value-files': {
        description: 'Values files, as for `helm --values`: one per line, a JSON array, or separated by commas. The files of a glob are sorted by name. A URL is passed to Helm and its plugins.',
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
        description: 'Like `helm --set`, with one `path=value` per line. The value is plain text, and one that Helm would read differently, such as `a,b=c` or `{a,b}`, is refused. Numbers, booleans and `null` are converted as Helm converts them.',
        form: 'list',
    },
    'set-string': { description: 'Like `set`, but the value is always a string.', form: 'list' },
    'secret-set': {
        description: 'Like `set-string`, but the value is hidden in all output, and is never on a command line. It can set one field of a list item, as in `users[0].password=…`.',
        form: 'list',
        isSecret: true,
    },
    restart: {
        description: 'Whether to restart workloads whose pods the deploy would not replace: `config-changed` (those that read a changed key of a ConfigMap or Secret), `always`, or `never`.',
        default: 'config-changed',
    },
    'restart-exclude': {
        description: 'Workloads never to restart, because they reload their configuration by themselves: one `Kind/name` per line, with `*` and `?` as wildcards.',
        form: 'list',
    },
    'delete-data': {
        description: 'Delete the PVCs and other data that the chart no longer has, once the release has passed. By default they are left, and the summary gives the command to delete them.',
        default: 'false',
        form: 'switch',
    },
    timeout: {
        description: 'How long to wait, such as `90s`, `1h30m`, or a number of seconds. Applies separately to each hook, the wait and the rollback.',
        default: '5m',
    },
    'queue-timeout': {
        description: 'How long to wait for another deploy of this release to finish.',
        default: '15m',
    },
    'abandoned-after': {
        description: 'How long a release may be stuck in `pending-upgrade`, or another pending status that plain Helm left, before that revision is marked failed and the deploy continues.',
        default: '1h',
    },
    'rollback-on-failure': {
        description: 'Roll a failed upgrade back, and remove a failed first install. By default `true`.',
        form: 'switch',
    },
    atomic: { description: 'Another name for `rollback-on-failure`.', form: 'switch' },
    'cleanup-on-fail': {
        description: 'Delete the objects that a failed run created. The default is the value of `rollback-on-failure`.',
        form: 'switch',
    },
    'fail-fast': {
        description: 'Fail as soon as it is clear that the release cannot become ready, as on a crash loop, instead of at the timeout.',
        default: 'true',
        form: 'switch',
    },
    'wait-for-jobs': { description: 'Wait for Jobs to complete.', default: 'true', form: 'switch' },
    'create-namespace': {
        description: 'Create the namespace if it is missing. By default `false`, and `true` for a preview.',
        form: 'switch',
    },
    'wait-exclude': {
        description: 'Objects not to wait for: one `Kind/name` per line, with `*` and `?` as wildcards.',
        form: 'list',
    },
    'post-hooks': {
        description: 'When post hooks start: `after-ready`, or `after-apply` for charts whose pods cannot become ready until the hook has run.',
        default: 'after-ready',
    },
    validate: {
        description: 'What to do if the API server finds an object invalid before the upgrade: `strict` refuses to deploy, `warn` deploys with a warning, and `off` skips the check.',
        default: 'strict',
    },
    crds: {
        description: "What to do with the CRDs in the chart's `crds/` folders: `create` installs missing ones, `update` also updates changed ones, and `skip` does neither.",
        default: 'create',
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
    'stable-for': {
        description: 'Keep watching the ready release for this long. The release fails if a container exits or a workload stays unready in that time.',
    },
    'verify-urls': {
        description: 'URLs that must answer 2xx, one per line: `https://…`, or `service/NAME:PORT/PATH` for a pod behind a Service. They are checked again during `stable-for`.',
        form: 'list',
    },
    'verify-headers': {
        description: 'Headers to send to `verify-urls`, one `Name: value` per line. They do not follow a redirect to another host, and a value that may be secret is hidden in all output.',
        form: 'list',
        isSecret: true,
    },
    'verify-command': {
        description: 'A bash script that tests the ready release, and must exit with 0. It gets the variables `DEPLOY_RELEASE`, `DEPLOY_NAMESPACE`, `DEPLOY_REVISION`, `DEPLOY_URL` and `KUBECONFIG`.',
    },
    'verify-timeout': {
        description: 'The time limit for each of `verify-urls`, and for `verify-command`.',
        default: '2m',
    },
    'rollback-on-job-failure': {
        description: 'Roll back at the end of the job if a later step fails or the job is cancelled.',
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
        description: 'A version of Helm to install and use, such as `4.2.0`. By default the `helm` on the PATH is used.',
        withoutJob: PATH_INSTEAD,
    },
    'helm-download-url': {
        description: 'The URL of a mirror from which to download `helm-version`. It must also have the checksum file of the archive.',
        withoutJob: PATH_INSTEAD,
    },
    'helm-args': {
        description: 'More Helm flags. Quote them as in a shell; variables are not expanded. Each flag is passed to the Helm commands that accept it.',
        form: 'list',
    },
    kubeconfig: {
        description: "The kubeconfig: its path, its text, its text in base64, or `in-cluster` for the pod's service account. By default `KUBECONFIG` or `~/.kube/config`.",
    },
    'kube-context': {
        description: 'The context of the kubeconfig to use. By default the current one.',
    },
    action: {
        description: 'What to do: `deploy`, `rollback`, `uninstall`, `status`, or `sweep` to remove old previews.',
        default: 'deploy',
    },
    revision: {
        description: 'The target of `action: rollback`: the number of a revision, or the commit that it deployed. By default the good revision before the live one, skipping any that was rolled back before.',
    },
    preview: {
        description: 'Deploy a separate release for the pull request, and remove it when the pull request closes.',
        default: 'false',
        form: 'switch',
    },
    'pull-request': {
        description: 'The number of the pull request that a preview is for, or that a dry run comments on. For a preview, the default is the pull request of the event.',
    },
    'copy-secrets': {
        description: "Secrets to copy into a preview's namespace before each deploy, such as a pull secret: one `namespace/name` per line.",
        form: 'list',
    },
    'allow-forks': {
        description: "Also run for pull requests from forks. The fork's chart is then deployed with this job's credentials.",
        default: 'false',
        form: 'switch',
    },
    'preview-namespace': {
        description: 'A name that the previews of several releases share. They all go into the namespace `<name>-pr-<number>`.',
    },
    'preview-ttl': {
        description: 'For `action: sweep`: also remove previews that were last deployed longer ago than this, such as `72h` or `7d`.',
    },
    environment: {
        description: 'The GitHub environment to record deployments in. For a preview, by default `<release>-pr-<number>`.',
    },
    'environment-url': {
        description: "The URL to show in the summary, comment and GitHub deployment. By default that of the release's Ingress or HTTPRoute.",
    },
    comment: {
        description: 'For a preview or a dry run, write one comment on the pull request and keep it up to date.',
        default: 'true',
        form: 'switch',
    },
    'github-token': {
        description: "The token for GitHub's API. It is used only for pull requests and for `environment`.",
        isSecret: true,
    },
    'job-status': {
        description: 'Do not set this. Its default tells the post step whether the job succeeded.',
        withoutJob: VERIFY_INSTEAD,
    },
};
const INPUTS = table;
const INPUT_NAMES = Object.keys(table);
/**
 * Inputs of other Helm actions that decide what is deployed, with what takes their place. The
 * runner only warns of an unknown input.
 */
const FOREIGN_INPUTS = {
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
};


/***/ }),

/***/ 52095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   XC: () => (/* binding */ resolveConnection),
/* harmony export */   hB: () => (/* binding */ toKubeconfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36657);
/* harmony import */ var _network_proxy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20084);






const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
const FORMS = 'a path, the text of a kubeconfig, that text in base64, or "in-cluster"';
function parse(read, origin, folder) {
    let config;
    try {
        config = (0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(read())[0] ?? {};
    }
    catch (error) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`Cannot read ${origin}: ${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}. Fix it, or set the "kubeconfig" input to ${FORMS}.`);
    }
    if (!(0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isTree */ .xK)(config)) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`${origin} is not a kubeconfig. Set the "kubeconfig" input to ${FORMS}.`);
    }
    return { config, folder };
}
function readFiles(list) {
    const paths = list.split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).map((path) => path.replace(/^~(?=\/)/, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)()));
    return paths
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        .map((path) => ({
        ...parse(() => (0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(path), `the kubeconfig ${path}`, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path))),
        file: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path),
    }));
}
function readInput(input) {
    const isText = (text) => /(^|[\s{,])"?clusters"?\s*:/.test(text);
    const fromText = (read) => [
        parse(read, 'the "kubeconfig" input', process.cwd()),
    ];
    if (isText(input))
        return fromText(() => input);
    const files = readFiles(input.trim());
    if (files.length > 0)
        return files;
    const decoded = Buffer.from(input, 'base64');
    if (isText(decoded.toString().replaceAll('\0', '')))
        return fromText(() => (0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(decoded));
    // Only what looks like a path is echoed: anything else may be a mangled credential.
    const shown = /^[./~].{0,200}$|^.{1,100}\.(ya?ml|conf|config)$/.test(input.trim())
        ? ` (${input.trim()})`
        : '';
    throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`The "kubeconfig" input${shown} is neither an existing file nor a kubeconfig. Give ${FORMS}.`);
}
/** As in kubectl, the first file to use a name defines it. */
function find(sources, section, name) {
    for (const { config, folder, file } of sources) {
        const found = entriesOf(config, section).findLast((item) => item.name === name);
        if (found)
            return { entry: (0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isTree */ .xK)(found[section]) ? { ...found[section] } : {}, folder, file };
    }
}
function entriesOf(config, section) {
    const list = config[`${section}s`];
    return Array.isArray(list) ? list.filter(_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .isTree */ .xK) : [];
}
function withAbsolutePaths(found) {
    if (!found)
        return {};
    const { entry, folder } = found;
    for (const field of ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile']) {
        if (typeof entry[field] === 'string' && entry[field]) {
            entry[field] = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, entry[field]);
        }
    }
    const exec = entry.exec;
    if (exec?.command?.includes('/'))
        entry.exec = { ...exec, command: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, exec.command) };
    return entry;
}
function select(sources, wanted, env) {
    const name = wanted ||
        sources.map(({ config }) => config['current-context']).find(Boolean);
    const context = find(sources, 'context', name)?.entry;
    if (!context && (name || !env.HELM_KUBEAPISERVER)) {
        const known = sources.flatMap(({ config }) => entriesOf(config, 'context').map((item) => item.name));
        const problem = name ? `has no context "${name}"` : 'has no current context';
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`The kubeconfig ${problem}. Set "kube-context" to one of its contexts: ${known.join(', ') || 'it has none'}.`);
    }
    const user = find(sources, 'user', context?.user);
    if (context?.user && !user) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`The context "${name}" names a user that the kubeconfig lacks. Add that user.`);
    }
    return {
        cluster: withAbsolutePaths(find(sources, 'cluster', context?.cluster)),
        user: withAbsolutePaths(user),
        namespace: context?.namespace || 'default',
        context: env.HELM_KUBEAPISERVER ? undefined : name,
        origin: user?.file ? { file: user.file, user: context?.user } : undefined,
    };
}
function inCluster({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443', }) {
    if (!host || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(`${SERVICE_ACCOUNT}/token`)) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_('"kubeconfig" is "in-cluster", but this is not a pod with a service account token. Mount one, or give a kubeconfig.');
    }
    return {
        cluster: {
            server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`,
            'certificate-authority': `${SERVICE_ACCOUNT}/ca.crt`,
        },
        user: { tokenFile: `${SERVICE_ACCOUNT}/token` },
        namespace: (0,_runtime_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(`${SERVICE_ACCOUNT}/namespace`).trim(),
    };
}
function withHelmVariables({ cluster, user, namespace }, env) {
    const insecure = /^(1|t|true)$/i.test(env.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? '');
    if (env.HELM_KUBEAPISERVER)
        cluster = { ...cluster, server: env.HELM_KUBEAPISERVER };
    if (env.HELM_KUBETLS_SERVER_NAME || env.HELM_KUBEAPISERVER) {
        cluster = { ...cluster, 'tls-server-name': env.HELM_KUBETLS_SERVER_NAME };
    }
    if (insecure || env.HELM_KUBECAFILE) {
        const file = env.HELM_KUBECAFILE && !insecure ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(env.HELM_KUBECAFILE) : undefined;
        cluster = {
            ...cluster,
            'insecure-skip-tls-verify': insecure,
            'certificate-authority': file,
            'certificate-authority-data': undefined,
        };
    }
    if (env.HELM_KUBETOKEN)
        user = { ...user, token: env.HELM_KUBETOKEN.trim(), tokenFile: undefined };
    if (env.HELM_KUBEASUSER)
        user = { ...user, as: env.HELM_KUBEASUSER };
    if (env.HELM_KUBEASGROUPS) {
        user = { ...user, 'as-groups': env.HELM_KUBEASGROUPS.split(',').filter(Boolean) };
    }
    return { cluster, user, namespace: env.HELM_NAMESPACE || namespace };
}
/**
 * Decides, once, which cluster the run talks to. Nothing falls back to a service account or to
 * localhost.
 */
function resolveConnection(input, env) {
    let chosen;
    if (input.kubeconfig?.trim() === 'in-cluster')
        chosen = inCluster(env);
    else {
        const ambient = env.KUBECONFIG || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.kube', 'config');
        const sources = input.kubeconfig ? readInput(input.kubeconfig) : readFiles(ambient);
        if (sources.length === 0 && !env.HELM_KUBEAPISERVER) {
            throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`There is no kubeconfig at ${ambient}. Log in to the cluster in an earlier step, or set the "kubeconfig" input to ${FORMS}.`);
        }
        chosen = select(sources, input.kubeContext || env.HELM_KUBECONTEXT, env);
    }
    const { cluster, user, namespace } = withHelmVariables(chosen, env);
    const server = /^https?:\/\//i.test(cluster.server) ? cluster.server : `https://${cluster.server}`;
    if (!cluster.server || !URL.canParse(server)) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_('The kubeconfig gives no valid "server" for the chosen context. Add its cluster.');
    }
    const proxy = cluster['proxy-url'] || (0,_network_proxy_js__WEBPACK_IMPORTED_MODULE_4__/* .proxyFor */ .i)(new URL(server), env);
    if (proxy && !(0,_network_proxy_js__WEBPACK_IMPORTED_MODULE_4__/* .isProxyUrl */ .I)(proxy)) {
        // The URL is not quoted: in a malformed one, there is no telling which part is the password.
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`${cluster['proxy-url'] ? 'The kubeconfig\'s "proxy-url"' : 'HTTPS_PROXY or HTTP_PROXY'} is not a valid proxy URL. ` +
            'Write it as http://user:password@host:port, with special characters in the login percent-encoded.');
    }
    return {
        cluster: { ...cluster, server, 'proxy-url': proxy },
        user,
        namespace,
        ...(chosen.context && { context: chosen.context }),
        ...(chosen.origin && { origin: chosen.origin }),
    };
}
/** What a pair of fields such as `client-key-data` and `client-key` holds. */
function contentOf(data, file) {
    try {
        return data
            ? Buffer.from(data, 'base64').toString()
            : file
                ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')
                : undefined;
    }
    catch (error) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`The kubeconfig names a file that cannot be read (${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Fix that path.`);
    }
}
/** A kubeconfig that holds this connection and nothing else, for the post step. */
function toKubeconfig({ cluster, user, namespace }) {
    const name = 'steady-helm';
    return JSON.stringify({
        apiVersion: 'v1',
        kind: 'Config',
        'current-context': name,
        clusters: [{ name, cluster }],
        users: [{ name, user }],
        contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    });
}


/***/ }),

/***/ 4575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k5: () => (/* binding */ Exchange),
  Kl: () => (/* binding */ faultOf),
  oB: () => (/* binding */ isAccepted),
  oD: () => (/* binding */ readWhole)
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/retry.ts
var retry = __webpack_require__(86390);
// EXTERNAL MODULE: ./src/kube/faults.ts
var faults = __webpack_require__(4196);
// EXTERNAL MODULE: ./src/kube/request-path.ts
var request_path = __webpack_require__(60402);
// EXTERNAL MODULE: ./src/kube/transport.ts
var transport = __webpack_require__(17076);
;// CONCATENATED MODULE: ./src/kube/rights.ts



/** How long a 403 is retried, before the right counts as withdrawn. */
const RETRY_FOR = 60_000;
// Longer than any pause between tries, so that a later restart gets its own time.
const SEPARATE_AFTER = 15_000;
const BY_AUTHORIZER = /forbidden: User |RBAC:|^forbidden\b|^HTTP 403/i;
function collectionOf({ path }) {
    const { apiVersion, namespace, plural } = (0,request_path/* parsePath */.R)(path) ?? { plural: path };
    return `${apiVersion}/${namespace}/${plural}`;
}
/** A right to read can be limited to some names, so each read is a case of its own. */
function rightOf(request) {
    const { method = 'GET', path, query } = request;
    if (method !== 'GET')
        return `${method} ${collectionOf(request)}`;
    return `${(0,transport/* isWatch */.G0)(request) ? 'WATCH' : method} ${path} ${query?.fieldSelector ?? ''}`;
}
/** Admission, as for a quota or a policy, answers 403 too, but only to writes. */
function isAboutRights({ method = 'GET' }, message) {
    return method === 'GET' || (BY_AUTHORIZER.test(message) && !faults/* DENIAL */.SJ.test(message));
}
/** What the run has been allowed and denied so far. */
class Rights {
    #known = new Map();
    #spells = new Map();
    #reads = new Map();
    #clock;
    constructor(clock) {
        this.#clock = clock;
    }
    of(request) {
        return this.#known.get(rightOf(request));
    }
    noteAllowed(request) {
        this.#known.set(rightOf(request), 'allowed');
        this.#spells.delete(rightOf(request));
        const { method = 'GET', path, query } = request;
        const subject = (0,request_path/* parsePath */.R)(path);
        if (method !== 'GET' || (0,transport/* isWatch */.G0)(request) || !subject || subject.subresource)
            return;
        const { fieldSelector, labelSelector } = query ?? {};
        this.#reads.set(collectionOf(request), {
            path,
            query: subject.name ? undefined : { fieldSelector, labelSelector, limit: 1 },
        });
    }
    /** For another process of the same run, which gives them to `inherit`. */
    get allowed() {
        return [...this.#known].flatMap(([right, known]) => (known === 'allowed' ? [right] : []));
    }
    inherit(allowed) {
        for (const right of allowed) {
            this.#known.set(right, 'allowed');
            // Only reads by name are kept to try again. A right omits the labels that narrowed a list.
            const [method, path = ''] = right.split(' ');
            if (method === 'GET' && (0,request_path/* parsePath */.R)(path)?.name)
                this.noteAllowed({ path });
        }
    }
    noteDenied(request) {
        this.#known.set(rightOf(request), 'denied');
    }
    /** A small read that has been allowed, of the same kind if there was one. */
    allowedReadLike(request) {
        const reads = [this.#reads.get(collectionOf(request)), ...this.#reads.values()];
        return reads.find((read) => read && this.of(read) === 'allowed');
    }
    /** For a 403 that may come from a restart: whether it is still too soon to believe it. */
    mayStillPass(request) {
        const now = this.#clock.now();
        const spell = this.#spells.get(rightOf(request));
        const first = spell && now - spell.last < SEPARATE_AFTER ? spell.first : now;
        this.#spells.set(rightOf(request), { first, last: now });
        return now - first < RETRY_FOR;
    }
}

;// CONCATENATED MODULE: ./src/kube/exchange.ts






const CHECK_SILENCE = 6000;
async function readWhole(reply) {
    const chunks = await reply.body.toArray().catch((error) => {
        throw (0,faults/* faultOfSocket */.dn)(error);
    });
    return { ...reply, body: Buffer.concat(chunks) };
}
function faultOf({ code, headers, body }) {
    return (0,faults/* faultOfReply */.IS)(code, body.toString(), headers['retry-after']);
}
/** A reply that is no answer to the request is thrown. */
async function readRejection(reply) {
    const rejection = await readWhole(reply);
    const fault = faultOf(rejection);
    if (fault instanceof retry/* Retryable */.R4 || rejection.code === 401 || rejection.code === 407)
        throw fault;
    return rejection;
}
/** Whether the request has succeeded, or its connection was upgraded as it asked. */
function isAccepted(request, reply) {
    return request.webSocketProtocol ? reply.code === 101 : (0,transport/* isSuccess */.oJ)(reply);
}
/** Single tries at the API, sorted into answers and retryable errors. */
class Exchange {
    rights;
    #hasLoggedIn;
    #transport;
    constructor(transport, clock, { hasLoggedIn }) {
        this.#hasLoggedIn = hasLoggedIn;
        this.#transport = transport;
        this.rights = new Rights(clock);
    }
    /** Resolves with any answer that asking again would not change, a rejection included. */
    async open(request, silence, signal) {
        const { reply, rejection } = await this.#send(request, silence, signal);
        if (!rejection) {
            this.rights.noteAllowed(request);
            return reply;
        }
        const message = (0,faults/* messageIn */.v6)(rejection.body.toString()) ?? 'HTTP 403';
        if (rejection.code !== 403 || !isAboutRights(request, message))
            this.rights.noteAllowed(request);
        else if (await this.#needsSecondTry(request, message, signal)) {
            return this.open(request, silence, signal);
        }
        return { ...rejection, body: external_node_stream_.Readable.from([rejection.body]) };
    }
    /** For a reply that is not the API server's own, and so says nothing about it or the rights. */
    relay(request, signal) {
        return this.#transport.send(request, 0, signal);
    }
    /** Throws for a 403 that may come from a restart. */
    async #needsSecondTry(request, message, signal) {
        const known = this.rights.of(request);
        if (known === 'denied')
            return false;
        const check = known ? undefined : this.rights.allowedReadLike(request);
        const isWithdrawn = known === 'allowed' || (check && (await this.#isDenied(check, signal)));
        if (isWithdrawn && this.rights.mayStillPass(request))
            throw new faults/* NotCarriedOut */.sZ(`403 ${message}`);
        this.rights.noteDenied(request);
        // The restart may have ended between the request and the check.
        return check !== undefined && !isWithdrawn;
    }
    async #isDenied(read, signal) {
        const { reply, rejection } = await this.#send(read, CHECK_SILENCE, signal);
        return (rejection ?? (await readWhole(reply))).code === 403;
    }
    /** Throws for a reply that is no answer to the request. */
    async #send(request, silence, signal) {
        try {
            const reply = await this.#transport.send(request, silence, signal);
            const rejection = isAccepted(request, reply) ? undefined : await readRejection(reply);
            // A client that has not logged in gets a 403, and may read the version.
            this.#hasLoggedIn ||= reply.code !== 403 && request.path !== '/version';
            return { reply, rejection };
        }
        catch (error) {
            // The API server answers 401 to any error of an authenticator, as just after a restart.
            if ((0,faults/* isUnauthorized */.Tk)(error) && this.#hasLoggedIn)
                throw new faults/* NotCarriedOut */.sZ((0,errors/* messageOf */.bD)(error));
            throw error;
        }
    }
}


/***/ }),

/***/ 4196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ isFromAdmission),
/* harmony export */   IS: () => (/* binding */ faultOfReply),
/* harmony export */   O_: () => (/* binding */ ignoring),
/* harmony export */   SJ: () => (/* binding */ DENIAL),
/* harmony export */   Tk: () => (/* binding */ isUnauthorized),
/* harmony export */   US: () => (/* binding */ isForbidden),
/* harmony export */   W_: () => (/* binding */ NoAnswer),
/* harmony export */   _d: () => (/* binding */ isExpired),
/* harmony export */   aK: () => (/* binding */ isRejection),
/* harmony export */   c4: () => (/* binding */ isNotFound),
/* harmony export */   dh: () => (/* binding */ isConflict),
/* harmony export */   dn: () => (/* binding */ faultOfSocket),
/* harmony export */   fn: () => (/* binding */ UNDECODABLE),
/* harmony export */   hD: () => (/* binding */ ApiError),
/* harmony export */   sZ: () => (/* binding */ NotCarriedOut),
/* harmony export */   v6: () => (/* binding */ messageIn),
/* harmony export */   xx: () => (/* binding */ Throttled)
/* harmony export */ });
/* harmony import */ var _runtime_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86390);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
/* harmony import */ var _quoted_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9500);



/** An answer that asking again would not change. */
class ApiError extends Error {
    code;
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}
/** A retryable error after which a write is certain not to have been stored. */
class NotCarriedOut extends _runtime_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Retryable */ .R4 {
}
/** The connection stayed quiet for too long. */
class NoAnswer extends _runtime_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Retryable */ .R4 {
}
/** A 429. */
class Throttled extends NotCarriedOut {
}
const hasCode = (code) => (error) => error instanceof ApiError && error.code === code;
const isUnauthorized = hasCode(401);
const isForbidden = hasCode(403);
const isNotFound = hasCode(404);
const isConflict = hasCode(409);
const isExpired = hasCode(410);
/**
 * Whether the server has turned this very request down, rather than the connection or the login.
 */
function isRejection(error) {
    return error instanceof ApiError && error.code !== 0 && error.code !== 401;
}
/** A `catch` handler that turns the named errors into undefined. */
function ignoring(...expected) {
    return (error) => {
        if (!expected.some((matches) => matches(error)))
            throw error;
        return undefined;
    };
}
const DENIAL = /denied the request|denied request/;
const WEBHOOK_FAILURE = /failed calling webhook/;
/** Whether admission has turned a write away, by a denial or for a webhook that does not answer. */
function isFromAdmission(error) {
    const isReply = error instanceof ApiError || error instanceof NotCarriedOut;
    return isReply && [DENIAL, WEBHOOK_FAILURE].some((cause) => cause.test(error.message));
}
/** The object does not fit its schema, or its Go type. */
const UNDECODABLE = /failed to create typed (patch|live) object|strict decoding error|unknown field|cannot unmarshal|cannot be handled as a|error decoding|illegal base64|failed to convert new object|quantities must match/;
const UNPATCHABLE = /\$setElementOrder|declared merge key|cannot restore \w+ from|unrecognized type/;
const UNSTORABLE = /request is too large|message larger than max|failed to allocate requested/;
/**
 * The server answers 500 to any error that has no code of its own, also to one that lies in the
 * request. One that is not known here is retried, since that only costs time.
 */
function liesInRequest(message) {
    if (WEBHOOK_FAILURE.test(message) || message.includes('conversion webhook'))
        return false;
    return [DENIAL, UNDECODABLE, UNPATCHABLE, UNSTORABLE].some((cause) => cause.test(message));
}
/** What the body of a rejection says. */
function messageIn(body) {
    try {
        return JSON.parse(body)?.message || undefined;
    }
    catch {
        // A load balancer's HTML page.
        return (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .T)(body.replace(/<[^>]*>/g, ' ')).slice(0, 200) || undefined;
    }
}
function faultOfReply(code, body, retryAfter) {
    const message = (0,_quoted_values_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutLongValues */ .J)(messageIn(body) ?? `HTTP ${code}`);
    const passes = code === 408 || code === 429 || (code >= 500 && code !== 501 && !liesInRequest(message));
    if (passes) {
        const pause = (Number(retryAfter) || 0) * 1000;
        if (code === 429)
            return new Throttled(`${code} ${message}`, pause);
        const wasTurnedAway = WEBHOOK_FAILURE.test(message);
        return new (wasTurnedAway ? NotCarriedOut : _runtime_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Retryable */ .R4)(`${code} ${message}`, pause);
    }
    if (code === 401) {
        return new ApiError(code, 'The cluster rejected the credentials (401 Unauthorized). Renew them in the kubeconfig.');
    }
    if (code === 407) {
        return new ApiError(code, 'The proxy wants a login (407). Put it in the proxy URL.');
    }
    return new ApiError(code, message);
}
function faultOfSocket(error) {
    if (!/CERT|SELF_SIGNED|UNABLE_TO_VERIFY|UNKNOWN_CA|ERR_OSSL/.test(error.code ?? '')) {
        const neverConnected = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/.test(error.code ?? '');
        return new (neverConnected ? NotCarriedOut : _runtime_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .Retryable */ .R4)(error.message || String(error.code));
    }
    return new ApiError(0, `A TLS certificate was not accepted (${error.message}). Check the kubeconfig's server, certificate authority and client certificate.`);
}


/***/ }),

/***/ 5244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ explainRefusal),
/* harmony export */   f: () => (/* binding */ isPlainHttp)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exchange_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4575);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);
// As in client-go, an http:// server gets no credentials. One such as `kubectl proxy` needs none.



const WHY = 'no credentials are sent to an http:// server';
function isPlainHttp(url) {
    return /^http:/i.test(url);
}
/** Gives a rejection its likely cause. A 403 stays a reply, since a run can lack some rights. */
async function explainRefusal(reply) {
    if (reply.code !== 401 && reply.code !== 403)
        return reply;
    const { code, body } = await (0,_exchange_js__WEBPACK_IMPORTED_MODULE_1__/* .readWhole */ .oD)(reply);
    if (code === 401) {
        throw new _faults_js__WEBPACK_IMPORTED_MODULE_2__/* .ApiError */ .hD(code, `The cluster wants a login (401 Unauthorized), but ${WHY}. Put its https:// address in the kubeconfig.`);
    }
    const message = `${(0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .messageIn */ .v6)(body.toString()) ?? 'HTTP 403'} (${WHY}: to log in, use its https:// address)`;
    const status = { apiVersion: 'v1', kind: 'Status', status: 'Failure', reason: 'Forbidden' };
    return {
        code,
        headers: { 'content-type': 'application/json' },
        body: node_stream__WEBPACK_IMPORTED_MODULE_0__.Readable.from([Buffer.from(JSON.stringify({ ...status, code, message }))]),
    };
}


/***/ }),

/***/ 69437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Trust),
/* harmony export */   v: () => (/* binding */ proxyTrust)
/* harmony export */ });
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41692);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_tls__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4196);
// Go trusts the system's authorities, and any certificate that it is given as one. By itself Node
// trusts only its own list, and only a chain that ends in a self-signed root.



/** With Node's own list, which `NODE_EXTRA_CA_CERTS` extends. */
function systemAuthorities() {
    return [...new Set([...node_tls__WEBPACK_IMPORTED_MODULE_0___default().getCACertificates('default'), ...node_tls__WEBPACK_IMPORTED_MODULE_0___default().getCACertificates('system')])];
}
function contextOf(ca, { cert, key } = {}) {
    try {
        return node_tls__WEBPACK_IMPORTED_MODULE_0___default().createSecureContext({ ca, cert, key, allowPartialTrustChain: true });
    }
    catch (error) {
        throw new _faults_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(0, `The client certificate cannot be used (${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check that it and its key are PEM, and belong together.`);
    }
}
/** Parsing the system's authorities is slow, so a context is kept while its certificates stay. */
class Trust {
    #last;
    /** Without `ca`, the system's authorities are trusted. With it, they are not. */
    optionsFor({ ca, cert, key }) {
        const name = JSON.stringify([ca, cert, key]);
        if (this.#last?.name !== name) {
            this.#last = { name, context: contextOf(ca || systemAuthorities(), { cert, key }) };
        }
        // An agent tells its pooled connections apart by `ca` and `cert`, and not by their context.
        return { secureContext: this.#last.context, ca, cert };
    }
}
/** For the connection to an `https://` proxy, which the cluster's authority may have signed too. */
function proxyTrust({ ca, rejectUnauthorized = true }) {
    return {
        secureContext: contextOf([...systemAuthorities(), ...(ca ? [ca] : [])]),
        rejectUnauthorized,
    };
}


/***/ }),

/***/ 7681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ agentFor),
/* harmony export */   cL: () => (/* binding */ reset),
/* harmony export */   qB: () => (/* binding */ LARGEST_HEADERS)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _login_plain_http_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5244);
/* harmony import */ var _login_trust_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69437);





/** Node's own limit of 16 KiB is less than some sites' content security policy. */
const LARGEST_HEADERS = 1024 * 1024;
/** The TCP socket under each TLS socket, since only that can be reset. */
const tcpSockets = new WeakMap();
class ResettableAgent extends (node_https__WEBPACK_IMPORTED_MODULE_1___default().Agent) {
    createConnection(options) {
        const socket = node_net__WEBPACK_IMPORTED_MODULE_2___default().connect({ host: options.host ?? undefined, port: Number(options.port) });
        const secure = super.createConnection({ ...options, socket });
        if (secure)
            tcpSockets.set(secure, socket.setNoDelay());
        return secure;
    }
}
/** Makes the connections to `server`. `tls` counts only for the way to an `https://` proxy. */
async function agentFor(server, { proxy, tls = {}, keepAlive }) {
    if (!proxy)
        return new ((0,_login_plain_http_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlainHttp */ .f)(server) ? (node_http__WEBPACK_IMPORTED_MODULE_0___default().Agent) : ResettableAgent)({ keepAlive });
    if (proxy.startsWith('socks')) {
        const { SocksProxyAgent } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(814)]).then(__webpack_require__.bind(__webpack_require__, 65814));
        return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), { keepAlive });
    }
    const options = { keepAlive, ...(!(0,_login_plain_http_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlainHttp */ .f)(proxy) && (0,_login_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .proxyTrust */ .v)(tls)) };
    return (0,_login_plain_http_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlainHttp */ .f)(server)
        ? new (await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(13)]).then(__webpack_require__.bind(__webpack_require__, 35013))).HttpProxyAgent(proxy, options)
        : new (await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(270)]).then(__webpack_require__.bind(__webpack_require__, 58270))).HttpsProxyAgent(proxy, options);
}
/** After a plain close the kernel would still deliver what it holds, however much later. */
function reset(request) {
    const socket = request.socket && tcpSockets.get(request.socket);
    if (socket && !socket.destroyed && !socket.connecting)
        socket.resetAndDestroy();
    request.destroy(new Error('the request was stopped'));
}


/***/ }),

/***/ 47558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ HttpTransport)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4196);
/* harmony import */ var _login_plain_http_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5244);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17076);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7681);








function bytesOf(body) {
    return body === undefined || Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
}
function replyOf(incoming) {
    const { statusCode: code = 0, headers } = incoming;
    const isPacked = headers['content-encoding'] === 'gzip';
    // An error reaches the reader through the last stream.
    const body = isPacked ? (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.pipeline)(incoming, (0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.createGunzip)(), () => undefined) : incoming;
    return { code, headers, body };
}
/** Sends requests over kept-alive connections, and renews a credential that is rejected. */
class HttpTransport {
    #agent;
    #cluster;
    #credentials;
    constructor(cluster, credentials) {
        this.#cluster = cluster;
        this.#credentials = credentials;
    }
    async send(request, silence, signal) {
        const identity = await this.#credentials.get();
        const reply = await this.#sendAs(identity, request, silence, signal);
        if ((0,_login_plain_http_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainHttp */ .f)(this.#cluster.server))
            return (0,_login_plain_http_js__WEBPACK_IMPORTED_MODULE_5__/* .explainRefusal */ .G)(reply);
        if (reply.code !== 401 || !this.#credentials.renewable)
            return reply;
        reply.body.resume();
        this.#credentials.reject?.(identity);
        return this.#sendAs(await this.#credentials.get(), request, silence, signal);
    }
    /** Ends the connections that are kept alive. */
    async close() {
        const agent = await this.#agent?.catch(() => undefined);
        agent?.destroy();
    }
    async #sendAs(identity, request, silence, signal) {
        const url = new URL(this.#cluster.server.replace(/\/+$/, '') + request.path);
        // Node would send a login in the URL as basic auth.
        if (url.protocol === 'http:')
            Object.assign(url, { username: '', password: '' });
        for (const [name, value] of Object.entries(request.query ?? {})) {
            if (value !== undefined)
                url.searchParams.set(name, String(value));
        }
        const body = bytesOf(request.body);
        const headers = {
            ...identity.headers,
            accept: request.accept ?? 'application/json, */*',
            'user-agent': request.userAgent ?? 'steady-helm',
            // A proxy that packs a stream may hold its lines back.
            ...(!(0,_transport_js__WEBPACK_IMPORTED_MODULE_7__/* .isStream */ .rL)(request) && { 'accept-encoding': 'gzip' }),
            ...request.headers,
            ...(body && {
                'content-type': request.contentType ?? 'application/json',
                'content-length': body.length,
            }),
        };
        const { method = 'GET' } = request;
        const { server, 'proxy-url': proxy } = this.#cluster;
        this.#agent ??= (0,_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .agentFor */ .Pf)(server, { proxy, tls: identity.tls, keepAlive: true });
        const agent = await this.#agent;
        const options = { ...identity.tls, method, headers, agent, maxHeaderSize: _agent_js__WEBPACK_IMPORTED_MODULE_6__/* .LARGEST_HEADERS */ .qB };
        if (request.webSocketProtocol) {
            const { openWebSocket } = await Promise.all(/* import() */[__webpack_require__.e(977), __webpack_require__.e(747)]).then(__webpack_require__.bind(__webpack_require__, 23747));
            signal?.throwIfAborted();
            return openWebSocket(url, request.webSocketProtocol, options, signal);
        }
        signal?.throwIfAborted();
        return new Promise((resolve, reject) => {
            const client = url.protocol === 'https:' ? (node_https__WEBPACK_IMPORTED_MODULE_1___default()) : (node_http__WEBPACK_IMPORTED_MODULE_0___default());
            const outgoing = client.request(url, { ...options, timeout: silence }, (incoming) => resolve(replyOf(incoming)));
            const stop = () => (0,_agent_js__WEBPACK_IMPORTED_MODULE_6__/* .reset */ .cL)(outgoing);
            signal?.addEventListener('abort', stop);
            outgoing
                .on('close', () => signal?.removeEventListener('abort', stop))
                .on('timeout', () => {
                reject(new _faults_js__WEBPACK_IMPORTED_MODULE_4__/* .NoAnswer */ .W_(`no answer within ${silence / 1000}s`));
                stop();
            })
                .on('error', (error) => reject((0,_faults_js__WEBPACK_IMPORTED_MODULE_4__/* .faultOfSocket */ .dn)(error)))
                .end(body);
        });
    }
}


/***/ }),

/***/ 20084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isProxyUrl),
/* harmony export */   i: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);

function inRange(host, range) {
    const [address = '', bits] = range.split('/');
    if (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) !== (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address))
        return false;
    const family = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) === 6 ? 'ipv6' : 'ipv4';
    const widest = family === 'ipv6' ? 128 : 32;
    if (!(Number(bits ?? widest) <= widest))
        return false;
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    list.addSubnet(address, Number(bits ?? widest), family);
    return list.check(host, family);
}
function exempts(entry, host, port) {
    if (entry === '*' || inRange(host, entry))
        return true;
    const [, name = '', entryPort] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? [];
    if (!name || (entryPort && entryPort !== port))
        return false;
    const domain = name.replace(/^\*\./, '.');
    return domain.startsWith('.')
        ? host.endsWith(domain)
        : host === domain || host.endsWith(`.${domain}`);
}
/**
 * The proxy that Go programs, and so Helm, pick. The npm libraries for this lack address ranges and
 * the loopback rule.
 */
function proxyFor(url, env) {
    const secure = url.protocol === 'https:';
    const proxy = secure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy;
    const host = url.hostname.replace(/^\[|\]$/g, '');
    const exemptions = [
        '127.0.0.0/8',
        '::1',
        ...(env.NO_PROXY || env.no_proxy || '').toLowerCase().split(','),
    ];
    const port = url.port || (secure ? '443' : '80');
    if (!proxy ||
        host === 'localhost' ||
        exemptions.some((entry) => exempts(entry.trim(), host, port))) {
        return undefined;
    }
    return proxy.includes('://') ? proxy : `http://${proxy}`;
}
function isProxyUrl(text) {
    const url = URL.parse(text);
    // With a "/" or "#" in the password, the user is read as the host and the rest as a path.
    if (!url || !/^(https?|socks5h?):$/.test(url.protocol) || !url.hostname)
        return false;
    const strayPercent = /%(?![\da-f]{2})/i.test(url.username + url.password);
    return !strayPercent && !(url.pathname + url.search + url.hash).includes('@');
}


/***/ }),

/***/ 62114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ID: () => (/* binding */ getUrl),
/* harmony export */   Vc: () => (/* binding */ sendGet),
/* harmony export */   Yx: () => (/* binding */ redirectOf),
/* harmony export */   y6: () => (/* binding */ MOST_REDIRECTS)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_http__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _login_trust_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69437);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7681);
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20084);
// GETs of sites other than the cluster, under the same proxy rules and authorities as its client.





const MOST_REDIRECTS = 5;
/** Like curl and Go, it takes lines that end without a CR. No connection is used twice. */
const LENIENT = { maxHeaderSize: _agent_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGEST_HEADERS */ .qB, insecureHTTPParser: true };
const trust = new _login_trust_js__WEBPACK_IMPORTED_MODULE_2__/* .Trust */ .R();
/** One GET, over whichever agent or connection the options name. */
function sendGet(url, options) {
    const headers = { 'user-agent': 'steady-helm', accept: '*/*', ...options.headers };
    return new Promise((resolve, reject) => {
        const client = url.protocol === 'https:' ? (node_https__WEBPACK_IMPORTED_MODULE_1___default()) : (node_http__WEBPACK_IMPORTED_MODULE_0___default());
        client
            .get(url, { ...options, headers, ...LENIENT }, (body) => resolve({ code: body.statusCode ?? 0, headers: body.headers, body }))
            .on('error', reject);
    });
}
function redirectOf({ code, headers }, from) {
    const isRedirect = code >= 300 && code < 400 && headers.location;
    return (isRedirect && URL.parse(headers.location ?? '', from.href)) || undefined;
}
/** A move from http:// to https:// stays with the host, but another port does not. */
function isSameHost(first, url) {
    return url.host === first.host && [first.protocol, 'https:'].includes(url.protocol);
}
/** Follows redirects. Each request gets a new connection, and so may reach another replica. */
async function getUrl(first, { env, signal, headers }) {
    for (let url = first, redirects = 0;; redirects++) {
        const reply = await sendGet(url, {
            ...(url.protocol === 'https:' && trust.optionsFor({})),
            agent: await (0,_agent_js__WEBPACK_IMPORTED_MODULE_3__/* .agentFor */ .Pf)(url.href, { proxy: (0,_proxy_js__WEBPACK_IMPORTED_MODULE_4__/* .proxyFor */ .i)(url, env), keepAlive: false }),
            headers: isSameHost(first, url) ? headers : {},
            signal,
        });
        const next = redirectOf(reply, url);
        if (!next || redirects === MOST_REDIRECTS)
            return reply;
        reply.body.destroy();
        url = next;
    }
}


/***/ }),

/***/ 9500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ withoutLongValues)
/* harmony export */ });
// The API server quotes the whole of a value that it rejects, and gives its reason only after that.
// A pod template runs to kilobytes, and may hold a secret.
const LONGEST_VALUE = 100;
const VALUE_START = /(?<=(?:Invalid|Unsupported|Duplicate) value: [\w.*&]*(?:\[\][\w.*]*|map\[\w+\][\w.*]*)?)[{["]|\[map\[/g;
const TOKEN = /"(?:[^"\\]|\\.)*"|[{}[\]]/gs;
const CLOSING = { '{': '}', '[': ']', '"': '"' };
/** Where the string or the brackets that open at `start` are closed. */
function endOf(text, start) {
    let depth = 0;
    for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
        if (token === '{' || token === '[')
            depth++;
        else if (token === '}' || token === ']')
            depth--;
        if (depth === 0)
            return start + index + token.length;
    }
    return undefined;
}
/** Each long value goes whole, since half a secret could no longer be redacted. */
function withoutLongValues(message) {
    let [kept, from] = ['', 0];
    for (const { index } of message.matchAll(VALUE_START)) {
        const end = index < from ? undefined : endOf(message, index);
        if (end === undefined || end - index <= LONGEST_VALUE)
            continue;
        const opening = message.charAt(index);
        kept += `${message.slice(from, index)}${opening}…${CLOSING[opening]}`;
        from = end;
    }
    return kept + message.slice(from);
}


/***/ }),

/***/ 60402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parsePath)
/* harmony export */ });
const PATH = /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/]+)(?=\/))?\/([^/]+)(?:\/([^/]+)(?:\/(.+))?)?$/;
/** Undefined for a path that names no resource, as those of discovery do. */
function parsePath(path) {
    const [, core, grouped, namespace, plural, name, subresource] = PATH.exec(path) ?? [];
    if (!plural)
        return undefined;
    const apiVersion = core ?? grouped ?? '';
    return { apiVersion, plural, namespace, name: name && decodeURIComponent(name), subresource };
}


/***/ }),

/***/ 17076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ isWatch),
/* harmony export */   ao: () => (/* binding */ isWrite),
/* harmony export */   oJ: () => (/* binding */ isSuccess),
/* harmony export */   rL: () => (/* binding */ isStream)
/* harmony export */ });
function isWrite({ method = 'GET', query }) {
    return method !== 'GET' && !query?.dryRun;
}
function isWatch({ query }) {
    return ['true', '1'].includes(String(query?.watch));
}
/** Whether its reply does not end. */
function isStream(request) {
    return isWatch(request) || String(request.query?.follow) === 'true';
}
function isSuccess({ code }) {
    return code >= 200 && code < 300;
}


/***/ }),

/***/ 82641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ passes),
/* harmony export */   k: () => (/* binding */ ACTIONS)
/* harmony export */ });
const ACTIONS = ['deploy', 'rollback', 'uninstall', 'status', 'sweep'];
function passes(status) {
    return ['deployed', 'planned', 'reported', 'uninstalled', 'skipped'].includes(status);
}


/***/ }),

/***/ 83578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   Vz: () => (/* binding */ RANK),
/* harmony export */   Yc: () => (/* binding */ tableSection),
/* harmony export */   iC: () => (/* binding */ listSection),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
// The pieces of Markdown that the summary and the comments are put together from.
const RANK = { verdict: 3, finding: 2, detail: 1, bulk: 0 };
const MOST_ITEMS = 100;
const MOST_UNFOLDED = 10;
/** The blocks that fit in `limit` bytes, in their order. */
function fit(blocks, limit) {
    const notice = '_Some detail was left out to fit. The `report` output has all of it._';
    let room = limit - notice.length - 4;
    const kept = new Set();
    for (const block of blocks.toSorted((a, b) => b.rank - a.rank)) {
        const size = Buffer.byteLength(block.text) + 2;
        if (size > room)
            continue;
        room -= size;
        kept.add(block);
    }
    const texts = blocks.filter((block) => kept.has(block)).map(({ text }) => text);
    return paragraphs(...texts, kept.size < blocks.length && notice) + '\n';
}
function paragraphs(...texts) {
    return texts.filter(Boolean).join('\n\n');
}
/** `label` is HTML, where Markdown's escapes do not work, so only plain characters get through. */
function folded(label, text, { isOpen = false } = {}) {
    const summary = `<summary>${label.replace(/[^\w ./,():-]/g, '?')}</summary>`;
    return paragraphs(`<details${isOpen ? ' open' : ''}>${summary}`, text, '</details>');
}
function capped(items, more) {
    const surplus = items.length - MOST_ITEMS;
    return [...items.slice(0, MOST_ITEMS), ...(surplus > 0 ? [more(`and ${surplus} more`)] : [])];
}
function list(items) {
    return capped(items, (more) => more)
        .map((item) => `- ${item}`)
        .join('\n');
}
function table(columns, rows) {
    const all = [columns, columns.map(() => '---'), ...capped(rows, (more) => [more])];
    return all.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** Nothing without items. Of many, all but the first `urgent` are folded away. */
function section(title, items, { render, rank, urgent }) {
    if (items.length === 0)
        return [];
    const shown = items.length > MOST_UNFOLDED ? Math.min(urgent, MOST_UNFOLDED) : items.length;
    const rest = items.slice(shown);
    const text = paragraphs(`### ${title}`, shown > 0 && render(items.slice(0, shown)), rest.length > 0 &&
        folded(shown > 0 ? `${rest.length} more` : `All ${rest.length}`, render(rest)));
    return [{ text, rank }];
}
/** The items are Markdown. */
function listSection(title, items, rank = RANK.finding) {
    return section(title, items, { render: list, rank, urgent: MOST_UNFOLDED });
}
/** The cells are Markdown. */
function tableSection(title, [columns = [], ...rows], { rank = RANK.detail, urgent = MOST_UNFOLDED } = {}) {
    return section(title, rows, { render: (some) => table(columns, some), rank, urgent });
}


/***/ }),

/***/ 53877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ withoutNoise),
/* harmony export */   g: () => (/* binding */ evidenceSections)
/* harmony export */ });
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83578);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


// Each layer between the kubelet and the process puts its own words before the one error.
const RUNTIME_WRAPPING = /(rpc error: code = \w+ desc =|failed to create (containerd|shim) task:|OCI runtime create failed:|runc create failed:|unable to start container process:|error during container init:|failed to pull and unpack image "[^"]*":) /g;
// They say again what the container's state says.
const RESTATES_STATE = /^(BackOff: |Failed: Error: \w+( \(\d+ times\))?$)/;
function withoutRepeats(log) {
    const runs = [];
    for (const line of log.split('\n')) {
        const last = runs.at(-1);
        if (last?.line === line)
            last.count++;
        else
            runs.push({ line, count: 1 });
    }
    return runs
        .map(({ line, count }) => (count > 1 && line ? `${line} (${count} times)` : line))
        .join('\n');
}
/** The same evidence, with each thing said once. */
function withoutNoise(evidence) {
    const unwrapped = (text) => text.replace(RUNTIME_WRAPPING, '');
    const containers = evidence.containers.map(unwrapped);
    const isRepeat = (event) => {
        const message = event.replace(/^\w+: (Error: )?| \(\d+ times\)$/g, '');
        return containers.some((state) => RESTATES_STATE.test(event) || state.includes(message));
    };
    const events = evidence.events.map(unwrapped);
    return {
        ...evidence,
        containers,
        events: events.filter((event) => !isRepeat(event)),
        repeats: events.filter(isRepeat),
        log: evidence.log && { ...evidence.log, text: withoutRepeats(evidence.log.text) },
    };
}
function evidenceSections(evidence) {
    return evidence.map(withoutNoise).map((one) => {
        const { object, pods, containers, events, repeats, log, output } = one;
        const which = pods.length > 1
            ? `, ${pods.length} pods alike, such as ${pods.at(-1)}`
            : pods.map((pod) => `, pod ${pod}`).join('');
        const printed = log ? { title: `Last lines from container ${log.container}`, ...log } : output;
        const asEvent = (event) => `Event ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(event)}`;
        const text = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`### ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(object + which)}`, printed && (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(printed.title)}:`, (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)(printed.text)), (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)([...containers.map((state) => `Container ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(state)}`), ...events.map(asEvent)]), repeats.length > 0 &&
            (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(repeats.length, 'event')} saying the same`, (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(repeats.map(asEvent))));
        return { text, rank: _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.finding };
    });
}


/***/ }),

/***/ 14512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vt: () => (/* binding */ nextStepOf),
/* harmony export */   ZG: () => (/* binding */ iconOf),
/* harmony export */   c3: () => (/* binding */ chatLineOf),
/* harmony export */   gD: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65655);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29069);



const LONGEST_CAUSE_IN_CHAT = 200;
function planned({ action, release, changed, changes = [], restarted = [], target, }) {
    if (action === 'sweep') {
        return `Dry run: ${changed ? 'some previews would be removed' : 'no preview would be removed'}`;
    }
    const opening = target ? `Dry run of a rollback to revision ${target.revision}` : 'Dry run';
    if (changes.length > 0) {
        return `${opening}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(changes.length, 'object')} of ${release} would change`;
    }
    return restarted.length > 0
        ? `${opening}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(restarted.length, 'workload')} of ${release} would restart`
        : `${opening}: no changes to ${release}`;
}
function reported({ release, live, history = [], healthy, drift = [] }) {
    if (!live) {
        const isInstalled = history[0] && history[0].status !== 'uninstalled';
        return `${release} ${isInstalled ? 'has no deployed revision' : 'is not installed'}`;
    }
    const hasFailed = history.some((one) => one.revision === live.revision && one.cause !== undefined);
    const health = healthy === undefined ? 'its health is unknown' : `is ${healthy ? '' : 'not '}healthy`;
    const drifted = drift.length > 0 ? `. It has drifted in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(drift.length, 'object')}` : '';
    return `${release} runs ${hasFailed ? 'the failed ' : ''}revision ${live.revision}, and ${health}${drifted}`;
}
function deployed(outcome, subject) {
    const { revision, rolledBackTo, healthy, awaitsJob, isLeftToOthers } = outcome;
    if (isLeftToOthers) {
        return `${subject} was deployed as revision ${revision}, and has been changed since`;
    }
    const clauses = [
        `${subject} is deployed: revision ${revision}`,
        rolledBackTo && `a rollback to revision ${rolledBackTo}`,
        healthy === false && 'which is not healthy',
        awaitsJob && 'unless the rest of the job fails',
    ];
    return clauses.filter(Boolean).join(', ');
}
function resultOf(outcome) {
    const { status, action, rolledBackTo, removed = [] } = outcome;
    const subject = action === 'sweep' ? 'The sweep' : outcome.release || 'The release';
    switch (status) {
        case 'deployed':
            return deployed(outcome, subject);
        case 'planned':
            return planned(outcome);
        case 'reported':
            return reported(outcome);
        case 'uninstalled':
            return action === 'sweep'
                ? `The sweep removed ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(removed.length, 'preview')}`
                : `${subject} is uninstalled`;
        case 'skipped':
            return `${subject} was skipped`;
        case 'refused':
            return outcome.takeover
                ? `Refused: ${outcome.release} was not changed as asked`
                : `Refused: ${outcome.release || 'the release'} was not touched`;
        case 'rolled-back':
            return `${subject} failed, and was rolled back to revision ${rolledBackTo}${outcome.healthy === false ? ', which is not healthy either' : ''}`;
        case 'removed':
            return `The first install of ${subject} failed, and was removed`;
        case 'failed':
            if (outcome.isUninstalled)
                return `${subject} is uninstalled, but its namespace is not gone`;
            if (outcome.isLeftToOthers)
                return `${subject} was changed by someone else, and left to them`;
            if (outcome.isUnknown)
                return `${subject} failed, and its state is unknown`;
            return `${subject} failed, and was left as it is`;
        case 'rollback-failed':
            return outcome.isUnknown
                ? `The state of ${subject} is unknown: manual action needed`
                : `Rollback of ${subject} failed: manual action needed`;
    }
}
/** The result on one line. */
function headlineOf(outcome) {
    return resultOf(outcome) + (outcome.takeover ? `. Before that, ${outcome.takeover}` : '');
}
/** The result, where it was and why, on one line that needs no page around it. */
function chatLineOf(outcome) {
    const { cluster, namespace, live, reason } = outcome;
    const facts = [
        cluster && `cluster ${cluster}`,
        namespace && `namespace ${namespace}`,
        live?.commit && `live commit ${(0,_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommit */ .Ax)(live.commit)}`,
    ].filter(Boolean);
    const where = facts.length > 0 ? ` (${facts.join(', ')})` : '';
    const cause = reason && `. ${(0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .v)(reason, LONGEST_CAUSE_IN_CHAT)}`;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutMentions */ .Cw)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .T)(`${iconOf(outcome)} ${headlineOf(outcome)}${where}${cause}`));
}
function afterRollback({ rolledBackTo, revision, healthy, unhealthyReason }) {
    const back = `Revision ${rolledBackTo} is live again (as revision ${revision})`;
    if (healthy)
        return `Fix the cause, and deploy again. ${back}, and is ready.`;
    if (healthy === undefined) {
        return `Fix the cause, and deploy again. ${back}, but its health could not be read.`;
    }
    return `Look at the release now. ${back}, but this is ${unhealthyReason}.`;
}
/** What the reader should do, if anything. */
function nextStepOf(outcome) {
    const { status, commands, takeover } = outcome;
    switch (status) {
        case 'deployed':
        case 'reported':
            return outcome.healthy === false
                ? `Look at the release now. This is ${outcome.unhealthyReason}.`
                : undefined;
        case 'refused':
            return `Fix that, and run again.${takeover ? '' : ' What was running before is still running.'}`;
        case 'rolled-back':
            return afterRollback(outcome);
        case 'removed':
            return 'Fix the cause, and deploy again. The next run is a first install.';
        case 'failed':
            return commands
                ? 'Fix the cause and run again, or use the commands below.'
                : 'Look at the release, then run again.';
        case 'rollback-failed':
            return 'The release may be on neither revision. Use the commands below, or deploy a fix.';
        default:
            return undefined;
    }
}
function iconOf({ status, healthy, drift = [] }) {
    if (status === 'reported')
        return healthy && drift.length === 0 ? '✅' : '⚠️';
    const icons = {
        deployed: '✅',
        planned: '📋',
        uninstalled: '🧹',
        skipped: '⏭️',
        refused: '⛔',
        'rollback-failed': '🚨',
    };
    return icons[status] ?? '❌';
}


/***/ }),

/***/ 53950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ describeImpact)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


const MOST_NAMED = 3;
function describeWorkload(workload) {
    const { object, availableBefore, fewestAvailable, secondsDown, isStillDown } = workload;
    const before = `${availableBefore || 'none'} before the run`;
    if (fewestAvailable > 0) {
        return `${object} kept at least ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(fewestAvailable, 'replica')} available (${before})`;
    }
    const duration = (0,_runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(secondsDown * 1000);
    return `${object} had no replica available for ${duration}${isStillDown ? ', and still has none' : ''} (${before})`;
}
/** The worst first. Nothing if no workload was there before the run. */
function describeImpact({ impact }) {
    if (!impact?.workloads.length)
        return undefined;
    const share = (one) => one.fewestAvailable / (one.availableBefore || 1);
    const workloads = impact.workloads.toSorted((a, b) => b.secondsDown - a.secondsDown || share(a) - share(b));
    const rest = workloads.slice(MOST_NAMED);
    const hit = rest.filter((one) => share(one) < 1).length;
    const sentences = [
        ...workloads.slice(0, MOST_NAMED).map(describeWorkload),
        rest.length > 0 &&
            `Of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rest.length, 'other workload')}, ${hit || 'none'} lost a replica`,
        impact.isPartial && 'A watch was interrupted, so a short drop may have been missed',
    ];
    return `${sentences.filter(Boolean).join('. ')}.`;
}


/***/ }),

/***/ 43844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   UC: () => (/* binding */ checkSection),
/* harmony export */   ZP: () => (/* binding */ describeDrift),
/* harmony export */   dk: () => (/* binding */ changeSections),
/* harmony export */   kk: () => (/* binding */ validationSections),
/* harmony export */   py: () => (/* binding */ objectSection),
/* harmony export */   tX: () => (/* binding */ driftSection),
/* harmony export */   uQ: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95369);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83578);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);



const LONGEST_DIFF = 20_000;
const MOST_FIELDS = 5;
const STATES = {
    failed: '❌ failed',
    waiting: '⏳ not ready',
    silent: '❔ no status',
    noted: '➖ not waited for',
    ready: '✅ ready',
    applied: 'applied',
};
const RESULTS = {
    passed: '✅ passed',
    failed: '❌ failed',
    stopped: '➖ not finished',
    skipped: '➖ skipped',
};
function objectSection(title, objects = []) {
    const order = Object.keys(STATES);
    const rows = objects
        .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
        .map(({ kind, name, hook, state, message, seconds }) => [
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(`${kind}/${name}${hook ? ' (hook)' : ''}`),
        STATES[state],
        seconds === undefined ? '' : `${seconds}s`,
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(message, 400),
    ]);
    const urgent = objects.filter(({ state }) => state === 'failed' || state === 'waiting').length;
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .tableSection */ .Yc)(title, [['Object', 'State', 'Ready after', 'Detail'], ...rows], { urgent });
}
function checkSection(title, checks = []) {
    const rows = checks.map(({ name, result, detail }) => [
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(name),
        RESULTS[result],
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(detail, 400),
    ]);
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .tableSection */ .Yc)(title, [['Check', 'Result', 'Detail'], ...rows], { rank: _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.finding });
}
function describeDrift({ kind, name, isDeleted, fields }) {
    const more = fields.length > MOST_FIELDS ? ` and ${fields.length - MOST_FIELDS} more` : '';
    const what = isDeleted
        ? 'deleted'
        : `changed at ${fields.slice(0, MOST_FIELDS).join(', ')}${more}`;
    return `${kind}/${name} was ${what}`;
}
function driftSection({ drift = [], status }) {
    const isPast = status !== 'planned' && status !== 'reported' && status !== 'refused';
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .listSection */ .iC)(`Drift: changes made outside Helm${isPast ? ' before this run' : ''}`, drift.map((one) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(describeDrift(one))));
}
const losesData = ({ change, holdsData, kept }) => change === 'removed' && holdsData && !kept;
function describeChange({ change, kind, name, hook, kept, drift }) {
    const marks = [hook && ' (hook)', drift && ' (drift)', kept && ', which stays in the cluster'];
    return `${change} ${kind}/${name}${marks.filter(Boolean).join('')}`;
}
function changeSections({ changes = [], status }) {
    const wasUndone = status === 'rolled-back' || status === 'removed';
    const lost = changes.filter(losesData).map(({ kind, name }) => `**${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(`${kind}/${name}`)}**`);
    const alarm = `[!CAUTION]\nThis would remove objects that hold data:\n${(0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(lost)}`.replace(/^/gm, '> ');
    const items = status === 'reported' ? [] : changes.map((change) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(describeChange(change)));
    const diffs = changes.flatMap((change) => {
        const label = status === 'reported'
            ? `${change.kind}/${change.name}, from the cluster back to the manifest`
            : describeChange(change);
        const diff = change.diff && (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .fenced */ .OF)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .v)(change.diff, LONGEST_DIFF), 'diff');
        return diff ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(label, diff, { isOpen: true })] : [];
    });
    return [
        ...(lost.length > 0 && diffs.length > 0 ? [{ text: alarm, rank: _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.verdict }] : []),
        ...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .listSection */ .iC)(wasUndone ? 'Changes that were tried' : 'Changes', items, _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.detail),
        ...diffs.map((text) => ({ text, rank: _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.bulk })),
    ];
}
function describeValidation({ validation }) {
    if (!validation)
        return undefined;
    const { result, checked, unchecked } = validation;
    if (result === 'skipped') {
        return `Validation was skipped${unchecked.length > 0 ? ': no object could be checked' : ''}.`;
    }
    return `Validation ${result}: the API server checked ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(checked, 'new or changed object')}.`;
}
function validationSections(outcome) {
    const { problems = [], unchecked = [] } = outcome.validation ?? {};
    const items = [
        describeValidation(outcome) ?? [],
        problems,
        unchecked.map((text) => `Not checked: ${text}`),
    ].flat();
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .listSection */ .iC)('Validation', items.map((item) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(item)));
}


/***/ }),

/***/ 2360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ aftermathOf),
  Y: () => (/* binding */ summaryOf)
});

// EXTERNAL MODULE: ./src/release/outcome.ts
var release_outcome = __webpack_require__(82641);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
// EXTERNAL MODULE: ./src/report/blocks.ts
var report_blocks = __webpack_require__(83578);
// EXTERNAL MODULE: ./src/report/evidence.ts
var report_evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/impact.ts
var report_impact = __webpack_require__(53950);
// EXTERNAL MODULE: ./src/report/sections.ts
var sections = __webpack_require__(43844);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/report/timeline.ts




const SECTIONS = {
    prepare: 'Prepare',
    deploy: 'Deploy',
    verify: 'Verify',
    rollback: 'Rollback',
};
const MOST_PER_STAGE = 15;
const LONGEST_NAME = 60;
// A shorter bar could not be seen.
const NARROWEST_SHARE = 1 / 250;
const TICKS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600];
/** With no zone, it is read and shown in the same one, wherever the reader is. */
function timeOf(seconds) {
    return new Date(Date.UTC(2000, 0, 1) + seconds * 1000).toISOString().slice(0, -1);
}
/** Mermaid has no quoting. The leading sign keeps a name from being read as a keyword. */
function labelOf({ name, start, end, hasFailed }) {
    const text = (0,runtime_text/* shortened */.v)(name.replace(/[^\w ./*()-]/g, '_'), LONGEST_NAME);
    return `${hasFailed ? '✗' : '✓'} ${text} (${(0,clock/* formatDuration */.a3)((end - start) * 1000)})`;
}
/** What failed and what took longest, in their order. */
function mostTelling(spans) {
    const ranked = spans.toSorted((a, b) => Number(b.hasFailed) - Number(a.hasFailed) || b.end - b.start - (a.end - a.start));
    const kept = new Set(ranked.slice(0, MOST_PER_STAGE));
    return spans.filter((span) => kept.has(span));
}
function timelineSection({ timeline, action }) {
    const hasApplied = timeline.some(({ stage }) => stage !== 'prepare');
    if (!hasApplied || (action !== 'deploy' && action !== 'rollback'))
        return [];
    const total = timeline.reduce((latest, { end }) => Math.max(latest, end), 0);
    const stages = [...Map.groupBy(timeline, ({ stage }) => stage)];
    const shown = stages.map(([stage, spans]) => ({ stage, spans: mostTelling(spans) }));
    const barOf = (span) => {
        const end = Math.max(span.end, span.start + total * NARROWEST_SHARE);
        return `  ${labelOf(span)} :${span.hasFailed ? 'crit, active' : 'done'}, ${timeOf(span.start)}, ${timeOf(end)}`;
    };
    const tick = TICKS.find((seconds) => total / seconds <= 10) ?? 86_400;
    const chart = [
        'gantt',
        '  dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
        `  axisFormat ${total < 3600 ? '%M:%S' : '%H:%M:%S'}`,
        `  tickInterval ${tick < 60 ? `${tick}second` : tick < 3600 ? `${tick / 60}minute` : `${tick / 3600}hour`}`,
        '  todayMarker off',
        ...shown.flatMap(({ stage, spans }) => [`  section ${SECTIONS[stage]}`, ...spans.map(barOf)]),
    ];
    const omitted = timeline.length - shown.flatMap(({ spans }) => spans).length;
    const text = (0,report_blocks/* paragraphs */.qN)('### Timeline', (0,report_text/* fenced */.OF)(chart.join('\n'), 'mermaid'), omitted > 0 && `_The ${omitted} shortest are left out._`);
    return [{ text, rank: report_blocks/* RANK */.Vz.detail }];
}

// EXTERNAL MODULE: ./src/report/versions.ts
var versions = __webpack_require__(29069);
;// CONCATENATED MODULE: ./src/report/summary.ts











// GitHub drops a summary of over 1 MiB whole.
const LIMIT = 1_000_000;
const LONGEST_NOTES = 20_000;
const UNDOING = ['rolled-back', 'removed', 'rollback-failed'];
/** What was done besides the deploy or rollback itself, and what was not, one sentence each. */
function aftermathOf(outcome) {
    const { restarted = [], removed = [], restored = [], left = [], notUndone = [] } = outcome;
    const restart = outcome.status === 'deployed' ? 'Restarted' : 'Would restart';
    return [
        ...restarted.map((object) => `${restart} ${object}`),
        ...removed.map((object) => `Removed ${object}`),
        ...restored.map((object) => `Put ${object} back as it was`),
        ...left.map(({ object, reason }) => `Left ${object}: ${reason}`),
        ...notUndone,
    ];
}
function factsOf(outcome) {
    const { status, cluster, namespace, chart, seconds, blips, url } = outcome;
    const facts = [
        `Status \`${status}\``,
        cluster && `cluster **${(0,report_text/* inline */.mG)(cluster)}**`,
        namespace && `namespace ${(0,report_text/* inline */.mG)(namespace)}`,
        status === 'planned' && chart && `chart ${(0,report_text/* inline */.mG)(chart)}`,
        `took ${(0,clock/* formatDuration */.a3)(seconds * 1000)}`,
        blips > 0 && `recovered from ${(0,report_text/* counted */.hS)(blips, 'API error')}`,
        url && (0,report_text/* link */.nf)(url, url),
    ];
    return facts.filter(Boolean).join(' · ');
}
/** What someone who was paged needs: the result, its cause, what is live where, and what to do. */
function openingOf(outcome, cause) {
    const { status, commands } = outcome;
    const [impact, next] = [(0,report_impact/* describeImpact */.a)(outcome), (0,headline/* nextStepOf */.Vt)(outcome)];
    const text = (0,report_blocks/* paragraphs */.qN)(`## ${(0,headline/* iconOf */.ZG)(outcome)} ${(0,report_text/* inline */.mG)((0,headline/* headlineOf */.gD)(outcome))}`, cause && `**${(0,release_outcome/* passes */.W)(status) ? 'Reason' : 'Cause'}:** ${(0,report_text/* inline */.mG)(cause, 2000)}`, (0,versions/* versionTable */.tm)(outcome), factsOf(outcome), impact && `**Impact:** ${(0,report_text/* inline */.mG)(impact)}`, next && `**Next:** ${(0,report_text/* inline */.mG)(next, 2000)}`, commands && (0,report_text/* fenced */.OF)(commands.join('\n'), 'sh'));
    return { text, rank: report_blocks/* RANK */.Vz.verdict };
}
const quoted = (text) => text.replace(/^/gm, '> ').replace(/^> $/gm, '>');
function migrationWarning({ hook, isCertain, log }) {
    const text = (0,report_blocks/* paragraphs */.qN)(`[!WARNING]\nThe hook **${(0,report_text/* inline */.mG)(hook)}** ${isCertain ? 'ran' : 'may have run'} before the failure, and no rollback undoes that. If it is a migration, the database may be ahead of what is live.`, log && (0,report_text/* fenced */.OF)(log));
    return { text: quoted(text), rank: report_blocks/* RANK */.Vz.finding };
}
function leftDataNotice({ left = [] }) {
    const data = left.filter(({ isData }) => isData);
    if (data.length === 0)
        return [];
    const commands = data.flatMap(({ command }) => command ?? []);
    const text = (0,report_blocks/* paragraphs */.qN)('[!IMPORTANT]\nThe release no longer has this data, and it was left in the cluster:', (0,report_blocks/* list */.p_)(data.map(({ object, reason }) => `**${(0,report_text/* inline */.mG)(object)}**: ${(0,report_text/* inline */.mG)(reason)}`)), commands.length > 0 && `Once you are sure, delete it:\n\n${(0,report_text/* fenced */.OF)(commands.join('\n'), 'sh')}`);
    return [{ text: quoted(text), rank: report_blocks/* RANK */.Vz.verdict }];
}
/** The job summary. */
function summaryOf(outcome) {
    const { status, reason, problems = [], notes, evidence = [], hooksRun = [], validation } = outcome;
    const isLong = problems.length > 2;
    const isUndoing = UNDOING.includes(status);
    const rollback = status === 'rolled-back' ? [`Rolled back to revision ${outcome.rolledBackTo}`] : [];
    const showsValidation = validation &&
        (outcome.changes?.some(({ diff }) => diff) ||
            status === 'planned' ||
            validation.unchecked.length > 0);
    const texts = (title, items) => (0,report_blocks/* listSection */.iC)(title, items.map((item) => (0,report_text/* inline */.mG)(item)));
    const chartNotes = notes && (0,report_blocks/* paragraphs */.qN)('### Chart notes', (0,report_text/* fenced */.OF)((0,runtime_text/* shortened */.v)(notes, LONGEST_NOTES)));
    const blocks = [
        openingOf(outcome, isLong ? `${problems[0]} (and more, below)` : reason),
        ...leftDataNotice(outcome),
        ...(isUndoing ? hooksRun.map(migrationWarning) : []),
        ...texts('Problems', isLong ? problems : []),
        ...(0,report_evidence/* evidenceSections */.g)(evidence),
        ...texts('Warnings', outcome.warnings),
        ...(0,sections/* checkSection */.UC)('Checks', outcome.checks),
        ...(0,sections/* checkSection */.UC)(status === 'reported' ? 'Checks' : 'Checks after the rollback', outcome.checksAfter),
        ...timelineSection(outcome),
        ...(0,sections/* objectSection */.py)((0,release_outcome/* passes */.W)(status) ? 'Objects' : 'Objects when the run failed', outcome.objects),
        ...texts(isUndoing ? 'What was undone' : 'Restarted, removed or left', [
            ...rollback,
            ...aftermathOf(outcome),
        ]),
        ...(0,sections/* objectSection */.py)('Objects after the rollback', outcome.objectsAfter?.filter(({ state }) => state !== 'applied')),
        ...(showsValidation ? (0,sections/* validationSections */.kk)(outcome) : []),
        ...(0,sections/* driftSection */.tX)(outcome),
        ...(0,sections/* changeSections */.dk)(outcome),
        ...(0,versions/* historySection */.gK)(outcome),
        ...texts('Also', outcome.remarks),
        ...(chartNotes ? [{ text: chartNotes, rank: report_blocks/* RANK */.Vz.detail }] : []),
    ];
    return (0,report_blocks/* fit */.Uj)(blocks, LIMIT);
}


/***/ }),

/***/ 65655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ withoutMentions),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95369);
// Makes other people's text safe to show: it cannot give commands, break out of its block, or
// mention anyone.


const ZERO_WIDTH_SPACE = '\u200b';
/**
 * Redacted on both sides of dropping control characters, which could otherwise split a secret or be
 * part of one.
 */
function cleaned(secrets, text) {
    const plain = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(secrets.redact(text))
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
        .replace(/(?![\n\t])\p{Cc}/gu, '');
    return secrets.redact(plain);
}
/** The runner obeys `::` at the start of a line, even after spaces, and `##[` anywhere. */
function withoutCommands(text) {
    return text.replace(/^(\s*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}
/** For a paragraph, list item or table cell. */
function inline(text, longest = 1000) {
    return (0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .v)(text, longest)
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
        .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? '')
        .replace(/@|#(?=\d)/g, `$&${ZERO_WIDTH_SPACE}`);
}
/** For a chat, where `@here`, `<!channel>` and `<@U1>` call people. */
function withoutMentions(text) {
    return text.replace(/@|<(?=\S)/g, `$&${ZERO_WIDTH_SPACE}`);
}
function fenced(text, language = 'text') {
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}
function link(label, url) {
    const target = /^https?:\/\//.test(url) &&
        URL.parse(url)?.href.replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
    return target ? `[${inline(label)}](${target})` : inline(url);
}
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}


/***/ }),

/***/ 29069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Tt: () => (/* binding */ describeVersions),
/* harmony export */   aq: () => (/* binding */ describeHistory),
/* harmony export */   gK: () => (/* binding */ historySection),
/* harmony export */   tm: () => (/* binding */ versionTable)
/* harmony export */ });
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83578);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65655);


const MOST_IMAGES = 3;
// Enough of a digest, or of a commit in a tag, to tell it from another.
const LONG_HASH = /(?<=[\da-f]{12})[\da-f]{20,}/g;
const shortCommit = (commit) => commit.slice(0, 7);
/** The versions that a reader compares, each with its title. */
function versionsOf(outcome) {
    const { failed, before, live, target } = outcome;
    const isFailedLive = failed !== undefined && failed.revision === live?.revision;
    const all = [
        [isFailedLive ? 'Failed, and live' : 'Failed', failed],
        ['Before', before],
        [before ? 'After' : 'Live', isFailedLive ? undefined : live],
        ['Target', target],
    ];
    return all.filter((entry) => entry[1] !== undefined);
}
/** Those that differ between the versions, object by object, or all if none does. */
function imagesToShow(version, all) {
    const changedIn = ({ imagesByObject }) => Object.entries(imagesByObject).flatMap(([object, images]) => images.filter((image) => all.some((other) => !other.imagesByObject[object]?.includes(image))));
    const areSame = all.every((other) => changedIn(other).length === 0);
    const shown = areSame ? version.images : [...new Set(changedIn(version))];
    const more = shown.length > MOST_IMAGES ? [`and ${shown.length - MOST_IMAGES} more`] : [];
    return [...shown.slice(0, MOST_IMAGES).map((image) => image.replace(LONG_HASH, '…')), ...more];
}
function revisionText({ revision, rollback }) {
    return rollback ? `${revision} (rollback to ${rollback.to})` : `${revision}`;
}
function chartText({ chart = '', appVersion }) {
    return appVersion ? `${chart} (app ${appVersion})` : chart;
}
function commitCell({ commit, commitUrl }) {
    if (!commit)
        return 'unknown';
    return commitUrl ? (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(shortCommit(commit), commitUrl) : (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(shortCommit(commit));
}
function authorCell({ actor, runUrl }) {
    const parts = [actor && (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(actor), runUrl && (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)('run', runUrl)];
    return parts.filter(Boolean).join(', ') || 'unknown';
}
function versionTable(outcome) {
    const versions = versionsOf(outcome);
    const all = versions.map(([, version]) => version);
    const rows = versions.map(([title, version]) => [
        `**${title}**`,
        revisionText(version),
        commitCell(version),
        imagesToShow(version, all)
            .map((image) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(image))
            .join('<br>'),
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(chartText(version)),
        authorCell(version),
    ]);
    const columns = ['', 'Revision', 'Commit', 'Images', 'Chart', 'Deployed by'];
    return rows.length > 0 ? (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(columns, rows) : undefined;
}
function describeVersions(outcome) {
    const versions = versionsOf(outcome);
    const all = versions.map(([, version]) => version);
    return versions.map(([title, version]) => {
        const { commit, actor } = version;
        const facts = [
            `revision ${revisionText(version)}`,
            commit && `commit ${shortCommit(commit)}`,
            ...imagesToShow(version, all),
            `chart ${chartText(version)}`,
            actor && `deployed by ${actor}`,
        ];
        return `${title}: ${facts.filter(Boolean).join(', ')}`;
    });
}
const timeText = ({ time }) => time.slice(0, 16).replace('T', ' ');
function historySection({ history = [] }) {
    const rows = history.map((version) => [
        revisionText(version),
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(timeText(version)),
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(version.status),
        commitCell(version),
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(chartText(version)),
        authorCell(version.rollback ?? version),
        (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(version.cause ?? '', 400),
    ]);
    const columns = ['Revision', 'Time (UTC)', 'Status', 'Commit', 'Chart', 'By', 'Cause of failure'];
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .tableSection */ .Yc)('History', [columns, ...rows]);
}
function describeHistory({ history = [] }) {
    return history.map((version) => {
        const { status, commit, cause } = version;
        const { actor, runUrl } = version.rollback ?? version;
        const facts = [
            status,
            `${timeText(version)} UTC`,
            commit && `commit ${shortCommit(commit)}`,
            actor && `by ${actor}`,
            runUrl,
        ];
        return `Revision ${revisionText(version)}: ${facts.filter(Boolean).join(', ')}${cause ? `: ${cause}` : ''}`;
    });
}


/***/ }),

/***/ 3342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DL: () => (/* binding */ Crashed),
/* harmony export */   gy: () => (/* binding */ untilCrash),
/* harmony export */   lR: () => (/* binding */ catchCrashes)
/* harmony export */ });
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9541);
// Node prints an error that nothing catches with all its fields, secrets included, and ends the
// process with the release half-way. So such an error is treated as a cancel, and recovered from.


class Crashed extends _runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Cancelled */ .cJ {
}
// For Helm to be stopped. The work may never end, since the error interrupted part of it.
const GRACE = 7000;
let onCrash;
/** From now on, no uncaught error ends the process. Outside `untilCrash` they are dropped. */
function catchCrashes() {
    const report = (cause) => onCrash?.(cause);
    process.on('uncaughtException', report).on('unhandledRejection', report);
}
/** Runs `work`. An uncaught error or rejection aborts its signal, and then rejects as `Crashed`. */
async function untilCrash(signal, work) {
    const crash = new AbortController();
    onCrash = (cause) => crash.abort(new Crashed(`steady-helm hit an internal error (${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)})`, { cause }));
    const working = work(AbortSignal.any([signal, crash.signal]));
    try {
        return await (0,_runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .untilAborted */ .Eu)(working, crash.signal);
    }
    catch (error) {
        if (!crash.signal.aborted)
            throw error;
        // It may have been all but done, and then its result stands.
        const result = await (0,_runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(_runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .ml, GRACE, working.catch(() => undefined));
        if (result === undefined)
            throw error;
        return result;
    }
    finally {
        onCrash = undefined;
    }
}


/***/ }),

/***/ 99783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ thisMachine)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./src/kube/config.ts
var config = __webpack_require__(52095);
// EXTERNAL MODULE: ./src/gateway/replies.ts
var replies = __webpack_require__(26090);
;// CONCATENATED MODULE: ./src/gateway/listener.ts






const LOOPBACK = '127.0.0.1';
const PASSED_BACK = ['content-type', 'warning', 'location'];
const UNAUTHORIZED = (0,replies/* rejection */.cz)(401, 'Unauthorized', "This needs the token of steady-helm's run.");
/** Tokens are looked up by their hash, so that the time taken tells nothing about them. */
const hashOf = (authorization = '') => (0,external_node_crypto_.createHash)('sha256').update(authorization).digest('hex');
async function makeCertificate() {
    const { generate } = await __webpack_require__.e(/* import() */ 686).then(__webpack_require__.t.bind(__webpack_require__, 7686, 19));
    const { cert, private: key } = await generate([{ name: 'commonName', value: 'steady-helm' }], {
        keyType: 'ec',
        algorithm: 'sha256',
        // In case the clock is set back during the run.
        notBeforeDate: new Date(Date.now() - 86_400_000),
        extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: LOOPBACK }] }],
    });
    return { cert, key };
}
/** Only these parts go on. In particular, no credential and no impersonation does. */
async function requestOf(incoming) {
    const { pathname, searchParams } = new URL(incoming.url ?? '/', `https://${LOOPBACK}`);
    const { accept, 'content-type': contentType, 'user-agent': userAgent } = incoming.headers;
    const body = Buffer.concat((await incoming.toArray()));
    return {
        method: incoming.method,
        path: pathname,
        query: Object.fromEntries(searchParams),
        body: body.length > 0 ? body : undefined,
        ...{ accept, contentType, userAgent },
    };
}
function send({ code, headers, body }, response) {
    const passed = Object.entries(headers).filter(([name]) => PASSED_BACK.includes(name));
    response.writeHead(code, Object.fromEntries(passed));
    if (Buffer.isBuffer(body))
        return void response.end(body);
    response.flushHeaders();
    (0,external_node_stream_.pipeline)(body, response, () => undefined);
}
/** The gateway's port on loopback. It speaks HTTP/1.1, since a pause of Node breaks HTTP/2. */
class Listener {
    #started;
    #handlers = new Map();
    async admit(handler, namespace) {
        const { url, cert } = await this.start();
        const token = (0,external_node_crypto_.randomBytes)(32).toString('hex');
        const key = hashOf(`Bearer ${token}`);
        this.#handlers.set(key, handler);
        const cluster = { server: url, 'certificate-authority-data': btoa(cert) };
        const kubeconfig = (0,config/* toKubeconfig */.hB)({ cluster, user: { token }, namespace });
        return { url, kubeconfig, revoke: () => this.#handlers.delete(key) };
    }
    start() {
        this.#started ??= this.#listen();
        return this.#started;
    }
    async #listen() {
        const certificate = await makeCertificate();
        // Closing an idle connection would race with Helm's next request on it.
        const options = { ...certificate, keepAliveTimeout: 0, requestTimeout: 0 };
        const server = (0,external_node_https_.createServer)(options, (incoming, response) => {
            this.#serve(incoming, response).catch(() => response.destroy());
        });
        server.on('connection', (socket) => socket.unref());
        await (0,external_node_events_.once)(server.listen(0, LOOPBACK).unref(), 'listening');
        const { port } = server.address();
        return { url: `https://${LOOPBACK}:${port}`, cert: certificate.cert };
    }
    async #serve(incoming, response) {
        const handler = this.#handlers.get(hashOf(incoming.headers.authorization));
        if (!handler)
            return send(UNAUTHORIZED, response);
        const connection = new AbortController();
        response.on('close', () => connection.abort());
        send(await handler(await requestOf(incoming), connection.signal), response);
    }
}

// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/runtime/process.ts
var runtime_process = __webpack_require__(80717);
;// CONCATENATED MODULE: ./src/helm/process.ts


const INSTALL = 'Install Helm 3.14 or later, or 4. In a workflow, "helm-version" does that.';
const DEFAULT_VARIABLES = {
    // The gateway answers most requests itself, and paces the rest.
    HELM_BURST_LIMIT: '10000',
    HELM_QPS: '10000',
    // Helm parses its discovery cache again for each object, and so spends a quarter of its CPU on
    // collecting garbage. Near the limit, Go collects as often as it must.
    GOGC: '400',
    GOMEMLIMIT: '512MiB',
};
/** The one place that spawns Helm. */
class Helm {
    #options;
    #env;
    #version;
    constructor(options) {
        this.#options = options;
        // These would lead Helm past the gateway, or change how it talks to it.
        const inherited = Object.entries(options.env).filter(([name]) => !/^(HELM_KUBE|HELM_NAMESPACE$|KUBE_FEATURE_)/.test(name));
        this.#env = { ...DEFAULT_VARIABLES, ...Object.fromEntries(inherited) };
    }
    version() {
        return (this.#version ??= this.run(['version', '--template', '{{.Version}}']).then(({ stdout }) => {
            const [text = 'unknown', major, minor] = /v?(\d+)\.(\d+)[\w.-]*/.exec(stdout) ?? [];
            const version = { major: Number(major), minor: Number(minor), text };
            if (version.major === 4 || (version.major === 3 && version.minor >= 14))
                return version;
            throw new errors/* Refusal */.P_(`The helm on the PATH is version ${text}. ${INSTALL}`);
        }));
    }
    async run(args, { signal, env, discardsOutput } = {}) {
        signal?.throwIfAborted();
        const { clock, log } = this.#options;
        // A value may end up in a Secret, which the redactor learns of only from the render.
        const shown = args.map((arg) => arg.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…'));
        log.debug(`helm ${shown.join(' ')}`);
        const options = { env: { ...this.#env, ...env }, clock, signal, discardsOutput };
        const end = await (0,runtime_process/* runProcess */.R)('helm', args, options);
        if (end.how === 'not started') {
            throw new errors/* Refusal */.P_(`Cannot run helm from the PATH (${end.reason}). ${INSTALL}`);
        }
        return { ok: end.how === 'exited' && end.code === 0, stdout: end.stdout, stderr: end.stderr };
    }
}

// EXTERNAL MODULE: ./src/kube/network/http-transport.ts
var http_transport = __webpack_require__(47558);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var clock = __webpack_require__(19842);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/runtime/process-group.ts
var process_group = __webpack_require__(92915);
;// CONCATENATED MODULE: ./src/runtime/orphans.ts


const POLL = 50;
// A process that is stuck in the kernel does not die, but it does no more harm either.
const MOST_POLLS = 100;
function commandLines() {
    if (process.platform !== 'linux') {
        const rows = (0,external_node_child_process_.execFileSync)('ps', ['-axww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
        return rows.map((row) => [parseInt(row), row]);
    }
    return (0,process_group/* readEachProcess */.J)('cmdline');
}
/**
 * Ends every other process whose command line holds one of a run's own random marks. A process id
 * alone can be reused.
 */
async function killOrphans(marks, clock) {
    for (let polls = 0; polls < MOST_POLLS; polls++) {
        const orphans = commandLines().filter(([pid, line]) => pid !== process.pid && marks.some((mark) => line.includes(mark)));
        if (orphans.length === 0)
            return;
        for (const [pid] of orphans) {
            // Helm and a script lead process groups, which hold what they have started.
            (0,process_group/* signalAll */.w)(pid, 'SIGKILL');
            try {
                process.kill(pid, 'SIGKILL');
            }
            catch {
                // It has just ended.
            }
        }
        await clock.sleep(POLL);
    }
}

;// CONCATENATED MODULE: ./src/run/machine.ts





const thisMachine = {
    clock: clock/* systemClock */.ml,
    transportTo: (cluster, credentials) => new http_transport/* HttpTransport */.G(cluster, credentials),
    helm: (options) => new Helm(options),
    listener: () => new Listener(),
    killOrphans: (marks) => killOrphans(marks, clock/* systemClock */.ml),
};


/***/ }),

/***/ 64958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ limitHeapGrowth)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Keeps V8's space for new objects at the size that it has now. With thousands of objects it would
 * grow to 128 MB, nearly all garbage. A runner gives Node no flags, so this is set while running.
 */
function limitHeapGrowth() {
    (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1');
}


/***/ }),

/***/ 59412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ Run)
});

// EXTERNAL MODULE: ./src/runtime/clock.ts
var runtime_clock = __webpack_require__(19842);
// EXTERNAL MODULE: ./src/runtime/retry.ts
var retry = __webpack_require__(86390);
;// CONCATENATED MODULE: ./src/kube/resource.ts
const resource = (apiVersion, kind, plural, namespaced = true) => ({
    apiVersion,
    kind,
    plural,
    namespaced,
});
/** Kinds that every cluster serves, and that therefore need no discovery. */
const CORE = {
    Secret: resource('v1', 'Secret', 'secrets'),
    ConfigMap: resource('v1', 'ConfigMap', 'configmaps'),
    Service: resource('v1', 'Service', 'services'),
    Pod: resource('v1', 'Pod', 'pods'),
    Event: resource('v1', 'Event', 'events'),
    Pvc: resource('v1', 'PersistentVolumeClaim', 'persistentvolumeclaims'),
    Volume: resource('v1', 'PersistentVolume', 'persistentvolumes', false),
    Namespace: resource('v1', 'Namespace', 'namespaces', false),
    Deployment: resource('apps/v1', 'Deployment', 'deployments'),
    ReplicaSet: resource('apps/v1', 'ReplicaSet', 'replicasets'),
    StatefulSet: resource('apps/v1', 'StatefulSet', 'statefulsets'),
    ControllerRevision: resource('apps/v1', 'ControllerRevision', 'controllerrevisions'),
    Job: resource('batch/v1', 'Job', 'jobs'),
    StorageClass: resource('storage.k8s.io/v1', 'StorageClass', 'storageclasses', false),
    Crd: resource('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'customresourcedefinitions', false),
};
function rootOf(apiVersion) {
    return apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}
function pathOf({ apiVersion, plural, namespaced }, namespace, name) {
    const scope = namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    return `${rootOf(apiVersion)}${scope}/${plural}${name === undefined ? '' : `/${encodeURIComponent(name)}`}`;
}
function refTo({ apiVersion, kind }, namespace, name) {
    return { apiVersion, kind, namespace, name };
}
function isA({ apiVersion, kind }, object) {
    return object.kind === kind && object.apiVersion === apiVersion;
}

// EXTERNAL MODULE: ./src/kube/faults.ts
var kube_faults = __webpack_require__(4196);
;// CONCATENATED MODULE: ./src/kube/object.ts
function groupOf({ apiVersion }) {
    return apiVersion.includes('/') ? apiVersion.slice(0, apiVersion.indexOf('/')) : '';
}
/** `Deployment.apps`, or `Pod` in the core group: a kind's name alone is not unique. */
function typeOf(object) {
    const group = groupOf(object);
    return group ? `${object.kind}.${group}` : object.kind;
}
function refOf({ apiVersion, kind, metadata }) {
    return { apiVersion, kind, namespace: metadata.namespace, name: metadata.name };
}
/** An object's identity. The version is left out, since every version serves the same object. */
function keyOf(ref) {
    return `${typeOf(ref)}/${ref.namespace ?? ''}/${ref.name}`;
}
function keyOfObject(object) {
    return keyOf(refOf(object));
}
/** What Helm makes of an object that a manifest has twice depends on its version. */
function listedOnce(objects) {
    const named = objects.filter(({ metadata }) => metadata.name);
    const copies = [...Map.groupBy(named, keyOfObject).values()];
    return copies.filter(({ length }) => length === 1).flat();
}
function byKey(objects) {
    return new Map(objects.map((object) => [keyOfObject(object), object]));
}
function nameOf(ref) {
    return `${ref.kind}/${ref.name}`;
}
function nameOfObject(object) {
    return nameOf(refOf(object));
}

;// CONCATENATED MODULE: ./src/kube/schema.ts



const SCHEMA_INDEX = '/openapi/v3';
function schemaPathOf(apiVersion) {
    return SCHEMA_INDEX + rootOf(apiVersion);
}
function hasPath(schema, path, all) {
    const [key, ...rest] = path;
    const reference = (schema?.allOf?.[0] ?? schema)?.$ref?.split('/').at(-1);
    if (reference)
        return hasPath(all[reference], path, all);
    if (key === undefined || !schema)
        return true;
    const { items, properties, additionalProperties: values } = schema;
    const inner = items ?? properties?.[key] ?? (typeof values === 'object' ? values : undefined);
    if (inner)
        return hasPath(inner, rest, all);
    return !properties || values === true || schema['x-kubernetes-preserve-unknown-fields'] === true;
}
/** The API server's schemas, each fetched when it is first needed. Any account may read them. */
class Schemas {
    #documents = new Map();
    #kube;
    constructor(kube) {
        this.#kube = kube;
    }
    /** False only if the server is certain not to store such a field. */
    async hasField(type, path) {
        const document = this.#documents.get(type.apiVersion) ??
            this.#kube
                .request({ path: schemaPathOf(type.apiVersion) })
                .catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isRejection */.aK));
        this.#documents.set(type.apiVersion, document);
        const all = (await document)?.components?.schemas ?? {};
        const root = Object.values(all).find((schema) => schema['x-kubernetes-group-version-kind']?.some(({ group, kind }) => kind === type.kind && group === groupOf(type)));
        return hasPath(root, path, all);
    }
}

// EXTERNAL MODULE: ./src/kube/transport.ts
var transport = __webpack_require__(17076);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/pbf/index.js
var pbf = __webpack_require__(70493);
;// CONCATENATED MODULE: ./src/runtime/json.ts
const exact = JSON;
/** For JSON that is written back: integers beyond 2^53 keep their digits. */
function parseExactly(text) {
    const keepDigits = (_key, value, context) => typeof value === 'number' && !Number.isSafeInteger(value) && context?.source
        ? exact.rawJSON(context.source)
        : value;
    return JSON.parse(text, keepDigits);
}

// EXTERNAL MODULE: ./src/runtime/yaml.ts
var yaml = __webpack_require__(36657);
;// CONCATENATED MODULE: ./src/gateway/body.ts



// The field numbers of Kubernetes' protobuf messages.
const ENVELOPE = { type: 1, object: 2 };
const TYPE = { apiVersion: 1, kind: 2 };
const OBJECT = { metadata: 1, data: 2 };
const METADATA = { name: 1, labels: 11 };
const ENTRY = { key: 1, value: 2 };
const PREFIX = 'k8s\0';
/** Every value of a field that holds text, bytes or a message. */
function fieldsOf(message, number) {
    return new pbf/* PbfReader */.y(message ?? Buffer.alloc(0)).readFields((tag, found, reader) => {
        if (tag === number)
            found.push(Buffer.from(reader.readBytes()));
    }, []);
}
function textOf(message, number, as = 'utf8') {
    return fieldsOf(message, number)[0]?.toString(as) ?? '';
}
function mapOf(message, number, as) {
    const entries = fieldsOf(message, number);
    return Object.fromEntries(entries.map((entry) => [textOf(entry, ENTRY.key), textOf(entry, ENTRY.value, as)]));
}
/** Helm sends only its records as protobuf, so this reads no more than a record has. */
function fromProtobuf(body) {
    const envelope = body.subarray(PREFIX.length);
    const [type] = fieldsOf(envelope, ENVELOPE.type);
    const [object] = fieldsOf(envelope, ENVELOPE.object);
    const [metadata] = fieldsOf(object, OBJECT.metadata);
    const kind = textOf(type, TYPE.kind);
    const holdsRecords = kind === 'Secret' || kind === 'ConfigMap';
    return {
        apiVersion: textOf(type, TYPE.apiVersion),
        kind,
        metadata: { name: textOf(metadata, METADATA.name), labels: mapOf(metadata, METADATA.labels) },
        ...(holdsRecords && {
            data: mapOf(object, OBJECT.data, kind === 'Secret' ? 'base64' : 'utf8'),
        }),
    };
}
function isProtobuf({ contentType }) {
    return contentType?.includes('protobuf') ?? false;
}
/** The object that a request carries, or undefined if its body is something else. */
function objectIn(request) {
    if (!Buffer.isBuffer(request.body))
        return undefined;
    try {
        const object = isProtobuf(request)
            ? fromProtobuf(request.body)
            : parseExactly(request.body.toString());
        if (!(0,yaml/* isTree */.xK)(object) || !object.kind || !(0,yaml/* isTree */.xK)(object.metadata))
            return undefined;
        return { ...object, metadata: { name: '', ...object.metadata } };
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/gateway/forward.ts
// Passes Helm's requests on under the one retry policy, so that Helm sees only final answers.





// A manifest that names a resourceVersion of its own conflicts for ever.
const MOST_CONFLICTS = 10;
// Helm takes a watch up again where it ended, so ending a healthy one costs a request.
const WATCH_SILENCE = 8000;
/** A write that lost a race. A JSON patch is about one version, so Helm must make that again. */
function isRace({ contentType }, { code, body }) {
    const isJsonPatch = contentType?.includes('json-patch') ?? false;
    return code === 409 && !isJsonPatch && body.includes('Operation cannot be fulfilled');
}
/** One try, with a write conflict as a retryable error. */
async function tryUpstream(kube, request, faults) {
    const reply = await kube.tryOnce(request, faults);
    if (faults >= MOST_CONFLICTS || !isRace(request, reply))
        return reply;
    throw new kube_faults/* NotCarriedOut */.sZ(`409 ${(0,kube_faults/* messageIn */.v6)(reply.body.toString())}`);
}
function parseReply({ body }) {
    try {
        return JSON.parse(body.toString());
    }
    catch {
        throw new retry/* Retryable */.R4('the reply was not JSON');
    }
}
/** `--force` means to overwrite whatever is there, which may by now be its own first try. */
async function overLiveVersion(kube, request) {
    const object = request.method === 'PUT' && !isProtobuf(request) ? objectIn(request) : undefined;
    if (!object?.metadata.resourceVersion)
        return request;
    const live = await kube.tryOnce({ path: request.path });
    if (!(0,transport/* isSuccess */.oJ)(live))
        return request;
    const { resourceVersion } = parseReply(live).metadata;
    return { ...request, body: { ...object, metadata: { ...object.metadata, resourceVersion } } };
}
/** For a request that is safe to repeat. */
function forward(kube, request) {
    return (0,retry/* retry */.L5)(kube.policy, async (faults) => tryUpstream(kube, faults > 0 ? await overLiveVersion(kube, request) : request, faults));
}
/** For a reply that does not end. A watch that breaks or falls silent is ended in good order. */
async function forwardStream(kube, request, signal) {
    const silence = (0,transport/* isWatch */.G0)(request) ? WATCH_SILENCE : 0;
    const reply = await (0,retry/* retry */.L5)(kube.policy, () => kube.open({ ...request, silence }, signal));
    const body = new external_node_stream_.PassThrough();
    reply.body.on('error', () => body.end()).pipe(body);
    return { ...reply, body };
}

// EXTERNAL MODULE: ./src/gateway/replies.ts
var replies = __webpack_require__(26090);
;// CONCATENATED MODULE: ./src/gateway/discovery.ts







const USE_EARLIER_AFTER = 20_000;
const DISCOVERY = /^\/(version|api(\/[^/]+)?|apis(\/[^/]+){0,2}|openapi\/.*)$/;
const OF_ONE_GROUP = /^(\/openapi\/v3)?\/apis\/[^/]+\/[^/]+$/;
function isDiscovery({ method, path }) {
    return method === 'GET' && DISCOVERY.test(path);
}
/** An aggregated API can be down for good, and Helm does without it. */
function ask(kube, request) {
    const isOfOneGroup = (error) => error instanceof retry/* Retryable */.R4 &&
        error.message.startsWith('503 ') &&
        OF_ONE_GROUP.test(request.path);
    return (0,retry/* retry */.L5)(kube.policy, async (faults) => {
        try {
            return await kube.tryOnce(request, faults);
        }
        catch (error) {
            if (!isOfOneGroup(error))
                throw error;
        }
        // This throws if it is the whole API server that is down.
        await kube.tryOnce({ path: '/version' });
        return kube.tryOnce(request, faults).catch((error) => {
            if (!isOfOneGroup(error))
                throw error;
            return (0,replies/* rejection */.cz)(503, 'ServiceUnavailable', error.message);
        });
    });
}
class DiscoveryReplies {
    #earlier = new Map();
    #schemas = new Map();
    async answer(kube, request) {
        const schema = this.#schemas.get(request.path);
        if (schema && request.accept?.startsWith('application/json'))
            return schema;
        const key = `${request.path} ${request.accept}`;
        const earlier = this.#earlier.get(key);
        // Each command asks for it three times, one after the other.
        if (earlier && request.path === '/version')
            return earlier;
        const asking = ask(kube, request);
        const reply = earlier
            ? ((await (0,runtime_clock/* within */.ux)(kube.policy.clock, USE_EARLIER_AFTER, asking)) ?? earlier)
            : await asking;
        if ((0,transport/* isSuccess */.oJ)(reply))
            this.#earlier.set(key, reply);
        return reply;
    }
    /** Fetches the schemas that Helm will ask for to check objects of these API versions. */
    async fetchSchemas(kube, apiVersions) {
        if (apiVersions.size === 0)
            return;
        const fetch = async (path) => {
            const reply = await ask(kube, { path, accept: 'application/json' });
            if ((0,transport/* isSuccess */.oJ)(reply))
                this.#schemas.set(path, reply);
            return reply;
        };
        const index = await fetch(SCHEMA_INDEX);
        const { paths = {} } = (0,transport/* isSuccess */.oJ)(index) ? parseReply(index) : {};
        const listed = [...apiVersions].filter((version) => rootOf(version).slice(1) in paths);
        // The kind may come with this very release, and the index would then be out of date.
        if (listed.length < apiVersions.size)
            this.#schemas.delete(SCHEMA_INDEX);
        await Promise.all(listed.map(schemaPathOf).map(fetch));
    }
}

;// CONCATENATED MODULE: ./src/gateway/holds.ts
const POINTS = ['applying', 'applied', 'closing'];
const newHold = () => ({ reached: Promise.withResolvers(), lifted: Promise.withResolvers() });
/** The meeting of one Helm command with the code that awaits its progress. */
class Holds {
    #holds = {
        applying: newHold(),
        applied: newHold(),
        closing: newHold(),
    };
    /** For Helm's request. Resolves once it may pass this point and those before it. */
    async pass(point) {
        for (const one of POINTS.slice(0, POINTS.indexOf(point) + 1)) {
            this.#holds[one].reached.resolve();
            await this.#holds[one].lifted.promise;
        }
    }
    /**
     * For the caller. Lifts the holds before this point, and resolves if Helm comes to be held there.
     */
    allow(point) {
        for (const one of POINTS) {
            if (one === point)
                return this.#holds[one].reached.promise;
            this.#holds[one].lifted.resolve();
        }
        return new Promise(() => undefined);
    }
}

// EXTERNAL MODULE: ./src/kube/request-path.ts
var request_path = __webpack_require__(60402);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/gateway/create.ts
// A create is the one request that is not safe to repeat: the first try may have been stored.








// As the API server makes them.
const NAME = { letters: 'bcdfghjklmnpqrstvwxz2456789', suffix: 5, longest: 63 };
const HELM_ANNOTATIONS = [
    'helm.sh/hook',
    'meta.helm.sh/release-name',
    'meta.helm.sh/release-namespace',
];
const REPLAY_SECONDS = 2;
const QUOTA_LAG = 10_000;
/** With a name that is known beforehand, a second try cannot make a second object. */
function withName(object) {
    const { name, generateName } = object.metadata;
    if (name || !generateName)
        return object;
    const letter = () => NAME.letters.charAt((0,external_node_crypto_.randomInt)(NAME.letters.length));
    const suffix = Array.from({ length: NAME.suffix }, letter).join('');
    const chosen = generateName.slice(0, NAME.longest - NAME.suffix) + suffix;
    return { ...object, metadata: { ...object.metadata, name: chosen } };
}
/** How soon after its creation a Job can be gone again, in milliseconds. */
function shortestLifeOf(object) {
    const ttl = (0,yaml/* valueAt */.fK)(object, ['spec', 'ttlSecondsAfterFinished']);
    return typeOf(object) === 'Job.batch' && typeof ttl === 'number' ? ttl * 1000 : Infinity;
}
function pathsOf({ request, object }) {
    const collection = request.method === 'POST' ? request.path : request.path.replace(/\/[^/]*$/, '');
    return { collection, named: `${collection}/${encodeURIComponent(object.metadata.name)}` };
}
const byName = ({ metadata }) => `metadata.name=${metadata.name}`;
async function read(kube, create) {
    const reply = await kube.tryOnce({ path: pathsOf(create).named });
    return (0,transport/* isSuccess */.oJ)(reply) ? parseReply(reply) : undefined;
}
/** Waits for an earlier object of this name that is being deleted, which Helm 4 would patch. */
async function lookBefore(kube, create) {
    const { object } = create;
    const query = { fieldSelector: byName(object) };
    const listed = shortestLifeOf(object) < Infinity
        ? await kube
            .request({ path: pathsOf(create).collection, query })
            .catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US))
        : undefined;
    const terminating = `the earlier ${nameOfObject(object)} is still being deleted`;
    const earlier = await (0,retry/* retry */.L5)({ ...kube.policy, onFault: undefined }, async () => {
        const live = await (0,retry/* retry */.L5)(kube.policy, () => read(kube, create));
        if (live?.metadata.deletionTimestamp)
            throw new retry/* Retryable */.R4(terminating);
        return live;
    }).catch((error) => {
        const isStuck = error instanceof retry/* Unreachable */.LL && error.message === terminating;
        throw isStuck ? new Error(`${terminating}. See its finalizers`) : error;
    });
    return { uid: earlier?.metadata.uid, version: listed?.metadata.resourceVersion };
}
/** Admission may have changed anything else, so only Helm's own marks are compared. */
function isMadeBy({ object, before }, { metadata }) {
    const { annotations, labels = {} } = object.metadata;
    const recordLabels = labels.owner === 'helm' ? Object.keys(labels) : [];
    return (metadata.uid !== before?.uid &&
        HELM_ANNOTATIONS.every((name) => metadata.annotations?.[name] === annotations?.[name]) &&
        recordLabels.every((name) => metadata.labels?.[name] === labels[name]));
}
/** The last state of a Job that has been and gone, or undefined if there never was one. */
async function replay(kube, create) {
    const { object, before } = create;
    const { clock } = kube.policy;
    const unknown = new Error(`${nameOfObject(object)} may have run and been removed while the API server was out of reach. Its result is unknown, and it was not run again`);
    if (!before?.version)
        throw unknown;
    const query = {
        watch: true,
        resourceVersion: before.version,
        fieldSelector: byName(object),
        timeoutSeconds: REPLAY_SECONDS,
    };
    const started = clock.now();
    const reply = await kube.tryOnce({ path: pathsOf(create).collection, query });
    if (!(0,transport/* isSuccess */.oJ)(reply))
        throw unknown;
    const lines = reply.body.toString().split('\n').filter(Boolean);
    const events = lines.map((line) => parseReply({ ...reply, body: Buffer.from(line) }));
    if (events.some(({ type }) => type === 'ERROR'))
        throw unknown;
    const last = events.findLast((event) => isMadeBy(create, event.object))?.object;
    const wasCutShort = clock.now() - started < REPLAY_SECONDS * 900;
    if (!last && wasCutShort)
        throw new retry/* Retryable */.R4('a watch closed early');
    return last;
}
/** Creates the object at most once. After a lost reply it reads back before it tries again. */
function createOnce(kube, create) {
    const { clock } = kube.policy;
    let inDoubtSince;
    const findEarlierTry = async () => {
        if (inDoubtSince === undefined)
            return undefined;
        const live = await read(kube, create);
        const mayBeGone = !live && clock.now() - inDoubtSince >= shortestLifeOf(create.object);
        const found = mayBeGone ? await replay(kube, create) : live;
        return found && isMadeBy(create, found) ? (0,replies/* jsonReply */.DB)(201, found) : undefined;
    };
    return (0,retry/* retry */.L5)(kube.policy, async (faults) => {
        const earlier = await findEarlierTry();
        if (earlier)
            return earlier;
        const sentAt = clock.now();
        const reply = await tryUpstream(kube, create.request, faults).catch((error) => {
            if (!(error instanceof kube_faults/* NotCarriedOut */.sZ))
                inDoubtSince ??= sentAt;
            throw error;
        });
        // The first try may have been slow, rather than lost.
        return (reply.code === 409 ? await findEarlierTry() : undefined) ?? reply;
    });
}
/** For a record. A quota goes on counting the ones that were just pruned, for a moment. */
async function createOnceThereIsRoom(kube, create) {
    const { clock, signal } = kube.policy;
    const deadline = clock.now() + QUOTA_LAG;
    for (let tries = 1;; tries++) {
        const reply = await createOnce(kube, create);
        const isFull = reply.code === 403 && reply.body.includes('exceeded quota');
        if (!isFull || clock.now() >= deadline)
            return reply;
        await clock.sleep((0,retry/* backoff */.JN)(tries), signal);
    }
}

;// CONCATENATED MODULE: ./src/gateway/hooks.ts





/** Runs the hooks of one command, each at most once. */
class HookRunner {
    /** The objects of the hook that Helm is creating. */
    #starting = [];
    /** The objects of the hook that Helm is about to wait for. */
    #ended = [];
    /** The hooks that Helm has deleted since its last other write. */
    #deleted = [];
    #kube;
    #policy;
    #sequence;
    constructor(kube, policy, sequence) {
        this.#kube = kube;
        this.#policy = policy;
        this.#sequence = sequence;
    }
    async create(create, { stage, isLast }) {
        const starting = this.#start(create, stage);
        this.#starting.push(starting);
        if (!isLast)
            return (await starting).reply;
        const ended = [];
        for (const { waitForEnd } of await Promise.all(this.#starting.splice(0))) {
            const end = await waitForEnd?.();
            if (end)
                ended.push(end.object);
            if (end?.hasFailed)
                this.#sequence.fail();
        }
        this.#ended = ended;
        return (await starting).reply;
    }
    /**
     * The reply, if this read is Helm's wait for the hook that has just ended or been deleted. The
     * latter needs no right to list, since the next create waits for it to be gone.
     */
    async answerWait(request, subject) {
        const { labelSelector, fieldSelector, sendInitialEvents } = request.query ?? {};
        const isWaiting = this.#ended.length + this.#deleted.length > 0;
        const ref = isWaiting && !subject.name && !labelSelector && (await this.#kube.refAt(subject));
        if (!ref)
            return undefined;
        const isAskedFor = (hook) => typeOf(hook) === typeOf(ref) &&
            (!ref.namespace || ref.namespace === hook.namespace) &&
            (!fieldSelector || fieldSelector === `metadata.name=${hook.name}`);
        const items = this.#ended.filter((object) => isAskedFor(refOf(object)));
        if (items.length === 0 && !this.#deleted.some(isAskedFor))
            return undefined;
        const alike = { apiVersion: ref.apiVersion, kind: ref.kind, items };
        return (0,transport/* isWatch */.G0)(request)
            ? (0,replies/* watchOf */.xE)(alike, { endsInitialEvents: sendInitialEvents === 'true' })
            : (0,replies/* listOf */.c3)(alike);
    }
    onDelete(hook) {
        this.#deleted.push(hook);
    }
    /** Helm has moved on. */
    forgetEnded() {
        this.#ended = [];
    }
    forgetDeleted() {
        this.#deleted = [];
    }
    async #start(create, stage) {
        const policy = this.#policy;
        const before = await lookBefore(this.#kube, create);
        if ((await policy.beforeHook(create.object, stage)) === 'skip') {
            const object = (0,replies/* asSucceeded */.EO)(create.object);
            const waitForEnd = () => Promise.resolve({ object, hasFailed: false });
            return { reply: (0,replies/* jsonReply */.DB)(201, object), waitForEnd };
        }
        const reply = await createOnce(this.#kube, { ...create, before });
        if (!(0,transport/* isSuccess */.oJ)(reply)) {
            this.#sequence.fail();
            return { reply };
        }
        const created = parseReply(reply);
        return {
            reply,
            waitForEnd: () => policy.endOfHook(created, created.metadata.uid === before.uid),
        };
    }
}

;// CONCATENATED MODULE: ./src/gateway/sequence.ts
// Helm does not say what it is doing, so that is worked out from the order of its writes:
//
//   create the record; pre hooks; apply; post hooks; update the record
//
// Each hook is a delete (unless its policy says otherwise), an update of the record, and a create.
// Once all hooks of a stage have succeeded, those marked `hook-succeeded` are deleted.


function isNamedBy(ref, object) {
    const { name, namespace } = object.metadata;
    const isHere = !ref.namespace || ref.namespace === namespace;
    return typeOf(ref) === typeOf(object) && ref.name === name && isHere;
}
function takeFirst(items, matches) {
    const index = items.findIndex(matches);
    if (index >= 0)
        items.splice(index, 1);
    return index >= 0;
}
const objectsOf = (hooks) => hooks.flatMap(({ objects }) => objects);
/** How far one Helm command has come. Pure. */
class Sequence {
    phase = 'preparing';
    #hooks = { pre: [], post: [] };
    /** For each hook, the objects that are yet to be created. */
    #toCreate = { pre: [], post: [] };
    /** The pre hooks that Helm has yet to clear away. */
    #toDelete = [];
    begin(hooks) {
        const copies = (stage) => hooks[stage].map(({ objects }) => [...objects]);
        this.#hooks = hooks;
        this.#toCreate = { pre: copies('pre'), post: copies('post') };
        this.#toDelete = objectsOf(hooks.pre.filter((hook) => hook.isDeletedOnSuccess)).filter((object) => !isA(CORE.Crd, object));
        this.phase = objectsOf(hooks.pre).length > 0 ? 'pre' : 'applying';
    }
    /** From here on, Helm only clears up. */
    fail() {
        this.phase = 'failing';
    }
    /** Helm updates the record that the command is about. */
    onRecordUpdate(status) {
        if (status === 'failed')
            this.fail();
        else if (this.phase === 'applying')
            this.phase = 'post';
    }
    /** Whether the object is a hook. */
    onDelete(ref) {
        const matches = (object) => isNamedBy(ref, object);
        if (this.phase !== 'applying') {
            return objectsOf([...this.#hooks.pre, ...this.#hooks.post]).some(matches);
        }
        if (takeFirst(this.#toDelete, matches))
            return true;
        const isPostHook = objectsOf(this.#hooks.post).some(matches);
        if (isPostHook)
            this.phase = 'post';
        return isPostHook;
    }
    /** Undefined if the object is no hook. */
    onCreate(object) {
        const { annotations, generateName } = object.metadata;
        const isMarked = annotations?.['helm.sh/hook'] && !annotations['meta.helm.sh/release-name'];
        if (this.phase === 'applying' && isMarked)
            this.phase = 'post';
        const stage = this.phase;
        if (stage !== 'pre' && stage !== 'post')
            return undefined;
        const matches = (hook) => isNamedBy(refOf(object), hook) && hook.metadata.generateName === generateName;
        const rest = this.#toCreate[stage].find((objects) => takeFirst(objects, matches));
        if (stage === 'pre' && this.#toCreate.pre.flat().length === 0)
            this.phase = 'applying';
        return rest || isMarked ? { stage, isLast: !rest?.length } : undefined;
    }
}

;// CONCATENATED MODULE: ./src/gateway/update.ts




/**
 * Whether the update may be invalid only for what it leaves in place. A 500 that comes this far
 * lies in the request, as with a malformed patch.
 */
function mayBeCorrectable({ code, body }) {
    const isManifestsFault = [kube_faults/* DENIAL */.SJ, kube_faults/* UNDECODABLE */.fn].some((cause) => cause.test(body.toString()));
    return (code === 422 || code === 500) && !isManifestsFault;
}
/** The fields of an apply that other managers hold, such as `.spec.replicas`. */
function conflictingFields(reply) {
    if (reply.code !== 409 || !reply.body.includes('FieldManagerConflict'))
        return [];
    const { details } = parseReply(reply);
    return details?.causes?.map(({ field = '' }) => field) ?? [];
}
function withoutAnnotations(request, names) {
    if (names.length === 0 || !Buffer.isBuffer(request.body))
        return request;
    const body = parseExactly(request.body.toString());
    for (const name of names)
        delete body.metadata?.annotations?.[name];
    return { ...request, body };
}
/** Helm's patch, apply or replacement of one object of the manifest. */
async function update(kube, policy, { request: asked, ref }) {
    if (ref && policy.leavesAlone?.(ref))
        return forward(kube, { path: asked.path });
    const sent = withoutAnnotations(asked, (ref && policy.annotationsToOmit?.(ref)) ?? []);
    policy.onWrite?.('object');
    const first = await forward(kube, sent);
    const fields = conflictingFields(first);
    const forces = ref && fields.length > 0 && policy.mayForce?.(ref, fields);
    const request = forces ? { ...sent, query: { ...sent.query, force: true } } : sent;
    const reply = forces ? await forward(kube, request) : first;
    const corrected = ref && mayBeCorrectable(reply) ? await policy.correctRejected?.(ref) : undefined;
    if (!corrected)
        return reply;
    // An apply also says which fields are Helm's, so it has to go through itself.
    const isApply = request.contentType?.includes('apply-patch');
    return isApply ? forward(kube, request) : (0,replies/* jsonReply */.DB)(200, corrected);
}

;// CONCATENATED MODULE: ./src/gateway/interceptor.ts












const AS_JSON = { accept: 'application/json' };
const withoutRevision = (recordName) => recordName.replace(/\.v\d+$/, '');
/** Recognises the requests of one command that writes, and answers them as the policy says. */
class Interceptor {
    #beforeDeletes;
    /** The hooks that Helm was just told are deleted. Helm 3 asks for each until it is gone. */
    #keptHooks = new Set();
    #sequence = new Sequence();
    #hooks;
    #kube;
    #policy;
    #discovery;
    #objects;
    #holds;
    constructor(kube, policy, discovery, objects, holds) {
        this.#holds = holds;
        this.#objects = objects;
        this.#kube = kube;
        this.#policy = policy;
        this.#discovery = discovery;
        this.#hooks = new HookRunner(kube, policy, this.#sequence);
    }
    /** Whether all that is left for Helm to do is to clear up after a failure. */
    get isFailing() {
        return this.#sequence.phase === 'failing';
    }
    /** Whether Helm's reads are of its manifest's objects, rather than of hooks. */
    get isAtObjects() {
        return this.#sequence.phase === 'preparing' || this.#sequence.phase === 'applying';
    }
    async begin(hooks) {
        this.#sequence.begin(hooks);
        const objects = [...hooks.pre, ...hooks.post].flatMap((hook) => hook.objects);
        await this.#discovery.fetchSchemas(this.#kube, new Set(objects.map((one) => one.apiVersion)));
    }
    /** Undefined for a request that is to pass straight through. */
    async answer(request) {
        const subject = (0,request_path/* parsePath */.R)(request.path);
        // The policy shows the logs of hooks, and one that cannot be read must not hold Helm up.
        if (subject?.subresource === 'log')
            return replies/* EMPTY_LOG */.ln;
        if (!subject || subject.subresource)
            return undefined;
        if (request.method === 'GET') {
            const kept = this.#keptHooks.size > 0 ? await this.#kube.refAt(subject) : undefined;
            if (kept && this.#keptHooks.has(keyOf(kept)))
                return (0,replies/* rejection */.cz)(404, 'NotFound', 'not found');
            return (await this.#readRecords(request, subject)) ?? this.#hooks.answerWait(request, subject);
        }
        if (!(0,transport/* isWrite */.ao)(request))
            return undefined;
        this.#hooks.forgetEnded();
        if (request.method === 'DELETE')
            return this.#delete(subject);
        this.#hooks.forgetDeleted();
        this.#keptHooks.clear();
        const object = objectIn(request);
        const isWhole = request.method === 'POST' || request.contentType?.includes('apply-patch');
        if (object && this.#isRecord(subject, object.metadata.name)) {
            if (request.method === 'POST')
                return this.#createRecord(request, object);
            if (request.method === 'PUT')
                return this.#updateRecord(object);
        }
        const ref = await this.#kube.refAt({ ...subject, name: subject.name ?? object?.metadata.name });
        const strict = { ...request, query: { ...request.query, fieldValidation: 'Strict' } };
        const write = { request: ref && this.#policy.isStrict?.(ref) ? strict : request, subject, ref };
        if (ref)
            this.#objects.onWrite(ref);
        if (object && isWhole)
            return this.#createOrApply(write, object);
        if (subject.name)
            return this.#writeObject(write, (kube) => update(kube, this.#policy, write));
        await this.#objects.writes.finish();
        this.#policy.onWrite?.('object');
        return undefined;
    }
    #holdsRecords({ apiVersion, plural, namespace }) {
        const { record } = this.#policy;
        const isKind = apiVersion === record.apiVersion && plural === `${record.kind.toLowerCase()}s`;
        return isKind && namespace === record.namespace;
    }
    #isRecord(subject, name) {
        const release = withoutRevision(this.#policy.record.name);
        return this.#holdsRecords(subject) && withoutRevision(name) === release;
    }
    async #readRecords(request, subject) {
        const policy = this.#policy;
        const isHistory = `${request.query?.labelSelector}`.includes('owner=helm') && !(0,transport/* isWatch */.G0)(request);
        const isAboutRecords = subject.name
            ? this.#isRecord(subject, subject.name)
            : this.#holdsRecords(subject) && isHistory;
        if (!policy.showRecord || !isAboutRecords)
            return undefined;
        const show = (record) => this.#isRecord(subject, record.metadata.name)
            ? (policy.showRecord?.(record, subject.name ? 'get' : 'list') ?? record)
            : record;
        return (0,retry/* retry */.L5)(this.#kube.policy, async (faults) => {
            const reply = await this.#kube.tryOnce({ ...request, ...AS_JSON }, faults);
            if (!(0,transport/* isSuccess */.oJ)(reply))
                return reply;
            const found = parseReply(reply);
            return (0,replies/* jsonReply */.DB)(200, subject.name ? show(found) : { ...found, items: found.items?.map(show) });
        });
    }
    async #createRecord(request, object) {
        await this.#policy.beforeRecord?.(object);
        const reply = await createOnceThereIsRoom(this.#kube, {
            request: { ...request, ...AS_JSON },
            object,
        });
        const stored = (0,transport/* isSuccess */.oJ)(reply) ? await this.#policy.onRecord?.(parseReply(reply)) : undefined;
        this.#objects.expect(stored?.objects ?? []);
        if (stored)
            await this.begin(stored.hooks);
        return reply;
    }
    async #updateRecord(written) {
        const { name, labels } = written.metadata;
        await this.#objects.writes.finish();
        if (name === this.#policy.record.name) {
            this.#sequence.onRecordUpdate(labels?.status);
            await (labels?.status === 'deployed' ? this.#holdAt('closing') : this.#holdIfApplied());
        }
        await this.#policy.updateRecord(written);
        return this.#objects.writes.withWarnings((0,replies/* jsonReply */.DB)(200, written));
    }
    async #delete(subject) {
        const ref = await this.#kube.refAt(subject);
        await this.#objects.writes.finish();
        if (ref)
            this.#objects.onWrite(ref);
        const isHook = ref !== undefined && this.#sequence.onDelete(ref);
        await this.#holdIfApplied();
        if (ref && isHook)
            this.#hooks.onDelete(ref);
        if (ref && isHook && (await this.#policy.keepsHook?.(ref))) {
            this.#keptHooks.add(keyOf(ref));
            return (0,replies/* deleted */.KF)(ref);
        }
        if (ref && !isHook && this.#policy.defersDelete?.(ref))
            return (0,replies/* deleted */.KF)(ref);
        if (!isHook) {
            this.#beforeDeletes ??= this.#policy.beforeDeletes?.();
            await this.#beforeDeletes;
        }
        this.#policy.onWrite?.(isHook ? 'hook' : 'object');
        return undefined;
    }
    async #createOrApply(write, sent) {
        const { request, subject, ref } = write;
        const placed = { ...sent, metadata: { ...sent.metadata, namespace: subject.namespace } };
        const hook = this.#sequence.onCreate(placed);
        if (hook)
            await this.#objects.writes.finish();
        if (hook?.stage === 'post')
            await this.#holdIfApplied();
        if (!hook && ref && this.#policy.leavesAlone?.(ref)) {
            return this.#writeObject(write, () => Promise.resolve((0,replies/* jsonReply */.DB)(201, placed)));
        }
        // An apply is safe to repeat, unless what it made can be gone again by then.
        const isShortLived = shortestLifeOf(placed) < Infinity;
        if (!hook && !isShortLived && subject.name) {
            return this.#writeObject(write, (kube) => update(kube, this.#policy, write));
        }
        this.#policy.onWrite?.(hook ? 'hook' : 'object');
        const object = withName(placed);
        const isRenamed = object !== placed && !isProtobuf(request);
        const create = {
            request: { ...request, ...AS_JSON, ...(isRenamed && { body: object }) },
            object,
        };
        if (hook)
            return this.#hooks.create(create, hook).finally(() => this.#objects.forgetReads());
        return this.#writeObject(write, async (kube) => {
            if (isShortLived) {
                return createOnce(kube, { ...create, before: await lookBefore(kube, create) });
            }
            const isCreate = request.method === 'POST' && object.metadata.name !== '';
            return isCreate ? createOnce(kube, create) : forward(kube, request);
        });
    }
    async #writeObject({ request, ref }, send) {
        if (this.#sequence.phase === 'applying')
            await this.#holdAt('applying');
        if (ref)
            return this.#objects.write(request, ref, send);
        await this.#objects.writes.finish();
        return send(this.#kube);
    }
    async #holdIfApplied() {
        if (this.#sequence.phase === 'post')
            await this.#holdAt('applied');
    }
    async #holdAt(point) {
        const { signal } = this.#kube.policy;
        if (this.#holds && signal)
            await (0,runtime_clock/* untilAborted */.Eu)(this.#holds.pass(point), signal);
    }
}

;// CONCATENATED MODULE: ./src/gateway/manifest-order.ts

/** Another version of an object is another reply, so the version counts here. */
const idOf = (ref) => `${ref.apiVersion} ${keyOf(ref)}`;
/** The objects of a manifest, in the order in which Helm goes through them. Pure. */
class ManifestOrder {
    #places = new Map();
    constructor(refs = []) {
        let batch = [];
        for (const ref of refs.filter(({ name }) => name)) {
            if (batch[0]?.apiVersion !== ref.apiVersion || batch[0].kind !== ref.kind)
                batch = [];
            this.#places.set(idOf(ref), { batch, index: batch.length });
            batch.push(ref);
        }
    }
    /** How many objects of one kind stand together with this one, itself included. */
    sizeOfBatch(ref) {
        return this.#places.get(idOf(ref))?.batch.length ?? 0;
    }
    /** Up to `count` objects, from this one on, as far as its kind goes. */
    from(ref, count) {
        const place = this.#places.get(idOf(ref));
        return place?.batch.slice(place.index, place.index + count) ?? [];
    }
}

;// CONCATENATED MODULE: ./src/kube/built-in.ts

// Listed by name, since many CRDs live under k8s.io too.
const BUILT_IN_GROUPS = new Set([
    ...['', 'apps', 'autoscaling', 'batch', 'extensions', 'policy'],
    ...`admissionregistration apiextensions apiregistration authentication authorization certificates coordination
    discovery events flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource
    scheduling storage storagemigration`
        .split(/\s+/)
        .map((name) => `${name}.k8s.io`),
]);
/** Whether the kind belongs to one of Kubernetes' own API groups. */
function isBuiltIn(type) {
    return BUILT_IN_GROUPS.has(groupOf(type));
}

;// CONCATENATED MODULE: ./src/gateway/parallel-writes.ts
// In an upgrade or rollback, Helm waits for each update before it reads the next object. So it is
// told at once that an update has succeeded, while that is still under way. All updates of one kind
// end before Helm gets an answer about anything else, and a rejection among them stops it later.




/** The API server rejected an update that Helm was told had succeeded. */
class WriteRejected extends Error {
}
// A webhook may still be working off the requests that have timed out.
const MOST_REPEATS = 5;
/**
 * Whether the update may have got past a webhook that was overrun, and fails open. One of a custom
 * resource may be an order to its operator, and so is never repeated.
 */
function mayHaveSlipped(ref, { tookLong }) {
    return tookLong === 'beside others' && isBuiltIn(ref);
}
/** Another object has what the update needs, and Helm may yet come to the update that frees it. */
function mayBeFreed({ code, body }) {
    return code >= 400 && /already (allocated|defined)|exceeded quota/.test(body.toString());
}
class ParallelWrites {
    /** The updates that are under way or to be sent again, by the object's key, in Helm's order. */
    #batch = new Map();
    #type;
    #ending = Promise.resolve();
    #rejections = new Map();
    /** The rejected updates that get further tries, once all others have been made. */
    #postponed = [];
    #warnings = new Set();
    #stop;
    /** `stop` ends the command, for an error other than a rejection. */
    constructor(stop) {
        this.#stop = stop;
    }
    add(ref, send) {
        const first = this.#try(send).then((reply) => {
            const isDone = !reply || ((0,transport/* isSuccess */.oJ)(reply) && !mayHaveSlipped(ref, reply));
            if (isDone)
                this.#batch.delete(keyOf(ref));
            return isDone ? undefined : reply;
        });
        this.#batch.set(keyOf(ref), { ref, send, first });
        this.#type = typeOf(ref);
    }
    /** For an update that was rejected, and that Helm is told has succeeded. */
    postpone(ref, send, rejection) {
        this.#noteRejection(ref, 'patch', rejection);
        if (mayBeFreed(rejection))
            this.#postponed.push({ ref, send });
    }
    /** Before Helm reads or updates an object. Like Helm itself, this goes on after a rejection. */
    async beforeObject(ref) {
        if (typeOf(ref) !== this.#type || this.#batch.has(keyOf(ref)))
            await this.endBatch();
    }
    /** Resolves once each update so far has its final answer. */
    endBatch() {
        this.#ending = this.#ending.then(() => this.#repeatAlone());
        return this.#ending;
    }
    /** Before Helm deletes an object, runs a hook or writes its record. */
    async finish() {
        this.#ending = this.endBatch().then(() => this.#repeatPostponed());
        await this.#ending;
        if (this.#rejections.size > 0) {
            throw new WriteRejected([...this.#rejections.values()].join(' && '));
        }
    }
    /** Takes the reply to a write that Helm has waited for, and gives it with earlier warnings. */
    passOn(ref, reply) {
        // Helm will be stopped before it can print this error, so it joins ours.
        if ((0,transport/* isSuccess */.oJ)(reply))
            this.#rejections.delete(keyOf(ref));
        else if (this.#rejections.size > 0)
            this.#noteRejection(ref, 'write', reply);
        return this.withWarnings(reply);
    }
    /** Hands the API server's warnings on with a later reply, for Helm to print. */
    withWarnings(reply) {
        const warning = [reply.headers.warning ?? [], ...this.#warnings].flat().join(', ');
        this.#warnings.clear();
        return warning ? { ...reply, headers: { ...reply.headers, warning } } : reply;
    }
    /**
     * An update may have overtaken an earlier one that frees what it needs, such as a port, a host or
     * room in a quota. So only a rejection in Helm's own order counts.
     */
    async #repeatAlone() {
        const updates = [...this.#batch.values()];
        const replies = await Promise.all(updates.map(({ first }) => first));
        for (const { ref, send } of updates.filter((_, index) => replies[index])) {
            let reply = await this.#try(send);
            for (let count = 1; count < MOST_REPEATS && reply?.tookLong && (0,transport/* isSuccess */.oJ)(reply); count++) {
                reply = await this.#try(send);
            }
            if (reply && !(0,transport/* isSuccess */.oJ)(reply))
                this.postpone(ref, send, reply);
            this.#batch.delete(keyOf(ref));
        }
    }
    /** Going back and forth, as long as that helps, undoes a chain of moves in either direction. */
    async #repeatPostponed() {
        for (let updates = this.#postponed.splice(0); updates.length > 0;) {
            for (const { ref, send } of updates.toReversed()) {
                const reply = await this.#try(send);
                if (reply && !(0,transport/* isSuccess */.oJ)(reply))
                    this.postpone(ref, send, reply);
                else
                    this.#rejections.delete(keyOf(ref));
            }
            const left = this.#postponed.splice(0);
            updates = left.length < updates.length ? left : [];
        }
    }
    /** Nothing after an error, which stops the command. */
    async #try(send) {
        try {
            const reply = await send();
            if (reply.headers.warning)
                this.#warnings.add(reply.headers.warning);
            return reply;
        }
        catch (error) {
            this.#stop(error);
            return undefined;
        }
    }
    #noteRejection(ref, verb, { body, code }) {
        const cause = (0,kube_faults/* messageIn */.v6)(body.toString()) ?? `HTTP ${code}`;
        this.#rejections.set(keyOf(ref), `cannot ${verb} "${ref.name}" with kind ${ref.kind}: ${cause}`);
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/gateway/throttle.ts


const MOST_AT_ONCE = 32;
/**
 * Bounds the requests that are made side by side. As in TCP, a 429 halves their number, and it
 * grows back by one for each round of successes.
 */
class Throttle {
    #allowed = MOST_AT_ONCE;
    #limit = (0,p_limit/* default */.A)(MOST_AT_ONCE);
    #kube;
    constructor(kube) {
        const onFault = (fault) => {
            if (fault instanceof kube_faults/* Throttled */.xx)
                this.#allow(this.#allowed / 2);
            kube.policy.onFault?.(fault);
        };
        this.#kube = kube.with({ onFault });
    }
    /** `work` keeps its place while it waits to try again. */
    run(work) {
        return this.#limit(async () => {
            const result = await work(this.#kube);
            this.#allow(this.#allowed + 1 / this.#allowed);
            return result;
        });
    }
    #allow(count) {
        this.#allowed = Math.min(MOST_AT_ONCE, Math.max(1, count));
        this.#limit.concurrency = Math.floor(this.#allowed);
    }
}

;// CONCATENATED MODULE: ./src/gateway/read-ahead.ts





const MOST_AHEAD = 2 * MOST_AT_ONCE;
// An outage or a slow write can hold Helm up, and the cluster moves on meanwhile.
const FRESH_FOR = 3000;
class ReadAhead {
    #reads = new Map();
    #ahead = MOST_AHEAD;
    #type;
    #written = new Set();
    #kube;
    #throttle;
    constructor(kube, throttle) {
        this.#kube = kube;
        this.#throttle = throttle;
    }
    /** Undefined for a read that is to go to the API server. */
    async answer(request, ref, order) {
        const resource = await this.#kube.resourceOf(ref);
        this.#adjustTo(ref);
        const coming = order.from(ref, this.#ahead).filter((one) => !this.#written.has(idOf(one)));
        if (!resource || coming.length === 0 || this.#written.has(idOf(ref)))
            return undefined;
        const readOf = (one) => {
            const earlier = this.#reads.get(idOf(one));
            if (earlier && !this.#isOld(earlier))
                return earlier;
            const path = pathOf(resource, one.namespace, one.name);
            const read = {
                reply: this.#throttle.run((kube) => forward(kube, { ...request, path })),
                answeredAt: Infinity,
            };
            // An error counts only if Helm comes to ask for that object.
            const noteTime = () => void (read.answeredAt = this.#kube.policy.clock.now());
            read.reply.then(noteTime, noteTime);
            return read;
        };
        // What Helm has passed is dropped, so nothing is kept from one kind to the next.
        this.#reads = new Map(coming.map((one) => [idOf(one), readOf(one)]));
        return this.#reads.get(idOf(ref))?.reply;
    }
    /** From now on, reads of this object go to the API server. */
    onWrite(ref) {
        this.#written.add(idOf(ref));
    }
    /** For when anything may have changed, as after a hook. */
    forgetAll() {
        this.#reads.clear();
        this.#type = undefined;
    }
    /** If reads grow old before Helm asks for them, it is too slow for so many, which are wasted. */
    #adjustTo(ref) {
        const read = this.#reads.get(idOf(ref));
        if (typeOf(ref) !== this.#type)
            this.#ahead = MOST_AHEAD;
        else if (read && this.#isOld(read))
            this.#ahead = Math.ceil(this.#ahead / 2);
        this.#type = typeOf(ref);
    }
    #isOld({ answeredAt }) {
        return this.#kube.policy.clock.now() - answeredAt >= FRESH_FOR;
    }
}

;// CONCATENATED MODULE: ./src/gateway/objects.ts





// A prediction may cost a render, which these few reads are not worth.
const READS_BEFORE_PREDICTING = 6;
// For fewer, there is next to no time to gain.
const SMALLEST_PARALLEL_BATCH = 4;
const MERGES = /(merge|apply)-patch/;
/** Helm's requests for the objects of its manifest, made side by side instead of one by one. */
class ObjectRequests {
    writes;
    throttle;
    #order = new ManifestOrder();
    #reads = 0;
    #predictObjects;
    #lastRead;
    #readAhead;
    constructor(kube, stop, predictObjects) {
        this.throttle = new Throttle(kube);
        this.#readAhead = new ReadAhead(kube, this.throttle);
        this.writes = new ParallelWrites(stop);
        this.#predictObjects = predictObjects;
    }
    /** The manifest that Helm has stored, and will now apply. */
    expect(refs) {
        this.#predictObjects = undefined;
        this.#order = new ManifestOrder(refs);
        this.forgetReads();
    }
    forgetReads() {
        this.#lastRead = undefined;
        this.#readAhead.forgetAll();
    }
    /** Undefined for a read that is to go to the API server. */
    async read(request, ref) {
        if (++this.#reads === READS_BEFORE_PREDICTING)
            void this.#usePrediction();
        await this.writes.beforeObject(ref);
        const reply = await this.#readAhead.answer(request, ref, this.#order);
        this.#lastRead = reply && { id: idOf(ref), reply };
        return reply;
    }
    onWrite(ref) {
        this.#readAhead.onWrite(ref);
    }
    /** `send` must see the write through, and give the API server's last reply. */
    async write(request, ref, send) {
        // Without a read just before, this is an install, where Helm writes side by side itself.
        const read = this.#lastRead?.id === idOf(ref) ? this.#lastRead.reply : undefined;
        this.#lastRead = undefined;
        // Helm stops at a rejected create, so it must learn of that before anything later is sent. And
        // it goes on from the result of a replacement or a JSON patch, which are about one version.
        const isMerge = read && (0,transport/* isSuccess */.oJ)(read) && MERGES.test(request.contentType ?? '');
        if (isMerge && this.#order.sizeOfBatch(ref) >= SMALLEST_PARALLEL_BATCH) {
            this.writes.add(ref, () => this.throttle.run(send));
            return read;
        }
        await this.writes.endBatch();
        const reply = await this.throttle.run(send);
        if (!isMerge || !mayBeFreed(reply))
            return this.writes.passOn(ref, reply);
        this.writes.postpone(ref, () => this.throttle.run(send), reply);
        return read;
    }
    async #usePrediction() {
        // It only saves time, so its failure is none of the command's.
        const refs = await this.#predictObjects?.().catch(() => undefined);
        if (refs && this.#predictObjects)
            this.#order = new ManifestOrder(refs);
    }
}

;// CONCATENATED MODULE: ./src/gateway/traffic.ts






/** All requests of one Helm process. */
class Traffic {
    /** Aborts with the error that keeps Helm from going on. */
    stopped;
    hasWritten = false;
    /** Whether Helm gave up on a request while that was being retried. */
    hasGivenUp = false;
    #progressedAt;
    #lastRead = '';
    #stop = new AbortController();
    #unanswered = new Set();
    #kube;
    #discovery;
    #objects;
    #interceptor;
    constructor(kube, discovery, policy, { predictObjects, holds } = {}) {
        const { signal, clock } = kube.policy;
        this.stopped = AbortSignal.any([this.#stop.signal, ...(signal ? [signal] : [])]);
        this.#kube = kube.with({ signal: this.stopped });
        this.#discovery = discovery;
        this.#objects = new ObjectRequests(this.#kube, (error) => this.stop(error), predictObjects);
        this.#interceptor =
            policy && new Interceptor(this.#kube, policy, discovery, this.#objects, holds);
        this.#progressedAt = clock.now();
    }
    /** For how long Helm has had nothing to wait for, and asked for nothing new. */
    get idleFor() {
        return this.#unanswered.size > 0 ? 0 : this.#kube.policy.clock.now() - this.#progressedAt;
    }
    get isFailing() {
        return this.#interceptor?.isFailing ?? false;
    }
    async prepare(policy) {
        if (policy?.hooks)
            await this.#interceptor?.begin(policy.hooks);
    }
    stop(reason) {
        this.#stop.abort(reason);
    }
    async answer(request, hungUp) {
        this.stopped.throwIfAborted();
        const isPoll = request.method === 'GET' && request.path === this.#lastRead;
        this.#lastRead = request.method === 'GET' ? request.path : '';
        this.hasWritten ||= (0,transport/* isWrite */.ao)(request);
        const answering = this.#route(request, hungUp);
        this.#unanswered.add(answering);
        try {
            return await answering;
        }
        catch (error) {
            if (error === hungUp.reason)
                this.hasGivenUp = true;
            else
                this.stop(error);
            throw error;
        }
        finally {
            this.#unanswered.delete(answering);
            if (!isPoll)
                this.#progressedAt = this.#kube.policy.clock.now();
        }
    }
    /** Resolves once nothing is under way any more on Helm's behalf. */
    async settled() {
        await Promise.allSettled(this.#unanswered);
        await this.#objects.writes.finish().catch((error) => this.stop(error));
    }
    /** Undefined for any other request, and for one that is to go to the API server. */
    async #readObject(request) {
        const subject = request.method === 'GET' ? (0,request_path/* parsePath */.R)(request.path) : undefined;
        const isPlainGet = subject?.name && !subject.subresource && Object.keys(request.query ?? {}).length === 0;
        const ref = isPlainGet && (this.#interceptor?.isAtObjects ?? true) && (await this.#kube.refAt(subject));
        return ref ? this.#objects.read(request, ref) : undefined;
    }
    async #route(request, hungUp) {
        const intercepted = (await this.#interceptor?.answer(request)) ?? (await this.#readObject(request));
        if (intercepted)
            return intercepted;
        // A write is seen through even if Helm has gone, so that its result is known.
        if ((0,transport/* isWrite */.ao)(request))
            return this.#objects.throttle.run((kube) => forward(kube, request));
        const signal = AbortSignal.any([this.stopped, hungUp]);
        const kube = this.#kube.with({ signal });
        if (isDiscovery(request))
            return this.#discovery.answer(kube, request);
        return (0,transport/* isStream */.rL)(request) ? forwardStream(kube, request, signal) : forward(kube, request);
    }
}

;// CONCATENATED MODULE: ./src/gateway/gateway.ts





/** Begins the name of each kubeconfig that is given to Helm. */
const HELM_KUBECONFIG = 'gateway-kubeconfig';
// Helm has no limit of its own on a plugin or a post-renderer.
const LEAST_IDLE_LIMIT = 120_000;
// Before 4.1.1, Helm 4 goes on waiting for a hook that has failed.
const IDLE_LIMIT_AFTER_FAILURE = 5000;
/** Helm was stopped, since it had nothing to wait for and did not go on. */
class HelmIdle extends Error {
}
async function stopWhenIdle(traffic, { policy }) {
    const limit = () => traffic.isFailing ? IDLE_LIMIT_AFTER_FAILURE : Math.max(policy.retryFor, LEAST_IDLE_LIMIT);
    while (traffic.idleFor < limit()) {
        await policy.clock.sleep(IDLE_LIMIT_AFTER_FAILURE / 2, traffic.stopped);
    }
    const advice = traffic.isFailing
        ? 'It had failed, and did not exit'
        : 'A plugin or post-renderer may be waiting for input';
    traffic.stop(new HelmIdle(`Helm made no progress for ${(0,runtime_clock/* formatDuration */.a3)(limit())}. ${advice}`));
}
class Gateway {
    #commands = 0;
    #discovery = new DiscoveryReplies();
    #parts;
    constructor(parts) {
        this.#parts = parts;
    }
    /**
     * Runs Helm to its end. It rejects if the API stayed out of reach, or the policy threw. Either
     * way Helm is gone by then, and no request of its own is under way.
     */
    run(command, holds) {
        return (0,retry/* retry */.L5)(command.kube.policy, async () => {
            const traffic = new Traffic(command.kube, this.#discovery, command.policy, {
                predictObjects: command.predictObjects,
                holds,
            });
            const result = await this.#runOnce(command, traffic).finally(() => traffic.stop(undefined));
            // The one case in which Helm is started again: it has changed nothing.
            if (!result.ok && traffic.hasGivenUp && !traffic.hasWritten) {
                throw new retry/* Retryable */.R4('Helm gave up waiting for the API server');
            }
            return result;
        });
    }
    /** Starts Helm, which gets past each hold point only when the caller lets it. */
    start({ kube, ...command }) {
        const holds = new Holds();
        const stop = new AbortController();
        const { signal: outer } = kube.policy;
        const signal = outer ? AbortSignal.any([outer, stop.signal]) : stop.signal;
        const exited = this.run({ ...command, kube: kube.with({ signal }) }, holds);
        // An error counts when the caller next awaits Helm.
        const gone = exited.catch(() => undefined);
        return {
            runTo: (point) => Promise.race([exited, holds.allow(point)]),
            async stop() {
                stop.abort();
                await gone;
            },
        };
    }
    async #runOnce({ args, namespace, kube, policy }, traffic) {
        const { helm, listener, workspace, server } = this.#parts;
        await traffic.prepare(policy);
        const access = await listener.admit((...asked) => traffic.answer(...asked), namespace);
        traffic.stopped.addEventListener('abort', () => access.revoke());
        const kubeconfig = workspace.write(`${HELM_KUBECONFIG}-${++this.#commands}`, access.kubeconfig);
        stopWhenIdle(traffic, kube).catch(() => undefined);
        const result = await helm
            .run([...args, '--kubeconfig', kubeconfig, '--namespace', namespace], {
            signal: traffic.stopped,
            env: { KUBECACHEDIR: workspace.path('discovery-cache') },
            discardsOutput: policy !== undefined,
        })
            .finally(() => {
            access.revoke();
            return traffic.settled();
        });
        traffic.stopped.throwIfAborted();
        const { origin, host } = new URL(server);
        const stderr = result.stderr.replaceAll(access.url, origin);
        return { ...result, stderr: stderr.replaceAll(new URL(access.url).host, host) };
    }
}

// EXTERNAL MODULE: ./src/kube/config.ts
var kube_config = __webpack_require__(52095);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/kube/images.ts


/** In a pod template at any depth, or where operators' custom resources have theirs. */
function isImagePath(path) {
    return /(^spec|\.(init)?containers\.\d+)\.image$/i.test(path.join('.'));
}
/** Each image once, sorted. */
function imagesOf(objects) {
    const images = objects
        .filter(({ kind }) => kind !== 'CustomResourceDefinition')
        .flatMap(({ spec }) => [...(0,yaml/* leavesOf */.wf)(spec, ['spec'])])
        .flatMap(([path, value]) => path.at(-1) === 'image' && isImagePath(path) && typeof value === 'string' ? [value] : []);
    return [...new Set(images)].sort();
}
function describeImages(objects) {
    const entries = objects
        .map((object) => [nameOfObject(object), imagesOf([object])])
        .filter(([, images]) => images.length > 0);
    const images = [...new Set(entries.flatMap(([, some]) => some))].sort();
    return { images, imagesByObject: Object.fromEntries(entries) };
}

;// CONCATENATED MODULE: ./src/runtime/parallel.ts

/** Runs `task` for each item, a bounded number at a time. */
function inParallel(items, task) {
    return (0,p_limit/* default */.A)(24).map([...items], (item) => task(item));
}

;// CONCATENATED MODULE: ./src/kube/look-up.ts
// Reads many named objects at once: by name where they are few, and otherwise from a list.



// Up to this many objects of a kind are cheaper to get by name than to find in a list.
const FEW = 8;
async function byKind(refs, read) {
    const distinct = new Map(refs.filter(({ name }) => name).map((ref) => [keyOf(ref), ref]));
    const kinds = Map.groupBy(distinct.values(), ({ apiVersion, kind, namespace }) => `${apiVersion}/${kind}/${namespace}`);
    const found = await inParallel(kinds.values(), (alike) => read(alike));
    return byKey(found.flat().filter((object) => object !== undefined));
}
/** Nothing where a list is not worth it, or not allowed. */
async function listAlike(kube, alike, options) {
    // Others' Secrets are never read. Even their metadata can hold data, in kubectl's annotation.
    if (alike.length <= FEW || alike[0].kind === 'Secret')
        return undefined;
    const resource = await kube.resourceOf(alike[0]);
    if (!resource)
        return [];
    const names = new Set(alike.map(({ name }) => name));
    const keep = ({ metadata }) => names.has(metadata.name);
    const listed = kube.list(resource, alike[0].namespace, { ...options, keep });
    return (await listed.catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US, kube_faults/* isNotFound */.c4)))?.items;
}
/** The metadata of those objects that exist, by key. */
function lookUp(kube, refs) {
    const options = { metadataOnly: true };
    return byKind(refs, async (alike) => (await listAlike(kube, alike, options)) ?? inParallel(alike, (ref) => kube.get(ref, options)));
}
/** Those of a release's objects that exist, whole and by key. Most will bear Helm's label. */
function readObjects(kube, refs) {
    const options = { labelSelector: 'app.kubernetes.io/managed-by=Helm' };
    return byKind(refs, async (alike) => {
        // A whole cluster's objects of a kind, such as its CRDs, can be far more than the release's.
        const listed = (alike[0].namespace && (await listAlike(kube, alike, options))) || [];
        const names = new Set(listed.map(({ metadata }) => metadata.name));
        const rest = alike.filter(({ name }) => !names.has(name));
        return [...listed, ...(await inParallel(rest, (ref) => kube.get(ref)))];
    });
}

// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
;// CONCATENATED MODULE: ./src/readiness/rules/status.ts
function field(value, ...path) {
    return path.reduce((at, key) => (at && typeof at === 'object' ? at[key] : undefined), value);
}
function status_text(value, ...path) {
    const found = field(value, ...path);
    return typeof found === 'string' || typeof found === 'boolean' ? String(found) : '';
}
/** Digits in a string count too: some CRDs declare `observedGeneration` that way. */
function count(value, ...path) {
    const found = field(value, ...path);
    if (typeof found === 'number')
        return found;
    return typeof found === 'string' && /^-?\d+$/.test(found) ? Number(found) : undefined;
}
function list(value, ...path) {
    const found = field(value, ...path);
    return Array.isArray(found) ? found : [];
}
function spellStatus(status) {
    return (['True', 'False', 'Unknown'].find((word) => word.toLowerCase() === status.toLowerCase()) ??
        status);
}
/**
 * The conditions of a status, or of a part of one. Some controllers append, so the last of each
 * type stands.
 */
function conditionsOf(status) {
    const conditions = list(status, 'conditions').map((entry) => ({
        type: status_text(entry, 'type'),
        status: spellStatus(status_text(entry, 'status')),
        reason: status_text(entry, 'reason'),
        message: status_text(entry, 'message'),
        time: status_text(entry, 'lastUpdateTime') || status_text(entry, 'lastTransitionTime'),
        observedGeneration: count(entry, 'observedGeneration'),
    }));
    return new Map(conditions
        .filter(({ type, status }) => type && status)
        .map((condition) => [condition.type, condition]));
}
/** The condition of that type, if it is `True`. */
function holds(status, type) {
    const condition = conditionsOf(status).get(type);
    return condition?.status === 'True' ? condition : undefined;
}
function describe({ type, status, reason, message }) {
    return `${type}=${status}${reason && ` (${reason})`}${message && `: ${message}`}`;
}
const ready = (message) => ({ state: 'ready', message });
const waiting = (message) => ({ state: 'waiting', message });
const noted = (message) => ({ state: 'noted', message });
const silent = (message) => ({ state: 'silent', message });
function failed(message, stamp) {
    return stamp === undefined ? { state: 'failed', message } : { state: 'failed', message, stamp };
}

;// CONCATENATED MODULE: ./src/readiness/rules/generation.ts

/** The age of a condition, or with none given, of the status as a whole. */
function ageOf(object, condition) {
    const generation = count(object.metadata, 'generation');
    // Zero is what Go writes for a field that the controller never sets.
    const observed = condition?.observedGeneration || count(object.status, 'observedGeneration');
    if (generation === undefined)
        return 'undated';
    // A number from the future is a hash, as in old Argo Rollouts. A first generation has no earlier
    // spec to be about.
    if (!observed || observed > generation)
        return generation === 1 ? 'current' : 'undated';
    return observed === generation ? 'current' : 'stale';
}
function unobserved(object) {
    return waiting(`its controller has not yet observed generation ${count(object.metadata, 'generation') ?? 1}`);
}
/** `ready` on the word of these conditions, unless one of them is about an earlier spec. */
function readyBy(object, conditions, message) {
    const ages = conditions.length > 0
        ? conditions.map((condition) => ageOf(object, condition))
        : [ageOf(object)];
    if (ages.includes('stale'))
        return unobserved(object);
    const verdict = ready(message ?? conditions.map(({ type, status }) => `${type}=${status}`).join(', '));
    return ages.includes('current') ? verdict : { ...verdict, undated: true };
}
/** `Stalled` is a controller's way to give up, but only on the spec that it has seen. */
function stalled(object) {
    const condition = holds(object.status, 'Stalled');
    if (!condition)
        return undefined;
    const age = ageOf(object, condition);
    if (age === 'current') {
        return failed(describe(condition), `${count(object.metadata, 'generation')} ${condition.time}`);
    }
    return age === 'stale' ? unobserved(object) : waiting(describe(condition));
}

;// CONCATENATED MODULE: ./src/readiness/rules/workloads.ts


const ZERO_REPLICAS = 'scaled to zero replicas';
function checkDeployment(object) {
    const replicas = replicasOf(object);
    if (field(object.spec, 'paused') === true)
        return noted('paused, so nothing rolls out');
    if (replicas.desired === 0)
        return noted(ZERO_REPLICAS);
    if (!isObserved(object))
        return unobserved(object);
    const verdict = checkReplicas(replicas);
    if (verdict.state === 'ready')
        return verdict;
    return pastDeadline(object, verdict.message) ?? withRefusal(object, verdict);
}
function checkStatefulSet(object) {
    const { spec, status } = object;
    const counted = replicasOf(object);
    if (counted.desired === 0)
        return noted(ZERO_REPLICAS);
    if (!isObserved(object))
        return unobserved(object);
    const oneRevision = status_text(status, 'currentRevision') === status_text(status, 'updateRevision');
    const updated = count(status, 'updatedReplicas') ?? (oneRevision ? (count(status, 'currentReplicas') ?? 0) : 0);
    // Older clusters have no `availableReplicas` here. Newer ones write it even when it is zero.
    const available = count(status, 'availableReplicas') ?? count(status, 'readyReplicas') ?? 0;
    const replicas = { ...counted, updated, available };
    // With no outdated pod, as on a first install, the strategy holds nothing back.
    if (updated >= replicas.total)
        return checkReplicas(replicas);
    if (status_text(spec, 'updateStrategy', 'type') === 'OnDelete') {
        return onDelete(updated, replicas.desired);
    }
    const partition = count(spec, 'updateStrategy', 'rollingUpdate', 'partition') ?? 0;
    if (partition <= 0)
        return checkReplicas(replicas);
    const rolling = Math.max(0, replicas.desired - partition);
    const message = `${updated} of ${replicas.desired} replicas updated; partition ${partition} holds back the rest`;
    if (rolling === 0)
        return noted(message);
    if (updated < rolling) {
        return waiting(`${updated} of ${rolling} replicas above partition ${partition} updated`);
    }
    const rest = checkReplicas({ ...replicas, updated: replicas.desired });
    return rest.state === 'ready' ? noted(message) : rest;
}
function checkDaemonSet(object) {
    const { spec, status } = object;
    const desired = count(status, 'desiredNumberScheduled');
    if (!isObserved(object) || desired === undefined)
        return unobserved(object);
    if (desired === 0)
        return noted('no node matches it');
    const total = count(status, 'currentNumberScheduled') ?? 0;
    const updated = count(status, 'updatedNumberScheduled') ?? 0;
    if (updated < total && status_text(spec, 'updateStrategy', 'type') === 'OnDelete') {
        return onDelete(updated, desired);
    }
    const available = Math.min(count(status, 'numberAvailable') ?? 0, count(status, 'numberReady') ?? Infinity);
    return checkReplicas({ desired, total, updated, available }, 'pods');
}
/** A ReplicationController too. Neither replaces its pods when the template changes. */
function checkReplicaSet(object) {
    const replicas = replicasOf(object);
    if (replicas.desired === 0)
        return noted(ZERO_REPLICAS);
    if (!isObserved(object))
        return unobserved(object);
    return withRefusal(object, checkReplicas({ ...replicas, updated: replicas.desired }));
}
function replicasOf({ spec, status }) {
    return {
        desired: count(spec, 'replicas') ?? 1,
        total: count(status, 'replicas') ?? 0,
        updated: count(status, 'updatedReplicas') ?? 0,
        available: Math.min(count(status, 'availableReplicas') ?? 0, count(status, 'readyReplicas') ?? Infinity),
    };
}
/**
 * The available count includes old pods, so it speaks for the new ones only once the old ones are
 * gone.
 */
function checkReplicas({ desired, total, updated, available }, unit = 'replicas') {
    if (updated < desired) {
        return waiting(`${updated} of ${desired} ${unit} updated, ${available} available`);
    }
    if (total > desired) {
        const surplus = total > updated
            ? `${total - updated} old still in place`
            : `${total - desired} more still to be removed`;
        return waiting(`${desired} of ${desired} ${unit} updated, ${surplus}, ${available} of all ${total} available`);
    }
    const message = `${available} of ${desired} ${unit} available`;
    return total === desired && updated === desired && available === desired
        ? ready(message)
        : waiting(message);
}
/**
 * The condition survives a change that starts no new rollout, hence the stamp. Its message names
 * the ReplicaSet.
 */
function pastDeadline(object, progress) {
    const condition = conditionsOf(object.status).get('Progressing');
    if (condition?.reason !== 'ProgressDeadlineExceeded')
        return undefined;
    return failed(`progress deadline exceeded (ProgressDeadlineExceeded): ${progress}`, `${condition.time} ${condition.message}`);
}
/**
 * These controllers always write `observedGeneration`, so its absence means that they have not
 * looked yet.
 */
function isObserved({ metadata, status }) {
    return (count(status, 'observedGeneration') ?? 0) >= (count(metadata, 'generation') ?? 1);
}
function onDelete(updated, desired) {
    return noted(`${updated} of ${desired} pods updated; with the OnDelete strategy the rest change only when deleted`);
}
function withRefusal(object, verdict) {
    const rejection = holds(object.status, 'ReplicaFailure');
    return rejection && verdict.state === 'waiting'
        ? waiting(`${verdict.message}; ${describe(rejection)}`)
        : verdict;
}

;// CONCATENATED MODULE: ./src/readiness/workload.ts


const RUNS_PODS = new Set([
    'Deployment.apps',
    'StatefulSet.apps',
    'DaemonSet.apps',
    'ReplicaSet.apps',
    'ReplicationController',
    'Job.batch',
    'Pod',
]);
const TASKS = /^(Workflow\.argoproj\.io|(Pipeline|Task)Run\.tekton\.dev|(Backup|Restore)\..*|SparkApplication\..*)$/;
const REVISION = 'deployment.kubernetes.io/revision';
const runsPods = (object) => RUNS_PODS.has(typeOf(object));
const isJob = (object) => typeOf(object) === 'Job.batch';
const isPod = (object) => typeOf(object) === 'Pod';
const isStatefulSet = (object) => typeOf(object) === 'StatefulSet.apps';
const isRestartable = (object) => ['Deployment.apps', 'StatefulSet.apps', 'DaemonSet.apps'].includes(typeOf(object));
const runsToEnd = (object) => isJob(object) || isPod(object);
/** Whether creating it starts work that must not be done twice, as a migration is. */
function runsOnce(object) {
    if (isPod(object))
        return (object.spec?.restartPolicy ?? 'Always') !== 'Always';
    return isJob(object) || TASKS.test(typeOf(object));
}
function podSpecOf(object) {
    if (!runsPods(object))
        return undefined;
    return isPod(object)
        ? object.spec
        : object.spec?.template?.spec;
}
function templateOf(object) {
    return object.spec?.template ?? object.spec;
}
/** Labels that all of an object's pods carry, in every revision. */
function podLabelsOf(object) {
    const spec = object.spec;
    if (isPod(object))
        return object.metadata.labels ?? {};
    if (isJob(object) && !spec?.selector) {
        return { ...spec?.template?.metadata?.labels, 'job-name': object.metadata.name };
    }
    return spec?.selector?.matchLabels ?? {};
}
function isPodReady(pod) {
    return (pod.status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ??
        false);
}
function hasEnded(object) {
    const { phase, conditions } = object.status ?? {};
    if (isPod(object))
        return phase === 'Succeeded' || phase === 'Failed';
    return (conditions?.some(({ type, status }) => status === 'True' && (type === 'Complete' || type === 'Failed')) ?? false);
}
function revisionHashOf(pod) {
    return pod.metadata.labels?.['controller-revision-hash'];
}
function childrenOf(owner, children) {
    return (children.get(owner.metadata.uid ?? '') ?? []).filter(({ metadata }) => !metadata.deletionTimestamp);
}
/**
 * What makes the pods of the present template. A Deployment's own status also repeats the troubles
 * of its old ReplicaSets.
 */
function podMakerOf(live, children) {
    if (live.kind !== 'Deployment')
        return live;
    const isCurrent = ({ metadata }) => metadata.annotations?.[REVISION] === live.metadata.annotations?.[REVISION];
    return isObserved(live) ? childrenOf(live, children).find(isCurrent) : undefined;
}
/**
 * The pods of an object's present template. Until its controller has seen that template, none can
 * be told to be.
 */
function currentPodsOf(live, children) {
    if (isPod(live))
        return [live];
    const own = childrenOf(live, children);
    if (isJob(live))
        return own;
    if (!isObserved(live))
        return [];
    const { annotations } = live.metadata;
    switch (live.kind) {
        case 'Deployment':
            return [podMakerOf(live, children) ?? []]
                .flat()
                .flatMap((set) => childrenOf(set, children));
        case 'StatefulSet':
            return own.filter((pod) => revisionHashOf(pod) === live.status?.updateRevision);
        case 'DaemonSet':
            return own.filter(({ metadata }) => metadata.labels?.['pod-template-generation'] ===
                annotations?.['deprecated.daemonset.template.generation']);
        default:
            return own;
    }
}
/** The Secrets, ConfigMaps, PVCs and service account that a pod needs, as `Kind/name`. */
function needsOf(spec) {
    const containers = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
    const variables = containers.flatMap(({ env }) => env ?? []).map(({ valueFrom }) => valueFrom);
    const bundles = containers.flatMap(({ envFrom }) => envFrom ?? []);
    const volumes = spec?.volumes ?? [];
    const projected = volumes.flatMap((volume) => volume.projected?.sources ?? []);
    const names = {
        Secret: [
            ...variables.map((source) => source?.secretKeyRef?.name),
            ...bundles.map((source) => source.secretRef?.name),
            ...volumes.map((volume) => volume.secret?.secretName),
            ...projected.map((source) => source.secret?.name),
            ...(spec?.imagePullSecrets ?? []).map(({ name }) => name),
        ],
        ConfigMap: [
            ...variables.map((source) => source?.configMapKeyRef?.name),
            ...bundles.map((source) => source.configMapRef?.name),
            ...[...volumes, ...projected].map((source) => source.configMap?.name),
        ],
        PersistentVolumeClaim: volumes.map((volume) => volume.persistentVolumeClaim?.claimName),
        ServiceAccount: [spec?.serviceAccountName],
    };
    return [
        ...new Set(Object.entries(names).flatMap(([kind, list]) => list.filter(Boolean).map((name) => `${kind}/${name}`))),
    ];
}
/** The ConfigMaps and Secrets that a pod's containers read, as `Kind/name`. */
function settingsReadBy(spec) {
    return needsOf({ containers: [], ...spec, imagePullSecrets: [] }).filter((need) => /^(ConfigMap|Secret)\//.test(need));
}
/** Says which limit a container that was killed for its memory had. */
function describeMemoryLimit({ spec }, container) {
    const all = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
    const own = all.find(({ name }) => name === container)?.resources?.limits?.memory;
    const shared = spec?.resources?.limits?.memory;
    if (own)
        return `its memory limit is ${own}`;
    return shared
        ? `its pod's memory limit is ${shared}`
        : 'it has no memory limit, so the node ran out';
}
/** Whether the Service sends traffic to the workload's pods. */
function selects(service, workload) {
    const selector = Object.entries(service.spec?.selector ?? {});
    const labels = workload.spec?.template?.metadata?.labels ?? podLabelsOf(workload);
    return (runsPods(workload) &&
        service.metadata.namespace === workload.metadata.namespace &&
        selector.length > 0 &&
        selector.every(([key, value]) => labels[key] === value));
}

;// CONCATENATED MODULE: ./src/readiness/fail-fast/problems.ts


const IMAGE_MISSING = /not found|manifest unknown|name unknown|repository does not exist/i;
const VOLUME_SOURCE_MISSING = /\b(secrets?|configmaps?|SecretProviderClass\S*) \S+ not found|non-existent/i;
/** Errors that use the same words as a lasting one, and that go away by themselves. */
const HEALS = {
    // The runtime's garbage collector took a layer in mid-pull, or a credential helper is not up yet.
    pull: /content digest|snapshot|host not found|executable file not found|sandbox/i,
    // The kubelet's own caches are not filled yet, or it cannot reach the API server.
    config: /timed out|failed to sync|not yet been read|deadline exceeded|dial tcp|subPath/i,
    // A controller makes it, some time after the namespace.
    mount: /kube-root-ca\.crt|istio-ca-root-cert|openshift-service-ca\.crt/,
    creation: /failed calling webhook|status unknown for quota|not yet ready to handle|caches not synchronized|cannot be fulfilled|no API token found|forbidden: User "system:/i,
};
const isAboutQuota = (message) => message.includes('exceeded quota');
/** Whether a quota is full, rather than too small even when empty. */
function isFullQuota(message) {
    const used = /used: (\S+?),? limited/.exec(message)?.[1];
    return isAboutQuota(message) && !(used && used.split(',').every((part) => part.endsWith('=0')));
}
function containersOf(pod) {
    return [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])];
}
function crashOf(pod, { name, state, lastState, restartCount, ready }) {
    const end = state?.terminated ?? lastState?.terminated;
    const mayFinish = pod.spec?.restartPolicy !== 'Always' ||
        pod.spec.initContainers?.some((init) => init.name === name && !init.restartPolicy);
    if (!end || ready || (state?.terminated?.exitCode === 0 && mayFinish))
        return undefined;
    const down = !state?.running;
    const how = end.reason === 'OOMKilled'
        ? `ran out of memory (OOMKilled, exit code 137; ${describeMemoryLimit(pod, name)})`
        : `crashed with exit code ${end.exitCode}`;
    const failedStarts = restartCount + (down ? 1 : 0);
    const message = `container ${name} ${how}${failedStarts > 1 ? `, ${failedStarts} failed starts (CrashLoopBackOff)` : ''}`;
    return { kind: 'crash', message, container: `${pod.metadata.uid}/${name}`, failedStarts, down };
}
function containerProblem(pod, container, warnings) {
    const { reason, message = '' } = container.state?.waiting ?? {};
    const stated = (text) => (0,runtime_text/* oneLine */.T)(`container ${container.name}: ${reason}: ${text}`);
    switch (reason) {
        case 'InvalidImageName':
            return { kind: 'fatal', message: stated(message) };
        case 'ErrImageNeverPull':
        case 'CreateContainerConfigError':
            return { kind: HEALS.config.test(message) ? 'unplaced' : 'blocked', message: stated(message) };
        case 'ErrImagePull':
        case 'ImagePullBackOff': {
            // While it backs off, the kubelet may give the cause only in an event.
            const pull = warnings.findLast((warning) => warning.message.startsWith(`Failed to pull image "${container.image}"`));
            const cause = reason === 'ErrImagePull' ? message : (pull?.message ?? message);
            const text = (0,runtime_text/* oneLine */.T)(`container ${container.name} cannot pull its image (ErrImagePull): ${cause.replace(/^Failed to pull image ".*?": /, '')}`);
            const isMissing = IMAGE_MISSING.test(cause) && !HEALS.pull.test(cause);
            return { kind: isMissing ? 'blocked' : 'unplaced', message: text };
        }
        case 'CreateContainerError':
            return { kind: 'unplaced', message: `container ${container.name}: ${reason}` };
        default:
            return crashOf(pod, container);
    }
}
function podProblems(pod, warnings) {
    const { phase, reason, conditions = [] } = pod.status ?? {};
    if (phase === 'Succeeded')
        return [];
    if (phase === 'Failed' && reason)
        return [{ kind: 'slow', message: `a pod ended: ${reason}` }];
    const containers = containersOf(pod);
    const problems = containers
        .map((container) => containerProblem(pod, container, warnings))
        .filter((problem) => problem !== undefined);
    if (problems.length > 0 || isPodReady(pod))
        return problems;
    const scheduling = conditions.find(({ type, status }) => type === 'PodScheduled' && status === 'False');
    if (scheduling) {
        return [
            { kind: 'unplaced', message: (0,runtime_text/* oneLine */.T)(`${scheduling.reason}: ${scheduling.message ?? ''}`) },
        ];
    }
    if (containers.some(({ state }) => !state?.waiting)) {
        return warnings.some((warning) => warning.reason === 'Unhealthy')
            ? [{ kind: 'slow', message: 'a readiness or startup probe is failing' }]
            : [];
    }
    const mount = warnings.findLast(({ reason, message }) => reason === 'FailedMount' && VOLUME_SOURCE_MISSING.test(message) && !HEALS.mount.test(message));
    return mount
        ? [{ kind: 'blocked', message: (0,runtime_text/* oneLine */.T)(mount.message), reportedAt: mount.seenAt }]
        : [];
}
/** Pods that the API server refuses leave a trace only on what tried to make them. */
function creationProblems(maker, warnings, { quotaMayFree } = {}) {
    const rejection = maker?.status?.conditions?.find(({ type, status, reason }) => type === 'ReplicaFailure' && status === 'True' && reason === 'FailedCreate');
    const event = warnings.findLast(({ reason }) => reason === 'FailedCreate');
    const cause = rejection?.message ?? event?.message;
    if (!cause)
        return [];
    // Each try has a new random name, which would make every report look new.
    const message = `pods are refused: ${(0,runtime_text/* oneLine */.T)(cause).replace(/pods ".*?" is forbidden: /, '')}`;
    if (!/forbidden|denied|is invalid/i.test(cause) || HEALS.creation.test(cause)) {
        return [{ kind: 'slow', message }];
    }
    if (quotaMayFree && isFullQuota(cause))
        return [{ kind: 'unplaced', message }];
    return [{ kind: 'blocked', message, reportedAt: rejection ? undefined : event?.seenAt }];
}

;// CONCATENATED MODULE: ./src/readiness/diagnostics/progress.ts


const REMINDER = 30_000;
const MOST_NAMED = 5;
function titleOf({ isHook, ref }) {
    return `${isHook ? 'hook ' : ''}${nameOf(ref)}`;
}
function describeAll(trackers) {
    const named = trackers
        .slice(0, MOST_NAMED)
        .map((tracker) => `${titleOf(tracker)} (${tracker.message})`);
    return (named.join(', ') +
        (trackers.length > MOST_NAMED ? ` and ${trackers.length - MOST_NAMED} more` : ''));
}
/** Logs each state of each object once, and a reminder of what is still awaited. */
class Progress {
    #said = new Set();
    #log;
    #started;
    #remindedAt;
    constructor(log, now) {
        this.#log = log;
        this.#started = this.#remindedAt = now;
    }
    report(trackers, now) {
        for (const tracker of trackers) {
            const { state } = tracker.verdict;
            const line = `${titleOf(tracker)}: ${state === 'silent' ? 'no status' : state}: ${tracker.message}`;
            // A crash loop goes through the same few states for ever.
            if (this.#said.has(keyOf(tracker.ref) + line))
                continue;
            this.#said.add(keyOf(tracker.ref) + line);
            this.#log.info(line);
        }
        const awaited = trackers.filter(({ isOpen }) => isOpen);
        if (awaited.length === 0 || now - this.#remindedAt < REMINDER)
            return;
        this.#remindedAt = now;
        this.#log.info(`Still waiting after ${(0,runtime_clock/* formatDuration */.a3)(now - this.#started)} for ${describeAll(awaited)}`);
    }
}

;// CONCATENATED MODULE: ./src/readiness/diagnostics/evidence.ts








const MOST = { objects: 10, failuresPerObject: 3, events: 6, logsOfReady: 3 };
const endOf = ({ state, lastState, }) => state?.terminated ?? lastState?.terminated;
const isAmiss = (container) => container.state?.terminated
    ? container.state.terminated.exitCode !== 0 || container.restartCount > 0
    : !container.ready;
const hasExited = ({ state, restartCount }) => state?.terminated ? state.terminated.exitCode !== 0 : restartCount > 0;
function describeContainer(pod, container, withOwnWords) {
    const { name, state, restartCount } = container;
    const end = endOf(container);
    const words = (text) => text && withOwnWords ? `: ${(0,runtime_text/* oneLine */.T)(text)}` : '';
    const present = state?.waiting
        ? `waiting (${state.waiting.reason}${end ? '' : words(state.waiting.message)})`
        : state?.running
            ? `running${container.ready ? ' again' : ', not ready'}`
            : 'terminated';
    const past = end
        ? `, ${state?.terminated ? '' : 'last '}exit code ${end.exitCode} (${end.reason}${words(end.message)})`
        : '';
    const limit = end?.reason === 'OOMKilled' ? `, ${describeMemoryLimit(pod, name)}` : '';
    return `${name}: ${present}${past}${limit}${restartCount > 0 ? `, restarts: ${restartCount}` : ''}`;
}
/** Equal for replicas that fail alike, wherever each is in its cycle of crash and back-off. */
function signatureOf(pod) {
    const states = containersOf(pod)
        .filter(isAmiss)
        .map((container) => {
        const end = endOf(container);
        return [
            container.name,
            end?.exitCode,
            end?.reason ??
                container.state?.waiting?.reason?.replace('ImagePullBackOff', 'ErrImagePull'),
        ];
    });
    return JSON.stringify([pod.status?.reason, states]);
}
function describeWarnings(warnings, withOwnWords) {
    // A failed probe or lifecycle hook quotes the container's output.
    const shown = warnings.filter(({ reason }) => withOwnWords || !/^(Unhealthy|Failed|Failed\w+Hook)$/.test(reason));
    const latest = new Map(shown.map((warning) => [warning.reason + warning.message.replace(/pods ".*?"/, ''), warning]));
    return [...latest.values()]
        .slice(-MOST.events)
        .map(({ reason, message, count }) => `${reason}: ${(0,runtime_text/* oneLine */.T)(message)}${count > 1 ? ` (${count} times)` : ''}`);
}
/**
 * Teaches the redactor every Secret that a pod reads. False if one could not be read: the pod's
 * output is then unsafe to show.
 */
async function learnSecrets(pod, { kube, log, secrets }) {
    const names = settingsReadBy(pod.spec).flatMap((need) => /^Secret\/(.+)/.exec(need)?.[1] ?? []);
    try {
        for (const secret of await inParallel(names, (name) => kube.get(refTo(CORE.Secret, pod.metadata.namespace, name)))) {
            if (secret)
                secrets.addObjects([secret]);
        }
        return true;
    }
    catch (error) {
        if (!(error instanceof kube_faults/* ApiError */.hD || error instanceof retry/* Unreachable */.LL))
            throw error;
        log.note(`The output of pod ${pod.metadata.name} is withheld: a Secret that it uses could not be read, and so could not be hidden.`);
        return false;
    }
}
async function evidenceOfPods(tracker, pods, view, tools) {
    const pod = pods.at(-1);
    const isSafe = await learnSecrets(pod, tools);
    const unready = containersOf(pod).filter(isAmiss);
    // One that has exited may be running again by now.
    const amiss = unready.length > 0 ? unready : containersOf(pod).filter(hasExited);
    const culprit = amiss.find(endOf) ??
        amiss.find(({ state }) => state?.running) ??
        (tracker.isHook ? containersOf(pod).find(({ state }) => state?.running) : undefined);
    const text = culprit && isSafe ? await tools.podLogs.read(pod, culprit) : undefined;
    const own = tracker.live && tracker.live !== pod ? tracker.warningsOf(tracker.live, view) : [];
    return {
        object: titleOf(tracker),
        pods: pods.map(({ metadata }) => metadata.name),
        containers: amiss.map((container) => describeContainer(pod, container, isSafe)),
        events: describeWarnings([...own, ...tracker.warningsOf(pod, view)], isSafe),
        log: culprit && text ? { container: culprit.name, text } : undefined,
    };
}
/** What a pod's first container has last printed, if that is safe to show. */
async function lastLinesOf(pod, tools) {
    const container = containersOf(pod).find(({ name }) => name === pod.spec?.containers[0]?.name);
    if (!container || !(await learnSecrets(pod, tools)))
        return undefined;
    const text = await tools.podLogs.read(pod, { ...container, lastState: {} });
    return text ? { container: container.name, text } : undefined;
}
/** The last lines of one pod of each, for a failure that no pod's state explains. */
async function gatherLogs(trackers, tools) {
    const serving = trackers.filter(({ ref, pods }) => !isJob(ref) && pods.length > 0);
    const found = await inParallel(serving.slice(0, MOST.logsOfReady), async (tracker) => {
        const pod = tracker.pods[0];
        const log = await lastLinesOf(pod, tools);
        const pods = [pod.metadata.name];
        return log ? [{ object: titleOf(tracker), pods, containers: [], events: [], log }] : [];
    });
    return found.flat();
}
/**
 * Explains why these objects are not ready. It must run before any rollback, which deletes the
 * pods.
 */
async function gatherEvidence(culprits, view, tools) {
    const found = await inParallel(culprits.slice(0, MOST.objects), async (tracker) => {
        const suspects = tracker.pods.filter((pod) => pod.status?.phase !== 'Succeeded' &&
            (tracker.isHook || !isPodReady(pod) || containersOf(pod).some(endOf)));
        const alike = [...Map.groupBy(suspects, signatureOf).values()].slice(0, MOST.failuresPerObject);
        if (alike.length > 0) {
            return Promise.all(alike.map((pods) => evidenceOfPods(tracker, pods, view, tools)));
        }
        const makers = tracker.live
            ? [tracker.live, ...(view.children.get(tracker.live.metadata.uid ?? '') ?? [])]
            : [];
        const events = describeWarnings(makers.flatMap((object) => tracker.warningsOf(object, view)), false);
        return events.length > 0 ? [{ object: titleOf(tracker), pods: [], containers: [], events }] : [];
    });
    return found.flat();
}

;// CONCATENATED MODULE: ./src/readiness/diagnostics/hook-logs.ts



const MOST_LINES = 5000;
const MOST_PODS = 10;
/** Whether the chart asks for the log of a hook that has ended in this way. */
function asksForLog({ metadata }, { hasFailed }) {
    const policies = metadata.annotations?.['helm.sh/hook-output-log-policy']
        ?.toLowerCase()
        .split(',');
    return (policies?.some((one) => one.trim() === (hasFailed ? 'hook-failed' : 'hook-succeeded')) ?? false);
}
/** Prints what each container has printed. A log that cannot be read is only noted. */
async function printLogs(hook, pods, tools) {
    const { log, podLogs } = tools;
    const unread = () => log.note(`The log of the hook ${nameOfObject(hook)} could not be read.`);
    if (pods.length === 0)
        unread();
    for (const pod of pods.slice(-MOST_PODS)) {
        if (!(await learnSecrets(pod, tools)))
            continue;
        const started = containersOf(pod).filter(({ state }) => !state?.waiting);
        for (const { name } of started) {
            const text = await podLogs.readWhole(pod, name, MOST_LINES);
            if (text === undefined)
                unread();
            // In one piece, since a secret may span lines.
            else if (text.trim()) {
                const lines = tools.secrets.redact(text).trimEnd().replace(/^/gm, '  | ');
                log.info(`Log of the hook ${nameOfObject(hook)} (pod ${pod.metadata.name}, container ${name}):\n${lines}`);
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/readiness/diagnostics/pod-logs.ts





const LINES = 30;
const LONGEST_LINE = 1_000_000;
// Enough for any hook, and it bounds the requests that a Job with many retries can cause.
const MOST_KEPT_PER_OWNER = 12;
/** The last lines, each whole: part of a secret could no longer be recognised. */
function tailOf(text, count = LINES) {
    const lines = text.split('\n').slice(-count - 1);
    return lines
        .map((line) => (line.length > LONGEST_LINE ? '(a line that is too long to show)' : line))
        .join('\n');
}
function logRequest({ metadata }, container, query) {
    return {
        path: `${pathOf(CORE.Pod, metadata.namespace, metadata.name)}/log`,
        query: { container, tailLines: LINES, ...query },
    };
}
/**
 * Reads containers' last lines, ahead of time for pods that may be deleted the moment they fail.
 */
class PodLogs {
    #kept = new Map();
    #starts = new Map();
    #stop = new AbortController();
    #kube;
    #log;
    constructor(kube, log) {
        this.#kube = kube;
        this.#log = log;
    }
    /**
     * Keeps the log of each container that has failed, and with `running` of each that still might.
     */
    keep(owner, pod, running) {
        const starts = this.#starts.get(owner) ?? new Set();
        this.#starts.set(owner, starts);
        for (const { name, state, lastState, restartCount } of containersOf(pod)) {
            const start = `${pod.metadata.uid}/${name}/${restartCount}`;
            const hasFailed = Boolean(state?.terminated?.exitCode ?? (state?.waiting && lastState?.terminated));
            if (!(hasFailed || (running && state?.running)) ||
                starts.has(start) ||
                starts.size >= MOST_KEPT_PER_OWNER) {
                continue;
            }
            starts.add(start);
            const key = `${pod.metadata.uid}/${name}`;
            const kept = { text: this.#kept.get(key)?.text ?? '', ended: Promise.resolve() };
            kept.ended = this.#follow(logRequest(pod, name, { follow: true }), kept).catch(() => undefined);
            this.#kept.set(key, kept);
        }
    }
    async read(pod, { name, state, lastState }) {
        const previous = Boolean(lastState?.terminated) && !state?.terminated;
        const fresh = (await this.#ask(logRequest(pod, name, { previous }))) ??
            (previous ? await this.#ask(logRequest(pod, name, {})) : undefined);
        const kept = this.#kept.get(`${pod.metadata.uid}/${name}`);
        if (kept && !fresh)
            await (0,runtime_clock/* within */.ux)(this.#kube.policy.clock, 1000, kept.ended);
        return (fresh || kept?.text)?.trimEnd() || undefined;
    }
    /** For a container that has ended. If its pod is gone, only the last lines are left. */
    async readWhole(pod, name, tailLines) {
        const fresh = await this.#ask(logRequest(pod, name, { tailLines }));
        return fresh ?? (this.#kept.get(`${pod.metadata.uid}/${name}`)?.text || undefined);
    }
    close() {
        this.#stop.abort();
    }
    async #follow(request, kept) {
        let text = '';
        for await (const chunk of (await this.#kube.stream(request, this.#stop.signal)).setEncoding('utf8')) {
            text = tailOf(text + chunk);
            kept.text = text.slice(0, text.lastIndexOf('\n') + 1);
        }
        kept.text = text || kept.text;
    }
    async #ask(request) {
        try {
            const text = await this.#kube.text(request);
            // The kubelet answers 200 with this when the container has just been collected.
            return text.startsWith('unable to retrieve container logs')
                ? undefined
                : tailOf(text, Number(request.query?.tailLines));
        }
        catch (error) {
            if (!(error instanceof kube_faults/* ApiError */.hD || error instanceof retry/* Unreachable */.LL))
                throw error;
            if ((0,kube_faults/* isForbidden */.US)(error)) {
                this.#log.note('No permission to read pods/log (forbidden), so no logs are shown.');
            }
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/readiness/fail-fast/quota.ts



const CHECK_EVERY = 2000;
function isOnItsWayOut(pod) {
    const { deletionTimestamp, ownerReferences = [] } = pod.metadata;
    const willEnd = deletionTimestamp || ownerReferences.some(({ kind }) => kind === 'Job');
    return Boolean(willEnd) && !hasEnded(pod);
}
/**
 * Finds the namespaces whose quota may free itself: any pod there that is terminating, or is a
 * Job's, still counts against it. A finding stands for the rest of the wait, since a controller
 * that was refused backs off for minutes before it tries again.
 */
class QuotaCheck {
    mayFree = new Set();
    #checkedAt = new Map();
    #kube;
    constructor(kube) {
        this.#kube = kube;
    }
    async check(namespace, now) {
        const isDue = now - (this.#checkedAt.get(namespace) ?? -Infinity) >= CHECK_EVERY;
        if (!isDue || this.mayFree.has(namespace))
            return;
        this.#checkedAt.set(namespace, now);
        const leaving = await this.#kube
            .list(CORE.Pod, namespace, { keep: isOnItsWayOut })
            .catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
        if (!leaving || leaving.items.length > 0)
            this.mayFree.add(namespace);
    }
}

;// CONCATENATED MODULE: ./src/readiness/pvcs.ts



/**
 * The cluster's storage classes and the release's own; undefined without the right to list them.
 */
async function storageClassesFor(kube, objects) {
    if (!objects.some((object) => isA(CORE.Pvc, object)))
        return [];
    const listed = await kube.list(CORE.StorageClass, undefined).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    return listed && [...objects.filter((object) => isA(CORE.StorageClass, object)), ...listed.items];
}
function bindsOnFirstUse({ metadata, spec }, classes) {
    if (spec?.volumeName || spec?.storageClassName === '')
        return false;
    // A PVC that binds at once is handed to its provisioner at once, which leaves this annotation.
    if (!classes) {
        return (Boolean(metadata.uid && spec?.storageClassName) &&
            !metadata.annotations?.['volume.kubernetes.io/storage-provisioner']);
    }
    const isChosen = ({ metadata: { name, annotations } }) => spec?.storageClassName
        ? name === spec.storageClassName
        : annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true';
    return classes.find(isChosen)?.volumeBindingMode === 'WaitForFirstConsumer';
}
function startsPods(object) {
    const { replicas, suspend, paused } = (object.spec ?? {});
    return replicas !== 0 && !suspend && !paused;
}
/**
 * Whether a PVC stays Pending by design: it binds on first use, and none of these objects is about
 * to use it.
 */
function awaitsFirstUse(pvc, classes, rolling) {
    if (!isA(CORE.Pvc, pvc) || !bindsOnFirstUse(pvc, classes))
        return false;
    const { name, namespace } = pvc.metadata;
    const uses = (object) => object.metadata.namespace === namespace &&
        needsOf(podSpecOf(object)).includes(`${pvc.kind}/${name}`);
    return !rolling.some((object) => startsPods(object) && uses(object));
}

;// CONCATENATED MODULE: ./src/readiness/exclusion.ts

function annotation({ metadata }, name) {
    return metadata.annotations?.[`steady-helm/${name}`]?.toString().trim().toLowerCase();
}
function matchesPattern(pattern, { kind, metadata }) {
    const source = pattern
        .replace(/[.+^${}()|[\]\\]/g, '\\$&')
        .replaceAll('*', '.*')
        .replaceAll('?', '.');
    return new RegExp(`^${source}$`, 'i').test(`${kind}/${metadata.name}`);
}
/** The setting that takes an object out of the wait, if one does. */
function exclusionOf(object, rules) {
    if (annotation(object, 'wait') === 'false')
        return 'steady-helm/wait: "false"';
    if (rules.waitExclude.some((pattern) => matchesPattern(pattern, object)))
        return 'wait-exclude';
    return isJob(object) && !rules.waitForJobs ? 'wait-for-jobs: false' : undefined;
}

;// CONCATENATED MODULE: ./src/readiness/fail-fast/policy.ts
const ALLOWED_RESTARTS = 3;
const BLOCKED_FOR = 30_000;
// An event proves only the moment that it was raised, and retries slow down by doubling.
const EVENT_REPEATED_AFTER = 25_000;
/**
 * Whether an object is in trouble itself, and so is no reason for another to hold off. One crash
 * that it got over is not.
 */
function isInTrouble(problems) {
    return problems.some((problem) => problem.kind === 'crash'
        ? problem.down || problem.failedStarts > 1
        : problem.kind === 'fatal' || problem.kind === 'blocked');
}
/** Decides when one object's problems have lasted long enough to fail the release early. */
class FailFastPolicy {
    #blockedSince;
    /** For each container, the number of the last start that is forgiven. */
    #forgiven = new Map();
    #allowedRestarts;
    #isOld;
    /** `isOld` tells a container that was there before the run: its earlier failures do not count. */
    constructor(allowedRestarts, isOld) {
        this.#allowedRestarts = allowedRestarts;
        this.#isOld = isOld;
    }
    /** The problem that has lasted long enough, if any. */
    exhaustedBy({ now, problems, progressedAt, heldOff }) {
        const isBlocked = problems.some(({ kind }) => kind === 'blocked');
        const since = heldOff ? now : Math.max(this.#blockedSince ?? now, progressedAt);
        this.#blockedSince = isBlocked ? since : undefined;
        const spent = problems.filter((problem) => {
            if (problem.kind === 'crash')
                return this.#isLooping(problem, heldOff);
            if (problem.kind === 'blocked') {
                return (now - since >= BLOCKED_FOR && (problem.reportedAt ?? now) - since >= EVENT_REPEATED_AFTER);
            }
            return problem.kind === 'fatal';
        });
        return spent[0];
    }
    #isLooping({ container, failedStarts, down }, heldOff) {
        const begun = failedStarts + (down ? 0 : 1);
        const initial = this.#allowedRestarts + (this.#isOld(container) ? begun : 0);
        const forgiven = Math.max(this.#forgiven.get(container) ?? initial, heldOff ? begun : 0);
        this.#forgiven.set(container, forgiven);
        return down && failedStarts > forgiven;
    }
}

;// CONCATENATED MODULE: ./src/readiness/rules/built-in.ts

function checkPod({ status }) {
    const phase = status_text(status, 'phase');
    if (phase === 'Succeeded')
        return ready('completed');
    if (phase === 'Failed') {
        return failed(['the pod failed', status_text(status, 'reason'), status_text(status, 'message')]
            .filter(Boolean)
            .join(': '));
    }
    if (phase === 'Running' && holds(status, 'Ready'))
        return ready('running and ready');
    return waiting(phase === 'Running' ? 'running, but not ready' : `in phase ${phase || 'Pending'}`);
}
function checkJob(object) {
    const { spec, status } = object;
    const end = endOfJob(object);
    if (end)
        return end;
    if (field(spec, 'suspend') === true)
        return noted('suspended');
    const failures = count(status, 'failed') ?? 0;
    const retries = failures > 0 ? `, ${failures} failed (backoff limit ${count(spec, 'backoffLimit') ?? 6})` : '';
    return waiting(`${completions(object)}, ${count(status, 'active') ?? 0} active${retries}`);
}
/** Only the controller knows when the retries are used up, so the counts never decide. */
function endOfJob(object) {
    const failure = holds(object.status, 'Failed');
    if (failure) {
        return failed(['the Job failed', failure.reason, failure.message].filter(Boolean).join(': '));
    }
    return holds(object.status, 'Complete') && ready(`complete, ${completions(object)}`);
}
function completions({ spec, status }) {
    return `${count(status, 'succeeded') ?? 0} of ${count(spec, 'completions') ?? 1} pods succeeded`;
}
function checkDefinition({ status }) {
    const names = conditionsOf(status).get('NamesAccepted');
    if (names?.status === 'False')
        return failed(describe(names), `${names.time} ${names.message}`);
    return holds(status, 'Established') ? ready('established') : waiting('not yet established');
}
function checkService({ spec, status }) {
    const type = status_text(spec, 'type') || 'ClusterIP';
    if (type !== 'LoadBalancer')
        return ready(`of type ${type}`);
    const [entry] = list(status, 'loadBalancer', 'ingress');
    if (entry !== undefined) {
        return ready(`load balancer at ${status_text(entry, 'hostname') || status_text(entry, 'ip') || 'an unnamed address'}`);
    }
    return list(spec, 'externalIPs').length > 0
        ? ready('has external IPs')
        : waiting('the load balancer has no address yet');
}
function checkPvc({ status }, facts) {
    const phase = status_text(status, 'phase') || 'Pending';
    if (phase === 'Bound')
        return ready('bound');
    if (phase === 'Pending' && facts.awaitsFirstUse) {
        return noted('binds on first use, and nothing that rolls out uses it');
    }
    return waiting(`not bound (${phase})`);
}
function checkApiService({ status }) {
    const available = conditionsOf(status).get('Available');
    if (available?.status === 'True')
        return ready('available');
    return waiting(available ? describe(available) : 'not yet available');
}

;// CONCATENATED MODULE: ./src/readiness/rules/vocabulary.ts
// The words that controllers commonly use in a status. A word that is not here says nothing either
// way.
const anyOf = (words) => `(${words.trim().split(/\s+/).join('|')})`;
/** Conditions about the whole object that must be True. */
const GOOD = new RegExp(`^${anyOf(`Available Healthy Synced Reconciled Succeeded Successful Complete Completed Established
    Accepted Admitted Programmed Valid Installed Deployed Applied Compliant`)}$`);
/**
 * Conditions about one part, such as `AllReplicasReady`. An available upgrade or a backup is no
 * part of being ready.
 */
const PART = new RegExp(`^(?!.*(Not|Un[a-z]|Upgrade|Update|Version|Backup)).+${anyOf('Ready Available Healthy Synced Synchronized Applied Deployed UpToDate')}$`);
/**
 * Conditions that must not be True. `Progressing` is absent: on whatever imitates a Deployment,
 * True also means done.
 */
const TROUBLE = new RegExp(`^(?!No[A-Z]).*${anyOf('NotReady Degraded Failed Failure Error Errors ErrorOccurred Terminal Unhealthy')}$|^Invalid`);
const PAUSE = ['Paused', 'Suspended', 'ReconciliationPaused'];
/**
 * Annotations, with their values, that tell a controller to leave an object alone. Its status then
 * stays as it was.
 */
const PAUSE_ANNOTATIONS = Object.entries({
    'crossplane.io/paused': 'true',
    'strimzi.io/pause-reconciliation': 'true',
    'strimzi.io/managed': 'false',
    'cnpg.io/hibernation': 'on',
    'cnpg.io/reconciliationLoop': 'disabled',
});
const PHASE_FIELDS = ['phase', 'state', 'status', 'health', 'currentState', 'overallStatus'];
const DETAIL_FIELD = /(phase|state|status|health)$/i;
/** Sections about something other than the object's present health. */
const PAST = /^(last|previous)|history|backup/i;
const READY_FLAGS = ['ready', 'healthy', 'readyToUse', 'applied'];
const GOOD_PHASE = new RegExp(`^${anyOf(`ready running active available healthy green ok succeeded successful success complete completed
    bound deployed installed provisioned established synced reconciled valid accepted`)}$`, 'i');
const BAD_WORD = new RegExp(`\\b${anyOf(`pending waiting creating initializing provisioning installing deploying starting restarting
    progressing progress processing reconciling applying updating upgrading scaling migrating restoring
    stopping deleting terminating failed failure failing error errored invalid rejected degraded unhealthy unavailable red not`)}\\b`, 'i');
/**
 * A good phase is one whole word. A bad one may be part of a name or sentence: `ConfigError`,
 * `Waiting for pods`.
 */
function meaningOf(phase) {
    if (GOOD_PHASE.test(phase))
        return 'good';
    // An upgrade on offer may wait for approval for ever.
    if (/^up(grade|date) ?pending$/i.test(phase))
        return undefined;
    return BAD_WORD.test(phase.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')) ? 'bad' : undefined;
}

;// CONCATENATED MODULE: ./src/readiness/rules/custom.ts



function checkCustom(object) {
    return preliminaries(object) ?? byReady(object) ?? byConventions(object);
}
/** What settles a custom resource before any sign of health is read. */
function preliminaries(object) {
    // A paused controller observes no new generation, so this comes first.
    const pause = ['suspend', 'suspended', 'paused'].find((name) => field(object.spec, name) === true);
    if (pause)
        return noted(`spec.${pause} is set`);
    const order = PAUSE_ANNOTATIONS.find(([name, value]) => status_text(object.metadata, 'annotations', name).toLowerCase() === value);
    if (order)
        return noted(`${order[0]} is "${order[1]}"`);
    const stall = stalled(object);
    if (stall)
        return stall;
    const paused = PAUSE.map((type) => holds(object.status, type)).find(Boolean);
    if (paused && ageOf(object, paused) !== 'stale')
        return noted(describe(paused));
    if (ageOf(object) === 'stale')
        return withKnownCause(object);
    const reconciling = holds(object.status, 'Reconciling');
    return reconciling && waiting(describe(unmet(object, 'Ready') ?? reconciling));
}
/**
 * Many controllers advance `observedGeneration` only on success, and explain the delay in `Ready`.
 */
function withKnownCause(object) {
    const cause = unmet(object, 'Ready');
    return cause ? waiting(`${unobserved(object).message}; ${describe(cause)}`) : unobserved(object);
}
function unmet({ status }, type) {
    const condition = conditionsOf(status).get(type);
    return condition?.status === 'True' ? undefined : condition;
}
/** `Ready` is the controller's own summary, so it outranks every other sign but one. */
function byReady(object) {
    const condition = conditionsOf(object.status).get('Ready');
    if (!condition)
        return undefined;
    // Crossplane's composites, in any group, stay Ready on the old spec while the new one cannot be
    // applied.
    const blocker = unmet(object, 'Ready') ?? unmet(object, 'Synced');
    return blocker ? waiting(describe(blocker)) : readyBy(object, [condition]);
}
/** Without a summary, one bad sign outweighs any number of good ones. */
function byConventions(object) {
    const { spec, status } = object;
    if (count(spec, 'replicas') === 0)
        return noted('scaled to zero replicas');
    const conditions = [...conditionsOf(status).values()];
    const blocker = conditions.find(isBlocker);
    if (blocker)
        return waiting(describe(blocker));
    const signs = [...phasesOf(status), ...flagsOf(status), ...custom_replicasOf(object)];
    const bad = signs.find(({ good }) => !good);
    if (bad) {
        return waiting([bad.message, status_text(status, 'message') || status_text(status, 'reason')].filter(Boolean).join(': '));
    }
    const good = conditions.filter(({ type, status }) => status === 'True' && (GOOD.test(type) || PART.test(type)));
    if (good.length > 0)
        return readyBy(object, good);
    if (signs[0])
        return readyBy(object, [], signs[0].message);
    // Too loose to call anything ready, but enough to hold it back.
    const detail = troubleInDetails(status);
    if (detail)
        return waiting(detail);
    return silent(Object.keys(status ?? {}).length > 0
        ? 'its status does not say whether it is ready'
        : 'has no status');
}
function isBlocker({ type, status }) {
    if (TROUBLE.test(type))
        return status === 'True';
    // A part that does not apply is often left Unknown for good.
    return GOOD.test(type) ? status !== 'True' : PART.test(type) && status === 'False';
}
function phasesOf(status) {
    return PHASE_FIELDS.flatMap((name) => {
        const meaning = meaningOf(status_text(status, name));
        return meaning
            ? [{ good: meaning === 'good', message: `${name} is ${status_text(status, name)}` }]
            : [];
    });
}
function flagsOf(status) {
    return READY_FLAGS.flatMap((name) => {
        const flag = field(status, name);
        return typeof flag === 'boolean' ? [{ good: flag, message: `${name} is ${flag}` }] : [];
    });
}
function custom_replicasOf({ spec, status }) {
    const desired = count(spec, 'replicas');
    const ready = count(status, 'readyReplicas') ?? count(status, 'availableReplicas');
    if (desired === undefined || ready === undefined)
        return [];
    const updated = count(status, 'updatedReplicas') ?? desired;
    // An update strategy may hold replicas back on purpose.
    if (updated < desired && field(spec, 'updateStrategy') === undefined) {
        return [{ good: false, message: `${updated} of ${desired} replicas updated` }];
    }
    return [{ good: ready >= desired, message: `${ready} of ${desired} replicas ready` }];
}
/**
 * A bad phase under another name or in a section of the status, such as `applicationState.state`.
 */
function troubleInDetails(section, path = []) {
    if (!section || typeof section !== 'object' || Array.isArray(section) || path.length > 2) {
        return undefined;
    }
    for (const [name, value] of Object.entries(section).filter(([name]) => !PAST.test(name))) {
        const here = [...path, name];
        if (DETAIL_FIELD.test(name) && meaningOf(status_text(value)) === 'bad') {
            return `${here.join('.')} is ${status_text(value)}`;
        }
        const deeper = troubleInDetails(value, here);
        if (deeper)
            return deeper;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/readiness/rules/argo-rollout.ts



function checkRollout(object, facts = {}) {
    const verdict = byStatus(object, facts);
    // Controllers before 1.1 do not say which generation of the workload a status is about.
    const isUndated = facts.workloadGeneration !== undefined &&
        count(object.status, 'workloadObservedGeneration') === undefined;
    return verdict.state === 'ready' && isUndated ? { ...verdict, undated: true } : verdict;
}
function byStatus(object, facts) {
    const { spec, status } = object;
    if (!status_text(status, 'observedGeneration') && count(status, 'observedGeneration') === undefined) {
        return unobserved(object);
    }
    if (ageOf(object) === 'stale')
        return unobserved(object);
    const invalid = holds(status, 'InvalidSpec');
    if (isBehindWorkload(object, facts)) {
        // The controller never reports a workload as observed while it finds the template invalid.
        return waiting(invalid
            ? describe(invalid)
            : 'its controller has not yet observed the workload that it refers to');
    }
    const message = status_text(status, 'message');
    if (field(status, 'abort') === true) {
        return failed(`aborted${message && `: ${message}`}`, `${status_text(status, 'currentPodHash')} ${status_text(status, 'abortedAt')}`);
    }
    if (invalid)
        return waiting(describe(invalid));
    if (field(spec, 'paused') === true)
        return noted('paused, so nothing rolls out');
    const pauses = list(status, 'pauseConditions').map((pause) => status_text(pause, 'reason'));
    // Unlike a planned pause, this is a check that did not pass.
    const doubt = pauses.find((reason) => reason.startsWith('Inconclusive'));
    if (doubt)
        return waiting(`paused: ${doubt}`);
    if (pauses.length > 0) {
        return resumesAlone(object, pauses)
            ? waiting('in a timed pause')
            : noted('paused until someone promotes it');
    }
    const counted = replicasOf(object);
    const replicas = checkReplicas(counted);
    const phase = status_text(status, 'phase');
    // When it only scales, or cannot make the new ReplicaSet, the controller stamps the old pods'
    // phase with the new generation.
    const progress = conditionsOf(status).get('Progressing');
    if (phase === 'Healthy' && progress?.status === 'False')
        return waiting(describe(progress));
    if (phase === 'Healthy' && counted.updated > counted.desired) {
        return waiting(`scaling from ${counted.updated} replicas to ${counted.desired}`);
    }
    if (phase === 'Healthy') {
        return readyBy(object, [], replicas.state === 'ready' ? replicas.message : 'phase is Healthy');
    }
    // Controllers before 1.0 write no phase.
    if (!phase && replicas.state === 'ready' && isPromoted(status)) {
        return readyBy(object, [], replicas.message);
    }
    return (pastDeadline(object, replicas.message) ??
        waiting([replicas.message, message].filter(Boolean).join('; ')));
}
/**
 * The annotation is the controller's copy of the workload's generation, and lags as the status
 * does. It serves only where the workload cannot be read. A re-created workload starts at 1 again.
 */
function isBehindWorkload({ metadata, status }, facts) {
    const wanted = facts.workloadGeneration ??
        count(metadata, 'annotations', 'rollout.argoproj.io/workload-generation');
    const observed = count(status, 'workloadObservedGeneration');
    return wanted !== undefined && observed !== undefined && observed !== wanted;
}
function resumesAlone({ spec, status }, pauses) {
    const step = list(spec, 'strategy', 'canary', 'steps')[count(status, 'currentStepIndex') ?? -1];
    const blueGreen = field(spec, 'strategy', 'blueGreen');
    return pauses.every((reason) => {
        if (reason === 'CanaryPauseStep')
            return field(step, 'pause', 'duration') !== undefined;
        return reason === 'BlueGreenPause' && field(blueGreen, 'autoPromotionEnabled') !== false;
    });
}
function isPromoted(status) {
    const live = [
        status_text(status, 'stableRS'),
        status_text(status, 'canary', 'stableRS'),
        status_text(status, 'blueGreen', 'activeSelector'),
    ];
    return live.filter(Boolean).every((hash) => hash === status_text(status, 'currentPodHash'));
}

;// CONCATENATED MODULE: ./src/readiness/rules/gateway.ts


const MUST_HOLD = ['Accepted', 'ResolvedRefs', 'Programmed'];
const refIn = (parent) => field(parent, 'parentRef') ?? field(parent, 'ancestorRef');
function checkGateway(object) {
    const { status } = object;
    const own = blockerIn(status);
    if (own)
        return waiting(describe(own));
    for (const listener of list(status, 'listeners')) {
        const blocker = blockerIn(listener) ?? holds(listener, 'Conflicted');
        if (blocker)
            return waiting(`listener ${status_text(listener, 'name')}: ${describe(blocker)}`);
    }
    // Ready was the earlier name for Programmed.
    const programmed = holds(status, 'Programmed') ?? holds(status, 'Ready');
    return programmed
        ? readyBy(object, [programmed])
        : waiting('its controller has not reported Programmed yet');
}
/** A policy too, which calls its parents ancestors. */
function checkRoute(object) {
    const parents = [...list(object.status, 'parents'), ...list(object.status, 'ancestors')];
    // No controller answers for a route whose gateway is absent, just as for an Ingress.
    if (parents.length === 0)
        return silent('no gateway has reported on it');
    const accepted = [];
    for (const parent of parents.filter((entry) => !isLeftOver(object, entry, parents))) {
        const name = status_text(refIn(parent), 'name') || 'its parent';
        const blocker = blockerIn(parent) ?? holds(parent, 'PartiallyInvalid');
        if (blocker)
            return waiting(`${name}: ${describe(blocker)}`);
        const condition = holds(parent, 'Accepted');
        if (!condition)
            return waiting(`${name} has not accepted it yet`);
        accepted.push(condition);
    }
    if (accepted.length === 0)
        return silent('its present gateways have not reported on it');
    return readyBy(object, accepted, `accepted by ${accepted.length} of ${accepted.length} parents`);
}
function blockerIn(status) {
    return [...conditionsOf(status).values()].find(({ type, status }) => MUST_HOLD.includes(type) && status !== 'True');
}
/** A reference with its defaults filled in. */
function addressOf(route, ref) {
    const namespace = status_text(ref, 'namespace') || route.metadata.namespace;
    return [
        status_text(ref, 'kind') || 'Gateway',
        namespace,
        status_text(ref, 'name'),
        status_text(ref, 'sectionName'),
        count(ref, 'port'),
    ].join('/');
}
/**
 * Only its own controller may clear an entry, and need not, when the route moves to another gateway
 * or controller.
 */
function isLeftOver(route, parent, parents) {
    const isStale = (entry) => [...conditionsOf(entry).values()].some((condition) => ageOf(route, condition) === 'stale');
    const isSame = (ref) => addressOf(route, ref) === addressOf(route, refIn(parent));
    // A policy does not list its ancestors, so none can be told to be a former one.
    const isFormer = field(parent, 'parentRef') !== undefined && !list(route.spec, 'parentRefs').some(isSame);
    return (isStale(parent) &&
        (isFormer || parents.some((other) => !isStale(other) && isSame(refIn(other)))));
}

;// CONCATENATED MODULE: ./src/readiness/rules/families.ts
// Custom resources whose controllers are known to report, so that an empty status is one to wait
// for.






/** Each pattern is matched against `Kind.group`, and the first that fits decides. */
const FAMILIES = [
    [/^(Certificate|CertificateRequest|Issuer|ClusterIssuer)\.cert-manager\.io$/, needs('Ready')],
    [/^ExternalSecret\.external-secrets\.io$/, checkExternalSecret],
    [/^(Cluster)?(ExternalSecret|SecretStore|PushSecret)\.external-secrets\.io$/, needs('Ready')],
    [/^SealedSecret\.bitnami\.com$/, needs('Synced')],
    [/^Rollout\.argoproj\.io$/, checkRollout],
    [/\.toolkit\.fluxcd\.io$/, checkFlux],
    [/^Scaled(Object|Job)\.keda\.sh$/, checkScaler],
    [
        /^\w+\.(serving|eventing|messaging|sources|sinks|flows|operator)\.knative\.dev$/,
        needs('Ready'),
    ],
    [
        /^(Provider|Configuration|Function)\.pkg\.crossplane\.io$/,
        unlessInactive(needs('Installed', 'Healthy')),
    ],
    [/^CompositeResourceDefinition\.apiextensions\.crossplane\.io$/, needs('Established')],
    [/\.(crossplane|upbound)\.io$/, unlessInactive(checkCrossplane)],
    [/^Cluster\.postgresql\.cnpg\.io$/, checkPostgres],
    [
        /^Kafka(Topic|User|Connect|Connector|Bridge|MirrorMaker2?)?\.kafka\.strimzi\.io$/,
        needs('Ready'),
    ],
    [
        /^(Prometheus|PrometheusAgent|Alertmanager|ThanosRuler)\.monitoring\.coreos\.com$/,
        checkPrometheus,
    ],
    [/^GatewayClass\.gateway\.networking\.k8s\.io$/, needs('Accepted')],
    [/^Gateway\.gateway\.networking\.k8s\.io$/, checkGateway],
    [/(Route|Policy)\.gateway\.networking\.k8s\.io$/, checkRoute],
];
function familyRule(type) {
    const name = typeOf(type);
    return FAMILIES.find(([pattern]) => pattern.test(name))?.[1];
}
function needs(...types) {
    return (object) => preliminaries(object) ?? allTrue(object, types);
}
function allTrue(object, types) {
    const conditions = conditionsOf(object.status);
    const present = types.flatMap((type) => conditions.get(type) ?? []);
    const blocker = present.find(({ status }) => status !== 'True');
    if (blocker)
        return waiting(describe(blocker));
    const missing = types.find((type) => !conditions.has(type));
    if (!missing)
        return readyBy(object, present);
    // Strimzi, for one, reports trouble under another name, in place of Ready.
    const general = checkCustom(object);
    return general.state === 'waiting'
        ? general
        : waiting(`its controller has not reported ${missing} yet`);
}
function checkFlux(object) {
    const isStatic = object.kind === 'HelmRepository' && status_text(object.spec, 'type') === 'oci';
    return isStatic
        ? noted('an OCI Helm repository is only an address, and gets no status')
        : needs('Ready')(object);
}
/**
 * Its conditions name no generation, but `syncedResourceVersion` begins with the one that was last
 * synced.
 */
function checkExternalSecret(object) {
    const { spec, status } = object;
    const verdict = needs('Ready')(object);
    const policy = status_text(spec, 'refreshPolicy');
    const isFrozen = policy === 'CreatedOnce' ||
        field(spec, 'target', 'immutable') === true ||
        (policy !== 'OnChange' && /^(0+[a-z]*)+$/.test(status_text(spec, 'refreshInterval')));
    const observedGeneration = /^(\d+)-/.exec(status_text(status, 'syncedResourceVersion'))?.[1];
    const isBehind = !isFrozen && ageOf({ ...object, status: { observedGeneration } }) === 'stale';
    return verdict.state === 'ready' && isBehind ? unobserved(object) : verdict;
}
/** A pause in one direction sets `Paused` too, though scaling goes on. */
function checkScaler(object) {
    const valueOf = (name) => status_text(object.metadata, 'annotations', `autoscaling.keda.sh/${name}`);
    const isOneWay = [valueOf('paused-scale-in'), valueOf('paused-scale-out')].includes('true');
    const isStopped = valueOf('paused') === 'true' || valueOf('paused-replicas') !== '';
    return isOneWay && !isStopped ? allTrue(object, ['Ready']) : needs('Ready')(object);
}
/**
 * A Crossplane package or definition can be installed so that it waits for someone to activate it.
 */
function unlessInactive(rule) {
    return (object) => {
        const inactive = [...conditionsOf(object.status).values()].find(({ reason }) => reason.startsWith('Inactive'));
        const awaitsActivation = status_text(object.spec, 'revisionActivationPolicy') === 'Manual' ||
            status_text(object.spec, 'state') === 'Inactive';
        return inactive && awaitsActivation ? noted(describe(inactive)) : rule(object);
    };
}
/**
 * Providers bring thousands of kinds. `forProvider` marks those that stand for something outside
 * the cluster.
 */
function checkCrossplane(object) {
    const policies = field(object.spec, 'managementPolicies');
    if (Array.isArray(policies) && policies.length === 0) {
        return noted('spec.managementPolicies is empty, which pauses it');
    }
    return field(object.spec, 'forProvider') === undefined
        ? checkCustom(object)
        : needs('Synced', 'Ready')(object);
}
function checkPostgres(object) {
    const { metadata, spec, status } = object;
    const early = preliminaries(object);
    if (early)
        return early;
    const phase = status_text(status, 'phase');
    // A supervised update stops before the primary, until a person switches over.
    if (phase === 'Waiting for user action')
        return noted(phase);
    if (phase !== 'Cluster in healthy state') {
        return waiting([phase || 'its controller has not reported yet', status_text(status, 'phaseReason')]
            .filter(Boolean)
            .join(': '));
    }
    // The phase stays healthy while an instance is running but not ready. A fenced one is meant to
    // be.
    const [desired, available] = [count(spec, 'instances') ?? 0, count(status, 'readyInstances') ?? 0];
    const hasFence = status_text(metadata, 'annotations', 'cnpg.io/fencedInstances').includes('"');
    return available < desired && !hasFence
        ? waiting(`${available} of ${desired} instances ready`)
        : readyBy(object, [], phase);
}
/** `Available` counts the pods of any template, and only those of StatefulSets. */
function checkPrometheus(object) {
    const { spec, status } = object;
    if (status_text(spec, 'mode') === 'DaemonSet')
        return needs('Reconciled')(object);
    const verdict = needs('Reconciled', 'Available')(object);
    const total = count(status, 'replicas') ?? 0;
    const updated = count(status, 'updatedReplicas') ?? total;
    const isRolling = updated < total && status_text(spec, 'updateStrategy', 'type') !== 'OnDelete';
    return verdict.state === 'ready' && isRolling
        ? waiting(`${updated} of ${total} replicas updated`)
        : verdict;
}

;// CONCATENATED MODULE: ./src/readiness/rules/kinds.ts

/**
 * Custom kinds that are only configuration, are autoscalers, or wait on an Ingress, as
 * `Kind.group`.
 */
const INERT = [
    /^(ServiceMonitor|PodMonitor|PrometheusRule|Probe|ScrapeConfig|AlertmanagerConfig)\.monitoring\.coreos\.com$/,
    /^(Alert|Provider)\.notification\.toolkit\.fluxcd\.io$/,
    /^(Cluster)?TriggerAuthentication\.keda\.sh$/,
    /^(Cluster)?AnalysisTemplate\.argoproj\.io$/,
    /^((Cluster)?WorkflowTemplate|AppProject)\.argoproj\.io$/,
    /^(Composition|EnvironmentConfig|DeploymentRuntimeConfig|(Cluster)?ProviderConfig(Usage)?)\..*\b(crossplane|upbound)\.io$/,
    /^(ScheduledBackup|(Cluster)?ImageCatalog)\.postgresql\.cnpg\.io$/,
    /^ReferenceGrant\.gateway\.networking\.k8s\.io$/,
    /^VolumeSnapshotClass\.snapshot\.storage\.k8s\.io$/,
    /^VerticalPodAutoscaler\.autoscaling\.k8s\.io$/,
    /^SecretProviderClass\.secrets-store\.csi\.x-k8s\.io$/,
    /^(BackendConfig\.cloud\.google\.com|(FrontendConfig|ManagedCertificate)\.networking\.gke\.io)$/,
    /\.generators\.external-secrets\.io$/,
    /^\w+\.(networking|security|telemetry)\.istio\.io$/,
    /^\w+\.traefik\.(io|containo\.us)$/,
];
function isInert(type) {
    const name = typeOf(type);
    return INERT.some((pattern) => pattern.test(name));
}

;// CONCATENATED MODULE: ./src/readiness/rules/readiness.ts









/** Names a condition, as `Type` or `Type=Status`, that replaces the rule for the object's kind. */
const READY_CONDITION = 'steady-helm/ready-condition';
const BUILT_IN_RULES = new Map([
    ['Deployment.apps', checkDeployment],
    ['StatefulSet.apps', checkStatefulSet],
    ['DaemonSet.apps', checkDaemonSet],
    ['ReplicaSet.apps', checkReplicaSet],
    ['ReplicationController', checkReplicaSet],
    ['Pod', checkPod],
    ['Job.batch', checkJob],
    ['Service', checkService],
    ['PersistentVolumeClaim', checkPvc],
    ['CustomResourceDefinition.apiextensions.k8s.io', checkDefinition],
    ['APIService.apiregistration.k8s.io', checkApiService],
]);
/** What the object says about itself. It reads no clock, and accepts a status of any shape. */
function readinessOf(object, facts = {}) {
    const verdict = byDeletion(object) ?? byAnnotation(object, readiness_byKind(object, facts));
    // Not shortened here: a controller may quote a secret, and half of one could no longer be
    // redacted.
    return { ...verdict, message: verdict.message.replace(/[\r\n]+/g, ' ').trim() };
}
/**
 * False for a kind that there is no point in watching, unless an object of it carries
 * `READY_CONDITION`.
 */
function hasReadiness(type) {
    return isBuiltIn(type) ? BUILT_IN_RULES.has(typeOf(type)) : !isInert(type);
}
function readiness_byKind(object, facts) {
    if (!hasReadiness(object))
        return noted('nothing to wait for');
    const rule = BUILT_IN_RULES.get(typeOf(object)) ?? familyRule(object) ?? checkCustom;
    return rule(object, facts);
}
function byDeletion(object) {
    if (!status_text(object.metadata, 'deletionTimestamp'))
        return undefined;
    // A Job that its TTL is removing still ended the way it did.
    if (typeOf(object) === 'Job.batch' && endOfJob(object))
        return undefined;
    const finalizers = list(object.metadata, 'finalizers').map((name) => status_text(name));
    return waiting(finalizers.length > 0 ? `being deleted, held by ${finalizers.join(', ')}` : 'being deleted');
}
function byAnnotation(object, usual) {
    const [type, status] = status_text(object.metadata, 'annotations', READY_CONDITION)
        .split('=')
        .map((part) => part.trim());
    if (!type)
        return usual;
    const wanted = spellStatus(status || 'True');
    const condition = conditionsOf(object.status).get(type);
    if (condition?.status === wanted)
        return readyBy(object, [condition]);
    // A controller that has given up will not set the condition either.
    if (usual.state === 'failed')
        return usual;
    if (!condition)
        return waiting(`needs ${type}=${wanted}, and has no such condition yet`);
    return ageOf(object, condition) === 'stale'
        ? unobserved(object)
        : waiting(`needs ${type}=${wanted}, and has ${describe(condition)}`);
}

;// CONCATENATED MODULE: ./src/readiness/workload-ref.ts
// An Argo Rollout with `workloadRef` takes its pod template from another object in its namespace.


const SUPPORTED = new Set(['Deployment.apps', 'ReplicaSet.apps', 'PodTemplate']);
function workloadRefOf(object) {
    if (typeOf(object) !== 'Rollout.argoproj.io')
        return undefined;
    const ref = {
        apiVersion: status_text(object.spec, 'workloadRef', 'apiVersion'),
        kind: status_text(object.spec, 'workloadRef', 'kind'),
        name: status_text(object.spec, 'workloadRef', 'name'),
        namespace: object.metadata.namespace,
    };
    return ref.name && SUPPORTED.has(typeOf(ref)) ? ref : undefined;
}
/** Undefined if the object refers to no workload, or to none among these, which are by key. */
function workloadGenerationOf(object, objects) {
    const ref = workloadRefOf(object);
    return ref && objects.get(keyOf(ref))?.metadata.generation;
}

;// CONCATENATED MODULE: ./src/readiness/watch/object-tracker.ts









function baselineOf(view, at) {
    return {
        view,
        at,
        pods: new Map([...view.objects.values()].filter(isPod).map((pod) => [pod.metadata.uid, pod])),
    };
}
const STAY_UP = 5000;
const FIRST_STATUS_GRACE = 5000;
// Time for a watch that was cut to replay the end of a Job that a list no longer shows.
const VANISHED_GRACE = 12_000;
const object_tracker_waiting = (message) => ({ state: 'waiting', message });
/** One applied object through one wait: its rule's verdict, corrected by what came before. */
class ObjectTracker {
    ref;
    manifest;
    isHook;
    verdict = object_tracker_waiting('not found');
    live;
    pods = [];
    problems = [];
    progressedAt = 0;
    readyAt;
    /** When it was first and last checked. */
    appliedAt;
    checkedAt = 0;
    #counts = '';
    /** What was last wrong with its pods, unless it has been ready since. */
    #lastTrouble;
    #missingSince;
    #ruleReadyAt;
    #runningSince = new Map();
    #watching;
    #before;
    #workloadGenerationBefore;
    #baseline;
    #policy;
    constructor(manifest, { watching, isHook = false, baseline }) {
        this.ref = refOf(manifest);
        this.manifest = manifest;
        this.isHook = isHook;
        this.#watching = watching;
        this.#baseline = baseline;
        this.#before = baseline?.view.objects.get(keyOf(this.ref));
        this.#workloadGenerationBefore =
            baseline && workloadGenerationOf(manifest, baseline.view.objects);
        const allowed = annotation(manifest, 'allowed-restarts') ?? '';
        this.#policy = new FailFastPolicy(/^\d+$/.test(allowed) ? Number(allowed) : ALLOWED_RESTARTS, (container) => baseline?.pods.has(container.split('/')[0]) ?? false);
    }
    get isOpen() {
        return this.verdict.state === 'waiting' || this.verdict.state === 'failed';
    }
    /** The containers that nothing but staying up can show to be working. */
    get unprobed() {
        if (isJob(this.ref) || this.isHook)
            return [];
        return (podSpecOf(this.manifest)?.containers ?? [])
            .filter(({ readinessProbe }) => !readinessProbe)
            .map(({ name }) => name);
    }
    /** The view must have been read after the object was applied. */
    update(view, now, facts) {
        const { present, gone } = this.#find(view);
        const live = present ?? gone?.object;
        this.live = live;
        this.appliedAt ??= now;
        this.checkedAt = now;
        this.#missingSince = present ? undefined : Math.max(this.#missingSince ?? now, view.brokenAt);
        const pods = live && runsPods(live) ? currentPodsOf(live, view.children) : [];
        // A Job's pods can be deleted the moment it fails, and they are the evidence.
        if (pods.length > 0 || !isJob(this.ref))
            this.pods = pods;
        const ruled = live && (present || hasEnded(live)) ? this.#rule(live, facts) : this.#absence(now, gone);
        if (ruled.message !== this.#counts)
            this.progressedAt = now;
        this.#counts = ruled.message;
        this.verdict =
            live && this.#watching !== 'look'
                ? this.#withGrace(this.#withStayUp(ruled, live, now), live, now, facts)
                : ruled;
        const isWaiting = live && this.verdict.state === 'waiting';
        this.problems = isWaiting ? this.#problemsOf(live, pods, view, facts) : [];
        if (isInTrouble(this.problems))
            this.#lastTrouble = this.message;
        if (this.verdict.state === 'ready')
            this.#lastTrouble = undefined;
        this.readyAt = this.verdict.state === 'ready' ? (this.readyAt ?? now) : undefined;
    }
    /**
     * Why this object fails the release now, if it does. Called at each moment that its problems
     * count.
     */
    failure(now, heldOff, failFast) {
        const problem = this.#policy.exhaustedBy({
            now,
            problems: this.problems,
            progressedAt: this.progressedAt,
            heldOff,
        });
        const isEager = failFast && annotation(this.manifest, 'fail-fast') !== 'false';
        // A Job or Pod that has ended cannot recover, however long one waits.
        if (this.verdict.state === 'failed') {
            return isEager || runsToEnd(this.ref) ? this.message : undefined;
        }
        return isEager ? problem?.message : undefined;
    }
    /** The verdict's counts, and the worst that is known to be wrong. */
    get message() {
        const ended = this.verdict.state === 'failed'
            ? this.pods.flatMap((pod) => podProblems(pod, [])).slice(-1)
            : [];
        const problems = [...this.problems, ...ended];
        const worst = problems.find(({ kind }) => kind !== 'slow' && kind !== 'unplaced') ?? problems[0];
        return worst ? `${this.verdict.message}; ${worst.message}` : this.verdict.message;
    }
    warningsOf(object, view) {
        return (view.warnings.get(object.metadata.uid ?? '') ?? []).filter(({ seenAt }) => seenAt > (this.#baseline?.at ?? -1));
    }
    #find(view) {
        const key = keyOf(this.ref);
        const [present, lastSeen] = [view.objects.get(key), view.lastSeen.get(key)];
        if (this.isHook) {
            const { uid } = this.manifest.metadata;
            if (present && present.metadata.uid === uid)
                return { present };
            const isThisOne = lastSeen && lastSeen.object.metadata.uid === uid;
            const isOver = isThisOne && !hasEnded(this.manifest);
            return { gone: isOver ? lastSeen : { object: this.manifest, deleted: false } };
        }
        // What was gone before Helm started is no work of this run.
        const wasGoneBefore = lastSeen === this.#baseline?.view.lastSeen.get(key) && !this.#before;
        return present || wasGoneBefore ? { present } : { gone: lastSeen };
    }
    #differs(live) {
        const before = this.#before;
        if (live.metadata.uid !== before?.metadata.uid || !before)
            return true;
        // An autoscaler raises a workload's generation too, so only its template tells.
        return runsPods(live)
            ? !(0,external_node_util_.isDeepStrictEqual)(templateOf(live), templateOf(before))
            : live.metadata.generation !== before.metadata.generation ||
                !(0,external_node_util_.isDeepStrictEqual)(live.spec, before.spec);
    }
    #rule(live, facts) {
        // A hook Pod that is being cleared away still ended the way it did.
        const isSpent = this.isHook && hasEnded(live);
        const metadata = isSpent ? { ...live.metadata, deletionTimestamp: undefined } : live.metadata;
        const verdict = readinessOf({ ...live, metadata }, facts);
        if (this.isHook && runsToEnd(live) && !hasEnded(live)) {
            const phase = live.status?.phase?.toLowerCase() ?? 'pending';
            return object_tracker_waiting(isPod(live) ? phase : verdict.message);
        }
        // With no pods left there is nothing to wait for, but they have not been cured.
        const isScaledAway = count(live.spec, 'replicas') === 0 && count(this.manifest.spec, 'replicas') !== 0;
        if (isScaledAway && this.#lastTrouble) {
            return {
                state: 'failed',
                message: `was scaled to zero while it failed: ${this.#lastTrouble}`,
            };
        }
        const before = this.#before;
        if (verdict.state !== 'failed' || !before || before.metadata.uid !== live.metadata.uid) {
            return verdict;
        }
        // The workload may have moved on since, which says nothing about that status.
        const earlier = readinessOf(before, { ...facts, workloadGeneration: undefined });
        if (earlier.state !== 'failed')
            return verdict;
        if (runsToEnd(live)) {
            return {
                ...verdict,
                message: `${verdict.message} (before this run: delete it to have it run again)`,
            };
        }
        return earlier.stamp === verdict.stamp
            ? object_tracker_waiting(`${verdict.message} (reported before this run)`)
            : verdict;
    }
    #absence(now, gone) {
        if (!isJob(this.ref) && !this.isHook)
            return object_tracker_waiting('not found');
        if (gone?.deleted)
            return { state: 'failed', message: 'was deleted before it finished' };
        if (this.#watching !== 'rollout' && !this.isHook) {
            return { state: 'noted', message: 'has ended and been removed' };
        }
        if (now - (this.#missingSince ?? now) < VANISHED_GRACE)
            return object_tracker_waiting('not found');
        const message = this.isHook
            ? 'vanished before its end was seen, so its result is unknown. It was not run again'
            : 'vanished before its end was seen, so it does not count as a success';
        return { state: 'failed', message };
    }
    #withStayUp(verdict, live, now) {
        const names = this.unprobed;
        this.#ruleReadyAt = verdict.state === 'ready' ? (this.#ruleReadyAt ?? now) : undefined;
        const containers = this.pods
            .filter((pod) => !hasEnded(pod))
            .flatMap(containersOf)
            .filter(({ name }) => names.includes(name));
        const earlier = this.pods.flatMap(({ metadata }) => this.#baseline?.pods.get(metadata.uid) ?? []);
        const settled = new Set(earlier.flatMap(containersOf).map(({ containerID }) => containerID));
        const starts = containers.map(({ containerID = '', state, restartCount }) => {
            if (!state?.running)
                return now;
            const isSettled = restartCount === 0 && settled.has(containerID);
            if (!this.#runningSince.has(containerID)) {
                this.#runningSince.set(containerID, isSettled ? -Infinity : now);
            }
            return this.#runningSince.get(containerID) ?? now;
        });
        if (verdict.state !== 'ready' || names.length === 0 || hasEnded(live))
            return verdict;
        // Without the pods in sight, the workload's own readiness has to last instead.
        const since = starts.length > 0
            ? Math.max(...starts)
            : this.#differs(live)
                ? (this.#ruleReadyAt ?? now)
                : -Infinity;
        return now - since >= STAY_UP
            ? verdict
            : object_tracker_waiting(`${verdict.message}; no readiness probe, so it must stay up for ${STAY_UP / 1000}s`);
    }
    #withGrace(verdict, live, now, facts) {
        const mayPredate = verdict.state === 'ready' &&
            verdict.undated &&
            (0,external_node_util_.isDeepStrictEqual)(live.status, this.#before?.status);
        const hasChanged = this.#differs(live) || facts.workloadGeneration !== this.#workloadGenerationBefore;
        const isInGrace = hasChanged && now - (this.appliedAt ?? now) < FIRST_STATUS_GRACE;
        return (verdict.state === 'silent' || mayPredate) && isInGrace
            ? object_tracker_waiting('giving its controller a moment to report')
            : verdict;
    }
    #problemsOf(live, pods, view, facts) {
        if (!runsPods(live))
            return [];
        const sinceProgress = this.warningsOf(live, view).filter(({ seenAt }) => seenAt >= this.progressedAt - 1000);
        const problems = [
            ...creationProblems(podMakerOf(live, view.children), sinceProgress, facts),
            ...pods.flatMap((pod) => podProblems(pod, this.warningsOf(pod, view))),
        ];
        // A Job has its own count of retries.
        return problems.map((problem) => problem.kind === 'crash' && isJob(live)
            ? { kind: 'slow', message: problem.message }
            : problem);
    }
}

;// CONCATENATED MODULE: ./src/readiness/watch/stuck-pods.ts




/**
 * The pods that hold a StatefulSet's rollout up for ever: its controller never replaces a pod that
 * is not ready, not even with the template that would cure it. They are unready, of an outdated
 * template, and either broken or of a template that never finished rolling out. A pod of the
 * established template that is merely busy is left alone.
 */
function stuckPodsOf(live, view, isRollback) {
    if (!isStatefulSet(live) || !isObserved(live))
        return [];
    const { spec, status } = live;
    if (spec?.updateStrategy?.type === 'OnDelete' && !isRollback)
        return [];
    const firstToRoll = (spec?.ordinals?.start ?? 0) + (spec?.updateStrategy?.rollingUpdate?.partition ?? 0);
    return childrenOf(live, view.children).filter((pod) => {
        if (isPodReady(pod) || revisionHashOf(pod) === status?.updateRevision)
            return false;
        const isEstablished = revisionHashOf(pod) === status?.currentRevision;
        const rolls = Number(pod.metadata.name.split('-').at(-1)) >= firstToRoll;
        if (isRollback)
            return rolls || !isEstablished;
        return (rolls &&
            (!isEstablished || pod.status?.phase === 'Pending' || isInTrouble(podProblems(pod, []))));
    });
}

;// CONCATENATED MODULE: ./src/readiness/watch/pod-replacer.ts



// A pod that comes back from the same outdated template is not deleted for ever.
const MOST_REPLACEMENTS = 3;
/**
 * Deletes the pods that hold a StatefulSet up, so that its controller re-creates them. Their PVCs
 * are not touched.
 */
class PodReplacer {
    #replaced = new Map();
    #tools;
    #isRollback;
    constructor(tools, isRollback) {
        this.#tools = tools;
        this.#isRollback = isRollback;
    }
    async replaceStuck(trackers, view) {
        for (const { live, ref } of trackers) {
            const stuck = live ? stuckPodsOf(live, view, this.#isRollback) : [];
            for (const pod of stuck)
                await this.#replace(pod, nameOf(ref));
        }
    }
    async #replace(pod, owner) {
        const { kube, log } = this.#tools;
        const { name, namespace, uid } = pod.metadata;
        const done = this.#replaced.get(`${namespace}/${name}`) ?? new Set();
        if (done.has(uid) || done.size >= MOST_REPLACEMENTS)
            return;
        this.#replaced.set(`${namespace}/${name}`, done.add(uid));
        try {
            await kube.remove(pod);
            log.note(`Replaced the stuck pod ${name}, which ${owner} would never have replaced by itself.`);
        }
        catch (error) {
            if (!(0,kube_faults/* isForbidden */.US)(error))
                throw error;
            log.warn(`No permission to replace the stuck pod of ${owner}. Run: kubectl delete pod ${name} --namespace ${namespace}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/readiness/watch/release-status.ts









// How long an object that was unhealthy before the run may stand still before a rollback stops
// waiting for it.
const LAST_CHANCE = 10_000;
/** Those of a revision's objects that the wait checks. */
function waitedForAmong(objects, rules) {
    return objects.filter((object) => object.metadata.name &&
        (hasReadiness(object) || object.metadata.annotations?.[READY_CONDITION]) &&
        !exclusionOf(object, rules));
}
/** Whether there is anything to wait for, once a hook has been created. */
function isWaitedForHook(hook) {
    return runsToEnd(hook) || isA(CORE.Crd, hook);
}
/** The release as a whole: what is still awaited, and whether something has failed it. Pure. */
class ReleaseStatus {
    /** The hooks that have been created, and the objects once they have been applied. */
    trackers = [];
    /** Why, by key. */
    #forgotten = new Map();
    #objects = [];
    #classes;
    #rules;
    #options;
    #excused;
    /** `excused` holds the keys of objects that cannot fail this wait. */
    constructor(rules, options, excused) {
        this.#rules = rules;
        this.#options = options;
        this.#excused = new Set(excused);
    }
    addObjects(objects, classes) {
        this.#objects = objects;
        this.#classes = classes;
        for (const object of waitedForAmong(objects, this.#rules)) {
            this.trackers.push(new ObjectTracker(object, this.#options));
        }
    }
    addHook(created) {
        const tracker = new ObjectTracker(created, { watching: 'rollout', isHook: true });
        this.trackers.push(tracker);
        return tracker;
    }
    forget(keys, why) {
        for (const key of keys)
            this.#forgotten.set(key, why);
        this.trackers = this.trackers.filter(({ ref, isHook }) => isHook || !keys.has(keyOf(ref)));
    }
    /** `freeingQuota` holds the namespaces whose quota may free itself. */
    update(view, now, freeingQuota) {
        const rolling = this.trackers.filter(({ isHook }) => !isHook).map(({ manifest }) => manifest);
        // A hook that has succeeded stays so, whatever becomes of its object.
        for (const tracker of this.trackers.filter(({ isHook, isOpen }) => !isHook || isOpen)) {
            const live = view.objects.get(keyOf(tracker.ref));
            tracker.update(view, now, {
                awaitsFirstUse: live && awaitsFirstUse(live, this.#classes, rolling),
                quotaMayFree: freeingQuota?.has(tracker.ref.namespace),
                workloadGeneration: live && workloadGenerationOf(live, view.objects),
            });
            const isHopeless = tracker.verdict.state === 'failed' ||
                isInTrouble(tracker.problems) ||
                now - tracker.progressedAt >= LAST_CHANCE;
            if (isHopeless)
                this.excuse([tracker]);
        }
    }
    /** Stops waiting for those of these objects that cannot fail this wait. */
    excuse(trackers) {
        for (const tracker of trackers) {
            if (!tracker.isOpen || !this.#excused.has(keyOf(tracker.ref)))
                continue;
            const message = `was already unhealthy before this run: ${tracker.verdict.message}`;
            tracker.verdict = { state: 'noted', message };
        }
    }
    get awaited() {
        return this.trackers.filter(({ isOpen }) => isOpen);
    }
    firstFailure(now) {
        const comingUp = this.trackers.filter(({ verdict, problems }) => verdict.state === 'waiting' && !isInTrouble(problems));
        const failures = this.awaited.flatMap((tracker) => {
            const isHeldOff = comingUp.some((other) => other !== tracker);
            const cause = tracker.failure(now, isHeldOff, this.#rules.failFast);
            return cause ? [{ tracker, cause }] : [];
        });
        return failures[0];
    }
    report(started) {
        const rowOf = ({ ref, isHook, verdict, message, readyAt }) => {
            const { kind, name, namespace } = ref;
            const seconds = readyAt && Math.round((readyAt - started) / 100) / 10;
            return { kind, name, namespace, hook: isHook, state: verdict.state, message, seconds };
        };
        const hooks = this.trackers.filter(({ isHook }) => isHook);
        const trackers = new Map(this.trackers.map((tracker) => [tracker.manifest, tracker]));
        const objects = this.#objects.map((object) => {
            const tracker = trackers.get(object);
            if (tracker)
                return rowOf(tracker);
            const { kind, name, namespace } = refOf(object);
            const row = { kind, name, namespace, hook: false };
            const exclusion = this.#forgotten.get(keyOfObject(object)) ?? exclusionOf(object, this.#rules);
            return exclusion
                ? { ...row, state: 'noted', message: `not waited for (${exclusion})` }
                : { ...row, state: 'applied', message: '' };
        });
        return [...hooks.map(rowOf), ...objects];
    }
}

;// CONCATENATED MODULE: ./src/readiness/wait.ts













const TICK = 250;
// Batches a burst of events into one check. A large release gets more, so that checking it
// leaves the core to Helm.
const BREATH = 15;
const RETRY_EVIDENCE_FOR = 10_000;
/** Waits for one revision: each hook as it is created, and the objects once they are applied. */
class Wait {
    /** The last lines of each hook that has succeeded, by name. */
    hookLogs = new Map();
    #tools;
    #status;
    #progress;
    #podLogs;
    #quotas;
    #replacer;
    #started;
    #stage;
    /** For a rollout, what the cache knows now is the baseline, so it must follow the objects. */
    constructor(tools, { watching, isRollback = false, excused = [] }) {
        const { kube, cache, clock, log, settings } = tools;
        this.#tools = tools;
        this.#started = clock.now();
        if (watching !== 'look')
            this.#stage = isRollback ? 'rollback' : 'deploy';
        const baseline = watching === 'rollout' ? baselineOf(cache.view(), this.#started) : undefined;
        this.#status = new ReleaseStatus(settings, { watching, baseline }, excused);
        this.#progress = new Progress(log, this.#started);
        this.#podLogs = new PodLogs(kube.with({ retryFor: RETRY_EVIDENCE_FOR, onFault: undefined }), log);
        this.#quotas = new QuotaCheck(kube);
        this.#replacer = new PodReplacer(tools, isRollback);
    }
    /** Call it once, when every one of these objects has been applied. */
    async addObjects(objects) {
        const { kube, cache, settings } = this.#tools;
        const [classes] = await Promise.all([
            storageClassesFor(kube, objects),
            cache.track(waitedForAmong(objects, settings)),
        ]);
        this.#status.addObjects(objects, classes);
    }
    /**
     * Follows a hook until it ends or fails the release. `ended` is its last state, if it has ended.
     * The cache must have followed it since before it was created.
     */
    async verdictOnHook(created) {
        const { clock, settings } = this.#tools;
        const hook = this.#status.addHook(created);
        const deadline = clock.now() + settings.timeout;
        const failure = await this.#until((now) => {
            if (!hook.isOpen)
                return { culprits: [] };
            return (this.#failure(now) ?? (now >= deadline ? timedOut([hook], settings.timeout) : undefined));
        });
        const isOver = hook.live && (!failure || hasEnded(hook.live));
        return { failure, ended: isOver ? hook.live : undefined };
    }
    /** For a hook that has just ended, before Helm deletes it. */
    async printLogOfHook(hook) {
        await printLogs(hook, this.#podsOf(hook), { ...this.#evidenceTools, log: this.#tools.log });
    }
    /** For a hook that has just succeeded, before Helm deletes it. It may have been a migration. */
    async keepLogOfHook(hook) {
        const { kube, log } = this.#tools;
        const pod = this.#podsOf(hook).findLast(({ status }) => status?.phase === 'Succeeded');
        // It is wanted only if the release fails later, and so is worth neither a delay nor a remark.
        const quiet = { note: (message) => log.debug(message) };
        const once = kube.with({ retryFor: 0 });
        const tools = {
            ...this.#evidenceTools,
            kube: once,
            log: quiet,
            podLogs: new PodLogs(once, quiet),
        };
        const lines = pod && (await lastLinesOf(pod, tools));
        if (lines)
            this.hookLogs.set(nameOfObject(hook), lines.text);
    }
    /** Stops waiting for the objects with these keys. `why` is for the report. */
    forget(keys, why) {
        this.#status.forget(keys, why);
    }
    /** Nothing once every object is ready, or else the failure. */
    verdict(timeout = this.#tools.settings.timeout) {
        const deadline = this.#tools.clock.now() + timeout;
        return this.#until((now) => {
            if (now >= deadline)
                this.#status.excuse(this.#status.awaited);
            const { awaited } = this.#status;
            if (awaited.length === 0)
                return { culprits: [] };
            return this.#failure(now) ?? (now >= deadline ? timedOut(awaited, timeout) : undefined);
        });
    }
    /** For a caller with a verdict of its own on the objects. Nothing means that it has none yet. */
    until(decide) {
        return this.#until((now) => decide(this.#status.trackers, now));
    }
    /** What the objects' pods have last printed, though they may be ready. */
    async logs() {
        const view = this.#tools.cache.view();
        this.#status.update(view, this.#tools.clock.now());
        return gatherLogs(this.#status.trackers, this.#evidenceTools);
    }
    /** What is not ready at this moment, if anything. It changes nothing. */
    async look() {
        await this.#readAgain();
        this.#status.update(this.#tools.cache.view(), this.#tools.clock.now());
        const culprits = this.#status.awaited;
        if (culprits.length === 0)
            return undefined;
        return this.#explain({ cause: `not ready: ${describeAll(culprits)}`, culprits });
    }
    /** Says which containers gave the verdict little to go on. */
    noteMissingProbes() {
        const names = this.#status.trackers
            .filter(({ unprobed, verdict }) => unprobed.length > 0 && verdict.state === 'ready')
            .map(({ ref, unprobed }) => `${nameOf(ref)} (${unprobed.join(', ')})`);
        if (names.length === 0)
            return;
        this.#tools.log.note(`No readiness probe, so running for 5s counted as ready: ${names.join(', ')}. Add a probe to make this check more reliable.`);
    }
    report() {
        return this.#status.report(this.#started);
    }
    close() {
        this.#podLogs.close();
        const stage = this.#stage;
        for (const tracker of this.#status.trackers) {
            const { ref, appliedAt: start, readyAt, checkedAt, isOpen } = tracker;
            const end = readyAt ?? (isOpen ? checkedAt : start);
            if (!stage || start === undefined || end === undefined)
                continue;
            if (end === start && !isOpen && !runsPods(ref))
                continue;
            this.#tools.timeline.add({ stage, name: titleOf(tracker), start, end, hasFailed: isOpen });
        }
    }
    #podsOf(hook) {
        return this.#status.trackers.find(({ manifest }) => manifest === hook)?.pods ?? [];
    }
    /** Silence is never a verdict: an ending stands only if a new read gives it again. */
    async #until(decide) {
        const { cache, clock, signal } = this.#tools;
        await this.#readAgain();
        for (let isJustRead = true;;) {
            signal.throwIfAborted();
            const changed = cache.changed();
            const now = await this.#observe();
            const ending = decide(now);
            if (ending && isJustRead)
                return ending.cause ? this.#explain(ending) : undefined;
            isJustRead = ending !== undefined;
            const breath = Math.max(BREATH, 2 * (clock.now() - now));
            if (ending)
                await this.#readAgain();
            else
                await Promise.all([(0,runtime_clock/* within */.ux)(clock, TICK, changed), clock.sleep(Math.min(breath, TICK))]);
        }
    }
    async #readAgain() {
        const { cache, signal } = this.#tools;
        await (0,runtime_clock/* untilAborted */.Eu)(cache.refresh(), signal);
        cache.assertReadable(this.#status.trackers.map(({ ref }) => ref));
    }
    async #observe() {
        const now = this.#tools.clock.now();
        const view = this.#tools.cache.view();
        const { trackers } = this.#status;
        this.#status.update(view, now, this.#quotas.mayFree);
        this.#progress.report(trackers, now);
        for (const { ref, pods, isHook, isOpen, problems } of trackers) {
            const isMissing = runsToEnd(ref) && isOpen && !view.objects.has(keyOf(ref));
            if (isMissing)
                this.#tools.cache.lookForMissing(ref);
            if (runsToEnd(ref))
                for (const pod of pods)
                    this.#podLogs.keep(keyOf(ref), pod, isHook);
            if (problems.some(({ message }) => isAboutQuota(message))) {
                await this.#quotas.check(ref.namespace, now);
            }
        }
        await this.#replacer.replaceStuck(trackers, view);
        return now;
    }
    #failure(now) {
        const failure = this.#status.firstFailure(now);
        if (!failure)
            return undefined;
        const { tracker, cause } = failure;
        const others = this.#status.awaited.filter((other) => other !== tracker && other.problems.some(({ kind }) => kind !== 'slow'));
        const kind = tracker.isHook ? 'hook' : undefined;
        return { cause: `${titleOf(tracker)}: ${cause}`, kind, culprits: [tracker, ...others] };
    }
    async #explain({ cause = '', kind, culprits }) {
        const view = this.#tools.cache.view();
        return { cause, kind, evidence: await gatherEvidence(culprits, view, this.#evidenceTools) };
    }
    get #evidenceTools() {
        const { kube, log, secrets } = this.#tools;
        return {
            kube: kube.with({ retryFor: RETRY_EVIDENCE_FOR }),
            log,
            secrets,
            podLogs: this.#podLogs,
        };
    }
}
function timedOut(culprits, timeout) {
    const cause = `Timed out after ${(0,runtime_clock/* formatDuration */.a3)(timeout)}, with this not ready: ${describeAll(culprits)}`;
    return { cause, culprits };
}

;// CONCATENATED MODULE: ./src/verify/checks.ts
function hasChecks({ stableFor, urls, command }) {
    return stableFor > 0 || urls.length > 0 || command !== undefined;
}
/** Ends the verify stage. The cause holds nothing that the application or the command printed. */
class CheckFailed extends Error {
    failure;
    constructor(failure) {
        super(failure.cause);
        this.failure = failure;
    }
}

;// CONCATENATED MODULE: ./src/verify/target.ts
// One line of `verify-urls`. Pure.
const SERVICE = /^(?:services?|svc)\/((https:)?([a-z\d-]+):([a-z\d-]+))([/?]\S*)?$/i;
/** Undefined for a line that is neither form. */
function parseTarget(line) {
    const [, id, tls, service, port = '', path = '/'] = SERVICE.exec(line) ?? [];
    if (!id || !service)
        return (/^https?:\/\/\S+$/i.test(line) && URL.parse(line)) || undefined;
    // Resolved here, so that no ".." leads out of the proxy to the rest of the API.
    const { pathname, search } = new URL(`http://service${path}`);
    return {
        service: service.toLowerCase(),
        port: port.toLowerCase(),
        isTls: Boolean(tls),
        id: id.toLowerCase(),
        path: pathname + search,
    };
}
/** Without its login and query, which may hold a token. */
function target_titleOf(target) {
    const title = target instanceof URL
        ? target.origin + target.pathname + target.search
        : `service/${target.id}${target.path}`;
    return title.replace(/\?.*/, '?…');
}

// EXTERNAL MODULE: ./src/kube/network/web.ts
var web = __webpack_require__(62114);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./src/verify/answer.ts
// What one GET of a URL to verify can come to.




/** The request has not come as far as the pod. That says nothing about the release. */
class NoRoute extends retry/* Retryable */.R4 {
}
const LONGEST_BODY = 65_536;
const badAnswer = (summary) => ({ isOk: false, summary });
const silentFor = (limit) => badAnswer(`no answer within ${(0,runtime_clock/* formatDuration */.a3)(limit)}`);
/** Only that of a failure is read. One that is long or breaks off is left out whole. */
async function bodyOf(reply) {
    let text = '';
    try {
        if ((0,transport/* isSuccess */.oJ)(reply))
            return undefined;
        for await (const chunk of reply.body.setEncoding('utf8')) {
            text += chunk;
            if (text.length > LONGEST_BODY)
                return undefined;
        }
        return text;
    }
    catch {
        return undefined;
    }
    finally {
        reply.body.destroy();
    }
}
async function answerOf(reply) {
    const summary = `${reply.code} ${external_node_http_.STATUS_CODES[reply.code] ?? ''}`.trim();
    return { isOk: (0,transport/* isSuccess */.oJ)(reply), summary, body: await bodyOf(reply) };
}
/** Gives nothing if `limit` passes first. However it ends, the signal that `work` got is aborted. */
async function withinLimit({ kube, signal: outer }, limit, work) {
    const end = new AbortController();
    const signal = AbortSignal.any([outer, end.signal]);
    try {
        return await (0,runtime_clock/* within */.ux)(kube.policy.clock, limit, work(signal));
    }
    catch (error) {
        outer.throwIfAborted();
        throw error;
    }
    finally {
        end.abort();
    }
}

// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
;// CONCATENATED MODULE: ./src/kube/port-forward.ts
// A connection to a port on a pod's own loopback, through the API server and the kubelet.


/** Each message begins with its channel. The first of each channel holds only the port. */
const PROTOCOL = 'v4.channel.k8s.io';
const CHANNEL = { data: 0, error: 1 };
/** What the container runtime has said went wrong. */
class ForwardFailed extends Error {
}
async function* dataIn(messages) {
    const opened = new Set();
    for await (const message of messages) {
        const [channel, content] = [message[0], message.subarray(1)];
        if (!opened.has(channel))
            opened.add(channel);
        else if (channel === CHANNEL.error)
            throw new ForwardFailed(content.toString());
        else
            yield content;
    }
}
/** One try. A rejection is thrown. The connection lasts until it is destroyed, or `signal` aborts. */
async function forwardPort(kube, { metadata: { namespace, name } }, port, signal) {
    const path = `${pathOf(CORE.Pod, namespace, name)}/portforward`;
    const request = { path, query: { ports: port }, webSocketProtocol: PROTOCOL };
    const messages = (await kube.stream(request, signal));
    const incoming = dataIn(messages);
    return new external_node_stream_.Duplex({
        read() {
            incoming.next().then(({ done, value }) => this.push(done ? null : value), (error) => this.destroy(error));
        },
        write(chunk, _, done) {
            // An error of the connection comes through `read`.
            messages.write(Buffer.concat([Buffer.of(CHANNEL.data), chunk]), () => done());
        },
        destroy(error, done) {
            messages.destroy();
            done(error);
        },
    });
}

;// CONCATENATED MODULE: ./src/verify/by-port-forward.ts







const LONGEST_OPENING = 15_000;
/** A Service may redirect only to itself. */
function isWithinService(url, from, { service }, { pod, port, servicePort }) {
    const { namespace } = pod.metadata;
    const isItsName = [from.hostname, service, `${service}.${namespace}`].includes(url.hostname) ||
        `${url.hostname}.`.startsWith(`${service}.${namespace}.svc.`);
    return (isItsName &&
        url.protocol === from.protocol &&
        [from.port, `${port}`, `${servicePort}`, ''].includes(url.port));
}
/** The tunnel's own error, if it has one, tells whose fault it is that no reply came. */
function failureOf(error, tunnel) {
    const cause = tunnel.errored;
    const isFromPod = cause instanceof ForwardFailed;
    if (isFromPod && cause.message.includes('connection refused')) {
        return { ...badAnswer('the pod refused the connection'), isRefused: true };
    }
    if (isFromPod && /reset by peer|broken pipe/.test(cause.message)) {
        return badAnswer('the pod closed the connection');
    }
    if (isFromPod || cause instanceof retry/* Retryable */.R4)
        throw new NoRoute(cause.message);
    return badAnswer((0,errors/* messageOf */.bD)(error));
}
/** One request on a connection of its own. `next` is where it redirects to. */
async function get(url, { pod, port }, tools, limit) {
    const { kube, headers } = tools;
    const end = new AbortController();
    try {
        const opening = forwardPort(kube, pod, port, AbortSignal.any([tools.signal, end.signal]));
        const tunnel = await (0,runtime_clock/* within */.ux)(kube.policy.clock, LONGEST_OPENING, opening);
        if (!tunnel)
            throw new NoRoute(`it did not open within ${(0,runtime_clock/* formatDuration */.a3)(LONGEST_OPENING)}`);
        // Like the API server's proxy, this cannot know who should have signed a pod's certificate.
        const tls = { socket: tunnel, servername: url.hostname, rejectUnauthorized: false };
        const createConnection = () => (url.protocol === 'https:' ? (0,external_node_tls_.connect)(tls) : tunnel);
        const answer = await withinLimit(tools, limit, async (signal) => {
            const options = { createConnection, headers: { host: url.host, ...headers }, signal };
            try {
                const reply = await (0,web/* sendGet */.Vc)(url, options);
                return { ...(await answerOf(reply)), next: (0,web/* redirectOf */.Yx)(reply, url) };
            }
            catch (error) {
                return failureOf(error, tunnel);
            }
        });
        tools.signal.throwIfAborted();
        if (answer)
            return answer;
        // The silence is the application's only if the API server itself answers.
        await kube.tryOnce({ path: '/version' });
        return silentFor(limit);
    }
    finally {
        end.abort();
    }
}
/** Follows redirects. Throws if the pod could not be reached. */
async function askByPortForward(target, endpoint, tools, limit) {
    const { host = target.service } = tools.headers;
    const first = new URL(`${target.isTls ? 'https' : 'http'}://${host}${target.path}`);
    for (let url = first, redirects = 0;; redirects++) {
        const { next, ...answer } = await get(url, endpoint, tools, limit);
        const isWithin = next && isWithinService(next, first, target, endpoint);
        if (!isWithin || redirects === web/* MOST_REDIRECTS */.y6)
            return answer;
        url = next;
    }
}

;// CONCATENATED MODULE: ./src/verify/by-proxy.ts





const ABOUT_THE_SERVICE = /no endpoints available|no service port|services ".*" not found/;
const NOT_RELAYED = /error trying to reach service/;
const REFUSED_BY_POD = /dial tcp (?!127\.)\S+ connect: connection refused/;
const NEVER_CONNECTED = /\bdial|No agent available|timeout|deadline exceeded|context canceled/i;
/** The API server would take these as meant for itself. */
const NOT_PASSED_ON = /^(host|authorization|impersonate-.*)$/;
// The API server gives up dialling after 30 s.
const LONGEST_DIAL = 40_000;
function headerBarredFromProxy(headers) {
    return Object.keys(headers).find((name) => NOT_PASSED_ON.test(name));
}
function proxyOf({ id }, { settings }) {
    return `${pathOf(CORE.Service, settings.namespace)}/${id}/proxy`;
}
/** Whether the proxy has brought an answer of this Service's pods before. */
function hasReached(target, tools) {
    return tools.kube.rights.of({ path: proxyOf(target, tools) }) === 'allowed';
}
/** Whether the API server stamps the replies that it makes or relays. Throws if it is not well. */
async function isStamping({ service }, { kube, settings, signal }) {
    const path = pathOf(CORE.Service, settings.namespace, service);
    return (await kube.with({ signal }).tryOnce({ path })).headers['audit-id'] !== undefined;
}
/** For the API server's word that it got no reply. A mesh, too, drops a connection that it has. */
function notRelayed(message, target, tools) {
    if (REFUSED_BY_POD.test(message))
        return { ...badAnswer(message), isRefused: true };
    if (NEVER_CONNECTED.test(message) || !hasReached(target, tools))
        throw new NoRoute(message);
    return badAnswer(message);
}
/** Throws unless the reply is the application's, or about its Service. */
async function answerIn(reply, target, tools) {
    const { code, headers } = reply;
    const answer = await answerOf(reply);
    const { body = '' } = answer;
    const status = /^\s*\{\s*"kind":\s*"Status"/.test(body) ? ((0,kube_faults/* messageIn */.v6)(body) ?? '') : undefined;
    if (status && ABOUT_THE_SERVICE.test(status))
        return badAnswer(`${code} ${status}`);
    if (status && NOT_RELAYED.test(status))
        return notRelayed(`${code} ${status}`, target, tools);
    const isStamped = headers['audit-id'] !== undefined;
    const fault = `${code} ${status ?? 'from in front of the API server'}`;
    // An application may pass on a Status too, but these are how the API server turns a client away.
    if (status !== undefined && code === 403)
        throw new NoRoute(fault);
    if (status !== undefined && (!isStamped || [401, 429].includes(code)))
        throw new retry/* Retryable */.R4(fault);
    const isInDoubt = !answer.isOk && (!isStamped || status !== undefined);
    if (isInDoubt && (await isStamping(target, tools)) && !isStamped)
        throw new retry/* Retryable */.R4(fault);
    tools.kube.rights.noteAllowed({ path: proxyOf(target, tools) });
    return answer;
}
/** Follows redirects within the Service, for as long as `signal` lets it. */
async function relay(target, tools, signal) {
    const proxy = proxyOf(target, tools);
    const { headers } = tools;
    for (let path = proxy + target.path, redirects = 0;; redirects++) {
        const reply = await tools.kube.relay({ path, accept: '*/*', headers }, signal);
        const answer = await answerIn(reply, target, tools);
        // The API server puts its address before such a path, and Rancher a prefix of its own.
        const next = (0,web/* redirectOf */.Yx)(reply, new URL(path, 'http://cluster'));
        const start = next?.pathname.indexOf(`${proxy}/`) ?? -1;
        if (!next || start < 0 || redirects === web/* MOST_REDIRECTS */.y6)
            return answer;
        path = next.pathname.slice(start) + next.search;
    }
}
/** Throws if no pod could be reached. */
async function askByProxy(target, tools, limit) {
    const barred = headerBarredFromProxy(tools.headers);
    if (barred)
        throw new NoRoute(`it cannot send the header "${barred}"`);
    // Silence may be a firewall's, which only the API server's word at the end of its dial shows.
    const { clock } = tools.kube.policy;
    const [start, longest] = [clock.now(), Math.max(limit, LONGEST_DIAL)];
    const answer = await withinLimit(tools, longest, (signal) => relay(target, tools, signal));
    if (answer)
        return clock.now() - start > limit ? silentFor(limit) : answer;
    // Throws if it is the API server that is silent.
    await isStamping(target, tools);
    if (!hasReached(target, tools))
        throw new NoRoute(silentFor(longest).summary);
    return silentFor(limit);
}

;// CONCATENATED MODULE: ./src/verify/endpoints.ts

function numberOf(port, containers) {
    if (typeof port !== 'string')
        return port;
    return containers.flatMap(({ ports = [] }) => ports).find(({ name }) => name === port)
        ?.containerPort;
}
function endpointAt(pod, { port: servicePort, targetPort = servicePort }) {
    const containers = [...(pod.spec?.containers ?? []), ...(pod.spec?.initContainers ?? [])];
    const port = numberOf(targetPort, containers);
    const probesPort = (container) => {
        const { httpGet, tcpSocket, grpc } = container.readinessProbe ?? {};
        const isElsewhere = httpGet?.host ?? tcpSocket?.host;
        return !isElsewhere && numberOf((httpGet ?? tcpSocket ?? grpc)?.port, [container]) === port;
    };
    return port
        ? [{ pod, port, servicePort, isProbed: isPodReady(pod) && containers.some(probesPort) }]
        : [];
}
/** Undefined if the Service has no port of that name or number. `pods` are those that it selects. */
function endpointsOf({ spec }, port, pods) {
    const found = spec?.ports?.find((one) => [one.name, `${one.port}`].includes(port) && (one.protocol ?? 'TCP') === 'TCP');
    const getsTraffic = (pod) => !pod.metadata.deletionTimestamp &&
        (isPodReady(pod) ||
            (spec?.publishNotReadyAddresses === true && pod.status?.phase === 'Running'));
    return found && pods.filter(getsTraffic).flatMap((pod) => endpointAt(pod, found));
}

;// CONCATENATED MODULE: ./src/verify/request.ts
// One GET of a URL to verify. A fault of the API server, or of the way to a pod, is thrown, and is
// never an answer.










const HOW_TO_REACH = 'Grant the deploying account "get" and "create" on pods/portforward, "list" on pods and "get" on services, or give an http(s):// URL';
const NETWORK_POLICY = {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    plural: 'networkpolicies',
    namespaced: true,
};
// A refusal comes at once.
const LONGEST_REFUSAL = 2000;
/** One of the pods behind the URL, or else what is wrong with its Service. */
async function chooseEndpoint({ service: name, port }, { kube, settings: { namespace } }) {
    const service = (await kube.get(refTo(CORE.Service, namespace, name)));
    if (!service)
        return badAnswer(`Service/${name} does not exist`);
    const labels = Object.entries(service.spec?.selector ?? {}).map((label) => label.join('='));
    if (labels.length === 0)
        throw new NoRoute('the Service has no selector');
    const { items } = await kube.list(CORE.Pod, namespace, { labelSelector: labels.join(',') });
    const endpoints = endpointsOf(service, port, items);
    if (!endpoints)
        return badAnswer(`Service/${name} has no TCP port ${port}`);
    if (endpoints.length === 0)
        return badAnswer(`Service/${name} has no ready pod with that port`);
    return endpoints[(0,external_node_crypto_.randomInt)(endpoints.length)];
}
/**
 * Whether a server that answers on its pod's loopback is out of the Service's reach. Only the proxy
 * shows that, and only where no network policy can be what refuses it.
 */
async function isOnLoopbackOnly(target, tools) {
    const { kube, settings } = tools;
    const look = async (signal) => {
        const { isRefused } = await relay(target, { ...tools, headers: {} }, signal);
        const policies = isRefused ? await kube.list(NETWORK_POLICY, settings.namespace) : undefined;
        return policies?.items.length === 0;
    };
    return (await withinLimit(tools, LONGEST_REFUSAL, look).catch((0,kube_faults/* ignoring */.O_)(isFault))) ?? false;
}
const isFault = (error) => error instanceof retry/* Retryable */.R4 || error instanceof retry/* Unreachable */.LL || error instanceof kube_faults/* ApiError */.hD;
/** By port-forward where that works, and else by the proxy. */
async function askService(target, tools, limit) {
    let endpoint;
    let forwarded;
    let problem = "the server listens only on its pod's address";
    try {
        const chosen = await chooseEndpoint(target, tools);
        if (!('pod' in chosen))
            return chosen;
        endpoint = chosen;
        forwarded = await askByPortForward(target, endpoint, tools, limit);
    }
    catch (error) {
        // A read has failed, so it is the API server that is away.
        if (error instanceof retry/* Unreachable */.LL)
            throw error.cause;
        if (!isFault(error))
            throw error;
        problem = (0,errors/* messageOf */.bD)(error);
    }
    if (forwarded?.isOk && !endpoint?.isProbed && (await isOnLoopbackOnly(target, tools))) {
        return badAnswer("the server listens only on its pod's loopback, where no Service reaches it");
    }
    if (forwarded && !forwarded.isRefused)
        return forwarded;
    try {
        const relayed = await askByProxy(target, tools, limit);
        // A probe gets through where the control plane is turned down by a network policy.
        if (relayed.isRefused && endpoint?.isProbed && !forwarded)
            throw new NoRoute(relayed.summary);
        return relayed;
    }
    catch (error) {
        if (!(error instanceof NoRoute))
            throw error;
        const mayListenElsewhere = endpoint?.isProbed || hasReached(target, tools);
        if (forwarded && !mayListenElsewhere)
            return forwarded;
        throw new NoRoute(`by port-forward, ${problem}; by the API server's proxy, ${error.message}`);
    }
}
async function askUrl(url, tools, limit) {
    const { env, headers } = tools;
    const answer = await withinLimit(tools, limit, (signal) => (0,web/* getUrl */.ID)(url, { env, headers, signal }).then(answerOf, (error) => badAnswer(error.message || String(error.code))));
    tools.signal.throwIfAborted();
    return answer ?? silentFor(limit);
}
/** `limit` is how long the application may stay silent. */
function request_ask(target, tools, limit) {
    // The caller tries again.
    const kube = tools.kube.with({ retryFor: 0, onFault: undefined, signal: tools.signal });
    return target instanceof URL
        ? askUrl(target, tools, limit)
        : askService(target, { ...tools, kube }, limit);
}
/** Whether an error says that the way to a pod stayed shut for as long as it was tried. */
function isOutOfReach(error) {
    return error instanceof retry/* Unreachable */.LL && error.cause instanceof NoRoute;
}

;// CONCATENATED MODULE: ./src/verify/urls.ts





const urls_PAUSE = 2000;
const FAILURES_IN_A_ROW = 3;
const LONGEST_REPEAT = 10_000;
const LONGEST_TRY = 30_000;
/** The lines have been checked as inputs. */
function targetsOf(lines) {
    return lines.flatMap((line) => parseTarget(line) ?? []);
}
function failure(target, what, { summary, body }) {
    const object = target_titleOf(target);
    const output = body?.trim() ? { title: 'Its last answer', text: body.trim() } : undefined;
    const evidence = output ? [{ object, pods: [], containers: [], events: [], output }] : [];
    return new CheckFailed({ cause: `${object} ${what}: ${summary}`, evidence });
}
/** Resolves with the first 2xx. The time that the API server is away for does not count. */
async function waitForAnswer(target, tools, timeout) {
    const { kube, clock, log, signal } = tools;
    let [spent, said] = [0, ''];
    for (;;) {
        const limit = Math.min(LONGEST_TRY, Math.max(timeout - spent, urls_PAUSE));
        const answer = await (0,retry/* retry */.L5)({ ...kube.policy, signal }, async () => {
            const started = clock.now();
            const tried = await request_ask(target, tools, limit);
            spent += clock.now() - started;
            return tried;
        });
        if (answer.summary !== said)
            log.info(`${target_titleOf(target)}: ${answer.summary}`);
        said = answer.summary;
        if (answer.isOk)
            return answer;
        if (spent >= timeout) {
            throw failure(target, `did not answer 2xx within ${(0,runtime_clock/* formatDuration */.a3)(timeout)}`, answer);
        }
        const pause = Math.min(urls_PAUSE, timeout - spent);
        await clock.sleep(pause, signal);
        spent += pause;
    }
}
/**
 * Asks again and again. It does not end on a failure, so that the last ones are not cut off.
 * A bad answer does not count while `isExcused`.
 */
async function keepAsking(target, tools, { isOver, isExcused }) {
    const { kube, clock, log, signal } = tools;
    for (let failures = 0; failures > 0 || !isOver();) {
        await clock.sleep(urls_PAUSE, signal);
        const wasExcused = isExcused();
        const answer = await (0,retry/* retry */.L5)({ ...kube.policy, signal }, () => request_ask(target, tools, LONGEST_REPEAT));
        failures = answer.isOk || wasExcused || isExcused() ? 0 : failures + 1;
        if (!answer.isOk)
            log.info(`${target_titleOf(target)}: ${answer.summary}`);
        if (failures === FAILURES_IN_A_ROW) {
            throw failure(target, `failed ${failures} times in a row`, answer);
        }
    }
}

;// CONCATENATED MODULE: ./src/verify/recheck.ts





async function isServiceGone({ kube, settings }, target) {
    if (target instanceof URL)
        return false;
    const live = kube.get(refTo(CORE.Service, settings.namespace, target.service), {
        metadataOnly: true,
    });
    return (await live.then((found) => !found, (0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US))) ?? false;
}
/** The URLs once more, for the revision that a rollback has brought back. */
function recheckUrls(outer, { urls, headers, timeout }) {
    const retryFor = Math.min(outer.kube.policy.retryFor, timeout);
    const tools = { ...outer, headers, kube: outer.kube.with({ retryFor }) };
    const check = async (target) => {
        const name = target_titleOf(target);
        if (await isServiceGone(tools, target)) {
            return { name, result: 'skipped', detail: 'this revision has no such Service' };
        }
        try {
            return {
                name,
                result: 'passed',
                detail: (await waitForAnswer(target, tools, timeout)).summary,
            };
        }
        catch (error) {
            if (!(error instanceof CheckFailed))
                throw error;
            return { name, result: 'failed', detail: error.message.replace(`${name} `, '') };
        }
    };
    return Promise.all(targetsOf(urls).map(check));
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/kube/fence.ts


/** Lets writes through only while a lock is certain to be held. Without a lock it is open. */
class Fence {
    #closesAt = Infinity;
    #writes = new AbortController();
    #timer = new AbortController();
    #shut = new AbortController();
    #clock;
    constructor(clock) {
        this.#clock = clock;
    }
    /** Aborts once the lock is lost, and with it all work under that lock. */
    get shut() {
        return this.#shut.signal;
    }
    shutWith(error) {
        this.#shut.abort(error);
    }
    /** `time` is on the fence's clock. */
    openUntil(time) {
        this.#closesAt = time;
        this.#timer.abort();
        this.#timer = new AbortController();
        if (time === Infinity)
            return;
        this.#clock.sleep(Math.max(0, time - this.#clock.now()), this.#timer.signal).then(() => this.#resetWrites(), () => undefined);
    }
    /** Throws a retryable error while it is closed. The signal aborts when it next closes. */
    enter() {
        // The timer alone would not do: a process that was frozen may get here before it fires.
        if (this.#clock.now() >= this.#closesAt)
            throw this.#fault();
        (0,external_node_events_.setMaxListeners)(0, this.#writes.signal);
        return this.#writes.signal;
    }
    #resetWrites() {
        this.#writes.abort(this.#fault());
        this.#writes = new AbortController();
    }
    #fault() {
        return new kube_faults/* NotCarriedOut */.sZ('the lock could not be renewed, so writes are held back');
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/kube/list-watch.ts








// The watch is the quick path. The relist is what makes a silent one cost seconds.
const RELIST = 8000;
const POLL = 2000;
// A watch's bookmark comes once a minute. Reopened before that, it keeps a version that expires.
const LONGEST_QUIET = 75_000;
// For a watch that seems to have missed something.
const SUSPECT_QUIET = 4000;
// For a watch to reopen and replay. The API server does not say when it has done so.
const REPLAY = 1000;
/** Versions of one kind are counters on every real API server. Any other form is taken as new. */
function isNewer(version, than) {
    return /^\d+$/.test(version ?? '') && /^\d+$/.test(than ?? '')
        ? BigInt(version ?? 0) > BigInt(than ?? 0)
        : true;
}
function versionsOf(objects) {
    return new Set(objects.values().map(({ metadata }) => metadata.resourceVersion));
}
/** A live copy of one kind in one namespace: a list, a watch from there on, and a slow relist. */
class ListWatch {
    objects = new Map();
    /** When the watch last broke. Until it has replayed what it missed, a state may be unseen. */
    brokenAt = -Infinity;
    /** When each verb was last forbidden, unless it has worked since. */
    #forbiddenAt = new Map();
    #listed;
    /** Where the watch resumes. A relist leaves it alone, so that no state in between is skipped. */
    #resumeFrom;
    /** When the watch was opened, or last gave a line. */
    #heardAt = Infinity;
    #connection = new AbortController();
    /** Set from when the watch breaks until a read has waited for its replay. */
    #isBehind = false;
    #replayed = Promise.resolve();
    #endBackoff = () => undefined;
    #reads = Promise.resolve();
    #duringRead;
    #started = false;
    #scope;
    #kube;
    #stop = new AbortController();
    constructor(kube, scope) {
        this.#scope = scope;
        this.#kube = kube.with({
            signal: AbortSignal.any([
                this.#stop.signal,
                ...(kube.policy.signal ? [kube.policy.signal] : []),
            ]),
        });
    }
    /** The best that this account may do. With `none`, `objects` is empty and means nothing. */
    get access() {
        if (this.#forbiddenAt.has('list'))
            return this.#forbiddenAt.has('get') ? 'none' : 'get';
        return this.#forbiddenAt.has('watch') ? 'list' : 'watch';
    }
    /**
     * Resolves after a read that began after this call, and after the replay of a watch that had
     * broken. The first call also starts following.
     */
    async refresh(retryFor = this.#kube.policy.retryFor) {
        await this.#readInTurn(retryFor);
        if (this.#started)
            return this.#catchUp();
        this.#started = true;
        // Both end only by the stop signal.
        void Promise.allSettled([this.#keepWatching(), this.#keepRelisting()]);
    }
    /** For when the watch seems to have missed something. Unless it is lively, it is opened again. */
    suspect() {
        this.#reopenIfQuietFor(SUSPECT_QUIET);
    }
    close() {
        this.#stop.abort();
        this.#connection.abort();
        this.#endBackoff();
    }
    #reopenIfQuietFor(time) {
        if (this.#kube.policy.clock.now() - this.#heardAt >= time)
            this.#connection.abort();
    }
    /** One at a time, so that an older list never replaces a newer one. */
    #readInTurn(retryFor) {
        const read = this.#reads.then(() => {
            this.#duringRead = [];
            return this.#read(this.#kube.with({ retryFor })).finally(() => (this.#duringRead = undefined));
        });
        this.#reads = read.catch(() => undefined);
        return read;
    }
    /**
     * No list shows a Job that came and went while the watch was broken. So once a read has found the
     * API back, the watch reopens at once, and gets time to replay before anyone acts on that read.
     */
    #catchUp() {
        const { clock, signal } = this.#kube.policy;
        if (this.#isBehind) {
            this.#isBehind = false;
            this.#endBackoff();
            this.#replayed = clock.sleep(REPLAY, signal).catch(() => undefined);
        }
        return this.#replayed;
    }
    async #read(kube) {
        const { resource, namespace, labelSelector, fieldSelector } = this.#scope;
        const keep = (object) => this.#scope.keep(object);
        const wasListed = await this.#ifAllowed('list', async () => {
            const options = { labelSelector, fieldSelector, keep };
            const listed = await kube.list(resource, namespace, options).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4));
            this.#replace(listed?.items ?? [], listed?.version);
            this.#resumeFrom ??= listed?.version;
        });
        if (wasListed)
            return;
        const wasPolled = await this.#ifAllowed('get', async () => {
            const names = this.#scope.names();
            const found = await inParallel(names, (name) => kube.get(refTo(resource, namespace, name)));
            this.#replace(found.filter((object) => object !== undefined));
        });
        if (!wasPolled)
            this.#replace([]);
    }
    /** False if the verb is forbidden. It is then tried again with each relist. */
    async #ifAllowed(verb, read) {
        const { clock } = this.#kube.policy;
        if (clock.now() - (this.#forbiddenAt.get(verb) ?? -Infinity) < RELIST)
            return false;
        try {
            await read();
            this.#forbiddenAt.delete(verb);
            return true;
        }
        catch (error) {
            if (!(0,kube_faults/* isForbidden */.US)(error))
                throw error;
            this.#forbiddenAt.set(verb, clock.now());
            return false;
        }
    }
    #replace(items, version) {
        this.objects = new Map(items.map((object) => [object.metadata.name, object]));
        this.#listed = version;
        for (const object of items)
            this.#announce(object);
        // What the watch delivered while the list was under way may be newer than the list.
        for (const event of this.#duringRead ?? [])
            this.#take(event);
        this.#scope.onChange();
    }
    async #keepRelisting() {
        const { clock, signal } = this.#kube.policy;
        for (;;) {
            await clock.sleep(this.access === 'watch' ? RELIST : POLL, signal);
            this.#reopenIfQuietFor(LONGEST_QUIET);
            const known = versionsOf(this.objects);
            // One try: a failure shows when the wait asks for its own fresh read.
            await this.#readInTurn(0).catch(() => undefined);
            if (!(0,external_node_util_.isDeepStrictEqual)(versionsOf(this.objects), known))
                this.suspect();
        }
    }
    async #keepWatching() {
        const { clock, signal } = this.#kube.policy;
        for (let faults = 0;;) {
            signal?.throwIfAborted();
            const connection = new AbortController();
            this.#connection = connection;
            const { promise: apiIsBack, resolve } = Promise.withResolvers();
            this.#endBackoff = resolve;
            const opened = clock.now();
            this.#heardAt = opened;
            let pause = this.#forbiddenAt.has('list') ? RELIST : 0;
            try {
                // After a break, a list tells the present sooner than a replay that may never come.
                if (faults > 0 || !this.#resumeFrom)
                    await this.#readInTurn(0);
                if (this.#resumeFrom)
                    await this.#watch(connection.signal);
            }
            catch (error) {
                if (!connection.signal.aborted)
                    pause = this.#pauseAfter(error);
            }
            if (connection.signal.aborted)
                continue;
            connection.abort();
            faults = clock.now() - opened > RELIST ? 1 : faults + 1;
            await Promise.all([clock.sleep(pause, signal), (0,runtime_clock/* within */.ux)(clock, (0,retry/* backoff */.JN)(faults), apiIsBack)]);
        }
    }
    /** Takes note of what ended a watch, and gives the least pause before the next. */
    #pauseAfter(error) {
        const { clock, onFault } = this.#kube.policy;
        if ((0,kube_faults/* isForbidden */.US)(error) || (error instanceof kube_faults/* ApiError */.hD && error.code === 405)) {
            this.#forbiddenAt.set('watch', clock.now());
            return RELIST;
        }
        if ((0,kube_faults/* isExpired */._d)(error))
            this.#resumeFrom = undefined;
        if (!(0,kube_faults/* isNotFound */.c4)(error)) {
            this.brokenAt = clock.now();
            this.#isBehind = true;
            onFault?.(new retry/* Retryable */.R4(`a watch broke: ${(0,errors/* messageOf */.bD)(error)}`));
        }
        const fault = (0,retry/* lastFaultOf */.ej)(error);
        return fault instanceof retry/* Retryable */.R4 ? fault.retryAfter : 0;
    }
    async #watch(signal) {
        const { resource, namespace, labelSelector, fieldSelector } = this.#scope;
        const query = {
            watch: true,
            allowWatchBookmarks: true,
            resourceVersion: this.#resumeFrom,
            labelSelector,
            fieldSelector,
        };
        const reply = await this.#kube.stream({ path: pathOf(resource, namespace), query }, signal);
        this.#forbiddenAt.delete('watch');
        // The loop gets the errors while it runs. The listener is for the one that dropping the
        // connection raises afterwards.
        const lines = (0,external_node_readline_.createInterface)({ input: reply, crlfDelay: Infinity }).on('error', () => undefined);
        for await (const line of lines) {
            if (signal.aborted)
                return;
            const { type, object } = parseEvent(line);
            if (type === 'ERROR') {
                throw (0,kube_faults/* faultOfReply */.IS)(object.code ?? 500, JSON.stringify(object));
            }
            this.#heardAt = this.#kube.policy.clock.now();
            this.#resumeFrom = object.metadata.resourceVersion;
            if (type === 'BOOKMARK' || !this.#scope.keep(object))
                continue;
            this.#duringRead?.push({ type, object });
            this.#take({ type, object });
        }
    }
    #take({ type, object }) {
        if (isNewer(object.metadata.resourceVersion, this.#listed)) {
            if (type === 'DELETED')
                this.objects.delete(object.metadata.name);
            else
                this.objects.set(object.metadata.name, object);
        }
        this.#announce(object, type === 'DELETED');
        this.#scope.onChange();
    }
    #announce(object, deleted = false) {
        delete object.metadata.managedFields;
        this.#scope.onSeen(object, deleted);
    }
}
function parseEvent(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        // The parser's own message would quote the line.
        throw new retry/* Retryable */.R4('a line was torn');
    }
}

;// CONCATENATED MODULE: ./src/readiness/watch/selectors.ts

const MOST_SELECTOR_VALUES = 100;
const LABEL = /^[\w./-]*$/;
/** The narrowest label selector that matches each of these label sets. */
function commonSelector(sets) {
    const terms = Object.keys(sets[0] ?? {}).flatMap((key) => {
        const values = [...new Set(sets.map((labels) => labels[key]))];
        const usable = values.length <= MOST_SELECTOR_VALUES &&
            [key, ...values].every((text) => typeof text === 'string' && text && LABEL.test(text));
        return usable ? [`${key} in (${values.sort().join(',')})`] : [];
    });
    return terms.join(',') || undefined;
}
/** A cluster's CRDs can run to hundreds of megabytes. Helm labels all but those that are hooks. */
function selectorOfCrds(objects) {
    const labelsOf = ({ metadata: { labels, annotations } }) => annotations?.['helm.sh/hook']
        ? { ...labels }
        : { ...labels, 'app.kubernetes.io/managed-by': 'Helm' };
    return commonSelector(objects.filter((object) => isA(CORE.Crd, object)).map(labelsOf));
}

;// CONCATENATED MODULE: ./src/readiness/watch/cluster-cache.ts








/**
 * Follows the release's objects, their pods and their warnings: one list-watch for each kind and
 * namespace.
 */
class ClusterCache {
    #tracked = new Map();
    /** What a `workloadRef` names, by key. It may be in no release, and its pods do not matter. */
    #referenced = new Map();
    #names = new Set();
    #feeds = new Map();
    #lastSeen = new Map();
    #eventsSeen = new Map();
    #listeners = [];
    #change = Promise.withResolvers();
    #kube;
    #log;
    constructor(kube, log) {
        this.#kube = kube;
        this.#log = log;
    }
    /** Starts following these objects too, and resolves once they have been read. */
    async track(objects) {
        const known = this.#tracked.size + this.#names.size + this.#referenced.size;
        for (const object of objects) {
            const key = keyOf(refOf(object));
            this.#tracked.set(key, [
                ...(this.#tracked.get(key) ?? []).filter((other) => other !== object),
                object,
            ]);
            this.#names.add(`${object.metadata.namespace}/${object.metadata.name}`);
            const workload = workloadRefOf(object);
            if (workload)
                this.#referenced.set(keyOf(workload), workload);
        }
        const replaced = await this.#arrangeFeeds();
        if (replaced || known !== this.#tracked.size + this.#names.size + this.#referenced.size) {
            await this.refresh();
        }
    }
    /** Resolves once everything has been read again. */
    async refresh() {
        await Promise.all([...this.#feeds.values()].map(({ listWatch }) => listWatch.refresh()));
        for (const { resource, listWatch } of this.#feeds.values()) {
            if (listWatch.access === 'watch')
                continue;
            const unread = listWatch.access === 'none' && this.#referenced.values().find((ref) => isA(resource, ref));
            if (unread) {
                this.#log.note(`No permission to read ${nameOf(unread)} (forbidden), so the Rollout that refers to it may pass on its old status.`);
                continue;
            }
            const isEvidence = [CORE.Pod, CORE.ReplicaSet, CORE.Event].includes(resource) && listWatch.access !== 'list';
            const effect = isEvidence
                ? 'so a failure may show later and with less evidence'
                : 'so they were polled';
            this.#log.note(`No permission to ${listWatch.access === 'list' ? 'watch' : 'list'} ${resource.plural} (forbidden), ${effect}.`);
        }
    }
    /** Throws if one of these could not be read, so that its absence from the view means nothing. */
    assertReadable(refs) {
        const unread = refs.find((ref) => this.#feeds.get(`${typeOf(ref)}/${ref.namespace}`)?.listWatch.access === 'none');
        if (unread)
            throw new kube_faults/* ApiError */.hD(403, `No permission to read ${nameOf(unread)} (forbidden)`);
    }
    /** For an object that should be there. A watch that has silently broken still has its last state. */
    lookForMissing(ref) {
        this.#feeds.get(`${typeOf(ref)}/${ref.namespace}`)?.listWatch.suspect();
    }
    /** Resolves at the next change. */
    changed() {
        return this.#change.promise;
    }
    /** Tells of every state that is seen from now on, however brief. */
    subscribe(listener) {
        this.#listeners.push(listener);
    }
    view() {
        const view = {
            objects: new Map(),
            children: new Map(),
            warnings: new Map(),
            lastSeen: new Map(this.#lastSeen),
            brokenAt: Math.max(...[...this.#feeds.values()].map(({ listWatch }) => listWatch.brokenAt)),
        };
        const append = (map, key, item) => void (map.get(key)?.push(item) ?? map.set(key, [item]));
        for (const { resource, listWatch } of this.#feeds.values()) {
            for (const object of listWatch.objects.values()) {
                if (resource === CORE.Event) {
                    append(view.warnings, object.involvedObject.uid ?? '', this.#warningOf(object));
                }
                else
                    view.objects.set(keyOf(refOf(object)), object);
                for (const { uid } of object.metadata.ownerReferences ?? []) {
                    append(view.children, uid, object);
                }
            }
        }
        for (const warnings of view.warnings.values())
            warnings.sort((a, b) => a.seenAt - b.seenAt);
        return view;
    }
    close() {
        for (const { listWatch } of this.#feeds.values())
            listWatch.close();
    }
    #warningOf(event) {
        const { reason = '', message = '', count, series } = event;
        return {
            reason,
            message,
            count: series?.count ?? count ?? 1,
            seenAt: this.#eventsSeen.get(event.metadata.uid ?? '')?.at ?? 0,
        };
    }
    #followed() {
        return [...[...this.#tracked.values()].flat().map(refOf), ...this.#referenced.values()];
    }
    /** Returns whether any feed is new. */
    async #arrangeFeeds() {
        const all = [...this.#tracked.values()].flat();
        const wanted = new Map();
        const want = (resource, namespace, selectors) => {
            const key = `${typeOf(resource)}/${namespace}`;
            wanted.set(key, { resource, namespace, ...(wanted.has(key) ? {} : selectors) });
        };
        await inParallel(Map.groupBy(this.#followed(), (ref) => `${typeOf(ref)}/${ref.namespace}`).values(), async (alike) => {
            const [first] = alike;
            const resource = await this.#kube.resourceOf(first);
            // A narrower watch of Jobs would have to be replaced for each hook, and could miss an end.
            const isAlone = !isJob(first) && alike.every(({ name }) => name === first.name);
            if (resource && resource !== CORE.Pod) {
                want(resource, first.namespace, isAlone
                    ? { fieldSelector: `metadata.name=${first.name}` }
                    : resource === CORE.Crd
                        ? { labelSelector: selectorOfCrds(all) }
                        : {});
            }
        });
        for (const [namespace, workloads] of Map.groupBy(all.filter(runsPods), ({ metadata }) => metadata.namespace)) {
            const deployments = workloads.filter((object) => isA(CORE.Deployment, object));
            if (deployments.length > 0) {
                want(CORE.ReplicaSet, namespace, {
                    labelSelector: commonSelector(deployments.map(podLabelsOf)),
                });
            }
            want(CORE.Pod, namespace, { labelSelector: commonSelector(workloads.map(podLabelsOf)) });
            want(CORE.Event, namespace, { fieldSelector: 'type=Warning' });
        }
        const stale = [...wanted].filter(([key, { labelSelector, fieldSelector }]) => {
            const feed = this.#feeds.get(key);
            return !feed || feed.labelSelector !== labelSelector || feed.fieldSelector !== fieldSelector;
        });
        for (const [key, feed] of stale) {
            const old = this.#feeds.get(key)?.listWatch;
            const listWatch = new ListWatch(this.#kube, this.#scopeOf(feed));
            listWatch.objects = old?.objects ?? listWatch.objects;
            old?.close();
            this.#feeds.set(key, { ...feed, listWatch });
        }
        return stale.length > 0;
    }
    #scopeOf(feed) {
        const isHere = (ref) => typeOf(ref) === typeOf(feed.resource) && ref.namespace === feed.namespace;
        return {
            ...feed,
            keep: (object) => this.#concerns(object),
            names: () => new Set(this.#followed()
                .filter(isHere)
                .map(({ name }) => name)),
            onSeen: (object, deleted) => this.#remember(object, deleted),
            onChange: () => {
                this.#change.resolve(true);
                this.#change = Promise.withResolvers();
            },
        };
    }
    #concerns(object) {
        const { namespace, ownerReferences = [] } = object.metadata;
        // What a controller makes is named after it: web, web-5d8f, web-5d8f-x7kq.
        const descends = (name) => this.#names.has(`${namespace}/${name}`) ||
            (name.includes('-') && descends(name.replace(/-[^-]*$/, '')));
        if (isA(CORE.Event, object)) {
            const { name = '' } = object.involvedObject;
            return (descends(name) || Boolean(this.#feeds.get(`Pod/${namespace}`)?.listWatch.objects.has(name)));
        }
        const key = keyOf(refOf(object));
        if (this.#tracked.has(key) || this.#referenced.has(key))
            return true;
        return ((isA(CORE.Pod, object) || isA(CORE.ReplicaSet, object)) &&
            ownerReferences.some(({ name }) => descends(name)));
    }
    #remember(object, deleted) {
        const { uid = '', resourceVersion: version } = object.metadata;
        if (isA(CORE.Event, object)) {
            if (this.#eventsSeen.get(uid)?.version !== version) {
                this.#eventsSeen.set(uid, { version, at: this.#kube.policy.clock.now() });
            }
            return;
        }
        for (const listener of this.#listeners)
            listener(object, deleted);
        const key = keyOf(refOf(object));
        if (!runsToEnd(object) || !this.#tracked.has(key))
            return;
        // A watch that replays must not take back what a list has shown.
        const known = this.#lastSeen.get(key)?.object.metadata.resourceVersion;
        if (!(Number(version) < Number(known)))
            this.#lastSeen.set(key, { object, deleted });
    }
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/helm/records.ts
/** The source of the chart's own templates, by their path within the chart. */
function templatesOf({ chart }) {
    return new Map(chart?.templates?.map(({ name, data = '' }) => [name, Buffer.from(data, 'base64').toString()]));
}
function historyEntryOf(object) {
    const { labels = {}, creationTimestamp: created = '' } = object.metadata;
    const { version, status = 'unknown' } = labels;
    return { number: Number(version), status, labels, created, object };
}
const isPending = ({ status }) => status.startsWith('pending-');
/** Whether an operation on this revision is under way, or was interrupted. */
const isChanging = (entry) => entry !== undefined && (isPending(entry) || entry.status === 'uninstalling');

;// CONCATENATED MODULE: ./src/release/storage/migration/manifest.ts
// YAML 1.1 has five line breaks, and each ends a comment.
const IN_LINE = '[^\n\r\x85\u2028\u2029]';
const HIDDEN = '#steady-helm-hidden#';
const BORROWED = '\n---\n#steady-helm-borrowed#\n';
/**
 * In format 1, a stored manifest may have been rewritten for the length of a Helm command: with
 * documents commented out, and others added at the end. This gives the manifest that was deployed.
 */
function originalOf(manifest) {
    const end = manifest.indexOf(BORROWED);
    return end < 0
        ? manifest
        : manifest.slice(0, end).replace(new RegExp(`(?<!${IN_LINE})${HIDDEN}`, 'g'), '');
}

;// CONCATENATED MODULE: ./src/release/storage/history/records.ts






/** The stored history of one release. */
class Records {
    /** The records whose manifest format 1 has rewritten, for the migration to restore. */
    rewritten;
    #kube;
    storage;
    #owner;
    constructor(kube, storage, owner, rewritten = new Set()) {
        this.rewritten = rewritten;
        this.#kube = kube;
        this.storage = storage;
        this.#owner = owner;
    }
    through(kube) {
        return new Records(kube, this.storage, this.#owner, this.rewritten);
    }
    refOf(number) {
        const { namespace, release } = this.#owner;
        return refTo(this.storage.resource, namespace, `sh.helm.release.v1.${release}.v${number}`);
    }
    /** Oldest first. */
    async list() {
        const { namespace, release } = this.#owner;
        const options = { labelSelector: `owner=helm,name=${release}`, metadataOnly: true };
        const { items } = await this.#kube.list(this.storage.resource, namespace, options);
        return items.map(historyEntryOf).sort((a, b) => a.number - b.number);
    }
    async read(number) {
        const object = await this.#kube.get(this.refOf(number));
        if (!object)
            return undefined;
        const release = this.decode(object);
        const manifest = originalOf(release.manifest ?? '');
        if (manifest !== (release.manifest ?? ''))
            this.rewritten.add(number);
        return { ...release, manifest, labels: object.metadata.labels };
    }
    decode(record, parse = JSON.parse) {
        try {
            const packed = Buffer.from(this.storage.read(record, 'release') ?? '', 'base64');
            return parse((packed[0] === 0x1f ? (0,external_node_zlib_.gunzipSync)(packed) : packed).toString());
        }
        catch {
            throw new errors/* Refusal */.P_(`Helm's record ${this.storage.resource.kind}/${record.metadata.name} is damaged. Restore it from a backup, or delete it.`);
        }
    }
    /** A copy of a record with other content. Nothing is stored. */
    edited(record, edit) {
        const release = edit(this.decode(record, parseExactly));
        const packed = (0,external_node_zlib_.gzipSync)(JSON.stringify(release), { level: 9 }).toString('base64');
        const labels = { ...record.metadata.labels, status: release.info.status };
        const data = { release: this.storage.encode(packed) };
        return { ...record, metadata: { ...record.metadata, labels }, data };
    }
}

;// CONCATENATED MODULE: ./src/release/session.ts



function workspaceOf(ofRun, { namespace, release }) {
    // A kubeconfig may give any text as the namespace, and the folder must stay within the run's.
    return ofRun.within(encodeURIComponent(`${namespace}_${release}`));
}
async function withSession({ storage, ...tools }, settings, work) {
    const { release, namespace } = settings;
    const end = new AbortController();
    const fence = new Fence(tools.clock);
    const signal = AbortSignal.any([tools.signal, fence.shut, end.signal]);
    const kube = tools.kube.with({ signal, fence });
    const cache = new ClusterCache(kube, tools.log);
    try {
        return await work({
            ...tools,
            ...{ settings, signal, kube, cache, fence },
            records: new Records(kube, storage, settings),
            workspace: workspaceOf(tools.workspace, settings),
            remember: (news) => tools.remember({ release, namespace, ...news }),
        });
    }
    finally {
        end.abort();
        cache.close();
    }
}
/** The same session, for work that `stop` may end too. */
function stoppedBy(stop, session) {
    const signal = AbortSignal.any([session.signal, stop]);
    const kube = session.kube.with({ signal });
    return { ...session, signal, kube, records: session.records.through(kube) };
}

;// CONCATENATED MODULE: ./src/release/storage/history/description.ts
/** Where the release can be visited, by its first Ingress or HTTPRoute with a definite host. */
function urlOf({ objects }) {
    const isDefinite = (host) => typeof host === 'string' && /^[\w.-]+$/.test(host);
    const urls = objects.flatMap(({ kind, spec }) => {
        const { rules, tls, hostnames } = (spec ?? {});
        if (kind === 'HTTPRoute') {
            return (hostnames ?? []).filter(isDefinite).map((host) => `https://${host}`);
        }
        if (kind !== 'Ingress')
            return [];
        const isSecure = (host) => (tls ?? []).some((entry) => entry?.hosts?.some((name) => name === host || name === host.replace(/^[^.]+/, '*')) ??
            true);
        return (rules ?? [])
            .map((rule) => rule?.host)
            .filter(isDefinite)
            .map((host) => `${isSecure(host) ? 'https' : 'http'}://${host}`);
    });
    return urls[0];
}
/** The fields of a result that describe a revision. */
function describeRevision(content) {
    const { chart, info } = content.release;
    return {
        chart: chart?.metadata && `${chart.metadata.name} ${chart.metadata.version}`,
        url: urlOf(content),
        notes: info.notes?.trim() || undefined,
    };
}

;// CONCATENATED MODULE: ./src/release/storage/history/labels.ts
/** These tell a run's own upgrade and rollback from records that merely inherited its labels. */
const MARK = 'steady-helm/mark';
const ROLLBACK_MARK = 'steady-helm/rollback-mark';
/** An annotation on a failed record: the keys of what was there before that revision listed it. */
const ADOPTED = 'steady-helm/adopted';
const WORKFLOW = 'steady-helm/workflow';
const RUN_NUMBER = 'steady-helm/run-number';
const RUN_ID = 'steady-helm/run-id';
function markOf(author, revision) {
    return `${author}-${revision}`;
}
/** Undefined unless steady-helm has recorded this revision's failure. */
function adoptedBy({ object }) {
    return object.metadata.annotations?.[ADOPTED]?.split('\n').filter(Boolean);
}
function overtakes(entry, run, queued) {
    const { labels, status } = entry;
    if (!run.workflow || labels[WORKFLOW] !== run.workflow)
        return false;
    const number = Number(labels[RUN_NUMBER]);
    // Run numbers start again when a workflow is re-created, but ids never do.
    const hasLaterId = Number(labels[RUN_ID]) > (run.id ?? Infinity);
    const isLater = number && run.number ? number > run.number : hasLaterId;
    if (queued)
        return isLater && (status === 'deployed' || hasLaterId);
    // Running an old workflow again is how people go back on purpose.
    return isLater && hasLaterId && run.attempt === 1;
}
/**
 * The later run of the same workflow that has deployed, if this run must yield to it. That holds
 * even if it has been rolled back since: an older commit must never win.
 */
function overtakerOf(run, { history, queued }) {
    const later = history
        .slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1)
        .filter(({ status }) => status === 'deployed' || status === 'superseded')
        .findLast((entry) => overtakes(entry, run, queued))?.labels;
    return later && `run ${later[RUN_NUMBER] ? `#${later[RUN_NUMBER]}` : later[RUN_ID]}`;
}
/** Those that a user has given the record, and that Helm hands on to the next. */
function usersLabelsOn({ labels }) {
    const isOwn = /^(name|owner|status|version|createdAt|modifiedAt|steady-helm\/.*)$/;
    return Object.fromEntries(Object.entries(labels).filter(([name]) => !isOwn.test(name)));
}

;// CONCATENATED MODULE: ./src/release/storage/history/origin.ts

const COMMIT = 'steady-helm/commit';
const UPGRADE = { actor: 'steady-helm/actor', runId: RUN_ID, source: 'steady-helm/source' };
const ROLLBACK = {
    actor: 'steady-helm/rollback-actor',
    runId: 'steady-helm/rollback-run-id',
    source: 'steady-helm/rollback-source',
};
const ROLLBACK_TO = 'steady-helm/rollback-to';
const HEX = 'hex.';
// With the prefixes, twice this fits in the 63 characters of a label.
const LONGEST_HEX_NAME = 26;
function labelsOfAuthor(names, run, revision) {
    const { actor = '', id = '', repository = '' } = run;
    const name = /^[a-z\d]([\w-]{0,50}[a-z\d])?$/i.test(actor)
        ? actor
        : HEX + Buffer.from(actor).subarray(0, LONGEST_HEX_NAME).toString('hex');
    const source = repository.replace('/', '.');
    return {
        [names.actor]: actor ? `${revision}.${name}` : `${revision}`,
        [names.runId]: `${id}`,
        [names.source]: /^[a-z\d][\w.-]{0,61}[a-z\d]$/i.test(source) ? source : '',
    };
}
/** Nothing unless these labels were written for that revision. */
function authorIn(names, labels, revision) {
    const [, number, name] = /^(\d+)(?:\.(.+))?$/.exec(labels[names.actor] ?? '') ?? [];
    if (Number(number) !== revision)
        return undefined;
    return {
        actor: name?.startsWith(HEX)
            ? Buffer.from(name.slice(HEX.length), 'hex')
                .toString()
                .replace(/\uFFFD$/, '…')
            : name,
        runId: labels[names.runId] || undefined,
        repository: labels[names.source]?.replace('.', '/') || undefined,
    };
}
const revisionIn = (mark = '') => Number(/-(\d+)$/.exec(mark)?.[1]);
/** The revision that a rollback brought back, or tried to. Undefined for any other revision. */
function rollbackTargetOf({ version, info, labels = {} }) {
    const [revision, to] = labels[ROLLBACK_TO]?.split('.').map(Number) ?? [];
    if (revision === version)
        return to;
    if (revisionIn(labels[MARK]) === version)
        return undefined;
    // Helm up to 4.2, and format 1, have left only these words. A user can write them too.
    const [, named, failed] = /^Rollback to (\d+)$|^(?:Applied, but f|F)ailed: rollback to (\d+)/.exec(info.description ?? '') ?? [];
    return info.rollback_revision || Number(named ?? failed) || undefined;
}
/** `rollbackTo` is the revision that it brought back, if it is a rollback. */
function originOf({ number, labels }, rollbackTo) {
    const [upgrade, rollback] = [revisionIn(labels[MARK]), revisionIn(labels[ROLLBACK_MARK])];
    const rolledBackBy = authorIn(ROLLBACK, labels, number);
    const isOwn = [upgrade, rollback].some((marked) => marked === number || marked === rollbackTo);
    const commit = labels[COMMIT] || undefined;
    // A record may name its commit and its run, and no actor.
    const withoutActor = commit ? { runId: labels[RUN_ID] || undefined } : {};
    return isOwn
        ? { commit, deployedBy: authorIn(UPGRADE, labels, upgrade) ?? withoutActor, rolledBackBy }
        : { deployedBy: {} };
}
/** Whether this workflow run has made the record, in any of its jobs and attempts. */
function origin_isMadeBy({ id }, entry) {
    const { deployedBy, rolledBackBy } = originOf(entry);
    return id !== undefined && (rolledBackBy ?? deployedBy).runId === `${id}`;
}
function labelsOfUpgrade(run, author, revision) {
    return {
        [COMMIT]: run.commit ?? '',
        [WORKFLOW]: run.workflow ?? '',
        [RUN_NUMBER]: String(run.number ?? ''),
        ...labelsOfAuthor(UPGRADE, run, revision),
        [MARK]: markOf(author, revision),
    };
}
/** What a rollback adds to the labels of its target, whose origin is `target`. */
function labelsOfRollback(run, { author, revision, to, target, }) {
    const isTargetKnown = target.commit ?? target.deployedBy.actor;
    return {
        ...(!isTargetKnown && { [COMMIT]: '', [UPGRADE.actor]: '' }),
        ...labelsOfAuthor(ROLLBACK, run, revision),
        [ROLLBACK_MARK]: markOf(author, revision),
        [ROLLBACK_TO]: `${revision}.${to}`,
    };
}

;// CONCATENATED MODULE: ./src/helm/arguments.ts
function extraArgs(extra, command) {
    return extra
        .filter(({ commands }) => commands.includes(command))
        .map(({ name, value }) => (value === undefined ? name : `${name}=${value}`));
}
/** Helm would split a value at commas, drop its backslashes, and read a leading brace as a list. */
function assignment({ path, value }) {
    return `${path.replace(/(?<!\\),/g, '\\,')}=${value.replace(/[\\,{]/g, '\\$&')}`;
}
function valueArgs({ valueFiles, set, setString, setFile }) {
    return [
        // Helm reads this flag as a line of CSV.
        ...valueFiles.map((file) => `--values=${/[",]/.test(file) ? `"${file.replaceAll('"', '""')}"` : file}`),
        ...set.map((item) => `--set=${assignment(item)}`),
        ...setString.map((item) => `--set-string=${assignment(item)}`),
        ...setFile.map((item) => `--set-file=${assignment(item)}`),
    ];
}
/**
 * The deadlines are ours. At its own, Helm may delete a hook that still runs, so it gets far
 * longer.
 */
function timeoutArg(timeout) {
    return `--timeout=${Math.ceil((timeout * 10) / 1000) + 600}s`;
}
function upgradeBase(request) {
    const { release, chart, takeOwnership, extra } = request;
    return [
        'upgrade',
        '--install',
        release,
        chart,
        ...valueArgs(request),
        ...(takeOwnership ? ['--take-ownership'] : []),
        ...extraArgs(extra, 'upgrade'),
    ];
}
function renderArgs(request) {
    return [
        ...upgradeBase(request),
        '--dry-run=server',
        '--output=json',
        '--disable-openapi-validation',
    ];
}
/**
 * A render that needs no kind to exist, told what the cluster offers. Only this one includes crds/.
 */
function offlineRenderArgs(request, kubeVersion, apiVersions) {
    const capabilities = [
        `--kube-version=${kubeVersion}`,
        ...apiVersions.map((version) => `--api-versions=${version}`),
    ];
    // A post-renderer would drop the comments that tell crds/ from templates/, and `--server-side`
    // means something else here.
    const extra = request.extra.filter(({ name }) => !/^--(post-renderer|server-side)/.test(name));
    return [
        'template',
        request.release,
        request.chart,
        '--include-crds',
        ...capabilities,
        ...valueArgs(request),
        ...extraArgs(extra, 'template'),
    ];
}
function upgradeArgs(request, timeout, options) {
    const labels = Object.entries(options.labels).map(([name, value]) => `--labels=${name}=${value}`);
    const skips = [
        ...(options.skipCrds ? ['--skip-crds'] : []),
        ...(request.skipValidation ? ['--disable-openapi-validation'] : []),
    ];
    return [...upgradeBase(request), '--history-max=0', ...labels, ...skips, timeoutArg(timeout)];
}
/**
 * The flags for the rollback of a failed deploy. They were meant for the upgrade, and may be what
 * failed it, so it gets only those that cannot make it fail.
 */
function harmlessToRollback(extra) {
    return extra.filter(({ name, value }) => /^--(no-hooks|debug|burst-limit|qps)$/.test(name) ||
        (name === '--server-side' && value === 'false'));
}
function rollbackArgs(release, revision, timeout, extra) {
    return [
        'rollback',
        release,
        String(revision),
        '--history-max=0',
        timeoutArg(timeout),
        // Helm limits the length of that one, and the gateway forces conflicts itself.
        ...extraArgs(extra.filter(({ name }) => !/^--(description|force-conflicts)$/.test(name)), 'rollback'),
    ];
}
function hookOnlyArgs(command, release, timeout, extra) {
    return [command, release, timeoutArg(timeout), ...extraArgs(extra, command)];
}
function isSet(extra, ...names) {
    return extra.some(({ name, value }) => names.includes(name) && value !== 'false');
}
/** Those that `--labels` puts on Helm's records. */
function labelsIn(extra) {
    const pairs = extra
        .filter(({ name }) => name === '--labels')
        .flatMap(({ value = '' }) => [...value.matchAll(/([^=,"\s]+)=([^,"]*)/g)])
        .map(([, name = '', value = '']) => [name, value]);
    // That value takes a label away.
    return Object.fromEntries([...new Map(pairs)].filter(([, value]) => value !== 'null'));
}

;// CONCATENATED MODULE: ./src/helm/manifest.ts


const SEPARATOR = /^(?=---(?:[ \t\r]|$))/m;
function objectsIn(value) {
    if (!(0,yaml/* isTree */.xK)(value) || typeof value.kind !== 'string')
        return [];
    if (value.kind.endsWith('List') && Array.isArray(value.items)) {
        return value.items.flatMap(objectsIn);
    }
    const metadata = (0,yaml/* isTree */.xK)(value.metadata) ? value.metadata : {};
    return [
        {
            ...value,
            apiVersion: value.apiVersion ?? '',
            metadata: { name: '', ...metadata },
        },
    ];
}
function parseManifest(manifest, firstSource = 'the chart') {
    let source = firstSource;
    return manifest.split(SEPARATOR).map((text) => {
        // Only the first document of a file in crds/ names its source.
        source = /^# Source: (.+?)\r?$/m.exec(text)?.[1] ?? source;
        try {
            return { text, source, objects: (0,yaml/* parseYaml */.hN)(text).flatMap(objectsIn) };
        }
        catch (error) {
            throw new errors/* Refusal */.P_(`Cannot read what ${source} renders: ${(0,errors/* messageOf */.bD)(error)}. Fix that template.`);
        }
    });
}
/** With the marks by which Helm knows a release's objects. */
function asHelmSends(object, { release, namespace }) {
    const { labels, annotations } = object.metadata;
    const metadata = {
        ...object.metadata,
        labels: { ...labels, 'app.kubernetes.io/managed-by': 'Helm' },
        annotations: {
            ...annotations,
            'meta.helm.sh/release-name': release,
            'meta.helm.sh/release-namespace': namespace,
        },
    };
    return { ...object, metadata };
}
/** A manifest that lists just these objects. */
function manifestOf(objects) {
    return objects.map((object) => `---\n${(0,yaml/* formatYaml */.Fo)(object)}`).join('');
}

;// CONCATENATED MODULE: ./src/release/storage/history/revision.ts



/** Gives each object the namespace that Helm will, and has its secrets hidden. */
async function placeObjects(reader, objects) {
    const { kube, settings, secrets } = reader;
    secrets.addObjects(objects);
    const kinds = Map.groupBy(objects, ({ apiVersion, kind }) => `${apiVersion}/${kind}`);
    const place = async (alike) => {
        const isClusterWide = (await kube.resourceOf(alike[0]))?.namespaced === false;
        for (const { metadata } of alike) {
            metadata.name = String(metadata.name ?? '');
            metadata.namespace = isClusterWide
                ? undefined
                : String(metadata.namespace || settings.namespace);
        }
    };
    await Promise.all(kinds.values().map(place));
}
async function parseRevision(reader, release) {
    const documents = parseManifest(release.manifest ?? '');
    const objects = documents.flatMap((document) => document.objects);
    const hooks = (release.hooks ?? []).flatMap((hook) => {
        const [events, deletePolicies] = [hook.events ?? [], hook.delete_policies ?? []];
        return parseManifest(hook.manifest, hook.path)
            .flatMap((document) => document.objects)
            .map((object) => ({ object, hook, events, deletePolicies }));
    });
    await placeObjects(reader, [...objects, ...revision_objectsOf(hooks)]);
    return { release, documents, objects, hooks };
}
async function readRevision(reader, number) {
    const release = number ? await reader.records.read(number) : undefined;
    if (!release)
        return undefined;
    reader.secrets.addRecord(release);
    return parseRevision(reader, release);
}
async function readEach(reader, entries) {
    const revisions = await Promise.all(entries.map(({ number }) => readRevision(reader, number)));
    return revisions.filter((revision) => revision !== undefined);
}
/** A stored revision says how it was applied, but a flag can change that for its rollback. */
function appliesServerSide({ extra }, { release }) {
    const asked = extra.findLast(({ name }) => name === '--server-side')?.value;
    return asked === 'true' || (asked !== 'false' && release.apply_method === 'ssa');
}
function isTest({ events }) {
    return events.every((event) => event === 'test');
}
function revision_objectsOf(hooks) {
    return hooks.map(({ object }) => object);
}
/** The hooks that Helm will run for these events, such as `pre-upgrade` or `test`. */
function hooksOn({ extra }, { hooks }, ...events) {
    const run = isSet(extra, '--no-hooks') ? events.filter((event) => event === 'test') : events;
    return hooks.filter((hook) => hook.events.some((event) => run.includes(event)));
}
/** The hooks that Helm will run for an operation. */
function hooksFor(settings, revision, operation) {
    return hooksOn(settings, revision, operation, `pre-${operation}`, `post-${operation}`);
}
/** The revision, but for the objects with these keys. */
function without(keys, revision) {
    return { ...revision, objects: revision.objects.filter((one) => !keys?.has(keyOfObject(one))) };
}

;// CONCATENATED MODULE: ./src/release/storage/history/read.ts


/** Begins the description of a failed revision whose objects were all applied. */
const APPLIED_BUT_FAILED = 'Applied, but failed: ';
/** What Helm writes over an uninstalled record when the name is installed again. */
const REINSTALLED = 'superseded by new release';
const TELLS_OF_FAILURE = /^((Upgrade|Release|Rollback) ".*?" failed|(Applied, but f|F)ailed: )/;
// Older failures than these are rare, and each costs a read of a whole record.
const MOST_FAILURES = 10;
function isInstalled(history) {
    return history.length > 0 && history.at(-1)?.status !== 'uninstalled';
}
function sinceUninstall(history) {
    return history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1);
}
/**
 * Helm also calls a failed revision `superseded`, when it upgrades from it or fails to roll back.
 */
function tellsOfFailure(description) {
    return TELLS_OF_FAILURE.test(description);
}
/** A failed revision's description, without the words that only say that it failed. */
function causeIn(description) {
    return description.replace(TELLS_OF_FAILURE, '').replace(/^: /, '');
}
function isAppliedButFailed({ release }) {
    return release.info.description?.startsWith(APPLIED_BUT_FAILED) ?? false;
}
/** The revision whose objects the cluster has: the good one, unless a failed one was left there. */
function lastApplied({ good, failed }) {
    return failed.findLast(isAppliedButFailed) ?? good;
}
function tellsOfUninstall(description) {
    return description.startsWith(REINSTALLED) || description.startsWith('Uninstallation complete');
}
/** The newest revision that was deployed and never found wanting, since the last uninstall. */
async function lastGood({ records }, history) {
    const deployed = history.findLast(({ status }) => status === 'deployed');
    if (deployed)
        return deployed.number;
    for (const { number } of history.filter(({ status }) => status === 'superseded').reverse()) {
        const description = (await records.read(number))?.info.description ?? '';
        if (tellsOfUninstall(description))
            return undefined;
        if (!tellsOfFailure(description))
            return number;
    }
    return undefined;
}
async function readRevisions(reader, history) {
    const entries = sinceUninstall(history);
    const number = (await lastGood(reader, entries)) ?? 0;
    const failures = entries.filter((entry) => entry.number > number || entry.status === 'failed');
    const [good, read] = await Promise.all([
        readRevision(reader, number),
        inParallel(failures.slice(-MOST_FAILURES), async (entry) => {
            const revision = await readRevision(reader, entry.number);
            return revision ? [{ ...revision, entry }] : [];
        }),
    ]);
    const failed = read.flat().filter(({ entry }) => entry.number > number);
    return {
        good,
        failed,
        earlierFailed: read.flat().filter(({ entry }) => entry.number < number),
        recent: good ? [good, ...failed] : failed,
        current: good ?? failed.at(-1),
        operation: isInstalled(history) ? 'upgrade' : 'install',
    };
}

;// CONCATENATED MODULE: ./src/release/storage/history/version.ts



/**
 * A revision as people know it. Links lead to the reader's repository unless the record names one.
 */
function versionOf(reader, entry, revision) {
    const { chart } = revision.release;
    const rollbackTo = rollbackTargetOf(revision.release);
    const { commit, deployedBy, rolledBackBy } = originOf(entry, rollbackTo);
    const linkTo = (page, id, repository = reader.repository) => id && repository && `${reader.serverUrl}/${repository}/${page}/${id}`;
    const described = ({ actor, runId, repository }) => ({
        actor,
        runUrl: linkTo('actions/runs', runId, repository),
    });
    return {
        revision: entry.number,
        commit,
        commitUrl: linkTo('commit', commit, deployedBy.repository),
        chart: describeRevision(revision).chart,
        appVersion: chart?.metadata?.appVersion,
        ...describeImages(revision.objects),
        ...described(deployedBy),
        ...(rollbackTo && { rollback: { to: rollbackTo, ...described(rolledBackBy ?? {}) } }),
    };
}
/** Nothing without the revision, or once its record is gone. */
function versionIn(reader, history, revision) {
    const entry = history.find(({ number }) => number === revision?.release.version);
    return entry && revision && versionOf(reader, entry, revision);
}

;// CONCATENATED MODULE: ./src/release/live.ts
// What is live at the end of a run that has no good verdict of its own to go by.















// Short, since after a cancel all post steps share five minutes.
const GIVE_UP_AFTER = 20_000;
async function healthOf(session, revision) {
    const wait = new Wait(session, { watching: 'look' });
    try {
        await (0,runtime_clock/* untilAborted */.Eu)(wait.addObjects(revision.objects), session.signal);
        const failure = await wait.look();
        const objects = wait
            .report()
            .filter(({ state }) => state !== 'applied')
            .map((object) => ({ ...object, seconds: undefined }));
        return {
            healthy: !failure,
            unhealthyReason: failure?.cause,
            evidence: failure?.evidence,
            objects,
        };
    }
    finally {
        wait.close();
    }
}
/** The revision whose objects the cluster has: the deployed one, unless a failed one was left. */
async function findLive(session, history) {
    const entries = sinceUninstall(history);
    const deployed = entries.findLastIndex(({ status }) => status === 'deployed');
    const candidates = await Promise.all(entries.slice(Math.max(0, deployed)).map(async (entry) => {
        const revision = await readRevision(session, entry.number);
        const isApplied = revision && (entry.status === 'deployed' || isAppliedButFailed(revision));
        return isApplied ? { entry, revision } : undefined;
    }));
    return candidates.findLast(Boolean);
}
async function readImages(kube, { objects }) {
    const stated = objects.filter((object) => imagesOf([object]).length > 0);
    const found = await readObjects(kube, stated.map(refOf)).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    return describeImages(stated.map((one) => found?.get(keyOfObject(one)) ?? one));
}
async function readLive(session, result) {
    const history = await session.records.list();
    const found = await findLive(session, history);
    const live = found && versionOf(session.run, found.entry, found.revision);
    const deployed = sinceUninstall(history).findLast(({ status }) => status === 'deployed');
    const identity = result.status === 'refused' && {
        revision: deployed?.number,
        previousRevision: deployed?.number,
        liveCommit: deployed && originOf(deployed, live?.rollback?.to).commit,
        url: found && urlOf(found.revision),
    };
    const described = { ...result, ...identity, live };
    if (!found || !live)
        return described;
    if (found.entry !== deployed) {
        const running = await readImages(session.kube, found.revision);
        const isAsStated = (0,external_node_util_.isDeepStrictEqual)(running.imagesByObject, live.imagesByObject);
        // Images that someone has set by hand are not those of that commit.
        const origin = isAsStated ? {} : { commit: undefined, commitUrl: undefined };
        return { ...described, live: { ...live, ...running, ...origin }, healthy: false };
    }
    const { evidence = [], healthy, unhealthyReason, } = await healthOf(session, found.revision).catch(() => ({}));
    const known = new Set(result.evidence?.map((one) => JSON.stringify([one.object, one.pods])));
    const more = evidence.filter((one) => !known.has(JSON.stringify([one.object, one.pods])));
    // An apply that failed half-way may have changed some of the images.
    const { objects } = session.cache.view();
    const images = describeImages(found.revision.objects.map((one) => objects.get(keyOfObject(one)) ?? one));
    return {
        ...described,
        healthy,
        unhealthyReason,
        live: { ...live, ...images },
        evidence: [...(result.evidence ?? []), ...more],
    };
}
async function withReadiness(session, result) {
    if (result.healthy !== undefined || result.isUnknown)
        return result;
    const limit = new AbortController();
    const giveUp = () => limit.abort();
    session.clock.sleep(GIVE_UP_AFTER, limit.signal).then(giveUp, giveUp);
    return readLive(stoppedBy(limit.signal, session), result)
        .catch(() => result)
        .finally(giveUp);
}
/** What this run has not verified itself is healthy only if the URLs answer too. */
async function withUrls(session, result) {
    const { verify, jobStatus } = session.settings;
    const isUnverified = result.rolledBackTo || result.status === 'reported';
    const isDue = isUnverified && result.healthy && !result.checksAfter;
    if (!isDue || verify.urls.length === 0)
        return result;
    const timeout = jobStatus === 'cancelled' ? Math.min(verify.timeout, GIVE_UP_AFTER) : verify.timeout;
    const checksAfter = await recheckUrls(session, { ...verify, timeout }).catch((error) => {
        if (isOutOfReach(error)) {
            session.log.warn(`The URLs could not be checked: ${error.message}. ${HOW_TO_REACH}.`);
        }
        return undefined;
    });
    // That can take minutes, and after a rollback the lock has been given up by now.
    const history = checksAfter && (await session.records.list().catch(() => undefined));
    if (!checksAfter || !history)
        return { ...result, healthy: undefined };
    const { number, status } = history.at(-1) ?? {};
    if (result.rolledBackTo && (number !== result.revision || status !== 'deployed')) {
        session.log.note('Someone else has changed the release since the rollback.');
        return { ...result, healthy: undefined, live: undefined, isLeftToOthers: true };
    }
    const failed = checksAfter.find((check) => check.result === 'failed');
    const unhealthyReason = failed && `not working: ${failed.name} ${failed.detail}`;
    return { ...result, checksAfter, healthy: !failed, unhealthyReason };
}
/** Adds whether what is live is healthy, by a new read. If that fails, it stays unknown. */
async function withHealth(session, result) {
    return withUrls(session, await withReadiness(session, result));
}

;// CONCATENATED MODULE: ./src/readiness/config-reads.ts

function holdsConfig(object) {
    return Boolean(object.metadata.name) && (isA(CORE.ConfigMap, object) || isA(CORE.Secret, object));
}
/** `subPath` is the part of a volume that is mounted, if not all of it is. */
function readsOf(kind, source, subPath) {
    if (!source?.name)
        return [];
    const read = { object: `${kind}/${source.name}`, isOptional: source.optional ?? false };
    if (source.key)
        return [{ ...read, key: source.key }];
    // A subPath of a projected volume may be another source's, so this one need not have that key.
    if (!source.items?.length)
        return [subPath ? { ...read, key: subPath, isOptional: true } : read];
    return source.items
        .filter(({ path }) => !subPath || `${path}/`.startsWith(`${subPath}/`))
        .map(({ key }) => ({ ...read, key }));
}
function readsOfVolume({ configMap, secret, projected }, subPath) {
    const sources = [
        { configMap, secret: secret && { ...secret, name: secret.secretName } },
        ...(projected?.sources ?? []),
    ];
    return sources.flatMap((source) => [
        ...readsOf('ConfigMap', source.configMap, subPath),
        ...readsOf('Secret', source.secret, subPath),
    ]);
}
function readsOfContainer(container, volumes) {
    const variables = (container.env ?? []).flatMap(({ valueFrom }) => [
        ...readsOf('ConfigMap', valueFrom?.configMapKeyRef),
        ...readsOf('Secret', valueFrom?.secretKeyRef),
    ]);
    const bundles = (container.envFrom ?? []).flatMap(({ configMapRef, secretRef }) => [
        ...readsOf('ConfigMap', configMapRef),
        ...readsOf('Secret', secretRef),
    ]);
    const files = (container.volumeMounts ?? []).flatMap(({ name, subPath }) => {
        const part = subPath?.replace(/^\.(\/|$)|\/$/g, '');
        return volumes.flatMap((volume) => (volume.name === name ? readsOfVolume(volume, part) : []));
    });
    return [...variables, ...bundles, ...files];
}
function configReadBy(spec) {
    const containers = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
    return containers.flatMap((container) => readsOfContainer(container, spec?.volumes ?? []));
}

// EXTERNAL MODULE: ./src/kube/quoted-values.ts
var quoted_values = __webpack_require__(9500);
;// CONCATENATED MODULE: ./src/helm/failure.ts



const FINAL = /x509: |tls: (bad|unknown) certificate|forbidden|failed to parse /;
const RETRYABLE = [
    /connection (refused|reset|lost|timed out)|was refused|broken pipe|no route to host/i,
    /network is unreachable|no such host|server misbehaving|use of closed network/i,
    /\bEOF\b|i\/o timeout|handshake timeout|Client\.Timeout|deadline exceeded|request canceled/,
    /http2:|stream error|server closed idle connection|transport connection broken/,
    /too many requests|try again later|rate limit|upstream connect error|no healthy upstream/i,
    /internal server error|bad gateway|service unavailable|gateway time-?out/i,
    /(status code|status:?|:) (429|50[0234])\b/i,
];
/** A YAML parser quotes the piece that it stumbles over, and that may be part of a secret. */
function withoutQuotedYaml(message) {
    return message.replace(/\byaml: .*/, (complaint) => complaint
        .replace(/(invalid map key)\b.*/, '$1')
        .replace(/(anchor) '.*'/, '$1')
        .replace(/ `.*`| ".*"/, ' (hidden)'));
}
/**
 * What Helm said went wrong, on one line. It can quote a whole Secret, so quoted data is cut out.
 */
function errorIn(stderr) {
    const start = stderr.search(/^Error: /m);
    const lines = stderr.slice(Math.max(start, 0)).split('\n');
    const text = lines
        .filter((line) => !/^(helm\.go:\d+: .*\[debug\]|level=(DEBUG|INFO)|Use --debug flag)/.test(line))
        .join('\n');
    return (withoutQuotedYaml((0,quoted_values/* withoutLongValues */.J)((0,runtime_text/* oneLine */.T)(text)))
        .replace(/^Error: ((UPGRADE|INSTALLATION) FAILED: )?/, '')
        .replace(/(unsupported map key)\b.*/i, '$1')
        .replace(/(\\*"(?:data|stringData)\\*":\s*)\{[^{}]*\}/g, '$1{…}') ||
        'Helm ended without a message');
}
/** Whether a download is worth another try. Helm tells only in words, and wraps them freely. */
function isRetryable(error) {
    return !FINAL.test(error) && RETRYABLE.some((pattern) => pattern.test(error));
}
/** For the words of the API server, also as Helm passes them on. */
function kindOfError(error) {
    return /is invalid|immutable|Forbidden/.test(error) ? 'invalid' : undefined;
}
function isUnknownKind(error) {
    return /no matches for kind|resource mapping not found/.test(error);
}
const ADVICE = [
    [kube_faults/* DENIAL */.SJ, 'An admission policy denied this: change the chart to satisfy it.'],
    [
        /Apply failed with \d+ conflict/,
        'Another manager owns that field: leave it out of the chart, or add --force-conflicts to "helm-args".',
    ],
    [
        /invalid ownership metadata/,
        'Rename or delete that object, or set "take-ownership: true" to adopt it.',
    ],
    [
        /is immutable|updates to .* are forbidden/,
        'That field cannot be changed: keep its value, or give the object a new name.',
    ],
    [/is forbidden: User/, 'Grant that right to the deploying account.'],
    [/x509: /, "Check the kubeconfig's server and certificate authority."],
];
function withAdvice(error) {
    const advice = ADVICE.find(([pattern]) => pattern.test(error))?.[1];
    return advice ? `${error.replace(/\.$/, '')}. ${advice}` : error;
}

;// CONCATENATED MODULE: ./src/release/errors.ts




/** A verdict: the revision has failed. No later step of its sequence runs. */
class Failed extends Error {
    failure;
    constructor(cause, details = {}) {
        super(cause);
        this.failure = { evidence: [], ...details, cause };
    }
    static of(failure) {
        return new Failed(failure.cause, failure);
    }
}
/**
 * The revision's checks cannot be made any more, so it must never count as good. But it may have
 * been serving, and nothing is known to be wrong with it, so it is not rolled back.
 */
class Unchecked extends Failed {
    constructor(cause) {
        super(cause, { mustNotUndo: true, isUnchecked: true });
    }
}
function causeOf(error) {
    return error instanceof retry/* Unreachable */.LL
        ? `An API error outlasted the timeout: ${error.message}`
        : (0,errors/* messageOf */.bD)(error);
}
/** For an error that is to count against the revision. */
function errors_failureOf(error) {
    if (error instanceof Failed)
        return error.failure;
    return { cause: causeOf(error), kind: kindOfError((0,errors/* messageOf */.bD)(error)), evidence: [] };
}
/** Whether an error must end the run where it stands, with nothing more written. */
function isInterruption(error) {
    return error instanceof errors/* Cancelled */.cJ || error instanceof errors/* LockLost */.yS;
}
/** Whether an error says only that the API could not be asked, and nothing about the release. */
function isUnreadable(error) {
    return error instanceof retry/* Unreachable */.LL || error instanceof kube_faults/* ApiError */.hD;
}

;// CONCATENATED MODULE: ./src/release/prune/marks.ts
const KEEP = 'helm.sh/resource-policy';
const MISSPELT_KEEP = 'helm.io/resource-policy';
function saysKeep(object, annotation) {
    return String(object?.metadata.annotations?.[annotation]).trim().toLowerCase() === 'keep';
}
function isKept(...versions) {
    return versions.some((object) => saysKeep(object, KEEP) || saysKeep(object, MISSPELT_KEEP));
}
function isOwnedBy({ metadata: { annotations } }, owner) {
    return (annotations?.['meta.helm.sh/release-name'] === owner.release &&
        annotations['meta.helm.sh/release-namespace'] === owner.namespace);
}
function belongsToAnother(object, owner) {
    return (Boolean(object.metadata.annotations?.['meta.helm.sh/release-name']) && !isOwnedBy(object, owner));
}
function isCreatedSince({ metadata }, since) {
    return Date.parse(metadata.creationTimestamp ?? '') >= Date.parse(since);
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
;// CONCATENATED MODULE: ./src/release/storage/journal/format.ts
// All that another process needs to finish a run. It never holds values or Secret data.
// docs/internals/stored-formats.md describes each field.

const FORMAT = 2;
const COUNT = dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(0));
const KEYS = dist/* array */.YOg(dist/* string */.YjP());
const REF = dist/* object */.Ikc({
    apiVersion: dist/* string */.YjP(),
    kind: dist/* string */.YjP(),
    namespace: dist/* optional */.lqM(dist/* string */.YjP()),
    name: dist/* string */.YjP(),
});
const REFS = dist/* array */.YOg(REF);
const SECRET_KEYS = dist/* array */.YOg(dist/* object */.Ikc({ secret: REF, keys: KEYS }));
/** Whoever finishes the run does as its author asked. */
const SETTINGS = dist/* object */.Ikc({
    timeout: dist/* number */.aig(),
    rollbackOnFailure: dist/* boolean */.zMY(),
    cleanupOnFail: dist/* boolean */.zMY(),
    postHooks: dist/* picklist */.KIO(['after-ready', 'after-apply']),
    test: dist/* boolean */.zMY(),
    historyMax: COUNT,
    waitExclude: dist/* array */.YOg(dist/* string */.YjP()),
    waitForJobs: dist/* boolean */.zMY(),
    failFast: dist/* boolean */.zMY(),
    extra: dist/* array */.YOg(dist/* object */.Ikc({ name: dist/* string */.YjP(), value: dist/* optional */.lqM(dist/* string */.YjP()), commands: dist/* array */.YOg(dist/* string */.YjP()) })),
});
/** What is fixed at planning. */
const PLAN = dist/* object */.Ikc({
    action: dist/* picklist */.KIO(['deploy', 'rollback']),
    author: dist/* string */.YjP(),
    since: dist/* string */.YjP(),
    /** The newest revision before the run, or 0. The run's own comes next. */
    base: dist/* object */.Ikc({ number: COUNT, status: dist/* optional */.lqM(dist/* string */.YjP()), uid: dist/* optional */.lqM(dist/* string */.YjP()) }),
    previous: dist/* optional */.lqM(COUNT),
    target: dist/* optional */.lqM(COUNT),
    isInstall: dist/* boolean */.zMY(),
    objects: dist/* object */.Ikc({
        existed: KEYS,
        unhealthy: KEYS,
        absent: REFS,
        adopted: REFS,
        dropped: REFS,
        protected: REFS,
    }),
    restarts: dist/* array */.YOg(dist/* object */.Ikc({ workload: REF, template: dist/* string */.YjP(), isLate: dist/* optional */.lqM(dist/* boolean */.zMY()) })),
    secretKeys: dist/* object */.Ikc({ added: SECRET_KEYS, removed: SECRET_KEYS }),
    verify: dist/* optional */.lqM(dist/* object */.Ikc({ urls: dist/* array */.YOg(dist/* string */.YjP()), timeout: dist/* number */.aig(), hasMore: dist/* boolean */.zMY() })),
    /** Set if the post step may still undo the revision. */
    awaitedJob: dist/* optional */.lqM(dist/* object */.Ikc({ attempt: dist/* optional */.lqM(COUNT) })),
    settings: SETTINGS,
});
const UPGRADE_PHASE = dist/* picklist */.KIO([
    'planned',
    'applying',
    'waiting',
    'testing',
    'verifying',
    'passed',
]);
const UPGRADE_FAILURE = dist/* object */.Ikc({
    cause: dist/* string */.YjP(),
    /** The phase that the upgrade had come to. */
    reached: UPGRADE_PHASE,
    /** Set if what runs is not this run's to undo, as after someone's fix by hand. */
    mustNotUndo: dist/* optional */.lqM(dist/* boolean */.zMY()),
    /** Set if later revisions of the same job fall with the run's own. */
    lastRevision: dist/* optional */.lqM(COUNT),
});
const format_ROLLBACK = dist/* object */.Ikc({
    revision: COUNT,
    stage: dist/* picklist */.KIO(['starting', 'stored', 'applying', 'applied', 'ready']),
});
/** A rollback that was asked for has no `failure` before it. */
const PROGRESS = dist/* variant */.Oxt('phase', [
    dist/* object */.Ikc({ phase: UPGRADE_PHASE }),
    dist/* object */.Ikc({ phase: dist/* picklist */.KIO(['failed', 'removing']), failure: UPGRADE_FAILURE }),
    dist/* object */.Ikc({
        phase: dist/* literal */.euz('rolling-back'),
        failure: dist/* optional */.lqM(UPGRADE_FAILURE),
        rollback: format_ROLLBACK,
    }),
    dist/* object */.Ikc({
        phase: dist/* literal */.euz('rollback-failed'),
        failure: dist/* optional */.lqM(UPGRADE_FAILURE),
        /** Left out if it failed before Helm was started. */
        rollback: dist/* optional */.lqM(format_ROLLBACK),
        rollbackFailure: dist/* object */.Ikc({
            cause: dist/* string */.YjP(),
            kind: dist/* optional */.lqM(dist/* picklist */.KIO(['hook', 'drift', 'invalid'])),
            mustNotUndo: dist/* optional */.lqM(dist/* boolean */.zMY()),
        }),
    }),
]);
const JOURNAL = dist/* object */.Ikc({
    format: dist/* literal */.euz(FORMAT),
    plan: PLAN,
    progress: PROGRESS,
    /** Each Job and Pod, from just before its create. */
    hooks: dist/* array */.YOg(dist/* object */.Ikc({
        ref: REF,
        event: dist/* string */.YjP(),
        /** Set until the hook is known to exist, unless a TTL could remove it unseen. */
        creating: dist/* optional */.lqM(dist/* boolean */.zMY()),
        /** Left out until the hook has been seen to end. */
        succeeded: dist/* optional */.lqM(dist/* boolean */.zMY()),
    })),
    /** The PVCs that a StatefulSet would delete as it scales down. */
    pins: dist/* array */.YOg(dist/* object */.Ikc({ claim: REF, set: REF })),
});
function failureIn({ progress }) {
    return 'failure' in progress ? progress.failure : undefined;
}
/** Undefined until a rollback has begun. */
function rollbackIn({ progress }) {
    return 'rollback' in progress ? progress.rollback : undefined;
}
function rollbackFailureIn({ progress }) {
    return progress.phase === 'rollback-failed' ? progress.rollbackFailure : undefined;
}
/** How far the upgrade has come, or came before it failed. */
function reachedIn(journal) {
    const { phase } = journal.progress;
    return dist.is(UPGRADE_PHASE, phase) ? phase : (failureIn(journal)?.reached ?? 'planned');
}
function isRollbackApplied({ progress }) {
    return progress.phase === 'rolling-back' && ['applied', 'ready'].includes(progress.rollback.stage);
}
/** Whether Helm has applied every object of the upgrade. */
function isApplied(journal) {
    return !['planned', 'applying'].includes(reachedIn(journal));
}

;// CONCATENATED MODULE: ./src/kube/quantity.ts
const QUANTITY = /^([+-]?[\d.]+(?:e[+-]?\d+)?)(?:([KMGTPE])i|([numkMGTPE]))?$/;
const DECIMAL = 'num kMGTPE';
const BINARY = ' KMGTPE';
function amountOf(value) {
    const [, digits, binary = ' ', decimal = ' '] = QUANTITY.exec(String(value)) ?? [];
    const scale = 1024 ** BINARY.indexOf(binary) * 1000 ** (DECIMAL.indexOf(decimal) - 3);
    return Number((Number(digits) * scale).toPrecision(12));
}
/** Whether `stored` may be what the API server makes of the quantity `stated`: 500m of 0.5. */
function isSameQuantity(stated, stored) {
    const hasUnit = [stated, stored].some((value) => /[a-z]$/i.test(String(value)));
    return hasUnit && amountOf(stated) === amountOf(stored);
}

;// CONCATENATED MODULE: ./src/runtime/hash.ts

/**
 * A short stand-in for a text, fit for names and labels. Stored names depend on it, so it must
 * never change.
 */
function shortHash(text, length = 8) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, length);
}

;// CONCATENATED MODULE: ./src/release/drift/directives.ts


const DIRECTIVE = /^\$(patch|retainKeys|setElementOrder\/.+|deleteFromPrimitiveList\/.+)$/;
const isDeleted = (value) => (0,yaml/* isTree */.xK)(value) && value.$patch === 'delete';
function stripped(value) {
    if (Array.isArray(value)) {
        const isAboutList = (item) => (0,yaml/* isTree */.xK)(item) && '$patch' in item && Object.keys(item).length === 1;
        return value.filter((item) => !isDeleted(item) && !isAboutList(item)).map(stripped);
    }
    if (!(0,yaml/* isTree */.xK)(value))
        return value;
    const fields = Object.entries(value).filter(([key, one]) => !DIRECTIVE.test(key) && !isDeleted(one));
    return Object.fromEntries(fields.map(([key, one]) => [key, stripped(one)]));
}
function hasDirective(value) {
    if (Array.isArray(value))
        return value.some(hasDirective);
    return ((0,yaml/* isTree */.xK)(value) &&
        Object.keys(value).some((key) => DIRECTIVE.test(key) || hasDirective(value[key])));
}
/** The object that the manifest means. */
function withoutDirectives(manifest) {
    // A schema may describe a field of such a name.
    return !isA(CORE.Crd, manifest) && hasDirective(manifest)
        ? stripped(manifest)
        : manifest;
}

;// CONCATENATED MODULE: ./src/release/drift/content.ts
// The part of an object that a manifest decides, and how two such parts differ. Pure.







const NOT_CONTENT = ['apiVersion', 'kind', 'metadata', 'status'];
function contentOf(object) {
    const { labels, annotations } = object.metadata;
    return withoutUndefined({
        ...Object.fromEntries(Object.entries(object).filter(([key]) => !NOT_CONTENT.includes(key))),
        metadata: withoutUndefined({ labels, annotations }),
    });
}
/**
 * A manifest as the server stores it: without directives, which only a custom resource may hold as
 * data, and with a Secret's `stringData` moved into `data`.
 */
function asStored(written) {
    const manifest = isBuiltIn(written) ? withoutDirectives(written) : written;
    if (!isA(CORE.Secret, manifest))
        return manifest;
    const { stringData, ...object } = manifest;
    if (!(0,yaml/* isTree */.xK)(stringData))
        return object;
    const encoded = Object.entries(stringData).map(([key, text]) => [
        key,
        Buffer.from(`${(text ?? '')}`).toString('base64'),
    ]);
    return {
        ...object,
        data: { ...object.data, ...Object.fromEntries(encoded) },
    };
}
function withoutUndefined(tree) {
    return Object.fromEntries(Object.entries(tree).filter(([, value]) => value !== undefined));
}
/** A key such as `constructor` is a ConfigMap's to use, so nothing inherited counts. */
function fieldOf(value, key) {
    return (0,yaml/* isTree */.xK)(value) && Object.hasOwn(value, key) ? (value[key] ?? undefined) : undefined;
}
function keysOf(...values) {
    return [...new Set(values.filter(yaml/* isTree */.xK).flatMap((tree) => Object.keys(tree)))];
}
/** Where the two differ. Lists of unequal length differ as a whole. */
function differingPaths(one, other, path = []) {
    if ((0,external_node_util_.isDeepStrictEqual)(one, other))
        return [];
    if (Array.isArray(one) && Array.isArray(other) && one.length === other.length) {
        return one.flatMap((item, index) => differingPaths(item, other[index], [...path, `${index}`]));
    }
    if (!(0,yaml/* isTree */.xK)(one) || !(0,yaml/* isTree */.xK)(other))
        return [path];
    return keysOf(one, other).flatMap((key) => differingPaths(fieldOf(one, key), fieldOf(other, key), [...path, key]));
}
/** As the API server writes one: `spec.ports[1].name`. */
function formatPath(path) {
    const parts = path.map((key) => (/^[a-z]\w*$/i.test(key) ? `.${key}` : `[${key}]`));
    return parts.join('').replace(/^\./, '');
}
/**
 * The JSON merge patch from one to the other. It replaces a list whole, and so has no merge key.
 */
function patchBetween(from, to) {
    const entries = keysOf(from, to).flatMap((key) => {
        const [old, value] = [fieldOf(from, key), fieldOf(to, key)];
        if ((0,external_node_util_.isDeepStrictEqual)(old, value))
            return [];
        return [[key, (0,yaml/* isTree */.xK)(old) && (0,yaml/* isTree */.xK)(value) ? patchBetween(old, value) : (value ?? null)]];
    });
    return Object.fromEntries(entries);
}
/** The fields of `tree` that `other` lacks. */
function onlyIn(tree, other) {
    const entries = Object.entries(tree).flatMap(([key, value]) => {
        const counterpart = fieldOf(other, key);
        if (counterpart === undefined)
            return [[key, value]];
        const inner = (0,yaml/* isTree */.xK)(value) && (0,yaml/* isTree */.xK)(counterpart) ? onlyIn(value, counterpart) : {};
        return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    });
    return Object.fromEntries(entries);
}
function hashOfTemplate(workload) {
    return shortHash((0,yaml/* formatYaml */.Fo)(templateOf(workload)), 16);
}

;// CONCATENATED MODULE: ./src/release/drift/lists.ts
// Which item of one list stands for which of another. Pure.
//
// Helm goes by one key for each list, which is how it confuses two `env` entries of one name, or
// TCP and UDP on one port. Here each item is used once, and its whole content counts first.


/** The API server leaves these out of what it stores. */
function isEmpty(value) {
    return value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
}
/** A quantity that is written as a number comes back as text. */
function isSameScalar(value, other) {
    const isNumberAsText = typeof value === 'number' && other === String(value);
    return value === other || isNumberAsText;
}
/** Whether `whole` has all that `part` states, and perhaps more, such as defaults. */
function isPartOf(part, whole) {
    if (isEmpty(part))
        return true;
    if (typeof part !== 'object')
        return isSameScalar(part, whole);
    const fields = whole;
    return Object.entries(part).every(([key, value]) => isPartOf(value, fields?.[key]));
}
const lists_nameOf = (item) => ((0,yaml/* isTree */.xK)(item) ? item.name : undefined);
const hasSameName = (item, other) => lists_nameOf(item) !== undefined && lists_nameOf(item) === lists_nameOf(other);
const haveNoName = (item, other) => [item, other].every((one) => (0,yaml/* isTree */.xK)(one) && lists_nameOf(one) === undefined);
function pairBy(items, others, likenesses) {
    const found = items.map(() => -1);
    const free = new Set(others.keys());
    // An item that states more goes first, so that a vaguer one does not take its counterpart.
    const sizes = items.map((item) => [...(0,yaml/* leavesOf */.wf)(item)].length);
    const order = [...items.keys()].sort((a, b) => (sizes[b] ?? 0) - (sizes[a] ?? 0));
    for (const isLike of likenesses) {
        for (const index of order.filter((one) => found[one] === -1)) {
            found[index] = free.values().find((other) => isLike(items[index], others[other])) ?? -1;
            free.delete(found[index]);
        }
    }
    return found;
}
/** For each item, the index of the one among `others` that is certainly the same, or -1. */
function findSame(items, others) {
    return pairBy(items, others, [external_node_util_.isDeepStrictEqual, isPartOf, hasSameName]);
}
/** The same, but an item without a name may also be one that has changed. */
function findCounterparts(items, others) {
    return pairBy(items, others, [external_node_util_.isDeepStrictEqual, isPartOf, hasSameName, haveNoName]);
}

;// CONCATENATED MODULE: ./src/release/drift/managed-fields.ts


const HELM = 'helm';
const STEADY_HELM = 'steady-helm';
/** A manager apart, so that neither Helm nor the comparison takes a restart's label away again. */
const RESTARTER = 'steady-helm-restart';
// The first server-side apply gives this name to whoever wrote the object before.
const OWN = [HELM, STEADY_HELM, 'before-first-apply'];
/** These change what a chart states as part of their job, as an autoscaler does with `replicas`. */
const CONTROLLERS = /^((kube|openshift)-controller-manager|clusterrole-aggregation-controller|keda.*|.*autoscaler.*|pod_nanny)$/;
const PEOPLES_TOOLS = /^(kubectl.*|oc|k9s|dashboard|headlamp|rancher|node-fetch|Mozilla)$/;
/** The entries of all but Helm and steady-helm, other than those for the status. */
function othersEntries({ metadata }) {
    return (metadata.managedFields ?? []).filter(({ manager = '', subresource }) => !OWN.includes(manager) && manager !== RESTARTER && subresource !== 'status');
}
/** The object as if, of the others, only these had written it. */
function asWrittenBy(object, entries) {
    const own = (object.metadata.managedFields ?? []).filter(({ manager = '' }) => OWN.includes(manager));
    return { ...object, metadata: { ...object.metadata, managedFields: [...own, ...entries] } };
}
/** What some of the managers hold of one value, and of the values in it. */
class ManagedFields {
    #sets;
    constructor(sets) {
        this.#sets = sets.filter(yaml/* isTree */.xK);
    }
    static of({ metadata }, counts) {
        const entries = (metadata.managedFields ?? []).filter(counts);
        return new ManagedFields(entries.map(({ fieldsV1 }) => fieldsV1));
    }
    static ofHelm(object) {
        return ManagedFields.of(object, ({ manager = '' }) => OWN.includes(manager));
    }
    /** With `since`, only of those who have written since then. A scaler's entry has no time. */
    static ofOthers(object, { since, except } = {}) {
        const sets = ManagedFields.of(object, ({ manager = '', time }) => !OWN.includes(manager) && !except?.test(manager) && !(since && time && time < since)).#sets;
        // Whoever applies a Secret's `stringData` is noted for that, though it lands in `data`.
        const asData = sets.map((set) => ({ 'f:data': set['f:stringData'] }));
        return new ManagedFields([...sets, ...asData]);
    }
    get holdsAny() {
        return this.#sets.length > 0;
    }
    /** True for a scalar, and for a list or map that is only ever written as one. */
    get holdsWhole() {
        return this.#sets.some((set) => Object.keys(set).length === 0);
    }
    field(name) {
        return new ManagedFields(this.#sets.map((set) => set[`f:${name}`]));
    }
    /** A list's items go by their key fields, as `k:{"name":"app"}`, or by value, as `v:"a"`. */
    item(item) {
        const names = (key) => /^[kv]:/.test(key) && isPartOf(JSON.parse(key.slice(2)), item);
        return new ManagedFields(this.#sets.flatMap((set) => Object.keys(set)
            .filter(names)
            .map((key) => set[key])));
    }
}

;// CONCATENATED MODULE: ./src/release/drift/changes-by-hand.ts





const MAPS_SET_WHOLE = ['selector', 'nodeSelector'];
function within(holders, step) {
    const { helm, controllers, people, peoplesTools } = holders;
    const inner = step(people);
    const isTaken = holders.isTaken || inner.holdsWhole;
    return {
        ...holders,
        peoplesTools: step(peoplesTools),
        helm: step(helm),
        controllers: step(controllers),
        people: inner,
        isTaken,
    };
}
/** The server may not store such a value. */
function isZero(value) {
    return !value || ((0,yaml/* isTree */.xK)(value) ? Object.values(value).every(isZero) : isEmpty(value));
}
function listAsChanged(stated, live, holders) {
    if (holders.isTaken && stated.length !== live.length)
        return live;
    const indexes = holders.isTaken ? [...live.keys()] : findCounterparts(stated, live);
    return stated
        .map((item, position) => {
        const counterpart = live[indexes[position] ?? -1];
        return asChanged(item, counterpart, within(holders, (one) => one.item(counterpart ?? item)));
    })
        .filter((item) => item !== undefined);
}
function asChanged(stated, live, holders, key = '') {
    const { helm, controllers, people, peoplesTools, isTaken, isServerSide } = holders;
    // A map whose every key has been taken from Helm looks as if Helm held it whole.
    const isUntouched = !isTaken && !people.holdsAny && (helm.holdsWhole || controllers.holdsWhole);
    if (isUntouched || stated === null)
        return stated;
    // A blank value is often a placeholder for some controller.
    if (stated === '' || isEmpty(stated)) {
        return peoplesTools.holdsWhole && !(0,yaml/* isTree */.xK)(stated) && !isZero(live) ? live : stated;
    }
    if (live === undefined) {
        return helm.holdsAny || (!isServerSide && isZero(stated)) ? stated : undefined;
    }
    if (isServerSide && people.holdsWhole && MAPS_SET_WHOLE.includes(key))
        return live;
    if (Array.isArray(stated) && Array.isArray(live))
        return listAsChanged(stated, live, holders);
    if ((0,yaml/* isTree */.xK)(stated) && (0,yaml/* isTree */.xK)(live)) {
        const fields = Object.entries(stated).map(([key, value]) => [
            key,
            asChanged(value, fieldOf(live, key), within(holders, (one) => one.field(key)), key),
        ]);
        return withoutUndefined(Object.fromEntries(fields));
    }
    const isSame = isSameScalar(stated, live) || isSameQuantity(stated, live);
    return !isSame && (isTaken || people.holdsAny) ? live : stated;
}
/**
 * The manifest with the values that people have changed or removed since. What they have only added
 * is left out, since a deploy leaves it in place. A Secret's must have no `stringData`.
 */
function withChangesByHand(manifest, live) {
    const holders = {
        helm: ManagedFields.ofHelm(live),
        controllers: ManagedFields.of(live, ({ manager = '' }) => CONTROLLERS.test(manager)),
        people: ManagedFields.ofOthers(live, { except: CONTROLLERS }),
        peoplesTools: ManagedFields.of(live, ({ manager = '' }) => PEOPLES_TOOLS.test(manager)),
        isServerSide: ManagedFields.of(live, (one) => one.manager === HELM && one.operation === 'Apply')
            .holdsAny,
        isTaken: false,
    };
    const { apiVersion, kind, status, metadata } = manifest;
    const changed = asChanged(contentOf(manifest), contentOf(live), holders);
    const { labels, annotations } = changed.metadata;
    return withoutUndefined({
        ...changed,
        ...{ apiVersion, kind, status },
        metadata: {
            ...metadata,
            ...(metadata.labels && { labels }),
            ...(metadata.annotations && { annotations }),
        },
    });
}

;// CONCATENATED MODULE: ./src/release/drift/edits.ts
// What someone has changed, since a revision was stored, of what its pods run. Pure.
//
// A scale and a `kubectl rollout restart` change nothing of that. Nor does what a program adds,
// such as a sidecar, or what the release's own Jobs do.












const TEMPLATE = ['spec', 'template'];
const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';
const isWithin = (path, part) => part.every((key, at) => path[at] === key);
function decidesPods(object, path) {
    // A blank value is there to be filled, maybe by the pod itself.
    if (holdsConfig(object)) {
        return path.length === 2 && path[0] !== 'metadata' && (0,yaml/* valueAt */.fK)(object, path) !== '';
    }
    return isImagePath(path) || (isWithin(path, TEMPLATE) && path.at(-1) !== RESTARTED_AT);
}
function changedPaths(stated, live, by) {
    const found = withChangesByHand(stated, asWrittenBy(live, by));
    return differingPaths(contentOf(stated), contentOf(found)).filter((path) => decidesPods(stated, path));
}
/** The stated fields that the object lacks, with no trace of who has removed them. */
function removedPaths(manifest, live) {
    const controllers = othersEntries(live).filter(({ manager = '' }) => CONTROLLERS.test(manager));
    return changedPaths(asStored(manifest), live, controllers);
}
function addedPaths({ live, stated, held, heldBefore }, path) {
    if (!held.holdsAny || live === undefined)
        return [];
    if (stated === undefined && !heldBefore.holdsAny)
        return [path];
    if (Array.isArray(live)) {
        const items = Array.isArray(stated) ? stated : [];
        const indexes = findCounterparts(items, live);
        return live.flatMap((item, at) => {
            const inner = { held: held.item(item), heldBefore: heldBefore.item(item) };
            const added = { live: item, stated: items[indexes.indexOf(at)], ...inner };
            return addedPaths(added, [...path, `${at}`]);
        });
    }
    return keysOf(live).flatMap((key) => {
        const inner = { held: held.field(key), heldBefore: heldBefore.field(key) };
        const added = { live: fieldOf(live, key), stated: fieldOf(stated, key), ...inner };
        return addedPaths(added, [...path, key]);
    });
}
function addedBy(entry, { stated, live }, { before, previous }) {
    const heldOf = (object) => ManagedFields.ofOthers(object).field('spec').field('template');
    const addition = {
        live: (0,yaml/* valueAt */.fK)(live, TEMPLATE),
        stated: (0,yaml/* valueAt */.fK)(stated, TEMPLATE),
        held: heldOf(asWrittenBy(live, [entry])),
        heldBefore: heldOf(before ?? asWrittenBy(live, [])),
    };
    // Every tool restarts pods by a label or annotation of its own, so only an old one counts.
    const isBack = (path) => !isEmpty((0,yaml/* valueAt */.fK)(previous, path) ?? undefined) &&
        isPartOf((0,yaml/* valueAt */.fK)(previous, path), (0,yaml/* valueAt */.fK)(live, path));
    return addedPaths(addition, TEMPLATE).filter((path) => path[2] === 'spec' || isBack(path));
}
/** The wait passes a paused Deployment, though its pods may still be the old ones. */
function pausesOf(stated, live) {
    const isPaused = isA(CORE.Deployment, live) && field(live.spec, 'paused') && !field(stated.spec, 'paused');
    const { updated, total } = replicasOf(live);
    if (!isPaused || total === 0 || (isObserved(live) && updated >= total))
        return [];
    const pausers = othersEntries(live).filter((entry) => ManagedFields.of(live, (one) => one === entry)
        .field('spec')
        .field('paused').holdsAny);
    return pausers.map((by) => ({ by, paths: [['spec', 'paused']] }));
}
function editsOf(manifest, live, facts) {
    const { since, previous, jobs } = facts;
    const stated = asStored(manifest);
    const removed = removedPaths(manifest, live);
    const isRemoved = (path) => removed.some((other) => isWithin(path, other));
    // No Job of a chart sets another image, or brings the last revision back.
    const isNoJobsDoing = (path) => isImagePath(path) ||
        (previous !== undefined &&
            isWithin(path, TEMPLATE) &&
            isPartOf((0,yaml/* valueAt */.fK)(previous, TEMPLATE), (0,yaml/* valueAt */.fK)(live, TEMPLATE)) &&
            !(0,external_node_util_.isDeepStrictEqual)((0,yaml/* valueAt */.fK)(previous, TEMPLATE), (0,yaml/* valueAt */.fK)(stated, TEMPLATE)));
    const unlessByJob = (paths, from, to) => jobs.some(({ start, end }) => (!to || start <= to) && (!end || end >= from))
        ? paths.filter(isNoJobsDoing)
        : paths;
    const written = othersEntries(live).flatMap((entry) => {
        const { manager = '', time = '' } = entry;
        const isPerson = PEOPLES_TOOLS.test(manager);
        // Operators fill in their own resources, and programs their configuration.
        const counts = isPerson || (isRestartable(live) && !CONTROLLERS.test(manager));
        if (time < since || !counts)
            return [];
        const paths = [
            ...changedPaths(stated, live, [entry]).filter((path) => !isRemoved(path)),
            ...(isPerson ? addedBy(entry, { stated, live }, facts) : []),
        ];
        return [{ by: entry, paths: unlessByJob(paths, time, time) }];
    });
    const appliedAt = live.metadata.managedFields?.find(({ manager }) => manager === HELM)?.time;
    const unnoted = isRestartable(live) ? unlessByJob(removed, appliedAt ?? since) : [];
    return [...written, ...pausesOf(stated, live), { paths: unnoted }].filter(({ paths }) => paths.length > 0);
}

;// CONCATENATED MODULE: ./src/release/drift/try-content.ts





const RETRY_WEBHOOK_FOR = 3000;
/** What the server would store if the object were given this content, or its rejection. */
function tryContent(kube, live, content) {
    const query = { dryRun: 'All', fieldManager: HELM };
    return kube
        .patch(refOf(live), patchBetween(contentOf(live), content), query)
        .then(contentOf, (error) => {
        if (!(0,kube_faults/* isRejection */.aK)(error))
            throw error;
        return error;
    });
}
/**
 * Gives nothing if the dry runs of `ask` need a webhook that stays down, and that `mayBeDown`.
 * Plain Helm makes no such request, and so would not be held up.
 */
async function unlessWebhookIsDown(kube, mayBeDown, ask) {
    try {
        return await ask(kube.with({ retryFor: RETRY_WEBHOOK_FOR }));
    }
    catch (error) {
        if (!(error instanceof retry/* Unreachable */.LL))
            throw error;
        const webhook = /failed calling webhook "(.*?)"/.exec(error.message)?.[1];
        return webhook && mayBeDown(webhook) ? undefined : ask(kube);
    }
}

;// CONCATENATED MODULE: ./src/release/drift/find-edits.ts

















const find_edits_MOST_NAMED = 3;
/**
 * The hooks, and the other Jobs that have an account of their own to change things with. A hook
 * that this process has not seen may have run at any time.
 */
function jobsOf(cache, { hooks, plan }) {
    const { since } = plan;
    const { lastSeen } = cache.view();
    const mayWrite = (job) => Boolean(job.metadata.annotations?.['helm.sh/hook'] ?? podSpecOf(job)?.serviceAccountName) &&
        !field(job.spec, 'suspend');
    const jobs = [...lastSeen.values()].map(({ object }) => object).filter(mayWrite);
    const seen = jobs.map((object) => {
        const times = [...(0,yaml/* leavesOf */.wf)(object.status)]
            .filter(([path]) => /^(completionTime|lastTransitionTime)$/.test(path.at(-1) ?? ''))
            .flatMap(([, time]) => (typeof time === 'string' ? time : []));
        const end = hasEnded(object) ? times.sort().at(-1) : undefined;
        return { start: object.metadata.creationTimestamp ?? since, end };
    });
    const isAllSeen = hooks.every(({ ref }) => lastSeen.has(keyOf(ref)));
    return isAllSeen ? seen : [{ start: since }];
}
/** The workloads, and of the ConfigMaps and Secrets the keys that they read. */
function whatPodsRun(objects) {
    const workloads = objects.filter((object) => !runsToEnd(object) && imagesOf([object]).length > 0);
    const reads = Map.groupBy(workloads.flatMap((one) => configReadBy(podSpecOf(one)).map((read) => ({ ...read, namespace: one.metadata.namespace }))), ({ namespace, object }) => `${namespace}/${object}`);
    const configs = objects.filter(holdsConfig).flatMap((config) => {
        const keys = reads
            .get(`${config.metadata.namespace}/${nameOfObject(config)}`)
            ?.map(({ key }) => key);
        const isRead = ([key]) => keys?.includes(undefined) || keys?.includes(key) || false;
        const data = Object.entries(asStored(config).data ?? {}).filter(isRead);
        const { apiVersion, kind, metadata } = config;
        return data.length > 0 ? [{ apiVersion, kind, metadata, data: Object.fromEntries(data) }] : [];
    });
    return listedOnce([...workloads.map(asStored), ...configs]);
}
/** Nobody has removed what the server does not store, such as a misspelt field. */
async function withoutUnstored(kube, { manifest, live }, edit) {
    if (edit.by)
        return [edit];
    const answer = await unlessWebhookIsDown(kube, () => true, (asking) => tryContent(asking, live, contentOf(manifest)));
    if (!answer || answer instanceof kube_faults/* ApiError */.hD)
        return [];
    const unstored = removedPaths(manifest, { ...live, spec: answer.spec }).map(formatPath);
    const paths = edit.paths.filter((path) => !unstored.includes(formatPath(path)));
    return paths.length > 0 ? [{ paths }] : [];
}
function find_edits_describe(live, { by, paths }) {
    const more = paths.length > find_edits_MOST_NAMED ? ` and ${paths.length - find_edits_MOST_NAMED} more` : '';
    const fields = `${paths.slice(0, find_edits_MOST_NAMED).map(formatPath).join(', ')}${more}`;
    return by
        ? `${by.manager} changed ${fields} of ${nameOfObject(live)} at ${by.time}`
        : `${nameOfObject(live)} has lost ${fields}`;
}
/**
 * A sentence that says who has changed what, by a new read. Nothing if the pods are its own. At a
 * good verdict (`isReady`), every workload has been there, and each restart has been made.
 */
async function findEdits(session, journal, { revision, storedAt, prior }, { isReady = false } = {}) {
    const { kube, settings } = session;
    const isRollback = rollbackIn(journal) !== undefined;
    const manifests = whatPodsRun(revision.objects).filter((one) => !(isRollback && holdsConfig(one)));
    const [found, jobs] = [
        await readObjects(kube, manifests.map(refOf)),
        jobsOf(session.cache, journal),
    ];
    const previous = byKey(isRollback ? [] : (prior.earlier.at(-1)?.objects ?? []));
    const restarts = isReady && !isRollback ? journal.plan.restarts : [];
    const texts = await inParallel(manifests, async (stated) => {
        const key = keyOfObject(stated);
        const [live, before] = [found.get(key), prior.existing?.get(key)];
        const isMissed = isReady && isRestartable(stated) && !exclusionOf(stated, settings);
        if (!live)
            return isMissed ? [`${nameOfObject(stated)} was deleted`] : [];
        if (belongsToAnother(live, settings))
            return [];
        // A rollback brings back what people had changed before the run.
        const manifest = isRollback && before && prior.snapshots ? withChangesByHand(stated, before) : stated;
        const facts = { since: storedAt, before, previous: previous.get(key), jobs };
        const edits = await inParallel(editsOf(manifest, live, facts), (edit) => withoutUnstored(kube, { manifest, live }, edit));
        if (edits.flat().length > 0)
            return edits.flat().map((edit) => find_edits_describe(live, edit));
        const isUndone = restarts.some(({ workload, template, isLate }) => keyOf(workload) === key && !isLate && template === hashOfTemplate(live));
        return isUndone ? [`the restart of ${nameOfObject(live)} was undone`] : [];
    });
    const changes = texts.flat();
    if (changes.length === 0)
        return undefined;
    const number = revision.release.version;
    return `Someone else changed what the pods run, so they are not those of revision ${number}: ${changes.slice(0, find_edits_MOST_NAMED).join('; ')}`;
}
/** For the end of a wait or of the checks. Edits fail the revision, and are to stay. */
async function failIfEdited(session, journal, applied) {
    const edits = await findEdits(session, journal, applied, { isReady: true });
    if (edits)
        throw new Failed(edits, { mustNotUndo: true });
}

;// CONCATENATED MODULE: ./src/release/prune/data.ts
// Which objects hold data, or what else a rollback could not bring back. Pure.








const ASKS_FOR_STORAGE = /^(storage|storageClass(Name)?|persistence|(data)?Volume(Claim)?Templates?|forProvider)$/i;
const NAMES_A_STORE = /Database|Postgres|MySQL|MariaDB|MongoDB|Redis|Elasticsearch|Bucket|(Cluster|Instance|Table|Topic|Queue|Volume|Snapshot|Backup)$/i;
const FIXES_ADDRESS = /loadBalancerIP|[/-](e?ips?|ipv[46]|pip|address(es)?)\b/i;
const OPENS_NO_DATA = /^kubernetes\.io\/(tls|docker|service-account-token)/;
function isPvc(type) {
    return isA(CORE.Pvc, type);
}
function holdsData(type) {
    return [CORE.Pvc, CORE.Volume, CORE.Namespace, CORE.Crd].some((kind) => isA(kind, type));
}
/**
 * A StatefulSet can be set to take its PVCs with it. An operator deletes the disks, or the cloud
 * resource, of its object.
 */
function takesDataWithIt(object) {
    if (!isBuiltIn(object)) {
        const asksForStorage = ([path]) => path.some((key) => ASKS_FOR_STORAGE.test(key));
        return NAMES_A_STORE.test(object.kind) || (0,yaml/* leavesOf */.wf)(object.spec).some(asksForStorage);
    }
    return (holdsData(object) ||
        (isStatefulSet(object) &&
            object.spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted === 'Delete'));
}
/** Whether a ConfigMap or Secret has content that is in no manifest. */
function isFilledByOthers(live) {
    return (holdsConfig(live) &&
        ManagedFields.ofOthers(live, { except: CONTROLLERS }).field('data').holdsAny);
}
/**
 * Whether a rollback could not make it again from its manifest: a Job would start over, and a load
 * balancer get another address. One whose address is fixed may have to give that to its successor.
 */
function isIrreplaceable(live) {
    if (runsToEnd(live))
        return runsOnce(live) && !hasEnded(live);
    const isLoadBalancer = isA(CORE.Service, live) && (0,yaml/* valueAt */.fK)(live, ['spec', 'type']) === 'LoadBalancer';
    const names = [...keysOf(live.spec), ...keysOf(live.metadata.annotations)];
    return isLoadBalancer ? !names.some((name) => FIXES_ADDRESS.test(name)) : isFilledByOthers(live);
}
/** Whether an object of this kind can be one that takes data with it. */
function mayHoldData(type) {
    return holdsData(type) || isStatefulSet(type) || !isBuiltIn(type);
}
/**
 * Whether an object that has the name of a hook must not be deleted for it. One that was made as a
 * hook is meant to be made anew if it is an order to an operator, such as a Backup.
 */
function isDataUnderHook(live, { deleteData }) {
    if (!takesDataWithIt(live) || live.metadata.deletionTimestamp)
        return false;
    if (!live.metadata.annotations?.['helm.sh/hook'])
        return true;
    const isEmpty = isPvc(live) && !live.spec?.volumeName;
    return isBuiltIn(live) && !isEmpty && !deleteData;
}
/** Whether it holds data that a Secret of the release may be the password to. */
function mayNeedPassword(object) {
    const isDisk = isPvc(object) || typeOf(object) === 'PersistentVolume';
    return isDisk || (takesDataWithIt(object) && !holdsData(object));
}
/** Certificates, registry logins and tokens open no volume. */
function mayBePassword(object) {
    return typeOf(object) === 'Secret' && !OPENS_NO_DATA.test(String(object.type));
}
/** Whether a pod of this StatefulSet would use this PVC, whoever has made it. */
function isPvcOf(set, { metadata }) {
    const stem = metadata.name.replace(/-\d+$/, '');
    const isNamed = (set.spec?.volumeClaimTemplates ?? []).some((template) => stem === `${template.metadata?.name}-${set.metadata.name}`);
    return isNamed && stem !== metadata.name && metadata.namespace === set.metadata.namespace;
}
/** Whether one of these StatefulSets would have made this PVC: its controller labels them all. */
function isMadeByOneOf(sets, pvc) {
    const isLabelledBy = (set) => Object.entries(podLabelsOf(set)).every(([key, value]) => pvc.metadata.labels?.[key] === value);
    return sets.some((set) => isPvcOf(set, pvc) && isLabelledBy(set));
}

;// CONCATENATED MODULE: ./src/release/prune/operators.ts


/** A role from outside the release may grant anything. */
function mayGrant({ roleRef }, groups, release) {
    const role = release.find(({ kind, metadata }) => kind === roleRef?.kind && metadata.name === roleRef.name);
    if (!role || role.aggregationRule)
        return true;
    return (role.rules ?? []).some(({ apiGroups = [] }) => apiGroups.some((group) => group === '*' || groups.includes(group)));
}
/** Whether the `release` may give the workload rights to any of `held`. */
function mayBeOperatorOf(held, workload, release) {
    if (!runsPods(workload))
        return false;
    const pod = podSpecOf(workload);
    if (!pod)
        return true;
    const account = pod.serviceAccountName || pod.serviceAccount || 'default';
    const namesAccount = ({ subjects }) => subjects?.some(({ kind, name }) => kind !== 'ServiceAccount' || name === account) ?? true;
    return release
        .filter(({ kind }) => kind.endsWith('RoleBinding'))
        .some((binding) => namesAccount(binding) && mayGrant(binding, held.map(groupOf), release));
}

;// CONCATENATED MODULE: ./src/release/prune/waves.ts
// The order in which objects go, and the wait for each wave of them.









const SHORT_WAIT = 20_000;
/**
 * What must be gone before the rest, in that order. Finalizers need the operator that may be among
 * the rest. And the controller that fills an aggregated ClusterRole creates it again, without an
 * owner, if its parts go at the same moment.
 */
function firstToGo(objects) {
    const isCustom = (object) => !isBuiltIn(object) || isA(CORE.Crd, object);
    const isAggregated = ({ metadata }) => (metadata.managedFields ?? []).some(({ manager }) => manager === 'clusterrole-aggregation-controller');
    return [objects.filter(isCustom), objects.filter(isAggregated)];
}
/** Those of the objects that are still there at the deadline. */
async function waitForDeletion({ kube, clock, signal }, objects, deadline) {
    let remaining = objects;
    for (let polls = 1; remaining.length > 0; polls++) {
        const live = await lookUp(kube, remaining.map(refOf));
        remaining = remaining.flatMap((object) => [live.get(keyOfObject(object)) ?? []]
            .flat()
            .filter(({ metadata }) => metadata.uid === object.metadata.uid));
        if (remaining.length === 0 || clock.now() >= deadline)
            break;
        await clock.sleep((0,retry/* backoff */.JN)(Math.min(polls, 3)), signal);
    }
    return remaining;
}
/** One removal of objects, wave by wave. */
class Waves {
    /** By key. */
    stuck = new Map();
    #tools;
    #orphaning;
    constructor(tools, orphaning = []) {
        this.#tools = tools;
        this.#orphaning = orphaning;
    }
    /** Gives those that are on their way out. */
    async delete(wave) {
        await inParallel(wave, (object) => this.#tools.kube
            .remove(object, { orphan: this.#orphaning.includes(object) })
            .catch((error) => {
            if (!(error instanceof kube_faults/* ApiError */.hD))
                throw error;
            this.#noteStuck(object, `it could not be deleted: ${error.message}`);
        }));
        return wave.filter((object) => !this.stuck.has(keyOfObject(object)));
    }
    async awaitGone(going, time = this.#tools.settings.timeout) {
        for (const object of await waitForDeletion(this.#tools, going, this.#tools.clock.now() + time)) {
            const finalizers = object.metadata.finalizers?.join(', ');
            const holder = finalizers ? `, held by the finalizer ${finalizers}` : '';
            this.#noteStuck(object, `it is still being deleted${holder}`);
        }
    }
    /**
     * Deletes a wave of `all`, and waits for it. But a finalizer may itself be waiting for the
     * workloads, so after a short time only those stay that could be its operator. If there is none,
     * this gives what is still on its way out.
     */
    async deleteFirst(wave, all) {
        const { clock, settings } = this.#tools;
        const short = Math.min(SHORT_WAIT, settings.timeout / 2);
        const held = await waitForDeletion(this.#tools, await this.delete(wave), clock.now() + short);
        const isOperator = (object) => mayBeOperatorOf(held, object, all);
        if (held.length === 0 || !all.some(isOperator))
            return held;
        await this.delete(all.filter((object) => runsPods(object) && !isOperator(object)));
        await this.awaitGone(held, settings.timeout - short);
        return [];
    }
    #noteStuck(object, reason) {
        this.stuck.set(keyOfObject(object), { object: nameOfObject(object), reason });
    }
}

;// CONCATENATED MODULE: ./src/release/prune/scale-down.ts







const specOf = (set) => set?.spec;
function deletesOnScaleDown(set) {
    return (isStatefulSet(set) && specOf(set)?.persistentVolumeClaimRetentionPolicy?.whenScaled === 'Delete');
}
function hasPodFor(set, pvc) {
    const index = Number(pvc.metadata.name.split('-').at(-1)) - (specOf(set)?.ordinals?.start ?? 0);
    return index >= 0 && index < (specOf(set)?.replicas ?? 1);
}
const sheds = (set, pvc) => deletesOnScaleDown(set) && !hasPodFor(set, pvc);
/** The PVCs among `existing` that Kubernetes would delete once `next` is applied. */
async function pvcsToPin(kube, current, next, existing) {
    const before = byKey(current?.objects ?? []);
    // Helm leaves a count alone that neither revision states, such as an autoscaler's.
    const isCounted = (set) => [set, before.get(keyOfObject(set))].some((version) => typeof specOf(version)?.replicas === 'number');
    const pins = await inParallel(next.objects.filter(deletesOnScaleDown).filter(isCounted), async (set) => {
        const shed = [...existing.values()].filter((pvc) => isPvc(pvc) && isPvcOf(set, pvc) && sheds(set, pvc));
        const live = shed.length > 0 ? await kube.get(refOf(set)) : undefined;
        // One that an earlier scale-down left has no pod to go with.
        return shed
            .filter((pvc) => live && hasPodFor(live, pvc))
            .map((pvc) => ({ claim: refOf(pvc), set: refOf(set) }));
    });
    return pins.flat();
}
const isPinned = ({ metadata }) => metadata.ownerReferences?.some(({ uid }) => uid === metadata.uid) ?? false;
function owningItself(live) {
    const { name, uid = '', ownerReferences = [] } = live.metadata;
    const self = { apiVersion: live.apiVersion, kind: live.kind, name, uid };
    return isPinned(live)
        ? undefined
        : { ...live, metadata: { ...live.metadata, ownerReferences: [...ownerReferences, self] } };
}
/** Why the run must not begin, if a PVC cannot be pinned and its loss was not asked for. */
async function reasonToRefusePins({ kube, settings }, pins) {
    const [first] = pins;
    const live = first && !settings.deleteData ? await kube.get(first.claim) : undefined;
    if (!first || !live)
        return undefined;
    const path = pathOf(CORE.Pvc, first.claim.namespace, first.claim.name);
    const isDenied = await kube
        .request({ method: 'PUT', path, query: { dryRun: 'All' }, body: live })
        .then(() => false, kube_faults/* isForbidden */.US);
    if (!isDenied)
        return undefined;
    return `${nameOf(first.set)} is set to delete ${nameOf(first.claim)} as it scales down, and a rollback could not bring that back. Grant "update" on persistentvolumeclaims, so that it is kept until the release has passed, or set "delete-data: true".`;
}
async function pin({ kube, log }, pins) {
    await inParallel(pins, async ({ claim: pvc, set }) => {
        await kube.update(pvc, owningItself).catch((error) => {
            if (!(0,kube_faults/* isForbidden */.US)(error))
                throw error;
            log.warn(`${nameOf(set)} is set to delete ${nameOf(pvc)} as it scales down, and a rollback will not bring that back. To keep it until the release has passed, grant "update" on persistentvolumeclaims.`);
        });
    });
}
/** Whether the StatefulSet has yet to shed the pod that would take the PVC with it. */
async function isStillShedding(session, pvc, setRef) {
    const { kube, clock, settings } = session;
    const set = await kube.get(setRef);
    if (!set || !sheds(set, pvc) || pvc.metadata.deletionTimestamp)
        return false;
    const name = `${setRef.name}-${pvc.metadata.name.split('-').at(-1)}`;
    const pod = await kube.get(refTo(CORE.Pod, setRef.namespace, name)).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    if (!pod?.metadata.deletionTimestamp)
        return pod !== undefined;
    return (await waitForDeletion(session, [pod], clock.now() + settings.timeout)).length > 0;
}
/** The controller makes a pod the owner again for as long as that is there, so its PVC waits. */
async function unpin(session, pins) {
    const { kube } = session;
    const released = (live) => {
        const ownerReferences = live.metadata.ownerReferences?.filter(({ uid, kind }) => uid !== live.metadata.uid && kind !== 'Pod');
        return isPinned(live) ? { ...live, metadata: { ...live.metadata, ownerReferences } } : undefined;
    };
    await inParallel(pins, async ({ claim, set }) => {
        const pvc = await kube.get(claim).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
        if (!pvc || !isPinned(pvc) || (await isStillShedding(session, pvc, set)))
            return;
        await kube.update(claim, released).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    });
}
/**
 * The pinned PVCs that Kubernetes would have deleted by now. An autoscaler may have put the others
 * back to use.
 */
async function shedPvcs(kube, pins) {
    const found = await inParallel(pins, async (refs) => {
        const [live, set] = await Promise.all([
            kube.get(refs.claim).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US)),
            kube.get(refs.set),
        ]);
        return live && set && isPinned(live) && sheds(set, live) ? [{ live, isUnmarked: true }] : [];
    });
    return found.flat();
}

;// CONCATENATED MODULE: ./src/release/storage/history/ownership.ts


function bears(mark, { number, labels }, plan) {
    return number > plan.base.number && labels[mark] === markOf(plan.author, number);
}
/** Usually one. But a post step also undoes what its job has deployed on top of that. */
function ownUpgrades(history, journal) {
    const isMarked = (entry) => bears(MARK, entry, journal.plan);
    const first = history.find(isMarked)?.number ?? Infinity;
    const last = failureIn(journal)?.lastRevision ?? 0;
    return history.filter((entry) => isMarked(entry) || (entry.number > first && entry.number <= last));
}
function ownRollback(history, plan) {
    return history.find((entry) => bears(ROLLBACK_MARK, entry, plan));
}
const isUninstall = (status = '') => status.startsWith('uninstall');
/** What someone else has done to the release since the journal was opened, if anything. */
function foreignChangeIn(history, journal) {
    const { number: base, status: baseStatus, uid: baseUid } = journal.plan.base;
    const upgrades = ownUpgrades(history, journal);
    const own = [...upgrades, ownRollback(history, journal.plan)];
    const foreign = history.findLast((entry) => (entry.number > base && !own.includes(entry)) ||
        (entry.number === base && baseUid && entry.object.metadata.uid !== baseUid));
    if (foreign)
        return `Someone else made a newer revision (${foreign.number}) of the release`;
    // It need not be the newest record: the run's rollback may have been stored a moment later.
    const isUninstalled = history.some(({ number, status }) => isUninstall(status) && (number > base || (number === base && !isUninstall(baseStatus))));
    if ((history.at(-1)?.number ?? 0) < base || isUninstalled) {
        return 'Someone else uninstalled the release';
    }
    const hasRecord = reachedIn(journal) !== 'planned' && journal.progress.phase !== 'removing';
    return hasRecord && upgrades.length === 0
        ? 'Someone else uninstalled the release, or deleted its newest record'
        : undefined;
}

;// CONCATENATED MODULE: ./src/release/storage/history/watch-history.ts




const watch_history_POLL = 2000;
/** The history, provided that nobody else has changed it. */
async function ownHistory(records, journal) {
    const before = { plan: journal.plan, progress: journal.progress };
    const history = await records.list();
    // The run itself may have moved on during the read, and the list can be from either side of that.
    const change = foreignChangeIn(history, before) && foreignChangeIn(history, journal);
    if (change)
        throw new errors/* ChangedBySomeoneElse */.HG(change);
    return history;
}
async function watchHistory(session, journal) {
    for (;;) {
        await session.clock.sleep(watch_history_POLL, session.signal);
        // Helm is about to make a record, and the history is checked when it does.
        if (rollbackIn(journal)?.stage === 'starting')
            continue;
        try {
            await ownHistory(session.records, journal);
        }
        catch (error) {
            // Any other error shows in the work itself.
            if (error instanceof errors/* ChangedBySomeoneElse */.HG)
                return error;
        }
    }
}
/** Runs `work`, and stops it with `ChangedBySomeoneElse` within seconds of such a change. */
async function whileUnchanged(session, journal, work) {
    const end = new AbortController();
    const watched = stoppedBy(end.signal, session);
    watchHistory(watched, journal).then((change) => end.abort(change), () => undefined);
    try {
        return await work(watched);
    }
    finally {
        end.abort();
    }
}

;// CONCATENATED MODULE: ./src/release/drift/write.ts





/** Reads and patches, again if someone else wrote in between. Gives nothing if it is gone. */
function patchLive(kube, { ref, fieldManager }, patchFor) {
    return (0,retry/* retry */.L5)({ ...kube.policy, onFault: undefined }, async () => {
        const live = await kube.get(ref);
        if (!live)
            return undefined;
        const patch = patchFor(live);
        const { resourceVersion } = live.metadata;
        const metadata = { ...patch.metadata, resourceVersion };
        return kube.patch(ref, { ...patch, metadata }, { fieldManager }).catch((error) => {
            if (!(0,kube_faults/* isConflict */.dh)(error))
                throw error;
            throw new retry/* Retryable */.R4(`${nameOf(ref)} keeps being changed by someone else`);
        });
    });
}
function withoutOwnEntry({ metadata }) {
    const managedFields = metadata.managedFields?.filter(({ manager, operation }) => manager !== STEADY_HELM || operation !== 'Update');
    return { metadata: { managedFields } };
}
async function writeIntent({ kube, isServerSide }, ref, intent) {
    // An update is a manager apart from an apply, even under one name. So that one must not stay.
    const target = { ref, fieldManager: isServerSide ? STEADY_HELM : HELM };
    const written = await patchLive(kube, target, (live) => patchBetween(contentOf(live), intent(live)));
    return written && isServerSide ? patchLive(kube, target, withoutOwnEntry) : written;
}
async function createAsHelm({ kube, isServerSide }, object) {
    const query = { fieldManager: HELM };
    if (isServerSide)
        await kube.apply(object, query);
    else
        await kube.create(object, query).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isConflict */.dh));
}

;// CONCATENATED MODULE: ./src/release/drift/take-over-fields.ts
// A server-side apply shares each field with whoever had set the same value. After an adoption,
// the next change of such a field would be a conflict with a tool that no longer has a say.







function overlap(one, other) {
    if (!(0,yaml/* isTree */.xK)(one) || !(0,yaml/* isTree */.xK)(other))
        return false;
    const keys = Object.keys(one).filter((key) => key !== '.');
    return keys.length === 0 || keys.some((key) => overlap(one[key], other[key]));
}
/** The entries of those who set what Helm now sets, and have not written since. Pure. */
function formerManagersOf({ metadata }, since) {
    const entries = metadata.managedFields ?? [];
    const helms = entries.find(({ manager, operation }) => manager === HELM && operation === 'Apply');
    return entries.filter(({ manager = '', subresource, time = '', fieldsV1 }) => helms &&
        manager !== HELM &&
        !subresource &&
        !CONTROLLERS.test(manager) &&
        (time <= since || manager === 'before-first-apply') &&
        (PEOPLES_TOOLS.test(manager) || overlap(helms.fieldsV1, fieldsV1)));
}
/** Their values stay as they are. */
async function takeOverFields({ kube, settings }, { objects, since }) {
    const found = await lookUp(kube, objects.adopted);
    const shared = [...found.values()].filter((live) => isOwnedBy(live, settings) && formerManagersOf(live, since).length > 0);
    await inParallel(shared.map(refOf), (ref) => patchLive(kube, { ref, fieldManager: STEADY_HELM }, (live) => {
        const former = formerManagersOf(live, since);
        const managedFields = live.metadata.managedFields?.filter((one) => !former.includes(one));
        return { metadata: { managedFields } };
    }));
}

;// CONCATENATED MODULE: ./src/release/plan/crds.ts






const CRD_UPDATE = { fieldManager: 'steady-helm', force: true };
const isCrd = (object) => isA(CORE.Crd, object);
/** The kinds that a CRD defines, one for each version that it serves. */
function kindsOf(crd) {
    const spec = isCrd(crd) ? crd.spec : undefined;
    return (spec?.versions ?? [])
        .filter(({ served }) => served)
        .map(({ name }) => ({ apiVersion: `${spec?.group}/${name}`, kind: spec?.names?.kind ?? '' }));
}
const typesDefinedBy = (objects) => new Set(objects.flatMap(kindsOf).map(typeOf));
/**
 * Whether the live CRD says something else. The server adds defaults and drops empty values, so
 * neither counts.
 */
function differs(wanted, live) {
    const lacks = (from, other) => [...(0,yaml/* leavesOf */.wf)(from)].some(([path, value]) => (value || undefined) !== ((0,yaml/* valueAt */.fK)(other, path) || undefined));
    const [ours, theirs] = [wanted, live].map((crd) => crd.spec?.versions?.map(({ schema }) => schema));
    return lacks(wanted.spec, live.spec) || lacks(theirs, ours);
}
async function inspectCrds({ kube, log }, crds) {
    const state = { missing: [], differing: [] };
    await inParallel(crds, async (wanted) => {
        try {
            const live = await kube.get(refOf(wanted));
            if (!live)
                state.missing.push(wanted);
            else if (isCrd(wanted) && differs(wanted, live))
                state.differing.push({ wanted, live });
        }
        catch (error) {
            if (!(0,kube_faults/* isForbidden */.US)(error))
                throw error;
            // Discovery needs no rights, and tells at least whether the kind is there.
            if (await kube.resourceOf(kindsOf(wanted)[0] ?? wanted)) {
                log.note('No permission to read CRDs, so those in crds/ were not compared with the cluster.');
            }
            else
                state.missing.push(wanted);
        }
    });
    return state;
}
const refusingCrd = (crd) => (error) => {
    throw error instanceof kube_faults/* ApiError */.hD
        ? new errors/* Refusal */.P_(`Cannot write ${nameOfObject(crd)}: ${error.message}. Fix it, or install it beforehand and set "crds: skip".`)
        : error;
};
/** For a dry run: refuses as `writeCrds` would. */
async function tryCrds(kube, { missing, updates }, { isReadOnly }) {
    if (isReadOnly)
        return;
    const dryRun = 'All';
    await inParallel(missing, (crd) => kube.create(crd, { dryRun }).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isConflict */.dh, kube_faults/* isNotFound */.c4)).catch(refusingCrd(crd)));
    await inParallel(updates, (crd) => kube.apply(crd, { ...CRD_UPDATE, dryRun }).catch(refusingCrd(crd)));
}

;// CONCATENATED MODULE: ./src/release/storage/lock/stored-lock.ts
// The lock as an object in the cluster. Every version queues on it, so none of this may change.


const LOCK_LABEL = 'steady-helm/lock';
const HOLDER = 'steady-helm/holder';
const TITLE = 'steady-helm/run';
const HEARTBEAT = 'steady-helm/heartbeat';
function lockRef({ records, settings }) {
    return refTo(records.storage.resource, settings.namespace, `steady-helm.lock.${settings.release}`);
}
/** Undefined once the holder has left the lock to whoever comes next. */
function holderOf(lock) {
    return lock.metadata.annotations?.[HOLDER] || undefined;
}
function stored_lock_titleOf(lock) {
    return lock.metadata.annotations?.[TITLE] ?? 'another run';
}
function journalTextIn(storage, lock) {
    return storage.read(lock, 'journal') || undefined;
}
/** The lock as this run would write it, over the `stored` version if there is one. */
function lockObject(owner, { holder, journal, stored }) {
    const { apiVersion, kind, name, namespace } = lockRef(owner);
    const { resourceVersion, uid, annotations: earlier } = stored?.metadata ?? {};
    const heartbeat = String(Number(earlier?.[HEARTBEAT] ?? 0) + 1);
    const annotations = { [HOLDER]: holder, [TITLE]: owner.run.title, [HEARTBEAT]: heartbeat };
    // A policy may demand those that Helm's records get.
    const labels = {
        ...stored?.metadata.labels,
        ...labelsIn(owner.settings.extra),
        [LOCK_LABEL]: owner.settings.release,
    };
    return {
        apiVersion,
        kind,
        metadata: { name, namespace, resourceVersion, uid, annotations, labels },
        ...(kind === 'Secret' && { type: 'steady-helm/lock' }),
        data: journal ? { journal: owner.records.storage.encode(journal) } : {},
    };
}

;// CONCATENATED MODULE: ./src/release/prune/contents.ts










const IN_EVERY_NAMESPACE = /^(ServiceAccount\/(default|builder|deployer)|RoleBinding\/system:.*|ConfigMap\/.*(-ca\.crt|-ca-root-cert|-ca-crl))$/;
// A kind whose conversion webhook has just been deleted will never be listed again.
const RETRY_FOR = 20_000;
/** Why an object keeps what holds it alive, whoever it belongs to. */
function reasonIn(object) {
    const { labels = {} } = object.metadata;
    const isStorage = object.kind === CORE.Secret.kind || object.kind === CORE.ConfigMap.kind;
    const release = isStorage
        ? labels.owner === 'helm'
            ? labels.name
            : labels[LOCK_LABEL]
        : undefined;
    if (release)
        return `it holds the release ${release}`;
    return isKept(object) ? `it holds ${nameOfObject(object)}, which is marked keep` : undefined;
}
/** The objects in a namespace, and the kinds that this account may not list there. */
async function contentsOfNamespace(kube, namespace) {
    const kinds = (await kube.servedKinds()).filter(({ namespaced, listable, kind }) => namespaced && listable && kind !== CORE.Event.kind);
    const preferred = new Map(kinds.reverse().map((resource) => [`${groupOf(resource)}/${resource.plural}`, resource]));
    const found = await inParallel(preferred.values(), (resource) => listMetadata(kube, resource, namespace).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US)));
    return {
        objects: found.flatMap((objects) => objects ?? []),
        unread: [...preferred.values()].filter((_, index) => !found[index]),
    };
}
/** A kind can be gone again by now, since anyone may delete a CRD. */
async function listMetadata(kube, resource, namespace) {
    const listed = kube.list(resource, namespace, { metadataOnly: true });
    return (await listed.catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4)))?.items ?? [];
}
/** Why a preview's own namespace must not be deleted. All else in it goes with the preview. */
async function reasonToKeepPreviewNamespace(kube, namespace) {
    const { objects, unread } = await contentsOfNamespace(kube, namespace);
    // Another kind that this account may not list, it has not made either. But these could hide a
    // release, or data.
    const vital = unread.find((resource) => [CORE.Secret, CORE.ConfigMap, CORE.Pvc].some((one) => isA(one, resource)));
    return vital
        ? `there is no permission to see whether it holds ${vital.plural} that must stay`
        : objects.map(reasonIn).find(Boolean);
}
/** What the cluster puts into every namespace, or beside every Service or account. */
function isClustersOwn({ kind, metadata: { name, annotations } }) {
    return (['Endpoints', 'Lease'].includes(kind) ||
        IN_EVERY_NAMESPACE.test(`${kind}/${name}`) ||
        Boolean(annotations?.['kubernetes.io/service-account.name']));
}
/** The first of the objects that is not among `own`, nor owned by one that is, at any depth. */
async function findOthersObject(kube, objects, own) {
    const byUid = new Map(objects.map((object) => [object.metadata.uid, object]));
    const isOthers = async (object, seen) => {
        const { namespace, deletionTimestamp, ownerReferences = [] } = object.metadata;
        if (deletionTimestamp || own.has(keyOfObject(object)) || isClustersOwn(object))
            return false;
        for (const { uid, ...owner } of ownerReferences) {
            // What owns itself is never collected.
            if (seen.includes(uid))
                return true;
            if (!byUid.has(uid)) {
                const live = await kube.get({ ...owner, namespace }, { metadataOnly: true });
                byUid.set(uid, live?.metadata.uid === uid ? live : undefined);
            }
            const live = byUid.get(uid);
            if (live && (await isOthers(live, [...seen, uid])))
                return true;
        }
        return ownerReferences.length === 0;
    };
    for (const object of objects)
        if (await isOthers(object, []))
            return object;
    return undefined;
}
async function contentsOfCrd(kube, ref) {
    const crd = await kube.get(ref);
    if (!crd)
        return [];
    const [type] = kindsOf(crd);
    if (!type)
        throw new kube_faults/* ApiError */.hD(404, 'it serves no version');
    const plural = String((0,yaml/* valueAt */.fK)(crd, ['spec', 'names', 'plural']));
    return listMetadata(kube, { ...type, plural, namespaced: false });
}
async function reasonToKeep(kube, holder, own) {
    const unknown = 'it could not be read whether it holds objects of others';
    try {
        const { objects, unread } = isA(CORE.Crd, holder)
            ? { objects: await contentsOfCrd(kube, refOf(holder)), unread: [] }
            : await contentsOfNamespace(kube, holder.metadata.name);
        const marked = objects.map(reasonIn).find(Boolean);
        if (marked)
            return marked;
        const other = await findOthersObject(kube, objects, own);
        if (other)
            return `it holds ${nameOfObject(other)}, which does not go with it`;
        return unread[0] && `${unknown}: there is no permission to list ${unread[0].plural}`;
    }
    catch (error) {
        if (!isUnreadable(error))
            throw error;
        return `${unknown}: ${(0,errors/* messageOf */.bD)(error)}`;
    }
}
/**
 * Marks the Namespaces and CRDs among the candidates that must stay for what they hold. `alsoOwn`
 * is what else is the release's, and may go with them.
 */
function withContents({ kube, settings }, candidates, alsoOwn = []) {
    const going = candidates.filter(({ live, need }) => !need && isOwnedBy(live, settings));
    const own = new Set([...going.map(({ live }) => live), ...alsoOwn].map(keyOfObject));
    const reading = kube.with({ retryFor: Math.min(kube.policy.retryFor, RETRY_FOR) });
    return inParallel(candidates, async (candidate) => {
        const { live, manifest, need } = candidate;
        // The release's own namespace stays in any case.
        const isOtherNamespace = isA(CORE.Namespace, live) && live.metadata.name !== settings.namespace;
        const isAtStake = (isOtherNamespace || isA(CORE.Crd, live)) && !need && !isKept(live, manifest);
        return isAtStake ? { ...candidate, need: await reasonToKeep(reading, live, own) } : candidate;
    });
}

;// CONCATENATED MODULE: ./src/release/commands.ts
// The commands that a summary advises. Each must work when it is run.


const quoted = (word) => /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
function helmCommand({ settings, records }, verb, ...more) {
    const { release, namespace, kubeContext } = settings;
    const driver = records.storage.resource.kind === 'ConfigMap' ? ['HELM_DRIVER=configmap'] : [];
    const context = kubeContext ? ['--kube-context', quoted(kubeContext)] : [];
    const [words, flags] = [
        more.filter((word) => !word.startsWith('-')),
        more.filter((word) => word.startsWith('-')),
    ];
    return [
        ...driver,
        'helm',
        verb,
        release,
        ...words,
        '--namespace',
        namespace,
        ...context,
        ...flags,
    ].join(' ');
}
function kubectlGet({ settings: { namespace, kubeContext } }, kinds) {
    const context = kubeContext ? ` --context ${quoted(kubeContext)}` : '';
    return `kubectl get ${kinds} --namespace ${namespace}${context}`;
}
function deleteCommand({ kubeContext }, ref) {
    return [
        'kubectl delete',
        quoted(`${typeOf(ref).toLowerCase()}/${ref.name}`),
        ...(ref.namespace ? ['--namespace', ref.namespace] : []),
        ...(kubeContext ? ['--context', quoted(kubeContext)] : []),
    ].join(' ');
}
function removalCommands(where) {
    return [kubectlGet(where, 'all,pvc')];
}
/**
 * What a person runs to see the release and bring the target back. `hasRecord` is whether our own
 * rollback has left a record.
 */
function commandsFor(where, journal, { hasRecord = false } = {}) {
    const { action, target, objects } = journal.plan;
    const kind = rollbackFailureIn(journal)?.kind;
    const look = [helmCommand(where, 'history'), kubectlGet(where, 'pods')];
    if (target === undefined)
        return [...look, helmCommand(where, 'uninstall')];
    const ours = `"action: rollback" with "revision: ${target}"`;
    if (kind === 'drift') {
        return [...look, '# Another rollback would end the same way. Correct that object by hand.'];
    }
    const flag = kind === 'hook' ? '--no-hooks' : undefined;
    // Before 4.2, Helm stops at an object that exists but that the newest record does not list.
    const [unlisted] = hasRecord || action === 'rollback'
        ? []
        : [...objects.protected, ...(isApplied(journal) ? [] : objects.dropped)];
    if (unlisted) {
        return [
            ...look,
            `# To go back, run ${ours}${flag ? ` and "helm-args: ${flag}"` : ''}.`,
            `# Plain Helm's rollback can stop half-way, since the failed revision dropped ${nameOf(unlisted)} and that was kept.`,
        ];
    }
    // A bare `helm rollback` may pick a failed revision, so the target is always named.
    const rollback = helmCommand(where, 'rollback', String(target), ...(flag ? [flag] : []));
    const notes = [
        // Unlike plain Helm's, that one spares adopted objects and data.
        `# ${ours} is the safer form of the command below.`,
        flag !== undefined && '# This skips the hook that failed:',
    ];
    if (kind === 'invalid') {
        const way = "# Either deploy a chart that keeps that field's present value, or save the object's data, delete it, and run:";
        return [...look, way, `# ${rollback}`];
    }
    return [...look, ...notes.filter((note) => note !== false), rollback];
}

;// CONCATENATED MODULE: ./src/release/prune/delete.ts






/** Whether a live object can go only while its operator is there. */
function needsOperator(live) {
    return !isBuiltIn(live) && Boolean(live.metadata.finalizers?.length);
}
/** For objects that Helm is about to delete all at once. It stops at a wave that is stuck. */
async function removeFirstToGo(tools, all, first = firstToGo(all)) {
    const waves = new Waves(tools);
    for (const wave of first) {
        if (waves.stuck.size === 0)
            await waves.deleteFirst(wave, all);
    }
    return [...waves.stuck.values()];
}
/** Deletes the custom resources among `dropped` that one of its workloads may have to finalize. */
async function removeBeforeOperators(tools, dropped) {
    const wave = dropped.some(runsPods) ? dropped.filter(needsOperator) : [];
    const stuck = await removeFirstToGo(tools, dropped, [wave]);
    for (const { object, reason } of stuck)
        tools.log.warn(`${object} should be gone, but ${reason}.`);
    return wave.map(nameOfObject).filter((name) => !stuck.some(({ object }) => object === name));
}
/**
 * Deletes the objects, and unless told otherwise waits until they are gone. Even then it waits for
 * those that may need an operator among the rest. `orphaning` holds those whose pods are to stay.
 */
async function removeAll(tools, objects, { waits = true, orphaning = [] } = {}) {
    const waves = new Waves(tools, orphaning);
    const first = firstToGo(objects);
    const early = new Set(first.flat());
    const rest = objects.filter((object) => !early.has(object));
    const awaited = [];
    for (const wave of first) {
        if (waits || rest.some(runsPods))
            awaited.push(await waves.deleteFirst(wave, objects));
        else
            await waves.delete(wave);
    }
    const going = await waves.delete(rest);
    await waves.awaitGone([...awaited.flat(), ...(waits ? going : [])]);
    return {
        removed: objects.filter((object) => !waves.stuck.has(keyOfObject(object))).map(nameOfObject),
        stuck: [...waves.stuck.values()],
    };
}
/** Carries out a decision on each candidate. `left` holds what was spared and what is stuck. */
async function removeBy(session, candidates, decide, { waits = true } = {}) {
    const decided = candidates.map((candidate) => ({ ...candidate, decision: decide(candidate) }));
    const spared = decided.flatMap(({ live, holdsData, decision }) => {
        if (typeof decision === 'string')
            return [];
        const left = { object: nameOfObject(live), reason: decision.leave };
        if (decision.mayBeDeleted) {
            return [{ ...left, isData: true, command: deleteCommand(session.settings, refOf(live)) }];
        }
        return [holdsData && !isKept(live) ? { ...left, isData: true } : left];
    });
    // Of some live objects, only the metadata has been read.
    const doomed = decided
        .filter(({ decision }) => decision === 'delete')
        .map(({ live, manifest, orphansPods }) => ({ object: { ...manifest, ...live }, orphansPods }));
    const orphaning = doomed.filter(({ orphansPods }) => orphansPods).map(({ object }) => object);
    const removal = await removeAll(session, doomed.map(({ object }) => object), { waits, orphaning });
    for (const { object, reason } of removal.stuck) {
        session.log.warn(`${object} should be gone, but ${reason}.`);
    }
    return { ...removal, left: [...spared, ...removal.stuck] };
}

;// CONCATENATED MODULE: ./src/release/prune/policy.ts
// The pure decision of what may be deleted. Every deletion of a release's object goes through it.





const MAY_BE_PASSWORD = 'it may hold the password for data that is kept';
const NEVER_UNDONE = {
    'CustomResourceDefinition.apiextensions.k8s.io': 'deleting a CRD deletes every object of its kind',
    Namespace: 'deleting a Namespace deletes everything in it',
    PersistentVolume: 'a volume may hold data',
};
function isOurs({ live, isUnmarked }, owner) {
    return isUnmarked ? !belongsToAnother(live, owner) : isOwnedBy(live, owner);
}
const KEPT = { leave: 'it is marked keep' };
/**
 * For an object that may have been made by a failed run. "New" means absent before the run, and
 * this release's now.
 */
function decideUndo(candidate, facts) {
    const { live, manifest, hasOlderVolume } = candidate;
    const ref = refOf(live);
    if (facts.existed.has(keyOf(ref)) ||
        facts.wanted.has(keyOf(ref)) ||
        !isCreatedSince(live, facts.since) ||
        !isOurs(candidate, facts)) {
        return 'ignore';
    }
    if (isKept(live, manifest))
        return KEPT;
    const never = NEVER_UNDONE[typeOf(live)];
    if (never)
        return { leave: never };
    if (facts.inUse.has(`${ref.namespace}/${nameOf(ref)}`)) {
        return { leave: 'a live workload still uses it' };
    }
    if (candidate.need)
        return { leave: candidate.need };
    if (hasOlderVolume)
        return { leave: 'it is bound to a volume that is older than this run' };
    // With a first install they go, since a database's volume would outlive its generated password.
    if (isPvc(live) && candidate.isUnmarked && !facts.isInstall) {
        return { leave: 'a StatefulSet made it, and it may hold data' };
    }
    if (facts.sparesData && isPvc(live) && live.spec?.volumeName) {
        return { leave: 'it is bound, and may hold data by now' };
    }
    // No spec tells for certain what an operator has made of its object since.
    const mayBeStore = !isBuiltIn(live) && (hasReadiness(live) || takesDataWithIt(manifest ?? live));
    if (facts.sparesData && mayBeStore)
        return { leave: 'it may hold data by now' };
    return 'delete';
}
/**
 * For an object that the release no longer lists. Without `sparesData`, its data goes too.
 */
function decidePrune(candidate, owner) {
    const { live, manifest } = candidate;
    if (!isOurs(candidate, owner))
        return 'ignore';
    if (isKept(live, manifest))
        return KEPT;
    if (candidate.need)
        return { leave: candidate.need };
    if (typeOf(live) === 'Namespace' && live.metadata.name === owner.namespace) {
        return { leave: "it holds the release's own records" };
    }
    if (!owner.sparesData || !(candidate.holdsData || holdsData(live)))
        return 'delete';
    const finalizers = isBuiltIn(live) ? undefined : live.metadata.finalizers?.join(', ');
    const what = typeOf(live) === 'Secret' ? 'a password or key that is nowhere else' : 'data';
    const operator = finalizers
        ? `. It can go only while its operator is there to clear ${finalizers}`
        : '';
    return { leave: `it may hold ${what}${operator}`, mayBeDeleted: true };
}

;// CONCATENATED MODULE: ./src/release/storage/history/surplus.ts

/** The oldest records beyond `limit`, but none that an undo may yet need. Pure. */
function surplusOf(history, { base, previous, target, awaitedJob }, run, limit) {
    // A job that fails goes back to before the first of its deploys.
    const ofJob = awaitedJob ? history.filter((entry) => origin_isMadeBy(run, entry)) : [];
    const beforeJob = history.findLast(({ number, status }) => number < (ofJob[0]?.number ?? 0) && status === 'superseded');
    const needed = new Set([previous, target, ...[...ofJob, beforeJob].map((one) => one?.number)]);
    return history
        .filter(({ number }) => number < base.number && !needed.has(number))
        .slice(0, Math.max(0, history.length - limit));
}

;// CONCATENATED MODULE: ./src/release/storage/history/repair.ts
// Every change of Helm's records but the migration's. None of them changes a manifest.










const LONGEST_DESCRIPTION = 600;
// An object's annotations may hold 256 KiB. Beyond this, the objects' ages have to tell.
const LONGEST_ADOPTED = 200_000;
const PASSED_LATE = 'Passed once its job had ended';
const COMPLETE = {
    'pending-install': 'Install complete',
    'pending-upgrade': 'Upgrade complete',
    failed: PASSED_LATE,
};
/**
 * Gives a record a new status, provided that it is still as it was seen. `change` makes the new
 * record from the live one. A `whole` entry, one with its content, saves a read.
 */
async function repair_update({ kube, records }, { seen, status, isWhole }, change) {
    const changed = new errors/* ChangedBySomeoneElse */.HG(`Someone else changed revision ${seen.number}`);
    const ifAsSeen = (live) => {
        // It has the new status already if a reply was lost.
        const isAsSeen = [seen.status, status].includes(historyEntryOf(live).status);
        if (!isAsSeen || live.metadata.uid !== seen.object.metadata.uid)
            throw changed;
        return change(live);
    };
    const known = isWhole ? seen.object : undefined;
    const stored = await kube.update(records.refOf(seen.number), ifAsSeen, known);
    if (!stored)
        throw changed;
    return historyEntryOf(stored);
}
function withInfo(info) {
    return (release) => ({ ...release, info: { ...release.info, ...info } });
}
async function setStatus(writer, seen, status, description) {
    const edit = withInfo({ status, ...(description && { description }) });
    await repair_update(writer, { seen, status }, (live) => writer.records.edited(live, edit));
}
/** Stores Helm's update of its record. If it was shown another manifest, the stored one stays. */
function storeHelmsUpdate(writer, seen, written, storedManifest) {
    const restore = (release) => ({ ...release, manifest: storedManifest });
    const record = storedManifest === undefined ? written : writer.records.edited(written, restore);
    const ours = Object.entries(seen.labels).filter(([name]) => name.startsWith('steady-helm/'));
    const labels = { ...record.metadata.labels, ...Object.fromEntries(ours) };
    const { status } = historyEntryOf(record);
    return repair_update(writer, { seen, status, isWhole: Boolean(seen.object.data) }, (live) => ({
        ...live,
        metadata: { ...live.metadata, labels },
        data: record.data,
    }));
}
/** What Helm does to the earlier records, just before it calls a new one deployed. */
async function supersede(writer, earlier) {
    for (const entry of earlier.filter(({ status }) => status === 'deployed')) {
        await setStatus(writer, entry, 'superseded');
    }
}
/** What Helm does to an uninstalled record, when the name is installed again. */
function markReinstalled(writer, uninstalled) {
    return setStatus(writer, uninstalled, 'superseded', REINSTALLED);
}
/** For a revision that another run replaced while its job was running, and that job has passed. */
function markRecordPassed(writer, seen) {
    return setStatus(writer, seen, 'superseded', PASSED_LATE);
}
/** A cause as it may be stored: redacted first, and cut after. */
function storable(secrets, cause) {
    return (0,runtime_text/* shortened */.v)(secrets.redact(cause), LONGEST_DESCRIPTION);
}
async function markRecordFailed(writer, seen, { cause, isApplied, adopted }) {
    const description = (isApplied ? APPLIED_BUT_FAILED : 'Failed: ') + storable(writer.secrets, cause);
    const keys = adopted?.join('\n').slice(0, LONGEST_ADOPTED);
    await repair_update(writer, { seen, status: 'failed' }, (live) => {
        const record = writer.records.edited(live, withInfo({ status: 'failed', description }));
        const annotations = { ...live.metadata.annotations, ...(adopted && { [ADOPTED]: keys }) };
        return { ...record, metadata: { ...record.metadata, annotations } };
    });
}
/** Marks an unmarked record as the author's own, if it is the rollback that they asked for. */
async function markIfRollbackTo(writer, { author, number, to }) {
    const { records } = writer;
    const [history, created, target] = await Promise.all([
        records.list(),
        records.read(number),
        records.read(to),
    ]);
    const seen = history.find((other) => other.number === number);
    // Helm writes over the description of a rollback that fails.
    const isRollback = created &&
        (rollbackTargetOf(created) === to || created.info.description?.startsWith('Rollback "'));
    if (!seen || !isRollback || created.manifest !== target?.manifest)
        return;
    await repair_update(writer, { seen, status: seen.status }, (live) => {
        const labels = { ...live.metadata.labels, [ROLLBACK_MARK]: markOf(author, number) };
        return { ...live, metadata: { ...live.metadata, labels } };
    });
}
/** Makes `deployed` the only deployed record, and leaves none of the run's own pending. */
async function repairHistory(writer, { history, journal }, deployed) {
    const own = ownUpgrades(history, journal);
    const { base } = journal.plan;
    const truthOf = (entry) => {
        const { number, status } = entry;
        if (number === deployed)
            return 'deployed';
        const hasFailed = number === base.number ? base.status === 'failed' : own.includes(entry);
        // Helm calls a failed revision superseded when it goes on from it.
        if (hasFailed && status === 'superseded')
            return 'failed';
        if (number > base.number && isPending(entry))
            return 'failed';
        return status === 'deployed' ? 'superseded' : status;
    };
    // The deployed one comes first, so that there is never none.
    const first = history.filter(({ number }) => number === deployed);
    for (const entry of new Set([...first, ...history])) {
        const status = truthOf(entry);
        const description = status === 'deployed' ? COMPLETE[entry.status] : undefined;
        if (status !== entry.status)
            await setStatus(writer, entry, status, description);
    }
}
/** Gives the record before a first install the status that it had, once that install is undone. */
async function restoreBase(writer, history, base) {
    const record = history.find(({ number }) => number === base.number);
    if (record?.status === 'superseded' && base.status === 'uninstalled') {
        await setStatus(writer, record, base.status);
    }
}
/** Deletes records that are still as they were seen. */
async function removeRecords({ kube }, entries) {
    for (const { object, number } of entries) {
        if (await kube.remove(object, { ifUnchanged: true }))
            continue;
        throw new errors/* ChangedBySomeoneElse */.HG(`Someone else changed revision ${number}`);
    }
}
/** Deletes the oldest records beyond `limit`, of which 0 means none. */
function pruneHistory(tools, history, limit) {
    return removeSurplus(tools, limit > 0 ? history.slice(0, -limit) : []);
}
/** As Helm does before it stores a revision, so that the history never outgrows a quota. */
function makeRoomInHistory(session, history, plan) {
    const { historyMax } = session.settings;
    return removeSurplus(session, historyMax > 0 ? surplusOf(history, plan, session.run, historyMax - 1) : []);
}
async function removeSurplus({ kube, log }, surplus) {
    const done = await inParallel(surplus, ({ object }) => kube.remove(object)).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    if (!done)
        log.warn('No permission to delete old Helm records, so "history-max" was not applied.');
}

;// CONCATENATED MODULE: ./src/release/hooks/hooks-run.ts
// A rollback does not undo what a hook did, so the summary names each.


function hooksRunAmong(started) {
    const runs = started
        .filter(({ event }) => !event.endsWith('-rollback'))
        .map(({ ref, creating }) => ({ hook: nameOf(ref), isCertain: !creating }));
    return [...new Map(runs.map((run) => [describeHookRun(run), run])).values()];
}
function describeHookRun({ hook, isCertain }) {
    return `Hook ${hook} ${isCertain ? 'ran' : 'may have run'}. Its changes were not rolled back.`;
}
/** Those of a record's hooks that Helm has noted a run of. */
function startedAmong(hooks, operation) {
    return hooks.flatMap(({ hook, object, events }) => {
        const event = [`pre-${operation}`, `post-${operation}`].find((one) => events.includes(one));
        const phase = hook.last_run?.phase;
        return event && phase && runsToEnd(object) && object.metadata.name
            ? [{ ref: refOf(object), event, succeeded: phase === 'Succeeded' || undefined }]
            : [];
    });
}

;// CONCATENATED MODULE: ./src/release/steps/findings.ts

function addUndone(findings, { removed = [], restored = [], left = [] }) {
    const { undone = {} } = findings;
    const allLeft = [...(undone.left ?? []), ...left];
    findings.undone = {
        removed: [...(undone.removed ?? []), ...removed],
        restored: [...(undone.restored ?? []), ...restored],
        left: [...new Map(allLeft.map((one) => [one.object + one.reason, one])).values()],
    };
}
/** Puts a bad verdict on the run's upgrade in the journal, and keeps its evidence. */
function noteFailure(journal, failure, findings) {
    findings.failure = failure;
    return journal.markFailed(failure);
}
/** Why a revision has no verdict, when it is not for a failure of its own. */
function interruptionOf({ actor }, { interruption }) {
    const what = actor === 'later-run' ? 'The run was lost' : 'The run was interrupted';
    return `${interruption ? `${interruption},` : what} before its verdict`;
}
/** Why the upgrade is being undone, as a sentence without its full stop. */
function upgradeCause(journal, findings) {
    const failure = findings.failure ?? failureIn(journal);
    return (failure?.cause ?? interruptionOf(journal, findings)).replace(/\.$/, '');
}
function rollbackCause(journal, findings) {
    return (findings.rollbackFailure ?? rollbackFailureIn(journal))?.cause;
}

;// CONCATENATED MODULE: ./src/release/steps/result.ts
// From what the steps have found to the result of the run.












function deployed({ settings, run }, { action, previous, target }, revision, record) {
    const live = versionOf(run, record, revision);
    // A rollback has no inputs by which to recognise the secrets that notes may quote.
    const hidesNotes = action === 'rollback' || isSet(settings.extra, '--hide-notes');
    return {
        status: 'deployed',
        reason: '',
        changed: true,
        revision: revision.release.version,
        previousRevision: previous,
        live,
        liveCommit: live.commit,
        ...(action === 'rollback' && { rolledBackTo: target }),
        ...describeRevision(revision),
        ...(hidesNotes && { notes: undefined }),
    };
}
/** The last step's result, with all that was found on the way to it. */
function withFindings(result, { run, journal, observed, findings, }) {
    const { failure, rollbackFailure, objects, objectsAfter, checks, undone } = findings;
    const { action, previous } = journal.plan;
    const waits = action === 'rollback' ? { objects: objectsAfter } : { objects, objectsAfter, checks };
    if (result.status === 'deployed') {
        const left = [...(undone?.left ?? []), ...(result.left ?? [])];
        const removed = result.removed && [...(undone?.removed ?? []), ...result.removed];
        return { ...result, ...waits, removed, restored: undone?.restored, left };
    }
    const failed = observed.created.at(-1);
    // The journal knows nothing of the later revisions that a failed job takes with it.
    const later = observed.created.slice(1).flatMap(({ hooks }) => startedAmong(hooks, 'upgrade'));
    const hooksRun = hooksRunAmong([...journal.hooks, ...later]).map((one) => ({
        ...one,
        log: findings.hookLogs?.get(one.hook),
    }));
    return {
        ...undone,
        ...result,
        ...waits,
        previousRevision: previous,
        failedRevision: failed?.release.version,
        failed: versionIn(run, observed.history, failed),
        hooksRun,
        chart: failed && describeRevision(failed).chart,
        evidence: [...(failure?.evidence ?? []), ...(rollbackFailure?.evidence ?? [])],
        notUndone: [...hooksRun.map(describeHookRun), ...(result.notUndone ?? [])],
    };
}
/** For an error after the good verdict, which stands. */
function deployedDespite(session, journal, { error, revision }) {
    const { plan, actor } = journal;
    const awaitsJob = actor === 'same-run' && plan.awaitedJob !== undefined;
    const isApiDown = error instanceof retry/* Unreachable */.LL;
    if (!isApiDown && !awaitsJob)
        journal.close();
    const next = isApiDown ? ' The next run finishes that.' : '';
    session.log.warn(`The release is ready, but tidying up after it failed: ${(0,errors/* messageOf */.bD)(error)}.${next}`);
    const number = revision.release.version;
    const isOwn = actor !== 'later-run' && plan.action === 'deploy';
    const labels = isOwn ? labelsOfUpgrade(session.run, plan.author, number) : {};
    return {
        ...deployed(session, plan, revision, { number, labels }),
        ...(awaitsJob && { awaitsJob }),
    };
}
/** For an error that ended the steps. The journal stays open if the next run can do better. */
function resultAfterError(session, journal, error, findings) {
    const { objects, checks, failure, deployed: revision } = findings;
    if (revision && !failureIn(journal)) {
        return { ...deployedDespite(session, journal, { error, revision }), objects, checks };
    }
    const { plan } = journal;
    // A revision without a verdict is still to be checked, whatever kept this run from doing so.
    const isUnchecked = isRollbackApplied(journal) || (isApplied(journal) && !failureIn(journal) && !failure);
    let why = `recovery stopped with an error: ${(0,errors/* messageOf */.bD)(error)}`;
    if (error instanceof retry/* Unreachable */.LL)
        why = `the API did not come back (${error.message})`;
    else if (isUnchecked) {
        why += `. The next run tries again. To skip that, delete ${nameOf(lockRef(session))}`;
    }
    else
        journal.close();
    const cause = plan.action === 'rollback' ? 'The rollback did not finish' : upgradeCause(journal, findings);
    return {
        status: 'rollback-failed',
        reason: `${cause}. The state of the release is unknown, since ${why}`,
        changed: true,
        isUnknown: true,
        previousRevision: plan.previous,
        objects,
        checks,
        evidence: failure?.evidence,
        commands: commandsFor(session, journal),
    };
}

;// CONCATENATED MODULE: ./src/release/steps/accept.ts












/** Deletes what the release no longer lists: what was deferred, and what Helm did not know of. */
async function prune(session, journal, revision) {
    const { action, objects } = journal.plan;
    const wanted = byKey([...revision.objects, ...revision_objectsOf(revision.hooks)]);
    const refs = objects.dropped.filter((ref) => !wanted.has(keyOf(ref)));
    const deferred = new Set(objects.protected.map(keyOf));
    const found = [...(await lookUp(session.kube, refs)).values()].map((live) => ({
        live,
        holdsData: deferred.has(keyOfObject(live)) && (mayHoldData(live) || isA(CORE.Secret, live)),
    }));
    // A StatefulSet's own policy asks for the PVCs that it sheds to be deleted.
    const shed = await shedPvcs(session.kube, journal.pins);
    const isOwnDeploy = journal.actor !== 'later-run' && action === 'deploy';
    const decide = (candidate) => {
        const isAskedFor = session.settings.deleteData || shed.includes(candidate);
        return decidePrune(candidate, { ...session.settings, sparesData: !(isOwnDeploy && isAskedFor) });
    };
    const candidates = [...(await withContents(session, found)), ...shed];
    const { removed, left } = await removeBy(session, candidates, decide, { waits: false });
    return { removed, left };
}
/** Makes the newest record the only deployed one, if an interruption has kept it from that. */
async function recordSuccess(reader, journal, history, findings) {
    const newest = history.at(-1);
    const revision = findings.deployed ?? (await readRevision(reader, newest?.number));
    if (!newest || !revision) {
        throw new Error(`revision ${newest?.number} is no longer in the history`);
    }
    await repairHistory(reader, { history, journal }, newest.number);
    findings.deployed = revision;
    return { revision, result: deployed(reader, journal.plan, revision, newest) };
}
/** Ends as deployed, but keeps all that a rollback needs. */
async function awaitJob(session, journal, { history }, findings) {
    const { result } = await recordSuccess(session, journal, history, findings);
    return { ...result, awaitsJob: true };
}
/** After a good verdict: sets the records straight, and prunes objects and history. */
async function accept(session, journal, { history }, findings) {
    const { revision, result } = await recordSuccess(session, journal, history, findings);
    // The post step may yet come, and need its target.
    const keepsAll = journal.actor === 'later-run' && journal.plan.awaitedJob;
    const [pruned] = await Promise.all([
        prune(session, journal, revision),
        pruneHistory(session, history, keepsAll ? 0 : session.settings.historyMax),
        takeOverFields(session, journal.plan),
    ]);
    return { ...result, ...pruned };
}

;// CONCATENATED MODULE: ./src/release/plan/existing-objects.ts








/** The PVCs that these objects' StatefulSets use. */
async function pvcsOf(kube, objects) {
    const sets = objects.filter((object) => isStatefulSet(object) && object.spec?.volumeClaimTemplates?.length);
    const byNamespace = Map.groupBy(sets, ({ metadata }) => metadata.namespace);
    const found = await inParallel(byNamespace, ([namespace, here]) => {
        const keep = (pvc) => here.some((set) => isPvcOf(set, pvc));
        return kube.list(CORE.Pvc, namespace, { keep }).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US, kube_faults/* isNotFound */.c4));
    });
    return found.flatMap((listed) => listed?.items ?? []);
}
/** For objects that may be of a kind that this account cannot read, such as a test's. */
async function lookUpReadable(kube, refs) {
    const kinds = Map.groupBy(refs, ({ kind }) => kind).values();
    const found = await inParallel(kinds, (alike) => lookUp(kube, alike).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US)));
    return new Map(found.flatMap((objects) => [...(objects ?? [])]));
}
/**
 * Which objects exist. Each is looked up once, so that the known ones can be while Helm renders.
 */
class ExistingObjects {
    #asked = new Set();
    #found = new Map();
    #kube;
    constructor(kube) {
        this.#kube = kube;
    }
    /**
     * Everything found so far, by key: the recent revisions' objects whole, and the metadata of the
     * rest. One call at a time.
     */
    async take({ recent, earlierFailed }, next) {
        const revisions = next ? [next, ...recent] : recent;
        const objects = revisions.flatMap((revision) => revision.objects);
        const hooks = revisions.flatMap((revision) => revision_objectsOf(revision.hooks));
        const optional = [...hooks, ...earlierFailed.flatMap((revision) => revision.objects)];
        const found = await Promise.all([
            readObjects(this.#kube, this.#unasked(recent.flatMap((one) => one.objects), 'required')),
            lookUp(this.#kube, this.#unasked(objects, 'required')),
            lookUpReadable(this.#kube, this.#unasked(optional, 'optional')),
            pvcsOf(this.#kube, [...objects, ...hooks]).then(byKey),
        ]);
        for (const [key, object] of found.flatMap((some) => [...some])) {
            if (!this.#found.has(key))
                this.#found.set(key, object);
        }
        return this.#found;
    }
    /** An optional look may have been forbidden, so it does not stand in for a required one. */
    #unasked(objects, need) {
        const unasked = [...byKey(objects)].filter(([key]) => !this.#asked.has(`required ${key}`) && !this.#asked.has(`${need} ${key}`));
        for (const [, object] of unasked)
            this.#asked.add(`${need} ${keyOfObject(object)}`);
        return unasked.map(([, object]) => refOf(object));
    }
}

;// CONCATENATED MODULE: ./src/release/hooks/clear-hooks.ts








/** Without `before-hook-creation`, Helm fails on a hook object that is already there. */
function blocksNextRun({ deletePolicies }) {
    return deletePolicies.length > 0 && !deletePolicies.includes('before-hook-creation');
}
async function findSpent({ kube, settings }, hook, since) {
    const live = await kube
        .get(refOf(hook.object), { metadataOnly: !runsToEnd(hook.object) })
        .catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    if (!live?.metadata.annotations?.['helm.sh/hook'])
        return undefined;
    if (isKept(live) || belongsToAnother(live, settings))
        return undefined;
    if (runsToEnd(live) && !hasEnded(live) && !isTest(hook))
        return undefined;
    const hasFailed = runsToEnd(live) && readinessOf(live).state === 'failed';
    const isSpent = hook.deletePolicies.includes(hasFailed ? 'hook-failed' : 'hook-succeeded');
    const isInTheWay = blocksNextRun(hook) && (runsToEnd(live) || isCreatedSince(live, since));
    return isSpent || isInTheWay ? live : undefined;
}
/** Deletes the hooks that an interrupted Helm would have, and those that would fail the next. */
async function clearHooks(session, hooks, since) {
    const candidates = hooks.filter(({ object, deletePolicies }) => object.metadata.name !== '' &&
        !takesDataWithIt(object) &&
        deletePolicies.some((policy) => policy.startsWith('hook-')));
    const distinct = new Map(candidates.map((hook) => [keyOfObject(hook.object), hook]));
    const spent = await Promise.all(distinct.values().map((hook) => findSpent(session, hook, since)));
    await removeAll(session, spent.filter((object) => object !== undefined));
}

;// CONCATENATED MODULE: ./src/release/prune/adopted-pods.ts






/** Whether a new workload has taken over pods that were there before `since`. */
async function hasAdoptedPods(kube, { manifest, live }, since) {
    if (!isRestartable(live) || !isCreatedSince(live, since))
        return false;
    const { uid, namespace } = live.metadata;
    const options = {
        metadataOnly: true,
        labelSelector: commonSelector([podLabelsOf(manifest)]),
        keep: (owned) => !isCreatedSince(owned, since) &&
            (owned.metadata.ownerReferences ?? []).some((owner) => owner.uid === uid),
    };
    // The old pods may all have been replaced by now, but their revision is adopted with them.
    const kinds = isA(CORE.Deployment, live) ? [CORE.ReplicaSet] : [CORE.Pod, CORE.ControllerRevision];
    const found = await inParallel(kinds, (kind) => kube.list(kind, namespace, options).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US)));
    return found.some((listed) => listed !== undefined && listed.items.length > 0);
}

;// CONCATENATED MODULE: ./src/release/prune/dependents.ts
// Deleting a PVC, volume, CRD or Namespace breaks or deletes what stands on it. Pure.





/** At any depth, so that a CronJob or a custom resource counts as well as a Deployment. */
function mentions({ spec }, field, name) {
    return (0,yaml/* leavesOf */.wf)(spec).some(([path, value]) => path.at(-1) === field && value === name);
}
function standsOn(object, base) {
    const { name, namespace } = base.metadata;
    if (keyOfObject(object) === keyOfObject(base))
        return true;
    if (isPvc(base)) {
        return (isPvcOf(object, base) ||
            (object.metadata.namespace === namespace && mentions(object, 'claimName', name)));
    }
    if (isA(CORE.Namespace, base))
        return object.metadata.namespace === name;
    if (isA(CORE.Crd, base)) {
        return (groupOf(object) === (0,yaml/* valueAt */.fK)(base, ['spec', 'group']) &&
            object.kind === (0,yaml/* valueAt */.fK)(base, ['spec', 'names', 'kind']));
    }
    const isReserved = (field) => (0,yaml/* valueAt */.fK)(base, ['spec', 'claimRef', field]) === object.metadata[field];
    return (mentions(object, 'volumeName', name) ||
        (isPvc(object) && isReserved('name') && isReserved('namespace')));
}
/** Whether one of `objects` that stands on this data names the Secret. */
function isReadWith(secret, data, objects) {
    const namesIt = ({ spec }) => (0,yaml/* leavesOf */.wf)(spec).some(([, value]) => value === secret.metadata.name);
    return objects.some((object) => standsOn(object, data) && namesIt(object));
}
/** The PVCs that an object mounts by name. Nothing but their names is known. */
function pvcsMountedBy({ spec, metadata: { namespace } }) {
    const { apiVersion, kind } = CORE.Pvc;
    return [...(0,yaml/* leavesOf */.wf)(spec)]
        .filter(([path]) => path.at(-1) === 'claimName')
        .map(([, name]) => ({ apiVersion, kind, metadata: { name: String(name), namespace } }));
}
/**
 * Those of the objects that leave a release which hold data, and the Secrets among them that may
 * open it or that others have filled. `listed` is what the release had.
 */
function dataAmong(leaving, { listed, existing }) {
    const data = leaving.filter(takesDataWithIt);
    const sets = leaving.filter(isStatefulSet);
    const disks = [...existing.values()].filter((pvc) => isPvc(pvc) && sets.some((set) => isPvcOf(set, pvc)));
    const locked = [...data, ...disks].filter(mayNeedPassword);
    const passwords = leaving.filter((secret) => mayBePassword(secret) && locked.some((one) => isReadWith(secret, one, listed)));
    const filled = leaving.filter((secret) => isA(CORE.Secret, secret) && isFilledByOthers(existing.get(keyOfObject(secret)) ?? secret));
    return [...data, ...passwords, ...filled];
}
/**
 * Those of the manifests in `leaving` that must stay for the sake of `staying`: by key, with the
 * reason.
 */
function stillNeeded(leaving, staying) {
    const needed = new Map();
    const candidates = leaving.filter(holdsData);
    // What has to stay has needs of its own, as a PVC has its volume.
    for (let users = staying; users.length > 0;) {
        const found = [];
        for (const base of candidates.filter((candidate) => !needed.has(keyOfObject(candidate)))) {
            const user = users.find((object) => standsOn(object, base));
            if (!user)
                continue;
            const isMoved = keyOfObject(user) === keyOfObject(base);
            needed.set(keyOfObject(base), isMoved
                ? 'the chart still has it, outside its manifest'
                : `${nameOfObject(user)} still needs it`);
            found.push(base);
        }
        users = found;
    }
    return needed;
}
/**
 * Marks the candidates that must stay for the sake of those that `decide` leaves, such as the PVC
 * of a kept StatefulSet.
 */
function withNeeds(candidates, decide) {
    const objectOf = ({ manifest, live }) => manifest ?? live;
    const { delete: doomed = [], leave = [] } = Object.groupBy(candidates, (candidate) => {
        const decision = decide(candidate);
        return typeof decision === 'string' ? decision : 'leave';
    });
    const needed = stillNeeded(doomed.map(objectOf), leave.map(objectOf));
    return candidates.map((candidate) => ({
        ...candidate,
        need: needed.get(keyOfObject(candidate.live)) ?? candidate.need,
    }));
}

;// CONCATENATED MODULE: ./src/release/prune/remove-new-objects.ts














async function hasOlderVolume(kube, pvc, plan) {
    const name = pvc.spec?.volumeName;
    // A provisioner names the volume after the PVC that it was made for.
    if (!name || name === `pvc-${pvc.metadata.uid}`)
        return false;
    const ref = refTo(CORE.Volume, undefined, name);
    if (plan.objects.absent.some((absent) => keyOf(absent) === keyOf(ref)))
        return false;
    const volume = await kube.get(ref, { metadataOnly: true }).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    // Times are in whole seconds, so a tie counts as older.
    return !(Date.parse(volume?.metadata.creationTimestamp ?? '') > Date.parse(plan.since));
}
/**
 * What the workloads that stay still need: after a failed rollback they may be on the failed
 * revision.
 */
async function needsOfWhatStays(kube, created, plan) {
    const existed = new Set(plan.objects.existed);
    const staying = [...byKey(created.flatMap(({ objects }) => objects)).values()].filter((object) => runsPods(object) && existed.has(keyOfObject(object)));
    const live = (await inParallel(staying, (object) => kube.get(refOf(object)))).filter((object) => object !== undefined);
    return new Set(live.flatMap((object) => needsOf(podSpecOf(object)).map((need) => `${object.metadata.namespace}/${need}`)));
}
/** A volume from the chart stays, but once its PVC is gone it would never bind again. */
async function freeVolumes({ kube, settings }, pvcs) {
    await inParallel(pvcs, async ({ spec, metadata }) => {
        const ref = refTo(CORE.Volume, undefined, spec?.volumeName ?? '');
        const volume = ref.name ? await kube.get(ref).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US)) : undefined;
        if (!volume ||
            !isOwnedBy(volume, settings) ||
            volume.spec?.claimRef?.uid !== metadata.uid) {
            return;
        }
        await kube.merge(ref, { spec: { claimRef: { uid: null, resourceVersion: null } } });
    });
}
/**
 * A StatefulSet that is set to take its PVCs with it must first let go of those that are to stay.
 */
async function disown(kube, doomed, spared) {
    for (const pvc of spared.filter(isPvc)) {
        const owners = pvc.metadata.ownerReferences ?? [];
        const set = doomed.find((object) => isStatefulSet(object) && owners.some(({ uid }) => uid === object.metadata.uid));
        if (!set)
            continue;
        await kube.merge(refOf(set), {
            spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Retain' } },
        });
        await kube.merge(refOf(pvc), {
            metadata: { ownerReferences: owners.filter(({ uid }) => uid !== set.metadata.uid) },
        });
    }
}
/**
 * Everything that the run may have made, as it is now. A hook's object counts only on a first
 * install.
 */
async function candidatesOf(kube, plan, created) {
    const manifests = byKey(created.flatMap(({ objects }) => objects).filter(({ metadata }) => metadata.name));
    const hooks = byKey(plan.isInstall ? created.flatMap((revision) => revision_objectsOf(revision.hooks)) : []);
    const existed = new Set(plan.objects.existed);
    const refs = [
        ...plan.objects.absent,
        ...[...manifests.values(), ...hooks.values()].map(refOf),
    ].filter((ref) => !existed.has(keyOf(ref)));
    // What Helm has applied must be readable, or it would be taken for gone.
    const { applied = [], others = [] } = Object.groupBy(refs, (ref) => manifests.has(keyOf(ref)) ? 'applied' : 'others');
    const listed = [...manifests.values(), ...hooks.values()];
    const [ofManifests, ofHooks, pvcs] = await Promise.all([
        lookUp(kube, applied),
        lookUpReadable(kube, others),
        pvcsOf(kube, listed),
    ]);
    const found = new Map([...ofManifests, ...ofHooks]);
    const setsPvcs = byKey(pvcs.filter((pvc) => !found.has(keyOfObject(pvc))));
    return inParallel([...found, ...setsPvcs], async ([key, object]) => {
        const pvc = isPvc(object) ? await kube.get(refOf(object)) : undefined;
        const isHook = hooks.has(key) && Boolean(object.metadata.annotations?.['helm.sh/hook']);
        const isOlder = pvc && (await hasOlderVolume(kube, pvc, plan));
        const manifest = manifests.get(key) ?? hooks.get(key);
        return {
            live: pvc ?? object,
            manifest,
            orphansPods: manifest && (await hasAdoptedPods(kube, { manifest, live: object }, plan.since)),
            isUnmarked: isHook || (setsPvcs.has(key) && isMadeByOneOf(listed, object)),
            hasOlderVolume: isOlder,
        };
    });
}
/** Removes what the run created, and checks that it is gone. */
async function removeNewObjects(session, request) {
    const { plan, created, live, sparesData, only } = request;
    const [found, inUse] = await Promise.all([
        candidatesOf(session.kube, plan, created),
        live ? new Set() : needsOfWhatStays(session.kube, created, plan),
    ]);
    const { since, isInstall, objects } = plan;
    const wanted = new Set(live?.objects.map(keyOfObject));
    const facts = {
        ...session.settings,
        since,
        isInstall,
        existed: new Set(objects.existed),
        wanted,
        inUse,
        sparesData,
    };
    const candidates = withNeeds(found, (candidate) => decideUndo(candidate, facts));
    // A chart finds its generated password again only if the Secret stays with the data.
    const stayingData = candidates
        .filter((candidate) => typeof decideUndo(candidate, facts) === 'object')
        .map((candidate) => candidate.manifest ?? candidate.live)
        .filter(mayNeedPassword);
    const manifests = created.flatMap(({ objects }) => objects);
    // A disk that was there before may have been empty, until a new workload set its password.
    const newObjects = candidates
        .filter((candidate) => decideUndo(candidate, facts) !== 'ignore')
        .map((candidate) => candidate.manifest ?? candidate.live);
    const newKeys = new Set(newObjects.map(keyOfObject));
    const olderDisks = [
        ...candidates.map((candidate) => candidate.live).filter(isPvc),
        ...newObjects.flatMap(pvcsMountedBy),
    ].filter((pvc) => !newKeys.has(keyOfObject(pvc)));
    // Within one failed upgrade, only the pods of a new volume can have set its password.
    const mayOpenData = (secret) => mayBePassword(secret) &&
        (stayingData.some((data) => isInstall || sparesData || isReadWith(secret, data, manifests)) ||
            olderDisks.some((disk) => isReadWith(secret, disk, newObjects)));
    const decide = (candidate) => {
        const decision = (only?.(candidate.live) ?? true) ? decideUndo(candidate, facts) : 'ignore';
        const isPassword = decision === 'delete' && mayOpenData(candidate.manifest ?? candidate.live);
        return isPassword ? { leave: MAY_BE_PASSWORD } : decision;
    };
    const goes = (candidate) => decide(candidate) === 'delete';
    const doomed = candidates.filter(goes).map((candidate) => candidate.live);
    const spared = candidates
        .filter((candidate) => !goes(candidate))
        .map((candidate) => candidate.live);
    await disown(session.kube, doomed, spared);
    const { removed, left, stuck } = await removeBy(session, candidates, decide);
    await freeVolumes(session, doomed.filter((object) => isPvc(object) && removed.includes(nameOfObject(object))));
    return { removed, left, isStuck: stuck.length > 0 };
}

;// CONCATENATED MODULE: ./src/release/steps/clean-up.ts



/** Deletes what the run created. `live` is the revision that is back, if one is. */
async function cleanUp(session, { plan, actor }, { created, target, live }, findings) {
    if (!session.settings.cleanupOnFail) {
        session.log.note('What the failed revision created was left in place, since "cleanup-on-fail" is false.');
        return { isStuck: false };
    }
    const { isStuck, ...undone } = await removeNewObjects(session, {
        plan,
        created: plan.action === 'rollback' && target ? [target] : created,
        live,
        sparesData: actor === 'later-run',
    });
    addUndone(findings, undone);
    return { isStuck };
}
/** Deletes the hooks of the failed revisions that their Helm would have, had it got that far. */
function clearSpentHooks(session, { plan }, created) {
    return clearHooks(session, created.flatMap(({ hooks }) => hooks), plan.since);
}

;// CONCATENATED MODULE: ./src/release/steps/finish-rollback.ts












// The good revision, the failed one and the rollback: what a person needs to see what happened.
const LEAST_HISTORY = 3;
/** A rollback re-creates a dropped object from its manifest alone. */
async function lossesOf(kube, { objects, since }) {
    // Times are in whole seconds, so a tie counts as older.
    const isNew = (created = '') => Date.parse(created) > Date.parse(since);
    const existed = new Set(objects.existed);
    const dropped = objects.dropped.filter((ref) => existed.has(keyOf(ref)));
    return [...(await lookUpReadable(kube, dropped)).values()]
        .filter(({ metadata }) => isNew(metadata.creationTimestamp))
        .map((object) => `${nameOfObject(object)} was deleted and re-created. What the cluster or others had added to it is lost.`);
}
/** The old revision is ready again, so what the run created is deleted, and the history pruned. */
async function finishRollback(session, journal, observed, findings) {
    const { history, target } = observed;
    const { historyMax } = session.settings;
    const revision = rollbackIn(journal)?.revision;
    await repairHistory(session, { history, journal }, revision);
    await cleanUp(session, journal, { ...observed, live: target }, findings);
    const limit = historyMax && Math.max(historyMax, LEAST_HISTORY);
    await pruneHistory(session, await ownHistory(session.records, journal), limit);
    return {
        status: 'rolled-back',
        reason: upgradeCause(journal, findings),
        changed: false,
        revision,
        rolledBackTo: journal.plan.target,
        liveCommit: originOf(history.at(-1)).commit,
        url: target && describeRevision(target).url,
        notUndone: await lossesOf(session.kube, journal.plan),
    };
}
/** The rollback has failed too. What no live workload needs is deleted, and a person takes over. */
async function giveUpRollback(session, journal, observed, findings) {
    const { plan } = journal;
    // The workloads that a requested rollback has brought back may by now be the only ones.
    const wasApplied = ['applied', 'ready'].includes(rollbackIn(journal)?.stage ?? '');
    const hasReplaced = plan.action === 'rollback' && wasApplied && plan.objects.dropped.some(runsPods);
    if (!hasReplaced)
        await cleanUp(session, journal, observed, findings);
    const cause = rollbackCause(journal, findings);
    const rollback = `The rollback to revision ${plan.target} failed`;
    const hasRecord = ownRollback(observed.history, plan) !== undefined;
    return {
        status: 'rollback-failed',
        reason: plan.action === 'rollback'
            ? `${rollback}: ${cause}`
            : `${upgradeCause(journal, findings)}. ${rollback} too: ${cause}`,
        changed: true,
        commands: commandsFor(session, journal, { hasRecord }),
    };
}

;// CONCATENATED MODULE: ./src/release/steps/leave.ts
// The endings that roll nothing back.








/** Touches only the run's own records: none stays pending, and each is good if it has passed. */
async function leaveToOthers(session, journal, { history, reason: change }) {
    const { plan, actor } = journal;
    const hasPassed = journal.progress.phase === 'passed';
    const upgrades = ownUpgrades(history, journal);
    const unfinished = [...upgrades, ownRollback(history, plan) ?? []].flat().filter(isPending);
    // While it is still `deployed`, their operation may be under way, and has yet to write it.
    const unproven = hasPassed ? [] : upgrades.filter(({ status }) => status === 'superseded');
    for (const record of [...unfinished, ...unproven]) {
        const cause = isPending(record)
            ? change
            : (failureIn(journal)?.cause ?? `It never passed. ${change}`);
        await markRecordFailed(session, record, { cause, adopted: plan.objects.adopted.map(keyOf) });
    }
    if (hasPassed && actor === 'post-step') {
        for (const record of upgrades.filter(({ status }) => status === 'failed')) {
            await markRecordPassed(session, record);
        }
    }
    const wasAwaited = plan.awaitedJob && actor !== 'same-run' && reachedIn(journal) === 'passed';
    return leftToOthers(`${change} ${wasAwaited ? 'since the deploy' : 'during this run'}`);
}
function leftToOthers(change) {
    const reason = `${change}, so the release was left to them`;
    return { status: 'failed', reason, changed: true, isLeftToOthers: true };
}
/** Helm has stored no revision. */
async function leaveUntouched(session, journal, { history }, findings) {
    const { base, previous } = journal.plan;
    await restoreBase(session, history, base);
    const reason = upgradeCause(journal, findings);
    return { status: 'refused', reason, changed: false, revision: previous };
}
/** No rollback was asked for, or there is nothing to go back to. */
async function leaveFailed(session, journal, observed, findings) {
    const { rollbackOnFailure, cleanupOnFail } = session.settings;
    let why = 'it has no good revision to return to';
    if (!rollbackOnFailure)
        why = '"rollback-on-failure" is false';
    else if (journal.plan.isInstall)
        why = '"cleanup-on-fail" is false';
    session.log.note(`The release was left as it is, since ${why}.`);
    await clearSpentHooks(session, journal, observed.created);
    if (cleanupOnFail && !rollbackOnFailure)
        await cleanUp(session, journal, observed, findings);
    const commands = observed.target && commandsFor(session, journal);
    return { status: 'failed', reason: upgradeCause(journal, findings), changed: true, commands };
}
/** What runs is not this run's to undo. `edits` says why, unless the cause of the failure does. */
async function leaveAsItRuns(session, journal, { created, target, edits }, findings) {
    await clearSpentHooks(session, journal, created);
    const ofRollback = rollbackCause(journal, findings);
    const causes = [
        journal.plan.action === 'deploy' && upgradeCause(journal, findings),
        ofRollback && `The rollback failed: ${ofRollback}`,
        edits,
    ];
    const back = `"action: rollback" with "revision: ${target?.release.version}"`;
    const isTheirs = !findings.failure?.isUnchecked;
    const also = isTheirs ? ' in full, which also undoes their change' : '';
    return {
        status: 'failed',
        reason: causes.filter(Boolean).join('. '),
        changed: true,
        // A later run goes on to do its own work.
        isLeftToOthers: (isTheirs && journal.actor !== 'later-run') || undefined,
        commands: target && [
            helmCommand(session, 'history'),
            `# Nothing was undone. To go back${also}, run ${back}.`,
        ],
    };
}

;// CONCATENATED MODULE: ./src/release/steps/next-step.ts



/** Whether record-failure.ts has marked it, which also lists what was adopted. Helm does not. */
const isRecorded = (entry) => entry.status === 'failed' && adoptedBy(entry) !== undefined;
function stateOfRollback({ journal, history }) {
    const { revision, stage } = rollbackIn(journal) ?? {};
    const failure = rollbackFailureIn(journal);
    const record = ownRollback(history, journal.plan);
    const name = `the rollback, revision ${revision},`;
    if (record && !isRecorded(record) && (failure || record.status === 'failed')) {
        return { state: 'failure-not-recorded', reason: `${name} has failed` };
    }
    if (failure)
        return { state: 'rollback-failed', reason: failure.cause };
    if (record && stage === 'ready') {
        const state = journal.plan.action === 'rollback' ? 'accepted' : 'rolled-back';
        return { state, reason: `${name} is ready` };
    }
    if (record && (stage === 'applied' || record.status === 'deployed')) {
        return { state: 'rollback-not-checked', reason: `${name} is applied` };
    }
    return { state: 'rollback-unfinished', reason: `${name} was interrupted` };
}
function stateOfUpgrade({ journal, history }) {
    const { plan, progress } = journal;
    const failure = failureIn(journal);
    const record = ownUpgrades(history, journal).at(-1);
    if (!record) {
        return progress.phase === 'removing'
            ? { state: 'failed', reason: progress.failure.cause }
            : { state: 'nothing-applied', reason: 'Helm stored no revision' };
    }
    const name = `revision ${record.number}`;
    if (failure && isRecorded(record))
        return { state: 'failed', reason: failure.cause };
    if (progress.phase === 'passed') {
        return { state: plan.awaitedJob ? 'awaiting-job' : 'accepted', reason: `${name} has passed` };
    }
    const mayPass = isApplied(journal) ? record.status !== 'failed' : record.status === 'deployed';
    return mayPass && !failure
        ? { state: 'not-checked', reason: `${name} is applied, but has not passed yet` }
        : { state: 'failure-not-recorded', reason: `${name} has failed, or was interrupted` };
}
// Helm runs in these states or objects are deleted, and neither may happen over a running hook.
const WAITS_FOR_HOOKS = [
    'failed',
    'rollback-requested',
    'rollback-unfinished',
    'rollback-failed',
];
function stateOf(observation) {
    const { journal, history, runningHooks } = observation;
    const { action, target } = journal.plan;
    const change = foreignChangeIn(history, journal);
    if (change)
        return { state: 'changed-by-someone-else', reason: change };
    let named;
    if (rollbackIn(journal) ?? rollbackFailureIn(journal))
        named = stateOfRollback(observation);
    else if (action === 'deploy')
        named = stateOfUpgrade(observation);
    else {
        const reason = `revision ${target} is the target of a requested rollback`;
        named = { state: 'rollback-requested', reason };
    }
    return runningHooks.length > 0 && WAITS_FOR_HOOKS.includes(named.state)
        ? { state: 'hook-running', reason: `the hook ${runningHooks.join(', ')} has not ended` }
        : named;
}
function undoing({ isInstall, hasTarget, rollbackOnFailure, cleanupOnFail }) {
    if (!rollbackOnFailure)
        return 'leave-failed';
    // Without a cleanup, removing the records would only hide a release that still runs.
    if (isInstall)
        return cleanupOnFail ? 'remove-install' : 'leave-failed';
    return hasTarget ? 'roll-back' : 'leave-failed';
}
function nextStep(state, circumstances) {
    const { actor, mayJobBeLost, mustNotUndo } = circumstances;
    switch (state) {
        case 'changed-by-someone-else':
            return 'leave-to-others';
        case 'nothing-applied':
            return 'leave-untouched';
        // A cancel asks for the deploy to be undone. But after a lost runner, it may have been serving.
        case 'not-checked':
            return actor === 'post-step' ? 'record-failure' : 'resume';
        // A later run must not wait for that job. If its post step does come, it sets the record right.
        // A post step whose job has failed has put that in the journal, and does not come here.
        case 'awaiting-job':
            if (actor === 'same-run')
                return 'await-job';
            return actor === 'later-run' && mayJobBeLost ? 'give-up-on-job' : 'accept';
        case 'accepted':
            return 'accept';
        case 'failure-not-recorded':
            return 'record-failure';
        case 'hook-running':
            return 'wait-for-hooks';
        case 'failed':
            return mustNotUndo ? 'leave-as-it-runs' : undoing(circumstances);
        case 'rollback-requested':
            return actor === 'same-run' ? 'roll-back' : 'leave-untouched';
        case 'rollback-unfinished':
            return 'roll-back';
        case 'rollback-not-checked':
            return 'resume-rollback';
        case 'rollback-failed':
            return mustNotUndo ? 'leave-as-it-runs' : 'give-up-rollback';
        case 'rolled-back':
            return 'finish-rollback';
    }
}

;// CONCATENATED MODULE: ./src/readiness/running-hooks.ts



function isGettingNowhere(hook, view) {
    const warningsOf = ({ metadata }) => view.warnings.get(metadata.uid ?? '') ?? [];
    const pods = currentPodsOf(hook, view.children).filter((pod) => !hasEnded(pod));
    if (pods.length === 0) {
        const isActive = Boolean(hook.status?.active);
        return (!isActive && creationProblems(hook, warningsOf(hook)).some(({ kind }) => kind === 'blocked'));
    }
    const isStuck = (pod) => !containersOf(pod).some(({ state }) => state?.running) &&
        // A Job that is within its retries will start again; a bare Pod would do so for ever.
        podProblems(pod, warningsOf(pod)).some((problem) => problem.kind === 'crash' ? !isJob(hook) && problem.failedStarts > 1 : problem.kind !== 'slow');
    return pods.every(isStuck);
}
/**
 * The hook Jobs and Pods that have not ended: those at work or about to be, and those that cannot
 * start.
 */
function unfinishedHooks(hooks, view) {
    const keys = new Set(hooks.filter(runsToEnd).map((hook) => keyOf(refOf(hook))));
    const live = [...keys]
        .flatMap((key) => view.objects.get(key) ?? [])
        .filter((hook) => hook.metadata.annotations?.['helm.sh/hook'] && !hasEnded(hook));
    const stuck = live.filter((hook) => isGettingNowhere(hook, view));
    return { running: live.filter((hook) => !stuck.includes(hook)), stuck };
}

;// CONCATENATED MODULE: ./src/release/hooks/running-hooks.ts
// Hooks that go on running while no Helm does.






const running_hooks_TICK = 500;
/** The hooks that may be running: the Jobs and Pods among these, and those with generated names. */
function mayBeRunning(hooks, started = []) {
    // A test changes nothing, so a hanging one must not hold up a rollback or the next run.
    const named = revision_objectsOf(hooks.filter((hook) => !isTest(hook)))
        .filter(runsToEnd)
        .filter(({ metadata }) => metadata.name !== '');
    const known = new Set(named.map(keyOfObject));
    const generated = started
        .map(({ ref: { apiVersion, kind, ...metadata } }) => ({ apiVersion, kind, metadata }))
        .filter((object) => !known.has(keyOfObject(object)));
    return [...named, ...generated];
}
/** Those of the hooks that have not ended, by a new read. */
async function findUnfinished({ cache, signal }, hooks) {
    if (hooks.length === 0)
        return { running: [], stuck: [] };
    const seen = cache.view().lastSeen;
    await (0,runtime_clock/* untilAborted */.Eu)(cache.track(hooks).then(() => cache.refresh()), signal);
    // Of a kind that this account could never read, it has started none either.
    cache.assertReadable(hooks.filter((hook) => seen.has(keyOfObject(hook))).map(refOf));
    return unfinishedHooks(hooks, cache.view());
}
/**
 * Waits for hooks that are at work, since one may be a migration, and deletes those that cannot
 * start. Gives the reason to stop if one outlasts the timeout.
 */
async function waitForHooks(session, hooks) {
    const { cache, clock, log, signal, settings } = session;
    const deadline = clock.now() + settings.timeout;
    let { running, stuck } = await findUnfinished(session, hooks);
    while (running.length > 0 && clock.now() < deadline) {
        log.info(`Waiting for the hook ${running.map(nameOfObject).join(', ')} to finish`);
        while (unfinishedHooks(hooks, cache.view()).running.length > 0 && clock.now() < deadline) {
            await (0,runtime_clock/* untilAborted */.Eu)((0,runtime_clock/* within */.ux)(clock, running_hooks_TICK, cache.changed()), signal);
        }
        ;
        ({ running, stuck } = await findUnfinished(session, hooks));
    }
    for (const name of (await removeAll(session, stuck)).removed) {
        log.note(`Deleted the hook ${name}, which could not start.`);
    }
    if (running.length === 0)
        return undefined;
    return `The hook ${running.map(nameOfObject).join(', ')} is still running after a further ${(0,runtime_clock/* formatDuration */.a3)(settings.timeout)}, and was left to finish. The next run continues the recovery`;
}

;// CONCATENATED MODULE: ./src/release/plan/values.ts

const fileOf = (index) => `values-${index}.yaml`;
/** Writes the values to private files, so that every call of Helm reads the same text. */
function chartRequest({ settings, workspace }, chart) {
    const { release, values, set, setString, secretSet, takeOwnership, validate, extra } = settings;
    const valueFiles = values.map(({ name, text }, index) => text === undefined ? name : workspace.write(fileOf(index), text));
    return {
        release,
        chart,
        valueFiles,
        set,
        setString,
        setFile: secretSet.map(({ path, value }, index) => ({
            path,
            value: workspace.write(`secret-set-${index}`, value),
        })),
        takeOwnership,
        skipValidation: validate !== 'off',
        extra,
    };
}
/**
 * Until a render has succeeded, what a plugin decrypted is unknown, so nothing that Helm may be
 * quoting can be shown.
 */
function withoutOpaqueValues(settings, message) {
    if (!hasOpaqueValues(settings))
        return message;
    return message
        .replace(/(execution error at \(.*?\):|error calling \w+:).*/, '$1 (hidden, as it may quote a decrypted value)')
        .replace(/(?<!at |executing )('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")(?=[\s,;:)]|$)/g, '(hidden)');
}
/** A message of Helm's, with the user's names in place of those files'. */
function withSourceNames({ settings, workspace }, message) {
    return settings.values.reduce((text, { name }, index) => text.replaceAll(workspace.path(fileOf(index)), name), message);
}
function givesNoValues(settings) {
    const isEmpty = ({ text }) => text?.split('\n').every((line) => /^(#|(---|\{\})?$)/.test(line.trim())) ?? false;
    return (settings.values.every(isEmpty) &&
        settings.set.length + settings.setString.length + settings.secretSet.length === 0 &&
        !settings.extra.some(({ name }) => /^--(values|set)/.test(name)));
}
function reusesValues(settings) {
    if (isSet(settings.extra, '--reset-values'))
        return false;
    return (isSet(settings.extra, '--reuse-values', '--reset-then-reuse-values') || givesNoValues(settings));
}
function warnOfSilentReuse(session, previous) {
    const isAsked = isSet(session.settings.extra, '--reuse-values', '--reset-then-reuse-values');
    if (isAsked ||
        !reusesValues(session.settings) ||
        Object.keys(previous?.release.config ?? {}).length === 0) {
        return;
    }
    session.log.warn(`No values were given, so Helm reuses those of revision ${previous?.release.version}. Add --reset-values or --reuse-values to "helm-args" to say which you mean.`);
}
/** Whether some values come from where only Helm can look, as with helm-secrets. */
function hasOpaqueValues(settings) {
    const isPlugin = (url) => /^(?!https?:)[a-z][\w+.-]*:\/\//i.test(url);
    const inFlags = settings.extra.some(({ name, value = '' }) => /^--(values|set-file)$/.test(name) && isPlugin(value.replace(/^[^:]*=/, '')));
    return (inFlags ||
        settings.values.some(({ name, text, isSecret }) => text === undefined && (isSecret || isPlugin(name))));
}
/** Has what is secret in these revisions' values hidden. The newest comes first. */
function hideStoredValues(session, revisions) {
    const configs = revisions.map((revision) => revision?.release.config);
    session.secrets.addStoredValues(configs, { isOpaque: hasOpaqueValues(session.settings) });
}

;// CONCATENATED MODULE: ./src/release/steps/observe.ts






/** The revision that a rollback starts from. */
async function newestOf(reader, { action, base }, created) {
    return action === 'rollback' ? readRevision(reader, base.number) : created.at(-1);
}
/** The hooks that may be running because of this run, or in the way of its rollback. */
async function hooksOfRun(reader, journal, { created, target }) {
    const revisions = [...created, await newestOf(reader, journal.plan, created), target];
    const hooks = revisions.flatMap((revision) => revision?.hooks ?? []);
    return mayBeRunning(hooks, journal.hooks);
}
/** Reads the history and the hooks, and names the state. `last` saves reading revisions again. */
async function observe(session, journal, last) {
    const history = await session.records.list();
    const beforeHooks = stateOf({ journal, history, runningHooks: [] });
    if (['accepted', 'changed-by-someone-else'].includes(beforeHooks.state)) {
        return { history, created: last?.created ?? [], target: last?.target, ...beforeHooks };
    }
    const { created, target } = last ?? (await readOwnRevisions(session, journal, history));
    const observed = { history, created, target };
    const { running, stuck } = await findUnfinished(session, await hooksOfRun(session, journal, observed));
    const runningHooks = [...running, ...stuck].map(nameOfObject);
    return { ...observed, ...stateOf({ journal, history, runningHooks }) };
}
async function readOwnRevisions(reader, journal, history) {
    const [created, target] = await Promise.all([
        readEach(reader, ownUpgrades(history, journal)),
        readRevision(reader, journal.plan.target),
    ]);
    if (journal.actor !== 'same-run')
        hideStoredValues(reader, [...created, target]);
    return { created, target };
}

;// CONCATENATED MODULE: ./src/release/drift/secret-keys.ts
// The keys that a Secret has from an earlier manifest's `stringData`. Pure.




/** The keys that `earlier` revisions gave through `stringData`, and that `next` does not state. */
function keysDroppedBy(next, earlier) {
    const isSecret = (object) => isA(CORE.Secret, object);
    const before = Map.groupBy(earlier.flatMap(({ objects }) => objects.filter(isSecret)), keyOfObject);
    return next.objects.filter(isSecret).flatMap((secret) => {
        const stated = new Set(keysOf(secret.stringData, secret.data));
        const versions = before.get(keyOfObject(secret)) ?? [];
        const keys = keysOf(...versions.map(({ stringData }) => stringData)).filter((key) => !stated.has(key));
        return keys.length > 0 ? [{ secret: refOf(secret), keys }] : [];
    });
}
/** The keys that `next` gives through `stringData`, and that neither `good` nor the cluster has. */
function keysAddedBy(next, good, existing) {
    return (good ? keysDroppedBy(good, [next]) : []).map(({ secret, keys }) => {
        const present = keysOf(existing.get(keyOf(secret))?.data);
        return { secret, keys: keys.filter((key) => !present.includes(key)) };
    });
}
function keysOfSecret(all, secret) {
    return (all ?? []).flatMap((one) => (keyOf(one.secret) === keyOfObject(secret) ? one.keys : []));
}
/** An `earlier` manifest as it is stored, without the dropped keys that are to stay. */
function withoutLastingKeys(earlier, { wanted, removed }) {
    if (!(0,yaml/* isTree */.xK)(earlier.stringData))
        return asStored(earlier);
    const counted = new Set([...keysOf(wanted.stringData, wanted.data), ...removed]);
    const entries = Object.entries(earlier.stringData).filter(([key]) => counted.has(key));
    return asStored({ ...earlier, stringData: Object.fromEntries(entries) });
}

;// CONCATENATED MODULE: ./src/kube/admission.ts

/** Whether it is an order to Kyverno or Gatekeeper. */
function isForPolicyEngine(object) {
    return /(^|\.)(kyverno\.io|gatekeeper\.sh)$/.test(groupOf(object));
}
/** The names under which these objects' webhooks and policies appear in a rejection. */
function admissionNamesIn(objects) {
    return objects.flatMap((object) => {
        const { kind, metadata, webhooks } = object;
        if (kind.includes('AdmissionPolicy') || isForPolicyEngine(object))
            return [metadata.name];
        const listed = kind.endsWith('WebhookConfiguration') && Array.isArray(webhooks) ? webhooks : [];
        return listed.map(({ name }) => name);
    });
}

;// CONCATENATED MODULE: ./src/release/prune/delete-before-rollback.ts
// The new objects that cannot wait for the cleanup, since they could spoil the rollback. Pure.








const ADMITS = /^(ResourceQuota|LimitRange)$|WebhookConfiguration$|AdmissionPolicy/;
const ACTS_ON_PODS = /NetworkPolicy$|^(AuthorizationPolicy|PeerAuthentication|CronJob)$/;
const IMMUTABLE = ['selector', 'serviceName', 'podManagementPolicy', 'volumeClaimTemplates'];
const ALLOCATED = /^(nodePort|healthCheckNodePort|clusterIP)$/;
const POINTS_AT_TARGET = /target(Refs?)?(Name)?$|^workloadRef$/i;
/** Whether a controller changes `object` on the orders of `order`, as for an autoscaler. */
function controls(order, object) {
    const { name, namespace } = object.metadata;
    const isOrder = !isBuiltIn(order) || groupOf(order) === 'autoscaling';
    if (!isOrder || (order.metadata.namespace ?? namespace) !== namespace)
        return false;
    const isSecret = isA(CORE.Secret, object);
    // A SealedSecret or an ExternalSecret writes the Secret of its own name.
    if (isSecret && order.kind.endsWith('Secret') && order.metadata.name === name)
        return true;
    return (0,yaml/* leavesOf */.wf)(order.spec).some(([path, value]) => {
        if (value !== name)
            return false;
        const kind = (0,yaml/* valueAt */.fK)(order.spec, [...path.slice(0, -1), 'kind']) ?? object.kind;
        const isTarget = path.some((key) => POINTS_AT_TARGET.test(key)) && kind === object.kind;
        return isTarget || (isSecret && order.kind === 'Certificate' && path.at(-1) === 'secretName');
    });
}
/** Whether they differ in a field that no update can change. */
function cannotBecome(object, wanted) {
    if (isJob(object))
        return !(0,external_node_util_.isDeepStrictEqual)(object.spec, wanted.spec);
    const differs = (key) => !(0,external_node_util_.isDeepStrictEqual)((0,yaml/* valueAt */.fK)(object.spec, [key]), (0,yaml/* valueAt */.fK)(wanted.spec, [key]));
    return isRestartable(object) && IMMUTABLE.some(differs);
}
function delete_before_rollback_addedBy(newest, target) {
    const wanted = byKey(target.objects);
    return newest.objects.filter((object) => !wanted.has(keyOfObject(object)));
}
/** Each of the newest revision's own objects that controls some of the target's, with those. */
function newControllers(newest, target) {
    const found = delete_before_rollback_addedBy(newest, target).map((order) => [
        order,
        target.objects.filter((object) => controls(order, object)),
    ]);
    return new Map(found.filter(([, controlled]) => controlled.length > 0));
}
/** The node ports and cluster address that a Service's manifest fixes. */
function allocationsOf(object) {
    if (!isA(CORE.Service, object))
        return [];
    return [...(0,yaml/* leavesOf */.wf)(object.spec)]
        .filter(([path, value]) => ALLOCATED.test(path.at(-1) ?? '') && value && value !== 'None')
        .map(([, value]) => value);
}
/** Whether it could have Helm's writes of `target` rejected, as a rule or by holding a port. */
function blocksApplyOf(target) {
    const allocations = new Set(target.objects.flatMap(allocationsOf));
    return (object) => ADMITS.test(object.kind) ||
        isForPolicyEngine(object) ||
        allocationsOf(object).some((one) => allocations.has(one));
}
/** A rule may keep the old pods from working, and an autoscaler would go on changing them. */
function actsOn(target, object) {
    return ACTS_ON_PODS.test(object.kind) || target.objects.some((other) => controls(object, other));
}
/**
 * For a requested rollback. As with Helm, the live revision keeps what it can until the old one is
 * applied. A renamed workload may hold a port or a volume that the old one needs.
 */
function inTheWayOf(target, dropped) {
    return {
        beforeApply: dropped.filter(blocksApplyOf(target)),
        beforeWait: dropped.filter((object) => runsPods(object) || actsOn(target, object)),
    };
}
/**
 * For a failed upgrade, of which only the workloads stay that long, since they may be serving. A
 * Job or workload that was gone, and that it made again, may not let itself be patched back.
 */
function toDeleteBeforeRollback(newest, target, journal) {
    const wanted = byKey(target.objects);
    const absent = new Set(journal.plan.objects.absent.map(keyOf));
    const isRemade = (object) => {
        const earlier = wanted.get(keyOfObject(object));
        return earlier !== undefined && absent.has(keyOfObject(object)) && cannotBecome(object, earlier);
    };
    // Once a rollback has begun, such an object may be the rollback's own.
    const remade = rollbackIn(journal) ? [] : newest.objects.filter(isRemade);
    const added = delete_before_rollback_addedBy(newest, target);
    const blocksApply = blocksApplyOf(target);
    const acting = added.filter((object) => blocksApply(object) || actsOn(target, object));
    return { beforeApply: [...acting, ...remade], beforeWait: added.filter(runsPods) };
}

;// CONCATENATED MODULE: ./src/release/steps/prior-state.ts





/** The revisions after the target that were in the cluster, in part or whole, before the run. */
function revisionsSinceTarget(reader, { base, previous = base.number + 1, target }, history) {
    const isRecent = (number) => number >= previous && number <= base.number;
    return readEach(reader, history.filter(({ number }) => isRecent(number) && number !== target));
}
/** The newest revision that the run's upgrade has stored. */
async function upgradeAsApplied(reader, journal, { history, created, target }, { existing }) {
    const record = ownUpgrades(history, journal).at(-1);
    const between = await revisionsSinceTarget(reader, journal.plan, history);
    const earlier = target ? [target, ...between] : between;
    return {
        revision: created.at(-1),
        storedAt: record.created,
        prior: { earlier, existing, removedKeys: journal.plan.secretKeys.removed },
    };
}
async function priorStateOfRollback(reader, plan, { history, created, target }, { existing, snapshots }) {
    const between = await revisionsSinceTarget(reader, plan, history);
    const controlled = created.flatMap((failed) => [...newControllers(failed, target).values()].flat());
    const { added, removed } = plan.secretKeys;
    return {
        earlier: [target, ...between, ...created],
        existing,
        // With a failed revision left in between, the state before the run was not the target's.
        snapshots: between.length === 0 ? snapshots : undefined,
        // A key that someone had added by hand stays, though the failed revision stated it too.
        removedKeys: plan.action === 'rollback' ? removed : [...keysDroppedBy(target, between), ...added],
        controlled: new Set(controlled.map(keyOfObject)),
    };
}

;// CONCATENATED MODULE: ./src/release/steps/record-failure.ts








/** For a revision that was cut short. The evidence has to be read before anything is undone. */
async function explainInterruption(tools, journal, revision, findings) {
    const wait = new Wait(tools, { watching: 'look' });
    try {
        await wait.addObjects(revision?.objects ?? []);
        const { cause, evidence = [] } = (await wait.look()) ?? {};
        findings.objects = wait.report();
        const unready = cause ? `, with this ${cause}` : '';
        return { cause: interruptionOf(journal, findings) + unready, evidence };
    }
    finally {
        wait.close();
    }
}
async function recordUpgradeFailure(session, journal, { history, created }, findings) {
    const { target, objects } = journal.plan;
    const record = ownUpgrades(history, journal).at(-1);
    const wasApplied = isApplied(journal) || record?.status === 'deployed';
    if (wasApplied && !failureIn(journal)) {
        findings.failure ??= await explainInterruption(session, journal, created.at(-1), findings);
    }
    const cause = upgradeCause(journal, findings);
    session.log.info(`Failed: ${cause}`);
    // After a cancel or a lost runner, the journal does not say so yet.
    await journal.markFailed({ cause }, { wasApplied });
    const own = await ownHistory(session.records, journal);
    const others = own.filter(({ number }) => number !== record?.number);
    // The good one comes first, so that there is never none.
    await repairHistory(session, { history: others, journal }, target);
    const adopted = objects.adopted.map(keyOf);
    if (record)
        await markRecordFailed(session, record, { cause, isApplied: wasApplied, adopted });
}
async function recordRollbackFailure(session, journal, { record, history }) {
    const { action, target, previous, objects } = journal.plan;
    if (!rollbackFailureIn(journal)) {
        const cause = (await session.records.read(record.number))?.info.description || 'Helm failed';
        await journal.markRollbackFailed({ cause, kind: kindOfError(cause) });
    }
    const others = history.filter((entry) => entry !== record);
    await repairHistory(session, { history: others, journal }, previous);
    const stage = rollbackIn(journal)?.stage;
    // If nothing was applied, the record would tell Helm that the target's objects are live, and the
    // next rollback would change nothing.
    if (stage === 'stored' && record.status !== 'failed')
        return removeRecords(session, [record]);
    await markRecordFailed(session, record, {
        cause: `rollback to ${target}: ${rollbackFailureIn(journal)?.cause}`,
        isApplied: stage === 'applied',
        adopted: action === 'rollback' ? objects.adopted.map(keyOf) : [],
    });
}
/**
 * Marks the run's newest revision `failed`, so that no rollback picks it, and the good one
 * `deployed`.
 */
function recordFailure(session, journal, observed, findings) {
    const { history } = observed;
    const record = ownRollback(history, journal.plan);
    return record
        ? recordRollbackFailure(session, journal, { record, history })
        : recordUpgradeFailure(session, journal, observed, findings);
}

;// CONCATENATED MODULE: ./src/release/drift/restore-adopted.ts




/**
 * Puts adopted objects back as they were. Only the run that adopted them has their snapshots.
 */
async function restoreAdopted({ kube, settings }, adopted, snapshots) {
    const report = { restored: [], left: [] };
    await inParallel(adopted, async (ref) => {
        const snapshot = snapshots?.get(keyOf(ref));
        const leave = (reason) => void report.left.push({ object: nameOf(ref), reason });
        let isRestored = false;
        try {
            const live = await kube.update(ref, (object) => {
                const { uid, resourceVersion } = object.metadata;
                if (!snapshot ||
                    uid !== snapshot.metadata.uid ||
                    resourceVersion === snapshot.metadata.resourceVersion ||
                    !isOwnedBy(object, settings)) {
                    return undefined;
                }
                isRestored = true;
                return { ...snapshot, metadata: { ...snapshot.metadata, resourceVersion } };
            });
            if (isRestored && live)
                report.restored.push(nameOf(ref));
            else if (!snapshot && live && isOwnedBy(live, settings)) {
                leave('it was adopted, and could not be put back as it was: the snapshot was lost with the run');
            }
        }
        catch (error) {
            if (!(error instanceof kube_faults/* ApiError */.hD))
                throw error;
            leave(`it was adopted, and could not be put back as it was: ${error.message}`);
        }
    });
    return report;
}

;// CONCATENATED MODULE: ./src/release/steps/remove-install.ts









/** Undoes a failed first install: its objects go, and then its records. */
async function removeInstall(session, journal, observed, findings) {
    const { settings, records, log } = session;
    const { created } = observed;
    const { base, objects } = journal.plan;
    const cause = upgradeCause(journal, findings);
    await clearSpentHooks(session, journal, created);
    addUndone(findings, await restoreAdopted(session, objects.adopted, findings.before.snapshots));
    const deleteHooks = revision_objectsOf(created.flatMap((revision) => hooksFor(settings, revision, 'delete')));
    if (deleteHooks.length > 0) {
        const names = [...new Set(deleteHooks.map(nameOfObject))].join(', ');
        log.note(`Undoing a first install runs no delete hooks, so ${names} did not run.`);
    }
    const { isStuck } = await cleanUp(session, journal, observed, findings);
    // The records stay then, so that the next deploy or uninstall finds what is left.
    if (isStuck) {
        const reason = `${cause}. Removing the first install did not finish: some of its objects are still there`;
        return { status: 'rollback-failed', reason, changed: true, commands: removalCommands(session) };
    }
    const history = await ownHistory(records, journal);
    await journal.markRemoving();
    await restoreBase(session, history, base);
    await removeRecords(session, ownUpgrades(history, journal));
    return { status: 'removed', reason: cause, changed: false };
}

;// CONCATENATED MODULE: ./src/release/hooks/deleted-by-hooks.ts




/**
 * The keys of the revision's objects that are gone, or going, after its post hooks. A chart may
 * bring a helper that its hook removes, and nothing tells who has deleted an object. But a
 * workload is no helper while a Service still sends traffic to it.
 */
async function deletedByPostHooks({ kube, log }, objects) {
    const found = await lookUp(kube, objects.map(refOf));
    const gone = objects.filter((object) => {
        const live = found.get(keyOfObject(object));
        // The wait knows how a Job has ended.
        return object.metadata.name && !runsToEnd(object) && (!live || live.metadata.deletionTimestamp);
    });
    const services = objects.filter((one) => isA(CORE.Service, one) && !gone.includes(one));
    const deleted = gone.filter((object) => !services.some((service) => selects(service, object)));
    for (const object of deleted) {
        log.note(`${nameOfObject(object)} was gone after the post hooks, which may have deleted it. It was not checked again.`);
    }
    return new Set(deleted.map(keyOfObject));
}

;// CONCATENATED MODULE: ./src/release/hooks/hook-runs.ts











function asGatewayHooks(stages) {
    const grouped = (hooks = []) => [...Map.groupBy(hooks, ({ hook }) => hook)].map(([hook, parts]) => ({
        objects: revision_objectsOf(parts),
        isDeletedOnSuccess: hook.delete_policies?.includes('hook-succeeded') ?? false,
    }));
    return { pre: grouped(stages.pre), post: grouped(stages.post) };
}
/**
 * The hooks of one Helm command. Each Job and Pod goes into the journal before it is created, so
 * that whoever finishes the run can wait for it, and does not run it again.
 */
class HookRuns {
    /** The first hook that has ended in failure. Helm is left to clear up after that. */
    #failure;
    /** What another process has started of this operation. Helm's order of hooks never varies. */
    #startedBefore;
    /** The UIDs of the hooks that this command has created. */
    #created = new Set();
    #session;
    #wait;
    #operation;
    #journal;
    /** Without a `journal`, nothing is written down. */
    constructor(session, { wait, operation, journal }) {
        this.#session = session;
        this.#wait = wait;
        this.#operation = operation;
        this.#journal = journal;
        this.#startedBefore = this.#startedOfOperation();
    }
    /** Helm deletes whatever has a hook's name, before any verdict and with all its data. */
    keepsHook = async (ref) => {
        const { kube, log, settings } = this.#session;
        if (!ref.name || !mayHoldData(ref) || isA(CORE.Crd, ref))
            return false;
        const live = await kube.get(ref).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
        if (!live || this.#created.has(live.metadata.uid) || !isDataUnderHook(live, settings)) {
            return false;
        }
        log.note(`${nameOf(ref)} is a hook, but was already there and may hold data, so it was kept as it is. To have it created anew, delete it first.`);
        return true;
    };
    beforeHook = async (hook, stage) => {
        if (this.#operation !== 'delete' && (await this.keepsHook(refOf(hook))))
            return 'skip';
        const event = `${stage}-${this.#operation}`;
        const index = runsToEnd(hook) ? this.#startedBefore.findIndex((one) => one.event === event) : -1;
        if (index >= 0) {
            const [{ ref, succeeded }] = this.#startedBefore.splice(index, 1);
            const past = succeeded ? 'had already run' : 'may have run already';
            this.#session.log.note(`The ${event} hook ${nameOf(ref)} ${past}, and was not run again.`);
            return 'skip';
        }
        if (isWaitedForHook(hook))
            await this.#session.cache.track([hook]);
        if (runsToEnd(hook)) {
            const creating = shortestLifeOf(hook) === Infinity || undefined;
            await this.#journal?.addHook({ ref: refOf(hook), event, creating });
        }
        return 'create';
    };
    endOfHook = async (created, isOld) => {
        this.#created.add(created.metadata.uid);
        if (!isWaitedForHook(created))
            return { object: created, hasFailed: false };
        if (isOld && runsToEnd(created)) {
            this.#session.log.warn(`The hook ${nameOfObject(created)} was already there, so it did not run again. Add before-hook-creation to its helm.sh/hook-delete-policy.`);
        }
        if (runsToEnd(created))
            void this.#journal?.markHookSeen(refOf(created));
        const { failure, ended } = await this.#wait.verdictOnHook(created);
        // If Helm saw it fail while it still runs, its delete policy could kill it.
        if (!ended)
            throw Failed.of(failure);
        this.#failure ??= failure;
        // Before Helm sees the end, since its delete policy may then remove the only evidence.
        if (runsToEnd(created)) {
            await this.#journal?.markHookSeen(refOf(created), { succeeded: !failure });
        }
        const isAskedFor = this.#operation === 'test' && isSet(this.#session.settings.extra, '--logs');
        if (runsToEnd(created) &&
            (isAskedFor || asksForLog(created, { hasFailed: Boolean(failure) }))) {
            await this.#wait.printLogOfHook(created);
        }
        const mayBeUndone = this.#operation === 'install' || this.#operation === 'upgrade';
        if (mayBeUndone && !failure)
            await this.#wait.keepLogOfHook(created);
        return { object: ended, hasFailed: failure !== undefined };
    };
    /**
     * Settles as Helm's `command` does, but a hook's own failure says more than Helm's words for it.
     */
    async during(command) {
        const result = await command.catch((error) => {
            throw error instanceof Failed && this.#failure ? Failed.of(this.#failure) : error;
        });
        if (this.#failure)
            throw Failed.of(this.#failure);
        return result;
    }
    /**
     * Sees to their end the hooks that another Helm started, and forgets those that it never came to
     * create. Throws `Failed` if one has failed. None of them runs again.
     */
    async awaitStartedBefore() {
        const { kube, cache } = this.#session;
        const gone = [];
        for (const started of this.#startedBefore.filter(({ succeeded }) => !succeeded)) {
            const live = await kube.get(started.ref);
            if (live) {
                await cache.track([live]);
                const { failure } = await this.#wait.verdictOnHook(live);
                if (failure)
                    throw Failed.of(failure);
                await this.#journal?.markHookSeen(started.ref, { succeeded: true });
            }
            else if (started.succeeded === false) {
                const cause = `hook ${nameOf(started.ref)}: it failed, and has been deleted since`;
                throw new Failed(cause, { kind: 'hook' });
            }
            else if (started.creating)
                await this.#journal?.removeHook(started);
            else
                gone.push(nameOf(started.ref));
        }
        this.#startedBefore = this.#startedOfOperation();
        if (gone.length === 0)
            return;
        const cause = `The result of the hook ${gone.join(', ')} is unknown, since it is not in the cluster. It was not run again`;
        if (this.#journal?.actor === 'same-run')
            throw new Failed(cause);
        // Its TTL may have removed it long ago, and that is no reason to undo what has been serving, or
        // to stop a rollback. But an upgrade has not passed.
        if (this.#operation !== 'rollback')
            throw new Failed(cause, { mustNotUndo: true });
        this.#session.log.warn(`${cause}.`);
    }
    #startedOfOperation() {
        return (this.#journal?.hooks ?? []).filter(({ event }) => event.endsWith(`-${this.#operation}`));
    }
}

;// CONCATENATED MODULE: ./src/release/follow.ts


/** Starts the watches for an operation, and resolves once they know the cluster as it is. */
async function follow(session, revision, operation) {
    if (!revision)
        return;
    const applies = operation !== 'test' && operation !== 'delete';
    await session.cache.track([
        ...(applies ? waitedForAmong(revision.objects, session.settings) : []),
        ...revision_objectsOf(hooksFor(session.settings, revision, operation))
            .filter(isWaitedForHook)
            .filter(({ metadata }) => metadata.name !== ''),
    ]);
}

;// CONCATENATED MODULE: ./src/release/storage/migration/format-1.ts
// The journal of format 1, and what it says in today's terms. Pure.




const FLAG = dist/* optional */.lqM(dist/* boolean */.zMY());
const TEXT = dist/* optional */.lqM(dist/* string */.YjP());
const NUMBER = dist/* optional */.lqM(COUNT);
const FORMAT_1 = dist/* object */.Ikc({
    format: dist/* literal */.euz(1),
    ...dist/* pick */.UpN(PLAN, ['action', 'author', 'since', 'previous', 'target', 'isInstall', 'verify'])
        .entries,
    ...{ base: COUNT, baseStatus: TEXT, baseUid: TEXT, revision: COUNT },
    ...{ existed: KEYS, unhealthy: KEYS, absent: REFS, adopted: REFS, dropped: REFS, guarded: REFS },
    restarts: dist/* optional */.lqM(PLAN.entries.restarts),
    addedKeys: dist/* optional */.lqM(PLAN.entries.secretKeys.entries.added),
    removedKeys: dist/* optional */.lqM(PLAN.entries.secretKeys.entries.removed),
    ...{ awaitsJob: FLAG, attempt: NUMBER },
    recovery: dist/* omit */.cJW(PLAN.entries.settings, ['extra']),
    rollbackFlags: PLAN.entries.settings.entries.extra,
    phase: dist/* picklist */.KIO(['applying', 'waiting', 'testing', 'finishing', 'recovering']),
    ...{ stored: FLAG, applied: FLAG, verifying: FLAG, cause: TEXT, staysBecause: TEXT },
    /**
     * A record of the run's own may have been deleted: to try again, or to remove a first install.
     */
    touched: FLAG,
    /** The revision whose manifest is rewritten. */
    disguised: NUMBER,
    ...{ rollbackRevision: NUMBER, rollbackCause: TEXT },
    rollbackPhase: dist/* optional */.lqM(format_ROLLBACK.entries.stage),
    startedHooks: dist/* optional */.lqM(JOURNAL.entries.hooks),
    pinned: dist/* optional */.lqM(JOURNAL.entries.pins),
});
function planOf(old) {
    const { action, author, since, previous, target, isInstall, verify } = old;
    const { existed, unhealthy, absent, adopted } = old;
    // What a first try made under a random name is to go too. What the revision lists never does.
    const surplus = old.touched ? absent.filter((ref) => !holdsData(ref)) : [];
    const dropped = [...old.dropped, ...surplus];
    return {
        ...{ action, author, since, previous, target, isInstall, verify },
        base: { number: old.base, status: old.baseStatus, uid: old.baseUid },
        objects: { existed, unhealthy, absent, adopted, dropped, protected: old.guarded },
        restarts: old.restarts ?? [],
        secretKeys: { added: old.addedKeys ?? [], removed: old.removedKeys ?? [] },
        awaitedJob: old.awaitsJob ? { attempt: old.attempt } : undefined,
        settings: { ...old.recovery, extra: old.rollbackFlags },
    };
}
function reachedBy({ phase, stored, applied, verifying }) {
    if (phase === 'finishing')
        return 'passed';
    if (phase === 'testing')
        return 'testing';
    if (verifying)
        return 'verifying';
    if (applied)
        return 'waiting';
    return stored ? 'applying' : 'planned';
}
const mustNotUndo = ({ staysBecause }) => staysBecause ? true : undefined;
function format_1_failureOf(old) {
    const lastRevision = old.revision > old.base + 1 ? old.revision : undefined;
    const cause = old.cause ?? 'The run was lost before its verdict';
    return { cause, reached: reachedBy(old), mustNotUndo: mustNotUndo(old), lastRevision };
}
/** Format 1 kept only the words. */
function kindIn(cause) {
    if (cause.startsWith('The cluster differs from the manifest'))
        return 'drift';
    return cause.startsWith('hook ') ? 'hook' : kindOfError(cause);
}
function progressOf(old, { hasRecord }) {
    const { phase, rollbackRevision: revision, rollbackCause: cause } = old;
    const failure = old.action === 'deploy' ? format_1_failureOf(old) : undefined;
    const stage = phase === 'finishing' ? 'ready' : (old.rollbackPhase ?? 'applying');
    const rollback = revision ? { revision, stage } : undefined;
    if (cause) {
        const rollbackFailure = { cause, kind: kindIn(cause), mustNotUndo: mustNotUndo(old) };
        return { phase: 'rollback-failed', failure, rollback, rollbackFailure };
    }
    if (rollback)
        return { phase: 'rolling-back', failure, rollback };
    if (!failure)
        return { phase: 'planned' };
    // A version that notes `stored` also notes `touched` before it deletes a record.
    const mayBeDeleted = old.touched ?? (old.applied && !old.stored && phase === 'recovering');
    const isRemoving = hasRecord ? old.touched && phase === 'recovering' : mayBeDeleted;
    if (old.isInstall && isRemoving)
        return { phase: 'removing', failure };
    // A post step counts later revisions as its own only once the job has failed.
    const hasJobFailed = old.awaitsJob && failure.lastRevision !== undefined;
    return phase === 'recovering' || hasJobFailed
        ? { phase: 'failed', failure }
        : { phase: failure.reached };
}
/** `hasRecord` is whether the history has a revision of the run's upgrade. */
function asFormat2(old, facts) {
    return {
        format: FORMAT,
        plan: planOf(old),
        progress: progressOf(old, facts),
        hooks: old.startedHooks ?? [],
        pins: old.pinned ?? [],
    };
}

;// CONCATENATED MODULE: ./src/release/storage/migration/migrate.ts









/** Holds `was:` and the policy that a `keep` has replaced until the verdict. */
const TEMPORARY_KEEP = 'steady-helm/temporary-keep';
/** For before Helm reads the records. An interrupted uninstall left no journal to name one. */
async function restoreManifests({ kube, records, }) {
    const restore = (release) => ({
        ...release,
        manifest: originalOf(release.manifest ?? ''),
    });
    for (const number of records.rewritten) {
        await kube.update(records.refOf(number), (live) => records.edited(live, restore));
        records.rewritten.delete(number);
    }
}
async function removeTemporaryKeep(kube, ref) {
    const live = await kube.get(ref, { metadataOnly: true });
    const mark = live?.metadata.annotations?.[TEMPORARY_KEEP];
    if (!mark)
        return;
    const annotations = { [KEEP]: mark.slice('was:'.length) || null, [TEMPORARY_KEEP]: null };
    await kube.merge(ref, { metadata: { annotations } });
}
/** For a journal that lists no hooks. A rollback's record starts with the runs of its target's. */
async function hooksInRecords(reader, old, upgrade) {
    const [created, rollback, target] = await Promise.all([
        readRevision(reader, upgrade),
        readRevision(reader, old.rollbackRevision),
        readRevision(reader, old.target),
    ]);
    const copied = new Set(target?.hooks.map(({ hook }) => JSON.stringify(hook)));
    const ofRollback = (rollback?.hooks ?? []).filter(({ hook }) => !copied.has(JSON.stringify(hook)));
    return [
        ...startedAmong(created?.hooks ?? [], old.isInstall ? 'install' : 'upgrade'),
        ...startedAmong(ofRollback, 'rollback'),
    ];
}
async function migrate(reader, old) {
    const { kube, records } = reader;
    const { author, disguised, rollbackRevision: number, target: to } = old;
    if (disguised) {
        if (number && to)
            await markIfRollbackTo(reader, { author, number, to });
        await records.read(disguised);
        await restoreManifests(reader);
    }
    // A keep that is left does no harm, and must not bar every later run from the release.
    await inParallel(old.guarded, (ref) => removeTemporaryKeep(kube, ref).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US)));
    const history = await records.list();
    // An earlier one is a try that was given up.
    const upgrade = ownUpgrades(history, { plan: planOf(old), progress: { phase: 'planned' } }).at(-1);
    const journal = asFormat2(old, { hasRecord: upgrade !== undefined });
    // A version that lists hooks also notes that Helm has stored a record.
    const listsHooks = old.startedHooks ?? old.stored ?? old.rollbackPhase;
    return listsHooks
        ? journal
        : { ...journal, hooks: await hooksInRecords(reader, old, upgrade?.number) };
}

;// CONCATENATED MODULE: ./src/release/run-helm.ts





function helmFailed(output) {
    const error = errorIn(output);
    return new Failed(`Helm failed: ${withAdvice(error)}`, { kind: kindOfError(error) });
}
function asFailed(error) {
    if (error instanceof WriteRejected)
        throw helmFailed(error.message);
    throw error instanceof HelmIdle ? new Failed(error.message) : error;
}
/** Starts a Helm command that changes the cluster. */
async function startHelm(session, command) {
    const { gateway, kube, settings, log } = session;
    await restoreManifests(session);
    session.remember({ hasStartedHelm: true });
    const helm = gateway.start({ ...command, namespace: settings.namespace, kube });
    return {
        async runTo(point) {
            const result = await helm.runTo(point).catch(asFailed);
            if (!result)
                return 'held';
            if (!result.ok)
                throw helmFailed(result.stderr);
            const warnings = new Set(result.stderr.match(/\bwarning:? .*/gi));
            for (const warning of warnings)
                log.info(`Helm: ${warning}`);
            return 'exited';
        },
        stop: () => helm.stop(),
    };
}
/** The same, for a command that is held nowhere. */
async function runHelm(session, command) {
    await (await startHelm(session, command)).runTo('exit');
}

;// CONCATENATED MODULE: ./src/release/hooks/post-hooks.ts












/**
 * Helm deletes a hook before it creates it. That must not happen to one that the interrupted run
 * has made, or that holds data. Jobs and Pods are in the journal instead.
 */
async function isToStay({ kube, log }, { object }, since) {
    if (runsToEnd(object) || object.metadata.name === '')
        return false;
    const live = await kube.get(refOf(object), { metadataOnly: true });
    if (!live || !(isCreatedSince(live, since) || takesDataWithIt(object)))
        return false;
    log.note(`The hook ${nameOfObject(object)} was already there, and was not created again.`);
    return true;
}
/**
 * Runs the post hooks that an interrupted Helm never came to. Helm has no command for that, so
 * `helm test` is shown a record in which they are the tests.
 */
async function runMissedPostHooks(session, journal, { revision, operation, hooks }) {
    const { settings, records } = session;
    const { since } = journal.plan;
    const event = `post-${operation}`;
    const all = hooksOn(session.settings, revision, event);
    const stays = await Promise.all(all.map((hook) => isToStay(session, hook, since)));
    const staying = all.filter((_, index) => stays[index]);
    const post = all.filter(({ hook }) => !staying.some((other) => other.hook === hook));
    if (post.length === 0)
        return;
    const { version } = revision.release;
    const asTests = [...new Set(post.map(({ hook }) => hook))].map((hook) => ({
        ...hook,
        events: ['test'],
    }));
    const showRecord = (record) => historyEntryOf(record).number === version
        ? records.edited(record, (release) => ({ ...release, hooks: asTests }))
        : record;
    await follow(session, revision, operation);
    await clearHooks(session, post.filter(blocksNextRun), since);
    session.log.info(`Running the ${event} hooks of revision ${version}`);
    const args = hookOnlyArgs('test', settings.release, settings.timeout, []);
    const policy = {
        record: records.refOf(version),
        hooks: asGatewayHooks({ post }),
        showRecord,
        beforeHook: hooks.beforeHook,
        endOfHook: hooks.endOfHook,
        // Nothing of that record may be stored.
        updateRecord: async () => void (await ownHistory(records, journal)),
    };
    await hooks.during(runHelm(session, { args, policy }));
    const spent = staying.filter(({ deletePolicies }) => deletePolicies.includes('hook-succeeded'));
    await clearHooks(session, spent, since);
}

;// CONCATENATED MODULE: ./src/release/steps/helm/lost-helm.ts









// However old the revision is, a pod that happens to be starting gets this long.
const SHORTEST_WAIT = 30_000;
/** Stands in for a Helm that had applied its revision, and did not get to the end. */
class LostHelm {
    hasPostHooks;
    #hasRunHooks = false;
    #hooks;
    #session;
    #journal;
    #left;
    constructor(session, journal, left) {
        const { operation, record, applied, wait } = left;
        this.#session = session;
        this.#journal = journal;
        this.#left = left;
        this.#hooks = new HookRuns(session, { wait, operation, journal });
        const postHooks = hooksOn(session.settings, applied.revision, `post-${operation}`);
        this.hasPostHooks = isPending(record) && postHooks.length > 0;
    }
    /** What the revision has not used up. Whatever hooks have only just set going gets it all. */
    get timeLeft() {
        if (this.#hasRunHooks)
            return undefined;
        const { plan, serverTime } = this.#journal;
        const { timeout } = plan.settings;
        const age = Date.parse(serverTime) - Date.parse(this.#left.record.created);
        return Math.min(timeout, Math.max(SHORTEST_WAIT, timeout - age));
    }
    /** Applies nothing. It sees to their end the hooks that Helm had started. */
    async apply() {
        const { applied } = this.#left;
        await this.#journal.markApplied();
        // Before the correction of drift, which would write over some of their changes.
        const edits = await findEdits(this.#session, this.#journal, applied);
        if (edits)
            throw new Failed(edits, { mustNotUndo: true });
        await this.#hooks.awaitStartedBefore();
        const event = `post-${this.#left.operation}`;
        if (!this.#journal.hooks.some((hook) => hook.event === event))
            return applied;
        const deleted = await deletedByPostHooks(this.#session, applied.revision.objects);
        return { ...applied, revision: without(deleted, applied.revision) };
    }
    async runPostHooks() {
        if (!this.hasPostHooks)
            return;
        const { operation, applied } = this.#left;
        const request = { revision: applied.revision, operation, hooks: this.#hooks };
        await runMissedPostHooks(this.#session, this.#journal, request);
        this.#hasRunHooks = true;
    }
    async finish() {
        const journal = this.#journal;
        const history = await ownHistory(this.#session.records, journal);
        await repairHistory(this.#session, { history, journal }, this.#left.record.number);
        return { wroteMore: false };
    }
    stop() {
        return Promise.resolve();
    }
}

;// CONCATENATED MODULE: ./src/release/drift/merge.ts
// What an object would be if Helm's patch had no faults: the live one, with what the manifest
// states, and without what only earlier manifests stated. Pure. It knows no defaults and no
// webhooks, so its result is only a question to put to the API server.
//
// For each value, the first row that fits decides:
//
//   wanted  and it is                                     result
//   yes     another manager's, or as before the run       live, once Helm has written
//   yes     unchanged in a custom resource                live
//   yes     gone from one, or from labels or annotations  live, once Helm has written
//   yes     the server's form of the wanted value         live
//   yes                                                   wanted
//   no      another manager's, or never Helm's            live
//   no      in a rollback that knows the state before     as before
//   no      what an earlier manifest stated               removed




const asList = (value) => (Array.isArray(value) ? value : []);
const isStated = (value) => value !== undefined;
function mergeTree(versions, context) {
    const { live, wanted, earlier, before, others } = versions;
    const entries = keysOf(live, wanted, ...earlier).map((key) => {
        const field = {
            live: fieldOf(live, key),
            wanted: fieldOf(wanted, key),
            earlier: earlier.map((one) => fieldOf(one, key)).filter(isStated),
            before: fieldOf(before, key),
            others: others.field(key),
        };
        const mayBeConsumed = context.mayBeConsumed || (key === 'metadata' && context.isRoot);
        return [key, mergeValue(field, { ...context, mayBeConsumed, isRoot: false })];
    });
    const merged = withoutUndefined(Object.fromEntries(entries));
    return isEmpty(merged) && !isStated(wanted ?? before) ? undefined : merged;
}
/** Those of the live items that no manifest wants, and that are not to go, by index. */
function othersItems(versions, unwanted, { hasBefore }) {
    const [live, wanted] = [asList(versions.live), asList(versions.wanted)];
    const items = unwanted.map((index) => live[index]);
    const droppedFrom = (list) => {
        const stillWanted = findCounterparts(wanted, asList(list));
        return asList(list).filter((_, index) => !stillWanted.includes(index));
    };
    const wereThere = findSame(droppedFrom(versions.before), items);
    const wereDropped = versions.earlier.flatMap((list) => findSame(droppedFrom(list), items));
    return unwanted.filter((_, position) => versions.others.item(items[position]).holdsAny ||
        (hasBefore ? wereThere.includes(position) : !wereDropped.includes(position)));
}
function mergeList(versions, context) {
    const [live, wanted] = [asList(versions.live), asList(versions.wanted)];
    if ((0,external_node_util_.isDeepStrictEqual)(versions.live, versions.wanted))
        return live;
    const counterpartsIn = (list) => findCounterparts(wanted, asList(list)).map((index) => asList(list)[index]);
    const indexes = findCounterparts(wanted, live);
    const [before, earlier] = [counterpartsIn(versions.before), versions.earlier.map(counterpartsIn)];
    const merged = indexes.map((index, position) => {
        if (index < 0)
            return wanted[position];
        const item = {
            live: live[index],
            wanted: wanted[position],
            earlier: earlier.map((list) => list[position]).filter(isStated),
            before: before[position],
            others: versions.others.item(live[index]),
        };
        const hasBefore = context.hasBefore && isStated(item.before);
        return mergeValue(item, { ...context, hasBefore, mayBeMispatched: true });
    });
    const unwanted = [...live.keys()].filter((index) => !indexes.includes(index));
    for (const index of othersItems(versions, unwanted, context))
        merged.splice(index, 0, live[index]);
    return merged.length === 0 && !isStated(versions.wanted) ? undefined : merged;
}
function mergeWanted(versions, context) {
    const { live, wanted, earlier } = versions;
    // To put back what an operator has consumed is to give the order again.
    const isConsumed = context.mayBeConsumed && !context.mayBeMispatched;
    if (!isStated(live)) {
        return context.isApplied && (isEmpty(wanted) || isConsumed) ? undefined : wanted;
    }
    if ((0,yaml/* isTree */.xK)(wanted) && (0,yaml/* isTree */.xK)(live))
        return mergeTree(versions, context);
    if (Array.isArray(wanted) && Array.isArray(live))
        return mergeList(versions, context);
    const isServersForm = context.isApplied && !context.mayBeMispatched && !earlier.includes(live);
    return isSameScalar(wanted, live) || isServersForm ? live : wanted;
}
function mergeUnwanted(versions, context) {
    const { live, earlier, before, others } = versions;
    // With the state before, whatever has appeared since counts as Helm's, stated or not.
    const mayBeHelms = earlier.length > 0 || (context.hasBefore && isStated(live));
    if (!mayBeHelms || others.holdsWhole)
        return live;
    const isEarlier = earlier.some((value) => isSameScalar(value, live));
    const goesBack = !context.onlyTakesBack || !isStated(before) || isEarlier;
    if (context.hasBefore && !others.holdsAny && goesBack)
        return before;
    if ((0,yaml/* isTree */.xK)(live))
        return mergeTree(versions, context);
    if (Array.isArray(live))
        return mergeList(versions, context);
    // Helm removes it whatever it is. Once it has, another value is a default or a webhook's.
    const isLeftover = isEarlier || (!context.isApplied && earlier.length > 0);
    return isLeftover ? undefined : live;
}
function mergeValue(versions, context) {
    const { live, wanted, earlier, before, others } = versions;
    if (!isStated(wanted))
        return mergeUnwanted(versions, context);
    const isUnchanged = () => earlier.length > 0 && earlier.every((value) => (0,external_node_util_.isDeepStrictEqual)(value, wanted));
    const isAsBefore = () => context.hasBefore && (0,external_node_util_.isDeepStrictEqual)(live, before);
    if (context.isApplied && (others.holdsWhole || isAsBefore()))
        return live;
    if (context.onlyChanges && !context.hasBefore && isUnchanged())
        return live;
    return mergeWanted(versions, context);
}
function merge(versions, rules) {
    const hasBefore = isStated(versions.before);
    const mayBeMispatched = versions.earlier.length === 0;
    return mergeValue(versions, {
        ...rules,
        hasBefore,
        mayBeMispatched,
        mayBeConsumed: rules.isCustom ?? false,
        isRoot: true,
    });
}

;// CONCATENATED MODULE: ./src/release/drift/compare.ts
// Has the API server say, through dry runs, whether one live object is what its manifest means.







const SAME = { result: 'same' };
function intentOf(subject, { isApplied }) {
    const { wanted, earlier, before, onlyTakesBack } = subject;
    const isCustom = !isBuiltIn(wanted);
    const rules = { isApplied, onlyTakesBack, isCustom, onlyChanges: isCustom };
    return (live) => {
        const others = subject.othersIn(live);
        const versions = { live: contentOf(live), wanted: contentOf(wanted), earlier, before, others };
        return merge(versions, rules);
    };
}
/**
 * The server derives fields from a manifest, such as `serviceAccount` or a strategy's defaults. No
 * patch of Helm's takes those back. This adds the ones that only the earlier manifests give rise
 * to.
 */
async function withDerivedFields(kube, live, subject) {
    const wanted = contentOf(subject.wanted);
    const changed = subject.earlier.filter((content) => !(0,external_node_util_.isDeepStrictEqual)(content, wanted));
    if (changed.length === 0)
        return subject;
    const [asWanted, asEarlier] = await Promise.all([
        tryContent(kube, live, wanted),
        Promise.all(changed.map((content) => tryContent(kube, live, content))),
    ]);
    if (asWanted instanceof kube_faults/* ApiError */.hD)
        return subject;
    const derived = asEarlier.flatMap((one) => one instanceof kube_faults/* ApiError */.hD ? [] : [onlyIn(one, asWanted)]);
    return { ...subject, earlier: [...subject.earlier, ...derived] };
}
/** What Helm's write of the object is meant to make of it. */
async function intentOfWrite(kube, live, subject) {
    return intentOf(await withDerivedFields(kube, live, subject), { isApplied: false });
}
/** For after Helm's write. An object that plainly is as it should be costs no request. */
async function compare(kube, live, subject) {
    const content = contentOf(live);
    if ((0,external_node_util_.isDeepStrictEqual)(intentOf(subject, { isApplied: true })(live), content))
        return SAME;
    const intent = intentOf(await withDerivedFields(kube, live, subject), { isApplied: true });
    const answer = await tryContent(kube, live, intent(live));
    const expected = answer instanceof kube_faults/* ApiError */.hD ? intent(live) : answer;
    const suspects = differingPaths(content, expected);
    if (suspects.length === 0)
        return SAME;
    // Two kinds of difference do not count. One is what any write at all would change, such as a
    // webhook's timestamp. The other is where the manifest itself gives the live value, as after a
    // webhook's rewrite, unless a rollback is going back to the value from before the run.
    const [untouched, asWanted] = await Promise.all([
        tryContent(kube, live, content),
        tryContent(kube, live, contentOf(subject.wanted)),
    ]);
    if (untouched instanceof kube_faults/* ApiError */.hD)
        return { result: 'unknown', reason: untouched.message };
    const paths = suspects.filter((path) => {
        const agree = (one, other) => (0,external_node_util_.isDeepStrictEqual)((0,yaml/* valueAt */.fK)(one, path), (0,yaml/* valueAt */.fK)(other, path));
        const isManifestsDoing = !(asWanted instanceof kube_faults/* ApiError */.hD) && agree(asWanted, content);
        const goesBack = subject.before !== undefined && agree(subject.before, expected);
        return agree(untouched, content) && (goesBack || !isManifestsDoing);
    });
    return paths.length > 0 ? { result: 'differs', paths, intent } : SAME;
}

;// CONCATENATED MODULE: ./src/release/drift/ignored-change.ts


/**
 * Says what the API server would accept of an update, and yet not do. No dry run shows that: it
 * keeps a Service's address unless the update names another, and `None` counts as one. Pure.
 */
function ignoredChangeOf(live, { wanted, earlier }) {
    const isHeadless = (service) => (0,yaml/* valueAt */.fK)(service, ['spec', 'clusterIP']) === 'None' ||
        (0,yaml/* valueAt */.fK)(service, ['spec', 'clusterIPs', '0']) === 'None';
    const isToGetAddress = isA(CORE.Service, wanted) &&
        !isHeadless(wanted) &&
        (0,yaml/* valueAt */.fK)(wanted, ['spec', 'type']) !== 'ExternalName' &&
        (earlier.length === 0 || earlier.some(isHeadless));
    return isToGetAddress && isHeadless(live)
        ? 'spec.clusterIP: a headless Service cannot get an address, and the API server would ignore the change. Give the Service a new name, or delete it first'
        : undefined;
}

;// CONCATENATED MODULE: ./src/release/drift/subjects.ts
// What each object of a revision is compared with. Pure.





/** Counts every field as Helm's, but for the bookkeeping that is written along with the status. */
function withOnlyStatusManagers(live) {
    const managedFields = live.metadata.managedFields?.filter((one) => one.subresource === 'status');
    return { ...live, metadata: { ...live.metadata, managedFields } };
}
/** Gives the subject for any manifest of a revision that was stored at `storedAt`. */
function subjectsFor(prior, { owner, storedAt }) {
    const revisions = prior.earlier.map(({ objects }) => byKey(objects));
    return (manifest, { metadata: { uid } }) => {
        const key = keyOfObject(manifest);
        const known = prior.snapshots?.get(key);
        const snapshot = known?.metadata.uid === uid ? known : undefined;
        const keys = { wanted: manifest, removed: keysOfSecret(prior.removedKeys, manifest) };
        const earlier = revisions
            .flatMap((objects) => objects.get(key) ?? [])
            .map((object) => contentOf(asHelmSends(withoutLastingKeys(object, keys), owner)));
        // To adopt an object is to take its fields over from those who had them.
        const since = earlier.length === 0 ? storedAt : undefined;
        const isControlled = snapshot && prior.controlled?.has(key);
        return {
            wanted: asHelmSends(asStored(manifest), owner),
            earlier,
            before: snapshot && contentOf(snapshot),
            othersIn: (live) => ManagedFields.ofOthers(isControlled ? withOnlyStatusManagers(live) : live, { since }),
        };
    };
}

;// CONCATENATED MODULE: ./src/release/drift/correct.ts
// Compares the cluster with a revision that Helm has applied, and corrects what differs.
















const correct_MOST_NAMED = 5;
function listOf(items, separator) {
    const more = items.length > correct_MOST_NAMED ? [`and ${items.length - correct_MOST_NAMED} more`] : [];
    return [...items.slice(0, correct_MOST_NAMED), ...more].join(separator);
}
const describePaths = (paths) => listOf(paths.map(formatPath), ', ');
/** The server's reason, if it rejects the write. */
function rejectionOf(write) {
    return write.then(() => undefined, (error) => {
        if (!(0,kube_faults/* isRejection */.aK)(error))
            throw error;
        return error.message;
    });
}
/**
 * A rollback owes the manifest, and nothing of the failed revision. The rest of the state before
 * the run may be out of reach, as an address is that the server has allocated again.
 */
function attemptsAt(subject) {
    return subject.before ? [subject, { ...subject, onlyTakesBack: true }] : [subject];
}
/** A Job or Pod may have ended and gone, and must not run twice: the wait sees to those. */
function comparedAmong(objects) {
    return listedOnce(objects).filter((object) => !runsToEnd(object));
}
function writerOf({ kube }, { release }) {
    return { kube, isServerSide: release.apply_method === 'ssa' };
}
/** Times are in whole seconds, so in a tie the UID has to tell. */
function isJustCreated(live, { storedAt, prior }) {
    const { creationTimestamp = '', uid } = live.metadata;
    return (creationTimestamp >= storedAt && prior.existing?.get(keyOfObject(live))?.metadata.uid !== uid);
}
/** Gives what still differs, if the server rejects the correction. */
async function correctFields(writer, log, { subject, live }) {
    const name = nameOfObject(live);
    const comparison = await unlessWebhookIsDown(writer.kube, () => true, (asking) => compare(asking, live, subject));
    if (comparison?.result === 'same')
        return undefined;
    if (comparison?.result !== 'differs') {
        const reason = comparison?.reason ?? 'a webhook does not answer';
        log.note(`${name} could not be compared with its manifest: ${reason}.`);
        return undefined;
    }
    const fields = describePaths(comparison.paths);
    const rejection = await rejectionOf(writeIntent(writer, refOf(live), comparison.intent));
    if (rejection)
        return `${name} at ${fields}, which could not be corrected: ${rejection}`;
    log.note(`Corrected ${name}, which Helm had left different from its manifest at ${fields}.`);
    return undefined;
}
/** Helm patches an object that is being deleted like any other, and it then goes all the same. */
async function createAgain(session, applied, { wanted, going }) {
    const { clock, log, settings } = session;
    const name = nameOfObject(wanted);
    const problem = `${name} ${going ? 'is being deleted' : 'is missing'}`;
    if (exclusionOf(wanted, settings)) {
        log.warn(`${problem}, though the release lists it.`);
        return undefined;
    }
    // An empty one in its place would hide the loss.
    if (takesDataWithIt(wanted))
        return problem;
    // A custom resource may stand for a task, such as a migration, that has run and been removed.
    const isOnItsWayOut = going && !isJustCreated(going, applied);
    if (!isBuiltIn(wanted) && !isOnItsWayOut)
        return problem;
    const deadline = clock.now() + settings.timeout;
    const [stuck] = await waitForDeletion(session, going ? [going] : [], deadline);
    if (stuck)
        return `${problem}, held by ${stuck.metadata.finalizers?.join(', ')}`;
    const writer = writerOf(session, applied.revision);
    const rejection = await rejectionOf(createAsHelm(writer, asHelmSends(wanted, settings)));
    if (rejection)
        return `${name} is missing, and could not be created: ${rejection}`;
    log.note(`Created ${name} again, which was gone after Helm had applied it.`);
    return undefined;
}
/** Gives what still differs, if anything does. It names fields, and never their values. */
async function correctObjects(session, applied) {
    const { kube, log, settings } = session;
    const { revision, storedAt, prior } = applied;
    const manifests = comparedAmong(revision.objects);
    const writer = writerOf(session, revision);
    const subjectOf = subjectsFor(prior, { owner: settings, storedAt });
    const found = await readObjects(kube, manifests.map(refOf));
    const correct = async (wanted) => {
        const live = found.get(keyOfObject(wanted));
        if (!live || live.metadata.deletionTimestamp) {
            return createAgain(session, applied, { wanted, going: live });
        }
        // What Helm has created, it wrote whole. And some webhooks act only on a create.
        if (isJustCreated(live, applied))
            return undefined;
        const whole = subjectOf(wanted, live);
        const ignored = ignoredChangeOf(live, whole);
        if (ignored)
            return `${nameOfObject(live)} at ${ignored}`;
        const rejected = [];
        for (const subject of attemptsAt(whole)) {
            const problem = await correctFields(writer, log, { subject, live });
            if (problem) {
                rejected.push(problem);
                continue;
            }
            if (rejected[0])
                log.note(`This is not as it was before the run: ${rejected[0]}.`);
            return undefined;
        }
        return rejected.at(-1);
    };
    const problems = (await inParallel(manifests, correct)).filter((one) => one !== undefined);
    return problems.length > 0 ? listOf(problems, '; ') : undefined;
}
/**
 * For an update of Helm's that the server has found invalid, as it does when a leftover field
 * contradicts a new one. Writes what Helm meant instead, and gives the result, if that is valid.
 */
async function correctRejected(session, { revision, storedAt, prior }, ref) {
    const { kube, log, settings } = session;
    const manifest = comparedAmong(revision.objects).find((one) => keyOfObject(one) === keyOf(ref));
    const live = manifest && (await kube.get(ref));
    if (!manifest || !live)
        return undefined;
    const subjectOf = subjectsFor(prior, { owner: settings, storedAt });
    for (const subject of attemptsAt(subjectOf(manifest, live))) {
        const intent = await intentOfWrite(kube, live, subject);
        if ((await tryContent(kube, live, intent(live))) instanceof kube_faults/* ApiError */.hD)
            continue;
        const written = await writeIntent(writerOf(session, revision), ref, intent);
        log.note(`Helm's update of ${nameOf(ref)} conflicted with a field that it left in place, and was corrected.`);
        return written;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/release/steps/wait.ts




/** Gives `work` its wait, and keeps what that has seen, however it ends. */
async function withWait(tools, options, findings, work) {
    const wait = new Wait(tools, options);
    try {
        await work(wait);
    }
    finally {
        wait.close();
        if (options.isRollback)
            findings.objectsAfter = wait.report();
        else {
            wait.noteMissingProbes();
            findings.objects = wait.report();
            findings.hookLogs ??= wait.hookLogs;
        }
    }
}
/** Resolves once every object is ready, and the pods are still the revision's own. */
async function waitUntilReady(session, journal, applied, { wait, helm }) {
    const failure = await wait.verdict(helm.timeLeft);
    if (failure)
        throw Failed.of(failure);
    await failIfEdited(session, journal, applied);
}
/** An upgrade fails at once. A rollback is first waited for, since it brings the service back. */
async function failOnceWaitedFor(journal, { wait, helm }, failed) {
    const unready = rollbackIn(journal) && (await wait.verdict(helm.timeLeft));
    throw Failed.of({ ...failed.failure, evidence: unready?.evidence ?? [] });
}

;// CONCATENATED MODULE: ./src/release/steps/restart.ts
// Restarts workloads by a label in the pod template. Helm 3 would remove an annotation again from a
// chart that renders `annotations:` empty. The label's value names the run, so whoever finishes
// that run can tell whether the restart has been made.













const RESTARTED_FOR = 'steady-helm/restarted-for';
const markOn = (live) => (0,yaml/* valueAt */.fK)(templateOf(live), ['metadata', 'labels', RESTARTED_FOR]);
/** Those that the plan of a deploy, or of a requested rollback, has put in the journal. */
function plannedRestarts({ author, base, restarts }, stage) {
    const planned = restarts.filter(({ isLate = false }) => isLate === (stage === 'late'));
    const workloads = planned.map(({ workload }) => workload);
    const mark = markOf(author, base.number + 1);
    if (stage === 'late')
        return { workloads, mark: `${mark}-late`, isDue: () => true };
    const templates = new Map(planned.map(({ workload, template }) => [keyOf(workload), template]));
    const keepsItsPods = (live) => hashOfTemplate(live) === templates.get(keyOfObject(live));
    return { workloads, mark, isDue: keepsItsPods };
}
/** After a failed deploy, only what was restarted for it. The others change their template back. */
function restartsToUndo({ author, since }, target, stage) {
    const wasRestarted = ({ metadata }) => (metadata.managedFields ?? []).some(({ manager, time = '' }) => manager === RESTARTER && time >= since);
    const workloads = stage === 'early' ? target.objects.filter(isRestartable).map(refOf) : [];
    return { workloads, mark: `${author}-rollback`, isDue: wasRestarted };
}
/** Replaces the pods that would go on running with settings that have changed. */
async function restart({ kube, log }, journal, { revision }, { stage, ...waiting }) {
    const restarts = failureIn(journal)
        ? restartsToUndo(journal.plan, revision, stage)
        : plannedRestarts(journal.plan, stage);
    const { workloads, mark } = restarts;
    const patch = { spec: { template: { metadata: { labels: { [RESTARTED_FOR]: mark } } } } };
    const found = await readObjects(kube, workloads);
    const due = [...found.values()].filter((live) => markOn(live) !== mark && restarts.isDue(live));
    const failures = await inParallel(due.map(refOf), async (workload) => {
        log.info(`Restarting ${nameOf(workload)}`);
        try {
            await kube.patch(workload, patch, { fieldManager: RESTARTER }).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4));
            return undefined;
        }
        catch (error) {
            if (!(0,kube_faults/* isRejection */.aK)(error))
                throw error;
            const cause = `${nameOf(workload)} could not be restarted: ${error.message}`;
            return new Failed(cause, { kind: kindOfError(error.message) });
        }
    });
    const failed = failures.find(Boolean);
    if (failed)
        await failOnceWaitedFor(journal, waiting, failed);
}

;// CONCATENATED MODULE: ./src/release/steps/correct-drift.ts





/** Makes the cluster what the manifest states, where Helm's patches have not. */
async function correctDrift(session, journal, applied, waiting) {
    const [differing] = await Promise.all([
        correctObjects(session, applied),
        waiting.wait.addObjects(applied.revision.objects),
    ]);
    if (!differing)
        return;
    // The old pods are to come back all the same.
    if (rollbackIn(journal))
        await restart(session, journal, applied, { ...waiting, stage: 'early' });
    const cause = `The cluster differs from the manifest: ${differing}`;
    await failOnceWaitedFor(journal, waiting, new Failed(cause, { kind: 'drift' }));
}

;// CONCATENATED MODULE: ./src/release/steps/post-hooks.ts



/** Gives the revision without the objects that its hooks have deleted. */
async function runPostHooks(session, applied, { helm, wait }) {
    const { hasPostHooks } = helm;
    await helm.runPostHooks();
    if (!hasPostHooks)
        return applied;
    const deleted = await deletedByPostHooks(session, waitedForAmong(applied.revision.objects, session.settings));
    wait.forget(deleted, 'deleted during the post hooks');
    return { ...applied, revision: without(deleted, applied.revision) };
}

;// CONCATENATED MODULE: ./src/release/steps/test.ts











async function helmTest(session, journal, { tests, wait }) {
    const { settings, records, log } = session;
    await clearHooks(session, tests.filter(blocksNextRun), journal.plan.since);
    let record = (await ownHistory(records, journal)).at(-1);
    const hooks = new HookRuns(session, { wait, operation: 'test' });
    log.info('Running helm test');
    const policy = {
        record: records.refOf(record.number),
        // Helm's --filter may leave some out, so they are not counted off as pre hooks are.
        hooks: asGatewayHooks({ post: tests }),
        beforeHook: hooks.beforeHook,
        keepsHook: hooks.keepsHook,
        endOfHook: hooks.endOfHook,
        async updateRecord(written) {
            if (historyEntryOf(written).number !== record.number)
                await ownHistory(records, journal);
            else
                record = await storeHelmsUpdate(session, record, written);
        },
    };
    const args = hookOnlyArgs('test', settings.release, settings.timeout, settings.extra);
    await hooks.during(runHelm(session, { args, policy })).catch((error) => {
        if (!(error instanceof Failed))
            throw error;
        throw new Failed(`helm test failed: ${error.message}`, error.failure);
    });
}
/** Runs the chart's tests on the run's own revision, which is ready. */
async function test(session, journal, { wait, ...applied }, findings) {
    findings.hasStartedTests = true;
    const tests = hooksFor(session.settings, applied.revision, 'test');
    if (tests.length === 0)
        session.log.warn('"test" is true, but the chart has no tests.');
    else {
        await follow(session, applied.revision, 'test');
        await helmTest(session, journal, { tests, wait });
    }
    await failIfEdited(session, journal, applied);
    await journal.markTested();
}

;// CONCATENATED MODULE: ./src/verify/reach.ts







const RETRY_PROBE_FOR = 15_000;
// Whatever the application answers, or fails to in this time, the way to it is open.
const LONGEST_PROBE = 10_000;
function servicesIn(urls) {
    const services = targetsOf(urls).flatMap((one) => (one instanceof URL ? [] : [one]));
    return [...new Map(services.map((one) => [one.id, one])).values()];
}
/** Asks the authorizer, since the Service may not exist yet. True if that cannot be asked. */
async function isAllowed(kube, resourceAttributes) {
    const review = await kube
        .request({
        method: 'POST',
        path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
        query: { dryRun: 'All' },
        body: { spec: { resourceAttributes } },
    })
        .catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    return review?.status?.allowed !== false;
}
async function refuseWithoutRights({ kube, settings: { namespace } }, { urls, headers }) {
    const may = (right) => isAllowed(kube, { namespace, verb: 'get', ...right });
    const barred = headerBarredFromProxy(headers);
    await inParallel(servicesIn(urls), async ({ id, service }) => {
        if (!barred && (await may({ resource: 'services', subresource: 'proxy', name: id })))
            return;
        const toForward = await Promise.all([
            may({ resource: 'pods', subresource: 'portforward' }),
            may({ resource: 'pods', verb: 'list' }),
            may({ resource: 'services', name: service }),
        ]);
        if (toForward.every(Boolean))
            return;
        const proxy = barred
            ? `the API server's proxy cannot send the header "${barred}"`
            : 'may not get services/proxy';
        throw new errors/* Refusal */.P_(`"verify-urls" has service/${id}, but the deploying account may not port-forward in namespace ${namespace}, and ${proxy}. ${HOW_TO_REACH}.`);
    });
}
/** Also tries the way to each Service that already has a ready pod. */
async function refuseIfOutOfReach(tools, checks) {
    const { kube, signal } = tools;
    await refuseWithoutRights(tools, checks);
    await inParallel(servicesIn(checks.urls), async (target) => {
        const probe = () => request_ask(target, { ...tools, headers: checks.headers }, LONGEST_PROBE);
        const retryFor = Math.min(kube.policy.retryFor, RETRY_PROBE_FOR);
        // An error of the API server itself gets all the usual time.
        await (0,retry/* retry */.L5)({ ...kube.policy, signal, onFault: undefined }, () => (0,retry/* retry */.L5)({ ...kube.policy, signal, retryFor }, probe).catch((error) => {
            if (!isOutOfReach(error))
                throw (0,retry/* lastFaultOf */.ej)(error);
            throw new errors/* Refusal */.P_(`"verify-urls" has service/${target.id}, whose pods cannot be reached: ${error.message}. ${HOW_TO_REACH}. If it is the live release that is broken, deploy once without that URL.`);
        }));
    });
}

// EXTERNAL MODULE: ./src/runtime/process.ts
var runtime_process = __webpack_require__(80717);
;// CONCATENATED MODULE: ./src/verify/command.ts



/**
 * The script's name in the run's folder. It is on bash's command line, for the post step to find.
 */
const VERIFY_SCRIPT = 'verify-command.sh';
const LAST_LINES = 30;
// The runner gives these to an action, and not to a `run:` step.
const ACTION_ONLY = /^(STATE_|GITHUB_STATE$|ACTIONS_(RUNTIME|CACHE|RESULTS)_)/;
function command_failureOf(end, timeout) {
    if (end.how === 'timed out')
        return `did not end within ${(0,runtime_clock/* formatDuration */.a3)(timeout)}`;
    if (end.how === 'not started')
        return `could not be started (${end.reason})`;
    return end.killedBy ? `was killed by ${end.killedBy}` : `exited with code ${end.code}`;
}
/** Resolves if the script exits with 0. However it ends, nothing that it has started is left. */
async function runScript({ text, timeout, variables }, tools) {
    const { workspace, clock, log, signal, env } = tools;
    signal.throwIfAborted();
    const inherited = Object.entries(env).filter(([name]) => !ACTION_ONLY.test(name));
    const file = workspace.write(VERIFY_SCRIPT, `${text}\n`);
    const lines = [];
    const end = await (0,runtime_process/* runProcess */.R)('bash', ['--noprofile', '--norc', '-eo', 'pipefail', file], {
        env: { ...Object.fromEntries(inherited), ...variables },
        clock,
        signal,
        timeout,
        stopsLeftovers: true,
        // By whole lines, since part of a secret could not be redacted.
        onLine(line) {
            log.info(`  | ${line}`);
            if (lines.push(line) > LAST_LINES)
                lines.shift();
        },
    });
    if (end.how === 'exited' && end.code === 0)
        return;
    const output = { title: 'Its last lines', text: lines.join('\n') };
    const object = 'verify-command';
    throw new CheckFailed({
        cause: `${object} ${command_failureOf(end, timeout)}`,
        evidence: output.text.trim() ? [{ object, pods: [], containers: [], events: [], output }] : [],
    });
}

;// CONCATENATED MODULE: ./src/verify/stability.ts




/** A probe may fail for a moment under load. */
const UNREADY_FOR = 20_000;
const stability_holds = (pod, type) => pod.status?.conditions?.some((one) => one.type === type && one.status === 'True') ?? false;
const isAlwaysRestarted = ({ spec }) => (spec?.restartPolicy ?? 'Always') === 'Always';
/**
 * A crash never ends a pod whose containers are restarted. Only the cluster does, as by eviction.
 */
function isDisrupted(pod) {
    const isEnded = hasEnded(pod) && (isAlwaysRestarted(pod) || Boolean(pod.status?.reason));
    return isEnded || Boolean(pod.metadata.deletionTimestamp) || stability_holds(pod, 'DisruptionTarget');
}
/**
 * The kubelet restarts a container within seconds of its exit, unless it is stopping the whole pod,
 * which the status may not tell yet. So such an exit counts only from its restart or back-off.
 */
function exitsOf(pod, { restartCount, state, lastState }) {
    const isBackingOff = state?.waiting && lastState?.terminated;
    const isOver = state?.terminated && !isAlwaysRestarted(pod);
    return restartCount + (isBackingOff || isOver ? 1 : 0);
}
function isMeantToEnd(pod, name) {
    const init = pod.spec?.initContainers?.find((container) => container.name === name);
    return init ? init.restartPolicy !== 'Always' : !isAlwaysRestarted(pod);
}
class Stability {
    /** Whether a workload is without a ready pod, for no fault of its own so far. */
    isReplacing = false;
    /** How often each container had exited when the release was ready. */
    #exits = new Map();
    #everReady = new Set();
    #lapsedAt = new Map();
    #timeout;
    /** `timeout` is what a replacement for a pod gets to become ready, as in the wait. */
    constructor(whenReady, timeout) {
        this.#timeout = timeout;
        for (const pod of whenReady.filter(isPod)) {
            if (isPodReady(pod))
                this.#everReady.add(pod.metadata.uid);
            for (const container of containersOf(pod)) {
                this.#exits.set(`${pod.metadata.uid}/${container.name}`, exitsOf(pod, container));
            }
        }
    }
    /** A failure; or no cause while all is well; or nothing while that is in doubt. */
    decide(trackers, now) {
        const lasting = trackers.filter(({ ref, isHook }) => !isHook && !isJob(ref));
        for (const tracker of lasting) {
            const exit = this.#exitIn(tracker);
            if (exit)
                return { cause: `${nameOf(tracker.ref)}: ${exit}`, culprits: [tracker] };
        }
        const lapses = lasting.flatMap((tracker) => this.#lapsesOf(tracker));
        this.#lapsedAt = new Map(lapses.map(({ key }) => [key, this.#lapsedAt.get(key) ?? now]));
        this.isReplacing = lapses.some(({ isReplacing }) => isReplacing);
        const spent = lapses.find(({ key, limit }) => now - (this.#lapsedAt.get(key) ?? now) >= limit);
        if (!spent)
            return lapses.length === 0 ? { culprits: [] } : undefined;
        return { cause: `${nameOf(spent.tracker.ref)}: ${spent.what}`, culprits: [spent.tracker] };
    }
    #exitIn({ pods }) {
        for (const pod of pods.filter((one) => !isDisrupted(one))) {
            for (const container of containersOf(pod)) {
                const { name, state, lastState } = container;
                const { exitCode, reason } = state?.terminated ?? lastState?.terminated ?? {};
                const isNew = exitsOf(pod, container) > (this.#exits.get(`${pod.metadata.uid}/${name}`) ?? 0);
                if (!isNew || (isMeantToEnd(pod, name) && !exitCode))
                    continue;
                return reason === 'OOMKilled'
                    ? `container ${name} ran out of memory (OOMKilled, exit code 137)`
                    : `container ${name} exited with code ${exitCode ?? 'unknown'}`;
            }
        }
        return undefined;
    }
    #lapsesOf(tracker) {
        const { ref, live, verdict, message } = tracker;
        const pods = tracker.pods.filter((pod) => !isDisrupted(pod));
        for (const pod of pods.filter(isPodReady))
            this.#everReady.add(pod.metadata.uid);
        // The pods of a lost node are not ready, although their containers still are.
        const failing = pods.filter((pod) => this.#everReady.has(pod.metadata.uid) &&
            pod.status?.phase === 'Running' &&
            !stability_holds(pod, 'ContainersReady'));
        if (failing.length > 0) {
            return failing.map(({ metadata: { uid = '', name } }) => {
                const what = `pod ${name} has not been ready for ${(0,runtime_clock/* formatDuration */.a3)(UNREADY_FOR)}`;
                return { tracker, key: uid, limit: UNREADY_FOR, what };
            });
        }
        // Beside a ready pod, any others are on their way, for an autoscaler or in place of lost ones.
        if (!tracker.isOpen || pods.some(isPodReady))
            return [];
        const limit = verdict.state === 'failed' ? 0 : live ? this.#timeout : UNREADY_FOR;
        const what = limit ? `not ready for ${(0,runtime_clock/* formatDuration */.a3)(limit)}: ${message}` : message;
        return [
            {
                tracker,
                key: `${ref.namespace}/${nameOf(ref)}`,
                limit,
                what,
                isReplacing: live && runsPods(live),
            },
        ];
    }
}

;// CONCATENATED MODULE: ./src/verify/verify.ts









/** The workloads whose logs may explain a bad answer: a Service's own, or else all. */
function workloadsBehind(target, objects) {
    const name = target instanceof URL ? undefined : target.service;
    const service = objects.find((one) => isA(CORE.Service, one) && one.metadata.name === name);
    const own = service ? objects.filter((object) => selects(service, object)) : [];
    return own.length > 0 ? own : objects.filter(runsPods);
}
class Verification {
    /** Each has its result as soon as that is known. */
    checks = [];
    #isOver = false;
    #stability;
    /** The workloads whose logs belong to the failure. */
    #suspects = [];
    #stop = new AbortController();
    #tasks = [];
    #outer;
    #tools;
    #settings;
    #subject;
    constructor(tools, settings, subject) {
        this.#outer = tools;
        this.#tools = {
            ...tools,
            headers: settings.headers,
            signal: AbortSignal.any([tools.signal, this.#stop.signal]),
        };
        this.#settings = settings;
        this.#subject = subject;
    }
    /** Nothing if every check has passed, or else the first failure. Nothing of it runs on after. */
    async run() {
        const { stableFor, urls, command } = this.#settings;
        const targets = new Map(targetsOf(urls).map((target) => [target, this.#add(target_titleOf(target))]));
        const script = command === undefined ? undefined : this.#add('verify-command');
        const stable = stableFor > 0 ? this.#add(`Stable for ${(0,runtime_clock/* formatDuration */.a3)(stableFor)}`) : undefined;
        try {
            await Promise.all([
                stable && this.#start(stable, () => this.#watch()),
                this.#runInOrder(targets, script),
            ]);
            return undefined;
        }
        catch (error) {
            this.#stop.abort(error);
            await Promise.allSettled(this.#tasks);
            if (!(error instanceof CheckFailed))
                throw error;
            return this.#withLogs(error.failure);
        }
    }
    #add(name) {
        const check = { name, result: 'stopped', detail: '' };
        this.checks.push(check);
        return check;
    }
    /** `work` may give the detail of a pass. */
    #start(check, work, suspects = []) {
        const task = work().then((detail) => void Object.assign(check, { result: 'passed', detail: detail ?? check.detail }), (error) => {
            if (error instanceof CheckFailed && !this.#stop.signal.aborted) {
                Object.assign(check, {
                    result: 'failed',
                    detail: error.message.replace(`${check.name} `, ''),
                });
                this.#suspects = suspects;
            }
            throw error;
        });
        this.#tasks.push(task);
        return task;
    }
    async #runInOrder(targets, script) {
        const [tools, { stableFor, timeout, command: text = '' }] = [this.#tools, this.#settings];
        const forEachUrl = (work) => Promise.all([...targets].map(([target, check]) => this.#start(check, () => work(target), workloadsBehind(target, this.#subject.objects))));
        await forEachUrl(async (target) => (await waitForAnswer(target, tools, timeout)).summary);
        if (script)
            tools.log.info('Running verify-command');
        if (stableFor > 0)
            tools.log.info(`Watching the release for ${(0,runtime_clock/* formatDuration */.a3)(stableFor)}`);
        const ended = Promise.all([
            script &&
                this.#start(script, () => runScript({ text, timeout, variables: this.#subject.variables() }, tools)),
            tools.clock.sleep(stableFor, tools.signal),
        ]);
        await Promise.all([
            ended.then(() => (this.#isOver = true)),
            stableFor > 0 &&
                forEachUrl((target) => keepAsking(target, tools, {
                    isOver: () => this.#isOver,
                    isExcused: () => this.#stability?.isReplacing ?? false,
                })),
        ]);
    }
    async #watch() {
        const { cache, settings } = this.#tools;
        const wait = new Wait(this.#tools, { watching: 'look' });
        try {
            await wait.addObjects(this.#subject.objects);
            const whenReady = this.#subject.whenReady ?? [...cache.view().objects.values()];
            const stability = new Stability(whenReady, settings.timeout);
            this.#stability = stability;
            const failure = await wait.until((trackers, now) => {
                const ending = stability.decide(trackers, now);
                return ending?.cause || this.#isOver ? ending : undefined;
            });
            if (failure) {
                throw new CheckFailed({ ...failure, cause: `It did not stay ready: ${failure.cause}` });
            }
        }
        finally {
            wait.close();
        }
    }
    async #withLogs(failure) {
        if (this.#suspects.length === 0)
            return failure;
        const wait = new Wait(this.#outer, { watching: 'look' });
        try {
            await wait.addObjects(this.#suspects);
            return { ...failure, evidence: [...failure.evidence, ...(await wait.logs())] };
        }
        finally {
            wait.close();
        }
    }
}

;// CONCATENATED MODULE: ./src/release/steps/verify.ts









/** Another run has only what the journal may hold, and perhaps not the right to ask even that. */
async function checksOfLostRun(session, stored) {
    const { urls = [], timeout = 0, hasMore = false } = stored ?? {};
    const mayAsk = await refuseWithoutRights(session, { urls, headers: {} }).then(() => true, (0,kube_faults/* ignoring */.O_)(errors/* isRefusal */.vu));
    return {
        stableFor: 0,
        urls: mayAsk ? urls : [],
        headers: {},
        timeout,
        isPartial: hasMore || !mayAsk,
    };
}
function variablesFor(session, revision) {
    const { release, namespace, environmentUrl } = session.settings;
    return {
        DEPLOY_RELEASE: release,
        DEPLOY_NAMESPACE: namespace,
        DEPLOY_REVISION: String(revision.release.version),
        DEPLOY_URL: environmentUrl ?? urlOf(revision) ?? '',
        KUBECONFIG: session.workspace.write('script-kubeconfig', session.kubeconfigFor(namespace)),
    };
}
/** Makes the checks of the run's upgrade, which is ready and tested. */
async function verify(session, journal, applied, findings) {
    const { revision, whenReady } = applied;
    const isLost = journal.actor === 'later-run';
    const { isPartial, ...settings } = isLost
        ? await checksOfLostRun(session, journal.plan.verify)
        : { ...session.settings.verify, isPartial: false };
    const verification = new Verification(session, settings, {
        objects: revision.objects,
        whenReady,
        variables: () => variablesFor(session, revision),
    });
    findings.checks = verification.checks;
    const span = { stage: 'verify', name: 'verify' };
    const verifying = session.timeline.measure(span, () => verification.run(), Boolean);
    const verdict = await verifying.catch((error) => {
        if (isOutOfReach(error)) {
            throw new Unchecked(`"verify-urls" could not be checked, since no pod could be reached: ${error.message}. ${HOW_TO_REACH}`);
        }
        // A check that cannot be made must not keep every later run from the release.
        if (!isLost || !(error instanceof retry/* Unreachable */.LL))
            throw error;
        return 'unknown';
    });
    if (verdict === 'unknown' || (!verdict && isPartial)) {
        throw new Unchecked('The run was lost before its checks had passed, and no other run can repeat them all');
    }
    if (verdict)
        throw Failed.of(verdict);
    await failIfEdited(session, journal, applied);
    await journal.markVerified();
}

;// CONCATENATED MODULE: ./src/release/steps/sequence.ts






/** Resolves once the journal says that the upgrade has passed, or that the rollback is ready. */
async function runSequence(session, journal, pending, findings) {
    const { helm, wait } = pending;
    try {
        // Helm stores the revision as pending, runs the pre hooks, and applies every object.
        let applied = await helm.apply();
        const { revision } = applied;
        await pending.afterApply?.(applied);
        await correctDrift(session, journal, applied, pending);
        // After that, so that the new pods read what it has corrected.
        await restart(session, journal, applied, { ...pending, stage: 'early' });
        if (helm.hasPostHooks && session.settings.postHooks === 'after-ready') {
            await waitUntilReady(session, journal, applied, pending);
        }
        applied = await runPostHooks(session, applied, pending);
        await restart(session, journal, applied, { ...pending, stage: 'late' });
        await waitUntilReady(session, journal, applied, pending);
        // An upgrade's phase becomes `testing`, `verifying` or `passed`, by what the plan asks for. The
        // journal comes before the record: a later run must never undo what this one calls deployed.
        await journal.markReady();
        // In Helm's own order: the revision before becomes superseded, and then this one deployed.
        const { wroteMore } = await helm.finish();
        if (wroteMore)
            await waitUntilReady(session, journal, applied, pending);
        if (journal.progress.phase === 'rolling-back')
            return;
        const whenReady = [...session.cache.view().objects.values()];
        if (journal.progress.phase === 'testing') {
            await test(session, journal, { ...applied, wait }, findings);
        }
        if (journal.progress.phase === 'verifying') {
            await verify(session, journal, { ...applied, whenReady }, findings);
        }
        findings.deployed = revision;
    }
    finally {
        // If Helm or a hook has failed, Helm has exited. After any other failure it is stopped here,
        // where it is held, and leaves its record pending.
        await helm.stop();
    }
}

;// CONCATENATED MODULE: ./src/release/steps/resume.ts








/**
 * For an upgrade that is applied, and whose Helm is gone. It goes through the sequence, in which
 * nothing that acts runs twice, or straight to the checks if only those are left.
 */
async function resume(session, journal, observed, findings) {
    const record = ownUpgrades(observed.history, journal).at(-1);
    const applied = await upgradeAsApplied(session, journal, observed, findings.before);
    const operation = journal.plan.isInstall ? 'install' : 'upgrade';
    try {
        if (journal.progress.phase === 'verifying') {
            return await verify(session, journal, applied, findings);
        }
        session.log.info(`Checking revision ${record.number}, which was applied but not yet checked`);
        await withWait(session, { watching: 'resumed' }, findings, (wait) => {
            const helm = new LostHelm(session, journal, { operation, record, applied, wait });
            return runSequence(session, journal, { helm, wait }, findings);
        });
    }
    catch (error) {
        if (!(error instanceof Failed))
            throw error;
        const saysWhy = journal.actor === 'same-run' || error instanceof Unchecked;
        const cause = saysWhy ? error.message : `${interruptionOf(journal, findings)}. ${error.message}`;
        await noteFailure(journal, { ...error.failure, cause }, findings);
    }
}
/** Nothing shows whether another run's job is still testing, or has lost its runner. */
function giveUpOnJob(journal) {
    const cause = 'Its job had not ended when another run came, so it has not passed';
    return journal.markFailed({ cause, mustNotUndo: true });
}

;// CONCATENATED MODULE: ./src/release/drift/restore-others-values.ts








/** Where a chart leaves a value for a hook or a controller to fill in. */
function isPlaceholder(path, stated) {
    return path.at(-1) === 'caBundle' || stated === '';
}
function withHeldValues(versions, path, isWanted) {
    const { live, was, stated, held, heldNow } = versions;
    if (!held.holdsAny || was === undefined || stated === undefined)
        return live;
    if (held.holdsWhole)
        return !heldNow.holdsAny && isWanted(path, stated) ? was : live;
    if (Array.isArray(live) && Array.isArray(was) && Array.isArray(stated)) {
        const [inWas, inLive] = [findCounterparts(stated, was), findCounterparts(stated, live)];
        return live.map((item, at) => {
            const position = inLive.indexOf(at);
            const old = was[inWas[position] ?? -1];
            const holders = { held: held.item(old), heldNow: heldNow.item(item) };
            const inner = { live: item, was: old, stated: stated[position], ...holders };
            return withHeldValues(inner, [...path, `${at}`], isWanted);
        });
    }
    if (!(0,yaml/* isTree */.xK)(live))
        return live;
    const fields = keysOf(live, stated).map((key) => {
        const values = {
            live: fieldOf(live, key),
            was: fieldOf(was, key),
            stated: fieldOf(stated, key),
        };
        const holders = { held: held.field(key), heldNow: heldNow.field(key) };
        return [key, withHeldValues({ ...values, ...holders }, [...path, key], isWanted)];
    });
    return withoutUndefined(Object.fromEntries(fields));
}
/** The patch that gives `live` the values which one manager had in the manifest's fields. Pure. */
function patchToRestore({ manifest, live }, { object, isWanted }, entry) {
    const versions = {
        live: contentOf(live),
        was: contentOf(object),
        stated: contentOf(asStored(manifest)),
        held: ManagedFields.ofOthers(asWrittenBy(object, [entry])),
        heldNow: ManagedFields.ofOthers(live),
    };
    return patchBetween(contentOf(live), withHeldValues(versions, [], isWanted));
}
async function restore(kube, manifest, source) {
    const ref = refOf(manifest);
    const patchFor = (live, entry) => patchToRestore({ manifest, live }, source, entry);
    // Most managers hold nothing that the manifest states, and that needs no request to tell.
    const entries = source.entries.filter((entry) => !isEmpty(patchFor(asStored(manifest), entry)));
    const found = entries.length > 0 ? await kube.get(ref) : undefined;
    if (!found || found.metadata.uid !== source.object.metadata.uid)
        return false;
    const due = entries.filter((entry) => !isEmpty(patchFor(found, entry)));
    for (const entry of due) {
        await patchLive(kube, { ref, fieldManager: entry.manager ?? '' }, (live) => patchFor(live, entry));
    }
    return due.length > 0;
}
/** Of two sources for one value, the first wins. */
async function restoreOthersValues(kube, manifests, sources) {
    const byObject = Map.groupBy(sources, ({ object }) => keyOfObject(object));
    const report = { restored: [], left: [] };
    await inParallel(byKey(manifests), async ([key, manifest]) => {
        const object = nameOfObject(manifest);
        try {
            for (const source of byObject.get(key) ?? []) {
                const isRestored = await restore(kube, manifest, source);
                if (isRestored && !report.restored.includes(object))
                    report.restored.push(object);
            }
        }
        catch (error) {
            if (!(0,kube_faults/* isRejection */.aK)(error))
                throw error;
            const reason = `what others had written into it could not be put back: ${error.message}`;
            report.left.push({ object, reason });
        }
    });
    return report;
}
/** What others had written before the run. Unless that was into the target, only placeholders. */
function othersValuesBefore({ existing, snapshots }) {
    const isWanted = snapshots ? () => true : isPlaceholder;
    return [...(existing?.values() ?? [])].map((object) => ({
        object,
        entries: othersEntries(object),
        isWanted,
    }));
}

;// CONCATENATED MODULE: ./src/release/drift/target-objects.ts





/** The count of replicas and the pod template are the rollback's to set, or no pod might serve. */
const isNotAboutPods = ([first, second]) => first !== 'spec' || (second !== 'replicas' && second !== 'template');
async function readTargetObjects({ kube, settings }, { action, since }, target) {
    const existing = await lookUp(kube, target.objects.map(refOf));
    const moved = [...existing.values()].filter((live) => belongsToAnother(live, settings));
    const ownerOf = ({ metadata }) => metadata.annotations?.['meta.helm.sh/release-name'];
    const notOurs = moved.map((live) => ({
        object: nameOfObject(live),
        reason: `it now belongs to the release ${ownerOf(live)}, so it was not rolled back`,
    }));
    const done = target.objects.filter((one) => runsOnce(one) && !existing.has(keyOfObject(one)));
    const notRun = done.map((one) => ({
        object: nameOfObject(one),
        reason: 'it is gone, and was not run again',
    }));
    const editorsOf = (live) => othersEntries(live).filter(({ manager = '', time = '' }) => PEOPLES_TOOLS.test(manager) && time >= since);
    const edited = [...existing.values()].filter((live) => action === 'deploy' && editorsOf(live).length > 0);
    const whole = await readObjects(kube, edited.map(refOf));
    return {
        leftAlone: new Set([...moved, ...done].map(keyOfObject)),
        left: [...notOurs, ...notRun],
        editedInRun: [...whole.values()].map((object) => ({
            object,
            entries: editorsOf(object),
            isWanted: isNotAboutPods,
        })),
    };
}

;// CONCATENATED MODULE: ./src/release/hooks/restore-hooks.ts
// Charts keep settings in a ConfigMap or Secret that is a hook, so that a migration can read them.
// It is no part of the manifest, and so `helm rollback` leaves the old pods on the new content.












const hasRun = ({ hook }) => Boolean(hook.last_run?.phase);
/** A hook that did not run for the target may have rendered a password that was never in use. */
function renderedFor(target, key) {
    return target.hooks.find((hook) => keyOfObject(hook.object) === key &&
        hasRun(hook) &&
        !hook.deletePolicies.includes('hook-succeeded'))?.object;
}
/**
 * The live object with only the changes between the renderings undone: a Job may have filled it.
 */
function withChangesUndone(live, rendered, later) {
    const stated = (object) => contentOf(asStored(object));
    const versions = {
        live: contentOf(live),
        wanted: stated(rendered),
        earlier: later.filter(hasRun).map(({ object }) => stated(object)),
        others: ManagedFields.ofOthers(live),
    };
    const { metadata, ...content } = merge(versions, { isApplied: true, onlyChanges: true });
    const { apiVersion, kind, ...name } = refOf(live);
    return { apiVersion, kind, ...content, metadata: { ...metadata, ...name } };
}
async function createFrom(kube, old) {
    const { name, namespace, labels, annotations } = old.metadata;
    const metadata = { name, namespace, labels, annotations };
    await createAsHelm({ kube, isServerSide: false }, { ...old, metadata });
}
const dataOf = ({ data, binaryData }) => [data, binaryData];
/** Whether that changed its data. */
async function overwrite(kube, live, old) {
    const content = contentOf(old);
    const stored = await tryContent(kube, live, content);
    if (stored instanceof kube_faults/* ApiError */.hD) {
        // Any other rejection would meet the create as well, and the object would be lost.
        if (!stored.message.includes('field is immutable'))
            throw stored;
        await kube.remove(live);
        await createFrom(kube, old);
        return true;
    }
    if ((0,external_node_util_.isDeepStrictEqual)(dataOf(stored), dataOf(live)))
        return false;
    const isServerSide = (live.metadata.managedFields ?? []).some(({ manager, operation }) => manager === HELM && operation === 'Apply');
    await writeIntent({ kube, isServerSide }, refOf(live), () => content);
    return true;
}
/** `versions` are one hook's in the later revisions. */
async function restore_hooks_restore({ kube, settings }, { target, snapshots }, versions) {
    const key = keyOfObject(versions[0].object);
    const [snapshot, rendered] = [snapshots?.get(key), renderedFor(target, key)];
    const live = await kube.get(refOf(versions[0].object));
    if (!live) {
        const old = snapshot ?? rendered;
        if (old)
            await createFrom(kube, old);
        return old ? 'restored' : 'unchanged';
    }
    if (!versions.some(hasRun) || belongsToAnother(live, settings))
        return 'unchanged';
    const old = snapshot ?? (rendered && withChangesUndone(live, rendered, versions));
    if (old)
        return (await overwrite(kube, live, old)) ? 'restored' : 'unchanged';
    return byKey(revision_objectsOf(target.hooks)).has(key) ? 'unknown' : 'unchanged';
}
/** Gives their old content back to the hooks that a later revision has replaced or deleted. */
async function restoreHooks(session, history) {
    const inManifest = byKey(history.target.objects);
    const isAtStake = ({ object }) => holdsConfig(object) &&
        history.existed.has(keyOfObject(object)) &&
        !inManifest.has(keyOfObject(object));
    const hooks = history.later.flatMap((revision) => revision.hooks).filter(isAtStake);
    const report = { restored: [], left: [] };
    await inParallel(Map.groupBy(hooks, ({ object }) => keyOfObject(object)).values(), async (all) => {
        const versions = all;
        const object = nameOfObject(versions[0].object);
        const reason = 'it is a hook that was replaced, and could not be put back as it was';
        try {
            const result = await restore_hooks_restore(session, history, versions);
            if (result === 'restored')
                report.restored.push(object);
            if (result === 'unknown') {
                report.left.push({ object, reason: `${reason}: its old content is not known` });
            }
        }
        catch (error) {
            if (!(0,kube_faults/* isRejection */.aK)(error))
                throw error;
            report.left.push({ object, reason: `${reason}: ${error.message}` });
        }
    });
    return report;
}

;// CONCATENATED MODULE: ./src/release/steps/clear-the-way.ts
// Deletes, ahead of the rest, what a rollback's target lacks and what could spoil that rollback.







async function afterFailure(session, journal, { created, target }, moment) {
    const failed = created.at(-1);
    const keys = byKey(failed ? toDeleteBeforeRollback(failed, target, journal)[moment] : []);
    if (keys.size === 0 || !session.settings.cleanupOnFail)
        return undefined;
    const only = (object) => keys.has(keyOfObject(object));
    const request = { plan: journal.plan, created, live: undefined, sparesData: false, only };
    return (await removeNewObjects(session, request)).removed;
}
/** Only what Helm would delete in an upgrade, and so no data. */
async function onRequest(session, { plan: { objects } }, { target }, moment) {
    const deferred = new Set(objects.protected.map(keyOf));
    const refs = objects.dropped.filter((ref) => !deferred.has(keyOf(ref)));
    const dropped = [...(await readObjects(session.kube, refs)).values()];
    const going = inTheWayOf(target, dropped)[moment];
    const early = going.some(runsPods) ? await removeBeforeOperators(session, dropped) : [];
    const candidates = going.map((live) => ({ live }));
    const decide = (one) => decidePrune(one, { ...session.settings, sparesData: true });
    return [...early, ...(await removeBy(session, candidates, decide)).removed];
}
async function clearTheWay(session, journal, revisions, moment) {
    const clear = journal.plan.action === 'deploy' ? afterFailure : onRequest;
    return { removed: await clear(session, journal, revisions, moment) };
}

;// CONCATENATED MODULE: ./src/release/steps/helm/held-helm.ts












/**
 * A running `helm upgrade` or `helm rollback`. Its requests pass through the gateway, our proxy on
 * loopback, which holds it between its parts: so the wait can come before its post hooks, and its
 * record stays pending until both have passed.
 */
class HeldHelm {
    /** The revision as Helm stored it, which can differ from an earlier render. */
    revision;
    #record;
    #helm;
    #hasExited = false;
    #firstWriteAt;
    #wroteMore = false;
    #session;
    #journal;
    #command;
    constructor(session, journal, command) {
        this.#session = session;
        this.#journal = journal;
        this.#command = command;
    }
    async apply() {
        const { args, predictObjects } = this.#command;
        this.#helm = await startHelm(this.#session, { args, predictObjects, policy: this.#policy() });
        try {
            await this.#runTo('applying');
            await this.#command.afterPreHooks?.();
            await this.#runTo('applied');
            // With a record that the gateway has not recognised, there is nothing to hold Helm for.
            if (!this.revision)
                await this.#runTo('exit');
        }
        catch (error) {
            if (error instanceof Failed)
                this.#addApplyToTimeline({ hasFailed: true });
            throw error;
        }
        // Not awaited, to save time: if the runner is lost first, the next run rolls the revision back.
        void this.#journal.markApplied();
        this.#addApplyToTimeline({ hasFailed: false });
        return this.#asApplied(this.revision);
    }
    get hasPostHooks() {
        return !this.#hasExited && this.#hooksOf('post').length > 0;
    }
    async runPostHooks() {
        if (this.hasPostHooks)
            await ownHistory(this.#session.records, this.#journal);
        await this.#runTo('closing');
    }
    async finish() {
        if (this.#hasExited)
            return { wroteMore: false };
        const { number, operation } = this.#command;
        const history = await ownHistory(this.#session.records, this.#journal);
        const earlier = history.filter((entry) => entry.number < number);
        await supersede(this.#session, earlier);
        const base = earlier.at(-1);
        if (operation === 'install' && base)
            await markReinstalled(this.#session, base);
        await this.#runTo('exit');
        return { wroteMore: this.#wroteMore };
    }
    async stop() {
        await this.#helm?.stop();
    }
    get #isDeployed() {
        return this.#record?.status === 'deployed';
    }
    async #runTo(point) {
        if (this.#hasExited || !this.#helm)
            return;
        const where = await this.#command.hooks
            .during(this.#helm.runTo(point))
            .catch((error) => {
            // Once its record is deployed, how Helm ends says nothing about the release.
            if (error instanceof Failed && this.#isDeployed)
                return 'exited';
            throw error;
        });
        this.#hasExited = where === 'exited';
        if (this.#hasExited && !this.#isDeployed)
            await this.#readWhatHelmLeft();
    }
    /** For a Helm that has reported success, though the gateway saw no closing record. */
    async #readWhatHelmLeft() {
        const { number } = this.#command;
        if (!this.#record)
            await this.#command.onUnrecognisedRecord?.();
        const stored = await readRevision(this.#session, number);
        this.revision = stored ?? this.revision;
        await ownHistory(this.#session.records, this.#journal);
        const status = stored?.release.info.status;
        if (status === 'deployed')
            return;
        const found = status ? `left revision ${number} ${status}` : 'stored no revision';
        throw new Failed(`Helm reported success, but ${found}`);
    }
    #hooksOf(stage) {
        const event = `${stage}-${this.#command.operation}`;
        return this.revision ? hooksOn(this.#session.settings, this.revision, event) : [];
    }
    #asApplied(revision) {
        const { leftAlone, prior } = this.#command;
        const storedAt = this.#record?.created ?? this.#journal.plan.since;
        return { revision: without(leftAlone, revision), storedAt, prior };
    }
    #addApplyToTimeline({ hasFailed }) {
        const { timeline, clock } = this.#session;
        const stage = this.#command.operation === 'rollback' ? 'rollback' : 'deploy';
        const start = this.#firstWriteAt;
        if (start === undefined)
            return;
        timeline.add({ stage, name: 'apply', start, end: clock.now(), hasFailed });
    }
    #policy() {
        const session = this.#session;
        const { number, hooks, leftAlone, policy } = this.#command;
        return {
            ...policy,
            record: session.records.refOf(number),
            leavesAlone: (ref) => leftAlone?.has(keyOf(ref)) ?? false,
            correctRejected: async (ref) => this.revision && correctRejected(session, this.#asApplied(this.revision), ref),
            beforeRecord: (written) => this.#beforeRecord(written),
            onRecord: (stored) => this.#onRecord(stored),
            updateRecord: (written) => this.#updateRecord(written),
            beforeHook: hooks.beforeHook,
            keepsHook: hooks.keepsHook,
            endOfHook: async (created, isOld) => {
                const end = await hooks.endOfHook(created, isOld);
                // A hook takes long enough for someone else to come and go.
                if (runsToEnd(created))
                    await ownHistory(session.records, this.#journal);
                return end;
            },
            onWrite: (subject) => this.#onWrite(subject),
        };
    }
    async #beforeRecord(written) {
        await ownHistory(this.#session.records, this.#journal);
        const { number } = historyEntryOf(written);
        if (number === this.#command.number)
            return;
        throw new errors/* ChangedBySomeoneElse */.HG(`Someone else changed the release, so Helm would make revision ${number}`);
    }
    async #onRecord(stored) {
        const session = this.#session;
        this.#record = historyEntryOf(stored);
        void this.#journal.markStored();
        this.revision = await parseRevision(session, session.records.decode(stored));
        await follow(session, this.revision, this.#command.operation);
        const hooks = asGatewayHooks({ pre: this.#hooksOf('pre'), post: this.#hooksOf('post') });
        return { hooks, objects: this.revision.objects.map(refOf) };
    }
    async #updateRecord(written) {
        // Helm relabels earlier records even when it fails. `finish` writes what is true of them.
        if (!this.#record || historyEntryOf(written).number !== this.#command.number)
            return;
        this.#record = await storeHelmsUpdate(this.#session, this.#record, written);
    }
    #onWrite(subject) {
        this.#wroteMore ||= this.#isDeployed;
        const isFirst = subject === 'object' && this.#firstWriteAt === undefined;
        if (!isFirst)
            return;
        this.#firstWriteAt = this.#session.clock.now();
        void this.#journal.markWriting();
    }
}

;// CONCATENATED MODULE: ./src/release/steps/helm/rollback.ts









/**
 * `helm rollback` acts on the difference between two manifests, not on the cluster. Given one that
 * lists just the target's objects, as the newest revision left them, it deletes nothing and misses
 * nothing.
 */
function manifestToRollBackFrom(newest, target) {
    const left = byKey(newest.filter(({ metadata }) => metadata.name));
    // Helm 4.0.0 to 4.1.0 take another apiVersion for another object.
    const asLeft = (object) => ({
        ...(left.get(keyOfObject(object)) ?? object),
        apiVersion: object.apiVersion,
    });
    return manifestOf(target.map(asLeft));
}
/**
 * The annotations of a custom resource that were deployed before the run and gone again by then.
 * Its operator has taken each as an order, which the rollback must not give again.
 */
function consumedAnnotations({ earlier, existing }, failed, ref) {
    const before = isBuiltIn(ref) ? undefined : existing?.get(keyOf(ref));
    if (!before)
        return [];
    const stated = earlier
        .filter(({ release }) => release.version < failed)
        .map(({ objects }) => objects.find((object) => keyOfObject(object) === keyOf(ref)));
    return keysOf(stated.at(-1)?.metadata.annotations).filter((name) => fieldOf(before.metadata.annotations, name) === undefined);
}
/** `helm rollback`, ready to be started. It brings back `target` over the `newest` record. */
function helmRollback(session, journal, request) {
    const { records, settings } = session;
    const { action, author, base } = journal.plan;
    const extra = action === 'deploy' ? harmlessToRollback(settings.extra) : settings.extra;
    const { newest, target, prior, hooks, leftAlone } = request;
    const [from, to] = [newest.release.version, target.release.version];
    const number = from + 1;
    const manifest = manifestToRollBackFrom(newest.objects, target.objects);
    // Helm starts from the newest record in its list. It gets the target by name, and copies its
    // labels.
    const showRecord = (record, read) => {
        const shown = historyEntryOf(record);
        if (read === 'list' && shown.number === from) {
            return records.edited(record, (release) => ({ ...release, manifest }));
        }
        if (read === 'list' || shown.number !== to)
            return record;
        const origin = originOf(shown, rollbackTargetOf(target.release));
        const rollback = { author, revision: number, to, target: origin };
        const labels = { ...shown.labels, ...labelsOfRollback(session.run, rollback) };
        return { ...record, metadata: { ...record.metadata, labels } };
    };
    return new HeldHelm(session, journal, {
        operation: 'rollback',
        number,
        prior,
        hooks,
        leftAlone,
        afterPreHooks: request.afterPreHooks,
        args: rollbackArgs(settings.release, to, settings.timeout, extra),
        policy: {
            showRecord,
            defersDelete: () => true,
            // As on Helm 3. What others had written is put back once Helm is done.
            mayForce: () => true,
            annotationsToOmit: (ref) => consumedAnnotations(prior, base.number + 1, ref),
        },
        onUnrecognisedRecord: () => markIfRollbackTo(session, { author, number, to }),
    });
}

;// CONCATENATED MODULE: ./src/release/steps/roll-back.ts

























/** Scaling a StatefulSet back down must not cost a PVC that was there before the run. */
async function pinOlderPvcs(session, journal, newest, target) {
    const { existed } = journal.plan.objects;
    const pvcs = await pvcsOf(session.kube, target.objects.filter(deletesOnScaleDown));
    const older = byKey(pvcs.filter((pvc) => existed.includes(keyOfObject(pvc))));
    const pins = await pvcsToPin(session.kube, newest, target, older);
    if (pins.length === 0)
        return;
    await journal.addPins(pins);
    await pin(session, pins);
}
/** Puts back what Helm will not, and deletes what would be in its way. */
async function beforeHelm(session, journal, { newest, created, target, prior }, findings) {
    const { action, since, objects } = journal.plan;
    if (action === 'rollback')
        await pin(session, journal.pins);
    else {
        await pinOlderPvcs(session, journal, newest, target);
        await clearHooks(session, newest.hooks, since);
        addUndone(findings, await restoreAdopted(session, objects.adopted, findings.before.snapshots));
        addUndone(findings, await clearTheWay(session, journal, { created, target }, 'beforeApply'));
    }
    const blocking = hooksFor(session.settings, target, 'rollback').filter(blocksNextRun);
    await clearHooks(session, blocking, since);
    const later = prior.earlier.filter((revision) => revision !== target);
    const existed = new Set(objects.existed);
    addUndone(findings, await restoreHooks(session, { ...prior, target, later, existed }));
}
/** Puts back what Helm has written over, and deletes the new workloads, which may hold a port. */
async function afterApply(session, journal, { created, target, prior, found }, findings) {
    const sources = [...found.editedInRun, ...othersValuesBefore(prior)];
    const own = without(found.leftAlone, target).objects;
    addUndone(findings, await restoreOthersValues(session.kube, own, sources));
    addUndone(findings, await clearTheWay(session, journal, { created, target }, 'beforeWait'));
}
/** Notes in the journal why the rollback has failed. An error that is no verdict is thrown. */
async function withVerdict(session, journal, { watching, findings }, work) {
    const options = { watching, isRollback: true, excused: journal.plan.objects.unhealthy };
    try {
        await withWait(session, options, findings, work);
    }
    catch (error) {
        const isNoVerdict = isRollbackApplied(journal)
            ? isUnreadable(error)
            : error instanceof retry/* Unreachable */.LL;
        if (isNoVerdict || error instanceof errors/* ChangedBySomeoneElse */.HG || isInterruption(error))
            throw error;
        findings.rollbackFailure = errors_failureOf(error);
        await journal.markRollbackFailed(findings.rollbackFailure);
    }
}
/** Takes the old revision through the sequence, with `helm rollback` and its rollback hooks. */
async function rollBack(session, journal, observed, findings) {
    const { history, created, target } = observed;
    const newest = await newestOf(session, journal.plan, created);
    if (!newest || !target) {
        throw new Error(`revision ${journal.plan.target} is no longer in the history`);
    }
    session.log.info(`Rolling back to revision ${target.release.version}`);
    const [prior] = await Promise.all([
        priorStateOfRollback(session, journal.plan, { ...observed, target }, findings.before),
        follow(session, target, 'rollback'),
    ]);
    const fromAndTo = { newest, created, target, prior };
    await withVerdict(session, journal, { watching: 'rollout', findings }, async (wait) => {
        const hooks = new HookRuns(session, { wait, operation: 'rollback', journal });
        await hooks.awaitStartedBefore();
        await beforeHelm(session, journal, fromAndTo, findings);
        await journal.markRollingBack(newest.release.version + 1);
        // Left in place, an unfinished rollback would be what Helm starts from, and change nothing.
        const unfinished = ownRollback(history, journal.plan);
        if (unfinished)
            await removeRecords(session, [unfinished]);
        await makeRoomInHistory(session, history.filter((entry) => entry !== unfinished), journal.plan);
        const found = await readTargetObjects(session, journal.plan, target);
        addUndone(findings, found);
        // A hook may still turn down a requested rollback, and the live revision must then be whole.
        const afterPreHooks = async () => {
            if (journal.plan.action !== 'rollback')
                return;
            addUndone(findings, await clearTheWay(session, journal, fromAndTo, 'beforeApply'));
        };
        const request = { ...fromAndTo, hooks, afterPreHooks, leftAlone: found.leftAlone };
        const pending = {
            helm: helmRollback(session, journal, request),
            wait,
            afterApply: () => afterApply(session, journal, { ...fromAndTo, found }, findings),
        };
        await runSequence(session, journal, pending, findings);
    });
}
/** For a rollback that is applied, and whose Helm is gone. */
async function resumeRollback(session, journal, observed, findings) {
    const record = ownRollback(observed.history, journal.plan);
    const target = await readRevision(session, record.number);
    if (!target)
        return;
    const [prior, found] = await Promise.all([
        priorStateOfRollback(session, journal.plan, { ...observed, target }, findings.before),
        readTargetObjects(session, journal.plan, target),
    ]);
    addUndone(findings, found);
    const fromAndTo = { created: observed.created, target, prior, found };
    const applied = { revision: without(found.leftAlone, target), storedAt: record.created, prior };
    await withVerdict(session, journal, { watching: 'resumed', findings }, (wait) => {
        const pending = {
            helm: new LostHelm(session, journal, { operation: 'rollback', record, applied, wait }),
            wait,
            afterApply: () => afterApply(session, journal, fromAndTo, findings),
        };
        return runSequence(session, journal, pending, findings);
    });
}

;// CONCATENATED MODULE: ./src/release/steps/wait-for-hooks.ts




/**
 * Neither Helm nor a deletion may come over a running hook. A result means that one outlasted the
 * timeout.
 */
async function waitForRunningHooks(session, journal, observed, findings) {
    const running = await waitForHooks(session, await hooksOfRun(session, journal, observed));
    if (!running)
        return;
    const isDeploy = journal.plan.action === 'deploy';
    const rollbackFailure = rollbackFailureIn(journal);
    const causes = [
        isDeploy && upgradeCause(journal, findings),
        rollbackFailure && `The rollback failed: ${rollbackFailure.cause}`,
        running,
    ];
    return {
        status: rollbackFailure ? 'rollback-failed' : 'failed',
        reason: causes.filter(Boolean).join('. '),
        changed: isDeploy || rollbackIn(journal) !== undefined,
    };
}

;// CONCATENATED MODULE: ./src/release/steps/driver.ts






















const STEPS = {
    resume: resume,
    'await-job': awaitJob,
    'give-up-on-job': (_, journal) => giveUpOnJob(journal),
    accept: accept,
    'record-failure': recordFailure,
    'wait-for-hooks': waitForRunningHooks,
    'roll-back': rollBack,
    'resume-rollback': resumeRollback,
    'finish-rollback': finishRollback,
    'give-up-rollback': giveUpRollback,
    'remove-install': removeInstall,
    'leave-failed': leaveFailed,
    'leave-as-it-runs': leaveAsItRuns,
    'leave-untouched': leaveUntouched,
};
/** The steps that the timeline shows, beside the hooks and workloads that they wait for. */
const TIMED = {
    'wait-for-hooks': 'wait for running hooks',
    'roll-back': 'rollback',
    'remove-install': 'remove the first install',
};
// Twice the longest way through the states. More means that something keeps undoing a step.
const MOST_STEPS = 20;
/** This run's own job goes on, and a run that is out of date must change nothing. */
function mayJobBeLost(run, journal, history) {
    const record = ownUpgrades(history, journal).at(-1);
    if (origin_isMadeBy(run, record))
        return run.attempt > (journal.plan.awaitedJob?.attempt ?? Infinity);
    return !overtakerOf(run, { history: [record], queued: false });
}
async function chooseStep(session, journal, observed, { before }) {
    const { state, reason, history, target } = observed;
    const mustNotUndo = (rollbackFailureIn(journal) ?? failureIn(journal))?.mustNotUndo;
    const isLive = isApplied(journal) && ownUpgrades(history, journal).length > 0;
    let edits;
    if (state === 'failed' && isLive && !mustNotUndo) {
        const applied = await upgradeAsApplied(session, journal, observed, before);
        edits = await findEdits(session, journal, applied).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    }
    const step = nextStep(state, {
        ...journal.plan.settings,
        actor: journal.actor,
        isInstall: journal.plan.isInstall,
        hasTarget: target !== undefined,
        mayJobBeLost: state === 'awaiting-job' && mayJobBeLost(session.run, journal, history),
        mustNotUndo: mustNotUndo ?? edits !== undefined,
    });
    session.log.debug(`State ${state}, since ${reason}. Next: ${step}`);
    return { ...observed, edits, step };
}
/** Someone else's change stops the step. The next observation says what that change was. */
async function take(session, journal, { step, ...facts }, findings) {
    if (step === 'leave-to-others')
        return leaveToOthers(session, journal, facts);
    const work = () => whileUnchanged(session, journal, (watched) => STEPS[step](watched, journal, facts, findings));
    const name = TIMED[step];
    const hasFailed = () => step === 'roll-back' && findings.rollbackFailure !== undefined;
    try {
        if (!name)
            return await work();
        return await session.timeline.measure({ stage: 'rollback', name }, work, hasFailed);
    }
    catch (error) {
        if (!(error instanceof errors/* ChangedBySomeoneElse */.HG))
            throw error;
    }
}
async function drive(session, journal, findings) {
    let observed;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
        observed = await observe(session, journal, observed);
        const chosen = await chooseStep(session, journal, observed, findings);
        const result = await take(session, journal, chosen, findings);
        if (!result)
            continue;
        // These two leave the journal open, for the next run or the post step to go on from.
        if (chosen.step !== 'wait-for-hooks' && chosen.step !== 'await-job') {
            await unpin(session, journal.pins);
            journal.close();
        }
        return withFindings(result, { run: session.run, journal, observed, findings });
    }
    throw new Error(`the release keeps changing: ${observed?.reason}`);
}
/** Takes the journal to its end, under the settings of the run that began it. */
async function finishRun(current, journal, findings) {
    const asked = journal.plan.settings;
    // A later run may have been given longer for the very hook that the earlier one gave up on.
    const timeout = Math.max(current.settings.timeout, asked.timeout);
    const settings = { ...current.settings, ...asked, timeout };
    const session = journal.actor === 'same-run' ? current : { ...current, settings };
    try {
        return await drive(session, journal, findings);
    }
    catch (error) {
        if (isInterruption(error))
            throw error;
        return resultAfterError(session, journal, error, findings);
    }
}
/**
 * After an API error, a second try at the sequence. It too resolves only if the revision passes.
 */
async function checkAgain(session, journal, cause, findings) {
    session.log.info(cause);
    const observed = await observe(session, journal);
    if (observed.state === 'not-checked') {
        await take(session, journal, { ...observed, step: 'resume' }, findings);
    }
    if (journal.progress.phase === 'passed')
        return;
    throw findings.failure ? Failed.of(findings.failure) : new Failed(cause);
}

;// CONCATENATED MODULE: ./src/release/storage/journal/journal.ts
// Every change of a journal, each as a named transition:
//
//   planned → applying → waiting → testing → verifying → passed
//   any of those → failed → removing, or → rolling-back → rollback-failed
//
// A rollback that was asked for goes from `planned` to `rolling-back`.




function newJournal(plan, pins) {
    return { format: FORMAT, plan, progress: { phase: 'planned' }, hooks: [], pins };
}
/**
 * A journal that is open under this run's lock. A transition shows at once, and its promise
 * resolves when it is stored. One that need not be stored before the run goes on may be left
 * unawaited, since each later write carries it too.
 */
class Journal {
    actor;
    #stored;
    #lock;
    #secrets;
    constructor(lock, secrets, stored, actor) {
        this.#lock = lock;
        this.#secrets = secrets;
        this.#stored = stored;
        this.actor = actor;
    }
    get plan() {
        return this.#stored.plan;
    }
    get progress() {
        return this.#stored.progress;
    }
    get hooks() {
        return this.#stored.hooks;
    }
    get pins() {
        return this.#stored.pins;
    }
    /** The time of the last write, by the API server's clock. */
    get serverTime() {
        return this.#lock.serverTime;
    }
    toJSON() {
        return this.#stored;
    }
    /** Puts it into the lock as it is. */
    store() {
        return this.#change({});
    }
    /** Nothing is left to recover. */
    close() {
        this.#lock.closeJournal();
    }
    /** Helm has created the record of the upgrade, or of the rollback. */
    markStored() {
        return this.#advance('applying', 'stored');
    }
    /** Helm is about to write its first object. From then on, a rollback's record has to stay. */
    markWriting() {
        return rollbackIn(this)?.stage === 'stored'
            ? this.#advance('applying', 'applying')
            : Promise.resolve();
    }
    markApplied() {
        return this.#advance('waiting', 'applied');
    }
    markReady() {
        return this.#advance(this.plan.settings.test ? 'testing' : this.#phaseAfterTests, 'ready');
    }
    markTested() {
        return this.#advance(this.#phaseAfterTests);
    }
    markVerified() {
        return this.#advance('passed');
    }
    /**
     * The upgrade has failed. The first cause stands. `wasApplied` is for a record which shows that,
     * though the journal had not come so far.
     */
    markFailed(news, { wasApplied = false } = {}) {
        if (this.progress.phase === 'removing')
            return this.store();
        const { cause, mustNotUndo, lastRevision } = failureIn(this) ?? news;
        const reached = wasApplied && !isApplied(this) ? 'waiting' : reachedIn(this);
        const failure = { cause: storable(this.#secrets, cause), reached, mustNotUndo, lastRevision };
        return this.#change({ progress: { phase: 'failed', failure } });
    }
    /** The records of a failed first install are about to be deleted. */
    markRemoving() {
        const failure = failureIn(this);
        if (!failure)
            throw this.#wrongPhase();
        return this.#change({ progress: { phase: 'removing', failure } });
    }
    /** Helm is about to be started, to make this revision. */
    markRollingBack(revision) {
        const rollback = { revision, stage: 'starting' };
        return this.#change({ progress: { phase: 'rolling-back', failure: failureIn(this), rollback } });
    }
    markRollbackFailed({ cause, kind, mustNotUndo }) {
        const rollbackFailure = { cause: storable(this.#secrets, cause), kind, mustNotUndo };
        const earlier = { failure: failureIn(this), rollback: rollbackIn(this) };
        return this.#change({ progress: { phase: 'rollback-failed', ...earlier, rollbackFailure } });
    }
    addHook(hook) {
        return this.#change({ hooks: [...this.hooks, hook] });
    }
    /** The hook exists. With `succeeded`, it has ended too. */
    markHookSeen(ref, { succeeded } = {}) {
        const last = this.hooks.findLast((hook) => keyOf(hook.ref) === keyOf(ref));
        const seen = (hook) => hook === last ? { ref: hook.ref, event: hook.event, succeeded } : hook;
        return this.#change({ hooks: this.hooks.map(seen) });
    }
    /** For a hook that was never created. */
    removeHook(hook) {
        return this.#change({ hooks: this.hooks.filter((other) => other !== hook) });
    }
    addPins(pins) {
        return this.#change({ pins: [...this.pins, ...pins] });
    }
    get #phaseAfterTests() {
        return this.plan.verify ? 'verifying' : 'passed';
    }
    /** Moves on whichever is under way: the upgrade to `phase`, or the rollback to `stage`. */
    #advance(phase, stage) {
        const { progress } = this;
        if (progress.phase === reachedIn(this))
            return this.#change({ progress: { phase } });
        if (progress.phase !== 'rolling-back' || !stage)
            throw this.#wrongPhase();
        return this.#change({ progress: { ...progress, rollback: { ...progress.rollback, stage } } });
    }
    #wrongPhase() {
        return new Error(`The journal does not allow that change in the phase ${this.progress.phase}`);
    }
    #change(changes) {
        const earlier = this.#stored;
        this.#stored = { ...earlier, ...changes };
        const write = this.#lock.write(JSON.stringify(this.#stored), this.plan.base.number + 1);
        // The lock takes back what the server has rejected, so the same goes here.
        write.catch((error) => {
            if (error instanceof kube_faults/* ApiError */.hD)
                this.#stored = earlier;
        });
        return write;
    }
}

;// CONCATENATED MODULE: ./src/release/storage/lock/notes-on-record.ts
// A webhook that rejects the lock must let Helm's records through, or no Helm could work. So what
// the lock cannot take meanwhile is left in an annotation of a record.



/** A hash of the journal in the lock, a space, and the journal that has replaced it. */
const notes_on_record_JOURNAL = 'steady-helm/journal';
/** The holder that has ended without being able to give up the lock. */
const RELEASED = 'steady-helm/lock-released';
// An object's annotations may hold 256 KiB in all.
const LONGEST_JOURNAL = 200_000;
const prefixFor = (inLock = '') => `${shortHash(inLock, 16)} `;
async function findNote({ records }, name, isIt) {
    const notes = (await records.list()).map(({ object }) => object.metadata.annotations?.[name]);
    return notes.findLast((note) => note !== undefined && isIt(note));
}
/** Does nothing if that revision has no record. */
async function noteJournal({ kube, records }, revision, { inLock, journal }) {
    if (journal.length > LONGEST_JOURNAL) {
        throw new Error('The journal is too large to be kept while a webhook rejects the lock');
    }
    const annotations = { [notes_on_record_JOURNAL]: prefixFor(inLock) + journal };
    await kube.merge(records.refOf(revision), { metadata: { annotations } });
}
/** The journal as its run last had it. */
async function latestJournal(tools, inLock) {
    const prefix = prefixFor(inLock);
    const note = await findNote(tools, notes_on_record_JOURNAL, (one) => one.startsWith(prefix));
    return note?.slice(prefix.length) ?? inLock;
}
async function noteReleased({ kube, records }, holder) {
    const newest = (await records.list()).at(-1);
    const annotations = { [RELEASED]: holder };
    if (newest)
        await kube.merge(refOf(newest.object), { metadata: { annotations } });
}
/** For a lock that nobody can write: whether a run may still be working under it. */
async function mayBeHeld(tools, lock) {
    const holder = holderOf(lock);
    return holder !== undefined && !(await findNote(tools, RELEASED, (one) => one === holder));
}

;// CONCATENATED MODULE: ./src/release/storage/journal/open.ts









const ANY_FORMAT = dist/* variant */.Oxt('format', [JOURNAL, FORMAT_1]);
function problemWith(value) {
    const format = value?.format;
    if (typeof format === 'number' && format > FORMAT) {
        return `has format ${format}, which only a newer steady-helm can read. Use that version`;
    }
    const [issue] = dist/* safeParse */.xLC(ANY_FORMAT, value).issues ?? [];
    const field = issue && dist/* getDotPath */.BuJ(issue);
    return issue && `is damaged${field ? ` at "${field}"` : ''}. Check the release by hand`;
}
/** `lock` names the object that the text came from. */
function parseJournal(text, lock) {
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        // The schema rejects it below.
    }
    const problem = problemWith(value);
    if (!problem)
        return value;
    throw new errors/* Refusal */.P_(`The journal that an unfinished run left in ${lock} ${problem}, or delete that object to skip its recovery.`);
}
/** Refuses a journal that cannot be read. */
function journalIn(records, lock) {
    const text = journalTextIn(records.storage, lock);
    return text ? parseJournal(text, nameOfObject(lock)) : undefined;
}
/** The journal that the lock came with, if any, in today's format. */
async function openJournal(session, lock) {
    if (!lock.journalText)
        return undefined;
    const text = await latestJournal(session, lock.journalText);
    const found = parseJournal(text, nameOf(lockRef(session)));
    const stored = found.format === FORMAT ? found : await migrate(session, found);
    const actor = stored.plan.author === session.run.holder ? 'post-step' : 'later-run';
    const journal = new Journal(lock, session.secrets, stored, actor);
    if (stored !== found)
        await journal.store();
    return journal;
}

;// CONCATENATED MODULE: ./src/release/namespace.ts





const namespace_POLL = 500;
function isNamespaceTerminating(error) {
    return (0,kube_faults/* isForbidden */.US)(error) && (0,errors/* messageOf */.bD)(error).includes('being terminated');
}
/** Undefined if it is missing, and also without the right to read it. */
function readNamespace({ kube, settings, }) {
    return kube.get(refTo(CORE.Namespace, undefined, settings.namespace)).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
}
/** False also without the right to know. */
async function isNamespaceMissing({ kube, settings, }) {
    const live = kube.get(refTo(CORE.Namespace, undefined, settings.namespace), {
        metadataOnly: true,
    });
    return (await live.then((found) => !found, (0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US))) ?? false;
}
/**
 * Waits for a namespace that is being deleted. If it is still there at the timeout, says what holds
 * it.
 */
async function waitForTermination(session) {
    const { clock, signal, log, settings } = session;
    const deadline = clock.now() + settings.timeout;
    for (let polls = 0;; polls++) {
        const live = await readNamespace(session);
        if (!live?.metadata.deletionTimestamp)
            return undefined;
        if (polls === 0)
            log.info(`Waiting for namespace ${settings.namespace} to finish Terminating`);
        if (clock.now() >= deadline) {
            const { status, spec } = live;
            const blockers = (status?.conditions ?? [])
                .filter((condition) => condition.status === 'True')
                .map(({ message }) => message);
            const finalizers = [...(live.metadata.finalizers ?? []), ...(spec?.finalizers ?? [])].map((name) => `finalizer ${name}`);
            const holders = [...blockers, ...finalizers].join('; ');
            return `Namespace ${settings.namespace} is still Terminating after ${(0,runtime_clock/* formatDuration */.a3)(settings.timeout)}: ${holders}. Repair the controller behind that finalizer, or remove it.`;
        }
        await clock.sleep(namespace_POLL, signal);
    }
}
function refuseUnlessAsked(settings) {
    if (settings.createNamespace)
        return;
    throw new errors/* Refusal */.P_(`Namespace ${settings.namespace} does not exist, or is being deleted. Create it, or set "create-namespace: true".`);
}
async function create({ kube, settings }, { labels, isInChart }, dryRun) {
    const name = settings.namespace;
    const plain = {
        apiVersion: 'v1',
        kind: 'Namespace',
        metadata: { name, labels: { name, ...labels } },
    };
    const marked = asHelmSends({ ...plain, metadata: { name, labels } }, settings);
    try {
        await kube.create(isInChart ? marked : plain, { dryRun }).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isConflict */.dh));
    }
    catch (error) {
        throw (0,kube_faults/* isForbidden */.US)(error)
            ? new errors/* Refusal */.P_(`Cannot create namespace ${name}: ${(0,errors/* messageOf */.bD)(error)}. Create it beforehand, or grant that right.`)
            : error;
    }
}
/** For a namespace that is missing or being deleted. */
async function createNamespace(session, describe) {
    refuseUnlessAsked(session.settings);
    const stuck = await waitForTermination(session);
    if (stuck)
        throw new errors/* Refusal */.P_(stuck);
    await create(session, await describe());
    session.log.note(`Created Namespace/${session.settings.namespace}. It is kept even if the run fails, because deleting a Namespace deletes everything in it.`);
}
/** For a dry run: refuses as `createNamespace` would. */
async function tryNamespace(session, { isReadOnly }) {
    refuseUnlessAsked(session.settings);
    if (!isReadOnly)
        await create(session, { labels: {} }, 'All');
}

;// CONCATENATED MODULE: ./src/release/storage/lock/try-write.ts


/** One try at writing the lock, or at creating it if it has no UID. The caller retries. */
async function tryWrite(kube, lock, options = {}) {
    const once = kube.with({ retryFor: 0, onFault: undefined, isUrgent: true });
    try {
        const write = lock.metadata.uid
            ? once.replace(lock, options).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4))
            : once.create(lock, options.query);
        return { written: await write.catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isConflict */.dh)) };
    }
    catch (error) {
        const cause = (0,retry/* lastFaultOf */.ej)(error);
        if ((0,kube_faults/* isFromAdmission */.AS)(cause))
            return { rejection: cause };
        throw cause;
    }
}

;// CONCATENATED MODULE: ./src/release/storage/lock/first-write.ts
// The write that takes the lock, and what to do if admission rejects it. Plain Helm writes no lock,
// and must not be the only one that can deploy or repair such a release.









async function isFromOwnWebhook(tools, { message }, { number }) {
    const names = admissionNamesIn((await readRevision(tools, number))?.objects ?? []);
    const quoted = message.split(/[^\w.-]+/);
    return names.some((name) => quoted.includes(name));
}
/**
 * Writes the lock over `stored`, or creates it. Gives nothing if another run was quicker. If the
 * release's own webhook rejects a lock that is free, it is given unstored: no other run can have it.
 */
function writeFirst(tools, stored, query) {
    const { kube, records, run, clock, settings } = tools;
    const journal = stored && journalTextIn(records.storage, stored);
    const wanted = lockObject(tools, { holder: run.holder, journal, stored });
    return (0,retry/* retry */.L5)(kube.policy, async () => {
        const first = await tryWrite(kube, wanted, { query });
        if (!first.rejection)
            return first.written;
        // Admission comes before the server would tell that there is a lock.
        if (!stored && (await kube.get(refOf(wanted))))
            return undefined;
        const newest = (await records.list()).at(-1);
        if (!newest)
            throw first.rejection;
        const labels = { ...usersLabelsOn(newest), ...wanted.metadata.labels };
        const metadata = { ...wanted.metadata, labels };
        const { written, rejection } = await tryWrite(kube, { ...wanted, metadata }, { query });
        if (!rejection)
            return written;
        // A run that has begun may be unable to say so in the lock.
        const isRecent = clock.date() - Date.parse(newest.created) < settings.abandonedAfter;
        const mayBeInUse = stored ? await mayBeHeld(tools, stored) : isPending(newest) && isRecent;
        if (mayBeInUse || !(await isFromOwnWebhook(tools, rejection, newest)))
            throw rejection;
        return { ...wanted, metadata: { ...metadata, creationTimestamp: await kube.serverTime() } };
    });
}

;// CONCATENATED MODULE: ./src/release/storage/lock/lock.ts







/** Others take the lock over once they have seen no renewal for this long. */
const TAKEOVER_AFTER = 30_000;
/** The holder stops writing well before that. */
const WRITE_FOR = 20_000;
const RENEW_EVERY = 5000;
const RENEW_AFTER_ERROR = 1000;
// A write on a dead connection holds back the renewals behind it. But a webhook that hangs has 10 s
// by default, and at most 30 s, before the API server answers for it.
const WRITE_SILENCE = { usual: 12_000, longest: 35_000 };
const SILENCES_BEFORE_LONGEST = 2;
const RETRY_RELEASE_FOR = 20_000;
// After a cancel, all must be over within the runner's 7.5 s.
const RETRY_AFTER_CANCEL_FOR = 2000;
/** How long a webhook that timed out is certain to have been failing. Its URL tells. */
function hungFor(rejection) {
    const timedOut = /\?timeout=(\d+)s".*(deadline exceeded|Timeout exceeded)/;
    return Number(timedOut.exec(rejection?.message ?? '')?.[1] ?? 0) * 1000;
}
/**
 * A lock that this run holds, which carries the text of a journal. It is renewed until it is given
 * up, keeps the fence open only while it is certain to be held, and shuts it for good once lost.
 *
 * A write that admission rejects counts as a renewal: the same stops a takeover, and a waiting run
 * starts its count again on it. Otherwise a webhook of the bad revision could block its rollback.
 */
class Lock {
    #journal;
    #stored;
    #isRejected = false;
    #silences = 0;
    #writes = Promise.resolve();
    #writesOnRecord = Promise.resolve();
    #tools;
    /** Past the fence, since a renewal is what opens that. */
    #kube;
    #done = new AbortController();
    /**
     * `sentAt` is no later than when the write that made `stored` was sent, if that is known. If
     * admission rejected that write, `stored` is what was there before, or else has no UID.
     */
    constructor(tools, stored, sentAt = -Infinity) {
        this.#tools = tools;
        this.#kube = tools.kube.with({ fence: undefined, isUrgent: true });
        this.#stored = stored;
        this.#journal = journalTextIn(tools.records.storage, stored);
        tools.fence.openUntil(sentAt + WRITE_FOR);
        // It ends only by being aborted.
        this.#keepRenewing(sentAt + RENEW_EVERY - tools.clock.now()).catch(() => undefined);
    }
    /** The time of the last renewal, by the API server's clock. */
    get serverTime() {
        const { creationTimestamp = '', managedFields = [] } = this.#stored.metadata;
        return [creationTimestamp, ...managedFields.map(({ time = '' }) => time)].sort().at(-1) ?? '';
    }
    get hasJournal() {
        return this.#journal !== undefined;
    }
    get journalText() {
        return this.#journal;
    }
    /**
     * Resolves only if the lock is still this run's. While admission rejects the lock, the journal is
     * kept on the record of `revision`.
     */
    async write(journal, revision) {
        const earlier = this.#journal;
        this.#journal = journal;
        try {
            if (!this.#isRejected)
                await this.#store(this.#kube);
            if (this.#isRejected && revision)
                await this.#storeOnRecord(revision);
        }
        catch (error) {
            // One that the server has rejected, such as for its size, must not fail every later write.
            if (error instanceof kube_faults/* ApiError */.hD)
                this.#journal = earlier;
            throw error;
        }
    }
    renew() {
        return this.#store(this.#kube);
    }
    /** Says that nothing is left to recover. The lock's deletion makes that known. */
    closeJournal() {
        this.#journal = undefined;
    }
    /** Deletes the lock, or with an open journal hands it to whoever comes next. */
    async release() {
        const { log, signal, clock, fence, records, run } = this.#tools;
        this.abandon();
        const usual = Math.min(this.#kube.policy.retryFor, RETRY_RELEASE_FOR);
        const retryFor = signal.aborted || this.#isRejected ? RETRY_AFTER_CANCEL_FOR : usual;
        const limit = new AbortController();
        const timer = clock.sleep(retryFor + RETRY_AFTER_CANCEL_FOR, limit.signal);
        timer.then(() => limit.abort()).catch(() => undefined);
        const kube = this.#kube.with({ retryFor, signal: limit.signal });
        try {
            // First, since a webhook that hangs may use up the time.
            if (this.#isRejected)
                await noteReleased({ kube, records: records.through(kube) }, run.holder);
            await (this.#journal ? this.#vacate(kube) : this.#delete(kube));
        }
        catch {
            if (!this.#isRejected) {
                log.note('The lock could not be released. The next run takes it over after 30s.');
            }
        }
        finally {
            limit.abort();
            fence.openUntil(Infinity);
        }
    }
    /** Stops renewing, and leaves the lock as it is. */
    abandon() {
        this.#done.abort();
    }
    #isOurs(lock) {
        const isAsFound = lock.metadata.resourceVersion === this.#stored.metadata.resourceVersion;
        return isAsFound || holderOf(lock) === this.#tools.run.holder;
    }
    async #vacate(kube) {
        const vacant = (stored) => lockObject(this.#tools, { holder: '', journal: this.#journal, stored });
        await kube.update(refOf(this.#stored), (live) => this.#isOurs(live) ? vacant(live) : undefined);
    }
    async #delete(kube) {
        try {
            let lock = this.#stored.metadata.uid ? this.#stored : await kube.get(refOf(this.#stored));
            while (lock && this.#isOurs(lock) && !(await kube.remove(lock, { ifUnchanged: true }))) {
                lock = await kube.get(refOf(lock));
            }
        }
        catch (error) {
            if (!(0,kube_faults/* isForbidden */.US)(error))
                throw error;
            await this.#vacate(kube);
        }
    }
    async #keepRenewing(firstPause) {
        const signal = AbortSignal.any([this.#done.signal, this.#tools.signal]);
        const once = this.#kube.with({ retryFor: 0, signal });
        for (let pause = Math.max(0, firstPause);;) {
            await this.#tools.clock.sleep(pause, signal);
            pause = await this.#store(once).then(() => (this.#isRejected ? RENEW_AFTER_ERROR : RENEW_EVERY), () => RENEW_AFTER_ERROR);
        }
    }
    /** Writes are made one at a time, each over the version that the last one made. */
    #store(kube) {
        const once = kube.with({ retryFor: 0, onFault: undefined });
        const unwrapped = (error) => {
            throw (0,retry/* lastFaultOf */.ej)(error);
        };
        // Each try takes its turn, so that renewals go on between them.
        return (0,retry/* retry */.L5)(kube.policy, () => {
            const write = this.#writes.then(() => this.#tryToStore(once).catch(unwrapped));
            this.#writes = write.catch(() => undefined);
            return write;
        });
    }
    #storeOnRecord(revision) {
        const write = this.#writesOnRecord.then(async () => {
            const inLock = journalTextIn(this.#tools.records.storage, this.#stored);
            const journal = this.#journal;
            if (journal)
                await noteJournal(this.#tools, revision, { inLock, journal });
        });
        this.#writesOnRecord = write.catch(() => undefined);
        return write;
    }
    async #tryToStore(kube) {
        const { clock, fence, log } = this.#tools;
        while (!this.#done.signal.aborted) {
            const sentAt = clock.now();
            const { written, rejection } = await this.#send(kube);
            // A conflict can be with this run's own write, whose reply was lost.
            const live = written ?? (await kube.get(refOf(this.#stored)));
            if (this.#done.signal.aborted)
                break;
            const isStillAbsent = !live && !this.#stored.metadata.uid && rejection;
            if (!isStillAbsent && !(live && this.#isOurs(live)))
                this.#lose(live);
            this.#stored = live ?? this.#stored;
            if (!written && !rejection)
                continue;
            if (rejection && !this.#isRejected) {
                log.note(`The run went on although its lock was rejected, since no other run could take it then: ${rejection.message}.`);
            }
            this.#isRejected = rejection !== undefined;
            return fence.openUntil(sentAt + hungFor(rejection) + WRITE_FOR);
        }
    }
    async #send(kube) {
        const { holder } = this.#tools.run;
        const lock = lockObject(this.#tools, { holder, journal: this.#journal, stored: this.#stored });
        const silence = WRITE_SILENCE[this.#silences < SILENCES_BEFORE_LONGEST ? 'usual' : 'longest'];
        try {
            const attempt = await tryWrite(kube, lock, { silence });
            if (!attempt.rejection)
                this.#silences = 0;
            return attempt;
        }
        catch (error) {
            if (error instanceof kube_faults/* NoAnswer */.W_)
                this.#silences++;
            // The namespace is gone, and the lock with it.
            if ((0,kube_faults/* isNotFound */.c4)(error))
                return {};
            throw error;
        }
    }
    #lose(live) {
        const how = live ? ` to ${stored_lock_titleOf(live)}` : ', which was deleted';
        const error = new errors/* LockLost */.yS(`This run lost its lock${how}`);
        this.#tools.fence.shutWith(error);
        throw error;
    }
}
/**
 * Gives up the lock after `work`. A cancelled run with an open journal keeps it, for its post step.
 */
async function holding(lock, work) {
    try {
        const result = await work();
        await lock.release();
        return result;
    }
    catch (error) {
        if (error instanceof errors/* Cancelled */.cJ && lock.hasJournal)
            lock.abandon();
        else
            await lock.release();
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/release/storage/lock/acquire.ts












const acquire_POLL = 1000;
// A longer gap between two reads could hide an outage that silenced the holder too.
const LONGEST_GAP = 8000;
// A holder whose renewals are rejected writes for 20 s more, and must be done before a takeover.
const SUSPECT_REJECTION_AFTER = 7000;
const acquire_REMINDER = 30_000;
function adviceOn({ records, settings }, error) {
    const { plural } = records.storage.resource;
    if ((0,kube_faults/* isFromAdmission */.AS)(error)) {
        return `Have that policy admit ${plural} with the label ${LOCK_LABEL}. If it demands a label, add --labels to "helm-args"`;
    }
    if ((0,errors/* messageOf */.bD)(error).includes('exceeded quota')) {
        return `The lock needs room for one more of the ${plural}: raise that quota, or delete one`;
    }
    return `Like Helm, steady-helm must be able to write ${plural} in namespace ${settings.namespace}: grant that right`;
}
/** Throws the error, as a refusal if it is one of the lock. */
function refuse(tools, error) {
    const cause = (0,retry/* lastFaultOf */.ej)(error);
    if (!(0,kube_faults/* isForbidden */.US)(cause) && !(0,kube_faults/* isFromAdmission */.AS)(cause))
        throw error;
    throw new errors/* Refusal */.P_(`Cannot take the lock: ${(0,errors/* messageOf */.bD)(cause)}. ${adviceOn(tools, cause)}.`);
}
/**
 * For a dry run: refuses as taking the lock would. An account with no right to write it is not the
 * one that deploys, so what it may not do says nothing.
 */
async function tryLock(session, tryNamespace) {
    const { kube, records } = session;
    try {
        const isFree = await writeFirst(session, undefined, { dryRun: 'All' });
        const stored = isFree ? undefined : await kube.get(lockRef(session));
        // This refuses a journal that cannot be read.
        if (stored)
            journalIn(records, stored);
    }
    catch (error) {
        const isReadOnly = (0,kube_faults/* isForbidden */.US)(error) && (0,errors/* messageOf */.bD)(error).includes('forbidden: User');
        const lacksNamespace = isReadOnly
            ? await isNamespaceMissing(session)
            : (0,kube_faults/* isNotFound */.c4)(error) || isNamespaceTerminating(error);
        if (lacksNamespace)
            await tryNamespace({ isReadOnly });
        else if (!isReadOnly)
            refuse(session, error);
        return { isReadOnly };
    }
    return { isReadOnly: false };
}
/** One run's wait, first for the lock and then behind plain Helm, under one deadline. */
class Queue {
    /** Whether someone else has had the release since this run began. */
    hasWaited = false;
    #said = { line: '', at: 0 };
    /** Since when this run's reads have shown the lock in one version. */
    #unchanged;
    /** Why the holder cannot renew the lock, if it cannot. */
    #rejection;
    #tools;
    #deadline;
    constructor(tools) {
        this.#tools = tools;
        this.#deadline = tools.clock.now() + tools.settings.queueTimeout;
    }
    /** `provideNamespace` must make a missing or terminating namespace usable, or throw. */
    async takeLock(provideNamespace) {
        const { clock, settings, log, records, run } = this.#tools;
        const onFault = (fault) => {
            this.#unchanged = undefined;
            this.#tools.kube.policy.onFault?.(fault);
        };
        const kube = this.#tools.kube.with({ onFault });
        const tools = { ...this.#tools, kube };
        tools.remember({ hasAskedForLock: true });
        let stored;
        for (let sentAt = -Infinity;; stored = await kube.get(lockRef(tools))) {
            // The reply to this run's own write may have been lost.
            if (stored && holderOf(stored) === run.holder)
                return new Lock(this.#tools, stored, sentAt);
            this.hasWaited ||= stored !== undefined;
            if (stored && holderOf(stored) && (await this.#isAlive(stored))) {
                const title = stored_lock_titleOf(stored);
                await this.#pause(`Queued behind ${title}`, `Gave up after ${(0,runtime_clock/* formatDuration */.a3)(settings.queueTimeout)} behind ${title}. ${this.#rejection ?? 'Run again when it has ended, or raise "queue-timeout".'}`);
                continue;
            }
            // This refuses a journal that cannot be read.
            if (stored)
                journalIn(records, stored);
            sentAt = clock.now();
            const lock = await this.#write(tools, stored, provideNamespace);
            if (stored && holderOf(stored)) {
                log.note(`Took over the lock of ${stored_lock_titleOf(stored)}, whose heartbeat had stopped.`);
            }
            if (lock)
                return new Lock(this.#tools, lock, sentAt);
        }
    }
    /** The history, once it ends in no `pending-*` record, or in one that counts as stuck. */
    async waitForPlainHelm() {
        const { records, settings, clock } = this.#tools;
        for (;;) {
            const history = await records.list();
            const newest = history.at(-1);
            if (!newest || !isPending(newest))
                return history;
            const started = Date.parse((await records.read(newest.number))?.info.last_deployed ?? '');
            const age = clock.date() - Math.min(Date.parse(newest.created), started || Infinity);
            this.hasWaited = true;
            if (age >= settings.abandonedAfter)
                return history;
            const what = `revision ${newest.number}, which plain Helm has left ${newest.status}`;
            await this.#pause(`Queued behind ${what}`, `Gave up behind ${what} for ${(0,runtime_clock/* formatDuration */.a3)(age)}. It counts as stuck after "abandoned-after" (${(0,runtime_clock/* formatDuration */.a3)(settings.abandonedAfter)}): lower that if you know that Helm is no longer running.`);
        }
    }
    #unchangedFor({ metadata: { resourceVersion: version } }) {
        const now = this.#tools.clock.now();
        const last = this.#unchanged;
        const isSame = last && last.version === version && now - last.readAt < LONGEST_GAP;
        this.#unchanged = { version, since: isSame ? last.since : now, readAt: now };
        return now - this.#unchanged.since;
    }
    /** A heartbeat that admission rejects shows nothing, and its holder goes on. */
    async #isAlive(stored) {
        if (this.#unchangedFor(stored) < SUSPECT_REJECTION_AFTER)
            return true;
        const heartbeat = lockObject(this.#tools, { holder: holderOf(stored) ?? '', stored });
        const failed = (error) => {
            if (error instanceof retry/* Retryable */.R4)
                this.#unchanged = undefined;
            return {};
        };
        const dryRun = { query: { dryRun: 'All' } };
        const { rejection } = await tryWrite(this.#tools.kube, heartbeat, dryRun).catch(failed);
        this.#rejection = undefined;
        if (rejection) {
            if (!(await mayBeHeld(this.#tools, stored)))
                return false;
            this.#rejection = `Nobody can write its lock: ${rejection.message}. Repair or delete that webhook or policy, and run again.`;
            this.#unchanged = undefined;
        }
        return this.#unchangedFor(stored) < TAKEOVER_AFTER;
    }
    /** Undefined if another run was quicker. */
    async #write(tools, stored, provideNamespace) {
        const write = () => writeFirst(tools, stored);
        try {
            return await write().catch((error) => {
                if (!(0,kube_faults/* isNotFound */.c4)(error) && !isNamespaceTerminating(error))
                    throw error;
                return provideNamespace().then(write);
            });
        }
        catch (error) {
            return refuse(tools, error);
        }
    }
    async #pause(line, givingUp) {
        const { clock, log, signal } = this.#tools;
        if (clock.now() >= this.#deadline)
            throw new errors/* Refusal */.P_(givingUp);
        if (line !== this.#said.line || clock.now() - this.#said.at >= acquire_REMINDER) {
            log.info(`${line} (for up to ${(0,runtime_clock/* formatDuration */.a3)(this.#deadline - clock.now())} more)`);
            this.#said = { line, at: clock.now() };
        }
        await clock.sleep(acquire_POLL, signal);
    }
}

;// CONCATENATED MODULE: ./src/release/storage/objects-before.ts
// The objects before the run hold secrets, so no journal has them. A post step gets them in a file.

/** Its name in the release's workspace. */
const SAVED_OBJECTS = 'objects-before.json';
function saveObjectsBefore(workspace, { existing = new Map(), snapshots }) {
    const saved = {
        existing: [...existing.values()],
        snapshots: snapshots && [...snapshots].map(([key, one]) => (existing.get(key) === one ? key : one)),
    };
    workspace.write(SAVED_OBJECTS, JSON.stringify(saved));
}
function readObjectsBefore({ workspace, secrets, }) {
    const text = workspace.read(SAVED_OBJECTS);
    if (!text)
        return {};
    const saved = JSON.parse(text);
    const existing = byKey(saved.existing);
    const snapshots = saved.snapshots?.flatMap((one) => typeof one === 'string' ? (existing.get(one) ?? []) : one);
    secrets.addObjects(snapshots ?? []);
    return { existing, snapshots: snapshots && byKey(snapshots) };
}

;// CONCATENATED MODULE: ./src/release/takeover.ts


/** What finishing an earlier run did to the release, as a clause. Nothing if it changed nothing. */
function changeBy({ status, revision, rolledBackTo, isLeftToOthers }) {
    if (isLeftToOthers)
        return undefined;
    switch (status) {
        case 'deployed':
            return `an interrupted run was finished, and its revision ${revision} deployed`;
        case 'rolled-back':
            return `an interrupted run was rolled back to revision ${rolledBackTo}`;
        case 'removed':
            return "an interrupted run's first install was removed";
        case 'failed':
            return "an interrupted run's revision was marked failed";
        case 'rollback-failed':
            return 'the rollback of an interrupted run failed';
        default:
            return undefined;
    }
}
/** Finishes the journal that another run left in the lock, and says what that did. */
async function finishEarlierRun(session, lock, journal) {
    const { log, records } = session;
    const awaitedJob = journal.plan.awaitedJob &&
        journal.progress.phase === 'passed' &&
        !(await records.list()).some(isPending);
    const result = await finishRun(session, journal, { before: {} });
    const isTakenAsGood = awaitedJob && result.status === 'deployed';
    const change = isTakenAsGood ? undefined : changeBy(result);
    // With the journal still open, that result becomes this run's own.
    if (change && !(lock.hasJournal && result.status !== 'deployed')) {
        session.remember({ takeover: change });
    }
    if (isTakenAsGood) {
        log.note(`Revision ${result.revision} is waiting for its job to end, and can still be undone then.`);
    }
    else if (change) {
        log.note(`An earlier run was unfinished, and has now ended as ${result.status}. ${result.reason}`.trim());
    }
    else {
        log.note(`An earlier run was unfinished, and left nothing for this one to do. ${result.reason}`);
    }
    for (const object of result.removed ?? [])
        log.note(`Finishing that run removed ${object}.`);
    for (const { object, reason, command } of result.left ?? []) {
        log.note(`That run's ${object} was left: ${reason}.${command ? ` To delete it: ${command}` : ''}`);
    }
    for (const effect of result.notUndone ?? [])
        log.note(`In that run: ${effect}`);
    if (!lock.hasJournal)
        await lock.write(undefined);
    return result;
}

;// CONCATENATED MODULE: ./src/release/await-job.ts














/** Its name in the release's workspace. */
const AWAITED_RUN = 'awaited-run.json';
function readAwaitedRun(workspace) {
    const text = workspace.read(AWAITED_RUN);
    return text ? JSON.parse(text) : undefined;
}
function saveForPostStep({ kube, workspace, secrets }, journal, { hookLogs = new Map() }) {
    const run = {
        journal: journal.toJSON(),
        hookLogs: [...hookLogs].map(([hook, text]) => [hook, secrets.redact(text)]),
        rights: kube.rights.allowed,
    };
    workspace.write(AWAITED_RUN, JSON.stringify(run));
}
/**
 * The newest revision that falls with the job's own. That is so of what the same workflow run has
 * deployed since, and of a failed `helm upgrade --atomic` that was rolled back to it.
 */
async function lastRevisionOfJob({ run, records }, { base }) {
    const revision = base.number + 1;
    const later = (await records.list()).filter(({ number }) => number > revision);
    const newest = later.at(-1);
    if (!newest)
        return revision;
    const release = await records.read(newest.number);
    const target = release && rollbackTargetOf(release);
    // The job has gone back by itself.
    if (target !== undefined && target < revision)
        return revision;
    const isOwn = (entry) => origin_isMadeBy(run, entry) ||
        (target === revision && entry.status === (entry === newest ? 'deployed' : 'failed'));
    return later.every(isOwn) ? newest.number : revision;
}
function causeOfJobFailure(jobStatus) {
    return jobStatus === 'failure' ? 'Another step of the job failed' : 'The job was cancelled';
}
/** For a post step, with its own run's journal. A revision that awaited its job falls with that. */
async function finishOwnRun(session, journal, known) {
    const { jobStatus } = session.settings;
    const { plan, progress } = journal;
    if (plan.awaitedJob && progress.phase === 'passed' && jobStatus !== 'success') {
        const lastRevision = await lastRevisionOfJob(session, plan);
        await journal.markFailed({ cause: causeOfJobFailure(jobStatus), lastRevision });
    }
    else
        await journal.store();
    return finishRun(session, journal, { ...known, before: readObjectsBefore(session) });
}
/** Keeps or undoes the revision, by how the job has gone. */
async function finishAwaitedRun(session, { journal, rights, ...saved }) {
    const { kube, records, run, settings, secrets } = session;
    kube.rights.inherit(rights);
    const [stored, history] = await Promise.all([kube.get(lockRef(session)), records.list()]);
    const change = foreignChangeIn(history, journal);
    const [hasJobFailed, own] = [settings.jobStatus !== 'success', ownUpgrades(history, journal)[0]];
    const found = stored && journalIn(records, stored);
    const isOwnLock = found?.format === FORMAT && found.plan.author === run.holder;
    // Setting a failed record right is no reason to disturb another job that is awaited.
    const isRecordWrong = own && (hasJobFailed ? own.status !== 'failed' : own.status === 'failed' && !found);
    // A lock of its own is taken all the same, if only to remove it.
    if (change && !isRecordWrong && !isOwnLock)
        return leftToOthers(`${change} since the deploy`);
    const noNamespace = new errors/* Refusal */.P_(`Namespace ${settings.namespace} is being deleted`);
    const lock = await new Queue(session).takeLock(() => Promise.reject(noNamespace));
    const result = await holding(lock, async () => {
        const other = await openJournal(session, lock);
        if (other?.actor === 'later-run') {
            const earlier = await finishEarlierRun(session, lock, other);
            if (lock.hasJournal)
                return earlier;
        }
        const reopened = new Journal(lock, secrets, journal, 'post-step');
        return finishOwnRun(session, reopened, { hookLogs: new Map(saved.hookLogs) });
    });
    return hasJobFailed ? withHealth(session, result) : result;
}
/** The post step's result, from that of `finishAwaitedRun` or of the error that ended it. */
function resultOfPostStep({ settings, log }, { journal }, result) {
    const { base, previous, target } = journal.plan;
    const revision = base.number + 1;
    if (settings.jobStatus !== 'success') {
        const cause = causeOfJobFailure(settings.jobStatus);
        const reason = result.reason.startsWith(cause) ? result.reason : `${cause}. ${result.reason}`;
        // Only the driver's results name a previous revision, or leave the release to others.
        const hasBegun = 'previousRevision' in result || result.isLeftToOthers;
        if (hasBegun)
            return { ...result, reason };
        const way = target ? `"action: rollback" with "revision: ${target}"` : '"action: uninstall"';
        return {
            status: 'failed',
            reason: `${reason.replace(/\.$/, '')}. Revision ${revision} may still be live`,
            changed: true,
            commands: [`# To undo it, run ${way}.`],
        };
    }
    if (result.status === 'deployed')
        return { ...result, notes: undefined };
    // Failing now would fail the job, and so roll back only the releases before this one.
    if (!result.isLeftToOthers)
        log.warn(`What the revision dropped was not pruned. ${result.reason}`);
    return {
        status: 'deployed',
        reason: result.isLeftToOthers ? result.reason : '',
        changed: true,
        revision,
        previousRevision: previous,
        isLeftToOthers: result.isLeftToOthers,
    };
}

// EXTERNAL MODULE: ./src/release/outcome.ts
var release_outcome = __webpack_require__(82641);
;// CONCATENATED MODULE: ./src/release/post-step.ts








/**
 * Finishes the journal of the lock that this very run held when it was cut short, if it held one.
 */
async function finishCancelledRun(session, why) {
    try {
        const stored = await session.kube.get(lockRef(session));
        if (!stored || holderOf(stored) !== session.run.holder)
            return undefined;
        const lock = new Lock(session, stored);
        const result = await holding(lock, async () => {
            if (!lock.hasJournal)
                return undefined;
            // No write gets past the fence until the lock has been renewed.
            await lock.renew();
            const journal = (await openJournal(session, lock));
            if (journal.actor === 'post-step') {
                return finishOwnRun(session, journal, { interruption: why });
            }
            // It was cut short while it finished another run, whose result is not its own.
            const earlier = await finishEarlierRun(session, lock, journal);
            return lock.hasJournal && earlier.status !== 'deployed' ? earlier : undefined;
        });
        return result && (await withHealth(session, result));
    }
    catch (error) {
        const how = error instanceof errors/* Cancelled */.cJ ? 'ran out of time' : `stopped with an error (${causeOf(error)})`;
        return {
            status: 'failed',
            reason: `${why}, and its recovery ${how}, so the state of the release is unknown. The next run finishes the recovery`,
            changed: true,
            isUnknown: true,
        };
    }
}

// EXTERNAL MODULE: ./src/report/evidence.ts
var report_evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/impact.ts
var report_impact = __webpack_require__(53950);
// EXTERNAL MODULE: ./src/report/sections.ts
var sections = __webpack_require__(43844);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var summary = __webpack_require__(2360);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/report/versions.ts
var versions = __webpack_require__(29069);
;// CONCATENATED MODULE: ./src/report/plain.ts







const MOST_CHANGES = 50;
const indented = (text, margin = '  ') => text.replace(/^/gm, margin);
const describeCheck = (title) => ({ name, result, detail }) => `${title}: ${name}: ${result}${detail && ` (${detail})`}`;
/**
 * The outcome for a log or a terminal. It ends with the result, which is where a reader of a log
 * looks.
 */
function plainTextOf(outcome) {
    const { evidence = [], changes = [], commands = [], notes, url, blips, status } = outcome;
    const { checks = [], checksAfter = [], hooksRun = [], drift = [], cluster } = outcome;
    const findings = evidence
        .map(report_evidence/* withoutNoise */.J)
        .flatMap(({ object, pods, containers, events, log, output }) => [
        `${object}${pods.length > 0 ? ` (${(0,report_text/* counted */.hS)(pods.length, 'pod')}: ${pods.at(-1)})` : ''}:`,
        ...(log
            ? [indented(`last lines from container ${log.container}:`), indented(log.text, '  | ')]
            : []),
        ...(output ? [indented(output.text, '  | ')] : []),
        ...[...containers, ...events].map((line) => indented(line)),
    ]);
    const hookLogs = hooksRun.flatMap(({ hook, log }) => log ? [`hook ${hook}, which succeeded:`, indented(log, '  | ')] : []);
    const impact = (0,report_impact/* describeImpact */.a)(outcome);
    const hasDiffs = changes.some(({ diff }) => diff);
    const shown = hasDiffs ? changes : status === 'deployed' ? changes.slice(0, MOST_CHANGES) : [];
    const lines = [
        ...(0,versions/* describeHistory */.aq)(outcome).toReversed(),
        ...hookLogs,
        ...findings,
        ...checks.map(describeCheck('Check')),
        ...checksAfter.map(describeCheck(status === 'reported' ? 'Check' : 'Check after the rollback')),
        ...drift.slice(0, MOST_CHANGES).map((one) => `Drift: ${(0,sections/* describeDrift */.ZP)(one)}`),
        ...shown.flatMap((change) => [(0,sections/* describeChange */.uQ)(change), change.diff && indented(change.diff)]),
        shown.length > 0 &&
            shown.length < changes.length &&
            `and ${changes.length - shown.length} more changes`,
        (hasDiffs || status === 'planned') && (0,sections/* describeValidation */.PK)(outcome),
        ...(0,summary/* aftermathOf */.y)(outcome),
        ...(outcome.left ?? []).map(({ object, command }) => command && `To delete ${object}: ${command}`),
        notes && `Chart notes:\n${indented(notes, '  | ')}`,
        blips > 0 && `Recovered from ${(0,report_text/* counted */.hS)(blips, 'API error')}`,
        ...(0,versions/* describeVersions */.Tt)(outcome),
        impact && `Impact: ${impact}`,
        `${(0,headline/* headlineOf */.gD)(outcome)} (status: ${status})`,
        cluster && `Cluster: ${cluster}`,
        url && `URL: ${url}`,
        status !== 'refused' && (0,headline/* nextStepOf */.Vt)(outcome),
        ...commands.map((command) => indented(command)),
    ];
    return lines.filter(Boolean).join('\n');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/github/event.ts

const RUNS_FORKS_WITH_SECRETS = ['issue_comment', 'pull_request_target', 'workflow_run'];
function readPayload(path) {
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(path ?? '', 'utf8'));
    }
    catch {
        return {};
    }
}
/** A fork that has been deleted is null. */
function isForeign(head, home) {
    return head?.full_name?.toLowerCase() !== home?.toLowerCase();
}
function pullRequestOf(pull, repository) {
    return {
        number: Number(pull.number),
        head: pull.head?.sha ?? '',
        isFork: isForeign(pull.head?.repo, pull.base?.repo?.full_name ?? repository),
        isMerged: pull.merged === true,
        isClosing: false,
    };
}
function readEvent(env) {
    const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId } = env;
    const serverUrl = env.GITHUB_SERVER_URL || 'https://github.com';
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const { action, number, pull_request: pull, issue, workflow_run: run } = payload;
    const pullRequest = pull && {
        ...pullRequestOf({ number, ...pull }, repository),
        isClosing: action === 'closed',
    };
    // A branch can be the head of several pull requests.
    const upstreamPull = run?.pull_requests?.length === 1 ? run.pull_requests[0] : undefined;
    return {
        name: env.GITHUB_EVENT_NAME,
        serverUrl,
        repository,
        commit: pullRequest?.head ?? run?.head_sha ?? env.GITHUB_SHA,
        actor: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR,
        runUrl: repository && runId ? `${serverUrl}/${repository}/actions/runs/${runId}` : undefined,
        pullRequest,
        isUnread: RUNS_FORKS_WITH_SECRETS.includes(env.GITHUB_EVENT_NAME ?? '') && !(pull ?? issue ?? run),
        mentionedPull: issue?.pull_request ? issue.number : upstreamPull?.number,
        upstreamRun: run && {
            isFork: isForeign(run.head_repository, repository),
            head: /^(push|pull_request)/.test(run.event ?? '') ? run.head_sha : undefined,
        },
    };
}

;// CONCATENATED MODULE: ./src/github/client.ts




const client_RETRY_FOR = 15_000;
const REQUEST_LIMIT = 15_000;
// What GitHub asks of a client that hits a secondary rate limit and is told no time.
const DEFAULT_LIMIT_PAUSE = 60_000;
function classify(error) {
    const { status, response } = error;
    const { 'retry-after': after, 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset, } = response?.headers ?? {};
    const message = `${status ?? ''} ${(0,runtime_text/* oneLine */.T)((0,errors/* messageOf */.bD)(error)).slice(0, 200)}`.trim();
    if (status === 429 ||
        (status === 403 && (after || remaining === '0' || /rate limit/i.test(message)))) {
        const pause = after
            ? Number(after) * 1000
            : remaining === '0' && reset
                ? Number(reset) * 1000 - Date.now()
                : DEFAULT_LIMIT_PAUSE;
        return new retry/* Retryable */.R4(`rate limit: ${message}`, pause);
    }
    return status && status >= 500 ? new retry/* Retryable */.R4(message) : error;
}
/**
 * GitHub's REST API. Trouble with it is retried and then only warned of: it never changes a
 * deploy's result.
 */
class GitHub {
    #octokit;
    #retryFor = client_RETRY_FOR;
    #options;
    constructor(options) {
        this.#options = options;
    }
    /**
     * Undefined if it could not be done. `call` is repeated as a whole, so it must look before it
     * creates.
     */
    async ask({ purpose, permission }, call) {
        const { token, repository = '', clock, log } = this.#options;
        const [owner = '', repo = ''] = repository.split('/');
        if (!token)
            return void log.warn(`Could not ${purpose}: "github-token" is empty.`);
        try {
            const octokit = await (this.#octokit ??= this.#connect(token));
            return await (0,retry/* retry */.L5)({ clock, retryFor: this.#retryFor }, () => call(octokit, { owner, repo }).catch((error) => {
                throw classify(error);
            }));
        }
        catch (error) {
            // Once GitHub has proved to be down, later calls get one try each.
            if (error instanceof retry/* Unreachable */.LL)
                this.#retryFor = 0;
            const { status } = error;
            const advice = status === 403 || status === 404
                ? ` Give the job the permission "${permission}". A fork's or Dependabot's token is always read-only.`
                : '';
            log.warn(`Could not ${purpose} on GitHub: ${status ? `${status} ` : ''}${(0,runtime_text/* oneLine */.T)((0,errors/* messageOf */.bD)(error)).replace(/ - https:\S+$/, '')}.${advice}`);
            return undefined;
        }
    }
    async #connect(token) {
        const octokit = (await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 92413))).getOctokit(token, this.#options.apiUrl ? { baseUrl: this.#options.apiUrl } : {});
        octokit.hook.before('request', (options) => void (options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_LIMIT) }));
        octokit.hook.error('request', (error) => {
            throw error.name === 'TimeoutError' || error.name === 'AbortError'
                ? new retry/* Retryable */.R4('no answer')
                : error;
        });
        return octokit;
    }
}
function pullStateOf(github, number) {
    return github.ask({ purpose: `read pull request ${number}`, permission: 'pull-requests: read' }, async (octokit, repository) => {
        const { data } = await octokit.rest.pulls.get({ ...repository, pull_number: number });
        if (data.state !== 'open' && data.state !== 'closed') {
            throw new retry/* Retryable */.R4('the answer had no state');
        }
        const home = `${repository.owner}/${repository.repo}`;
        return { ...pullRequestOf(data, home), number, isOpen: data.state === 'open' };
    });
}

;// CONCATENATED MODULE: ./src/preview/names.ts
// Previews are found again by these names and labels, so they must stay as they are in every later
// version.

const REPOSITORY_LABEL = 'steady-helm/repository';
const PULL_REQUEST_LABEL = 'steady-helm/pull-request';
const LONGEST = { release: 53, namespace: 63, label: 63 };
function withSuffix(name, number, longest) {
    const suffix = `-pr-${number}`;
    // A release's name may have dots, but a namespace's may not.
    const plain = longest === LONGEST.release ? name : name.replaceAll('.', '-');
    if (plain === name && name.length + suffix.length <= longest)
        return name + suffix;
    const tail = `-${shortHash(name)}${suffix}`;
    return plain.slice(0, longest - tail.length).replace(/[.-]+$/, '') + tail;
}
function fitRelease(name) {
    return name.length <= LONGEST.release
        ? name
        : `${name.slice(0, LONGEST.release - 9).replace(/[.-]+$/, '')}-${shortHash(name)}`;
}
function previewNames(given, number) {
    if (given.namespace) {
        return {
            release: withSuffix(given.release, number, LONGEST.release),
            namespace: given.namespace,
        };
    }
    return {
        release: fitRelease(given.release),
        namespace: withSuffix(given.previewNamespace ?? given.release, number, LONGEST.namespace),
    };
}
/** `owner.name`, which is unambiguous since an owner's name has no dot. */
function repositoryLabel(repository) {
    const text = repository.toLowerCase().replace('/', '.');
    const fits = text.length <= LONGEST.label && /^[a-z\d]([\w.-]*[a-z\d])?$/.test(text);
    return fits
        ? text
        : `${text.replace(/^[^a-z\d]+/, '').slice(0, LONGEST.label - 9)}-${shortHash(text)}`;
}
function previewLabels(repository, number) {
    return { [REPOSITORY_LABEL]: repositoryLabel(repository), [PULL_REQUEST_LABEL]: String(number) };
}
/**
 * Helm hands a record's labels on, so a preview that is deployed as an ordinary release must shed
 * them.
 */
const NO_PREVIEW = { [REPOSITORY_LABEL]: '', [PULL_REQUEST_LABEL]: '' };
function environmentName(release, number) {
    return release.endsWith(`-pr-${number}`) ? release : `${release}-pr-${number}`;
}

;// CONCATENATED MODULE: ./src/preview/admission.ts




/** Skips a run that events have overtaken. If GitHub cannot be asked, the event is believed. */
async function skipIfStale(github, { number, head, isClosing }) {
    const now = await pullStateOf(github, number);
    if (!now)
        return;
    if (isClosing && now.isOpen) {
        throw new errors/* Skip */.MO(`Pull request ${number} has been reopened since this run was started`);
    }
    if (isClosing)
        return;
    if (!now.isOpen)
        throw new errors/* Skip */.MO(`Pull request ${number} has been closed`);
    if (now.head !== head) {
        throw new errors/* Skip */.MO(`Commit ${head.slice(0, 7)} is no longer the head of pull request ${number}; ${now.head.slice(0, 7)} is`);
    }
}
/**
 * Refuses a release or namespace of this name that is not this pull request's preview. A shared
 * namespace may be anyone's.
 */
async function refuseIfForeign(session, labels, sharesNamespace) {
    const { release, namespace } = session.settings;
    const [home, history] = await Promise.all([
        sharesNamespace ? undefined : readNamespace(session),
        session.records.list(),
    ]);
    const fix = 'Choose another "release", or another "preview-namespace".';
    const maker = home?.metadata.labels?.[REPOSITORY_LABEL];
    if (maker && maker !== labels[REPOSITORY_LABEL]) {
        throw new errors/* Refusal */.P_(`Namespace ${namespace} is a preview of another repository (${maker}). ${fix}`);
    }
    const newest = history.at(-1)?.labels;
    if (!newest ||
        [REPOSITORY_LABEL, PULL_REQUEST_LABEL].every((label) => newest[label] === labels[label])) {
        return;
    }
    const what = newest[REPOSITORY_LABEL]
        ? `a preview of another repository (${newest[REPOSITORY_LABEL]})`
        : 'not a preview';
    throw new errors/* Refusal */.P_(`Release ${release} in namespace ${namespace} exists, and is ${what}. ${fix}`);
}
/** The pull request of this repository whose preview the release is, if it is one. */
async function previewedBy(session, repository) {
    const labels = (await session.records.list()).at(-1)?.labels ?? (await readNamespace(session))?.metadata.labels;
    return labels?.[REPOSITORY_LABEL] === repositoryLabel(repository)
        ? Number(labels[PULL_REQUEST_LABEL])
        : undefined;
}

;// CONCATENATED MODULE: ./src/preview/copy-secrets.ts
// A preview's namespace is new, so it lacks what the cluster's others were given, such as a pull
// secret.




const COPIED_FROM = 'steady-helm/copied-from';
/** The copies to make. This writes nothing, so it can come before the namespace is created. */
async function readSecretsToCopy({ kube, secrets, settings }, names) {
    const copyOf = async ({ namespace, name }) => {
        const ref = refTo(CORE.Secret, namespace, name);
        const original = await kube.get(ref).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
        if (!original) {
            throw new errors/* Refusal */.P_(`"copy-secrets" names ${namespace}/${name}, which does not exist or cannot be read. Create it, or grant the right to get it.`);
        }
        const { apiVersion, kind, type, data } = original;
        const annotations = { [COPIED_FROM]: `${namespace}/${name}` };
        const metadata = { name, namespace: settings.namespace, annotations };
        return { apiVersion, kind, metadata, type, data };
    };
    const elsewhere = names.filter(({ namespace }) => namespace !== settings.namespace);
    const copies = await Promise.all(elsewhere.map(copyOf));
    secrets.addObjects(copies);
    return copies;
}
/** Brings an earlier copy up to date, and leaves any other Secret of that name alone. */
async function writeCopies({ kube, log }, copies) {
    for (const copy of copies) {
        if (await kube.create(copy).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isConflict */.dh)))
            continue;
        await kube.update(refOf(copy), (live) => {
            if (live.metadata.annotations?.[COPIED_FROM])
                return { ...live, data: copy.data };
            log.warn(`Secret/${copy.metadata.name} is already in the preview's namespace and is not a copy, so "copy-secrets" left it as it is.`);
            return undefined;
        });
    }
}

;// CONCATENATED MODULE: ./src/release/prune/leftovers.ts
// What only failed revisions have listed is the release's to delete if they created it. Pure.





function wasThereBefore({ entry }, live) {
    const { creationTimestamp = '', managedFields = [] } = live.metadata;
    const [created, listed] = [Date.parse(creationTimestamp), Date.parse(entry.created)];
    const recorded = adoptedBy(entry);
    if (!(created >= listed) || recorded?.includes(keyOfObject(live)))
        return true;
    // Times are in whole seconds. In a tie, another's hand on the object has to tell.
    const hasOtherManager = managedFields.some(({ manager, subresource }) => manager !== 'helm' && !subresource);
    return !recorded && created === listed && hasOtherManager;
}
/** The objects in the cluster that failed revisions list, and that the good one does not. */
function leftoversOf({ good, failed, earlierFailed }, existing, owner) {
    const found = new Map();
    const wanted = byKey(good?.objects ?? []);
    const recent = byKey(failed.flatMap(({ objects }) => objects));
    for (const failure of [...earlierFailed, ...failed]) {
        for (const [key, manifest] of byKey(failure.objects)) {
            const live = existing.get(key);
            if (!live || wanted.has(key) || !isOwnedBy(live, owner))
                continue;
            const first = found.get(key);
            const isAdopted = (first?.isAdopted ?? wasThereBefore(failure, live)) ||
                Boolean(adoptedBy(failure.entry)?.includes(key));
            found.set(key, {
                manifest,
                live,
                revision: first?.revision ?? failure.entry.number,
                isAdopted,
            });
        }
    }
    // An older object may have left the release since, by a good revision that spared it.
    return [...found]
        .filter(([key, { isAdopted }]) => recent.has(key) || !isAdopted)
        .map(([, one]) => one);
}
/** Those that a later run must leave in place, by key. */
function reasonsToSpare(leftovers) {
    const unmarked = leftovers.filter(({ live, manifest }) => !isKept(live, manifest));
    const staysWithData = leftovers.some(({ manifest }) => mayNeedPassword(manifest));
    const reasonOf = ({ manifest, revision, isAdopted }) => {
        if (isAdopted)
            return `it was there before the failed revision ${revision} adopted it`;
        if (takesDataWithIt(manifest)) {
            return `the failed revision ${revision} created it, and it may hold data, so delete it by hand once you are sure`;
        }
        return staysWithData && mayBePassword(manifest) ? MAY_BE_PASSWORD : undefined;
    };
    return new Map(unmarked.flatMap((leftover) => {
        const [object, reason] = [nameOfObject(leftover.live), reasonOf(leftover)];
        return reason ? [[keyOfObject(leftover.live), { object, reason }]] : [];
    }));
}

;// CONCATENATED MODULE: ./src/release/plan/state-before.ts









const namedIn = ({ objects, hooks }) => [...objects, ...revision_objectsOf(hooks)].filter(({ metadata }) => metadata.name);
function warnOfMisspeltKeep(log, objects) {
    for (const object of objects) {
        if (!saysKeep(object, MISSPELT_KEEP) || saysKeep(object, KEEP))
            continue;
        log.warn(`${nameOfObject(object)} has the misspelt annotation ${MISSPELT_KEEP}. steady-helm honours it, but plain Helm ignores it: write ${KEEP}.`);
    }
}
/** `shipped` is what the next revision's crds/ folders hold. */
function findLeaving({ log, settings }, { revisions, next, existing }, shipped = []) {
    const wanted = byKey(next.objects);
    const isLeaving = (object) => !wanted.has(keyOfObject(object)) && existing.has(keyOfObject(object));
    const leftovers = leftoversOf(revisions, existing, settings).filter(({ live }) => isLeaving(live));
    const listed = [...revisions.failed, revisions.good].flatMap((one) => one?.objects ?? []);
    const objects = [
        ...byKey([...leftovers.map(({ manifest }) => manifest), ...listed.filter(isLeaving)]).values(),
    ];
    const reasons = reasonsToSpare(leftovers);
    const stays = (object) => reasons.has(keyOfObject(object)) || isKept(object, existing.get(keyOfObject(object)));
    const doomed = objects.filter((object) => !stays(object));
    const needed = stillNeeded(doomed, [...namedIn(next), ...shipped, ...objects.filter(stays)]);
    for (const object of doomed.filter((one) => needed.has(keyOfObject(one)))) {
        log.warn(`${nameOfObject(object)} leaves the release but is not deleted, since ${needed.get(keyOfObject(object))}. Plain Helm would delete it.`);
    }
    const spared = new Set([...needed.keys(), ...reasons.keys()]);
    const data = dataAmong(objects, { listed, existing });
    return { objects, spared, left: [...reasons.values()], data: new Set(data.map(keyOfObject)) };
}
/** The cache must already follow the good revision's objects. */
function noteStateBefore(session, { revisions, next, existing }, leaving) {
    const { cache, settings } = session;
    const good = revisions.good?.objects ?? [];
    const liveOf = (object) => existing.get(keyOfObject(object));
    const own = byKey(revisions.recent.flatMap(({ objects }) => objects));
    for (const leftover of leftoversOf(revisions, existing, settings)) {
        if (leftover.isAdopted)
            own.delete(keyOfObject(leftover.live));
        else
            own.set(keyOfObject(leftover.live), leftover.live);
    }
    // Helm takes back an object that has moved to another release, if the chart still has it.
    const isAdopted = (object) => {
        const live = liveOf(object);
        return live !== undefined && (!own.has(keyOfObject(live)) || belongsToAnother(live, settings));
    };
    const view = cache.view();
    const isUnhealthy = (object) => {
        const live = view.objects.get(keyOfObject(object));
        return live !== undefined && ['waiting', 'failed'].includes(readinessOf(live).state);
    };
    const isToGo = (object) => !isKept(object, liveOf(object)) && !leaving.spared.has(keyOfObject(object));
    const isData = (object) => leaving.data.has(keyOfObject(object));
    // Data goes only after the verdict, and its operator has to be there then.
    const operatorMustWait = settings.deleteData &&
        leaving.objects.some((one) => isData(one) && isToGo(one) && needsOperator(liveOf(one) ?? one));
    const helmMayDelete = (object) => isToGo(object) &&
        !isData(object) &&
        !operatorMustWait &&
        !isIrreplaceable(liveOf(object) ?? object) &&
        isOwnedBy(liveOf(object) ?? object, settings);
    warnOfMisspeltKeep(session.log, [...next.objects, ...leaving.objects, ...existing.values()]);
    return {
        existed: [...existing.keys()],
        absent: [...byKey([...namedIn(next), ...good]).values()]
            .filter((object) => object.metadata.name && !liveOf(object))
            .map(refOf),
        adopted: next.objects.filter(isAdopted).map(refOf),
        unhealthy: waitedForAmong(good, settings).filter(isUnhealthy).map(keyOfObject),
        dropped: leaving.objects.filter(isToGo).map(refOf),
        protected: leaving.objects.filter((object) => !helmMayDelete(object)).map(refOf),
    };
}
/**
 * What a deploy and a rollback put in their journal alike. `since` is by the API server's clock.
 */
function startOfRun({ settings, run }, { history, since, revisions }) {
    const { timeout, rollbackOnFailure, cleanupOnFail, postHooks, test, historyMax } = settings;
    const { waitExclude, waitForJobs, failFast } = settings;
    const { number = 0, status, object } = history.at(-1) ?? {};
    return {
        author: run.holder,
        since,
        base: { number, status, uid: object?.metadata.uid },
        previous: revisions.good?.release.version,
        settings: {
            ...{ timeout, rollbackOnFailure, cleanupOnFail, postHooks, test, historyMax },
            ...{ waitExclude, waitForJobs, failFast },
            extra: settings.extra.filter(({ commands }) => commands.includes('rollback')),
        },
    };
}

;// CONCATENATED MODULE: ./src/release/prune/release-objects.ts











/** Everything of the release that is in the cluster. `need` is set on what must stay. */
function findCandidates(session, { revisions, existing }, { removesPvcs }) {
    const newest = byKey(revisions.recent.at(-1)?.objects ?? []);
    const leftovers = leftoversOf(revisions, existing, session.settings);
    // What the newest revision made is asked for by name, data or not.
    const spared = reasonsToSpare(leftovers.filter(({ live, isAdopted }) => isAdopted || !(newest.has(keyOfObject(live)) || (removesPvcs && isPvc(live)))));
    const listed = revisions.recent.flatMap(({ objects }) => objects);
    const manifests = byKey([...leftovers.map(({ manifest }) => manifest), ...listed]);
    warnOfMisspeltKeep(session.log, [...manifests.values(), ...existing.values()]);
    return [...manifests].flatMap(([key, manifest]) => {
        const live = existing.get(key);
        return live ? [{ live, manifest, need: spared.get(key)?.reason }] : [];
    });
}
/** What else is the release's: its hooks, and the PVCs of its StatefulSets. */
function besideCandidates(candidates, existing) {
    const listed = byKey(candidates.map(({ live }) => live));
    return [...existing.values()].filter((live) => !listed.has(keyOfObject(live)) &&
        (isPvc(live) || live.metadata.annotations?.['helm.sh/hook']));
}
/** The objects of every revision. A damaged old record must not keep the release from going. */
async function everListed(session, history) {
    const revisions = await inParallel(history, ({ number }) => readRevision(session, number).catch((0,kube_faults/* ignoring */.O_)(errors/* isRefusal */.vu)));
    return revisions.flatMap((revision) => revision?.objects ?? []);
}
async function pvcsMadeBy(kube, objects, { history, existing }) {
    const created = objects
        .filter(isStatefulSet)
        .map((set) => existing.get(keyOfObject(set))?.metadata.creationTimestamp);
    const [since = ''] = [history[0]?.created, ...created].filter((time) => time !== undefined).sort();
    return (await pvcsOf(kube, objects))
        .filter((pvc) => isCreatedSince(pvc, since) && isMadeByOneOf(objects, pvc))
        .map((live) => ({ live, isUnmarked: true }));
}
/** The data among `objects` that an upgrade has dropped and left. */
async function dataLeftEarlier(kube, objects, candidates) {
    const listed = byKey(candidates.map(({ live }) => live));
    const dropped = objects.filter((one) => takesDataWithIt(one) && !listed.has(keyOfObject(one)));
    const found = await lookUpReadable(kube, dropped.map(refOf));
    return [...found.values()].map((live) => ({ live, holdsData: true }));
}

;// CONCATENATED MODULE: ./src/release/steps/helm/uninstall.ts













async function removeCustomResources(session, going) {
    const [stuck] = await removeFirstToGo(session, going);
    if (!stuck)
        return;
    const cause = `${stuck.object} should be gone, but ${stuck.reason}. The rest of the release was not deleted, because it may include the operator that has to remove the finalizer`;
    throw new Failed(cause);
}
/** Helm calls a release `uninstalling` even before a hook that may say no, and never goes back. */
function hasPassedPreHooks({ hooks }) {
    return (hooks ?? [])
        .filter(({ events }) => events?.includes('pre-delete'))
        .every((hook) => hook.last_run?.phase === 'Succeeded');
}
/**
 * Has Helm run the delete hooks, and delete only the objects in `going`: it reads `keep` from the
 * manifest alone. The records stay, so that an interrupted uninstall can be repeated.
 * Throws `Failed` if a hook or Helm fails.
 */
async function helmUninstall(session, { entry, newest, going }) {
    const { records, settings } = session;
    const doomed = byKey(going);
    const manifest = manifestOf(newest.objects.filter((object) => doomed.has(keyOfObject(object))));
    const showRecord = (record) => {
        const { number } = historyEntryOf(record);
        if (number > entry.number) {
            throw new errors/* ChangedBySomeoneElse */.HG(`Someone else made a newer revision (${number}) of the release`);
        }
        if (number < entry.number)
            return record;
        return records.edited(record, (release) => ({ ...release, manifest }));
    };
    await follow(session, newest, 'delete');
    const wait = new Wait(session, { watching: 'rollout' });
    const hooks = new HookRuns(session, { wait, operation: 'delete' });
    const args = [
        ...hookOnlyArgs('uninstall', settings.release, settings.timeout, settings.extra),
        '--keep-history',
    ];
    let record = entry;
    let hasBegun = hooksOn(settings, newest, 'pre-delete').length === 0;
    const policy = {
        record: records.refOf(entry.number),
        hooks: asGatewayHooks({
            pre: hooksOn(session.settings, newest, 'pre-delete'),
            post: hooksOn(session.settings, newest, 'post-delete'),
        }),
        showRecord,
        beforeHook: hooks.beforeHook,
        endOfHook: hooks.endOfHook,
        defersDelete: (ref) => !doomed.has(keyOf(ref)),
        beforeDeletes: () => removeCustomResources(session, going),
        async updateRecord(written) {
            if (historyEntryOf(written).number !== entry.number)
                return;
            hasBegun ||= hasPassedPreHooks(records.decode(written));
            if (hasBegun) {
                record = await storeHelmsUpdate(session, record, written, newest.release.manifest ?? '');
            }
        },
    };
    await hooks.during(runHelm(session, { args, policy })).finally(() => wait.close());
    const status = (await records.read(entry.number))?.info.status ?? 'uninstalled';
    if (status === 'uninstalled')
        return;
    throw new Failed(`Helm reported success, but left the release ${status}`);
}

;// CONCATENATED MODULE: ./src/release/with-lock.ts









const UNFINISHED = {
    status: 'refused',
    reason: 'An API error kept an earlier run from being finished. Run again.',
    changed: false,
};
/** Unlocks a release that plain Helm has left pending. Gives the reason if it cannot yet. */
async function repairStuck(session, history) {
    const stuck = history.at(-1);
    const hooks = (await readRevision(session, stuck.number))?.hooks ?? [];
    const running = await waitForHooks(session, mayBeRunning(hooks));
    if (running)
        return running;
    // With a first install's record in place, the next would be an upgrade, and skip the install
    // hooks.
    if (stuck.status === 'pending-install' && history.length === 1) {
        await removeRecords(session, [stuck]);
    }
    else
        await markRecordFailed(session, stuck, { cause: `stuck in ${stuck.status}` });
    const what = `revision ${stuck.number}, which plain Helm had left stuck in ${stuck.status}, was unlocked`;
    session.remember({ takeover: what });
    return undefined;
}
/** Runs `work` with the release to itself, once what earlier runs left unfinished is dealt with. */
async function withLock(session, entry, work) {
    await session.helm.version();
    const queue = new Queue(session);
    const start = session.clock.now();
    const lock = await queue.takeLock(() => entry.provideNamespace());
    return holding(lock, async () => {
        await entry.admit?.();
        const journal = await openJournal(session, lock);
        const earlier = journal && (await finishEarlierRun(session, lock, journal));
        if (earlier && lock.hasJournal)
            return (0,release_outcome/* passes */.W)(earlier.status) ? UNFINISHED : earlier;
        for (;;) {
            const history = await queue.waitForPlainHelm();
            const newest = history.at(-1);
            if (!newest || !isPending(newest)) {
                const end = session.clock.now();
                session.timeline.add({ stage: 'prepare', name: 'queue', start, end, hasFailed: false });
                return work({ lock, history, earlier, queued: queue.hasWaited });
            }
            const running = await repairStuck(session, history);
            if (running)
                return { status: 'failed', reason: running, changed: false };
        }
    });
}

;// CONCATENATED MODULE: ./src/release/uninstall.ts



















class NoNamespace extends Error {
}
const NOTHING_THERE = {
    status: 'uninstalled',
    reason: 'There was no such release',
    changed: false,
};
/** The history as it was before an uninstall began, so that what that one left is found. */
function beforeUninstall(history) {
    const [earlier, newest] = [history.slice(0, -1), history.at(-1)];
    if (!newest.status.startsWith('uninstall'))
        return history;
    const hadFailed = adoptedBy(newest) || earlier.some(({ status }) => status === 'deployed');
    return [...earlier, { ...newest, status: hadFailed ? 'failed' : 'deployed' }];
}
/** Helm calls a release uninstalled even if a post-delete hook has failed, and never goes back. */
function warnOfUnfinishedHooks(session, newest) {
    for (const { object, hook } of hooksOn(session.settings, newest, 'post-delete')) {
        if (hook.last_run?.phase === 'Succeeded')
            continue;
        session.log.warn(`The post-delete hook ${nameOfObject(object)} did not succeed in an earlier uninstall, and Helm does not run it again.`);
    }
}
/** The history, provided that it still ends in the revision that was uninstalled. */
async function historyEndingIn(records, entry) {
    const history = await records.list();
    const newest = history.at(-1);
    if (!newest || newest.object.metadata.uid === entry.object.metadata.uid)
        return history;
    throw new errors/* ChangedBySomeoneElse */.HG(`Someone else made a newer revision (${newest.number}) of the release`);
}
async function remove(session, { lock, history }, options) {
    const { settings, log } = session;
    const entry = history.at(-1);
    const revisions = await readRevisions(session, beforeUninstall(history));
    const newest = revisions.recent.at(-1);
    const failed = {
        status: 'failed',
        changed: true,
        previousRevision: revisions.good?.release.version,
    };
    const running = await waitForHooks(session, mayBeRunning(newest.hooks));
    if (running)
        return { ...failed, reason: running, changed: false };
    const existing = await new ExistingObjects(session.kube).take(revisions);
    const candidates = findCandidates(session, { revisions, existing }, options);
    const alsoOwn = besideCandidates(candidates, existing);
    const decide = (one) => decidePrune(one, { ...settings, sparesData: false });
    log.info(`Uninstalling ${settings.release} from ${settings.namespace}`);
    if (entry.status === 'uninstalled')
        warnOfUnfinishedHooks(session, newest);
    else {
        const going = withNeeds(await withContents(session, candidates, alsoOwn), decide)
            .filter((one) => decide(one) === 'delete')
            .map(({ live }) => live);
        await clearHooks(session, hooksFor(session.settings, newest, 'delete').filter(blocksNextRun), lock.serverTime);
        try {
            await helmUninstall(session, { entry, newest, going });
        }
        catch (error) {
            if (!(error instanceof Failed))
                throw error;
            const commands = [helmCommand(session, 'uninstall', '--no-hooks')];
            return {
                ...failed,
                reason: `The uninstall failed: ${error.message}`,
                evidence: error.failure.evidence,
                commands,
            };
        }
    }
    await historyEndingIn(session.records, entry);
    const objects = await everListed(session, history);
    const pvcs = options.removesPvcs
        ? await pvcsMadeBy(session.kube, objects, { history, existing })
        : [];
    const leftEarlier = await dataLeftEarlier(session.kube, objects, candidates);
    // The delete hooks may have emptied a Namespace or CRD, or someone may have filled it.
    const last = await withContents(session, [...candidates, ...pvcs, ...leftEarlier], alsoOwn);
    const decideLast = (one) => decidePrune(one, { ...settings, sparesData: Boolean(one.holdsData) && !options.removesPvcs });
    const { removed, left, stuck } = await removeBy(session, withNeeds(last, decideLast), decideLast);
    if (stuck[0]) {
        return {
            ...failed,
            reason: `${stuck[0].object} should be gone, but ${stuck[0].reason}`,
            removed,
            left,
        };
    }
    const records = await historyEndingIn(session.records, entry);
    await (isSet(settings.extra, '--keep-history')
        ? supersede(session, records)
        : removeRecords(session, records));
    return { ...failed, status: 'uninstalled', reason: '', removed, left };
}
/** Removes the release under its lock. It can be repeated, also after an interruption. */
async function uninstall(session, options) {
    const entry = { provideNamespace: () => Promise.reject(new NoNamespace()), admit: options.admit };
    const brokenOff = (error) => {
        if (isInterruption(error))
            throw error;
        const reason = `The uninstall was interrupted, and can be run again: ${causeOf(error)}`;
        return { status: 'failed', reason, changed: true };
    };
    try {
        return await withLock(session, entry, async (locked) => locked.history.length > 0 ? remove(session, locked, options).catch(brokenOff) : NOTHING_THERE);
    }
    catch (error) {
        if (error instanceof NoNamespace)
            return NOTHING_THERE;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/preview/teardown.ts







/**
 * Removes a preview, and its namespace if a preview of this repository made it and nothing else
 * needs it. The namespace is looked at after the lock is given up, so that of several releases
 * closing together the last one finds it empty.
 */
async function teardown(session, repositoryLabel, admit) {
    const result = await uninstall(session, { removesPvcs: true, admit });
    if (result.status !== 'uninstalled')
        return result;
    const object = `Namespace/${session.settings.namespace}`;
    const leave = (reason) => ({
        ...result,
        left: [...(result.left ?? []), { object, reason }],
    });
    try {
        const namespace = await readNamespace(session);
        if (!namespace)
            return result;
        if (namespace.metadata.labels?.[REPOSITORY_LABEL] !== repositoryLabel) {
            return leave('no preview of this repository created it');
        }
        if (isKept(namespace))
            return leave('it is marked keep');
        const reason = namespace.metadata.deletionTimestamp
            ? undefined
            : await reasonToKeepPreviewNamespace(session.kube, namespace.metadata.name);
        if (reason)
            return leave(reason);
        if (!namespace.metadata.deletionTimestamp)
            await session.kube.remove(namespace);
        const stuck = await waitForTermination(session);
        return stuck
            ? { ...result, status: 'failed', reason: stuck, isUninstalled: true }
            : { ...result, changed: true, removed: [...(result.removed ?? []), object] };
    }
    catch (error) {
        if (!(error instanceof kube_faults/* ApiError */.hD || error instanceof retry/* Unreachable */.LL))
            throw error;
        session.log.warn(`${object} was not deleted: ${error.message}`);
        return leave(error.message);
    }
}

;// CONCATENATED MODULE: ./src/preview/sweep.ts









// Stands in for the release of an empty namespace, since a teardown needs a name to lock.
const NO_RELEASE = 'steady-helm-sweep';
const sweep_titleOf = ({ release, namespace }) => release ? `${namespace}/${release}` : `Namespace/${namespace}`;
async function findPreviews({ kube, storage }, { repository, namespace: scope }) {
    const ours = `${REPOSITORY_LABEL}=${repositoryLabel(repository)},${PULL_REQUEST_LABEL}`;
    const listed = await kube
        .list(CORE.Namespace, undefined, { labelSelector: ours, metadataOnly: true })
        .catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    const homes = (listed?.items ?? []).filter(({ metadata }) => !scope || metadata.name === scope);
    const options = { labelSelector: `owner=helm,${ours}`, metadataOnly: true };
    const everywhere = await kube.list(storage.resource, scope, options).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
    if (!everywhere && (scope || !listed)) {
        throw new errors/* Refusal */.P_(`No permission to list ${storage.resource.plural}. Grant it, or set "namespace" to the one that the previews share.`);
    }
    const lists = everywhere
        ? [everywhere]
        : await Promise.all(homes.map(({ metadata }) => kube.list(storage.resource, metadata.name, options)));
    const revisions = lists
        .flatMap(({ items }) => items.map(historyEntryOf))
        .sort((a, b) => a.number - b.number);
    const newest = new Map(revisions.map((revision) => [
        `${revision.object.metadata.namespace}/${revision.labels.name}`,
        revision,
    ]));
    const releases = [...newest.values()].map(({ object, labels, number, created }) => ({
        release: labels.name,
        namespace: object.metadata.namespace ?? '',
        number: Number(labels[PULL_REQUEST_LABEL]),
        revision: number,
        deployedAt: Date.parse(created),
    }));
    const empty = homes
        .filter(({ metadata }) => !releases.some(({ namespace }) => namespace === metadata.name))
        .map(({ metadata }) => ({
        namespace: metadata.name,
        number: Number(metadata.labels?.[PULL_REQUEST_LABEL]),
        deployedAt: Date.parse(metadata.creationTimestamp ?? ''),
    }));
    return [...releases, ...empty];
}
/** Every pull request is asked about before anything is removed. */
async function findDue(tools, request) {
    const previews = await findPreviews(tools, request);
    const closed = new Set();
    for (const number of new Set(previews.map((preview) => preview.number))) {
        const state = await pullStateOf(request.github, number);
        if (!state) {
            throw new errors/* Skip */.MO('GitHub could not be asked which pull requests are open, so nothing was removed');
        }
        if (!state.isOpen)
            closed.add(number);
    }
    return previews.flatMap((preview) => {
        const age = Date.now() - preview.deployedAt;
        const isClosed = closed.has(preview.number);
        const why = isClosed
            ? `pull request ${preview.number} is closed`
            : `it was last deployed ${(0,runtime_clock/* formatDuration */.a3)(age)} ago`;
        return isClosed || age > (request.ttl ?? Infinity) ? [{ preview, why, isClosed }] : [];
    });
}
/** `action: sweep`. One preview that cannot be removed does not stop the others. */
async function sweep(tools, settings, request) {
    const due = await findDue(tools, request);
    if (request.dryRun) {
        for (const { preview, why } of due)
            tools.log.note(`Would remove ${sweep_titleOf(preview)}: ${why}.`);
        return { status: 'planned', reason: '', changed: due.length > 0 };
    }
    const total = {
        status: 'uninstalled',
        reason: '',
        changed: false,
        removed: [],
        left: [],
    };
    for (const { preview, why, isClosed } of due) {
        const result = await withSession(tools, { ...settings, release: preview.release ?? NO_RELEASE, namespace: preview.namespace }, (session) => teardown(session, repositoryLabel(request.repository), async () => {
            if ((await session.records.list()).at(-1)?.number !== preview.revision) {
                throw new errors/* Skip */.MO('it was deployed again meanwhile');
            }
            if (isClosed && (await pullStateOf(request.github, preview.number))?.isOpen !== false) {
                throw new errors/* Skip */.MO('its pull request may be open again');
            }
        })).catch((error) => {
            tools.signal.throwIfAborted();
            return {
                status: error instanceof errors/* Skip */.MO ? 'skipped' : 'failed',
                reason: (0,errors/* messageOf */.bD)(error),
                changed: false,
            };
        });
        total.left.push(...(result.left ?? []));
        total.changed ||= result.changed;
        if (result.status !== 'uninstalled') {
            total.left.push({ object: sweep_titleOf(preview), reason: result.reason });
        }
        else if (result.changed) {
            total.removed.push(`${sweep_titleOf(preview)} (${why})`);
            await request.onRemoved(preview, why);
        }
        if (result.status === 'failed') {
            Object.assign(total, {
                status: 'failed',
                reason: `${sweep_titleOf(preview)} was not removed: ${result.reason}`,
            });
        }
    }
    return total;
}

;// CONCATENATED MODULE: ./src/readiness/diagnostics/availability.ts



const serves = (object) => isRestartable(object) || typeOf(object) === 'Rollout.argoproj.io';
function availableOf({ status }) {
    return count(status, 'availableReplicas') ?? count(status, 'numberAvailable') ?? 0;
}
function isWanted({ spec, status }) {
    return (count(spec, 'replicas') ?? count(status, 'desiredNumberScheduled')) !== 0;
}
/** Counts, from now on, the available replicas of the workloads that the cache follows now. */
class Availability {
    #tallies = new Map();
    #cache;
    #clock;
    #started;
    constructor({ cache, clock }) {
        this.#cache = cache;
        this.#clock = clock;
        this.#started = clock.now();
        for (const workload of cache.view().objects.values().filter(serves).filter(isWanted)) {
            const before = availableOf(workload);
            const tally = { before, fewest: before, down: 0, version: 0, isWanted: true };
            this.#tallies.set(keyOfObject(workload), { object: nameOfObject(workload), ...tally });
            this.#see(workload, false);
        }
        cache.subscribe((object, isDeleted) => this.#see(object, isDeleted));
    }
    /** It leaves out what the release has dropped or scaled to zero, since that was asked for. */
    report() {
        const now = this.#clock.now();
        const workloads = [...this.#tallies.values()]
            .filter((tally) => tally.isWanted)
            .map(({ object, before, fewest, down, downSince }) => ({
            object,
            availableBefore: before,
            fewestAvailable: fewest,
            secondsDown: Math.round((down + now - (downSince ?? now)) / 100) / 10,
            isStillDown: downSince !== undefined,
        }));
        return { workloads, isPartial: this.#cache.view().brokenAt > this.#started };
    }
    #see(object, isDeleted) {
        const tally = this.#tallies.get(keyOfObject(object));
        const version = Number(object.metadata.resourceVersion);
        // A watch may replay what a list has already overtaken.
        if (!tally || version < tally.version)
            return;
        const now = this.#clock.now();
        const available = isDeleted ? 0 : availableOf(object);
        tally.fewest = Math.min(tally.fewest, available);
        tally.down += now - (tally.downSince ?? now);
        tally.downSince = available === 0 ? now : undefined;
        tally.version = version;
        tally.isWanted = !isDeleted && isWanted(object);
    }
}

;// CONCATENATED MODULE: ./src/release/drift/find-drift.ts






async function driftOf(schemas, manifest, live) {
    const { kind, name, namespace } = refOf(manifest);
    const stated = asStored(manifest);
    const found = live && withChangesByHand(stated, live);
    const paths = found ? differingPaths(contentOf(stated), contentOf(found)) : [];
    // A misspelt field looks just like one that was removed.
    const isStored = await Promise.all(paths.map(async (path) => (0,yaml/* valueAt */.fK)(found, path) !== undefined || schemas.hasField(stated, path)));
    const fields = paths.filter((_, index) => isStored[index]).map(formatPath);
    // A Job or Pod may have ended, and been cleared away.
    const hasDrifted = found ? fields.length > 0 : !runsToEnd(manifest);
    const drift = { kind, name, namespace, isDeleted: !found, fields };
    return hasDrifted ? { drift, stated, found } : undefined;
}
/** By key. `existing` must hold these objects whole. */
async function findDrift(kube, manifests, existing) {
    const schemas = new Schemas(kube);
    const drifted = new Map();
    for (const manifest of listedOnce(manifests)) {
        const key = keyOfObject(manifest);
        const one = await driftOf(schemas, manifest, existing.get(key));
        if (one)
            drifted.set(key, one);
    }
    return drifted;
}

;// CONCATENATED MODULE: ./src/release/plan/diff.ts
// What applying a revision changes in the cluster. Pure.








function differenceOf(before, after, { hook = false, isNeeded = false } = {}) {
    const object = (after ?? before);
    const { kind, name, namespace } = refOf(object);
    const change = !before ? 'added' : after ? 'changed' : 'removed';
    // Helm never deletes a hook that a chart has dropped.
    const kept = change === 'removed' && (hook || isNeeded || isKept(before));
    const holdsData = takesDataWithIt(object);
    return {
        change: { change, kind, name, namespace, hook, holdsData, ...(kept && { kept }) },
        before,
        after,
    };
}
/** The change that takes a drifted object to `wanted`. */
function diff_undoing({ found, stated }, wanted) {
    const difference = differenceOf(found, asStored(wanted));
    return { ...difference, change: { ...difference.change, drift: true }, stated };
}
function between(before, newer, optionsFor) {
    const after = byKey(newer);
    const changed = newer.flatMap((object) => {
        const key = keyOfObject(object);
        const older = before.get(key);
        return (0,external_node_util_.isDeepStrictEqual)(older, object) ? [] : [differenceOf(older, object, optionsFor(key))];
    });
    const dropped = [...before].filter(([key]) => !after.has(key));
    return [...changed, ...dropped.map(([key, old]) => differenceOf(old, undefined, optionsFor(key)))];
}
/** Charts give tests random names, so that one can run while the last is still there. */
function withoutRenamedTests(hooks, others) {
    const keys = byKey(revision_objectsOf(others));
    const isRenamed = (one) => isTest(one) &&
        !keys.has(keyOfObject(one.object)) &&
        others.some((other) => isTest(other) && other.hook.path === one.hook.path);
    return revision_objectsOf(hooks.filter((one) => !isRenamed(one)));
}
function differencesOfHooks(older, { hooks }) {
    const before = byKey(withoutRenamedTests(older, hooks));
    return between(before, withoutRenamedTests(hooks, older), () => ({ hook: true }));
}
/** `needed` holds the keys of dropped objects that stay. */
function compareWithCluster({ revisions, next, existing }, drifted, needed) {
    const applied = lastApplied(revisions);
    const listed = byKey([revisions.good, applied].flatMap((revision) => revision?.objects ?? []));
    const present = [...listed].filter(([key, { metadata }]) => existing.has(key) || !metadata.name);
    // Without server-side apply, Helm sends a custom resource only what differs between manifests.
    const toUndo = (object) => {
        const one = drifted.get(keyOfObject(object));
        return next.release.apply_method === 'ssa' || isBuiltIn(object) || !one?.found ? one : undefined;
    };
    const undone = next.objects.flatMap((object) => {
        const one = toUndo(object);
        return one ? [diff_undoing(one, object)] : [];
    });
    const isUndone = byKey(next.objects.filter(toUndo));
    return [
        ...undone.filter(({ before, after }) => !(0,external_node_util_.isDeepStrictEqual)(before, after)),
        ...between(new Map(present.filter(([key]) => !isUndone.has(key))), next.objects.filter((object) => !isUndone.has(keyOfObject(object))), (key) => ({ isNeeded: needed.has(key) })),
        ...differencesOfHooks(applied?.hooks ?? [], next),
    ];
}

;// CONCATENATED MODULE: ./src/release/plan/reloaders.ts


const RELOADER = 'reloader.stakater.com';
/** Charts often let only one of the two be set, and Reloader reads both. */
function annotationsOf(workload) {
    const ofPods = (0,yaml/* valueAt */.fK)(workload, ['spec', 'template', 'metadata', 'annotations']);
    const entries = Object.entries({ ...ofPods, ...workload.metadata.annotations });
    return Object.fromEntries(entries.map(([name, value]) => [name, String(value).trim().toLowerCase()]));
}
function optsOutOfRestarts(workload, patterns) {
    return (annotationsOf(workload)['steady-helm/restart'] === 'false' ||
        patterns.some((pattern) => matchesPattern(pattern, workload)));
}
/** Reloader takes each entry of its list for a regular expression. */
function isListed(name, list = '') {
    return list.split(',').some((entry) => {
        try {
            return new RegExp(`^${entry.trim()}$`).test(name);
        }
        catch {
            return false;
        }
    });
}
/** Whether Reloader or Wave restarts the workload when this ConfigMap or Secret changes. */
function isReloadedFor(workload, config) {
    const { name, annotations: ofConfig } = config.metadata;
    const [own, kind] = [annotationsOf(workload), config.kind.toLowerCase()];
    if (workload.metadata.annotations?.['wave.pusher.com/update-on-config-change'] === 'true') {
        return true;
    }
    const isIgnored = ofConfig?.[`${RELOADER}/ignore`] === 'true' ||
        isListed(name, own[`${kind}s.exclude.${RELOADER}/reload`]);
    const isWatched = [own[`${RELOADER}/auto`], own[`${kind}.${RELOADER}/auto`]].includes('true') ||
        isListed(name, own[`${kind}.${RELOADER}/reload`]) ||
        (own[`${RELOADER}/search`] === 'true' && ofConfig?.[`${RELOADER}/match`] === 'true');
    return isWatched && !isIgnored;
}

;// CONCATENATED MODULE: ./src/release/plan/restarts.ts
// Which workloads would keep their pods through a revision, and what `restart` makes of that. Pure.











function changeBetween({ before, after }, removedKeys) {
    const config = (after ?? before);
    if (!holdsConfig(config))
        return [];
    const dataOf = (object) => ({
        ...(object && asStored(object).data),
        ...object?.binaryData,
    });
    const [old, wanted] = [dataOf(before), dataOf(after)];
    // A hook is made anew, so it has only what it states.
    const dropped = removedKeys && after ? keysOf(before?.stringData).filter((key) => !(key in wanted)) : [];
    const removed = keysOfSecret(removedKeys, config);
    const keys = keysOf(old, wanted).filter((key) => fieldOf(old, key) !== fieldOf(wanted, key) && !dropped.includes(key));
    // Those that `stringData` has dropped are removed only by the comparison.
    return [
        { config, keys, isLate: false },
        { config, keys: removed, isLate: true },
    ];
}
function findConfigChanges({ revisions, next, removedKeys = [] }, differences, { isRollback }) {
    const applied = byKey(lastApplied(revisions)?.objects ?? []);
    // Pods may not have seen a change by hand that the chart now catches up with.
    const inManifests = next.objects.map((after) => ({
        before: applied.get(keyOfObject(after)),
        after,
    }));
    const { byHand = [], inCluster = [] } = Object.groupBy(differences.filter(({ change }) => !change.hook && !change.kept), ({ change, before }) => (change.drift && before ? 'byHand' : 'inCluster'));
    // What looks like a change by hand may be a placeholder that a hook fills, and will fill again.
    const hasPostJob = next.hooks.some(({ object, events }) => runsToEnd(object) && events.includes('post-upgrade'));
    const setBack = byHand
        .flatMap((difference) => changeBetween(difference, removedKeys))
        .map(({ config, keys, isLate }) => ({
        config,
        keys: keys.filter((key) => fieldOf(config.data, key) !== ''),
        isLate: isLate || hasPostJob,
    }));
    const inHooks = differences.flatMap((difference) => {
        const events = next.hooks.find(({ object }) => object === difference.after)?.events;
        const isEarly = events && (isRollback || events.includes('pre-upgrade'));
        if (!isEarly && !events?.includes('post-upgrade'))
            return [];
        return changeBetween(difference).map((change) => ({ ...change, isLate: !isEarly }));
    });
    const inObjects = [...inManifests, ...inCluster].flatMap((one) => changeBetween(one, removedKeys));
    return [...inObjects, ...setBack, ...inHooks].filter(({ keys }) => keys.length > 0);
}
const podTemplateSpecOf = ({ spec }) => (0,yaml/* valueAt */.fK)(spec, ['template', 'spec']);
/** A custom resource, such as an Argo Rollout, may have a pod template too. */
const keepsPodsRunning = (object) => isRestartable(object) ||
    (!isBuiltIn(object) && Array.isArray(podTemplateSpecOf(object)?.containers));
function changesReadBy(workload, changes) {
    const reads = configReadBy(podTemplateSpecOf(workload));
    return changes.filter(({ config, keys }) => config.metadata.namespace === workload.metadata.namespace &&
        reads.some(({ object, key }) => object === nameOfObject(config) && (!key || keys.includes(key))) &&
        !isReloadedFor(workload, config));
}
/** Why its pods would go on as they are, though their configuration has changed. */
function whyNoRestart(workload, { restart, keepsPods }) {
    const { spec } = workload;
    if (field(spec, 'paused') === true)
        return 'It is paused, so its pods change only by hand';
    if (field(spec, 'updateStrategy', 'type') === 'OnDelete') {
        return 'Its strategy is OnDelete, so its pods change only by hand';
    }
    if (!keepsPods)
        return undefined;
    if (!isRestartable(workload)) {
        return 'Its operator replaces them, so put a checksum of it in the pod template';
    }
    return restart === 'never' ? '"restart" is never' : undefined;
}
function planRestarts(request, comparison, differences) {
    const { restart, restartExclude } = request;
    const changes = findConfigChanges(comparison, differences, request);
    const rolling = byKey(differences.flatMap(({ before, after }) => after && !(before && (0,external_node_util_.isDeepStrictEqual)(templateOf(before), templateOf(after))) ? [after] : []));
    const restarts = { candidates: [], expected: [], warnings: [] };
    for (const workload of comparison.next.objects.filter(keepsPodsRunning)) {
        const live = comparison.existing.get(keyOfObject(workload));
        if (!live || optsOutOfRestarts(workload, restartExclude))
            continue;
        const [name, stale] = [nameOfObject(workload), changesReadBy(workload, changes)];
        const keepsPods = !rolling.has(keyOfObject(workload));
        const reason = whyNoRestart(workload, { restart, keepsPods });
        if (reason && stale.length > 0 && count(live.spec, 'replicas') !== 0) {
            const configs = new Set(stale.map(({ config }) => nameOfObject(config)));
            restarts.warnings.push(`${name} reads the changed ${[...configs].join(' and ')}, but its pods are not restarted, so a mistake there may show only at their next start. ${reason}.`);
        }
        if (reason || restart === 'never' || !isRestartable(workload))
            continue;
        const candidate = { workload: refOf(workload), template: hashOfTemplate(live) };
        const isEarly = restart === 'always' || stale.some(({ isLate }) => !isLate);
        const isLate = stale.some((change) => change.isLate);
        if (isEarly)
            restarts.candidates.push(candidate);
        if (isLate)
            restarts.candidates.push({ ...candidate, isLate });
        if (isLate || (isEarly && keepsPods))
            restarts.expected.push(name);
    }
    return restarts;
}

;// CONCATENATED MODULE: ./src/release/plan/effects.ts





async function effectsOf({ kube, settings }, comparison, { spared, data, isRollback = false }) {
    const applied = lastApplied(comparison.revisions)?.objects ?? [];
    const drifted = await findDrift(kube, applied, comparison.existing);
    const staying = isRollback || !settings.deleteData ? spared.union(data) : spared;
    const isRunAgain = ({ change, after }) => change.change === 'added' && !change.hook && after !== undefined && runsOnce(after);
    const differences = compareWithCluster(comparison, drifted, staying).filter((difference) => !(isRollback && isRunAgain(difference)));
    const restarts = planRestarts({ ...settings, isRollback }, comparison, differences);
    return { differences, drift: [...drifted.values()].map(({ drift }) => drift), restarts };
}
/** The fields of a result in which the effects stand. It warns of pods that keep old settings. */
function reportEffects(log, { differences, restarts }) {
    for (const warning of restarts.warnings)
        log.warn(warning);
    const restarted = restarts.expected;
    return { changed: differences.length + restarted.length > 0, restarted };
}
/** The fields that a result has however the run ends. */
function describeEffects({ differences, drift, }) {
    return { changes: differences.map(({ change }) => change), drift };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/helm/fetching.ts


/** The output of a Helm command that reads only the disk, and so is never worth repeating. */
async function readWith({ helm, policy }, args, env) {
    const { ok, stdout, stderr } = await helm.run(args, { env, signal: policy.signal });
    // Helm 3 reports a repository that it could not update on standard output, and may still succeed.
    const missed = /^\.*Unable to get an update.*\n.*/m.exec(stdout)?.[0];
    if (ok && !missed)
        return stdout;
    throw new Error(errorIn(missed ?? stderr));
}
/** The same for a command that downloads. */
function fetchWith(tools, args, env) {
    return (0,retry/* retry */.L5)(tools.policy, () => readWith(tools, args, env).catch((error) => {
        throw isRetryable(error.message) ? new retry/* Retryable */.R4(error.message) : error;
    }));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/helm/repositories.ts






const CACHE = 'repository-cache';
const sameUrl = (a, b) => a.replace(/\/+$/, '') === b.replace(/\/+$/, '');
const sameHost = (a, b) => a.split('/', 3).join('/') === b.split('/', 3).join('/');
const readConfig = (path) => path && (0,external_node_fs_.existsSync)(path) ? (0,yaml/* parseYaml */.hN)((0,yaml/* readText */.yR)(path))[0] : undefined;
/** A repository takes from its entry what other sources take from flags. */
function settingsFrom(extra) {
    const valueOf = (flag) => extra.findLast(({ name }) => name === flag)?.value;
    const settings = {
        caFile: valueOf('--ca-file'),
        certFile: valueOf('--cert-file'),
        keyFile: valueOf('--key-file'),
        insecure_skip_tls_verify: isSet(extra, '--insecure-skip-tls-verify'),
        pass_credentials_all: isSet(extra, '--pass-credentials'),
    };
    return Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
}
/**
 * Helm takes a login for a bare URL only as arguments, or from a repository whose index lists that
 * URL. This writes one.
 */
function indexJust(workspace, repository, url) {
    const chart = { apiVersion: 'v2', name: 'chart', version: '0.0.0', urls: [url] };
    (0,external_node_fs_.mkdirSync)(workspace.path(CACHE), { recursive: true });
    workspace.write((0,external_node_path_.join)(CACHE, `${repository}-index.yaml`), JSON.stringify({ apiVersion: 'v1', entries: { chart: [chart] } }));
}
function withLogin({ credsStore, auths = {}, credHelpers }, { url, username, password }) {
    const host = url.replace(/^oci:\/\//, '').split('/')[0] ?? '';
    // Docker Hub's logins go under a key of their own.
    const keys = /(^|\.)docker\.io$/.test(host) ? [host, 'https://index.docker.io/v1/'] : [host];
    // A store for all hosts would be asked before this file, so it is narrowed to the hosts that it
    // holds.
    const helpers = {
        ...(credsStore && Object.fromEntries(Object.keys(auths).map((other) => [other, credsStore]))),
        ...credHelpers,
    };
    const auth = Buffer.from(`${username}:${password}`).toString('base64');
    return {
        auths: { ...auths, ...Object.fromEntries(keys.map((key) => [key, { auth }])) },
        credHelpers: Object.fromEntries(Object.entries(helpers).filter(([other]) => !keys.includes(other))),
    };
}
/**
 * A private copy of Helm's configuration that holds just these repositories (URLs, or `@name` for
 * one of the user's), with the logins of earlier steps and this run's own. Returns the variables
 * that select it, and each repository's name.
 */
async function privateConfiguration({ helm, workspace, extra }, repositories, login) {
    const { stdout } = await helm.run(['env']);
    const pathOf = (variable) => new RegExp(`^${variable}="(.*)"$`, 'm').exec(stdout)?.[1];
    const known = ((0,yaml/* valueAt */.fK)(readConfig(pathOf('HELM_REPOSITORY_CONFIG')), ['repositories']) ??
        []);
    const entries = repositories.flatMap((wanted) => {
        const alias = /^(?:@|alias:)(.+)/.exec(wanted)?.[1];
        const existing = known.find(({ name, url }) => (alias ? name === alias : sameUrl(url, wanted)));
        if (alias && !existing)
            return [];
        const entry = existing ?? { name: `repository-${shortHash(wanted)}`, url: wanted };
        const isOurs = login && (login.url === wanted || sameHost(login.url, entry.url));
        return [
            {
                ...entry,
                ...settingsFrom(extra),
                ...(isOurs && { username: login.username, password: login.password }),
            },
        ];
    });
    const distinct = [...new Map(entries.map((entry) => [entry.name, entry])).values()];
    const env = {
        HELM_REPOSITORY_CONFIG: workspace.write('repositories.yaml', JSON.stringify({ apiVersion: 'v1', repositories: distinct })),
        HELM_REPOSITORY_CACHE: workspace.path(CACHE),
        HELM_CONTENT_CACHE: workspace.path('content-cache'),
    };
    if (login?.url.startsWith('oci://')) {
        const docker = (0,external_node_path_.join)(process.env.DOCKER_CONFIG ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.docker'), 'config.json');
        const earlier = readConfig(pathOf('HELM_REGISTRY_CONFIG')) ?? readConfig(docker) ?? {};
        env.HELM_REGISTRY_CONFIG = workspace.write('registry.json', JSON.stringify(withLogin(earlier, login)));
    }
    return { env, names: entries.map(({ name }) => name) };
}

;// CONCATENATED MODULE: ./src/helm/dependencies.ts





function declaresDependencies(folder) {
    return ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'requirements.yaml')) ||
        (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'Chart.yaml'), 'utf8').includes('dependencies'));
}
/**
 * Fetches the dependencies that a chart's folder lacks into its charts/, at the versions of its
 * Chart.lock.
 */
async function buildDependencies(folder, { repo, login }, tools) {
    if (!declaresDependencies(folder))
        return;
    const rows = (await readWith(tools, ['dependency', 'list', folder, '--max-col-width=4096']))
        .split('\n')
        .slice(1);
    const dependencies = rows
        .map((row) => row.split('\t').map((cell) => cell.trim()))
        .map(([, , repository, status]) => ({ repository, status }));
    // One with no repository is vendored, and Helm takes it in whatever version it is.
    if (!dependencies.some(({ repository, status }) => repository && (status === 'missing' || status === 'wrong version'))) {
        return;
    }
    tools.log.info('Building the missing dependencies of the chart');
    const remote = dependencies.flatMap(({ repository }) => repository && !repository.startsWith('file://') ? repository : []);
    const url = repo ??
        (new Set(remote.map((other) => URL.parse(other)?.host)).size === 1 ? remote[0] : undefined);
    if (login && !url) {
        tools.log.warn('The dependencies come from several hosts, so the login was sent to none of them. Set "repo" to the one that needs it.');
    }
    const repositories = [...new Set(remote)].filter((other) => !other.startsWith('oci://'));
    const { env } = await privateConfiguration(tools, repositories, login && url ? { ...login, url } : undefined);
    await fetchWith(tools, ['dependency', 'build', folder, ...extraArgs(tools.extra, 'dependency build')], env);
}

;// CONCATENATED MODULE: ./src/helm/pull.ts






async function inRepository(repository, { chart, login }, tools) {
    const { env, names } = await privateConfiguration(tools, [repository], login && { ...login, url: repository });
    if (!names[0]) {
        throw new Error('there is no such folder or file, and no repository of that name has been added');
    }
    await fetchWith(tools, ['repo', 'update'], env);
    return { reference: `${names[0]}/${chart.split('/').at(-1)}`, env };
}
async function resolveReference(source, tools) {
    const { chart, repo, login } = source;
    const isName = !chart.includes('://');
    if (isName && !repo?.startsWith('oci://')) {
        return inRepository(repo ?? `@${chart.split('/')[0]}`, source, tools);
    }
    const reference = isName ? `${repo?.replace(/\/+$/, '')}/${chart}` : chart;
    // With no login of ours, Helm finds those of earlier steps by itself.
    if (!login) {
        return { reference, env: { HELM_CONTENT_CACHE: tools.workspace.path('content-cache') } };
    }
    const isRegistry = reference.startsWith('oci://');
    const { env, names } = await privateConfiguration(tools, isRegistry ? [] : [reference], {
        ...login,
        url: reference,
    });
    if (names[0])
        indexJust(tools.workspace, names[0], reference);
    return { reference, env };
}
/** Downloads a chart, and gives the path of its archive. */
async function pull(source, tools) {
    const { chartVersion } = source;
    const { reference, env } = await resolveReference(source, tools);
    const folder = tools.workspace.path('chart');
    (0,external_node_fs_.mkdirSync)(folder);
    const version = chartVersion ? [`--version=${chartVersion}`] : [];
    await fetchWith(tools, ['pull', reference, `--destination=${folder}`, ...version, ...extraArgs(tools.extra, 'pull')], env);
    const path = (0,external_node_path_.join)(folder, (0,external_node_fs_.readdirSync)(folder).find((file) => !file.endsWith('.prov')) ?? '');
    const namesItsVersion = /^https?:\/\/|^oci:\/\/.*\/[^/]*[:@]/.test(reference);
    if (!chartVersion && !namesItsVersion) {
        const taken = (0,yaml/* valueAt */.fK)((0,yaml/* parseYaml */.hN)(await readWith(tools, ['show', 'chart', path]), 'verbatim')[0], ['version']);
        tools.log.warn(`No "chart-version" was given, so the newest was taken: ${taken}. Set it, so that a later run deploys the same version.`);
    }
    return path;
}

;// CONCATENATED MODULE: ./src/helm/chart.ts








async function locate(source, tools) {
    const { chart, repo } = source;
    const isPath = /^\.{0,2}\//.test(chart);
    // With `repo`, a bare name means the chart in it, even if a folder here has that name too.
    if (!(0,external_node_fs_.existsSync)(chart) || (repo && !chart.includes('/'))) {
        if (!isPath && (repo || /^[^/]+\/[^/]+$|:\/\//.test(chart)))
            return pull(source, tools);
        throw new Error('there is no such folder or file; a chart in the repository needs actions/checkout first');
    }
    if ((0,external_node_fs_.statSync)(chart).isDirectory()) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(chart, 'Chart.yaml')))
            throw new Error('that folder has no Chart.yaml');
        await buildDependencies((0,external_node_path_.resolve)(chart), source, tools);
    }
    return (0,external_node_path_.resolve)(chart);
}
/** A copy of the chart with another `appVersion`. */
async function stamped(path, appVersion, tools) {
    if (!(0,external_node_fs_.statSync)(path).isDirectory()) {
        throw new errors/* Refusal */.P_('"app-version" needs a chart in a local folder, but this one is packaged. Leave it out, or unpack the chart in an earlier step.');
    }
    const folder = tools.workspace.path('stamped-chart');
    await readWith(tools, ['package', path, `--app-version=${appVersion}`, `--destination=${folder}`]);
    return (0,external_node_path_.join)(folder, (0,external_node_fs_.readdirSync)(folder)[0] ?? '');
}
/**
 * Whether a look shows a chart with no CRDs and a sound Chart.yaml, so that Helm need not be
 * started to say so.
 */
function isPlainFolder(path) {
    try {
        const [metadata] = (0,yaml/* parseYaml */.hN)((0,yaml/* readText */.yR)((0,external_node_path_.join)(path, 'Chart.yaml')));
        const isEmpty = (folder) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, folder)) || (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(path, folder)).length === 0;
        return ((0,yaml/* isTree */.xK)(metadata) &&
            Boolean(metadata.name && metadata.version) &&
            ['crds', 'charts'].every(isEmpty));
    }
    catch {
        return false;
    }
}
function fixFor(error, { repo }) {
    if (error instanceof retry/* Unreachable */.LL)
        return 'Check its address, and try again when it is back';
    if (/\b40[13]\b|unauthorized|credential/i.test((0,errors/* messageOf */.bD)(error))) {
        return 'Check "repo-username" and "repo-password"';
    }
    return repo
        ? 'Check "chart", "chart-version" and "repo"'
        : 'Check the "chart" input, and the files that it names';
}
/** Brings the chart to disk, with its dependencies, and checks that Helm can load it. */
async function fetchChart(source, tools) {
    try {
        const path = await locate(source, tools);
        return {
            path: source.appVersion ? await stamped(path, source.appVersion, tools) : path,
            hasCrds: !isPlainFolder(path) && (await readWith(tools, ['show', 'crds', path])).trim() !== '',
        };
    }
    catch (error) {
        tools.policy.signal?.throwIfAborted();
        if (error instanceof errors/* Refusal */.P_)
            throw error;
        throw new errors/* Refusal */.P_(`Cannot read the chart ${source.chart}: ${(0,errors/* messageOf */.bD)(error).replace(/\.$/, '')}. ${fixFor(error, source)}.`);
    }
}

;// CONCATENATED MODULE: ./src/release/plan/render.ts








/** The chart has an object of a kind that the cluster does not serve. */
class UnknownKind extends errors/* Refusal */.P_ {
}
function refusalOf(session, error) {
    // These are about objects that did render, and quote only their names.
    const isAboutNames = isUnknownKind(error) || /invalid ownership metadata|is forbidden: User/.test(error);
    const shown = withSourceNames(session, isAboutNames ? error : withoutOpaqueValues(session.settings, error));
    return new (isUnknownKind(error) ? UnknownKind : errors/* Refusal */.P_)(`Helm cannot render the chart: ${withAdvice(shown)}`);
}
async function renderWith(session, args, predictObjects) {
    const { gateway, kube, settings } = session;
    const result = await gateway.run({ args, namespace: settings.namespace, kube, predictObjects });
    if (!result.ok)
        throw refusalOf(session, errorIn(result.stderr));
    return result;
}
/** Renders as the upgrade will, against the cluster, and changes nothing. */
async function render(session, request) {
    // Helm checks that each new object is absent. A render without the cluster names them far sooner.
    const end = new AbortController();
    const predictObjects = async () => {
        const { release } = await renderOffline(stoppedBy(end.signal, session), request, undefined);
        // Not stopped, since the real render shares what this asks of discovery.
        return (await parseRevision(session, release)).objects.map(refOf);
    };
    const rendering = renderWith(session, renderArgs(request), predictObjects);
    const { stdout, stderr } = await rendering.finally(() => end.abort());
    if (stderr.includes('crd-install')) {
        session.log.warn('The chart has a Helm 2 "crd-install" hook, which Helm skips, so that CRD is not installed. Move it to crds/.');
    }
    // From Helm 4.2.1, other lines can come before the JSON.
    return JSON.parse(/^\{.*/m.exec(stdout)?.[0] ?? '');
}
function hookOf({ text, source, objects: [object] }) {
    const listOf = (name) => object?.metadata.annotations?.[name]
        ?.split(',')
        .map((word) => word.trim().replace('test-success', 'test'));
    const events = listOf('helm.sh/hook');
    return object && events
        ? [
            {
                name: object.metadata.name,
                kind: object.kind,
                path: source,
                manifest: text,
                events,
                delete_policies: listOf('helm.sh/hook-delete-policy'),
            },
        ]
        : [];
}
/**
 * Renders without the cluster, so that no kind needs to exist yet. `lookup` finds nothing in it.
 */
async function renderOffline(session, request, previous) {
    const { kube, workspace } = session;
    const [{ gitVersion }, served] = await Promise.all([
        kube.request({ path: '/version' }),
        kube.servedKinds(),
    ]);
    const apiVersions = [
        ...new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`])),
    ];
    const reused = previous && reusesValues(session.settings)
        ? [workspace.write('reused-values.json', JSON.stringify(previous.release.config ?? {}))]
        : [];
    const args = offlineRenderArgs({ ...request, valueFiles: [...reused, ...request.valueFiles] }, gitVersion, apiVersions);
    const documents = parseManifest((await renderWith(session, args)).stdout);
    const crds = documents.filter(({ source }) => /^([^/]+\/(charts\/[^/]+\/)*)?crds\//.test(source));
    const templates = documents.filter((document) => !crds.includes(document));
    const manifest = templates
        .filter((document) => hookOf(document).length === 0)
        .map(({ text }) => text)
        .join('');
    return {
        crds,
        release: {
            version: 0,
            info: { status: 'unknown' },
            manifest,
            hooks: templates.flatMap(hookOf),
        },
    };
}

;// CONCATENATED MODULE: ./src/release/plan/rendered-chart.ts










/**
 * Fetches the chart. Rendering is the slowest part of a plan, so that starts now, and is repeated
 * if it was in vain.
 */
async function prepareChart(session) {
    const { settings, helm, workspace, log, kube } = session;
    const tools = { helm, workspace, log, policy: kube.policy, extra: settings.extra };
    const { path, hasCrds } = await fetchChart(settings, tools);
    const request = chartRequest(session, path);
    const early = hasCrds
        ? Promise.resolve(undefined)
        : render(session, request).catch(() => undefined);
    await helm.version();
    let offline;
    const renderOnce = (previous) => {
        offline ??= renderOffline(session, request, previous);
        return offline;
    };
    return { request, hasCrds, early, renderOffline: renderOnce };
}
const unlessRefused = (0,kube_faults/* ignoring */.O_)(errors/* isRefusal */.vu, (error) => error instanceof kube_faults/* ApiError */.hD);
/** For a release whose namespace is missing. True also for a chart that does not render yet. */
async function mayHoldNamespace({ settings }, chart) {
    const release = (await chart.early) ?? (await chart.renderOffline(undefined).catch(unlessRefused))?.release;
    const isIt = (object) => isA(CORE.Namespace, object) && object.metadata.name === settings.namespace;
    return !release || parseManifest(release.manifest ?? '').some(({ objects }) => objects.some(isIt));
}
/**
 * What the chart's crds/ folders hold, and how the cluster differs, but for those just `written`.
 */
async function readCrdFolders(session, chart, previous, written = new Set()) {
    const { settings, log } = session;
    const readsCrds = chart.hasCrds && settings.crds !== 'skip';
    const offline = readsCrds ? await chart.renderOffline(previous).catch(unlessRefused) : undefined;
    const shipped = offline?.crds.flatMap((document) => document.objects) ?? [];
    await placeObjects(session, shipped);
    const crds = await inspectCrds(session, shipped.filter((crd) => !written.has(keyOfObject(crd))));
    const differing = crds.differing.map(({ wanted }) => wanted);
    for (const crd of settings.crds === 'create' ? differing : []) {
        log.warn(`${nameOfObject(crd)} in crds/ differs from the cluster's, and was left as it is. Set "crds: update" to update it.`);
    }
    const crdUpdates = settings.crds === 'update' ? differing : [];
    const leavesCrdsToHelm = readsCrds && !offline;
    return { request: chart.request, crds, shipped, crdUpdates, leavesCrdsToHelm };
}
/** For a render that has ended in `error`. Throws that, unless it is about an unknown kind. */
async function findCrdsInTemplates(session, chart, { previous, error }) {
    if (!(error instanceof UnknownKind))
        throw error;
    const offline = (await chart.renderOffline(previous).catch(unlessRefused))?.release;
    if (!offline)
        throw error;
    const { objects } = await parseRevision(session, offline);
    return { offline, missing: (await inspectCrds(session, objects.filter(isCrd))).missing };
}
async function withRender(session, folders, release) {
    if (folders.leavesCrdsToHelm) {
        session.log.warn('The chart does not render without the cluster, so only a first install creates its crds/.');
    }
    return { ...folders, next: await parseRevision(session, release) };
}
function addsVersion({ wanted, live }) {
    const served = kindsOf(live).map(({ apiVersion }) => apiVersion);
    return kindsOf(wanted).some(({ apiVersion }) => !served.includes(apiVersion));
}
/** Renders against the cluster, which needs every kind to be served. */
async function renderForDeploy(session, chart, previous, writtenCrds) {
    const folders = await readCrdFolders(session, chart, previous, writtenCrds);
    const { missing: create, differing } = folders.crds;
    const update = differing
        .filter((one) => folders.crdUpdates.includes(one.wanted) && addsVersion(one))
        .map(({ wanted }) => wanted);
    if (create.length + update.length > 0)
        return { crdsFirst: { create, update } };
    let release;
    try {
        release = (await chart.early) ?? (await render(session, chart.request));
    }
    catch (error) {
        const { missing } = await findCrdsInTemplates(session, chart, { previous, error });
        const createAsHelm = missing.filter((crd) => !writtenCrds.has(keyOfObject(crd)));
        if (createAsHelm.length === 0)
            throw error;
        return { crdsFirst: { createAsHelm } };
    }
    return withRender(session, folders, release);
}
/**
 * Makes do without the cluster if that lacks the chart's kinds, or `isBusy` with another operation.
 */
async function renderForDryRun(session, chart, previous, { isBusy }) {
    const folders = await readCrdFolders(session, chart, previous);
    const noteOffline = (why) => session.log.note(`${why} was rendered without the cluster: "lookup" found nothing.`);
    if (isBusy) {
        noteOffline('Another operation is in progress, so the chart');
        return withRender(session, folders, (await chart.renderOffline(previous)).release);
    }
    const withoutKinds = async (error) => {
        const { offline, missing } = await findCrdsInTemplates(session, chart, { previous, error });
        if (missing.length + folders.crds.missing.length + folders.crdUpdates.length === 0)
            throw error;
        noteOffline('The chart brings kinds that the cluster lacks, so it');
        return offline;
    };
    const release = (await chart.early) ?? (await render(session, chart.request).catch(withoutKinds));
    return withRender(session, folders, release);
}

;// CONCATENATED MODULE: ./src/release/plan/dropped-keys.ts










/** Those of the keys that none of these objects' pods requires by name. */
function unrequired(dropped, objects) {
    const required = objects
        .flatMap((one) => configReadBy(podSpecOf(one)))
        .filter((read) => !read.isOptional);
    return dropped.map(({ secret, keys }) => ({
        secret,
        keys: keys.filter((key) => !required.some((read) => read.object === nameOf(secret) && read.key === key)),
    }));
}
/**
 * A chart may write a generated password only on the first install, or only if `lookup` finds
 * none. A render without the cluster is like a first install, so such a key shows in that.
 */
async function keysToRemoveInUpgrade(session, request, { revisions, next }) {
    const dropped = keysDroppedBy(next, revisions.recent);
    if (dropped.length === 0)
        return [];
    const first = await renderOffline(session, request, revisions.current).catch((0,kube_faults/* ignoring */.O_)(errors/* isRefusal */.vu));
    if (!first)
        return [];
    const asInstalled = byKey((await parseRevision(session, first.release)).objects);
    return unrequired(dropped, next.objects).map(({ secret, keys }) => {
        const installed = asInstalled.get(keyOf(secret));
        const writtenOnce = keysOf(installed?.stringData, installed?.data);
        return { secret, keys: keys.filter((key) => !writtenOnce.includes(key)) };
    });
}
/** Only what later revisions added. An older one may have been the install that set a password. */
function keysToRemoveInRollback(target, { recent }) {
    const originalOf = ({ release }) => rollbackTargetOf(release) ?? release.version;
    const later = recent.filter((revision) => originalOf(revision) > originalOf(target));
    return unrequired(keysDroppedBy(target, later), target.objects);
}

;// CONCATENATED MODULE: ./src/release/plan/misread-values.ts
// Values that reach the chart as something else than was written.










const NAMES_SOMETHING = /(^| )(tag|version|ver|sha|hash|commit|build|revision|digest|release|id|account)s?( number)?$/;
function documentsIn(text, scalars) {
    try {
        return (0,yaml/* parseYaml */.hN)(text ?? '', scalars);
    }
    catch {
        // Helm has accepted it all the same.
        return [];
    }
}
/** The key of a value, or for an item of `env` the name beside it, as lower-case words. */
function wordsFor(documents, path) {
    const key = path.findLast((one) => !/^\d+$/.test(one));
    const name = key === 'value' ? (0,yaml/* valueAt */.fK)(documents, [...path.slice(0, -1), 'name']) : key;
    return String(name)
        .replace(/([a-z\d])([A-Z])/g, '$1 $2')
        .replace(/[^a-z\d]+/gi, ' ')
        .toLowerCase();
}
/** Unquoted, `1.10` reaches a template as 1.1, and `12345678` as 1.2345678e+07. Pure. */
function numericNamesIn(text) {
    const documents = documentsIn(text);
    const numbers = [...(0,yaml/* leavesOf */.wf)(documents)].filter(([path, value]) => typeof value === 'number' && NAMES_SOMETHING.test(wordsFor(documents, path)));
    const verbatim = numbers.length > 0 ? documentsIn(text, 'verbatim') : [];
    return numbers.flatMap(([path, value]) => {
        const written = String((0,yaml/* valueAt */.fK)(verbatim, path));
        return written === String(value) && Math.abs(Number(value)) < 1e6 ? [] : [{ path, written }];
    });
}
function withQuotes(text, names) {
    const documents = documentsIn(text);
    for (const { path, written } of names) {
        const parent = (0,yaml/* valueAt */.fK)(documents, path.slice(0, -1));
        parent[path.at(-1)] = written;
    }
    return documents.map((document) => JSON.stringify(document)).join('\n---\n');
}
/** As parsed, since `1.2e+07` in a field that takes a number is the very number. */
function misread_values_textOf({ objects, hooks }) {
    const all = [...objects, ...revision_objectsOf(hooks)];
    const secrets = all.filter((object) => isA(CORE.Secret, object));
    const decoded = secrets.flatMap(({ data }) => Object.values(data ?? {}).map((value) => Buffer.from(String(value), 'base64').toString()));
    return [JSON.stringify(all), ...decoded].join('\n');
}
/** The defaults of a chart in a local folder are the user's own writing too. */
function defaultsOf(settings) {
    const name = (0,external_node_path_.join)(settings.chart, 'values.yaml');
    return { name, text: (0,external_node_fs_.existsSync)(name) ? (0,yaml/* readText */.yR)(name) : undefined, isSecret: false };
}
/** In the way that `next` was rendered. */
async function renderLike(session, request, { release }) {
    const isOffline = release.info.status === 'unknown';
    const other = isOffline
        ? (await renderOffline(session, request, undefined)).release
        : await render(session, request);
    return parseRevision(session, other);
}
/**
 * The chart may convert such a number rightly, or not use it, or a later file may override it. So
 * the chart is rendered again with quotes, to see whether what was written then shows more often.
 */
async function findMangled(session, { request, next, sources }, suspects) {
    const { workspace } = session;
    const [defaults, ...given] = sources.map((source, index) => {
        const names = suspects.filter((suspect) => suspect.source === source);
        return names.length > 0
            ? workspace.write(`quoted-${index}.yaml`, withQuotes(source.text, names))
            : undefined;
    });
    const reused = reusesValues(session.settings)
        ? workspace.write('quoted-reused.json', JSON.stringify(next.release.config ?? {}))
        : undefined;
    const valueFiles = [
        defaults,
        reused,
        ...request.valueFiles.map((file, index) => given[index] ?? file),
    ].filter((file) => file !== undefined);
    const quoted = await renderLike(session, { ...request, valueFiles }, next).catch((0,kube_faults/* ignoring */.O_)(errors/* isRefusal */.vu));
    if (quoted) {
        const [asIs, asQuoted] = [misread_values_textOf(next), misread_values_textOf(quoted)];
        return suspects.filter(({ written }) => asQuoted.split(written).length > asIs.split(written).length);
    }
    // The chart insists on a number for at least one of them, and that one is meant as a number.
    if (suspects.length === 1)
        return [];
    const half = Math.ceil(suspects.length / 2);
    const chart = { request, next, sources };
    const inFirstHalf = await findMangled(session, chart, suspects.slice(0, half));
    return [...inFirstHalf, ...(await findMangled(session, chart, suspects.slice(half)))];
}
async function mangledNumbers(session, request, next) {
    const sources = [defaultsOf(session.settings), ...session.settings.values];
    const suspects = sources.flatMap((source) => numericNamesIn(source.text).map((name) => ({ ...name, source })));
    if (suspects.length === 0)
        return [];
    const mangled = await findMangled(session, { request, next, sources }, suspects);
    return mangled.map(({ path, written, source }) => {
        const value = `"${source.isSecret ? '…' : written}"`;
        const line = /^\d+$/.test(path.at(-1) ?? '') ? `- ${value}` : `${path.at(-1)}: ${value}`;
        return `${path.slice(1).join('.')} in ${source.name} is a number to YAML, and the chart does not render it as it is written. Put it in quotes: ${line}`;
    });
}
/** The keys such as `image.tag` that are meant as a path, going by what the chart reads. Pure. */
function keysMeantAsPaths(text, release) {
    const dotted = documentsIn(text)
        .flatMap((document) => ((0,yaml/* isTree */.xK)(document) ? Object.keys(document) : []))
        .filter((key) => /^[\w-]+(\.[\w-]+)+$/.test(key));
    if (dotted.length === 0)
        return [];
    const { values, metadata } = release.chart ?? {};
    const templates = [...templatesOf(release).values()].join('\n');
    const subcharts = metadata?.dependencies?.map(({ name, alias }) => alias ?? name) ?? [];
    const isPath = (key) => {
        const [first = ''] = key.split('.');
        if ((0,yaml/* valueAt */.fK)(values, [key]) !== undefined || templates.includes(`"${key}"`))
            return false;
        return ((0,yaml/* isTree */.xK)(values?.[first]) ||
            subcharts.includes(first) ||
            templates.includes(`.Values.${first}.`));
    };
    return dotted.filter(isPath);
}
/** A problem, with the line to write, for each value that does not arrive as it was meant. */
async function findMisreadValues(session, request, next) {
    const paths = session.settings.values.flatMap(({ name, text }) => keysMeantAsPaths(text, next.release).map((key) => {
        const nested = key.split('.').reduceRight((inner, outer) => `{ ${outer}: ${inner} }`, '…');
        return `${key} in ${name} is one key with dots in its name, which the chart does not read. Nest it: ${nested.slice(2, -2)}`;
    }));
    return [...paths, ...(await mangledNumbers(session, request, next))];
}

;// CONCATENATED MODULE: ./src/release/plan/validate-object.ts
// Asks the API server whether one object is certain to be rejected, without storing it. That is so
// only if each way in which it may come to be written is rejected.








// True of a second copy, or of the cluster as it is before the rest of the release.
const CIRCUMSTANTIAL = /already allocated|already defined|not found/;
const CONFLICT_ADVICE = 'Leave that field out of the chart (as with "replicas" under an autoscaler), or add --force-conflicts or --server-side=false to "helm-args"';
const PASSED = { kind: 'passed' };
const QUERY = { dryRun: 'All', fieldManager: HELM };
function findingOf(error) {
    if (!(0,kube_faults/* isRejection */.aK)(error))
        throw error;
    const text = (0,runtime_text/* oneLine */.T)(error.message)
        .replace(/^failed to create typed patch object \(.*?\): /, '')
        .replace(/\.(\S+): field not declared in schema/g, 'unknown field "$1"');
    if ((0,kube_faults/* isConflict */.dh)(error)) {
        // Validation comes before storage, so "already exists" means that the object is sound.
        const isOthers = text.startsWith('Apply failed') && /conflicts? with "(?!helm")/.test(text);
        return isOthers ? { kind: 'blocked', text: `${text}. ${CONFLICT_ADVICE}` } : PASSED;
    }
    if ((0,kube_faults/* isNotFound */.c4)(error))
        return { kind: 'unchecked', text: 'what it needs does not exist yet' };
    if ((0,kube_faults/* isForbidden */.US)(error) && text.includes('forbidden: User'))
        return { kind: 'forbidden', text };
    if (kube_faults/* DENIAL */.SJ.test(text))
        return { kind: 'unchecked', text };
    if (kube_faults/* UNDECODABLE */.fn.test(error.message))
        return { kind: 'misfit', text };
    return { kind: error.code === 422 && !CIRCUMSTANTIAL.test(text) ? 'invalid' : 'unchecked', text };
}
function tryCreate(kube, { object, isRollback, isServerSide }) {
    // A misspelt field that was deployed once must not stand in the way of going back to it.
    const fieldValidation = isRollback && !isServerSide ? 'Ignore' : 'Strict';
    return kube.create(object, { ...QUERY, fieldValidation }).then(() => PASSED, findingOf);
}
function tryApply(kube, { object, forcesConflicts }) {
    const query = { ...QUERY, fieldValidation: 'Strict', force: forcesConflicts };
    return kube.apply(object, query).then(() => PASSED, findingOf);
}
/**
 * Helm's own patch cannot be tried. It keeps none, some or all of what others have added, so the
 * two ends are. Gives nothing if Helm will not update the object.
 */
async function tryUpdate(kube, write) {
    const live = write.subjectFor && (await kube.get(refOf(write.object)));
    const subject = live && write.subjectFor?.(live);
    if (!live || !subject)
        return undefined;
    const intent = await intentOfWrite(kube, live, subject);
    const merged = await tryContent(kube, live, intent(live));
    if (!(merged instanceof kube_faults/* ApiError */.hD))
        return PASSED;
    // What is wrong with a server-side apply is corrected only as above.
    const replaced = write.isServerSide
        ? merged
        : await tryContent(kube, live, contentOf(write.object));
    return replaced instanceof kube_faults/* ApiError */.hD ? findingOf(merged) : PASSED;
}
async function tryServerSide(kube, write) {
    const applied = await tryApply(kube, write);
    const isCorrectable = applied.kind === 'invalid' && (await tryUpdate(kube, write))?.kind === 'passed';
    return isCorrectable ? PASSED : applied;
}
/** Only a create is checked for unknown fields. For a deploy, one that passes is enough. */
async function tryClientSide(kube, write) {
    const asNew = await tryCreate(kube, write);
    const isDecided = asNew.kind === 'misfit' || (asNew.kind !== 'invalid' && !write.isRollback);
    return isDecided ? asNew : ((await tryUpdate(kube, write)) ?? asNew);
}
async function tryObject(kube, write) {
    const finding = await (write.isServerSide ? tryServerSide : tryClientSide)(kube, write);
    const isRejected = ['misfit', 'invalid', 'blocked'].includes(finding.kind);
    if (!isRejected || !write.mayChangeFirst || !('text' in finding))
        return finding;
    const mayPassThen = !isBuiltIn(write.object) ||
        (finding.kind !== 'misfit' && (await tryCreate(kube, write)).kind === 'passed');
    const text = `a hook or workload may yet change this: ${finding.text}`;
    return mayPassThen ? { kind: 'postponed', text } : finding;
}

;// CONCATENATED MODULE: ./src/release/plan/validate.ts


















/** Whether another manager owns part of it, so that even an unchanged manifest can conflict. */
function isShared(live) {
    const managers = live?.metadata.managedFields ?? [];
    return managers.some(({ manager, subresource }) => manager !== HELM && subresource !== 'status');
}
/** This very revision may be what repairs the release's own webhook. */
async function tryPastOwnWebhooks(kube, write, names) {
    const finding = await unlessWebhookIsDown(kube, (name) => names.includes(name), (asking) => tryObject(asking, write));
    return finding ?? { kind: 'unchecked', text: "the release's own webhook does not answer" };
}
const isPre = ({ events }) => events.some((event) => event.startsWith('pre-'));
/** Whether the release runs code before it writes the object, or has a hook in its place. */
function mayChangeFirst({ object, hook }, { next, hooks }) {
    const runsCode = (other) => runsToEnd(other) || !isBuiltIn(other);
    const isAfterApply = hook !== undefined && !isPre(hook);
    const hooksFirst = revision_objectsOf(isAfterApply ? hooks : hooks.filter(isPre)).filter((one) => one !== object);
    return (hooksFirst.some((other) => runsCode(other) || keyOfObject(other) === keyOfObject(object)) ||
        (isAfterApply && next.objects.some(runsPods)));
}
function summarise(findings) {
    const textsOf = (...kinds) => findings.flatMap(([{ object, source }, finding]) => 'text' in finding && kinds.includes(finding.kind)
        ? [`${source}: ${nameOfObject(object)}: ${finding.text}`]
        : []);
    const problems = textsOf('misfit', 'invalid', 'blocked');
    const unchecked = textsOf('unchecked', 'postponed');
    const checked = findings.length - unchecked.length;
    const isSkipped = checked === 0 && unchecked.length > 0;
    const result = problems.length > 0 ? 'failed' : isSkipped ? 'skipped' : 'passed';
    const postponed = findings.flatMap(([{ object }, { kind }]) => kind === 'postponed' ? [keyOfObject(object)] : []);
    return { result, checked, problems, unchecked, conflicts: textsOf('blocked'), postponed };
}
function reportOf({ result, checked, problems, unchecked }) {
    return { result, checked, problems, unchecked };
}
/** Has the API server try each new or changed object, without storing it. */
async function validate(session, request) {
    const { kube, settings } = session;
    const { next, previous, hooks, pendingCrds, isRollback = false } = request;
    if (settings.validate === 'off')
        return { ...summarise([]), result: 'skipped' };
    const isServerSide = appliesServerSide(settings, next);
    const before = byKey([...(previous?.objects ?? []), ...revision_objectsOf(previous?.hooks ?? [])]);
    const isChanged = (object) => !(0,external_node_util_.isDeepStrictEqual)(before.get(keyOfObject(object)), object);
    const changing = typesDefinedBy([
        ...pendingCrds,
        ...[...next.objects, ...revision_objectsOf(hooks)].filter(isChanged),
    ]);
    const forcesConflicts = isRollback || isSet(settings.extra, '--force-conflicts');
    const existing = isServerSide && !forcesConflicts ? await request.existing : undefined;
    const subjectOf = subjectsFor({ earlier: request.earlier }, { owner: settings });
    const templates = [
        ...next.documents.flatMap(({ objects, source }) => objects
            .filter((object) => isChanged(object) || isShared(existing?.get(keyOfObject(object))))
            .map((object) => ({ object, source }))),
        ...hooks
            .filter(({ object }) => isChanged(object))
            .map((hook) => ({ object: hook.object, source: hook.hook.path, hook })),
    ];
    const ownWebhooks = admissionNamesIn([next, ...request.earlier].flatMap(({ objects }) => objects));
    const findIgnored = async (object) => {
        const live = isA(CORE.Service, object) && (await request.existing).get(keyOfObject(object));
        return live ? ignoredChangeOf(live, subjectOf(object, live)) : undefined;
    };
    const check = async (template) => {
        const { object, hook } = template;
        if (changing.has(typeOf(object))) {
            return { kind: 'unchecked', text: 'its CRD comes with this release' };
        }
        const live = existing?.get(keyOfObject(object));
        const sent = isServerSide ? object : withoutDirectives(object);
        const write = {
            object: hook ? sent : asHelmSends(sent, settings),
            subjectFor: hook ? undefined : (live) => subjectOf(object, live),
            isServerSide: isServerSide && !hook && object.metadata.name !== '',
            forcesConflicts: forcesConflicts ||
                (settings.takeOwnership && live !== undefined && !isOwnedBy(live, settings)),
            isRollback,
            mayChangeFirst: mayChangeFirst(template, request),
        };
        const ignored = hook || write.mayChangeFirst ? undefined : await findIgnored(object);
        if (ignored)
            return { kind: 'invalid', text: ignored };
        const finding = await tryPastOwnWebhooks(kube, write, ownWebhooks);
        if (finding.kind !== 'forbidden')
            return finding;
        // A rollback must not stop half-way.
        return isRollback && !request.isReadOnly && isChanged(object)
            ? { kind: 'blocked', text: `${finding.text}. Grant that right to the deploying account` }
            : { kind: 'unchecked', text: 'no permission to ask' };
    };
    return summarise(await inParallel(templates, async (one) => [one, await check(one)]));
}
/** Helm finds these out only as it applies, after the pre hooks, and never in a dry run. */
function conflictInFlags(settings, next) {
    // A render without the cluster does not tell how Helm would apply it.
    if (next.release.info.status === 'unknown')
        return undefined;
    if (appliesServerSide(settings, next)) {
        return isSet(settings.extra, '--force-replace')
            ? '"helm-args": --force-replace does not work with server-side apply, which Helm uses for this release. Add --server-side=false, or use --force-conflicts instead.'
            : undefined;
    }
    return isSet(settings.extra, '--force-conflicts')
        ? '"helm-args": --force-conflicts needs server-side apply, which Helm does not use for this release. Add --server-side=true, or leave the flag out.'
        : undefined;
}
/** Why the run must stop, if it must. With `validate: warn`, it warns instead where it can. */
function validationError({ settings, log }, { problems, conflicts }, fix) {
    const fatal = settings.validate === 'strict' ? problems : conflicts;
    for (const problem of problems.filter((other) => !fatal.includes(other))) {
        log.warn(`Invalid manifest: ${problem}`);
    }
    if (fatal.length === 0)
        return undefined;
    const advice = fatal.length > conflicts.length ? [`${fix}, or set "validate: warn" to try it anyway.`] : [];
    return [...fatal.map((problem) => `${problem.replace(/\.$/, '')}.`), ...advice].join('\n');
}

;// CONCATENATED MODULE: ./src/release/plan/review.ts







/** The checks that a deploy and a dry run share. They change nothing. */
async function review(session, { request, next, crds, crdUpdates, shipped }, revisions, existingObjects, { isReadOnly = false } = {}) {
    hideStoredValues(session, [next, ...revisions.recent]);
    warnOfSilentReuse(session, revisions.current);
    const lookingUp = existingObjects.take(revisions, next);
    const tests = session.settings.test ? hooksFor(session.settings, next, 'test') : [];
    const [existing, removedKeys, misread, findings] = await Promise.all([
        lookingUp,
        keysToRemoveInUpgrade(session, request, { revisions, next }),
        findMisreadValues(session, request, next),
        validate(session, {
            next,
            previous: revisions.good,
            earlier: revisions.recent,
            hooks: [...hooksFor(session.settings, next, revisions.operation), ...tests],
            existing: lookingUp,
            pendingCrds: [...crds.missing, ...crdUpdates],
        }),
    ]);
    const pinned = await pvcsToPin(session.kube, revisions.current, next, existing);
    return {
        pinned,
        removedKeys,
        validation: reportOf(findings),
        postponed: new Set(findings.postponed),
        existing,
        leaving: findLeaving(session, { revisions, next, existing }, shipped),
        reasonToRefuse: (misread.length > 0 ? misread.join('\n') : undefined) ??
            conflictInFlags(session.settings, next) ??
            validationError(session, findings, 'Fix the template') ??
            (isReadOnly ? undefined : await reasonToRefusePins(session, pinned)),
    };
}

;// CONCATENATED MODULE: ./src/release/plan/plan.ts















/** The good revision's objects, those that the next adopts, and the settings in its hooks. */
async function takeSnapshots(session, { revisions, next, existing }, adopted) {
    const hooks = revision_objectsOf(hooksFor(session.settings, next, revisions.operation)).filter((object) => holdsConfig(object) && existing.has(keyOfObject(object)));
    const read = await inParallel([...adopted, ...hooks.map(refOf)], (ref) => session.kube.get(ref));
    const others = read.filter((object) => object !== undefined);
    session.secrets.addObjects(others);
    const good = (revisions.good?.objects ?? []).flatMap((one) => existing.get(keyOfObject(one)) ?? []);
    return byKey([...good, ...others]);
}
/**
 * What a later run may repeat. A script, a header or a query may hold secrets, and an outside
 * URL may be out of that run's reach.
 */
function storableChecks({ settings: { verify }, secrets, }) {
    const hasHeaders = Object.keys(verify.headers).length > 0;
    const urls = verify.urls.filter((url) => !hasHeaders && !/^https?:|\?/i.test(url) && secrets.redact(url) === url);
    const hasMore = hasChecks({ ...verify, urls: verify.urls.filter((url) => !urls.includes(url)) });
    return hasChecks(verify) ? { urls, timeout: verify.timeout, hasMore } : undefined;
}
/** A job that has failed already, as before a step with `if: always()`, can tell nothing more. */
function jobToAwait({ settings, run, log, }) {
    if (!settings.rollbackOnJobFailure)
        return undefined;
    if (settings.jobStatus === 'success')
        return { attempt: run.attempt };
    log.note('The job had failed or been cancelled before this step, so the deploy does not wait for its end.');
    return undefined;
}
function refuseIfUninstalling(release, history) {
    if (history.at(-1)?.status !== 'uninstalling')
        return;
    throw new errors/* Refusal */.P_(`An uninstall of ${release} was interrupted. Finish it with "action: uninstall", then deploy.`);
}
/** Renders, validates, and notes what exists. The cluster is read while Helm renders. */
async function makePlan(session, { lock, history, queued }, chart, writtenCrds) {
    const { settings } = session;
    const since = lock.serverTime;
    const newest = history.at(-1);
    refuseIfUninstalling(settings.release, history);
    // A render from before the lock is good only if the history has not moved since.
    const expected = newest && isInstalled(history) ? newest.number + 1 : 1;
    const early = chart.early.then((one) => (!queued && one?.version === expected ? one : undefined));
    const revisions = await readRevisions(session, history);
    const existingObjects = new ExistingObjects(session.kube);
    const [rendered] = await Promise.all([
        renderForDeploy(session, { ...chart, early }, revisions.current, writtenCrds),
        follow(session, revisions.good, 'upgrade'),
        existingObjects.take(revisions),
    ]);
    if ('crdsFirst' in rendered)
        return rendered;
    const { next } = rendered;
    const [{ reasonToRefuse, ...reviewed }] = await Promise.all([
        review(session, rendered, revisions, existingObjects),
        follow(session, next, revisions.operation),
    ]);
    if (reasonToRefuse)
        throw new errors/* Refusal */.P_(reasonToRefuse);
    const { existing, leaving, pinned, removedKeys } = reviewed;
    const comparison = { revisions, next, existing, removedKeys };
    const stateBefore = noteStateBefore(session, comparison, leaving);
    const effects = await effectsOf(session, comparison, leaving);
    const snapshots = await takeSnapshots(session, comparison, stateBefore.adopted);
    const journalPlan = {
        ...startOfRun(session, { history, since, revisions }),
        action: 'deploy',
        target: revisions.good?.release.version,
        isInstall: revisions.operation === 'install',
        objects: stateBefore,
        restarts: effects.restarts.candidates,
        secretKeys: { added: keysAddedBy(next, revisions.good, existing), removed: removedKeys },
        verify: storableChecks(session),
        awaitedJob: jobToAwait(session),
    };
    return {
        ...revisions,
        ...rendered,
        ...reviewed,
        journal: newJournal(journalPlan, pinned),
        hooksInTheWay: [next, ...revisions.failed].flatMap(({ hooks }) => hooks),
        effects,
        snapshots,
    };
}

;// CONCATENATED MODULE: ./src/release/steps/helm/upgrade.ts













/**
 * Helm patches from the deployed revision, so the fields that a failed one added would stay if it
 * was never rolled back. This is the manifest to patch from instead, if that is the case.
 */
function manifestOfWhatIsLive({ good, failed, next }) {
    const live = failed.at(-1);
    const isLeftInPlace = live && isAppliedButFailed(live);
    if (!good || !isLeftInPlace || next.release.apply_method === 'ssa')
        return undefined;
    const wanted = byKey(next.objects);
    const stillWanted = [...byKey(live.objects)].filter(([key]) => wanted.has(key));
    return manifestOf([...new Map([...byKey(good.objects), ...stillWanted]).values()]);
}
/** Whether an apply conflicts only with a scale that came after the plan. */
function isScaledInRun(before, fields) {
    const wasHeld = before && ManagedFields.ofOthers(before).field('spec').field('replicas').holdsAny;
    return !wasHeld && fields.every((field) => field === '.spec.replicas');
}
/** `helm upgrade`, ready to be started. `labels` go on its record. */
function helmUpgrade(session, journal, { plan, labels, wait }) {
    const { settings, records, secrets, run } = session;
    const { author, base, objects } = journal.plan;
    const { operation, next, existing } = plan;
    const number = base.number + 1;
    const manifest = manifestOfWhatIsLive(plan);
    const showRecord = (record) => historyEntryOf(record).number === plan.good?.release.version
        ? records.edited(record, (release) => ({ ...release, manifest }))
        : record;
    const deferred = new Set(objects.protected.map(keyOf));
    const adopted = new Set(settings.takeOwnership ? objects.adopted.map(keyOf) : []);
    const foreseen = new Set(objects.dropped.map(keyOf));
    const defersDelete = (ref) => {
        const key = keyOf(ref);
        if (deferred.has(key) || foreseen.has(key))
            return deferred.has(key);
        // The plan did not foresee this: Helm's own render differs, or only the apiVersion has changed.
        return holdsData(ref) || byKey(helm.revision?.objects ?? []).has(key);
    };
    const droppedBy = (revision = next) => {
        const kept = byKey([...revision.objects, ...revision_objectsOf(revision.hooks)]);
        return [...foreseen]
            .filter((key) => !deferred.has(key) && !kept.has(key))
            .flatMap((key) => existing.get(key) ?? []);
    };
    const reused = reusesValues(settings) ? plan.current?.release : undefined;
    const secretPaths = secrets.labelsFor(next.release, reused, {
        isOpaque: hasOpaqueValues(settings),
    });
    const helm = new HeldHelm(session, journal, {
        operation,
        number,
        args: upgradeArgs(plan.request, settings.timeout, {
            labels: { ...labels, ...secretPaths, ...labelsOfUpgrade(run, author, number) },
            skipCrds: !plan.leavesCrdsToHelm,
        }),
        predictObjects: () => Promise.resolve(next.objects.map(refOf)),
        prior: { earlier: plan.recent, existing, removedKeys: plan.removedKeys },
        hooks: new HookRuns(session, { wait, operation, journal }),
        policy: {
            showRecord: manifest === undefined ? undefined : showRecord,
            defersDelete,
            beforeDeletes: async () => void (await removeBeforeOperators(session, droppedBy(helm.revision))),
            // To adopt an object is to take its fields over, as on Helm 3.
            mayForce: (ref, fields) => adopted.has(keyOf(ref)) || isScaledInRun(existing.get(keyOf(ref)), fields),
            isStrict: (ref) => settings.validate === 'strict' && plan.postponed.has(keyOf(ref)),
        },
    });
    return helm;
}

;// CONCATENATED MODULE: ./src/release/steps/upgrade.ts












/** Some charts' pods wait for a migration that is a post hook, and so never become ready. */
function noteHooksNotRun({ settings, log }, journal, { next, operation }) {
    const event = `post-${operation}`;
    const jobs = revision_objectsOf(hooksOn(settings, next, event)).filter(runsToEnd);
    const wereHeld = isApplied(journal) &&
        settings.postHooks === 'after-ready' &&
        !journal.hooks.some((hook) => hook.event === event);
    if (!wereHeld || jobs.length === 0)
        return;
    log.note(`These ${event} hooks did not run, since the release did not become ready: ${jobs.map(nameOfObject).join(', ')}. If its pods wait for them, set "post-hooks: after-apply".`);
}
/** A fresh deploy: it enters the sequence at the top, with a Helm of its own. */
async function upgrade(outer, journal, { plan, labels, history, }, findings) {
    const { settings, log } = outer;
    const { next, operation } = plan;
    const { base, since } = journal.plan;
    const verb = operation === 'install' ? 'Installing' : 'Upgrading';
    const { text: version } = await outer.helm.version();
    log.info(`${verb} ${settings.release} in ${settings.namespace} as revision ${base.number + 1}, with Helm ${version}`);
    try {
        await whileUnchanged(outer, journal, (session) => withWait(session, { watching: 'rollout' }, findings, async (wait) => {
            await clearHooks(session, hooksFor(settings, next, operation).filter(blocksNextRun), since);
            await pin(session, journal.pins);
            await makeRoomInHistory(session, history, journal.plan);
            const helm = helmUpgrade(session, journal, { plan, labels, wait });
            await runSequence(session, journal, { helm, wait }, findings);
        }));
    }
    catch (error) {
        if (error instanceof Failed)
            noteHooksNotRun(outer, journal, plan);
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/release/steps/write-crds.ts









async function waitForEstablished(kube, crds) {
    const check = async (crd) => {
        const live = await kube.get(refOf(crd));
        const verdict = live && readinessOf(live);
        if (verdict?.state === 'failed') {
            throw new errors/* Refusal */.P_(`${nameOfObject(crd)} is not accepted: ${verdict.message}. Fix its names.`);
        }
        // Discovery lags a little behind the condition, and Helm goes by discovery.
        const served = await Promise.all(kindsOf(crd).map((type) => kube.resourceOf(type)));
        if (verdict?.state !== 'ready' || served.includes(undefined)) {
            throw new retry/* Retryable */.R4(`${nameOfObject(crd)} did not become Established`);
        }
    };
    await (0,retry/* retry */.L5)({ ...kube.policy, onFault: undefined }, () => {
        kube.forgetKinds();
        return inParallel(crds.filter(isCrd), check);
    }).catch((error) => {
        throw error instanceof retry/* Unreachable */.LL
            ? new errors/* Refusal */.P_(`${error.message}. See its status with kubectl describe.`)
            : error;
    });
}
async function writeAll(session, crds, verb, write) {
    if (crds.length === 0)
        return;
    await inParallel(crds, async (crd) => {
        await write(crd).catch(refusingCrd(crd));
        session.log.note(`${verb} ${nameOfObject(crd)}. It is kept even if the run fails, because other objects may depend on a CRD.`);
    });
    await waitForEstablished(session.kube, crds);
}
/** Resolves once their kinds are served. Gives the keys of what it has written. */
async function writeCrds(session, { create = [], update = [], createAsHelm = [] }) {
    const { kube, settings } = session;
    await writeAll(session, create, 'Created', (crd) => kube.create(crd).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isConflict */.dh)));
    // What the chart leaves out, such as an injected CA bundle, stays as it is.
    await writeAll(session, update, 'Updated', (crd) => kube.apply(crd, CRD_UPDATE));
    // So that Helm takes them for its own.
    await writeAll(session, createAsHelm, 'Created', (crd) => kube.apply(asHelmSends(crd, settings), { fieldManager: HELM }));
    return [...create, ...update, ...createAsHelm].map(keyOfObject);
}

;// CONCATENATED MODULE: ./src/release/deploy.ts
// `action: deploy`. steps/sequence.ts has the steps of `apply` in their order, and steps/driver.ts
// those of `undo`. They note their progress in a journal within the release's lock. From that, the
// action's post step finishes a run that was cancelled, and a later run one whose runner was lost.






















async function deploy(session, { admit, labels, namespaceLabels }) {
    const { settings, run } = session;
    const [chart] = await Promise.all([
        prepareChart(session),
        refuseIfOutOfReach(session, settings.verify),
    ]);
    const provideNamespace = () => createNamespace(session, async () => ({
        labels: namespaceLabels,
        isInChart: await mayHoldNamespace(session, chart),
    }));
    // With the lock, it first takes any journal that an earlier run has left to its end.
    return withLock(session, { provideNamespace, admit }, async (locked) => {
        const overtaker = overtakerOf(run, locked);
        if (overtaker) {
            throw new errors/* Skip */.MO(`This run is out of date: the later ${overtaker} of the same workflow has already deployed`);
        }
        const release = new Release(session, locked, { chart, labels });
        const plan = await release.plan();
        try {
            await release.apply(plan);
        }
        catch (error) {
            return release.undo(error);
        }
        return release.accept();
    });
}
/** One deploy of one release, under its lock. After `apply`, either `accept` or `undo` ends it. */
class Release {
    #begun;
    #writtenCrds = new Set();
    #session;
    #locked;
    #request;
    constructor(session, locked, request) {
        this.#session = session;
        this.#locked = locked;
        this.#request = request;
    }
    /** Writes nothing to the cluster. Throws a `Refusal` for what must not be deployed. */
    plan() {
        return this.#session.timeline.measure({ stage: 'prepare', name: 'plan' }, () => makePlan(this.#session, this.#locked, this.#request.chart, this.#writtenCrds));
    }
    /** Resolves once the new revision has passed every check. Nothing that holds data is deleted. */
    async apply(plan) {
        const session = this.#session;
        if ('crdsFirst' in plan) {
            for (const crd of await writeCrds(session, plan.crdsFirst))
                this.#writtenCrds.add(crd);
            return this.apply(await this.plan());
        }
        await writeCrds(session, { update: plan.crdUpdates });
        const running = await waitForHooks(session, mayBeRunning(plan.hooksInTheWay));
        if (running)
            throw new Failed(running);
        const { journal, findings } = await this.#begin(plan);
        try {
            const { labels } = this.#request;
            await upgrade(session, journal, { plan, labels, history: this.#locked.history }, findings);
        }
        catch (error) {
            // The checks may have begun to act, and so get no second try.
            if (!isNoVerdict(error, journal, findings) || findings.checks)
                throw error;
            await checkAgain(session, journal, causeOf(error), findings);
        }
    }
    /** Prunes what the revision has dropped. With `rollback-on-job-failure`, the post step does. */
    async accept() {
        const { journal, findings } = this.#begun;
        const result = await finishRun(this.#session, journal, findings);
        if (result.awaitsJob)
            saveForPostStep(this.#session, journal, findings);
        return this.#withChanges(result);
    }
    /** Records the failure, rolls back, and deletes what the run created. `error` says why. */
    async undo(error) {
        if (!this.#begun && error instanceof Failed) {
            return { status: 'failed', reason: error.message, changed: false };
        }
        if (!this.#begun || isInterruption(error))
            throw error;
        const { journal, findings } = this.#begun;
        if (isNoVerdict(error, journal, findings)) {
            return this.#withChanges(resultAfterError(this.#session, journal, error, findings));
        }
        // Not awaited: record-failure.ts waits for the journal before it changes anything.
        void noteFailure(journal, errors_failureOf(error), findings);
        return this.#withChanges(await finishRun(this.#session, journal, findings));
    }
    async #begin(plan) {
        const { workspace, secrets } = this.#session;
        const availability = new Availability(this.#session);
        const before = { existing: plan.existing, snapshots: plan.snapshots };
        saveObjectsBefore(workspace, before);
        const journal = new Journal(this.#locked.lock, secrets, plan.journal, 'same-run');
        await journal.store();
        this.#begun = { plan, journal, findings: { before }, availability };
        return this.#begun;
    }
    #withChanges(ended) {
        const { log, run } = this.#session;
        const { plan, availability } = this.#begun;
        const { failed, leaving, validation, effects } = plan;
        const impact = availability.report();
        const result = { ...ended, ...describeEffects(effects), validation, impact };
        if (result.status !== 'deployed')
            return result;
        const { changed, restarted } = reportEffects(log, effects);
        return {
            ...result,
            changed: changed || failed.length + (result.removed?.length ?? 0) > 0,
            restarted,
            before: versionIn(run, this.#locked.history, lastApplied(plan)),
            left: [...(result.left ?? []), ...leaving.left],
            healthy: true,
        };
    }
}
/** Whether the error that has ended the sequence says nothing about the revision. */
function isNoVerdict(error, journal, findings) {
    // The checks say `Failed` of all that is the revision's fault.
    if (findings.checks)
        return !(error instanceof Failed || error instanceof errors/* ChangedBySomeoneElse */.HG);
    // Tests whose result is lost have not passed, and a run does not start them twice.
    const isInTests = findings.hasStartedTests && journal.progress.phase === 'testing';
    return isUnreadable(error) && isApplied(journal) && !isInTests;
}

;// CONCATENATED MODULE: ./src/release/storage/history/rollback-target.ts









const isGood = ({ status, description }) => status === 'deployed' || (status === 'superseded' && !tellsOfFailure(description));
/**
 * The newest good revision from before what runs now, that differs from it and that nobody has
 * rolled back from. A rollback counts as the revision that it brought back. Pure.
 */
function defaultTarget(history) {
    const reinstall = history.findLastIndex(({ description }) => tellsOfUninstall(description));
    const entries = sinceUninstall(history.slice(reinstall + 1));
    const originalOf = (number) => {
        const entry = entries.find((other) => other.number === number);
        const target = entry?.rollbackTo;
        return target && target < number ? originalOf(target) : number;
    };
    const good = entries.filter(isGood);
    const rejected = new Set();
    for (const entry of entries) {
        const left = entry.rollbackTo && good.findLast(({ number }) => number < entry.number);
        if (left)
            rejected.add(left.content);
        if (entry.rollbackTo || isGood(entry))
            rejected.delete(entry.content);
    }
    const running = good.find((entry) => entry === entries.at(-1));
    const before = running ? originalOf(running.number) : Infinity;
    return good.findLast(({ number, content }) => number < before && content !== running?.content && !rejected.has(content))?.number;
}
/** A Job counts without its name, which often holds the revision's number. */
function rollback_target_contentOf({ objects, hooks }) {
    const config = revision_objectsOf(hooks.filter((hook) => !isTest(hook))).filter(holdsConfig);
    const texts = [...objects, ...config].map((one) => (0,yaml/* formatYaml */.Fo)(runsOnce(one) ? one.spec : one));
    return shortHash(texts.sort().join('---\n'), 32);
}
/** The newest good revision that deployed this commit. Pure. */
function revisionOfCommit(history, commit) {
    const commitOf = (entry) => originOf(entry, entry.rollbackTo).commit?.toLowerCase() ?? '';
    // Either may be the shorter, since the `commit` input takes a short one too.
    const isAlike = (one, other) => one !== '' && (one.startsWith(other) || other.startsWith(one));
    const matches = history.filter((entry) => isAlike(commitOf(entry), commit));
    const commits = matches.map(commitOf);
    if (commits.some((one) => commits.some((other) => !isAlike(one, other)))) {
        throw new errors/* Refusal */.P_(`Several commits begin with ${commit}. Give "revision" more digits.`);
    }
    return matches.findLast(isGood)?.number;
}
/** The revision that the `revision` input names, or else the default. */
async function chooseTarget(reader, history) {
    const { release, namespace, revision, revisionCommit } = reader.settings;
    if (!isInstalled(history) && !((revision ?? revisionCommit) && history.length > 0)) {
        throw new errors/* Refusal */.P_(`There is no release ${release} in namespace ${namespace} to roll back. Check "release" and "namespace".`);
    }
    const describe = () => inParallel(history, async (entry) => {
        const stored = await readRevision(reader, entry.number);
        const description = stored?.release.info.description ?? '';
        const rollbackTo = stored && rollbackTargetOf(stored.release);
        return { ...entry, description, rollbackTo, content: stored ? rollback_target_contentOf(stored) : '' };
    });
    const isCommit = revisionCommit && !history.some(({ number }) => number === revision);
    const number = isCommit
        ? revisionOfCommit(await describe(), revisionCommit)
        : (revision ?? defaultTarget(await describe()));
    const target = await readRevision(reader, number);
    if (target)
        return target;
    const known = history.map((entry) => `${entry.number} (${entry.status})`).join(', ');
    let lack = 'no good revision before the current one that differs from it, and was not rolled back from';
    if (isCommit)
        lack = `no good revision of commit ${revisionCommit}`;
    else if (revision)
        lack = `no revision ${revision}`;
    throw new errors/* Refusal */.P_(`${release} has ${lack}. Set "revision" to one of ${known}.`);
}

;// CONCATENATED MODULE: ./src/release/plan/plan-rollback.ts
















/** Helm reads every kind before it applies any, so not even a CRD in the revision helps. */
async function findUnserved(kube, objects) {
    const served = await Promise.all(objects.map((object) => kube.resourceOf(object)));
    return objects.find((_, index) => !served[index]);
}
/** The checks that a rollback and its dry run share. They change nothing. */
async function reviewRollback(session, history, { isReadOnly = false } = {}) {
    const [target, revisions] = await Promise.all([
        chooseTarget(session, history),
        readRevisions(session, history),
    ]);
    hideStoredValues(session, [target, ...revisions.recent]);
    const existing = await new ExistingObjects(session.kube).take(revisions, target);
    const hooks = hooksFor(session.settings, target, 'rollback');
    const isOwn = (object) => !belongsToAnother(existing.get(keyOfObject(object)) ?? object, session.settings);
    const documents = target.documents.map((one) => ({ ...one, objects: one.objects.filter(isOwn) }));
    const findings = await validate(session, {
        next: { ...target, documents },
        earlier: [target, ...revisions.recent],
        previous: revisions.failed.length > 0 ? undefined : revisions.good,
        hooks,
        existing: Promise.resolve(existing),
        pendingCrds: [],
        isRollback: true,
        isReadOnly,
    });
    const defined = typesDefinedBy([...target.objects, ...revision_objectsOf(hooks)]);
    const hookObjects = revision_objectsOf(hooks).filter((object) => !defined.has(typeOf(object)));
    const unserved = await findUnserved(session.kube, [...target.objects, ...hookObjects]);
    const pinned = await pvcsToPin(session.kube, revisions.recent.at(-1), target, existing);
    const choose = 'Choose another "revision"';
    const reasonToRefuse = conflictInFlags(session.settings, target) ??
        (unserved &&
            `The cluster does not serve ${unserved.apiVersion} ${unserved.kind}, which ${nameOfObject(unserved)} of that revision needs. ${choose}, or install that kind first.`) ??
        validationError(session, findings, choose) ??
        (isReadOnly ? undefined : await reasonToRefusePins(session, pinned));
    const removedKeys = keysToRemoveInRollback(target, revisions);
    const comparison = { revisions, next: target, existing, removedKeys };
    const leaving = findLeaving(session, comparison);
    const effects = await effectsOf(session, comparison, { ...leaving, isRollback: true });
    const validation = reportOf(findings);
    return { ...comparison, target, leaving, effects, validation, pinned, reasonToRefuse };
}
/** Refuses what could not finish, and otherwise gives the journal to open. */
async function planRollback(session, { lock, history }) {
    const review = await reviewRollback(session, history);
    if (review.reasonToRefuse)
        throw new errors/* Refusal */.P_(review.reasonToRefuse);
    const { target, revisions, existing, effects, validation } = review;
    const stateBefore = noteStateBefore(session, { ...review, next: target }, review.leaving);
    // What is older than every revision after the target was adopted, not created, by one of them.
    const since = lock.serverTime;
    const firstAfter = history.find(({ number }) => number > target.release.version)?.created ?? since;
    const dropped = stateBefore.dropped.filter((ref) => isCreatedSince(existing.get(keyOf(ref)) ?? { ...ref, metadata: ref }, firstAfter));
    const plan = {
        ...startOfRun(session, { history, since, revisions }),
        action: 'rollback',
        target: target.release.version,
        isInstall: false,
        // The point of this rollback is to cure what is unhealthy now, so nothing is excused.
        objects: { ...stateBefore, dropped, unhealthy: [] },
        restarts: effects.restarts.candidates,
        secretKeys: { added: [], removed: review.removedKeys },
    };
    const journal = newJournal(plan, review.pinned);
    const before = versionIn(session.run, history, lastApplied(revisions));
    return { journal, target, effects, before, validation, existing };
}

;// CONCATENATED MODULE: ./src/release/dry-run.ts


















function listEffects(log, effects) {
    return { differences: effects.differences, drift: effects.drift, ...reportEffects(log, effects) };
}
async function dryRunDeploy(session, history, revisions) {
    const { kube, settings } = session;
    refuseIfUninstalling(settings.release, history);
    const [chart, access] = await Promise.all([
        prepareChart(session),
        tryLock(session, (access) => tryNamespace(session, access)),
        refuseIfOutOfReach(session, settings.verify),
    ]);
    const isBusy = history.slice(-1).some(isPending);
    const rendered = await renderForDryRun(session, chart, revisions.current, { isBusy });
    const { validation, reasonToRefuse, leaving, existing, removedKeys } = await review(session, rendered, revisions, new ExistingObjects(session.kube), access);
    await tryCrds(kube, { missing: rendered.crds.missing, updates: rendered.crdUpdates }, access);
    const updated = rendered.crds.differing.filter(({ wanted }) => rendered.crdUpdates.includes(wanted));
    const crds = [
        ...rendered.crds.missing.map((crd) => differenceOf(undefined, crd)),
        ...updated.map(({ wanted, live }) => differenceOf({ ...wanted, spec: live.spec }, wanted)),
    ];
    const { chart: name, url } = describeRevision(rendered.next);
    const comparison = { revisions, next: rendered.next, existing, removedKeys };
    const effects = listEffects(session.log, await effectsOf(session, comparison, leaving));
    return {
        ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
        validation,
        existing,
        chart: name,
        url,
        ...effects,
        differences: [...crds, ...effects.differences],
    };
}
async function dryRunRollback(session, history) {
    const { settings, secrets } = session;
    const [access] = await Promise.all([
        tryLock(session, () => Promise.resolve()),
        refuseWithoutRights(session, settings.verify),
    ]);
    const { target, existing, validation, effects, reasonToRefuse } = await reviewRollback(session, history, access);
    secrets.addUnknownValues([target.release.config]);
    return {
        ...(reasonToRefuse && { status: 'refused', reason: reasonToRefuse }),
        validation,
        target: versionIn(session.run, history, target),
        existing,
        ...listEffects(session.log, effects),
    };
}
async function dry_run_planOf(session, action, history, revisions) {
    if (action === 'deploy')
        return dryRunDeploy(session, history, revisions);
    session.secrets.addUnknownValues(revisions.recent.map(({ release }) => release.config));
    if (action === 'rollback')
        return dryRunRollback(session, history);
    await tryLock(session, () => Promise.resolve());
    const objects = revisions.current?.objects ?? [];
    return { differences: objects.map((object) => differenceOf(object, undefined)) };
}
/** What an action would change. It takes no lock, and writes nothing. */
async function dryRun(session, action) {
    const history = await session.records.list();
    const revisions = await readRevisions(session, history);
    const revision = revisions.good?.release.version;
    const { differences, existing, ...planned } = await dry_run_planOf(session, action, history, revisions);
    const applied = lastApplied(revisions);
    const version = versionIn(session.run, history, applied);
    const running = applied?.objects.map((one) => existing?.get(keyOfObject(one)) ?? one) ?? [];
    const result = {
        status: 'planned',
        reason: '',
        revision,
        previousRevision: revision,
        live: version && { ...version, ...describeImages(running) },
        ...planned,
        // What another operation has changed so far would pass for drift.
        ...(isChanging(history.at(-1)) && { drift: undefined }),
        changed: planned.changed || differences.length > 0,
    };
    return { result, differences, isOpaque: action === 'deploy' && hasOpaqueValues(session.settings) };
}

;// CONCATENATED MODULE: ./src/release/rollback.ts












/**
 * The rollback of a failed deploy excuses what was unhealthy before. One that is asked for does
 * not.
 */
async function asOwnResult(session, earlier) {
    const { revision, rolledBackTo, liveCommit, url } = earlier;
    const live = { changed: true, revision, rolledBackTo, liveCommit, url };
    const result = await withHealth(session, { ...live, status: 'deployed', reason: '' });
    if (result.healthy !== false)
        return result;
    const reason = `Revision ${rolledBackTo} is live again, but this is ${result.unhealthyReason}. Run again to go further back`;
    return { ...result, status: 'failed', reason };
}
/** `action: rollback`: lock, plan, and then the same steps as the rollback of a failed deploy. */
async function rollback(session) {
    const { settings, timeline, log } = session;
    const { namespace, verify } = settings;
    // The way to the pods is not tried, since no trouble with that may hold a rollback up.
    await refuseWithoutRights(session, verify);
    const missing = `There is no namespace ${namespace}, and so nothing to roll back. Check "namespace".`;
    const provideNamespace = () => Promise.reject(new errors/* Refusal */.P_(missing));
    return withLock(session, { provideNamespace }, async (locked) => {
        const { lock, earlier } = locked;
        // Finishing an interrupted run has done what was asked. Another step would be one too many.
        if (earlier?.rolledBackTo && !(settings.revision ?? settings.revisionCommit)) {
            return asOwnResult(session, earlier);
        }
        const plan = await timeline.measure({ stage: 'prepare', name: 'plan' }, () => planRollback(session, locked));
        await follow(session, plan.target, 'rollback');
        const availability = new Availability(session);
        const objectsBefore = { existing: plan.existing };
        saveObjectsBefore(session.workspace, objectsBefore);
        const journal = new Journal(lock, session.secrets, plan.journal, 'same-run');
        await journal.store();
        const ended = await finishRun(session, journal, { before: objectsBefore });
        // A rollback that has not begun is no work for a later run.
        if (!rollbackIn(journal))
            journal.close();
        const { effects, before, validation } = plan;
        const result = {
            ...ended,
            ...describeEffects(effects),
            validation,
            impact: availability.report(),
        };
        return ended.status === 'deployed'
            ? { ...result, ...reportEffects(log, effects), before, healthy: true }
            : result;
    });
}

;// CONCATENATED MODULE: ./src/release/status.ts
// `action: status`. It takes no lock, and sends nothing but reads.















// Each costs a read of a whole record.
const MOST_REVISIONS = 20;
/** The newest first. */
async function readHistory(session, history) {
    const revisions = await readEach(session, history.slice(-MOST_REVISIONS));
    session.secrets.addUnknownValues(revisions.map(({ release }) => release.config));
    return revisions.toReversed().map((revision) => {
        const { version, info } = revision.release;
        const entry = history.find(({ number }) => number === version);
        const { description = '' } = info;
        const hasFailed = entry.status === 'failed' || tellsOfFailure(description);
        return {
            ...versionOf(session.run, entry, revision),
            status: entry.status,
            time: entry.created,
            cause: hasFailed ? causeIn(description) : undefined,
        };
    });
}
/** The live objects by key, and those of the manifests that could be looked for. */
async function readAllowed({ kube, log, secrets }, { objects }) {
    const kinds = await inParallel(Map.groupBy(objects, ({ kind }) => kind), async ([kind, alike]) => {
        const found = await readObjects(kube, alike.map(refOf)).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isForbidden */.US));
        if (!found) {
            log.warn(`No permission to read the kind ${kind}, so it was not checked for drift.`);
        }
        return found ? [{ alike, found }] : [];
    });
    const existing = new Map(kinds.flat().flatMap(({ found }) => [...found]));
    secrets.addObjects([...existing.values()]);
    return { checked: kinds.flat().flatMap(({ alike }) => alike), existing };
}
function readHealth(session, revision) {
    return healthOf(session, revision).catch((error) => {
        if (!(0,kube_faults/* isForbidden */.US)(error))
            throw error;
        session.log.warn(`The release's health is unknown: ${(0,errors/* messageOf */.bD)(error)}.`);
        return {};
    });
}
async function status_status(session) {
    const { kube, records, settings, secrets, log, run } = session;
    const entries = await records.list();
    const [history, live] = await Promise.all([
        readHistory(session, entries),
        findLive(session, entries),
        refuseWithoutRights(session, settings.verify),
    ]);
    const newest = entries.at(-1);
    const isBusy = newest && isChanging(newest);
    if (isBusy) {
        log.warn(`Revision ${newest.number} is ${newest.status}: a run is under way, or was interrupted. Drift is not checked, because its changes would look like drift.`);
    }
    const reported = { status: 'reported', reason: '', changed: false, history };
    if (!live)
        return { result: reported, differences: [], isOpaque: false };
    const { entry, revision } = live;
    secrets.addUnknownValues([revision.release.config]);
    const { checked, existing } = await readAllowed(session, revision);
    const drifted = isBusy ? [] : [...(await findDrift(kube, checked, existing)).values()];
    const isDriftKnown = drifted.length > 0 || (!isBusy && checked.length === revision.objects.length);
    const running = revision.objects.flatMap((manifest) => checked.includes(manifest) ? (existing.get(keyOfObject(manifest)) ?? []) : [manifest]);
    const result = await withUrls(session, {
        ...reported,
        revision: entry.number,
        live: { ...versionOf(run, entry, revision), ...describeImages(running) },
        url: urlOf(revision),
        drift: isDriftKnown ? drifted.map(({ drift }) => drift) : undefined,
        ...(await readHealth(session, revision)),
    });
    const differences = drifted.map((one) => diff_undoing(one, one.stated));
    return { result, differences, isOpaque: false };
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var patch_create = __webpack_require__(76563);
// EXTERNAL MODULE: ./node_modules/entities/dist/decode.js + 3 modules
var decode = __webpack_require__(81161);
;// CONCATENATED MODULE: ./src/secrets/pattern.ts
// Finds one secret in a text, however that text has escaped it. No escaping changes ASCII letters
// and digits, so a secret is taken as words of those, and the gaps around them.
//
// Every way to match is followed at once, as a set of positions. Nothing backtracks, so the time is
// linear in the text.
/** A shorter text occurs by chance within other words, so hiding it there would garble them. */
const SHORTEST_SECRET = 6;
/** For what is certain to be secret. Hiding `1` or `yes` everywhere would give the value away. */
const SHORTEST_CERTAIN = 4;
/** The key of the patterns that begin with a gap, where the text has an escape in its place. */
const ESCAPED_START = '';
// Room for a folded line's indentation, and for each byte to be escaped twice over.
const pattern_LONGEST_GAP = { base: 80, perByte: 20 };
const LONGEST_CODE = 9;
const BEFORE_CODE = /[\\%&#;=_{$]/;
const SIGN_OF_ESCAPING = /[\\%&#=_$+?'"\P{ASCII}]/u;
const PLAIN_WORD = /^([A-Z]?[a-z]+|[A-Z]+)$/;
function isWordAt(text, at) {
    const code = text.charCodeAt(at);
    return (code >= 48 && code <= 57) || (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}
function endOfWord(text, at, longest) {
    let end = at;
    while (end < at + longest && isWordAt(text, end))
        end++;
    return end;
}
/** What a text must have at `at`, for a secret with the same key to start there. */
function keyAt(text, at) {
    return text.slice(at, Math.max(at + 1, endOfWord(text, at, SHORTEST_CERTAIN)));
}
/** Whether a part of a text is not within a longer word. An escape such as `%3D` ends one. */
function standsAlone(text, start, end) {
    const followsEscape = /(%(25)?[\da-f]{2}|\\([nrt]|x[\da-f]{2}|u[\da-f]{4}))$/i.test(text.slice(Math.max(0, start - LONGEST_CODE), start));
    const continues = (at) => isWordAt(text, at - 1) && isWordAt(text, at);
    return (followsEscape || !continues(start)) && !continues(end);
}
/** The text from its first word to its last. */
function wordsOf(secret) {
    let [start, end] = [0, secret.length];
    while (start < end && !isWordAt(secret, start))
        start++;
    while (start < end && !isWordAt(secret, end - 1))
        end--;
    return secret.slice(start, end);
}
/** Whether its words alone tell a secret from other text, whatever stands between them. */
function isDistinct(secret) {
    const words = wordsOf(secret);
    return words.replace(/[^a-z\d]+/gi, '').length >= SHORTEST_SECRET && !PLAIN_WORD.test(words);
}
function word(letters) {
    return (text, at) => (text.startsWith(letters, at) ? [at + letters.length] : []);
}
/**
 * Punctuation and spaces, with the codes that escapes have, as in `%40`, `\n` or `&amp;`. Between
 * ordinary words, it must be the secret's own gap or show a sign of escaping: "service account" is
 * not `service_account`.
 */
function anyGap(gap, { isOrdinary }) {
    const longest = pattern_LONGEST_GAP.base + pattern_LONGEST_GAP.perByte * Buffer.byteLength(gap);
    const unspaced = (text) => text.replace(/\s+/g, '');
    const fits = (found) => !isOrdinary || SIGN_OF_ESCAPING.test(found) || unspaced(found) === unspaced(gap);
    return (text, start) => {
        const ends = [];
        const limit = Math.min(text.length, start + longest);
        for (let at = start; at < limit && !isWordAt(text, at);) {
            const end = endOfWord(text, at + 1, BEFORE_CODE.test(text.charAt(at)) ? LONGEST_CODE : 0);
            while (at < end)
                ends.push(++at);
        }
        return ends.filter((end) => isWordAt(text, end) && fits(text.slice(start, end)));
    };
}
const escapes = new Map();
function escapesOf(character) {
    const hex = (code, width) => code.toString(16).padStart(width, '0');
    const point = character.codePointAt(0) ?? 0;
    const eachByte = (form) => [...Buffer.from(character)].map(form).join('');
    const slashes = '\\\\{1,8}';
    const forms = [
        eachByte((byte) => `%(?:25)?${hex(byte, 2)}`),
        eachByte((byte) => `${slashes}(?:x${hex(byte, 2)}|0?${byte.toString(8)})`),
        character
            .split('')
            .map((unit) => `${slashes}u${hex(unit.charCodeAt(0), 4)}`)
            .join(''),
        `${slashes}(?:U${hex(point, 8)}|x${hex(point, 2)})`,
        `&(?:amp;)?(?:#0{0,3}${point}|#x0{0,3}${hex(point, 1)}|[a-z]{2,8});`,
        ...(/\s/.test(character) ? [`(?:\\s|${slashes}[nrt]|\\+){1,${pattern_LONGEST_GAP.base}}`] : []),
        ...(/['"]/.test(character) ? [`${character}\\\\{0,8}${character}{1,2}`] : []),
    ];
    return new RegExp(forms.join('|'), 'iy');
}
/** This very character: as it is, behind backslashes, or by its number or name. */
function exactly(character) {
    const escaped = escapes.get(character) ?? escapesOf(character);
    escapes.set(character, escaped);
    return (text, start) => {
        escaped.lastIndex = start;
        const ends = escaped.test(text) ? [escaped.lastIndex] : [];
        for (let at = start; at <= start + 8; at++) {
            if (text.startsWith(character, at))
                ends.push(at + character.length);
            if (text[at] !== '\\')
                break;
        }
        return ends;
    };
}
/** A gap at either end has no word to show where it stops, so there it has to be exact. */
function partsOf(secret) {
    const pieces = secret.match(/[a-z\d]+|[^a-z\d]+/gi) ?? [];
    const isPlain = (piece) => PLAIN_WORD.test(piece) || !/[a-z]/i.test(piece);
    const isOrdinary = !isDistinct(secret) || pieces.every(isPlain);
    return pieces.flatMap((piece, index) => {
        if (isWordAt(piece, 0))
            return [word(piece)];
        const isInner = index > 0 && index < pieces.length - 1;
        return isInner ? [anyGap(piece, { isOrdinary })] : [...piece].map(exactly);
    });
}
class Pattern {
    keys;
    #secret;
    /** Made on first use, since most secrets never occur. */
    #parts;
    constructor(secret) {
        this.#secret = secret;
        this.keys = isWordAt(secret, 0) ? [keyAt(secret, 0)] : [keyAt(secret, 0), ESCAPED_START];
    }
    /** Where the secret ends, if it starts at `start`. */
    endIn(text, start) {
        let positions = [start];
        for (const part of (this.#parts ??= partsOf(this.#secret))) {
            positions =
                positions.length === 1
                    ? part(text, positions[0])
                    : [...new Set(positions.flatMap((at) => part(text, at)))];
            if (positions.length === 0)
                return undefined;
        }
        return Math.max(...positions);
    }
}

;// CONCATENATED MODULE: ./src/secrets/pieces.ts
// What a program may print of a secret: the password of a connection string, one field of a key
// file, its base64, or what its XML entities stand for. How it escapes those is for pattern.ts.



// As far as a key file in base64, within a configuration file.
const DEEPEST = 3;
// Under a name that does not say "secret", anything shorter is too likely to be a plain setting.
const SHORTEST_UNNAMED = 12;
const SECRET_NAME = /pass|pwd|secret|token|key|auth|credential|sig/i;
// With no scheme, it is a database's DSN.
const URL_LOGIN = /(?:^(?!\S*:\/\/)(?=[^/\s:@]*:)|:\/\/)([^/\s:@]*)(?::(\S+))?@/g;
const FIELD = /(?<![\w.-])([\w.-]+)["']?[ \t]*(?:=|:(?!\/\/)|>)[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"',;<]+))/g;
const XML_ELEMENT = /<([\w:.-]+)[^<>]{0,200}>(?:<!\[CDATA\[(.{1,1000}?)\]\]>|([^<]+))<\//gs;
// Without quotes, it runs to the end of its line, or to the next part of a connection string.
const PASSPHRASE = /(?:pass(?:word|wd|phrase)?|pwd|secret)[ \t]*=[ \t]*([^\n;"']+)/gi;
function mayNameSecret(name) {
    return SECRET_NAME.test(name);
}
function unlessPlainSetting(name, value) {
    const isPlain = value.length < SHORTEST_UNNAMED && !looksRandom(value);
    return isPlain && !mayNameSecret(name) ? [] : [value];
}
function looksRandom(word) {
    return /^[a-z\d]{8,}$/i.test(word) && /\d/.test(word) && /[a-z]/i.test(word);
}
/** Each is hidden alone, since a parser or a shell may cut a secret at any punctuation. */
function randomWordsIn(text) {
    return (text.match(/[a-z\d]+/gi) ?? []).filter(looksRandom);
}
function decodedUrlPart(text) {
    return new URLSearchParams(`part=${text.replace(/[+&]/g, encodeURIComponent)}`).get('part') ?? '';
}
function fieldsOfUrls(text) {
    const logins = [...text.matchAll(URL_LOGIN)].flatMap(([, user = '', password]) => password ? [password] : unlessPlainSetting('', user));
    const queries = [...(URL.parse(text)?.searchParams ?? [])];
    return [
        ...logins.flatMap((login) => [login, decodedUrlPart(login)]),
        ...queries.flatMap(([name, value]) => unlessPlainSetting(name, value)),
    ];
}
/** JSON is YAML too. */
function fieldsOfDocument(text) {
    if (!/^[{["]|\n/.test(text))
        return [];
    try {
        return [...(0,yaml/* leavesOf */.wf)((0,yaml/* parseYaml */.hN)(text, 'verbatim'))].flatMap(([path, value]) => typeof value === 'string'
            ? unlessPlainSetting(path.findLast((key) => !/^\d+$/.test(key)) ?? '', value)
            : []);
    }
    catch {
        return [];
    }
}
function fieldsOfLines(text) {
    const words = [...text.matchAll(FIELD)].flatMap(([, name = '', ...values]) => unlessPlainSetting(name, values.find(Boolean) ?? ''));
    const elements = [...text.matchAll(XML_ELEMENT)].flatMap(([, name = '', ...values]) => unlessPlainSetting(name, values.find(Boolean) ?? ''));
    return [...words, ...elements, ...[...text.matchAll(PASSPHRASE)].map(([, value = '']) => value)];
}
const isText = (text) => !/\uFFFD|(?![\t\r\n])\p{Cc}/u.test(text);
/** With the password, if it is a `user:password` login. */
function decodedBase64(text) {
    const decoded = /^[\w+/\n-]+={0,2}$/.test(text) ? Buffer.from(text, 'base64').toString() : '';
    return isText(decoded) ? [decoded, decoded.replace(/^[^\s:]*:/, '')] : [];
}
/**
 * How a text shows inside the base64 of anything that holds it: three ways, by where in a group of
 * three bytes it starts.
 */
function base64FormsOf(text) {
    const bytes = Buffer.from(text);
    const cores = [0, 1, 2].map((skipped) => bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3)).toString('base64'));
    const whole = [bytes.toString('base64'), Buffer.from(`${text}\n`).toString('base64')];
    // The base64 command wraps its output at 76 columns.
    return [...whole, ...cores, ...whole.flatMap((form) => form.match(/.{1,76}/g) ?? [])];
}
/** The secret, and all that is within it. */
function piecesOf(secret) {
    const pieces = new Set();
    const opened = new Set();
    const open = (piece, depth) => {
        const text = piece.trim();
        if (text.length < SHORTEST_SECRET || opened.has(text))
            return;
        opened.add(text);
        pieces.add(text);
        pieces.add((0,decode/* decodeHTMLStrict */.hl)(text));
        if (depth > DEEPEST || !isText(text))
            return;
        const lines = text.split(/[\r\n]+/);
        const [fields, loose] = [fieldsOfDocument(text), fieldsOfLines(text)];
        const isAtom = lines.length === 1 && fields.every((field) => field === text);
        const shown = isAtom ? randomWordsIn(text) : lines.map((line) => line.replace(/^[\s"'#-]+/, ''));
        for (const one of shown)
            pieces.add(one.trim());
        for (const inner of [...fields, ...loose, ...fieldsOfUrls(text), ...decodedBase64(text)]) {
            open(inner, depth + 1);
        }
    };
    open(secret, 0);
    return pieces;
}

;// CONCATENATED MODULE: ./src/report/diff.ts






// Beyond this many edited lines, finding the shortest diff takes too long and nobody would read it.
const MOST_EDITS = 5000;
const LOGIN = /:[^\s:@]+@/;
const IDENTITY = /^(apiVersion|kind|metadata\.(name|namespace))$/;
function mapLeaves(value, change, path = []) {
    if (Array.isArray(value)) {
        return value.map((item, index) => mapLeaves(item, change, [...path, String(index)]));
    }
    if ((0,yaml/* isTree */.xK)(value)) {
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]));
    }
    return change(value, path);
}
/**
 * The redactor knows no value that was set by hand. One may be secret if its name says so, or if it
 * stands in the place of a secret.
 */
function mayBeSecretByHand({ before, stated }, path, secrets) {
    const leaf = (0,yaml/* valueAt */.fK)(before, path);
    if (!stated || typeof leaf !== 'string' || leaf === (0,yaml/* valueAt */.fK)(stated, path))
        return false;
    const parent = (0,yaml/* valueAt */.fK)(stated, path.slice(0, -1));
    const replaced = Array.isArray(parent) ? parent : (0,yaml/* valueAt */.fK)(stated, path);
    const siblings = ['name', `${Number(path.at(-1)) - 1}`].map((key) => (0,yaml/* valueAt */.fK)(before, [...path.slice(0, -1), key]));
    const names = [path.at(-1), ...siblings, leaf];
    return (LOGIN.test(leaf) ||
        mayNameSecret(names.join(' ')) ||
        [...(0,yaml/* leavesOf */.wf)(replaced)].some(([, value]) => secrets.redact(String(value)) !== String(value)));
}
/** One side of a diff, in which a secret shows only as changed or not. */
function diff_textOf(side, secrets) {
    const { object, other, label } = side;
    if (!object)
        return '';
    const masked = mapLeaves(object, (leaf, path) => {
        const counterpart = (0,yaml/* valueAt */.fK)(other, path);
        const mask = `(hidden${other && !(0,external_node_util_.isDeepStrictEqual)(leaf, counterpart) ? `, ${label}` : ''})`;
        const isData = isA(CORE.Secret, object) && (path[0] === 'data' || path[0] === 'stringData');
        if (isData ||
            (side.mayBeSecret(path) && !IDENTITY.test(path.join('.')) && !isImagePath(path))) {
            return mask;
        }
        const text = String(leaf);
        const shown = secrets.redact(text);
        if (shown === text)
            return leaf;
        return other && leaf !== counterpart && shown === secrets.redact(String(counterpart))
            ? `${shown} ${mask}`
            : shown;
    });
    return (0,yaml/* formatYaml */.Fo)(masked);
}
/** With `isOpaque`, every field but names and images is treated as a secret. */
function withDiff(difference, secrets, isOpaque) {
    const { change, before, after } = difference;
    const mayBeSecret = (path) => isOpaque || mayBeSecretByHand(difference, path, secrets);
    const fields = [...(0,yaml/* leavesOf */.wf)([before, after])].flatMap(([path]) => path);
    secrets.show([...new Set(fields)].map((field) => `${field}:`));
    const old = diff_textOf({ object: before, other: after, label: 'before', mayBeSecret }, secrets);
    const fresh = diff_textOf({ object: after, other: before, label: 'changed', mayBeSecret: () => isOpaque }, secrets);
    const patch = (0,patch_create/* structuredPatch */.YB)('', '', old, fresh, undefined, undefined, {
        context: 3,
        maxEditLength: MOST_EDITS,
    });
    const hunks = patch?.hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => [
        `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
        ...lines,
    ]);
    return {
        ...change,
        diff: hunks ? hunks.flat().join('\n') : `(more than ${MOST_EDITS} lines differ)`,
    };
}

;// CONCATENATED MODULE: ./src/run/errors.ts



function reasonOf(error) {
    const message = (0,errors/* messageOf */.bD)(error);
    if (error instanceof retry/* Unreachable */.LL) {
        return `The cluster could not be reached before the timeout: ${message}. Check the kubeconfig's server, and that this machine can reach it.`;
    }
    if (error instanceof kube_faults/* ApiError */.hD && error.code === 403) {
        return `${message}. Grant that right to the deploying account.`;
    }
    if (error instanceof errors/* LockLost */.yS)
        return `${message}, so it stopped Helm and touched nothing more.`;
    return message;
}
/**
 * The result of a run that ended in an exception. It is `refused` only if no Helm had been started
 * to change anything.
 */
function resultOfError(error, hasStartedHelm = false) {
    if (error instanceof errors/* Skip */.MO)
        return { status: 'skipped', reason: error.message, changed: false };
    const isUntouched = error instanceof errors/* Refusal */.P_ || (!hasStartedHelm && !(error instanceof errors/* LockLost */.yS));
    return {
        status: isUntouched ? 'refused' : 'failed',
        reason: reasonOf(error),
        changed: !isUntouched,
    };
}

;// CONCATENATED MODULE: ./src/github/comment.ts

const WORKFLOW_BOT = 'github-actions[bot]';
/**
 * Begins a comment, so that the next run finds it. The cluster is hashed, since a pull request may
 * be public.
 */
function markerOf(mode, { cluster, namespace, release }) {
    // An HTML comment must not hold two dashes in a row, and no name holds a tilde.
    const names = `namespace=${namespace} release=${release}`.replace(/-(?=-)/g, '~');
    return `<!-- steady-helm v1 mode=${mode} cluster=${shortHash(cluster, 12)} ${names} -->`;
}
function comment_unlessRefused(error) {
    const { status = 0, message = '' } = error;
    if (status >= 500 || status === 429 || /rate limit/i.test(message))
        throw error;
    return undefined;
}
/** Anyone can paste a marker, so only a comment by the token's own account is ever edited. */
async function ownLogin(octokit, authors) {
    const user = await octokit.rest.users.getAuthenticated().catch(comment_unlessRefused);
    if (user)
        return user.data.login;
    // An app's token may not ask that. The workflow's own token is by far the most common of those.
    if (authors.every((author) => author === WORKFLOW_BOT || !author?.endsWith('[bot]'))) {
        return WORKFLOW_BOT;
    }
    const answer = await octokit
        .graphql('{ viewer { login } }')
        .catch(comment_unlessRefused);
    return answer ? answer.viewer.login.replace(/(\[bot\])?$/, '[bot]') : WORKFLOW_BOT;
}
/** Edits the comment that has this marker, or with `mayCreate` posts it. */
async function putComment(github, number, marker, text, mayCreate) {
    const body = `${marker}\n${text}`;
    await github.ask({ purpose: 'comment on the pull request', permission: 'pull-requests: write' }, async (octokit, repository) => {
        const all = await octokit.paginate(octokit.rest.issues.listComments, {
            ...repository,
            issue_number: number,
            per_page: 100,
        });
        const marked = all.filter((comment) => comment.body?.startsWith(marker));
        const login = marked.length > 0
            ? await ownLogin(octokit, marked.map(({ user }) => user?.login))
            : undefined;
        const own = marked.find(({ user }) => user?.login === login);
        if (own)
            await octokit.rest.issues.updateComment({ ...repository, comment_id: own.id, body });
        else if (mayCreate) {
            await octokit.rest.issues.createComment({ ...repository, issue_number: number, body });
        }
    });
}

;// CONCATENATED MODULE: ./src/github/deployments.ts


const RECORDING = { purpose: 'record the deployment', permission: 'deployments: write' };
const deployments_LONGEST_DESCRIPTION = 140;
// GitHub forgets earlier statuses after 90 days, and with them the sign of where to stop.
const MOST_PAGES = 5;
const MOST_LOOKED_AT = 20;
/** Several releases can share an environment, and each must leave the others' deployments alone. */
const deployments_keyOf = ({ cluster, namespace, release }) => `${shortHash(cluster, 12)}/${namespace}/${release}`;
function payloadOf({ payload }) {
    return typeof payload === 'object' && payload !== null ? payload : {};
}
/** Returns its id. `run` tells a deployment whose creation lost its reply. */
function createDeployment(github, environment, commit, run) {
    let tries = 0;
    return github.ask(RECORDING, async ({ rest }, repository) => {
        const earlier = tries++ > 0
            ? (await rest.repos.listDeployments({ ...repository, environment: environment.name })).data
            : [];
        const made = earlier.find((deployment) => payloadOf(deployment).run === run);
        if (made)
            return made.id;
        const { data } = await rest.repos.createDeployment({
            ...repository,
            ref: commit,
            environment: environment.name,
            transient_environment: environment.isTransient,
            ...(environment.isTransient && { production_environment: false }),
            // By default GitHub would merge the default branch in, and refuse while checks are running.
            auto_merge: false,
            required_contexts: [],
            payload: { steadyHelm: deployments_keyOf(environment), run },
        });
        return 'id' in data ? data.id : undefined;
    });
}
async function setDeploymentStatus(github, id, { state, description, url, runUrl }) {
    await github.ask(RECORDING, ({ rest }, repository) => rest.repos.createDeploymentStatus({
        ...repository,
        deployment_id: id,
        state,
        description: (0,runtime_text/* shortened */.v)(description, deployments_LONGEST_DESCRIPTION),
        environment_url: url,
        log_url: runUrl,
        auto_inactive: false,
    }));
}
/**
 * Makes the release's deployments inactive: all of them, or those older than `current`. GitHub does
 * not do so for transient ones.
 */
async function retireDeployments(github, environment, current = Infinity) {
    await github.ask(RECORDING, async (octokit, repository) => {
        const { repos } = octokit.rest;
        const active = [];
        const query = { ...repository, environment: environment.name, per_page: 100 };
        let [pages, lookedAt] = [0, 0];
        walk: for await (const { data } of octokit.paginate.iterator(repos.listDeployments, query)) {
            const own = data.filter((one) => one.id < current && payloadOf(one).steadyHelm === deployments_keyOf(environment));
            for (const { id } of own) {
                const statuses = (await repos.listDeploymentStatuses({ ...repository, deployment_id: id }))
                    .data;
                // They come newest first, and are retired oldest first, so all before a retired success are
                // retired too.
                if (statuses[0]?.state !== 'inactive')
                    active.unshift(id);
                else if (statuses.some(({ state }) => state === 'success'))
                    break walk;
                if (++lookedAt === MOST_LOOKED_AT)
                    break walk;
            }
            if (++pages === MOST_PAGES)
                break;
        }
        for (const id of active) {
            await repos.createDeploymentStatus({ ...repository, deployment_id: id, state: 'inactive' });
        }
    });
}

// EXTERNAL MODULE: ./src/report/blocks.ts
var blocks = __webpack_require__(83578);
;// CONCATENATED MODULE: ./src/report/comment.ts




// GitHub takes 65,536 characters, and the marker needs some of them.
const LIMIT = 65_000;
const commitText = (commit) => `\`${commit.replace(/\W/g, '').slice(0, 7)}\``;
function opening(outcome, title, facts) {
    const cause = outcome.reason && outcome.status !== 'uninstalled' && `**Cause:** ${(0,report_text/* inline */.mG)(outcome.reason)}`;
    const list = facts.filter(Boolean).map((fact) => `- ${fact}`);
    return {
        text: [`### ${(0,headline/* iconOf */.ZG)(outcome)} ${(0,report_text/* inline */.mG)(title)}`, cause, list.join('\n')]
            .filter(Boolean)
            .join('\n\n'),
        rank: blocks/* RANK */.Vz.verdict,
    };
}
function runFacts({ status, namespace }, { commit, runUrl }) {
    return [
        commit && `Commit: ${commitText(commit)}`,
        `Status: \`${status}\` in namespace ${(0,report_text/* inline */.mG)(namespace)}${runUrl ? ` · ${(0,report_text/* link */.nf)('run', runUrl)}` : ''}`,
    ];
}
function previewComment(outcome, run) {
    const { status, url, liveCommit, release, reason } = outcome;
    const isGone = status === 'uninstalled' || status === 'removed';
    const title = status === 'uninstalled'
        ? `The preview of ${release} was removed${reason ? `: ${reason}` : ''}`
        : `Preview: ${(0,headline/* headlineOf */.gD)(outcome)}`;
    const live = status !== 'deployed' &&
        (liveCommit
            ? `Live: commit ${commitText(liveCommit)}, the last working preview`
            : status === 'removed' && 'Live: nothing');
    return (0,blocks/* fit */.Uj)([
        opening(outcome, title, [
            !isGone && url && `URL: ${(0,report_text/* link */.nf)(url, url)}`,
            live,
            ...runFacts(outcome, run),
        ]),
    ], LIMIT);
}
function diffComment(outcome, run) {
    return (0,blocks/* fit */.Uj)([
        opening(outcome, (0,headline/* headlineOf */.gD)(outcome), runFacts(outcome, run)),
        ...(0,sections/* validationSections */.kk)(outcome),
        ...(0,sections/* driftSection */.tX)(outcome),
        ...(0,sections/* changeSections */.dk)(outcome),
    ], LIMIT);
}

;// CONCATENATED MODULE: ./src/run/github-reporter.ts






function github_reporter_stateOf({ status, awaitsJob, isLeftToOthers }) {
    if (awaitsJob)
        return 'in_progress';
    if (status === 'skipped' || (status === 'deployed' && isLeftToOthers))
        return 'inactive';
    return status === 'deployed' ? 'success' : 'failure';
}
/** Tells GitHub about one release: its comment, and its deployment. */
class GitHubReporter {
    /**
     * The pull request whose preview the release is. It can be set for one that this run's event does
     * not name.
     */
    previewOf;
    #deployment;
    #context;
    #subject;
    constructor(context, subject) {
        const { settings, event, state } = context;
        this.#context = context;
        this.#subject = subject;
        this.previewOf = settings.preview ? event.pullRequest?.number : undefined;
        this.#deployment = state.deploymentId ? Promise.resolve(state.deploymentId) : undefined;
    }
    get hasAudience() {
        return (this.#context.settings.action !== 'status' && Boolean(this.#commentOn ?? this.#environment));
    }
    /** Opens a deployment, without holding the deploy up. */
    begin(commit = this.#context.event.commit) {
        const { github, event, state } = this.#context;
        const environment = this.#environment;
        const open = async () => {
            const id = environment && commit
                ? await createDeployment(github, environment, commit, state.holder)
                : undefined;
            if (!id)
                return undefined;
            this.#context.saveState({ deploymentId: id });
            await setDeploymentStatus(github, id, {
                state: 'in_progress',
                description: 'Deploying',
                runUrl: event.runUrl,
            });
            return id;
        };
        this.#deployment ??= open();
    }
    async conclude(result) {
        const [number, environment] = [this.#commentOn, this.#environment];
        const outcome = this.#context.outcomeOf(result, {
            release: this.#subject.release,
            namespace: this.#subject.namespace,
        });
        await Promise.all([
            environment && this.#closeDeployment(outcome, environment),
            number && this.#comment(outcome, number),
        ]);
    }
    get #commentOn() {
        const { settings, event } = this.#context;
        if (!settings.comment)
            return undefined;
        return settings.dryRun ? event.pullRequest?.number : this.previewOf;
    }
    get #environment() {
        const { environment, dryRun } = this.#context.settings;
        const name = environment ?? (this.previewOf && environmentName(this.#subject.release, this.previewOf));
        return name && !dryRun
            ? { ...this.#subject, name, isTransient: this.previewOf !== undefined }
            : undefined;
    }
    async #closeDeployment(outcome, environment) {
        const { github, event } = this.#context;
        const { status, action, reason, url, liveCommit } = outcome;
        if (status === 'uninstalled' || outcome.isUninstalled) {
            return retireDeployments(github, environment);
        }
        // Which commit a rollback brings back is known only afterwards.
        if (action === 'rollback' && status === 'deployed' && liveCommit)
            this.begin(liveCommit);
        const id = await this.#deployment;
        if (!id)
            return;
        const state = github_reporter_stateOf(outcome);
        const description = reason || (0,headline/* headlineOf */.gD)(outcome);
        await setDeploymentStatus(github, id, {
            state,
            description,
            url: state === 'success' ? url : undefined,
            runUrl: event.runUrl,
        });
        if (state === 'success')
            await retireDeployments(github, environment, id);
    }
    /** With nothing to say, an earlier comment is brought up to date, but no new one is posted. */
    async #comment(outcome, number) {
        const { github, settings, event } = this.#context;
        const { status, changed } = outcome;
        const run = {
            runUrl: event.runUrl,
            commit: number === event.pullRequest?.number ? event.commit : undefined,
        };
        // While this run awaited its job, a later one may have written the comment.
        if (status === 'skipped' || (outcome.isLeftToOthers && settings.rollbackOnJobFailure))
            return;
        if (!settings.dryRun) {
            return putComment(github, number, markerOf('preview', this.#subject), previewComment(outcome, run), status !== 'uninstalled');
        }
        // A late dry run must not replace the diff of a newer commit.
        const head = event.pullRequest?.head;
        if (((await pullStateOf(github, number))?.head ?? head) !== head)
            return;
        await putComment(github, number, markerOf('diff', this.#subject), diffComment(outcome, run), changed || status !== 'planned');
    }
}

;// CONCATENATED MODULE: ./src/helm/extra-flags.ts

const COMMANDS = [
    'upgrade',
    'template',
    'rollback',
    'uninstall',
    'test',
    'pull',
    'dependency build',
];
const useInput = (input) => `use the "${input}" input instead`;
const OURS = [
    [
        /^--(atomic|rollback-on-failure)$/,
        `steady-helm rolls back itself; ${useInput('rollback-on-failure')}`,
    ],
    [/^--wait$/, 'steady-helm always waits, so leave it out'],
    [/^--(install|output|help|hide-secret)$/, 'steady-helm sets this flag itself, so leave it out'],
    [/^--skip-crds$/, 'set "crds: skip" instead'],
    [/^--version$/, useInput('chart-version')],
    [/^--username$/, useInput('repo-username')],
    [/^--password$/, useInput('repo-password')],
    [
        /^--kube-(?!context)/,
        'Helm and steady-helm must use one cluster, so put it in the kubeconfig or a HELM_KUBE* variable',
    ],
];
const SAME_NAME = /^--(cleanup-on-fail|wait-for-jobs|timeout|dry-run|history-max|namespace|create-namespace|take-ownership|repo|kubeconfig|kube-context)$/;
const RENAMED = {
    '--force': '--force-replace',
    '--force-replace': '--force',
};
function parseHelp(help) {
    const flags = new Map();
    for (const [, short, name = '', type] of help.matchAll(/^ +(?:(-\w), )?(--[\w-]+)(?: (\S+))? {2,}/gm)) {
        for (const key of [name, short ?? name]) {
            flags.set(key, { name, needsValue: type !== undefined && !type.includes('[=') });
        }
    }
    return flags;
}
/** Sorts the words of `helm-args` into flags, and lists every one that cannot be passed on. */
function sortFlags(words, known, version) {
    const flags = [];
    const problems = [];
    const rest = [...words];
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
        const [, typed, attached] = /^(--[^=]+|-\w)(?:=?(.+)|=)?$/s.exec(word) ?? [];
        if (!typed) {
            problems.push(`"${word}" is not a flag. Quote a value that has spaces.`);
            continue;
        }
        const flag = [known.upgrade, known.uninstall, known.test]
            .map((command) => command?.get(typed))
            .find(Boolean);
        const name = flag?.name ?? typed;
        const takesNext = flag ? flag.needsValue : rest[0]?.startsWith('-') === false;
        const value = attached ?? (word.endsWith('=') ? '' : takesNext ? rest.shift() : undefined);
        const advice = SAME_NAME.test(name)
            ? useInput(name.slice(2))
            : OURS.find(([pattern]) => pattern.test(name))?.[1];
        const renamed = RENAMED[name];
        if (advice)
            problems.push(`${name} is not allowed: ${advice}.`);
        else if (!flag) {
            problems.push(`Helm ${version} has no ${name}. ${renamed ? `It calls that ${renamed}.` : 'Remove it, or install a Helm that has it.'}`);
        }
        else if (flag.needsValue && value === undefined)
            problems.push(`${name} needs a value.`);
        else {
            flags.push({
                name,
                value,
                commands: Object.keys(known).filter((command) => known[command]?.has(name)),
            });
        }
    }
    return { flags, problems };
}
/**
 * Asks this very Helm which flags it has, so that each of `helm-args` reaches the commands that
 * take it.
 */
async function resolveExtraFlags(helm, words) {
    if (words.length === 0)
        return [];
    const helps = COMMANDS.map(async (command) => [command, parseHelp((await helm.run([...command.split(' '), '--help'])).stdout)]);
    const [version, ...known] = await Promise.all([helm.version(), ...helps]);
    const { flags, problems } = sortFlags(words, Object.fromEntries(known), version.text);
    if (problems.length > 0) {
        throw new errors/* Refusal */.P_(problems.map((problem) => `"helm-args": ${problem}`).join('\n'));
    }
    return flags;
}

;// CONCATENATED MODULE: ./src/helm/storage.ts


const storage_field = (object, key) => object.data?.[key];
const SECRETS = {
    resource: CORE.Secret,
    read: (object, key) => storage_field(object, key) && Buffer.from(storage_field(object, key) ?? '', 'base64').toString(),
    encode: (text) => Buffer.from(text).toString('base64'),
};
const CONFIG_MAPS = { resource: CORE.ConfigMap, read: storage_field, encode: (text) => text };
function storageFor(driver = '') {
    if (['', 'secret', 'secrets'].includes(driver))
        return SECRETS;
    if (['configmap', 'configmaps'].includes(driver))
        return CONFIG_MAPS;
    throw new errors/* Refusal */.P_(`HELM_DRIVER is "${driver}", but steady-helm must read and correct Helm's records in the cluster, and so supports no SQL or memory storage. ` +
        'Unset HELM_DRIVER, or set it to "secret" or "configmap".');
}

;// CONCATENATED MODULE: ./src/kube/discovery.ts


const AGGREGATED = ['v2', 'v2beta1']
    .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
    .join(',');
const storesObjects = ({ verbs }) => verbs?.includes('get') ?? false;
/**
 * Finds kinds one group version at a time, so that an unrelated API that is down is never asked.
 */
class Discovery {
    #known = new Map();
    /**
     * Several resources can have one kind, as OpenShift's `templates` and its create-only
     * `processedtemplates` do. One that stores objects wins, and of equals the last, as in Helm.
     */
    async find(ask, type) {
        const matches = (resource) => isA(resource, type);
        return (Object.values(CORE).find(matches) ??
            (await this.#resourcesOf(ask, type.apiVersion)).findLast(matches));
    }
    /**
     * For a resource that someone else has found, and that may therefore be newer than what is known.
     */
    async findByPlural(ask, apiVersion, plural) {
        const matches = (resource) => resource.apiVersion === apiVersion && resource.plural === plural;
        const known = Object.values(CORE).find(matches) ?? (await this.#resourcesOf(ask, apiVersion)).find(matches);
        if (known)
            return known;
        this.#known.delete(apiVersion);
        return (await this.#resourcesOf(ask, apiVersion)).find(matches);
    }
    /** For after a CRD has changed. */
    forget() {
        this.#known.clear();
    }
    /**
     * Every resource in every version, each group's preferred version first. A kind can occur more
     * than once in a version, so only the plural identifies a resource.
     */
    async everything(ask) {
        const listings = await Promise.all(['/api', '/apis'].map((path) => ask({ path, accept: AGGREGATED })));
        if (listings.some(({ items }) => !items)) {
            throw new kube_faults/* ApiError */.hD(406, 'This needs aggregated discovery, which came with Kubernetes 1.27.');
        }
        return listings
            .flatMap(({ items = [] }) => items)
            .flatMap(({ metadata, versions = [] }) => versions.flatMap(({ version, freshness, resources = [] }) => resources.map(({ resource, scope, verbs, responseKind }) => ({
            apiVersion: metadata?.name ? `${metadata.name}/${version}` : version,
            kind: responseKind?.kind ?? '',
            plural: resource,
            namespaced: scope === 'Namespaced',
            listable: freshness !== 'Stale' && Boolean(verbs?.includes('list') && verbs.includes('delete')),
        }))));
    }
    /** Those that store objects come last. */
    #resourcesOf(ask, apiVersion) {
        const known = this.#known.get(apiVersion);
        if (known)
            return known;
        const asked = ask({ path: rootOf(apiVersion) })
            .catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4))
            .then((listing) => (listing?.resources ?? [])
            .filter(({ name }) => !name.includes('/'))
            .sort((a, b) => Number(storesObjects(a)) - Number(storesObjects(b)))
            .map(({ name, kind, namespaced }) => ({ apiVersion, kind, plural: name, namespaced })));
        this.#known.set(apiVersion, asked);
        asked.catch(() => this.#known.delete(apiVersion));
        return asked;
    }
}

// EXTERNAL MODULE: ./src/kube/exchange.ts + 1 modules
var exchange = __webpack_require__(4575);
;// CONCATENATED MODULE: ./src/kube/metadata-reads.ts
// Reads that need only metadata ask for no more. Some proxies, such as Teleport, reject that.


const metadata_reads_METADATA = 'PartialObjectMetadata';
const REJECTION = /^(400|406|415|422|500|501) /;
// One rejection may have been a passing error of the API server.
const MOST_REJECTIONS = 2;
const AS_METADATA = {
    object: `application/json;as=${metadata_reads_METADATA};g=meta.k8s.io;v=v1,application/json`,
    list: `application/json;as=${metadata_reads_METADATA}List;g=meta.k8s.io;v=v1,application/json`,
};
class MetadataReads {
    #rejections = 0;
    /** Any request. One for metadata is sent again for the whole, if it may be the form that fails. */
    async send(request, send) {
        if (!request.accept?.includes(metadata_reads_METADATA))
            return send(request);
        const whole = { ...request, accept: undefined };
        if (this.#rejections >= MOST_REJECTIONS)
            return send(whole);
        const mayBeForm = (text) => REJECTION.test(text) || text.includes(metadata_reads_METADATA);
        try {
            const reply = await send(request);
            if ((0,transport/* isSuccess */.oJ)(reply) || !mayBeForm(`${reply.code} ${reply.body.toString()}`))
                return reply;
        }
        catch (error) {
            if (!(error instanceof retry/* Retryable */.R4) || !mayBeForm(error.message))
                throw error;
        }
        const reply = await send(whole);
        if ((0,transport/* isSuccess */.oJ)(reply))
            this.#rejections++;
        return reply;
    }
}

;// CONCATENATED MODULE: ./src/kube/write-pace.ts
// A webhook that is given more than it can handle times out, and one that fails open then lets the
// objects through unchanged. So writes go side by side only while their replies stay quick.



const write_pace_MOST_AT_ONCE = 32;
/** How long all writes in flight may take if they are served one by one. */
const LONGEST_QUEUE = 400;
const SHORTEST_TIMEOUT = 1000;
/** Writes that may meet the same webhooks. It starts with one, and widens by one for each reply. */
class Lane {
    #limit = (0,p_limit/* default */.A)(1);
    /** `delayOf` gives the time that the server has taken, once `send` has resolved. */
    run(send, delayOf) {
        return this.#limit(async () => {
            const inFlight = this.#limit.activeCount;
            const reply = await send();
            const fitting = Math.floor(LONGEST_QUEUE / (delayOf() / inFlight));
            const allowed = Math.min(fitting, this.#limit.concurrency + 1, write_pace_MOST_AT_ONCE);
            // After a timeout, the time says nothing of how long the queue was.
            this.#limit.concurrency = delayOf() < SHORTEST_TIMEOUT ? Math.max(1, allowed) : 1;
            return reply;
        });
    }
}
function laneOf({ method, path, query }) {
    const { apiVersion, namespace, plural } = (0,request_path/* parsePath */.R)(path) ?? { plural: path };
    return [method, query?.dryRun, apiVersion, namespace, plural].join(' ');
}
/** Paces all that passes admission, dry runs included. */
class WritePace {
    /** The time that the network takes, as far as reads have shown it. */
    #quickestRead;
    /** One webhook may serve many kinds, and another just one. */
    #all = new Lane();
    /** For each write in flight, whether another has been sent beside it. */
    #inFlight = new Set();
    #lanes = new Map();
    #clock;
    constructor(clock) {
        this.#clock = clock;
    }
    /** Calls `send` when it is the request's turn. A read never waits. */
    async run(request, send, signal) {
        let took = 0;
        const timed = async () => {
            signal?.throwIfAborted();
            const start = this.#clock.now();
            const reply = await send();
            took = this.#clock.now() - start;
            return reply;
        };
        if ((request.method ?? 'GET') === 'GET') {
            const reply = await timed();
            this.#quickestRead = Math.min(this.#quickestRead ?? took, took);
            return reply;
        }
        const lane = this.#lanes.get(laneOf(request)) ?? new Lane();
        this.#lanes.set(laneOf(request), lane);
        const delayOf = () => Math.max(0, took - (this.#quickestRead ?? 0));
        const write = async () => {
            const own = { isAlone: true };
            this.#inFlight.add(own);
            if (this.#inFlight.size > 1)
                for (const one of this.#inFlight)
                    one.isAlone = false;
            const reply = await timed().finally(() => this.#inFlight.delete(own));
            if (took < SHORTEST_TIMEOUT)
                return reply;
            return { ...reply, tookLong: own.isAlone ? 'alone' : 'beside others' };
        };
        const sent = lane.run(() => this.#all.run(write, delayOf), delayOf);
        return signal ? (0,runtime_clock/* untilAborted */.Eu)(sent, signal) : sent;
    }
}

;// CONCATENATED MODULE: ./src/kube/client.ts










const PAGE = 500;
// A read that stays quiet is on a dead connection. A write may be waiting for admission webhooks.
const SILENCE = { read: 6000, write: 35_000 };
/**
 * The API, with every request retried under one policy. Each write is safe to repeat after a lost
 * reply.
 */
class Kube {
    policy;
    #shared;
    constructor(shared, policy) {
        this.policy = policy;
        this.#shared = shared;
        if (policy.signal)
            (0,external_node_events_.setMaxListeners)(0, policy.signal);
    }
    /** `hasLoggedIn` is for a run that another process has begun, and whose login has worked. */
    static over(transport, policy, { hasLoggedIn = false } = {}) {
        const shared = {
            exchange: new exchange/* Exchange */.k5(transport, policy.clock, { hasLoggedIn }),
            discovery: new Discovery(),
            pace: new WritePace(policy.clock),
            metadataReads: new MetadataReads(),
        };
        return new Kube(shared, policy);
    }
    with(changes) {
        return new Kube(this.#shared, { ...this.policy, ...changes });
    }
    get rights() {
        return this.#shared.exchange.rights;
    }
    /** One try, after `faults` earlier ones. A rejection is a reply like any other. */
    async tryOnce(request, faults = 0) {
        const { signal, fence, isUrgent } = this.policy;
        // A server that is merely slow gets more time with each try.
        const forRead = Math.min(SILENCE.write, SILENCE.read * (1 + faults / 2));
        const silence = request.silence ?? ((request.method ?? 'GET') === 'GET' ? forRead : SILENCE.write);
        const send = async () => {
            const closing = (0,transport/* isWrite */.ao)(request) ? fence?.enter() : undefined;
            const stop = signal && closing ? AbortSignal.any([signal, closing]) : (closing ?? signal);
            return (0,exchange/* readWhole */.oD)(await this.#shared.exchange.open(request, silence, stop));
        };
        return isUrgent ? send() : this.#shared.pace.run(request, send, signal);
    }
    request = (request) => this.#succeed(request, (body) => {
        try {
            return JSON.parse(body);
        }
        catch {
            throw new retry/* Retryable */.R4('the reply was not JSON');
        }
    });
    text(request) {
        return this.#succeed(request, (body) => body);
    }
    /**
     * One try at a reply that does not end, such as a watch. A rejection is a reply like any other.
     */
    open(request, signal) {
        return this.#shared.exchange.open(request, request.silence ?? 0, signal);
    }
    /** Like `open`, but a rejection is thrown. */
    async stream(request, signal) {
        const reply = await this.open(request, signal);
        if (!(0,exchange/* isAccepted */.oB)(request, reply))
            throw (0,exchange/* faultOf */.Kl)(await (0,exchange/* readWhole */.oD)(reply));
        return reply.body;
    }
    /** One try through the API server's proxy. Any reply is given as it is. */
    relay(request, signal) {
        return this.#shared.exchange.relay(request, signal);
    }
    /** By the API server's clock, and in the form of its timestamps. */
    async serverTime() {
        const { headers } = await (0,retry/* retry */.L5)(this.policy, () => this.tryOnce({ path: '/version' }));
        const time = new Date(headers.date ?? this.policy.clock.date());
        return time.toISOString().replace(/\.\d+/, '');
    }
    /** The object that the path of a request names. */
    async refAt({ apiVersion, plural, namespace, name = '', }) {
        const resource = await this.#shared.discovery.findByPlural(this.request, apiVersion, plural);
        return resource && refTo(resource, namespace, name);
    }
    resourceOf(type) {
        return this.#shared.discovery.find(this.request, type);
    }
    servedKinds() {
        return this.#shared.discovery.everything(this.request);
    }
    forgetKinds() {
        this.#shared.discovery.forget();
    }
    async get(ref, { metadataOnly = false } = {}) {
        const accept = metadataOnly ? AS_METADATA.object : undefined;
        const found = await this.#about(ref, { accept }).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4));
        return found && { ...found, apiVersion: ref.apiVersion, kind: ref.kind };
    }
    /** A consistent read of a whole collection. */
    async list(resource, namespace, options = {}) {
        const { labelSelector, fieldSelector } = options;
        const accept = options.metadataOnly ? AS_METADATA.list : undefined;
        return (0,retry/* retry */.L5)(this.policy, async () => {
            const items = [];
            let page;
            do {
                const query = {
                    labelSelector,
                    fieldSelector,
                    limit: PAGE,
                    continue: page?.metadata.continue,
                };
                page = await this.request({ path: pathOf(resource, namespace), query, accept }).catch((error) => {
                    throw (0,kube_faults/* isExpired */._d)(error) ? new retry/* Retryable */.R4('a list expired between its pages') : error;
                });
                const typed = (page.items ?? []).map((item) => ({
                    ...item,
                    apiVersion: resource.apiVersion,
                    kind: resource.kind,
                }));
                items.push(...typed.filter((item) => options.keep?.(item) ?? true));
            } while (page.metadata.continue);
            return { items, version: page.metadata.resourceVersion };
        });
    }
    /**
     * After a lost reply, the repeat fails with a conflict: the caller must then read what is there.
     */
    async create(object, query) {
        const path = pathOf(await this.#served(refOf(object)), object.metadata.namespace);
        return this.request({ method: 'POST', path, query, body: object });
    }
    replace(object, options) {
        return this.#about(refOf(object), { method: 'PUT', body: object, ...options });
    }
    /**
     * Reads, changes and writes back, again if someone else wrote in between. `change` returns
     * nothing to leave it be. Gives nothing if the object is gone, at the read or at the write. A
     * `known` version saves the first read.
     */
    update(ref, change, known) {
        return (0,retry/* retry */.L5)({ ...this.policy, onFault: undefined }, async (faults) => {
            const live = known && faults === 0 ? known : await this.get(ref);
            const changed = live && change(live);
            if (!changed)
                return live;
            return this.replace(changed).catch((error) => {
                if ((0,kube_faults/* isNotFound */.c4)(error))
                    return undefined;
                throw (0,kube_faults/* isConflict */.dh)(error)
                    ? new retry/* Retryable */.R4(`${nameOf(ref)} keeps being changed by someone else`)
                    : error;
            });
        });
    }
    /** A JSON merge patch. */
    patch(ref, patch, query) {
        const contentType = 'application/merge-patch+json';
        return this.#about(ref, { method: 'PATCH', contentType, query, body: patch });
    }
    /** Patches the object, if it is still there. */
    async merge(ref, patch) {
        await this.patch(ref, patch).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4));
    }
    apply(object, query) {
        return this.#about(refOf(object), {
            method: 'PATCH',
            contentType: 'application/apply-patch+yaml',
            query,
            body: object,
        });
    }
    /**
     * Deletes this very object, never a later one of its name, and with `ifUnchanged` only in this
     * very version. False if another is there. With `orphan`, what it owns stays.
     */
    async remove(object, { ifUnchanged = false, orphan = false } = {}) {
        const { uid, resourceVersion } = object.metadata;
        const body = {
            preconditions: { uid, ...(ifUnchanged && { resourceVersion }) },
            propagationPolicy: orphan ? 'Orphan' : 'Background',
        };
        const deleted = this.#about(refOf(object), { method: 'DELETE', body }).catch((0,kube_faults/* ignoring */.O_)(kube_faults/* isNotFound */.c4));
        return (await deleted.then(() => true, (0,kube_faults/* ignoring */.O_)(kube_faults/* isConflict */.dh))) ?? false;
    }
    async #served(ref) {
        const resource = await this.resourceOf(ref);
        if (!resource) {
            throw new kube_faults/* ApiError */.hD(404, `The cluster does not serve ${ref.apiVersion}, which ${nameOf(ref)} needs.`);
        }
        return resource;
    }
    async #about(ref, request) {
        return this.request({
            ...request,
            path: pathOf(await this.#served(ref), ref.namespace, ref.name),
        });
    }
    #succeed(request, decode) {
        return (0,retry/* retry */.L5)(this.policy, async (faults) => {
            const reply = await this.#shared.metadataReads.send(request, (one) => this.tryOnce(one, faults));
            if (!(0,transport/* isSuccess */.oJ)(reply))
                throw (0,exchange/* faultOf */.Kl)(reply);
            return decode(reply.body.toString());
        });
    }
}

;// CONCATENATED MODULE: ./src/kube/login/exec-plugin.ts






/** A plugin gets the authority itself, never the path of its file. */
function clusterInfo({ extensions, 'certificate-authority': file, ...cluster }) {
    const ca = (0,kube_config/* contentOf */.$E)(cluster['certificate-authority-data'], file);
    const config = extensions?.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension;
    return {
        ...cluster,
        'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
        config,
    };
}
function execInfo(exec, cluster) {
    const spec = {
        interactive: false,
        cluster: exec.provideClusterInfo ? clusterInfo(cluster) : undefined,
    };
    return JSON.stringify({ apiVersion: exec.apiVersion, kind: 'ExecCredential', spec });
}
function credentialIn(output) {
    try {
        const { status } = JSON.parse(output);
        return status?.token || status?.clientKeyData ? status : undefined;
    }
    catch {
        return undefined;
    }
}
/**
 * Runs a kubeconfig's credential plugin once. Its standard output is a credential, so no error
 * quotes it.
 */
async function runExecPlugin(exec, cluster, env, limit) {
    const plugin = `The kubeconfig's credential plugin "${exec.command}"`;
    const extra = Object.fromEntries((exec.env ?? []).map(({ name, value }) => [name, value]));
    const end = await (0,runtime_process/* runProcess */.R)(exec.command, exec.args ?? [], {
        env: { ...env, ...extra, KUBERNETES_EXEC_INFO: execInfo(exec, cluster) },
        clock: runtime_clock/* systemClock */.ml,
        timeout: limit,
        // It may prompt on /dev/tty, or start a login agent that is meant to stay.
        sharesTerminal: true,
    });
    if (end.how === 'not started') {
        const hint = exec.installHint ?? 'Install it in an earlier step.';
        throw new errors/* Refusal */.P_(`${plugin} cannot be run (${end.reason}). ${hint}`);
    }
    if (end.how === 'timed out') {
        throw new retry/* Retryable */.R4(`${plugin} timed out after ${limit / 1000}s. It must not wait for input`);
    }
    const credential = end.code === 0 ? credentialIn(end.stdout) : undefined;
    if (credential)
        return credential;
    throw new retry/* Retryable */.R4(`${plugin} gave no credential (exit code ${end.code}): ${(0,runtime_text/* oneLine */.T)(end.stderr)}`);
}

// EXTERNAL MODULE: ./src/kube/network/http-transport.ts
var http_transport = __webpack_require__(47558);
// EXTERNAL MODULE: ./src/kube/network/proxy.ts
var proxy = __webpack_require__(20084);
// EXTERNAL MODULE: ./src/kube/login/trust.ts
var trust = __webpack_require__(69437);
;// CONCATENATED MODULE: ./src/kube/login/oidc.ts
// The `oidc` auth-provider. client-node's cannot refresh: it passes its OIDC library text for a
// URL, and never sends the client secret.











const oidc_SILENCE = 30_000;
// As in client-go: a token that is about to expire may have done so by the server's clock.
const EARLY = 10_000;
const MOST_REDIRECTS = 5;
const PROVIDER = "The kubeconfig's OIDC provider";
function oidc_objectIn(json) {
    try {
        const value = JSON.parse(json.toString());
        return (0,yaml/* isTree */.xK)(value) ? value : {};
    }
    catch {
        return {};
    }
}
const oidc_textOf = (value) => typeof value === 'string' && value ? value : undefined;
/** Unverified: that is the API server's job. */
function claimsOf(token = '') {
    return oidc_objectIn(Buffer.from(token.split('.')[1] ?? '', 'base64url'));
}
const expiryOf = (token) => (Number(claimsOf(token).exp) || 0) * 1000 - EARLY;
// Not a Refusal, which would say that nothing was changed: a token can expire in mid-run.
const loginFailed = (message) => new kube_faults/* ApiError */.hD(401, message);
/** One user's ID token, refreshed when it has expired. Calls must not overlap. */
class OidcLogin {
    #config;
    #trust = new trust/* Trust */.R();
    #env;
    #secrets;
    #store;
    constructor(config, env, secrets, store) {
        this.#config = config;
        this.#env = env;
        this.#secrets = secrets;
        this.#store = store;
    }
    async idToken() {
        const hasExpired = () => expiryOf(this.#config['id-token']) <= Date.now();
        if (hasExpired())
            this.#config = { ...this.#config, ...this.#store?.loadTokens() };
        if (hasExpired())
            await this.#refresh();
        const token = this.#config['id-token'];
        return { token, expires: expiryOf(token) };
    }
    async #refresh() {
        const { 'idp-issuer-url': issuer, 'client-id': client, 'refresh-token': refreshToken, } = this.#config;
        if (!issuer || !client || !refreshToken) {
            throw loginFailed('The kubeconfig has no valid OIDC "id-token", and needs "refresh-token", "client-id" and "idp-issuer-url" to get one. Log in again.');
        }
        const reply = await this.#redeem(await this.#tokenEndpoint(issuer), client, refreshToken);
        const answer = oidc_objectIn(reply.body);
        if (!(0,transport/* isSuccess */.oJ)(reply)) {
            const cause = [reply.code, oidc_textOf(answer.error), oidc_textOf(answer.error_description)];
            throw loginFailed(`${PROVIDER} rejected the refresh token (${(0,runtime_text/* oneLine */.T)(cause.filter(Boolean).join(' '))}). It may have expired or been used already. Log in again.`);
        }
        const tokens = {
            'id-token': oidc_textOf(answer.id_token) ?? this.#config['id-token'],
            'refresh-token': oidc_textOf(answer.refresh_token) ?? refreshToken,
        };
        // Kept even without an ID token, since the old refresh token is spent either way.
        this.#secrets.add(tokens);
        this.#config = { ...this.#config, ...tokens };
        this.#store?.saveTokens(tokens);
        if (!oidc_textOf(answer.id_token)) {
            throw loginFailed(`${PROVIDER} gave no ID token. Log in again, with the scope "openid".`);
        }
    }
    async #tokenEndpoint(issuer) {
        let url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
        for (let redirects = 0;; redirects++) {
            const { code, headers, body } = await this.#send(url);
            if (code >= 300 && code < 400 && headers.location && redirects < MOST_REDIRECTS) {
                url = URL.parse(headers.location, url)?.href ?? headers.location;
                continue;
            }
            const endpoint = oidc_textOf(oidc_objectIn(body).token_endpoint);
            if (endpoint)
                return endpoint;
            throw loginFailed(`${PROVIDER} names no token endpoint at ${url} (HTTP ${code}). Check "idp-issuer-url".`);
        }
    }
    /** Providers take the client's login in a header or in the form. kubectl tries both too. */
    async #redeem(endpoint, client, refreshToken) {
        const secret = this.#config['client-secret'] ?? '';
        const post = (fields, headers) => {
            const form = new URLSearchParams({
                grant_type: 'refresh_token',
                refresh_token: refreshToken,
                ...fields,
            });
            const contentType = 'application/x-www-form-urlencoded';
            return this.#send(endpoint, { method: 'POST', contentType, body: Buffer.from(form.toString()) }, headers);
        };
        const login = btoa([client, secret].map(encodeURIComponent).join(':'));
        const reply = await post({}, { authorization: `Basic ${login}` });
        if ((0,transport/* isSuccess */.oJ)(reply))
            return reply;
        const second = await post({ client_id: client, ...(secret && { client_secret: secret }) });
        // A provider that understood the first try has said more about the token there.
        return oidc_objectIn(second.body).error === 'invalid_client' ? reply : second;
    }
    async #send(address, request = {}, headers = {}) {
        const url = URL.parse(address);
        if (url?.protocol !== 'https:') {
            throw loginFailed(`${PROVIDER} is at ${address}, but tokens are sent only to an https:// address. Check "idp-issuer-url".`);
        }
        const ca = (0,kube_config/* contentOf */.$E)(this.#config['idp-certificate-authority-data'], this.#config['idp-certificate-authority']);
        const identity = { headers, tls: this.#trust.optionsFor({ ca }), expires: Infinity };
        const transport = new http_transport/* HttpTransport */.G({ server: url.origin, 'proxy-url': (0,proxy/* proxyFor */.i)(url, this.#env) }, { get: () => Promise.resolve(identity) });
        try {
            const path = url.pathname + url.search;
            const reply = await (0,exchange/* readWhole */.oD)(await transport.send({ ...request, path, accept: 'application/json' }, oidc_SILENCE));
            const fault = (0,kube_faults/* faultOfReply */.IS)(reply.code, '');
            if (fault instanceof retry/* Retryable */.R4)
                throw fault;
            return reply;
        }
        catch (error) {
            // The request to the cluster that needed the token has not been sent.
            if (error instanceof retry/* Retryable */.R4) {
                throw new kube_faults/* NotCarriedOut */.sZ(`the OIDC provider ${url.host}: ${error.message}`);
            }
            throw loginFailed(`${PROVIDER} ${url.host} cannot be used. ${(0,errors/* messageOf */.bD)(error)} The provider's authority goes in "idp-certificate-authority".`);
        }
        finally {
            await transport.close();
        }
    }
}

// EXTERNAL MODULE: ./src/kube/login/plain-http.ts
var plain_http = __webpack_require__(5244);
;// CONCATENATED MODULE: ./src/kube/login/credentials.ts







const PLUGIN_LIMIT = 30_000;
// A plugin that fails this often before it has ever worked is misconfigured, not unlucky.
const PLUGIN_TRIES = 3;
// As in client-go: the file of a projected token is replaced while it is in use.
const REREAD = 60_000;
/** Like client-go, even if the user has another credential too. */
function checkAuthProvider({ 'auth-provider': provider }) {
    if (!provider || provider.name === 'oidc')
        return;
    throw new errors/* Refusal */.P_(`The kubeconfig's user has the auth-provider "${provider.name ?? ''}", but Helm and steady-helm support only "oidc". ` +
        'Replace it with a credential plugin ("exec"): gke-gcloud-auth-plugin for GKE, or kubelogin for AKS.');
}
function impersonation(user) {
    const extras = Object.entries(user['as-user-extra'] ?? {}).map(([key, values]) => [
        `impersonate-extra-${encodeURIComponent(key)}`,
        values,
    ]);
    const all = [
        ['impersonate-user', user.as],
        ['impersonate-uid', user['as-uid']],
        ['impersonate-group', user['as-groups']],
        ...extras,
    ];
    return Object.fromEntries(all.filter(([, value]) => value?.length));
}
/**
 * Keeps one identity for all requests, and renews it on expiry or rejection. Concurrent callers
 * share one renewal.
 */
class Credentials {
    #current;
    #renewal;
    #pluginFailures = 0;
    /** For the plugin, which gets the first. They take turns, since a rejection may be a passing one. */
    #envs;
    #trust = new trust/* Trust */.R();
    #oidc;
    #connection;
    #secrets;
    constructor(connection, env, secrets, store) {
        const provider = connection.user['auth-provider'];
        this.#oidc =
            provider?.name === 'oidc'
                ? new OidcLogin(provider.config ?? {}, env, secrets, store)
                : undefined;
        this.#connection = connection;
        this.#envs = store?.earlierEnv ? [store.earlierEnv, env] : [env];
        this.#secrets = secrets;
    }
    get renewable() {
        const { user } = this.#connection;
        return Boolean(user.exec ?? user.tokenFile ?? user['auth-provider']);
    }
    async get() {
        if (this.#current && Date.now() < this.#current.expires)
            return this.#current;
        this.#renewal ??= this.#renew().finally(() => (this.#renewal = undefined));
        return (this.#current = await this.#renewal);
    }
    reject(identity) {
        if (this.#current !== identity)
            return;
        this.#current = undefined;
        this.#envs.reverse();
    }
    async #renew() {
        const { cluster, user } = this.#connection;
        if ((0,plain_http/* isPlainHttp */.f)(cluster.server)) {
            return { headers: impersonation(user), tls: {}, expires: Infinity };
        }
        checkAuthProvider(user);
        const ca = (0,kube_config/* contentOf */.$E)(cluster['certificate-authority-data'], cluster['certificate-authority']);
        let token = (0,kube_config/* contentOf */.$E)(undefined, user.tokenFile)?.trim() ?? user.token;
        let cert = (0,kube_config/* contentOf */.$E)(user['client-certificate-data'], user['client-certificate']);
        let key = (0,kube_config/* contentOf */.$E)(user['client-key-data'], user['client-key']);
        let expires = user.tokenFile ? Date.now() + REREAD : Infinity;
        if (!token && this.#oidc)
            ({ token, expires } = await this.#oidc.idToken());
        // As in client-go, a plugin is not asked when the kubeconfig has a credential of its own.
        if (!token && !key && !user.username && user.exec) {
            const issued = await runExecPlugin(user.exec, cluster, this.#envs[0], PLUGIN_LIMIT).catch((error) => {
                this.#envs.reverse();
                throw error instanceof retry/* Retryable */.R4 && ++this.#pluginFailures >= PLUGIN_TRIES
                    ? new errors/* Refusal */.P_(`${error.message}. Check its login.`)
                    : error;
            });
            this.#pluginFailures = -Infinity;
            ({ token, clientCertificateData: cert, clientKeyData: key } = issued);
            expires = Date.parse(issued.expirationTimestamp ?? '') || Infinity;
        }
        this.#secrets.add([token, key]);
        const basic = user.username &&
            `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`;
        const authorization = token ? `Bearer ${token}` : basic;
        const name = cluster['tls-server-name'];
        return {
            headers: { ...impersonation(user), ...(authorization && { authorization }) },
            tls: {
                ...this.#trust.optionsFor({ ca, cert, key }),
                rejectUnauthorized: !cluster['insecure-skip-tls-verify'],
                ...(name && { servername: name }),
            },
            expires,
        };
    }
}

;// CONCATENATED MODULE: ./src/run/identity.ts


function identifyRun(env, event, holder) {
    const { serverUrl, repository, runUrl, commit, actor } = event;
    const [number, id] = [
        Number(env.GITHUB_RUN_NUMBER) || undefined,
        Number(env.GITHUB_RUN_ID) || undefined,
    ];
    // The file's path outlives a change of the workflow's name.
    const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@.*/, '') ?? env.GITHUB_WORKFLOW ?? '';
    const name = [env.GITHUB_WORKFLOW, 'run', number && `#${number}`, runUrl && `(${runUrl})`]
        .filter(Boolean)
        .join(' ');
    return {
        holder,
        title: (id ?? number) ? name : `steady-helm on ${(0,external_node_os_.hostname)()}, process ${process.pid}`,
        workflow: repository && shortHash(`${repository}/${workflow}`, 16),
        number,
        id,
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
        commit: /^[a-z\d]{1,63}$/i.test(commit ?? '') ? commit : undefined,
        actor,
        serverUrl,
        repository,
    };
}

;// CONCATENATED MODULE: ./src/run/tools.ts










async function checkTakeOwnership(helm) {
    const { major, minor, text } = await helm.version();
    if (major > 3 || minor >= 17)
        return;
    throw new errors/* Refusal */.P_(`"take-ownership" needs Helm 3.17 or later, but the helm on the PATH is ${text}. Install a newer one.`);
}
/** The settings of one release, checked against the Helm that is there. */
async function settingsOf(helm, settings, owner) {
    if (settings.takeOwnership)
        await checkTakeOwnership(helm);
    const { release, namespace } = owner;
    return {
        ...settings,
        release,
        namespace,
        extra: await resolveExtraFlags(helm, settings.helmArgs),
    };
}
/** Points the API client and Helm at one cluster. It makes no request to that cluster. */
async function assembleTools(context, saved, signal) {
    const { workspace, clock, log, secrets, apiErrors, settings, host, timeline } = context;
    const { connection } = saved;
    if (settings.helm && host.installHelm)
        await (0,runtime_clock/* untilAborted */.Eu)(host.installHelm(settings.helm), signal);
    // Children inherit the environment, and the inputs in it hold secrets.
    const env = Object.fromEntries(Object.entries(host.env).filter(([name]) => !/^(INPUT|STEADY_HELM)_/.test(name)));
    const storage = storageFor(env.HELM_DRIVER);
    const helm = host.machine.helm({ env, clock, log });
    const listener = host.machine.listener();
    const credentials = new Credentials(connection, env, secrets, saved);
    if (settings.rollbackOnJobFailure)
        saved.savePluginEnv(env);
    const policy = {
        clock,
        signal,
        retryFor: settings.timeout,
        onFault: ({ message }) => apiErrors.record(message),
    };
    await Promise.all([
        (0,retry/* retry */.L5)(policy, () => credentials.get()),
        // These two are needed soon, and one is made while the other is asked for.
        helm.version(),
        listener.start(),
    ]);
    return {
        ...{ workspace, clock, log, secrets, signal, helm, storage, env, timeline },
        kubeconfigFor: (namespace) => (0,kube_config/* toKubeconfig */.hB)({ ...saved.connection, namespace }),
        kube: Kube.over(host.machine.transportTo(connection.cluster, credentials), policy, {
            hasLoggedIn: context.isResumed,
        }),
        gateway: new Gateway({ helm, listener, workspace, server: connection.cluster.server }),
        run: identifyRun(env, context.event, context.state.holder),
        remember: (news) => context.saveReleaseState(news),
    };
}

;// CONCATENATED MODULE: ./src/run/actions.ts
















function withDiffs(session, { result, differences, isOpaque }) {
    return {
        ...result,
        changes: differences.map((difference) => withDiff(difference, session.secrets, isOpaque)),
    };
}
/**
 * A preview is torn down whole, also when it is named by hand rather than by its pull request's
 * event.
 */
async function actions_remove(session, { event }, reporter, admit) {
    const { repository } = event;
    if (repository)
        reporter.previewOf ??= await previewedBy(session, repository);
    return repository && reporter.previewOf
        ? teardown(session, repositoryLabel(repository), admit)
        : uninstall(session, { removesPvcs: false });
}
/** Does what the settings ask, to one release. */
async function perform(session, context, reporter) {
    const { settings, event, github } = context;
    const pull = settings.preview ? event.pullRequest : undefined;
    const labels = pull && previewLabels(event.repository ?? '', pull.number);
    // Asked before the lock, so that a run that is turned away makes nothing, and again with it,
    // since a queue takes time.
    const admit = async () => {
        if (!pull || !labels)
            return;
        if (settings.action === 'deploy' || pull.isClosing)
            await skipIfStale(github, pull);
        await refuseIfForeign(session, labels, settings.namespace !== undefined);
    };
    await admit();
    if (settings.action === 'status')
        return withDiffs(session, await status_status(session));
    const copies = settings.action === 'deploy' ? await readSecretsToCopy(session, settings.copySecrets) : [];
    if (settings.dryRun)
        return withDiffs(session, await dryRun(session, settings.action));
    if (settings.action === 'uninstall')
        return actions_remove(session, context, reporter, admit);
    const isRollback = settings.action === 'rollback';
    const onLock = async () => {
        await admit();
        reporter.begin();
        await writeCopies(session, copies);
    };
    const acting = isRollback
        ? rollback(session)
        : deploy(session, {
            admit: onLock,
            labels: labels ?? NO_PREVIEW,
            namespaceLabels: labels ?? {},
        });
    const result = await acting.catch((error) => {
        if (!(error instanceof errors/* Refusal */.P_ || error instanceof errors/* Skip */.MO))
            throw error;
        return resultOfError(error);
    });
    return withHealth(session, result);
}
/** `cluster` is the API server's URL. */
async function sweepPreviews(tools, context, cluster) {
    const { settings, github, event } = context;
    const onRemoved = async ({ release, namespace, number }, reason) => {
        if (!release)
            return;
        const reporter = new GitHubReporter(context, { release, namespace, cluster });
        reporter.previewOf = number;
        await reporter.conclude({ status: 'uninstalled', reason, changed: true });
    };
    const { namespace, previewTtl: ttl, dryRun: isDry } = settings;
    return sweep(tools, await settingsOf(tools.helm, settings, { release: '', namespace: '' }), {
        github,
        repository: event.repository ?? '',
        namespace,
        ttl,
        dryRun: isDry,
        onRemoved,
    });
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(95637);
;// CONCATENATED MODULE: ./src/inputs/assignments.ts

// Linux takes 128 KiB for one argument, and escaping can double a value.
const LONGEST_ASSIGNMENT = 60_000;
const BEFORE_ASSIGNMENT = /(?<!\\),\s*(?=[a-z_][\w.[\]\\/-]*=)/i;
const LIST = /^\{([^"{}]+|"[^",]*"(?:,\s*"[^",]*")*)\}$/;
// A password or a connection string may well have `,x=` in it. But it hardly has a nested path, or
// a plain word and then another secret.
const SEVERAL_SECRETS = /,\s*[a-z]{2,}\w*(\.[a-z]{2,}\w*)+=|^[^:;=,]*,\s*[a-zA-Z_]*([pP]assword|[sS]ecret|[tT]oken|[kK]ey)=/;
/** What Helm or a shell would make of a line, where that is not the text as it stands. */
function otherReadingOf({ path, value }) {
    const [first = '', ...others] = value.split(BEFORE_ASSIGNMENT);
    // In `selector=app=web,tier=db`, the value is itself a list of pairs.
    if (others.length > 0 && !/^[\w./-]+=/.test(first)) {
        return [`${path}=${first}`, ...others].flatMap((line) => {
            const assignment = assignmentIn(line);
            return (assignment && otherReadingOf(assignment)) ?? line;
        });
    }
    const items = LIST.exec(value)?.[1]?.replaceAll('"', '').split(',');
    if (items)
        return items.map((item, index) => `${path}[${index}]=${item.trim()}`);
    const unquoted = /^(["'])([^"']*)\1$/.exec(value)?.[2];
    if (unquoted !== undefined)
        return [`${path}=${unquoted}`];
    const escapesOnlyCommas = value.includes('\\,') && !/\\(?!,)/.test(value);
    return escapesOnlyCommas ? [`${path}=${value.replaceAll('\\,', ',')}`] : undefined;
}
function assignmentIn(line) {
    const [, path, value = ''] = /^((?:\\.|[^=\\])+?)\s*=\s*(.*)$/s.exec(line) ?? [];
    return path ? { path, value } : undefined;
}
function ambiguityOf(assignment) {
    const lines = otherReadingOf(assignment);
    if (!lines)
        return undefined;
    const { path, value } = assignment;
    // The runner masks a secret only where it stands whole, and these lines have it in pieces.
    const mayBeSecret = mayNameSecret(`${path}=${value}`);
    const asMeant = lines.length > 1 ? `these lines: ${lines.join(' and ')}` : lines[0];
    const advice = mayBeSecret
        ? 'Write one path=value per line, with no quotes, braces or escapes. A secret goes in "secret-set"'
        : `Write ${asMeant} instead`;
    return `has a value for ${path} that Helm's command line would not take as plain text. ${advice}. If you do mean the text as it stands, put it in "values", in quotes`;
}
function readAssignments(reader, input) {
    const isSecret = input === 'secret-set';
    const forYaml = isSecret ? '"secret-values"' : '"values"';
    const complain = (problem) => reader.complain(input, problem) ?? [];
    return reader.lines(input).flatMap((line, index) => {
        if (Buffer.byteLength(line) > LONGEST_ASSIGNMENT) {
            return complain(`has a line that is over the limit of 60,000 bytes. Put it in ${forYaml}`);
        }
        // The last line of wrapped base64 would pass for a path, and paths are not hidden.
        const isRestOfSecret = isSecret && index > 0 && /^[a-z\d+/]{20,}={1,2}$|^[^=]*==$/i.test(line);
        const assignment = assignmentIn(line);
        // It is not quoted, since there is no telling which part of it is a secret.
        if (!assignment || /: |^[-"']/.test(assignment.path) || isRestOfSecret) {
            return complain(`needs one path=value per line, with no quotes around it, and its entry ${index + 1} is not that. YAML, or a value of several lines, goes in ${forYaml}`);
        }
        if (isSecret && SEVERAL_SECRETS.test(assignment.value)) {
            return complain(`seems to have several assignments in its entry ${index + 1}. Put each on its own line. If it is one value, set it in ${forYaml}`);
        }
        const ambiguity = isSecret ? undefined : ambiguityOf(assignment);
        return ambiguity ? complain(ambiguity) : [assignment];
    });
}

// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(85541);
;// CONCATENATED MODULE: ./src/inputs/reader.ts

const MIB = 1024 * 1024;
// Linux starts no process with a larger variable or argument.
const LARGEST_INPUT = 128 * 1024;
const LONGEST_WAIT = 24 * 3_600_000;
const FLAGS = new Map(Object.entries({ true: true, false: false }));
const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
/** Milliseconds for a Go duration, with days too, or for plain seconds. */
function parseDuration(text) {
    const compact = text.replace(/(?<!\d)\s+|\s+(?![\d\s])/g, '').toLowerCase();
    if (/^\d+(\.\d+)?$/.test(compact))
        return Number(compact) * 1000;
    if (!/^(\d+(\.\d+)?(ms|[smhd]))+$/.test(compact))
        return undefined;
    return [...compact.matchAll(/([\d.]+)(ms|[smhd])/g)].reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNITS[unit] ?? 0), 0);
}
/**
 * Reads inputs as people type them, and collects every problem instead of stopping at the first.
 * An invalid input reads as its default.
 */
class InputReader {
    problems = [];
    #raw;
    constructor(raw) {
        this.#raw = { ...raw };
        for (const [name, value] of Object.entries(raw)) {
            if (Buffer.byteLength(value ?? '') <= LARGEST_INPUT)
                continue;
            this.complain(name, 'is larger than the limit of 128 KiB. Put its content in a file');
            delete this.#raw[name];
        }
        for (const [name, replacement] of Object.entries(table/* FOREIGN_INPUTS */.PN)) {
            if (raw[name]?.trim()) {
                this.problems.push(`"${name}" is an input of another action. Use ${replacement}.`);
            }
        }
    }
    complain(name, problem) {
        this.problems.push(`"${name}" ${problem}.`);
        return undefined;
    }
    /** With its indentation. An expression that came out empty means the default. */
    block(name) {
        const text = (this.#raw[name] ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
        return text.trim() ? text : table/* INPUTS */.mc[name].default;
    }
    text(name) {
        return this.block(name)?.trim();
    }
    lines(name) {
        return (this.block(name) ?? '')
            .split('\n')
            .map((line) => line.trim())
            .filter((line) => line && !line.startsWith('#'));
    }
    choice(name, choices) {
        const form = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
        return this.#parsed(name, form, (text) => choices.find((one) => one === text.toLowerCase()));
    }
    flag(name) {
        return this.#parsed(name, 'true or false', (text) => FLAGS.get(text.toLowerCase()));
    }
    duration(name) {
        return this.#parsed(name, 'a duration such as 300, 90s, 5m or 1h30m', parseDuration);
    }
    /** A duration that something is given to happen in. */
    timeout(name) {
        const timeout = this.duration(name);
        if (timeout < 1000 || timeout > LONGEST_WAIT) {
            this.complain(name, 'must be between 1s and 24h. A plain number counts seconds');
        }
        return timeout;
    }
    /** Lines or a comma list, also as they come from a YAML list that was pasted into the block. */
    items(name) {
        return this.lines(name)
            .flatMap((line) => line.replace(/^- +/, '').split(/\s*,\s*/))
            .filter(Boolean);
    }
    count(name) {
        return this.#parsed(name, 'a whole number', (text) => /^\d{1,9}$/.test(text) ? Number(text) : undefined);
    }
    matching(name, pattern, form) {
        return this.#parsed(name, form, (text) => (pattern.test(text) ? text : undefined));
    }
    #parsed(name, form, parse) {
        const read = (text) => (text === undefined ? undefined : parse(text));
        const text = this.text(name);
        const value = read(text);
        if (text && value === undefined)
            this.complain(name, `is "${text}", but must be ${form}`);
        return (value ?? read(table/* INPUTS */.mc[name].default));
    }
}

;// CONCATENATED MODULE: ./src/inputs/files.ts
// The files that an input names, as people write lists of them.


const isUrl = (name) => /^[a-z][\w+.-]+:\/\//i.test(name);
function namesIn(reader, input) {
    const text = reader.text(input) ?? '';
    if (text.startsWith('[') && (0,external_node_fs_.globSync)(text).length === 0 && !(0,external_node_fs_.existsSync)(text)) {
        try {
            const [list] = (0,yaml/* parseYaml */.hN)(text, 'verbatim');
            if (list.every((name) => typeof name === 'string')) {
                return list.map((name) => name.trim()).filter(Boolean);
            }
        }
        catch {
            // Reported below.
        }
        return (reader.complain(input, 'starts like a JSON array, but is not a list of paths. Write one path per line') ?? []);
    }
    const tidied = (name) => (0,external_node_fs_.existsSync)(name) ? name : name.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2');
    // A comma between braces belongs to a glob.
    return reader.lines(input).flatMap((line) => (0,external_node_fs_.existsSync)(tidied(line))
        ? tidied(line)
        : line
            .split(/,(?![^{]*\})/)
            .map((name) => tidied(name.trim()))
            .filter(Boolean));
}
/** A glob gives its files sorted by name. One that matches nothing is given as it is. */
function fileNames(reader, input) {
    return namesIn(reader, input).flatMap((name) => {
        if (isUrl(name) || (0,external_node_fs_.existsSync)(name))
            return [name];
        const files = (0,external_node_fs_.globSync)(name).filter((file) => (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.isFile());
        return files.length > 0 ? files.sort() : [name];
    });
}

;// CONCATENATED MODULE: ./src/inputs/values.ts





const LARGEST_FILE = 16 * MIB;
function check(reader, input, source, isFile) {
    const where = isFile ? `names ${source.name}, which ` : '';
    const complain = (problem) => reader.complain(input, where + problem) ?? [];
    let documents;
    try {
        documents = (0,yaml/* parseYaml */.hN)(source.text ?? '').filter((document) => document !== null && document !== undefined);
    }
    catch (error) {
        if (error instanceof yaml/* YamlLimit */.Hj) {
            return complain(`is too large: ${error.message}. Use fewer nested aliases`);
        }
        if (/^\s*[\w.[\]-]+=/m.test(source.text ?? ''))
            documents = [source.text];
        // Helm may accept a file that this parser does not. But it would quote a secret one in its
        // error.
        else {
            return isFile && !source.isSecret
                ? [source]
                : complain(`is not valid YAML: ${(0,errors/* messageOf */.bD)(error)}. Fix that line`);
        }
    }
    const isAssignment = (text) => /^\s*(--set\S* +)?[\w.[\]\\/-]+\s*=/m.test(text);
    if (documents.some((document) => (0,yaml/* isTree */.xK)(document) ? Object.keys(document).some(isAssignment) : isAssignment(String(document)))) {
        return complain(`has key=value text, but takes YAML. Write "key: value"${source.isSecret ? '' : ', or use the "set" input'}`);
    }
    if (!documents.every(yaml/* isTree */.xK)) {
        return complain(`must be YAML of the form "key: value"${isFile ? '' : `. A file's path goes in "${source.isSecret ? 'secret-' : ''}value-files"`}`);
    }
    return [source];
}
function readFiles(reader, input, isSecret) {
    return fileNames(reader, input).flatMap((name) => {
        const complain = (problem) => reader.complain(input, problem) ?? [];
        if (isUrl(name))
            return [{ name, isSecret }];
        // What was meant for "secret-values" must not be echoed.
        if (isSecret && /[:=]/.test(name) && !(0,external_node_fs_.existsSync)(name)) {
            return complain('has a line that is not a path. Inline YAML goes in "secret-values"');
        }
        if (!(0,external_node_fs_.existsSync)(name)) {
            return complain(`names ${name}, which ${/[*?]/.test(name) ? 'matches no file' : 'does not exist'}. Check the path, and that actions/checkout has run`);
        }
        if ((0,external_node_fs_.statSync)(name).size > LARGEST_FILE) {
            return complain(`names ${name}, which is larger than the limit of 16 MiB. Make it smaller`);
        }
        try {
            return check(reader, input, { name, isSecret, text: (0,yaml/* readText */.yR)(name).replaceAll('\r\n', '\n') }, true);
        }
        catch (error) {
            return complain(`names ${name}, which cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    });
}
function readInline(reader, input, isSecret) {
    const text = reader.block(input);
    return text === undefined
        ? []
        : check(reader, input, { name: `"${input}"`, isSecret, text }, false);
}
/** Also for an action that applies no values, since its pods may still print them. */
function readInlineSecrets(reader) {
    return readInline(reader, 'secret-values', true);
}
/** In rising order of precedence. */
function readValues(reader) {
    return [
        ...readFiles(reader, 'value-files', false),
        ...readFiles(reader, 'secret-value-files', true),
        ...readInline(reader, 'values', false),
        ...readInlineSecrets(reader),
    ];
}

;// CONCATENATED MODULE: ./src/inputs/verify.ts


const ABOUT_THE_CONNECTION = /^(connection|upgrade|content-length|transfer-encoding|expect)$/;
/** Also as they come from a YAML list that was pasted into the block. */
const unquoted = (line) => line.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2');
function readUrls(reader) {
    const lines = reader.lines('verify-urls').map((line) => unquoted(line.replace(/\s+#.*/, '')));
    for (const [index, line] of lines.entries()) {
        // It is not quoted: in a malformed one, there is no telling which part is a password.
        if (parseTarget(line) && !/,(https?:\/\/|service\/)/i.test(line))
            continue;
        reader.complain('verify-urls', `has an entry (number ${index + 1}) that is not one URL. Write one per line, as https://shop.example.com/health or service/NAME:PORT/PATH`);
    }
    return [...new Set(lines)];
}
function problemWithHeader(name, value, earlier) {
    if (!name)
        return 'is not a header. Write one per line, as Name: value';
    if (/^(bearer|basic)?$/i.test(value)) {
        return 'has no value. Check that the secret exists and that this run can read it';
    }
    if (/[^\t -~]/.test(value))
        return 'has a character that is not plain ASCII. Encode the value';
    if (earlier.has(name))
        return 'repeats a name. Put the values on one line';
    if (ABOUT_THE_CONNECTION.test(name))
        return 'is one that steady-helm sets itself. Leave it out';
    const isHost = /^[\w.:[\]-]+$/.test(value) && URL.canParse(`http://${value}`);
    return name === 'host' && !isHost
        ? 'is not a host. Write it as Host: shop.example.com'
        : undefined;
}
function readHeaders(reader) {
    const headers = new Map();
    for (const [index, line] of reader.lines('verify-headers').entries()) {
        const [, typed = '', text = ''] = /^([\w!#$%&'*+.^`|~-]+)\s*:(?!\/\/)\s*(.*)$/.exec(unquoted(line)) ?? [];
        const [name, value] = [typed.toLowerCase(), text.replace(/^(["'])([^"']*)\1$/, '$2')];
        const problem = problemWithHeader(name, value, headers);
        // It is not quoted, since any part of it may be secret.
        if (problem) {
            reader.complain('verify-headers', `has an entry (number ${index + 1}) that ${problem}`);
        }
        else
            headers.set(name, value);
    }
    return Object.fromEntries(headers);
}
function readVerify(reader) {
    const stableFor = reader.duration('stable-for') ?? 0;
    const timeout = reader.timeout('verify-timeout');
    if (stableFor > LONGEST_WAIT) {
        reader.complain('stable-for', 'must be at most 24h. A plain number counts seconds');
    }
    const [urls, headers] = [readUrls(reader), readHeaders(reader)];
    return { stableFor, timeout, urls, headers, command: reader.block('verify-command') };
}

;// CONCATENATED MODULE: ./src/inputs/settings.ts








const settings_LABEL = '[a-z\\d]([a-z\\d-]*[a-z\\d])?';
const NAME_FORM = 'lower-case letters, digits and "-", with a letter or digit at each end';
const settings_COMMIT = /^[\da-f]{7,40}$/i;
function readChart(reader) {
    const chart = reader.text('chart') ??
        reader.complain('chart', 'is required. Set it to a folder such as ./charts/shop, an archive, a URL or an oci:// reference');
    const [username, password] = [reader.text('repo-username'), reader.text('repo-password')];
    if (username && !password) {
        reader.complain('repo-password', 'is empty, but "repo-username" is set. Check that the secret exists and that this run can read it');
    }
    if (password && !username) {
        reader.complain('repo-username', 'is empty, but "repo-password" is set. Give both');
    }
    return {
        chart: chart ?? '',
        chartVersion: reader.text('chart-version'),
        appVersion: reader.text('app-version'),
        repo: reader.matching('repo', /^[a-z][\w+.-]*:\/\/\S+$/i, 'a URL that starts with https:// or oci://'),
        login: username && password ? { username, password } : undefined,
        values: readValues(reader),
        set: readAssignments(reader, 'set'),
        setString: readAssignments(reader, 'set-string'),
    };
}
function readNames(reader, action, preview) {
    if (!reader.text('release') && action !== 'sweep') {
        reader.complain('release', 'is required. Set it to the name of the Helm release');
    }
    // A preview's names are shortened to fit.
    const limit = preview ? '' : `(?=.{1,${LONGEST.release}}$)`;
    const release = reader.matching('release', new RegExp(`^${limit}${settings_LABEL}(\\.${settings_LABEL})*$`), `at most ${LONGEST.release} ${NAME_FORM}`);
    const namespace = reader.matching('namespace', new RegExp(`^(?=.{1,${LONGEST.namespace}}$)${settings_LABEL}$`), `at most ${LONGEST.namespace} ${NAME_FORM}`);
    const previewNamespace = reader.matching('preview-namespace', new RegExp(`^${settings_LABEL}$`), NAME_FORM);
    if (previewNamespace && namespace) {
        reader.complain('preview-namespace', 'and "namespace" contradict each other. Remove one');
    }
    else if (previewNamespace && !preview && action !== 'sweep') {
        reader.complain('preview-namespace', 'has no effect without "preview: true". Set that, or use "namespace"');
    }
    return { release: release ?? '', namespace, previewNamespace };
}
function readRecovery(reader) {
    const [named, atomic] = [reader.flag('rollback-on-failure'), reader.flag('atomic')];
    if (named !== undefined && atomic !== undefined && named !== atomic) {
        reader.complain('atomic', 'contradicts "rollback-on-failure". They are one setting, so remove one');
    }
    const rollbackOnFailure = named ?? atomic ?? true;
    const rollbackOnJobFailure = reader.flag('rollback-on-job-failure');
    if (rollbackOnJobFailure && !rollbackOnFailure) {
        reader.complain('rollback-on-job-failure', 'contradicts "rollback-on-failure: false". Remove one');
    }
    const jobStatus = reader.text('job-status');
    if (rollbackOnJobFailure && !jobStatus) {
        reader.complain('job-status', 'is empty, so the post step could not tell how the job went. Leave that input out');
    }
    return {
        rollbackOnFailure,
        rollbackOnJobFailure,
        jobStatus,
        cleanupOnFail: reader.flag('cleanup-on-fail') ?? rollbackOnFailure,
        timeout: reader.timeout('timeout'),
    };
}
function readHelmArgs(reader) {
    try {
        // People paste shell commands, with their line continuations.
        return (0,shlex/* split */.lD)(reader
            .lines('helm-args')
            .join('\n')
            .replace(/\\(\n|$)/g, ' '));
    }
    catch (error) {
        return (reader.complain('helm-args', `cannot be split into words (${(0,errors/* messageOf */.bD)(error)}). Close its quotes`) ?? []);
    }
}
function readPatterns(reader, input) {
    const patterns = reader.items(input);
    for (const pattern of patterns.filter((text) => !/^[\w*?]+\/[^\s/]+$/.test(text))) {
        reader.complain(input, `has "${pattern}", but needs Kind/name, such as Deployment/web or Job/*`);
    }
    return patterns;
}
function settings_readRevision(reader, action) {
    const form = "a revision's number, or at least 7 digits of a commit's SHA";
    const text = reader.matching('revision', /^(\d{1,9}|[\da-f]{7,40})$/i, form);
    if (text === undefined)
        return {};
    if (action !== 'rollback') {
        reader.complain('revision', 'is only for "action: rollback". Set that, or remove it');
    }
    // As in Helm, 0 means the one before.
    if (/^0{1,9}$/.test(text))
        return {};
    return {
        revision: /^\d{1,9}$/.test(text) ? Number(text) : undefined,
        revisionCommit: settings_COMMIT.test(text) ? text.toLowerCase() : undefined,
    };
}
function readHelm(reader) {
    const version = reader
        .matching('helm-version', /^v?\d+\.\d+\.\d+(-[\w.]+)?$/i, 'a whole version, such as 4.2.0')
        ?.replace(/^v/i, '');
    const url = reader.text('helm-download-url');
    if (url && !/^https?:\/\/[^\s@]+$/.test(url)) {
        reader.complain('helm-download-url', 'must be a URL that starts with https://, with no login');
    }
    else if (url && !reader.text('helm-version')) {
        reader.complain('helm-download-url', 'has no effect without "helm-version". Set that too');
    }
    return version ? { version, url } : undefined;
}
function readCopySecrets(reader, preview) {
    const items = reader.items('copy-secrets');
    if (items.length > 0 && !preview) {
        reader.complain('copy-secrets', 'is only for "preview: true". Set that, or remove it');
    }
    return items.flatMap((item, index) => {
        const [, namespace, name] = /^([a-z\d-]+)\/([a-z\d.-]+)$/.exec(item) ?? [];
        if (namespace && name)
            return [{ namespace, name }];
        const problem = `has an entry (number ${index + 1}) that is not namespace/name, such as ci/registry-login`;
        return reader.complain('copy-secrets', problem) ?? [];
    });
}
/**
 * Turns typed inputs into one validated value. `closing` is the number of the pull request that
 * the event closes, if it does.
 */
function parseInputs(raw, closing) {
    const reader = new InputReader(raw);
    const preview = reader.flag('preview');
    const asked = reader.choice('action', release_outcome/* ACTIONS */.k);
    const form = "a pull request's number";
    const number = reader.matching('pull-request', /^#?[1-9]\d{0,8}$/, form)?.replace('#', '');
    const pullRequest = number ? Number(number) : undefined;
    const isClosing = closing !== undefined && closing === (pullRequest ?? closing);
    const action = asked === 'deploy' && preview && isClosing ? 'uninstall' : asked;
    const settings = {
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
        createNamespace: reader.flag('create-namespace') ?? preview,
        postHooks: reader.choice('post-hooks', ['after-ready', 'after-apply']),
        restart: reader.choice('restart', ['never', 'config-changed', 'always']),
        restartExclude: readPatterns(reader, 'restart-exclude'),
        deleteData: reader.flag('delete-data'),
        validate: reader.choice('validate', ['strict', 'warn', 'off']),
        crds: reader.choice('crds', ['create', 'update', 'skip']),
        takeOwnership: reader.flag('take-ownership'),
        test: reader.flag('test'),
        verify: readVerify(reader),
        dryRun: reader.flag('dry-run'),
        historyMax: reader.count('history-max'),
        helmArgs: readHelmArgs(reader),
        kubeconfig: reader.block('kubeconfig'),
        kubeContext: reader.text('kube-context'),
        helm: readHelm(reader),
        commit: reader.matching('commit', settings_COMMIT, "a commit's SHA, of 7 to 40 digits")?.toLowerCase(),
        ...settings_readRevision(reader, action),
        preview,
        pullRequest,
        copySecrets: readCopySecrets(reader, preview),
        allowForks: reader.flag('allow-forks'),
        previewTtl: reader.duration('preview-ttl'),
        environment: reader.text('environment'),
        environmentUrl: reader.matching('environment-url', /^https?:\/\/\S+$/, 'a URL that starts with https:// or http://'),
        comment: reader.flag('comment'),
        githubToken: reader.text('github-token'),
    };
    return { settings: Object.freeze(settings), problems: reader.problems };
}

;// CONCATENATED MODULE: ./src/report/publishable.ts



const publishable_LONGEST = { reason: 2000, logLine: 500, logLines: 30 };
// Words of our own, which scripts compare. A Secret that happens to hold one must not change them.
const FIXED = ['status', 'action', 'state', 'change', 'result', 'kind', 'stage', 'time'];
// These come from the workflow, git or Chart.yaml, though values often repeat them.
const PUBLIC = ['commit', 'liveCommit', 'commitUrl', 'runUrl', 'appVersion', 'actor', 'cluster'];
function publishable_tailOf(log) {
    const lines = log.split('\n').slice(-publishable_LONGEST.logLines);
    return lines.map((line) => (0,runtime_text/* shortened */.v)(line, publishable_LONGEST.logLine)).join('\n');
}
/** The outcome with every text redacted, and only then cut to size. */
function publishable(outcome, secrets) {
    const shown = [...(0,yaml/* leavesOf */.wf)(outcome)].filter(([path, value]) => value && PUBLIC.includes(path.at(-1) ?? ''));
    secrets.show(shown.map(([, value]) => String(value)));
    const text = JSON.stringify(outcome, (key, value) => {
        if (typeof value === 'string')
            return FIXED.includes(key) ? value : (0,report_text/* cleaned */.L0)(secrets, value);
        if (key !== 'imagesByObject')
            return value;
        const entries = Object.entries(value);
        return Object.fromEntries(entries.map(([object, images]) => [(0,report_text/* cleaned */.L0)(secrets, object), images]));
    });
    const safe = JSON.parse(text);
    for (const printed of (safe.evidence ?? []).flatMap(({ log, output }) => log ?? output ?? [])) {
        printed.text = publishable_tailOf(printed.text);
    }
    for (const run of safe.hooksRun ?? [])
        run.log &&= publishable_tailOf(run.log);
    const problems = safe.reason.split('\n').filter(Boolean);
    return {
        ...safe,
        // A command must work when it is pasted. Only the comments among them quote anything.
        commands: outcome.commands?.map((line) => line.startsWith('#') ? (0,report_text/* cleaned */.L0)(secrets, line) : line),
        reason: (0,runtime_text/* shortened */.v)((0,runtime_text/* oneLine */.T)(safe.reason), publishable_LONGEST.reason),
        ...(problems.length > 1 && { problems }),
    };
}

;// CONCATENATED MODULE: ./src/runtime/api-error-count.ts

// Longer than the longest pause between retries, so that one outage counts once.
const QUIET = 4000;
const api_error_count_REMINDER = 30_000;
/** Counts spells of API trouble, and logs each once. */
class ApiErrorCount {
    count = 0;
    #lastFault = -Infinity;
    #lastLogged = -Infinity;
    #clock;
    #log;
    constructor(clock, log) {
        this.#clock = clock;
        this.#log = log;
    }
    record(cause) {
        const now = this.#clock.now();
        const isNew = now - this.#lastFault > QUIET;
        this.#lastFault = now;
        if (isNew)
            this.count++;
        if (!isNew && now - this.#lastLogged < api_error_count_REMINDER)
            return;
        this.#lastLogged = now;
        this.#log.info(`API error ${this.count}, ${isNew ? 'retrying' : 'still retrying'}: ${(0,runtime_text/* oneLine */.T)(cause)}`);
    }
}

;// CONCATENATED MODULE: ./src/runtime/timeline.ts
/** What a run spent its time on. */
class Timeline {
    #spans = [];
    #clock;
    #started;
    constructor(clock) {
        this.#clock = clock;
        this.#started = clock.now();
    }
    /** In the order that they began. */
    get spans() {
        return this.#spans.toSorted((a, b) => a.start - b.start);
    }
    /** Its times are the clock's. */
    add({ start, end, ...span }) {
        const seconds = (time) => Math.round((time - this.#started) / 10) / 100;
        this.#spans.push({ ...span, start: seconds(start), end: seconds(end) });
    }
    /** Work that throws has failed, and so has work whose result `isFailure`. */
    async measure({ stage, name }, work, isFailure = () => false) {
        const start = this.#clock.now();
        let hasFailed = true;
        try {
            const result = await work();
            hasFailed = isFailure(result);
            return result;
        }
        finally {
            this.add({ stage, name, start, end: this.#clock.now(), hasFailed });
        }
    }
}

;// CONCATENATED MODULE: ./src/runtime/workspace.ts


/** A folder that only this user can read, for credentials, values and the fetched chart. */
class Workspace {
    folder;
    constructor(folder) {
        this.folder = folder;
    }
    static create(parent) {
        return new Workspace((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, 'steady-helm-')));
    }
    /** A workspace of its own within this one. */
    within(name) {
        (0,external_node_fs_.mkdirSync)(this.path(name), { recursive: true, mode: 0o700 });
        return new Workspace(this.path(name));
    }
    path(name) {
        return (0,external_node_path_.join)(this.folder, name);
    }
    write(name, content) {
        (0,external_node_fs_.writeFileSync)(this.path(name), content, { mode: 0o600 });
        return this.path(name);
    }
    read(name) {
        return (0,external_node_fs_.existsSync)(this.path(name)) ? (0,external_node_fs_.readFileSync)(this.path(name), 'utf8') : undefined;
    }
    /** Deletes all but these files and workspaces. */
    keepOnly(kept) {
        const paths = kept.map((one) => (one instanceof Workspace ? one.folder : this.path(one)));
        for (const path of (0,external_node_fs_.readdirSync)(this.folder).map((name) => this.path(name))) {
            if (!paths.includes(path))
                (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
        }
    }
    remove() {
        (0,external_node_fs_.rmSync)(this.folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./src/secrets/path-labels.ts
// Which of a revision's values were secret, as labels of its record: hashes of their paths, and
// nothing of the values. Helm hands labels on, also in a rollback and a plain `helm upgrade`. Pure.


/** How many numbered labels hold the hashes, or `all`. */
const path_labels_COUNT = 'steady-helm/secret-paths';
const HASHES_PER_LABEL = 7;
const MOST_LABELS = 50;
const hashOf = (path) => shortHash(JSON.stringify(path));
/** With `all`, any value may be secret. */
function labelsOfSecretPaths(paths) {
    const hashes = paths === 'all' ? [] : [...new Set(paths.map(hashOf))].sort();
    const count = Math.ceil(hashes.length / HASHES_PER_LABEL);
    if (paths === 'all' || count > MOST_LABELS)
        return { [path_labels_COUNT]: 'all' };
    const numbered = Array.from({ length: count }, (_, index) => [
        `${path_labels_COUNT}-${index + 1}`,
        hashes.slice(index * HASHES_PER_LABEL, (index + 1) * HASHES_PER_LABEL).join('.'),
    ]);
    return { [path_labels_COUNT]: `${count}`, ...Object.fromEntries(numbered) };
}
/** The paths in `config` that the labels mark as secret. Nothing if they do not say. */
function secretPathsIn(labels, config) {
    const count = labels[path_labels_COUNT];
    if (count === undefined || count === 'all')
        return count;
    // Those beyond the count were handed on from an earlier revision.
    const numbers = Array.from({ length: Math.min(Number(count), MOST_LABELS) }, (_, at) => at + 1);
    const hashes = new Set(numbers.flatMap((number) => labels[`${path_labels_COUNT}-${number}`]?.split('.')));
    const paths = hashes.size > 0 ? [...(0,yaml/* leavesOf */.wf)(config)].map(([path]) => path) : [];
    return paths.filter((path) => hashes.has(hashOf(path)));
}

;// CONCATENATED MODULE: ./src/secrets/redactor.ts




const MASK = '***';
const FEW_PIECES = 10;
const SETTING_WORD = /^(true|false|null)$/i;
const ORDINARY_WORD = /^([A-Z]?[a-z]+|[A-Z]+|[\d.]+)$/;
const NUMBERED_ENTITY = /&#(\d{1,7}|x[\da-f]{1,6});/gi;
const STARTS_ESCAPE = '\\%&';
function formsOf(texts) {
    return texts
        .flatMap((form) => (isDistinct(form) ? [form, wordsOf(form)] : [form]))
        .filter((form) => form.length >= SHORTEST_SECRET);
}
function wholeFormsOf(secret) {
    const text = String(secret);
    // Helm's templates print a large number from a values file in exponent form.
    const asPrinted = typeof secret === 'number' ? [secret.toExponential().replace(/e\+(\d)$/, 'e+0$1')] : [];
    return formsOf([text.trim(), ...asPrinted, ...[text, text.trim()].flatMap(base64FormsOf)]);
}
/** The few pieces of a URL or a login may be encoded again, as for basic authentication. */
function formsOfPieces(secret) {
    const pieces = [...piecesOf(secret)];
    return formsOf([...pieces, ...(pieces.length <= FEW_PIECES ? pieces.flatMap(base64FormsOf) : [])]);
}
/** The text with letters and digits in place of their entities, and where each character was. */
function withLettersDecoded(text) {
    const letters = [...text.matchAll(NUMBERED_ENTITY)].filter(([entity]) => /^[a-z\d]$/i.test((0,decode/* decodeHTMLStrict */.hl)(entity)));
    if (letters.length === 0)
        return { plain: text };
    const entities = new Map(letters.map((match) => [match.index, match[0]]));
    const offsets = [];
    let plain = '';
    for (let at = 0; at < text.length;) {
        const character = entities.get(at) ?? text.charAt(at);
        offsets.push(at);
        plain += (0,decode/* decodeHTMLStrict */.hl)(character);
        at += character.length;
    }
    return { plain, offsets: [...offsets, text.length] };
}
/**
 * The one redactor. Everything that leaves the process passes through it, whole, before it is cut
 * to size.
 */
class Redactor {
    #added = new Set();
    #entries = new Map();
    /** So that the time taken does not grow with the number of secrets. */
    #byKey = new Map();
    #neverSecret = new Set();
    #onShow = new Set();
    /** The texts on show that hold a match, by that match. */
    #holders = new Map();
    add(value, certainty = 'certain') {
        for (const [, leaf] of (0,yaml/* leavesOf */.wf)(value)) {
            if (typeof leaf !== 'string' && typeof leaf !== 'number')
                continue;
            const id = `${certainty} ${typeof leaf} ${leaf}`;
            const text = String(leaf).trim();
            const shortest = certainty === 'certain' ? SHORTEST_CERTAIN : SHORTEST_SECRET;
            if (text.length < shortest || SETTING_WORD.test(text) || this.#added.has(id))
                continue;
            this.#added.add(id);
            // A word such as `prod` is in names too, and those stay readable.
            if (text.length < SHORTEST_SECRET) {
                this.#addForm(text, ORDINARY_WORD.test(text) ? 'possible' : 'certain');
            }
            for (const form of wholeFormsOf(leaf))
                this.#addForm(form, certainty);
            for (const form of formsOfPieces(String(leaf)))
                this.#addForm(form, 'possible');
        }
    }
    /** For texts that are on show anyway, such as an image. No possible secret is hidden in them. */
    show(texts) {
        for (const text of texts)
            this.#onShow.add(text);
        this.#holders.clear();
    }
    /** The same, and a certain secret that equals one of them is not hidden either. */
    neverHide(texts) {
        for (const text of texts)
            this.#neverSecret.add(text);
        this.show(texts);
    }
    redact(text) {
        if (this.#entries.size === 0)
            return text;
        const { plain, offsets } = withLettersDecoded(text);
        let shown = '';
        // Secrets can overlap, so what is hidden is their union.
        let hiddenUntil = 0;
        for (const span of this.#spansIn(plain)) {
            const [start = 0, end = 0] = span.map((at) => offsets?.[at] ?? at);
            if (start >= hiddenUntil)
                shown += text.slice(hiddenUntil, start) + MASK;
            hiddenUntil = Math.max(hiddenUntil, end);
        }
        return shown + text.slice(hiddenUntil);
    }
    /** The start and end of each secret in the text, in the order of their starts. */
    #spansIn(text) {
        const spans = [];
        const look = (key, at) => {
            for (const { pattern, certainty, isOnlyWholeWord } of this.#byKey.get(key) ?? []) {
                const end = pattern.endIn(text, at);
                if (end === undefined || (isOnlyWholeWord && !standsAlone(text, at, end)))
                    continue;
                if (!this.#isOnShow(text, at, text.slice(at, end), certainty))
                    spans.push([at, end]);
            }
        };
        for (let at = 0; at < text.length; at++) {
            look(keyAt(text, at), at);
            if (STARTS_ESCAPE.includes(text.charAt(at)))
                look(ESCAPED_START, at);
        }
        return spans;
    }
    #addForm(form, certainty) {
        const known = this.#entries.get(form);
        if (known && certainty === 'certain')
            known.certainty = certainty;
        if (known)
            return;
        const isOnlyWholeWord = form.length < SHORTEST_SECRET && (ORDINARY_WORD.test(form) || /^[\da-f]+$/.test(form));
        const entry = { pattern: new Pattern(form), certainty, isOnlyWholeWord };
        this.#entries.set(form, entry);
        for (const key of entry.pattern.keys) {
            const alike = this.#byKey.get(key);
            if (alike)
                alike.push(entry);
            else
                this.#byKey.set(key, [entry]);
        }
    }
    #isOnShow(text, at, match, certainty) {
        if (certainty === 'certain')
            return this.#neverSecret.has(match);
        const holders = this.#holders.get(match) ?? [...this.#onShow].filter((one) => one.includes(match));
        this.#holders.set(match, holders);
        return holders.some((holder) => text
            .slice(Math.max(0, at + match.length - holder.length), at + holder.length)
            .includes(holder));
    }
}

;// CONCATENATED MODULE: ./src/secrets/values.ts




function documentsOf(sources, scalars = 'typed') {
    return sources.flatMap(({ text }) => {
        try {
            return (0,yaml/* parseYaml */.hN)(text ?? '', scalars);
        }
        catch {
            // Secret values were checked on input. Of the others, Helm decides.
            return [];
        }
    });
}
/** Both as they were written and as Helm reads them, since `0x1F` comes out as 31. */
function secretValuesIn(values) {
    const sources = values.filter(({ isSecret }) => isSecret);
    return [documentsOf(sources), documentsOf(sources, 'verbatim')];
}
/** Of a value without quotes, YAML may take a part for a comment, a tag, an anchor or a key. */
function wordsLostToYaml(values) {
    return values
        .flatMap(({ text = '', isSecret }) => (isSecret ? text.split('\n') : []))
        .flatMap((line) => randomWordsIn(/^\s*[^\s#].*?: (.*)/.exec(line)?.[1] ?? ''));
}
/** The keys of a path such as `users[0].key`. */
function values_keysOf(path) {
    return (path.match(/(?:\\.|[^.[\]\\])+/g) ?? []).map((key) => key.replace(/\\(.)/g, '$1'));
}
function givenSecretPaths({ values, secretSet }) {
    const documents = documentsOf(values.filter(({ isSecret }) => isSecret));
    return [
        ...documents.flatMap((document) => [...(0,yaml/* leavesOf */.wf)(document)].map(([path]) => path)),
        ...secretSet.map(({ path }) => values_keysOf(path)),
    ].filter((path) => path.length > 0);
}
/** The values that the inputs give in the open, as text. */
function plainValuesIn({ values, set, setString }) {
    const documents = documentsOf(values.filter(({ isSecret }) => !isSecret));
    return new Set([
        ...[...(0,yaml/* leavesOf */.wf)(documents)].map(([, value]) => String(value)),
        ...[...set, ...setString].map(({ value }) => value),
    ]);
}
function valuesIn(config, { except }) {
    return [...(0,yaml/* leavesOf */.wf)(config)].flatMap(([, value]) => (except.has(String(value)) ? [] : [value]));
}
/** What a stored revision's own record says was secret, but for what is `plain` by now. */
function secretsInRecord({ config, labels = {} }, plain) {
    const paths = secretPathsIn(labels, config);
    if (Array.isArray(paths)) {
        const marked = paths.map((path) => (0,yaml/* valueAt */.fK)(config, path));
        return { certain: valuesIn(marked, { except: plain }), possible: [] };
    }
    // A record of steady-helm's may have had secrets, even if it does not say which.
    const isUnknown = paths === 'all' || MARK in labels;
    return { certain: [], possible: isUnknown ? valuesIn(config, { except: plain }) : [] };
}
/**
 * What only the merged values of revisions reveal, the newest first: what a secret value was in
 * earlier ones, and with `isOpaque` what a plugin may have decrypted.
 */
function secretsInStored(configs, given) {
    const paths = givenSecretPaths(given);
    const atSecretPaths = paths.map((path) => configs.map((config) => (0,yaml/* valueAt */.fK)(config, path)));
    // A value that the newest no longer has may have been a secret one that plain Helm deployed.
    const [newest, ...earlier] = configs;
    const dropped = earlier
        .flatMap((config) => [...(0,yaml/* leavesOf */.wf)(config)])
        .filter(([path]) => paths.length > 0 && (0,yaml/* valueAt */.fK)(newest, path) === undefined)
        .map(([, value]) => value);
    const decrypted = given.isOpaque ? valuesIn(configs, { except: plainValuesIn(given) }) : [];
    return { certain: atSecretPaths, possible: [dropped, decrypted] };
}
/** The secret paths of a new revision: those of the inputs, and those that it reuses. */
function secretPathsOf(next, previous, given) {
    if (given.isOpaque)
        return 'all';
    const plain = plainValuesIn(given);
    const { certain, possible } = secretsInRecord(previous ?? {}, plain);
    const earlier = new Set([...certain, ...possible]);
    const reused = [...(0,yaml/* leavesOf */.wf)(next.config)].filter(([, value]) => earlier.has(value));
    return [...givenSecretPaths(given), ...reused.map(([path]) => path)];
}

;// CONCATENATED MODULE: ./src/secrets/secrets.ts









/** Every value of a Secret, as stored and decoded. */
function secrets_dataOf(secret) {
    const stored = Object.values((0,yaml/* isTree */.xK)(secret.data) ? secret.data : {}).map(String);
    return [secret.stringData, stored, stored.map((value) => Buffer.from(value, 'base64').toString())];
}
/** It takes the URL as text, since a malformed one is just what an error is likely to quote. */
function passwordIn(url = '') {
    return /^(?:[\w+.-]+:\/\/)?[^:/]*:(?!\/\/)(.+)@/s.exec(url)?.[1];
}
const PUBLIC_HEADER = /^(host|accept.*|user-agent|content-type|cache-control|origin|x-forwarded-.*)$/;
const SECRET_HEADER = /auth|cookie|token|key|secret|pass|sign|session|jwt|credential/;
/** Each value whose name says that it is secret, also without its scheme, as after `Bearer`. */
function credentialsIn(headers) {
    return headers
        .filter(([name]) => SECRET_HEADER.test(name))
        .flatMap(([, value]) => {
        const [, scheme = '', credential = value] = /^(\w+) +(\S+)$/.exec(value) ?? [];
        const login = /^basic$/i.test(scheme) ? Buffer.from(credential, 'base64').toString() : '';
        return [credential, passwordIn(`${login}@`) ?? ''];
    });
}
class RunSecrets {
    #plainValues;
    #redactor = new Redactor();
    #inputs;
    #audience;
    constructor(inputs, audience) {
        this.#inputs = inputs;
        this.#audience = audience;
    }
    redact(text) {
        return this.#redactor.redact(text);
    }
    add(value) {
        this.#redactor.add(value);
    }
    show(texts) {
        this.#redactor.show(texts);
    }
    addInputs(env) {
        const { values, secretSet, login, githubToken, chart, repo, verify } = this.#inputs;
        const urls = [chart, repo, ...verify.urls, ...values.map(({ name }) => name)];
        const proxies = Object.entries(env).filter(([name]) => /^https?_proxy$/i.test(name));
        const headers = Object.entries(verify.headers).filter(([name]) => !PUBLIC_HEADER.test(name));
        this.#redactor.add(headers.map(([, value]) => value), 'possible');
        this.#addAndMask([
            credentialsIn(headers),
            secretValuesIn(values),
            secretSet.map(({ value }) => value),
            login?.password,
            githubToken,
            urls.map((url) => URL.parse(url ?? '')?.password),
            proxies.map(([, url]) => passwordIn(url)),
        ]);
        this.add(wordsLostToYaml(values));
    }
    addConnection({ user, cluster }) {
        const named = [
            ...Object.entries(user['auth-provider']?.config ?? {}),
            ...(user.exec?.env ?? []).map(({ name, value }) => [name, value]),
        ];
        this.#addAndMask([
            [user.token, user.password, user['client-key-data'], passwordIn(cluster['proxy-url'])],
            named
                .filter(([name = '']) => /token|secret|password|key/i.test(name))
                .map(([, value]) => value),
        ]);
    }
    addObjects(objects) {
        const names = objects.flatMap((object) => [object.metadata.name, nameOfObject(object)]);
        const url = urlOf({ objects });
        this.#redactor.add(objects.filter((object) => isA(CORE.Secret, object)).map(secrets_dataOf), 'possible');
        this.#redactor.show([...names.map(String), ...imagesOf(objects)]);
        if (url)
            this.#redactor.neverHide([url]);
    }
    addStoredValues(configs, { isOpaque }) {
        const { certain, possible } = secretsInStored(configs, { ...this.#inputs, isOpaque });
        this.#redactor.add(certain);
        this.#redactor.add(possible, 'possible');
    }
    addRecord(record) {
        this.#plainValues ??= plainValuesIn(this.#inputs);
        const { certain, possible } = secretsInRecord(record, this.#plainValues);
        this.#redactor.add(certain);
        this.#redactor.add(possible, 'possible');
    }
    labelsFor(next, previous, { isOpaque }) {
        return labelsOfSecretPaths(secretPathsOf(next, previous, { ...this.#inputs, isOpaque }));
    }
    addUnknownValues(configs) {
        this.#redactor.add(configs, 'possible');
    }
    #addAndMask(secrets) {
        const names = this.#audience.publicNames();
        this.#redactor.add(secrets);
        this.#redactor.neverHide(names);
        const lines = [...(0,yaml/* leavesOf */.wf)(secrets)]
            .flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf.split('\n') : []))
            .map((line) => line.trim());
        // The runner drops a job output that holds a masked text, so neither a plain word nor the
        // address of a site is masked.
        const isMaskable = (line) => line.length >= SHORTEST_SECRET &&
            !/^([a-z-]{1,15}|https?:\/\/[\w.-]+\/?)$/.test(line) &&
            !names.some((name) => name.includes(line));
        for (const line of new Set(lines.filter(isMaskable)))
            this.#audience.mask(line);
    }
}

;// CONCATENATED MODULE: ./src/run/eligibility.ts
// Whether these settings may run on this event, and which pull request they are about.


function forkSkip(subject) {
    return new errors/* Skip */.MO(`${subject} comes from a fork, whose chart would run with this job's credentials. Set "allow-forks: true" to permit that`);
}
function unreadable(number) {
    return new errors/* Refusal */.P_(`Pull request ${number} could not be read, so it may come from a fork. Check the number, and give the job the permission "pull-requests: read".`);
}
function skipIfFork({ allowForks, preview }, pull) {
    // Once it is merged, a fork's code is the repository's own.
    if (pull?.isFork && !allowForks && (preview || !pull.isMerged)) {
        throw forkSkip(`Pull request ${pull.number}`);
    }
}
function pullNumberOf(settings, event) {
    const mentioned = settings.preview ? event.mentionedPull : undefined;
    return settings.pullRequest ?? event.pullRequest?.number ?? mentioned;
}
/**
 * The problems of running these settings on this event. A fork is skipped before anything else is
 * looked at, since its run has no secrets and its inputs are therefore incomplete.
 */
function checkEvent(settings, event) {
    const { repository, name, upstreamRun } = event;
    skipIfFork(settings, event.pullRequest);
    if (upstreamRun?.isFork && !settings.allowForks)
        throw forkSkip('The run that started this one');
    if (event.isUnread && settings.action === 'deploy' && !settings.allowForks) {
        return [
            `The ${name} event could not be read, so it may be about a fork. Check that GITHUB_EVENT_PATH names its file.`,
        ];
    }
    if (settings.preview && settings.action !== 'sweep' && !pullNumberOf(settings, event)) {
        return [
            `"preview" needs a pull request, but this is ${name ?? 'no workflow run'}. Run it on pull_request, or set "pull-request" to the number.`,
        ];
    }
    const needsRepository = settings.action === 'sweep' || settings.preview || settings.pullRequest;
    return needsRepository && !repository
        ? ['The repository is unknown. Set GITHUB_REPOSITORY to owner/name.']
        : [];
}
/** Asks GitHub where the event does not tell, and skips a fork's. */
async function findPullRequest(settings, event, github) {
    // A workflow that answers a comment usually checks out that pull request, preview or not.
    const commentedOn = event.upstreamRun || settings.allowForks ? undefined : event.mentionedPull;
    const number = pullNumberOf(settings, event);
    if (commentedOn && commentedOn !== number) {
        const commented = await pullStateOf(github, commentedOn);
        // The other actions run no chart from the checkout.
        if (!commented && settings.action === 'deploy')
            throw unreadable(commentedOn);
        skipIfFork(settings, commented);
    }
    if (!number || number === event.pullRequest?.number)
        return event.pullRequest;
    const pull = await pullStateOf(github, number);
    if (!pull)
        throw unreadable(number);
    skipIfFork(settings, pull);
    return { ...pull, head: event.upstreamRun?.head ?? pull.head };
}

;// CONCATENATED MODULE: ./src/run/transcript.ts

/** The run's log. It makes every line safe, and keeps the warnings and notes for the outcome. */
class Transcript {
    warnings = new Set();
    remarks = new Set();
    #host;
    #secrets;
    constructor(host, secrets) {
        this.#host = host;
        this.#secrets = secrets;
    }
    debug(message) {
        this.print('debug', message);
    }
    info(message) {
        this.print('info', message);
    }
    warn(message) {
        if (!this.warnings.has(message))
            this.print('warning', message);
        this.warnings.add(message);
    }
    note(message) {
        if (!this.remarks.has(message))
            this.print('info', message);
        this.remarks.add(message);
    }
    print(level, message) {
        this.#host.print(level, (0,report_text/* withoutCommands */.Df)((0,report_text/* cleaned */.L0)(this.#secrets, message)));
    }
}

;// CONCATENATED MODULE: ./src/run/context.ts












/** Its name in the run's private folder. */
const SAVED_SETTINGS = 'settings.json';
/**
 * The post step's own inputs are wrong in a nested composite action, and their files may be gone.
 * It takes only the job's status from them, which comes from a default.
 */
function savedInputs(workspace, raw) {
    const saved = workspace.read(SAVED_SETTINGS);
    // A release is not undone on a guess.
    const jobStatus = raw['job-status']?.trim() || 'success';
    return saved
        ? { settings: { ...JSON.parse(saved), jobStatus }, problems: [] }
        : undefined;
}
function takeoverOf(states) {
    return states.flatMap(({ takeover }) => takeover ?? []).join(', and ') || undefined;
}
/** What one invocation knows before it talks to anything, and what it gathers for its outcome. */
class Context {
    host;
    /** Whether another process began the invocation. */
    isResumed;
    inputs;
    settings;
    clock;
    secrets;
    log;
    apiErrors;
    github;
    workspace;
    timeline;
    #state;
    #payload;
    #started;
    /** With a `state`, it is the invocation that left it, taken up again by another process. */
    constructor(host, raw, state) {
        this.host = host;
        this.clock = host.machine.clock;
        this.timeline = new Timeline(this.clock);
        this.#started = this.clock.now();
        const event = readEvent(host.env);
        this.#payload = event;
        this.isResumed = state !== undefined;
        this.workspace = state ? new Workspace(state.workspace) : Workspace.create(host.tempFolder);
        const closing = event.pullRequest?.isClosing ? event.pullRequest.number : undefined;
        this.inputs = savedInputs(this.workspace, raw) ?? parseInputs(raw, closing);
        this.settings = this.inputs.settings;
        this.secrets = new RunSecrets(this.settings, {
            mask: (secret) => host.mask(secret),
            publicNames: () => [
                this.names.release,
                this.names.namespace,
                this.settings.environmentUrl ?? '',
            ],
        });
        this.log = new Transcript(host, this.secrets);
        const { clock, settings, log } = this;
        this.apiErrors = new ApiErrorCount(clock, log);
        this.github = new GitHub({
            token: settings.githubToken,
            apiUrl: host.env.GITHUB_API_URL,
            repository: event.repository,
            clock,
            log,
        });
        const pull = settings.preview && settings.release ? pullNumberOf(settings, event) : undefined;
        const { release, namespace } = pull ? previewNames(settings, pull) : settings;
        this.#state = state ?? {
            workspace: this.workspace.folder,
            holder: (0,external_node_crypto_.randomBytes)(6).toString('hex'),
            release,
            namespace,
            releases: [],
        };
        host.remember(this.#state);
        if (!state) {
            this.workspace.write(SAVED_SETTINGS, JSON.stringify({ ...settings, login: undefined }));
        }
        this.secrets.addInputs(host.env);
    }
    /** With what the inputs, GitHub and git have to add. */
    get event() {
        const { pullRequest = this.#payload.pullRequest } = this.#state;
        const { checkout } = this.host;
        const commit = pullRequest?.head ?? this.#payload.commit ?? checkout?.commit;
        const actor = this.#payload.actor ?? checkout?.user;
        return { ...this.#payload, pullRequest, commit: this.settings.commit ?? commit, actor };
    }
    get state() {
        return this.#state;
    }
    /** A sweep is about none of the previews that it removes. */
    get names() {
        const { release = '', namespace = '' } = this.settings.action === 'sweep' ? { namespace: this.settings.namespace } : this.#state;
        return { release, namespace };
    }
    saveState(news) {
        this.#state = { ...this.#state, ...news };
        this.host.remember(this.#state);
    }
    /** Whether a Helm was started to change the cluster. */
    get hasStartedHelm() {
        return this.#state.releases.some(({ hasStartedHelm }) => hasStartedHelm);
    }
    saveReleaseState(news) {
        const { releases } = this.#state;
        const known = releases.find(({ release, namespace }) => release === news.release && namespace === news.namespace);
        const takeover = takeoverOf([known ?? {}, news]);
        const others = releases.filter((one) => one !== known);
        this.saveState({ releases: [...others, { ...known, ...news, takeover }] });
    }
    /** The result with all that was gathered on the way, redacted. */
    outcomeOf(result, names = this.names) {
        const { action, environmentUrl } = this.settings;
        const { releases, cluster } = this.#state;
        const takeover = takeoverOf(releases);
        const isLive = result.revision !== undefined || result.status === 'planned';
        const outcome = {
            action,
            ...names,
            cluster,
            ...result,
            takeover,
            changed: result.changed || takeover !== undefined,
            url: isLive ? (environmentUrl ?? result.url) : undefined,
            warnings: [...this.log.warnings],
            remarks: [...this.log.remarks],
            timeline: this.timeline.spans,
            blips: this.apiErrors.count,
            seconds: Math.round((this.clock.now() - this.#started) / 100) / 10,
        };
        return { ...publishable(outcome, this.secrets), ...names };
    }
}

// EXTERNAL MODULE: ./src/run/crashes.ts
var crashes = __webpack_require__(3342);
;// CONCATENATED MODULE: ./src/kube/login/stored-tokens.ts
// The OIDC tokens in a user's own kubeconfig file, which kubectl reads and rewrites too.



const parse = (bytes) => (0,yaml/* parseYaml */.hN)((0,yaml/* decodeText */.g7)(bytes))[0];
function providerIn(kubeconfig, user) {
    const users = (0,yaml/* valueAt */.fK)(kubeconfig, ['users']);
    const entry = Array.isArray(users) && users.findLast((item) => (0,yaml/* valueAt */.fK)(item, ['name']) === user);
    const config = (0,yaml/* valueAt */.fK)(entry, ['user', 'auth-provider', 'config']);
    return (0,yaml/* isTree */.xK)(config) ? config : {};
}
/** The user's auth-provider settings as they are now. Empty if they cannot be read. */
function readProvider({ file, user }) {
    try {
        return providerIn(parse((0,external_node_fs_.readFileSync)(file)), user);
    }
    catch {
        return {};
    }
}
/** The bytes with one occurrence of the old text replaced, for each occurrence and spelling. */
function* stored_tokens_editsOf(bytes, old, token) {
    const quoted = JSON.stringify(token);
    // Between other ASCII characters, big-endian text is little-endian text one byte further on.
    for (const encoding of ['utf8', 'utf16le']) {
        const sought = Buffer.from(old, encoding);
        for (let at = bytes.indexOf(sought); at >= 0; at = bytes.indexOf(sought, at + 1)) {
            for (const spelling of [token, quoted, quoted.slice(1, -1)]) {
                yield Buffer.concat([
                    bytes.subarray(0, at),
                    Buffer.from(spelling, encoding),
                    bytes.subarray(at + sought.length),
                ]);
            }
        }
    }
}
/** Dumping the YAML again would lose comments, so the text is edited, and the result checked. */
function withToken(bytes, user, field, token) {
    const expected = parse(bytes);
    const provider = providerIn(expected, user);
    const old = provider[field];
    if (!token || !old || typeof old !== 'string')
        return undefined;
    provider[field] = token;
    return stored_tokens_editsOf(bytes, old, token).find((edited) => {
        try {
            return (0,external_node_util_.isDeepStrictEqual)(parse(edited), expected);
        }
        catch {
            return false;
        }
    });
}
/**
 * Replaces this user's tokens and no other byte, or throws. An ID token is not added where there is
 * none, since the refresh token gets one.
 */
function writeTokens({ file, user }, tokens) {
    const edited = withToken((0,external_node_fs_.readFileSync)(file), user, 'refresh-token', tokens['refresh-token']);
    if (!edited)
        throw new Error(`no refresh token of the user "${user}" was found in it`);
    // In place, so that the file keeps its owner, its mode and its links.
    (0,external_node_fs_.writeFileSync)(file, withToken(edited, user, 'id-token', tokens['id-token']) ?? edited);
}

;// CONCATENATED MODULE: ./src/run/saved-connection.ts




const FILE = 'kubeconfig';
const PLUGIN_ENV = 'plugin-environment.json';
const SAVED_CONNECTION = [FILE, PLUGIN_ENV];
/**
 * The run's connection, kept for the post step, since later steps may change the ambient
 * kubeconfig. Refreshed OIDC tokens go into that copy, and back to the user's own file.
 */
class SavedConnection {
    connection;
    #hasWarned = false;
    #context;
    constructor(context, connection) {
        this.#context = context;
        this.connection = connection;
    }
    static create(context, connection) {
        const saved = new SavedConnection(context, connection);
        saved.#save();
        return saved;
    }
    static restore(context) {
        const copy = (0,kube_config/* resolveConnection */.XC)({ kubeconfig: context.workspace.path(FILE) }, {});
        return new SavedConnection(context, { ...copy, origin: context.state.userOrigin });
    }
    /** For a job that goes on, and may log in to another cloud account before the post step. */
    savePluginEnv(env) {
        if (this.connection.user.exec)
            this.#context.workspace.write(PLUGIN_ENV, JSON.stringify(env));
    }
    get earlierEnv() {
        const text = this.#context.workspace.read(PLUGIN_ENV);
        return text ? JSON.parse(text) : undefined;
    }
    loadTokens() {
        const stored = this.#storedTokens();
        if (stored && stored['refresh-token'] !== this.#provider['refresh-token'])
            this.#take(stored);
        const { 'id-token': id, 'refresh-token': refresh } = this.#provider;
        return { 'id-token': id, 'refresh-token': refresh };
    }
    saveTokens(tokens) {
        const isRotated = tokens['refresh-token'] !== this.#provider['refresh-token'];
        const problem = this.#writeBack(tokens);
        // A file that has fallen behind must not be taken for one that has moved ahead.
        if (problem && isRotated)
            this.connection = { ...this.connection, origin: undefined };
        this.#take(tokens);
        if (!problem || !isRotated || this.#hasWarned)
            return;
        this.#hasWarned = true;
        this.#context.log.warn(`The OIDC provider replaced the refresh token, but ${problem}. Later steps and runs may have to log in again.`);
    }
    get #provider() {
        return this.connection.user['auth-provider']?.config ?? {};
    }
    /** Nothing if the file is gone, or by now holds another login under that user's name. */
    #storedTokens() {
        const { origin } = this.connection;
        const [stored, own] = [origin ? readProvider(origin) : {}, this.#provider];
        const subjects = [stored, own].map((config) => claimsOf(config['id-token']).sub).filter(Boolean);
        const isSameLogin = new Set(subjects).size <= 1 &&
            ['idp-issuer-url', 'client-id'].every((name) => stored[name] === own[name]);
        if (!isSameLogin || !stored['refresh-token'])
            return undefined;
        return { 'id-token': stored['id-token'], 'refresh-token': stored['refresh-token'] };
    }
    /** Gives what stood in the way, if anything did. */
    #writeBack(tokens) {
        const { origin } = this.connection;
        if (!origin)
            return 'there is no kubeconfig file to save it to';
        if (!this.#storedTokens())
            return `${origin.file} no longer holds that login`;
        try {
            writeTokens(origin, tokens);
            return undefined;
        }
        catch (error) {
            return `it could not be saved to ${origin.file} (${(0,errors/* messageOf */.bD)(error)})`;
        }
    }
    #take(tokens) {
        const config = { ...this.#provider, ...tokens };
        const user = { ...this.connection.user, 'auth-provider': { name: 'oidc', config } };
        this.connection = { ...this.connection, user };
        this.#context.secrets.addConnection(this.connection);
        this.#save();
    }
    #save() {
        this.#context.saveState({ userOrigin: this.connection.origin });
        this.#context.workspace.write(FILE, (0,kube_config/* toKubeconfig */.hB)(this.connection));
    }
}

;// CONCATENATED MODULE: ./src/run/run.ts


















const VERDICT_FILE = 'outcome.json';
const CANCELLED = 'The run was cancelled, or its step timed out';
/** One invocation, from typed inputs to a published outcome. */
class Run {
    #reporter;
    #context;
    constructor(host, raw, state) {
        this.#context = new Context(host, raw, state);
    }
    /** For the command line of the process, so that `recover` can end it if no signal has. */
    get mark() {
        return `steady-${this.#context.state.holder}`;
    }
    /** Undefined if the signal cut the run short: `recover` must follow then. */
    async run(signal) {
        try {
            return await this.#publish(await (0,crashes/* untilCrash */.gy)(signal, (stop) => this.#work(stop)));
        }
        catch (error) {
            if (error instanceof crashes/* Crashed */.DL)
                return this.#publish(await this.#afterCrash(error, signal));
            return error instanceof errors/* Cancelled */.cJ ? undefined : this.#publish(this.#resultOf(error));
        }
    }
    /** What can be said at once when a run is cut short. */
    interim() {
        const { log, hasStartedHelm } = this.#context;
        const reason = `${CANCELLED}. Recovery follows`;
        log.info(reason);
        return this.#context.outcomeOf({
            status: 'failed',
            reason,
            changed: hasStartedHelm,
        });
    }
    /** Finishes what `run` left: it was interrupted, or it awaited the rest of the job. */
    async recover(signal) {
        const context = this.#context;
        await this.#killOrphans();
        const { names, state } = context;
        const awaited = readAwaitedRun(workspaceOf(context.workspace, names));
        if (awaited) {
            // The main step has reported that already.
            context.saveState({
                releases: state.releases.map((one) => ({ ...one, takeover: undefined })),
            });
            const result = await this.#resume(signal, names, (session) => finishAwaitedRun(session, awaited));
            return this.#publish(resultOfPostStep(context, awaited, result));
        }
        const verdict = context.workspace.read(VERDICT_FILE);
        if (verdict)
            return this.#close(JSON.parse(verdict));
        return this.#publish(await this.#finishJournal(new errors/* Cancelled */.cJ(CANCELLED), signal));
    }
    async #work(signal) {
        const context = this.#context;
        const { settings, event, inputs, log, host } = context;
        const problems = [...checkEvent(settings, event), ...inputs.problems];
        if (problems.length > 0)
            throw new errors/* Refusal */.P_(problems.join('\n'));
        context.saveState({ pullRequest: await findPullRequest(settings, event, context.github) });
        this.#warnOfUncommittedChanges();
        const connection = (0,kube_config/* resolveConnection */.XC)(settings, host.env);
        const cluster = connection.context ?? new URL(connection.cluster.server).host;
        context.saveState({ namespace: context.state.namespace ?? connection.namespace, cluster });
        log.info(`Using the cluster ${cluster}`);
        const tools = await this.#connect(SavedConnection.create(context, connection), signal);
        if (settings.action === 'sweep')
            return sweepPreviews(tools, context, connection.cluster.server);
        return this.#inSession(tools, context.names, (session) => perform(session, context, this.#reporter));
    }
    #warnOfUncommittedChanges() {
        const { host, settings, event, log } = this.#context;
        const { commit, hasChanges } = host.checkout ?? {};
        if (!hasChanges || commit !== event.commit || settings.action !== 'deploy' || settings.dryRun) {
            return;
        }
        log.warn(`This deploy is recorded as commit ${commit?.slice(0, 7)}, but has uncommitted changes.`);
    }
    async #afterCrash(crash, signal) {
        if (crash.cause instanceof Error)
            this.#context.log.debug(crash.cause.stack ?? '');
        await this.#killOrphans();
        return this.#finishJournal(crash, signal);
    }
    #killOrphans() {
        const { workspace, host, state } = this.#context;
        const scripts = state.releases.map((one) => workspaceOf(workspace, one).path(VERIFY_SCRIPT));
        return host.machine.killOrphans([this.mark, workspace.path(HELM_KUBECONFIG), ...scripts]);
    }
    /** Goes on with the cluster that the run had, whatever has become of the kubeconfig since. */
    #resume(signal, owner, work) {
        const resumed = async (stop) => this.#inSession(await this.#connect(SavedConnection.restore(this.#context), stop), owner, work);
        return (0,crashes/* untilCrash */.gy)(signal, resumed).catch((error) => this.#resultOf(error));
    }
    /** A run holds one lock at a time, so only the last release that it came to can be unfinished. */
    async #finishJournal(interruption, signal) {
        const last = this.#context.state.releases.findLast(({ hasAskedForLock }) => hasAskedForLock);
        const finish = (session) => finishCancelledRun(session, interruption.message);
        return (last && (await this.#resume(signal, last, finish))) ?? this.#resultOf(interruption);
    }
    #connect(saved, signal) {
        const context = this.#context;
        context.secrets.addConnection(saved.connection);
        if (context.settings.action !== 'sweep') {
            const subject = { ...context.names, cluster: saved.connection.cluster.server };
            this.#reporter = new GitHubReporter(context, subject);
        }
        return assembleTools(context, saved, signal);
    }
    async #inSession(tools, owner, work) {
        return withSession(tools, await settingsOf(tools.helm, this.#context.settings, owner), work);
    }
    #resultOf(error) {
        if (error instanceof Error && !(error instanceof errors/* Refusal */.P_)) {
            this.#context.log.debug(error.stack ?? '');
        }
        return resultOfError(error, this.#context.hasStartedHelm);
    }
    async #publish(result) {
        const context = this.#context;
        const reporter = this.#reporter;
        const tell = async () => {
            // Telling GitHub can take long enough for the step to be killed.
            context.workspace.write(VERDICT_FILE, JSON.stringify(context.outcomeOf(result)));
            await reporter?.conclude(result);
        };
        if (reporter?.hasAudience) {
            await (0,crashes/* untilCrash */.gy)(new AbortController().signal, tell).catch((error) => context.log.warn(`Could not tell GitHub of the result: ${(0,errors/* messageOf */.bD)(error)}.`));
        }
        return this.#close(context.outcomeOf(result));
    }
    #close(outcome) {
        const { workspace, log, names } = this.#context;
        const { status, reason, problems } = outcome;
        if (outcome.awaitsJob) {
            const ofRelease = workspaceOf(workspace, names);
            ofRelease.keepOnly([SAVED_OBJECTS, AWAITED_RUN]);
            workspace.keepOnly([...SAVED_CONNECTION, SAVED_SETTINGS, ofRelease]);
        }
        else
            workspace.remove();
        log.info(plainTextOf(outcome));
        if (reason)
            log.print((0,release_outcome/* passes */.W)(status) ? 'info' : 'error', problems?.join('\n') ?? reason);
        return outcome;
    }
}


/***/ }),

/***/ 36192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exit),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);

/**
 * Aborts at the next SIGINT or SIGTERM, or after `limit`. Later ones are ignored, unless another
 * call listens for them.
 */
function cancellation(limit) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) {
        process.on(name, () => controller.abort(new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Cancelled */ .cJ(`The run was stopped by ${name}`)));
    }
    if (limit)
        setTimeout(() => controller.abort(new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Cancelled */ .cJ('The step ran out of time')), limit);
    return controller.signal;
}
/**
 * Ends the process once its output is out. Kept-alive connections and a hung plugin would otherwise
 * hold it open.
 */
async function exit(code) {
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))));
    process.exit(code);
}


/***/ }),

/***/ 19842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eu: () => (/* binding */ untilAborted),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   ml: () => (/* binding */ systemClock),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const systemClock = {
    now: () => performance.now(),
    date: () => Date.now(),
    async sleep(ms, signal) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms, undefined, { signal }).catch(() => signal?.throwIfAborted());
    },
};
/** The promise's value, or undefined if `ms` pass first. */
async function within(clock, ms, promise) {
    const timer = new AbortController();
    try {
        return await Promise.race([promise, clock.sleep(ms, timer.signal).then(() => undefined)]);
    }
    finally {
        // With no reason given, Node would build an exception, which costs more than all the rest.
        timer.abort('settled');
    }
}
function formatDuration(ms) {
    const seconds = Math.round(ms / 1000);
    if (ms < 9950)
        return `${Number((ms / 1000).toFixed(1))}s`;
    const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
    return Object.entries(parts)
        .map(([unit, count]) => (count > 0 ? `${count}${unit}` : ''))
        .join('');
}
/** Settles as the promise does, or rejects with the signal's reason if that aborts first. */
async function untilAborted(promise, signal) {
    const aborted = Promise.withResolvers();
    const reject = () => aborted.reject(signal.reason);
    if (signal.aborted)
        reject();
    signal.addEventListener('abort', reject);
    try {
        return await Promise.race([aborted.promise, promise]);
    }
    finally {
        signal.removeEventListener('abort', reject);
    }
}


/***/ }),

/***/ 9541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HG: () => (/* binding */ ChangedBySomeoneElse),
/* harmony export */   MO: () => (/* binding */ Skip),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cJ: () => (/* binding */ Cancelled),
/* harmony export */   vu: () => (/* binding */ isRefusal),
/* harmony export */   yS: () => (/* binding */ LockLost)
/* harmony export */ });
/** The run stops before it has touched the release. The message names the fix. */
class Refusal extends Error {
}
/** There is rightly nothing to do. The message says why. */
class Skip extends Error {
}
/** The run was told to stop. */
class Cancelled extends Error {
}
/** Another run holds the lock now, so this run must write nothing more. */
class LockLost extends Error {
}
/** Someone has upgraded, rolled back or uninstalled the release, so it is left to them. */
class ChangedBySomeoneElse extends Error {
}
const isRefusal = (error) => error instanceof Refusal;
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 92915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readEachProcess),
/* harmony export */   w: () => (/* binding */ signalAll)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
// For a child that was spawned `detached`, and so leads a session that holds all that it starts.

/** One of the files under /proc, for each process. Linux only. */
function readEachProcess(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)('/proc').flatMap((name) => {
        try {
            return /^\d+$/.test(name)
                ? [[Number(name), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${name}/${file}`, 'utf8')]]
                : [];
        }
        catch {
            // It has just ended.
            return [];
        }
    });
}
/** A program such as `timeout` starts a process group of its own, but stays in the session. */
function groupsOf(leader) {
    const stats = process.platform === 'linux' ? readEachProcess('stat') : [];
    const groups = stats.flatMap(([, stat]) => {
        const [, , group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return Number(session) === leader ? [Number(group)] : [];
    });
    return new Set([leader, ...groups]);
}
/** Does nothing to a process that leads no group. */
function signalAll(leader, signal) {
    for (const group of groupsOf(leader)) {
        try {
            process.kill(-group, signal);
        }
        catch {
            // All of it has ended, or it leads no group.
        }
    }
}


/***/ }),

/***/ 80717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runProcess)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19842);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);
/* harmony import */ var _process_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92915);






// For it to remove what it has decrypted or made. It must fit well within the runner's 7.5 s.
const GRACE = 3000;
function capture(child, onLine) {
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
        const input = child[name]?.setEncoding('utf8');
        if (input && onLine)
            (0,node_readline__WEBPACK_IMPORTED_MODULE_2__.createInterface)({ input, crlfDelay: Infinity }).on('line', onLine);
        else
            input?.on('data', (text) => (output[name] += text));
    }
    return output;
}
/**
 * What outlives a process keeps its pipes open. On the standard output, that may be a filter that
 * has yet to pass on the result. On the standard error alone, it is a daemon.
 */
async function restOfOutput(child, closed, clock) {
    const { stdout, exitCode } = child;
    if (exitCode === 0 && stdout && !stdout.closed) {
        await (0,_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(clock, 30_000, new Promise((done) => stdout.on('close', done)));
    }
    await (0,_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(clock, exitCode === 0 ? 250 : 1000, closed);
}
/** Asks them to end, and then kills what is left. `gone` resolves once there is no need to wait. */
async function stopAll({ pid }, gone, clock) {
    if (!pid)
        return;
    for (const signal of ['SIGTERM', 'SIGKILL']) {
        (0,_process_group_js__WEBPACK_IMPORTED_MODULE_4__/* .signalAll */ .w)(pid, signal);
        await (0,_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(clock, GRACE, gone);
    }
}
/** Runs a program with no input, by default in a process group that is stopped as a whole. */
async function runProcess(command, args, options) {
    const { env, clock, signal, timeout, sharesTerminal, stopsLeftovers } = options;
    signal?.throwIfAborted();
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, {
        env,
        stdio: ['ignore', options.discardsOutput ? 'ignore' : 'pipe', 'pipe'],
        detached: !sharesTerminal,
    });
    const output = capture(child, options.onLine);
    const closed = new Promise((done) => child.on('close', done));
    const ended = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit').then(async () => {
        if (!stopsLeftovers)
            await restOfOutput(child, closed, clock);
        return { how: 'exited', code: child.exitCode, killedBy: child.signalCode };
    }, (error) => ({ how: 'not started', reason: (0,_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error) }));
    const limited = timeout === undefined ? ended : (0,_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(clock, timeout, ended);
    let ending;
    try {
        ending = await (signal ? (0,_clock_js__WEBPACK_IMPORTED_MODULE_3__/* .untilAborted */ .Eu)(limited, signal) : limited);
    }
    finally {
        if (sharesTerminal && !ending)
            child.kill('SIGKILL');
        else if (stopsLeftovers)
            await stopAll(child, closed, clock);
        else if (!ending)
            await stopAll(child, ended, clock);
    }
    return { ...(ending ?? { how: 'timed out' }), ...output };
}


/***/ }),

/***/ 86390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ backoff),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   LL: () => (/* binding */ Unreachable),
/* harmony export */   R4: () => (/* binding */ Retryable),
/* harmony export */   ej: () => (/* binding */ lastFaultOf)
/* harmony export */ });
/** An error that may be gone at the next try. */
class Retryable extends Error {
    /** The pause that the server asked for. */
    retryAfter;
    constructor(message, retryAfter = 0) {
        super(message);
        this.retryAfter = retryAfter;
    }
}
/** A retryable error that outlasted the deadline. */
class Unreachable extends Error {
}
/** The retryable error within an `Unreachable`, or any other error as it is. */
function lastFaultOf(error) {
    return error instanceof Unreachable ? error.cause : error;
}
const FIRST_PAUSE = 250;
// Short, so that an API that is back is noticed within seconds.
const LONGEST_PAUSE = 2500;
/** The pause after this many faults in a row: doubling, with the upper half left to chance. */
function backoff(faults, random = Math.random) {
    return Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (faults - 1)) * (0.5 + random() / 2);
}
/** Repeats `attempt` for as long as it throws `Retryable`. The last try is made at the deadline. */
async function retry(policy, attempt) {
    const { clock, signal } = policy;
    let deadline;
    for (let faults = 0;; faults++) {
        signal?.throwIfAborted();
        try {
            return await attempt(faults);
        }
        catch (error) {
            signal?.throwIfAborted();
            if (!(error instanceof Retryable))
                throw error;
            policy.onFault?.(error);
            // Counted from the first fault, since a healthy attempt may itself take long.
            deadline ??= clock.now() + policy.retryFor;
            const left = deadline - clock.now();
            if (left <= 0 || error.retryAfter > policy.retryFor) {
                throw new Unreachable(error.message, { cause: error });
            }
            await clock.sleep(Math.max(error.retryAfter, Math.min(left, backoff(faults + 1))), signal);
        }
    }
}


/***/ }),

/***/ 95369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ oneLine),
/* harmony export */   v: () => (/* binding */ shortened)
/* harmony export */ });
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** For text that has been redacted already: half a secret could no longer be recognised. */
function shortened(text, longest) {
    return text.length <= longest ? text : `${text.slice(0, longest - 1).toWellFormed()}…`;
}


/***/ }),

/***/ 36657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fo: () => (/* binding */ formatYaml),
/* harmony export */   Hj: () => (/* binding */ YamlLimit),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   wf: () => (/* binding */ leavesOf),
/* harmony export */   xK: () => (/* binding */ isTree),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33243);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9541);



/** Its message never quotes the source, which may be secret. */
class YamlError extends Error {
}
class YamlLimit extends YamlError {
}
const MAX_NODES = 2_000_000;
const MAX_CHARACTERS = 64 * 2 ** 20;
// The parser's own limits are within reach of a large values file or a deep CRD.
const LIMITS = { maxDepth: 500, maxTotalMergeKeys: MAX_NODES };
// Helm reads YAML 1.1, where `yes` is a boolean and `0755` is octal.
const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/;
const FALSE = /^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/;
const INTEGER = /^[-+]?(0b[01_]+|0o?[0-7_]+|0x[\da-fA-F_]+|\d[\d_]*)$/;
function toInteger(text) {
    const digits = text.replace(/[-+_]/g, '');
    return ((text.startsWith('-') ? -1 : 1) *
        (/^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits)));
}
function scalar(name, resolve, construct) {
    return new js_yaml__WEBPACK_IMPORTED_MODULE_1__/* ["default"].Type */ .Ay.Type(`tag:yaml.org,2002:${name}`, { kind: 'scalar', resolve, construct });
}
const MERGE = scalar('merge', (text) => text === '<<');
const ANY_TAG = ['scalar', 'sequence', 'mapping'].map((kind) => new js_yaml__WEBPACK_IMPORTED_MODULE_1__/* ["default"].Type */ .Ay.Type('', { kind, multi: true }));
const SCHEMAS = {
    typed: js_yaml__WEBPACK_IMPORTED_MODULE_1__/* ["default"].CORE_SCHEMA */ .Ay.CORE_SCHEMA.extend({
        implicit: [
            MERGE,
            scalar('bool', (text) => TRUE.test(text) || FALSE.test(text), TRUE.test.bind(TRUE)),
            scalar('int', INTEGER.test.bind(INTEGER), toInteger),
        ],
        explicit: ANY_TAG,
    }),
    verbatim: js_yaml__WEBPACK_IMPORTED_MODULE_1__/* ["default"].FAILSAFE_SCHEMA */ .Ay.FAILSAFE_SCHEMA.extend({ implicit: [MERGE], explicit: ANY_TAG }),
};
function isTree(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function checkExpansion(documents) {
    const pending = [documents];
    for (let nodes = 0, characters = 0; pending.length > 0;) {
        const node = pending.pop();
        if (typeof node !== 'object' || node === null)
            continue;
        for (const child of Object.values(node)) {
            if (++nodes > MAX_NODES) {
                throw new YamlLimit(`its aliases expand to more than the limit of ${MAX_NODES} values`);
            }
            if (typeof child === 'string')
                characters += child.length;
            if (characters > MAX_CHARACTERS) {
                throw new YamlLimit('its aliases expand to more than the limit of 64 MiB');
            }
            pending.push(child);
        }
    }
}
/**
 * Every document in the text: `typed` as Helm types it, or `verbatim` with each scalar left as it
 * was written.
 */
function parseYaml(text, scalars = 'typed') {
    let documents;
    try {
        documents = js_yaml__WEBPACK_IMPORTED_MODULE_1__/* ["default"].loadAll */ .Ay.loadAll(text, undefined, { schema: SCHEMAS[scalars], json: true, ...LIMITS });
    }
    catch (error) {
        if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_1__/* ["default"].YAMLException */ .Ay.YAMLException))
            throw new YamlError((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error));
        // The few reasons that quote the source do so after a colon or in quotes.
        const line = error.mark?.line ?? 0;
        throw new (/exceeded max/.test(error.reason) ? YamlLimit : YamlError)(`${error.reason.replace(/(:| "| !<).*/s, '')} at line ${line + 1}`);
    }
    checkExpansion(documents);
    return documents;
}
function formatYaml(value) {
    return js_yaml__WEBPACK_IMPORTED_MODULE_1__/* ["default"].dump */ .Ay.dump(value, { sortKeys: true, lineWidth: -1, noRefs: true, skipInvalid: true });
}
/** Each scalar in a value, with the keys that lead to it. */
function* leavesOf(value, path = []) {
    if (typeof value !== 'object' || value === null)
        yield [path, value];
    else
        for (const [key, child] of Object.entries(value))
            yield* leavesOf(child, [...path, key]);
}
function valueAt(value, path) {
    return path.reduce((node, key) => (typeof node === 'object' && node !== null ? node[key] : undefined), value);
}
/** Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark. */
function decodeText(bytes) {
    const encoding = bytes[0] === 0xff && bytes[1] === 0xfe
        ? 'utf-16le'
        : bytes[0] === 0xfe && bytes[1] === 0xff
            ? 'utf-16be'
            : 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new YamlError('it is not UTF-8 text, so save it as UTF-8');
    }
}
function readText(path) {
    return decodeText((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
}


/***/ })

};
