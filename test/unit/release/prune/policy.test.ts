import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { keyOf, refOf } from '../../../../src/kube/object.ts'
import { decidePrune, decideUndo } from '../../../../src/release/prune/policy.ts'
import { isMadeByOneOf } from '../../../../src/release/prune/data.ts'

const OWNER = { release: 'shop', namespace: 'prod' }
const SINCE = '2026-01-01T12:00:00Z'
const TYPES = {
  ConfigMap: 'v1',
  Deployment: 'apps/v1',
  Widget: 'example.test/v1',
  PersistentVolumeClaim: 'v1',
  PersistentVolume: 'v1',
  Namespace: 'v1',
  CustomResourceDefinition: 'apiextensions.k8s.io/v1',
}
const ownedBy = (release, namespace) => ({
  'meta.helm.sh/release-name': release,
  'meta.helm.sh/release-namespace': namespace,
})
const OWNERS = {
  us: ownedBy('shop', 'prod'),
  nobody: {},
  neighbour: ownedBy('blog', 'prod'),
  namesake: ownedBy('shop', 'staging'),
}
const POLICIES = {
  none: {},
  keep: { 'helm.sh/resource-policy': 'keep' },
  keepLoosely: { 'helm.sh/resource-policy': ' Keep ' },
  keepMisspelt: { 'helm.io/resource-policy': 'keep' },
}

const PLAIN = {
  kind: 'ConfigMap',
  owner: 'us',
  policy: 'none',
  manifestPolicy: 'none',
  created: '2026-01-01T12:00:05Z',
}

function stage(story) {
  const { kind, owner, policy, manifestPolicy, created, bound, isUnmarked, hasOlderVolume } = {
    ...PLAIN,
    ...story,
  }
  const base = { apiVersion: TYPES[kind], kind, spec: bound ? { volumeName: 'disk' } : {} }
  const metadata = { name: 'thing', namespace: 'prod' }
  const live = {
    ...base,
    metadata: {
      ...metadata,
      creationTimestamp: created,
      annotations: { ...OWNERS[owner], ...POLICIES[policy] },
    },
  }
  const manifest = { ...base, metadata: { ...metadata, annotations: POLICIES[manifestPolicy] } }
  const only = (isIn, key = keyOf(refOf(live))) => new Set(isIn ? [key] : [])
  const facts = {
    ...OWNER,
    since: SINCE,
    existed: only(story.existed),
    wanted: only(story.wanted),
    inUse: only(story.inUse, `prod/${kind}/thing`),
  }
  return {
    candidate: { live, manifest, isUnmarked, hasOlderVolume },
    facts: { ...facts, sparesData: story.isTakeover, isInstall: story.isInstall },
  }
}

const rarely = fc.integer({ min: 0, max: 3 }).map((roll) => roll === 0)
const mostly = (usual, others) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 2 }, fc.constantFrom(...others))
const stories = fc.record({
  kind: fc.constantFrom(...Object.keys(TYPES)),
  owner: mostly('us', Object.keys(OWNERS)),
  policy: mostly('none', Object.keys(POLICIES)),
  manifestPolicy: mostly('none', ['keep', 'keepMisspelt']),
  created: mostly(PLAIN.created, [SINCE, '2026-01-01T11:59:59Z', undefined]),
  ...Object.fromEntries(
    ['existed', 'wanted', 'inUse', 'bound', 'isUnmarked', 'hasOlderVolume', 'isTakeover'].map(
      (name) => [name, rarely],
    ),
  ),
})
const isKept = ({ policy, manifestPolicy }) =>
  policy.startsWith('keep') || manifestPolicy.startsWith('keep')
const isOthers = ({ owner, isUnmarked }) => owner !== 'us' && !(owner === 'nobody' && isUnmarked)

/**
 * Checks `holds` on each story that ends in a deletion, and that there were enough of those to mean
 * something.
 */
async function forEveryDeletion(decide, holds) {
  let deletions = 0
  const property = fc.property(stories, (story) => {
    if (decide(stage(story), story) !== 'delete') return true
    deletions++
    return holds(story)
  })
  await fc.assert(property, { seed: 20261225, numRuns: 5000 })
  assert(deletions > 100, `only ${deletions} stories ended in a deletion`)
}

describe('what a cleanup may delete', () => {
  const undo = ({ candidate, facts }) => decideUndo(candidate, facts)

  it("never names an object that is pre-existing, kept or someone else's", () => {
    return forEveryDeletion(
      undo,
      (story) => !story.existed && story.created >= SINCE && !isKept(story) && !isOthers(story),
    )
  })

  it('never names what holds data beyond this run, or what is still needed', () => {
    return forEveryDeletion(undo, ({ kind, wanted, inUse, hasOlderVolume, isTakeover, bound }) => {
      const isSparedClaim = kind === 'PersistentVolumeClaim' && isTakeover && bound
      return (
        !['PersistentVolume', 'Namespace', 'CustomResourceDefinition'].includes(kind) &&
        !wanted &&
        !inUse &&
        !hasOlderVolume &&
        !isSparedClaim
      )
    })
  })

  for (const [name, story, expected] of [
    ['a new object', {}, 'delete'],
    ['one made in the second that the run began', { created: SINCE }, 'delete'],
    ['a new claim', { kind: 'PersistentVolumeClaim', bound: true }, 'delete'],
    [
      "a StatefulSet's claim after an upgrade",
      { kind: 'PersistentVolumeClaim', isUnmarked: true },
      /may hold data/,
    ],
    [
      'the same after a first install',
      { kind: 'PersistentVolumeClaim', isUnmarked: true, isInstall: true },
      'delete',
    ],
    ['a new custom resource', { kind: 'Widget' }, 'delete'],
    ['the same in a takeover', { kind: 'Widget', isTakeover: true }, /may hold data/],
    ['an adopted object', { existed: true }, 'ignore'],
    ['a new object marked keep', { policy: 'keep' }, /keep/],
    ['a new CRD', { kind: 'CustomResourceDefinition' }, /every object of its kind/],
  ]) {
    it(`decides on ${name}`, () => {
      const decision = undo(stage(story))
      if (typeof expected === 'string') assert.equal(decision, expected)
      else assert.match(decision.leave, expected)
    })
  }
})

describe('what a prune may delete', () => {
  it("never names an object that is kept or someone else's, nor data after a takeover", () => {
    return forEveryDeletion(
      ({ candidate }, story) => decidePrune(candidate, { ...OWNER, sparesData: story.isTakeover }),
      (story) =>
        !isKept(story) &&
        !isOthers(story) &&
        !(story.isTakeover && /^(Persistent|Namespace|Custom)/.test(story.kind)),
    )
  })
})

describe("a StatefulSet's claims", () => {
  const spec = {
    selector: { matchLabels: { app: 'db' } },
    volumeClaimTemplates: [{ metadata: { name: 'data' } }],
  }
  const set = {
    apiVersion: 'apps/v1',
    kind: 'StatefulSet',
    metadata: { name: 'db', namespace: 'prod' },
    spec,
  }
  for (const [name, app, expected] of [
    ['data-db-0', 'db', true],
    ['data-db-12', 'db', true],
    ['data-db-1-0', 'db', false],
    ['data-db', 'db', false],
    ['data-db-0', 'other', false],
  ]) {
    it(`${name} with app=${app}: ${expected}`, () => {
      assert.equal(
        isMadeByOneOf([set], { metadata: { name, namespace: 'prod', labels: { app } } }),
        expected,
      )
    })
  }
})
