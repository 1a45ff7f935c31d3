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
    ['Get "https://charts.test/index.yaml": dial tcp: connect: connection refused', true],
    ['failed to fetch https://charts.test/shop-1.0.0.tgz : 503 Service Unavailable', true],
    [
      'failed to perform "FetchReference" on source: response status code 429: too many requests',
      true,
    ],
    ['Get "https://charts.test/index.yaml": EOF', true],
    ['failed to fetch https://charts.test/index.yaml : 404 Not Found', false],
    ['tls: failed to verify certificate: x509: certificate signed by unknown authority', false],
    ['failed to parse index.yaml: unexpected EOF', false],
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
