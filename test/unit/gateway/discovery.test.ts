import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { refusal, reply } from '../../simulation/cluster.ts'
import { test } from '../../simulation/gateway.ts'
import { hook } from '../../simulation/stories.ts'

const accept = 'application/json'

describe('discovery', () => {
  test(
    'is answered as it was before, when an outage would outlast its 32 s',
    {},
    async ({ ask, api, clock }) => {
      api.rule = () => reply(200, { kind: 'Earlier' })
      await ask('GET', '/apis')
      api.rule = () => 'reset'
      assert.deepEqual([(await ask('GET', '/apis')).kind, clock.now()], ['Earlier', 20_000])
      api.rule = () => reply(200, { kind: 'Later' })
      assert.equal((await ask('GET', '/apis')).kind, 'Later')
    },
  )

  test("of the server's version is asked for once", {}, async ({ ask, api }) => {
    api.rule = () => reply(200, { gitVersion: 'v1.34.0' })
    await ask('GET', '/version')
    assert.deepEqual(
      [(await ask('GET', '/version')).gitVersion, api.requests.length],
      ['v1.34.0', 1],
    )
  })

  test('of one API that is down fails at once', {}, async ({ ask, api, clock }) => {
    api.rule = ({ path }) =>
      path === '/version' ? reply(200, {}) : refusal(503, 'service unavailable')
    assert.deepEqual(
      [(await ask('GET', '/apis/metrics.k8s.io/v1beta1')).httpCode, clock.now()],
      [503, 0],
    )
  })

  test('of any API is retried while the whole server is down', {}, async ({ ask, api, clock }) => {
    api.rule = () => (clock.now() < 5000 ? refusal(503, 'service unavailable') : reply(200, {}))
    assert.equal((await ask('GET', '/apis/apps/v1')).httpCode, 200)
  })

  test(
    "of a hook's schema is answered from what was fetched ahead",
    { hooks: [hook('a')] },
    async ({ ask, api, traffic, policy }) => {
      const index = {
        paths: { 'apis/batch/v1': { serverRelativeURL: '/openapi/v3/apis/batch/v1?hash=1' } },
      }
      api.rule = ({ path }) => reply(200, path === '/openapi/v3' ? index : { of: path })
      await traffic.prepare(policy)
      api.rule = () => 'reset'
      const path = '/openapi/v3/apis/batch/v1'
      assert.deepEqual((await ask('GET', '/openapi/v3', { accept })).paths, index.paths)
      assert.equal((await ask('GET', path, { accept, query: { hash: '1' } })).of, path)
    },
  )

  test(
    "of the index of schemas is asked for again if it lacked a hook's group",
    { hooks: [hook('a')] },
    async ({ ask, api, traffic, policy }) => {
      api.rule = () => reply(200, { paths: {} })
      await traffic.prepare(policy)
      const paths = { 'apis/batch/v1': {} }
      api.rule = () => reply(200, { paths })
      assert.deepEqual((await ask('GET', '/openapi/v3', { accept })).paths, paths)
    },
  )
})
