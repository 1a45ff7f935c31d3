import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Stability } from '../../../src/verify/stability.ts'

const TIMEOUT = 300_000
const RUNNING = { state: { running: {} }, restartCount: 0 }
const exited = (exitCode, reason?) => ({
  state: { terminated: { exitCode, reason } },
  restartCount: 0,
})
const backingOff = (exitCode, reason?) => ({
  ...exited(),
  state: { waiting: {} },
  lastState: exited(exitCode, reason).state,
})
const restarted = (restartCount) => ({
  ...RUNNING,
  restartCount,
  lastState: { terminated: { exitCode: 2 } },
})

function pod(
  uid,
  container = RUNNING,
  { holds = ['Ready', 'ContainersReady'], metadata, spec, status } = {},
) {
  const conditions = holds.map((type) => ({ type, status: 'True' }))
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: uid, uid, ...metadata },
    spec,
    status: {
      phase: 'Running',
      conditions,
      containerStatuses: [{ name: 'app', ...container }],
      ...status,
    },
  }
}

const unready = (uid, container?, more?) => pod(uid, container, { holds: [], ...more })

function tracker(pods, { state, ref, ...rest } = {}) {
  const isReady = pods.length > 0 && pods.every(({ status }) => status.conditions.length === 2)
  const verdict = { state: state ?? (isReady ? 'ready' : 'waiting') }
  const isOpen = ['waiting', 'failed'].includes(verdict.state)
  const web = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
  return {
    ref: { ...web, ...ref },
    live: web,
    message: 'its message',
    pods,
    verdict,
    isOpen,
    ...rest,
  }
}

/** Each state is at some second. Gives the verdict on the last: a cause, 'stable' or 'in doubt'. */
function verdictAfter(whenReady, states) {
  const stability = new Stability(whenReady, TIMEOUT)
  const endings = states.map(([second, state]) => stability.decide([state], second * 1000))
  return endings.at(-1) ? (endings.at(-1).cause ?? 'stable') : 'in doubt'
}

const lasting = (seconds, state) => [
  [0, state],
  [seconds, state],
]
const atOnce = (...args) => [[0, tracker(...args)]]
const LOST_CONDITION = { holds: ['DisruptionTarget'] }

describe('a release that was ready', () => {
  for (const [title, states, expected, whenReady = [pod('a')]] of [
    ['and still is', atOnce([pod('a')]), /stable/],
    [
      'with a container that exits',
      atOnce([unready('a', backingOff(2))]),
      /app exited with code 2/,
    ],
    ['even with 0', atOnce([unready('a', backingOff(0))]), /exited with code 0/],
    ['or is killed', atOnce([unready('a', backingOff(137, 'OOMKilled'))]), /out of memory/],
    ['or is running again already', atOnce([pod('a', restarted(1))]), /exited with code 2/],
    [
      'or was not seen to end',
      atOnce([pod('a', { ...RUNNING, restartCount: 1 })]),
      /was restarted/,
    ],
    [
      'with restarts from before it was ready',
      atOnce([pod('a', restarted(2))]),
      /stable/,
      [pod('a', restarted(2))],
    ],
    ['with a new replica that crashes', atOnce([pod('a'), unready('b', backingOff(1))]), /exited/],
    [
      'with a pod that is meant to end',
      atOnce([pod('a', exited(0), { spec: { restartPolicy: 'Never' } })]),
      /stable/,
    ],
    [
      'unless it fails',
      atOnce([pod('a', exited(1), { spec: { restartPolicy: 'Never' } })]),
      /code 1/,
    ],
    [
      'with a Job that has been retried',
      atOnce([unready('a', backingOff(1))], { ref: { apiVersion: 'batch/v1', kind: 'Job' } }),
      /stable/,
    ],

    [
      'with a pod that is deleted',
      atOnce([pod('b'), unready('a', backingOff(143), { metadata: { deletionTimestamp: 'now' } })]),
      /stable/,
    ],
    [
      'or evicted',
      atOnce([
        pod('b'),
        unready('a', exited(137), { status: { phase: 'Failed', reason: 'Evicted' } }),
      ]),
      /stable/,
    ],
    [
      'or evicted, and ending in good order',
      atOnce([pod('b'), unready('a', exited(0), { status: { phase: 'Succeeded' } })]),
      /stable/,
    ],
    [
      'or being stopped before its status says why',
      atOnce([pod('b'), unready('a', exited(143))]),
      /in doubt/,
    ],
    ['or preempted', atOnce([pod('b'), pod('a', backingOff(137), LOST_CONDITION)]), /stable/],
    [
      'or on a lost node',
      lasting(60, tracker([pod('b'), pod('a', RUNNING, { holds: ['ContainersReady'] })])),
      /stable/,
    ],
    [
      'with a replica that an autoscaler cannot place',
      lasting(900, tracker([pod('a'), unready('b')], { state: 'failed' })),
      /stable/,
    ],
    ['that is scaled to zero', atOnce([], { state: 'noted' }), /stable/],
    ['whose only pod is being replaced', lasting(299, tracker([unready('b')])), /in doubt/],
    ['and never comes back', lasting(300, tracker([unready('b')])), /not ready for 5m/],

    ['with a probe that fails for a moment', lasting(19, tracker([unready('a')])), /in doubt/],
    [
      'and again later',
      [
        ...lasting(15, tracker([unready('a')])),
        [16, tracker([pod('a')])],
        [30, tracker([unready('a')])],
      ],
      /in doubt/,
    ],
    [
      'or goes on failing beside a ready pod',
      lasting(20, tracker([pod('b'), unready('a')])),
      /pod a has not been ready for 20s/,
    ],
    [
      'whose workload is deleted',
      lasting(20, tracker([], { live: undefined })),
      /not ready for 20s/,
    ],
    ['whose controller gives up', atOnce([], { state: 'failed' }), /web: its message/],
  ]) {
    it(`${title}: ${expected.source}`, () =>
      assert.match(verdictAfter(whenReady, states), expected))
  }
})
