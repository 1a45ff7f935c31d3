import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { isInTrouble, FailFastPolicy } from '../../../src/readiness/fail-fast/policy.ts'
import { creationProblems, podProblems } from '../../../src/readiness/fail-fast/problems.ts'

const pod = (container, more?) => ({
  metadata: { uid: 'p' },
  spec: { restartPolicy: 'Always', ...more?.spec },
  status: {
    phase: 'Pending',
    containerStatuses: container
      ? [{ name: 'app', image: 'app:1', restartCount: 0, ...container }]
      : [],
    ...more?.status,
  },
})
const waitingOn = (reason, message = '') => pod({ state: { waiting: { reason, message } } })
const warning = (reason, message) => [{ reason, message, count: 1, seenAt: 0 }]
const ended = (exitCode, reason = 'Error') => ({ terminated: { exitCode, reason } })

describe('the sign that a pod shows', () => {
  for (const [name, subject, warnings, kind] of [
    ['an invalid image name', waitingOn('InvalidImageName'), [], 'fatal'],
    [
      'a missing tag',
      waitingOn('ErrImagePull', 'failed to resolve reference: app:1: not found'),
      [],
      'blocked',
    ],
    [
      'a missing tag, told by an event',
      waitingOn('ImagePullBackOff'),
      warning('Failed', 'Failed to pull image "app:1": manifest unknown'),
      'blocked',
    ],
    ['a registry that is down', waitingOn('ErrImagePull', 'dial tcp: i/o timeout'), [], 'unplaced'],
    ['a rate limit', waitingOn('ErrImagePull', '429 Too Many Requests'), [], 'unplaced'],
    [
      'a missing key',
      waitingOn('CreateContainerConfigError', "couldn't find key a in Secret"),
      [],
      'blocked',
    ],
    [
      'a missing volume',
      waitingOn('ContainerCreating'),
      warning('FailedMount', 'secret "tls" not found'),
      'blocked',
    ],
    [
      'a slow disk',
      waitingOn('ContainerCreating'),
      warning('FailedMount', 'timed out waiting for the condition'),
      undefined,
    ],
    [
      'a volume that came after all',
      pod({ state: { running: {} } }),
      warning('FailedMount', 'secret "tls" not found'),
      undefined,
    ],
    [
      'a volume driver that is not registered yet',
      waitingOn('ContainerCreating'),
      warning(
        'FailedMount',
        'driver name csi.test not found in the list of registered CSI drivers',
      ),
      undefined,
    ],
    [
      "the cluster's CA, which a controller publishes",
      waitingOn('ContainerCreating'),
      warning('FailedMount', 'configmap "kube-root-ca.crt" not found'),
      undefined,
    ],
    [
      'a missing key of a volume',
      waitingOn('ContainerCreating'),
      warning('FailedMount', 'configmap references non-existent config key: a'),
      'blocked',
    ],
    [
      "the kubelet's cache",
      waitingOn(
        'CreateContainerConfigError',
        'failed to sync secret cache: timed out waiting for the condition',
      ),
      [],
      'unplaced',
    ],
    [
      'a layer that was collected in mid-pull',
      waitingOn('ErrImagePull', 'content digest sha256:ab: not found'),
      [],
      'unplaced',
    ],
    ['a crash', pod({ state: ended(3) }), [], 'crash'],
    ['a server that exits cleanly', pod({ state: ended(0, 'Completed') }), [], 'crash'],
    [
      'an init container that is done',
      pod({ state: ended(0) }, { spec: { initContainers: [{ name: 'app' }] } }),
      [],
      undefined,
    ],
    [
      'a crash that it got over',
      pod({ state: { running: {} }, lastState: ended(1), ready: true }),
      [],
      undefined,
    ],
    [
      'no node',
      pod(undefined, { status: { conditions: [{ type: 'PodScheduled', status: 'False' }] } }),
      [],
      'unplaced',
    ],
    [
      'eviction',
      pod({ state: ended(137) }, { status: { phase: 'Failed', reason: 'Evicted' } }),
      [],
      'slow',
    ],
    [
      'a failing probe',
      pod({ state: { running: {} } }),
      warning('Unhealthy', 'Readiness probe failed'),
      'slow',
    ],
  ]) {
    it(`${name}: ${kind ?? 'none'}`, () =>
      assert.equal(podProblems(subject, warnings)[0]?.kind, kind))
  }

  const quota = (used) =>
    `pods "a" is forbidden: exceeded quota: q, requested: cpu=2, used: cpu=${used}, limited: cpu=1`
  for (const [name, message, facts, kind] of [
    ['a full quota', quota(1), {}, 'blocked'],
    ['a quota that a terminating pod fills', quota(1), { quotaMayFree: true }, 'unplaced'],
    ['a quota that is too small even when empty', quota(0), { quotaMayFree: true }, 'blocked'],
    [
      'a new quota that is not counted yet',
      'pods "a" is forbidden: status unknown for quota: q',
      {},
      'slow',
    ],
    [
      'an API server that is starting',
      'pods "a" is forbidden: not yet ready to handle request',
      {},
      'slow',
    ],
    [
      'one that has not loaded its roles',
      'pods is forbidden: User "system:serviceaccount:kube-system:job-controller" cannot create',
      {},
      'slow',
    ],
    ['a webhook that is down', 'failed calling webhook "a": permission denied', {}, 'slow'],
    ['a policy', 'admission webhook "a" denied the request', {}, 'blocked'],
  ]) {
    it(`${name}: ${kind}`, () =>
      assert.equal(creationProblems({}, warning('FailedCreate', message), facts)[0].kind, kind))
  }
})

