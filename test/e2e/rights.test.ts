import { assertGone, assertMentions, assertRuns, assertStatus } from '../support/assertions.ts'
import { gate, openGate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import { CRASH, configMap, deployment, hook, idleWeb, job, pod } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const BY_NAME = ['get', 'create', 'update', 'patch', 'delete']

/**
 * Helm's records, and the kinds in these charts. No pods, ReplicaSets, events or logs, and nothing
 * cluster-wide.
 */
const rules = (verbs) => [
  { apiGroups: [''], resources: ['secrets'], verbs: [...BY_NAME, 'list'] },
  { apiGroups: ['', 'apps', 'batch'], resources: ['services', 'deployments', 'jobs'], verbs },
]

async function assertRightVerdicts(t, verbs) {
  const token = await t.tokenFor(rules(verbs))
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
  scenario.both('is enough for the right verdict, with a note on the missing evidence', (t) =>
    assertRightVerdicts(t, [...BY_NAME, 'list', 'watch']),
  )

  scenario('is enough without list and watch', (t) => assertRightVerdicts(t, BY_NAME))

  scenario('that lacks a kind of the chart gets a clear answer, and no retries', async (t) => {
    const token = await t.tokenFor(rules(BY_NAME))

    const result = await t.deploy([idleWeb(), configMap('settings')], {
      token,
      inputs: { timeout: '1h' },
    })

    assertStatus(result, 'refused')
    assertMentions(result.summary, /configmap/i, /forbidden|403|permission|rights|not allowed/i)
    await assertGone(t, 'deployment/web')
  })

  scenario('that cannot read pods still undoes a chart with a test pod', async (t) => {
    const token = await t.tokenFor(rules([...BY_NAME, 'list', 'watch']))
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
