import assert from 'node:assert/strict'
import {
  assertGone,
  assertPresent,
  assertRuns,
  assertStatus,
  statuses,
} from '../support/assertions.ts'
import { pathWithHelm } from '../support/cluster.ts'
import { DENIED, helmWrites, isWrite } from '../support/fault-proxy.ts'
import { gate } from '../support/gates.ts'
import { broken, configMap, idleWeb } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/sandbox.ts'

/** Leaves a failed revision of version 2, as plain Helm without --atomic does. */
async function failWithPlainHelm(t) {
  const upgrade = t.helm(
    'upgrade',
    RELEASE,
    t.chart([idleWeb(2), gate()]),
    t.helmMajor === 4 ? '--wait=legacy' : '--wait',
    '--timeout=1s',
  )
  await assert.rejects(upgrade)
}

scenarios('the revision to return to', () => {
  scenario.helm3("is not the bad one that plain Helm's failed rollback relabelled", async (t) => {
    await t.given([idleWeb()])
    await failWithPlainHelm(t)
    t.proxy.rule = (request) => (helmWrites('deployments')(request) ? DENIED : undefined)
    await t.spawn('helm', ['rollback', RELEASE, '1', '--namespace', t.namespace]).finished
    t.proxy.rule = () => undefined
    assert.deepEqual((await statuses(t)).slice(1), ['superseded', 'failed'])

    assertStatus(await t.deploy([idleWeb(3), broken()]), 'rolled-back')

    await assertRuns(t, 1)
  })

  scenario('is none after an uninstall that kept its history', async (t) => {
    await t.given([idleWeb()])
    await t.given([idleWeb(2)])
    await t.helm('uninstall', RELEASE, '--keep-history')

    assertStatus(await t.deploy([idleWeb(3), broken()]), 'removed')
    await assertGone(t, 'deployment/web', 'deployment/broken')

    assertStatus(await t.deploy([idleWeb(3)]), 'deployed')
    await assertRuns(t, 3)
  })

  scenario.helm3('may have been made by Helm 3, when Helm 4 upgrades', async (t) => {
    await t.given([idleWeb(), configMap('old')])
    const env = { PATH: pathWithHelm(4) }

    assertStatus(await t.deploy([idleWeb(2), broken()], { env }), 'rolled-back')
    await assertRuns(t, 1)
    await assertPresent(t, 'configmap/old')

    assertStatus(await t.deploy([idleWeb(3)], { env }), 'deployed')
    await assertRuns(t, 3)
  })

  scenario.both('may be stored in a ConfigMap', async (t) => {
    t.env.HELM_DRIVER = 'configmap'
    await t.given([idleWeb()])

    assertStatus(await t.deploy([idleWeb(2), broken()]), 'rolled-back')

    await assertRuns(t, 1)
    assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
    assert(
      !t.proxy.requests.some((request) => isWrite(request) && request.url.includes('/secrets')),
      'A Secret was written',
    )
  })
})
