// What may happen to a run at one of its writes. Each is called just before that write is sent.
// `strike` gives the fault for that request; `after` plays what follows, once the run has ended.
import assert from 'node:assert/strict'
import { refusal } from './cluster.ts'
import { checkLeftToPerson } from './rules.ts'
import { database, pvc, web } from './stories.ts'

const PEOPLE = {
  'helm upgrade': (world) => world.plainHelm(['upgrade'], [web('hotfix')]),
  'helm rollback': (world) => world.plainHelm(['rollback', 'shop', '1']),
  'helm uninstall': (world) => world.plainHelm(['uninstall', 'shop']),
  'helm uninstall --keep-history': (world) =>
    world.plainHelm(['uninstall', 'shop', '--keep-history']),
}

/** It asks for all data that the stories have, so that it has no reason to delete any. */
const nextDeploy = (world) => world.runner({ chart: [pvc('data'), web('next'), database('db')] })

async function assertNextDeployWorks({ world }) {
  const { status, reason } = await world.finish(nextDeploy(world))
  assert.equal(status, 'deployed', `The next run ended as ${status}: ${reason}`)
  assert.equal(world.journal(), undefined, 'A journal is left')
  const left = world.cluster.all('ConfigMap').map(({ metadata }) => metadata.name)
  assert.deepEqual(left, [], 'Objects of earlier revisions are left')
}

function assertUnaffected({ run, story }) {
  assert.equal(run.result.status, story.ends, 'Rule 1: an API error changed the result')
}

/** Answers the requests that match with a fault, for some time. */
function forAWhile({ world, run }, ms, faultOf) {
  const until = world.clock.now() + ms
  run.rule = (request) => (world.clock.now() < until ? faultOf(request, until) : undefined)
  return run.rule
}

const forbidden = () => refusal(403, 'forbidden: RBAC: clusterrole "deployer" not found')

export const DISTURBANCES = {
  'the runner is lost': {
    strike: ({ run }) => run.lose(),
    async after(play) {
      const { world, story } = play
      const { applied, revision, phase, verify, awaitsJob } = world.journal() ?? {}
      await world.clock.sleep(play.random() * 120_000)
      await assertNextDeployWorks(play)
      const { info } = world.history().find(({ version }) => version === revision) ?? {}
      if (applied && story.ends === 'rolled-back' && !story.restOfJob) {
        assert.equal(info.status, 'failed', 'Rule 1: a bad revision was kept as a good one')
      }
      if (!applied || story.ends !== 'deployed') return
      const isUndone = world.history().some((one) => /^Rollback/.test(one.info.description))
      assert(!isUndone, 'Rule 2: a revision that had been serving was undone')
      if (awaitsJob || (verify?.hasMore && phase !== 'finishing')) {
        assert.equal(info.status, 'failed', 'Rule 1: a revision counts as good without its checks')
      } else {
        assert.equal(info.status, 'superseded', 'Rule 1: a good one was failed')
      }
    },
  },
  'the runner is lost, and so is the one that takes over': {
    strike: ({ run }) => run.lose(),
    async after(play) {
      const heir = nextDeploy(play.world)
      let left = Math.floor(play.random() * 20)
      heir.rule = (_, isWrite) => void (isWrite && left-- === 0 && heir.lose())
      await play.world.finish(heir)
      await assertNextDeployWorks(play)
    },
  },
  'the job is cancelled': {
    strike: ({ run }) => run.cancel(),
    after: assertNextDeployWorks,
  },
  'the reply is lost': { strike: () => 'lose-reply', after: assertUnaffected },
  'the API answers 403 for 10 s': {
    strike: (play, request) => (
      play.world.cluster.endWatches(),
      forAWhile(play, 10_000, forbidden)(request)
    ),
    after: (play) => play.position > 0 && assertUnaffected(play),
  },
  'Deployments cannot be read for 10 s': {
    strike(play) {
      play.world.cluster.endWatches()
      const isRead = ({ method = 'GET', path, userAgent }) =>
        method === 'GET' && !userAgent && path.includes('/deployments')
      forAWhile(play, 10_000, (request) => (isRead(request) ? forbidden() : undefined))
    },
    after: (play) => play.position > 0 && assertUnaffected(play),
  },
  'a second run begins': {
    strike: (play) => void (play.other = assertNextDeployWorks(play)),
    after: (play) => play.other,
  },
  'the runner is cut off for 60 s, and a second run begins': {
    settings: { timeout: 15_000 },
    strike(play, request) {
      play.other = assertNextDeployWorks(play)
      return forAWhile(play, 60_000, (_, heldUntil) => ({ heldUntil }))(request)
    },
    after: (play) => play.other,
  },
}

for (const [command, act] of Object.entries(PEOPLE)) {
  DISTURBANCES[`a person runs ${command}`] = {
    strike: (play) =>
      void (play.other = play.world.clock.sleep(play.random() * 400).then(() => act(play.world))),
    async after({ world, run, other }) {
      await other
      checkLeftToPerson(world, [run])
    },
  }
  DISTURBANCES[`the runner is lost, and a person runs ${command}`] = {
    strike: ({ run }) => run.lose(),
    async after({ world, run }) {
      await act(world)
      const next = world.runner({ chart: 'a broken template' })
      await world.finish(next)
      checkLeftToPerson(world, [run, next])
    },
  }
}
