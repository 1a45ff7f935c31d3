import assert from 'node:assert/strict'
import { it } from 'node:test'
import { commonSelector } from '../../../src/readiness/watch/selectors.ts'

it('pods are watched by the labels that all workloads have', () => {
  assert.equal(commonSelector([{ app: 'web', tier: 'a' }, { app: 'db' }]), 'app in (db,web)')
  assert.equal(commonSelector([{ app: 'web' }, { 'job-name': 'seed' }]), undefined)
})
