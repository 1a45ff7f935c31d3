// The gateway between a test that asks as Helm would and the in-memory API server.
import { once } from 'node:events'
import { it } from 'node:test'
import { DiscoveryReplies } from '../../src/gateway/discovery.ts'
import { Traffic } from '../../src/gateway/traffic.ts'
import { Kube } from '../../src/kube/client.ts'
import { Retryable } from '../../src/runtime/retry.ts'
import { FakeClock } from './clock.ts'
import { Cluster, pathOf } from './cluster.ts'
import { hook } from './stories.ts'

const placed = (object) => ({ ...object, metadata: { ...object.metadata, namespace: 'prod' } })
export const record = (version, labels?) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: `sh.helm.release.v1.shop.v${version}`, labels: { owner: 'helm', ...labels } },
})
export const JOBS = pathOf(hook('a'))
export const ENDED = { succeeded: 1, conditions: [{ type: 'Complete', status: 'True' }] }

/**
 * Declares a test. `api.rule` may give a reply, 'reset' or 'lose-reply' for an upstream request.
 * With an `api.latency`, `api.atOnce` has how many were under way as each was sent.
 */
export function test(name, { hooks = [], holds, ...policy }, play) {
  it(name, () => {
    const clock = new FakeClock()
    const cluster = new Cluster(clock)
    const api = { rule: () => undefined, requests: [], latency: 0, atOnce: [] }
    let underWay = 0
    const send = async (request, _, signal) => {
      api.requests.push(request)
      if (api.latency) {
        api.atOnce.push(++underWay)
        await clock.sleep(api.latency, signal).finally(() => underWay--)
      }
      const fault = api.rule(request)
      const answer =
        fault === 'reset' || fault?.code ? fault : cluster.answer(request, 'run', signal)
      if (typeof fault === 'string') throw new Retryable('connection reset')
      return answer
    }
    const whole = {
      record: {
        apiVersion: 'v1',
        kind: 'Secret',
        namespace: 'prod',
        name: record(2).metadata.name,
      },
      hooks: {
        pre: hooks.map((object) => ({
          objects: [
            placed({
              ...object,
              metadata: { ...object.metadata, name: object.metadata.name ?? '' },
            }),
          ],
        })),
        post: [],
      },
      updateRecord: async () => {},
      beforeHook: async () => 'create',
      endOfHook: async (created) => ({ object: { status: ENDED, ...created }, hasFailed: false }),
      ...policy,
    }
    const traffic = new Traffic(
      Kube.over({ send }, { clock, retryFor: 120_000 }),
      new DiscoveryReplies(),
      { policy: whole },
      holds,
    )
    const ask = async (method, path, { body, ...rest } = {}) => {
      const request = {
        method,
        path,
        query: {},
        body: body && Buffer.from(JSON.stringify(body)),
        ...rest,
      }
      const { code, body: sent } = await traffic.answer(request, new AbortController().signal)
      if (Buffer.isBuffer(sent)) return { ...JSON.parse(sent), httpCode: code }
      return `${(await once(sent, 'data'))[0]}`
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    }
    /** The next write gets this fault, and the API is then out of reach for some seconds. */
    const atNextWrite = (fault, seconds = 0) => {
      let until
      api.rule = ({ method = 'GET' }) => {
        if (until !== undefined) return clock.now() < until ? 'reset' : undefined
        if (method === 'GET') return undefined
        until = clock.now() + seconds * 1000
        return fault
      }
    }
    const created = () => cluster.writes.filter(({ verb }) => verb === 'create').length
    const setup = { ask, api, cluster, clock, atNextWrite, created, traffic, policy: whole }
    return clock.until(traffic.prepare().then(() => play(setup)))
  })
}
