// Sequences that need an exact moment or a particular fault, which the sweep would not come upon.
import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { pathOf, refusal } from '../cluster.ts'
import { imageOf } from '../controllers.ts'
import { onBothHelms } from '../play.ts'
import { AWAITS_JOB, config, database, hook, INPUTS, pvc, web, workflow } from '../stories.ts'

const runnerIn = (world, job) => world.runner({ ...job, inputs: { ...INPUTS, ...job.inputs } })
const creates =
  (plural) =>
  ({ method, path, query }) =>
    ['POST', 'PATCH'].includes(method) && path.includes(`/${plural}`) && !query?.dryRun
const created = ({ cluster }, kind) =>
  cluster.writes.filter(({ verb, object }) => verb === 'create' && object.kind === kind)
const takeOver = (world) => world.finish(runnerIn(world, { chart: 'a broken template' }))

function databaseHook(event, policy?) {
  const annotations = { 'helm.sh/hook': event, 'helm.sh/hook-delete-policy': policy }
  return { ...database('db'), metadata: { name: 'db', annotations } }
}

/** Runs a deploy whose runner is lost in place of the first request that passes the test. */
async function loseAt(world, options, isTheMoment) {
  const run = runnerIn(world, options)
  run.rule = (request) => (isTheMoment(request) ? (run.lose(), 'reset') : undefined)
  assert.equal(await run.run(), undefined, 'The runner was not lost')
}

describe('a takeover', () => {
  onBothHelms('does not create again a post hook that holds data', async (world) => {
    const chart = [web(1), databaseHook('post-install'), hook('post-install', { seconds: 5 })]
    await loseAt(world, { chart }, () => world.cluster.find('Job', 'post-install'))
    await takeOver(world)
    assert.deepEqual([world.statuses(), created(world, 'Database').length], [['deployed'], 1])
  })

  onBothHelms('does not clear away a hook that holds data', async (world) => {
    await world.given([[web(1)]])
    const chart = [web('broken'), databaseHook('pre-upgrade', 'hook-failed')]
    await loseAt(world, { chart }, () => world.journal()?.isApplied)
    await takeOver(world)
    assert(world.cluster.find('Database', 'db'))
  })

  onBothHelms('knows that a post hook failed, though Helm has deleted it', async (world) => {
    await world.given([[web(1)]])
    const chart = [web(2), hook('post-upgrade', { exitCode: 1, policy: 'hook-failed' })]
    const isDeleted = () =>
      created(world, 'Job').length > 0 && !world.cluster.find('Job', 'post-upgrade')
    await loseAt(world, { chart }, isDeleted)
    await takeOver(world)
    assert.deepEqual(world.statuses(), ['superseded', 'failed', 'deployed'])
  })

  for (const [spec, runs] of [
    [{}, 1],
    [{ ttlSecondsAfterFinished: 0 }, 0],
  ]) {
    onBothHelms(
      `runs a hook ${runs} times that is noted but absent, given ${JSON.stringify(spec)}`,
      async (world) => {
        await world.given([[web(1)]])
        await loseAt(world, { chart: [web(2), hook('post-upgrade', { spec })] }, creates('jobs'))
        await takeOver(world)
        assert.equal(created(world, 'Job').length, runs)
      },
    )
  }

  for (const [object, isCreatedAgain] of [
    [config('settings'), true],
    [pvc('data'), false],
    [workflow('migrate'), false],
  ]) {
    onBothHelms(
      `${isCreatedAgain ? 'creates' : 'does not create'} a missing ${object.kind} again`,
      async (world) => {
        await world.given([[web(1)]])
        await loseAt(
          world,
          { chart: [object, web(2)] },
          () => world.cluster.find('Deployment', 'web').status.observedGeneration === 2,
        )
        world.cluster.answer(
          { method: 'DELETE', path: pathOf(object, object.metadata.name) },
          'a controller',
        )
        await takeOver(world)
        assert.equal(created(world, object.kind).length, isCreatedAgain ? 2 : 1)
        assert.equal(world.statuses()[1], isCreatedAgain ? 'deployed' : 'failed')
      },
    )
  }

  onBothHelms('by action: rollback fails if what came back is down', async (world) => {
    await world.given([[web(0)], [web(1)]])
    world.cluster.controllers.kubelet.breakImage('app:1')
    await loseAt(world, { chart: [web('broken')] }, () => world.journal()?.isApplied)
    const { status, healthy } = await world.finish(
      runnerIn(world, { inputs: { action: 'rollback' } }),
    )
    assert.deepEqual([status, healthy], ['failed', false])
  })

  onBothHelms(
    'that may not read a kind keeps the journal, and names the way out',
    async (world) => {
      await world.given([[web(1)]])
      await loseAt(world, { chart: [web(2), database('db')] }, () => world.journal()?.isApplied)
      const next = runnerIn(world, { chart: [web(3)] })
      next.rule = ({ path }) =>
        path.includes('/databases') ? refusal(403, 'forbidden') : undefined
      assert.match((await world.finish(next)).reason, /delete Secret\/steady-helm\.lock\.shop/)
      assert(world.journal())
    },
  )
})

