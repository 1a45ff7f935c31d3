// What Helm is told, for a server that misbehaves in a given way.
import assert from 'node:assert/strict'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { describe, it } from 'node:test'
import { createOnce, lookBefore } from '../../../src/gateway/create.ts'
import { DiscoveryReplies } from '../../../src/gateway/discovery.ts'
import { forwardStream } from '../../../src/gateway/forward.ts'
import { Kube } from '../../../src/kube/client.ts'
import { Retryable } from '../../../src/runtime/retry.ts'
import { FakeClock } from '../../simulation/clock.ts'
import { refusal, reply } from '../../simulation/cluster.ts'

const reset = () => Promise.reject(new Retryable('connection reset'))
const told = ({ code, body }) => [code, JSON.parse(body)]

/** `answer` is the server. It gets each request, and the seconds that have passed. */
function play(answer, script) {
  const clock = new FakeClock()
  const send = async (request) => answer(request, clock.now() / 1000)
  return clock.until(script(Kube.over({ send }, { clock, retryFor: 120_000 }), clock))
}

describe('discovery', () => {
  const get = (path) => ({ method: 'GET', path, accept: 'application/json' })

  it('gets the earlier reply before Helm would give up on an outage', async () => {
    const server = (_, seconds) =>
      seconds >= 1 && seconds < 60 ? reset() : reply(200, { seconds })
    await play(server, async (kube, clock) => {
      const discovery = new DiscoveryReplies()
      await discovery.answer(kube, get('/apis'))
      await clock.sleep(1000)
      assert.deepEqual(told(await discovery.answer(kube, get('/apis'))), [200, { seconds: 0 }])
      assert(clock.now() < 32_000)
      await clock.sleep(60_000)
      assert(told(await discovery.answer(kube, get('/apis')))[1].seconds > 60)
    })
  })

  it("gets the schema of a hook's kind while the server is down", async () => {
    const path = '/openapi/v3/apis/batch/v1'
    const index = { paths: { 'apis/batch/v1': { serverRelativeURL: `${path}?hash=A` } } }
    const server = (request, seconds) =>
      seconds > 0 ? reset() : reply(200, request.path === path ? { schema: 'batch' } : index)
    await play(server, async (kube, clock) => {
      const discovery = new DiscoveryReplies()
      await discovery.fetchSchemas(kube, new Set(['batch/v1']))
      await clock.sleep(1000)
      assert.deepEqual(told(await discovery.answer(kube, get(path))), [200, { schema: 'batch' }])
    })
  })

  for (const [what, isDown, code] of [
    ['one aggregated API that is down gets its 503', ({ path }) => path !== '/version', 503],
    ['a whole server that is down is waited for', (_, seconds) => seconds < 10, 200],
  ]) {
    it(`of ${what}`, async () => {
      const server = (...asked) => (isDown(...asked) ? refusal(503, 'unavailable') : reply(200, {}))
      const ask = (kube) => new DiscoveryReplies().answer(kube, get('/apis/metrics.k8s.io/v1beta1'))
      assert.equal((await play(server, ask)).code, code)
    })
  }
})

describe('a create whose reply is lost', () => {
  const metadata = { name: 'migrate', annotations: { 'helm.sh/hook': 'pre-upgrade' } }
  const object = {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata,
    spec: { ttlSecondsAfterFinished: 0 },
  }
  const stored = { ...object, metadata: { ...metadata, uid: 'first' } }
  const create = {
    object,
    request: { method: 'POST', path: '/apis/batch/v1/namespaces/a/jobs', body: object },
  }

  /** `named` and `watch` answer the reads that follow the create. */
  async function outcome({ named = () => refusal(404, 'not found'), watch }) {
    let creates = 0
    const server = ({ method, path, query }) => {
      if (method === 'POST') return (creates++, reset())
      if (query?.watch) return watch()
      if (path.endsWith('/jobs')) return reply(200, { metadata: { resourceVersion: '7' } })
      return creates > 0 ? named() : refusal(404, 'not found')
    }
    const script = async (kube) =>
      createOnce(kube, { ...create, before: await lookBefore(kube, create) })
    return { end: await play(server, script).then(told, ({ message }) => message), creates }
  }

  it('is answered with the object that it stored', async () => {
    assert.deepEqual(await outcome({ named: () => reply(200, stored) }), {
      end: [201, stored],
      creates: 1,
    })
  })

  it("is answered from the server's history if a TTL has removed it", async () => {
    const watch = () => reply(200, { type: 'DELETED', object: stored })
    assert.deepEqual(await outcome({ watch }), { end: [201, stored], creates: 1 })
  })

  it('is not sent again if that history is gone', async () => {
    const { end, creates } = await outcome({
      watch: () => reply(200, { type: 'ERROR', object: { code: 410 } }),
    })
    assert.match(end, /result is unknown, and it was not run again/)
    assert.equal(creates, 1)
  })
})

it('a watch that breaks is ended in good order, after what it delivered', async () => {
  const body = new Readable({ read() {} })
  const request = { method: 'GET', path: '/api/v1/pods', query: { watch: 'true' } }
  const server = () => ({ code: 200, headers: {}, body })
  const passed = await play(server, (kube) =>
    forwardStream(kube, request, new AbortController().signal),
  )
  body.once('data', () => body.destroy(new Error('connection reset'))).push('an event\n')
  assert.equal(await text(passed.body), 'an event\n')
})
