export const id = 307;
export const ids = [307];
export const modules = {

/***/ 6307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   providerToken: () => (/* binding */ providerToken)
/* harmony export */ });
/* harmony import */ var _kubernetes_client_node_dist_azure_auth_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5779);
/* harmony import */ var _kubernetes_client_node_dist_exec_auth_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2261);
/* harmony import */ var _kubernetes_client_node_dist_file_auth_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5752);
/* harmony import */ var _kubernetes_client_node_dist_gcp_auth_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9704);
// The providers other than oidc, which client-node implements. Its own entry point would bring in
// 19 MB of generated API, so each is imported by its path.




async function providerToken(authProvider) {
    const user = { name: 'user', authProvider };
    const providers = [new _kubernetes_client_node_dist_azure_auth_js__WEBPACK_IMPORTED_MODULE_0__/* .AzureAuth */ .M(), new _kubernetes_client_node_dist_gcp_auth_js__WEBPACK_IMPORTED_MODULE_3__/* .GoogleCloudPlatformAuth */ .m(), new _kubernetes_client_node_dist_exec_auth_js__WEBPACK_IMPORTED_MODULE_1__/* .ExecAuth */ .K(), new _kubernetes_client_node_dist_file_auth_js__WEBPACK_IMPORTED_MODULE_2__/* .FileAuth */ .v()];
    const options = { headers: {} };
    await providers.find((one) => one.isAuthProvider(user))?.applyAuthentication(user, options);
    return options.headers.Authorization?.replace(/^Bearer /, '');
}


/***/ })

};
