import assert from 'node:assert/strict'
import { it } from 'node:test'
import { systemClock } from '../../../src/runtime/clock.ts'
import { inTurns } from '../../../src/runtime/parallel.ts'

it('long work lets a timer through before it ends', async () => {
  let now = 0
  let renewedAt
  const clock = { ...systemClock, now: () => now }
  setTimeout(() => (renewedAt = now))

  const results = await inTurns(clock, Array(60).fill(1000), (cost) => (now += cost))

  assert.deepEqual([renewedAt, results.length], [1000, 60])
})
