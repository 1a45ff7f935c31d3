import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { load } from 'js-yaml'
import { assertGone, assertMentions, assertRuns, assertStatus } from '../support/assertions.ts'
import { ROOT } from '../support/cluster.ts'
import { gate, openGate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  configMap,
  CRASH,
  deployment,
  hook,
  idleWeb,
  ingress,
  job,
  pod,
  service,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const PAGE = readFileSync(join(ROOT, 'docs/permissions.md'), 'utf8')
const SMALLEST = load(/^## The smallest Role$.*?^```yaml$(.*?)^```$/ms.exec(PAGE)[1]).rules
const WATCHING = SMALLEST.map((rule) => ({ ...rule, verbs: [...rule.verbs, 'list', 'watch'] }))

async function assertRightVerdicts(t, rules) {
  const token = await t.tokenFor(rules)
  const run = t.start([deployment('web'), gate()], { token })
  await untilWaiting(t, run)
  await openGate(t)
  assertStatus(await run.finished, 'deployed')
  await assertRuns(t, 1)

  const result = await t.deploy([deployment('web'), gate(), job('seed', { run: CRASH })], {
    token,
    inputs: { timeout: '1h' },
  })
  assertStatus(result, 'rolled-back')
  assertMentions(result.outputs.reason, /seed/)
  assertMentions(
    result.summary,
    /(right|permission|forbidden|allowed|may not).*(pods|logs)|(pods|logs).*(right|permission|forbidden|allowed)/i,
  )
  await assertRuns(t, 1)
  await assertGone(t, 'job/seed')
}

scenarios('a Role in the namespace', () => {
  scenario('as documented runs tests, also over those of an earlier run', async (t) => {
    const token = await t.tokenFor(SMALLEST)
    const chart = [idleWeb(), job('smoke', { run: 'true', annotations: hook('test') })]
    const deploy = () => t.deploy(chart, { token, inputs: { test: true } })
    assertStatus(await deploy(), 'deployed')
    const first = await t.uid('job/smoke')

    assertStatus(await deploy(), 'deployed')

    assert.notEqual(await t.uid('job/smoke'), first)
  })

  scenario.both(
    'as documented installs, rolls back and uninstalls a chart with hooks',
    async (t) => {
      const token = await t.tokenFor(SMALLEST)
      const events = 'pre-install,pre-upgrade'
      const chart = (version) => [
        configMap(
          'schema',
          { version: `${version}` },
          hook(events, { 'helm.sh/hook-weight': '-1' }),
        ),
        job('migrate', { run: 'true', annotations: hook(events) }),
        service('web'),
        idleWeb(version),
      ]

      assertStatus(await t.deploy(chart(1), { token }), 'deployed')
      const firstMigration = await t.uid('job/migrate')

      const failed = await t.deploy([...chart(2), job('seed', { run: CRASH })], { token })
      assertStatus(failed, 'rolled-back')
      assertMentions(failed.outputs.reason, /seed/)
      assert.equal((await t.get('configmap/schema')).data.version, '1')
      assert.notEqual(await t.uid('job/migrate'), firstMigration)
      await assertRuns(t, 1)

      assertStatus(
        await t.deploy(undefined, { token, inputs: { action: 'uninstall' } }),
        'uninstalled',
      )
      await assertGone(t, 'deployment/web', 'service/web', 'job/seed')
      assert.deepEqual(await t.list('secret'), [])
    },
  )

  scenario.helm3('is enough for the right verdict, with a note on the missing evidence', (t) =>
    assertRightVerdicts(t, WATCHING),
  )

  scenario('is enough without list and watch', (t) => assertRightVerdicts(t, SMALLEST))

  scenario('that lacks a kind of the chart gets a clear answer, and no retries', async (t) => {
    const token = await t.tokenFor(SMALLEST)

    const result = await t.deploy([idleWeb(), ingress('web')], {
      token,
      inputs: { timeout: '1h' },
    })

    assertStatus(result, 'refused')
    assertMentions(result.summary, /ingress/i, /forbidden|403|permission|rights|not allowed/i)
    await assertGone(t, 'deployment/web')
  })

  scenario('that cannot read pods still undoes a chart with a test pod', async (t) => {
    const token = await t.tokenFor(WATCHING)
    const check = pod('check', {
      run: 'true',
      annotations: hook('test', { 'helm.sh/hook-delete-policy': 'hook-succeeded' }),
    })

    assertStatus(
      await t.deploy([idleWeb(), job('seed', { run: CRASH }), check], { token }),
      'removed',
    )

    await assertGone(t, 'deployment/web', 'job/seed')
  })
})
