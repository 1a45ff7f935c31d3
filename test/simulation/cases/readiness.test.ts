import { describe } from 'node:test'
import { assertMentions, assertStatus } from '../../support/assertions.ts'
import { idleWeb, job } from '../../support/manifests.ts'
import { scenario, untilWaiting } from '../scenario.ts'

describe('the wait', () => {
  scenario('does not take a Job that vanished for a success', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), job('seed', { pod: { nodeSelector: { disk: 'none' } } })], {
      inputs: { timeout: '25s' },
    })
    await untilWaiting(t, run)
    await t.delete('job/seed')

    const result = await run.finished

    assertStatus(result, 'rolled-back')
    assertMentions(result.outputs.reason, /seed/)
  })
})
