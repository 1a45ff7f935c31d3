import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { annotations, assertGone, assertMentions, assertStatus } from '../../support/assertions.ts'
import { isWrite } from '../../support/faults.ts'
import { configMap } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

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

describe('a run that cannot start is refused', () => {
  scenario('for a missing input', async (t) => {
    await assertRefused(t, await t.deploy(chart, { inputs: { release: '' } }), /release/)
    await assertRefused(t, await t.deploy(undefined, { inputs: { chart: undefined } }), /chart/)
  })

  scenario('for a template that does not render', async (t) => {
    await assertRefused(t, await t.deploy('set image.tag'), /set image\.tag/)
  })

  scenario("for Helm's SQL storage", async (t) => {
    const env = { HELM_DRIVER: 'sql', HELM_DRIVER_SQL_CONNECTION_STRING: 'host=/nowhere' }
    await assertRefused(t, await t.deploy(chart, { env }), /sql/i, /secret|configmap/i)
    assert.deepEqual(t.proxy.requests.filter(isWrite), [])
  })

  scenario('for a namespace that is missing, unless it may be created', async (t) => {
    const inputs = { namespace: `${t.namespace}-new` }
    t.world.cluster.namespace = inputs.namespace
    await assertRefused(t, await t.deploy(chart, { inputs }), /create-namespace/)
    await assertGone(t, `namespace/${inputs.namespace}`)

    assertStatus(
      await t.deploy(chart, { inputs: { ...inputs, 'create-namespace': true } }),
      'deployed',
    )
    assert(await t.get('configmap/settings'))
  })

  scenario('for a context that does not exist', async (t) => {
    const result = await t.deploy(chart, { inputs: { 'kube-context': 'production' } })

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /production/)
    assert.deepEqual(t.proxy.requests, [])
  })

  scenario('for YAML whose aliases expand without measure', async (t) => {
    const level = (n: number): string =>
      `l${n}: &l${n} [${Array(10)
        .fill(n ? `*l${n - 1}` : 'x')
        .join(', ')}]`
    const result = await t.deploy(chart, {
      inputs: { values: Array.from({ length: 12 }, (_, n) => level(n)).join('\n') },
    })
    assertStatus(result, 'refused')
    assert.match(result.outputs.reason, /alias/i)
    assert.deepEqual(t.proxy.requests, [])
  })
})
