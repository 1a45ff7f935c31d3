// The real API server cannot be made to send bookmarks or torn lines on cue, so these run against a
// scripted one.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Kube } from '../../../src/kube/client.ts'
import { ListWatch } from '../../../src/kube/list-watch.ts'
import { Credentials } from '../../../src/kube/login/credentials.ts'
import { HttpTransport } from '../../../src/kube/network/http-transport.ts'
import { CORE } from '../../../src/kube/resource.ts'
import { systemClock } from '../../../src/runtime/clock.ts'
import { Redactor } from '../../../src/secrets/redactor.ts'
import { FakeClock } from '../../simulation/clock.ts'
import { Cluster, refusal } from '../../simulation/cluster.ts'
import { hook } from '../../simulation/stories.ts'
import { configMap } from '../../support/manifests.ts'

const SPEED = 50
const clock = {
  now: () => systemClock.now() * SPEED,
  sleep: (ms, signal) => systemClock.sleep(ms / SPEED, signal),
}
const job = (name, version) => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata: { name, resourceVersion: `${version}` },
})
const line = (type, object) => `${JSON.stringify({ type, object })}\n`
const page = (version, items, next?) =>
  JSON.stringify({ metadata: { resourceVersion: `${version}`, continue: next }, items })

/** `list`, `watch` and `get` answer a request, and are told how many of their kind came before. */
async function listWatchOf(context, script) {
  const asked = { list: [], watch: [], get: [] }
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, 'http://a')
    const verb = query.has('watch') ? 'watch' : pathname.endsWith('/jobs') ? 'list' : 'get'
    script[verb](response, asked[verb].push(query) - 1, query)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const cluster = { server: `http://127.0.0.1:${server.address().port}` }
  const kube = Kube.over(
    new HttpTransport(cluster, new Credentials({ cluster, user: {} }, {}, new Redactor())),
    {
      clock,
      retryFor: 600_000,
    },
  )
  const seen = []
  const onSeen = ({ metadata }) => seen.push(`${metadata.name}@${metadata.resourceVersion}`)
  const listWatch = new ListWatch(kube, {
    resource: CORE.Job,
    namespace: 'prod',
    keep: () => true,
    names: () => ['a'],
    onSeen,
    onChange() {},
  })
  context.after(() => [listWatch.close(), server.close(), server.closeAllConnections()])
  await listWatch.refresh()
  const until = async (check) => {
    while (!check()) await sleep(5, undefined, { signal: context.signal })
  }
  return { listWatch, asked, seen, until, names: () => [...listWatch.objects.keys()].join() }
}

describe('a list-watch', { timeout: 20_000, concurrency: true }, () => {
  it('reads every page, and watches from the version of the list', async (context) => {
    const list = (response, _, query) =>
      response.end(query.get('continue') ? page(5, [job('b', 2)]) : page(5, [job('a', 1)], 'more'))
    const { asked, until, names } = await listWatchOf(context, { list, watch() {} })
    await until(() => asked.watch.length > 0)
    assert.deepEqual([names(), asked.watch[0].get('resourceVersion')], ['a,b', '5'])
  })

  it('resumes from a bookmark, and not from a torn line', async (context) => {
    const watch = (response, before) =>
      before === 0 &&
      response.end(`${line('BOOKMARK', job('', 9))}${line('ADDED', job('torn', 12)).slice(0, 50)}`)
    const { asked, until, names } = await listWatchOf(context, {
      list: (response) => response.end(page(5, [])),
      watch,
    })
    await until(() => asked.watch.length > 1)
    assert.deepEqual([names(), asked.watch[1].get('resourceVersion')], ['', '9'])
  })

  it('replaces what it knows after a 410 inside a 200 that stays open', async (context) => {
    const list = (response, before) =>
      response.end(before === 0 ? page(5, [job('gone', 1)]) : page(50, [job('new', 40)]))
    const watch = (response, _, query) =>
      query.get('resourceVersion') === '5' && response.write(line('ERROR', { code: 410 }))
    const { asked, until, names } = await listWatchOf(context, { list, watch })
    await until(() => asked.watch.some((query) => query.get('resourceVersion') === '50'))
    assert.equal(names(), 'new')
  })

  it('gets past a silent watch, and still learns what it missed without going back in time', async (context) => {
    const list = (response, before) =>
      response.end(before === 0 ? page(5, [job('a', 1)]) : page(9, []))
    const watch = (response, before) =>
      before === 0 ? response.flushHeaders() : response.write(line('MODIFIED', job('a', 7)))
    const { seen, until, names } = await listWatchOf(context, { list, watch })
    await until(() => seen.includes('a@7'))
    assert.equal(names(), '')
  })

  it('backs off from a watch that closes at once', async (context) => {
    const started = clock.now()
    const { asked, until } = await listWatchOf(context, {
      list: (response) => response.end(page(5, [])),
      watch: (response) => response.end(),
    })
    await until(() => asked.watch.length >= 7)
    // The six shortest pauses that the policy can choose add up to more than this, however slow the
    // machine.
    assert(clock.now() - started > 4000)
  })

  it('goes back to listing and watching once it may', async (context) => {
    const list = (response, before) =>
      before === 0 ? response.writeHead(403).end('{}') : response.end(page(5, [job('b', 2)]))
    const get = (response) => response.end(JSON.stringify(job('a', 1)))
    const watch = (response) => response.flushHeaders()
    const { listWatch, asked, until, names } = await listWatchOf(context, { list, get, watch })
    assert.equal(listWatch.access, 'get')
    await until(() => asked.watch.length > 0)
    assert.deepEqual([listWatch.access, names()], ['watch', 'b'])
  })

  it('forgets what it can no longer read', async (context) => {
    const forbid = (response) => response.writeHead(403).end('{}')
    const list = (response, before) =>
      before === 0 ? response.end(page(5, [job('a', 1)])) : forbid(response)
    const { listWatch, until, names } = await listWatchOf(context, {
      list,
      get: forbid,
      watch: forbid,
    })
    await until(() => listWatch.access === 'none')
    assert.equal(names(), '')
  })

  it('polls by name when it may not list', async (context) => {
    const get = (response, before) => response.end(JSON.stringify(job('a', before + 1)))
    const { asked, seen, until } = await listWatchOf(context, {
      list: (response) => response.writeHead(403).end('{}'),
      get,
    })
    await until(() => seen.includes('a@3'))
    assert.equal(asked.watch.length, 0)
  })
})

