import assert from 'node:assert/strict'
import { assertMentions, assertRuns, assertStatus, assertWarns } from '../support/assertions.ts'
import {
  broken,
  configMap,
  deployment,
  idleWeb,
  image,
  secret,
  SERVE,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const by = (actor, digit) => ({ env: { GITHUB_ACTOR: actor, GITHUB_SHA: digit.repeat(40) } })
const act = (t, action, inputs?, options?) =>
  t.deploy(undefined, { inputs: { action, ...inputs }, ...options })
const readOnly = (resources) => [{ apiGroups: ['*'], resources, verbs: ['get', 'list'] }]

scenarios('what is live', () => {
  scenario('a rolling update shows before and after, and that it kept its replica', async (t) => {
    await t.deploy([deployment('web')], by('deployer', '1'))
    const inputs = { commit: 'ABCDEF1', 'app-version': '2.0 beta', 'verify-command': 'true' }
    const labelled = configMap('about', { version: '{{ .Chart.AppVersion }}' })

    const result = await t.deploy([deployment('web', { version: 2, run: SERVE }), labelled], {
      inputs,
    })

    assertMentions(
      result.summary,
      /Before\*\* \| 1 \| \[1111111/,
      /After\*\* \| 2 \| \[abcdef1.*app 2\.0 beta/,
      /kept at least 1 replica/,
      /✓ verify/,
    )
    assert.equal((await t.get('configmap/about')).data.version, '2.0 beta')
    assert.deepEqual([result.outputs.commit, result.outputs.drifted], ['abcdef1', 'false'])
  })

  scenario.helm3('status tells the history, with only the right to read', async (t) => {
    await t.deploy([idleWeb(1)], by('first-deployer', '1'))
    await t.deploy([idleWeb(2)], by('second-deployer', '2'))
    await t.given([idleWeb(3)])
    assert.equal((await act(t, 'status')).outputs.commit, '')
    await t.deploy([idleWeb(1), broken()], by('second-deployer', '4'))
    assertStatus(await act(t, 'rollback', { revision: '4'.repeat(7) }), 'refused')
    assertStatus(
      await act(t, 'rollback', { revision: '1'.repeat(7) }, by('on-call', '9')),
      'deployed',
    )
    await assertRuns(t, 1)
    const token = await t.tokenFor(readOnly(['*']))
    t.proxy.requests.length = 0

    const result = await act(t, 'status', { environment: 'production' }, { token })

    assertStatus(result, 'reported')
    const { revision, commit, healthy, drifted, changed } = result.outputs
    assert.deepEqual(
      [revision, commit, healthy, drifted, changed],
      ['6', '1'.repeat(40), 'true', 'false', 'false'],
    )
    assert.deepEqual(
      result.report.history.map((one) => [one.commit?.[0], (one.rollback ?? one).actor]),
      [
        ['1', 'on-call'],
        [undefined, 'second-deployer'],
        ['4', 'second-deployer'],
        [undefined, undefined],
        ['2', 'second-deployer'],
        ['1', 'first-deployer'],
      ],
    )
    assert.match(result.summary, /\| 4 \|.*failed.*actions\/runs\/\d+.*Deployment\/broken/)
    assert.deepEqual(
      t.proxy.requests.filter(({ method }) => method !== 'GET'),
      [],
    )
    assert.deepEqual(result.report.warnings, [])
  })

  scenario(
    'status says what is unhealthy, what it may not read, and what is not there',
    async (t) => {
      const absent = await act(t, 'status')
      assertStatus(absent, 'reported')
      assert.match(absent.outputs.headline, /shop is not installed/)
      await t.deploy([broken(), configMap('page')], { inputs: { 'rollback-on-failure': false } })

      const result = await act(
        t,
        'status',
        {},
        { token: await t.tokenFor(readOnly(['secrets', 'deployments'])) },
      )

      assertStatus(result, 'reported')
      assert.match(result.outputs.headline, /runs the failed revision 1, and is not healthy/)
      assert.equal(result.outputs.drifted, '')
      assertWarns(result, /ConfigMap, so it was not checked for drift/)
    },
  )

  scenario.both('drift shows in status and in a dry run, and a deploy undoes it', async (t) => {
    const resources = { requests: { cpu: 0.01 } }
    const web = deployment('web', { spec: { replicas: 0 }, container: { resources, stdin: false } })
    const chart = t.chart([
      web,
      configMap('page', { a: 'x', b: 'y' }),
      configMap('other'),
      secret('login', { password: 'as-deployed' }),
    ])
    const inputs = t.helmMajor === 4 ? { 'helm-args': '--force-conflicts' } : {}
    const dryRun = () => t.deploy(chart, { inputs: { ...inputs, 'dry-run': true } })
    const flags = ({ outputs }) => [outputs.changed, outputs.drifted]
    await t.deploy(chart)
    await t.kubectl('rollout', 'restart', 'deployment/web')
    assert.deepEqual(flags(await dryRun()), ['false', 'false'])
    await t.kubectl('set', 'image', 'deployment/web', `app=${image(3)}`)
    await t.patch('configmap/page', { data: { a: 'edited', b: null } })
    await t.patch('secret/login', { stringData: { password: 'set-by-hand' } })
    await t.delete('configmap/other')

    const [status, planned] = [await act(t, 'status'), await dryRun()]

    assert.deepEqual(
      [flags(status), flags(planned)],
      [
        ['false', 'true'],
        ['true', 'true'],
      ],
    )
    for (const { summary, outputs } of [status, planned]) {
      assert.deepEqual(JSON.parse(outputs.images), [image(3)])
      assertMentions(
        summary,
        /ConfigMap\/other was deleted/,
        /page was changed at data.a, data.b/,
        /login was changed at data.password/,
        /^- {2}a: edited/m,
        new RegExp(`^-.*${image(3)}`, 'm'),
      )
      assert.doesNotMatch(summary, new RegExp(`set-by-hand|${btoa('set-by-hand')}`))
    }
    assert.match(planned.summary, /changed Deployment\/web \(drift\)/)
    assert.deepEqual(flags(await t.deploy(chart, { inputs })), ['true', 'true'])
    assert.deepEqual(flags(await dryRun()), ['false', 'false'])
  })

  scenario.helm3('a misspelt field that plain Helm let through is no drift', async (t) => {
    const container = { securityContext: { fsGroup: 1, runAsUser: 1 } }
    await t.given([deployment('web', { spec: { replicas: 0 }, container })])
    assert.equal((await act(t, 'status')).outputs.drifted, 'false')

    const path = '/spec/template/spec/containers/0/readinessProbe'
    await t.kubectl(
      'patch',
      'deployment/web',
      '--type=json',
      '--patch',
      JSON.stringify([{ op: 'remove', path }]),
    )
    assert.deepEqual((await act(t, 'status')).report.drift[0].fields, [
      'spec.template.spec.containers[0].readinessProbe',
    ])
  })

  scenario("a rollback's dry run names its target, and hides only the values", async (t) => {
    const chart = (mode) => [
      deployment('web', { image: '{{ .Values.image }}', spec: { replicas: 0 } }),
      configMap('page', { mode, dsn: '{{ .Values.dsn }}' }),
    ]
    for (const [version, mode] of [
      [1, 'gentle'],
      [2, 'strict'],
    ]) {
      const inputs = { set: `image=${image(version)}`, 'secret-set': `dsn=swordfish-${version}` }
      await t.deploy(chart(mode), { inputs })
    }

    const { summary } = await act(t, 'rollback', { 'dry-run': true })

    assertMentions(
      summary,
      /rollback to revision 1/,
      /^\+ {2}mode: gentle/m,
      new RegExp(`^\\+.*${image(1)}`, 'm'),
    )
    assert.doesNotMatch(summary, /swordfish/)
  })
})
