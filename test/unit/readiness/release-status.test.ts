import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { baselineOf } from '../../../src/readiness/watch/object-tracker.ts'
import { ReleaseStatus } from '../../../src/readiness/watch/release-status.ts'
import { childOf, LOOPING, object, RUNNING, viewOf } from './views.ts'

const RULES = { waitExclude: [], waitForJobs: true, failFast: true }
const revision = (number) => ({ annotations: { 'deployment.kubernetes.io/revision': `${number}` } })
const PROBED = { name: 'app', readinessProbe: {} }

/**
 * A Deployment in its nth revision, with a ReplicaSet and one pod whose container is in this state.
 */
function web(
  number,
  container,
  { name = 'web', ready = false, template = PROBED, annotations = {}, conditions = [] } = {},
) {
  const status = {
    observedGeneration: number,
    replicas: 1,
    updatedReplicas: 1,
    availableReplicas: Number(ready),
    conditions,
  }
  const spec = {
    replicas: 1,
    template: { spec: { containers: [{ ...template, image: `app:${number}` }] } },
  }
  const containerStatuses = [{ name: 'app', restartCount: 0, ready, ...container }]
  return [
    object(
      'apps/v1',
      'Deployment',
      name,
      { spec, status },
      { generation: number, annotations: { ...revision(number).annotations, ...annotations } },
    ),
    object('apps/v1', 'ReplicaSet', `${name}-${number}`, {}, childOf(name, revision(number))),
    object(
      'v1',
      'Pod',
      `${name}-${number}-a`,
      { spec: { restartPolicy: 'Always' }, status: { containerStatuses } },
      childOf(`${name}-${number}`),
    ),
  ]
}

/**
 * Gives a function that shows the release status the cluster at a second, and tells `ready`,
 * `waiting` or the cause of failure.
 */
function statusOf(
  objects,
  before = [],
  { rules = RULES, excused = [], watching = 'rollout', hook, isRolledBack = true } = {},
) {
  const releaseStatus = new ReleaseStatus(
    rules,
    { watching, baseline: baselineOf(viewOf(before), 0) },
    excused,
  )
  releaseStatus.addObjects(objects, [])
  if (hook) releaseStatus.addHook(hook)
  return (second, live, { gone = [], brokenAt = -Infinity } = {}) => {
    releaseStatus.update({ ...viewOf(live, gone), brokenAt: brokenAt * 1000 }, second * 1000)
    const failure = releaseStatus.firstFailure(second * 1000, { isRolledBack })
    return failure?.cause ?? (releaseStatus.awaited.length > 0 ? 'waiting' : 'ready')
  }
}

const INVALID = { state: { waiting: { reason: 'InvalidImageName' } } }

describe("the previous revision's troubles", () => {
  it('do not count through its pods', () => {
    const [before, after] = [web(1, INVALID), web(2, RUNNING)]
    assert.equal(statusOf([after[0]], before)(0, [...before.slice(1), ...after]), 'waiting')
  })

  it('do not count through its progress deadline', () => {
    const past = (lastUpdateTime) => ({
      conditions: [
        {
          type: 'Progressing',
          status: 'False',
          reason: 'ProgressDeadlineExceeded',
          lastUpdateTime,
        },
      ],
    })
    const before = web(1, RUNNING, past('2026-01-01T00:00:00Z'))
    const at = statusOf([before[0]], before)
    assert.equal(at(0, before), 'waiting')
    assert.match(at(1, web(1, RUNNING, past('2026-01-02T00:00:00Z'))), /progress deadline/)
  })

  it("do not count through its ReplicaSet's refusal, which the Deployment repeats", () => {
    const conditions = [
      { type: 'ReplicaFailure', status: 'True', reason: 'FailedCreate', message: 'is forbidden' },
    ]
    const live = web(2, RUNNING, { conditions })
    const at = statusOf([live[0]], web(1, RUNNING, { conditions }))
    assert.deepEqual([at(0, live), at(40, live)], ['waiting', 'waiting'])
    const refused = live.with(1, { ...live[1], status: { conditions } })
    assert.equal(at(41, refused), 'waiting')
    assert.match(at(71, refused), /pods are refused/)
  })

  it('do not count through the restarts of a pod that a rollback returns to', () => {
    const good = web(1, LOOPING)
    assert.equal(statusOf([good[0]], [...web(2, INVALID), ...good.slice(1)])(0, good), 'waiting')
  })

  it('do not fail a rollback, once the object has had its chance', () => {
    const live = web(1, RUNNING)
    const at = statusOf([live[0]], live, { excused: ['Deployment.apps/prod/web'] })
    assert.deepEqual([at(0, live), at(10, live)], ['waiting', 'ready'])
  })
})