describe('a read after an outage', () => {
  /** Follows Jobs through 10 s of 500s. Meanwhile one is created, ends, and is removed. */
  async function afterOutage(clock, isDown = (_, until) => clock.now() < until) {
    const cluster = new Cluster(clock)
    let until = 0
    const send = async (request, _, signal) => {
      await clock.sleep(20)
      const fails = until > 0 && isDown(request, until)
      return fails
        ? refusal(500, 'etcdserver: leader changed')
        : cluster.answer(request, '', signal)
    }
    const ends = []
    const listWatch = new ListWatch(Kube.over({ send }, { clock, retryFor: 60_000 }), {
      resource: CORE.Job,
      namespace: 'prod',
      keep: () => true,
      names: () => [],
      onSeen: ({ status }, deleted) => deleted && ends.push(status.conditions[0].type),
      onChange() {},
    })
    await listWatch.refresh()
    await clock.sleep(1000)
    until = clock.now() + 10_000
    cluster.endWatches()
    cluster.store(hook('pre-upgrade', { spec: { ttlSecondsAfterFinished: 0 } }))
    await clock.sleep(10_000)
    return { listWatch, ends }
  }

  function test(name, play) {
    it(name, () => {
      const clock = new FakeClock()
      return clock.until(play(clock))
    })
  }

  test('has told of what came and went meanwhile, by the time that it resolves', async (clock) => {
    const { listWatch, ends } = await afterOutage(clock)
    await listWatch.refresh()
    assert.deepEqual(ends, ['Complete'])
  })

  test('is the only one that waits for the watch', async (clock) => {
    const { listWatch } = await afterOutage(clock)
    await listWatch.refresh()
    const before = clock.now()
    await listWatch.refresh()
    assert.equal(clock.now() - before, 20)
  })

  test('does not wait long for a watch that stays down', async (clock) => {
    const { listWatch } = await afterOutage(clock, ({ query }) => query.watch)
    const before = clock.now()
    await listWatch.refresh()
    assert(clock.now() - before < 2000)
  })
})

describe('a quiet watch', () => {
  /** Gives how often it has been opened after each of the `steps`. */
  async function openings(...steps) {
    const clock = new FakeClock()
    const cluster = new Cluster(clock)
    let opened = 0
    const send = async (request, _, signal) => {
      if (request.query?.watch) opened++
      return cluster.answer(request, 'run', signal)
    }
    const listWatch = new ListWatch(Kube.over({ send }, { clock, retryFor: 0 }), {
      ...{ resource: CORE.ConfigMap, namespace: 'prod', keep: () => true, names: () => [] },
      ...{ onSeen() {}, onChange() {} },
    })
    const play = async () => {
      const counts = []
      await listWatch.refresh()
      for (const step of steps) {
        await step({ cluster, sleep: (seconds) => clock.sleep(seconds * 1000) })
        counts.push(opened)
      }
      return counts
    }
    return clock.until(play()).finally(() => listWatch.close())
  }

  it('stays open until its bookmark is overdue', async () =>
    assert.deepEqual(
      await openings(
        ({ sleep }) => sleep(70),
        ({ sleep }) => sleep(20),
      ),
      [1, 2],
    ))

  it('is opened again as soon as a list shows what it has missed', async () => {
    const missChange = async ({ cluster, sleep }) => {
      await sleep(1)
      cluster.silenceWatches()
      cluster.store(configMap('page'))
      await sleep(10)
    }
    assert.deepEqual(await openings(missChange), [2])
  })
})
