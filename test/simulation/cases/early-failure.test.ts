import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { annotations, assertMentions, assertRuns, assertStatus } from '../../support/assertions.ts'
import {
  CRASH,
  INVALID_IMAGE,
  broken,
  deployment,
  hook,
  idleWeb,
  image,
  job,
  serveAfter,
} from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

/** Longer than a scenario may last, so only an early verdict can pass. */
const inputs = { timeout: '1h' }

async function assertFailsEarly(t, objects, cause) {
  await t.given([idleWeb()])
  const result = await t.deploy([idleWeb(2), ...objects], { inputs })
  assertStatus(result, 'rolled-back')
  assertMentions(result.summary, cause)
  assert.doesNotMatch(result.outputs.reason, /\n/)
  assert(
    annotations(result, 'error').join().includes(result.outputs.reason),
    'The error annotation does not give the reason',
  )
  await assertRuns(t, 1)
  return result
}

describe('early failure', () => {
  scenario('a failed Job', async (t) => {
    await assertFailsEarly(t, [job('seed', { run: CRASH })], /DATABASE_URL is not set/)
  })

  scenario('a hook that cannot start, which is not taken for one that succeeded', async (t) => {
    const migrate = job('migrate', { image: INVALID_IMAGE, annotations: hook('pre-upgrade') })

    await assertFailsEarly(t, [migrate], /InvalidImageName|invalid reference/)

    assert(
      !(await t.list('replicasets')).some(
        ({ spec }) => spec.template.spec.containers[0].image === image(2),
      ),
      'Helm went on',
    )
  })

  scenario("not for the previous revision's troubles", async (t) => {
    await t.givenUnready([broken('web')])
    await t.until(async () =>
      (await t.list('pods')).some(
        ({ status }) => status.containerStatuses?.[0].state.waiting?.reason === 'InvalidImageName',
      ),
    )

    assertStatus(
      await t.deploy([deployment('web', { version: 2, run: serveAfter(2) })]),
      'deployed',
    )
    await assertRuns(t, 2)
  })

  scenario('not with fail-fast off, nor for a Job with wait-for-jobs off', async (t) => {
    const run = t.start([broken('web'), job('seed', { run: CRASH })], {
      inputs: { 'fail-fast': false, 'wait-for-jobs': false },
    })
    await t.until(() => /InvalidImageName|invalid (image|reference)/i.test(run.log), run)
    await t.until(async () => (await t.get('job/seed'))?.status.failed, run)
    await t.kubectl('set', 'image', 'deployment/web', `app=${image(1)}`)

    // It has waited for those pods, which are then not the revision's.
    assert.match((await run.finished).outputs.reason, /^Someone else changed what the pods run/)
    assert.equal((await t.get('deployment/web')).status.availableReplicas, 1)
  })
})
