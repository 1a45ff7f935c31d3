import assert from 'node:assert/strict'
import { annotations, assertGone, assertMentions, assertStatus } from '../support/assertions.ts'
import { configMap } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const chart = [configMap('settings')]

/** One error that names the fix, a summary, and no change. */
async function assertRefused(t, result, ...patterns) {
  assertStatus(result, 'refused')
  const errors = annotations(result, 'error')
  assert.equal(errors.length, 1, `Expected one error, and got: ${errors.join(' / ')}`)
  assertMentions(errors[0], ...patterns)
  assertMentions(result.outputs.reason, patterns[0])
  assertMentions(result.summary, patterns[0])
  assert.deepEqual(await t.list('secrets'), [], 'A record or a lock was left')
  await assertGone(t, 'configmap/settings')
}

scenarios('a run that cannot start is refused', () => {
  scenario('for a missing helm', async (t) => {
    await assertRefused(
      t,
      await t.deploy(chart, { env: { PATH: t.dir } }),
      /helm/i,
      /setup-helm|install/i,
    )
  })

  scenario('for no kubeconfig', async (t) => {
    await assertRefused(t, await t.deploy(chart, { env: { KUBECONFIG: undefined } }), /kubeconfig/i)
  })

  scenario.both('for an unreadable chart', async (t) => {
    await assertRefused(t, await t.deploy('./charts/nowhere'), /nowhere/, /check.?out|path|folder/i)
    await assertRefused(
      t,
      await t.deploy(chart, { files: { 'Chart.yaml': 'name: [' } }),
      /Chart\.yaml/,
    )
  })
})
