import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Kube } from '../../../src/kube/client.ts'
import { parsePath } from '../../../src/kube/request-path.ts'
import { ClusterCache } from '../../../src/readiness/watch/cluster-cache.ts'
import { baselineOf } from '../../../src/readiness/watch/object-tracker.ts'
import { ReleaseStatus } from '../../../src/readiness/watch/release-status.ts'
import { FakeClock } from '../../simulation/clock.ts'
import { refusal, reply } from '../../simulation/cluster.ts'
import { object, viewOf } from './views.ts'

const RULES = { waitExclude: ['Deployment/*'], waitForJobs: true, failFast: true }
const HEALTHY = { phase: 'Healthy', replicas: 1, updatedReplicas: 1, availableReplicas: 1 }
const ABORTED = { phase: 'Degraded', abort: true, abortedAt: 'noon', currentPodHash: 'a' }

const workload = (generation, apiVersion = 'apps/v1', kind = 'Deployment') =>
  object(apiVersion, kind, 'template', { spec: { replicas: 0 } }, { generation })

/** A Rollout whose controller last saw this generation of the workload. */
function rollout(observed, status = HEALTHY, { apiVersion, kind } = workload(1)) {
  const seen = observed && `${observed}`
  return object(
    'argoproj.io/v1alpha1',
    'Rollout',
    'web',
    {
      spec: { replicas: 1, workloadRef: { apiVersion, kind, name: 'template' } },
      status: { ...status, observedGeneration: '1', workloadObservedGeneration: seen },
    },
    { annotations: { 'rollout.argoproj.io/workload-generation': seen } },
  )
}

/** Gives a function that tells how the release stands at a second, with these objects live. */
function statusOf(before) {
  const baseline = baselineOf(viewOf(before), 0)
  const status = new ReleaseStatus(RULES, { watching: 'rollout', baseline }, [])
  status.addObjects(before, [])
  return (second, live) => {
    status.update(viewOf(live), second * 1000)
    return status.firstFailure(second * 1000)?.cause ?? status.awaited[0]?.message ?? 'ready'
  }
}

describe('a Rollout whose workload alone has changed', () => {
  const BEHIND = /not yet observed the workload/

  it('waits until its controller has observed that', () => {
    const at = statusOf([rollout(4), workload(4)])
    assert.match(at(60, [rollout(4), workload(5)]), BEHIND)
    assert.equal(at(61, [rollout(5), workload(5)]), 'ready')
  })

  it('waits for a workload that was re-created', () =>
    assert.match(statusOf([rollout(4), workload(4)])(0, [rollout(4), workload(1)]), BEHIND))

  it('says so if its controller refuses the template', () => {
    const conditions = [{ type: 'InvalidSpec', status: 'True', message: 'no containers' }]
    const at = statusOf([rollout(4), workload(4)])
    assert.match(at(0, [rollout(4, { ...HEALTHY, conditions }), workload(5)]), /no containers/)
  })

  it('is not failed in a rollback by the abort that led to it', () => {
    const at = statusOf([rollout(5, ABORTED), workload(5)])
    assert.match(at(0, [rollout(5, ABORTED), workload(6)]), BEHIND)
    assert.match(at(1, [rollout(6, ABORTED), workload(6)]), /reported before this run/)
    assert.equal(at(2, [rollout(6), workload(6)]), 'ready')
  })

  it('gets a short grace from a controller that never tells', () => {
    const before = [rollout(undefined), workload(4)]
    const after = [rollout(undefined), workload(5)]
    const at = statusOf(before)
    assert.match(at(0, after), /a moment to report/)
    assert.equal(at(5, after), 'ready')
    assert.equal(statusOf(before)(0, before), 'ready')
  })
})

describe('the cache of a release that holds only the Rollout', () => {
  /** Gives the generation of the workload in the view, and the notes. */
  async function follow(live, mayRead) {
    const resources = ['Rollout', 'PodTemplate'].map((kind) => ({
      kind,
      name: `${kind.toLowerCase()}s`,
      namespaced: true,
    }))
    const send = async ({ path, query }) => {
      const subject = parsePath(path)
      if (!subject?.plural) return reply(200, { resources })
      if (query?.watch) return new Promise(() => {})
      const page = (items) => reply(200, { metadata: { resourceVersion: '1' }, items })
      if (subject.plural === 'rollouts') return page([])
      assert.equal(subject.plural, `${live.kind.toLowerCase()}s`)
      if (!mayRead.includes(subject.name ? 'get' : 'list')) return refusal(403, 'forbidden')
      return subject.name ? reply(200, live) : page([live])
    }
    const notes = []
    const kube = Kube.over({ send }, { clock: new FakeClock(), retryFor: 0 })
    const cache = new ClusterCache(kube, { note: (text) => notes.push(text) })
    await cache.track([rollout(4, HEALTHY, live)])
    cache.close()
    const [seen] = cache.view().objects.values()
    return { generation: seen?.metadata.generation, notes: notes.join('\n') }
  }

  for (const live of [
    workload(5),
    workload(5, 'apps/v1', 'ReplicaSet'),
    workload(5, 'v1', 'PodTemplate'),
  ]) {
    it(`follows its ${live.kind}`, async () =>
      assert.deepEqual(await follow(live, ['list']), { generation: 5, notes: '' }))
  }

  it('polls a workload that it may not list', async () =>
    assert.equal((await follow(workload(5), ['get'])).generation, 5))

  it('says when it may not read the workload', async () =>
    assert.match((await follow(workload(5), [])).notes, /Deployment\/template.*old status/))
})
