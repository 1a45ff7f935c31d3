import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Kube } from '../../../src/kube/client.ts'
import { CORE, refTo } from '../../../src/kube/resource.ts'
import { FakeClock } from '../../simulation/clock.ts'
import { refusal, reply } from '../../simulation/cluster.ts'

const RBAC = 'services is forbidden: User "deployer" cannot do that'
const read =
  (kind, name = 'a') =>
  (kube) =>
    kube.get(refTo(CORE[kind], 'prod', name))
const patch = (kind) => (kube) => kube.merge(refTo(CORE[kind], 'prod', 'a'), {})

/** Another process makes the request, and hands its rights on. */
const inMainStep = (request) => async (kube) => {
  const main = Kube.over({ send: async () => reply(200, { metadata: {} }) }, kube.policy)
  await request(main)
  kube.rights.inherit(main.rights.allowed)
}

/**
 * After `earlier`, requests that match get a 403 for some seconds. Tells how `request` ends, and
 * when.
 */
function outcome({ earlier, request, matching = /./, seconds = Infinity, message = RBAC }) {
  const clock = new FakeClock()
  let isForbidding = false
  const send = async ({ method = 'GET', path }) =>
    isForbidding && matching.test(`${method} ${path}`) && clock.now() < seconds * 1000
      ? refusal(403, message)
      : reply(200, { metadata: {} })
  const kube = Kube.over({ send }, { clock, retryFor: 300_000 })
  const play = async () => {
    await earlier?.(kube)
    isForbidding = true
    const end = await request(kube).then(
      () => 'passes',
      ({ code }) => `${code}`,
    )
    return `${end} after ${Math.floor(clock.now() / 10_000) * 10} s`
  }
  return clock.until(play())
}

describe('a 403', () => {
  for (const [name, story, expected] of [
    [
      'on what has worked is retried',
      { earlier: read('Service'), request: read('Service'), seconds: 10 },
      'passes after 10 s',
    ],
    [
      'for a minute at most',
      { earlier: read('Service'), request: read('Service') },
      '403 after 60 s',
    ],
    [
      'on a write that has worked too',
      { earlier: patch('Service'), request: patch('Service'), seconds: 10 },
      'passes after 10 s',
    ],
    [
      'on something new is retried while what worked fails too',
      { earlier: read('Secret'), request: patch('Service'), seconds: 10 },
      'passes after 10 s',
    ],
    [
      'on something new is retried in a post step too, by what the main step was allowed',
      { earlier: inMainStep(read('Secret')), request: read('Secret', 'lock'), seconds: 10 },
      'passes after 10 s',
    ],
    ['on the very first request is final', { request: read('Service') }, '403 after 0 s'],
    [
      'on another kind is final',
      { earlier: read('Secret'), request: read('Service'), matching: /services/ },
      '403 after 0 s',
    ],
    [
      'on another verb is final',
      { earlier: read('Service'), request: patch('Service'), matching: /PATCH/ },
      '403 after 0 s',
    ],
    [
      'on another name is final',
      { earlier: read('Secret'), request: read('Secret', 'b'), matching: /\/b$/ },
      '403 after 0 s',
    ],
    [
      'from a quota is final',
      {
        earlier: patch('Service'),
        request: patch('Service'),
        message: 'services "a" is forbidden: exceeded quota',
      },
      '403 after 0 s',
    ],
  ]) {
    it(name, async () => assert.equal(await outcome(story), expected))
  }
})
