export default {
  forbidden: [
    { name: 'no-import-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'steps-are-on-top',
      comment: 'The other folders of release/ serve the steps, and a plan takes none.',
      severity: 'error',
      from: { path: '^src/release/(plan|hooks|drift|prune|storage)/' },
      to: { path: '^src/release/steps/' },
    },
  ],
  // Type imports count too.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
}
