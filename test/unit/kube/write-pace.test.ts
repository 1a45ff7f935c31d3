import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { WritePace } from '../../../src/kube/write-pace.ts'
import { FakeClock } from '../../simulation/clock.ts'

const PATH = '/api/v1/namespaces/prod'
const patches = (plural, count, query?) =>
  Array.from({ length: count }, (_, index) => ({
    method: 'PATCH',
    path: `${PATH}/${plural}/${index}`,
    query,
  }))

/** Sends each batch at once, to a webhook that has `workers` and takes `timeOf` each request. */
function paced(batches, { distance, workers, timeOf }) {
  const clock = new FakeClock()
  const pace = new WritePace(clock)
  const freeAt = Array(workers).fill(0)
  const seen = { longest: 0, widest: 0 }
  let inFlight = 0
  const serve = async (request) => {
    seen.widest = Math.max(seen.widest, ++inFlight)
    const worker = freeAt.indexOf(Math.min(...freeAt))
    freeAt[worker] = Math.max(freeAt[worker], clock.now()) + timeOf(request)
    seen.longest = Math.max(seen.longest, freeAt[worker] - clock.now())
    await clock.sleep(freeAt[worker] - clock.now() + distance)
    inFlight--
    return {}
  }
  const play = async () => {
    await pace.run({ path: PATH }, () => clock.sleep(distance))
    for (const batch of batches) {
      await Promise.all(batch.map((one) => pace.run(one, () => serve(one))))
    }
    return seen
  }
  return clock.until(play())
}

describe('writes that are sent side by side', () => {
  for (const distance of [1, 150]) {
    for (const [workers, time] of [
      [1, 30],
      [1, 150],
      [1, 600],
      [1, 900],
      [4, 300],
      [8, 150],
    ]) {
      it(`never wait 1 s for ${workers} workers that take ${time} ms, ${distance} ms away`, async () => {
        const { longest } = await paced([patches('configmaps', 100)], {
          distance,
          workers,
          timeOf: () => time,
        })
        assert(longest < 1000, `${longest} ms`)
      })
    }

    it(`widen to 32 while replies stay quick, ${distance} ms away`, async () => {
      const { widest } = await paced([patches('configmaps', 200)], {
        distance,
        workers: 64,
        timeOf: () => 100,
      })
      assert.equal(widest, 32)
    })
  }

  for (const [what, quick] of [
    ['another kind', patches('secrets', 100)],
    ['dry runs', patches('configmaps', 100, { dryRun: 'All' })],
  ]) {
    it(`do not start wide because of ${what}`, async () => {
      const timeOf = (request) => (quick.includes(request) ? 0 : 150)
      const { longest } = await paced([quick, patches('configmaps', 40)], {
        distance: 1,
        workers: 1,
        timeOf,
      })
      assert(longest < 1000, `${longest} ms`)
    })
  }

  it('share one webhook among many kinds', async () => {
    const batch = Array.from({ length: 30 }, (_, kind) => patches(`kind${kind}`, 1)).flat()
    const { longest } = await paced([batch], { distance: 1, workers: 1, timeOf: () => 150 })
    assert(longest < 1000, `${longest} ms`)
  })
})
