import { check, kind, says } from './cases.ts'

const route = kind('gateway.networking.k8s.io/v1', 'HTTPRoute')
const gateway = kind('gateway.networking.k8s.io/v1', 'Gateway')
const policy = kind('gateway.networking.k8s.io/v1', 'BackendTLSPolicy')
const toEdge = { parentRefs: [{ name: 'edge' }] }
const parent = (name: string, ...conditions: string[]): object => ({
  parentRef: { name },
  ...says(...conditions),
})
const ancestor = (name: string, generation: number): object => ({
  ancestorRef: { name },
  ...says(`Accepted=True@${generation}`),
})
check('Gateway API', [
  ['a route with no gateway', route(toEdge), 'silent'],
  ['an accepted route', route(toEdge, { parents: [parent('edge', 'Accepted=True@2')] }), 'ready'],
  [
    'a route accepted earlier',
    route(toEdge, { parents: [parent('edge', 'Accepted=True@1')] }),
    'waiting',
  ],
  [
    'a route with no backend',
    route(toEdge, { parents: [parent('edge', 'Accepted=True@2', 'ResolvedRefs=False@2')] }),
    'waiting',
  ],
  [
    'a route that moved',
    route(toEdge, {
      parents: [parent('old', 'Accepted=False@1'), parent('edge', 'Accepted=True@2')],
    }),
    'ready',
  ],
  [
    'a route that moved to a gateway of the same name',
    route(toEdge, {
      parents: [
        { ...parent('edge', 'Accepted=True@1'), parentRef: { name: 'edge', namespace: 'old' } },
        parent('edge', 'Accepted=True@2'),
      ],
    }),
    'ready',
  ],
  [
    'a route that a former controller reported on',
    route(toEdge, {
      parents: [parent('edge', 'Accepted=True@1'), parent('edge', 'Accepted=True@2')],
    }),
    'ready',
  ],
  [
    'a route that one of its two gateways has yet to see',
    route(
      { parentRefs: [{ name: 'edge' }, { name: 'inner' }] },
      { parents: [parent('inner', 'Accepted=True@1'), parent('edge', 'Accepted=True@2')] },
    ),
    'waiting',
  ],
  [
    'a route with a dropped rule',
    route(toEdge, { parents: [parent('edge', 'Accepted=True@2', 'PartiallyInvalid=True@2')] }),
    'waiting',
  ],
  [
    'a policy that one of two gateways has yet to see',
    policy({}, { ancestors: [ancestor('inner', 1), ancestor('edge', 2)] }),
    'waiting',
  ],
  [
    'a policy that a former controller reported on',
    policy({}, { ancestors: [ancestor('edge', 1), ancestor('edge', 2)] }),
    'ready',
  ],
  [
    'a listener in conflict',
    gateway(
      {},
      { ...says('Programmed=True'), listeners: [{ name: 'web', ...says('Conflicted=True') }] },
    ),
    'waiting',
    /web/,
  ],
])
