import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
  assertWarns,
  remember,
} from '../support/assertions.ts'
import { crd, hook, idleWeb, widget } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const SIZE = { size: { type: 'integer' } }
const one = (t, spec) => widget(t.group, 'one', spec, { 'steady-helm/wait': 'false' })

async function specFields(t) {
  const { spec } = await t.get(`crd/widgets.${t.group}`)
  return Object.keys(spec.versions[0].schema.openAPIV3Schema.properties.spec.properties ?? {})
}

scenarios('CRDs', () => {
  scenario("are waited for without reading everyone else's, which can be huge", async (t) => {
    const other = `more.${t.group}`
    t.defer(() => t.delete(`crd/widgets.${other}`))

    assertStatus(await t.deploy([crd(t.group), crd(other)]), 'deployed')

    const lists = t.proxy.requests.filter(
      ({ method, url }) => method === 'GET' && url.includes('/customresourcedefinitions?'),
    )
    assert.deepEqual([...new Set(lists.map(({ url }) => url.includes('Selector=')))], [true])
  })

  scenario.both(
    'those in crds/ are created on an upgrade, and updated only when asked',
    async (t) => {
      await t.given([idleWeb()])
      assertStatus(await t.deploy([idleWeb(), one(t)], { crds: [crd(t.group)] }), 'deployed')
      const assertSameObjects = await remember(t, `crd/widgets.${t.group}`, 'widget/one')
      const crds = [crd(t.group, SIZE)]

      const differing = await t.deploy([idleWeb(2), one(t)], { crds })
      assertStatus(differing, 'deployed')
      assertWarns(differing, /widgets\./)
      assert.deepEqual(await specFields(t), [])

      assertStatus(
        await t.deploy([idleWeb(3), one(t, { size: 2 })], { crds, inputs: { crds: 'update' } }),
        'deployed',
      )
      assert.equal((await t.get('widget/one')).spec.size, 2)
      await assertSameObjects()
    },
  )

  scenario.both('a changed one in templates upgrades cleanly', async (t) => {
    await t.given([crd(t.group)])

    assertStatus(await t.deploy([crd(t.group, SIZE)]), 'deployed')

    assert.deepEqual(await specFields(t), ['size'])
  })

  scenario.helm3('crds: skip creates none, and a crd-install hook gets a warning', async (t) => {
    const result = await t.deploy([idleWeb(), crd(t.group, {}, hook('crd-install'))], {
      crds: [crd(t.group)],
      inputs: { crds: 'skip' },
    })

    assertStatus(result, 'deployed')
    assertWarns(result, /crd-install/)
    await assertGone(t, `crd/widgets.${t.group}`)
  })

  scenario.both('one in templates/ can come with objects of its kind', async (t) => {
    assertStatus(await t.deploy([crd(t.group), widget(t.group, 'one')]), 'deployed')
    assertStatus(
      await t.deploy([crd(t.group, { size: { type: 'integer' } }), widget(t.group, 'one')]),
      'deployed',
    )

    await assertPresent(t, 'widget/one')
  })

  scenario('one that a hook makes must be Established', async (t) => {
    const twin = crd(t.group, {}, hook('pre-install'))
    twin.metadata.name = `twins.${t.group}`
    twin.spec.names = { plural: 'twins', kind: 'Widget' }
    await t.create(crd(t.group))
    t.defer(() => t.delete(`crd/twins.${t.group}`))

    const result = await t.deploy([idleWeb(), twin])

    assertStatus(result, 'removed')
    assertMentions(result.outputs.reason, /twins/)
  })
})