describe('between the two steps of a job', () => {
  /** Deploys revision 2, which drops a PVC. Gives the post step's result. */
  async function withMeanwhile(world, jobStatus, meanwhile) {
    await world.given([[pvc('data'), web(1)]])
    const restOfJob = () => meanwhile().then(() => jobStatus)
    const result = await world.finish(
      runnerIn(world, {
        chart: [web(2)],
        inputs: { ...AWAITS_JOB, 'history-max': 1 },
        restOfJob,
      }),
    )
    assert.equal(world.lock(), undefined)
    return result
  }

  for (const [jobStatus, status] of [
    ['success', 'deployed'],
    ['failure', 'failed'],
  ]) {
    for (const [who, upgrade] of Object.entries({
      'another run': (world) =>
        world.finish(runnerIn(world, { chart: [web(3)], inputs: { 'delete-data': false } })),
      'a person': (world) => world.plainHelm(['upgrade', 'shop'], [web(3)]),
    })) {
      onBothHelms(
        `${who} deploys at once, and is left alone after a ${jobStatus}`,
        async (world) => {
          const result = await withMeanwhile(world, jobStatus, () => upgrade(world))
          assert.equal(result.status, status)
          assert.match(result.reason, /revision \(3\)/)
          assert.equal(imageOf(world.cluster.find('Deployment', 'web')), 'app:3')
          assert(world.cluster.find('PersistentVolumeClaim', 'data'))
          assert.doesNotMatch(world.transcript(), /Queued/)
        },
      )
    }
  }

  onBothHelms(
    'a run that changes nothing does not keep the post step from rolling back',
    async (world) => {
      const refuse = () => runnerIn(world, { chart: 'a broken template' }).run()
      assert.equal((await withMeanwhile(world, 'failure', refuse)).status, 'rolled-back')
    },
  )

  onBothHelms(
    'a run that changes nothing does not keep the post step from accepting',
    async (world) => {
      const refuse = () => runnerIn(world, { chart: 'a broken template' }).run()
      assert.equal((await withMeanwhile(world, 'success', refuse)).status, 'deployed')
      assert.deepEqual(world.statuses(), ['deployed'])
    },
  )

  for (const [jobStatus, status, says] of [
    ['success', 'deployed', /was not pruned/],
    ['failure', 'failed', /2 may still be live/],
  ]) {
    onBothHelms(`an outage after a ${jobStatus} ends the post step as ${status}`, async (world) => {
      await world.given([[web(1)]])
      const restOfJob = () => ((run.rule = () => 'reset'), jobStatus)
      const run = runnerIn(world, { inputs: AWAITS_JOB, chart: [web(2)], restOfJob })
      assert.equal((await world.finish(run)).status, status)
      assert.match(world.transcript(), says)
    })
  }
})

describe('a run', () => {
  onBothHelms('passes a hook that came and went in 403s that end just in time', async (world) => {
    await world.given([[web(1)]])
    const migration = hook('pre-upgrade', { spec: { ttlSecondsAfterFinished: 0 } })
    const run = runnerIn(world, { chart: [web(2), migration] })
    // The hook's timeout of 12 s ends while its watch backs off.
    let from = Infinity
    run.rule = (request) => {
      if (creates('jobs')(request)) {
        from = world.clock.now() + 500
        world.clock.after(500, () => world.cluster.endWatches())
      }
      const isDown = world.clock.now() >= from && world.clock.now() < from + 11_550
      return isDown ? refusal(403, 'forbidden') : undefined
    }
    assert.equal((await world.finish(run)).status, 'deployed')
  })

  onBothHelms(
    'applies nothing over a rollback that a person made as its hook ended',
    async (world) => {
      await world.given([[web(0)], [web(1)]])
      const run = runnerIn(world, { chart: [web(2), hook('pre-upgrade', { seconds: 3 })] })
      const rollBack = () => world.plainHelm(['rollback', 'shop', '1'])
      run.rule = (request) =>
        void (creates('jobs')(request) && world.clock.sleep(2500).then(rollBack))
      assert((await world.finish(run)).isLeftToOthers)
      assert.equal(imageOf(world.cluster.find('Deployment', 'web')), 'app:0')
    },
  )

  onBothHelms('gives the real cause if its rollback cannot begin', async (world) => {
    await world.given([[config('login'), web(1)]])
    const run = runnerIn(world, { chart: [config('login'), web('broken')] })
    run.rule = ({ path }) =>
      world.journal()?.isUndoing && path.endsWith('/login')
        ? refusal(400, 'denied by policy')
        : undefined
    const { status, reason } = await world.finish(run)
    assert.equal(status, 'rollback-failed')
    assert.match(reason, /denied by policy/)
  })

  onBothHelms('leaves a rollback that it cannot read for the next run to check', async (world) => {
    await world.given([[web(1)]])
    const run = runnerIn(world, { chart: [web('broken')], inputs: { timeout: '5m' } })
    let isBlind = false
    run.rule = ({ method = 'GET', path }) => {
      if (!isBlind && world.journal()?.isRollbackApplied) {
        isBlind = true
        world.cluster.endWatches()
      }
      return isBlind && method === 'GET' && path.includes('/deployments')
        ? refusal(403, 'forbidden')
        : undefined
    }
    assert((await world.finish(run)).isUnknown)
    await takeOver(world)
    assert.deepEqual(world.statuses(), ['superseded', 'failed', 'deployed'])
  })

  onBothHelms(
    'does not start its tests again after an outage that outlasts the timeout',
    async (world) => {
      await world.given([[web(1)]])
      const run = runnerIn(world, {
        chart: [web(2), hook('test', { seconds: 5 })],
        inputs: { test: true },
      })
      let until = 0
      run.rule = (request) => {
        if (world.clock.now() < until && request.path.includes('/jobs')) return 'reset'
        if (!creates('jobs')(request) || until > 0) return
        until = world.clock.now() + 20_000
        return 'lose-reply'
      }
      assert.equal((await world.finish(run)).status, 'rolled-back')
      assert.equal(created(world, 'Job').length, 1)
    },
  )
})
