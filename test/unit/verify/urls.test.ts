import assert from 'node:assert/strict'
import { Readable } from 'node:stream'
import { describe, it } from 'node:test'
import { Kube } from '../../../src/kube/client.ts'
import { Retryable, Unreachable } from '../../../src/runtime/retry.ts'
import { parseTarget } from '../../../src/verify/target.ts'
import { keepAsking, waitForAnswer } from '../../../src/verify/urls.ts'
import { FakeClock } from '../../simulation/clock.ts'

const PROXY = '/api/v1/namespaces/prod/services/web:80/proxy'
const STAMP = { 'audit-id': '1' }
const app = (code, headers?) => ({ code, headers: { ...STAMP, ...headers }, text: 'from the app' })
const api = (code, message) => ({
  code,
  headers: STAMP,
  text: JSON.stringify({ kind: 'Status', message }),
})
const times = (count, reply) => Array(count).fill(reply)

const DOWN = api(500, 'etcdserver: leader changed')
const FORBIDDEN = api(403, 'forbidden: User may only use the proxy')
const unrelayed = (cause) => api(503, `error trying to reach service: ${cause}`)
const RESET = unrelayed('read tcp 10.0.0.1:5->10.0.3.7:80: read: connection reset by peer')
const API_FAULTS = {
  'a security group': { ...unrelayed('dial tcp 10.0.3.7:80: i/o timeout'), after: 30_000 },
  'a tunnel that is down': unrelayed('No agent available'),
  'strict mTLS': RESET,
  'a 500 of its own': DOWN,
  'a 403 as it restarts': api(403, 'forbidden: RBAC'),
  "a load balancer's 502": { code: 502, headers: {}, text: '<html>Bad Gateway</html>' },
  'a reset': 'reset',
}

/** The proxy gives the replies in turn, and then the last for ever. Gives the paths asked for. */
async function asking(replies, work, line = 'service/web:80/health') {
  const current = (asked) => replies[asked.length - 1] ?? replies.at(-1)
  // The rest of the API is as well as its last reply says.
  const health = (asked) => (isAway && current(asked) === DOWN ? DOWN : FORBIDDEN)
  let isAway = false
  const [clock, signal, paths] = [new FakeClock(), new AbortController().signal, []]
  const send = async ({ path }, _, stop) => {
    const isRelayed = path.includes('/proxy')
    const reply = isRelayed ? current((paths.push(path), paths)) : health(paths)
    isAway = isRelayed
    if (reply.after) await clock.sleep(reply.after, stop)
    if (reply === 'hang') await clock.sleep(1e9, stop)
    if (reply === 'reset') throw new Retryable('connection reset')
    return { ...reply, body: Readable.from([Buffer.from(reply.text)], { objectMode: false }) }
  }
  const kube = Kube.over({ send }, { clock, retryFor: 120_000 })
  const tools = {
    kube,
    clock,
    signal,
    headers: {},
    log: { info() {} },
    settings: { namespace: 'prod' },
  }
  await clock.until(work(parseTarget(line), tools, paths))
  return paths
}

const first = (target, tools) => waitForAnswer(target, tools, 10_000)
const repeated =
  (count, isExcused = () => false) =>
  (target, tools, paths) =>
    keepAsking(target, tools, { isOver: () => paths.length >= count, isExcused })

describe("a Service's first answer", () => {
  it('may take some tries', async () =>
    assert.equal((await asking([app(503), app(404), app(204)], first)).length, 3))

  for (const [reply, cause] of [
    [app(500), /within 10s: 500 Internal Server Error/],
    [app(403), /403 Forbidden/],
    [app(302, { location: '/api/v1/secrets' }), /302 Found/],
    [api(503, 'no endpoints available for service "web:80"'), /no endpoints/],
    [api(404, 'services "web" not found'), /"web" not found/],
    [api(500, 'a Status that the application passes on'), /500 Internal/],
    [unrelayed('dial tcp 10.0.3.7:80: connect: connection refused'), /connection refused/],
  ]) {
    it(`fails with ${cause.source}`, () => assert.rejects(asking([reply], first), cause))
  }

  for (const prefix of [
    'http://127.0.0.1:6443',
    'https://rancher.test/k8s/clusters/c-m-1',
    '/k8s/clusters/local',
  ]) {
    it(`may be a redirect within the Service, behind ${prefix}`, async () => {
      const paths = await asking(
        [app(302, { location: `${prefix}${PROXY}/login?a=1` }), app(200)],
        first,
      )
      assert.deepEqual(paths, [`${PROXY}/health`, `${PROXY}/login?a=1`])
    })
  }

  it('fails on silence, once the proxy has been seen to get through', async () => {
    await assert.rejects(asking(['hang'], first), Unreachable)
    await assert.rejects(asking([app(503), 'hang'], first), /did not answer 2xx.*no answer within/)
  })

  it('fails on a dropped connection, once the proxy has been seen to get through', () =>
    assert.rejects(asking([app(503), RESET], first), /did not answer 2xx.*reset by peer/))

  it('is never asked of the rest of the API', async () => {
    const paths = await asking([app(200)], first, 'Service/web:80/../../%2e%2e/secrets?a=b')
    assert.deepEqual(paths, [`${PROXY}/secrets?a=b`])
  })

  for (const [title, fault] of Object.entries(API_FAULTS)) {
    it(`is waited for beyond its timeout, through ${title}`, async () => {
      const count = fault.after ? 3 : 20
      assert.equal(
        (await asking([...times(count, fault), app(500), app(200)], first)).length,
        count + 2,
      )
    })

    it(`is unknown, and no failure, if ${title} lasts`, () =>
      assert.rejects(asking([fault], first), Unreachable))
  }
})

describe('a repeated URL', () => {
  const [BAD, GOOD] = [app(500), app(200)]

  it('may fail twice in a row, again and again', async () => {
    assert.equal((await asking([BAD, BAD, GOOD, BAD, BAD, GOOD], repeated(6))).length, 6)
  })

  it('fails at the third, even if the time ran out at the first', () =>
    assert.rejects(asking([GOOD, BAD], repeated(2)), /failed 3 times in a row: 500/))

  it('may fail while a lost pod is being replaced', async () => {
    assert.equal(
      (
        await asking(
          [BAD],
          repeated(9, () => true),
        )
      ).length,
      9,
    )
  })

  it('does not count a fault of the API server', async () => {
    const faults = Object.values(API_FAULTS).filter((fault) => fault !== RESET)
    assert.equal((await asking([BAD, BAD, ...faults, GOOD], repeated(1))).length, faults.length + 3)
  })
})
