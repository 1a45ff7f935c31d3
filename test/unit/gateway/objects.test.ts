import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { MOST_AT_ONCE } from '../../../src/gateway/throttle.ts'
import { refOf } from '../../../src/kube/object.ts'
import { pathOf, refusal } from '../../simulation/cluster.ts'
import { record, test } from '../../simulation/gateway.ts'

const LATENCY = 50
const MERGE = 'application/merge-patch+json'
const object = (kind, name, mode = 'old') => ({
  ...{ apiVersion: 'v1', kind, data: { mode } },
  metadata: { name, namespace: 'prod' },
})
const PAGES = Array.from({ length: 200 }, (_, index) => object('ConfigMap', `page-${index}`))
const LAST = object('Secret', 'last')
const POLICY = {
  onRecord: async () => ({ hooks: { pre: [], post: [] }, objects: [...PAGES, LAST].map(refOf) }),
}
const at = (one) => pathOf(one, one.metadata.name)
const isAbout = (request, name) => `${request.path} ${request.body}`.includes(name)

/** Stores the record, and gives the steps of Helm 3's upgrade. */
async function upgrading({ ask, api, cluster }, existing = [...PAGES, LAST]) {
  for (const body of existing) cluster.answer({ method: 'POST', path: pathOf(body), body })
  await ask('POST', pathOf(record(2)), { body: record(2) })
  Object.assign(api, { latency: LATENCY, requests: [] })
  const apply = async (one) => {
    const body = object(one.kind, one.metadata.name, 'new')
    if ((await ask('GET', at(one))).httpCode === 404) return ask('POST', pathOf(one), { body })
    await ask('GET', at(one))
    return ask('PATCH', at(one), { body, contentType: MERGE })
  }
  return {
    apply,
    applyAll: async (objects) => {
      for (const one of objects) await apply(one)
    },
    close: () => ask('PUT', at(record(2)), { body: record(2, { status: 'deployed' }) }),
    modeOf: ({ kind, metadata }) => cluster.find(kind, metadata.name)?.data.mode,
  }
}

