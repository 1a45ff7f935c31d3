export const id = 10;
export const ids = [10];
export const modules = {

/***/ 9010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   installHelm: () => (/* binding */ installHelm)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6058);
/* harmony import */ var _actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9805);
/* harmony import */ var _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9541);






const PUBLISHER = 'https://get.helm.sh';
// Apart from other actions' copies, so that whatever is found has been checked.
const TOOL = 'steady-helm-helm';
const PLATFORM = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
/** Helm publishes it under two names, and a mirror may have either. */
async function publishedChecksum(url) {
    const file = await _actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__/* .downloadTool */ .bq(`${url}.sha256sum`).catch((error) => {
        if (!(error instanceof _actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__/* .HTTPError */ .Hl))
            throw error;
        return _actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__/* .downloadTool */ .bq(`${url}.sha256`);
    });
    return /^[\da-f]{64}\b/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8').trim().toLowerCase())?.[0];
}
async function download({ version, url: folder = PUBLISHER }) {
    const url = folder.endsWith('.tar.gz')
        ? folder
        : `${folder.replace(/\/+$/, '')}/helm-v${version}-${PLATFORM}.tar.gz`;
    const failing = (what) => (error) => {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`Cannot download ${what} (${(0,_runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Check "helm-version" and "helm-download-url".`);
    };
    const archive = await _actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__/* .downloadTool */ .bq(url).catch(failing(url));
    const published = await publishedChecksum(url).catch(failing(`the checksum ${url}.sha256sum`));
    const actual = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(archive)).digest('hex');
    if (actual !== published) {
        throw new _runtime_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`${url} has the SHA-256 checksum ${actual}, but the published one is ${published ?? 'unreadable'}. It was not installed. Run again, or check "helm-download-url".`);
    }
    return _actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__/* .cacheDir */ .e8((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(await _actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__/* .extractTar */ .nN(archive), PLATFORM), TOOL, version);
}
/** Puts that Helm first on the PATH, for later steps too. */
async function installHelm(wanted) {
    process.env.RUNNER_TOOL_CACHE ||= process.env.RUNNER_TEMP;
    _actions_core__WEBPACK_IMPORTED_MODULE_3__.addPath(_actions_tool_cache__WEBPACK_IMPORTED_MODULE_4__/* .find */ .I6(TOOL, wanted.version) || (await download(wanted)));
}


/***/ })

};
