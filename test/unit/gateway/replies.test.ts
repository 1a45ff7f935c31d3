import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { Holds } from '../../../src/gateway/holds.ts'
import { pathOf, refusal } from '../../simulation/cluster.ts'
import { ENDED, JOBS, record, test } from '../../simulation/gateway.ts'
import { config, hook } from '../../simulation/stories.ts'

describe("Helm's wait for a hook", () => {
  const HOOK = { hooks: [hook('a')] }
  const afterCreate = (play) => async (setup) => {
    await setup.ask('POST', JOBS, { body: hook('a') })
    setup.api.rule = () => refusal(403, 'this account may not list')
    await play(setup)
  }

  test(
    'gets a list with its last state',
    HOOK,
    afterCreate(async ({ ask }) => {
      const { kind, items } = await ask('GET', JOBS, {
        query: { fieldSelector: 'metadata.name=a' },
      })
      assert.deepEqual([kind, items.map(({ status }) => status)], ['JobList', [ENDED]])
    }),
  )

  test(
    'gets a watch with that state',
    HOOK,
    afterCreate(async ({ ask }) => {
      const events = await ask('GET', JOBS, { query: { watch: 'true' } })
      assert.deepEqual(
        events.map(({ type, object }) => [type, object.status]),
        [['ADDED', ENDED]],
      )
    }),
  )

  test(
    'is told where the initial events end, if it asks',
    HOOK,
    afterCreate(async ({ ask }) => {
      const [, { type, object }] = await ask('GET', JOBS, {
        query: { watch: 'true', sendInitialEvents: 'true' },
      })
      assert.deepEqual(
        [type, object.metadata.annotations],
        ['BOOKMARK', { 'k8s.io/initial-events-end': 'true' }],
      )
    }),
  )

  test('is over with its next write, and lists then go to the cluster', HOOK, async ({ ask }) => {
    await ask('POST', JOBS, { body: hook('a') })
    await ask('DELETE', `${JOBS}/a`)
    assert.deepEqual((await ask('GET', JOBS)).items, [])
  })

  test(
    'finds a success if the hook is skipped',
    { ...HOOK, beforeHook: async () => 'skip' },
    async ({ ask, created }) => {
      const { httpCode } = await ask('POST', JOBS, { body: hook('a') })
      const { items } = await ask('GET', JOBS)
      assert.deepEqual(
        [httpCode, items[0].status.conditions, created()],
        [201, ENDED.conditions, 0],
      )
    },
  )
})

describe('a delete', () => {
  test(
    'that is deferred succeeds, and leaves the object',
    { defersDelete: ({ name }) => name === 'data' },
    async ({ ask, cluster }) => {
      for (const name of ['data', 'other']) {
        await ask('POST', pathOf(config(name)), { body: config(name) })
      }
      const { httpCode, status } = await ask('DELETE', pathOf(config('data'), 'data'))
      await ask('DELETE', pathOf(config('other'), 'other'))
      assert.deepEqual(
        [httpCode, status, cluster.all('ConfigMap').map(({ metadata }) => metadata.name)],
        [200, 'Success', ['data']],
      )
    },
  )
})

describe('a record', () => {
  const showRecord = (stored, read) => ({ ...stored, shown: read })

  test(
    'is shown changed, by name and in the history, and no other Secret is',
    { showRecord },
    async ({ ask, cluster }) => {
      const other = {
        ...record(1),
        metadata: { name: 'sh.helm.release.v1.shop.admin.v1', labels: { owner: 'helm' } },
      }
      for (const body of [record(1), other]) {
        cluster.answer({ method: 'POST', path: pathOf(body), body }, 'the set-up')
      }
      const { items } = await ask('GET', pathOf(other), { query: { labelSelector: 'owner=helm' } })
      const byName = await ask('GET', pathOf(other, record(1).metadata.name))
      assert.deepEqual(
        [...items, byName, ...cluster.all('Secret')].map(({ shown }) => shown),
        ['list', undefined, 'get', undefined, undefined],
      )
    },
  )

  const holds = new Holds()
  test(
    'that Helm closes is held at each point, and then goes to the policy and not to the cluster',
    { holds },
    async ({ ask, api, clock, policy }) => {
      const stored = []
      policy.updateRecord = async ({ metadata }) => void stored.push(metadata.labels.status)
      const put = async (version, status) => {
        const body = record(version, { status })
        const answer = await ask('PUT', pathOf(body, body.metadata.name), { body })
        assert.deepEqual(answer, { ...body, httpCode: 200 })
      }
      await put(1, 'superseded')
      const closing = put(2, 'deployed')
      for (const point of ['applied', 'closing']) {
        await holds.allow(point)
        await clock.sleep(60_000)
        assert.deepEqual(stored, ['superseded'])
      }
      void holds.allow('exit')
      await closing
      assert.deepEqual([stored, api.requests], [['superseded', 'deployed'], []])
    },
  )
})
