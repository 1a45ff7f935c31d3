import assert from 'node:assert/strict'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
} from '../support/assertions.ts'
import { helmWrites } from '../support/fault-proxy.ts'
import {
  follow,
  gate,
  heldJob,
  jobsCreated,
  letGo,
  openGate,
  runningPod,
} from '../support/gates.ts'
import { LOCK, phaseOf, untilWaiting } from '../support/journal.ts'
import {
  broken,
  claim,
  configMap,
  crd,
  hook,
  idleWeb,
  job,
  pod,
  secret,
  volume,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/trial.ts'

const always = () => true
/** A later run waits out what is left of the lost run's timeout. */
const BRIEF = { timeout: '45s' }

/**
 * For each phase: the request at which the runner dies, and what the lost run deploys to get there.
 */
const DEATHS = [
  { phase: 'planning', at: always },
  { phase: 'applying', at: helmWrites('deployments'), on: scenario.both },
  { phase: 'waiting', at: always, objects: [gate()], inputs: BRIEF },
  {
    phase: 'testing',
    at: helmWrites('pods'),
    objects: [pod('check', { run: 'true', annotations: hook('test') })],
    inputs: { test: true },
  },
  { phase: 'passed', at: always },
  { phase: 'rolling-back', at: helmWrites('deployments'), objects: [broken()], on: scenario.both },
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
    for (const { phase, at, objects = [], inputs, on = scenario } of DEATHS) {
      on(`killed while ${phase}, the next run deploys unaided`, async (t) => {
        await t.create(volume(t.namespace))
        await t.given([
          idleWeb(),
          configMap('only-in-1'),
          claim('data', { volumeName: t.namespace }),
        ])
        const assertSameData = await remember(t, 'pvc/data')
        await loseRunner(t, t.start([idleWeb(2), configMap('only-in-2'), ...objects], { inputs }), {
          phase,
          at,
        })

        assertStatus(await t.deploy([idleWeb(3)]), 'deployed')

        await assertRuns(t, 3)
        await assertGone(
          t,
          'configmap/only-in-1',
          'configmap/only-in-2',
          'service/gate',
          'deployment/broken',
        )
        await assertSameData()
      })
    }

    scenario(
      'a next run that fails returns to the good revision, not to the unfinished one',
      async (t) => {
        await t.given([idleWeb()])
        const lost = t.start([idleWeb(2), gate()], { inputs: BRIEF })
        await untilWaiting(t, lost)
        await lost.lose()

        assertStatus(await t.deploy([idleWeb(3), broken()]), 'rolled-back')

        await assertRuns(t, 1)
      },
    )

    scenario('a revision that became ready meanwhile is kept as the good one', async (t) => {
      await t.given([idleWeb()])
      const lost = t.start([idleWeb(2), gate()])
      await untilWaiting(t, lost)
      await lost.lose()
      await openGate(t)

      assertStatus(await t.deploy([idleWeb(3), gate(), broken()]), 'rolled-back')

      await assertRuns(t, 2)
    })

    scenario(
      'action: rollback goes back one step, not one more than the takeover did',
      async (t) => {
        for (const version of [1, 2]) await t.given([idleWeb(version)])
        const lost = t.start([idleWeb(3), gate()], { inputs: BRIEF })
        await untilWaiting(t, lost)
        await lost.lose()

        assertStatus(await t.deploy(undefined, { inputs: { action: 'rollback' } }), 'deployed')

        await assertRuns(t, 2)
      },
    )

    scenario("a first install's bound claim stays, and so does its password", async (t) => {
      await t.create(volume(t.namespace))
      const lost = t.start(
        [
          claim('data', { volumeName: t.namespace }),
          secret('login', { password: 'generated' }),
          gate(),
        ],
        { inputs: BRIEF },
      )
      await untilWaiting(t, lost)
      const assertSame = await remember(t, 'pvc/data', 'secret/login')
      await lost.lose()

      assertStatus(await t.deploy([idleWeb()]), 'deployed')

      await assertSame()
      await assertGone(t, 'service/gate')
    })

    scenario(
      'a takeover spares a custom resource, and is in the headline of a refusal',
      async (t) => {
        await t.given([idleWeb()], { crds: [crd(t.group)] })
        const lost = t.start([idleWeb(2), widget(t.group, 'database'), gate()], { inputs: BRIEF })
        await untilWaiting(t, lost)
        await lost.lose()

        const result = await t.deploy(['{{ fail "a broken template" }}'])

        assertStatus(result, 'refused')
        assertMentions(
          result.summary.split('\n')[0],
          /interrupted run was rolled back to revision 1/,
        )
        assert.equal(result.outputs.changed, 'true')
        await assertPresent(t, 'widget/database')
        await assertRuns(t, 1)
      },
    )

    scenario.both('a release that was uninstalled meanwhile stays so', async (t) => {
      await t.given([idleWeb()])
      const lost = t.start([idleWeb(2), gate()])
      await untilWaiting(t, lost)
      await lost.lose()
      await t.helm('uninstall', RELEASE, '--keep-history')

      assertStatus(await t.deploy(['{{ fail "a broken template" }}']), 'refused')

      await assertGone(t, 'deployment/web', LOCK)
      assert.equal((await t.history()).length, 2)
    })

    scenario.both('a revision that is judged later gets its post hook and its tests', async (t) => {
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
    })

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

    scenario('a running migration is left to finish', async (t) => {
      const annotations = hook('pre-upgrade')
      await t.given([idleWeb()])
      const lost = t.start([idleWeb(2), heldJob('migrate', { annotations })])
      await runningPod(t, 'migrate', lost)
      await lost.lose()
      const ranToItsEnd = await follow(t, 'migrate')

      const next = t.start([idleWeb(3), job('migrate', { run: 'true', annotations })])
      await t.until(() => next.log.includes('migrate'), next)
      await letGo(t, 'migrate', next)

      assertStatus(await next.finished, 'deployed')
      assert(await ranToItsEnd(), 'The migration was killed')
      await assertRuns(t, 3)
    })
  },
  { concurrency: true },
)
