export const id = 730;
export const ids = [730];
export const modules = {

/***/ 2459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mk: () => (/* binding */ publish),
  Ko: () => (/* binding */ readInputs),
  hd: () => (/* binding */ readTrail),
  lj: () => (/* binding */ runner),
  n0: () => (/* binding */ setOutputs)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./src/inputs/table.ts
var table = __webpack_require__(5541);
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
    report: 'The path of a JSON file that holds the whole outcome.',
};
function outputsOf(outcome, report) {
    const { status, release, namespace, revision, previousRevision, url = '', reason, changed } = outcome;
    return {
        status,
        release,
        namespace,
        revision: `${revision ?? ''}`,
        'previous-revision': `${previousRevision ?? ''}`,
        url,
        reason,
        changed: `${changed}`,
        report,
    };
}

// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(7994);
;// CONCATENATED MODULE: ./src/action/runner.ts







const tempFolder = process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
/** Read by the post step. It is empty once the main step has reported. */
function saveTrail(trail) {
    core.saveState('trail', trail);
}
const runner = {
    env: process.env,
    tempFolder,
    print(level, text) {
        if (level !== 'debug' || core.isDebug())
            core[level](text);
    },
    mask: core.setSecret,
    remember: saveTrail,
};
function readInputs() {
    // Trimming would take the first line's indentation from a block of YAML.
    const names = [...table/* INPUT_NAMES */.Qh, ...Object.keys(table/* FOREIGN_INPUTS */.PN)];
    return Object.fromEntries(names.map((name) => [name, core.getInput(name, { trimWhitespace: false })]));
}
function readTrail() {
    return JSON.parse(core.getState('trail'));
}
function setOutputs(outcome) {
    const report = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(tempFolder, 'outcome-')), 'report.json');
    (0,external_node_fs_.writeFileSync)(report, JSON.stringify(outcome, null, 2));
    for (const [name, value] of Object.entries(outputsOf(outcome, report)))
        core.setOutput(name, value);
}
function publish(outcome) {
    setOutputs(outcome);
    if (process.env.GITHUB_STEP_SUMMARY)
        (0,external_node_fs_.appendFileSync)(process.env.GITHUB_STEP_SUMMARY, (0,summary/* summaryOf */.Y)(outcome));
    saveTrail('');
}


/***/ }),

/***/ 1730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _action_runner_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2459);
/* harmony import */ var _job_job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(364);
/* harmony import */ var _job_signals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9126);
/* harmony import */ var _release_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2641);




async function run() {
    const signal = (0,_job_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .cancellation */ .W)();
    const job = new _job_job_js__WEBPACK_IMPORTED_MODULE_1__/* .Job */ ._(_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .runner */ .lj, (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .readInputs */ .Ko)());
    // In a container job the step's process can outlive the step.
    process.title = job.mark;
    const outcome = await job.run(signal);
    if (outcome)
        (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .publish */ .mk)(outcome);
    else
        (0,_action_runner_js__WEBPACK_IMPORTED_MODULE_0__/* .setOutputs */ .n0)(job.interim());
    return (0,_job_signals_js__WEBPACK_IMPORTED_MODULE_2__/* .exit */ .N)(outcome && (0,_release_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .passes */ .W)(outcome.status) ? 0 : 1);
}


/***/ })

};
