// Journals of today's format, for the tests of what reads them.
const SETTINGS = {
  ...{ timeout: 300_000, rollbackOnFailure: true, cleanupOnFail: true, postHooks: 'after-ready' },
  ...{ test: false, historyMax: 10, waitExclude: [], waitForJobs: true, failFast: true, extra: [] },
}
const OBJECTS = { existed: [], unhealthy: [], absent: [], adopted: [], dropped: [], protected: [] }

/** That of a run by `me` which upgrades revision 1, but for what is given. */
export function journalOf({ progress = { phase: 'planned' }, objects, settings, ...plan } = {}) {
  return {
    format: 2,
    plan: {
      ...{ action: 'deploy', author: 'me', since: '', previous: 1, target: 1, isInstall: false },
      base: { number: 1, status: 'deployed', uid: 'uid-1' },
      objects: { ...OBJECTS, ...objects },
      restarts: [],
      secretKeys: { added: [], removed: [] },
      settings: { ...SETTINGS, ...settings },
      ...plan,
    },
    progress,
    hooks: [],
    pins: [],
  }
}
