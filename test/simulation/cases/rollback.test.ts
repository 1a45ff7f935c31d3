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
import { DENIED, helmWrites } from '../../support/faults.ts'
import {
  CRASH,
  broken,
  configMap,
  hook,
  idleWeb,
  ingress,
  job,
  pod,
  unschedulable,
} from '../../support/manifests.ts'
import { RELEASE, scenario } from '../scenario.ts'

const CRASH_LOG = /DATABASE_URL is not set/

/**
 * Each place where an upgrade can stop: what stops it, the cause in the history, and the evidence
 * in the summary.
 */
const STOPS = {
  'in a pre hook that Helm deletes': {
    objects: [
      job('migrate', {
        run: `sleep 5; ${CRASH}`,
        annotations: hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-failed' }),
      }),
    ],
    cause: /migrate/,
    evidence: [CRASH_LOG],
  },
  // Helm applies an Ingress last.
  'half-way through applying': {
    objects: [ingress('web')],
    cause: /denied|Ingress/i,
    evidence: [/hosts need approval/],
  },
  'in the wait': {
    objects: [broken()],
    cause: /broken/,
    evidence: [/InvalidImageName|invalid reference/],
  },
  'in a post hook': {
    objects: [
      job('migrate', { run: 'true', annotations: hook('pre-upgrade') }),
      job('smoke', { run: CRASH, annotations: hook('post-upgrade') }),
    ],
    cause: /smoke/,
    evidence: [CRASH_LOG, /migrate/],
  },
  'in helm test': {
    objects: [pod('check', { run: CRASH, annotations: hook('test') })],
    inputs: { test: true },
    cause: /check|test/,
    evidence: [CRASH_LOG],
  },
}

describe('rollback', () => {
  for (const [where, { objects, inputs, cause, evidence }] of Object.entries(STOPS)) {
    scenario(`undoes an upgrade that stopped ${where}`, async (t) => {
      await t.given([idleWeb(), configMap('old')])
      t.proxy.rule = (request) =>
        helmWrites('ingresses')(request) && request.method !== 'DELETE' ? DENIED : undefined

      const result = await t.deploy([idleWeb(2), configMap('new'), ...objects], { inputs })

      assertStatus(result, 'rolled-back')
      assertMentions(result.summary, ...evidence)
      await assertRuns(t, 1)
      await assertPresent(t, 'configmap/old')
      await assertGone(t, 'configmap/new')
      const history = await t.history()
      assert.deepEqual(
        history.map(({ status }) => status),
        ['superseded', 'failed', 'deployed'],
      )
      assertMentions(history[1].description, cause)
      assertMentions(t.world.history()[1].manifest, /"name":"new"/)

      await t.givenUnready([idleWeb(3)])
      await t.helm('rollback', RELEASE, '3')
      await assertPresent(t, 'configmap/old')
    })
  }

  scenario('is not failed by what was unhealthy before the run', async (t) => {
    await t.givenUnready([idleWeb(), unschedulable()])

    assertStatus(
      await t.deploy([idleWeb(2), unschedulable(), job('seed', { run: CRASH })], {
        inputs: { timeout: '1h' },
      }),
      'rolled-back',
    )

    await assertRuns(t, 1)
  })

  scenario('is left out when turned off, and the next deploy still works', async (t) => {
    await t.given([idleWeb()])

    assertStatus(
      await t.deploy([idleWeb(2), broken()], { inputs: { 'rollback-on-failure': false } }),
      'failed',
    )

    await assertPresent(t, 'deployment/broken')
    assert.equal((await statuses(t)).at(-1), 'failed')
    assertStatus(await t.deploy([idleWeb(3)]), 'deployed')
    await assertRuns(t, 3)
    await assertGone(t, 'deployment/broken')
  })
})