describe("Helm's serial requests", () => {
  test('go side by side, bounded, and end before the next kind', POLICY, async (setup) => {
    const { applyAll, modeOf } = await upgrading(setup)
    await applyAll(PAGES)
    await setup.ask('GET', at(LAST))

    assert.deepEqual(new Set(PAGES.map(modeOf)), new Set(['new']))
    assert.equal(setup.api.requests.length, 2 * PAGES.length + 1)
    assert.equal(Math.max(...setup.api.atOnce), MOST_AT_ONCE)
  })

  test('get a made-up success only for an update within a batch', POLICY, async (setup) => {
    const { apply } = await upgrading(setup, [PAGES[0], LAST])
    const replies = [await apply(PAGES[0]), await apply(PAGES[1]), await apply(LAST)]
    assert.deepEqual(
      replies.map(({ httpCode, metadata, data }) => [httpCode, metadata.name, data?.mode]),
      [
        [200, 'page-0', 'old'],
        [201, 'page-1', 'new'],
        [200, 'last', 'new'],
      ],
    )
  })

  test('see their own write', POLICY, async (setup) => {
    await (await upgrading(setup)).apply(PAGES[0])
    assert.equal((await setup.ask('GET', at(PAGES[0]))).data.mode, 'new')
  })

  test('are not answered from an old read', POLICY, async (setup) => {
    await upgrading(setup)
    await setup.ask('GET', at(PAGES[0]))
    await setup.clock.sleep(LATENCY)
    setup.cluster.answer({ method: 'DELETE', path: at(PAGES[1]) }, 'a person')
    assert.equal((await setup.ask('GET', at(PAGES[1]))).httpCode, 200)
    await setup.clock.sleep(5000)
    assert.equal((await setup.ask('GET', at(PAGES[1]))).httpCode, 404)
  })

  test('go on after a refused update, but never to the record', POLICY, async (setup) => {
    const { applyAll, close, modeOf } = await upgrading(setup)
    setup.api.rule = (request) =>
      request.method === 'PATCH' && isAbout(request, 'page-17"')
        ? refusal(400, 'denied')
        : undefined

    await applyAll([...PAGES, LAST])

    await assert.rejects(close(), /^Error: cannot patch "page-17" with kind ConfigMap: denied$/)
    assert.deepEqual([PAGES[17], PAGES[199], LAST].map(modeOf), ['old', 'new', 'new'])
  })

  test('report a later refusal together with the first', POLICY, async (setup) => {
    const { applyAll, close } = await upgrading(setup)
    setup.api.rule = ({ method, path }) =>
      method === 'PATCH' && /page-17$|last$/.test(path) ? refusal(400, 'denied') : undefined

    await applyAll([...PAGES, LAST])

    await assert.rejects(close(), /"page-17" .*denied && cannot write "last" .*denied$/)
  })

  test('pass if an update was refused only for being too early', POLICY, async (setup) => {
    const { applyAll, close, modeOf } = await upgrading(setup)
    // As with a port that page-0 gives up, in an update that a slow webhook holds.
    let isHeld = true
    setup.api.rule = ({ method, path }) => {
      if (method !== 'PATCH') return undefined
      if (path === at(PAGES[1]) && modeOf(PAGES[0]) === 'old') return refusal(400, 'port is taken')
      if (path !== at(PAGES[0]) || !isHeld) return undefined
      isHeld = false
      return 'reset'
    }

    await applyAll(PAGES.slice(0, 4))
    await close()

    assert.deepEqual(PAGES.slice(0, 4).map(modeOf), Array(4).fill('new'))
    const tries = setup.api.requests.filter(
      (one) => one.method === 'PATCH' && one.path === at(PAGES[1]),
    )
    assert.equal(tries.length, 2)
  })

  test("get a create's own answer, after all earlier updates", POLICY, async (setup) => {
    const { apply, applyAll, modeOf } = await upgrading(setup, PAGES.slice(0, 10))
    let earlier
    setup.api.rule = ({ method }) => {
      if (method !== 'POST') return undefined
      earlier = PAGES.slice(0, 10).map(modeOf)
      return refusal(400, 'denied')
    }

    await applyAll(PAGES.slice(0, 10))

    assert.equal((await apply(PAGES[10])).httpCode, 400)
    assert.deepEqual(earlier, Array(10).fill('new'))
  })

  test('are read less far ahead if Helm is slow to ask', POLICY, async (setup) => {
    await upgrading(setup)
    for (const page of PAGES) {
      await setup.ask('GET', at(page))
      await setup.clock.sleep(1000)
    }
    assert(setup.api.requests.length < 2 * PAGES.length)
  })

  test('are bounded when they delete, too', POLICY, async (setup) => {
    await upgrading(setup)
    await Promise.all(PAGES.map((page) => setup.ask('DELETE', at(page))))
    assert.equal(Math.max(...setup.api.atOnce), MOST_AT_ONCE)
  })

  test('slow down for a server that throttles', POLICY, async (setup) => {
    const { applyAll, close, modeOf } = await upgrading(setup)
    let refused = 0
    setup.api.rule = () => (refused++ < 10 ? refusal(429, 'too many requests') : undefined)

    await applyAll(PAGES)
    await close()

    assert(
      Math.max(...setup.api.atOnce.slice(2 * MOST_AT_ONCE, 4 * MOST_AT_ONCE)) < MOST_AT_ONCE / 2,
    )
    assert.deepEqual(new Set(PAGES.map(modeOf)), new Set(['new']))
  })

  test("still tell Helm of the server's warnings", POLICY, async (setup) => {
    const { apply } = await upgrading(setup)
    const warning = '299 - "deprecated"'
    setup.api.rule = (request) =>
      request.method === 'PATCH'
        ? { ...setup.cluster.answer(request), headers: { warning } }
        : undefined
    await apply(PAGES[0])

    const closing = {
      method: 'PUT',
      path: at(record(2)),
      body: Buffer.from(JSON.stringify(record(2))),
    }
    const { headers } = await setup.traffic.answer(closing, new AbortController().signal)
    assert.equal(headers.warning, warning)
  })
})
