export const id = 730;
export const ids = [730];
export const modules = {

/***/ 42459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mk: () => (/* binding */ publish),
  yX: () => (/* binding */ publishFailure),
  Ko: () => (/* binding */ readInputs),
  un: () => (/* binding */ readState),
  lj: () => (/* binding */ runner),
  n0: () => (/* binding */ setOutputs)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 8 modules
var core = __webpack_require__(46058);
// EXTERNAL MODULE: ./src/inputs/foreign.ts
var foreign = __webpack_require__(47801);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(85541);
// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
;// CONCATENATED MODULE: ./src/report/outputs.ts

const OUTPUTS = {
    status: 'How the run ended, such as `deployed`, `refused` or `rolled-back`.',
    release: "The name of the release or the stack, with a preview's suffix.",
    namespace: 'Empty for a stack that spans several.',
    revision: 'The revision that is deployed now, also if a rollback made it. Empty for a stack.',
    'previous-revision': 'The one that was deployed before the run. Empty for a stack.',
    commit: 'The commit that is live at the end. Empty if that is unknown.',
    images: 'The images that are live at the end, as a JSON array. Empty if that is unknown.',
    url: '`environment-url`, or else the first host of an Ingress or HTTPRoute.',
    reason: 'The cause of a failure or a skip, on one line.',
    headline: 'The result, the cluster and the cause on one line, for a chat.',
    changed: 'Whether the run has changed the release, or a dry run would. Undoing drift counts.',
    'plan-id': 'The id of what a dry run has shown, for the input `plan-id`.',
    drifted: 'Whether the release had been changed by hand before the run. Empty if not checked.',
    healthy: 'Whether what is live at the end is ready and answers at `verify-urls`. Empty if that is unknown, or nothing is live.',
    report: 'The path of a JSON file with all details.',
};
function outputsOf(outcome, report) {
    const { status, release, namespace, revision, previousRevision, url = '', reason, changed, live, drift, images = live?.images, } = outcome;
    return {
        status,
        release,
        namespace,
        revision: `${revision ?? ''}`,
        'previous-revision': `${previousRevision ?? ''}`,
        commit: (live ? live.commit : outcome.liveCommit) ?? '',
        images: images ? JSON.stringify(images) : '',
        url,
        reason,
        headline: (0,headline/* chatLineOf */.c3)(outcome),
        changed: `${changed}`,
        'plan-id': outcome.planId ?? '',
        drifted: drift ? `${drift.length > 0}` : '',
        healthy: `${outcome.healthy ?? ''}`,
        report,
    };
}

// EXTERNAL MODULE: ./src/report/summary.ts + 1 modules
var summary = __webpack_require__(2360);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
// EXTERNAL MODULE: ./src/run/machine.ts + 3 modules
var machine = __webpack_require__(99783);
;// CONCATENATED MODULE: ./src/action/runner.ts










const tempFolder = process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
/** Read by the post step. It is empty once nothing is left for that to do. */
function saveState(state) {
    core.saveState('run', state);
}
const runner = {
    env: process.env,
    machine: machine/* thisMachine */.g,
    tempFolder,
    installHelm: async (wanted) => (await Promise.all(/* import() */[__webpack_require__.e(805), __webpack_require__.e(10)]).then(__webpack_require__.bind(__webpack_require__, 59010))).installHelm(wanted),
    print(level, text) {
        if (level === 'result')
            core.info(text);
        else if (level !== 'debug' || core.isDebug())
            core[level](text);
    },
    mask: core.setSecret,
    remember: saveState,
};
function readInputs() {
    // Trimming would take the first line's indentation from a block of YAML.
    const names = [...table/* INPUT_NAMES */.Qh, ...Object.keys(foreign/* FOREIGN_INPUTS */.P)];
    return Object.fromEntries(names.map((name) => [name, core.getInput(name, { trimWhitespace: false })]));
}
function readState() {
    return JSON.parse(core.getState('run'));
}
function setOutputs(outcome) {
    const report = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempFolder, 'outcome-')), 'report.json');
    (0,external_node_fs_.writeFileSync)(report, JSON.stringify(outcome, null, 2));
    for (const [name, value] of Object.entries(outputsOf(outcome, report))) {
        core.setOutput(name, value);
    }
}
function appendSummary(text) {
    if (process.env.GITHUB_STEP_SUMMARY)
        (0,external_node_fs_.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, text);
}
function publish(outcome) {
    setOutputs(outcome);
    appendSummary((0,summary/* summaryOf */.Y)(outcome));
    if (!outcome.awaitsJob)
        saveState('');
}
/**
 * For an error outside the run, such as a temporary folder that cannot be written. The redactor is
 * out of reach here, so only the kind of error is shown. Gives the exit code.
 */
function publishFailure(error) {
    const { code, syscall, path, name } = error;
    const reason = `steady-helm could not start or report: ${[code ?? name, syscall, path].filter(Boolean).join(' ')}`;
    core.error((0,report_text/* withoutCommands */.Df)(reason));
    try {
        core.setOutput('status', 'failed');
        core.setOutput('reason', reason);
        core.setOutput('headline', `❌ ${reason}`);
        appendSummary(`## ❌ ${(0,report_text/* inline */.mG)(reason)}\n`);
    }
    catch {
        // The runner's own files are what cannot be written.
    }
    return 1;
}


/***/ }),

/***/ 41730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _action_runner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42459);
/* harmony import */ var _release_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82641);
/* harmony import */ var _run_crashes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3342);
/* harmony import */ var _run_memory_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64958);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76339);
/* harmony import */ var _run_signals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36192);






async function exitCode() {
    const signal = (0,_run_signals_js__WEBPACK_IMPORTED_MODULE_4__/* .cancellation */ .W)();
    const step = new _run_run_js__WEBPACK_IMPORTED_MODULE_3__/* .Run */ .K(_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .runner */ .lj, (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .readInputs */ .Ko)());
    // In a container job the step's process can outlive the step.
    process.title = step.mark;
    const outcome = await step.run(signal);
    if (outcome)
        (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .publish */ .mk)(outcome);
    else
        (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .setOutputs */ .n0)(step.interim());
    return outcome && (0,_release_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .passes */ .WE)(outcome.status) ? 0 : 1;
}
async function run() {
    (0,_run_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .catchCrashes */ .lR)();
    (0,_run_memory_js__WEBPACK_IMPORTED_MODULE_2__/* .limitHeapGrowth */ .B)();
    return (0,_run_signals_js__WEBPACK_IMPORTED_MODULE_4__/* .exit */ .N)(await exitCode().catch(_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .publishFailure */ .yX));
}


/***/ })

};
