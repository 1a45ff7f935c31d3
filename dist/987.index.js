export const id = 987;
export const ids = [987];
export const modules = {

/***/ 49987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"2.0.0"};
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var report_summary = __webpack_require__(2360);
// EXTERNAL MODULE: ./src/run/crashes.ts
var crashes = __webpack_require__(3342);
// EXTERNAL MODULE: ./src/run/memory.ts
var memory = __webpack_require__(64958);
// EXTERNAL MODULE: ./src/run/run.ts + 296 modules
var run_run = __webpack_require__(76339);
// EXTERNAL MODULE: ./src/run/signals.ts
var signals = __webpack_require__(36192);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: ./src/release/outcome.ts
var release_outcome = __webpack_require__(82641);
;// CONCATENATED MODULE: ./src/terminal/exit-code.ts

const EXIT = { passed: 0, failed: 1, refused: 2, differs: 3 };
/** A change, drift, or a release that is unhealthy or missing. Unknown health is none of these. */
function differs(outcome) {
    const { status, changed, drift = [], healthy, releases = [outcome] } = outcome;
    const isMissing = status === 'reported' && releases.some(({ live }) => !live);
    return changed || drift.length > 0 || healthy === false || isMissing;
}
function exitCodeOf(outcome, { signalsChanges }) {
    if (!(0,release_outcome/* passes */.WE)(outcome.status))
        return outcome.status === 'refused' ? EXIT.refused : EXIT.failed;
    return signalsChanges && differs(outcome) ? EXIT.differs : EXIT.passed;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/terminal/git.ts

/** Nothing without git, or outside a repository. */
function git(...args) {
    const { status, stdout } = (0,external_node_child_process_.spawnSync)('git', args, { encoding: 'utf8' });
    return (status === 0 && stdout.trim()) || undefined;
}
/** What git says of the current folder. */
function readCheckout() {
    return {
        commit: git('rev-parse', '--verify', 'HEAD'),
        user: git('config', 'user.name'),
        hasChanges: git('status', '--porcelain', '--untracked-files=no') !== undefined,
    };
}

// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(85541);
;// CONCATENATED MODULE: ./src/inputs/tasks.ts
// The inputs by task, each with the actions that take it. The reference and the CLI's help follow it.

const DEPLOY = ['deploy'];
/** What decides a deploy's diff. */
const RENDER = ['deploy', 'diff'];
const APPLY = ['deploy', 'diff', 'rollback'];
const WAIT = ['deploy', 'rollback', 'status'];
const WRITE = ['deploy', 'rollback', 'uninstall', 'sweep'];
const NAMED = ['deploy', 'diff', 'rollback', 'uninstall', 'status', 'history'];
const TASKS = [
    {
        title: 'The basics',
        inputs: {
            action: table/* COMMANDS */.Lo,
            release: NAMED,
            chart: RENDER,
            namespace: table/* COMMANDS */.Lo,
            'value-files': RENDER,
            'set-string': RENDER,
            kubeconfig: table/* COMMANDS */.Lo,
            timeout: table/* COMMANDS */.Lo,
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
            'kube-context': table/* COMMANDS */.Lo,
            'helm-version': table/* COMMANDS */.Lo,
            'helm-download-url': table/* COMMANDS */.Lo,
            'helm-args': [...WRITE, 'diff'],
            'history-max': ['deploy', 'rollback'],
        },
    },
];
const inputsOf = (task) => Object.entries(task.inputs);

// EXTERNAL MODULE: ./src/runtime/text.ts
var runtime_text = __webpack_require__(95369);
;// CONCATENATED MODULE: ./src/terminal/commands.ts
// What the command line has besides the inputs: its commands' arguments, and its own flags.

const USAGES = {
    deploy: {
        summary: 'Install or upgrade a release, wait until it is ready, and roll it back if it is not',
        takes: ['release', 'chart'],
    },
    diff: {
        summary: 'Show what a deploy would change, and give its plan id',
        takes: ['release', 'chart'],
    },
    rollback: { summary: 'Go back to an earlier revision or commit', takes: ['release', 'revision'] },
    uninstall: { summary: 'Remove a release', takes: ['release'] },
    status: {
        summary: 'Show what is live, its health, and changes made by hand',
        takes: ['release'],
    },
    history: { summary: "Show a release's revisions, and why any failed", takes: ['release'] },
    list: { summary: 'Show the releases of a namespace', takes: [] },
    sweep: { summary: 'Remove the previews of closed pull requests', takes: [] },
};
const OWN_FLAGS = {
    output: {
        description: 'Print the result as text, or the whole report as json.',
        value: 'FORMAT',
        commands: table/* COMMANDS */.Lo,
    },
    report: {
        description: 'Write the report there, as JSON. - is stdout.',
        value: 'FILE',
        commands: table/* COMMANDS */.Lo,
    },
    summary: {
        description: 'Write a summary there, as Markdown. - is stdout.',
        value: 'FILE',
        commands: table/* COMMANDS */.Lo,
    },
    'exit-code': {
        description: 'Exit with 3 for a change, for drift, or if the release is not healthy.',
        commands: ['diff', 'status'],
    },
    'all-namespaces': { description: 'Show those of every namespace.', commands: ['list'] },
    version: { description: 'Show the version of steady-helm.', commands: [] },
    help: { description: 'Show this text.', commands: table/* COMMANDS */.Lo },
};
const SHORT_FLAGS = {
    namespace: 'n',
    'value-files': 'f',
    output: 'o',
    'all-namespaces': 'A',
    help: 'h',
};
const variableOf = (name) => `STEADY_HELM_${name.toUpperCase().replaceAll('-', '_')}`;
/** As in `deploy RELEASE CHART`. */
function usageOf(command) {
    const words = USAGES[command].takes.map((name) => name === 'revision' ? '[REVISION]' : name.toUpperCase());
    return [command, ...words].join(' ');
}
/** Advice names an input as a workflow sets it: `"crds: update"` becomes `--crds=update`. */
function inTermsOfFlags(message) {
    return message.replace(/"([a-z-]+): ([\w-]+)"/g, (whole, name, value) => {
        if (name === 'action')
            return `steady-helm ${value}`;
        if (!Object.hasOwn(table/* INPUTS */.mc, name))
            return whole;
        return value === 'true' ? `--${name}` : `--${name}=${value}`;
    });
}

;// CONCATENATED MODULE: ./src/terminal/help.ts




const FOOTER = [
    `Each input's flag can also be a variable, such as ${variableOf('kube-context')}.`,
    'Exit codes: 0 success; 1 failure, also if it was rolled back; 2 refused, with nothing changed;',
    '3 with --exit-code, for a change, drift or ill health.',
];
const wrapped = (text) => (text.match(/\S.{0,89}(?=\s|$)/g) ?? []).map((line) => `      ${line}`);
function entry(name, tail, description) {
    const short = SHORT_FLAGS[name] ? `-${SHORT_FLAGS[name]}, ` : '';
    return [`  ${short}--${name}${tail}`, ...wrapped(description)].join('\n');
}
function describeInput(name) {
    const { description, form, takesNames, isSecret, default: initial } = table/* INPUTS */.mc[name];
    const tail = {
        switch: `[=${takesNames ? 'NAME,…' : 'false'}]`,
        list: ' VALUE (repeatable)',
        single: ' VALUE',
    }[form ?? 'single'];
    const text = description.replace(/`(.*?)`/g, (_, word) => Object.hasOwn(table/* INPUTS */.mc, word) ? `--${word}` : word);
    const more = [initial && `Default: ${initial}.`, isSecret && `Safer as ${variableOf(name)}.`];
    return entry(name, tail, [text, ...more].filter(Boolean).join(' '));
}
const flagsOf = (task) => inputsOf(task).flatMap(([name]) => (table/* INPUTS */.mc[name].withoutJob ? [] : [name]));
function helpOn(command) {
    const groups = TASKS.map((task) => ({
        title: task.title,
        entries: flagsOf(task)
            .filter((name) => name !== 'action' && task.inputs[name]?.includes(command))
            .map(describeInput),
    }));
    const own = Object.entries(OWN_FLAGS)
        .filter(([, { commands }]) => commands.includes(command))
        .map(([name, { value, description }]) => entry(name, value ? ` ${value}` : '', description));
    const ofStack = USAGES[command].takes.length > 0;
    return [
        `${USAGES[command].summary}.`,
        '',
        `Usage: steady-helm ${usageOf(command)} [flags]`,
        ...(ofStack ? [`       steady-helm ${command} --stack FILE [flags]`] : []),
        ...[...groups, { title: 'Output', entries: own }].flatMap(({ title, entries }) => entries.length > 0 ? ['', `${title}:`, ...entries] : []),
    ];
}
function namesOnly(title, names) {
    return [`  ${title}:`, ...wrapped(names.map((name) => `--${name}`).join(' '))];
}
const OVERVIEW = [
    'Upgrades a Helm release, waits until it is really ready, and puts things back when it is not.',
    '',
    'Usage: steady-helm COMMAND [flags]',
    '',
    'Commands:',
    ...(0,runtime_text/* aligned */.b6)(table/* COMMANDS */.Lo.map((command) => [`  ${usageOf(command)}`, USAGES[command].summary])),
    '',
    'Flags (steady-helm COMMAND --help explains those of a command):',
    ...TASKS.flatMap((task) => namesOnly(task.title, flagsOf(task))),
    ...namesOnly('Output', Object.keys(OWN_FLAGS)),
    '',
    'Ctrl-C stops Helm and recovers. A second Ctrl-C leaves the recovery to the next run.',
];
function helpText(command) {
    return [...(command ? helpOn(command) : OVERVIEW), '', ...FOOTER].join('\n');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/release/list.ts
var list = __webpack_require__(49341);
// EXTERNAL MODULE: ./src/runtime/nearest.ts
var nearest = __webpack_require__(74946);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/terminal/flags.ts
// Splits a command line into its flags and its other words, and refuses a flag that is amiss.





const INPUT_FLAGS = table/* INPUT_NAMES */.Qh.filter((name) => !table/* INPUTS */.mc[name].withoutJob);
const OWN = new Map(Object.entries(OWN_FLAGS));
const NAMES = [...INPUT_FLAGS, ...OWN.keys()];
const ALWAYS_DONE = ['install', 'wait', 'i'];
const VALUE_OF_SWITCH = /^(true|false|yes|no|on|off|0|1)$/i;
const inputOf = (name) => table/* INPUTS */.mc[name];
const isSwitch = (name) => OWN.has(name) ? !OWN.get(name)?.value : inputOf(name)?.form === 'switch';
const OPTIONS = Object.fromEntries(NAMES.map((name) => {
    const type = isSwitch(name) ? 'boolean' : 'string';
    return [name, { type, ...(SHORT_FLAGS[name] && { short: SHORT_FLAGS[name] }) }];
}));
function adviceOnUnknown(name) {
    if (ALWAYS_DONE.includes(name))
        return 'Leave it out: a deploy always does that.';
    const meant = name.length > 1 && (0,nearest/* nearest */.p)(name, NAMES);
    return meant ? `Did you mean --${meant}?` : "See --help. Helm's own flags go in --helm-args.";
}
function problemWith({ name, rawName, value, inlineValue }) {
    const instead = inputOf(name)?.withoutJob;
    if (instead)
        return `${rawName} works only in the GitHub Action. ${instead}.`;
    if (!NAMES.includes(name))
        return `There is no flag ${rawName}. ${adviceOnUnknown(name)}`;
    const isNextFlag = !inlineValue && name !== 'helm-args' && /^(--\w|-[a-z]$)/i.test(value ?? '');
    const lacksValue = !isSwitch(name) && (value === undefined || isNextFlag);
    return lacksValue ? `${rawName} needs a value.` : undefined;
}
function parseFlags(args) {
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true });
    const flags = {};
    const words = [];
    for (const [index, token] of tokens.entries()) {
        if (token.kind === 'option') {
            const { name, rawName, value = 'true' } = token;
            const problem = problemWith(token);
            if (problem)
                throw new errors/* Refusal */.P_(problem);
            const form = isSwitch(name) ? 'switch' : inputOf(name)?.form;
            if (name in flags && !form)
                throw new errors/* Refusal */.P_(`${rawName} is given twice. Keep one.`);
            flags[name] = form === 'list' && name in flags ? `${flags[name]}\n${value}` : value;
        }
        if (token.kind !== 'positional')
            continue;
        const before = tokens[index - 1];
        const open = before?.kind === 'option' && before.value === undefined ? before.name : '';
        if (open === 'version' || (open && VALUE_OF_SWITCH.test(token.value)))
            flags[open] = token.value;
        else if (inputOf(open)?.takesNames && words.length > 0) {
            throw new errors/* Refusal */.P_(`It is not clear whether ${token.value} belongs to --${open}. Write --${open}=${token.value}, or --${open}=true.`);
        }
        else
            words.push(token.value);
    }
    return { flags, words };
}

