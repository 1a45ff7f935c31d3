import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { MOST_AT_ONCE } from '../../../src/runtime/parallel.ts'
import { pathOf, refusal } from '../../simulation/cluster.ts'
import { test } from '../../simulation/gateway.ts'
import {
  at,
  LAST,
  LATENCY,
  listing,
  PAGES,
  POLICY,
  upgrading,
} from '../../simulation/serial-upgrade.ts'

describe("Helm's serial reads", () => {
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

  test('are read ahead into the next kind', listing([PAGES[0], LAST]), async (setup) => {
    const { applyAll } = await upgrading(setup)
    await applyAll([PAGES[0], LAST])
    const methods = setup.api.requests.map(({ method }) => method)
    assert.deepEqual(methods, ['GET', 'GET', 'PATCH', 'PATCH'])
  })

  test('find what an earlier kind has brought about', listing([PAGES[0], LAST]), async (setup) => {
    const { apply } = await upgrading(setup, [PAGES[0]])
    await apply(PAGES[0])
    setup.cluster.answer({ method: 'POST', path: pathOf(LAST), body: LAST }, 'a controller')
    assert.equal((await setup.ask('GET', at(LAST))).httpCode, 200)
  })

  test('are read less far ahead if Helm is slow to ask', POLICY, async (setup) => {
    await upgrading(setup)
    for (const page of PAGES) {
      await setup.ask('GET', at(page))
      await setup.clock.sleep(1000)
    }
    assert(setup.api.requests.length < 2 * PAGES.length)
  })

  test('slow down for a server that throttles', POLICY, async (setup) => {
    const { applyAll, close, modeOf } = await upgrading(setup)
    let refused = 0
    setup.api.rule = ({ method }) =>
      method === 'GET' && refused++ < 10 ? refusal(429, 'too many requests') : undefined

    for (const page of PAGES) await setup.ask('GET', at(page))
    await applyAll(PAGES)
    await close()

    assert(
      Math.max(...setup.api.atOnce.slice(2 * MOST_AT_ONCE, 4 * MOST_AT_ONCE)) < MOST_AT_ONCE / 2,
    )
    assert.deepEqual(new Set(PAGES.map(modeOf)), new Set(['new']))
  })
})
