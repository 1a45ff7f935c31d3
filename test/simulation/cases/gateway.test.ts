import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertPresent, assertStatus, remember } from '../../support/assertions.ts'
import { heldJob, letGo, runningPod } from '../../support/gates.ts'
import { broken, claim, hook, idleWeb, volume } from '../../support/manifests.ts'
import { releaseIn } from '../records.ts'
import { scenario } from '../scenario.ts'

describe('the gateway', () => {
  scenario('stores no rejected revision as deployed, and rewrites no manifest', async (t) => {
    await t.create(volume(t.namespace))
    await t.given([idleWeb(), claim('data', { volumeName: t.namespace })])
    const assertSameData = await remember(t, 'pvc/data')
    const [secrets, pvcs] = await Promise.all([t.record('secrets'), t.record('pvc')])

    assertStatus(await t.deploy([idleWeb(2), broken()]), 'rolled-back')

    const releases = (await secrets()).filter(({ data }) => data?.release).map(releaseIn)
    const stored = (number) => releases.filter(({ version }) => version === number)
    const marks = new Set(
      (await pvcs()).map(({ metadata }) => metadata.annotations['helm.sh/resource-policy']),
    )
    const statusesOf = (number) => [...new Set(stored(number).map(({ info }) => info.status))]
    assert.deepEqual(statusesOf(2), ['pending-upgrade', 'failed'])
    for (const number of [1, 2]) {
      assert.equal(new Set(stored(number).map(({ manifest }) => manifest)).size, 1)
    }
    assert.deepEqual([...marks], [undefined])
    await assertSameData()
  })

  scenario('leaves the manifest as it was when an uninstall is cancelled', async (t) => {
    await t.create(volume(t.namespace))
    const farewell = heldJob('farewell', { annotations: hook('pre-delete') })
    await t.given([idleWeb(), claim('data', { volumeName: t.namespace }), farewell])
    const manifest = t.world.history().at(-1).manifest
    const run = t.start(undefined, { inputs: { action: 'uninstall' } })
    await runningPod(t, 'farewell', run)

    await run.cancel()
    await letGo(t, 'farewell')
    await run.finished

    assert.equal(t.world.history().at(-1).manifest, manifest)
    await assertPresent(t, 'pvc/data')
  })
})
