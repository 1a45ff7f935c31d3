import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { MOST_AT_ONCE } from '../../../src/runtime/parallel.ts'
import { pathOf, refusal } from '../../simulation/cluster.ts'
import { record, test } from '../../simulation/gateway.ts'
import {
  at,
  LAST,
  LATENCY,
  listing,
  object,
  PAGES,
  POLICY,
  upgrading,
} from '../../simulation/serial-upgrade.ts'

const isAbout = (request, name) => `${request.path} ${request.body}`.includes(name)

describe("Helm's serial requests", () => {
  test('go side by side, bounded, and end before the next kind', POLICY, async (setup) => {
    const { applyAll, modeOf } = await upgrading(setup)
    await applyAll(PAGES)
    await setup.ask('GET', at(LAST))

    assert.deepEqual(new Set(PAGES.map(modeOf)), new Set(['new']))
    assert.equal(setup.api.requests.length, 2 * PAGES.length + 1)
    const most = Math.max(...setup.api.atOnce)
    assert(most > MOST_AT_ONCE && most <= 2 * MOST_AT_ONCE, `${most} reads and writes at once`)
  })

  test('get a made-up success only within a batch', POLICY, async (setup) => {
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

  test('are bounded when Helm deletes side by side', listing([]), async (setup) => {
    await upgrading(setup)
    await Promise.all(PAGES.map((page) => setup.ask('DELETE', at(page))))
    assert.equal(Math.max(...setup.api.atOnce), MOST_AT_ONCE)
  })

  test('slow down for a server that throttles writes', listing([]), async (setup) => {
    const { modeOf } = await upgrading(setup)
    let refused = 0
    setup.api.rule = () => (refused++ < 10 ? refusal(429, 'too many requests') : undefined)

    await Promise.all(PAGES.map((page) => setup.ask('DELETE', at(page))))

    assert(
      Math.max(...setup.api.atOnce.slice(2 * MOST_AT_ONCE, 4 * MOST_AT_ONCE)) < MOST_AT_ONCE / 2,
    )
    assert.deepEqual(new Set(PAGES.map(modeOf)), new Set([undefined]))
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

const writesIn = ({ requests }) => requests.filter(({ method }) => method !== 'GET')
const denyCreateOf =
  (name, isDenied = () => true) =>
  (request) =>
    request.method === 'POST' && isAbout(request, `${name}"`) && isDenied()
      ? refusal(400, 'denied')
      : undefined

describe("Helm's serial creates", () => {
  test('go side by side, and end before the next kind', POLICY, async (setup) => {
    const { applyAll, modeOf } = await upgrading(setup, [])
    const start = setup.clock.now()

    await applyAll(PAGES)
    await setup.ask('GET', at(LAST))

    assert.deepEqual(new Set(PAGES.map(modeOf)), new Set(['new']))
    assert.equal(writesIn(setup.api).length, PAGES.length)
    assert(setup.clock.now() - start < (PAGES.length * LATENCY) / 10)
  })

  test('come after all earlier updates', POLICY, async (setup) => {
    const { applyAll, close, modeOf } = await upgrading(setup, PAGES.slice(0, 10))
    let earlier
    setup.api.rule = ({ method }) => {
      if (method === 'POST') earlier = PAGES.slice(0, 10).map(modeOf)
    }

    await applyAll(PAGES.slice(0, 11))
    await close()

    assert.deepEqual(earlier, Array(10).fill('new'))
  })

  for (const [what, existing] of [
    ['of the same kind', PAGES[5]],
    ['of the next kind', LAST],
  ]) {
    test(`stop Helm at a rejection, before an update ${what}`, POLICY, async (setup) => {
      const { applyAll, modeOf } = await upgrading(setup, [existing])
      setup.api.rule = denyCreateOf('page-2')

      const applying = applyAll([...PAGES.slice(0, 5), existing])

      await assert.rejects(applying, /^Error: cannot write "page-2" with kind ConfigMap: denied$/)
      await setup.traffic.settled()
      assert.deepEqual([PAGES[2], existing].map(modeOf), [undefined, 'old'])
    })
  }

  test('pass if one was rejected only for being too early', POLICY, async (setup) => {
    const { applyAll, close, modeOf } = await upgrading(setup, [])
    setup.api.rule = denyCreateOf('page-2', () => modeOf(PAGES[3]) === undefined)

    await applyAll(PAGES.slice(0, 5))
    await close()

    assert.deepEqual(PAGES.slice(0, 5).map(modeOf), Array(5).fill('new'))
  })

  const PODS = ['a', 'b', 'c'].map((name) => object('Pod', name))
  test('get their own answer if they run something', listing(PODS), async (setup) => {
    const { apply } = await upgrading(setup, [])
    setup.api.rule = denyCreateOf('a')
    assert.equal((await apply(PODS[0])).httpCode, 400)
  })

  test('go alone once a dry run of their kind was slow', POLICY, async (setup) => {
    const { apply } = await upgrading(setup, [])
    setup.api.latency = 1500
    await setup.ask('POST', pathOf(PAGES[9]), { body: PAGES[9], query: { dryRun: 'All' } })
    Object.assign(setup.api, { latency: LATENCY, rule: denyCreateOf('page-0') })
    assert.equal((await apply(PAGES[0])).httpCode, 400)
  })

  test('pass admission again if they were slow, which cannot fail them', POLICY, async (setup) => {
    const { applyAll, close } = await upgrading(setup, [])
    setup.api.rule = (request) => {
      // The first goes alone, and the next two together.
      if (request.method === 'POST') {
        setup.api.latency = isAbout(request, 'page-0"') ? 1500 : LATENCY
      }
      return request.method === 'PATCH' ? refusal(400, 'denied') : undefined
    }

    await applyAll(PAGES.slice(0, 3))
    await close()

    const again = writesIn(setup.api).slice(3)
    assert.deepEqual(
      again.map(({ method, path }) => [method, path]),
      PAGES.slice(1, 3).map((page) => ['PATCH', at(page)]),
    )
  })
})

describe("Helm's serial deletes", () => {
  const DROPPING = listing([LAST], PAGES)
  const dropAll = async ({ ask }) => {
    for (const page of PAGES) {
      await ask('GET', at(page))
      assert.equal((await ask('DELETE', at(page))).httpCode, 200)
    }
  }

  test('go side by side, and end before the record', DROPPING, async (setup) => {
    const { apply, close, modeOf } = await upgrading(setup)
    await apply(LAST)
    const start = setup.clock.now()

    await dropAll(setup)
    await close()

    assert.deepEqual(new Set(PAGES.map(modeOf)), new Set([undefined]))
    assert(setup.clock.now() - start < (PAGES.length * LATENCY) / 10)
  })

  test('are not read ahead of the updates', DROPPING, async (setup) => {
    await (await upgrading(setup)).apply(LAST)
    assert.deepEqual(new Set(setup.api.requests.map(({ path }) => path)), new Set([at(LAST)]))
  })

  test('leave one that is denied to the prune', DROPPING, async (setup) => {
    const { close, modeOf } = await upgrading(setup)
    setup.api.rule = ({ method, path }) =>
      method === 'DELETE' && path === at(PAGES[7]) ? refusal(400, 'denied') : undefined

    await dropAll(setup)
    await close()

    assert.deepEqual(PAGES.filter(modeOf), [PAGES[7]])
  })

  test(
    'never follow an update that was rejected',
    listing(PAGES.slice(0, 3), [LAST]),
    async (setup) => {
      const { applyAll, modeOf } = await upgrading(setup)
      setup.api.rule = ({ method }) => (method === 'PATCH' ? refusal(400, 'denied') : undefined)
      await applyAll(PAGES.slice(0, 3))

      await assert.rejects(setup.ask('DELETE', at(LAST)), /cannot patch/)

      assert.equal(modeOf(LAST), 'old')
    },
  )
})