describe('a crash loop', () => {
  const database = (container, ready = false) => web(1, container, { name: 'db', ready })

  it('is forgiven while the database comes up, and then gets one more start', () => {
    const at = statusOf([web(1, LOOPING)[0], database(RUNNING)[0]])
    assert.equal(at(45, [...web(1, LOOPING), ...database(RUNNING)]), 'waiting')
    assert.equal(at(55, [...web(1, LOOPING), ...database(RUNNING, true)]), 'waiting')
    assert.match(
      at(90, [...web(1, { ...LOOPING, restartCount: 4 }), ...database(RUNNING, true)]),
      /5 failed starts/,
    )
  })

  it('is not forgiven for another crash loop', () => {
    assert.match(
      statusOf([web(1, LOOPING)[0], database(LOOPING)[0]])(45, [
        ...web(1, LOOPING),
        ...database(LOOPING),
      ]),
      /exit code 3/,
    )
  })

  const THIRD = { ...LOOPING, restartCount: 2 }
  const served = web(1, RUNNING, { ready: true })
  for (const [name, expected, { live = web(2, THIRD), before = served, ...options }] of [
    ['fails an outage', /3 failed starts/, {}],
    [
      'fails an outage beside what is ready',
      /3 failed starts/,
      { live: [...web(2, THIRD), ...database(RUNNING, true)] },
    ],
    [
      'is waited out while an old pod serves',
      /^waiting$/,
      {
        live: web(2, THIRD).with(0, {
          ...web(2, THIRD)[0],
          status: { ...served[0].status, observedGeneration: 2, replicas: 2 },
        }),
      },
    ],
    ['is waited out if no pod was ready before', /^waiting$/, { before: web(1, RUNNING) }],
    ['is waited out on a first install', /^waiting$/, { before: [] }],
    [
      'is waited out beside another that is not ready',
      /^waiting$/,
      { live: [...web(2, THIRD), ...database(THIRD)] },
    ],
    ['is waited out if no rollback follows', /^waiting$/, { isRolledBack: false }],
    [
      'is waited out if the user allows three',
      /^waiting$/,
      { live: web(2, THIRD, { annotations: { 'steady-helm/allowed-restarts': '3' } }) },
    ],
  ]) {
    it(`at its third failed start ${name}`, () => {
      const deployments = live.filter(({ kind }) => kind === 'Deployment')
      assert.match(statusOf(deployments, before, options)(16, live), expected)
    })
  }

  it('at its second failed start is waited out in an outage too', () => {
    const live = web(2, { ...LOOPING, restartCount: 1 })
    assert.equal(statusOf([live[0]], served)(2, live), 'waiting')
  })

  for (const annotations of [
    { 'steady-helm/fail-fast': 'false' },
    { 'steady-helm/allowed-restarts': '4' },
  ]) {
    it(`is waited out with ${JSON.stringify(annotations)}`, () => {
      const live = web(1, LOOPING, { annotations })
      assert.equal(statusOf([live[0]])(45, live), 'waiting')
    })
  }
})

it('a container without a probe must stay up for 5 s, afresh after a restart', () => {
  const up = (containerID) =>
    web(1, { ...RUNNING, containerID }, { ready: true, template: { name: 'app' } })
  const at = statusOf([up('first')[0]])
  assert.deepEqual(
    [at(0, up('first')), at(4, up('second')), at(8, up('second')), at(9, up('second'))],
    ['waiting', 'waiting', 'waiting', 'ready'],
  )
})

describe('a Job that is gone', () => {
  const job = (conditions) =>
    object('batch/v1', 'Job', 'seed', { spec: {}, status: { conditions } })
  const after = (second, gone) => {
    const at = statusOf([job([])])
    at(0, [], { gone })
    return at(second, [], { gone })
  }
  it('succeeded if it was seen to', () =>
    assert.equal(
      after(60, [{ object: job([{ type: 'Complete', status: 'True' }]), deleted: true }]),
      'ready',
    ))
  it('failed if it was deleted unfinished', () =>
    assert.match(after(0, [{ object: job([]), deleted: true }]), /deleted before/))
  it('is given time for its end to be replayed', () =>
    assert.equal(after(5, [{ object: job([]), deleted: false }]), 'waiting'))
  it('is no success if it never was seen', () => assert.match(after(60, []), /vanished/))
  it('is given that time again when the watch breaks', () => {
    const at = statusOf([job([])])
    assert.deepEqual([at(0, []), at(60, [], { brokenAt: 55 })], ['waiting', 'waiting'])
  })
  it('does not fail a revision that a later run checks', () =>
    assert.equal(statusOf([job([])], [], { watching: 'resumed' })(0, []), 'ready'))
})

describe('a hook', () => {
  const job = (uid, rest?) => object('batch/v1', 'Job', 'migrate', { spec: {}, ...rest }, { uid })
  const COMPLETE = { status: { conditions: [{ type: 'Complete', status: 'True' }] } }
  const following = () => statusOf([], [], { hook: job('new') })

  it('is not taken for an earlier one of its name', () =>
    assert.equal(following()(0, [job('old', COMPLETE)]), 'waiting'))
  it('is waited for while it is suspended', () =>
    assert.equal(following()(0, [job('new', { spec: { suspend: true } })]), 'waiting'))
  it('stays a success once Helm has deleted it', () => {
    const at = following()
    assert.deepEqual([at(0, [job('new', COMPLETE)]), at(60, [])], ['ready', 'ready'])
  })
  it('has an unknown result if it vanishes unseen', () => {
    const at = following()
    at(0, [])
    assert.match(at(60, []), /result is unknown/)
  })
})

it('a custom resource with no status gets a short grace, once', () => {
  const widget = object('example.test/v1', 'Widget', 'one', {})
  const at = statusOf([widget])
  assert.deepEqual(
    [at(0, [widget]), at(5, [widget]), statusOf([widget], [widget])(0, [widget])],
    ['waiting', 'ready', 'ready'],
  )
})

describe('a workload that someone scales to zero', () => {
  for (const [name, container, expected] of [
    ['while it crashes has failed', { ...LOOPING, restartCount: 1 }, /scaled to zero.*exit code 3/],
    ['while it starts is not waited for', RUNNING, /^ready$/],
  ]) {
    it(name, () => {
      const live = web(1, container)
      const at = statusOf([live[0]])
      assert.equal(at(1, live), 'waiting')
      assert.match(at(2, [{ ...live[0], spec: { ...live[0].spec, replicas: 0 } }]), expected)
    })
  }
})
