import assert from 'node:assert/strict'
import { assertGone, assertMentions, assertPresent, assertStatus } from '../support/assertions.ts'
import { crd, object, operator, widget } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const setFinalizers = (t, finalizers) => t.patch('widget/one', { metadata: { finalizers } })

/** The Deployment stands for the operator of the Widget. */
async function givenAnOperator(t) {
  await t.given([...operator('web'), widget(t.group, 'one')], { crds: [crd(t.group)] })
  await setFinalizers(t, ['example.test/cleanup'])
}

scenarios('an uninstall', () => {
  scenario.helm3(
    'leaves an operator until its objects are gone, and says what holds them',
    async (t) => {
      await givenAnOperator(t)

      const stuck = await t.deploy(undefined, { inputs: { action: 'uninstall', timeout: '5s' } })

      assertStatus(stuck, 'failed')
      assertMentions(stuck.outputs.reason, /Widget\/one.*example\.test\/cleanup/)
      await assertPresent(t, 'deployment/web')

      await setFinalizers(t, null)
      assertStatus(await t.deploy(undefined, { inputs: { action: 'uninstall' } }), 'uninstalled')
      await assertGone(t, 'deployment/web', 'widget/one')
    },
  )

  scenario(
    'deletes an aggregated ClusterRole before its parts, or it could come back',
    async (t) => {
      const [part, whole] = ['a', 'b'].map((suffix) => `${t.namespace}-${suffix}`)
      const role = (name, rest) => object('rbac.authorization.k8s.io/v1', 'ClusterRole', name, rest)
      const labels = { joins: whole }
      const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }]
      for (const name of [part, whole]) t.defer(() => t.delete(`clusterrole/${name}`))
      await t.given([
        role(part, { rules, metadata: { name: part, labels } }),
        role(whole, { aggregationRule: { clusterRoleSelectors: [{ matchLabels: labels }] } }),
      ])
      await t.until(async () => (await t.get(`clusterrole/${whole}`)).rules)
      const wholeAtDeleteOfPart = new Set()
      t.proxy.rule = async ({ method, url }) => {
        if (method === 'DELETE' && url.endsWith(part)) {
          wholeAtDeleteOfPart.add(await t.get(`clusterrole/${whole}`))
        }
      }

      assertStatus(await t.deploy(undefined, { inputs: { action: 'uninstall' } }), 'uninstalled')

      assert.deepEqual([...wholeAtDeleteOfPart], [null])
    },
  )
})
