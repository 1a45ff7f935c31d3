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
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(85541);
;// CONCATENATED MODULE: ./src/report/outputs.ts
const OUTPUTS = {
    status: 'deployed, planned, uninstalled or skipped when the step passes; refused, rolled-back, removed, failed or rollback-failed when it fails.',
    release: "The release's name, with a preview's suffix.",
    namespace: "The release's namespace.",
    revision: 'The revision that is deployed now. After a rollback, that is the new revision that the rollback made.',
    'previous-revision': 'The revision that was deployed before the run. Empty on a first install.',
    url: '`environment-url`, or else the first host of an Ingress or HTTPRoute of the release.',
    reason: 'The cause of a failure, or the reason for a skip, on one line.',
    changed: '`true` if the release differs from what it was before the run, or in a dry run would differ.',
    healthy: '`true` if what is live at the end is ready and answers at `verify-urls`, `false` if it is not, and empty if that is unknown or nothing is live.',
    report: 'The path of a JSON file that holds the whole outcome.',
};
function outputsOf(outcome, report) {
    const { status, release, namespace, revision, previousRevision, url = '', reason, changed, } = outcome;
    return {
        status,
        release,
        namespace,
        revision: `${revision ?? ''}`,
        'previous-revision': `${previousRevision ?? ''}`,
        url,
        reason,
        changed: `${changed}`,
        healthy: `${outcome.healthy ?? ''}`,
        report,
    };
}

// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/report/text.ts
var report_text = __webpack_require__(65655);
;// CONCATENATED MODULE: ./src/action/runner.ts








const tempFolder = process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
/** Read by the post step. It is empty once nothing is left for that to do. */
function saveState(state) {
    core.saveState('run', state);
}
const runner = {
    env: process.env,
    tempFolder,
    print(level, text) {
        if (level !== 'debug' || core.isDebug())
            core[level](text);
    },
    mask: core.setSecret,
    remember: saveState,
};
function readInputs() {
    // Trimming would take the first line's indentation from a block of YAML.
    const names = [...table/* INPUT_NAMES */.Qh, ...Object.keys(table/* FOREIGN_INPUTS */.PN)];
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
/* harmony import */ var _release_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82641);
/* harmony import */ var _run_crashes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3342);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85072);
/* harmony import */ var _run_signals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36192);





async function exitCode() {
    const signal = (0,_run_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .cancellation */ .W)();
    const step = new _run_run_js__WEBPACK_IMPORTED_MODULE_2__/* .Run */ .K(_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .runner */ .lj, (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .readInputs */ .Ko)());
    // In a container job the step's process can outlive the step.
    process.title = step.mark;
    const outcome = await step.run(signal);
    if (outcome)
        (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .publish */ .mk)(outcome);
    else
        (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .setOutputs */ .n0)(step.interim());
    return outcome && (0,_release_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .passes */ .W)(outcome.status) ? 0 : 1;
}
async function run() {
    (0,_run_crashes_js__WEBPACK_IMPORTED_MODULE_1__/* .catchCrashes */ .lR)();
    return (0,_run_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .exit */ .N)(await exitCode().catch(_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .publishFailure */ .yX));
}


/***/ })

};
