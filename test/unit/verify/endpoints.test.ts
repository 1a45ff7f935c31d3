import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { endpointsOf } from '../../../src/verify/endpoints.ts'

const READY = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] }
const podWith = (container, rest?) => ({
  metadata: {},
  spec: { containers: [{ ports: [{ name: 'http', containerPort: 8080 }], ...container }] },
  status: READY,
  ...rest,
})
const PORTS = [
  { name: 'dns', port: 80, protocol: 'UDP', targetPort: 53 },
  { name: 'web', port: 80, targetPort: 'http' },
  { name: 'admin', port: 81, targetPort: 'absent' },
  { name: 'metrics', port: 9090 },
]

describe('the endpoints of a Service', () => {
  const unready = podWith({}, { status: { phase: 'Running' } })
  for (const [name, port, pod, expected, spec] of [
    ['by number, over TCP', '80', podWith(), [[8080, false]]],
    ['by name', 'metrics', podWith(), [[9090, false]]],
    ['unknown without that port', '8080', podWith(), undefined],
    ['not a pod without the named port', 'admin', podWith(), []],
    ['not an unready pod', 'web', unready, []],
    [
      'unless the Service asks for it',
      'web',
      unready,
      [[8080, false]],
      { publishNotReadyAddresses: true },
    ],
    [
      'not a pod that is being deleted',
      'web',
      podWith({}, { metadata: { deletionTimestamp: 'x' } }),
      [],
    ],
    [
      'probed on that port',
      'web',
      podWith({ readinessProbe: { httpGet: { port: 'http' } } }),
      [[8080, true]],
    ],
    [
      'not probed on another',
      'web',
      podWith({ readinessProbe: { tcpSocket: { port: 15020 } } }),
      [[8080, false]],
    ],
    [
      'not probed only at its start',
      'web',
      podWith({ startupProbe: { tcpSocket: { port: 8080 } } }),
      [[8080, false]],
    ],
    ['not probed by a command', 'web', podWith({ readinessProbe: { exec: {} } }), [[8080, false]]],
  ]) {
    it(name, () => {
      const found = endpointsOf({ spec: { ports: PORTS, ...spec } }, port, [pod])
      assert.deepEqual(
        found?.map(({ port, isProbed }) => [port, isProbed]),
        expected,
      )
    })
  }
})
