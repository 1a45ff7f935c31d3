import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  statuses,
} from '../../support/assertions.ts'
import { isWrite, status } from '../../support/faults.ts'
import { heldJob, jobsCreated, letGo, runningPod } from '../../support/gates.ts'
import {
  broken,
  configMap,
  CRASH,
  deployment,
  hook,
  idleWeb,
  job,
  object,
  operator,
  service,
  unschedulable,
  widget,
} from '../../support/manifests.ts'
import { REMOVED_BY_HOOK } from '../rules/outcome.ts'
import { scenario, untilWaiting } from '../scenario.ts'

const MOST = { 'history-max': 3 }
const versionsOf = async (t) => (await t.history()).map(({ version }) => version)

describe('the history', () => {
  scenario('is never longer than history-max, also in a rollback', async (t) => {
    for (const version of [1, 2, 1]) await t.given([idleWeb(version)])
    const lengths = []
    t.proxy.rule = (request) => void (isWrite(request) && lengths.push(t.world.history().length))

    assertStatus(await t.deploy([idleWeb(3), broken()], { inputs: MOST }), 'rolled-back')

    assert.deepEqual([Math.max(...lengths), await versionsOf(t)], [3, [3, 4, 5]])
  })

  scenario('stays at it while deploys fail and stay, and keeps the good revision', async (t) => {
    await t.given([idleWeb()])
    const inputs = { ...MOST, 'rollback-on-failure': false }

    for (const version of [2, 3, 2, 3]) {
      assertStatus(await t.deploy([idleWeb(version), broken()], { inputs }), 'failed')
    }

    assert.deepEqual(await versionsOf(t), [1, 4, 5])
  })
})

describe('an object that a post hook deletes', () => {
  const chart = () => [
    idleWeb(2),
    deployment('helper', { annotations: { [REMOVED_BY_HOOK]: 'yes' } }),
    heldJob('finish', { annotations: hook('post-upgrade') }),
  ]

  async function deleteInHook(t, inputs?) {
    await t.given([idleWeb()])
    const run = t.start(chart(), { inputs })
    await runningPod(t, 'finish', run)
    await t.delete('deployment/helper')
    return run
  }

  scenario('fails neither the wait nor the checks', async (t) => {
    const run = await deleteInHook(t, { 'stable-for': '1m' })
    await letGo(t, 'finish', run)

    const result = await run.finished

    assertStatus(result, 'deployed')
    assertMentions(result.summary, /Deployment\/helper was gone after the post hooks/)
  })

  scenario('is no workload that a Service still sends traffic to', async (t) => {
    await t.given([idleWeb(), service('web')])
    const run = t.start([...chart(), service('web')])
    await runningPod(t, 'finish', run)
    await t.delete('deployment/web')
    await letGo(t, 'finish', run)

    const result = await run.finished

    assert(!result.ok)
    assertMentions(result.outputs.reason, /Deployment\/web/)
  })

  scenario('is not brought back by the run that finishes a lost one', async (t) => {
    await (await deleteInHook(t)).lose()
    await letGo(t, 'finish')
    const helpers = await t.record('deployments')

    await t.deploy('no chart')

    assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
    assert(!(await helpers()).some(({ metadata }) => metadata.name === 'helper'))
  })
})

describe('a finalizer that waits for a workload', () => {
  for (const [beside, others] of [
    ['no operator', []],
    ['an operator', operator('operator')],
  ]) {
    for (const [what, chart, inputs, ending] of [
      ['an uninstall', undefined, { action: 'uninstall' }, 'uninstalled'],
      ['an upgrade that drops both', [configMap('page')], {}, 'deployed'],
    ]) {
      scenario(`does not hold up ${what}, beside ${beside}`, async (t) => {
        await t.given([idleWeb(), widget(t.group, 'one'), ...others])
        await t.patch('widget/one', { metadata: { finalizers: ['example.test/in-use'] } })
        const run = t.start(chart, { inputs: { ...inputs, timeout: '1h' } })

        await t.until(async () => !(await t.get('deployment/web')), run)
        await t.sleep(10)
        if (others.length > 0) await assertPresent(t, 'deployment/operator')
        await t.patch('widget/one', { metadata: { finalizers: null } })

        assertStatus(await run.finished, ending)
        await assertGone(t, 'widget/one', 'deployment/operator')
      })
    }
  }
})

describe('a requested rollback that its hook turns down', () => {
  scenario('has deleted nothing', async (t) => {
    const ports = [{ port: 80, nodePort: 30_080 }]
    await t.given([
      service('old', { ports }),
      job('guard', { run: CRASH, annotations: hook('pre-rollback') }),
    ])
    await t.given([service('new', { ports })])

    assertStatus(await t.deploy(undefined, { inputs: { action: 'rollback' } }), 'rollback-failed')

    await assertPresent(t, 'service/new')
  })
})

describe('while a webhook rejects the lock', () => {
  const DENIED = status(400, 'admission webhook "gate.test" denied the request')
  const WEBHOOK = object(
    'admissionregistration.k8s.io/v1',
    'ValidatingWebhookConfiguration',
    'gate',
    { webhooks: [{ name: 'gate.test' }] },
  )

  /** From the moment that the revision is applied. */
  async function rejectLock(t, run) {
    await untilWaiting(t, run)
    t.proxy.rule = ({ method, url }) =>
      method !== 'GET' && url.includes('steady-helm.lock') ? DENIED : undefined
  }

  scenario('a post hook runs, and not again after a lost runner', async (t) => {
    await t.given([idleWeb()])
    const created = await jobsCreated(t)
    const run = t.start([
      deployment('web', { version: 2 }),
      heldJob('seed', { annotations: hook('post-upgrade') }),
    ])
    await rejectLock(t, run)
    await runningPod(t, 'seed', run)
    await run.lose()
    await letGo(t, 'seed')
    t.proxy.rule = () => undefined

    await t.deploy('no chart')

    assert.deepEqual([await created(), await statuses(t)], [['seed'], ['superseded', 'deployed']])
  })

  scenario('a rollback that is cancelled is finished by the post step', async (t) => {
    await t.given([deployment('web'), heldJob('undo', { annotations: hook('pre-rollback') })])
    const created = await jobsCreated(t)
    const run = t.start([deployment('web', { version: 2 }), unschedulable()])
    await rejectLock(t, run)
    await runningPod(t, 'undo', run)

    run.cancel()
    await letGo(t, 'undo')

    const result = await run.finished
    assertStatus(result, 'rolled-back')
    assertMentions(result.outputs.reason, /Timed out/)
    assert.deepEqual(await created(), ['undo'])
  })

  scenario('a run that has ended is not waited for, if that webhook is its own', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), unschedulable(), WEBHOOK], {
      inputs: { 'rollback-on-failure': false },
    })
    await rejectLock(t, run)
    assertStatus(await run.finished, 'failed')

    assertStatus(await t.deploy(undefined, { inputs: { action: 'rollback' } }), 'deployed')

    await assertRuns(t, 1)
  })
})
