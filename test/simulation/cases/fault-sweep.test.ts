// One fault at one request of a run, for each of its requests, or by default a sample of them.
import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertGone, assertPresent, assertRuns, assertStatus } from '../../support/assertions.ts'
import { BAD_GATEWAY, LEADER_CHANGED, status } from '../../support/faults.ts'
import { broken, configMap, idleWeb } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

const SEED = Number(process.env.STEADY_HELM_TEST_SEED ?? 1)

const STRIDE = process.env.STEADY_HELM_TEST_EVERY_WRITE ? 1 : 5

const FAULTS = {
  'a leader change': () => LEADER_CHANGED,
  'a lost reply': () => 'lose-reply',
  'a 3 s outage': (outage) => (outage(3), 'reset'),
  'a 429': () => status(429, 'Too many requests, please try again later.', 'TooManyRequests'),
  'a 502 page': () => BAD_GATEWAY,
}

/** Plays once to count the requests, and then once for each of them, with the faults in turn. */
async function sweep(t, play) {
  await play(0)
  const total = t.proxy.requests.length
  const faults = Object.values(FAULTS)
  const rounds = Math.floor(total / STRIDE)
  let hits = 0
  for (let round = 0; round < rounds; round++) {
    const position = round * STRIDE + (SEED % STRIDE)
    let seen = 0
    let healed
    t.proxy.rule = () => {
      if (seen++ !== position) return
      hits++
      return faults[(round + SEED) % faults.length]((seconds) => (healed = t.proxy.outage(seconds)))
    }
    await play(round + 1)
    await healed
  }
  // The number of requests varies a little, so the last positions may not come up.
  assert(hits >= rounds * 0.9, `Only ${hits} of ${rounds} faults were injected`)
}

describe('one API fault at any request', () => {
  scenario('does not stop an upgrade', async (t) => {
    const version = (round) => (round % 3) + 1
    const chart = (round) => [idleWeb(version(round)), configMap(`only-in-${round}`)]
    await t.given(chart(0))

    await sweep(t, async (round) => {
      assertStatus(await t.deploy(chart(round + 1)), 'deployed')
      await assertRuns(t, version(round + 1))
      await assertPresent(t, `configmap/only-in-${round + 1}`)
      await assertGone(t, `configmap/only-in-${round}`)
    })
  })

  scenario('does not stop a rollback and its cleanup', async (t) => {
    await t.given([idleWeb(), configMap('old')])

    await sweep(t, async () => {
      assertStatus(await t.deploy([idleWeb(2), configMap('new'), broken()]), 'rolled-back')
      await assertRuns(t, 1)
      await assertPresent(t, 'configmap/old')
      await assertGone(t, 'configmap/new', 'deployment/broken')
    })
  })
})