;// CONCATENATED MODULE: ./src/terminal/invocation.ts
// What a command line asks for.








const STDOUT = '-';
const OF_OTHER_TOOLS = {
    plan: 'diff',
    apply: 'deploy',
    install: 'deploy',
    upgrade: 'deploy',
    delete: 'uninstall',
    ls: 'list',
};
const isCommand = (word) => table/* COMMANDS */.Lo.includes(word);
function commandIn(word) {
    if (isCommand(word))
        return word;
    const meant = Object.hasOwn(OF_OTHER_TOOLS, word)
        ? OF_OTHER_TOOLS[word]
        : (0,nearest/* nearest */.p)(word, [...table/* COMMANDS */.Lo]);
    const advice = meant ? `Did you mean ${meant}?` : `Start with one of ${table/* COMMANDS */.Lo.join(', ')}.`;
    throw new errors/* Refusal */.P_(`There is no command "${word}". ${advice}`);
}
/** The flags, and what the words stand for. */
function withArguments({ flags, words: [first, ...rest] }) {
    if (first === undefined)
        return flags;
    const command = commandIn(first);
    // A stack's file names the releases and their charts.
    const takes = USAGES[command].takes.filter((name) => !flags.stack || name === 'revision');
    const names = ['action', ...takes];
    const given = { ...flags };
    for (const [index, word] of [command, ...rest].entries()) {
        const name = names[index];
        if (!name) {
            const advice = flags.stack
                ? 'To select releases of a stack, use --only.'
                : `Write: steady-helm ${usageOf(command)}`;
            throw new errors/* Refusal */.P_(`"${word}" is one argument too many. ${advice}`);
        }
        if (name in flags) {
            throw new errors/* Refusal */.P_(`The ${name} is given twice: as "${word}", and with --${name}. Keep one.`);
        }
        given[name] = word;
    }
    return given;
}
function isOn(flags, name) {
    const value = flags[name]?.toLowerCase() ?? 'false';
    if (value === 'true' || value === 'false')
        return value === 'true';
    throw new errors/* Refusal */.P_(name === 'version'
        ? "--version takes no value. A chart's version goes in --chart-version."
        : `--${name} is "${value}", but must be true or false.`);
}
function placesOf({ output = 'text', report, summary, }) {
    if (!/^(text|table|json)$/.test(output)) {
        throw new errors/* Refusal */.P_(`--output is "${output}", but must be text or json.`);
    }
    const reports = new Set([report || [], output === 'json' ? STDOUT : []].flat());
    if (reports.has(STDOUT) && summary === STDOUT) {
        throw new errors/* Refusal */.P_('The report and the summary cannot both go to stdout. Give one a file.');
    }
    // Found only at the end, this would turn a deploy that went well into an error.
    const homeless = [report, summary].find((file) => file && !(0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(file)));
    if (homeless)
        throw new errors/* Refusal */.P_(`The folder of ${homeless} does not exist. Create it first.`);
    return { report: [...reports], summary: summary ? [summary] : [] };
}
/** Each input comes from the command line, or else from its variable. */
function parseCommandLine(args, env) {
    const line = parseFlags(args[0] === 'help' ? ['--help', ...args.slice(1)] : args);
    if (isOn(line.flags, 'version'))
        return { kind: 'version' };
    if (isOn(line.flags, 'help')) {
        const word = line.words[0] ?? line.flags.action;
        return { kind: 'help', command: word === undefined ? undefined : commandIn(word) };
    }
    const flags = withArguments(line);
    const inputs = Object.fromEntries(INPUT_FLAGS.map((name) => [name, flags[name] ?? env[variableOf(name)]]));
    if (args.length === 0 && !inputs.action) {
        if (!inputs.release && !inputs.chart && !inputs.stack) {
            return { kind: 'help', command: undefined };
        }
        throw new errors/* Refusal */.P_('There is no command, so nothing was done. To deploy, run: steady-helm deploy');
    }
    const [isEverywhere, signalsChanges] = [isOn(flags, 'all-namespaces'), isOn(flags, 'exit-code')];
    const command = inputs.action?.trim().toLowerCase();
    if (isEverywhere && command !== 'list')
        throw new errors/* Refusal */.P_('--all-namespaces is only for list.');
    const isDryRun = command === 'diff' || inputs['dry-run']?.toLowerCase() === 'true';
    if (signalsChanges && !isDryRun && command !== 'status') {
        throw new errors/* Refusal */.P_('--exit-code is only for diff, status and a dry run.');
    }
    return {
        kind: 'run',
        inputs: isEverywhere ? { ...inputs, namespace: list/* ALL_NAMESPACES */.Pz } : inputs,
        warnings: INPUT_FLAGS.filter((name) => table/* INPUTS */.mc[name].isSecret && name in flags).map((name) => `Every process on this machine can read --${name}. Prefer the variable ${variableOf(name)}.`),
        ...placesOf(flags),
        signalsChanges,
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/run/machine.ts + 3 modules
var machine = __webpack_require__(99783);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/terminal/wait-table.ts
// The objects that are waited for, as a table below the log that is drawn anew as they change.



const COLOURS = {
    ready: 'green',
    failed: 'red',
    waiting: 'yellow',
};
// A line that wraps would take more rows than are erased.
const [STOP_WRAPPING, WRAP] = ['\x1b[?7l', '\x1b[?7h'];
const USUAL_HEIGHT = 24;
/** In a stack, several waits are under way at once. */
class WaitTables {
    #rows = new Map();
    #drawn = [];
    #stream;
    constructor(stream) {
        this.#stream = stream;
    }
    open() {
        const table = {
            show: (rows) => {
                this.#rows.set(table, rows);
                if (this.#liveLines().join('\n') !== this.#drawn.join('\n'))
                    this.above(() => undefined);
            },
            close: () => {
                const last = this.#linesOf(this.#rows.get(table) ?? []);
                this.#rows.delete(table);
                this.above(() => this.#stream.write(last.map((line) => `${line}\n`).join('')));
            },
        };
        return table;
    }
    /** What `write` prints stays on the screen, and the table moves below it. */
    above(write) {
        if (this.#drawn.length > 0) {
            (0,external_node_readline_.moveCursor)(this.#stream, 0, -this.#drawn.length);
            (0,external_node_readline_.clearScreenDown)(this.#stream);
        }
        write();
        this.#drawn = this.#liveLines();
        if (this.#drawn.length > 0) {
            this.#stream.write(`${STOP_WRAPPING}${this.#drawn.join('\n')}${WRAP}\n`);
        }
    }
    #liveLines() {
        return this.#linesOf([...this.#rows.values()].flat());
    }
    /** No more than fit the screen, and those that are not ready first. */
    #linesOf(all) {
        if (all.length === 0)
            return [];
        const room = Math.max(1, (this.#stream.rows || USUAL_HEIGHT) - 4);
        const isReady = ({ state }) => Number(state === 'ready');
        const rows = all.length > room ? all.toSorted((a, b) => isReady(a) - isReady(b)).slice(0, room) : all;
        const [titles = '', ...lines] = (0,runtime_text/* aligned */.b6)([
            ['OBJECT', 'STATE', 'TIME', 'DETAIL'],
            ...rows.map(({ object, state, time, detail }) => [object, state, time, detail]),
        ]);
        const options = { stream: this.#stream };
        return [
            (0,external_node_util_.styleText)('bold', titles, options),
            ...lines.map((line, index) => (0,external_node_util_.styleText)(COLOURS[rows[index]?.state ?? ''] ?? 'gray', line, options)),
            ...(all.length > room ? [`and ${all.length - room} more`] : []),
        ];
    }
}

;// CONCATENATED MODULE: ./src/terminal/screen.ts





const screen_COLOURS = { debug: 'gray', warning: 'yellow', error: 'red' };
// A diff is indented, and in a stack follows the name of its release.
const LINE_OF_DIFF = /^(?:\[[\w.-]+\] )? {2}([-+]).*$/gm;
/** The log goes to stderr, and the result to `results`. */
function terminal(results) {
    const { stderr, env } = process;
    const tables = new WaitTables(stderr);
    const withColours = (result) => result.replace(LINE_OF_DIFF, (line, sign) => (0,external_node_util_.styleText)(sign === '+' ? 'green' : 'red', line, { stream: results }));
    const write = (stream, text) => tables.above(() => stream.write(`${text}\n`));
    // A reader such as `head` may leave early, and that must not end a deploy half-way.
    for (const stream of [stderr, process.stdout])
        stream.on('error', () => undefined);
    return {
        env,
        machine: machine/* thisMachine */.g,
        tempFolder: (0,external_node_os_.tmpdir)(),
        print(level, text) {
            if (level === 'result')
                write(results, withColours(text));
            else if (level === 'info')
                write(stderr, text);
            else if (level !== 'debug' || env.RUNNER_DEBUG === '1') {
                write(stderr, `${(0,external_node_util_.styleText)(screen_COLOURS[level], `${level}:`, { stream: stderr })} ${inTermsOfFlags(text)}`);
            }
        },
        openTable: stderr.isTTY && env.TERM !== 'dumb' ? () => tables.open() : undefined,
        // A terminal has no masks, and no later step: the same process recovers.
        mask: () => undefined,
        remember: () => undefined,
    };
}

;// CONCATENATED MODULE: ./src/cli.ts













function writeTo(place, text) {
    if (place === STDOUT)
        process.stdout.write(text);
    else
        (0,external_node_fs_.writeFileSync)(place, text);
}
async function perform(invocation) {
    const { inputs, warnings, report, summary } = invocation;
    const host = terminal([...report, ...summary].includes(STDOUT) ? process.stderr : process.stdout);
    for (const warning of warnings)
        host.print('warning', warning);
    const run = new run_run/* Run */.K({ ...host, checkout: readCheckout() }, inputs);
    let outcome = await run.run((0,signals/* cancellation */.W)());
    if (!outcome) {
        host.print('warning', 'Interrupted. Recovering the release. Press Ctrl-C again to leave that to the next run.');
        outcome = await run.recover((0,signals/* cancellation */.W)());
    }
    for (const place of report)
        writeTo(place, `${JSON.stringify(outcome, null, 2)}\n`);
    for (const place of summary)
        writeTo(place, (0,report_summary/* summaryOf */.Y)(outcome));
    return exitCodeOf(outcome, invocation);
}
async function exitCode() {
    const request = parseCommandLine(process.argv.slice(2), process.env);
    if (request.kind === 'run')
        return perform(request);
    console.log(request.kind === 'help' ? helpText(request.command) : `steady-helm ${package_namespaceObject.rE}`);
    return EXIT.passed;
}
async function run() {
    (0,crashes/* catchCrashes */.lR)();
    (0,memory/* limitHeapGrowth */.B)();
    const code = await exitCode().catch((error) => {
        terminal(process.stderr).print('error', (0,errors/* messageOf */.bD)(error));
        return error instanceof errors/* Refusal */.P_ ? EXIT.refused : EXIT.failed;
    });
    return (0,signals/* exit */.N)(code);
}


/***/ })

};
