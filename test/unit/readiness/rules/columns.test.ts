import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readinessOf } from '../../../../src/readiness/rules/readiness.ts'
import { kind, says } from './cases.ts'

const widget = kind('example.com/v1', 'Widget')
const ODD = { mood: 'odd' }

for (const [values, object, state] of [
  [{}, widget(), 'silent'],
  [{ Status: '' }, widget(), 'waiting'],
  [{ Status: '' }, widget({ suspend: true }), 'noted'],
  [{ Status: '' }, widget({}, says('Ready=True')), 'ready'],
  [{ Status: '' }, widget({}, says('Available=True')), 'ready'],
  [{ Ready: '' }, widget({}, says('Available=True')), 'waiting'],
  [{ Status: 'Running' }, widget({}, ODD), 'ready'],
  [{ Status: 'Running' }, widget({}, { ...ODD, observedGeneration: 1 }), 'waiting'],
  [{ Status: 'Running', Health: 'red' }, widget({}, ODD), 'waiting'],
  [{ Status: 'Running', Health: '' }, widget({}, ODD), 'ready'],
  [{ Status: 'CreateFailed' }, widget({}, says('Available=True')), 'waiting'],
  [{ Status: 'CrashLoopBackOff' }, widget({}, says('Synced=True')), 'waiting'],
  [{ Status: 'TLSError' }, widget({}, ODD), 'waiting'],
  [{ Status: '0/0' }, widget({ replicas: 2 }, ODD), 'waiting'],
  [{ Ready: 'True' }, widget({}, says('Up=True@1')), 'waiting'],
  [{ Status: 'Paused' }, widget({}, ODD), 'noted'],
  [{ Status: 'Purring' }, widget({}, ODD), 'silent'],
  [{ Status: '404' }, widget({}, ODD), 'silent'],
  [{ Ready: 'True' }, widget({}, ODD), 'ready'],
  [{ Ready: 'false' }, widget({}, ODD), 'waiting'],
  [{ Ready: '2/3' }, widget({}, ODD), 'waiting'],
  [{ Ready: '3/3' }, widget({}, ODD), 'ready'],
  [{ Ready: '2' }, widget({ replicas: 3 }, ODD), 'waiting'],
  [{ Ready: '0' }, widget({ replicas: 0 }, ODD), 'noted'],
]) {
  const { spec, status } = object
  test(`the columns ${JSON.stringify([values, spec, status])} are ${state}`, () => {
    const columns = Object.entries(values).map(([name, value]) => ({ name, value }))
    assert.equal(readinessOf(object, { columns }).state, state)
  })
}
