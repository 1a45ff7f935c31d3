import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
  statuses,
} from '../../support/assertions.ts'
import { isWrite } from '../../support/faults.ts'
import { heldJob, letGo, runningPod } from '../../support/gates.ts'
import { broken, configMap, deployment, hook, idleWeb, widget } from '../../support/manifests.ts'
import { REMOVED_BY_HOOK } from '../rules.ts'
import { scenario } from '../scenario.ts'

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
  const OPERATOR = deployment('operator', { pod: { serviceAccountName: 'operator' } })

  for (const [beside, others] of [
    ['no operator', []],
    ['an operator', [OPERATOR]],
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
        await assertPresent(t, ...others.map(() => 'deployment/operator'))
        await t.patch('widget/one', { metadata: { finalizers: null } })

        assertStatus(await run.finished, ending)
        await assertGone(t, 'widget/one', 'deployment/operator')
      })
    }
  }
})
