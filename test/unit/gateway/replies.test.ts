// Each reply that the gateway makes up, against the in-memory API server.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { describe, it } from 'node:test'
import { DiscoveryReplies } from '../../../src/gateway/discovery.ts'
import { Traffic } from '../../../src/gateway/traffic.ts'
import { Kube } from '../../../src/kube/client.ts'
import { Retryable } from '../../../src/runtime/retry.ts'
import { FakeClock } from '../../simulation/clock.ts'
import { Cluster, pathOf, refusal, reply } from '../../simulation/cluster.ts'
import { config, hook } from '../../simulation/stories.ts'

const placed = (object) => ({ ...object, metadata: { ...object.metadata, namespace: 'prod' } })
const record = (version, labels?) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: `sh.helm.release.v1.shop.v${version}`, labels: { owner: 'helm', ...labels } },
})
const JOBS = pathOf(hook('a'))
const ENDED = { conditions: [{ type: 'Complete', status: 'True' }] }
const EXPIRING = hook('pre-upgrade', { spec: { ttlSecondsAfterFinished: 0 } })

/**
 * Declares a test. `api.rule` may give a reply, 'reset' or 'lose-reply' for an upstream request.
 */
function test(name, { hooks = [], ...policy }, play) {
  it(name, () => {
    const clock = new FakeClock()
    const cluster = new Cluster(clock)
    const api = { rule: () => undefined, requests: [] }
    const send = async (request, _, signal) => {
      api.requests.push(request)
      const fault = api.rule(request)
      const answer =
        fault === 'reset' || fault?.code ? fault : cluster.answer(request, 'run', signal)
      if (typeof fault === 'string') throw new Retryable('connection reset')
      return answer
    }
    const whole = {
      record: {
        apiVersion: 'v1',
        kind: 'Secret',
        namespace: 'prod',
        name: record(2).metadata.name,
      },
      hooks: {
        pre: hooks.map((object) => ({
          objects: [
            placed({
              ...object,
              metadata: { ...object.metadata, name: object.metadata.name ?? '' },
            }),
          ],
        })),
        post: [],
      },
      updateRecord: async () => {},
      beforeHook: async () => 'create',
      endOfHook: async (created) => ({ object: { status: ENDED, ...created }, hasFailed: false }),
      ...policy,
    }
    const traffic = new Traffic(
      Kube.over({ send }, { clock, retryFor: 120_000 }),
      new DiscoveryReplies(),
      whole,
    )
    const ask = async (method, path, { body, ...rest } = {}) => {
      const request = {
        method,
        path,
        query: {},
        body: body && Buffer.from(JSON.stringify(body)),
        ...rest,
      }
      const { code, body: sent } = await traffic.answer(request, new AbortController().signal)
      if (Buffer.isBuffer(sent)) return { ...JSON.parse(sent), httpCode: code }
      return `${(await once(sent, 'data'))[0]}`
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    }
    /** The next write gets this fault, and the API is then out of reach for some seconds. */
    const atNextWrite = (fault, seconds = 0) => {
      let until
      api.rule = ({ method = 'GET' }) => {
        if (until !== undefined) return clock.now() < until ? 'reset' : undefined
        if (method === 'GET') return undefined
        until = clock.now() + seconds * 1000
        return fault
      }
    }
    const created = () => cluster.writes.filter(({ verb }) => verb === 'create').length
    const scene = { ask, api, cluster, clock, atNextWrite, created, traffic, policy: whole }
    return clock.until(traffic.prepare(whole).then(() => play(scene)))
  })
}

