import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  statuses,
} from '../../support/assertions.ts'
import {
  BAD_GATEWAY,
  DENIED,
  LEADER_CHANGED,
  helmWrites,
  isWatch,
  status,
} from '../../support/faults.ts'
import { follow, gate, openGate } from '../../support/gates.ts'
import { broken, configMap, hook, idleWeb, ingress, job } from '../../support/manifests.ts'
import { scenario, untilWaiting } from '../scenario.ts'

/**
 * Answers Helm's first writes to a collection with a fault, as many as given. Gives a count of
 * those writes.
 */
function failWrites(t, plural, fault, times) {
  let writes = 0
  t.proxy.rule = (request) =>
    helmWrites(plural)(request) && request.method !== 'DELETE' && ++writes <= times
      ? fault
      : undefined
  return () => writes
}

/** Far above what back-off sends in 5 s, and far below a loop without it. */
const STORM = 200

describe('API faults', () => {
  scenario('an API that never returns leaves the state unknown', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), gate()], { inputs: { timeout: '15s' } })
    await untilWaiting(t, run)
    t.proxy.cut()

    const result = await run.finished

    assertStatus(result, 'rollback-failed')
    assertMentions(result.outputs.reason, /unknown/i)
  })

  scenario('an outage during a hook does not kill the hook', async (t) => {
    await t.given([idleWeb()])
    const run = t.start([
      idleWeb(2),
      job('migrate', { run: 'sleep 10', annotations: hook('pre-upgrade') }),
    ])
    await t.until(() => t.get('job/migrate'), run)
    const ranToItsEnd = await follow(t, 'migrate')
    await t.proxy.outage(3)

    assertStatus(await run.finished, 'deployed')
    assert(await ranToItsEnd(), 'The hook was killed')
    await assertRuns(t, 2)
  })

  scenario(
    'an unreachable webhook and a write conflict are retried, and the summary counts them',
    async (t) => {
      const webhook =
        'Internal error occurred: failed calling webhook "policy.example.test": failed to call webhook: connect: connection refused'
      const conflict =
        'Operation cannot be fulfilled on deployments.apps "web": the object has been modified; please apply your changes to the latest version and try again'
      await t.given([idleWeb()])
      const faults = [status(500, webhook, 'InternalError'), status(409, conflict, 'Conflict')]
      t.proxy.rule = (request) => (helmWrites('deployments')(request) ? faults.shift() : undefined)

      const result = await t.deploy([idleWeb(2)])

      assertStatus(result, 'deployed')
      assert.deepEqual(faults, [])
      assertMentions(result.summary, /recovered from \d+ API error/)
      await assertRuns(t, 2)
    },
  )

  scenario('a retried first install still runs its install hooks', async (t) => {
    const writes = failWrites(t, 'deployments', BAD_GATEWAY, 1)

    assertStatus(
      await t.deploy([
        idleWeb(),
        configMap('before', {}, hook('pre-install')),
        configMap('after', {}, hook('post-install')),
      ]),
      'deployed',
    )

    assert(writes() > 1)
    await assertPresent(t, 'configmap/before', 'configmap/after')
    await assertRuns(t, 1)
  })

  scenario('an outage in mid-rollback is waited out', async (t) => {
    await t.given([idleWeb(), configMap('old')])
    const isRollingBack = (request) =>
      helmWrites('configmaps')(request) && request.method !== 'DELETE'
    const struck = t.proxy.once(isRollingBack, () => (void t.proxy.outage(3), 'reset'))

    assertStatus(await t.deploy([idleWeb(2), broken()]), 'rolled-back')

    assert(await Promise.race([struck, false]), 'The rollback never wrote the ConfigMap')
    await assertPresent(t, 'configmap/old')
    await assertRuns(t, 1)
  })

  scenario('a denial is not retried', async (t) => {
    const writes = failWrites(t, 'ingresses', DENIED, Infinity)

    const result = await t.deploy([idleWeb(), ingress('web')])

    assertStatus(result, 'removed')
    assertMentions(result.outputs.reason, /denied/i)
    assert.equal(writes(), 1)
  })

  for (const [what, rule] of Object.entries({
    'has no leader for a while': () => LEADER_CHANGED,
    'closes every watch at once': (request) =>
      isWatch(request) ? { code: 200, html: '' } : undefined,
  })) {
    scenario(`the wait learns the truth, without a storm, from an API that ${what}`, async (t) => {
      // With so long a timeout, the last read before it cannot be what saves the run.
      const run = t.start([idleWeb(), gate()], { inputs: { timeout: '1h' } })
      await untilWaiting(t, run)
      const before = t.proxy.requests.length
      t.proxy.rule = rule
      t.proxy.endWatches()
      await t.sleep(5)
      t.proxy.rule = () => undefined
      assert(t.proxy.requests.length - before < STORM, 'A storm of requests')
      await openGate(t)

      assertStatus(await run.finished, 'deployed')
      assert.deepEqual(await statuses(t), ['deployed'])
    })
  }
})
