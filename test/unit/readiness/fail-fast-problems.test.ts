import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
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
