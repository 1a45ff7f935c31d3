import assert from 'node:assert/strict'
import { annotations, assertGone, assertMentions, assertStatus } from '../support/assertions.ts'
import { isWrite } from '../support/fault-proxy.ts'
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
  scenario('for a missing input', async (t) => {
    await assertRefused(t, await t.deploy(chart, { inputs: { release: '' } }), /release/)
    await assertRefused(t, await t.deploy(undefined), /chart/)
  })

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

  scenario('for a template that does not render', async (t) => {
    await assertRefused(
      t,
      await t.deploy([...chart, '{{ required "set image.tag" .Values.tag }}']),
      /set image\.tag/,
    )
  })

  scenario("for Helm's SQL storage", async (t) => {
    const env = { HELM_DRIVER: 'sql', HELM_DRIVER_SQL_CONNECTION_STRING: `host=${t.dir}` }
    await assertRefused(t, await t.deploy(chart, { env }), /sql/i, /secret|configmap/i)
    assert.deepEqual(t.proxy.requests.filter(isWrite), [])
  })

  scenario('for a namespace that is missing, unless it may be created', async (t) => {
    const inputs = { namespace: `${t.namespace}-new` }
    t.defer(() => t.delete(`namespace/${inputs.namespace}`))
    await assertRefused(t, await t.deploy(chart, { inputs }), /create-namespace/)
    await assertGone(t, `namespace/${inputs.namespace}`)

    assertStatus(
      await t.deploy(chart, { inputs: { ...inputs, 'create-namespace': true } }),
      'deployed',
    )
    assert(await t.get('configmap/settings', inputs.namespace))
  })
})
