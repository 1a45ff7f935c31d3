import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Availability } from '../../../src/readiness/diagnostics/availability.ts'

const web = (version, availableReplicas, replicas = 3) => ({
  ...{ apiVersion: 'apps/v1', kind: 'Deployment' },
  metadata: { name: 'web', resourceVersion: `${version}` },
  spec: { replicas },
  status: { availableReplicas },
})

/** Each state is seen a second after the one before. */
function impactOf(first, states, brokenAt = -Infinity) {
  let [now, listener] = [0]
  const cache = {
    view: () => ({ objects: new Map([['web', first]]), brokenAt }),
    subscribe: (given) => (listener = given),
  }
  const availability = new Availability({ cache, clock: { now: () => now } })
  for (const state of states) {
    now += 1000
    listener(state, state.isDeleted ?? false)
  }
  now += 1000
  return availability.report()
}

describe('the impact on a workload', () => {
  for (const [name, first, states, expected] of [
    ['a dip', web(1, 3), [web(2, 2), web(3, 3)], [3, 2, 0, false]],
    ['two outages', web(1, 3), [web(2), web(3), web(4, 1), web(5), web(6, 3)], [3, 0, 3, false]],
    ['an outage that began before, and goes on', web(1), [], [0, 0, 1, true]],
    ['a replayed state', web(5, 3), [web(4)], [3, 3, 0, false]],
    [
      'deleted, and rolled back',
      web(1, 3),
      [{ ...web(2, 3), isDeleted: true }, web(3, 3)],
      [3, 0, 1, false],
    ],
    ['dropped for good', web(1, 3), [{ ...web(2, 3), isDeleted: true }], undefined],
    ['scaled to zero', web(1, 3), [web(2, 0, 0)], undefined],
  ]) {
    it(name, () => {
      const [one] = impactOf(first, states).workloads
      const figures = one && [
        one.availableBefore,
        one.fewestAvailable,
        one.secondsDown,
        one.isStillDown,
      ]
      assert.deepEqual(figures, expected)
    })
  }

  it('is partial after a broken watch', () =>
    assert.deepEqual(
      [-1, 1].map((at) => impactOf(web(1, 3), [], at).isPartial),
      [false, true],
    ))
})
