// What may happen to a stack's job at one of its writes, in the form of disturbances.ts.
import assert from 'node:assert/strict'
import { imageOf } from './controllers.ts'
import { forAWhile } from './disturbances.ts'
import { stackOf } from './stack-stories.ts'
import { INPUTS } from './stories.ts'

const NAMES = ['db', 'api', 'worker']

function tagsIn({ cluster }) {
  const tagOf = (live) => (live ? imageOf(live).replace('app:', '') : '-')
  return NAMES.map((name) => tagOf(cluster.find('Deployment', name))).join(' ')
}

function assertWhole({ world, story }, mayEndOn = story.mayEndOn) {
  const tags = tagsIn(world)
  assert(mayEndOn.includes(tags), `The stack is split: db, api and worker run ${tags}`)
  const left = world.cluster
    .all('Secret')
    .filter((one) => world.isVerdict(one) || world.isLock(one))
  assert.deepEqual(
    left.map(({ metadata }) => metadata.name),
    [],
    'A lock or verdict is left',
  )
  if (tags !== '1 1 1') return
  const lost = world.cluster.writes.filter(
    ({ verb, object }) => verb === 'delete' && object.kind === 'PersistentVolumeClaim',
  )
  assert.equal(lost.length, 0, 'Rule 2: data was deleted, though the stack has not passed')
}

/** These are refused for their charts, and so only finish what they find. */
const REFUSED = {
  stack: Object.fromEntries(
    Object.entries(stackOf({ db: 3 })).map(([name, keys]) => [name, { ...keys, chart: 'broken' }]),
  ),
  inputs: INPUTS,
}
const refusedAlone = (release) => ({ chart: 'broken', inputs: { ...INPUTS, release } })

/** Either one run of the whole stack, or one of each release alone, in any order. */
async function nextRuns({ world, random }) {
  const order = NAMES.map((name) => [random(), name]).sort()
  const jobs = random() < 0.5 ? [REFUSED] : order.map(([, name]) => refusedAlone(name))
  for (const job of jobs) await world.finish(world.runner(job))
}

/** It is good or broken, and never takes the data that version 1 has. */
function beginRival(play) {
  const isGood = play.random() < 0.5
  const stack = stackOf({ db: 3, api: isGood ? 3 : 'not valid' })
  const inputs = { ...INPUTS, 'delete-data': false }
  play.mayEndOn = isGood ? ['3 3 3'] : play.story.mayEndOn
  play.rival = play.world.finish(play.world.runner({ stack, inputs }))
  // It is awaited once the first job has ended, and may have failed by then.
  play.rival.catch(() => undefined)
}

async function afterRival(play) {
  await play.rival
  await nextRuns(play)
  assertWhole(play, play.mayEndOn)
}

export const STACK_DISTURBANCES = {
  'the runner is lost': {
    strike: ({ run }) => run.lose(),
    async after(play) {
      await nextRuns(play)
      assertWhole(play)
    },
  },
  'the runner is lost, and so is the one that takes over': {
    strike: ({ run }) => run.lose(),
    async after(play) {
      const heir = play.world.runner(REFUSED)
      let left = Math.floor(play.random() * 40)
      heir.rule = (request, isWrite) => void (isWrite && left-- === 0 && heir.lose())
      await play.world.finish(heir)
      await nextRuns(play)
      assertWhole(play)
    },
  },
  'the job is cancelled': {
    strike: ({ run }) => run.cancel(),
    // A lock whose write the cancel has cut short may be left, but nothing else.
    async after(play) {
      const tags = tagsIn(play.world)
      await nextRuns(play)
      assertWhole(play)
      assert.equal(tagsIn(play.world), tags, 'The post step had left the stack unfinished')
    },
  },
  'a rival begins': { strike: beginRival, after: afterRival },
  'the runner is cut off for 60 s, and a rival begins': {
    inputs: { timeout: '15s' },
    strike(play, request) {
      beginRival(play)
      // Cut off before its first lock, the run comes after its rival.
      play.mayEndOn = [...play.mayEndOn, play.story.mayEndOn.at(-1)]
      return forAWhile(play, 60_000, (_, heldUntil) => ({ heldUntil }))(request)
    },
    after: afterRival,
  },
  'the reply is lost': {
    strike: () => 'lose-reply',
    after(play) {
      const { story, run } = play
      assert.equal(run.step.outcomes.at(-1).status, story.ends)
      assertWhole(play, story.mayEndOn.slice(-1))
    },
  },
}
