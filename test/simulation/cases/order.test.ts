import assert from 'node:assert/strict'
import { onBothHelms } from '../play.ts'
import { isRecord } from '../records.ts'
import { AWAITS_JOB, config, hook, INPUTS, web } from '../stories.ts'

/** What the runs have written, but for their locks. A record counts only when its status changes. */
function writesOf(world) {
  const statusOf = (record) => record?.metadata.labels.status
  return world.cluster.writes
    .filter(({ by, object }) => by.startsWith('run') && !world.isLock(object))
    .filter(({ before, object }) => !isRecord(object) || statusOf(before) !== statusOf(object))
    .map(({ verb, object }) =>
      isRecord(object)
        ? `revision ${object.metadata.labels.version} ${statusOf(object)}`
        : `${verb} ${object.metadata.name}`,
    )
}

const CHART = [config('new'), web(2), hook('pre-upgrade'), hook('post-upgrade', { exitCode: 1 })]
const IN_ORDER = [
  'revision 2 pending-upgrade',
  'create pre-upgrade',
  'create new',
  'update web',
  'create post-upgrade',
  'revision 2 failed',
  'revision 3 pending-rollback',
  'update web',
  'revision 1 superseded',
  'revision 3 deployed',
  'delete new',
]

onBothHelms('a failed post hook is recorded, rolled back and cleaned up after', async (world) => {
  await world.given([[web(1)]])
  const { status } = await world.finish(world.runner({ chart: CHART, inputs: INPUTS }))
  assert.deepEqual([status, writesOf(world)], ['rolled-back', IN_ORDER])
})

onBothHelms(
  'a later run that resumes in the wait writes the same, in that order',
  async (world) => {
    await world.given([[web(1)]])
    const lost = world.runner({ chart: CHART, inputs: INPUTS })
    lost.rule = () => (world.journal()?.isApplied ? (lost.lose(), 'reset') : undefined)
    assert.equal(await lost.run(), undefined)
    await world.finish(world.runner({ chart: 'a broken template' }))
    assert.deepEqual(writesOf(world), IN_ORDER)
  },
)

onBothHelms('a failed job names the hook of a later revision that falls with it', async (world) => {
  await world.given([[web(1)]])
  const steps = [
    { chart: [web(2)], inputs: { ...INPUTS, ...AWAITS_JOB } },
    { chart: [web(3), hook('pre-upgrade')], inputs: INPUTS },
  ]
  const { status, hooksRun } = await world.runner({ steps, restOfJob: () => 'failure' }).run()
  assert.deepEqual([status, hooksRun.map((one) => one.hook)], ['rolled-back', ['Job/pre-upgrade']])
})
