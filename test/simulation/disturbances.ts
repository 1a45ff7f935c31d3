// What may happen to a job at one of its writes. Each is called just before that write is sent.
// `strike` gives the fault for that request; `after` plays what follows, once the job has ended.
// `play.release` is the release of the step that makes the write.
import assert from 'node:assert/strict'
import { refusal } from './cluster.ts'
import { checkLeftToPerson } from './rules/writes.ts'
import { INPUTS, LATER_CHARTS } from './stories.ts'

const PEOPLE = {
  'helm upgrade': ({ world, release }) =>
    world.plainHelm(['upgrade', release], LATER_CHARTS[release].hotfix),
  'helm rollback': ({ world, release }) => world.plainHelm(['rollback', release, '1']),
  'helm uninstall': ({ world, release }) => world.plainHelm(['uninstall', release]),
  'helm uninstall --keep-history': ({ world, release }) =>
    world.plainHelm(['uninstall', release, '--keep-history']),
}

const nextDeploy = (world, release, chart = LATER_CHARTS[release].next) =>
  world.runner({ chart, inputs: { ...INPUTS, release } })

async function assertNextDeployWorks(world, release) {
  const { status, reason } = await world.finish(nextDeploy(world, release))
  assert.equal(status, 'deployed', `The next run ended as ${status}: ${reason}`)
  assert.equal(world.journal(release), undefined, 'A journal is left')
  const left = world.objectsOf(release, 'ConfigMap').map(({ metadata }) => metadata.name)
  assert.deepEqual(left, [], 'Objects of earlier revisions are left')
  const pods = world.objectsOf(release, 'Pod').map(({ metadata }) => metadata.name)
  assert.doesNotMatch(pods.join(), /-trial-/, 'A trial pod is left')
}

async function assertNextDeploysWork({ world, run }) {
  for (const { release } of run.steps) await assertNextDeployWorks(world, release)
}

/** The next deploy takes the lost step's revision for what it is. */
async function assertTakenOver(world, { release, inputs, ends }) {
  const { revision, isApplied, hasPassed, awaitsJob, hasUnrepeatableChecks } =
    world.journal(release) ?? {}
  await assertNextDeployWorks(world, release)
  if (!isApplied) return
  const history = world.history(release)
  const { info } = history.find(({ version }) => version === revision) ?? {}
  if (ends === 'rolled-back' && !inputs['rollback-on-job-failure']) {
    assert.equal(info.status, 'failed', 'Rule 1: a bad revision was kept as a good one')
  }
  if (ends !== 'deployed') return
  const isUndone = history.some((one) => /^Rollback/.test(one.info.description))
  assert(!isUndone, 'Rule 2: a revision that had been serving was undone')
  if (awaitsJob || (hasUnrepeatableChecks && !hasPassed)) {
    assert.equal(info.status, 'failed', 'Rule 1: a revision counts as good without its checks')
  } else {
    assert.equal(info.status, 'superseded', 'Rule 1: a good one was failed')
  }
}

function assertEndAsInPeace(steps) {
  assert.deepEqual(
    steps.map(({ outcomes }) => outcomes.at(-1)?.status),
    steps.map(({ ends }) => ends),
    'Rule 1: an API error changed the result',
  )
}

/** A step that was never allowed a request cannot tell a brief 403 from a missing right. */
function assertUnaffectedOrRefused({ run, begunSteps }) {
  const refused = run.steps.findIndex(
    (step) => !begunSteps.has(step) && step.outcomes[0]?.status === 'refused',
  )
  assertEndAsInPeace(refused < 0 ? run.steps : run.steps.slice(0, refused))
}

/** Answers the requests that match with a fault, for some time. */
export function forAWhile({ world, run }, ms, faultOf) {
  const until = world.clock.now() + ms
  run.rule = (request) => (world.clock.now() < until ? faultOf(request, until) : undefined)
  return run.rule
}

const forbidden = () => refusal(403, 'forbidden: RBAC: clusterrole "deployer" not found')

function beginSecondRun(play) {
  play.other = assertNextDeployWorks(play.world, play.release)
  // It is awaited once the first job has ended, and may have failed by then.
  play.other.catch(() => undefined)
}

export const DISTURBANCES = {
  'the runner is lost': {
    strike: ({ run }) => run.lose(),
    async after({ world, run, random }) {
      await world.clock.sleep(random() * 120_000)
      for (const step of run.steps) await assertTakenOver(world, step)
    },
  },
  'the runner is lost, and so is the one that takes over': {
    strike: ({ run }) => run.lose(),
    async after(play) {
      const heir = nextDeploy(play.world, play.release)
      let left = Math.floor(play.random() * 20)
      heir.rule = (_, isWrite) => void (isWrite && left-- === 0 && heir.lose())
      await play.world.finish(heir)
      await assertNextDeploysWork(play)
    },
  },
  'the job is cancelled': {
    strike: ({ run }) => run.cancel(),
    after: assertNextDeploysWork,
  },
  'the reply is lost': {
    strike: () => 'lose-reply',
    after: ({ run }) => assertEndAsInPeace(run.steps),
  },
  'the API answers 403 for 10 s': {
    strike(play, request) {
      play.world.cluster.endWatches()
      return forAWhile(play, 10_000, forbidden)(request)
    },
    after: assertUnaffectedOrRefused,
  },
  'Deployments cannot be read for 10 s': {
    strike(play) {
      play.world.cluster.endWatches()
      const isRead = ({ method = 'GET', path, userAgent }) =>
        method === 'GET' && !userAgent && path.includes('/deployments')
      forAWhile(play, 10_000, (request) => (isRead(request) ? forbidden() : undefined))
    },
    after: assertUnaffectedOrRefused,
  },
  'a second run begins': { strike: beginSecondRun, after: (play) => play.other },
  'the runner is cut off for 60 s, and a second run begins': {
    inputs: { timeout: '15s' },
    strike(play, request) {
      beginSecondRun(play)
      return forAWhile(play, 60_000, (_, heldUntil) => ({ heldUntil }))(request)
    },
    after: (play) => play.other,
  },
}

for (const [command, act] of Object.entries(PEOPLE)) {
  DISTURBANCES[`a person runs ${command}`] = {
    strike(play) {
      play.other = play.world.clock.sleep(play.random() * 400).then(() => act(play))
    },
    async after({ world, run, release, other }) {
      await other
      checkLeftToPerson(world, release, [run])
    },
  }
  DISTURBANCES[`the runner is lost, and a person runs ${command}`] = {
    strike: ({ run }) => run.lose(),
    async after(play) {
      const { world, run, release } = play
      await act(play)
      const next = nextDeploy(world, release, 'a broken template')
      await world.finish(next)
      checkLeftToPerson(world, release, [run, next])
    },
  }
}
