import assert from 'node:assert/strict'
import { assertGone, assertMentions, assertRuns, assertStatus } from '../support/assertions.ts'
import { untilWaiting } from '../support/journal.ts'
import { ALL_RIGHTS, crd, idleWeb, widget } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

function crdWithColumn(group, name) {
  const definition = crd(group)
  const column = { name, type: 'string', jsonPath: '.status.mode' }
  definition.spec.versions[0].additionalPrinterColumns = [column]
  return definition
}

const rulesFor = ({ group }, current = "status.mode == 'Purring'") =>
  JSON.stringify([
    { apiVersion: `${group}/v1`, kind: 'Widget', current, failed: "status.mode == 'Running'" },
  ])
const report = (t, mode) => t.patch('widget/one/status', { status: { mode } })
const untilLogged = (t, run, pattern) => t.until(() => pattern.test(run.log), run)

scenarios('a custom resource', () => {
  for (const [helm, source] of [
    [3, 'its CRD'],
    [4, 'the API server, without the right to read CRDs'],
  ]) {
    scenario.on(helm)(`is judged by the printer columns from ${source}`, async (t) => {
      await t.given([idleWeb()], { crds: [crdWithColumn(t.group, 'Status')] })
      const token = helm === 4 ? await t.tokenFor(ALL_RIGHTS) : undefined

      const run = t.start([idleWeb(2), widget(t.group, 'one')], { token })
      await untilLogged(t, run, /has not reported Status yet/)
      await report(t, 'Provisioning')
      await untilLogged(t, run, /Status is Provisioning/)
      await report(t, 'Running')
      const result = await run.finished

      assertStatus(result, 'deployed')
      assert.equal(result.outputs.healthy, 'true')
    })
  }

  scenario('that is only configuration is not held up by a column of its spec', async (t) => {
    const definition = crd(t.group, { state: { type: 'string' } })
    const columns = [{ name: 'State', type: 'string', jsonPath: '.spec.state' }]
    Object.assign(definition.spec.versions[0], {
      subresources: {},
      additionalPrinterColumns: columns,
    })
    await t.given([idleWeb()], { crds: [definition] })
    const chart = [widget(t.group, 'one'), widget(t.group, 'two', { state: 'Offline' })]

    assertStatus(await t.deploy(chart, { token: await t.tokenFor(ALL_RIGHTS) }), 'deployed')
  })

  scenario('is healthy only once a rule can read its status', async (t) => {
    const crds = [crdWithColumn(t.group, 'Size')]
    const configured = await t.deploy([idleWeb(), widget(t.group, 'one')], { crds })
    assert.deepEqual([configured.outputs.status, configured.outputs.healthy], ['deployed', 'true'])
    await report(t, 'Purring')

    const unknown = await t.deploy([idleWeb(2), widget(t.group, 'one')])
    assert.deepEqual([unknown.outputs.status, unknown.outputs.healthy], ['deployed', ''])
    assertMentions(unknown.summary, /Widget.one/, /mode: Purring/, /ready-rules/)

    const { rule } = unknown.report.objects.find(({ kind }) => kind === 'Widget').unread
    const inputs = { 'ready-rules': rule }
    const known = await t.deploy([idleWeb(3), widget(t.group, 'one')], { inputs })
    assert.deepEqual([known.outputs.status, known.outputs.healthy], ['deployed', 'true'])
  })

  scenario('is refused with a rule that does not parse', async (t) => {
    await t.given([idleWeb()])

    const result = await t.deploy([idleWeb(2)], { inputs: { 'ready-rules': rulesFor(t, 'a ==') } })

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /"current" of Widget/)
    assert.equal((await t.history()).length, 1)
  })

  scenario("fails by the user's rule, which a lost runner's successor uses too", async (t) => {
    await t.given([idleWeb()], { crds: [crdWithColumn(t.group, 'Status')] })
    const inputs = { 'ready-rules': rulesFor(t) }
    const run = t.start([idleWeb(2), widget(t.group, 'one')], { inputs })
    await untilWaiting(t, run)
    await run.lose()
    await report(t, 'Running')

    const result = await t.deploy([idleWeb(3)])

    assertStatus(result, 'deployed')
    assertMentions(result.log, /ended as rolled-back.*"failed" is true/)
    await assertRuns(t, 3)
    await assertGone(t, 'widget/one')
  })
})