describe('a create whose reply is lost', () => {
  test('is answered with what was stored', {}, async ({ ask, atNextWrite, cluster }) => {
    atNextWrite('lose-reply')
    const { httpCode, metadata } = await ask('POST', pathOf(config('a')), { body: config('a') })
    assert.deepEqual([httpCode, metadata.uid], [201, cluster.find('ConfigMap', 'a').metadata.uid])
  })

  test('is sent again if it never arrived', {}, async ({ ask, atNextWrite, created }) => {
    atNextWrite('reset')
    assert.deepEqual(
      [(await ask('POST', pathOf(config('a')), { body: config('a') })).httpCode, created()],
      [201, 1],
    )
  })

  test("is not answered with someone else's record", {}, async ({ ask, atNextWrite, cluster }) => {
    cluster.answer(
      { method: 'POST', path: pathOf(record(2)), body: record(2, { mark: 'theirs' }) },
      'a person',
    )
    atNextWrite('lose-reply')
    assert.equal(
      (await ask('POST', pathOf(record(2)), { body: record(2, { mark: 'ours' }) })).httpCode,
      409,
    )
  })

  test(
    'nor with a hook that was there before',
    { hooks: [hook('a')] },
    async ({ ask, atNextWrite, cluster }) => {
      cluster.answer({ method: 'POST', path: JOBS, body: hook('a') }, 'an earlier run')
      atNextWrite('lose-reply')
      assert.equal((await ask('POST', JOBS, { body: hook('a') })).httpCode, 409)
    },
  )

  const nameless = hook('a', { metadata: { name: undefined, generateName: 'migrate-' } })
  test(
    'makes one object of a generateName',
    { hooks: [nameless] },
    async ({ ask, atNextWrite, created }) => {
      atNextWrite('lose-reply')
      assert.match((await ask('POST', JOBS, { body: nameless })).metadata.name, /^migrate-\w{5}$/)
      assert.equal(created(), 1)
    },
  )

  for (const [way, send] of Object.entries({
    create: (ask) => ask('POST', JOBS, { body: EXPIRING }),
    apply: (ask) =>
      ask('PATCH', `${JOBS}/pre-upgrade`, {
        body: EXPIRING,
        contentType: 'application/apply-patch+yaml',
      }),
  })) {
    test(
      `is answered with the end of a Job that its TTL has removed (${way})`,
      { hooks: [EXPIRING] },
      async ({ ask, atNextWrite, created, cluster }) => {
        atNextWrite('lose-reply', 10)
        assert.deepEqual([(await send(ask)).status, created(), cluster.all('Job')], [ENDED, 1, []])
      },
    )

    test(
      `is sent again once a watch proves that there was no such Job (${way})`,
      { hooks: [EXPIRING] },
      async ({ ask, atNextWrite, created }) => {
        atNextWrite('reset', 10)
        assert.deepEqual([(await send(ask)).httpCode, created()], [201, 1])
      },
    )

    test(
      `stops Helm if that cannot be known (${way})`,
      { hooks: [EXPIRING] },
      async ({ ask, atNextWrite, created, cluster, traffic }) => {
        atNextWrite('lose-reply', 10)
        cluster.oldestVersion = Infinity
        await assert.rejects(send(ask), /result is unknown, and it was not run again/)
        assert.deepEqual([created(), traffic.stopped.aborted], [1, true])
      },
    )
  }
})

describe("Helm's wait for a hook", () => {
  const HOOK = { hooks: [hook('a')] }
  const afterCreate = (play) => async (scene) => {
    await scene.ask('POST', JOBS, { body: hook('a') })
    scene.api.rule = () => refusal(403, 'this account may not list')
    await play(scene)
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

  test(
    'that Helm updates goes to the policy, after the gate, and not to the cluster',
    {},
    async ({ ask, api, policy }) => {
      const calls = []
      policy.afterApply = async () => void calls.push('gate')
      policy.updateRecord = async ({ metadata }) => void calls.push(metadata.labels.status)
      for (const [version, status] of [
        [1, 'superseded'],
        [2, 'deployed'],
      ]) {
        const body = record(version, { status })
        assert.deepEqual(await ask('PUT', pathOf(body, body.metadata.name), { body }), {
          ...body,
          httpCode: 200,
        })
      }
      assert.deepEqual([calls, api.requests], [['superseded', 'gate', 'deployed'], []])
    },
  )
})

describe('discovery', () => {
  test(
    'is answered as it was before, when an outage would outlast its 32 s',
    {},
    async ({ ask, api, clock }) => {
      api.rule = () => reply(200, { gitVersion: 'v1.34.0' })
      await ask('GET', '/version')
      api.rule = () => 'reset'
      assert.deepEqual(
        [(await ask('GET', '/version')).gitVersion, clock.now()],
        ['v1.34.0', 20_000],
      )
    },
  )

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
      api.rule = ({ path, query }) => reply(200, path === '/openapi/v3' ? index : query)
      await traffic.prepare(policy)
      api.rule = () => 'reset'
      assert.equal(
        (await ask('GET', '/openapi/v3/apis/batch/v1', { accept: 'application/json' })).hash,
        '1',
      )
    },
  )
})

describe('any other request', () => {
  test('passes through with its user agent, and so does its refusal', {}, async ({ ask, api }) => {
    api.rule = ({ userAgent }) => refusal(422, `from ${userAgent}`)
    const { httpCode, message } = await ask('POST', '/apis/new.test/v1/things/a/start', {
      body: {},
      userAgent: 'Helm/5',
    })
    assert.deepEqual([httpCode, message], [422, 'from Helm/5'])
  })

  test(
    'that replaces an object is not stopped by its own first try',
    {},
    async ({ ask, atNextWrite }) => {
      const { metadata } = await ask('POST', pathOf(config('a')), { body: config('a') })
      atNextWrite('lose-reply')
      assert.equal(
        (await ask('PUT', pathOf(config('a'), 'a'), { body: { ...config('a'), metadata } }))
          .httpCode,
        200,
      )
    },
  )
})
