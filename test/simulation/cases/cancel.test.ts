import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertGone, assertMentions, assertRuns, statuses } from '../../support/assertions.ts'
import { follow, heldJob, letGo, runningPod } from '../../support/gates.ts'
import { hook, idleWeb } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

async function assertRecovered(t, result) {
  assert(!result.ok, 'A cancelled step passed')
  assertMentions(result.summary, /rolled.back/i, /cancel|interrupt|stopped/i)
  await assertRuns(t, 1)
  assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
  await assertGone(t, 'service/gate')
}

describe('a cancelled job', () => {
  scenario('lets a running migration finish before it rolls back', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), heldJob('migrate', { annotations: hook('pre-upgrade') })])
    await runningPod(t, 'migrate', run)
    const ranToItsEnd = await follow(t, 'migrate')

    await run.cancel()
    const logged = run.log.length
    await t.until(() => run.log.slice(logged).includes('migrate'), run)
    assert.equal((await t.history()).length, 2, 'A rollback began over the live hook')
    await letGo(t, 'migrate', run)

    await assertRecovered(t, await run.finished)
    assert(await ranToItsEnd(), 'The migration was killed')
  })
})
