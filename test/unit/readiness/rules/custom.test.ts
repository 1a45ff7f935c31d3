import assert from 'node:assert/strict'
import { test } from 'node:test'
import { readinessOf } from '../../../../src/readiness/rules/readiness.ts'
import { check, kind, says } from './cases.ts'

const widget = kind('example.com/v1', 'Widget')
check('custom resource', [
  ['no status', widget(), 'silent', /no status/],
  [
    'a status in unknown words',
    widget({}, { phase: 'Purring', ...says('Fed=False') }),
    'silent',
    /does not say whether it is ready/,
  ],
  ['Ready=True', widget({}, says('Ready=True')), 'ready'],
  [
    'a boolean for a condition status',
    widget({}, { conditions: [{ type: 'Ready', status: true }] }),
    'ready',
  ],
  ['Ready=False', widget({}, says('Ready=False:NoQuorum')), 'waiting', /NoQuorum/],
  [
    'Ready=True beside a lesser complaint',
    widget({}, { phase: 'Pending', ...says('Ready=True', 'Degraded=True') }),
    'ready',
  ],
  ['Ready=True but not synced', widget({}, says('Ready=True', 'Synced=False')), 'waiting'],
  ['Ready=True while reconciling', widget({}, says('Ready=True', 'Reconciling=True')), 'waiting'],
  ['a stale condition', widget({}, says('Ready=True@1')), 'waiting', /generation 2/],
  [
    'a stale generation in a string',
    widget({}, { observedGeneration: '1', ...says('Ready=True') }),
    'waiting',
  ],
  [
    'a stale generation with a cause',
    widget({}, { observedGeneration: 1, ...says('Ready=False:Denied@2') }),
    'waiting',
    /Denied/,
  ],
  [
    'stalled at this generation',
    widget({}, { observedGeneration: 1, ...says('Stalled=True:BadSpec@2') }),
    'failed',
    /BadSpec/,
  ],
  ['stalled at the last generation', widget({}, says('Stalled=True@1')), 'waiting'],
  ['stalled at an unknown generation', widget({}, says('Stalled=True')), 'waiting'],
  ['suspended', widget({ suspend: true }, { observedGeneration: 1 }), 'noted'],
  [
    'Available=True',
    widget(
      {},
      says('Available=True', 'Progressing=True', 'UpgradeAvailable=False', 'NoErrors=True'),
    ),
    'ready',
  ],
  [
    'available but degraded',
    widget({}, says('Available=True', 'Degraded=True')),
    'waiting',
    /Degraded/,
  ],
  [
    'a part that is not ready',
    widget({}, { phase: 'Running', ...says('AllReplicasReady=False') }),
    'waiting',
  ],
  ['a good phase', widget({}, { phase: 'RUNNING' }), 'ready'],
  [
    'the phase Failed',
    widget({}, { phase: 'Failed', message: 'disk full' }),
    'waiting',
    /disk full/,
  ],
  ['the state NotReady', widget({}, { state: 'NotReady' }), 'waiting'],
  ['a false flag', widget({}, { readyToUse: false }), 'waiting'],
  ['too few replicas', widget({ replicas: 3 }, { readyReplicas: 1 }), 'waiting', /1 of 3/],
  ['an error in a section', widget({}, { server: { state: 'Error' } }), 'waiting', /server\.state/],
  ['an error in the past', widget({}, { lastRun: { state: 'Error' } }), 'silent'],
])

test('ready is undated only when it could predate the last change', () => {
  assert.equal(readinessOf(widget({}, says('Ready=True'))).undated, true)
  assert.equal(readinessOf(widget({}, says('Ready=True@2'))).undated, undefined)
  assert.equal(readinessOf(widget({}, says('Ready=True'), { generation: 1 })).undated, undefined)
})

test('stalling again at a new generation is a new report', () => {
  assert.notEqual(
    readinessOf(widget({}, says('Stalled=True@2'))).stamp,
    readinessOf(widget({}, says('Stalled=True@3'), { generation: 3 })).stamp,
  )
})

const wants = (value: string): object => ({ annotations: { 'steady-helm/ready-condition': value } })
check('ready-condition', [
  ['met, whatever Ready says', widget({}, says('Ready=False', 'Fed=True'), wants('Fed')), 'ready'],
  ['met with another status', widget({}, says('Hungry=False'), wants(' Hungry = false ')), 'ready'],
  ['unmet', widget({}, says('Ready=True', 'Fed=False:NoFood'), wants('Fed')), 'waiting', /NoFood/],
  ['absent', widget({}, undefined, wants('Fed')), 'waiting', /Fed=True/],
  ['met at the last generation', widget({}, says('Fed=True@1'), wants('Fed')), 'waiting'],
  ['unmet on a stalled object', widget({}, says('Stalled=True@2'), wants('Fed')), 'failed'],
  [
    'unmet on a kind with no rule',
    kind('policy/v1', 'PodDisruptionBudget')({}, {}, wants('DisruptionAllowed')),
    'waiting',
  ],
])
