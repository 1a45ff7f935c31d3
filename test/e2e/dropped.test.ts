import {
  assertDeleted,
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
  remember,
} from '../support/assertions.ts'
import { DENIED, helmWrites } from '../support/fault-proxy.ts'
import {
  KEEP,
  configMap,
  crd,
  database,
  idleWeb,
  ingress,
  namespace,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
const DELETING = { inputs: { 'delete-data': true } }
const placed = (object, namespace) => ({ ...object, metadata: { ...object.metadata, namespace } })

scenarios('what leaves a release', () => {
  scenario.both('stays if it is a CRD that moves to crds/', async (t) => {
    await t.given([idleWeb(), crd(t.group)])
    await t.create(widget(t.group, 'theirs'))
    const assertSameObjects = await remember(t, `crd/widgets.${t.group}`, 'widget/theirs')

    assertStatus(await t.deploy([idleWeb(2)], { ...DELETING, crds: [crd(t.group)] }), 'deployed')

    await assertSameObjects()
  })

  scenario(
    'stays if it is a Namespace with a kept object in it, on an upgrade and an uninstall',
    async (t) => {
      const [first, second] = [`${t.namespace}-a`, `${t.namespace}-b`]
      const vault = (name) => [namespace(name), placed(configMap('data', {}, KEEP), name)]
      for (const name of [first, second]) t.defer(() => t.delete(`namespace/${name}`))
      await t.given([...vault(first), ...vault(second)])
      const assertSameObjects = await remember(t, `namespace/${first}`, `namespace/${second}`)

      assertStatus(await t.deploy(vault(second), DELETING), 'deployed')
      assertStatus(await t.deploy(undefined, { inputs: { action: 'uninstall' } }), 'uninstalled')

      await assertSameObjects()
    },
  )

  scenario(
    'stays if it is a Namespace that holds what others keep or have installed, and goes otherwise',
    async (t) => {
      const [kept, shared, empty] = ['a', 'b', 'c'].map((suffix) => `${t.namespace}-${suffix}`)
      for (const name of [kept, shared, empty]) t.defer(() => t.delete(`namespace/${name}`))
      await t.given([kept, shared, empty].map((name) => namespace(name)))
      await t.create(placed(configMap('data', {}, KEEP), kept))
      await t.helm('install', 'theirs', t.chart([configMap('theirs')]), '--namespace', shared)
      const assertSameObjects = await remember(t, `namespace/${kept}`, `namespace/${shared}`)

      const upgrade = await t.deploy([namespace(shared)], DELETING)
      assertStatus(upgrade, 'deployed')
      assertMentions(upgrade.summary, /ConfigMap\/data, which is marked keep/)
      await assertDeleted(t, `namespace/${empty}`)

      const uninstall = await t.deploy(undefined, { inputs: { action: 'uninstall' } })
      assertStatus(uninstall, 'uninstalled')
      assertMentions(uninstall.summary, /it holds the release theirs/)
      await assertSameObjects()
    },
  )

  scenario("goes if it is a Namespace, though someone's CRD is deleted meanwhile", async (t) => {
    const annex = `${t.namespace}-annex`
    t.defer(() => t.delete(`namespace/${annex}`))
    await t.given([namespace(annex)], { crds: [crd(t.group)] })
    t.proxy.rule = async ({ url }) => {
      if (!url.includes(`/${t.group}/v1/namespaces/${annex}/`)) return
      await t.delete(`crd/widgets.${t.group}`)
      await t.until(async () => !(await t.get('widgets')))
    }

    assertStatus(await t.deploy([idleWeb()], DELETING), 'deployed')

    await assertGone(t, `crd/widgets.${t.group}`)
    await assertDeleted(t, `namespace/${annex}`)
  })

  scenario(
    "stays if it is a kept StatefulSet's claim, when a first install is undone",
    async (t) => {
      const hasClaim = t.when('persistentvolumeclaims')
      t.proxy.rule = (request) =>
        helmWrites('ingresses')(request) ? hasClaim.then(() => DENIED) : undefined

      const result = await t.deploy([
        database('db', t.namespace, { annotations: KEEP }),
        ingress('web'),
      ])

      assertStatus(result, 'removed')
      await assertPresent(t, 'statefulset/db', 'persistentvolumeclaim/data-db-0')
      assertMentions(result.summary, /data-db-0.*StatefulSet\/db still needs it/)
    },
  )
})
