import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
} from '../../support/assertions.ts'
import { helmWrites } from '../../support/faults.ts'
import { follow, gate, heldJob, letGo, openGate, runningPod } from '../../support/gates.ts'
import {
  broken,
  claim,
  configMap,
  hook,
  idleWeb,
  job,
  pod,
  secret,
  volume,
  widget,
} from '../../support/manifests.ts'
import { LOCK, RELEASE, scenario, untilWaiting } from '../scenario.ts'

const always = () => true
/** A later run waits out what is left of the lost run's timeout. */
const BRIEF = { timeout: '45s' }

const isWaiting = (journal) => journal?.isApplied

/** For each phase: the journal and the request at which the runner dies, and what it deploys. */
const DEATHS = [
  { phase: 'planning', when: (journal) => !journal, at: always },
  { phase: 'applying', when: always, at: helmWrites('deployments') },
  { phase: 'waiting', when: isWaiting, at: always, objects: [gate()], inputs: BRIEF },
  {
    phase: 'testing',
    when: (journal) => journal?.isTesting,
    at: helmWrites('pods'),
    objects: [pod('check', { run: 'true', annotations: hook('test') })],
    inputs: { test: true },
  },
  { phase: 'finishing', when: (journal) => journal?.hasPassed, at: always },
  {
    phase: 'recovering',
    when: (journal) => journal?.isUndoing,
    at: helmWrites('deployments'),
    objects: [broken()],
  },
]

async function loseRunner(t, run, { phase, when, at }) {
  let lost = false
  t.proxy.rule = async (request) => {
    if (!at(request) || !t.world.lock() || !when(t.world.journal())) return
    lost = true
    await run.lose()
    return 'reset'
  }
  await run.finished
  t.proxy.rule = () => undefined
  assert(lost, `The run ended without a request in the phase ${phase}`)
}

describe('after a lost runner', () => {
  for (const { phase, when, at, objects = [], inputs } of DEATHS) {
    scenario(`killed while ${phase}, the next run deploys unaided`, async (t) => {
      await t.create(volume(t.namespace))
      await t.given([idleWeb(), configMap('only-in-1'), claim('data', { volumeName: t.namespace })])
      const assertSameData = await remember(t, 'pvc/data')
      await loseRunner(t, t.start([idleWeb(2), configMap('only-in-2'), ...objects], { inputs }), {
        phase,
        when,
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

  scenario('action: rollback goes back one step, not one more than the takeover did', async (t) => {
    for (const version of [1, 2]) await t.given([idleWeb(version)])
    const lost = t.start([idleWeb(3), gate()], { inputs: BRIEF })
    await untilWaiting(t, lost)
    await lost.lose()

    assertStatus(await t.deploy(undefined, { inputs: { action: 'rollback' } }), 'deployed')

    await assertRuns(t, 2)
  })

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
      await t.given([idleWeb()])
      const lost = t.start([idleWeb(2), widget(t.group, 'database'), gate()], { inputs: BRIEF })
      await untilWaiting(t, lost)
      await lost.lose()

      const result = await t.deploy('a broken template')

      assertStatus(result, 'refused')
      assertMentions(result.summary.split('\n')[0], /interrupted run was rolled back to revision 1/)
      assert.equal(result.outputs.changed, 'true')
      await assertPresent(t, 'widget/database')
      await assertRuns(t, 1)
    },
  )

  scenario('a release that was uninstalled meanwhile stays so', async (t) => {
    await t.given([idleWeb()])
    const lost = t.start([idleWeb(2), gate()])
    await untilWaiting(t, lost)
    await lost.lose()
    await t.helm('uninstall', RELEASE, '--keep-history')

    assertStatus(await t.deploy('a broken template'), 'refused')

    await assertGone(t, 'deployment/web', LOCK)
    assert.equal((await t.history()).length, 2)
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
})
