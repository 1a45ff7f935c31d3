export const id = 747;
export const ids = [747];
export const modules = {

/***/ 23747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openWebSocket: () => (/* binding */ openWebSocket)
/* harmony export */ });
/* harmony import */ var ws__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52977);
/* harmony import */ var _runtime_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86390);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);



/** The close code for a connection that ended without a word from the other side. */
const CUT_OFF = 1006;
/** Any error of the duplex is one of the connection, and so may be tried again. */
function messagesOf(socket) {
    socket
        .on('error', ({ message }) => messages.destroy(new _runtime_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Retryable */ .R4(message)))
        .on('close', (code) => {
        if (code === CUT_OFF)
            messages.destroy(new _runtime_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .Retryable */ .R4('the connection was cut'));
    });
    const messages = (0,ws__WEBPACK_IMPORTED_MODULE_0__/* .createWebSocketStream */ .O)(socket, { readableObjectMode: true });
    // A write that comes too late must not discard the unread messages, which tell why it closed.
    messages._write = (chunk, _, done) => socket.send(chunk, () => done());
    // Its reader still gets an error that comes before it has begun.
    return messages.on('error', () => undefined);
}
/** Resolves with a rejection as it is, or with a 101 whose body is a duplex of whole messages. */
function openWebSocket(url, protocol, options, signal) {
    const socket = new ws__WEBPACK_IMPORTED_MODULE_0__/* .WebSocket */ .kb(url, protocol, { ...options, perMessageDeflate: false });
    const stop = () => socket.terminate();
    signal?.addEventListener('abort', stop);
    return new Promise((resolve, reject) => {
        socket
            .on('close', () => signal?.removeEventListener('abort', stop))
            .on('error', (error) => reject((0,_faults_js__WEBPACK_IMPORTED_MODULE_2__/* .faultOfSocket */ .dn)(error)))
            .on('unexpected-response', (_, body) => {
            body.on('close', stop);
            resolve({ code: body.statusCode ?? 0, headers: body.headers, body });
        })
            .on('open', () => {
            resolve({ code: 101, headers: {}, body: messagesOf(socket) });
        });
    });
}


/***/ })

};
