import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { storageFor } from '../../../src/helm/storage.ts'
import { commandsFor } from '../../../src/release/commands.ts'
import { journalOf } from './journals.ts'

const DATA = [{ kind: 'PersistentVolumeClaim', name: 'data' }]
const ROLLBACK = 'helm rollback shop 4 --namespace prod'

describe('the command that a summary advises last', () => {
  for (const [
    name,
    { journal, kind, reached = 'waiting', facts, driver, kubeContext },
    expected,
  ] of [
    ['names the revision', {}, ROLLBACK],
    [
      'is an uninstall with no revision to return to',
      { journal: { target: undefined } },
      'helm uninstall shop --namespace prod',
    ],
    ['finds records in ConfigMaps', { driver: 'configmap' }, `HELM_DRIVER=configmap ${ROLLBACK}`],
    [
      'names the context, quoted',
      { kubeContext: "a b's" },
      `${ROLLBACK} --kube-context 'a b'\\''s'`,
    ],
    ['skips a hook that failed', { kind: 'hook' }, `${ROLLBACK} --no-hooks`],
    ['is commented out if it needs a person first', { kind: 'invalid' }, `# ${ROLLBACK}`],
    ['is none if Helm is what left the cluster different', { kind: 'drift' }, /^# .*by hand/],
    [
      'is none where Helm 3 would stop at a kept PVC',
      { journal: { objects: { protected: DATA } } },
      /^# .*PersistentVolumeClaim\/data/,
    ],
    [
      'or at what the apply never came to delete',
      { journal: { objects: { dropped: DATA } }, reached: 'applying' },
      /^# /,
    ],
    [
      "is back once a rollback's record lists the PVC",
      { journal: { objects: { protected: DATA } }, facts: { hasRecord: true } },
      ROLLBACK,
    ],
  ]) {
    it(name, () => {
      const where = {
        settings: { release: 'shop', namespace: 'prod', kubeContext },
        records: { storage: storageFor(driver) },
      }
      const progress = { phase: 'rollback-failed', failure: { reached }, rollbackFailure: { kind } }
      const last = commandsFor(where, journalOf({ target: 4, progress, ...journal }), facts).at(-1)
      if (typeof expected === 'string') assert.equal(last, expected)
      else assert.match(last, expected)
    })
  }
})
