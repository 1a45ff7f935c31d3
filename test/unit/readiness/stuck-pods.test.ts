import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { stuckPodsOf } from '../../../src/readiness/watch/stuck-pods.ts'
import { childOf, LOOPING, object, RUNNING, viewOf } from './views.ts'

describe("a StatefulSet's stuck pods", () => {
  const stuck = (pods, isRollback, updateStrategy?) => {
    const set = object('apps/v1', 'StatefulSet', 'db', {
      spec: { updateStrategy },
      status: {
        observedGeneration: 1,
        currentRevision: 'old',
        updateRevision: isRollback ? 'old' : 'new',
      },
    })
    const live = pods.map(([hash, status], index) =>
      object(
        'v1',
        'Pod',
        `db-${index}`,
        { spec: { restartPolicy: 'Always' }, status },
        childOf('db', { labels: { 'controller-revision-hash': hash } }),
      ),
    )
    return stuckPodsOf(set, viewOf(live), isRollback).map(({ metadata }) => metadata.name)
  }
  const READY = { conditions: [{ type: 'Ready', status: 'True' }] }
  const [BUSY, BROKEN] = [RUNNING, LOOPING].map((container) => ({
    phase: 'Running',
    containerStatuses: [container],
  }))

  it('in a rollback are the unready ones of the failed revision', () =>
    assert.deepEqual(
      stuck(
        [
          ['old', BROKEN],
          ['bad', READY],
          ['bad', BUSY],
        ],
        true,
      ),
      ['db-2'],
    ))
  it('in an upgrade are the broken outdated ones, not the busy ones', () =>
    assert.deepEqual(
      stuck(
        [
          ['old', BUSY],
          ['old', BROKEN],
          ['new', BROKEN],
        ],
        false,
      ),
      ['db-1'],
    ))
  it('are not below the partition', () =>
    assert.deepEqual(stuck([['old', BROKEN]], false, { rollingUpdate: { partition: 1 } }), []))
})
