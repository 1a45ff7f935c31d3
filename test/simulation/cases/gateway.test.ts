import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertPresent } from '../../support/assertions.ts'
import { heldJob, letGo, runningPod } from '../../support/gates.ts'
import { claim, hook, idleWeb, volume } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

describe('the gateway', () => {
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