const crash = (failedStarts, down = true) => ({
  kind: 'crash',
  container: 'p/app',
  failedStarts,
  down,
})
const blocked = (reportedAt?) => ({
  kind: 'blocked',
  reportedAt: reportedAt === undefined ? undefined : reportedAt * 1000,
})
const HELD = { heldOff: true }

describe('when a sign fails the release', () => {
  // Each moment is [second, problem, more]. The last number is the second at which it fails.
  for (const [name, moments, failsAt, { isOld = false, allowed = 3 } = {}] of [
    ['a fatal one at once, even while another part comes up', [[0, { kind: 'fatal' }, HELD]], 0],
    [
      'a crash loop at the fourth failed start',
      [
        [1, crash(1)],
        [16, crash(3)],
        [43, crash(3, false)],
        [44, crash(4)],
      ],
      44,
    ],
    ['not while the container is running again', [[0, crash(4, false)]], undefined],
    [
      'later, with allowed-restarts',
      [
        [0, crash(4)],
        [1, crash(6)],
      ],
      1,
      { allowed: 5 },
    ],
    [
      'not by the restarts of before the run',
      [
        [0, crash(9)],
        [1, crash(12)],
        [2, crash(13)],
      ],
      2,
      { isOld: true },
    ],
    [
      'one start after the other part is up',
      [
        [43, crash(4), HELD],
        [55, crash(4)],
        [90, crash(5)],
      ],
      90,
    ],
    [
      'not by a start that began before that',
      [
        [43, crash(3, false), HELD],
        [55, crash(4)],
      ],
      undefined,
    ],
    [
      'a block after 30 s',
      [
        [0, blocked()],
        [29, blocked()],
        [30, blocked()],
      ],
      30,
    ],
    [
      '30 s after the other part is up',
      [
        [0, blocked(), HELD],
        [50, blocked(), HELD],
        [79, blocked()],
        [80, blocked()],
      ],
      80,
    ],
    [
      '30 s after the last progress',
      [
        [0, blocked()],
        [40, blocked(), { progressedAt: 20_000 }],
        [50, blocked()],
      ],
      50,
    ],
    [
      'afresh after a spell without it',
      [
        [0, blocked()],
        [20, { kind: 'slow' }],
        [31, blocked()],
      ],
      undefined,
    ],
    [
      'by an event only if it is repeated late',
      [
        [0, blocked(0)],
        [30, blocked(16)],
        [32, blocked(32)],
      ],
      32,
    ],
    [
      'never by a slow one',
      [
        [0, { kind: 'unplaced' }],
        [900, { kind: 'unplaced' }],
      ],
      undefined,
    ],
  ]) {
    it(name, () => {
      const policy = new FailFastPolicy(allowed, () => isOld)
      const last = moments.find(([second, problem, more]) =>
        policy.exhaustedBy({
          now: second * 1000,
          problems: [problem],
          progressedAt: 0,
          heldOff: false,
          ...more,
        }),
      )
      assert.equal(last?.[0], failsAt)
    })
  }

  it('a part that got over one crash is still coming up, and one that loops is not', () => {
    assert.deepEqual(
      [crash(1, false), crash(1), crash(2, false), blocked()].map((problem) =>
        isInTrouble([problem]),
      ),
      [false, true, true, true],
    )
  })
})
