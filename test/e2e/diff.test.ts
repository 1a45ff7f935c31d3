// What a reviewer is told of a dry run.
import assert from 'node:assert/strict'
import { assertMentions, assertStatus, assertWarns } from '../support/assertions.ts'
import {
  broken,
  claim,
  configMap,
  crd,
  deployment,
  hook,
  idleWeb,
  image,
  job,
  KEEP,
  pod,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const TIME = '\\d{4}-\\d\\d-\\d\\dT[\\d:]+Z'
const dryRun = (t, chart, inputs?, more?) =>
  t.deploy(chart, { inputs: { 'dry-run': true, ...inputs }, ...more })
const openingOf = ({ summary }) => summary.split('\n\n')[1].split('\n')
const idle = (name, options?) => deployment(name, { spec: { replicas: 0 }, ...options })

scenarios('a diff', () => {
  scenario.both('starts with pods, images, hooks, deletions and adoptions', async (t) => {
    const reader = idle('reader', { container: { envFrom: [{ configMapRef: { name: 'page' } }] } })
    const leaving = ['old', 'marked-later'].map((name) => configMap(name))
    const staying = [configMap('marked', {}, KEEP), claim('uploads')]
    const before = [idleWeb(1), reader, configMap('page', { a: 'x' }), ...leaving, ...staying]
    await t.helm('install', 'shop', t.chart(before))
    await t.kubectl('annotate', 'configmap/marked-later', 'helm.sh/resource-policy=keep')
    await t.helm('install', 'legacy', t.chart([idle('worker')]))
    await t.kubectl(
      'create',
      'configmap',
      'by-hand',
      '--from-literal=a=its-owners',
      '--from-literal=b=same',
    )
    const chart = [
      ...[idleWeb(2), reader, configMap('page', { a: 'y' }), idle('worker', { version: 2 })],
      configMap('by-hand', { a: 'z', b: 'same' }),
      job('migrate', { run: 'true', annotations: hook('pre-install,pre-upgrade') }),
      job('seed', { run: 'true', annotations: hook('post-install') }),
      pod('smoke', { run: 'true', annotations: hook('test') }),
    ]

    const result = await dryRun(t, chart, { 'take-ownership': true })

    assertStatus(result, 'planned')
    assert.deepEqual(openingOf(result), [
      '- Replaces the pods of Deployment/web, Deployment/worker, Deployment/reader',
      `- Changes the image of Deployment/web, Deployment/worker: ${image(1)} → ${image(2)}`,
      '- Runs the hook Job/migrate (pre-upgrade)',
      '- Deletes ConfigMap/old',
      '- Adopts ConfigMap/by-hand from kubectl-create',
      `- Adopts Deployment/worker from the release legacy in namespace ${t.namespace}`,
    ])
    assertMentions(result.summary, /kept ConfigMap\/marked-later/, /^ {3}b: same/m)
    for (const text of [result.summary, result.log]) {
      assert.doesNotMatch(
        text,
        /its-owners|smoke|removed \w+\/(marked|uploads)|added \w+\/(worker|by-hand)/,
      )
    }
    const tested = await dryRun(t, chart, { 'take-ownership': true, test: true })
    assertMentions(
      tested.summary,
      /Runs the hooks Job\/migrate \(pre-upgrade\), Pod\/smoke \(test\)/,
    )

    const uninstall = await dryRun(t, undefined, { action: 'uninstall' })
    assert.match(openingOf(uninstall)[0], /^- Deletes .*ConfigMap\/old/)
    assert.doesNotMatch(openingOf(uninstall)[0], /marked/)
  })

  scenario('of a CRD shows what the chart changes, and no default', async (t) => {
    const text = { type: 'string' }
    await t.given([configMap('page')], { crds: [crd(t.group, { size: text, colour: text })] })
    const crds = [crd(t.group, { size: { ...text, nullable: false }, weight: text })]

    const { report } = await dryRun(t, [configMap('page')], { crds: 'update' }, { crds })

    const edited = report.changes[0].diff.split('\n').filter((line) => /^[-+]/.test(line))
    assert.deepEqual(edited.map((line) => line.replace(/ +/, ' ')).sort(), [
      '+ type: string',
      '+ weight:',
      '- colour:',
      '- type: string',
    ])
  })

  scenario.both(
    'names who changed a field and when, and a rollback says that it undoes it',
    async (t) => {
      for (const a of ['x', 'y']) {
        await t.given([configMap('page', { a, b: 'stated', c: 'stated' })])
      }
      await t.kubectl('patch', 'configmap/page', '--patch', '{"data":{"b":"edited","c":null}}')
      const drift = `ConfigMap/page was changed at data.b, data.c \\(data.b by kubectl-patch, ${TIME}\\)`

      const status = await t.deploy(undefined, { inputs: { action: 'status' } })
      const planned = await dryRun(t, undefined, { action: 'rollback' })
      const done = await t.deploy(undefined, { inputs: { action: 'rollback' } })

      const way = t.helmMajor === 4 ? 'deploy once with --force-conflicts' : 'deploy\\.'
      assertMentions(status.summary, new RegExp(`${drift}.*To undo it, ${way}`))
      assert.match(openingOf(planned)[0], new RegExp(`Undoes a change by hand: ${drift}`))
      assertWarns(done, new RegExp(`undoes a change by hand: ${drift}`))
      assert.deepEqual((await t.get('configmap/page')).data, { a: 'x', b: 'stated', c: 'stated' })
    },
  )

  scenario.both(
    'tells of a key set by hand that a rollback brings back, and of a failed target',
    async (t) => {
      await t.given([configMap('page', { a: 'x', b: 'stated' })])
      await t.given([configMap('page', { a: 'x' })])
      await t.deploy([configMap('page', { a: 'x' }), broken()])
      await t.kubectl('patch', 'configmap/page', '--patch', '{"data":{"b":"hotfix"}}')
      const back = (revision) => dryRun(t, undefined, { action: 'rollback', revision })

      assert.match(
        openingOf(await back(1))[0],
        /Undoes .*page was changed at data.b \(by kubectl-patch/,
      )
      assertWarns(await back(3), /revision 3, which had failed: .*broken/)
    },
  )

  scenario('by an account that only reads foresees a conflict, and a pause', async (t) => {
    await t.given([idleWeb(1), configMap('page', { a: 'x' })])
    await t.kubectl('patch', 'configmap/page', '--patch', '{"data":{"a":"edited"}}')
    await t.kubectl('rollout', 'pause', 'deployment/web')
    const token = await t.tokenFor([{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list'] }])

    const result = await dryRun(t, [idleWeb(2), configMap('page', { a: 'x' })], {}, { token })

    assertWarns(result, /will meet a conflict: ConfigMap\/page .*--force-conflicts/)
    assert.doesNotMatch(result.summary, /Undoes|Replaces the pods/)
  })

  for (const validate of ['strict', 'off']) {
    scenario(`a conflict names its manager and time, with validate: ${validate}`, async (t) => {
      await t.given([configMap('page', { a: 'x' })])
      await t.kubectl('patch', 'configmap/page', '--patch', '{"data":{"a":"edited"}}')
      const deploy = (a) => t.deploy([configMap('page', { a })], { inputs: { validate } })

      const { outputs } = await deploy('y')

      const conflict = `"kubectl-patch" \\(changed at ${TIME}\\).*data.a.*give the chart the same value`
      assert.match(outputs.reason, new RegExp(conflict))
      assertStatus(await deploy('edited'), 'deployed')
    })
  }
})
