// What a run of format 1 may have left, beyond the recorded samples of test/e2e/released.test.ts.
import assert from 'node:assert/strict'
import { NAMESPACE, refusal } from '../cluster.ts'
import { onBothHelms } from '../play.ts'
import { recordName, recordOf, releaseIn } from '../records.ts'
import { config, database, hook, INPUTS, web } from '../stories.ts'

const JOURNAL = {
  ...{ format: 1, action: 'deploy', phase: 'waiting', author: 'old', isInstall: false },
  ...{ base: 1, baseStatus: 'deployed', revision: 2, previous: 1, target: 1, applied: true },
  ...{ existed: [], absent: [], adopted: [], unhealthy: [], dropped: [], guarded: [] },
  rollbackFlags: [],
}
const RECOVERY = {
  ...{ timeout: 12_000, rollbackOnFailure: true, cleanupOnFail: true, postHooks: 'after-ready' },
  ...{ test: false, historyMax: 10, waitExclude: [], waitForJobs: true, failFast: true },
}
const FAILED = { phase: 'recovering', cause: 'it crashed' }

const refTo = ({ apiVersion, kind, metadata: { name } }) => ({
  apiVersion,
  kind,
  namespace: NAMESPACE,
  name,
})

/** Plays the lost run with plain Helm, one revision for each chart, and leaves its journal. */
async function leave(world, charts, { recovery, ...fields }) {
  const since = world.clock.timestamp()
  for (const [index, chart] of charts.entries()) {
    await world.clock.sleep(3000)
    const args = ['upgrade', 'shop', `--labels=steady-helm/mark=old-${index + 2}`]
    assert(await world.plainHelm(args, chart, { by: 'the old version' }))
  }
  const journal = { ...JOURNAL, since, ...fields, recovery: { ...RECOVERY, ...recovery } }
  world.cluster.store({
    ...{ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'steady-helm.lock.shop' } },
    data: { journal: btoa(JSON.stringify(journal)) },
  })
}

const recordNumber = (world, number) => world.cluster.find('Secret', recordName('shop', number))
const nextRun = (world, chart = 'a broken template') => world.runner({ chart, inputs: INPUTS })

onBothHelms('a second try passes, though a hook of the first was cut short', async (world) => {
  await world.given([[web(1)]])
  const chart = [web(2), hook('pre-upgrade', { policy: 'before-hook-creation,hook-succeeded' })]
  await leave(world, [chart, chart], { revision: 3, touched: true })
  const first = releaseIn(recordNumber(world, 2))
  first.info.status = 'failed'
  first.hooks[0].last_run.phase = 'Running'
  world.cluster.store(recordOf(first))

  await world.finish(nextRun(world))

  assert.deepEqual(world.statuses(), ['superseded', 'failed', 'deployed'])
})

onBothHelms(
  'an install that was removed over a kept history is followed by an install',
  async (world) => {
    await world.given([[web(1)]])
    await world.plainHelm(['uninstall', 'shop', '--keep-history'], undefined, { by: 'the set-up' })
    const install = {
      isInstall: true,
      baseStatus: 'uninstalled',
      previous: undefined,
      target: undefined,
    }
    await leave(world, [[]], { ...FAILED, ...install })
    world.cluster.remove(recordNumber(world, 2))

    await world.finish(nextRun(world, [web(3), hook('pre-install'), hook('pre-upgrade')]))

    assert.deepEqual(
      world.cluster.all('Job').map(({ metadata }) => metadata.name),
      ['pre-install'],
    )
  },
)

onBothHelms('a new object that is left in place is not called re-created', async (world) => {
  await world.given([[web(1)]])
  const fields = {
    touched: true,
    absent: [refTo(config('new'))],
    recovery: { cleanupOnFail: false },
  }
  await leave(world, [[config('new'), web(2)]], { ...FAILED, ...fields })

  const { takeover, remarks } = await world.finish(nextRun(world))

  assert.match(takeover, /rolled back to revision 1/)
  assert.doesNotMatch(remarks.join('\n'), /re-created/)
})

onBothHelms(
  'a protected object that may not be read does not bar the next deploy',
  async (world) => {
    await world.given([[web(1)]])
    const refs = [refTo(database('db'))]
    await leave(world, [[web(2)]], { phase: 'finishing', guarded: refs, dropped: refs })
    const run = nextRun(world, [web(3)])
    run.rule = ({ path }) => (path.includes('/databases') ? refusal(403, 'forbidden') : undefined)

    assert.equal((await world.finish(run)).status, 'deployed')
  },
)
