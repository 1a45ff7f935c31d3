import assert from 'node:assert/strict'
import { assertGone, assertRuns, assertStatus, remember } from '../support/assertions.ts'
import { helmWrites } from '../support/fault-proxy.ts'
import { gate, jobsCreated, openGate } from '../support/gates.ts'
import { phaseOf, untilWaiting } from '../support/journal.ts'
import { broken, claim, configMap, hook, idleWeb, job, volume } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

/**
 * For each phase: the request at which the runner dies, and what the lost run deploys to get there.
 */
const DEATHS = [
  { helm: 4, phase: 'applying', at: helmWrites('deployments') },
  { helm: 3, phase: 'rolling-back', at: helmWrites('deployments'), objects: [broken()] },
]

/** Holds each matching request while it reads the journal, so that no phase can slip by. */
async function loseRunner(t, run, { phase, at }) {
  let lost = false
  t.proxy.rule = async (request) => {
    if (!at(request) || (await phaseOf(t)) !== phase) return
    lost = true
    await run.lose()
    return 'reset'
  }
  await run.finished
  t.proxy.rule = () => undefined
  assert(lost, `The run ended without a request in the phase ${phase}`)
}

// A takeover is 30 s of doing nearly nothing, so all of these run at once.
scenarios(
  'after a lost runner',
  () => {
    for (const { helm, phase, at, objects = [] } of DEATHS) {
      scenario.on(helm)(`killed while ${phase}, the next run deploys unaided`, async (t) => {
        await t.create(volume(t.namespace))
        await t.given([
          idleWeb(),
          configMap('only-in-1'),
          claim('data', { volumeName: t.namespace }),
        ])
        const assertSameData = await remember(t, 'pvc/data')
        await loseRunner(t, t.start([idleWeb(2), configMap('only-in-2'), ...objects]), {
          phase,
          at,
        })

        assertStatus(await t.deploy([idleWeb(3)]), 'deployed')

        await assertRuns(t, 3)
        await assertGone(t, 'configmap/only-in-1', 'configmap/only-in-2', 'deployment/broken')
        await assertSameData()
      })
    }

    scenario.both(
      'a revision that is checked later gets its post hook and its tests',
      async (t) => {
        await t.given([idleWeb()])
        const jobs = await jobsCreated(t)
        const hooks = ['pre-upgrade', 'post-upgrade', 'test'].map((event) =>
          job(event, { run: 'true', annotations: hook(event) }),
        )
        const lost = t.start([idleWeb(2), gate(), ...hooks], { inputs: { test: true } })
        await untilWaiting(t, lost)
        await lost.lose()
        await openGate(t)

        assertStatus(await t.deploy(['{{ fail "a broken template" }}']), 'refused')

        assert.deepEqual(await jobs(), ['pre-upgrade', 'post-upgrade', 'test'])
        await assertRuns(t, 2)
      },
    )

    scenario('a revision whose checks cannot be repeated never counts as good', async (t) => {
      await t.given([idleWeb()])
      const inputs = { 'verify-command': 'kubectl create configmap checking; sleep 9999' }
      const lost = t.start([idleWeb(2)], { inputs })
      await t.until(() => t.get('configmap/checking'), lost)
      await lost.lose()

      assertStatus(await t.deploy([idleWeb(3), broken()]), 'rolled-back')

      await assertRuns(t, 1)
      assert.match((await t.history())[1].description, /lost before its checks had passed/)
    })
  },
  { concurrency: true },
)
