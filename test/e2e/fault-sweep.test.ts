// One fault at one request of a run, for a seeded sample of the requests.
import assert from 'node:assert/strict'
import * as fc from 'fast-check'
import { assertGone, assertPresent, assertRuns, assertStatus } from '../support/assertions.ts'
import { BAD_GATEWAY, LEADER_CHANGED, status } from '../support/fault-proxy.ts'
import { broken, configMap, idleWeb } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const SEED = Number(process.env.STEADY_HELM_TEST_SEED ?? 1)

const FAULTS = {
  'a leader change': () => LEADER_CHANGED,
  'a lost reply': () => 'lose-reply',
  'a 3 s outage': (outage) => (outage(3), 'reset'),
  'a 429': () => status(429, 'Too many requests, please try again later.', 'TooManyRequests'),
  'a 502 page': () => BAD_GATEWAY,
}

/**
 * Plays once to count the requests, then once for each of `samples` equal stretches of them, with a
 * fault in it.
 */
async function sweep(t, samples, play) {
  await play(0)
  const total = t.proxy.requests.length
  const choices = fc.tuple(
    fc.noBias(fc.nat(999)),
    fc.noBias(fc.constantFrom(...Object.keys(FAULTS))),
  )
  const draws = await fc.sample(choices, { seed: SEED * 10 + t.helmMajor, numRuns: samples })
  let hits = 0
  for (const [index, [offset, fault]] of draws.entries()) {
    const position = Math.floor(((index + offset / 1000) * total) / samples)
    let seen = 0
    let healed
    t.proxy.rule = ({ method, url }) => {
      if (seen++ !== position) return
      hits++
      t.log += `\n--- seed ${SEED}: ${fault} at request ${position}, ${method} ${url}\n`
      return FAULTS[fault]((seconds) => (healed = t.proxy.outage(seconds)))
    }
    await play(index + 1)
    await healed
  }
  // The number of requests varies a little, so the last position may not come up.
  assert(hits >= samples - 1, `Only ${hits} of ${samples} faults were injected`)
}

scenarios('one API fault at any request', () => {
  scenario('does not stop an upgrade', async (t) => {
    const version = (round) => (round % 3) + 1
    const chart = (round) => [idleWeb(version(round)), configMap(`only-in-${round}`)]
    await t.given(chart(0))

    await sweep(t, 7, async (round) => {
      assertStatus(await t.deploy(chart(round + 1)), 'deployed')
      await assertRuns(t, version(round + 1))
      await assertPresent(t, `configmap/only-in-${round + 1}`)
      await assertGone(t, `configmap/only-in-${round}`)
    })
  })

  scenario.helm3('does not stop a rollback and its cleanup', async (t) => {
    await t.given([idleWeb(), configMap('old')])

    await sweep(t, 4, async () => {
      assertStatus(await t.deploy([idleWeb(2), configMap('new'), broken()]), 'rolled-back')
      await assertRuns(t, 1)
      await assertPresent(t, 'configmap/old')
      await assertGone(t, 'configmap/new', 'deployment/broken')
    })
  })
})
