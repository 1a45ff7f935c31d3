// Errors that end the sequence, but say nothing about the revision.
import assert from 'node:assert/strict'
import { refusal } from '../cluster.ts'
import { onBothHelms } from '../play.ts'
import { hook, INPUTS, web } from '../stories.ts'

const SERVICE = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec: {} }

const writesRecord = ({ method, path }) => method === 'PUT' && path.includes('sh.helm.release')
const takeOver = (world) => world.finish(world.runner({ chart: 'a broken template' }))

/** Has the first request that passes the test rejected. The function given back says if one was. */
function rejectOnce(run, isIt) {
  let isDone = false
  run.rule = (request) => {
    if (isDone || !isIt(request)) return undefined
    isDone = true
    return refusal(400, 'denied')
  }
  return () => isDone
}

onBothHelms(
  'a closing write that is rejected before the tests gets a second try',
  async (world) => {
    await world.given([[web(1)]])
    const run = world.runner({ chart: [web(2), hook('test')], inputs: { ...INPUTS, test: true } })
    const wasRejected = rejectOnce(run, writesRecord)
    assert.deepEqual([(await world.finish(run)).status, wasRejected()], ['deployed', true])
    assert.equal(world.cluster.all('Job').length, 1)
  },
)

onBothHelms('one of a rollback that is ready leaves it to the next run', async (world) => {
  await world.given([[web(1)]])
  const run = world.runner({ chart: [web('broken')], inputs: INPUTS })
  rejectOnce(run, (request) => writesRecord(request) && world.history().length === 3)
  assert((await world.finish(run)).isUnknown)
  await takeOver(world)
  assert.deepEqual(world.statuses(), ['superseded', 'failed', 'deployed'])
})

onBothHelms("an error of the runner's own in the checks rolls nothing back", async (world) => {
  await world.given([[SERVICE, web(1)]])
  const inputs = { ...INPUTS, 'verify-urls': 'service/web:80/health' }
  const run = world.runner({ chart: [SERVICE, web(2)], inputs })
  let hasAsked = false
  run.rule = ({ path }) => {
    if (hasAsked && path.endsWith('/deployments/web')) throw new Error('no space left on device')
    hasAsked ||= world.journal()?.isApplied && path.includes('/proxy')
  }
  const { isUnknown, reason } = await world.finish(run)
  assert.deepEqual([isUnknown, world.statuses()], [true, ['superseded', 'deployed']])
  assert.match(reason, /no space left.*The next run tries again/)
})
