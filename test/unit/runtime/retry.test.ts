import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { errorIn, isRetryable } from '../../../src/helm/failure.ts'
import { faultOfReply, faultOfSocket } from '../../../src/kube/faults.ts'
import { backoff, retry, Retryable, Unreachable } from '../../../src/runtime/retry.ts'

/** Runs a retry on a clock that only sleeping moves, and gives the times of its tries. */
async function tries(retryFor, faultAt) {
  let now = 0
  const times = []
  const clock = { now: () => now, sleep: async (ms) => void (now += ms) }
  const end = await retry({ clock, retryFor }, async () => {
    times.push(now)
    const fault = faultAt(now)
    if (fault) throw fault
  }).catch((error) => error)
  return { times, end }
}

describe('the retry policy', () => {
  it('tries again within 2.5 s of an outage ending, without a storm', async () => {
    const { times, end } = await tries(300_000, (now) => now < 60_000 && new Retryable('down'))
    assert.equal(end, undefined)
    assert(times.at(-1) <= 62_500 && times.length < 55, `${times}`)
  })

  it('makes its last try at the deadline', async () => {
    const { times, end } = await tries(10_000, () => new Retryable('down'))
    assert(end instanceof Unreachable)
    assert.equal(Math.round(times.at(-1)), 10_000)
  })

  it('pauses as long as the server asks', async () => {
    assert.deepEqual(
      (await tries(60_000, (now) => now === 0 && new Retryable('busy', 7000))).times,
      [0, 7000],
    )
  })

  it('does not repeat what is final', async () => {
    assert.deepEqual((await tries(60_000, () => new Error('denied'))).times, [0])
  })

  it('jitters over the upper half of a doubling pause', () => {
    assert.deepEqual(
      [1, 2, 9].map((faults) => [backoff(faults, () => 0), backoff(faults, () => 1)]),
      [
        [125, 250],
        [250, 500],
        [1250, 2500],
      ],
    )
  })
})

describe('a fault of the API', () => {
  const status = (message) => JSON.stringify({ message })
  for (const [code, body, passes] of [
    [500, status('etcdserver: leader changed'), true],
    [500, status('Internal error occurred: failed calling webhook "a": connection refused'), true],
    [502, '<html><h1>Bad Gateway</h1></html>', true],
    [504, '', true],
    [429, status('too many requests'), true],
    [
      500,
      status(
        'failed to create typed patch object (a/b): .spec.replica: field not declared in schema',
      ),
      false,
    ],
    [500, status('admission webhook "a" denied the request'), false],
    [403, status('forbidden'), false],
    [422, status('is invalid'), false],
  ]) {
    it(`${code} ${body} ${passes ? 'passes' : 'is final'}`, () =>
      assert.equal(faultOfReply(code, body) instanceof Retryable, passes))
  }

  for (const [code, passes] of Object.entries({
    ECONNREFUSED: true,
    ECONNRESET: true,
    ENOTFOUND: true,
    CERT_HAS_EXPIRED: false,
    ERR_TLS_CERT_ALTNAME_INVALID: false,
  })) {
    it(`${code} ${passes ? 'passes' : 'is final'}`, () =>
      assert.equal(faultOfSocket({ code, message: code }) instanceof Retryable, passes))
  }
})

describe('an error of Helm', () => {
  for (const [error, passes] of [
    [
      'Kubernetes cluster unreachable: Get "https://a/version": dial tcp: connect: connection refused',
      true,
    ],
    ['cannot patch "web" with kind Deployment: Patch "https://a": EOF', true],
    ['create: failed to create: etcdserver: leader changed', true],
    [
      'an error on the server ("<html>502 Bad Gateway</html>") has prevented the request from succeeding',
      true,
    ],
    [
      'Internal error occurred: failed calling webhook "a": tls: x509: certificate signed by unknown authority',
      true,
    ],
    ['Operation cannot be fulfilled on resourcequotas "a": the object has been modified', true],
    [
      'template: shop/a.yaml:1:3: executing "shop/a.yaml" at <lookup "v1">: error calling lookup: etcdserver: request timed out',
      true,
    ],
    ['admission webhook "a" denied the request: connection refused is no excuse', false],
    ['Deployment.apps "web" is invalid: spec.selector: field is immutable', false],
    [
      'Apply failed with 1 conflict: conflict with "kube-controller-manager": .spec.replicas',
      false,
    ],
    [
      'Kubernetes cluster unreachable: tls: failed to verify certificate: x509: certificate signed by unknown authority',
      false,
    ],
    ['execution error at (shop/templates/a.yaml:1:3): set the rate limit', false],
    ['parse error at (shop/templates/a.yaml:9): unexpected EOF', false],
    [
      'YAML parse error on shop/templates/a.yaml: error converting YAML to JSON: yaml: line 502: unexpected EOF',
      false,
    ],
    ['pre-upgrade hooks failed: job migrate failed: BackoffLimitExceeded', false],
  ]) {
    it(`${passes ? 'passes' : 'is final'}: ${error}`, () =>
      assert.equal(isRetryable(error), passes))
  }

  it("is cut down to the error, without a Secret's data", () => {
    const stderr =
      'WARNING: a\nError: UPGRADE FAILED: patch: Invalid value: "{\\"data\\":{\\"pin\\":\\"MTIz\\"},\\"kind\\":\\"Secret\\"}"\n'
    assert.equal(
      errorIn(stderr),
      'patch: Invalid value: "{\\"data\\":{…},\\"kind\\":\\"Secret\\"}"',
    )
  })
})
