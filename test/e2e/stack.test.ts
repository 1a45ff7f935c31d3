import assert from 'node:assert/strict'
import { join } from 'node:path'
import { assertGone, assertMentions, assertStatus } from '../support/assertions.ts'
import { ROOT } from '../support/cluster.ts'
import { jobsCreated } from '../support/gates.ts'
import {
  broken,
  configMap,
  crd,
  deployment,
  hook,
  idleWeb,
  image,
  job,
  namespace,
  secret,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const run = (t, stack, inputs?, more?) => t.deploy(undefined, { stack, inputs, ...more })
const chain = (db, api) => ({ db: { chart: db }, api: { chart: api, needs: ['db'] } })
const statusesOf = async (t, release) => (await t.history(release)).map(({ status }) => status)
const template = (name, value) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name} }\ndata:\n  seen: {{ ${value} | quote }}`
const seen = async (t, name) => (await t.get(`configmap/${name}`)).data.seen

scenarios('a stack', () => {
  scenario.both(
    'is undone whole, and runs no hook of a release that has not changed',
    async (t) => {
      const migration = job('migrate', {
        run: 'true',
        annotations: hook('pre-install,pre-upgrade'),
      })
      const stackOf = (version, api) => ({
        db: { chart: [configMap('db'), migration] },
        web: { chart: [idleWeb(version)], needs: ['db'] },
        api: { chart: api, needs: ['web'] },
      })
      assertStatus(await run(t, stackOf(1, [configMap('api')])), 'deployed')
      const jobs = await jobsCreated(t)
      const cache = { chart: [configMap('cache')] }

      const result = await run(t, { cache, ...stackOf(2, [broken('api')]) })
      assertStatus(result, 'rolled-back')
      assert.equal((await t.get('deployment/web')).spec.template.spec.containers[0].image, image(1))
      await assertGone(t, 'configmap/cache', 'deployment/api')
      assert.deepEqual([await statusesOf(t, 'db'), await jobs()], [['deployed'], ['migrate']])
      const left = (await t.list('secrets')).filter(({ type }) => type === 'steady-helm/lock')
      assert.deepEqual(left, [])
    },
  )

  scenario.both('takes a kind, and then a field, from an earlier release', async (t) => {
    const sized = { size: { type: 'integer' } }
    const first = chain([crd(t.group)], [widget(t.group, 'one')])
    const second = chain([crd(t.group, sized)], [widget(t.group, 'one', { size: 2 })])
    for (const stack of [first, second]) {
      const planned = await run(t, stack, { 'dry-run': true })
      assertStatus(planned, 'planned')
      assertMentions(planned.summary, /Widget\/one/)
      assertStatus(await run(t, stack, { 'wait-exclude': 'Widget/*' }), 'deployed')
    }
    assert.deepEqual((await t.get('widget/one')).spec, { size: 2 })
  })

  scenario.both('is refused whole for a mistake in a release that comes later', async (t) => {
    const mistakes = [
      [deployment('api', { spec: { replica: 1 } }), /^api: .*unknown field.*replica/],
      [widget(t.group, 'one'), /^api: .*no matches for kind "Widget"/],
      [
        '{{ $own := lookup "v1" "Secret" .Release.Namespace "tls" }}{{ fail "no key" }}',
        /^api: .*no key/,
      ],
    ]
    for (const [object, reason] of mistakes) {
      const result = await run(t, chain([configMap('db')], [object]))
      assertStatus(result, 'refused')
      assert.match(result.outputs.reason, reason)
    }
    assert.deepEqual(await t.history('db'), [])
  })

  scenario.both('plans a release again once what it looks up is there', async (t) => {
    const found = '(lookup "v1" "ConfigMap" .Release.Namespace "db").data.host'
    const stackOf = (host) =>
      chain([configMap('db', { host })], [template('api', `required "no db" ${found}`)])
    assertStatus(await run(t, stackOf('one'), { 'dry-run': true }), 'planned')
    for (const host of ['one', 'two']) {
      assertStatus(await run(t, stackOf(host)), 'deployed')
      assert.equal(await seen(t, 'api'), host)
    }
  })

  scenario.both(
    'moves an object to a later release, and takes a namespace from an earlier one',
    async (t) => {
      const other = `${t.namespace}-other`
      t.defer(() => t.delete(`namespace/${other}`))
      assertStatus(await run(t, chain([configMap('page')], [])), 'deployed')
      const stack = {
        ...chain([namespace(other)], [configMap('page')]),
        far: { chart: [configMap('far')], namespace: other, needs: ['db'] },
      }
      assertStatus(await run(t, stack, { 'dry-run': true }), 'planned')
      assertStatus(await run(t, stack), 'deployed')
      const { annotations } = (await t.get('configmap/page')).metadata
      assert.equal(annotations['meta.helm.sh/release-name'], 'api')
      assertStatus(await run(t, stack, { action: 'uninstall' }), 'uninstalled')
    },
  )

  scenario("hides one release's secrets in the output of the others", async (t) => {
    const [given, made] = ['correct-horse-7', 'battery-staple-9']
    const stack = {
      db: {
        chart: [secret('db', { made }), template('db', 'len .Values.password')],
        'secret-set': { password: { env: 'DB_PASSWORD' } },
      },
      api: {
        chart: [configMap('api')],
        needs: ['db'],
        'verify-command': `echo "login $DB_PASSWORD ${made}"; exit 1`,
      },
    }
    const result = await run(t, stack, {}, { env: { DB_PASSWORD: given } })
    assertStatus(result, 'removed')
    assertMentions(result.log, /^\[api\] .*login \*\*\* \*\*\*/m)
    const shown = [
      result.log.replace(/^::add-mask::.*/gm, ''),
      result.summary,
      JSON.stringify(result.report),
    ]
    assert.doesNotMatch(shown.join(), new RegExp(`${given}|${made}`))
  })

  scenario.both(
    'from the CLI, finds files beside its own, and gives Helm values as written',
    async (t) => {
      const chart = t.chart([template('"{{ .Release.Name }}"', 'toJson .Values')])
      t.file('deploy/base.yaml', 'from: file\n')
      t.file('deploy/marker', '')
      const stack = t.file(
        'deploy/shop.yaml',
        [
          'releases:',
          '  api:',
          `    chart: ../${chart.split('/').at(-1)}`,
          '    value-files: base.yaml',
          '    values: { flag: yes, mode: 0755, text: "yes" }',
          '    set-string: { tag: own }',
          '    verify-command: test -e marker',
        ].join('\n'),
      )
      const flags = [
        '--stack',
        stack,
        '-n',
        t.namespace,
        '--set-string',
        'tag=step',
        '--set',
        'all=1',
      ]
      const cli = (action) =>
        t.spawn(process.execPath, [join(ROOT, 'dist/cli.js'), action, ...flags]).finished
      assert((await cli('deploy')).ok)
      const values = { all: 1, flag: true, from: 'file', mode: 493, tag: 'own', text: 'yes' }
      assert.deepEqual(JSON.parse(await seen(t, 'api')), values)
      assertMentions((await cli('status')).log, /The stack shop: 1 of 1 release healthy/)
    },
  )
})
