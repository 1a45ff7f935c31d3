import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../support/assertions.ts'
import { CRASH, broken, configMap, hook, idleWeb, job } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const settings = (colour, more?) => ({ ...configMap('settings', { colour }), ...more })

async function assertNeedsAPerson(t, result, object) {
  assertStatus(result, 'rollback-failed')
  assertMentions(result.summary, object, /helm rollback shop 1\b/)
  assert.doesNotMatch((await statuses(t)).join(), /pending/)
}

scenarios('a rollback that cannot finish says so', () => {
  scenario.both('when a field cannot go back, and forces nothing', async (t) => {
    await t.given([idleWeb(), settings('red')])
    const assertSameObject = await remember(t, 'configmap/settings')
    const frozen = settings('blue', { immutable: true })

    await assertNeedsAPerson(t, await t.deploy([idleWeb(2), frozen, broken()]), /settings/)

    await assertSameObject()
    assertStatus(await t.deploy([idleWeb(3), frozen]), 'deployed')
    await assertRuns(t, 3)
    await assertGone(t, 'deployment/broken')
  })

  scenario.both('when a rollback hook fails', async (t) => {
    await t.given([idleWeb(), job('unmigrate', { run: CRASH, annotations: hook('pre-rollback') })])

    await assertNeedsAPerson(t, await t.deploy([idleWeb(2), broken()]), /unmigrate/)

    assertStatus(await t.deploy([idleWeb(3)]), 'deployed')
    await assertRuns(t, 3)
  })

  scenario.helm3(
    'and a rollback after that one still takes back what the failed revision added',
    async (t) => {
      await t.given([
        configMap('settings', { a: '1' }),
        job('unmigrate', { run: CRASH, annotations: hook('pre-rollback') }),
      ])
      assertStatus(
        await t.deploy([configMap('settings', { a: '1', b: 'poison' }), broken()]),
        'rollback-failed',
      )

      const inputs = { action: 'rollback', revision: 1, 'helm-args': '--no-hooks' }
      assertStatus(await t.deploy(undefined, { inputs }), 'deployed')

      assert.deepEqual((await t.get('configmap/settings')).data, { a: '1' })
    },
  )
})
