import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../../support/assertions.ts'
import { gate } from '../../support/gates.ts'
import { KEEP, broken, claim, configMap, idleWeb, volume } from '../../support/manifests.ts'
import { refusal } from '../cluster.ts'
import { RELEASE, scenario } from '../scenario.ts'

/** Leaves a failed revision of version 2, as plain Helm without --atomic does. */
async function failWithPlainHelm(t) {
  const args = ['upgrade', RELEASE, '--wait']
  assert(!(await t.world.plainHelm(args, [idleWeb(2), gate()], { timeout: 1000 })))
}

const rollBack = (t, inputs?) => t.deploy(undefined, { inputs: { action: 'rollback', ...inputs } })

describe('the revision to return to', () => {
  scenario('is the last one that differs, after a deploy that changed nothing', async (t) => {
    for (const version of [1, 2]) await t.given([idleWeb(version)])
    assertStatus(await t.deploy([idleWeb(2)]), 'deployed')
    assert.deepEqual(await statuses(t), ['superseded', 'superseded', 'deployed'])

    assertStatus(await rollBack(t), 'deployed')

    await assertRuns(t, 1)
  })

  scenario('is the good one behind failed ones, however small history-max is', async (t) => {
    await t.given([idleWeb()])
    await failWithPlainHelm(t)
    await failWithPlainHelm(t)

    assertStatus(
      await t.deploy([idleWeb(3), broken()], { inputs: { 'history-max': 1 } }),
      'rolled-back',
    )
    await assertRuns(t, 1)

    assertStatus(await t.deploy([idleWeb(3)], { inputs: { 'history-max': 2 } }), 'deployed')
    assert.equal((await t.history()).length, 2)
  })

  scenario(
    'with action: rollback is the good one before the current, or the one named',
    async (t) => {
      await t.given([idleWeb()])
      await failWithPlainHelm(t)
      await t.given([idleWeb(3), configMap('kept', {}, KEEP), configMap('only-in-3')])
      const assertSameObject = await remember(t, 'configmap/kept')

      const result = await rollBack(t)
      assertStatus(result, 'deployed')
      assertMentions(result.summary, /web/)
      await assertRuns(t, 1)
      await assertGone(t, 'configmap/only-in-3')

      assertStatus(await rollBack(t, { revision: 3 }), 'deployed')
      await assertRuns(t, 3)
      await assertSameObject()

      assertStatus(await rollBack(t, { revision: 99 }), 'refused')
    },
  )

  scenario(
    'with action: rollback is waited for, and a failure costs no data and leaves nothing new',
    async (t) => {
      await t.givenUnready([idleWeb(), broken(), configMap('only-in-1')])
      await t.create(volume(t.namespace))
      await t.given([idleWeb(2), claim('data', { volumeName: t.namespace })])
      const assertSameClaim = await remember(t, 'pvc/data')

      const result = await rollBack(t, { revision: 1 })

      assertStatus(result, 'rollback-failed')
      assertMentions(result.summary, /broken/)
      await assertSameClaim()
      await assertGone(t, 'configmap/only-in-1')
    },
  )

  scenario(
    '`action: rollback` after a rollback goes further back, not to what already runs',
    async (t) => {
      for (const version of [1, 2]) await t.given([idleWeb(version)])
      assertStatus(await t.deploy([idleWeb(3), broken()]), 'rolled-back')

      assertStatus(await rollBack(t), 'deployed')

      await assertRuns(t, 1)
    },
  )

  scenario("is not the bad one that plain Helm's failed rollback relabelled", async (t) => {
    await t.given([idleWeb()])
    await failWithPlainHelm(t)
    const rule = ({ method, path }) =>
      method !== 'GET' && path.includes('/deployments') ? refusal(403, 'denied') : undefined
    await t.world.plainHelm(['rollback', RELEASE, '1'], undefined, { rule })
    assert.deepEqual((await statuses(t)).slice(1), ['superseded', 'failed'])

    assertStatus(await t.deploy([idleWeb(3), broken()]), 'rolled-back')

    await assertRuns(t, 1)
  })

  scenario('is none after an uninstall that kept its history', async (t) => {
    await t.given([idleWeb()])
    await t.given([idleWeb(2)])
    await t.helm('uninstall', RELEASE, '--keep-history')

    assertStatus(await t.deploy([idleWeb(3), broken()]), 'removed')
    await assertGone(t, 'deployment/web', 'deployment/broken')

    assertStatus(await t.deploy([idleWeb(3)]), 'deployed')
    await assertRuns(t, 3)
  })
})
