import assert from 'node:assert/strict'
import { assertGone, assertMentions, assertStatus, statuses } from '../support/assertions.ts'
import { isWrite } from '../support/fault-proxy.ts'
import { configMap, crd, hook, idleWeb, image, pod, secret, widget } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const READER = [{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch'] }]
const template = (kind, name, field, value, annotations = {}) =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n  annotations: ${JSON.stringify(annotations)}\n${field}:\n  value: {{ ${value} | quote }}`

/** What charts generate anew in each render. */
const RANDOM = [
  template('Secret', 'password', 'stringData', 'randAlphaNum 20'),
  template('Secret', 'authority', 'stringData', '(genCA "shop" 1).Cert'),
  template('ConfigMap', 'stamp', 'data', 'now | unixEpoch'),
  template('ConfigMap', 'mixed', 'data', 'print uuidv4 "\\n" .Values.mode'),
  template('Secret', 'file', 'data', 'print (genCA "shop" 1).Cert "a: b" | b64enc'),
  template(
    'ConfigMap',
    'hook-{{ randAlpha 8 | lower }}',
    'data',
    '"same"',
    hook('pre-install,pre-upgrade'),
  ),
]

async function planOf(t, chart, { inputs, ...more } = {}) {
  const result = await t.deploy(chart, { inputs: { ...inputs, 'dry-run': true }, ...more })
  assertStatus(result, 'planned')
  return result.outputs['plan-id']
}

const approved = (t, id, chart, { inputs, ...more } = {}) =>
  t.deploy(chart, { inputs: { ...inputs, 'plan-id': id }, ...more })

scenarios('a plan that was approved', () => {
  scenario.both(
    'survives random values, from the first install on, but no other input',
    async (t) => {
      const chart = t.chart([idleWeb(1), ...RANDOM])
      const token = await t.tokenFor(READER)
      const [gentle, strict] = ['gentle', 'strict'].map((mode) => ({
        inputs: { set: `mode=${mode}` },
      }))
      for (const history of [['deployed'], ['superseded', 'deployed']]) {
        const id = await planOf(t, chart, { ...gentle, token })
        assert.equal(await planOf(t, chart, gentle), id)
        assertStatus(await approved(t, id, chart, strict), 'refused')
        assertStatus(await approved(t, id, chart, gentle), 'deployed')
        assert.deepEqual(await statuses(t), history)
      }
    },
  )

  scenario.both(
    'is refused for another chart, a change by hand, or a newer revision',
    async (t) => {
      const chart = (version) => [idleWeb(version), configMap('page', { a: 'x' })]
      await t.given(chart(1))
      const id = await planOf(t, chart(2))

      const other = await approved(t, id, chart(3))
      assertStatus(other, 'refused')
      assertMentions(other.summary, /would do something else/, new RegExp(`^\\+.*${image(3)}`, 'm'))
      assert.equal(other.outputs.changed, 'false')
      assert.equal(other.outputs['plan-id'], await planOf(t, chart(3)))

      await t.delete('configmap/page')
      assertStatus(await approved(t, id, chart(2)), 'refused')
      assert.deepEqual(t.proxy.requests.filter(isWrite), [])

      await t.given(chart(1))
      const late = await approved(t, id, chart(2))
      assertStatus(late, 'refused')
      assertMentions(late.outputs.reason, /has changed since/)
      assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
    },
  )

  scenario.both('survives the date, but not a change beside a random part', async (t) => {
    const stamp = 'print (now | date "2006-01-02") " " (.Files.Get "mode")'
    const chartOf = (mode) =>
      t.chart([template('ConfigMap', 'stamp', 'data', stamp)], { files: { mode } })
    const [yesterday, today] = ['Etc/GMT+12', 'Etc/GMT-14'].map((TZ) => ({ env: { TZ } }))
    await t.given(chartOf('first'))
    const id = await planOf(t, chartOf('gentle'), yesterday)

    assertStatus(await approved(t, id, chartOf('strict'), today), 'refused')
    assertStatus(await approved(t, id, chartOf('gentle'), today), 'deployed')
  })

  scenario.helm3('covers what a test with a random name runs, and --force', async (t) => {
    const chartOf = (run) => [
      pod('test-{{ randAlpha 5 | lower }}', { run, annotations: hook('test') }),
    ]
    const inputs = { test: true }
    await t.given(chartOf('true'))
    const id = await planOf(t, chartOf('true'), { inputs })

    assert.equal(await planOf(t, chartOf('true'), { inputs }), id)
    assert.notEqual(await planOf(t, chartOf('false'), { inputs }), id)
    assert.notEqual(
      await planOf(t, chartOf('true'), { inputs: { ...inputs, 'helm-args': '--force' } }),
      id,
    )
  })

  scenario('covers a secret, and what a lookup finds', async (t) => {
    const found = `(lookup "v1" "ConfigMap" .Release.Namespace "outside").data.a`
    const chart = t.chart([
      secret('login', { password: '{{ .Values.password }}' }),
      template('ConfigMap', 'copy', 'data', found),
    ])
    const withPassword = (text) => ({ inputs: { 'secret-set': `password=${text}` } })
    await t.create(configMap('outside', { a: 'x' }))
    assertStatus(await t.deploy(chart, withPassword('first-word')), 'deployed')
    const id = await planOf(t, chart, withPassword('second-word'))

    assertStatus(await approved(t, id, chart, withPassword('third-word')), 'refused')
    await t.patch('configmap/outside', { data: { a: 'y' } })
    assertStatus(await approved(t, id, chart, withPassword('second-word')), 'refused')
    await t.patch('configmap/outside', { data: { a: 'x' } })
    assertStatus(await approved(t, id, chart, withPassword('second-word')), 'deployed')
  })

  scenario.both('holds for a whole stack, with its CRDs and its new namespace', async (t) => {
    const home = `${t.namespace}-new`
    t.defer(() => t.delete(`namespace/${home}`))
    const inputs = { namespace: home, 'create-namespace': true }
    const stackOf = (version) => ({
      base: { chart: RANDOM, crds: [crd(t.group)] },
      app: {
        chart: [idleWeb(version), widget(t.group, 'one')],
        needs: ['base'],
        'wait-exclude': 'Widget/*',
      },
    })
    const id = await planOf(t, undefined, { stack: stackOf(1), inputs })

    const other = await approved(t, id, undefined, { stack: stackOf(2), inputs })
    assertStatus(other, 'refused')
    assertMentions(other.summary, new RegExp(`^\\+.*${image(2)}`, 'm'))
    await assertGone(t, `namespace/${home}`, `crd/widgets.${t.group}`)
    assertStatus(await approved(t, id, undefined, { stack: stackOf(1), inputs }), 'deployed')
  })

  scenario.helm3('holds for a rollback and an uninstall too', async (t) => {
    for (const version of [1, 2]) await t.given([idleWeb(version)])
    const [back, away] = ['rollback', 'uninstall'].map((action) => ({ inputs: { action } }))
    const [ofRollback, ofUninstall] = [
      await planOf(t, undefined, back),
      await planOf(t, undefined, away),
    ]

    assertStatus(await approved(t, ofRollback, undefined, away), 'refused')
    assertStatus(await approved(t, ofRollback, undefined, back), 'deployed')
    assertStatus(await approved(t, ofUninstall, undefined, away), 'refused')
    const beforeDrift = await planOf(t, undefined, away)
    await t.kubectl('set', 'image', 'deployment/web', `app=${image(3)}`)
    assertStatus(await approved(t, beforeDrift, undefined, away), 'refused')
    assertStatus(
      await approved(t, await planOf(t, undefined, away), undefined, away),
      'uninstalled',
    )
  })
})
