export default {
  forbidden: [{ name: 'no-import-cycles', severity: 'error', from: {}, to: { circular: true } }],
  // Type imports count too.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
}
