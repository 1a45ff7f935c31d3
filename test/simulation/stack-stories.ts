// The jobs with a stack that the simulation disturbs. `api` needs `db`, and `worker` needs nothing.
import assert from 'node:assert/strict'
import { AWAITS_JOB, config, deployment, hook, INPUTS, pvc } from './stories.ts'

const migration = (name) => hook('pre-upgrade', { metadata: { name: `migrate-${name}` } })

/** Each release runs its tag. Version 1 has a PVC, which the others have dropped. */
export function stackOf({ db, api = db, worker = db }) {
  const chartOf = (name, tag, ...more) => [
    deployment(name, tag),
    tag === 1 ? pvc(`data-${name}`) : config(`new-${name}`),
    ...more,
  ]
  return {
    db: { chart: chartOf('db', db, migration('db')) },
    api: { chart: chartOf('api', api), needs: ['db'] },
    worker: { chart: chartOf('worker', worker) },
  }
}

const deployed =
  (...stacks) =>
  async (world) => {
    for (const stack of stacks) {
      const inputs = { ...INPUTS, 'delete-data': false }
      const { status } = await world.finish(world.runner({ stack, inputs }))
      assert.equal(status, 'deployed')
    }
  }

const [OLD, NEW] = [stackOf({ db: 1 }), stackOf({ db: 2 })]

/** `mayEndOn` lists the tags of db, api and worker that are no split. The last is the one in peace. */
export const STACK_STORIES = {
  'a good upgrade of a stack': {
    prepare: deployed(OLD),
    stack: NEW,
    ends: 'deployed',
    mayEndOn: ['1 1 1', '2 2 2'],
  },
  'a stack whose last release is broken': {
    prepare: deployed(OLD),
    stack: stackOf({ db: 2, api: 'not valid' }),
    ends: 'rolled-back',
    mayEndOn: ['1 1 1'],
  },
  'the first install of a stack': {
    stack: NEW,
    ends: 'deployed',
    mayEndOn: ['- - -', '2 2 2'],
  },
  'a stack whose job succeeds': {
    prepare: deployed(OLD),
    stack: NEW,
    inputs: AWAITS_JOB,
    ends: 'deployed',
    mayEndOn: ['1 1 1', '2 2 2'],
  },
  'a stack whose job fails': {
    prepare: deployed(OLD),
    stack: NEW,
    inputs: AWAITS_JOB,
    restOfJob: () => 'failure',
    ends: 'rolled-back',
    // Without its post step, nobody knows that the job has failed.
    mayEndOn: ['2 2 2', '1 1 1'],
  },
  'the rollback of a stack': {
    prepare: deployed(OLD, NEW),
    stack: NEW,
    inputs: { action: 'rollback' },
    ends: 'deployed',
    mayEndOn: ['2 2 2', '1 1 1'],
  },
}
