export const id = 67;
export const ids = [67];
export const modules = {

/***/ 5541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PN: () => (/* binding */ FOREIGN_INPUTS),
/* harmony export */   Qh: () => (/* binding */ INPUT_NAMES),
/* harmony export */   mc: () => (/* binding */ INPUTS)
/* harmony export */ });
// The one table of inputs. action.yml, the reference page and the CLI's flags are all made from it.
const table = {
    release: { description: "The Helm release's name. Required, except for a sweep." },
    chart: {
        description: 'A folder, an archive, a URL, an `oci://` reference, `repository/name`, or a name in `repo`. Required for a deploy.',
    },
    namespace: { description: "The release's namespace. By default the context's, or for a preview one of its own." },
    'chart-version': { description: 'The version or range of a remote chart. Without it the newest is taken, with a warning.' },
    repo: { description: 'The URL of the chart repository or OCI registry that holds `chart`, or that the login is for.' },
    'repo-username': { description: 'The login for that repository, registry or chart URL.' },
    'repo-password': { description: 'Its password or token.', isSecret: true },
    'value-files': {
        description: 'Values files: one per line, a JSON array or a comma list. A URL goes to Helm and its plugins.',
        form: 'list',
    },
    values: { description: 'Inline YAML values, handed to Helm untouched.' },
    'secret-value-files': { description: 'Like `value-files`, and every value in them is redacted.', form: 'list' },
    'secret-values': { description: 'Like `values`, and every value in it is redacted.', isSecret: true },
    set: {
        description: 'One `path=value` per line. The value is never split or unescaped, and is typed as Helm does.',
        form: 'list',
    },
    'set-string': { description: 'Like `set`, but the value is always a string.', form: 'list' },
    timeout: {
        description: 'A duration such as `90s` or `1h30m`, or seconds. Each hook, the wait and the recovery get it afresh.',
        default: '5m',
    },
    'queue-timeout': { description: 'How long to wait for another deploy of this release.', default: '15m' },
    'abandoned-after': { description: 'The age at which a `pending-*` record of plain Helm is taken for dead.', default: '1h' },
    'rollback-on-failure': {
        description: 'Roll a failed upgrade back, and remove a failed first install. By default `true`.',
        form: 'switch',
    },
    atomic: { description: 'Another name for `rollback-on-failure`.', form: 'switch' },
    'cleanup-on-fail': { description: 'Remove what a failed run created. By default as `rollback-on-failure`.', form: 'switch' },
    'fail-fast': {
        description: 'Fail as soon as the release cannot become ready, rather than at the timeout.',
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
        description: '`after-ready`, or `after-apply` for charts whose pods need their post hook to run first.',
        default: 'after-ready',
    },
    validate: {
        description: "What an object that does not fit the API server's schema causes: `strict` refuses, `warn` warns, `off` does not check.",
        default: 'strict',
    },
    crds: {
        description: "For the chart's `crds/` folders: `create` missing ones, `update` changed ones too, or `skip`.",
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
    'dry-run': { description: 'Change nothing, and show the validation result and a diff.', default: 'false', form: 'switch' },
    'history-max': { description: 'How many revisions to keep; 0 keeps all.', default: '10' },
    'helm-args': {
        description: 'Further Helm flags, quoted as in a shell but not expanded. Each reaches every Helm command that has it.',
        form: 'list',
    },
    kubeconfig: {
        description: 'A path, the text itself, that text in base64, or `in-cluster`. By default `KUBECONFIG` or `~/.kube/config`.',
    },
    'kube-context': { description: 'The context to use. By default the current one.' },
    action: { description: '`deploy`, `rollback`, `uninstall` or `sweep`.', default: 'deploy' },
    revision: { description: 'For `action: rollback`. By default the good revision before the current one.' },
    preview: {
        description: "Deploy the pull request's own preview, and remove it when the pull request closes.",
        default: 'false',
        form: 'switch',
    },
    'allow-forks': {
        description: "Run for a pull request from a fork, whose chart then runs with this job's credentials.",
        default: 'false',
        form: 'switch',
    },
    'preview-namespace': { description: 'Lets the previews of several releases share the namespace `NAME-pr-<number>`.' },
    'preview-ttl': {
        description: 'For a sweep: also remove previews that were last deployed longer ago than this, such as `72h` or `7d`.',
    },
    environment: {
        description: 'The GitHub environment to record deployments in. For a preview, by default `<release>-pr-<number>`.',
    },
    'environment-url': { description: "The URL to show. By default that of the release's Ingress or HTTPRoute." },
    comment: { description: 'Keep one comment on the pull request, for a preview or a dry run.', default: 'true', form: 'switch' },
    'github-token': { description: 'Used only for previews, comments and `environment`.', isSecret: true },
};
const INPUTS = table;
const INPUT_NAMES = Object.keys(table);
/** Inputs of other Helm actions that decide what is deployed, with what takes their place. The runner only warns of an unknown input. */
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

/***/ 364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ Job)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/runtime/clock.ts
var runtime_clock = __webpack_require__(9842);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var runtime_errors = __webpack_require__(9541);
;// CONCATENATED MODULE: ./src/helm/process.ts




const INSTALL = 'Install Helm 3.14 or later, or 4, in an earlier step (azure/setup-helm does that).';
// Helm uses it to record the revision as failed. It must fit well within the runner's 7.5 s.
const GRACE = 3000;
const KUBECONFIG_FILE = 'kubeconfig';
/** The one place that spawns Helm. */
class Helm {
    #options;
    #env;
    #version;
    constructor(options) {
        this.#options = options;
        // These variables are already part of the resolved kubeconfig, and must not apply twice.
        const inherited = Object.entries(options.env).filter(([name]) => !/^HELM_(KUBE|NAMESPACE$)/.test(name));
        this.#env = { HELM_BURST_LIMIT: '300', HELM_QPS: '100', ...Object.fromEntries(inherited) };
    }
    version() {
        return (this.#version ??= this.run(['version', '--template', '{{.Version}}']).then(({ stdout }) => {
            const [text = 'unknown', major, minor] = /v?(\d+)\.(\d+)[\w.-]*/.exec(stdout) ?? [];
            const version = { major: Number(major), minor: Number(minor), text };
            if (version.major === 4 || (version.major === 3 && version.minor >= 14))
                return version;
            throw new runtime_errors/* Refusal */.P_(`The helm on the PATH is version ${text}. ${INSTALL}`);
        }));
    }
    /** The arguments that point Helm at the run's cluster. */
    clusterArgs(namespace) {
        return ['--kubeconfig', this.#options.workspace.path(KUBECONFIG_FILE), '--namespace', namespace];
    }
    /** For a command that changes nothing in the cluster. */
    async run(args, { signal, env } = {}) {
        signal?.throwIfAborted();
        const helm = this.#spawn(args, env, 'pipe');
        const stop = () => void helm.stop();
        signal?.addEventListener('abort', stop);
        const result = await helm.exited.finally(() => signal?.removeEventListener('abort', stop));
        signal?.throwIfAborted();
        return result;
    }
    /** For a command that changes the cluster. What it would print is in the stored record. */
    start(args) {
        this.#options.onStart();
        return this.#spawn(args, undefined, 'ignore');
    }
    #spawn(args, env, stdout) {
        const { clock, log } = this.#options;
        // A value may end up in a Secret, which the redactor learns of only from the render.
        log.debug(`helm ${args.map((arg) => arg.replace(/^(--set[\w-]*=[^=]*=).*/s, '$1…')).join(' ')}`);
        const child = (0,external_node_child_process_.spawn)('helm', args, { env: { ...this.#env, ...env }, stdio: ['ignore', stdout, 'pipe'] });
        const output = { stdout: '', stderr: '' };
        child.stdout?.setEncoding('utf8').on('data', (text) => (output.stdout += text));
        child.stderr?.setEncoding('utf8').on('data', (text) => (output.stderr += text));
        const exited = new Promise((resolve, reject) => {
            const closed = new Promise((done) => child.on('close', done));
            child.on('error', (error) => reject(new runtime_errors/* Refusal */.P_(`Cannot run helm from the PATH (${error.message}). ${INSTALL}`)));
            // A plugin that outlives Helm keeps its pipes open.
            child.on('exit', (code) => void (0,runtime_clock/* within */.ux)(clock, code === 0 ? 30_000 : 1000, closed).then(() => resolve({ ok: code === 0, ...output })));
        });
        const gone = exited.catch(() => undefined).then(() => true);
        const stop = async () => {
            child.kill('SIGINT');
            if (!(await (0,runtime_clock/* within */.ux)(clock, GRACE, gone)))
                child.kill('SIGKILL');
            await gone;
        };
        return { exited, stop, traffic: () => trafficOf(child.pid) };
    }
}
function trafficOf(pid) {
    try {
        const [, read, written] = /rchar: (\d+)\s+wchar: (\d+)/.exec((0,external_node_fs_.readFileSync)(`/proc/${pid}/io`, 'utf8')) ?? [];
        return Number(read) + Number(written) || undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(3243);
;// CONCATENATED MODULE: ./src/runtime/yaml.ts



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
    return (text.startsWith('-') ? -1 : 1) * (/^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits));
}
function scalar(name, resolve, construct) {
    return new js_yaml/* default.Type */.Ay.Type(`tag:yaml.org,2002:${name}`, { kind: 'scalar', resolve, construct });
}
const MERGE = scalar('merge', (text) => text === '<<');
const ANY_TAG = ['scalar', 'sequence', 'mapping'].map((kind) => new js_yaml/* default.Type */.Ay.Type('', { kind, multi: true }));
const SCHEMAS = {
    typed: js_yaml/* default.CORE_SCHEMA */.Ay.CORE_SCHEMA.extend({
        implicit: [
            MERGE,
            scalar('bool', (text) => TRUE.test(text) || FALSE.test(text), TRUE.test.bind(TRUE)),
            scalar('int', INTEGER.test.bind(INTEGER), toInteger),
        ],
        explicit: ANY_TAG,
    }),
    verbatim: js_yaml/* default.FAILSAFE_SCHEMA */.Ay.FAILSAFE_SCHEMA.extend({ implicit: [MERGE], explicit: ANY_TAG }),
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
            if (++nodes > MAX_NODES)
                throw new YamlLimit(`its aliases expand to more than the limit of ${MAX_NODES} values`);
            if (typeof child === 'string')
                characters += child.length;
            if (characters > MAX_CHARACTERS)
                throw new YamlLimit('its aliases expand to more than the limit of 64 MiB');
            pending.push(child);
        }
    }
}
/** Every document in the text: `typed` as Helm types it, or `verbatim` with each scalar left as it was written. */
function parseYaml(text, scalars = 'typed') {
    let documents;
    try {
        documents = js_yaml/* default.loadAll */.Ay.loadAll(text, undefined, { schema: SCHEMAS[scalars], json: true, ...LIMITS });
    }
    catch (error) {
        if (!(error instanceof js_yaml/* default.YAMLException */.Ay.YAMLException))
            throw new YamlError((0,runtime_errors/* messageOf */.bD)(error));
        // The few reasons that quote the source do so after a colon or in quotes.
        const line = error.mark?.line ?? 0;
        throw new (/exceeded max/.test(error.reason) ? YamlLimit : YamlError)(`${error.reason.replace(/(:| "| !<).*/s, '')} at line ${line + 1}`);
    }
    checkExpansion(documents);
    return documents;
}
function formatYaml(value) {
    return js_yaml/* default.dump */.Ay.dump(value, { sortKeys: true, lineWidth: -1, noRefs: true, skipInvalid: true });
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
    const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
    try {
        return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        throw new YamlError('it is not UTF-8 text, so save it as UTF-8');
    }
}
function readText(path) {
    return decodeText((0,external_node_fs_.readFileSync)(path));
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
;// CONCATENATED MODULE: ./src/kube/proxy.ts

function inRange(host, range) {
    const [address = '', bits] = range.split('/');
    if (!(0,external_node_net_.isIP)(host) || (0,external_node_net_.isIP)(host) !== (0,external_node_net_.isIP)(address))
        return false;
    const family = (0,external_node_net_.isIP)(host) === 6 ? 'ipv6' : 'ipv4';
    const widest = family === 'ipv6' ? 128 : 32;
    if (!(Number(bits ?? widest) <= widest))
        return false;
    const list = new external_node_net_.BlockList();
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
    return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}
/** The proxy that Go programs, and so Helm, pick. The npm libraries for this lack address ranges and the loopback rule. */
function proxyFor(url, env) {
    const secure = url.protocol === 'https:';
    const proxy = secure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy;
    const host = url.hostname.replace(/^\[|\]$/g, '');
    const exemptions = ['127.0.0.0/8', '::1', ...(env.NO_PROXY || env.no_proxy || '').toLowerCase().split(',')];
    const port = url.port || (secure ? '443' : '80');
    if (!proxy || host === 'localhost' || exemptions.some((entry) => exempts(entry.trim(), host, port)))
        return undefined;
    return proxy.includes('://') ? proxy : `http://${proxy}`;
}

;// CONCATENATED MODULE: ./src/kube/config.ts






const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
const FORMS = 'a path, the text of a kubeconfig, that text in base64, or "in-cluster"';
function parse(read, origin, folder) {
    let config;
    try {
        config = parseYaml(read())[0] ?? {};
    }
    catch (error) {
        throw new runtime_errors/* Refusal */.P_(`Cannot read ${origin}: ${(0,runtime_errors/* messageOf */.bD)(error)}. Fix it, or set the "kubeconfig" input to ${FORMS}.`);
    }
    if (!isTree(config))
        throw new runtime_errors/* Refusal */.P_(`${origin} is not a kubeconfig. Set the "kubeconfig" input to ${FORMS}.`);
    return { config, folder };
}
function readFiles(list) {
    const paths = list.split(external_node_path_.delimiter).map((path) => path.replace(/^~(?=\/)/, (0,external_node_os_.homedir)()));
    return paths
        .filter((path) => (0,external_node_fs_.existsSync)(path))
        .map((path) => parse(() => readText(path), `the kubeconfig ${path}`, (0,external_node_path_.dirname)((0,external_node_path_.resolve)(path))));
}
function readInput(input) {
    const isText = (text) => /(^|[\s{,])"?clusters"?\s*:/.test(text);
    const fromText = (read) => [parse(read, 'the "kubeconfig" input', process.cwd())];
    if (isText(input))
        return fromText(() => input);
    const files = readFiles(input.trim());
    if (files.length > 0)
        return files;
    const decoded = Buffer.from(input, 'base64');
    if (isText(decoded.toString().replaceAll('\0', '')))
        return fromText(() => decodeText(decoded));
    // Only what looks like a path is echoed: anything else may be a mangled credential.
    const shown = /^[./~].{0,200}$|^.{1,100}\.(ya?ml|conf|config)$/.test(input.trim()) ? ` (${input.trim()})` : '';
    throw new runtime_errors/* Refusal */.P_(`The "kubeconfig" input${shown} is neither an existing file nor a kubeconfig. Give ${FORMS}.`);
}
/** As in kubectl, the first file to use a name defines it. */
function find(sources, section, name) {
    for (const { config, folder } of sources) {
        const found = entriesOf(config, section).findLast((item) => item.name === name);
        if (found)
            return { entry: isTree(found[section]) ? { ...found[section] } : {}, folder };
    }
}
function entriesOf(config, section) {
    const list = config[`${section}s`];
    return Array.isArray(list) ? list.filter(isTree) : [];
}
function withAbsolutePaths(found) {
    if (!found)
        return {};
    const { entry, folder } = found;
    for (const field of ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile']) {
        if (typeof entry[field] === 'string' && entry[field])
            entry[field] = (0,external_node_path_.resolve)(folder, entry[field]);
    }
    const exec = entry.exec;
    if (exec?.command?.includes('/'))
        entry.exec = { ...exec, command: (0,external_node_path_.resolve)(folder, exec.command) };
    return entry;
}
function config_select(sources, wanted, env) {
    const name = wanted || sources.map(({ config }) => config['current-context']).find(Boolean);
    const context = find(sources, 'context', name)?.entry;
    if (!context && (name || !env.HELM_KUBEAPISERVER)) {
        const known = sources.flatMap(({ config }) => entriesOf(config, 'context').map((item) => item.name));
        const problem = name ? `has no context "${name}"` : 'has no current context';
        throw new runtime_errors/* Refusal */.P_(`The kubeconfig ${problem}. Set "kube-context" to one of its contexts: ${known.join(', ') || 'it has none'}.`);
    }
    const user = find(sources, 'user', context?.user);
    if (context?.user && !user)
        throw new runtime_errors/* Refusal */.P_(`The context "${name}" names a user that the kubeconfig lacks. Add that user.`);
    return {
        cluster: withAbsolutePaths(find(sources, 'cluster', context?.cluster)),
        user: withAbsolutePaths(user),
        namespace: context?.namespace || 'default',
    };
}
function inCluster({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443' }) {
    if (!host || !(0,external_node_fs_.existsSync)(`${SERVICE_ACCOUNT}/token`)) {
        throw new runtime_errors/* Refusal */.P_('"kubeconfig" is "in-cluster", but this is not a pod with a service account token. Mount one, or give a kubeconfig.');
    }
    return {
        cluster: {
            server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`,
            'certificate-authority': `${SERVICE_ACCOUNT}/ca.crt`,
        },
        user: { tokenFile: `${SERVICE_ACCOUNT}/token` },
        namespace: readText(`${SERVICE_ACCOUNT}/namespace`).trim(),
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
        const file = env.HELM_KUBECAFILE && !insecure ? (0,external_node_path_.resolve)(env.HELM_KUBECAFILE) : undefined;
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
    if (env.HELM_KUBEASGROUPS)
        user = { ...user, 'as-groups': env.HELM_KUBEASGROUPS.split(',').filter(Boolean) };
    return { cluster, user, namespace: env.HELM_NAMESPACE || namespace };
}
/** Decides, once, which cluster the run talks to. Nothing falls back to a service account or to localhost. */
function resolveConnection(input, env) {
    let chosen;
    if (input.kubeconfig?.trim() === 'in-cluster')
        chosen = inCluster(env);
    else {
        const ambient = env.KUBECONFIG || (0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), '.kube', 'config');
        const sources = input.kubeconfig ? readInput(input.kubeconfig) : readFiles(ambient);
        if (sources.length === 0 && !env.HELM_KUBEAPISERVER) {
            throw new runtime_errors/* Refusal */.P_(`There is no kubeconfig at ${ambient}. Log in to the cluster in an earlier step, or set the "kubeconfig" input to ${FORMS}.`);
        }
        chosen = config_select(sources, input.kubeContext || env.HELM_KUBECONTEXT, env);
    }
    const { cluster, user, namespace } = withHelmVariables(chosen, env);
    const server = /^https?:\/\//.test(cluster.server) ? cluster.server : `https://${cluster.server}`;
    if (!cluster.server || !URL.canParse(server)) {
        throw new runtime_errors/* Refusal */.P_('The kubeconfig gives no valid "server" for the chosen context. Add its cluster.');
    }
    return { cluster: { ...cluster, server, 'proxy-url': cluster['proxy-url'] || proxyFor(new URL(server), env) }, user, namespace };
}
/** A kubeconfig that holds this connection and nothing else, so that Helm cannot choose another. */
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

// EXTERNAL MODULE: ./src/release/outcome.ts
var release_outcome = __webpack_require__(2641);
;// CONCATENATED MODULE: ./src/runtime/retry.ts
/** A fault that may pass by itself. */
class Transient extends Error {
    /** The pause that the server asked for. */
    retryAfter;
    constructor(message, retryAfter = 0) {
        super(message);
        this.retryAfter = retryAfter;
    }
}
/** A transient fault that outlasted the deadline. */
class Unreachable extends Error {
}
const FIRST_PAUSE = 250;
// Short, so that an API that is back is noticed within seconds.
const LONGEST_PAUSE = 2500;
/** The pause after this many faults in a row: doubling, with the upper half left to chance. */
function backoff(faults, random = Math.random) {
    return Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (faults - 1)) * (0.5 + random() / 2);
}
/** Repeats `attempt` for as long as it throws `Transient`. The last try is made at the deadline. */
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
            if (!(error instanceof Transient))
                throw error;
            policy.onFault?.(error);
            // Counted from the first fault, since a healthy attempt may itself take long.
            deadline ??= clock.now() + policy.patience;
            const left = deadline - clock.now();
            if ((left <= 0 && faults + 1 >= (policy.leastTries ?? 1)) || error.retryAfter > policy.patience) {
                throw new Unreachable(error.message, { cause: error });
            }
            await clock.sleep(Math.max(error.retryAfter, Math.min(left > 0 ? left : Infinity, backoff(faults + 1))), signal);
        }
    }
}

;// CONCATENATED MODULE: ./src/release/attempt.ts


function causeOf(error) {
    return error instanceof Unreachable ? `An API fault outlasted the timeout: ${error.message}` : (0,runtime_errors/* messageOf */.bD)(error);
}
/** Whether an error must end the run where it stands, with nothing more touched. */
function isInterruption(error) {
    return error instanceof runtime_errors/* Cancelled */.cJ || error instanceof runtime_errors/* Displaced */.KL;
}
/** Once the release has been touched, whatever goes wrong is a failure to recover from. */
async function attempt(step) {
    try {
        return await step();
    }
    catch (error) {
        if (isInterruption(error))
            throw error;
        return { cause: causeOf(error), evidence: [] };
    }
}

// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(5369);
;// CONCATENATED MODULE: ./src/kube/faults.ts


/** An answer that asking again would not change. */
class ApiError extends Error {
    code;
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}
const hasCode = (code) => (error) => error instanceof ApiError && error.code === code;
const isForbidden = hasCode(403);
const isNotFound = hasCode(404);
const isConflict = hasCode(409);
const isExpired = hasCode(410);
/** A `catch` handler that turns the named errors into undefined. */
function ignoring(...expected) {
    return (error) => {
        if (!expected.some((matches) => matches(error)))
            throw error;
        return undefined;
    };
}
// Server-side apply reports a schema mismatch as a 500.
const SCHEMA_MISMATCH = /failed to create typed (patch|live) object/;
const DENIAL = /denied the request|denied request/;
function statusIn(body) {
    try {
        return JSON.parse(body) ?? {};
    }
    catch {
        // A load balancer's HTML page.
        return { message: (0,runtime_text/* oneLine */.T)(body.replace(/<[^>]*>/g, ' ')).slice(0, 200) };
    }
}
function faultOfReply(code, body, retryAfter) {
    const message = statusIn(body).message || `HTTP ${code}`;
    const passes = code === 408 || code === 429 || (code >= 500 && code !== 501 && !SCHEMA_MISMATCH.test(message) && !DENIAL.test(message));
    if (passes)
        return new Transient(`${code} ${message}`, (Number(retryAfter) || 0) * 1000);
    if (code === 401) {
        return new ApiError(code, 'The cluster rejected the credentials (401 Unauthorized). Renew them in the kubeconfig.');
    }
    if (code === 407)
        return new ApiError(code, 'The proxy wants a login (407). Put it in the proxy URL.');
    return new ApiError(code, message);
}
function faultOfSocket(error) {
    if (!/CERT|SELF_SIGNED|UNABLE_TO_VERIFY|UNKNOWN_CA|ERR_OSSL/.test(error.code ?? '')) {
        return new Transient(error.message || String(error.code));
    }
    return new ApiError(0, `A TLS certificate was not accepted (${error.message}). Check the kubeconfig's server, certificate authority and client certificate.`);
}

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
function nameOf(ref) {
    return `${ref.kind}/${ref.name}`;
}
function nameOfObject(object) {
    return nameOf(refOf(object));
}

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
    Claim: resource('v1', 'PersistentVolumeClaim', 'persistentvolumeclaims'),
    Volume: resource('v1', 'PersistentVolume', 'persistentvolumes', false),
    Namespace: resource('v1', 'Namespace', 'namespaces', false),
    Deployment: resource('apps/v1', 'Deployment', 'deployments'),
    ReplicaSet: resource('apps/v1', 'ReplicaSet', 'replicasets'),
    StatefulSet: resource('apps/v1', 'StatefulSet', 'statefulsets'),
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

;// CONCATENATED MODULE: ./src/release/journal.ts

const FORMAT = 1;
/** The journal of a deploy that is about to begin. */
function openJournal({ settings, extra, holder }, { lock, history }, past, inventory) {
    const { timeout, rollbackOnFailure, cleanupOnFail, postHooks, test, historyMax, waitExclude, waitForJobs, failFast } = settings;
    const { number: base = 0, status: baseStatus } = history.at(-1) ?? {};
    const good = past.good?.release.version;
    return {
        format: FORMAT,
        action: 'deploy',
        phase: 'applying',
        author: holder,
        since: lock.since,
        base,
        baseStatus,
        revision: base + 1,
        previous: good,
        target: good,
        isInstall: past.operation === 'install',
        ...inventory,
        recovery: { timeout, rollbackOnFailure, cleanupOnFail, postHooks, test, historyMax, waitExclude, waitForJobs, failFast },
        rollbackFlags: extra.filter(({ commands }) => commands.includes('rollback')),
    };
}
/** `lock` names the object that the text came from. */
function parseJournal(text, lock) {
    if (!text)
        return undefined;
    let format;
    try {
        const journal = JSON.parse(text);
        if ((format = journal.format) === FORMAT)
            return journal;
    }
    catch {
        // Reported below, as a journal of no known format.
    }
    const problem = typeof format === 'number'
        ? `has format ${format}, which only a newer steady-helm can read. Use that version`
        : 'is damaged. Check the release by hand';
    throw new runtime_errors/* Refusal */.P_(`The journal that an unfinished run left in ${lock} ${problem}, or delete that object to give up its recovery.`);
}

;// CONCATENATED MODULE: ./src/release/lock.ts





const HOLDER = 'steady-helm/holder';
const HOLDER_TITLE = 'steady-helm/run';
const LOCK_LABEL = 'steady-helm/lock';
const BEAT = 5000;
const BEAT_AFTER_FAULT = 1000;
// A write on a dead connection holds back the beats behind it, and 30 s without one loses the lock.
const WRITE_SILENCE = 10_000;
const RELEASE_PATIENCE = 20_000;
// After a cancel, all must be over within the runner's 7.5 s.
const CANCELLED_PATIENCE = 2000;
function lockRef({ storage, settings }) {
    return refTo(storage.resource, settings.namespace, `steady-helm.lock.${settings.release}`);
}
function holderOf(object) {
    return object.metadata.annotations?.[HOLDER] || undefined;
}
function journalIn({ storage }, object) {
    return parseJournal(storage.read(object, 'journal'), `${object.kind}/${object.metadata.name}`);
}
/** The lock as this run would write it, over `stored` if there is one. */
function lockObject(session, stored, journal, holder = session.holder) {
    const { apiVersion, kind, name, namespace } = lockRef(session);
    const beats = Number(stored?.metadata.annotations?.['steady-helm/heartbeat'] ?? 0) + 1;
    const annotations = { [HOLDER]: holder, [HOLDER_TITLE]: session.run.title, 'steady-helm/heartbeat': String(beats) };
    const { resourceVersion, uid } = stored?.metadata ?? {};
    return {
        apiVersion,
        kind,
        metadata: { name, namespace, resourceVersion, uid, annotations, labels: { [LOCK_LABEL]: session.settings.release } },
        ...(kind === 'Secret' && { type: 'steady-helm/lock' }),
        data: journal ? { journal: session.storage.encode(JSON.stringify(journal)) } : {},
    };
}
/** A lock that this run holds. It beats until it is given up, and stops the session if it finds itself taken. */
class Lock {
    /** When this run got the lock, by the API server's clock. */
    since;
    #journal;
    #stored;
    #writes = Promise.resolve();
    #session;
    #done = new AbortController();
    constructor(session, stored) {
        this.#session = session;
        this.#stored = stored;
        // After a takeover the object is older than this run, and only the time of its last write tells.
        const { creationTimestamp = '', managedFields = [] } = stored.metadata;
        this.since = [creationTimestamp, ...managedFields.map(({ time = '' }) => time)].sort().at(-1) ?? '';
        this.#journal = journalIn(session, stored);
        // It ends only by being aborted.
        this.#beat().catch(() => undefined);
    }
    get hasJournal() {
        return this.#journal !== undefined;
    }
    get journal() {
        if (!this.#journal)
            throw new Error('The journal was read before it was written.');
        return this.#journal;
    }
    /** Resolves only if the lock is still this run's, so it comes before each step that changes the release. */
    async write(journal) {
        const stored = this.#journal;
        this.#journal = journal;
        await this.#store(this.#session.kube).catch((error) => {
            // One that the server has rejected, such as for its size, must not fail every later write too.
            if (error instanceof ApiError)
                this.#journal = stored;
            throw error;
        });
    }
    amend(changes) {
        return this.write({ ...this.journal, ...changes });
    }
    /** Says that nothing is left to recover. The lock's deletion makes that known. */
    closeJournal() {
        this.#journal = undefined;
    }
    /** Deletes the lock, or with an open journal hands it to whoever comes next. */
    async release() {
        const { kube, log, signal } = this.#session;
        this.abandon();
        const patience = signal.aborted ? CANCELLED_PATIENCE : Math.min(kube.policy.patience, RELEASE_PATIENCE);
        const parting = kube.with({ patience, signal: AbortSignal.timeout(patience + CANCELLED_PATIENCE) });
        const vacate = () => parting.update(refOf(this.#stored), (live) => this.#isOurs(live) ? lockObject(this.#session, live, this.#journal, '') : undefined);
        const remove = async (stored) => {
            if (stored && this.#isOurs(stored) && !(await parting.remove(stored, true)))
                await remove(await parting.get(refOf(stored)));
        };
        try {
            await (this.#journal
                ? vacate()
                : remove(this.#stored).catch((error) => (isForbidden(error) ? vacate() : Promise.reject(error))));
        }
        catch {
            log.note('The lock could not be given up. The next run takes it over after 30s.');
        }
    }
    /** Stops beating, and leaves the lock as it is. */
    abandon() {
        this.#done.abort();
    }
    #isOurs(object) {
        return holderOf(object) === this.#session.holder;
    }
    async #beat() {
        const { kube, clock } = this.#session;
        const signal = AbortSignal.any([this.#done.signal, this.#session.signal]);
        for (let pause = BEAT;;) {
            await clock.sleep(pause, signal);
            const once = kube.with({ patience: 0, signal });
            pause = await this.#store(once).then(() => BEAT, () => BEAT_AFTER_FAULT);
        }
    }
    #store(kube) {
        const write = this.#writes.then(async () => {
            for (;;) {
                const written = await kube
                    .replace(lockObject(this.#session, this.#stored, this.#journal), WRITE_SILENCE)
                    .catch(ignoring(isConflict, isNotFound));
                // A conflict can be with this run's own write, whose reply was lost.
                const live = written ?? (await kube.get(refOf(this.#stored)));
                if (!live || !this.#isOurs(live))
                    this.#lose(live);
                this.#stored = live;
                if (written)
                    return;
            }
        });
        this.#writes = write.catch(() => undefined);
        return write;
    }
    #lose(live) {
        const reason = `This run lost its lock${live ? ` to ${live.metadata.annotations?.[HOLDER_TITLE] ?? 'another run'}` : ', which was deleted'}`;
        this.#session.displace(reason);
        throw new runtime_errors/* Displaced */.KL(reason);
    }
}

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
    return ['True', 'False', 'Unknown'].find((word) => word.toLowerCase() === status.toLowerCase()) ?? status;
}
/** The conditions of a status, or of a part of one. Some controllers append, so the last of each type stands. */
function conditionsOf(status) {
    const conditions = list(status, 'conditions').map((entry) => ({
        type: status_text(entry, 'type'),
        status: spellStatus(status_text(entry, 'status')),
        reason: status_text(entry, 'reason'),
        message: status_text(entry, 'message'),
        time: status_text(entry, 'lastUpdateTime') || status_text(entry, 'lastTransitionTime'),
        observedGeneration: count(entry, 'observedGeneration'),
    }));
    return new Map(conditions.filter(({ type, status }) => type && status).map((condition) => [condition.type, condition]));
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
    // A number from the future is a hash, as in old Argo Rollouts. A first generation has no earlier spec to be about.
    if (!observed || observed > generation)
        return generation === 1 ? 'current' : 'undated';
    return observed === generation ? 'current' : 'stale';
}
function unobserved(object) {
    return waiting(`its controller has not yet observed generation ${count(object.metadata, 'generation') ?? 1}`);
}
/** `ready` on the word of these conditions, unless one of them is about an earlier spec. */
function readyBy(object, conditions, message) {
    const ages = conditions.length > 0 ? conditions.map((condition) => ageOf(object, condition)) : [ageOf(object)];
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
    if (age === 'current')
        return failed(describe(condition), `${count(object.metadata, 'generation')} ${condition.time}`);
    return age === 'stale' ? unobserved(object) : waiting(describe(condition));
}

;// CONCATENATED MODULE: ./src/readiness/rules/workloads.ts


const ZERO_REPLICAS = 'scaled to zero replicas';
function judgeDeployment(object) {
    const replicas = replicasOf(object);
    if (field(object.spec, 'paused') === true)
        return noted('paused, so nothing rolls out');
    if (replicas.desired === 0)
        return noted(ZERO_REPLICAS);
    if (!isObserved(object))
        return unobserved(object);
    const verdict = judgeReplicas(replicas);
    if (verdict.state === 'ready')
        return verdict;
    return pastDeadline(object, verdict.message) ?? withRefusal(object, verdict);
}
function judgeStatefulSet(object) {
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
        return judgeReplicas(replicas);
    if (status_text(spec, 'updateStrategy', 'type') === 'OnDelete')
        return onDelete(updated, replicas.desired);
    const partition = count(spec, 'updateStrategy', 'rollingUpdate', 'partition') ?? 0;
    if (partition <= 0)
        return judgeReplicas(replicas);
    const rolling = Math.max(0, replicas.desired - partition);
    const message = `${updated} of ${replicas.desired} replicas updated; partition ${partition} holds back the rest`;
    if (rolling === 0)
        return noted(message);
    if (updated < rolling)
        return waiting(`${updated} of ${rolling} replicas above partition ${partition} updated`);
    const rest = judgeReplicas({ ...replicas, updated: replicas.desired });
    return rest.state === 'ready' ? noted(message) : rest;
}
function judgeDaemonSet(object) {
    const { spec, status } = object;
    const desired = count(status, 'desiredNumberScheduled');
    if (!isObserved(object) || desired === undefined)
        return unobserved(object);
    if (desired === 0)
        return noted('no node matches it');
    const total = count(status, 'currentNumberScheduled') ?? 0;
    const updated = count(status, 'updatedNumberScheduled') ?? 0;
    if (updated < total && status_text(spec, 'updateStrategy', 'type') === 'OnDelete')
        return onDelete(updated, desired);
    const available = Math.min(count(status, 'numberAvailable') ?? 0, count(status, 'numberReady') ?? Infinity);
    return judgeReplicas({ desired, total, updated, available }, 'pods');
}
/** A ReplicationController too. Neither replaces its pods when the template changes. */
function judgeReplicaSet(object) {
    const replicas = replicasOf(object);
    if (replicas.desired === 0)
        return noted(ZERO_REPLICAS);
    if (!isObserved(object))
        return unobserved(object);
    return withRefusal(object, judgeReplicas({ ...replicas, updated: replicas.desired }));
}
function replicasOf({ spec, status }) {
    return {
        desired: count(spec, 'replicas') ?? 1,
        total: count(status, 'replicas') ?? 0,
        updated: count(status, 'updatedReplicas') ?? 0,
        available: Math.min(count(status, 'availableReplicas') ?? 0, count(status, 'readyReplicas') ?? Infinity),
    };
}
/** The available count includes old pods, so it speaks for the new ones only once the old ones are gone. */
function judgeReplicas({ desired, total, updated, available }, unit = 'replicas') {
    if (updated < desired)
        return waiting(`${updated} of ${desired} ${unit} updated, ${available} available`);
    if (total > desired) {
        const surplus = total > updated ? `${total - updated} old still in place` : `${total - desired} more still to be removed`;
        return waiting(`${desired} of ${desired} ${unit} updated, ${surplus}, ${available} of all ${total} available`);
    }
    const message = `${available} of ${desired} ${unit} available`;
    return total === desired && updated === desired && available === desired ? ready(message) : waiting(message);
}
/** The condition survives a change that starts no new rollout, hence the stamp. Its message names the ReplicaSet. */
function pastDeadline(object, progress) {
    const condition = conditionsOf(object.status).get('Progressing');
    if (condition?.reason !== 'ProgressDeadlineExceeded')
        return undefined;
    return failed(`progress deadline exceeded (ProgressDeadlineExceeded): ${progress}`, `${condition.time} ${condition.message}`);
}
/** These controllers always write `observedGeneration`, so its absence means that they have not looked yet. */
function isObserved({ metadata, status }) {
    return (count(status, 'observedGeneration') ?? 0) >= (count(metadata, 'generation') ?? 1);
}
function onDelete(updated, desired) {
    return noted(`${updated} of ${desired} pods updated; with the OnDelete strategy the rest change only when deleted`);
}
function withRefusal(object, verdict) {
    const refusal = holds(object.status, 'ReplicaFailure');
    return refusal && verdict.state === 'waiting' ? waiting(`${verdict.message}; ${describe(refusal)}`) : verdict;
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
const REVISION = 'deployment.kubernetes.io/revision';
const runsPods = (object) => RUNS_PODS.has(typeOf(object));
const isJob = (object) => typeOf(object) === 'Job.batch';
const isPod = (object) => typeOf(object) === 'Pod';
const isStatefulSet = (object) => typeOf(object) === 'StatefulSet.apps';
const runsToEnd = (object) => isJob(object) || isPod(object);
function podSpecOf(object) {
    if (!runsPods(object))
        return undefined;
    return isPod(object) ? object.spec : object.spec?.template?.spec;
}
function templateOf(object) {
    return object.spec?.template ?? object.spec;
}
/** Labels that all of an object's pods carry, in every revision. */
function podLabelsOf(object) {
    const spec = object.spec;
    if (isPod(object))
        return object.metadata.labels ?? {};
    if (isJob(object) && !spec?.selector)
        return { ...spec?.template?.metadata?.labels, 'job-name': object.metadata.name };
    return spec?.selector?.matchLabels ?? {};
}
function isPodReady(pod) {
    return pod.status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True') ?? false;
}
function hasEnded(object) {
    const { phase, conditions } = object.status ?? {};
    if (isPod(object))
        return phase === 'Succeeded' || phase === 'Failed';
    return conditions?.some(({ type, status }) => status === 'True' && (type === 'Complete' || type === 'Failed')) ?? false;
}
function revisionHashOf(pod) {
    return pod.metadata.labels?.['controller-revision-hash'];
}
function childrenOf(owner, children) {
    return (children.get(owner.metadata.uid ?? '') ?? []).filter(({ metadata }) => !metadata.deletionTimestamp);
}
/** What makes the pods of the present template. A Deployment's own status also repeats the troubles of its old ReplicaSets. */
function podMakerOf(live, children) {
    if (live.kind !== 'Deployment')
        return live;
    const isCurrent = ({ metadata }) => metadata.annotations?.[REVISION] === live.metadata.annotations?.[REVISION];
    return isObserved(live) ? childrenOf(live, children).find(isCurrent) : undefined;
}
/** The pods of an object's present template. Until its controller has seen that template, none can be told to be. */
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
            return [podMakerOf(live, children) ?? []].flat().flatMap((set) => childrenOf(set, children));
        case 'StatefulSet':
            return own.filter((pod) => revisionHashOf(pod) === live.status?.updateRevision);
        case 'DaemonSet':
            return own.filter(({ metadata }) => metadata.labels?.['pod-template-generation'] === annotations?.['deprecated.daemonset.template.generation']);
        default:
            return own;
    }
}
/** The Secrets, ConfigMaps, claims and service account that a pod needs, as `Kind/name`. */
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
    return [...new Set(Object.entries(names).flatMap(([kind, list]) => list.filter(Boolean).map((name) => `${kind}/${name}`)))];
}

;// CONCATENATED MODULE: ./src/readiness/claims.ts



/** The cluster's storage classes and the release's own; undefined without the right to list them. */
async function storageClassesFor(kube, objects) {
    if (!objects.some((object) => isA(CORE.Claim, object)))
        return [];
    const listed = await kube.list(CORE.StorageClass, undefined).catch(ignoring(isForbidden));
    return listed && [...objects.filter((object) => isA(CORE.StorageClass, object)), ...listed.items];
}
function bindsOnFirstUse({ metadata, spec }, classes) {
    if (spec?.volumeName || spec?.storageClassName === '')
        return false;
    // A claim that binds at once is handed to its provisioner at once, which leaves this annotation.
    if (!classes) {
        return Boolean(metadata.uid && spec?.storageClassName) && !metadata.annotations?.['volume.kubernetes.io/storage-provisioner'];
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
/** Whether a claim stays Pending by design: it binds on first use, and none of these objects is about to use it. */
function awaitsFirstUse(claim, classes, rolling) {
    if (!isA(CORE.Claim, claim) || !bindsOnFirstUse(claim, classes))
        return false;
    const { name, namespace } = claim.metadata;
    const uses = (object) => object.metadata.namespace === namespace && needsOf(podSpecOf(object)).includes(`${claim.kind}/${name}`);
    return !rolling.some((object) => startsPods(object) && uses(object));
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
;// CONCATENATED MODULE: ./src/kube/discovery.ts


const AGGREGATED = ['v2', 'v2beta1']
    .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
    .join(',');
/** Finds kinds one group version at a time, so that an unrelated API that is down is never asked. */
class Discovery {
    #known = new Map();
    async find(ask, type) {
        const matches = (resource) => isA(resource, type);
        return Object.values(CORE).find(matches) ?? (await this.#resourcesOf(ask, type.apiVersion)).find(matches);
    }
    /** For after a CRD has changed. */
    forget() {
        this.#known.clear();
    }
    /** Every kind in every version, each group's preferred version first. */
    async everything(ask) {
        const listings = await Promise.all(['/api', '/apis'].map((path) => ask({ path, accept: AGGREGATED })));
        if (listings.some(({ items }) => !items)) {
            throw new ApiError(406, 'This needs aggregated discovery, which came with Kubernetes 1.27.');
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
    #resourcesOf(ask, apiVersion) {
        const known = this.#known.get(apiVersion);
        if (known)
            return known;
        const asked = ask({ path: rootOf(apiVersion) })
            .catch(ignoring(isNotFound, isForbidden))
            .then((listing) => (listing?.resources ?? [])
            .filter(({ name }) => !name.includes('/'))
            .map(({ name, kind, namespaced }) => ({ apiVersion, kind, plural: name, namespaced })));
        this.#known.set(apiVersion, asked);
        asked.catch(() => this.#known.delete(apiVersion));
        return asked;
    }
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
var external_node_http_default = /*#__PURE__*/__webpack_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
var external_node_https_default = /*#__PURE__*/__webpack_require__.n(external_node_https_);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/kube/transport.ts





async function agentFor(cluster) {
    const proxy = cluster['proxy-url'];
    const options = { keepAlive: true };
    if (proxy?.startsWith('socks')) {
        return new (await Promise.all(/* import() */[__webpack_require__.e(642), __webpack_require__.e(814)]).then(__webpack_require__.bind(__webpack_require__, 5814))).SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options);
    }
    if (proxy)
        return new (await Promise.all(/* import() */[__webpack_require__.e(642), __webpack_require__.e(270)]).then(__webpack_require__.bind(__webpack_require__, 8270))).HttpsProxyAgent(proxy, options);
    return cluster.server.startsWith('https') ? new (external_node_https_default()).Agent(options) : new (external_node_http_default()).Agent(options);
}
async function readBody(reply) {
    return (0,consumers_.text)(reply).catch((error) => {
        throw faultOfSocket(error);
    });
}
/** Sends single requests over kept-alive connections, and sorts what goes wrong into transient and final. */
class Transport {
    #server;
    #agent;
    #credentials;
    constructor(cluster, credentials) {
        this.#server = cluster.server.replace(/\/+$/, '');
        this.#agent = agentFor(cluster);
        this.#credentials = credentials;
    }
    /** Resolves once a successful reply has begun. `silence` is how long the connection may stay quiet; 0 is for ever. */
    async open(request, silence, signal) {
        const identity = await this.#credentials.get();
        let reply = await this.#send(request, identity, silence, signal);
        if (reply.statusCode === 401 && this.#credentials.renewable) {
            reply.resume();
            this.#credentials.reject(identity);
            reply = await this.#send(request, await this.#credentials.get(), silence, signal);
        }
        const code = reply.statusCode ?? 0;
        if (code >= 200 && code < 300)
            return reply;
        throw faultOfReply(code, await readBody(reply), reply.headers['retry-after']);
    }
    async #send(request, identity, silence, signal) {
        const url = new URL(this.#server + request.path);
        for (const [name, value] of Object.entries(request.query ?? {})) {
            if (value !== undefined)
                url.searchParams.set(name, String(value));
        }
        const body = request.body === undefined ? undefined : Buffer.from(JSON.stringify(request.body));
        const headers = {
            ...identity.headers,
            accept: request.accept ?? 'application/json, */*',
            'user-agent': 'steady-helm',
            ...(body && { 'content-type': request.contentType ?? 'application/json', 'content-length': body.length }),
        };
        const options = { ...identity.tls, method: request.method ?? 'GET', headers, agent: await this.#agent, timeout: silence };
        signal?.throwIfAborted();
        return new Promise((resolve, reject) => {
            const outgoing = (url.protocol === 'https:' ? (external_node_https_default()) : (external_node_http_default())).request(url, options, resolve);
            const drop = () => void outgoing.destroy(new Error('the request was stopped'));
            signal?.addEventListener('abort', drop);
            outgoing
                .on('close', () => signal?.removeEventListener('abort', drop))
                .on('timeout', () => {
                reject(new Transient(`no answer within ${silence / 1000}s`));
                drop();
            })
                .on('error', (error) => reject(faultOfSocket(error)))
                .end(body);
        });
    }
}

;// CONCATENATED MODULE: ./src/kube/client.ts








const PAGE = 500;
// Up to this many objects of a kind are cheaper to get by name than to find in a list.
const FEW = 8;
// A read that stays quiet is on a dead connection. A write may be waiting for admission webhooks.
const SILENCE = { read: 6000, write: 35_000 };
const metadataOf = (shape) => `application/json;as=${shape};g=meta.k8s.io;v=v1,application/json`;
/** Runs `task` for each item, a bounded number at a time. */
function inParallel(items, task) {
    return (0,p_limit/* default */.A)(24).map([...items], (item) => task(item));
}
/** The API, with every request retried under one policy. Each write is safe to repeat after a lost reply. */
class Kube {
    policy;
    #transport;
    #discovery;
    constructor(transport, policy, discovery = new Discovery()) {
        this.policy = policy;
        this.#transport = transport;
        this.#discovery = discovery;
        if (policy.signal)
            (0,external_node_events_.setMaxListeners)(0, policy.signal);
    }
    with(changes) {
        return new Kube(this.#transport, { ...this.policy, ...changes }, this.#discovery);
    }
    request = (request) => this.#exchange(request, (body) => {
        try {
            return JSON.parse(body);
        }
        catch {
            throw new Transient('the reply was not JSON');
        }
    });
    text(request) {
        return this.#exchange(request, (body) => body);
    }
    /** One try at a reply that does not end, such as a watch. */
    stream(request, signal) {
        return this.#transport.open(request, 0, signal);
    }
    resourceOf(type) {
        return this.#discovery.find(this.request, type);
    }
    servedKinds() {
        return this.#discovery.everything(this.request);
    }
    forgetKinds() {
        this.#discovery.forget();
    }
    async get(ref, metadataOnly = false) {
        const accept = metadataOnly ? metadataOf('PartialObjectMetadata') : undefined;
        const found = await this.#about(ref, { accept }).catch(ignoring(isNotFound));
        return found && { ...found, apiVersion: ref.apiVersion, kind: ref.kind };
    }
    /** A consistent read of a whole collection. */
    async list(resource, namespace, options = {}) {
        const { labelSelector, fieldSelector } = options;
        const accept = options.metadataOnly ? metadataOf('PartialObjectMetadataList') : undefined;
        return retry(this.policy, async () => {
            const items = [];
            let page;
            do {
                const query = { labelSelector, fieldSelector, limit: PAGE, continue: page?.metadata.continue };
                page = await this.request({ path: pathOf(resource, namespace), query, accept }).catch((error) => {
                    throw isExpired(error) ? new Transient('a list expired between its pages') : error;
                });
                const typed = (page.items ?? []).map((item) => ({ ...item, apiVersion: resource.apiVersion, kind: resource.kind }));
                items.push(...typed.filter((item) => options.keep?.(item) ?? true));
            } while (page.metadata.continue);
            return { items, version: page.metadata.resourceVersion };
        });
    }
    /** The metadata of those objects that exist, by key. */
    async lookUp(refs) {
        const distinct = new Map(refs.filter(({ name }) => name).map((ref) => [keyOf(ref), ref])).values();
        const groups = Map.groupBy(distinct, ({ apiVersion, kind, namespace }) => `${apiVersion}/${kind}/${namespace}`);
        const found = await inParallel(groups.values(), (group) => this.#lookUpAlike(group));
        return new Map(found.flat().map((object) => [keyOf(refOf(object)), object]));
    }
    /** After a lost reply, the repeat fails with a conflict: the caller must then read what is there. */
    async create(object, query) {
        const path = pathOf(await this.#served(refOf(object)), object.metadata.namespace);
        return this.request({ method: 'POST', path, query, body: object });
    }
    replace(object, silence) {
        return this.#about(refOf(object), { method: 'PUT', body: object, silence });
    }
    /**
     * Reads, changes and writes back, again if someone else wrote in between. `change` returns nothing to leave it be.
     * Gives nothing if the object is gone, at the read or at the write.
     */
    update(ref, change) {
        return retry({ ...this.policy, onFault: undefined }, async () => {
            const live = await this.get(ref);
            const changed = live && change(live);
            if (!changed)
                return live;
            return this.replace(changed).catch((error) => {
                if (isNotFound(error))
                    return undefined;
                throw isConflict(error) ? new Transient(`${nameOf(ref)} keeps being changed by someone else`) : error;
            });
        });
    }
    /** Patches the object, if it is still there. */
    async merge(ref, patch, fieldManager) {
        await this.#about(ref, {
            method: 'PATCH',
            contentType: 'application/merge-patch+json',
            query: { fieldManager },
            body: patch,
        }).catch(ignoring(isNotFound));
    }
    apply(object, query) {
        return this.#about(refOf(object), { method: 'PATCH', contentType: 'application/apply-patch+yaml', query, body: object });
    }
    /** Deletes this very object, never a later one of its name, and with `unchanged` only in this very version. False if another is there. */
    async remove(object, unchanged = false) {
        const { uid, resourceVersion } = object.metadata;
        const body = { preconditions: { uid, ...(unchanged && { resourceVersion }) }, propagationPolicy: 'Background' };
        const deleted = this.#about(refOf(object), { method: 'DELETE', body }).catch(ignoring(isNotFound));
        return (await deleted.then(() => true, ignoring(isConflict))) ?? false;
    }
    async #lookUpAlike(refs) {
        const resource = await this.resourceOf(refs[0]);
        if (!resource)
            return [];
        // Even a Secret's metadata can hold its data, in kubectl's last-applied annotation.
        if (refs.length > FEW && resource.kind !== 'Secret') {
            const names = new Set(refs.map(({ name }) => name));
            const keep = ({ metadata }) => names.has(metadata.name);
            const listed = await this.list(resource, refs[0].namespace, { metadataOnly: true, keep }).catch(ignoring(isForbidden, isNotFound));
            if (listed)
                return listed.items;
        }
        return (await inParallel(refs, (ref) => this.get(ref, true))).filter((object) => object !== undefined);
    }
    async #served(ref) {
        const resource = await this.resourceOf(ref);
        if (!resource)
            throw new ApiError(404, `The cluster does not serve ${ref.apiVersion}, which ${nameOf(ref)} needs.`);
        return resource;
    }
    async #about(ref, request) {
        return this.request({ ...request, path: pathOf(await this.#served(ref), ref.namespace, ref.name) });
    }
    #exchange(request, decode) {
        return retry(this.policy, async (faults) => {
            // A server that is merely slow gets more time with each try.
            const silence = request.method ? SILENCE.write : Math.min(SILENCE.write, SILENCE.read * (1 + faults / 2));
            return decode(await readBody(await this.#transport.open(request, request.silence ?? silence, this.policy.signal)));
        });
    }
}

;// CONCATENATED MODULE: ./src/kube/secret.ts


/** Every value of a Secret, as stored and decoded. Nothing for another kind. */
function secretDataOf(object) {
    if (!isA(CORE.Secret, object))
        return [];
    const stored = Object.values(isTree(object.data) ? object.data : {}).map(String);
    return [object.stringData, stored, stored.map((value) => Buffer.from(value, 'base64').toString())];
}

;// CONCATENATED MODULE: ./src/readiness/progress.ts


const REMINDER = 30_000;
const MOST_NAMED = 5;
function titleOf({ isHook, ref }) {
    return `${isHook ? 'hook ' : ''}${nameOf(ref)}`;
}
function describeAll(followers) {
    const named = followers.slice(0, MOST_NAMED).map((follower) => `${titleOf(follower)} (${follower.message})`);
    return named.join(', ') + (followers.length > MOST_NAMED ? ` and ${followers.length - MOST_NAMED} more` : '');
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
    report(followers, now) {
        const applied = followers.filter(({ isApplied }) => isApplied);
        for (const follower of applied) {
            const { state } = follower.verdict;
            const line = `${titleOf(follower)}: ${state === 'silent' ? 'no signal' : state}: ${follower.message}`;
            // A crash loop goes through the same few states for ever.
            if (this.#said.has(keyOf(follower.ref) + line))
                continue;
            this.#said.add(keyOf(follower.ref) + line);
            this.#log.info(line);
        }
        if (now - this.#remindedAt < REMINDER)
            return;
        this.#remindedAt = now;
        const awaited = applied.filter(({ verdict }) => verdict.state === 'waiting' || verdict.state === 'failed');
        this.#log.info(`Still waiting after ${(0,runtime_clock/* formatDuration */.a3)(now - this.#started)} for ${describeAll(awaited) || 'Helm'}`);
    }
}

;// CONCATENATED MODULE: ./src/readiness/signs.ts


const IMAGE_MISSING = /not found|manifest unknown|name unknown|repository does not exist/i;
function containersOf(pod) {
    return [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])];
}
function crashOf(pod, { name, state, lastState, restartCount, ready }) {
    const end = state?.terminated ?? lastState?.terminated;
    const mayFinish = pod.spec?.restartPolicy !== 'Always' || pod.spec.initContainers?.some((init) => init.name === name && !init.restartPolicy);
    if (!end || ready || (state?.terminated?.exitCode === 0 && mayFinish))
        return undefined;
    const down = !state?.running;
    const how = end.reason === 'OOMKilled' ? 'ran out of memory (OOMKilled, exit code 137)' : `crashed with exit code ${end.exitCode}`;
    const failedStarts = restartCount + (down ? 1 : 0);
    const message = `container ${name} ${how}${failedStarts > 1 ? `, ${failedStarts} failed starts (CrashLoopBackOff)` : ''}`;
    return { kind: 'crash', message, container: `${pod.metadata.uid}/${name}`, failedStarts, down };
}
function containerSign(pod, container, warnings) {
    const { reason, message = '' } = container.state?.waiting ?? {};
    const stated = (text) => (0,runtime_text/* oneLine */.T)(`container ${container.name}: ${reason}: ${text}`);
    switch (reason) {
        case 'InvalidImageName':
            return { kind: 'fatal', message: stated(message) };
        case 'ErrImageNeverPull':
        case 'CreateContainerConfigError':
            return { kind: 'blocked', message: stated(message) };
        case 'ErrImagePull':
        case 'ImagePullBackOff': {
            // While it backs off, the kubelet may give the cause only in an event.
            const pull = warnings.findLast((warning) => warning.message.startsWith(`Failed to pull image "${container.image}"`));
            const cause = reason === 'ErrImagePull' ? message : (pull?.message ?? message);
            const text = (0,runtime_text/* oneLine */.T)(`container ${container.name} cannot pull its image (ErrImagePull): ${cause.replace(/^Failed to pull image ".*?": /, '')}`);
            return { kind: IMAGE_MISSING.test(cause) ? 'blocked' : 'unplaced', message: text };
        }
        case 'CreateContainerError':
            return { kind: 'unplaced', message: `container ${container.name}: ${reason}` };
        default:
            return crashOf(pod, container);
    }
}
function podSigns(pod, warnings) {
    const { phase, reason, conditions = [] } = pod.status ?? {};
    if (phase === 'Succeeded')
        return [];
    if (phase === 'Failed' && reason)
        return [{ kind: 'slow', message: `a pod ended: ${reason}` }];
    const containers = containersOf(pod);
    const signs = containers.map((container) => containerSign(pod, container, warnings)).filter((sign) => sign !== undefined);
    if (signs.length > 0 || isPodReady(pod))
        return signs;
    const scheduling = conditions.find(({ type, status }) => type === 'PodScheduled' && status === 'False');
    if (scheduling)
        return [{ kind: 'unplaced', message: (0,runtime_text/* oneLine */.T)(`${scheduling.reason}: ${scheduling.message ?? ''}`) }];
    if (containers.some(({ state }) => !state?.waiting)) {
        return warnings.some((warning) => warning.reason === 'Unhealthy')
            ? [{ kind: 'slow', message: 'a readiness or startup probe is failing' }]
            : [];
    }
    const mount = warnings.findLast((warning) => warning.reason === 'FailedMount' && /not found|non-existent/.test(warning.message));
    return mount ? [{ kind: 'blocked', message: (0,runtime_text/* oneLine */.T)(mount.message), reportedAt: mount.seenAt }] : [];
}
/** Pods that the API server refuses leave a trace only on what tried to make them. */
function creationSigns(maker, warnings) {
    const refusal = maker?.status?.conditions?.find(({ type, status, reason }) => type === 'ReplicaFailure' && status === 'True' && reason === 'FailedCreate');
    const event = warnings.findLast(({ reason }) => reason === 'FailedCreate');
    const cause = refusal?.message ?? event?.message;
    if (!cause)
        return [];
    // Each try has a new random name, which would make every report look new.
    const message = `pods are refused: ${(0,runtime_text/* oneLine */.T)(cause).replace(/pods ".*?" is forbidden: /, '')}`;
    if (!/forbidden|denied|is invalid/i.test(cause))
        return [{ kind: 'slow', message }];
    return [{ kind: 'blocked', message, reportedAt: refusal ? undefined : event?.seenAt }];
}

;// CONCATENATED MODULE: ./src/readiness/evidence.ts









const MOST = { objects: 10, failuresPerObject: 3, events: 6 };
const endOf = ({ state, lastState }) => state?.terminated ?? lastState?.terminated;
const isAmiss = (container) => container.state?.terminated ? container.state.terminated.exitCode !== 0 || container.restartCount > 0 : !container.ready;
function describeContainer(container, withOwnWords) {
    const { name, state, restartCount } = container;
    const end = endOf(container);
    const words = (text) => (text && withOwnWords ? `: ${(0,runtime_text/* oneLine */.T)(text)}` : '');
    const present = state?.waiting
        ? `waiting (${state.waiting.reason}${end ? '' : words(state.waiting.message)})`
        : state?.running
            ? 'running, not ready'
            : 'terminated';
    const past = end ? `, ${state?.terminated ? '' : 'last '}exit code ${end.exitCode} (${end.reason}${words(end.message)})` : '';
    return `${name}: ${present}${past}${restartCount > 0 ? `, restarts: ${restartCount}` : ''}`;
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
            end?.reason ?? container.state?.waiting?.reason?.replace('ImagePullBackOff', 'ErrImagePull'),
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
/** Teaches the redactor every Secret that a pod reads. False if one could not be read: the pod's output is then unsafe to show. */
async function learnSecrets(pod, { kube, log, secrets }) {
    const names = needsOf({ containers: [], ...pod.spec, imagePullSecrets: [] }).flatMap((need) => /^Secret\/(.+)/.exec(need)?.[1] ?? []);
    try {
        for (const secret of await inParallel(names, (name) => kube.get(refTo(CORE.Secret, pod.metadata.namespace, name)))) {
            secrets.add(secret && secretDataOf(secret));
        }
        return true;
    }
    catch (error) {
        if (!(error instanceof ApiError || error instanceof Unreachable))
            throw error;
        log.note(`The output of pod ${pod.metadata.name} is withheld: a Secret that it uses could not be read, and so could not be hidden.`);
        return false;
    }
}
async function evidenceOfPods(follower, pods, view, tools) {
    const pod = pods.at(-1);
    const isSafe = await learnSecrets(pod, tools);
    const amiss = containersOf(pod).filter(isAmiss);
    const culprit = amiss.find(endOf) ??
        amiss.find(({ state }) => state?.running) ??
        (follower.isHook ? containersOf(pod).find(({ state }) => state?.running) : undefined);
    const text = culprit && isSafe ? await tools.podLogs.read(pod, culprit) : undefined;
    const own = follower.live && follower.live !== pod ? follower.warningsOf(follower.live, view) : [];
    return {
        object: titleOf(follower),
        pods: pods.map(({ metadata }) => metadata.name),
        containers: amiss.map((container) => describeContainer(container, isSafe)),
        events: describeWarnings([...own, ...follower.warningsOf(pod, view)], isSafe),
        log: culprit && text ? { container: culprit.name, text } : undefined,
    };
}
/** Explains why these objects are not ready. It must run before any rollback, which deletes the pods. */
async function gatherEvidence(culprits, view, tools) {
    const found = await inParallel(culprits.slice(0, MOST.objects), async (follower) => {
        const suspects = follower.pods.filter((pod) => pod.status?.phase !== 'Succeeded' && (follower.isHook || !isPodReady(pod) || containersOf(pod).some(endOf)));
        const alike = [...Map.groupBy(suspects, signatureOf).values()].slice(0, MOST.failuresPerObject);
        if (alike.length > 0)
            return Promise.all(alike.map((pods) => evidenceOfPods(follower, pods, view, tools)));
        const makers = follower.live ? [follower.live, ...(view.children.get(follower.live.metadata.uid ?? '') ?? [])] : [];
        const events = describeWarnings(makers.flatMap((object) => follower.warningsOf(object, view)), false);
        return events.length > 0 ? [{ object: titleOf(follower), pods: [], containers: [], events }] : [];
    });
    return found.flat();
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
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

;// CONCATENATED MODULE: ./src/readiness/patience.ts
const ALLOWED_RESTARTS = 3;
const BLOCKED_FOR = 30_000;
// An event proves only the moment that it was raised, and retries slow down by doubling.
const EVENT_REPEATED_AFTER = 25_000;
/** Whether an object is in trouble itself, and so is no reason for another to hold off. One crash that it got over is not. */
function isInTrouble(signs) {
    return signs.some((sign) => sign.kind === 'crash' ? sign.down || sign.failedStarts > 1 : sign.kind === 'fatal' || sign.kind === 'blocked');
}
/** Decides when one object's signs have lasted long enough to fail the release early. */
class Patience {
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
    /** The sign that has used the patience up, if any. */
    exhaustedBy({ now, signs, progressedAt, heldOff }) {
        const isBlocked = signs.some(({ kind }) => kind === 'blocked');
        const since = heldOff ? now : Math.max(this.#blockedSince ?? now, progressedAt);
        this.#blockedSince = isBlocked ? since : undefined;
        const spent = signs.filter((sign) => {
            if (sign.kind === 'crash')
                return this.#isLooping(sign, heldOff);
            if (sign.kind === 'blocked')
                return now - since >= BLOCKED_FOR && (sign.reportedAt ?? now) - since >= EVENT_REPEATED_AFTER;
            return sign.kind === 'fatal';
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

function judgePod({ status }) {
    const phase = status_text(status, 'phase');
    if (phase === 'Succeeded')
        return ready('completed');
    if (phase === 'Failed') {
        return failed(['the pod failed', status_text(status, 'reason'), status_text(status, 'message')].filter(Boolean).join(': '));
    }
    if (phase === 'Running' && holds(status, 'Ready'))
        return ready('running and ready');
    return waiting(phase === 'Running' ? 'running, but not ready' : `in phase ${phase || 'Pending'}`);
}
function judgeJob(object) {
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
    if (failure)
        return failed(['the Job failed', failure.reason, failure.message].filter(Boolean).join(': '));
    return holds(object.status, 'Complete') && ready(`complete, ${completions(object)}`);
}
function completions({ spec, status }) {
    return `${count(status, 'succeeded') ?? 0} of ${count(spec, 'completions') ?? 1} pods succeeded`;
}
function judgeDefinition({ status }) {
    const names = conditionsOf(status).get('NamesAccepted');
    if (names?.status === 'False')
        return failed(describe(names), `${names.time} ${names.message}`);
    return holds(status, 'Established') ? ready('established') : waiting('not yet established');
}
function judgeService({ spec, status }) {
    const type = status_text(spec, 'type') || 'ClusterIP';
    if (type !== 'LoadBalancer')
        return ready(`of type ${type}`);
    const [entry] = list(status, 'loadBalancer', 'ingress');
    if (entry !== undefined) {
        return ready(`load balancer at ${status_text(entry, 'hostname') || status_text(entry, 'ip') || 'an unnamed address'}`);
    }
    return list(spec, 'externalIPs').length > 0 ? ready('has external IPs') : waiting('the load balancer has no address yet');
}
function judgeClaim({ status }, facts) {
    const phase = status_text(status, 'phase') || 'Pending';
    if (phase === 'Bound')
        return ready('bound');
    if (phase === 'Pending' && facts.awaitsFirstUse)
        return noted('binds on first use, and nothing that rolls out uses it');
    return waiting(`not bound (${phase})`);
}
function judgeApiService({ status }) {
    const available = conditionsOf(status).get('Available');
    if (available?.status === 'True')
        return ready('available');
    return waiting(available ? describe(available) : 'not yet available');
}

;// CONCATENATED MODULE: ./src/readiness/rules/vocabulary.ts
// The words that controllers commonly use in a status. A word that is not here says nothing either way.
const anyOf = (words) => `(${words.trim().split(/\s+/).join('|')})`;
/** Conditions about the whole object that must be True. */
const GOOD = new RegExp(`^${anyOf(`Available Healthy Synced Reconciled Succeeded Successful Complete Completed Established
    Accepted Admitted Programmed Valid Installed Deployed Applied Compliant`)}$`);
/** Conditions about one part, such as `AllReplicasReady`. An available upgrade or a backup is no part of being ready. */
const PART = new RegExp(`^(?!.*(Not|Un[a-z]|Upgrade|Update|Version|Backup)).+${anyOf('Ready Available Healthy Synced Synchronized Applied Deployed UpToDate')}$`);
/** Conditions that must not be True. `Progressing` is absent: on whatever imitates a Deployment, True also means done. */
const TROUBLE = new RegExp(`^(?!No[A-Z]).*${anyOf('NotReady Degraded Failed Failure Error Errors ErrorOccurred Terminal Unhealthy')}$|^Invalid`);
const PAUSE = ['Paused', 'Suspended', 'ReconciliationPaused'];
/** Annotations, with their values, that tell a controller to leave an object alone. Its status then stays as it was. */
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
/** A good phase is one whole word. A bad one may be part of a name or sentence: `ConfigError`, `Waiting for pods`. */
function meaningOf(phase) {
    if (GOOD_PHASE.test(phase))
        return 'good';
    // An upgrade on offer may wait for approval for ever.
    if (/^up(grade|date) ?pending$/i.test(phase))
        return undefined;
    return BAD_WORD.test(phase.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')) ? 'bad' : undefined;
}

;// CONCATENATED MODULE: ./src/readiness/rules/custom.ts



function judgeCustom(object) {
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
/** Many controllers advance `observedGeneration` only on success, and explain the delay in `Ready`. */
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
    // Crossplane's composites, in any group, stay Ready on the old spec while the new one cannot be applied.
    const obstacle = unmet(object, 'Ready') ?? unmet(object, 'Synced');
    return obstacle ? waiting(describe(obstacle)) : readyBy(object, [condition]);
}
/** Without a summary, one bad sign outweighs any number of good ones. */
function byConventions(object) {
    const { spec, status } = object;
    if (count(spec, 'replicas') === 0)
        return noted('scaled to zero replicas');
    const conditions = [...conditionsOf(status).values()];
    const obstacle = conditions.find(isObstacle);
    if (obstacle)
        return waiting(describe(obstacle));
    const signs = [...phasesOf(status), ...flagsOf(status), ...custom_replicasOf(object)];
    const bad = signs.find(({ good }) => !good);
    if (bad)
        return waiting([bad.message, status_text(status, 'message') || status_text(status, 'reason')].filter(Boolean).join(': '));
    const good = conditions.filter(({ type, status }) => status === 'True' && (GOOD.test(type) || PART.test(type)));
    if (good.length > 0)
        return readyBy(object, good);
    if (signs[0])
        return readyBy(object, [], signs[0].message);
    // Too loose to call anything ready, but enough to hold it back.
    const detail = troubleInDetails(status);
    if (detail)
        return waiting(detail);
    return silent(Object.keys(status ?? {}).length > 0 ? 'its status gives no sign of readiness' : 'has no status');
}
function isObstacle({ type, status }) {
    if (TROUBLE.test(type))
        return status === 'True';
    // A part that does not apply is often left Unknown for good.
    return GOOD.test(type) ? status !== 'True' : PART.test(type) && status === 'False';
}
function phasesOf(status) {
    return PHASE_FIELDS.flatMap((name) => {
        const meaning = meaningOf(status_text(status, name));
        return meaning ? [{ good: meaning === 'good', message: `${name} is ${status_text(status, name)}` }] : [];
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
/** A bad phase under another name or in a section of the status, such as `applicationState.state`. */
function troubleInDetails(section, path = []) {
    if (!section || typeof section !== 'object' || Array.isArray(section) || path.length > 2)
        return undefined;
    for (const [name, value] of Object.entries(section).filter(([name]) => !PAST.test(name))) {
        const here = [...path, name];
        if (DETAIL_FIELD.test(name) && meaningOf(status_text(value)) === 'bad')
            return `${here.join('.')} is ${status_text(value)}`;
        const deeper = troubleInDetails(value, here);
        if (deeper)
            return deeper;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/readiness/rules/argo-rollout.ts



function judgeRollout(object) {
    const { spec, status } = object;
    if (!status_text(status, 'observedGeneration') && count(status, 'observedGeneration') === undefined)
        return unobserved(object);
    if (ageOf(object) === 'stale')
        return unobserved(object);
    if (isBehindWorkload(object))
        return waiting('its controller has not yet observed the workload that it refers to');
    const message = status_text(status, 'message');
    if (field(status, 'abort') === true) {
        return failed(`aborted${message && `: ${message}`}`, `${status_text(status, 'currentPodHash')} ${status_text(status, 'abortedAt')}`);
    }
    const invalid = holds(status, 'InvalidSpec');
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
        return resumesAlone(object, pauses) ? waiting('in a timed pause') : noted('paused until someone promotes it');
    }
    const counted = replicasOf(object);
    const replicas = judgeReplicas(counted);
    const phase = status_text(status, 'phase');
    // When it only scales, or cannot make the new ReplicaSet, the controller stamps the old pods' phase with the new generation.
    const progress = conditionsOf(status).get('Progressing');
    if (phase === 'Healthy' && progress?.status === 'False')
        return waiting(describe(progress));
    if (phase === 'Healthy' && counted.updated > counted.desired) {
        return waiting(`scaling from ${counted.updated} replicas to ${counted.desired}`);
    }
    if (phase === 'Healthy')
        return readyBy(object, [], replicas.state === 'ready' ? replicas.message : 'phase is Healthy');
    // Controllers before 1.0 write no phase.
    if (!phase && replicas.state === 'ready' && isPromoted(status))
        return readyBy(object, [], replicas.message);
    return pastDeadline(object, replicas.message) ?? waiting([replicas.message, message].filter(Boolean).join('; '));
}
/** With `workloadRef` the pod template lives in a Deployment, which has a generation of its own. */
function isBehindWorkload({ metadata, status }) {
    const wanted = count(metadata, 'annotations', 'rollout.argoproj.io/workload-generation');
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
    const live = [status_text(status, 'stableRS'), status_text(status, 'canary', 'stableRS'), status_text(status, 'blueGreen', 'activeSelector')];
    return live.filter(Boolean).every((hash) => hash === status_text(status, 'currentPodHash'));
}

;// CONCATENATED MODULE: ./src/readiness/rules/gateway.ts


const MUST_HOLD = ['Accepted', 'ResolvedRefs', 'Programmed'];
const refIn = (parent) => field(parent, 'parentRef') ?? field(parent, 'ancestorRef');
function judgeGateway(object) {
    const { status } = object;
    const own = obstacleIn(status);
    if (own)
        return waiting(describe(own));
    for (const listener of list(status, 'listeners')) {
        const obstacle = obstacleIn(listener) ?? holds(listener, 'Conflicted');
        if (obstacle)
            return waiting(`listener ${status_text(listener, 'name')}: ${describe(obstacle)}`);
    }
    // Ready was the earlier name for Programmed.
    const programmed = holds(status, 'Programmed') ?? holds(status, 'Ready');
    return programmed ? readyBy(object, [programmed]) : waiting('its controller has not reported Programmed yet');
}
/** A policy too, which calls its parents ancestors. */
function judgeRoute(object) {
    const parents = [...list(object.status, 'parents'), ...list(object.status, 'ancestors')];
    // No controller answers for a route whose gateway is absent, just as for an Ingress.
    if (parents.length === 0)
        return silent('no gateway has reported on it');
    const accepted = [];
    for (const parent of parents.filter((entry) => !isLeftOver(object, entry, parents))) {
        const name = status_text(refIn(parent), 'name') || 'its parent';
        const obstacle = obstacleIn(parent) ?? holds(parent, 'PartiallyInvalid');
        if (obstacle)
            return waiting(`${name}: ${describe(obstacle)}`);
        const condition = holds(parent, 'Accepted');
        if (!condition)
            return waiting(`${name} has not accepted it yet`);
        accepted.push(condition);
    }
    if (accepted.length === 0)
        return silent('its present gateways have not reported on it');
    return readyBy(object, accepted, `accepted by ${accepted.length} of ${accepted.length} parents`);
}
function obstacleIn(status) {
    return [...conditionsOf(status).values()].find(({ type, status }) => MUST_HOLD.includes(type) && status !== 'True');
}
/** A reference with its defaults filled in. */
function addressOf(route, ref) {
    const namespace = status_text(ref, 'namespace') || route.metadata.namespace;
    return [status_text(ref, 'kind') || 'Gateway', namespace, status_text(ref, 'name'), status_text(ref, 'sectionName'), count(ref, 'port')].join('/');
}
/** Only its own controller may clear an entry, and need not, when the route moves to another gateway or controller. */
function isLeftOver(route, parent, parents) {
    const isStale = (entry) => [...conditionsOf(entry).values()].some((condition) => ageOf(route, condition) === 'stale');
    const isSame = (ref) => addressOf(route, ref) === addressOf(route, refIn(parent));
    // A policy does not list its ancestors, so none can be told to be a former one.
    const isFormer = field(parent, 'parentRef') !== undefined && !list(route.spec, 'parentRefs').some(isSame);
    return isStale(parent) && (isFormer || parents.some((other) => !isStale(other) && isSame(refIn(other))));
}

;// CONCATENATED MODULE: ./src/readiness/rules/families.ts
// Custom resources whose controllers are known to report, so that an empty status is one to wait for.






/** Each pattern is matched against `Kind.group`, and the first that fits decides. */
const FAMILIES = [
    [/^(Certificate|CertificateRequest|Issuer|ClusterIssuer)\.cert-manager\.io$/, needs('Ready')],
    [/^ExternalSecret\.external-secrets\.io$/, judgeExternalSecret],
    [/^(Cluster)?(ExternalSecret|SecretStore|PushSecret)\.external-secrets\.io$/, needs('Ready')],
    [/^SealedSecret\.bitnami\.com$/, needs('Synced')],
    [/^Rollout\.argoproj\.io$/, judgeRollout],
    [/\.toolkit\.fluxcd\.io$/, judgeFlux],
    [/^Scaled(Object|Job)\.keda\.sh$/, judgeScaler],
    [/^\w+\.(serving|eventing|messaging|sources|flows|operator)\.knative\.dev$/, needs('Ready')],
    [/^(Provider|Configuration|Function)\.pkg\.crossplane\.io$/, unlessInactive(needs('Installed', 'Healthy'))],
    [/^CompositeResourceDefinition\.apiextensions\.crossplane\.io$/, needs('Established')],
    [/\.(crossplane|upbound)\.io$/, unlessInactive(judgeCrossplane)],
    [/^Cluster\.postgresql\.cnpg\.io$/, judgePostgres],
    [/^Kafka(Topic|User|Connect|Connector|Bridge|MirrorMaker2?)?\.kafka\.strimzi\.io$/, needs('Ready')],
    [/^(Prometheus|PrometheusAgent|Alertmanager|ThanosRuler)\.monitoring\.coreos\.com$/, judgePrometheus],
    [/^GatewayClass\.gateway\.networking\.k8s\.io$/, needs('Accepted')],
    [/^Gateway\.gateway\.networking\.k8s\.io$/, judgeGateway],
    [/(Route|Policy)\.gateway\.networking\.k8s\.io$/, judgeRoute],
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
    const obstacle = present.find(({ status }) => status !== 'True');
    if (obstacle)
        return waiting(describe(obstacle));
    const missing = types.find((type) => !conditions.has(type));
    if (!missing)
        return readyBy(object, present);
    // Strimzi, for one, reports trouble under another name, in place of Ready.
    const general = judgeCustom(object);
    return general.state === 'waiting' ? general : waiting(`its controller has not reported ${missing} yet`);
}
function judgeFlux(object) {
    const isStatic = object.kind === 'HelmRepository' && status_text(object.spec, 'type') === 'oci';
    return isStatic ? noted('an OCI Helm repository is only an address, and gets no status') : needs('Ready')(object);
}
/** Its conditions name no generation, but `syncedResourceVersion` begins with the one that was last synced. */
function judgeExternalSecret(object) {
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
function judgeScaler(object) {
    const valueOf = (name) => status_text(object.metadata, 'annotations', `autoscaling.keda.sh/${name}`);
    const isOneWay = [valueOf('paused-scale-in'), valueOf('paused-scale-out')].includes('true');
    const isStopped = valueOf('paused') === 'true' || valueOf('paused-replicas') !== '';
    return isOneWay && !isStopped ? allTrue(object, ['Ready']) : needs('Ready')(object);
}
/** A Crossplane package or definition can be installed so that it waits for someone to activate it. */
function unlessInactive(rule) {
    return (object) => {
        const inactive = [...conditionsOf(object.status).values()].find(({ reason }) => reason.startsWith('Inactive'));
        const awaitsActivation = status_text(object.spec, 'revisionActivationPolicy') === 'Manual' || status_text(object.spec, 'state') === 'Inactive';
        return inactive && awaitsActivation ? noted(describe(inactive)) : rule(object);
    };
}
/** Providers bring thousands of kinds. `forProvider` marks those that stand for something outside the cluster. */
function judgeCrossplane(object) {
    const policies = field(object.spec, 'managementPolicies');
    if (Array.isArray(policies) && policies.length === 0)
        return noted('spec.managementPolicies is empty, which pauses it');
    return field(object.spec, 'forProvider') === undefined ? judgeCustom(object) : needs('Synced', 'Ready')(object);
}
function judgePostgres(object) {
    const { metadata, spec, status } = object;
    const early = preliminaries(object);
    if (early)
        return early;
    const phase = status_text(status, 'phase');
    // A supervised update stops before the primary, until a person switches over.
    if (phase === 'Waiting for user action')
        return noted(phase);
    if (phase !== 'Cluster in healthy state') {
        return waiting([phase || 'its controller has not reported yet', status_text(status, 'phaseReason')].filter(Boolean).join(': '));
    }
    // The phase stays healthy while an instance is running but not ready. A fenced one is meant to be.
    const [desired, available] = [count(spec, 'instances') ?? 0, count(status, 'readyInstances') ?? 0];
    const hasFence = status_text(metadata, 'annotations', 'cnpg.io/fencedInstances').includes('"');
    return available < desired && !hasFence ? waiting(`${available} of ${desired} instances ready`) : readyBy(object, [], phase);
}
/** `Available` counts the pods of any template, and only those of StatefulSets. */
function judgePrometheus(object) {
    const { spec, status } = object;
    if (status_text(spec, 'mode') === 'DaemonSet')
        return needs('Reconciled')(object);
    const verdict = needs('Reconciled', 'Available')(object);
    const total = count(status, 'replicas') ?? 0;
    const updated = count(status, 'updatedReplicas') ?? total;
    const isRolling = updated < total && status_text(spec, 'updateStrategy', 'type') !== 'OnDelete';
    return verdict.state === 'ready' && isRolling ? waiting(`${updated} of ${total} replicas updated`) : verdict;
}

;// CONCATENATED MODULE: ./src/readiness/rules/kinds.ts

// Listed by name, since many CRDs live under k8s.io too.
const BUILT_IN_GROUPS = new Set([
    ...['', 'apps', 'autoscaling', 'batch', 'extensions', 'policy'],
    ...`admissionregistration apiextensions apiregistration authentication authorization certificates coordination
    discovery events flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource
    scheduling storage storagemigration`
        .split(/\s+/)
        .map((name) => `${name}.k8s.io`),
]);
/** Custom kinds that are only configuration, are autoscalers, or wait on an Ingress, as `Kind.group`. */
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
/** Whether the kind belongs to one of Kubernetes' own API groups. */
function isBuiltIn(type) {
    return BUILT_IN_GROUPS.has(groupOf(type));
}
function isInert(type) {
    const name = typeOf(type);
    return INERT.some((pattern) => pattern.test(name));
}

;// CONCATENATED MODULE: ./src/readiness/rules/judge.ts









/** Names a condition, as `Type` or `Type=Status`, that replaces the rule for the object's kind. */
const READY_CONDITION = 'steady-helm/ready-condition';
const BUILT_IN_RULES = new Map([
    ['Deployment.apps', judgeDeployment],
    ['StatefulSet.apps', judgeStatefulSet],
    ['DaemonSet.apps', judgeDaemonSet],
    ['ReplicaSet.apps', judgeReplicaSet],
    ['ReplicationController', judgeReplicaSet],
    ['Pod', judgePod],
    ['Job.batch', judgeJob],
    ['Service', judgeService],
    ['PersistentVolumeClaim', judgeClaim],
    ['CustomResourceDefinition.apiextensions.k8s.io', judgeDefinition],
    ['APIService.apiregistration.k8s.io', judgeApiService],
]);
/** What the object says about itself. It reads no clock, and accepts a status of any shape. */
function judge(object, facts = {}) {
    const verdict = byDeletion(object) ?? byAnnotation(object, byKind(object, facts));
    // Not shortened here: a controller may quote a secret, and half of one could no longer be redacted.
    return { ...verdict, message: verdict.message.replace(/[\r\n]+/g, ' ').trim() };
}
/** False for a kind that there is no point in watching, unless an object of it carries `READY_CONDITION`. */
function hasReadiness(type) {
    return isBuiltIn(type) ? BUILT_IN_RULES.has(typeOf(type)) : !isInert(type);
}
function byKind(object, facts) {
    if (!hasReadiness(object))
        return noted('nothing to wait for');
    const rule = BUILT_IN_RULES.get(typeOf(object)) ?? familyRule(object) ?? judgeCustom;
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

;// CONCATENATED MODULE: ./src/readiness/follower.ts







function baselineOf(view, at) {
    return { view, at, pods: new Map([...view.objects.values()].filter(isPod).map((pod) => [pod.metadata.uid, pod])) };
}
const STAY_UP = 5000;
const FIRST_STATUS_GRACE = 5000;
// Time for a watch that was cut to replay the end of a Job that a list no longer shows.
const VANISHED_GRACE = 12_000;
const follower_waiting = (message) => ({ state: 'waiting', message });
/** One object through one wait: its rule's verdict, corrected by what only its history can tell. */
class Follower {
    ref;
    manifest;
    isHook;
    verdict = follower_waiting('not applied yet');
    live;
    pods = [];
    signs = [];
    /** Whether what is live is known to be this run's work. */
    isApplied = false;
    progressedAt = 0;
    readyAt;
    /** One for each time that this run made the object. */
    uids = new Set();
    #counts = '';
    #appliedAt;
    #missingSince;
    #ruleReadyAt;
    #runningSince = new Map();
    #before;
    #baseline;
    #patience;
    constructor(manifest, isHook, baseline) {
        this.ref = refOf(manifest);
        this.manifest = manifest;
        this.isHook = isHook;
        this.#baseline = baseline;
        this.#before = baseline?.view.objects.get(keyOf(this.ref));
        const allowed = /^\d+$/.test(annotation(manifest, 'allowed-restarts') ?? '')
            ? Number(annotation(manifest, 'allowed-restarts'))
            : ALLOWED_RESTARTS;
        this.#patience = new Patience(allowed, (container) => baseline?.pods.has(container.split('/')[0]) ?? false);
    }
    get isOpen() {
        return this.verdict.state === 'waiting' || this.verdict.state === 'failed';
    }
    /** The containers that nothing but staying up can show to be working. */
    get unprobed() {
        if (isJob(this.ref) || this.isHook)
            return [];
        return (podSpecOf(this.manifest)?.containers ?? []).filter(({ readinessProbe }) => !readinessProbe).map(({ name }) => name);
    }
    /** `helmIsDone` promises that the view was read after Helm had applied everything. */
    update(view, now, helmIsDone, facts) {
        const key = keyOf(this.ref);
        const remembered = view.objects.has(key) ? undefined : view.lastSeen.get(key);
        // What was gone before Helm started is no work of this run.
        const gone = remembered === this.#baseline?.view.lastSeen.get(key) && !this.#before ? undefined : remembered;
        const live = (this.live = view.objects.get(key) ?? gone?.object);
        this.isApplied = (helmIsDone && !this.isHook) || (live !== undefined && this.#differs(live));
        if (this.isApplied)
            this.#appliedAt ??= now;
        if (this.isApplied && live)
            this.uids.add(live.metadata.uid);
        this.#missingSince = view.objects.has(key) || !this.isApplied ? undefined : (this.#missingSince ?? now);
        const pods = live && runsPods(live) ? currentPodsOf(live, view.children) : [];
        // A Job's pods can be deleted the moment it fails, and they are the evidence.
        if (pods.length > 0 || !isJob(this.ref) || !this.isApplied)
            this.pods = this.isApplied || !isJob(this.ref) ? pods : [];
        const ruled = live && (view.objects.has(key) || hasEnded(live)) ? this.#rule(live, facts) : this.#absence(now, gone?.deleted ?? false);
        if (ruled.message !== this.#counts)
            [this.#counts, this.progressedAt] = [ruled.message, now];
        this.verdict = live ? this.#withGrace(this.#withStayUp(ruled, live, now), live, now) : ruled;
        this.signs = live && this.verdict.state === 'waiting' ? this.#signsOf(live, pods, view) : [];
        this.readyAt = this.verdict.state === 'ready' && this.isApplied ? (this.readyAt ?? now) : undefined;
    }
    /** Why this object fails the release now, if it does. Called at each moment that its signs count. */
    failure(now, heldOff, failFast) {
        const sign = this.#patience.exhaustedBy({ now, signs: this.signs, progressedAt: this.progressedAt, heldOff });
        const isEager = failFast && annotation(this.manifest, 'fail-fast') !== 'false';
        // A Job or Pod that has ended cannot recover, however long one waits.
        if (this.verdict.state === 'failed')
            return isEager || runsToEnd(this.ref) ? this.message : undefined;
        return isEager ? sign?.message : undefined;
    }
    /** The verdict's counts, and the worst that is known to be wrong. */
    get message() {
        const ended = this.verdict.state === 'failed' ? this.pods.flatMap((pod) => podSigns(pod, [])).slice(-1) : [];
        const signs = [...this.signs, ...ended];
        const worst = signs.find(({ kind }) => kind !== 'slow' && kind !== 'unplaced') ?? signs[0];
        return worst ? `${this.verdict.message}; ${worst.message}` : this.verdict.message;
    }
    warningsOf(object, view) {
        return (view.warnings.get(object.metadata.uid ?? '') ?? []).filter(({ seenAt }) => seenAt > (this.#baseline?.at ?? -1));
    }
    #differs(live) {
        const before = this.#before;
        if (live.metadata.uid !== before?.metadata.uid || !before)
            return true;
        // An autoscaler raises a workload's generation too, so only its template tells.
        return (!this.isHook &&
            (runsPods(live)
                ? !(0,external_node_util_.isDeepStrictEqual)(templateOf(live), templateOf(before))
                : live.metadata.generation !== before.metadata.generation || !(0,external_node_util_.isDeepStrictEqual)(live.spec, before.spec)));
    }
    #rule(live, facts) {
        const verdict = judge(live, facts);
        if (this.isHook && isPod(live) && !hasEnded(live))
            return follower_waiting(live.status?.phase?.toLowerCase() ?? 'pending');
        const before = this.#before;
        if (verdict.state !== 'failed' || !before || before.metadata.uid !== live.metadata.uid)
            return verdict;
        const earlier = judge(before, facts);
        if (earlier.state !== 'failed')
            return verdict;
        if (runsToEnd(live))
            return { ...verdict, message: `${verdict.message} (before this run: delete it to have it run again)` };
        return earlier.stamp === verdict.stamp ? follower_waiting(`${verdict.message} (reported before this run)`) : verdict;
    }
    #absence(now, deletedUnfinished) {
        if (!this.isApplied)
            return follower_waiting('not applied yet');
        if (deletedUnfinished && (isJob(this.ref) || this.isHook)) {
            return { state: 'failed', message: 'was deleted before it finished' };
        }
        // Helm deletes the hooks that it has seen succeed, and says so itself if one did not.
        if (this.isHook)
            return { state: 'noted', message: 'ended unseen' };
        const isLost = isJob(this.ref) && now - (this.#missingSince ?? now) >= VANISHED_GRACE;
        return isLost
            ? { state: 'failed', message: 'vanished before its end was seen, so it cannot count as a success' }
            : follower_waiting('not found');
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
            if (!this.#runningSince.has(containerID))
                this.#runningSince.set(containerID, isSettled ? -Infinity : now);
            return this.#runningSince.get(containerID) ?? now;
        });
        if (verdict.state !== 'ready' || names.length === 0 || hasEnded(live))
            return verdict;
        // Without the pods in sight, the workload's own readiness has to last instead.
        const since = starts.length > 0 ? Math.max(...starts) : this.#differs(live) ? (this.#ruleReadyAt ?? now) : -Infinity;
        return now - since >= STAY_UP
            ? verdict
            : follower_waiting(`${verdict.message}; no readiness probe, so it must stay up for ${STAY_UP / 1000}s`);
    }
    #withGrace(verdict, live, now) {
        const mayPredate = verdict.state === 'ready' && verdict.undated && (0,external_node_util_.isDeepStrictEqual)(live.status, this.#before?.status);
        const isInGrace = this.#differs(live) && now - (this.#appliedAt ?? now) < FIRST_STATUS_GRACE;
        return (verdict.state === 'silent' || mayPredate) && isInGrace ? follower_waiting('giving its controller a moment to report') : verdict;
    }
    #signsOf(live, pods, view) {
        if (!runsPods(live))
            return [];
        const sinceProgress = this.warningsOf(live, view).filter(({ seenAt }) => seenAt >= this.progressedAt - 1000);
        const signs = [
            ...creationSigns(podMakerOf(live, view.children), sinceProgress),
            ...pods.flatMap((pod) => podSigns(pod, this.warningsOf(pod, view))),
        ];
        // A Job has its own count of retries.
        return signs.map((sign) => (sign.kind === 'crash' && isJob(live) ? { kind: 'slow', message: sign.message } : sign));
    }
}

;// CONCATENATED MODULE: ./src/readiness/helm-deadline.ts

// Helm sets no limit on applying, and makes up to three requests for each object, one after the other.
const APPLY_ALLOWANCE = { base: 30_000, perObject: 500 };
// Helm has no relist behind its watch of a hook, and no limit on a request.
const STALL = { afterHook: 10_000, otherwise: 60_000 };
// Keep-alive pings and the Go runtime's own wake-ups stay below this.
const NOISE = 400;
/** Tells when a running Helm has had its time. Each hook, and the wait between them, gets the timeout afresh. */
class HelmDeadline {
    #milestones = new Set();
    #since;
    #heard;
    #isAfterHook = false;
    #helm;
    #timeout;
    constructor(helm, timeout, now) {
        this.#helm = helm;
        this.#timeout = timeout;
        this.#since = now;
        this.#heard = { at: now };
    }
    /** What is overdue; `stalled` if it is Helm itself. `size` is the number of objects that it has to apply. */
    overdue(followers, size, now) {
        const open = followers.filter(({ isOpen, isApplied, isHook }) => isOpen && (isApplied || !isHook));
        const hooks = open.filter(({ isHook }) => isHook);
        this.#noteMilestones(followers, open.length === 0, now);
        if (hooks.length > 0) {
            this.#isAfterHook = true;
            this.#heard = { at: now, traffic: this.#helm.traffic() };
            return now - this.#since >= this.#timeout ? hooks : undefined;
        }
        if (this.#isSilent(now))
            return 'stalled';
        const awaited = this.#helm.isHolding ? open : [];
        const isUnderWay = awaited.some(({ isApplied }) => isApplied);
        const allowance = isUnderWay ? 0 : APPLY_ALLOWANCE.perObject * size + (awaited.length > 0 ? 0 : APPLY_ALLOWANCE.base);
        if (now - this.#since < this.#timeout + allowance)
            return undefined;
        return awaited.length > 0 ? awaited : 'stalled';
    }
    #noteMilestones(followers, isAllReady, now) {
        const applied = followers.filter(({ isApplied }) => isApplied);
        const reached = applied.map(({ ref, live, isHook, isOpen }) => keyOf(ref) + (isHook ? `${live?.metadata.uid} ${isOpen}` : ''));
        for (const milestone of [...reached, `ready: ${isAllReady}`]) {
            if (!this.#milestones.has(milestone))
                this.#since = now;
            this.#milestones.add(milestone);
        }
    }
    #isSilent(now) {
        const traffic = this.#helm.traffic();
        if (traffic === undefined || traffic - (this.#heard.traffic ?? -Infinity) > NOISE) {
            this.#heard = { at: now, traffic };
            this.#isAfterHook = false;
        }
        return now - this.#heard.at >= (this.#isAfterHook ? STALL.afterHook : STALL.otherwise);
    }
}

;// CONCATENATED MODULE: ./src/readiness/pod-logs.ts





const LINES = 30;
const LONGEST_LINE = 1_000_000;
// Enough for any hook, and it bounds the requests that a Job with many retries can cause.
const MOST_KEPT_PER_OWNER = 12;
/** The last lines, each whole: part of a secret could no longer be recognised. */
function tailOf(text) {
    const lines = text.split('\n').slice(-LINES - 1);
    return lines.map((line) => (line.length > LONGEST_LINE ? '(a line that is too long to show)' : line)).join('\n');
}
function logRequest({ metadata }, container, query) {
    return { path: `${pathOf(CORE.Pod, metadata.namespace, metadata.name)}/log`, query: { container, tailLines: LINES, ...query } };
}
/** Reads containers' last lines, ahead of time for pods that may be deleted the moment they fail. */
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
    /** Keeps the log of each container that has failed, and with `running` of each that still might. */
    keep(owner, pod, running) {
        const starts = this.#starts.get(owner) ?? new Set();
        this.#starts.set(owner, starts);
        for (const { name, state, lastState, restartCount } of containersOf(pod)) {
            const start = `${pod.metadata.uid}/${name}/${restartCount}`;
            const hasFailed = Boolean(state?.terminated?.exitCode ?? (state?.waiting && lastState?.terminated));
            if (!(hasFailed || (running && state?.running)) || starts.has(start) || starts.size >= MOST_KEPT_PER_OWNER)
                continue;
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
            return text.startsWith('unable to retrieve container logs') ? undefined : tailOf(text);
        }
        catch (error) {
            if (!(error instanceof ApiError || error instanceof Unreachable))
                throw error;
            if (isForbidden(error))
                this.#log.note('No permission to read pods/log (forbidden), so no logs are shown.');
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/readiness/stuck-pods.ts




/**
 * The pods that hold a StatefulSet's rollout up for ever: its controller never replaces a pod that is not ready, not even
 * with the template that would cure it. They are unready, of an outdated template, and either broken or of a template that
 * never finished rolling out. A pod of the established template that is merely busy is left alone.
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
        return rolls && (!isEstablished || pod.status?.phase === 'Pending' || isInTrouble(podSigns(pod, [])));
    });
}

;// CONCATENATED MODULE: ./src/readiness/pod-replacer.ts




// A pod that comes back from the same outdated template is not deleted for ever.
const MOST_REPLACEMENTS = 3;
/** Deletes the pods that hold a StatefulSet up, so that its controller makes them anew. Their claims are not touched. */
class PodReplacer {
    #replaced = new Map();
    #tools;
    #isRollback;
    constructor(tools, isRollback) {
        this.#tools = tools;
        this.#isRollback = isRollback;
    }
    async replaceStuck(followers, view) {
        for (const { live, ref, isApplied } of followers) {
            // A rollback that is taken up again finds its template in place. Pods of an abandoned one are safe to replace even then.
            const isAbandoned = (pod) => this.#isRollback && revisionHashOf(pod) !== live.status?.currentRevision;
            const stuck = live ? stuckPodsOf(live, view, this.#isRollback) : [];
            for (const pod of stuck.filter((candidate) => isApplied || isAbandoned(candidate)))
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
            if (!isForbidden(error))
                throw error;
            log.warn(`No permission to replace the stuck pod of ${owner}. Run: kubectl delete pod ${name} --namespace ${namespace}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/readiness/survey.ts








// How long an object that was unhealthy before the run may stand still before a rollback stops waiting for it.
const LAST_CHANCE = 10_000;
/** The objects that must be watched to judge these targets. */
function watchedIn({ objects, hooks }, rules) {
    const judged = objects.filter((object) => (hasReadiness(object) || object.metadata.annotations?.[READY_CONDITION]) && !exclusionOf(object, rules));
    return [...judged, ...hooks.filter((hook) => runsToEnd(hook) || isA(CORE.Crd, hook))].filter(({ metadata }) => metadata.name);
}
/** The release as a whole: which of its objects are still awaited, and whether one has failed it. No input or output. */
class Survey {
    followers = [];
    #targets = { objects: [], hooks: [] };
    #classes;
    #rules;
    #baseline;
    #excused;
    /** `excused` holds the keys of objects that cannot fail this wait. */
    constructor(rules, baseline, excused) {
        this.#rules = rules;
        this.#baseline = baseline;
        this.#excused = new Set(excused);
    }
    aim(targets, classes) {
        const known = new Map(this.followers.map((follower) => [keyOf(follower.ref), follower]));
        const hooks = new Set(targets.hooks.filter(runsToEnd));
        this.#targets = targets;
        this.#classes = classes;
        this.followers = watchedIn(targets, this.#rules).map((object) => known.get(keyOf(refOf(object))) ?? new Follower(object, hooks.has(object), this.#baseline));
    }
    update(view, now, helmIsDone) {
        const rolling = this.followers.filter(({ isHook }) => !isHook).map(({ manifest }) => manifest);
        for (const follower of this.followers) {
            const live = view.objects.get(keyOf(follower.ref));
            follower.update(view, now, helmIsDone, { awaitsFirstUse: live && awaitsFirstUse(live, this.#classes, rolling) });
            const isHopeless = follower.verdict.state === 'failed' || isInTrouble(follower.signs) || now - follower.progressedAt >= LAST_CHANCE;
            if (this.#excused.has(keyOf(follower.ref)) && follower.isOpen && isHopeless) {
                follower.verdict = { state: 'noted', message: `was already unhealthy before this run: ${follower.verdict.message}` };
            }
        }
    }
    /** Those that this run has applied, and that are not ready. */
    get awaited() {
        return this.followers.filter((follower) => follower.isApplied && follower.isOpen);
    }
    /** The first object to fail the release, among those that `counts` selects. */
    firstFailure(now, counts) {
        // Once Helm has begun on the manifest, what it has not reached yet is coming up too.
        const isUnderWay = this.followers.some(({ isApplied, isHook }) => isApplied && !isHook);
        const comingUp = this.followers.filter(({ isApplied, isHook, verdict, signs }) => (isApplied || (isUnderWay && !isHook)) && verdict.state === 'waiting' && !isInTrouble(signs));
        const failures = this.awaited.filter(counts).flatMap((follower) => {
            const cause = follower.failure(now, comingUp.some((other) => other !== follower), this.#rules.failFast);
            return cause ? [{ follower, cause }] : [];
        });
        return failures[0];
    }
    report(started, isComplete) {
        const followers = new Map(this.followers.map((follower) => [keyOf(follower.ref), follower]));
        const rows = [...this.#targets.hooks, ...this.#targets.objects].flatMap((object) => {
            const { kind, name, namespace } = refOf(object);
            const follower = followers.get(keyOf(refOf(object)));
            const row = { kind, name, namespace, hook: this.#targets.hooks.includes(object) };
            if (follower?.isApplied) {
                const seconds = follower.readyAt && Math.round((follower.readyAt - started) / 100) / 10;
                return [{ ...row, state: follower.verdict.state, message: follower.message, seconds }];
            }
            if (row.hook || !isComplete)
                return [];
            const exclusion = exclusionOf(object, this.#rules);
            return [
                exclusion
                    ? { ...row, state: 'noted', message: `not waited for (${exclusion})` }
                    : { ...row, state: 'applied', message: '' },
            ];
        });
        return rows;
    }
}

;// CONCATENATED MODULE: ./src/readiness/wait.ts











const TICK = 250;
// Batches a burst of events into one judgement. A large release gets more, so that judging it leaves the core to Helm.
const BREATH = 15;
const EVIDENCE_PATIENCE = 10_000;
/** One wait: for Helm's hooks while it runs, and then for the release. */
class Wait {
    #tools;
    #purpose;
    #survey;
    #progress;
    #podLogs;
    #started;
    #replacer;
    #targets = { objects: [], hooks: [] };
    #helmIsDone = false;
    /** What the observer knows now is the baseline, so it must already follow the targets. */
    constructor(tools, purpose, excused = []) {
        this.#tools = tools;
        this.#purpose = purpose;
        this.#started = tools.clock.now();
        this.#survey = new Survey(tools.settings, purpose === 'look' ? undefined : baselineOf(tools.observer.view(), this.#started), excused);
        this.#replacer = purpose === 'look' ? undefined : new PodReplacer(tools, purpose === 'rollback');
        this.#progress = new Progress(tools.log, this.#started);
        this.#podLogs = new PodLogs(tools.kube.with({ patience: EVIDENCE_PATIENCE, onFault: undefined }), tools.log);
    }
    async aim(targets) {
        const { kube, observer, settings } = this.#tools;
        const [classes] = await Promise.all([storageClassesFor(kube, targets.objects), observer.track(watchedIn(targets, settings))]);
        this.#targets = targets;
        this.#survey.aim(targets, classes);
    }
    /** Watches over a Helm command until it exits. Nothing can be found ready in this time, only failed. */
    async whileHelmRuns(helm) {
        const { clock, settings } = this.#tools;
        // Helm is rightly silent while it waits for a hook that has no name to be watched by.
        const isBlind = this.#targets.hooks.some((hook) => runsToEnd(hook) && !hook.metadata.name);
        const deadline = new HelmDeadline(isBlind ? { ...helm, traffic: () => undefined } : helm, settings.timeout, clock.now());
        let hasExited = false;
        const exit = helm.exited.finally(() => (hasExited = true));
        const ending = await this.#until(exit, (now) => {
            if (hasExited)
                return { culprits: [], needsNoProof: true };
            // Otherwise Helm is still applying, and what an object lacks may be about to come.
            const isWaiting = helm.isHolding || this.#survey.awaited.some(({ isHook }) => isHook);
            const overdue = deadline.overdue(this.#survey.followers, this.#targets.objects.length, now);
            const failure = this.#failure(now, ({ isHook }) => isHook || isWaiting);
            return failure ?? (overdue === 'stalled' ? { culprits: [] } : overdue && this.#timedOut(overdue, settings.timeout));
        });
        return ending ?? (hasExited ? undefined : 'stalled');
    }
    /** After Helm has given up: the hook that failed, if one did. With `outwait`, one that still runs is seen to its end. */
    async failedHook(outwait) {
        const { clock, settings } = this.#tools;
        const deadline = clock.now() + settings.timeout;
        return this.#until(undefined, (now) => {
            const hooks = outwait ? this.#survey.awaited.filter(({ isHook }) => isHook) : [];
            return this.#failure(now, ({ isHook }) => isHook) ?? this.#conclusion(hooks, now >= deadline, settings.timeout);
        });
    }
    /** Resolves when every object is ready, or with the failure. Helm must have applied them all by now. */
    async untilReady(timeout = this.#tools.settings.timeout) {
        await this.#tools.observer.refresh();
        this.#helmIsDone = true;
        const deadline = this.#tools.clock.now() + timeout;
        const decide = (now) => {
            const awaited = this.#survey.awaited.filter(({ isHook }) => !isHook);
            const failure = this.#failure(now, ({ isHook, verdict }) => !isHook || verdict.state === 'failed');
            return failure ?? this.#conclusion(awaited, now >= deadline, timeout);
        };
        const failure = await this.#until(undefined, decide, true);
        const unprobed = this.#survey.followers.filter((follower) => follower.unprobed.length > 0 && follower.verdict.state !== 'noted');
        if (this.#purpose === 'upgrade' && unprobed.length > 0) {
            const names = unprobed.map(({ ref, unprobed: containers }) => `${nameOf(ref)} (${containers.join(', ')})`);
            this.#tools.log.note(`No readiness probe, so staying up for 5s had to count as ready: ${names.join(', ')}. Add a probe for a verdict that means more.`);
        }
        return failure;
    }
    report() {
        for (const follower of this.#survey.followers.filter(({ isHook, uids }) => isHook && uids.size > 1)) {
            const times = follower.uids.size === 2 ? 'twice' : `${follower.uids.size} times`;
            this.#tools.log.note(`The ${titleOf(follower)} ran ${times}. Helm runs its hooks again when it is retried.`);
        }
        return this.#survey.report(this.#started, this.#helmIsDone);
    }
    close() {
        this.#podLogs.close();
    }
    /** Silence is never a verdict: an ending stands only if a fresh read gives it again. */
    async #until(interruption, decide, isFresh = false) {
        const { observer, clock, signal } = this.#tools;
        let wake = () => undefined;
        void interruption?.then(() => wake(), () => wake());
        for (;;) {
            signal.throwIfAborted();
            const changed = Promise.race([observer.changed(), new Promise((resolve) => (wake = resolve))]);
            const now = await this.#observe();
            const ending = decide(now);
            if (ending && (isFresh || ending.needsNoProof))
                return ending.cause === undefined ? undefined : this.#explain(ending);
            isFresh = ending !== undefined;
            if (isFresh)
                await observer.refresh();
            else
                await Promise.all([(0,runtime_clock/* within */.ux)(clock, TICK, changed), clock.sleep(Math.max(BREATH, 2 * (clock.now() - now)))]);
        }
    }
    async #observe() {
        const now = this.#tools.clock.now();
        const view = this.#tools.observer.view();
        this.#survey.update(view, now, this.#helmIsDone);
        this.#progress.report(this.#survey.followers, now);
        for (const { ref, pods, isHook, isApplied } of this.#survey.followers) {
            if (isApplied && runsToEnd(ref))
                for (const pod of pods)
                    this.#podLogs.keep(keyOf(ref), pod, isHook);
        }
        await this.#replacer?.replaceStuck(this.#survey.followers, view);
        return now;
    }
    #failure(now, counts) {
        const failure = this.#survey.firstFailure(now, counts);
        if (!failure)
            return undefined;
        const { follower, cause } = failure;
        const others = this.#survey.awaited.filter((other) => other !== follower && other.signs.some(({ kind }) => kind !== 'slow'));
        return { cause: `${titleOf(follower)}: ${cause}`, culprits: [follower, ...others] };
    }
    #conclusion(awaited, isOverdue, timeout) {
        if (awaited.length === 0)
            return { culprits: [] };
        return isOverdue ? this.#timedOut(awaited, timeout) : undefined;
    }
    #timedOut(culprits, timeout) {
        return { cause: `Timed out after ${(0,runtime_clock/* formatDuration */.a3)(timeout)}, with this not ready: ${describeAll(culprits)}`, culprits };
    }
    async #explain({ cause = '', culprits }) {
        const { kube, log, secrets, observer } = this.#tools;
        const tools = { kube: kube.with({ patience: EVIDENCE_PATIENCE }), log, secrets, podLogs: this.#podLogs };
        return { cause, evidence: await gatherEvidence(culprits, observer.view(), tools) };
    }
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
function valueArgs({ valueFiles, set, setString }) {
    return [
        // Helm reads this flag as a line of CSV.
        ...valueFiles.map((file) => `--values=${/[",]/.test(file) ? `"${file.replaceAll('"', '""')}"` : file}`),
        ...set.map((item) => `--set=${assignment(item)}`),
        ...setString.map((item) => `--set-string=${assignment(item)}`),
    ];
}
function paceArgs({ version, timeout, hold }) {
    // The deadlines are ours. At its own, Helm may delete a hook that still runs, so it gets far longer.
    const args = [`--timeout=${Math.ceil((timeout * 10) / 1000) + 600}s`];
    if (hold)
        args.push(version.major >= 4 ? '--wait=legacy' : '--wait', ...(hold.jobs ? ['--wait-for-jobs'] : []));
    return args;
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
    return [...upgradeBase(request), '--dry-run=server', '--output=json', '--disable-openapi-validation'];
}
/** A render that needs no kind to exist, told what the cluster offers. Only this one includes crds/. */
function offlineRenderArgs(request, kubeVersion, apiVersions) {
    const capabilities = [`--kube-version=${kubeVersion}`, ...apiVersions.map((version) => `--api-versions=${version}`)];
    // A post-renderer would drop the comments that tell crds/ from templates/, and `--server-side` means something else here.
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
function upgradeArgs(request, pace, options) {
    const labels = Object.entries(options.labels).map(([name, value]) => `--labels=${name}=${value}`);
    const skips = [
        ...(options.skipCrds ? ['--skip-crds'] : []),
        ...(request.skipValidation ? ['--disable-openapi-validation'] : []),
    ];
    return [...upgradeBase(request), '--history-max=0', ...labels, ...skips, ...paceArgs(pace)];
}
function rollbackArgs(release, revision, pace, extra) {
    return ['rollback', release, String(revision), '--history-max=0', ...paceArgs(pace), ...extraArgs(extra, 'rollback')];
}
function hookOnlyArgs(command, release, pace, extra) {
    return [command, release, ...paceArgs(pace), ...extraArgs(extra, command)];
}
function isSet(extra, ...names) {
    return extra.some(({ name, value }) => names.includes(name) && value !== 'false');
}

;// CONCATENATED MODULE: ./src/helm/manifest.ts


const SEPARATOR = /^(?=---(?:[ \t\r]|$))/m;
// YAML 1.1 has five line breaks, and each ends a comment.
const IN_LINE = '[^\n\r\x85\u2028\u2029]';
const HIDDEN = '#steady-helm-hidden#';
const BORROWED = '\n---\n#steady-helm-borrowed#\n';
function objectsIn(value) {
    if (!isTree(value) || typeof value.kind !== 'string')
        return [];
    if (value.kind.endsWith('List') && Array.isArray(value.items))
        return value.items.flatMap(objectsIn);
    const metadata = isTree(value.metadata) ? value.metadata : {};
    return [{ ...value, apiVersion: value.apiVersion ?? '', metadata: { name: '', ...metadata } }];
}
function parseManifest(manifest, firstSource = 'the chart') {
    let source = firstSource;
    return manifest.split(SEPARATOR).map((text) => {
        // Only the first document of a file in crds/ names its source.
        source = /^# Source: (.+?)\r?$/m.exec(text)?.[1] ?? source;
        try {
            return { text, source, objects: parseYaml(text).flatMap(objectsIn) };
        }
        catch (error) {
            throw new runtime_errors/* Refusal */.P_(`Cannot read what ${source} renders: ${(0,runtime_errors/* messageOf */.bD)(error)}. Fix that template.`);
        }
    });
}
/**
 * A manifest in which Helm sees only some of its documents, and a few more. Nothing is lost: the others stay as
 * comments, so that `originalOf` can undo this in any later run.
 */
function disguise(documents, isShown, borrowed = []) {
    const hide = (text) => text.replace(new RegExp(`(?<!${IN_LINE})(?=${IN_LINE})`, 'g'), HIDDEN);
    const own = documents.map((document) => (isShown(document) ? document.text : hide(document.text))).join('');
    return own + BORROWED + borrowed.map(({ text }) => `${text.startsWith('---') ? '' : '---\n'}${text}\n`).join('');
}
function originalOf(manifest) {
    const end = manifest.indexOf(BORROWED);
    return end < 0 ? manifest : manifest.slice(0, end).replace(new RegExp(`(?<!${IN_LINE})${HIDDEN}`, 'g'), '');
}

;// CONCATENATED MODULE: ./src/release/content.ts





const keyOfObject = (object) => keyOf(refOf(object));
const byKey = (objects) => new Map(objects.map((object) => [keyOfObject(object), object]));
/** Gives each object the namespace that Helm will, and teaches the redactor its secrets. */
async function placeObjects({ kube, settings, secrets }, objects) {
    secrets.add(objects.map(secretDataOf));
    await Promise.all([...Map.groupBy(objects, ({ apiVersion, kind }) => `${apiVersion}/${kind}`).values()].map(async (alike) => {
        const isClusterWide = (await kube.resourceOf(alike[0]))?.namespaced === false;
        for (const { metadata } of alike) {
            metadata.name = String(metadata.name ?? '');
            metadata.namespace = isClusterWide ? undefined : String(metadata.namespace || settings.namespace);
        }
    }));
}
async function contentOf(session, release) {
    const documents = parseManifest(release.manifest ?? '');
    const objects = documents.flatMap((document) => document.objects);
    const hooks = (release.hooks ?? []).flatMap(({ manifest, path, events, delete_policies, last_run }) => parseManifest(manifest, path)
        .flatMap((document) => document.objects)
        .map((object) => ({
        object,
        source: path,
        events: events ?? [],
        deletePolicies: delete_policies ?? [],
        hasRun: Boolean(last_run?.phase),
    })));
    await placeObjects(session, [...objects, ...hooks.map(({ object }) => object)]);
    return { release, documents, objects, hooks };
}
async function readContent(session, revision) {
    const release = revision ? await session.records.read(revision) : undefined;
    return release && contentOf(session, release);
}
async function readContents(session, revisions) {
    return (await Promise.all(revisions.map(({ number }) => readContent(session, number)))).filter((content) => content !== undefined);
}
/** The hooks that Helm will run for an operation. */
function hooksFor({ extra }, { hooks }, operation) {
    if (operation !== 'test' && isSet(extra, '--no-hooks'))
        return [];
    return hooks.filter(({ events }) => events.some((event) => event.replace(/^(pre|post)-/, '') === operation));
}
function targetsOf(session, content, operation) {
    const objects = operation === 'test' || operation === 'delete' ? [] : content.objects;
    return { objects, hooks: hooksFor(session, content, operation).map(({ object }) => object) };
}
/** Starts the watches for an operation, and resolves once they know the cluster as it is. */
async function watch(session, content, operation) {
    if (content)
        await session.observer.track(watchedIn(targetsOf(session, content, operation), session.settings));
}

;// CONCATENATED MODULE: ./src/release/description.ts
/** Where the release can be visited, by its first Ingress or HTTPRoute with a definite host. */
function urlOf({ objects }) {
    const isDefinite = (host) => typeof host === 'string' && /^[\w.-]+$/.test(host);
    const urls = objects.flatMap(({ kind, spec }) => {
        const { rules, tls, hostnames } = (spec ?? {});
        if (kind === 'HTTPRoute')
            return (hostnames ?? []).filter(isDefinite).map((host) => `https://${host}`);
        if (kind !== 'Ingress')
            return [];
        const isSecure = (host) => (tls ?? []).some((entry) => entry?.hosts?.some((name) => name === host || name === host.replace(/^[^.]+/, '*')) ?? true);
        return (rules ?? [])
            .map((rule) => rule?.host)
            .filter(isDefinite)
            .map((host) => `${isSecure(host) ? 'https' : 'http'}://${host}`);
    });
    return urls[0];
}
/** The fields of a result that describe a revision. */
function describeContent(content) {
    const { chart, info } = content.release;
    return {
        chart: chart?.metadata && `${chart.metadata.name} ${chart.metadata.version}`,
        url: urlOf(content),
        notes: info.notes?.trim() || undefined,
    };
}

;// CONCATENATED MODULE: ./src/release/deletion.ts
// The pure decision of what may be deleted. Every deletion of a release's object goes through it.




const KEEP = 'helm.sh/resource-policy';
const MISSPELT_KEEP = 'helm.io/resource-policy';
/** Marks a `keep` as the temporary one of a run. */
const GUARD = 'steady-helm/temporary-keep';
const CLAIM = 'PersistentVolumeClaim';
const NEVER_UNDONE = {
    'CustomResourceDefinition.apiextensions.k8s.io': 'deleting a CRD deletes every object of its kind',
    Namespace: 'deleting a Namespace deletes all that is in it',
    PersistentVolume: 'a volume may hold data',
};
const ASKS_FOR_STORAGE = /^(storage|storageClass(Name)?|persistence|(data)?Volume(Claim)?Templates?|forProvider)$/i;
function holdsData(type) {
    return typeOf(type) === CLAIM || typeOf(type) in NEVER_UNDONE;
}
/** A StatefulSet can be set to take its claims with it. An operator deletes the disks, or the cloud resource, of its object. */
function takesDataWithIt(object) {
    if (!isBuiltIn(object))
        return leavesOf(object.spec).some(([path]) => path.some((key) => ASKS_FOR_STORAGE.test(key)));
    return (holdsData(object) ||
        (isStatefulSet(object) && object.spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted === 'Delete'));
}
function saysKeep(object, annotation) {
    return String(object?.metadata.annotations?.[annotation]).trim().toLowerCase() === 'keep';
}
function isKept(...versions) {
    return versions.some((object) => {
        // Under a guard, the policy that counts is the one that it replaced.
        const guard = object?.metadata.annotations?.[GUARD];
        return saysKeep(object, MISSPELT_KEEP) || (guard ? /^was:\s*keep\s*$/i.test(guard) : saysKeep(object, KEEP));
    });
}
function isOwnedBy({ metadata: { annotations } }, owner) {
    return (annotations?.['meta.helm.sh/release-name'] === owner.release &&
        annotations['meta.helm.sh/release-namespace'] === owner.namespace);
}
function belongsToAnother(object, owner) {
    return Boolean(object.metadata.annotations?.['meta.helm.sh/release-name']) && !isOwnedBy(object, owner);
}
function isClaim(type) {
    return typeOf(type) === CLAIM;
}
function isCreatedSince({ metadata }, since) {
    return Date.parse(metadata.creationTimestamp ?? '') >= Date.parse(since);
}
function isOurs({ live, isOffspring }, owner) {
    return isOffspring ? !belongsToAnother(live, owner) : isOwnedBy(live, owner);
}
const KEPT = { leave: 'it is marked keep' };
/** For an object that may have been made by a failed run. "New" means absent before the run, and this release's now. */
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
    if (facts.inUse.has(`${ref.namespace}/${nameOf(ref)}`))
        return { leave: 'a live workload still uses it' };
    if (candidate.need)
        return { leave: candidate.need };
    if (hasOlderVolume)
        return { leave: 'it is bound to a volume that is older than this run' };
    // With a first install they go, since a database's volume would outlive its generated password.
    if (isClaim(live) && candidate.isOffspring && !facts.isInstall)
        return { leave: 'a StatefulSet made it, and it may hold data' };
    if (facts.sparesBoundClaims && isClaim(live) && live.spec?.volumeName) {
        return { leave: 'it is bound, and may hold data by now' };
    }
    return 'delete';
}
/** For an object that the release no longer lists. `sparesData` is for a rollback, and for finishing another run's work. */
function decidePrune(candidate, owner, sparesData) {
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
    return sparesData && (candidate.holdsData || holdsData(live))
        ? { leave: 'it may hold data, so delete it by hand once you are sure' }
        : 'delete';
}
/** Whether the controller of this StatefulSet would have made this claim: it names and labels them all alike. */
function isClaimOf(set, { metadata }) {
    const { spec } = set;
    const stem = metadata.name.replace(/-\d+$/, '');
    const isNamed = stem !== metadata.name &&
        (spec?.volumeClaimTemplates ?? []).some((template) => stem === `${template.metadata?.name}-${set.metadata.name}`);
    const isLabelled = Object.entries(spec?.selector?.matchLabels ?? {}).every(([key, value]) => metadata.labels?.[key] === value);
    return isNamed && isLabelled && metadata.namespace === set.metadata.namespace;
}

;// CONCATENATED MODULE: ./src/release/scale-down.ts
// A StatefulSet with `whenScaled: Delete` makes each pod that it sheds the owner of that pod's claims, so that they are
// collected with it, before any verdict. The collector spares whatever still has an owner, so a pinned claim owns itself.






const specOf = (set) => set?.spec;
function deletesOnScaleDown(set) {
    return isStatefulSet(set) && specOf(set)?.persistentVolumeClaimRetentionPolicy?.whenScaled === 'Delete';
}
function hasPodFor(set, claim) {
    const index = Number(claim.metadata.name.split('-').at(-1)) - (specOf(set)?.ordinals?.start ?? 0);
    return index >= 0 && index < (specOf(set)?.replicas ?? 1);
}
const sheds = (set, claim) => deletesOnScaleDown(set) && !hasPodFor(set, claim);
/** The claims among `existing` that Kubernetes would delete once `next` is applied. */
async function claimsToPin({ kube }, current, next, existing) {
    const before = byKey(current?.objects ?? []);
    // Helm leaves a count alone that neither revision states, such as an autoscaler's.
    const isCounted = (set) => [set, before.get(keyOfObject(set))].some((version) => typeof specOf(version)?.replicas === 'number');
    const pins = await inParallel(next.objects.filter(deletesOnScaleDown).filter(isCounted), async (set) => {
        const shed = [...existing.values()].filter((claim) => isClaim(claim) && isClaimOf(set, claim) && sheds(set, claim));
        const live = shed.length > 0 ? await kube.get(refOf(set)) : undefined;
        // One that an earlier scale-down left has no pod to go with.
        return shed.filter((claim) => live && hasPodFor(live, claim)).map((claim) => ({ claim: refOf(claim), set: refOf(set) }));
    });
    return pins.flat();
}
const isPinned = ({ metadata }) => metadata.ownerReferences?.some(({ uid }) => uid === metadata.uid) ?? false;
async function pin({ kube, log }, pins = []) {
    await inParallel(pins, async ({ claim, set }) => {
        const owningItself = (live) => {
            const { name, uid = '', ownerReferences = [] } = live.metadata;
            const self = { apiVersion: claim.apiVersion, kind: claim.kind, name, uid };
            return isPinned(live) ? undefined : { ...live, metadata: { ...live.metadata, ownerReferences: [...ownerReferences, self] } };
        };
        await kube.update(claim, owningItself).catch((error) => {
            if (!isForbidden(error))
                throw error;
            log.warn(`${nameOf(set)} is set to delete ${nameOf(claim)} as it scales down, and a rollback will not bring that back. To have it kept until the verdict, grant "update" on persistentvolumeclaims.`);
        });
    });
}
/** A pod that is still on its way out must not take the claim with it after all, so it is struck off too. */
async function unpin({ kube }, pins = []) {
    const released = (live) => {
        const ownerReferences = live.metadata.ownerReferences?.filter(({ uid, kind }) => uid !== live.metadata.uid && kind !== 'Pod');
        return isPinned(live) ? { ...live, metadata: { ...live.metadata, ownerReferences } } : undefined;
    };
    await inParallel(pins, ({ claim }) => kube.update(claim, released).catch(ignoring(isForbidden)));
}
/** The pinned claims that Kubernetes would have deleted by now. An autoscaler may have put the others back to use. */
async function shedClaims({ kube }, pins = []) {
    const found = await inParallel(pins, async (refs) => {
        const [live, set] = await Promise.all([kube.get(refs.claim).catch(ignoring(isForbidden)), kube.get(refs.set)]);
        return live && set && isPinned(live) && sheds(set, live) ? [{ live, isOffspring: true }] : [];
    });
    return found.flat();
}

;// CONCATENATED MODULE: ./src/release/guard.ts
// Helm deletes what a revision drops before any wait, and reads `keep` only from the live object. A temporary one stops it.



function needsGuard(live, manifest, owner) {
    const { annotations } = live.metadata;
    if (annotations?.[KEEP] === 'keep' && !annotations[GUARD])
        return false;
    return takesDataWithIt(manifest) || isKept(live, manifest) || belongsToAnother(live, owner);
}
async function guard(session, { guarded, pinned }) {
    const { kube } = session;
    await pin(session, pinned);
    await inParallel(guarded, async (ref) => {
        const { annotations } = (await kube.get(ref, true))?.metadata ?? {};
        // The mark remembers a policy that was there before, such as a `Keep` that Helm would not accept.
        const mark = annotations?.[GUARD] ?? `was:${annotations?.[KEEP] ?? ''}`;
        await kube.merge(ref, { metadata: { annotations: { [KEEP]: 'keep', [GUARD]: mark } } });
    });
}
async function unguard(session, { guarded, pinned }) {
    const { kube } = session;
    await unpin(session, pinned);
    await inParallel(guarded, async (ref) => {
        const mark = (await kube.get(ref, true))?.metadata.annotations?.[GUARD];
        if (mark) {
            await kube.merge(ref, { metadata: { annotations: { [KEEP]: mark.slice('was:'.length) || null, [GUARD]: null } } });
        }
    });
}

;// CONCATENATED MODULE: ./src/release/labels.ts

/** Tells a run's own record from one that merely inherited its labels. */
const MARK = 'steady-helm/mark';
const COMMIT = 'steady-helm/commit';
const WORKFLOW = 'steady-helm/workflow';
const RUN_NUMBER = 'steady-helm/run-number';
const RUN_ID = 'steady-helm/run-id';
function markOf(author, revision) {
    return `${author}-${revision}`;
}
function labelsOf({ commit, workflow, number, id }) {
    return { [COMMIT]: commit ?? '', [WORKFLOW]: workflow ?? '', [RUN_NUMBER]: String(number ?? ''), [RUN_ID]: String(id ?? '') };
}
function commitOf(revision) {
    return revision?.labels[COMMIT] || undefined;
}
/** The later run of the same workflow that deployed this revision, if this run must yield to it. */
function overtakerOf(run, deployed, queued) {
    if (!run.workflow || deployed?.labels[WORKFLOW] !== run.workflow)
        return undefined;
    const [number, id] = [Number(deployed.labels[RUN_NUMBER]), Number(deployed.labels[RUN_ID])];
    const hasLaterId = id > (run.id ?? Infinity);
    const isLater = number && run.number ? number > run.number : hasLaterId;
    // Running an old workflow again is how people go back on purpose. And run numbers start anew when a workflow is recreated.
    const yields = isLater && (queued || (!run.isRerun && hasLaterId));
    return yields ? `run ${number ? `#${number}` : id}` : undefined;
}
/** An older commit must never win. */
function skipIfOvertaken(run, { history, queued }) {
    const deployed = history.findLast(({ status }) => status === 'deployed');
    const overtaker = overtakerOf(run, deployed, queued);
    if (overtaker)
        throw new runtime_errors/* Skip */.MO(`This run was overtaken: the later ${overtaker} of the same workflow has already deployed`);
}

;// CONCATENATED MODULE: ./src/release/history.ts





const LONGEST_DESCRIPTION = 600;
/** Begins the description of a failed revision whose objects were all applied. */
const APPLIED_BUT_FAILED = 'Applied, but failed: ';
const TELLS_OF_FAILURE = /^((Upgrade|Release|Rollback) ".*" failed|(Applied, but f|F)ailed: )/;
// What Helm writes over an uninstalled record when the name is installed again.
const TELLS_OF_UNINSTALL = /^superseded by new release|^Uninstallation complete/;
/** The newest revision that was deployed and never found wanting, among those since the last uninstall. */
async function lastGood({ records }, history) {
    const current = history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1);
    const deployed = current.findLast(({ status }) => status === 'deployed');
    if (deployed)
        return deployed.number;
    // Helm also calls a failed revision `superseded`, when it upgrades from it or fails to roll it back.
    for (const { number } of current.filter(({ status }) => status === 'superseded').reverse()) {
        const description = (await records.read(number))?.info.description ?? '';
        if (TELLS_OF_UNINSTALL.test(description))
            return undefined;
        if (!TELLS_OF_FAILURE.test(description))
            return number;
    }
    return undefined;
}
function isOwnUpgrade(revision, journal) {
    return revision.number > journal.base && revision.labels[MARK] === markOf(journal.author, revision.number);
}
/** A record that is newer than the run's start, and is not its work. */
function intruderIn(history, journal) {
    return history.find((revision) => revision.number > journal.base && revision.number !== journal.rollbackRevision && !isOwnUpgrade(revision, journal));
}
/** The history, provided that nobody else has added to it. The journal is read last, as it may move on meanwhile. */
async function ownHistory(session, lock) {
    const history = await session.records.list();
    const intruder = intruderIn(history, lock.journal);
    if (!intruder)
        return history;
    const reason = `Someone else made a newer revision (${intruder.number}) of the release during this run`;
    session.displace(reason);
    throw new runtime_errors/* Displaced */.KL(reason);
}
/** A cause as it may be stored: redacted first, and cut after. */
function storable({ secrets }, cause) {
    return (0,runtime_text/* shortened */.v)(secrets.redact(cause), LONGEST_DESCRIPTION);
}
function markFailed(session, revision, cause, wasApplied = false) {
    return session.records.correct(revision, {
        status: 'failed',
        description: (wasApplied ? APPLIED_BUT_FAILED : 'Failed: ') + storable(session, cause),
    });
}
/** Makes `deployed` the only deployed record, and undoes what Helm and this run did to the earlier ones. */
async function settleHistory({ records }, history, journal, deployed) {
    const truthOf = (revision) => {
        const { number, status } = revision;
        if (number === deployed)
            return 'deployed';
        const isRelabelled = status === 'superseded' && (number === journal.base ? journal.baseStatus === 'failed' : isOwnUpgrade(revision, journal));
        if (isRelabelled || status.startsWith('pending-'))
            return 'failed';
        return status === 'deployed' ? 'superseded' : status;
    };
    const wrong = history.filter((revision) => truthOf(revision) !== revision.status || revision.number === journal.disguised);
    // The deployed one comes first, so that there is never none.
    for (const revision of wrong.sort((a, b) => Number(b.number === deployed) - Number(a.number === deployed))) {
        await records.correct(revision.number, { status: truthOf(revision) });
    }
}
/** Deletes the oldest records beyond `limit`, of which 0 means none. */
async function pruneHistory({ records, log }, history, limit) {
    const surplus = limit > 0 ? history.slice(0, -limit) : [];
    const done = await inParallel(surplus, (revision) => records.remove(revision)).catch(ignoring(isForbidden));
    if (!done)
        log.warn('No permission to delete old Helm records, so "history-max" was not applied.');
}

;// CONCATENATED MODULE: ./src/release/removal.ts






/** Those of the objects that are still there at the deadline. */
async function outwaitDeletion({ kube, clock, signal }, objects, deadline) {
    let remaining = objects;
    for (let polls = 1; remaining.length > 0; polls++) {
        const live = await kube.lookUp(remaining.map(refOf));
        remaining = remaining.flatMap((object) => [live.get(keyOfObject(object)) ?? []].flat().filter(({ metadata }) => metadata.uid === object.metadata.uid));
        if (remaining.length === 0 || clock.now() >= deadline)
            break;
        await clock.sleep(backoff(Math.min(polls, 3)), signal);
    }
    return remaining;
}
/** Deletes the objects, and with `confirm` checks that they are gone. */
async function removeAll(session, objects, confirm = true) {
    const { kube, clock, settings } = session;
    const stuck = new Map();
    // Custom resources go first, while the operator that clears their finalizers is still there.
    for (const wave of [objects.filter((object) => !isBuiltIn(object)), objects.filter(isBuiltIn)]) {
        await inParallel(wave, (object) => kube.remove(object).catch((error) => {
            if (!(error instanceof ApiError))
                throw error;
            stuck.set(keyOfObject(object), { object: nameOfObject(object), reason: `it could not be deleted: ${error.message}` });
        }));
        const going = confirm ? wave.filter((object) => !stuck.has(keyOfObject(object))) : [];
        for (const object of await outwaitDeletion(session, going, clock.now() + settings.timeout)) {
            const finalizers = object.metadata.finalizers?.join(', ');
            stuck.set(keyOfObject(object), {
                object: nameOfObject(object),
                reason: `it is still being deleted${finalizers ? `, held by the finalizer ${finalizers}` : ''}`,
            });
        }
    }
    return { removed: objects.filter((object) => !stuck.has(keyOfObject(object))).map(nameOfObject), stuck: [...stuck.values()] };
}
/** Carries out a decision on each candidate. `left` holds what was spared and what is stuck. */
async function removeBy(session, candidates, decide, confirm = true) {
    const decided = candidates.map((candidate) => ({ live: candidate.live, decision: decide(candidate) }));
    const spared = decided.flatMap(({ live, decision }) => typeof decision === 'string' ? [] : [{ object: nameOfObject(live), reason: decision.leave }]);
    const removal = await removeAll(session, decided.filter(({ decision }) => decision === 'delete').map(({ live }) => live), confirm);
    for (const { object, reason } of removal.stuck)
        session.log.warn(`${object} should be gone, but ${reason}.`);
    return { ...removal, left: [...spared, ...removal.stuck] };
}

;// CONCATENATED MODULE: ./src/release/tenants.ts
// Deleting a Namespace deletes all that is in it, whoever put it there.






/** Why an object keeps its namespace alive, if it does. */
function claimOn(object) {
    const { labels = {} } = object.metadata;
    const isStorage = object.kind === CORE.Secret.kind || object.kind === CORE.ConfigMap.kind;
    const release = isStorage ? (labels.owner === 'helm' ? labels.name : labels[LOCK_LABEL]) : undefined;
    if (release)
        return `it holds the release ${release}`;
    return isKept(object) ? `it holds ${nameOfObject(object)}, which is marked keep` : undefined;
}
/** Why a namespace must not be deleted, going by all that is in it now. */
async function reasonToKeep({ kube }, namespace) {
    const kinds = (await kube.servedKinds()).filter(({ namespaced, listable, kind }) => namespaced && listable && kind !== CORE.Event.kind);
    const preferred = new Map(kinds.reverse().map((resource) => [typeOf(resource), resource]));
    const options = { metadataOnly: true, keep: (object) => claimOn(object) !== undefined };
    const found = await inParallel(preferred.values(), (resource) => kube.list(resource, namespace, options).catch(ignoring(isForbidden)));
    // Another kind that this account may not list, it has not made either. But these could hide a release, or data.
    const unseen = [...preferred.values()].find((resource, index) => !found[index] && [CORE.Secret, CORE.ConfigMap, CORE.Claim].some((vital) => isA(vital, resource)));
    if (unseen)
        return `there is no permission to see whether it holds ${unseen.plural} that must stay`;
    return found.flatMap((listed) => listed?.items ?? []).map(claimOn)[0];
}
/** Marks the Namespaces among the candidates that must stay for what they hold. The release's own stays in any case. */
function withTenants(session, candidates) {
    return inParallel(candidates, async (candidate) => {
        const { name } = candidate.live.metadata;
        const isAtStake = isA(CORE.Namespace, candidate.live) && name !== session.settings.namespace;
        return isAtStake ? { ...candidate, need: await reasonToKeep(session, name) } : candidate;
    });
}

;// CONCATENATED MODULE: ./src/release/finish.ts














/** Deletes what the release no longer lists: what was guarded until the verdict, and what Helm silently failed to prune. */
async function prune(session, { journal }, content, sparesData) {
    const wanted = byKey([...content.objects, ...content.hooks.map(({ object }) => object)]);
    // What a first try made under a random name is surplus too.
    const refs = [...journal.dropped, ...(journal.touched ? journal.absent.filter((ref) => !holdsData(ref)) : [])].filter((ref) => !wanted.has(keyOf(ref)));
    const guarded = new Set(journal.guarded.map(keyOf));
    const candidates = [...(await session.kube.lookUp(refs)).values()].map((live) => ({
        live,
        holdsData: guarded.has(keyOfObject(live)),
    }));
    const { removed, left } = await removeBy(session, [...(await withTenants(session, candidates)), ...(await shedClaims(session, journal.pinned))], (candidate) => decidePrune(candidate, session.settings, sparesData), false);
    await unguard(session, journal);
    return { removed, left };
}
/** After a good verdict: sets the records straight, and prunes. Trouble here leaves the verdict as it is. */
async function finish(session, lock, content, sparesData) {
    const { revision, previous } = lock.journal;
    let history = [];
    let pruned = {};
    try {
        ;
        [history] = await Promise.all([ownHistory(session, lock), lock.amend({ phase: 'finishing' })]);
        await settleHistory(session, history, lock.journal, revision);
        [pruned] = await Promise.all([
            prune(session, lock, content, sparesData),
            pruneHistory(session, history, session.settings.historyMax),
        ]);
        lock.closeJournal();
    }
    catch (error) {
        if (isInterruption(error))
            throw error;
        const isDeferred = error instanceof Unreachable;
        session.log.warn(`The release is ready, but tidying up after it failed: ${(0,runtime_errors/* messageOf */.bD)(error)}.${isDeferred ? ' The next run finishes that.' : ''}`);
        if (!isDeferred)
            lock.closeJournal();
    }
    const liveCommit = commitOf(history.find(({ number }) => number === revision));
    return {
        status: 'deployed',
        reason: '',
        changed: true,
        revision,
        previousRevision: previous,
        liveCommit,
        ...describeContent(content),
        ...(isSet(session.extra, '--hide-notes') && { notes: undefined }),
        ...pruned,
    };
}

;// CONCATENATED MODULE: ./src/release/adopted.ts





/** Puts adopted objects back as they were. Only the process that adopted them has their snapshots. */
async function restoreAdopted({ kube, settings }, journal, snapshots) {
    const known = byKey(snapshots);
    const report = { restored: [], left: [] };
    await inParallel(journal.adopted, async (ref) => {
        const snapshot = known.get(keyOf(ref));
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
            if (!(error instanceof ApiError))
                throw error;
            leave(`it was adopted, and could not be put back as it was: ${error.message}`);
        }
    });
    return report;
}

;// CONCATENATED MODULE: ./src/release/census.ts







/** The claims that these objects' StatefulSets have made. */
async function claimsOf({ kube }, objects) {
    const sets = objects.filter((object) => isStatefulSet(object) && object.spec?.volumeClaimTemplates?.length);
    const byNamespace = Map.groupBy(sets, ({ metadata }) => metadata.namespace);
    const found = await inParallel(byNamespace, ([namespace, here]) => {
        const keep = (claim) => here.some((set) => isClaimOf(set, claim));
        return kube.list(CORE.Claim, namespace, { keep }).catch(ignoring(isForbidden, isNotFound));
    });
    return found.flatMap((listed) => listed?.items ?? []);
}
/** For hooks: one for another event, such as a test, may be of a kind that this account cannot read. */
async function lookUpReadable({ kube }, refs) {
    const kinds = Map.groupBy(refs, ({ kind }) => kind).values();
    const found = await inParallel(kinds, (alike) => kube.lookUp(alike).catch(ignoring(isForbidden)));
    return new Map(found.flatMap((objects) => [...(objects ?? [])]));
}
/** Which of some revisions' objects exist. Each is looked up once, so that the known ones can be while Helm renders. */
class Census {
    #asked = new Set();
    #found = new Map();
    #session;
    constructor(session) {
        this.#session = session;
    }
    /** The metadata of everything found so far, by key. One call at a time. */
    async take(contents) {
        const session = this.#session;
        const unasked = (objects) => objects.filter((object) => !this.#asked.has(keyOfObject(object))).map(refOf);
        const objects = contents.flatMap((content) => content.objects);
        const hooks = contents.flatMap((content) => content.hooks).map(({ object }) => object);
        const lookUps = [
            session.kube.lookUp(unasked(objects)),
            lookUpReadable(session, unasked(hooks)),
            claimsOf(session, objects).then(byKey),
        ];
        for (const object of [...objects, ...hooks])
            this.#asked.add(keyOfObject(object));
        for (const [key, object] of (await Promise.all(lookUps)).flatMap((found) => [...found]))
            this.#found.set(key, object);
        return this.#found;
    }
}

;// CONCATENATED MODULE: ./src/release/dependents.ts
// Deleting a claim, volume, CRD or Namespace breaks or deletes what stands on it. Pure.





/** At any depth, so that a CronJob or a custom resource counts as well as a Deployment. */
function mentions({ spec }, field, name) {
    return leavesOf(spec).some(([path, value]) => path.at(-1) === field && value === name);
}
function standsOn(object, base) {
    const { name, namespace } = base.metadata;
    if (keyOfObject(object) === keyOfObject(base))
        return true;
    if (isClaim(base)) {
        return isClaimOf(object, base) || (object.metadata.namespace === namespace && mentions(object, 'claimName', name));
    }
    if (isA(CORE.Namespace, base))
        return object.metadata.namespace === name;
    if (isA(CORE.Crd, base)) {
        return groupOf(object) === valueAt(base, ['spec', 'group']) && object.kind === valueAt(base, ['spec', 'names', 'kind']);
    }
    const isReserved = (field) => valueAt(base, ['spec', 'claimRef', field]) === object.metadata[field];
    return mentions(object, 'volumeName', name) || (isClaim(object) && isReserved('name') && isReserved('namespace'));
}
/** Those of the manifests in `leaving` that must stay for the sake of `staying`: by key, with the reason. */
function stillNeeded(leaving, staying) {
    const needed = new Map();
    const candidates = leaving.filter(holdsData);
    // What has to stay has needs of its own, as a claim has its volume.
    for (let users = staying; users.length > 0;) {
        const found = [];
        for (const base of candidates.filter((candidate) => !needed.has(keyOfObject(candidate)))) {
            const user = users.find((object) => standsOn(object, base));
            if (!user)
                continue;
            const isMoved = keyOfObject(user) === keyOfObject(base);
            needed.set(keyOfObject(base), isMoved ? 'the chart still has it, outside its manifest' : `${nameOfObject(user)} still needs it`);
            found.push(base);
        }
        users = found;
    }
    return needed;
}
/** Marks the candidates that must stay for the sake of those that `decide` leaves, such as the claim of a kept StatefulSet. */
function withNeeds(candidates, decide) {
    const objectOf = ({ manifest, live }) => manifest ?? live;
    const { delete: doomed = [], leave = [] } = Object.groupBy(candidates, (candidate) => {
        const decision = decide(candidate);
        return typeof decision === 'string' ? decision : 'leave';
    });
    const needed = stillNeeded(doomed.map(objectOf), leave.map(objectOf));
    return candidates.map((candidate) => ({ ...candidate, need: needed.get(keyOfObject(candidate.live)) ?? candidate.need }));
}

;// CONCATENATED MODULE: ./src/release/cleanup.ts










async function hasOlderVolume({ kube }, claim, journal) {
    const name = claim.spec?.volumeName;
    // A provisioner names the volume after the claim that it was made for.
    if (!name || name === `pvc-${claim.metadata.uid}`)
        return false;
    const ref = refTo(CORE.Volume, undefined, name);
    if (journal.absent.some((absent) => keyOf(absent) === keyOf(ref)))
        return false;
    const volume = await kube.get(ref, true).catch(ignoring(isForbidden));
    // Times are in whole seconds, so a tie counts as older.
    return !(Date.parse(volume?.metadata.creationTimestamp ?? '') > Date.parse(journal.since));
}
/** What the workloads that stay still need: after a failed rollback they may be on the failed revision. */
async function needsOfWhatStays({ kube }, made, journal) {
    const existed = new Set(journal.existed);
    const staying = [...byKey(made.flatMap(({ objects }) => objects)).values()].filter((object) => runsPods(object) && existed.has(keyOfObject(object)));
    const live = (await inParallel(staying, (object) => kube.get(refOf(object)))).filter((object) => object !== undefined);
    return new Set(live.flatMap((object) => needsOf(podSpecOf(object)).map((need) => `${object.metadata.namespace}/${need}`)));
}
/** A volume from the chart stays, but once its claim is gone it would never bind again. */
async function freeVolumes({ kube, settings }, claims) {
    await inParallel(claims, async ({ spec, metadata }) => {
        const ref = refTo(CORE.Volume, undefined, spec?.volumeName ?? '');
        const volume = ref.name ? await kube.get(ref).catch(ignoring(isForbidden)) : undefined;
        if (!volume || !isOwnedBy(volume, settings) || volume.spec?.claimRef?.uid !== metadata.uid) {
            return;
        }
        await kube.merge(ref, { spec: { claimRef: { uid: null, resourceVersion: null } } });
    });
}
/** A StatefulSet that is set to take its claims with it must first let go of those that are to stay. */
async function disown({ kube }, doomed, spared) {
    for (const claim of spared.filter(isClaim)) {
        const owners = claim.metadata.ownerReferences ?? [];
        const set = doomed.find((object) => isStatefulSet(object) && owners.some(({ uid }) => uid === object.metadata.uid));
        if (!set)
            continue;
        await kube.merge(refOf(set), { spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Retain' } } });
        await kube.merge(refOf(claim), { metadata: { ownerReferences: owners.filter(({ uid }) => uid !== set.metadata.uid) } });
    }
}
/** Everything that the run may have made, as it is now. A hook's object counts only on a first install. */
async function candidatesOf(session, journal, made) {
    const manifests = byKey(made.flatMap(({ objects }) => objects).filter(({ metadata }) => metadata.name));
    const hooks = byKey(journal.isInstall ? made.flatMap((content) => content.hooks.map(({ object }) => object)) : []);
    const existed = new Set(journal.existed);
    const refs = [...journal.absent, ...[...manifests.values(), ...hooks.values()].map(refOf)].filter((ref) => !existed.has(keyOf(ref)));
    const [found, claims] = await Promise.all([lookUpReadable(session, refs), claimsOf(session, [...manifests.values()])]);
    const offspring = byKey(claims.filter((claim) => !found.has(keyOfObject(claim))));
    return inParallel([...found, ...offspring], async ([key, object]) => {
        const claim = isClaim(object) ? await session.kube.get(refOf(object)) : undefined;
        const isHook = hooks.has(key) && Boolean(object.metadata.annotations?.['helm.sh/hook']);
        const isOlder = claim && (await hasOlderVolume(session, claim, journal));
        return {
            live: claim ?? object,
            manifest: manifests.get(key),
            isOffspring: isHook || offspring.has(key),
            hasOlderVolume: isOlder,
        };
    });
}
/** Removes what the run created, and checks that it is gone. */
async function removeWhatIsNew(session, request) {
    const { journal, made, live, sparesBoundClaims, only } = request;
    const [found, inUse] = await Promise.all([
        candidatesOf(session, journal, made),
        live ? new Set() : needsOfWhatStays(session, made, journal),
    ]);
    const { since, isInstall, existed } = journal;
    const wanted = new Set(live?.objects.map(keyOfObject));
    const facts = { ...session.settings, since, isInstall, existed: new Set(existed), wanted, inUse, sparesBoundClaims };
    const candidates = withNeeds(found, (candidate) => decideUndo(candidate, facts));
    // A chart finds its generated password again only if the Secret stays with the data.
    const sparesData = sparesBoundClaims &&
        candidates.some(({ live: object }) => isClaim(object) && object.spec?.volumeName && !facts.existed.has(keyOfObject(object)));
    const decide = (candidate) => {
        const decision = (only?.(candidate.live) ?? true) ? decideUndo(candidate, facts) : 'ignore';
        const isPassword = sparesData && decision === 'delete' && isA(CORE.Secret, candidate.live);
        return isPassword ? { leave: 'it may hold the password to a claim that stays' } : decision;
    };
    const [doomed = [], spared = []] = [true, false].map((goes) => candidates.filter((candidate) => (decide(candidate) === 'delete') === goes).map((candidate) => candidate.live));
    await disown(session, doomed, spared);
    const { removed, left, stuck } = await removeBy(session, candidates, decide);
    await freeVolumes(session, doomed.filter((object) => isClaim(object) && removed.includes(nameOfObject(object))));
    return { removed, left, isStuck: stuck.length > 0 };
}

;// CONCATENATED MODULE: ./src/release/commands.ts
/** What a person runs to see the release and bring `revision` back. A bare `helm rollback` may pick a failed one, so it is always named. */
function commandsFor({ settings }, revision, obstacle) {
    const { release, namespace } = settings;
    const scope = `--namespace ${namespace}`;
    const look = [`helm history ${release} ${scope}`, `kubectl get pods ${scope}`];
    if (revision === undefined)
        return [...look, `helm uninstall ${release} ${scope}`];
    // Unlike plain Helm's, that one spares adopted objects and data.
    look.push(`# "action: rollback" with "revision: ${revision}" is the safer form of the command below.`);
    const rollback = `helm rollback ${release} ${revision} ${scope}`;
    if (/Apply failed with/.test(obstacle)) {
        return [...look, '# This takes the field away from its other manager:', `${rollback} --force-conflicts`];
    }
    if (/^hook /.test(obstacle))
        return [...look, '# This skips the hook that failed:', `${rollback} --no-hooks`];
    if (/is invalid|immutable|Forbidden/.test(obstacle)) {
        return [
            ...look,
            "# Either deploy a chart that keeps that field's present value, or save the object's data, delete it, and run:",
            rollback,
        ];
    }
    return [...look, rollback];
}

;// CONCATENATED MODULE: ./src/readiness/live-hooks.ts



function isGettingNowhere(hook, view) {
    const warningsOf = ({ metadata }) => view.warnings.get(metadata.uid ?? '') ?? [];
    const pods = currentPodsOf(hook, view.children).filter((pod) => !hasEnded(pod));
    if (pods.length === 0) {
        const isActive = Boolean(hook.status?.active);
        return !isActive && creationSigns(hook, warningsOf(hook)).some(({ kind }) => kind === 'blocked');
    }
    const isStuck = (pod) => !containersOf(pod).some(({ state }) => state?.running) &&
        // A Job that is within its retries will start again; a bare Pod would do so for ever.
        podSigns(pod, warningsOf(pod)).some((sign) => sign.kind === 'crash' ? !isJob(hook) && sign.failedStarts > 1 : sign.kind !== 'slow');
    return pods.every(isStuck);
}
/** The hook Jobs and Pods that have not ended: those at work or about to be, and those that cannot start. */
function liveHooks(hooks, view) {
    const keys = new Set(hooks.filter(runsToEnd).map((hook) => keyOf(refOf(hook))));
    const live = [...keys]
        .flatMap((key) => view.objects.get(key) ?? [])
        .filter((hook) => hook.metadata.annotations?.['helm.sh/hook'] && !hasEnded(hook));
    const stuck = live.filter((hook) => isGettingNowhere(hook, view));
    return { running: live.filter((hook) => !stuck.includes(hook)), stuck };
}

;// CONCATENATED MODULE: ./src/release/hooks.ts









const hooks_TICK = 500;
// A test changes nothing, so a hanging one must not hold up a rollback or the next run.
const isTest = ({ events }) => events.every((event) => event === 'test');
/**
 * Waits for hooks that are at work, since one may be a migration, and deletes those that cannot start. Helm must not be
 * running: Helm 3 takes a deleted hook for a successful one. Returns the reason to stop if a hook outlasts the timeout.
 */
async function outwaitHooks(session, hooks) {
    const { observer, clock, log, signal, settings } = session;
    const all = hooks.map(({ object }) => object).filter((object) => runsToEnd(object) && object.metadata.name);
    if (all.length === 0)
        return undefined;
    const tests = new Set(hooks.filter(isTest).map(({ object }) => keyOfObject(object)));
    const deadline = clock.now() + settings.timeout;
    await observer.track(all);
    for (let isFresh = false, said = '';;) {
        signal.throwIfAborted();
        const { running, stuck } = liveHooks(all, observer.view());
        const names = running
            .filter((hook) => !tests.has(keyOfObject(hook)))
            .map((hook) => nameOfObject(hook))
            .join(', ');
        const isOver = !names || clock.now() >= deadline;
        if (isOver && isFresh) {
            for (const name of (await removeAll(session, stuck)).removed)
                log.note(`Deleted the hook ${name}, which could not start.`);
            return names
                ? `The hook ${names} is still running after a further ${(0,runtime_clock/* formatDuration */.a3)(settings.timeout)}, and was left to finish. The next run goes on from there`
                : undefined;
        }
        if (names && names !== said)
            log.info(`Waiting for the hook ${(said = names)} to finish`);
        isFresh = isOver;
        await (isOver ? observer.refresh() : (0,runtime_clock/* within */.ux)(clock, hooks_TICK, observer.changed()));
    }
}
/** Without `before-hook-creation`, Helm fails on a hook object that is already there. */
function blocksNextRun({ deletePolicies }) {
    return deletePolicies.length > 0 && !deletePolicies.includes('before-hook-creation');
}
/** Deletes the spent hooks that an interrupted Helm would have, and those that would make the next Helm fail. */
async function clearHooks(session, hooks, since) {
    const candidates = hooks.filter(({ object, deletePolicies }) => object.metadata.name && !holdsData(object) && deletePolicies.some((policy) => policy.startsWith('hook-')));
    const doomed = await Promise.all([...new Map(candidates.map((hook) => [keyOfObject(hook.object), hook])).values()].map(async (hook) => {
        const live = await session.kube.get(refOf(hook.object), !runsToEnd(hook.object)).catch(ignoring(isForbidden));
        if (!live?.metadata.annotations?.['helm.sh/hook'] || isKept(live) || belongsToAnother(live, session.settings))
            return [];
        if (runsToEnd(live) && !hasEnded(live) && !isTest(hook))
            return [];
        const isSpent = hook.deletePolicies.includes(runsToEnd(live) && judge(live).state === 'failed' ? 'hook-failed' : 'hook-succeeded');
        return isSpent || (blocksNextRun(hook) && (runsToEnd(live) || isCreatedSince(live, since))) ? [live] : [];
    }));
    await removeAll(session, doomed.flat());
}

;// CONCATENATED MODULE: ./src/release/irreversible.ts
// What a rollback does not undo, in the words of the summary.



function effectsOf(hooks) {
    const ran = hooks.filter(({ hasRun, object, events }) => hasRun && runsToEnd(object) && !events.includes('test'));
    return [...new Set(ran.map(({ object }) => `Whatever the hook ${nameOfObject(object)} did`))];
}
/** For after a rollback. An object that is made anew has what its manifest says, but not its old address or others' additions. */
async function lossesOf(session, { dropped, since }) {
    // Times are in whole seconds, so a tie counts as older.
    const isNew = (created = '') => Date.parse(created) > Date.parse(since);
    return [...(await lookUpReadable(session, dropped)).values()]
        .filter(({ metadata }) => isNew(metadata.creationTimestamp))
        .map((object) => `Deleting ${nameOfObject(object)}. It was made anew, without what the cluster or others had added to it`);
}

;// CONCATENATED MODULE: ./src/release/obstacles.ts




const RESTRICTS_OTHERS = /NetworkPolicy$|^(ResourceQuota|LimitRange|AuthorizationPolicy|PeerAuthentication)$|WebhookConfiguration$|AdmissionPolicy/;
/**
 * The new objects that cannot wait for the cleanup, since they could make the rollback fail. A rule may block Helm or the old
 * pods. A Job that the failed revision made again, after its TTL, has a template that cannot be patched back. A renamed workload
 * may hold a port or a volume that the old one needs, but it may also be serving, so it stays until the old one is applied.
 */
function obstaclesIn(newest, target, journal) {
    const wanted = byKey(target.objects);
    const absent = new Set(journal.absent.map(keyOf));
    const added = newest.objects.filter((object) => !wanted.has(keyOfObject(object)));
    const isRemade = (job) => {
        const earlier = wanted.get(keyOfObject(job));
        return earlier !== undefined && absent.has(keyOfObject(job)) && !(0,external_node_util_.isDeepStrictEqual)(earlier.spec, job.spec);
    };
    // Once a rollback has begun, such a Job may be the rollback's own.
    const remade = journal.rollbackRevision ? [] : newest.objects.filter((object) => isJob(object) && isRemade(object));
    return {
        beforeHelm: [...added.filter(({ kind }) => RESTRICTS_OTHERS.test(kind)), ...remade],
        beforeWait: added.filter(runsPods),
    };
}

;// CONCATENATED MODULE: ./src/release/hold.ts






function helmWaitsFor(object) {
    const { type, replicas, paused } = (object.spec ?? {});
    if (typeOf(object) === 'Service')
        return type === 'LoadBalancer';
    return isClaim(object) || (runsPods(object) && !isJob(object) && replicas !== 0 && !paused);
}
/** `excused` holds the keys of objects that this wait gives up on. */
async function holdFor(session, content, operation, excused = []) {
    const { kube, settings } = session;
    const hasPostHook = hooksFor(session, content, operation).some(({ events }) => events.includes(`post-${operation}`));
    if (!hasPostHook || settings.postHooks === 'after-apply')
        return { hold: undefined, obstacles: [] };
    const classes = await storageClassesFor(kube, content.objects);
    const reasonOf = (object) => {
        const exclusion = exclusionOf(object, settings);
        if (exclusion)
            return `excluded by ${exclusion}`;
        if (excused.includes(keyOfObject(object)))
            return 'unhealthy before this run';
        if (isPod(object) && (podSpecOf(object)?.restartPolicy ?? 'Always') !== 'Always')
            return 'a Pod that runs to its end';
        return awaitsFirstUse(object, classes, content.objects) ? 'a claim that nothing uses yet' : undefined;
    };
    const obstacles = content.objects
        .filter((object) => helmWaitsFor(object) && reasonOf(object))
        .map((object) => `${nameOfObject(object)} (${reasonOf(object)})`);
    // Helm fails on a Job that its TTL has removed, and waits for ever on a suspended one.
    const suitsHelm = (job) => {
        const { ttlSecondsAfterFinished: ttl = Infinity, suspend } = (job.spec ?? {});
        return ttl * 1000 > 2 * settings.timeout && !suspend && !reasonOf(job);
    };
    return { hold: { jobs: content.objects.filter(isJob).every(suitsHelm) }, obstacles };
}

;// CONCATENATED MODULE: ./src/release/residue.ts
// The API server derives some fields from others. No manifest lists them, so no patch of Helm's takes them back.






const FIELDS = ['serviceAccountName', 'serviceAccount'];
function podSpecPath(object) {
    if (typeOf(object) === 'CronJob.batch')
        return ['spec', 'jobTemplate', 'spec', 'template', 'spec'];
    return runsPods(object) && !runsToEnd(object) ? ['spec', 'template', 'spec'] : undefined;
}
function namesAccount(object) {
    const path = object && podSpecPath(object);
    return path !== undefined && FIELDS.some((field) => valueAt(object, [...path, field]));
}
/**
 * The workloads that name a service account in one of the earlier revisions, and none in the next. The server would copy the
 * name back from the old field `serviceAccount`, and their pods would go on needing an account that is about to be deleted.
 */
function leavingTheirAccount(earlier, next) {
    const named = byKey(earlier.flatMap(({ objects }) => objects).filter(namesAccount));
    return next.objects.filter((object) => named.has(keyOfObject(object)) && !namesAccount(object));
}
async function clearAccounts({ kube }, workloads) {
    const cleared = Object.fromEntries(FIELDS.map((field) => [field, null]));
    await inParallel(workloads, (object) => {
        const patch = (podSpecPath(object) ?? []).reduceRight((inner, key) => ({ [key]: inner }), cleared);
        return kube.merge(refOf(object), patch);
    });
}
/** The keys that a revision is about to add to existing Secrets through `stringData`, which the server moves into `data`. */
async function keysToBeAdded({ kube }, good, next) {
    const before = byKey(good?.objects ?? []);
    const added = await inParallel(next.objects.filter((object) => isA(CORE.Secret, object)), async (secret) => {
        const earlier = before.get(keyOfObject(secret));
        const fresh = Object.keys(secret.stringData ?? {}).filter((key) => valueAt(earlier, ['stringData', key]) === undefined);
        // One that is there already, such as a password that only the first install wrote, must never be removed.
        const live = earlier && fresh.length > 0 ? await kube.get(refOf(secret)) : undefined;
        return { secret: refOf(secret), keys: live ? fresh.filter((key) => valueAt(live, ['data', key]) === undefined) : [] };
    });
    return added.filter(({ keys }) => keys.length > 0);
}
/** Clears what would otherwise outlast a rollback to `target`, or make it fail. */
async function clearTheWay({ kube }, newest, target, added) {
    await inParallel(added, ({ secret, keys }) => kube.merge(secret, { data: Object.fromEntries(keys.map((key) => [key, null])) }));
    // Server-side apply leaves the defaults of a rolling update in place, and then rejects `Recreate` because of them.
    const recreates = (object) => valueAt(object, ['spec', 'strategy', 'type']) === 'Recreate';
    const failed = byKey(newest.objects);
    const deployments = target.release.apply_method === 'ssa' ? target.objects.filter((object) => isA(CORE.Deployment, object)) : [];
    await inParallel(deployments.filter((object) => recreates(object) && !recreates(failed.get(keyOfObject(object)))), (object) => kube.merge(refOf(object), { spec: { strategy: { type: 'Recreate', rollingUpdate: null } } }, 'helm'));
}

;// CONCATENATED MODULE: ./src/helm/failure.ts


const FINAL = [
    DENIAL,
    /is forbidden|forbidden: |is invalid|is immutable/,
    /Apply failed with \d+ conflict|failed to create typed/,
    /execution error at|parse error (at|on)|error calling (?!lookup)|failed parsing --set|failed to parse /,
    /invalid ownership metadata/,
];
const TRANSIENT = [
    /connection (refused|reset|lost|timed out)|was refused|broken pipe|no route to host|network is unreachable|no such host|server misbehaving/i,
    /\bEOF\b|i\/o timeout|handshake timeout|Client\.Timeout|use of closed network|server closed idle connection|transport connection broken/,
    /deadline exceeded|request canceled|Too large resource version|upstream connect error|no healthy upstream|status unknown for quota/,
    /http2:|stream error|unexpected error when reading response body/,
    /etcdserver:|leader changed|rpc error: code = (Unavailable|DeadlineExceeded)|apiserver is shutting down|apiserver not ready|storage is \(re\)initializing/,
    /too many requests|try again later|rate limit/i,
    /the server is currently unable|an error on the server|unable to return a response in the time|did not complete within|could not be completed at this time/,
    /Internal error occurred|internal server error|bad gateway|service unavailable|gateway time-?out|(status code|status:?|:) (429|50[0234])\b/i,
    /the object has been modified|Operation cannot be fulfilled/,
    /cluster unreachable|could not get (apiVersions|server version)|failed to download openapi/,
];
/** What Helm said went wrong, on one line. It can quote a whole Secret, so quoted data is cut out. */
function errorIn(stderr) {
    const start = stderr.search(/^Error: /m);
    const lines = stderr.slice(Math.max(start, 0)).split('\n');
    const text = lines.filter((line) => !/^(helm\.go:\d+: .*\[debug\]|level=(DEBUG|INFO)|Use --debug flag)/.test(line)).join('\n');
    return ((0,runtime_text/* oneLine */.T)(text)
        .replace(/^Error: ((UPGRADE|INSTALLATION) FAILED: )?/, '')
        .replace(/unknown anchor '.*?'/, 'unknown anchor')
        .replace(/(\\*"(?:data|stringData)\\*":\s*)\{[^{}]*\}/g, '$1{…}') || 'Helm ended without a message');
}
/** Whether running Helm again may succeed. Helm tells only in words, and wraps them freely. */
function isTransient(error) {
    // A webhook that cannot be reached counts whatever the reason, its own certificate included.
    if (/failed calling webhook|conversion webhook .* failed/.test(error))
        return true;
    if (/x509: |tls: (bad|unknown) certificate/.test(error) || FINAL.some((pattern) => pattern.test(error)))
        return false;
    return TRANSIENT.some((pattern) => pattern.test(error));
}
/** Helm prints a server's words without its code, so an error that is neither transient nor this is simply unknown. */
function isFinal(error) {
    const refusal = /forbidden|denied|not allowed|invalid|already exists|not found|cannot be handled|x509|template|schema|in progress|post.?render/i;
    return (FINAL.some((pattern) => pattern.test(error)) ||
        refusal.test(error) ||
        /\b(job|pod)\b.* failed|Job Failed|Pod Failed/.test(error));
}
/** Helm says this of a kind that is missing, but also of one whose discovery request failed. */
function isUnknownKind(error) {
    return /no matches for kind|resource mapping not found/.test(error);
}
const ADVICE = [
    [DENIAL, 'An admission policy denied this: change the chart to satisfy it.'],
    [
        /Apply failed with \d+ conflict/,
        'Another manager owns that field: leave it out of the chart, or add --force-conflicts to "helm-args".',
    ],
    [/invalid ownership metadata/, 'Rename or delete that object, or set "take-ownership: true" to adopt it.'],
    [/is immutable|updates to .* are forbidden/, 'That field cannot be changed: keep its value, or give the object a new name.'],
    [/is forbidden: User/, 'Grant that right to the deploying account.'],
    [/x509: /, "Check the kubeconfig's server and certificate authority."],
];
function withAdvice(error) {
    const advice = ADVICE.find(([pattern]) => pattern.test(error))?.[1];
    return advice ? `${error.replace(/\.$/, '')}. ${advice}` : error;
}
function isUnauthorized(error) {
    return /Unauthorized|asked for the client to provide credentials|getting credentials: exec/.test(error);
}

;// CONCATENATED MODULE: ./src/release/supervise.ts


// A second blip must not use up a deadline that a long hook has let pass.
const LEAST_TRIES = 4;
const STALLED = 'it stopped making progress';
/** Whether an error of Helm's is worth another try, after `faults` earlier ones. */
async function mayPass({ renewable, kube }, error, faults) {
    if (isTransient(error))
        return true;
    // The rest can come from a passing fault, but is far more often real.
    if (faults >= (error === STALLED ? LEAST_TRIES - 1 : 2))
        return false;
    const [, kind, apiVersion] = /no matches for kind "(.+?)" in version "(.+?)"/.exec(error) ?? [];
    if (kind && apiVersion)
        return (await kube.resourceOf({ apiVersion, kind })) !== undefined;
    return isUnauthorized(error) ? renewable : !isFinal(error);
}
async function runOnce({ helm, settings, log }, { wait, isHolding = false }, args) {
    const running = helm.start([...args, ...helm.clusterArgs(settings.namespace)]);
    try {
        const failure = await wait.whileHelmRuns({ ...running, isHolding });
        if (failure)
            return failure === 'stalled' ? STALLED : failure;
        const { ok, stderr } = await running.exited;
        if (!ok)
            return errorIn(stderr);
        for (const warning of new Set(stderr.match(/\bwarning:? .*/gi)))
            log.info(`Helm: ${warning}`);
        return undefined;
    }
    finally {
        await running.stop();
    }
}
/** Runs the command under the wait's eye, and again after each passing fault. Helm is gone when this settles. */
function supervise(session, command) {
    return retry({ ...session.kube.policy, leastTries: LEAST_TRIES }, async (faults) => {
        const error = await runOnce(session, command, await command.prepare(faults));
        if (typeof error !== 'string')
            return error;
        session.signal.throwIfAborted();
        if (await command.isDone())
            return undefined;
        const passes = await mayPass(session, error, faults);
        // Running Helm again would delete a live hook, and a hook that has failed is the real cause.
        const hookFailure = await command.wait.failedHook(passes);
        if (hookFailure || !passes)
            return hookFailure ?? { cause: `Helm failed: ${withAdvice(error)}`, evidence: [] };
        await command.setBack?.(error);
        throw new Transient(`Helm: ${error}`);
    });
}

;// CONCATENATED MODULE: ./src/release/rollback.ts











/**
 * `helm rollback` acts on the difference between two manifests, not on the cluster. Given one that lists just the target's
 * objects, as the newest revision left them, it deletes nothing and misses nothing.
 */
function manifestToRollBackFrom(newest, target) {
    const wanted = byKey(target.flatMap(({ objects }) => objects));
    const isShown = ({ objects }) => objects.every((object) => wanted.has(keyOfObject(object)));
    const shown = byKey(newest.filter(isShown).flatMap(({ objects }) => objects));
    return disguise(newest, isShown, target.filter(({ objects }) => objects.some((object) => !shown.has(keyOfObject(object)))));
}
/** Helm holds post-rollback hooks back only where its wait can end. A rollback cannot be refused, so otherwise they go ahead. */
async function paceOf(session, target, unhealthy, leaving) {
    const { hold, obstacles } = await holdFor(session, target, 'rollback', unhealthy);
    const all = [...obstacles, ...leaving.map((object) => `${nameOfObject(object)} (still on a service account)`)];
    if (hold && all.length > 0) {
        session.log.note(`The post-rollback hook was not held back, since Helm would have waited for ${all.join(', ')}.`);
    }
    return { version: await session.helm.version(), timeout: session.settings.timeout, hold: all.length > 0 ? undefined : hold };
}
/** Runs `helm rollback`, unless an interrupted run has already seen it through. */
async function runHelm(session, lock, wait, newest, target) {
    const { records, settings, extra } = session;
    const from = newest.release.version;
    const ownRecord = async () => (await ownHistory(session, lock)).find(({ number }) => number === from + 1);
    const isDone = async () => (await ownRecord())?.status === 'deployed';
    const leaving = leavingTheirAccount([newest], target);
    const pace = await paceOf(session, target, lock.journal.unhealthy, leaving);
    const prepare = async () => {
        await lock.amend({ rollbackRevision: from + 1, disguised: from });
        // Left in place, an unfinished rollback would be what Helm starts from, and the difference would be empty.
        const unfinished = await ownRecord();
        if (unfinished)
            await records.remove(unfinished);
        await Promise.all([
            records.correct(from, { manifest: manifestToRollBackFrom(newest.documents, target.documents) }),
            clearHooks(session, hooksFor(session, target, 'rollback').filter(blocksNextRun), lock.since),
            clearTheWay(session, newest, target, lock.journal.addedKeys ?? []),
        ]);
        return rollbackArgs(settings.release, target.release.version, pace, extra);
    };
    const wasDone = lock.journal.rollbackRevision !== undefined && (await isDone());
    const failure = wasDone ? undefined : await supervise(session, { wait, isHolding: pace.hold !== undefined, prepare, isDone });
    if (!failure)
        await clearAccounts(session, leaving);
    return failure;
}
/** Left in place, its record would tell Helm that the target's objects are live, and the next try would change nothing. */
async function dropIfNeverApplied(session, lock, revision) {
    const hooks = (await session.records.read(revision))?.hooks ?? [];
    const wasStopped = hooks.some(({ events, last_run }) => events?.includes('pre-rollback') && last_run?.phase !== 'Succeeded');
    const record = (await ownHistory(session, lock)).find(({ number }) => number === revision);
    if (record && wasStopped && !isSet(session.extra, '--no-hooks'))
        await session.records.remove(record);
}
/** Brings back `target` over the `newest` record, waits for it, and leaves the history true either way. */
async function rollBack(session, lock, newest, target, onApplied) {
    const { unhealthy, previous } = lock.journal;
    const [revision, to] = [newest.release.version + 1, target.release.version];
    const settleOn = async (deployed) => settleHistory(session, await ownHistory(session, lock), lock.journal, deployed);
    session.log.info(`Rolling back to revision ${to}`);
    await watch(session, target, 'rollback');
    const wait = new Wait(session, 'rollback', unhealthy);
    try {
        await wait.aim(targetsOf(session, target, 'rollback'));
        const helmFailure = await attempt(() => runHelm(session, lock, wait, newest, target));
        await settleOn(helmFailure ? previous : revision);
        if (!helmFailure)
            await onApplied?.();
        // Even a rollback that failed is looked at once, to tell the present state.
        const waitFailure = await wait.untilReady(helmFailure ? 0 : session.settings.timeout);
        const failure = helmFailure ?? waitFailure;
        if (failure) {
            await markFailed(session, revision, `rollback to ${to}: ${failure.cause}`, !helmFailure);
            if (helmFailure)
                await dropIfNeverApplied(session, lock, revision);
            await settleOn(previous);
        }
        return { failure, objects: wait.report() };
    }
    finally {
        wait.close();
    }
}

;// CONCATENATED MODULE: ./src/release/recover.ts















// The good revision, the failed one and the rollback: what a person needs to see what happened.
const LEAST_HISTORY = 3;
async function undo(scene, live) {
    const { session, lock, made, sparesBoundClaims = false } = scene;
    if (!session.settings.cleanupOnFail) {
        session.log.note('What the failed revision created was left in place, since "cleanup-on-fail" is false.');
        return { undone: {}, isStuck: false };
    }
    const { removed, left, isStuck } = await removeWhatIsNew(session, { journal: lock.journal, made, live, sparesBoundClaims });
    return { undone: { removed, left }, isStuck };
}
function merged(...parts) {
    const all = parts.filter((part) => part !== undefined);
    return {
        removed: all.flatMap(({ removed = [] }) => removed),
        restored: all.flatMap(({ restored = [] }) => restored),
        left: all.flatMap(({ left = [] }) => left),
    };
}
async function removeInstall(scene) {
    const { session, lock, cause, own } = scene;
    const adopted = await restoreAdopted(session, lock.journal, scene.snapshots);
    const { undone: cleanup, isStuck } = await undo(scene, undefined);
    const undone = merged(adopted, cleanup);
    const { base, baseStatus } = lock.journal;
    for (const revision of own)
        await session.records.remove(revision);
    if (baseStatus)
        await session.records.correct(base, { status: baseStatus });
    if (!isStuck)
        return { status: 'removed', reason: cause, changed: false, ...undone };
    const reason = `${cause}. Removing the first install did not finish: some of its objects are still there`;
    return {
        status: 'rollback-failed',
        reason,
        changed: true,
        ...undone,
        commands: [`kubectl get all,pvc --namespace ${session.settings.namespace}`],
    };
}
async function returnTo(scene, target) {
    const { session, lock, cause, made } = scene;
    const to = target.release.version;
    const newest = made.at(-1);
    const early = [await restoreAdopted(session, lock.journal, scene.snapshots)];
    const removeEarly = async (obstacles) => {
        if (obstacles.length === 0 || !session.settings.cleanupOnFail)
            return;
        const keys = byKey(obstacles);
        const only = (object) => keys.has(keyOfObject(object));
        const { removed } = await removeWhatIsNew(session, {
            journal: lock.journal,
            made,
            live: undefined,
            sparesBoundClaims: true,
            only,
        });
        early.push({ removed });
    };
    const { beforeHelm, beforeWait } = obstaclesIn(newest, target, lock.journal);
    await removeEarly(beforeHelm);
    const { failure, objects } = await rollBack(session, lock, newest, target, () => removeEarly(beforeWait));
    // A rollback hook that is still running may use what the cleanup would remove.
    const running = failure && (await outwaitHooks(session, target.hooks));
    const cleanup = running ? undefined : await undo(scene, failure ? undefined : target);
    const common = { objectsAfter: objects, ...merged(...early, cleanup?.undone) };
    if (failure) {
        const reason = `${cause}. The rollback to revision ${to} failed too: ${failure.cause}`;
        return {
            status: 'rollback-failed',
            reason,
            changed: true,
            evidence: failure.evidence,
            commands: commandsFor(session, to, failure.cause),
            ...common,
        };
    }
    const history = await ownHistory(session, lock);
    const { historyMax } = session.settings;
    await pruneHistory(session, history, historyMax && Math.max(historyMax, LEAST_HISTORY));
    const live = {
        revision: lock.journal.rollbackRevision,
        rolledBackTo: to,
        liveCommit: commitOf(history.at(-1)),
        url: describeContent(target).url,
    };
    const notUndone = await lossesOf(session, lock.journal);
    return { status: 'rolled-back', reason: cause, changed: false, notUndone, ...live, ...common };
}
async function leaveAsItIs(scene) {
    const { session, lock, cause } = scene;
    const { rollbackOnFailure, cleanupOnFail } = session.settings;
    const { target } = lock.journal;
    const why = rollbackOnFailure ? 'it has no good revision to return to' : '"rollback-on-failure" is false';
    session.log.note(`The release was left as it is, since ${why}.`);
    const cleanup = cleanupOnFail && !rollbackOnFailure ? await undo(scene, undefined) : undefined;
    const commands = target ? commandsFor(session, target, '') : undefined;
    return { status: 'failed', reason: cause, changed: true, commands, ...cleanup?.undone };
}
/** Marks the run's revision `failed` and the good one `deployed`, unless an interrupted recovery has already rolled back. */
async function correctRecords({ session, lock, cause, own }, history) {
    const { journal } = lock;
    const failed = own.at(-1);
    const isRolledBack = history.some(({ number, status }) => number === journal.rollbackRevision && status === 'deployed');
    // The good one comes first, so that there is never none.
    if (journal.target && !isRolledBack)
        await session.records.correct(journal.target, { status: 'deployed' });
    if (failed)
        await markFailed(session, failed.number, cause, journal.applied);
    if (!isRolledBack)
        await settleHistory(session, await ownHistory(session, lock), journal, journal.target);
}
async function putBack(scene, target) {
    const { session, lock, cause, own } = scene;
    const { touched, previous, isInstall } = lock.journal;
    if (own.length === 0 && !touched)
        return { status: 'refused', reason: cause, changed: false, revision: previous };
    if (!session.settings.rollbackOnFailure)
        return leaveAsItIs(scene);
    // Without a cleanup, dropping the records would only hide a release that still runs.
    if (isInstall)
        return session.settings.cleanupOnFail ? removeInstall(scene) : leaveAsItIs(scene);
    return target ? returnTo(scene, target) : leaveAsItIs(scene);
}
async function steps(session, lock, cause, memory) {
    await lock.amend({ phase: 'recovering', cause: storable(session, cause) });
    const { journal } = lock;
    const history = await ownHistory(session, lock);
    const own = history.filter((revision) => isOwnUpgrade(revision, journal));
    const [made, target] = await Promise.all([readContents(session, own), readContent(session, journal.target)]);
    const scene = { session, lock, cause, own, made, ...memory };
    const hooks = made.flatMap((content) => content.hooks);
    const common = {
        failedRevision: own.at(-1)?.number,
        notUndone: effectsOf(hooks),
        chart: made[0] && describeContent(made[0]).chart,
    };
    await correctRecords(scene, history);
    const running = await outwaitHooks(session, [...hooks, ...(target?.hooks ?? [])]);
    if (running)
        return { status: 'failed', reason: `${cause}. ${running}`, changed: true, ...common };
    await clearHooks(session, hooks, journal.since);
    const result = await putBack(scene, target);
    await unguard(session, journal);
    lock.closeJournal();
    return { ...common, ...result, notUndone: [...common.notUndone, ...(result.notUndone ?? [])] };
}
/** For a recovery that itself broke off. The journal stays open if the API is to blame, so that the next run tries again. */
function brokenOff(session, lock, cause, error) {
    if (isInterruption(error))
        throw error;
    const { target } = lock.journal;
    if (!(error instanceof Unreachable))
        lock.closeJournal();
    const why = error instanceof Unreachable ? `the API did not come back (${error.message})` : `recovery broke off: ${(0,runtime_errors/* messageOf */.bD)(error)}`;
    const reason = `${cause}. The state of the release is unknown, since ${why}`;
    return { status: 'rollback-failed', reason, changed: true, commands: commandsFor(session, target, '') };
}
/** Undoes a failed upgrade: corrects the records, lets hooks end, rolls back, waits for that, and removes what is new. */
async function recover(session, lock, failure, memory) {
    const { previous } = lock.journal;
    const cause = failure.cause.replace(/\.$/, '');
    session.log.info(`Failed: ${cause}`);
    const result = await steps(session, lock, cause, memory).catch((error) => brokenOff(session, lock, cause, error));
    return { ...result, previousRevision: previous, evidence: [...failure.evidence, ...(result.evidence ?? [])] };
}

;// CONCATENATED MODULE: ./src/release/values.ts


const fileOf = (index) => `values-${index}.yaml`;
/** Writes the values to private files, so that every call of Helm reads the same text. */
function chartRequest({ settings, workspace, extra }, chart) {
    const { release, values, set, setString, takeOwnership, validate } = settings;
    const valueFiles = values.map(({ name, text }, index) => (text === undefined ? name : workspace.write(fileOf(index), text)));
    return { release, chart, valueFiles, set, setString, takeOwnership, skipValidation: validate !== 'off', extra };
}
/** Until a render has succeeded, what a plugin decrypted is unknown, so nothing that Helm may be quoting can be shown. */
function withoutOpaqueValues(session, message) {
    if (!hasOpaqueValues(session))
        return message;
    return message
        .replace(/(execution error at \(.*?\):|error calling \w+:).*/, '$1 (hidden, as it may quote a decrypted value)')
        .replace(/(?<!at |executing )('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")(?=[\s,;:)]|$)/g, '(hidden)');
}
/** A message of Helm's, with the user's names in place of those files'. */
function withSourceNames({ settings, workspace }, message) {
    return settings.values.reduce((text, { name }, index) => text.replaceAll(workspace.path(fileOf(index)), name), message);
}
function givesNoValues({ settings, extra }) {
    const isEmpty = ({ text }) => text?.split('\n').every((line) => /^(#|(---|\{\})?$)/.test(line.trim())) ?? false;
    return (settings.values.every(isEmpty) &&
        settings.set.length + settings.setString.length === 0 &&
        !extra.some(({ name }) => /^--(values|set)/.test(name)));
}
function reusesValues(session) {
    if (isSet(session.extra, '--reset-values'))
        return false;
    return isSet(session.extra, '--reuse-values', '--reset-then-reuse-values') || givesNoValues(session);
}
function warnOfSilentReuse(session, previous) {
    const isAsked = isSet(session.extra, '--reuse-values', '--reset-then-reuse-values');
    if (isAsked || !reusesValues(session) || Object.keys(previous?.release.config ?? {}).length === 0)
        return;
    session.log.warn(`No values were given, so Helm reuses those of revision ${previous?.release.version}. Add --reset-values or --reuse-values to "helm-args" to say which you mean.`);
}
/** Whether some values come from where only Helm can look, as with helm-secrets. */
function hasOpaqueValues({ settings, extra }) {
    const isPlugin = (url) => /^(?!https?:)[a-z][\w+.-]*:\/\//i.test(url);
    const inFlags = extra.some(({ name, value = '' }) => /^--(values|set-file)$/.test(name) && isPlugin(value.replace(/^[^:]*=/, '')));
    return inFlags || settings.values.some(({ name, text, isSecret }) => text === undefined && (isSecret || isPlugin(name)));
}
function documentsOf(sources, scalars) {
    return sources.flatMap(({ text }) => {
        try {
            return parseYaml(text ?? '', scalars);
        }
        catch {
            // Secret values were checked on input. Of the others, Helm is the judge.
            return [];
        }
    });
}
/** Both as they were written and as Helm reads them, since `0x1F` comes out as 31. */
function secretValuesIn(values) {
    const sources = values.filter(({ isSecret }) => isSecret);
    return [documentsOf(sources, 'typed'), documentsOf(sources, 'verbatim')];
}
/** Hides what only the merged values reveal: what a plugin decrypted, and what a secret value was in earlier revisions. */
function hideMergedValues(session, contents) {
    const { secrets, settings } = session;
    const configs = contents.map((content) => content?.release.config);
    const [secret = [], plain = []] = [true, false].map((wanted) => documentsOf(settings.values.filter(({ isSecret }) => isSecret === wanted), 'typed'));
    for (const [path] of secret.flatMap((document) => [...leavesOf(document)])) {
        if (path.length > 0)
            secrets.add(configs.map((config) => valueAt(config, path)));
    }
    // A value that the first of these no longer has may have been a secret one.
    const [latest, ...earlier] = configs;
    const dropped = earlier.flatMap((config) => [...leavesOf(config)]).filter(([path]) => valueAt(latest, path) === undefined);
    if (secret.length > 0)
        secrets.add(dropped.map(([, value]) => value));
    if (!hasOpaqueValues(session))
        return;
    const known = new Set([
        ...[...leavesOf(plain)].map(([, value]) => String(value)),
        ...[...settings.set, ...settings.setString].map(({ value }) => value),
    ]);
    secrets.add([...leavesOf(configs)].map(([, value]) => value).filter((value) => !known.has(String(value))));
}

;// CONCATENATED MODULE: ./src/release/restore.ts








/** Carries out the rollback that the journal describes, from its start or from wherever it was interrupted. */
async function restore(session, lock) {
    const { journal } = lock;
    const [newest, target] = (await Promise.all([journal.base, journal.target].map((number) => readContent(session, number))));
    const common = { previousRevision: journal.previous, rolledBackTo: journal.target };
    hideMergedValues(session, [target, newest]);
    const isFinishing = journal.phase === 'finishing';
    const running = isFinishing ? undefined : await outwaitHooks(session, [...newest.hooks, ...target.hooks]);
    if (running) {
        if (!journal.rollbackRevision)
            lock.closeJournal();
        return { status: 'failed', reason: running, changed: false, previousRevision: journal.previous };
    }
    if (!isFinishing)
        await pin(session, journal.pinned);
    const { failure, objects } = isFinishing ? { failure: undefined, objects: [] } : await rollBack(session, lock, newest, target);
    if (!failure) {
        return {
            ...(await finish(session, lock, (await readContent(session, journal.revision)) ?? target, true)),
            ...common,
            objects,
            // They can quote secret values that this action has no inputs to recognise.
            notes: undefined,
        };
    }
    const mayClean = session.settings.cleanupOnFail && !(await outwaitHooks(session, target.hooks));
    const request = { journal, made: [target], live: undefined, sparesBoundClaims: journal.author !== session.holder };
    const { removed, left } = mayClean ? await removeWhatIsNew(session, request) : { removed: [], left: [] };
    await unpin(session, journal.pinned);
    lock.closeJournal();
    const reason = `The rollback to revision ${journal.target} failed: ${failure.cause}`;
    const commands = commandsFor(session, journal.target, failure.cause);
    return {
        status: 'rollback-failed',
        reason,
        changed: true,
        previousRevision: journal.previous,
        objects,
        evidence: failure.evidence,
        removed,
        left,
        commands,
    };
}

;// CONCATENATED MODULE: ./src/release/resume.ts








// Long enough for a container without a probe to prove that it stays up.
const LOOK = 8000;
async function matches({ records }, history, journal) {
    if (intruderIn(history, journal) || (history.at(-1)?.number ?? 0) < journal.base)
        return false;
    if (!history.some(({ number }) => number === journal.rollbackRevision))
        return true;
    // A rollback's record bears no mark of ours, so only its content tells it from somebody's upgrade.
    const [rolledBack, target] = await Promise.all([journal.rollbackRevision, journal.target].map((number) => records.read(number ?? 0)));
    return !target || rolledBack?.manifest === target.manifest;
}
async function look(session, content, timeout) {
    const wait = new Wait(session, 'look');
    try {
        await wait.aim({ ...targetsOf(session, content, 'upgrade'), hooks: [] });
        return { failure: await wait.untilReady(timeout), objects: wait.report() };
    }
    finally {
        wait.close();
    }
}
async function conclude(session, lock, history) {
    const { journal } = lock;
    // Otherwise this is the run's own post step, or the CLI after Ctrl-C.
    const isTakeover = journal.author !== session.holder;
    if (journal.action === 'rollback')
        return restore(session, lock);
    const record = history.find((revision) => revision.number === journal.revision && isOwnUpgrade(revision, journal));
    const content = await readContent(session, record?.number);
    hideMergedValues(session, [content]);
    if (content && journal.phase === 'finishing')
        return finish(session, lock, content, isTakeover);
    const isApplied = record?.status === 'deployed' && journal.phase !== 'recovering';
    const { failure, objects } = content && isApplied ? await look(session, content, isTakeover ? LOOK : 0) : { failure: undefined, objects: undefined };
    if (content && isApplied && isTakeover && !failure && !journal.recovery.test)
        return finish(session, lock, content, true);
    if (isApplied)
        await lock.amend({ applied: true });
    const interruption = isTakeover
        ? 'The run was lost before its verdict'
        : 'The run was cancelled, or its step timed out, before its verdict';
    const cause = journal.cause ?? (failure ? `${interruption}, ${failure.cause.replace(/^Timed out after \S+ /, '')}` : interruption);
    return {
        ...(await recover(session, lock, { cause, evidence: failure?.evidence ?? [] }, { snapshots: [], sparesBoundClaims: isTakeover })),
        objects,
    };
}
/** Finishes the run whose journal the lock carries, under that run's own settings. Undefined if the release has moved on since. */
async function resume(current, lock) {
    const { journal } = lock;
    // The heir may have been given longer for the very hook that the earlier run could not outwait.
    const timeout = Math.max(current.settings.timeout, journal.recovery.timeout);
    const session = { ...current, settings: { ...current.settings, ...journal.recovery, timeout }, extra: journal.rollbackFlags };
    try {
        const history = await session.records.list();
        if (await matches(session, history, journal))
            return await conclude(session, lock, history);
        session.log.note('The journal of an unfinished run was dropped, since the release has changed after it.');
        if (journal.disguised)
            await session.records.correct(journal.disguised, {});
        await unguard(session, journal);
        lock.closeJournal();
        return undefined;
    }
    catch (error) {
        return brokenOff(session, lock, journal.cause ?? 'The run ended before its verdict', error);
    }
}

;// CONCATENATED MODULE: ./src/release/namespace.ts




const POLL = 500;
function isTerminatingRefusal(error) {
    return isForbidden(error) && (0,runtime_errors/* messageOf */.bD)(error).includes('being terminated');
}
/** Undefined if it is missing, and also without the right to read it. */
function readNamespace({ kube, settings }) {
    return kube.get(refTo(CORE.Namespace, undefined, settings.namespace)).catch(ignoring(isForbidden));
}
/** False also without the right to know. */
async function isNamespaceMissing({ kube, settings }) {
    const live = kube.get(refTo(CORE.Namespace, undefined, settings.namespace), true);
    return (await live.then((found) => !found, ignoring(isForbidden))) ?? false;
}
/** Waits for a namespace that is being deleted. If it is still there at the timeout, says what holds it. */
async function outwaitTermination(session) {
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
            const obstacles = (status?.conditions ?? [])
                .filter((condition) => condition.status === 'True')
                .map(({ message }) => message);
            const finalizers = [...(live.metadata.finalizers ?? []), ...(spec?.finalizers ?? [])].map((name) => `finalizer ${name}`);
            const holders = [...obstacles, ...finalizers].join('; ');
            return `Namespace ${settings.namespace} is still Terminating after ${(0,runtime_clock/* formatDuration */.a3)(settings.timeout)}: ${holders}. Repair the controller behind that finalizer, or remove it.`;
        }
        await clock.sleep(POLL, signal);
    }
}
/** For a namespace that is missing or being deleted. */
async function createNamespace(session, labels) {
    const { kube, log, settings } = session;
    const name = settings.namespace;
    if (!settings.createNamespace) {
        throw new runtime_errors/* Refusal */.P_(`Namespace ${name} does not exist, or is being deleted. Create it, or set "create-namespace: true".`);
    }
    const stuck = await outwaitTermination(session);
    if (stuck)
        throw new runtime_errors/* Refusal */.P_(stuck);
    try {
        await kube
            .create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { name, ...labels } } })
            .catch(ignoring(isConflict));
    }
    catch (error) {
        throw isForbidden(error)
            ? new runtime_errors/* Refusal */.P_(`Cannot create namespace ${name}: ${(0,runtime_errors/* messageOf */.bD)(error)}. Create it beforehand, or grant that right.`)
            : error;
    }
    log.note(`Created Namespace/${name}. It stays whatever the result, since deleting a Namespace deletes all that is in it.`);
}

;// CONCATENATED MODULE: ./src/release/queue.ts





const queue_POLL = 1000;
const DEAD_AFTER = 30_000;
// A longer gap between two reads could hide an outage that silenced the holder too.
const LONGEST_GAP = 8000;
const queue_REMINDER = 30_000;
/** One run's wait for its turn, first at the lock and then behind plain Helm, under one deadline. */
class Queue {
    /** Whether someone else has had the release since this run began. */
    hasWaited = false;
    #said = { line: '', at: 0 };
    #session;
    #deadline;
    constructor(session) {
        this.#session = session;
        this.#deadline = session.clock.now() + session.settings.queueTimeout;
    }
    /** `provideNamespace` is called when the namespace is missing or on its way out, and must make it usable or throw. */
    async takeLock(provideNamespace) {
        const session = this.#session;
        const { clock, settings, log } = session;
        let still;
        const onFault = (fault) => {
            still = undefined;
            session.kube.policy.onFault?.(fault);
        };
        const kube = session.kube.with({ onFault });
        session.onLock(settings.release, settings.namespace);
        for (;;) {
            let stored = this.hasWaited ? await kube.get(lockRef(session)) : undefined;
            stored ??= (await this.#create(provideNamespace)) ?? (await kube.get(lockRef(session)));
            if (!stored)
                continue;
            if (holderOf(stored) === session.holder)
                return new Lock(session, stored);
            this.hasWaited = true;
            const now = clock.now();
            const version = stored.metadata.resourceVersion;
            still = {
                version,
                since: still && still.version === version && now - still.readAt < LONGEST_GAP ? still.since : now,
                readAt: now,
            };
            const title = stored.metadata.annotations?.[HOLDER_TITLE] ?? 'another run';
            if (holderOf(stored) && now - still.since < DEAD_AFTER) {
                await this.#pause(`Queued behind ${title}`, `Gave up after ${(0,runtime_clock/* formatDuration */.a3)(settings.queueTimeout)} behind ${title}. Run again when it has ended, or raise "queue-timeout".`);
                continue;
            }
            if (holderOf(stored))
                log.note(`Took over the lock of ${title}, whose heartbeat had stopped.`);
            // The next turn of the loop reads who won.
            await kube.replace(lockObject(session, stored, journalIn(session, stored))).catch(ignoring(isConflict, isNotFound));
        }
    }
    /** The history, once no `pending-*` record of plain Helm ends it, or that record is old enough to be taken for dead. */
    async outwaitPlainHelm() {
        const { records, settings } = this.#session;
        for (;;) {
            const history = await records.list();
            const newest = history.at(-1);
            if (!newest?.status.startsWith('pending-'))
                return history;
            const started = (await records.read(newest.number))?.info.last_deployed;
            const age = Date.now() - Math.min(Date.parse(newest.created), Date.parse(started ?? '') || Infinity);
            this.hasWaited = true;
            if (age >= settings.abandonedAfter)
                return history;
            const what = `revision ${newest.number}, which plain Helm has left ${newest.status}`;
            await this.#pause(`Queued behind ${what}`, `Gave up behind ${what} for ${(0,runtime_clock/* formatDuration */.a3)(age)}. It is taken for dead at the age of "abandoned-after" (${(0,runtime_clock/* formatDuration */.a3)(settings.abandonedAfter)}): lower that if you know that its Helm is gone.`);
        }
    }
    /** Undefined if another run has the lock. */
    async #create(provideNamespace) {
        const { kube, storage, settings } = this.#session;
        const create = () => kube.create(lockObject(this.#session, undefined, undefined)).catch(ignoring(isConflict));
        try {
            return await create();
        }
        catch (error) {
            if (isNotFound(error) || isTerminatingRefusal(error))
                return provideNamespace().then(create);
            if (!isForbidden(error))
                throw error;
            throw new runtime_errors/* Refusal */.P_(`Cannot take the lock: ${(0,runtime_errors/* messageOf */.bD)(error)}. Like Helm, steady-helm must be able to write ${storage.resource.plural} in namespace ${settings.namespace}: grant that right.`);
        }
    }
    async #pause(line, givingUp) {
        const { clock, log, signal } = this.#session;
        if (clock.now() >= this.#deadline)
            throw new runtime_errors/* Refusal */.P_(givingUp);
        if (line !== this.#said.line || clock.now() - this.#said.at >= queue_REMINDER) {
            log.info(`${line} (for up to ${(0,runtime_clock/* formatDuration */.a3)(this.#deadline - clock.now())} more)`);
            this.#said = { line, at: clock.now() };
        }
        await clock.sleep(queue_POLL, signal);
    }
}

;// CONCATENATED MODULE: ./src/release/turn.ts







const UNFINISHED = {
    status: 'refused',
    reason: 'An API fault kept an earlier run from being finished. Run again.',
    changed: false,
};
/** Gives up the lock after `work`. A cancelled run with an open journal keeps it, for its own post step. */
async function holding(lock, work) {
    let keeps = false;
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof runtime_errors/* Displaced */.KL)
            lock.closeJournal();
        keeps = error instanceof runtime_errors/* Cancelled */.cJ && lock.hasJournal;
        throw error;
    }
    finally {
        if (keeps)
            lock.abandon();
        else
            await lock.release();
    }
}
async function settleAbandoned(session, history, pending) {
    const running = await outwaitHooks(session, (await readContent(session, pending.number))?.hooks ?? []);
    if (running)
        return { status: 'failed', reason: running, changed: false };
    // With the record of a first install in place, the next try would be an upgrade, and skip the install hooks.
    if (pending.status === 'pending-install' && history.length === 1)
        await session.records.remove(pending);
    else
        await markFailed(session, pending.number, `abandoned as ${pending.status}`);
    session.log.note(`Settled revision ${pending.number}, which plain Helm had abandoned as ${pending.status}.`);
    return undefined;
}
async function finishEarlierRun(session, lock) {
    const { log } = session;
    const result = await resume(session, lock);
    if (result)
        log.note(`An earlier run was unfinished, and has now ended as ${result.status}. ${result.reason}`.trim());
    for (const { object, reason } of result?.left ?? [])
        log.note(`That run's ${object} was left: ${reason}.`);
    if (!lock.hasJournal)
        await lock.write(undefined);
    return result;
}
/** Runs `work` with the release to itself, once whatever earlier runs left unfinished has been dealt with. */
async function inTurn(session, entry, work) {
    await session.helm.version();
    const queue = new Queue(session);
    const lock = await queue.takeLock(() => entry.provideNamespace());
    return holding(lock, async () => {
        await entry.admit?.();
        const earlier = lock.hasJournal ? await finishEarlierRun(session, lock) : undefined;
        if (earlier && lock.hasJournal)
            return (0,release_outcome/* passes */.W)(earlier.status) ? UNFINISHED : earlier;
        const history = await queue.outwaitPlainHelm();
        const newest = history.at(-1);
        if (!newest?.status.startsWith('pending-'))
            return work({ lock, history, earlier, queued: queue.hasWaited });
        return ((await settleAbandoned(session, history, newest)) ?? work({ lock, history: await session.records.list(), queued: true }));
    });
}

;// CONCATENATED MODULE: ./src/release/reclaim.ts





/** Takes up the lock that this very run was holding when it was cut short, and finishes its journal. Undefined if there is none. */
async function reclaim(session) {
    try {
        const stored = await session.kube.get(lockRef(session));
        if (!stored || holderOf(stored) !== session.holder)
            return undefined;
        const lock = new Lock(session, stored);
        return await holding(lock, async () => (lock.hasJournal ? resume(session, lock) : undefined));
    }
    catch (error) {
        const why = error instanceof runtime_errors/* Cancelled */.cJ ? 'its recovery ran out of time' : `its recovery broke off (${causeOf(error)})`;
        return {
            status: 'failed',
            reason: `The run was cancelled and ${why}, so the state of the release is unknown. The next run finishes the recovery`,
            changed: true,
        };
    }
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./src/helm/records.ts





// Integers beyond 2^53 in a user's values would otherwise be rounded when a record is written back.
const exact = JSON;
const keepDigits = (_key, value, context) => typeof value === 'number' && !Number.isSafeInteger(value) && context?.source ? exact.rawJSON(context.source) : value;
function revisionOf(object) {
    const { labels = {}, creationTimestamp: created = '' } = object.metadata;
    return { number: Number(labels.version), status: labels.status ?? 'unknown', labels, created, object };
}
/** The stored history of one release. */
class Records {
    #kube;
    #storage;
    #namespace;
    #release;
    constructor(kube, storage, namespace, release) {
        this.#kube = kube;
        this.#storage = storage;
        this.#namespace = namespace;
        this.#release = release;
    }
    /** Oldest first. */
    async list() {
        const labelSelector = `owner=helm,name=${this.#release}`;
        const { items } = await this.#kube.list(this.#storage.resource, this.#namespace, { labelSelector, metadataOnly: true });
        return items.map(revisionOf).sort((a, b) => a.number - b.number);
    }
    async read(number) {
        const object = await this.#kube.get(this.#refOf(number));
        const release = object && this.#decode(object);
        return release && { ...release, manifest: originalOf(release.manifest ?? '') };
    }
    async correct(number, correction) {
        await this.#kube.update(this.#refOf(number), (object) => {
            const release = this.#decode(object, keepDigits);
            const { status = release.info.status, description = release.info.description, manifest = originalOf(release.manifest ?? ''), } = correction;
            if (status === release.info.status && description === release.info.description && manifest === (release.manifest ?? '')) {
                return undefined;
            }
            const packed = (0,external_node_zlib_.gzipSync)(JSON.stringify({ ...release, manifest, info: { ...release.info, status, description } }), {
                level: 9,
            });
            const metadata = { ...object.metadata, labels: { ...object.metadata.labels, status } };
            return { ...object, metadata, data: { release: this.#storage.encode(packed.toString('base64')) } };
        });
    }
    async remove({ object }) {
        await this.#kube.remove(object);
    }
    #refOf(number) {
        return refTo(this.#storage.resource, this.#namespace, `sh.helm.release.v1.${this.#release}.v${number}`);
    }
    #decode(object, reviver) {
        try {
            const packed = Buffer.from(this.#storage.read(object, 'release') ?? '', 'base64');
            return JSON.parse((packed[0] === 0x1f ? (0,external_node_zlib_.gunzipSync)(packed) : packed).toString(), reviver);
        }
        catch {
            throw new runtime_errors/* Refusal */.P_(`Helm's record ${object.kind}/${object.metadata.name} is damaged. Restore it from a backup, or delete it.`);
        }
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
;// CONCATENATED MODULE: ./src/kube/mirror.ts






// The watch is the quick path. The relist is what makes a silent one cost seconds.
const RELIST = 8000;
const mirror_POLL = 2000;
/** Versions of one kind are counters on every real API server. Any other form is taken as new. */
function isNewer(version, than) {
    return /^\d+$/.test(version ?? '') && /^\d+$/.test(than ?? '') ? BigInt(version ?? 0) > BigInt(than ?? 0) : true;
}
/** A live copy of one kind in one namespace: a list, a watch from there on, and a slow relist. */
class Mirror {
    objects = new Map();
    access = 'watch';
    #listed;
    /** Where the watch resumes. A relist leaves it alone, so that no state in between is skipped. */
    #resumeFrom;
    #heard = true;
    #connection = new AbortController();
    #reads = Promise.resolve();
    #duringRead;
    #started = false;
    #scope;
    #kube;
    #stop = new AbortController();
    constructor(kube, scope) {
        this.#scope = scope;
        this.#kube = kube.with({ signal: AbortSignal.any([this.#stop.signal, ...(kube.policy.signal ? [kube.policy.signal] : [])]) });
    }
    /** Resolves after a read that began after this call. The first call also starts following. */
    async refresh(patience = this.#kube.policy.patience) {
        // One at a time, so that an older list never replaces a newer one.
        const read = this.#reads.then(() => {
            this.#duringRead = [];
            return this.#read(this.#kube.with({ patience })).finally(() => (this.#duringRead = undefined));
        });
        this.#reads = read.catch(() => undefined);
        await read;
        if (this.#started)
            return;
        this.#started = true;
        // Both end only by the stop signal.
        void Promise.allSettled([this.#keepWatching(), this.#keepRelisting()]);
    }
    close() {
        this.#stop.abort();
        this.#connection.abort();
    }
    async #read(kube) {
        const { resource, namespace, labelSelector, fieldSelector } = this.#scope;
        if (this.access === 'none')
            return;
        try {
            if (this.access === 'get') {
                const found = await inParallel(this.#scope.names(), (name) => kube.get(refTo(resource, namespace, name)));
                return this.#replace(found.filter((object) => object !== undefined));
            }
            const options = { labelSelector, fieldSelector, keep: (object) => this.#scope.keep(object) };
            const listed = await kube.list(resource, namespace, options).catch(ignoring(isNotFound));
            this.#replace(listed?.items ?? [], listed?.version);
            this.#resumeFrom ??= listed?.version;
        }
        catch (error) {
            if (!isForbidden(error))
                throw error;
            this.access = this.access === 'get' ? 'none' : 'get';
            await this.#read(kube);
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
            await clock.sleep(this.access === 'watch' ? RELIST : mirror_POLL, signal);
            if (!this.#heard)
                this.#connection.abort();
            this.#heard = false;
            // One try: a failure shows when the wait asks for its own fresh read.
            await this.refresh(0).catch(() => undefined);
        }
    }
    async #keepWatching() {
        const { clock, signal, onFault } = this.#kube.policy;
        for (let faults = 0; this.access === 'watch';) {
            signal?.throwIfAborted();
            const connection = (this.#connection = new AbortController());
            const opened = clock.now();
            let pause = 0;
            try {
                // After a break, a list tells the present sooner than a replay that may never come.
                if (faults > 0 || !this.#resumeFrom)
                    await this.refresh(0);
                if (this.#resumeFrom)
                    await this.#watch(connection.signal);
            }
            catch (error) {
                if (isExpired(error))
                    this.#resumeFrom = undefined;
                if (isForbidden(error) || (error instanceof ApiError && error.code === 405))
                    this.access = 'list';
                else if (!connection.signal.aborted && !isNotFound(error))
                    onFault?.(new Transient(`a watch broke: ${(0,runtime_errors/* messageOf */.bD)(error)}`));
                const fault = error instanceof Unreachable ? error.cause : error;
                if (fault instanceof Transient)
                    pause = fault.retryAfter;
            }
            if (connection.signal.aborted)
                continue;
            connection.abort();
            faults = clock.now() - opened > RELIST ? 1 : faults + 1;
            await clock.sleep(Math.max(pause, backoff(faults)), signal);
        }
    }
    async #watch(signal) {
        const { resource, namespace, labelSelector, fieldSelector } = this.#scope;
        const query = { watch: true, allowWatchBookmarks: true, resourceVersion: this.#resumeFrom, labelSelector, fieldSelector };
        const reply = await this.#kube.stream({ path: pathOf(resource, namespace), query }, signal);
        // The loop gets the errors while it runs. The listener is for the one that dropping the connection raises afterwards.
        const lines = (0,external_node_readline_.createInterface)({ input: reply, crlfDelay: Infinity }).on('error', () => undefined);
        for await (const line of lines) {
            if (signal.aborted)
                return;
            const { type, object } = parseEvent(line);
            if (type === 'ERROR')
                throw faultOfReply(object.code ?? 500, JSON.stringify(object));
            this.#heard = true;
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
        throw new Transient('a line was torn');
    }
}

;// CONCATENATED MODULE: ./src/readiness/observer.ts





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
/** Follows the release's objects, their pods and their warnings: one mirror for each kind and namespace. */
class Observer {
    #tracked = new Map();
    #names = new Set();
    #feeds = new Map();
    #lastSeen = new Map();
    #eventsSeen = new Map();
    #change = Promise.withResolvers();
    #kube;
    #log;
    #isOwned;
    constructor(kube, log, isOwned) {
        this.#kube = kube;
        this.#log = log;
        this.#isOwned = isOwned;
    }
    /** Starts following these objects too, and resolves once they have been read. */
    async track(objects) {
        const known = this.#tracked.size + this.#names.size;
        for (const object of objects) {
            const key = keyOf(refOf(object));
            this.#tracked.set(key, [...(this.#tracked.get(key) ?? []).filter((other) => other !== object), object]);
            this.#names.add(`${object.metadata.namespace}/${object.metadata.name}`);
        }
        const replaced = await this.#arrangeFeeds();
        if (replaced || known !== this.#tracked.size + this.#names.size)
            await this.refresh();
    }
    /** Resolves once everything has been read anew. */
    async refresh() {
        await Promise.all([...this.#feeds.values()].map(({ mirror }) => mirror.refresh()));
        for (const { resource, mirror } of this.#feeds.values()) {
            if (mirror.access === 'watch')
                continue;
            const isEvidence = [CORE.Pod, CORE.ReplicaSet, CORE.Event].includes(resource) && mirror.access !== 'list';
            const effect = isEvidence ? 'so a failure may show later and with less evidence' : 'so they were polled';
            this.#log.note(`No permission to ${mirror.access === 'list' ? 'watch' : 'list'} ${resource.plural} (forbidden), ${effect}.`);
        }
    }
    /** Resolves at the next change. */
    changed() {
        return this.#change.promise;
    }
    view() {
        const view = { objects: new Map(), children: new Map(), warnings: new Map(), lastSeen: new Map(this.#lastSeen) };
        const append = (map, key, item) => void (map.get(key)?.push(item) ?? map.set(key, [item]));
        for (const { resource, mirror } of this.#feeds.values()) {
            for (const object of mirror.objects.values()) {
                if (resource === CORE.Event) {
                    append(view.warnings, object.involvedObject.uid ?? '', this.#warningOf(object));
                }
                else
                    view.objects.set(keyOf(refOf(object)), object);
                for (const { uid } of object.metadata.ownerReferences ?? [])
                    append(view.children, uid, object);
            }
        }
        for (const warnings of view.warnings.values())
            warnings.sort((a, b) => a.seenAt - b.seenAt);
        return view;
    }
    close() {
        for (const { mirror } of this.#feeds.values())
            mirror.close();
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
    /** Returns whether any feed is new. */
    async #arrangeFeeds() {
        const all = [...this.#tracked.values()].flat();
        const wanted = new Map();
        const want = (resource, namespace, selectors) => {
            const key = `${typeOf(resource)}/${namespace}`;
            wanted.set(key, { resource, namespace, ...(wanted.has(key) ? {} : selectors) });
        };
        await inParallel(Map.groupBy(all, (object) => `${typeOf(object)}/${object.metadata.namespace}`).values(), async (alike) => {
            const [first] = alike;
            const resource = await this.#kube.resourceOf(first);
            // A Job's name may be random, and it can be gone before the stored revision tells that name.
            const isAlone = !isJob(first) && alike.every(({ metadata }) => metadata.name === first.metadata.name);
            if (resource && resource !== CORE.Pod) {
                want(resource, first.metadata.namespace, isAlone ? { fieldSelector: `metadata.name=${first.metadata.name}` } : {});
            }
        });
        for (const [namespace, workloads] of Map.groupBy(all.filter(runsPods), ({ metadata }) => metadata.namespace)) {
            const deployments = workloads.filter((object) => isA(CORE.Deployment, object));
            if (deployments.length > 0) {
                want(CORE.ReplicaSet, namespace, { labelSelector: commonSelector(deployments.map(podLabelsOf)) });
            }
            want(CORE.Pod, namespace, { labelSelector: commonSelector(workloads.map(podLabelsOf)) });
            want(CORE.Event, namespace, { fieldSelector: 'type=Warning' });
        }
        const stale = [...wanted].filter(([key, { labelSelector, fieldSelector }]) => {
            const feed = this.#feeds.get(key);
            return !feed || feed.labelSelector !== labelSelector || feed.fieldSelector !== fieldSelector;
        });
        for (const [key, feed] of stale) {
            const old = this.#feeds.get(key)?.mirror;
            const mirror = new Mirror(this.#kube, this.#scopeOf(feed));
            mirror.objects = old?.objects ?? mirror.objects;
            old?.close();
            this.#feeds.set(key, { ...feed, mirror });
        }
        return stale.length > 0;
    }
    #scopeOf(feed) {
        const isHere = (ref) => typeOf(ref) === typeOf(feed.resource) && ref.namespace === feed.namespace;
        return {
            ...feed,
            keep: (object) => this.#concerns(object),
            names: () => new Set([...this.#tracked.values()]
                .flat()
                .map(refOf)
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
        const descends = (name) => this.#names.has(`${namespace}/${name}`) || (name.includes('-') && descends(name.replace(/-[^-]*$/, '')));
        if (isA(CORE.Event, object)) {
            const { name = '' } = object.involvedObject;
            return descends(name) || Boolean(this.#feeds.get(`Pod/${namespace}`)?.mirror.objects.has(name));
        }
        if (this.#tracked.has(keyOf(refOf(object))) || (isJob(object) && this.#isOwned(object)))
            return true;
        return (isA(CORE.Pod, object) || isA(CORE.ReplicaSet, object)) && ownerReferences.some(({ name }) => descends(name));
    }
    #remember(object, deleted) {
        const { uid = '', resourceVersion: version } = object.metadata;
        if (isA(CORE.Event, object)) {
            if (this.#eventsSeen.get(uid)?.version !== version) {
                this.#eventsSeen.set(uid, { version, at: this.#kube.policy.clock.now() });
            }
            return;
        }
        const key = keyOf(refOf(object));
        if (!runsToEnd(object) || !(isJob(object) || this.#tracked.has(key)))
            return;
        // A watch that replays must not take back what a list has shown.
        const known = this.#lastSeen.get(key)?.object.metadata.resourceVersion;
        if (!(Number(version) < Number(known)))
            this.#lastSeen.set(key, { object, deleted });
    }
}

;// CONCATENATED MODULE: ./src/release/session.ts




async function withSession(tools, settings, work) {
    const end = new AbortController();
    const signal = AbortSignal.any([tools.signal, end.signal]);
    const kube = tools.kube.with({ signal });
    const observer = new Observer(kube, tools.log, (object) => isOwnedBy(object, settings));
    const records = new Records(kube, tools.storage, settings.namespace, settings.release);
    try {
        return await work({
            ...tools,
            settings,
            signal,
            kube,
            observer,
            records,
            displace: (reason) => end.abort(new runtime_errors/* Displaced */.KL(reason)),
        });
    }
    finally {
        end.abort();
        observer.close();
    }
}

// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/report/sections.ts
var sections = __webpack_require__(3844);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(7994);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(5655);
;// CONCATENATED MODULE: ./src/report/plain.ts




const MOST_CHANGES = 50;
const indented = (text, margin = '  ') => text.replace(/^/gm, margin);
/** The outcome for a log or a terminal. It ends with the result, which is where a reader of a log looks. */
function plainTextOf(outcome) {
    const { evidence = [], changes = [], commands = [], notes, url, blips, status } = outcome;
    const findings = evidence.flatMap(({ object, pods, containers, events, log }) => [
        `${object}${pods.length > 0 ? ` (${(0,report_text/* counted */.hS)(pods.length, 'pod')}: ${pods.at(-1)})` : ''}:`,
        ...[...containers, ...events].map((line) => indented(line)),
        ...(log ? [indented(`last lines from container ${log.container}:`), indented(log.text, '  | ')] : []),
    ]);
    const hasDiffs = changes.some(({ diff }) => diff);
    const shown = hasDiffs ? changes : status === 'deployed' ? changes.slice(0, MOST_CHANGES) : [];
    const lines = [
        ...findings,
        ...shown.flatMap((change) => [(0,sections/* describeChange */.uQ)(change), change.diff && indented(change.diff)]),
        shown.length > 0 && shown.length < changes.length && `and ${changes.length - shown.length} more changes`,
        (hasDiffs || status === 'planned') && (0,sections/* describeValidation */.PK)(outcome),
        ...(0,summary/* aftermathOf */.y)(outcome),
        notes && `Chart notes:\n${indented(notes, '  | ')}`,
        blips > 0 && `${(0,report_text/* counted */.hS)(blips, 'API blip')} ridden out`,
        `${(0,headline/* headlineOf */.gD)(outcome)} (status: ${status})`,
        url && `URL: ${url}`,
        status !== 'refused' && (0,headline/* nextStepOf */.Vt)(outcome),
        ...commands.map((command) => indented(command)),
    ];
    return lines.filter(Boolean).join('\n');
}

;// CONCATENATED MODULE: ./src/runtime/orphans.ts


const orphans_POLL = 50;
// A process that is stuck in the kernel does not die, but it does no more harm either.
const MOST_POLLS = 100;
function commandLines() {
    if (process.platform !== 'linux') {
        const rows = (0,external_node_child_process_.execFileSync)('ps', ['-axww', '-o', 'pid=,args='], { encoding: 'utf8' }).split('\n');
        return rows.map((row) => [parseInt(row), row]);
    }
    return (0,external_node_fs_.readdirSync)('/proc').flatMap((name) => {
        try {
            return /^\d+$/.test(name) ? [[Number(name), (0,external_node_fs_.readFileSync)(`/proc/${name}/cmdline`, 'utf8')]] : [];
        }
        catch {
            // It has just ended.
            return [];
        }
    });
}
/** Ends every other process whose command line holds one of a run's own random marks. A process id alone can be reused. */
async function killOrphans(marks, clock) {
    for (let polls = 0; polls < MOST_POLLS; polls++) {
        const orphans = commandLines().filter(([pid, line]) => pid !== process.pid && marks.some((mark) => line.includes(mark)));
        if (orphans.length === 0)
            return;
        for (const [pid] of orphans) {
            try {
                process.kill(pid, 'SIGKILL');
            }
            catch {
                // It has just ended.
            }
        }
        await clock.sleep(orphans_POLL);
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/runtime/hash.ts

/** A short stand-in for a text, fit for names and labels. Stored names depend on it, so it must never change. */
function shortHash(text, length = 8) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, length);
}

;// CONCATENATED MODULE: ./src/preview/comment.ts

const WORKFLOW_BOT = 'github-actions[bot]';
/** Begins a comment, so that the next run finds it. The cluster is hashed, since a pull request may be public. */
function markerOf(mode, { cluster, namespace, release }) {
    // An HTML comment must not hold two dashes in a row, and no name holds a tilde.
    const names = `namespace=${namespace} release=${release}`.replace(/-(?=-)/g, '~');
    return `<!-- steady-helm v1 mode=${mode} cluster=${shortHash(cluster, 12)} ${names} -->`;
}
function unlessRefused(error) {
    const { status = 0, message = '' } = error;
    if (status >= 500 || status === 429 || /rate limit/i.test(message))
        throw error;
    return undefined;
}
/** Anyone can paste a marker, so only a comment by the token's own account is ever edited. */
async function ownLogin(octokit, authors) {
    const user = await octokit.rest.users.getAuthenticated().catch(unlessRefused);
    if (user)
        return user.data.login;
    // An app's token may not ask that. The workflow's own token is by far the most common of those.
    if (authors.every((author) => author === WORKFLOW_BOT || !author?.endsWith('[bot]')))
        return WORKFLOW_BOT;
    const answer = await octokit.graphql('{ viewer { login } }').catch(unlessRefused);
    return answer ? answer.viewer.login.replace(/(\[bot\])?$/, '[bot]') : WORKFLOW_BOT;
}
/** Edits the comment that has this marker, or with `mayCreate` posts it. */
async function putComment(github, number, marker, text, mayCreate) {
    const body = `${marker}\n${text}`;
    await github.ask({ purpose: 'comment on the pull request', permission: 'pull-requests: write' }, async (octokit, repository) => {
        const all = await octokit.paginate(octokit.rest.issues.listComments, { ...repository, issue_number: number, per_page: 100 });
        const marked = all.filter((comment) => comment.body?.startsWith(marker));
        const login = marked.length > 0
            ? await ownLogin(octokit, marked.map(({ user }) => user?.login))
            : undefined;
        const own = marked.find(({ user }) => user?.login === login);
        if (own)
            await octokit.rest.issues.updateComment({ ...repository, comment_id: own.id, body });
        else if (mayCreate)
            await octokit.rest.issues.createComment({ ...repository, issue_number: number, body });
    });
}

;// CONCATENATED MODULE: ./src/preview/deployments.ts


const ERRAND = { purpose: 'record the deployment', permission: 'deployments: write' };
const deployments_LONGEST_DESCRIPTION = 140;
/** Several releases can share an environment, and each must leave the others' deployments alone. */
const deployments_keyOf = ({ cluster, namespace, release }) => `${shortHash(cluster, 12)}/${namespace}/${release}`;
function payloadOf({ payload }) {
    return typeof payload === 'object' && payload !== null ? payload : {};
}
/** Returns its id. `run` tells a deployment whose creation lost its reply. */
function createDeployment(github, environment, commit, run) {
    let tries = 0;
    return github.ask(ERRAND, async ({ rest }, repository) => {
        const earlier = tries++ > 0 ? (await rest.repos.listDeployments({ ...repository, environment: environment.name })).data : [];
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
    await github.ask(ERRAND, ({ rest }, repository) => rest.repos.createDeploymentStatus({
        ...repository,
        deployment_id: id,
        state,
        description: (0,runtime_text/* shortened */.v)(description, deployments_LONGEST_DESCRIPTION),
        environment_url: url,
        log_url: runUrl,
        auto_inactive: false,
    }));
}
/** Makes the release's deployments inactive: all of them, or those older than `current`. GitHub does not do so for transient ones. */
async function retireDeployments(github, environment, current = Infinity) {
    await github.ask(ERRAND, async (octokit, repository) => {
        const { repos } = octokit.rest;
        const active = [];
        pages: for await (const { data } of octokit.paginate.iterator(repos.listDeployments, {
            ...repository,
            environment: environment.name,
            per_page: 100,
        })) {
            for (const { id } of data.filter((deployment) => deployment.id < current && payloadOf(deployment).steadyHelm === deployments_keyOf(environment))) {
                const statuses = (await repos.listDeploymentStatuses({ ...repository, deployment_id: id })).data;
                // They come newest first, and are retired oldest first, so all before a retired success are retired too.
                if (statuses[0]?.state !== 'inactive')
                    active.unshift(id);
                else if (statuses.some(({ state }) => state === 'success'))
                    break pages;
            }
        }
        for (const id of active)
            await repos.createDeploymentStatus({ ...repository, deployment_id: id, state: 'inactive' });
    });
}

;// CONCATENATED MODULE: ./src/preview/github.ts



const PATIENCE = 15_000;
const REQUEST_LIMIT = 15_000;
// What GitHub asks of a client that hits a secondary rate limit and is told no time.
const DEFAULT_LIMIT_PAUSE = 60_000;
function classify(error) {
    const { status, response } = error;
    const { 'retry-after': after, 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset } = response?.headers ?? {};
    const message = `${status ?? ''} ${(0,runtime_text/* oneLine */.T)((0,runtime_errors/* messageOf */.bD)(error)).slice(0, 200)}`.trim();
    if (status === 429 || (status === 403 && (after || remaining === '0' || /rate limit/i.test(message)))) {
        const pause = after
            ? Number(after) * 1000
            : remaining === '0' && reset
                ? Number(reset) * 1000 - Date.now()
                : DEFAULT_LIMIT_PAUSE;
        return new Transient(`rate limit: ${message}`, pause);
    }
    return status && status >= 500 ? new Transient(message) : error;
}
/** GitHub's REST API. Trouble with it is retried and then only warned of: it never changes a deploy's result. */
class GitHub {
    #octokit;
    #patience = PATIENCE;
    #options;
    constructor(options) {
        this.#options = options;
    }
    /** Undefined if it could not be done. `call` is repeated as a whole, so it must look before it creates. */
    async ask({ purpose, permission }, call) {
        const { token, repository = '', clock, log } = this.#options;
        const [owner = '', repo = ''] = repository.split('/');
        if (!token)
            return void log.warn(`Could not ${purpose}: "github-token" is empty.`);
        try {
            const octokit = await (this.#octokit ??= this.#connect(token));
            return await retry({ clock, patience: this.#patience }, () => call(octokit, { owner, repo }).catch((error) => {
                throw classify(error);
            }));
        }
        catch (error) {
            // Once GitHub has proved to be down, later calls get one try each.
            if (error instanceof Unreachable)
                this.#patience = 0;
            const { status } = error;
            const advice = status === 403 || status === 404
                ? ` Give the job the permission "${permission}". A fork's or Dependabot's token is always read-only.`
                : '';
            log.warn(`Could not ${purpose} on GitHub: ${status ? `${status} ` : ''}${(0,runtime_text/* oneLine */.T)((0,runtime_errors/* messageOf */.bD)(error)).replace(/ - https:\S+$/, '')}.${advice}`);
            return undefined;
        }
    }
    async #connect(token) {
        const octokit = (await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 2413))).getOctokit(token, this.#options.apiUrl ? { baseUrl: this.#options.apiUrl } : {});
        octokit.hook.before('request', (options) => void (options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_LIMIT) }));
        octokit.hook.error('request', (error) => {
            throw error.name === 'TimeoutError' || error.name === 'AbortError' ? new Transient('no answer') : error;
        });
        return octokit;
    }
}
function pullStateOf(github, number) {
    return github.ask({ purpose: `read pull request ${number}`, permission: 'pull-requests: read' }, async (octokit, repository) => {
        const { data } = await octokit.rest.pulls.get({ ...repository, pull_number: number });
        if (data.state !== 'open' && data.state !== 'closed')
            throw new Transient('the answer had no state');
        return { isOpen: data.state === 'open', head: data.head.sha };
    });
}

;// CONCATENATED MODULE: ./src/preview/names.ts
// Previews are found again by these names and labels, so they must stay as they are in every later version.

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
    return name.length <= LONGEST.release ? name : `${name.slice(0, LONGEST.release - 9).replace(/[.-]+$/, '')}-${shortHash(name)}`;
}
function previewNames(given, number) {
    if (given.namespace)
        return { release: withSuffix(given.release, number, LONGEST.release), namespace: given.namespace };
    return {
        release: fitRelease(given.release),
        namespace: withSuffix(given.previewNamespace ?? given.release, number, LONGEST.namespace),
    };
}
/** `owner.name`, which is unambiguous since an owner's name has no dot. */
function repositoryLabel(repository) {
    const text = repository.toLowerCase().replace('/', '.');
    const fits = text.length <= LONGEST.label && /^[a-z\d]([\w.-]*[a-z\d])?$/.test(text);
    return fits ? text : `${text.replace(/^[^a-z\d]+/, '').slice(0, LONGEST.label - 9)}-${shortHash(text)}`;
}
function previewLabels(repository, number) {
    return { [REPOSITORY_LABEL]: repositoryLabel(repository), [PULL_REQUEST_LABEL]: String(number) };
}
/** Helm hands a record's labels on, so a preview that is deployed as an ordinary release must shed them. */
const NO_PREVIEW = { [REPOSITORY_LABEL]: '', [PULL_REQUEST_LABEL]: '' };
function environmentName(release, number) {
    return release.endsWith(`-pr-${number}`) ? release : `${release}-pr-${number}`;
}

;// CONCATENATED MODULE: ./src/report/comment.ts



// GitHub takes 65,536 characters, and the marker needs some of them.
const LIMIT = 65_000;
const commitText = (commit) => `\`${commit.replace(/\W/g, '').slice(0, 7)}\``;
function opening(outcome, title, facts) {
    const cause = outcome.reason && outcome.status !== 'uninstalled' && `**Cause:** ${(0,report_text/* inline */.mG)(outcome.reason)}`;
    const list = facts.filter(Boolean).map((fact) => `- ${fact}`);
    return {
        text: [`### ${(0,headline/* iconOf */.ZG)(outcome)} ${(0,report_text/* inline */.mG)(title)}`, cause, list.join('\n')].filter(Boolean).join('\n\n'),
        rank: sections/* RANK */.Vz.verdict,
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
        (liveCommit ? `Live: commit ${commitText(liveCommit)}, the last working preview` : status === 'removed' && 'Live: nothing');
    return (0,sections/* fit */.Uj)([opening(outcome, title, [!isGone && url && `URL: ${(0,report_text/* link */.nf)(url, url)}`, live, ...runFacts(outcome, run)])], LIMIT);
}
function diffComment(outcome, run) {
    return (0,sections/* fit */.Uj)([opening(outcome, (0,headline/* headlineOf */.gD)(outcome), runFacts(outcome, run)), ...(0,sections/* validationSections */.kk)(outcome), ...(0,sections/* changeSections */.dk)(outcome)], LIMIT);
}

;// CONCATENATED MODULE: ./src/job/announcer.ts






/** Tells GitHub about one release: its comment, and its deployment. */
class Announcer {
    /** The pull request whose preview the release is. It can be set for one that this run's event does not name. */
    previewOf;
    #deployment;
    #context;
    #subject;
    constructor(context, subject) {
        const { settings, event, trail } = context;
        this.#context = context;
        this.#subject = subject;
        this.previewOf = settings.preview ? event.pullRequest?.number : undefined;
        this.#deployment = trail.deploymentId ? Promise.resolve(trail.deploymentId) : undefined;
    }
    get hasAudience() {
        return Boolean(this.#commentOn ?? this.#environment);
    }
    /** Opens a deployment, without holding the deploy up. */
    begin(commit = this.#context.event.commit) {
        const { github, event, trail } = this.#context;
        const environment = this.#environment;
        const open = async () => {
            const id = environment && commit ? await createDeployment(github, environment, commit, trail.holder) : undefined;
            if (!id)
                return undefined;
            this.#context.leaveTrail({ deploymentId: id });
            await setDeploymentStatus(github, id, { state: 'in_progress', description: 'Deploying', runUrl: event.runUrl });
            return id;
        };
        this.#deployment ??= open();
    }
    async conclude(result) {
        const [number, environment] = [this.#commentOn, this.#environment];
        const outcome = this.#context.outcomeOf(result, { release: this.#subject.release, namespace: this.#subject.namespace });
        await Promise.all([environment && this.#closeDeployment(outcome, environment), number && this.#comment(outcome, number)]);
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
        return name && !dryRun ? { ...this.#subject, name, isTransient: this.previewOf !== undefined } : undefined;
    }
    async #closeDeployment(outcome, environment) {
        const { github, event } = this.#context;
        const { status, action, reason, url, liveCommit } = outcome;
        if (status === 'uninstalled' || outcome.isUninstalled)
            return retireDeployments(github, environment);
        // Which commit a rollback brings back is known only afterwards.
        if (action === 'rollback' && status === 'deployed' && liveCommit)
            this.begin(liveCommit);
        const id = await this.#deployment;
        if (!id)
            return;
        const state = status === 'deployed' ? 'success' : status === 'skipped' ? 'inactive' : 'failure';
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
        const run = { runUrl: event.runUrl, commit: number === event.pullRequest?.number ? event.commit : undefined };
        if (status === 'skipped')
            return;
        if (!settings.dryRun) {
            return putComment(github, number, markerOf('preview', this.#subject), previewComment(outcome, run), status !== 'uninstalled');
        }
        // A late dry run must not replace the diff of a newer commit.
        if (((await pullStateOf(github, number))?.head ?? run.commit) !== run.commit)
            return;
        await putComment(github, number, markerOf('diff', this.#subject), diffComment(outcome, run), changed || status !== 'planned');
    }
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(5541);
;// CONCATENATED MODULE: ./src/inputs/reader.ts

const MIB = 1024 * 1024;
const LARGEST_INPUT = MIB;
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
/** Reads inputs as people type them, and collects every problem instead of stopping at the first. */
class InputReader {
    problems = [];
    warnings = [];
    #raw;
    constructor(raw) {
        this.#raw = { ...raw };
        for (const [name, value] of Object.entries(raw)) {
            if (Buffer.byteLength(value ?? '') <= LARGEST_INPUT)
                continue;
            this.complain(name, 'is larger than the limit of 1 MiB. Put its content in a file');
            delete this.#raw[name];
        }
        for (const [name, replacement] of Object.entries(table/* FOREIGN_INPUTS */.PN)) {
            if (raw[name]?.trim())
                this.problems.push(`"${name}" is an input of another action. Use ${replacement}.`);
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
        const text = this.text(name);
        const chosen = choices.find((choice) => choice === text?.toLowerCase());
        return (chosen ??
            (text === undefined
                ? undefined
                : this.complain(name, `is "${text}", but must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`)));
    }
    flag(name) {
        const chosen = this.choice(name, ['true', 'false']);
        return chosen && chosen === 'true';
    }
    duration(name) {
        const text = this.text(name);
        return text === undefined
            ? undefined
            : (parseDuration(text) ?? this.complain(name, `is "${text}", but must be a duration such as 300, 90s, 5m or 1h30m`));
    }
    count(name) {
        const text = this.text(name);
        if (text === undefined)
            return undefined;
        return /^\d{1,9}$/.test(text) ? Number(text) : this.complain(name, `is "${text}", but must be a whole number`);
    }
    matching(name, pattern, form) {
        const text = this.text(name);
        return text === undefined || pattern.test(text) ? text : this.complain(name, `is "${text}", but must be ${form}`);
    }
}

;// CONCATENATED MODULE: ./src/inputs/values.ts




const LARGEST_FILE = 16 * MIB;
// Linux takes 128 KiB for one argument, and escaping can double a value.
const LONGEST_ASSIGNMENT = 60_000;
const TAG_LIKE = /tag|version|sha$|commit|build|revision|digest|release/i;
const isUrl = (name) => /^[a-z][\w+.-]+:\/\//i.test(name);
function fileNames(reader, input) {
    const text = reader.text(input) ?? '';
    if (text.startsWith('[') && !(0,external_node_fs_.existsSync)(text)) {
        try {
            const [list] = parseYaml(text, 'verbatim');
            if (list.every((name) => typeof name === 'string'))
                return list.map((name) => name.trim()).filter(Boolean);
        }
        catch {
            // Reported below.
        }
        return reader.complain(input, 'starts like a JSON array, but is not a list of paths. Write one path per line') ?? [];
    }
    const tidied = (name) => ((0,external_node_fs_.existsSync)(name) ? name : name.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2'));
    return reader.lines(input).flatMap((line) => (0,external_node_fs_.existsSync)(tidied(line))
        ? tidied(line)
        : line
            .split(',')
            .map((name) => tidied(name.trim()))
            .filter(Boolean));
}
/** Unquoted, `1.10` reaches a template as 1.1 and `12345678` as 1.2345678e+07. */
function warnOfMangledNumbers(reader, { name, text = '' }, documents) {
    const suspects = [...leavesOf(documents)].filter(([path, value]) => typeof value === 'number' && TAG_LIKE.test(path.at(-1) ?? ''));
    const verbatim = suspects.length > 0 ? parseYaml(text, 'verbatim') : [];
    for (const [path, value] of suspects) {
        if (String(value) === valueAt(verbatim, path) && Math.abs(Number(value)) < 1e6)
            continue;
        reader.warnings.push(`${path.slice(1).join('.')} in ${name} is a number to YAML, and Helm would not print it as it is written. Put it in quotes.`);
    }
}
function check(reader, input, source, isFile) {
    const where = isFile ? `names ${source.name}, which ` : '';
    const complain = (problem) => reader.complain(input, where + problem) ?? [];
    let documents;
    try {
        documents = parseYaml(source.text ?? '').filter((document) => document !== null && document !== undefined);
    }
    catch (error) {
        if (error instanceof YamlLimit)
            return complain(`is too large: ${error.message}. Use fewer nested aliases`);
        if (/^\s*[\w.[\]-]+=/m.test(source.text ?? ''))
            documents = [source.text];
        // Helm may accept a file that this parser does not. But it would quote a secret one in its error.
        else
            return isFile && !source.isSecret ? [source] : complain(`is not valid YAML: ${(0,runtime_errors/* messageOf */.bD)(error)}. Fix that line`);
    }
    const isAssignment = (text) => /^\s*(--set\S* +)?[\w.[\]\\/-]+\s*=/m.test(text);
    if (documents.some((document) => (isTree(document) ? Object.keys(document).some(isAssignment) : isAssignment(String(document))))) {
        return complain(`has key=value text, but takes YAML. Write "key: value"${source.isSecret ? '' : ', or use the "set" input'}`);
    }
    if (!documents.every(isTree)) {
        return complain(`must be YAML of the form "key: value"${isFile ? '' : `. A file's path goes in "${source.isSecret ? 'secret-' : ''}value-files"`}`);
    }
    warnOfMangledNumbers(reader, source, documents);
    for (const key of documents.flatMap((document) => Object.keys(document)).filter((name) => /^\w+(\.\w+)+$/.test(name))) {
        reader.warnings.push(`${key} in ${source.name} is one key with dots in its name, not a path. Nest it if you meant a path.`);
    }
    return [source];
}
function values_readFiles(reader, input, isSecret) {
    return fileNames(reader, input).flatMap((name) => {
        const complain = (problem) => reader.complain(input, problem) ?? [];
        if (isUrl(name))
            return [{ name, isSecret }];
        // What was meant for "secret-values" must not be echoed.
        if (isSecret && /[:=]/.test(name) && !(0,external_node_fs_.existsSync)(name)) {
            return complain('has a line that is no path. Inline YAML goes in "secret-values"');
        }
        if (!(0,external_node_fs_.existsSync)(name)) {
            return complain(`names ${name}, which does not exist. Check the path, and that actions/checkout has run`);
        }
        if ((0,external_node_fs_.statSync)(name).size > LARGEST_FILE) {
            return complain(`names ${name}, which is larger than the limit of 16 MiB. Make it smaller`);
        }
        try {
            return check(reader, input, { name, isSecret, text: readText(name).replaceAll('\r\n', '\n') }, true);
        }
        catch (error) {
            return complain(`names ${name}, which cannot be read: ${(0,runtime_errors/* messageOf */.bD)(error)}`);
        }
    });
}
function readInline(reader, input, isSecret) {
    const text = reader.block(input);
    return text === undefined ? [] : check(reader, input, { name: `"${input}"`, isSecret, text }, false);
}
/** Also for an action that applies no values, since its pods may still print them. */
function readInlineSecrets(reader) {
    return readInline(reader, 'secret-values', true);
}
/** In rising order of precedence. */
function readValues(reader) {
    return [
        ...values_readFiles(reader, 'value-files', false),
        ...values_readFiles(reader, 'secret-value-files', true),
        ...readInline(reader, 'values', false),
        ...readInlineSecrets(reader),
    ];
}
function readAssignments(reader, input) {
    return reader.lines(input).flatMap((line, index) => {
        const [, path, value = ''] = /^((?:\\.|[^=\\])+?)\s*=\s*(.*)$/s.exec(line) ?? [];
        if (Buffer.byteLength(line) > LONGEST_ASSIGNMENT) {
            return reader.complain(input, 'has a line that is over the limit of 60,000 bytes. Put it in "values"') ?? [];
        }
        if (path && !/: |^-/.test(path))
            return [{ path, value }];
        // The line itself is not shown, since people put secrets here too.
        return (reader.complain(input, `needs one path=value per line, and its entry ${index + 1} is not that. YAML goes in "values"`) ?? []);
    });
}

;// CONCATENATED MODULE: ./src/inputs/settings.ts





const settings_LABEL = '[a-z\\d]([a-z\\d-]*[a-z\\d])?';
const NAME_FORM = 'lower-case letters, digits and "-", with a letter or digit at each end';
const LONGEST_TIMEOUT = 24 * 3_600_000;
function readChart(reader) {
    const chart = reader.text('chart') ??
        reader.complain('chart', 'is required. Set it to a folder such as ./charts/shop, an archive, a URL or an oci:// reference');
    const [username, password] = [reader.text('repo-username'), reader.text('repo-password')];
    if (username && !password) {
        reader.complain('repo-password', 'is empty, but "repo-username" is set. Check that the secret exists and that this run can read it');
    }
    if (password && !username)
        reader.complain('repo-username', 'is empty, but "repo-password" is set. Give both');
    return {
        chart: chart ?? '',
        chartVersion: reader.text('chart-version'),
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
    if (previewNamespace && namespace)
        reader.complain('preview-namespace', 'and "namespace" contradict each other. Remove one');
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
    const timeout = reader.duration('timeout') ?? LONGEST_TIMEOUT;
    if (timeout < 1000 || timeout > LONGEST_TIMEOUT) {
        reader.complain('timeout', 'must be between 1s and 24h. A plain number counts seconds');
    }
    return { rollbackOnFailure, cleanupOnFail: reader.flag('cleanup-on-fail') ?? rollbackOnFailure, timeout };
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
        return reader.complain('helm-args', `cannot be split into words (${(0,runtime_errors/* messageOf */.bD)(error)}). Close its quotes`) ?? [];
    }
}
function readExclusions(reader) {
    const patterns = reader
        .lines('wait-exclude')
        .flatMap((line) => line.replace(/^- +/, '').split(/\s*,\s*/))
        .filter(Boolean);
    for (const pattern of patterns.filter((text) => !/^[\w*?]+\/[^\s/]+$/.test(text))) {
        reader.complain('wait-exclude', `has "${pattern}", but needs Kind/name, such as Deployment/web or Job/*`);
    }
    return patterns;
}
/** Turns typed inputs into one validated value. `isClosing` says that the event is a pull request being closed. */
function parseInputs(raw, isClosing) {
    const reader = new InputReader(raw);
    const preview = reader.flag('preview') ?? false;
    const asked = reader.choice('action', ['deploy', 'rollback', 'uninstall', 'sweep']) ?? 'deploy';
    const action = asked === 'deploy' && preview && isClosing ? 'uninstall' : asked;
    const revision = reader.count('revision');
    if (revision !== undefined && action !== 'rollback') {
        reader.complain('revision', 'is only for "action: rollback". Set that, or remove it');
    }
    const settings = {
        action,
        ...readNames(reader, action, preview),
        // The other actions must work without a checkout, so they do not look at files.
        ...(action === 'deploy' ? readChart(reader) : { chart: '', values: readInlineSecrets(reader), set: [], setString: [] }),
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
        environmentUrl: reader.matching('environment-url', /^https?:\/\/\S+$/, 'a URL that starts with https:// or http://'),
        comment: reader.flag('comment') ?? true,
        githubToken: reader.text('github-token'),
    };
    return { settings: Object.freeze(settings), problems: reader.problems, warnings: reader.warnings };
}

;// CONCATENATED MODULE: ./src/preview/event.ts

function readPayload(path) {
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(path ?? '', 'utf8'));
    }
    catch {
        return {};
    }
}
function readEvent(env) {
    const { GITHUB_REPOSITORY: repository, GITHUB_SERVER_URL: server = 'https://github.com', GITHUB_RUN_ID: run } = env;
    const { action, number, pull_request: pull } = readPayload(env.GITHUB_EVENT_PATH);
    const home = pull?.base?.repo?.full_name ?? repository;
    const pullRequest = pull && {
        number: Number(pull.number ?? number),
        head: pull.head?.sha ?? '',
        // A fork that has been deleted is null.
        isFork: pull.head?.repo?.full_name?.toLowerCase() !== home?.toLowerCase(),
        isMerged: pull.merged === true,
        isClosing: action === 'closed',
    };
    const runUrl = repository && run ? `${server}/${repository}/actions/runs/${run}` : undefined;
    return { name: env.GITHUB_EVENT_NAME, repository, commit: pullRequest?.head ?? env.GITHUB_SHA, runUrl, pullRequest };
}

;// CONCATENATED MODULE: ./src/report/publishable.ts


const publishable_LONGEST = { reason: 2000, logLine: 500 };
// Words of our own, which scripts compare. A Secret that happens to hold one must not change them.
const FIXED = new Set(['status', 'action', 'state', 'change', 'result', 'kind']);
/** The outcome with every text redacted, and only then cut to size. */
function publishable(outcome, secrets) {
    const text = JSON.stringify(outcome, (key, value) => typeof value === 'string' && !FIXED.has(key) ? (0,report_text/* cleaned */.L0)(secrets, value) : value);
    const safe = JSON.parse(text);
    for (const { log } of safe.evidence ?? []) {
        if (log)
            log.text = log.text.replace(/.+/g, (line) => (0,runtime_text/* shortened */.v)(line, publishable_LONGEST.logLine));
    }
    const problems = safe.reason.split('\n').filter(Boolean);
    return { ...safe, reason: (0,runtime_text/* shortened */.v)((0,runtime_text/* oneLine */.T)(safe.reason), publishable_LONGEST.reason), ...(problems.length > 1 && { problems }) };
}

;// CONCATENATED MODULE: ./src/report/redactor.ts


/** A shorter text is too likely to occur by chance: hiding it would garble the output, and so give it away. */
const SHORTEST_SECRET = 6;
const MASK = '***';
// A program prints the password from a connection string or a configuration file, rather than the whole.
const EMBEDDED = [
    /:\/\/[^/\s:@]*:([^/\s@]+)@/g,
    /(?:pass(?:word|wd)?|secret|token|key|auth)["']?[ \t]*[:=][ \t]*["']?([^\s"',;]+)/gi,
    // Under any other name, only what is too long to be a plain word.
    /\w["']?[ \t]*(?:=|:(?!\/\/))[ \t]*["']?([^\s"',;]{12,})/g,
];
const escaped = (text) => JSON.stringify(text).slice(1, -1);
const escapedByGo = (text) => escaped(text).replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
/** How a text shows inside the base64 of anything that holds it: three ways, by where in a group of three bytes it starts. */
function base64FormsOf(text) {
    const bytes = Buffer.from(text);
    const cores = [0, 1, 2].map((skipped) => bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3)).toString('base64'));
    const whole = [bytes.toString('base64'), bytes.toString('base64url'), Buffer.from(`${text}\n`).toString('base64')];
    // The base64 command wraps its output at 76 columns.
    return [...whole, ...cores, ...whole.flatMap((form) => form.match(/.{1,76}/g) ?? [])];
}
function formsOf(secret) {
    const pieces = [
        ...secret.split(/[\r\n]+/),
        ...EMBEDDED.flatMap((pattern) => [...secret.matchAll(pattern)].map((match) => match[1] ?? '')),
    ];
    const texts = new Set([secret, ...pieces].map((piece) => piece.trim()).filter((piece) => piece.length >= SHORTEST_SECRET));
    const spellings = [...texts].flatMap((text) => {
        const quoted = [escaped(text), escapedByGo(text)];
        return [
            text,
            (0,runtime_text/* oneLine */.T)(text),
            encodeURIComponent(text.toWellFormed()),
            text.replaceAll("'", "''"),
            escaped(text).replaceAll('\\"', '"').replaceAll("'", "\\'"),
            ...quoted,
            ...quoted.map(escaped),
        ];
    });
    return [...spellings, ...base64FormsOf(secret), ...base64FormsOf(secret.trim())].filter((form) => form.length >= SHORTEST_SECRET);
}
/** The one redactor. Everything that leaves the process passes through it, whole, before it is cut to size. */
class Redactor {
    #known = new Set();
    /** Every form of every secret, by its first characters, so that the time taken does not grow with their number. */
    #forms = new Map();
    add(value) {
        for (const [, leaf] of leavesOf(value)) {
            const secret = typeof leaf === 'string' || typeof leaf === 'number' ? String(leaf) : '';
            if (secret.trim().length < SHORTEST_SECRET || this.#known.has(secret))
                continue;
            this.#known.add(secret);
            // Helm's templates print a large number from a values file in exponent form.
            const asPrinted = typeof leaf === 'number' ? [leaf.toExponential().replace(/e\+(\d)$/, 'e+0$1')] : [];
            for (const form of [...formsOf(secret), ...asPrinted]) {
                const start = form.slice(0, SHORTEST_SECRET);
                this.#forms.set(start, (this.#forms.get(start) ?? new Set()).add(form));
            }
        }
    }
    /** Declares texts that are on show anyway, such as the release's name, even if a Secret holds them too. */
    exempt(texts) {
        for (const text of texts) {
            this.#known.add(text);
            this.#forms.get(text.slice(0, SHORTEST_SECRET))?.delete(text);
        }
    }
    redact(text) {
        if (this.#forms.size === 0)
            return text;
        let shown = '';
        // Secrets can overlap, so what is hidden is their union.
        let hiddenUntil = 0;
        for (let at = 0; at < text.length; at++) {
            for (const form of this.#forms.get(text.slice(at, at + SHORTEST_SECRET)) ?? []) {
                if (!text.startsWith(form, at))
                    continue;
                if (at >= hiddenUntil)
                    shown += text.slice(hiddenUntil, at) + MASK;
                hiddenUntil = Math.max(hiddenUntil, at + form.length);
            }
        }
        return shown + text.slice(hiddenUntil);
    }
}

;// CONCATENATED MODULE: ./src/runtime/blips.ts

// Longer than the longest pause between retries, so that one outage counts once.
const QUIET = 4000;
const blips_REMINDER = 30_000;
/** Counts spells of API trouble, and logs each once. */
class Blips {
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
        if (!isNew && now - this.#lastLogged < blips_REMINDER)
            return;
        this.#lastLogged = now;
        this.#log.info(`API blip ${this.count}, ${isNew ? 'retrying' : 'still retrying'}: ${(0,runtime_text/* oneLine */.T)(cause)}`);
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
    path(name) {
        return (0,external_node_path_.join)(this.folder, name);
    }
    write(name, content) {
        (0,external_node_fs_.writeFileSync)(this.path(name), content, { mode: 0o600 });
        return this.path(name);
    }
    remove() {
        (0,external_node_fs_.rmSync)(this.folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./src/job/transcript.ts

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

;// CONCATENATED MODULE: ./src/job/context.ts











/** What one invocation knows before it talks to anything, and what it gathers for its outcome. */
class Context {
    host;
    event;
    inputs;
    settings;
    clock = runtime_clock/* systemClock */.ml;
    secrets = new Redactor();
    log;
    blips;
    github;
    workspace;
    #trail;
    #started = runtime_clock/* systemClock */.ml.now();
    /** With a `trail`, it is the invocation that left it, taken up again by another process. */
    constructor(host, raw, trail) {
        const { clock } = this;
        const event = (this.event = readEvent(host.env));
        this.host = host;
        this.inputs = parseInputs(raw, event.pullRequest?.isClosing ?? false);
        const settings = (this.settings = this.inputs.settings);
        const log = (this.log = new Transcript(host, this.secrets));
        this.blips = new Blips(clock, log);
        this.github = new GitHub({
            token: settings.githubToken,
            apiUrl: host.env.GITHUB_API_URL,
            repository: event.repository,
            clock,
            log,
        });
        this.workspace = trail ? new Workspace(trail.workspace) : Workspace.create(host.tempFolder);
        const pull = settings.preview && settings.release ? event.pullRequest : undefined;
        const { release, namespace } = pull ? previewNames(settings, pull.number) : settings;
        this.#trail = trail ?? { workspace: this.workspace.folder, holder: (0,external_node_crypto_.randomBytes)(6).toString('hex'), release, namespace };
        host.remember(this.#trail);
    }
    get trail() {
        return this.#trail;
    }
    /** A sweep's trail follows it from one preview to the next, but it is about none of them. */
    get names() {
        const { release = '', namespace = '' } = this.settings.action === 'sweep' ? { namespace: this.settings.namespace } : this.#trail;
        return { release, namespace };
    }
    leaveTrail(news) {
        this.#trail = { ...this.#trail, ...news };
        this.host.remember(this.#trail);
    }
    /** The result with all that was gathered on the way, redacted. */
    outcomeOf(result, names = this.names) {
        const { action, environmentUrl } = this.settings;
        const isLive = result.revision !== undefined || result.status === 'planned';
        const outcome = {
            action,
            ...names,
            ...result,
            url: isLive ? (environmentUrl ?? result.url) : undefined,
            warnings: [...this.log.warnings],
            remarks: [...this.log.remarks],
            blips: this.blips.count,
            seconds: Math.round((this.clock.now() - this.#started) / 100) / 10,
        };
        return { ...publishable(outcome, this.secrets), ...names };
    }
}

;// CONCATENATED MODULE: ./src/job/eligibility.ts

/**
 * The problems of running these settings on this event. A fork is skipped before anything else is looked at, since its run has
 * no secrets and its inputs are therefore incomplete.
 */
function checkEvent({ preview, action, allowForks }, { pullRequest, repository, name }) {
    // Once it is merged, a fork's code is the repository's own.
    if (pullRequest?.isFork && !allowForks && (preview || !pullRequest.isMerged)) {
        throw new runtime_errors/* Skip */.MO(`Pull request ${pullRequest.number} comes from a fork, whose chart would run with this job's credentials. Set "allow-forks: true" to permit that`);
    }
    if (action === 'sweep')
        return repository ? [] : ['A sweep needs to know the repository. Set GITHUB_REPOSITORY to owner/name.'];
    if (preview && !(pullRequest && repository)) {
        return [
            `"preview" needs a pull_request event, but this is ${name ?? 'no workflow run'}. Run it on pull_request, or remove it.`,
        ];
    }
    return [];
}

;// CONCATENATED MODULE: ./src/job/errors.ts



function reasonOf(error) {
    const message = (0,runtime_errors/* messageOf */.bD)(error);
    if (error instanceof Unreachable) {
        return `The cluster could not be reached before the timeout: ${message}. Check the kubeconfig's server, and the way to it.`;
    }
    if (error instanceof ApiError && error.code === 403)
        return `${message}. Grant that right to the deploying account.`;
    if (error instanceof runtime_errors/* Displaced */.KL)
        return `${message}, so it stopped Helm and touched nothing more.`;
    return message;
}
/** The result of a run that ended in an exception. It is `refused` only if no Helm had been started to change anything. */
function resultOfError(error, hasStartedHelm = false) {
    if (error instanceof runtime_errors/* Skip */.MO)
        return { status: 'skipped', reason: error.message, changed: false };
    const isUntouched = error instanceof runtime_errors/* Refusal */.P_ || (!hasStartedHelm && !(error instanceof runtime_errors/* Displaced */.KL));
    return { status: isUntouched ? 'refused' : 'failed', reason: reasonOf(error), changed: !isUntouched };
}

;// CONCATENATED MODULE: ./src/kube/exec-plugin.ts




function execInfo(exec, { extensions, ...cluster }) {
    const config = extensions?.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension;
    const spec = { interactive: false, cluster: exec.provideClusterInfo ? { ...cluster, config } : undefined };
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
/** Runs a kubeconfig's credential plugin once. Its standard output is a credential, so no error quotes it. */
function runExecPlugin(exec, cluster, env, limit) {
    const plugin = `The kubeconfig's credential plugin "${exec.command}"`;
    const extra = Object.fromEntries((exec.env ?? []).map(({ name, value }) => [name, value]));
    const child = (0,external_node_child_process_.spawn)(exec.command, exec.args ?? [], {
        env: { ...env, ...extra, KUBERNETES_EXEC_INFO: execInfo(exec, cluster) },
        stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    let errors = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (errors += text));
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
            child.kill('SIGKILL');
            reject(new Transient(`${plugin} timed out after ${limit / 1000}s. It must not wait for input`));
        }, limit);
        child.on('error', (error) => reject(new runtime_errors/* Refusal */.P_(`${plugin} cannot be run (${error.message}). ${exec.installHint ?? 'Install it in an earlier step.'}`)));
        child.on('close', (code) => {
            clearTimeout(timer);
            const credential = code === 0 ? credentialIn(output) : undefined;
            if (credential)
                resolve(credential);
            else
                reject(new Transient(`${plugin} gave no credential (exit code ${code}): ${(0,runtime_text/* oneLine */.T)(errors)}`));
        });
    });
}

;// CONCATENATED MODULE: ./src/kube/credentials.ts




const PLUGIN_LIMIT = 30_000;
// A plugin that fails this often before it has ever worked is misconfigured, not unlucky.
const PLUGIN_TRIES = 3;
// As in client-go: the file of a projected token is replaced while it is in use.
const REREAD = 60_000;
function credentials_contentOf(data, file) {
    try {
        return data ? Buffer.from(data, 'base64').toString() : file ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
    }
    catch (error) {
        throw new runtime_errors/* Refusal */.P_(`The kubeconfig names a file that cannot be read (${(0,runtime_errors/* messageOf */.bD)(error)}). Fix that path.`);
    }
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
/** client-node takes 0.4 s to load, so it is loaded only for the providers that it alone implements. */
async function providerToken({ cluster, user }) {
    const { KubeConfig } = await Promise.all(/* import() */[__webpack_require__.e(642), __webpack_require__.e(814), __webpack_require__.e(377)]).then(__webpack_require__.bind(__webpack_require__, 7377));
    const config = new KubeConfig();
    config.loadFromClusterAndUser({ name: 'cluster', server: cluster.server, skipTLSVerify: true }, { name: 'user', authProvider: user['auth-provider'] });
    const options = { headers: {} };
    await config.applyToHTTPSOptions(options);
    return options.headers.Authorization?.replace(/^Bearer /, '');
}
/** The parts of a connection that must never be shown. */
function secretsOf({ user, cluster }) {
    const named = [
        ...Object.entries(user['auth-provider']?.config ?? {}),
        ...(user.exec?.env ?? []).map(({ name, value }) => [name, value]),
    ];
    const sensitive = named.filter(([name]) => /token|secret|password|key/i.test(name ?? '')).map(([, value]) => value);
    const proxyPassword = URL.parse(cluster['proxy-url'] ?? '')?.password;
    return [user.token, user.password, user['client-key-data'], proxyPassword, ...sensitive].filter((value) => typeof value === 'string');
}
/** Keeps one identity for all requests, and renews it on expiry or rejection. Concurrent callers share one renewal. */
class Credentials {
    #current;
    #renewal;
    #pluginFailures = 0;
    #connection;
    #env;
    #secrets;
    constructor(connection, env, secrets) {
        this.#connection = connection;
        this.#env = env;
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
        if (this.#current === identity)
            this.#current = undefined;
    }
    async #renew() {
        const { cluster, user } = this.#connection;
        let token = credentials_contentOf(undefined, user.tokenFile)?.trim() ?? user.token;
        let cert = credentials_contentOf(user['client-certificate-data'], user['client-certificate']);
        let key = credentials_contentOf(user['client-key-data'], user['client-key']);
        let expires = user.tokenFile || user['auth-provider'] ? Date.now() + REREAD : Infinity;
        if (!token && user['auth-provider'])
            token = await providerToken(this.#connection);
        // As in client-go, a plugin is not asked when the kubeconfig has a credential of its own.
        if (!token && !key && !user.username && user.exec) {
            const issued = await runExecPlugin(user.exec, cluster, this.#env, PLUGIN_LIMIT).catch((error) => {
                throw error instanceof Transient && ++this.#pluginFailures >= PLUGIN_TRIES
                    ? new runtime_errors/* Refusal */.P_(`${error.message}. Check its login.`)
                    : error;
            });
            this.#pluginFailures = -Infinity;
            ({ token, clientCertificateData: cert, clientKeyData: key } = issued);
            expires = Date.parse(issued.expirationTimestamp ?? '') || Infinity;
        }
        this.#secrets.add([token, key]);
        const basic = user.username && `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`;
        const authorization = token ? `Bearer ${token}` : basic;
        const ca = credentials_contentOf(cluster['certificate-authority-data'], cluster['certificate-authority']);
        const name = cluster['tls-server-name'];
        return {
            headers: { ...impersonation(user), ...(authorization && { authorization }) },
            tls: { ca, cert, key, rejectUnauthorized: !cluster['insecure-skip-tls-verify'], ...(name && { servername: name }) },
            expires,
        };
    }
}

;// CONCATENATED MODULE: ./src/job/hiding.ts




function hide({ host, secrets: redactor, names }, secrets) {
    const publicNames = [names.release, names.namespace];
    redactor.add(secrets);
    redactor.exempt(publicNames);
    const lines = [...leavesOf(secrets)]
        .flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf.split('\n') : []))
        .map((line) => line.trim());
    // The runner drops a job output that holds a masked text, so only what cannot be a plain word is masked.
    const isMaskable = (line) => line.length >= SHORTEST_SECRET && !/^[a-z-]{1,15}$/.test(line) && !publicNames.some((name) => name.includes(line));
    for (const line of new Set(lines.filter(isMaskable)))
        host.mask(line);
}
function hideInputs(context) {
    const { values, login, githubToken, chart, repo } = context.settings;
    const inUrls = [chart, repo, ...values.map(({ name }) => name)].map((url) => URL.parse(url ?? '')?.password);
    hide(context, [secretValuesIn(values), login?.password, githubToken, inUrls]);
}
function hideConnection(context, connection) {
    hide(context, secretsOf(connection));
}

;// CONCATENATED MODULE: ./src/helm/extra-flags.ts

const COMMANDS = ['upgrade', 'template', 'rollback', 'uninstall', 'test', 'pull', 'dependency build'];
const useInput = (input) => `use the "${input}" input instead`;
const OURS = [
    [/^--(atomic|rollback-on-failure)$/, `steady-helm rolls back itself; ${useInput('rollback-on-failure')}`],
    [/^--wait$/, 'steady-helm always waits, so leave it out'],
    [/^--(install|output|help|hide-secret)$/, 'steady-helm decides that, so leave it out'],
    [/^--skip-crds$/, 'set "crds: skip" instead'],
    [/^--version$/, useInput('chart-version')],
    [/^--username$/, useInput('repo-username')],
    [/^--password$/, useInput('repo-password')],
    [/^--kube-(?!context)/, 'Helm and steady-helm must use one cluster, so put it in the kubeconfig or a HELM_KUBE* variable'],
];
const SAME_NAME = /^--(cleanup-on-fail|wait-for-jobs|timeout|dry-run|history-max|namespace|create-namespace|take-ownership|repo|kubeconfig|kube-context)$/;
const RENAMED = { '--force': '--force-replace', '--force-replace': '--force' };
function parseHelp(help) {
    const flags = new Map();
    for (const [, short, name = '', type] of help.matchAll(/^ +(?:(-\w), )?(--[\w-]+)(?: (\S+))? {2,}/gm)) {
        for (const key of [name, short ?? name])
            flags.set(key, { name, needsValue: type !== undefined && !type.includes('[=') });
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
        const flag = [known.upgrade, known.uninstall, known.test].map((command) => command?.get(typed)).find(Boolean);
        const name = flag?.name ?? typed;
        const takesNext = flag ? flag.needsValue : rest[0]?.startsWith('-') === false;
        const value = attached ?? (word.endsWith('=') ? '' : takesNext ? rest.shift() : undefined);
        const advice = SAME_NAME.test(name) ? useInput(name.slice(2)) : OURS.find(([pattern]) => pattern.test(name))?.[1];
        const renamed = RENAMED[name];
        if (advice)
            problems.push(`${name} is not allowed: ${advice}.`);
        else if (!flag) {
            problems.push(`Helm ${version} has no ${name}. ${renamed ? `It calls that ${renamed}.` : 'Remove it, or install a Helm that has it.'}`);
        }
        else if (flag.needsValue && value === undefined)
            problems.push(`${name} needs a value.`);
        else
            flags.push({ name, value, commands: Object.keys(known).filter((command) => known[command]?.has(name)) });
    }
    return { flags, problems };
}
/** Asks this very Helm which flags it has, so that each of `helm-args` reaches the commands that take it. */
async function resolveExtraFlags(helm, words) {
    if (words.length === 0)
        return [];
    const helps = COMMANDS.map(async (command) => [command, parseHelp((await helm.run([...command.split(' '), '--help'])).stdout)]);
    const [version, ...known] = await Promise.all([helm.version(), ...helps]);
    const { flags, problems } = sortFlags(words, Object.fromEntries(known), version.text);
    if (problems.length > 0)
        throw new runtime_errors/* Refusal */.P_(problems.map((problem) => `"helm-args": ${problem}`).join('\n'));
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
    throw new runtime_errors/* Refusal */.P_(`HELM_DRIVER is "${driver}", but steady-helm must read and correct Helm's records in the cluster, and so supports no SQL or memory storage. ` +
        'Unset HELM_DRIVER, or set it to "secret" or "configmap".');
}

;// CONCATENATED MODULE: ./src/job/identity.ts


function identifyRun(env, { repository, runUrl, commit }) {
    const [number, id] = [Number(env.GITHUB_RUN_NUMBER) || undefined, Number(env.GITHUB_RUN_ID) || undefined];
    // The file's path outlives a change of the workflow's name.
    const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@.*/, '') ?? env.GITHUB_WORKFLOW ?? '';
    const name = [env.GITHUB_WORKFLOW, 'run', number && `#${number}`, runUrl && `(${runUrl})`].filter(Boolean).join(' ');
    return {
        title: (id ?? number) ? name : `steady-helm on ${(0,external_node_os_.hostname)()}, process ${process.pid}`,
        workflow: repository && shortHash(`${repository}/${workflow}`, 16),
        number,
        id,
        isRerun: Number(env.GITHUB_RUN_ATTEMPT) > 1,
        commit: /^\w{1,63}$/.test(commit ?? '') ? commit : undefined,
    };
}

;// CONCATENATED MODULE: ./src/job/toolbox.ts










async function checkTakeOwnership(helm) {
    const { major, minor, text } = await helm.version();
    if (major > 3 || minor >= 17)
        return;
    throw new runtime_errors/* Refusal */.P_(`"take-ownership" needs Helm 3.17 or later, but the helm on the PATH is ${text}. Install a newer one.`);
}
/** Points the API client and Helm at one cluster. It makes no request to that cluster. */
async function assembleTools(context, connection, signal) {
    const { workspace, clock, log, secrets, blips, settings, host } = context;
    // Children inherit the environment, and the inputs in it hold secrets.
    const env = Object.fromEntries(Object.entries(host.env).filter(([name]) => !/^(INPUT|STEADY_HELM)_/.test(name)));
    const storage = storageFor(env.HELM_DRIVER);
    workspace.write(KUBECONFIG_FILE, toKubeconfig(connection));
    const helm = new Helm({ env, workspace, clock, log, onStart: () => context.leaveTrail({ hasStartedHelm: true }) });
    const credentials = new Credentials(connection, env, secrets);
    const policy = { clock, signal, patience: settings.timeout, onFault: ({ message }) => blips.record(message) };
    const [extra] = await Promise.all([
        resolveExtraFlags(helm, settings.helmArgs),
        settings.takeOwnership && checkTakeOwnership(helm),
        // Fetched now, so that a plugin never runs beside Helm's own call of it.
        retry(policy, () => credentials.get()),
    ]);
    return {
        ...{ workspace, clock, log, secrets, signal, helm, storage, extra },
        kube: new Kube(new Transport(connection.cluster, credentials), policy),
        renewable: credentials.renewable,
        run: identifyRun(env, context.event),
        holder: context.trail.holder,
        onLock: (release, namespace) => context.leaveTrail({ release, namespace, hasAskedForLock: true }),
    };
}

;// CONCATENATED MODULE: ./src/preview/admission.ts




/** Skips a run that events have overtaken. If GitHub cannot be asked, the event is believed. */
async function skipIfStale(github, { number, head, isClosing }) {
    const now = await pullStateOf(github, number);
    if (!now)
        return;
    if (isClosing && now.isOpen)
        throw new runtime_errors/* Skip */.MO(`Pull request ${number} has been reopened since this run was started`);
    if (isClosing)
        return;
    if (!now.isOpen)
        throw new runtime_errors/* Skip */.MO(`Pull request ${number} is closed by now`);
    if (now.head !== head) {
        throw new runtime_errors/* Skip */.MO(`Commit ${head.slice(0, 7)} is no longer the head of pull request ${number}; ${now.head.slice(0, 7)} is`);
    }
}
/** Refuses a release or namespace of this name that is not this pull request's preview. A shared namespace may be anyone's. */
async function refuseIfForeign(session, labels, sharesNamespace) {
    const { release, namespace } = session.settings;
    const [home, history] = await Promise.all([sharesNamespace ? undefined : readNamespace(session), session.records.list()]);
    const fix = 'Choose another "release", or another "preview-namespace".';
    const maker = home?.metadata.labels?.[REPOSITORY_LABEL];
    if (maker && maker !== labels[REPOSITORY_LABEL]) {
        throw new runtime_errors/* Refusal */.P_(`Namespace ${namespace} is a preview of another repository (${maker}). ${fix}`);
    }
    const newest = history.at(-1)?.labels;
    if (!newest || [REPOSITORY_LABEL, PULL_REQUEST_LABEL].every((label) => newest[label] === labels[label]))
        return;
    const what = newest[REPOSITORY_LABEL] ? `a preview of another repository (${newest[REPOSITORY_LABEL]})` : 'not a preview';
    throw new runtime_errors/* Refusal */.P_(`Release ${release} in namespace ${namespace} exists, and is ${what}. ${fix}`);
}
/** The pull request of this repository whose preview the release is, if it is one. */
async function previewedBy(session, repository) {
    const labels = (await session.records.list()).at(-1)?.labels ?? (await readNamespace(session))?.metadata.labels;
    return labels?.[REPOSITORY_LABEL] === repositoryLabel(repository) ? Number(labels[PULL_REQUEST_LABEL]) : undefined;
}

;// CONCATENATED MODULE: ./src/release/inventory.ts







const namedIn = ({ objects, hooks }) => [...objects, ...hooks.map(({ object }) => object)].filter(({ metadata }) => metadata.name);
function warnOfMisspeltKeep({ log }, objects) {
    for (const object of objects.filter((candidate) => saysKeep(candidate, MISSPELT_KEEP) && !saysKeep(candidate, KEEP))) {
        log.warn(`${nameOfObject(object)} has the misspelt annotation ${MISSPELT_KEEP}. steady-helm honours it, but plain Helm ignores it: write ${KEEP}.`);
    }
}
const earlierIn = ({ good, failed }) => byKey([...failed, ...(good ? [good] : [])].flatMap(({ objects }) => objects));
function leavingWith(next, past, existing) {
    const wanted = byKey(next.objects);
    return [...earlierIn(past)].filter(([key]) => !wanted.has(key) && existing.has(key)).map(([, object]) => object);
}
/** The keys of what leaves the release with `next`, but must stay in the cluster. `shipped` is what its crds/ folders hold. */
function findStillNeeded({ log }, past, { next, shipped }, existing) {
    const leaving = leavingWith(next, past, existing);
    const kept = leaving.filter((object) => isKept(object, existing.get(keyOfObject(object))));
    const doomed = leaving.filter((object) => !kept.includes(object));
    const needed = stillNeeded(doomed, [...namedIn(next), ...shipped, ...kept]);
    for (const object of doomed) {
        const reason = needed.get(keyOfObject(object));
        if (reason) {
            log.warn(`${nameOfObject(object)} leaves the release but is not deleted, since ${reason}. Plain Helm would delete it.`);
        }
    }
    return new Set(needed.keys());
}
/** The observer must already follow the good revision's objects. What is `needed` is never pruned. */
function takeInventory(session, past, next, existing, needed = new Set()) {
    const { observer, settings } = session;
    const { good } = past;
    const liveOf = (object) => existing.get(keyOfObject(object));
    const earlier = earlierIn(past);
    const leaving = leavingWith(next, past, existing);
    const view = observer.view();
    const isUnhealthy = (object) => {
        const live = view.objects.get(keyOfObject(object));
        return live !== undefined && ['waiting', 'failed'].includes(judge(live).state);
    };
    warnOfMisspeltKeep(session, [...next.objects, ...leaving, ...existing.values()]);
    return {
        existed: [...existing.keys()],
        absent: [...byKey([...namedIn(next), ...(good?.objects ?? [])]).values()]
            .filter((object) => object.metadata.name && !liveOf(object))
            .map(refOf),
        adopted: next.objects.filter((object) => liveOf(object) && !earlier.has(keyOfObject(object))).map(refOf),
        unhealthy: watchedIn({ objects: good?.objects ?? [], hooks: [] }, settings)
            .filter(isUnhealthy)
            .map(keyOfObject),
        dropped: leaving.filter((object) => !isKept(object, liveOf(object)) && !needed.has(keyOfObject(object))).map(refOf),
        guarded: leaving.filter((object) => needsGuard(liveOf(object), object, settings)).map(refOf),
    };
}

;// CONCATENATED MODULE: ./src/release/past.ts


// Older failures than these are rare, and each costs a read of a whole record.
const MOST_FAILURES = 10;
function isInstalled(history) {
    return history.length > 0 && history.at(-1)?.status !== 'uninstalled';
}
async function readPast(session, history) {
    const number = await lastGood(session, history);
    const since = number ?? history.findLast(({ status }) => status === 'uninstalled')?.number ?? 0;
    const later = history.filter((revision) => revision.number > since).slice(-MOST_FAILURES);
    const [good, failed] = await Promise.all([readContent(session, number), readContents(session, later)]);
    const operation = isInstalled(history) ? 'upgrade' : 'install';
    return { good, failed, contents: good ? [good, ...failed] : failed, operation, current: good ?? failed.at(-1) };
}

;// CONCATENATED MODULE: ./src/release/uninstall.ts















class NoNamespace extends Error {
}
const NOTHING_THERE = { status: 'uninstalled', reason: 'There was no such release', changed: false };
/** Has Helm run the delete hooks, and delete only the objects in `doomed`: it reads `keep` from the manifest alone. */
async function uninstall_runHelm(session, lock, newest, doomed) {
    const { records, settings, helm, extra } = session;
    const { version } = newest.release;
    await watch(session, newest, 'delete');
    const wait = new Wait(session, 'upgrade');
    await wait.aim(targetsOf(session, newest, 'delete'));
    const prepare = async () => {
        await lock.write(undefined);
        await records.correct(version, {
            manifest: disguise(newest.documents, ({ objects }) => objects.every((object) => doomed.has(keyOfObject(object)))),
        });
        await clearHooks(session, hooksFor(session, newest, 'delete').filter(blocksNextRun), lock.since);
        // The records go last, so that an interrupted uninstall can be repeated.
        return [
            ...hookOnlyArgs('uninstall', settings.release, { version: await helm.version(), timeout: settings.timeout }, extra),
            '--keep-history',
        ];
    };
    const isDone = async () => (await records.read(version))?.info.status === 'uninstalled' && !(await wait.failedHook(true));
    const failure = await attempt(() => supervise(session, { wait, prepare, isDone })).finally(() => wait.close());
    await records.correct(version, {});
    return failure;
}
async function claimsMadeBy(session, history, existing) {
    const objects = (await readContents(session, history)).flatMap((content) => content.objects);
    const sets = objects
        .filter(({ kind }) => kind === 'StatefulSet')
        .map((set) => existing.get(keyOfObject(set))?.metadata.creationTimestamp);
    const since = [history[0]?.created, ...sets].filter((time) => time !== undefined).sort()[0] ?? '';
    return (await claimsOf(session, objects))
        .filter((claim) => isCreatedSince(claim, since))
        .map((live) => ({ live, isOffspring: true }));
}
async function remove(session, lock, history, removesClaims) {
    const { settings, records, log, extra } = session;
    const { number, status } = history.at(-1);
    // Read as if it were still deployed, so that what an interrupted uninstall left is found.
    const past = await readPast(session, status.startsWith('uninstall') ? [{ ...history.at(-1), status: 'deployed' }] : history);
    const { contents } = past;
    const newest = contents.find(({ release }) => release.version === number);
    const common = { changed: true, previousRevision: past.good?.release.version };
    const running = await outwaitHooks(session, newest.hooks);
    if (running)
        return { status: 'failed', reason: running, ...common, changed: false };
    const existing = await new Census(session).take(contents);
    const manifests = [...byKey(contents.flatMap(({ objects }) => objects)).values()];
    const candidates = await withTenants(session, manifests.flatMap((manifest) => [existing.get(keyOfObject(manifest)) ?? []].flat().map((live) => ({ live, manifest }))));
    warnOfMisspeltKeep(session, [...manifests, ...existing.values()]);
    const decide = (candidate) => decidePrune(candidate, settings, false);
    const doomed = byKey(withNeeds(candidates, decide)
        .filter((candidate) => decide(candidate) === 'delete')
        .map(({ live }) => live));
    log.info(`Uninstalling ${settings.release} from ${settings.namespace}`);
    const failure = status === 'uninstalled' ? undefined : await uninstall_runHelm(session, lock, newest, doomed);
    const commands = [`helm uninstall ${settings.release} --namespace ${settings.namespace} --no-hooks`];
    if (failure) {
        return { status: 'failed', reason: `The uninstall failed: ${failure.cause}`, evidence: failure.evidence, commands, ...common };
    }
    const claims = removesClaims ? await claimsMadeBy(session, history, existing) : [];
    const { removed, left, stuck } = await removeBy(session, withNeeds([...candidates, ...claims], decide), decide);
    if (stuck[0]) {
        return { status: 'failed', reason: `${stuck[0].object} should be gone, but ${stuck[0].reason}`, removed, left, ...common };
    }
    if (!isSet(extra, '--keep-history'))
        for (const revision of await records.list())
            await records.remove(revision);
    return { status: 'uninstalled', reason: '', removed, left, ...common };
}
/** Removes the release under its lock. It can be repeated, also after an interruption. */
async function uninstall(session, { removesClaims, admit }) {
    try {
        return await inTurn(session, { provideNamespace: () => Promise.reject(new NoNamespace()), admit }, async ({ lock, history }) => {
            if (history.length === 0)
                return NOTHING_THERE;
            return remove(session, lock, history, removesClaims).catch((error) => {
                if (isInterruption(error))
                    throw error;
                return { status: 'failed', reason: `The uninstall broke off, and can be run again: ${causeOf(error)}`, changed: true };
            });
        });
    }
    catch (error) {
        if (error instanceof NoNamespace)
            return NOTHING_THERE;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/preview/teardown.ts







/**
 * Removes a preview, and its namespace if a preview of this repository made it and nothing else needs it. The namespace is
 * looked at after the lock is given up, so that of several releases closing together the last one finds it empty.
 */
async function teardown(session, repositoryLabel, admit) {
    const result = await uninstall(session, { removesClaims: true, admit });
    if (result.status !== 'uninstalled')
        return result;
    const object = `Namespace/${session.settings.namespace}`;
    const leave = (reason) => ({ ...result, left: [...(result.left ?? []), { object, reason }] });
    try {
        const namespace = await readNamespace(session);
        if (!namespace)
            return result;
        if (namespace.metadata.labels?.[REPOSITORY_LABEL] !== repositoryLabel) {
            return leave('no preview of this repository created it');
        }
        if (isKept(namespace))
            return leave('it is marked keep');
        const reason = namespace.metadata.deletionTimestamp ? undefined : await reasonToKeep(session, namespace.metadata.name);
        if (reason)
            return leave(reason);
        if (!namespace.metadata.deletionTimestamp)
            await session.kube.remove(namespace);
        const stuck = await outwaitTermination(session);
        return stuck
            ? { ...result, status: 'failed', reason: stuck, isUninstalled: true }
            : { ...result, changed: true, removed: [...(result.removed ?? []), object] };
    }
    catch (error) {
        if (!(error instanceof ApiError || error instanceof Unreachable))
            throw error;
        session.log.warn(`${object} was not deleted: ${error.message}`);
        return leave(error.message);
    }
}

;// CONCATENATED MODULE: ./src/preview/sweep.ts









// Stands in for the release of an empty namespace, since a teardown needs a name to lock.
const NO_RELEASE = 'steady-helm-sweep';
const sweep_titleOf = ({ release, namespace }) => (release ? `${namespace}/${release}` : `Namespace/${namespace}`);
async function findPreviews({ kube, storage }, { repository, namespace: scope }) {
    const ours = `${REPOSITORY_LABEL}=${repositoryLabel(repository)},${PULL_REQUEST_LABEL}`;
    const listed = await kube
        .list(CORE.Namespace, undefined, { labelSelector: ours, metadataOnly: true })
        .catch(ignoring(isForbidden));
    const homes = (listed?.items ?? []).filter(({ metadata }) => !scope || metadata.name === scope);
    const options = { labelSelector: `owner=helm,${ours}`, metadataOnly: true };
    const everywhere = await kube.list(storage.resource, scope, options).catch(ignoring(isForbidden));
    if (!everywhere && (scope || !listed)) {
        throw new runtime_errors/* Refusal */.P_(`No permission to list ${storage.resource.plural}. Grant it, or set "namespace" to the one that the previews share.`);
    }
    const lists = everywhere
        ? [everywhere]
        : await Promise.all(homes.map(({ metadata }) => kube.list(storage.resource, metadata.name, options)));
    const revisions = lists.flatMap(({ items }) => items.map(revisionOf)).sort((a, b) => a.number - b.number);
    const newest = new Map(revisions.map((revision) => [`${revision.object.metadata.namespace}/${revision.labels.name}`, revision]));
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
        if (!state)
            throw new runtime_errors/* Skip */.MO('GitHub could not be asked which pull requests are open, so nothing was removed');
        if (!state.isOpen)
            closed.add(number);
    }
    return previews.flatMap((preview) => {
        const age = Date.now() - preview.deployedAt;
        const isClosed = closed.has(preview.number);
        const why = isClosed ? `pull request ${preview.number} is closed` : `it was last deployed ${(0,runtime_clock/* formatDuration */.a3)(age)} ago`;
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
                throw new runtime_errors/* Skip */.MO('it was deployed again meanwhile');
            }
            if (isClosed && (await pullStateOf(request.github, preview.number))?.isOpen !== false) {
                throw new runtime_errors/* Skip */.MO('its pull request may be open again');
            }
        })).catch((error) => {
            tools.signal.throwIfAborted();
            return { status: error instanceof runtime_errors/* Skip */.MO ? 'skipped' : 'failed', reason: (0,runtime_errors/* messageOf */.bD)(error), changed: false };
        });
        total.left.push(...(result.left ?? []));
        total.changed ||= result.changed;
        if (result.status !== 'uninstalled')
            total.left.push({ object: sweep_titleOf(preview), reason: result.reason });
        else if (result.changed) {
            total.removed.push(`${sweep_titleOf(preview)} (${why})`);
            await request.onRemoved(preview, why);
        }
        if (result.status === 'failed') {
            Object.assign(total, { status: 'failed', reason: `${sweep_titleOf(preview)} was not removed: ${result.reason}` });
        }
    }
    return total;
}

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
    return retry(tools.policy, () => readWith(tools, args, env).catch((error) => {
        throw isTransient(error.message) ? new Transient(error.message) : error;
    }));
}

;// CONCATENATED MODULE: ./src/helm/repositories.ts






const CACHE = 'repository-cache';
const sameUrl = (a, b) => a.replace(/\/+$/, '') === b.replace(/\/+$/, '');
const sameHost = (a, b) => a.split('/', 3).join('/') === b.split('/', 3).join('/');
const readConfig = (path) => (path && (0,external_node_fs_.existsSync)(path) ? parseYaml(readText(path))[0] : undefined);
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
/** Helm takes a login for a bare URL only as arguments, or from a repository whose index lists that URL. This writes one. */
function indexJust(workspace, repository, url) {
    const chart = { apiVersion: 'v2', name: 'chart', version: '0.0.0', urls: [url] };
    (0,external_node_fs_.mkdirSync)(workspace.path(CACHE), { recursive: true });
    workspace.write((0,external_node_path_.join)(CACHE, `${repository}-index.yaml`), JSON.stringify({ apiVersion: 'v1', entries: { chart: [chart] } }));
}
function withLogin({ credsStore, auths = {}, credHelpers }, { url, username, password }) {
    const host = url.replace(/^oci:\/\//, '').split('/')[0] ?? '';
    // Docker Hub's logins go under a key of their own.
    const keys = /(^|\.)docker\.io$/.test(host) ? [host, 'https://index.docker.io/v1/'] : [host];
    // A store for all hosts would be asked before this file, so it is narrowed to the hosts that it holds.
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
 * A private copy of Helm's configuration that holds just these repositories (URLs, or `@name` for one of the user's), with the
 * logins of earlier steps and this run's own. Returns the variables that select it, and each repository's name.
 */
async function privateConfiguration({ helm, workspace, extra }, repositories, login) {
    const { stdout } = await helm.run(['env']);
    const pathOf = (variable) => new RegExp(`^${variable}="(.*)"$`, 'm').exec(stdout)?.[1];
    const known = (valueAt(readConfig(pathOf('HELM_REPOSITORY_CONFIG')), ['repositories']) ?? []);
    const entries = repositories.flatMap((wanted) => {
        const alias = /^(?:@|alias:)(.+)/.exec(wanted)?.[1];
        const existing = known.find(({ name, url }) => (alias ? name === alias : sameUrl(url, wanted)));
        if (alias && !existing)
            return [];
        const entry = existing ?? { name: `repository-${shortHash(wanted)}`, url: wanted };
        const isOurs = login && (login.url === wanted || sameHost(login.url, entry.url));
        return [{ ...entry, ...settingsFrom(extra), ...(isOurs && { username: login.username, password: login.password }) }];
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
    return ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'requirements.yaml')) || (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'Chart.yaml'), 'utf8').includes('dependencies'));
}
/** Fetches the dependencies that a chart's folder lacks into its charts/, at the versions of its Chart.lock. */
async function buildDependencies(folder, { repo, login }, tools) {
    if (!declaresDependencies(folder))
        return;
    const rows = (await readWith(tools, ['dependency', 'list', folder, '--max-col-width=4096'])).split('\n').slice(1);
    const dependencies = rows
        .map((row) => row.split('\t').map((cell) => cell.trim()))
        .map(([, , repository, status]) => ({ repository, status }));
    // One with no repository is vendored, and Helm takes it in whatever version it is.
    if (!dependencies.some(({ repository, status }) => repository && (status === 'missing' || status === 'wrong version')))
        return;
    tools.log.info('Building the missing dependencies of the chart');
    const remote = dependencies.flatMap(({ repository }) => (repository && !repository.startsWith('file://') ? repository : []));
    const url = repo ?? (new Set(remote.map((other) => URL.parse(other)?.host)).size === 1 ? remote[0] : undefined);
    if (login && !url) {
        tools.log.warn('The dependencies come from several hosts, so none got the login. Set "repo" to the one that needs it.');
    }
    const repositories = [...new Set(remote)].filter((other) => !other.startsWith('oci://'));
    const { env } = await privateConfiguration(tools, repositories, login && url ? { ...login, url } : undefined);
    await fetchWith(tools, ['dependency', 'build', folder, ...extraArgs(tools.extra, 'dependency build')], env);
}

;// CONCATENATED MODULE: ./src/helm/pull.ts






async function inRepository(repository, { chart, login }, tools) {
    const { env, names } = await privateConfiguration(tools, [repository], login && { ...login, url: repository });
    if (!names[0])
        throw new Error('there is no such folder or file, and no repository of that name has been added');
    await fetchWith(tools, ['repo', 'update'], env);
    return { reference: `${names[0]}/${chart.split('/').at(-1)}`, env };
}
async function whereabouts(source, tools) {
    const { chart, repo, login } = source;
    const isName = !chart.includes('://');
    if (isName && !repo?.startsWith('oci://'))
        return inRepository(repo ?? `@${chart.split('/')[0]}`, source, tools);
    const reference = isName ? `${repo?.replace(/\/+$/, '')}/${chart}` : chart;
    // With no login of ours, Helm finds those of earlier steps by itself.
    if (!login)
        return { reference, env: { HELM_CONTENT_CACHE: tools.workspace.path('content-cache') } };
    const isRegistry = reference.startsWith('oci://');
    const { env, names } = await privateConfiguration(tools, isRegistry ? [] : [reference], { ...login, url: reference });
    if (names[0])
        indexJust(tools.workspace, names[0], reference);
    return { reference, env };
}
/** Downloads a chart, and gives the path of its archive. */
async function pull(source, tools) {
    const { chartVersion } = source;
    const { reference, env } = await whereabouts(source, tools);
    const folder = tools.workspace.path('chart');
    (0,external_node_fs_.mkdirSync)(folder);
    const version = chartVersion ? [`--version=${chartVersion}`] : [];
    await fetchWith(tools, ['pull', reference, `--destination=${folder}`, ...version, ...extraArgs(tools.extra, 'pull')], env);
    const path = (0,external_node_path_.join)(folder, (0,external_node_fs_.readdirSync)(folder).find((file) => !file.endsWith('.prov')) ?? '');
    const namesItsVersion = /^https?:\/\/|^oci:\/\/.*\/[^/]*[:@]/.test(reference);
    if (!chartVersion && !namesItsVersion) {
        const taken = valueAt(parseYaml(await readWith(tools, ['show', 'chart', path]), 'verbatim')[0], ['version']);
        tools.log.warn(`No "chart-version" was given, so the newest was taken: ${taken}. Set it, so that a later run takes the same.`);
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
/** Whether a look shows a chart with no CRDs and a sound Chart.yaml, so that Helm need not be started to say so. */
function isPlainFolder(path) {
    try {
        const [metadata] = parseYaml(readText((0,external_node_path_.join)(path, 'Chart.yaml')));
        const isEmpty = (folder) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, folder)) || (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(path, folder)).length === 0;
        return isTree(metadata) && Boolean(metadata.name && metadata.version) && ['crds', 'charts'].every(isEmpty);
    }
    catch {
        return false;
    }
}
function fixFor(error, { repo }) {
    if (error instanceof Unreachable)
        return 'Check its address, and try again when it is back';
    if (/\b40[13]\b|unauthorized|credential/i.test((0,runtime_errors/* messageOf */.bD)(error)))
        return 'Check "repo-username" and "repo-password"';
    return repo ? 'Check "chart", "chart-version" and "repo"' : 'Check the "chart" input, and the files that it names';
}
/** Brings the chart to disk, with its dependencies, and checks that Helm can load it. */
async function fetchChart(source, tools) {
    try {
        const path = await locate(source, tools);
        return { path, hasCrds: !isPlainFolder(path) && (await readWith(tools, ['show', 'crds', path])).trim() !== '' };
    }
    catch (error) {
        tools.policy.signal?.throwIfAborted();
        if (error instanceof runtime_errors/* Refusal */.P_)
            throw error;
        throw new runtime_errors/* Refusal */.P_(`Cannot read the chart ${source.chart}: ${(0,runtime_errors/* messageOf */.bD)(error).replace(/\.$/, '')}. ${fixFor(error, source)}.`);
    }
}

;// CONCATENATED MODULE: ./src/release/crds.ts








const isCrd = (object) => isA(CORE.Crd, object);
/** The kinds that a CRD defines, one for each version that it serves. */
function kindsOf(crd) {
    const spec = isCrd(crd) ? crd.spec : undefined;
    return (spec?.versions ?? [])
        .filter(({ served }) => served)
        .map(({ name }) => ({ apiVersion: `${spec?.group}/${name}`, kind: spec?.names?.kind ?? '' }));
}
const typesDefinedBy = (objects) => new Set(objects.flatMap(kindsOf).map(typeOf));
/** Whether the live CRD says something else. The server adds defaults and drops empty values, so neither counts. */
function differs(wanted, live) {
    const lacks = (from, other) => [...leavesOf(from)].some(([path, value]) => (value || undefined) !== (valueAt(other, path) || undefined));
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
            if (!isForbidden(error))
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
async function outwaitEstablishing({ kube }, crds) {
    const check = async (crd) => {
        const live = await kube.get(refOf(crd));
        const verdict = live && judge(live);
        if (verdict?.state === 'failed')
            throw new runtime_errors/* Refusal */.P_(`${nameOfObject(crd)} is not accepted: ${verdict.message}. Fix its names.`);
        // Discovery lags a little behind the condition, and Helm goes by discovery.
        const served = await Promise.all(kindsOf(crd).map((type) => kube.resourceOf(type)));
        if (verdict?.state !== 'ready' || served.includes(undefined)) {
            throw new Transient(`${nameOfObject(crd)} did not become Established`);
        }
    };
    await retry({ ...kube.policy, onFault: undefined }, () => {
        kube.forgetKinds();
        return inParallel(crds.filter(isCrd), check);
    }).catch((error) => {
        throw error instanceof Unreachable ? new runtime_errors/* Refusal */.P_(`${error.message}. See its status with kubectl describe.`) : error;
    });
}
async function writeAll(session, crds, verb, write) {
    if (crds.length === 0)
        return;
    await inParallel(crds, async (crd) => {
        await write(crd).catch((error) => {
            throw error instanceof ApiError
                ? new runtime_errors/* Refusal */.P_(`Cannot write ${nameOfObject(crd)}: ${error.message}. Fix it, or install it beforehand and set "crds: skip".`)
                : error;
        });
        session.log.note(`${verb} ${nameOfObject(crd)}. That stays whatever the result, since other objects may depend on a CRD.`);
    });
    await outwaitEstablishing(session, crds);
}
function createCrds(session, crds) {
    return writeAll(session, crds, 'Created', (crd) => session.kube.create(crd).catch(ignoring(isConflict)));
}
function updateCrds(session, crds) {
    // What the chart leaves out, such as an injected CA bundle, stays as it is.
    return writeAll(session, crds, 'Updated', (crd) => session.kube.apply(crd, { fieldManager: 'steady-helm', force: true }));
}
/** Creates CRDs from templates/ as Helm would, so that it takes them for its own. Helm cannot install one beside its objects. */
function createAhead(session, crds) {
    return writeAll(session, crds, 'Created', (crd) => session.kube.apply(asHelmSends(crd, session.settings), { fieldManager: 'helm' }));
}
function asHelmSends(object, { release, namespace }) {
    const { labels, annotations } = object.metadata;
    const metadata = {
        ...object.metadata,
        labels: { ...labels, 'app.kubernetes.io/managed-by': 'Helm' },
        annotations: { ...annotations, 'meta.helm.sh/release-name': release, 'meta.helm.sh/release-namespace': namespace },
    };
    return { ...object, metadata };
}

;// CONCATENATED MODULE: ./src/release/render.ts







/** The chart has an object of a kind that the cluster does not serve. */
class UnknownKind extends runtime_errors/* Refusal */.P_ {
}
// Helm has no limit of its own on a request, or on a plugin.
const LEAST_LIMIT = 120_000;
function refusalOf(session, error) {
    // These are about objects that did render, and quote only their names.
    const isAboutNames = isUnknownKind(error) || /invalid ownership metadata|is forbidden: User/.test(error);
    const shown = withSourceNames(session, isAboutNames ? error : withoutOpaqueValues(session, error));
    return new (isUnknownKind(error) ? UnknownKind : runtime_errors/* Refusal */.P_)(`Helm cannot render the chart: ${withAdvice(shown)}`);
}
/** Renders as the upgrade will, against the cluster, and changes nothing. */
function render(session, request) {
    const { helm, kube, settings, signal } = session;
    return retry(kube.policy, async (faults) => {
        // Helm is slow to start and to give up, so the API is awaited with a request of our own.
        if (faults > 0)
            await session.records.list();
        const limit = AbortSignal.timeout(Math.max(settings.timeout, LEAST_LIMIT));
        const args = [...renderArgs(request), ...helm.clusterArgs(settings.namespace)];
        const { ok, stdout, stderr } = await helm.run(args, { signal: AbortSignal.any([signal, limit]) }).catch((error) => {
            throw limit.aborted ? new Transient('Helm did not finish rendering') : error;
        });
        if (ok && stderr.includes('crd-install')) {
            session.log.warn('The chart has a Helm 2 "crd-install" hook, which Helm skips, so that CRD is not installed. Move it to crds/.');
        }
        // From Helm 4.2.1, other lines can come before the JSON.
        if (ok)
            return JSON.parse(/^\{.*/m.exec(stdout)?.[0] ?? '');
        const error = errorIn(stderr);
        throw (await mayPass(session, error, faults)) ? new Transient(error) : refusalOf(session, error);
    });
}
function hookOf({ text, source, objects: [object] }) {
    const listOf = (name) => object?.metadata.annotations?.[name]?.split(',').map((word) => word.trim().replace('test-success', 'test'));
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
/** Renders without the cluster, so that no kind needs to exist yet. `lookup` finds nothing in it. */
async function renderOffline(session, request, previous) {
    const { helm, kube, settings, signal, workspace } = session;
    const [{ gitVersion }, served] = await Promise.all([
        kube.request({ path: '/version' }),
        kube.servedKinds(),
    ]);
    const apiVersions = [...new Set(served.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]))];
    const reused = previous && reusesValues(session)
        ? [workspace.write('reused-values.json', JSON.stringify(previous.release.config ?? {}))]
        : [];
    const args = offlineRenderArgs({ ...request, valueFiles: [...reused, ...request.valueFiles] }, gitVersion, apiVersions);
    const { ok, stdout, stderr } = await helm.run([...args, ...helm.clusterArgs(settings.namespace)], { signal });
    if (!ok)
        throw refusalOf(session, errorIn(stderr));
    const documents = parseManifest(stdout);
    const crds = documents.filter(({ source }) => /^([^/]+\/(charts\/[^/]+\/)*)?crds\//.test(source));
    const templates = documents.filter((document) => !crds.includes(document));
    const manifest = templates
        .filter((document) => hookOf(document).length === 0)
        .map(({ text }) => text)
        .join('');
    return { crds, release: { version: 0, info: { status: 'unknown' }, manifest, hooks: templates.flatMap(hookOf) } };
}

;// CONCATENATED MODULE: ./src/release/draft.ts








/** Fetches the chart. Rendering is the slowest part of a plan, so that starts now, and is repeated if it was in vain. */
async function prepareChart(session) {
    const { path, hasCrds } = await fetchChart(session.settings, { ...session, policy: session.kube.policy });
    const request = chartRequest(session, path);
    const early = hasCrds ? Promise.resolve(undefined) : render(session, request).catch(() => undefined);
    await session.helm.version();
    return { request, hasCrds, early };
}
const draft_unlessRefused = (error) => {
    if (!(error instanceof runtime_errors/* Refusal */.P_ || error instanceof ApiError))
        throw error;
    return undefined;
};
async function crdStateOf(session, objects) {
    await placeObjects(session, objects);
    const state = await inspectCrds(session, objects);
    for (const { wanted } of session.settings.crds === 'create' ? state.differing : []) {
        session.log.warn(`${nameOfObject(wanted)} in crds/ differs from the cluster's, and was left as it is. Set "crds: update" to update it.`);
    }
    return state;
}
/** Makes the kinds in crds/ available, without which Helm cannot render. Gives what is then left to do. */
async function provideKinds(session, { missing, differing }, mode) {
    const updates = session.settings.crds === 'update' ? differing : [];
    const wantedOf = (some) => some.map(({ wanted }) => wanted);
    if (mode !== 'deploy')
        return { crds: { missing, differing }, crdUpdates: wantedOf(updates) };
    const addsVersion = ({ wanted, live }) => kindsOf(wanted).some(({ apiVersion }) => !kindsOf(live).some((served) => served.apiVersion === apiVersion));
    await createCrds(session, missing);
    await updateCrds(session, wantedOf(updates.filter(addsVersion)));
    return { crds: { missing: [], differing }, crdUpdates: wantedOf(updates.filter((update) => !addsVersion(update))) };
}
/** Renders the new revision. A deploy first creates the CRDs that it brings, and a dry run makes do without the cluster. */
async function makeDraft(session, chart, previous, mode) {
    const { settings, log } = session;
    const renderBlind = () => renderOffline(session, chart.request, previous);
    const readsCrds = chart.hasCrds && settings.crds !== 'skip';
    const offline = readsCrds ? await renderBlind().catch(draft_unlessRefused) : undefined;
    const shipped = offline?.crds.flatMap((document) => document.objects) ?? [];
    const { crds, crdUpdates } = await provideKinds(session, await crdStateOf(session, shipped), mode);
    const renderWithoutKinds = async (error) => {
        const blind = error instanceof UnknownKind ? (offline ?? (await renderBlind().catch(draft_unlessRefused))) : undefined;
        if (!blind)
            throw error;
        const { missing } = await inspectCrds(session, (await contentOf(session, blind.release)).objects.filter(isCrd));
        if (missing.length === 0 && (mode === 'deploy' || crds.missing.length + crdUpdates.length === 0))
            throw error;
        if (mode === 'deploy')
            return createAhead(session, missing).then(() => render(session, chart.request));
        log.note('The chart brings kinds that the cluster lacks, so it was rendered without the cluster: "lookup" found nothing.');
        return blind.release;
    };
    const release = mode === 'offline'
        ? (offline ?? (await renderBlind())).release
        : ((await chart.early) ?? (await render(session, chart.request).catch(renderWithoutKinds)));
    const leavesCrdsToHelm = readsCrds && !offline;
    if (leavesCrdsToHelm)
        log.warn('The chart does not render without the cluster, so only a first install creates its crds/.');
    return { next: await contentOf(session, release), crds, shipped, crdUpdates, leavesCrdsToHelm };
}

;// CONCATENATED MODULE: ./src/release/validation.ts









const OWN_WEBHOOK_PATIENCE = 3000;
const MISFIT = /strict decoding error|unknown field|cannot unmarshal|cannot be handled as a|error decoding|illegal base64/;
// True of a second copy, or of the cluster as it is before the pre hooks and the rest of the release.
const CIRCUMSTANTIAL = /already allocated|already defined|not found/;
/** Whether a manager other than Helm owns part of the object's spec, so that even an unchanged manifest can conflict. */
function isShared(live) {
    return live?.metadata.managedFields?.some(({ manager, subresource }) => manager !== 'helm' && subresource !== 'status') ?? false;
}
function findingOf(error, isApply, hasPreHooks) {
    if (!(error instanceof ApiError) || error.code === 401 || error.code === 0)
        throw error;
    const text = (0,runtime_text/* oneLine */.T)(error.message)
        .replace(/^failed to create typed patch object \(.*?\): /, '')
        .replace(/\.(\S+): field not declared in schema/g, 'unknown field "$1"');
    if (isConflict(error)) {
        // Validation comes before storage, so "already exists" means that the object is sound.
        if (!isApply || !text.startsWith('Apply failed') || !/conflicts? with "(?!helm")/.test(text))
            return { kind: 'passed' };
        const ways = 'Leave that field out of the chart (as with "replicas" under an autoscaler), or add --force-conflicts or --server-side=false to "helm-args"';
        return { kind: 'conflict', text: `${text}. ${ways}` };
    }
    if (isNotFound(error))
        return { kind: 'unchecked', text: 'what it needs does not exist yet' };
    if (isForbidden(error) && text.includes('forbidden: User'))
        return { kind: 'unchecked', text: 'no permission to ask' };
    if (DENIAL.test(text))
        return { kind: 'unchecked', text };
    // A pre hook may be there to delete the very object that cannot be changed.
    const isExcusable = CIRCUMSTANTIAL.test(text) || (isApply && hasPreHooks && /immutable|updates to .* are forbidden/.test(text));
    return MISFIT.test(text) || SCHEMA_MISMATCH.test(error.message) || (error.code === 422 && !isExcusable)
        ? { kind: 'invalid', text }
        : { kind: 'unchecked', text };
}
/**
 * Has the API server try each new or changed object, without storing it. `conflicts` are the problems that Helm's
 * server-side apply is certain to fail on.
 */
async function validate(session, request) {
    const { kube, settings, extra } = session;
    const { next, previous, hooks, pendingCrds } = request;
    if (settings.validate === 'off')
        return { result: 'skipped', checked: 0, problems: [], unchecked: [], conflicts: [] };
    const isServerSide = next.release.apply_method === 'ssa';
    const before = byKey([...(previous?.objects ?? []), ...(previous?.hooks ?? []).map(({ object }) => object)]);
    const isChanged = (object) => !(0,external_node_util_.isDeepStrictEqual)(before.get(keyOfObject(object)), object);
    const changing = typesDefinedBy([...pendingCrds, ...[...next.objects, ...hooks.map(({ object }) => object)].filter(isChanged)]);
    const hasPreHooks = hooks.some(({ events }) => events.some((event) => event.startsWith('pre-')));
    const ownWebhooks = next.objects.flatMap(({ kind, webhooks }) => kind.endsWith('WebhookConfiguration') ? (webhooks ?? []).map(({ name }) => name) : []);
    const existing = isServerSide ? await request.existing : undefined;
    const subjects = [
        ...next.documents.flatMap(({ objects, source }) => objects.map((object) => ({ object, source, isHook: false }))),
        ...hooks.map(({ object, source }) => ({ object, source, isHook: true })),
    ].filter(({ object, isHook }) => isChanged(object) || (!isHook && isShared(existing?.get(keyOfObject(object)))));
    const check = async ({ object, isHook }) => {
        if (changing.has(typeOf(object)))
            return { kind: 'unchecked', text: 'its CRD comes with this release' };
        const query = { dryRun: 'All', fieldValidation: 'Strict', fieldManager: 'helm' };
        // Helm's client-side patch cannot be tried here. Creating the object again checks the same schema.
        const isApply = isServerSide && !isHook && object.metadata.name !== '';
        const sent = isHook ? object : asHelmSends(object, settings);
        const ask = (client) => (isApply ? client.apply(sent, { ...query, force: isSet(extra, '--force-conflicts') }) : client.create(sent, query)).then(() => ({ kind: 'passed' }), (error) => findingOf(error, isApply, hasPreHooks));
        if (ownWebhooks.length === 0)
            return ask(kube);
        // This very revision may be what repairs the release's own webhook.
        return ask(kube.with({ patience: OWN_WEBHOOK_PATIENCE })).catch((error) => {
            if (!(error instanceof Unreachable))
                throw error;
            const isOwn = ownWebhooks.some((name) => error.message.includes(`failed calling webhook "${name}"`));
            return isOwn ? { kind: 'unchecked', text: "the release's own webhook does not answer" } : ask(kube);
        });
    };
    const findings = await inParallel(subjects, async (subject) => ({ subject, finding: await check(subject) }));
    const textsOf = (...kinds) => findings.flatMap(({ subject: { object, source }, finding }) => 'text' in finding && kinds.includes(finding.kind) ? [`${source}: ${nameOfObject(object)}: ${finding.text}`] : []);
    const [problems, unchecked] = [textsOf('invalid', 'conflict'), textsOf('unchecked')];
    const checked = subjects.length - unchecked.length;
    return {
        result: problems.length > 0 ? 'failed' : checked === 0 && unchecked.length > 0 ? 'skipped' : 'passed',
        checked,
        problems,
        unchecked,
        conflicts: textsOf('conflict'),
    };
}
/** Why the run must stop at this result, if it must. With `validate: warn`, it warns instead where it can. */
function objectionTo({ settings, log }, { problems, conflicts }) {
    const fatal = settings.validate === 'strict' ? problems : conflicts;
    for (const problem of problems.filter((other) => !fatal.includes(other)))
        log.warn(`Invalid manifest: ${problem}`);
    if (fatal.length === 0)
        return undefined;
    const advice = fatal.length > conflicts.length ? ['Fix the template, or set "validate: warn" to try it anyway.'] : [];
    return [...fatal.map((problem) => `${problem.replace(/\.$/, '')}.`), ...advice].join('\n');
}

;// CONCATENATED MODULE: ./src/release/review.ts





/** The checks that a deploy and a dry run share. They change nothing. */
async function review(session, draft, past, census) {
    const { next, crds, crdUpdates } = draft;
    const { operation } = past;
    hideMergedValues(session, [next, ...past.contents]);
    warnOfSilentReuse(session, past.current);
    const counting = census.take([next, ...past.contents]);
    const hooks = [...hooksFor(session, next, operation), ...(session.settings.test ? hooksFor(session, next, 'test') : [])];
    const [existing, { conflicts, ...validation }, { hold, obstacles }] = await Promise.all([
        counting,
        validate(session, { next, previous: past.good, hooks, existing: counting, pendingCrds: [...crds.missing, ...crdUpdates] }),
        holdFor(session, next, operation),
    ]);
    const deadlock = `To hold the post-${operation} hook back, Helm would wait for ${obstacles.join(', ')}, which steady-helm does not wait for. ` +
        'Set "post-hooks: after-apply".';
    const objection = objectionTo(session, { ...validation, conflicts }) ?? (obstacles.length > 0 ? deadlock : undefined);
    return { hold, validation, existing, needed: findStillNeeded(session, past, draft, existing), objection };
}

;// CONCATENATED MODULE: ./src/release/plan.ts













/** Renders, validates, and notes what exists. The cluster is read while Helm renders. */
async function makePlan(session, turn, chart) {
    const { kube, secrets, settings } = session;
    const newest = turn.history.at(-1);
    if (newest?.status === 'uninstalling') {
        throw new runtime_errors/* Refusal */.P_(`An uninstall of ${settings.release} was interrupted. Finish it with "action: uninstall", then deploy.`);
    }
    // A render from before the lock is good only if the history has not moved since.
    const expected = newest && isInstalled(turn.history) ? newest.number + 1 : 1;
    const early = chart.early.then((release) => (!turn.queued && release?.version === expected ? release : undefined));
    const past = await readPast(session, turn.history);
    const census = new Census(session);
    const [draft] = await Promise.all([
        makeDraft(session, { ...chart, early }, past.current, 'deploy'),
        watch(session, past.good, 'upgrade'),
        census.take(past.contents),
    ]);
    const [{ objection, existing, needed, hold, validation }, addedKeys] = await Promise.all([
        review(session, draft, past, census),
        keysToBeAdded(session, past.good, draft.next),
        watch(session, draft.next, past.operation),
    ]);
    if (objection)
        throw new runtime_errors/* Refusal */.P_(objection);
    const inventory = takeInventory(session, past, draft.next, existing, needed);
    const snapshots = (await inParallel(inventory.adopted, (ref) => kube.get(ref))).filter((object) => object !== undefined);
    secrets.add(snapshots.map(secretDataOf));
    const pinned = await claimsToPin(session, past.current, draft.next, existing);
    await updateCrds(session, draft.crdUpdates);
    const journal = { ...openJournal(session, turn, past, inventory), pinned, addedKeys };
    const hooksInTheWay = [draft.next, ...past.failed].flatMap(({ hooks }) => hooks);
    return { ...past, ...draft, hold, validation, needed, request: chart.request, journal, hooksInTheWay, snapshots };
}

;// CONCATENATED MODULE: ./src/release/changes.ts




function differenceOf(before, after, hook = false, isNeeded = false) {
    const object = (after ?? before);
    const { kind, name, namespace } = refOf(object);
    const change = !before ? 'added' : after ? 'changed' : 'removed';
    // Helm never deletes a hook that a chart has dropped.
    const kept = change === 'removed' && (hook || isNeeded || isKept(before));
    return {
        change: { change, kind, name, namespace, hook, holdsData: takesDataWithIt(object), ...(kept && { kept }) },
        before,
        after,
    };
}
function between(older, newer, hook, needed) {
    const [before, after] = [byKey(older), byKey(newer)];
    const differing = newer.filter((object) => !(0,external_node_util_.isDeepStrictEqual)(before.get(keyOfObject(object)), object));
    return [
        ...differing.map((object) => differenceOf(before.get(keyOfObject(object)), object, hook)),
        ...older
            .filter((object) => !after.has(keyOfObject(object)))
            .map((object) => differenceOf(object, undefined, hook, needed?.has(keyOfObject(object)))),
    ];
}
/** How one revision's objects and hooks differ from another's. `needed` holds the keys of dropped ones that stay. */
function differences(previous, next, needed) {
    const hooksOf = (content) => (content?.hooks ?? []).map(({ object }) => object);
    return [...between(previous?.objects ?? [], next.objects, false, needed), ...between(hooksOf(previous), hooksOf(next), true)];
}
function changesBetween(previous, next, needed) {
    return differences(previous, next, needed).map(({ change }) => change);
}

;// CONCATENATED MODULE: ./src/release/rollout.ts












const rollout_POLL = { forRecord: 1000, forIntruders: 3000 };
/** The new revision on its way into the cluster: apply, wait, test. */
class Rollout {
    /** The revision as Helm stored it, which can differ from the plan's render. Until it is read, that render. */
    content;
    #isStored = false;
    #testWait;
    #reading = Promise.resolve();
    #session;
    #lock;
    #plan;
    #labels;
    #wait;
    #over = new AbortController();
    constructor(session, lock, plan, labels) {
        this.#session = session;
        this.#lock = lock;
        this.#plan = plan;
        this.#labels = { ...labelsOf(session.run), ...labels };
        this.#wait = new Wait(session, 'upgrade');
        this.content = plan.next;
    }
    async apply() {
        const [session, plan] = [this.#session, this.#plan];
        await this.#wait.aim(targetsOf(session, plan.next, plan.operation));
        await guard(session, plan.journal);
        await this.#startFromWhatIsLive();
        // It ends by being aborted, and a fault in it shows in the next step of the run itself.
        this.#watchRecords().catch(() => undefined);
        const failure = await supervise(session, {
            wait: this.#wait,
            isHolding: plan.hold !== undefined,
            prepare: (faults) => this.#prepare(faults),
            isDone: async () => (await this.#readRecord())?.status === 'deployed',
            setBack: (error) => this.#setBack(error),
        });
        if (!this.#isStored)
            await this.#readRecord();
        if (!failure && !this.#isStored)
            return { cause: 'Helm reported success, but stored no revision', evidence: [] };
        if (!failure)
            await clearAccounts(session, leavingTheirAccount(plan.contents, this.content));
        return failure;
    }
    async wait() {
        const [failure] = await Promise.all([this.#wait.untilReady(), this.#lock.amend({ phase: 'waiting', applied: true })]);
        return failure;
    }
    async test() {
        const session = this.#session;
        const { settings, helm, extra, log } = session;
        if (!settings.test)
            return undefined;
        const tests = hooksFor(session, this.content, 'test');
        if (tests.length === 0)
            return void log.warn('"test" is true, but the chart has no tests.');
        await Promise.all([this.#lock.amend({ phase: 'testing' }), watch(session, this.content, 'test')]);
        const wait = (this.#testWait = new Wait(session, 'upgrade'));
        await wait.aim(targetsOf(session, this.content, 'test'));
        const prepare = async () => {
            await clearHooks(session, tests.filter(blocksNextRun), this.#lock.since);
            return hookOnlyArgs('test', settings.release, { version: await helm.version(), timeout: settings.timeout }, extra);
        };
        log.info('Running helm test');
        const failure = (await supervise(session, { wait, prepare, isDone: () => Promise.resolve(false) })) ?? (await wait.failedHook(false));
        return failure && { ...failure, cause: `helm test failed: ${failure.cause}` };
    }
    /** Stops following the rollout, and tells what it changed and how each object stood. */
    close() {
        const { current, failed, validation, needed } = this.#plan;
        const changes = changesBetween(current, this.content, needed);
        this.#over.abort();
        this.#wait.close();
        this.#testWait?.close();
        const objects = [...this.#wait.report(), ...(this.#testWait?.report() ?? [])];
        return { objects, changes, changed: changes.length > 0 || failed.length > 0, validation };
    }
    async #prepare(faults) {
        const [session, lock, plan] = [this.#session, this.#lock, this.#plan];
        const { settings, helm, log } = session;
        if (faults > 0) {
            await lock.amend({ revision: ((await ownHistory(session, lock)).at(-1)?.number ?? 0) + 1 });
            // A read that is under way may still be of the last try's record.
            await this.#reading;
            this.#isStored = false;
        }
        await clearHooks(session, hooksFor(session, this.content, plan.operation).filter(blocksNextRun), lock.since);
        const version = await helm.version();
        const { author, revision } = lock.journal;
        log.info(`${plan.operation === 'install' ? 'Installing' : 'Upgrading'} ${settings.release} in ${settings.namespace} as revision ${revision}, with Helm ${version.text}`);
        const options = { labels: { ...this.#labels, [MARK]: markOf(author, revision) }, skipCrds: !plan.leavesCrdsToHelm };
        return upgradeArgs(plan.request, { version, timeout: settings.timeout, hold: plan.hold }, options);
    }
    async #setBack(error) {
        const [session, lock] = [this.#session, this.#lock];
        const { journal } = lock;
        const own = (await ownHistory(session, lock)).filter((revision) => isOwnUpgrade(revision, journal));
        const newest = own.at(-1);
        if (!newest)
            return;
        // The record may go, but what its render made under a random name must be remembered.
        const known = new Set([...journal.existed, ...journal.absent.map(keyOf)]);
        const unforeseen = this.content.objects.filter((object) => !known.has(keyOfObject(object))).map(refOf);
        await lock.amend({ touched: true, absent: [...journal.absent, ...unforeseen] });
        // With its record in place, the retry of a first install would be an upgrade, and skip the install hooks.
        for (const revision of journal.isInstall ? own : own.slice(0, -1))
            await session.records.remove(revision);
        if (!journal.isInstall)
            await markFailed(session, newest.number, `interrupted by an API fault: ${error}`);
        else if (journal.baseStatus)
            await session.records.correct(journal.base, { status: journal.baseStatus });
    }
    /** Helm patches from the deployed revision, so fields that a failed one added would stay if it was never rolled back. */
    async #startFromWhatIsLive() {
        const { good, failed, next } = this.#plan;
        const live = failed.at(-1);
        if (!good || !live?.release.info.description?.startsWith(APPLIED_BUT_FAILED) || next.release.apply_method === 'ssa')
            return;
        const wanted = byKey(next.objects);
        const borrowed = live.documents.filter(({ objects }) => objects.length > 0 && objects.every((object) => wanted.has(keyOfObject(object))));
        const covered = byKey(borrowed.flatMap(({ objects }) => objects));
        const manifest = disguise(good.documents, ({ objects }) => objects.some((object) => !covered.has(keyOfObject(object))), borrowed);
        await this.#lock.amend({ disguised: good.release.version });
        await this.#session.records.correct(good.release.version, { manifest });
    }
    /** This try's record, if Helm has made it. The wait turns to its objects when it is first found. */
    #readRecord() {
        const [session, lock] = [this.#session, this.#lock];
        const read = this.#reading.then(async () => {
            const record = (await ownHistory(session, lock)).find(({ number }) => number === lock.journal.revision);
            const stored = record && !this.#isStored ? await readContent(session, record.number) : undefined;
            if (!stored)
                return record;
            await this.#wait.aim(targetsOf(session, stored, this.#plan.operation));
            this.content = stored;
            this.#isStored = true;
            return record;
        });
        this.#reading = read.catch(() => undefined);
        return read;
    }
    async #watchRecords() {
        const signal = AbortSignal.any([this.#over.signal, this.#session.signal]);
        for (;;) {
            await this.#session.clock.sleep(this.#isStored ? rollout_POLL.forIntruders : rollout_POLL.forRecord, signal);
            await this.#readRecord().catch(() => undefined);
        }
    }
}

;// CONCATENATED MODULE: ./src/release/deploy.ts









/** Lock, plan, apply, wait; then finish, or recover. `labels` go on the new Helm record. */
async function deploy(session, entry, labels) {
    const chart = await prepareChart(session);
    return inTurn(session, entry, async (turn) => {
        skipIfOvertaken(session.run, turn);
        const plan = await makePlan(session, turn, chart);
        const running = await outwaitHooks(session, plan.hooksInTheWay);
        if (running)
            return { status: 'failed', reason: running, changed: false };
        await turn.lock.write(plan.journal);
        const rollout = new Rollout(session, turn.lock, plan, labels);
        const failure = await attempt(async () => (await rollout.apply()) ?? (await rollout.wait()) ?? rollout.test());
        const { changed, ...findings } = rollout.close();
        if (failure)
            return { ...(await recover(session, turn.lock, failure, { snapshots: plan.snapshots })), ...findings };
        return { ...(await finish(session, turn.lock, rollout.content, false)), ...findings, changed };
    });
}

;// CONCATENATED MODULE: ./src/release/manual-rollback.ts














/** After a rollback, what runs is the revision that it brought back, so the one before that is meant. */
async function goodBeforeCurrent(session, history) {
    const newest = history.at(-1);
    const description = newest.status === 'deployed' ? (await session.records.read(newest.number))?.info.description : undefined;
    const running = Number(/^Rollback to (\d+)$/.exec(description ?? '')?.[1]);
    return ((await lastGood(session, history.filter(({ number }) => number < running))) ?? lastGood(session, history.slice(0, -1)));
}
/** The revision that the `revision` input names, or else the good one before the newest. */
async function chooseTarget(session, history) {
    const { release, namespace, revision } = session.settings;
    if (!isInstalled(history) && !(revision && history.length > 0)) {
        throw new runtime_errors/* Refusal */.P_(`There is no release ${release} in namespace ${namespace} to roll back. Check "release" and "namespace".`);
    }
    const target = await readContent(session, revision ?? (await goodBeforeCurrent(session, history)));
    if (target)
        return target;
    const known = history.map(({ number, status }) => `${number} (${status})`).join(', ');
    throw new runtime_errors/* Refusal */.P_(`${release} has ${revision ? `no revision ${revision}` : 'no good revision before the current one'}. Set "revision" to one of ${known}.`);
}
/** `action: rollback`. */
function manualRollback(session) {
    const { settings } = session;
    const provideNamespace = () => Promise.reject(new runtime_errors/* Refusal */.P_(`There is no namespace ${settings.namespace}, and so nothing to roll back. Check "namespace".`));
    return inTurn(session, { provideNamespace }, async (turn) => {
        const { lock, history, earlier } = turn;
        // Finishing an interrupted run has just done what was asked. Another step back would be one too many.
        if (earlier?.rolledBackTo && !settings.revision) {
            const { revision, rolledBackTo, liveCommit, url } = earlier;
            return { status: 'deployed', reason: '', changed: true, revision, rolledBackTo, liveCommit, url };
        }
        const [target, past] = await Promise.all([chooseTarget(session, history), readPast(session, history)]);
        const existing = await new Census(session).take([target, ...past.contents]);
        const taken = target.objects.find((object) => belongsToAnother(existing.get(keyOfObject(object)) ?? object, settings));
        if (taken) {
            throw new runtime_errors/* Refusal */.P_(`${nameOfObject(taken)} of that revision now belongs to another release. Choose another "revision".`);
        }
        const inventory = takeInventory(session, past, target, existing);
        // What is older than every revision after the target was adopted, not created, by one of them.
        const firstAfter = history.find(({ number }) => number > target.release.version)?.created ?? lock.since;
        const dropped = inventory.dropped.filter((ref) => isCreatedSince(existing.get(keyOf(ref)) ?? { ...ref, metadata: ref }, firstAfter));
        // The point of this rollback is to cure what is unhealthy now, so nothing is excused.
        const journal = openJournal(session, turn, past, { ...inventory, dropped, unhealthy: [] });
        const pinned = await claimsToPin(session, past.failed.at(-1) ?? past.good, target, existing);
        await lock.write({ ...journal, pinned, action: 'rollback', target: target.release.version, isInstall: false });
        const result = await restore(session, lock).catch((error) => brokenOff(session, lock, 'The rollback did not finish', error));
        const changes = changesBetween(past.failed.at(-1) ?? past.good, target);
        return { ...result, changes, changed: result.changed && changes.length > 0 };
    });
}

;// CONCATENATED MODULE: ./src/release/dry-run.ts









async function forecastDeploy(session, history, past) {
    const { settings, log } = session;
    const chart = await prepareChart(session);
    if (history.length === 0 && !settings.createNamespace && (await isNamespaceMissing(session))) {
        log.warn(`Namespace ${settings.namespace} does not exist, so a deploy would be refused. Create it, or set "create-namespace: true".`);
    }
    const isBusy = history.at(-1)?.status.startsWith('pending-');
    if (isBusy)
        log.note('Another operation is in progress, so the chart was rendered without the cluster: "lookup" found nothing.');
    const draft = await makeDraft(session, chart, past.current, isBusy ? 'offline' : 'dry-run');
    const { validation, objection, needed } = await review(session, draft, past, new Census(session));
    const updated = draft.crds.differing.filter(({ wanted }) => draft.crdUpdates.includes(wanted));
    const crds = [
        ...draft.crds.missing.map((crd) => differenceOf(undefined, crd)),
        ...updated.map(({ wanted, live }) => differenceOf({ ...wanted, spec: live.spec }, wanted)),
    ];
    const { chart: name, url } = describeContent(draft.next);
    return {
        ...(objection && { status: 'refused', reason: objection }),
        validation,
        chart: name,
        url,
        differences: [...crds, ...differences(past.current, draft.next, needed)],
    };
}
/** What an action would change. It takes no lock, and writes nothing. */
async function dryRun(session, action) {
    const history = await session.records.list();
    const past = await readPast(session, history);
    const revision = past.good?.release.version;
    let found;
    if (action === 'deploy')
        found = await forecastDeploy(session, history, past);
    else if (action === 'rollback')
        found = { differences: differences(past.current, await chooseTarget(session, history)) };
    else
        found = { differences: (past.current?.objects ?? []).map((object) => differenceOf(object, undefined)) };
    const { differences: all, ...details } = found;
    const result = {
        status: 'planned',
        reason: '',
        changed: all.length > 0,
        revision,
        previousRevision: revision,
        ...details,
    };
    // Without a chart there are no inputs to tell which stored values are secret.
    return { result, differences: all, isOpaque: action !== 'deploy' || hasOpaqueValues(session) };
}

;// CONCATENATED MODULE: ./src/release/live.ts




/** What is deployed, for a run that changed nothing. It asks once, and says nothing if it cannot tell. */
async function describeLive(session) {
    const kube = session.kube.with({ patience: 0, onFault: undefined });
    const records = new Records(kube, session.storage, session.settings.namespace, session.settings.release);
    try {
        const deployed = (await records.list()).findLast(({ status }) => status === 'deployed');
        const content = await readContent({ ...session, kube, records }, deployed?.number);
        return {
            revision: deployed?.number,
            previousRevision: deployed?.number,
            liveCommit: commitOf(deployed),
            url: content && urlOf(content),
        };
    }
    catch {
        return {};
    }
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var create = __webpack_require__(6563);
;// CONCATENATED MODULE: ./src/report/diff.ts




// Beyond this many edited lines, finding the shortest diff takes too long and nobody would read it.
const MOST_EDITS = 5000;
const IDENTITY = /^(apiVersion|kind|metadata\.(name|namespace))$/;
function mapLeaves(value, change, path = []) {
    if (Array.isArray(value))
        return value.map((item, index) => mapLeaves(item, change, [...path, String(index)]));
    if (isTree(value)) {
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...path, key])]));
    }
    return change(value, path);
}
/** One side of a diff, in which a secret shows only as changed or not. */
function textOf(object, other, label, secrets, isOpaque) {
    if (!object)
        return '';
    const masked = mapLeaves(object, (leaf, path) => {
        const counterpart = valueAt(other, path);
        const mask = `(hidden${other && !(0,external_node_util_.isDeepStrictEqual)(leaf, counterpart) ? `, ${label}` : ''})`;
        const isData = isA(CORE.Secret, object) && (path[0] === 'data' || path[0] === 'stringData');
        if (isData || (isOpaque && !IDENTITY.test(path.join('.'))))
            return mask;
        const text = String(leaf);
        const shown = secrets.redact(text);
        if (shown === text)
            return leaf;
        return other && leaf !== counterpart && shown === secrets.redact(String(counterpart)) ? `${shown} ${mask}` : shown;
    });
    return formatYaml(masked);
}
/** With `isOpaque`, every field is treated as a secret. */
function withDiff({ change, before, after }, secrets, isOpaque) {
    const [old, fresh] = [textOf(before, after, 'before', secrets, isOpaque), textOf(after, before, 'changed', secrets, isOpaque)];
    const patch = (0,create/* structuredPatch */.YB)('', '', old, fresh, undefined, undefined, { context: 3, maxEditLength: MOST_EDITS });
    const hunks = patch?.hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => [
        `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
        ...lines,
    ]);
    return { ...change, diff: hunks ? hunks.flat().join('\n') : `(more than ${MOST_EDITS} lines differ)` };
}

;// CONCATENATED MODULE: ./src/job/verbs.ts













async function forecast(session, { action }) {
    const { result, differences, isOpaque } = await dryRun(session, action);
    return { ...result, changes: differences.map((difference) => withDiff(difference, session.secrets, isOpaque)) };
}
/** A preview is torn down whole, also when it is named by hand rather than by its pull request's event. */
async function verbs_remove(session, { event }, announcer, admit) {
    const { repository } = event;
    if (repository)
        announcer.previewOf ??= await previewedBy(session, repository);
    return repository && announcer.previewOf
        ? teardown(session, repositoryLabel(repository), admit)
        : uninstall(session, { removesClaims: false });
}
/** Does what the settings ask, to one release. */
async function perform(session, context, announcer) {
    const { settings, event, github } = context;
    const pull = settings.preview ? event.pullRequest : undefined;
    const labels = pull && previewLabels(event.repository ?? '', pull.number);
    // Asked before the lock, so that a run that is turned away makes nothing, and again with it, since a queue takes time.
    const admit = async () => {
        if (!pull || !labels)
            return;
        if (settings.action === 'deploy' || pull.isClosing)
            await skipIfStale(github, pull);
        await refuseIfForeign(session, labels, settings.namespace !== undefined);
    };
    await admit();
    if (settings.dryRun)
        return forecast(session, settings);
    if (settings.action === 'uninstall')
        return verbs_remove(session, context, announcer, admit);
    const entry = {
        provideNamespace: () => createNamespace(session, labels ?? {}),
        admit: () => admit().then(() => announcer.begin()),
    };
    try {
        return await (settings.action === 'rollback' ? manualRollback(session) : deploy(session, entry, labels ?? NO_PREVIEW));
    }
    catch (error) {
        if (!(error instanceof runtime_errors/* Refusal */.P_))
            throw error;
        return { status: 'refused', reason: error.message, changed: false, ...(await describeLive(session)) };
    }
}
/** `cluster` is the API server's URL. */
function sweepPreviews(tools, context, cluster) {
    const { settings, github, event } = context;
    const onRemoved = async ({ release, namespace, number }, reason) => {
        if (!release)
            return;
        const announcer = new Announcer(context, { release, namespace, cluster });
        announcer.previewOf = number;
        await announcer.conclude({ status: 'uninstalled', reason, changed: true });
    };
    const { namespace, previewTtl: ttl, dryRun: isDry } = settings;
    return sweep(tools, { ...settings, namespace: '' }, { github, repository: event.repository ?? '', namespace, ttl, dryRun: isDry, onRemoved });
}

;// CONCATENATED MODULE: ./src/job/job.ts
















const VERDICT_FILE = 'outcome.json';
const CANCELLED = 'The run was cancelled, or its step timed out';
/** One invocation, from typed inputs to a published outcome. */
class Job {
    #announcer;
    #context;
    constructor(host, raw, trail) {
        this.#context = new Context(host, raw, trail);
        hideInputs(this.#context);
    }
    /** For the command line of the process that runs the job, so that `recover` can end it if no signal has. */
    get mark() {
        return `steady-${this.#context.trail.holder}`;
    }
    /** Undefined if the signal cut the run short: `recover` must follow then. */
    async run(signal) {
        const result = await this.#work(signal).catch((error) => error instanceof runtime_errors/* Cancelled */.cJ ? undefined : this.#resultOf(error));
        return result && this.#publish(result);
    }
    /** What can be said at once when a run is cut short. */
    interim() {
        const reason = `${CANCELLED}. Recovery follows`;
        this.#context.log.info(reason);
        return this.#context.outcomeOf({ status: 'failed', reason, changed: this.#context.trail.hasStartedHelm ?? false });
    }
    /** Makes sure that Helm is dead, and finishes what an interrupted `run` left in its journal. */
    async recover(signal) {
        const { trail, workspace, clock } = this.#context;
        await killOrphans([this.mark, workspace.path(KUBECONFIG_FILE)], clock);
        if ((0,external_node_fs_.existsSync)(workspace.path(VERDICT_FILE))) {
            return this.#close(JSON.parse((0,external_node_fs_.readFileSync)(workspace.path(VERDICT_FILE), 'utf8')));
        }
        const reclaimLock = async () => {
            // Later steps may have changed the ambient kubeconfig, and the overrides are in this one already.
            const connection = resolveConnection({ kubeconfig: workspace.path(KUBECONFIG_FILE) }, {});
            return this.#inSession(await this.#connect(connection, signal), reclaim);
        };
        const result = trail.hasAskedForLock ? await reclaimLock().catch((error) => this.#resultOf(error)) : undefined;
        return this.#publish(result ?? this.#resultOf(new runtime_errors/* Cancelled */.cJ(CANCELLED)));
    }
    async #work(signal) {
        const context = this.#context;
        const { settings, event, inputs, log, host } = context;
        const problems = [...checkEvent(settings, event), ...inputs.problems];
        if (problems.length > 0)
            throw new runtime_errors/* Refusal */.P_(problems.join('\n'));
        for (const warning of inputs.warnings)
            log.warn(warning);
        const connection = resolveConnection(settings, host.env);
        context.leaveTrail({ namespace: context.trail.namespace ?? connection.namespace });
        const tools = await this.#connect(connection, signal);
        if (settings.action === 'sweep')
            return sweepPreviews(tools, context, connection.cluster.server);
        return this.#inSession(tools, (session) => perform(session, context, this.#announcer));
    }
    #connect(connection, signal) {
        const context = this.#context;
        hideConnection(context, connection);
        if (context.settings.action !== 'sweep') {
            this.#announcer = new Announcer(context, { ...context.names, cluster: connection.cluster.server });
        }
        return assembleTools(context, connection, signal);
    }
    #inSession(tools, work) {
        const { release = '', namespace = '' } = this.#context.trail;
        return withSession(tools, { ...this.#context.settings, release, namespace }, work);
    }
    #resultOf(error) {
        if (error instanceof Error && !(error instanceof runtime_errors/* Refusal */.P_))
            this.#context.log.debug(error.stack ?? '');
        return resultOfError(error, this.#context.trail.hasStartedHelm);
    }
    async #publish(result) {
        const context = this.#context;
        // Telling GitHub can take long enough for the step to be killed.
        if (this.#announcer?.hasAudience) {
            context.workspace.write(VERDICT_FILE, JSON.stringify(context.outcomeOf(result)));
            await this.#announcer.conclude(result);
        }
        return this.#close(context.outcomeOf(result));
    }
    #close(outcome) {
        const context = this.#context;
        context.workspace.remove();
        context.log.info(plainTextOf(outcome));
        if (outcome.reason) {
            context.log.print((0,release_outcome/* passes */.W)(outcome.status) ? 'info' : 'error', outcome.problems?.join('\n') ?? outcome.reason);
        }
        return outcome;
    }
}


/***/ }),

/***/ 9126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exit),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9541);

/** Aborts at the next SIGINT or SIGTERM, or after `limit`. Later ones are ignored, unless another call listens for them. */
function cancellation(limit) {
    const controller = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) {
        process.on(name, () => controller.abort(new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Cancelled */ .cJ(`The run was stopped by ${name}`)));
    }
    if (limit)
        setTimeout(() => controller.abort(new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Cancelled */ .cJ('The step ran out of time')), limit);
    return controller.signal;
}
/** Ends the process once its output is out. Kept-alive connections and a hung plugin would otherwise hold it open. */
async function exit(code) {
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write('', flushed))));
    process.exit(code);
}


/***/ }),

/***/ 2641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ passes)
/* harmony export */ });
function passes(status) {
    return ['deployed', 'planned', 'uninstalled', 'skipped'].includes(status);
}


/***/ }),

/***/ 4512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vt: () => (/* binding */ nextStepOf),
/* harmony export */   ZG: () => (/* binding */ iconOf),
/* harmony export */   gD: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5655);

function planned({ action, release, changed, changes = [] }) {
    if (action === 'sweep')
        return `Dry run: ${changed ? 'some previews would be removed' : 'no preview would be removed'}`;
    return `Dry run: ${changed ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(changes.length, 'object')} of ${release} would change` : `no changes to ${release}`}`;
}
/** The result in one sentence. */
function headlineOf(outcome) {
    const { status, action, revision, rolledBackTo, removed = [] } = outcome;
    const subject = action === 'sweep' ? 'The sweep' : outcome.release || 'The release';
    switch (status) {
        case 'deployed':
            return `${subject} is deployed: revision ${revision}${rolledBackTo ? `, a rollback to revision ${rolledBackTo}` : ''}`;
        case 'planned':
            return planned(outcome);
        case 'uninstalled':
            return action === 'sweep' ? `The sweep removed ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(removed.length, 'preview')}` : `${subject} is uninstalled`;
        case 'skipped':
            return `${subject} was skipped`;
        case 'refused':
            return `Refused: ${outcome.release || 'the release'} was not touched`;
        case 'rolled-back':
            return `${subject} failed, and was rolled back to revision ${rolledBackTo}`;
        case 'removed':
            return `The first install of ${subject} failed, and was removed`;
        case 'failed':
            return outcome.isUninstalled
                ? `${subject} is uninstalled, but its namespace is not gone`
                : `${subject} failed, and was left as it is`;
        case 'rollback-failed':
            return `${subject} needs a person: the rollback failed`;
    }
}
/** What the reader should do, after a result that fails the step. */
function nextStepOf({ status, rolledBackTo, revision, commands }) {
    switch (status) {
        case 'refused':
            return 'Fix that, and run again. Whatever was running still is.';
        case 'rolled-back':
            return `Fix the cause, and deploy again. Revision ${rolledBackTo} is live again (as revision ${revision}), and was checked.`;
        case 'removed':
            return 'Fix the cause, and deploy again. The next run installs afresh.';
        case 'failed':
            return commands ? 'Fix the cause and run again, or use the commands below.' : 'Look at the release, then run again.';
        case 'rollback-failed':
            return 'The release may be on neither revision. Use the commands below, or deploy a fix.';
        default:
            return undefined;
    }
}
function iconOf({ status }) {
    const icons = { deployed: '✅', planned: '📋', uninstalled: '🧹', skipped: '⏭️', refused: '⛔', 'rollback-failed': '🚨' };
    return icons[status] ?? '❌';
}


/***/ }),

/***/ 3844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PK: () => (/* binding */ describeValidation),
/* harmony export */   Uj: () => (/* binding */ fit),
/* harmony export */   Vz: () => (/* binding */ RANK),
/* harmony export */   dk: () => (/* binding */ changeSections),
/* harmony export */   gN: () => (/* binding */ evidenceSections),
/* harmony export */   iC: () => (/* binding */ listSection),
/* harmony export */   kk: () => (/* binding */ validationSections),
/* harmony export */   py: () => (/* binding */ objectSection),
/* harmony export */   uQ: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5655);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5369);


const RANK = { verdict: 3, finding: 2, detail: 1, bulk: 0 };
const MOST_ITEMS = 100;
const LONGEST_DIFF = 20_000;
const STATES = {
    failed: '❌ failed',
    waiting: '⏳ not ready',
    silent: '❔ no signal',
    noted: '➖ not waited for',
    ready: '✅ ready',
    applied: 'applied',
};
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
    return ([...blocks.filter((block) => kept.has(block)).map(({ text }) => text), ...(kept.size < blocks.length ? [notice] : [])].join('\n\n') + '\n');
}
function capped(lines, more) {
    return [...lines.slice(0, MOST_ITEMS), ...(lines.length > MOST_ITEMS ? [more(lines.length - MOST_ITEMS)] : [])].join('\n');
}
/** A titled list of Markdown items; nothing if there are none. */
function listSection(title, items, rank = RANK.finding) {
    return items.length > 0
        ? [
            {
                text: `### ${title}\n\n${capped(items.map((item) => `- ${item}`), (count) => `- and ${count} more`)}`,
                rank,
            },
        ]
        : [];
}
function evidenceSections(evidence) {
    return evidence.map(({ object, pods, containers, events, log }) => {
        const which = pods.length > 1 ? `, ${pods.length} pods alike, such as ${pods.at(-1)}` : pods.map((pod) => `, pod ${pod}`).join('');
        const facts = [
            ...containers.map((state) => `- Container ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(state)}`),
            ...events.map((event) => `- Event ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(event)}`),
        ].join('\n');
        const tail = log && `Last lines from container ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(log.container)}:\n\n${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)(log.text)}`;
        return { text: [`### ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(object + which)}`, facts, tail].filter(Boolean).join('\n\n'), rank: RANK.finding };
    });
}
function objectSection(title, objects = []) {
    const order = Object.keys(STATES);
    const rows = objects
        .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
        .map(({ kind, name, hook, state, message, seconds }) => {
        const cells = [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(`${kind}/${name}${hook ? ' (hook)' : ''}`),
            STATES[state],
            seconds === undefined ? '' : `${seconds}s`,
            (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(message, 400),
        ];
        return `| ${cells.join(' | ')} |`;
    });
    const table = `| Object | State | Ready after | Detail |\n|---|---|---|---|\n${capped(rows, (count) => `| and ${count} more | | | |`)}`;
    return rows.length > 0 ? [{ text: `### ${title}\n\n${table}`, rank: RANK.detail }] : [];
}
const losesData = ({ change, holdsData, kept }) => change === 'removed' && holdsData && !kept;
function describeChange({ change, kind, name, hook, kept }) {
    return `${change} ${kind}/${name}${hook ? ' (hook)' : ''}${kept ? ', which stays in the cluster' : ''}`;
}
function changeSections({ changes = [], status }) {
    const wasUndone = status === 'rolled-back' || status === 'removed';
    const lost = changes.filter(losesData).map(({ kind, name }) => `> - **${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(`${kind}/${name}`)}**`);
    const alarm = `> [!CAUTION]\n> This would remove objects that hold data:\n${capped(lost, (count) => `> - and ${count} more`)}`;
    const items = changes.map((change) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(describeChange(change)));
    const diffs = changes.flatMap((change) => change.diff
        ? `<details open><summary>${describeChange(change).replace(/[^\w ./,():-]/g, '?')}</summary>\n\n${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .fenced */ .OF)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .v)(change.diff, LONGEST_DIFF), 'diff')}\n\n</details>`
        : []);
    return [
        ...(lost.length > 0 && diffs.length > 0 ? [{ text: alarm, rank: RANK.verdict }] : []),
        ...listSection(wasUndone ? 'Changes that were tried' : 'Changes', items, RANK.detail),
        ...diffs.map((text) => ({ text, rank: RANK.bulk })),
    ];
}
function describeValidation({ validation }) {
    if (!validation)
        return undefined;
    const { result, checked, unchecked } = validation;
    if (result === 'skipped')
        return `Validation was skipped${unchecked.length > 0 ? ': no object could be checked' : ''}.`;
    return `Validation ${result}: the API server checked ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(checked, 'new or changed object')}.`;
}
function validationSections(outcome) {
    const { problems = [], unchecked = [] } = outcome.validation ?? {};
    const items = [describeValidation(outcome) ?? [], problems, unchecked.map((text) => `Not checked: ${text}`)].flat();
    return listSection('Validation', items.map((item) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)(item)));
}


/***/ }),

/***/ 7994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf),
/* harmony export */   y: () => (/* binding */ aftermathOf)
/* harmony export */ });
/* harmony import */ var _release_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2641);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9842);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4512);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3844);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5655);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5369);






// GitHub drops a summary of over 1 MiB whole.
const LIMIT = 1_000_000;
const LONGEST_NOTES = 20_000;
/** What was done besides the rollback itself, and what was not, one sentence each. */
function aftermathOf({ removed = [], restored = [], left = [], notUndone = [] }) {
    return [
        ...removed.map((object) => `Removed ${object}`),
        ...restored.map((object) => `Put ${object} back as it was before it was adopted`),
        ...left.map(({ object, reason }) => `Left ${object}: ${reason}`),
        ...notUndone.map((what) => `Not undone: ${what}`),
    ];
}
function factsOf({ status, namespace, chart, failedRevision, previousRevision, seconds, blips, url }) {
    const facts = [
        `Status \`${status}\``,
        namespace && `namespace ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(namespace)}`,
        chart && `chart ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(chart)}`,
        failedRevision && `failed revision ${failedRevision}`,
        previousRevision && `previous revision ${previousRevision}`,
        `took ${(0,_runtime_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(seconds * 1000)}`,
        blips > 0 && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(blips, 'API blip')} ridden out`,
        url && (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(url, url),
    ];
    return facts.filter(Boolean).join(' · ');
}
/** The job summary. Its first five lines are the result, the cause and the next step. */
function summaryOf(outcome) {
    const { status, reason, problems, commands, notes, evidence = [], validation } = outcome;
    const next = (0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .nextStepOf */ .Vt)(outcome);
    const isLong = problems !== undefined && problems.length > 2;
    const cause = isLong ? `${problems[0]} (and more, below)` : reason;
    const opening = [
        `## ${(0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .iconOf */ .ZG)(outcome)} ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)((0,_headline_js__WEBPACK_IMPORTED_MODULE_1__/* .headlineOf */ .gD)(outcome))}`,
        cause && `**${(0,_release_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .W)(status) ? 'Reason' : 'Cause'}:** ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(cause, 2000)}`,
        next && `**Next:** ${next}`,
        commands && (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(commands.join('\n'), 'sh'),
        factsOf(outcome),
    ];
    const isUndoing = ['rolled-back', 'removed', 'rollback-failed'].includes(status);
    const rollback = status === 'rolled-back' ? [`Rolled back to revision ${outcome.rolledBackTo}`] : [];
    const showsValidation = validation && (outcome.changes?.some(({ diff }) => diff) || status === 'planned' || validation.unchecked.length > 0);
    const blocks = [
        { text: opening.filter(Boolean).join('\n\n'), rank: _sections_js__WEBPACK_IMPORTED_MODULE_2__/* .RANK */ .Vz.verdict },
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .listSection */ .iC)('Problems', (isLong ? problems : []).map((problem) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(problem))),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceSections */ .gN)(evidence),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .objectSection */ .py)((0,_release_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .W)(status) ? 'Objects' : 'Objects when the run failed', outcome.objects),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .listSection */ .iC)(isUndoing ? 'What was undone' : 'What was removed or left', [...rollback, ...aftermathOf(outcome)].map((item) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(item))),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .objectSection */ .py)('Objects after the rollback', outcome.objectsAfter?.filter(({ state }) => state !== 'applied')),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .listSection */ .iC)('Warnings', outcome.warnings.map((warning) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(warning))),
        ...(showsValidation ? (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .validationSections */ .kk)(outcome) : []),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .changeSections */ .dk)(outcome),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .listSection */ .iC)('Also', outcome.remarks.map((remark) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .inline */ .mG)(remark))),
        ...(notes ? [{ text: `### Chart notes\n\n${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)((0,_runtime_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .v)(notes, LONGEST_NOTES))}`, rank: _sections_js__WEBPACK_IMPORTED_MODULE_2__/* .RANK */ .Vz.detail }] : []),
    ];
    return (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .fit */ .Uj)(blocks, LIMIT);
}


/***/ }),

/***/ 5655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _runtime_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5369);
// Makes other people's text safe to show: it cannot give commands, break out of its block, or mention anyone.


const ZERO_WIDTH_SPACE = '\u200b';
/** Redacted on both sides of dropping control characters, which could otherwise split a secret or be part of one. */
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
        .replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
        .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? '')
        .replace(/@|#(?=\d)/g, `$&${ZERO_WIDTH_SPACE}`);
}
function fenced(text, language = 'text') {
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}
function link(label, url) {
    const target = /^https?:\/\//.test(url) && URL.parse(url)?.href.replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
    return target ? `[${inline(label)}](${target})` : inline(url);
}
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}


/***/ }),

/***/ 9842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   ml: () => (/* binding */ systemClock),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const systemClock = {
    now: () => performance.now(),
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
        timer.abort();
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


/***/ }),

/***/ 9541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ Displaced),
/* harmony export */   MO: () => (/* binding */ Skip),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cJ: () => (/* binding */ Cancelled)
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
/** Another run, or plain Helm, is in charge of the release now, so this run must touch nothing more. */
class Displaced extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 5369:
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


/***/ })

};
