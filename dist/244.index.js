export const id = 244;
export const ids = [244];
export const modules = {

/***/ 94244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ cli_run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"2.0.0"};
// EXTERNAL MODULE: ./src/run/crashes.ts
var crashes = __webpack_require__(3342);
// EXTERNAL MODULE: ./src/run/memory.ts
var memory = __webpack_require__(64958);
// EXTERNAL MODULE: ./src/run/run.ts + 316 modules
var run = __webpack_require__(89616);
// EXTERNAL MODULE: ./src/run/signals.ts
var signals = __webpack_require__(36192);
// EXTERNAL MODULE: ./src/release/outcome.ts
var release_outcome = __webpack_require__(82641);
// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var report_summary = __webpack_require__(2360);
// EXTERNAL MODULE: ./src/runtime/errors.ts
var errors = __webpack_require__(9541);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(85541);
;// CONCATENATED MODULE: ./src/terminal/flags.ts




const FLAGS = table/* INPUT_NAMES */.Q.filter((name) => !table/* INPUTS */.m[name].withoutJob);
const SHORT = { namespace: 'n', 'value-files': 'f', help: 'h' };
const OWN = {
    report: 'Write the whole outcome to this file, as JSON.',
    summary: 'Write the job summary to this file, as Markdown.',
    version: 'Show the version of steady-helm.',
    help: 'Show this text.',
};
const OWN_SWITCHES = ['help', 'version'];
const variableOf = (name) => `STEADY_HELM_${name.toUpperCase().replaceAll('-', '_')}`;
const inputOf = (name) => table/* INPUTS */.m[name];
function actionOf(word, earlier) {
    if (!release_outcome/* ACTIONS */.k.some((action) => action === word)) {
        throw new errors/* Refusal */.P_(`"${word}" is not a flag, nor one of ${release_outcome/* ACTIONS */.k.join(', ')}. Write --release NAME --chart CHART, and see --help.`);
    }
    if (earlier)
        throw new errors/* Refusal */.P_(`There are two actions, ${earlier} and ${word}. Keep one.`);
    return word;
}
/** Each input comes from its flag, or else from its variable. */
function parseFlags(args, env) {
    const names = [...FLAGS, ...Object.keys(OWN)];
    const isSwitch = (name) => OWN_SWITCHES.includes(name) || inputOf(name)?.form === 'switch';
    const options = Object.fromEntries(names.map((name) => [
        name,
        {
            type: isSwitch(name) ? 'boolean' : 'string',
            ...(SHORT[name] && { short: SHORT[name] }),
        },
    ]));
    const given = {};
    const warnings = [];
    let lastSwitch;
    for (const token of (0,external_node_util_.parseArgs)({ args, options, strict: false, tokens: true }).tokens) {
        const before = lastSwitch;
        lastSwitch = undefined;
        if (token.kind === 'positional' && before && /^(true|false)$/i.test(token.value)) {
            given[before] = token.value;
        }
        else if (token.kind === 'positional' && before !== 'version') {
            given.action = actionOf(token.value, given.action);
        }
        const isHelmsVersionFlag = token.kind === 'option' ? token.name === 'version' && token.inlineValue : before === 'version';
        if (isHelmsVersionFlag) {
            throw new errors/* Refusal */.P_("--version takes no value. A chart's version goes in --chart-version.");
        }
        if (token.kind !== 'option')
            continue;
        const { name, rawName, value } = token;
        const instead = inputOf(name)?.withoutJob;
        if (instead)
            throw new errors/* Refusal */.P_(`${rawName} works only in a workflow. ${instead}.`);
        if (!names.includes(name)) {
            throw new errors/* Refusal */.P_(`There is no flag ${rawName}. See --help; Helm's own flags go in --helm-args.`);
        }
        if (inputOf(name)?.isSecret) {
            warnings.push(`Every process on this machine can read ${rawName}. Prefer the variable ${variableOf(name)}.`);
        }
        const isNextFlag = !token.inlineValue && name !== 'helm-args' && /^--\w/.test(value ?? '');
        if (!isSwitch(name) && (value === undefined || isNextFlag)) {
            throw new errors/* Refusal */.P_(`${rawName} needs a value.`);
        }
        if (name in given && !inputOf(name)?.form) {
            throw new errors/* Refusal */.P_(`${rawName} is given twice. Keep one.`);
        }
        given[name] =
            inputOf(name)?.form === 'list' && name in given
                ? `${given[name]}\n${value}`
                : (value ?? 'true');
        if (value === undefined)
            lastSwitch = name;
    }
    const inputs = Object.fromEntries(FLAGS.map((name) => [name, given[name] ?? env[variableOf(name)]]));
    return {
        inputs,
        warnings,
        help: args.length === 0 || 'help' in given,
        version: 'version' in given,
        report: given.report,
        summary: given.summary,
    };
}
function entry(title, description) {
    const lines = description.replaceAll('`', '').match(/\S.{0,89}(?=\s|$)/g) ?? [];
    return [`  ${title}`, ...lines.map((line) => `      ${line}`)].join('\n');
}
function helpText() {
    const flagOf = (name, tail) => `${SHORT[name] ? `-${SHORT[name]}, ` : ''}--${name}${tail}`;
    const inputs = FLAGS.map((name) => {
        const { description, form, takesNames, isSecret, default: initial } = table/* INPUTS */.m[name];
        const title = flagOf(name, form === 'switch'
            ? `[=${takesNames ? 'NAME,…' : 'false'}]`
            : form === 'list'
                ? ' VALUE (repeatable)'
                : ' VALUE');
        return entry(title, [description, initial && `Default: ${initial}.`, isSecret && `Safer as ${variableOf(name)}.`]
            .filter(Boolean)
            .join(' '));
    });
    return [
        'Usage: steady-helm [deploy] --release NAME --chart CHART [flags]',
        '       steady-helm rollback | uninstall | status --release NAME [flags]',
        '       steady-helm deploy | rollback | uninstall | status --stack FILE [--only NAME] [flags]',
        '       steady-helm sweep [flags]',
        '',
        'Upgrades a Helm release, waits until it is really ready, and puts things back when it is not.',
        `Each flag is an input of the GitHub Action, and can also be a variable such as ${variableOf('chart-version')}.`,
        '',
        ...inputs,
        ...Object.entries(OWN).map(([name, description]) => entry(flagOf(name, OWN_SWITCHES.includes(name) ? '' : ' FILE'), description)),
        '',
        'Exit codes: 0 deployed, planned, reported, uninstalled or skipped; 2 refused; 1 rolled-back, removed, failed or rollback-failed.',
        'Ctrl-C stops Helm and recovers. A second Ctrl-C leaves the recovery to the next run.',
    ].join('\n');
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

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/run/machine.ts + 3 modules
var machine = __webpack_require__(99783);
;// CONCATENATED MODULE: ./src/terminal/screen.ts



const COLOURS = { debug: 'gray', warning: 'yellow', error: 'red' };
const terminal = {
    env: process.env,
    machine: machine/* thisMachine */.g,
    tempFolder: (0,external_node_os_.tmpdir)(),
    print(level, text) {
        if (level === 'info')
            console.log(text);
        else if (level !== 'debug' || process.env.RUNNER_DEBUG === '1') {
            console.error(`${(0,external_node_util_.styleText)(COLOURS[level], `${level}:`, { stream: process.stderr })} ${text}`);
        }
    },
    // A terminal has no masks, and no later step: the same process recovers.
    mask: () => undefined,
    remember: () => undefined,
};

;// CONCATENATED MODULE: ./src/cli.ts












async function exitCode() {
    const { inputs, warnings, help, version, report, summary } = parseFlags(process.argv.slice(2), process.env);
    if (help || version) {
        terminal.print('info', help ? helpText() : `steady-helm ${package_namespaceObject.rE}`);
        return 0;
    }
    for (const warning of warnings)
        terminal.print('warning', warning);
    const invocation = new run/* Run */.K({ ...terminal, checkout: readCheckout() }, inputs);
    let outcome = await invocation.run((0,signals/* cancellation */.W)());
    if (!outcome) {
        terminal.print('warning', 'Interrupted. Recovering the release. Press Ctrl-C again to leave that to the next run.');
        outcome = await invocation.recover((0,signals/* cancellation */.W)());
    }
    if (report)
        (0,external_node_fs_.writeFileSync)(report, JSON.stringify(outcome, null, 2));
    if (summary)
        (0,external_node_fs_.writeFileSync)(summary, (0,report_summary/* summaryOf */.Y)(outcome));
    return (0,release_outcome/* passes */.W)(outcome.status) ? 0 : outcome.status === 'refused' ? 2 : 1;
}
async function cli_run() {
    (0,crashes/* catchCrashes */.lR)();
    (0,memory/* limitHeapGrowth */.B)();
    const code = await exitCode().catch((error) => {
        terminal.print('error', (0,errors/* messageOf */.bD)(error));
        return error instanceof errors/* Refusal */.P_ ? 2 : 1;
    });
    return (0,signals/* exit */.N)(code);
}


/***/ })

};
