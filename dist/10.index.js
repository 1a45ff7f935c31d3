export const id = 10;
export const ids = [10];
export const modules = {

/***/ 59010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   installHelm: () => (/* binding */ installHelm)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46058);
/* harmony import */ var _actions_tool_cache__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59805);
/* harmony import */ var _kube_exchange_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4575);
/* harmony import */ var _kube_faults_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4196);
/* harmony import */ var _kube_network_web_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62114);
/* harmony import */ var _runtime_clock_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19842);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9541);
/* harmony import */ var _runtime_retry_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86390);












const PUBLISHER = 'https://get.helm.sh';
// Apart from other actions' copies, so that whatever is found has been checked.
const TOOL = 'steady-helm-helm';
const PLATFORM = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
const RETRY = { clock: _runtime_clock_js__WEBPACK_IMPORTED_MODULE_9__/* .systemClock */ .ml, retryFor: 30_000 };
const LONGEST_TRY = 300_000;
class HttpError extends Error {
}
function get(url) {
    const tryOnce = async () => {
        const signal = AbortSignal.timeout(LONGEST_TRY);
        return (0,_kube_exchange_js__WEBPACK_IMPORTED_MODULE_6__/* .readWhole */ .oD)(await (0,_kube_network_web_js__WEBPACK_IMPORTED_MODULE_8__/* .getUrl */ .ID)(new URL(url), { env: process.env, signal }));
    };
    return (0,_runtime_retry_js__WEBPACK_IMPORTED_MODULE_10__/* .retry */ .L5)(RETRY, async () => {
        const { code, body } = await tryOnce().catch((error) => {
            throw (0,_kube_faults_js__WEBPACK_IMPORTED_MODULE_7__/* .faultOfSocket */ .dn)(error) instanceof _runtime_retry_js__WEBPACK_IMPORTED_MODULE_10__/* .Retryable */ .R4 ? new _runtime_retry_js__WEBPACK_IMPORTED_MODULE_10__/* .Retryable */ .R4((0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error)) : error;
        });
        if (code === 200)
            return body;
        throw new (code === 408 || code === 429 || code >= 500 ? _runtime_retry_js__WEBPACK_IMPORTED_MODULE_10__/* .Retryable */ .R4 : HttpError)(`HTTP ${code}`);
    });
}
/** Helm publishes it under two names, and a mirror may have either. */
async function publishedChecksum(url) {
    const file = await get(`${url}.sha256sum`).catch((error) => {
        if (!(error instanceof HttpError))
            throw error;
        return get(`${url}.sha256`);
    });
    return /^[\da-f]{64}\b/.exec(file.toString().trim().toLowerCase())?.[0];
}
async function download({ version, url: folder = PUBLISHER }) {
    const url = folder.endsWith('.tar.gz')
        ? folder
        : `${folder.replace(/\/+$/, '')}/helm-v${version}-${PLATFORM}.tar.gz`;
    const failing = (what) => (error) => {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .Refusal */ .P_(`Cannot download ${what} (${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .bD)(error)}). Check "helm-version" and "helm-download-url".`);
    };
    const archive = await get(url).catch(failing(url));
    const published = await publishedChecksum(url).catch(failing(`the checksum ${url}.sha256sum`));
    const actual = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(archive).digest('hex');
    if (actual !== published) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .Refusal */ .P_(`${url} has the SHA-256 checksum ${actual}, but the published one is ${published ?? 'unreadable'}. It was not installed. Run again, or check "helm-download-url".`);
    }
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'helm-')), 'helm.tar.gz');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, archive);
    return _actions_tool_cache__WEBPACK_IMPORTED_MODULE_5__/* .cacheDir */ .e8((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(await _actions_tool_cache__WEBPACK_IMPORTED_MODULE_5__/* .extractTar */ .nN(file), PLATFORM), TOOL, version);
}
/** Puts that Helm first on the PATH, for later steps too. */
async function installHelm(wanted) {
    process.env.RUNNER_TOOL_CACHE ||= process.env.RUNNER_TEMP;
    _actions_core__WEBPACK_IMPORTED_MODULE_4__.addPath(_actions_tool_cache__WEBPACK_IMPORTED_MODULE_5__/* .find */ .I6(TOOL, wanted.version) || (await download(wanted)));
}


/***/ })

};
