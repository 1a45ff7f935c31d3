import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { byKey } from '../../../../src/kube/object.ts'
import { findDrift } from '../../../../src/release/drift/find-drift.ts'
import { effectsOf } from '../../../../src/release/plan/effects.ts'
import { systemClock } from '../../../../src/runtime/clock.ts'

const object = (kind, name, rest, metadata?) => ({
  apiVersion: { Deployment: 'apps/v1', Job: 'batch/v1', Widget: 'a.test/v1' }[kind] ?? 'v1',
  kind,
  metadata: { name, namespace: 'prod', ...metadata },
  ...rest,
})
const heldBy = (manifest, managers) => ({
  ...manifest,
  metadata: {
    ...manifest.metadata,
    managedFields: Object.entries(managers).map(([entry, fieldsV1]) => ({
      manager: entry.split(' ')[0],
      operation: entry.split(' ')[1],
      fieldsV1,
    })),
  },
})
const A = { 'f:a': {} }
const ITEM = { 'f:a': { 'k:{"name":"x"}': { '.': {}, 'f:value': {} } } }

const SCHEMA = {
  'x-kubernetes-group-version-kind': [{ group: 'a.test', kind: 'Widget' }],
  properties: { spec: { allOf: [{ $ref: '#/components/schemas/Spec' }] } },
}
const SPEC = { properties: { a: {}, b: {}, selector: {} } }
const KUBE = {
  policy: { clock: systemClock },
  request: async () => ({ components: { schemas: { Widget: SCHEMA, Spec: SPEC } } }),
}
const driftIn = async (manifests, live) =>
  [...(await findDrift(KUBE, manifests, byKey(live))).values()].map(({ drift }) => drift)

describe('drift', () => {
  for (const [name, stated, live, managers, fields] of [
    ['a value that kubectl changed', { a: 1 }, { a: 2 }, { 'kubectl-edit': A }, ['spec.a']],
    ['a value that was removed', { a: 1, b: 1 }, { b: 1 }, {}, ['spec.a']],
    ['an argument that was added', { a: ['x'] }, { a: ['x', 'y'] }, { k9s: A }, ['spec.a']],
    [
      'a changed item',
      { a: [{ name: 'x', value: '1' }] },
      { a: [{ name: 'y' }, { name: 'x', value: '2' }] },
      { kubectl: ITEM },
      ['spec.a[0].value'],
    ],
    [
      'a removed item',
      { a: [{ name: 'x' }, { name: 'y' }] },
      { a: [{ name: 'x' }] },
      { helm: ITEM },
      ['spec.a'],
    ],
    ['a blank that a person filled in', { a: [] }, { a: [{}] }, { 'kubectl-patch': A }, ['spec.a']],
    [
      'an applied false that was removed',
      { a: false, b: 0 },
      {},
      { 'helm Apply': { 'f:b': {} } },
      ['spec.a'],
    ],
    [
      'a key added to an applied selector',
      { selector: { x: '1' } },
      { selector: { x: '1', y: '2' } },
      { 'helm Apply': A, kubectl: { 'f:selector': {} } },
      ['spec.selector.y'],
    ],
    [
      'the only key of a map',
      { a: { x: 1 } },
      { a: { x: 2 } },
      { helm: A, kubectl: { 'f:a': { 'f:x': {} } } },
      ['spec.a.x'],
    ],
    ['a quantity of another amount', { a: '1Gi' }, { a: '1G' }, { kubectl: A }, ['spec.a']],
    ['not an added field, which a deploy leaves', { b: 1 }, { a: 2, b: 1 }, { kubectl: A }],
    ["not a webhook's rewrite", { a: 'app' }, { a: 'mirror/app' }, { helm: A }],
    ['not a field that the server dropped', { a: true }, {}, { helm: A }],
    ['not a misspelt field', { b: 1, misspelt: 1 }, { b: 1 }, {}],
    ['not a zero that the server leaves out', { a: false, b: { c: 0 }, d: [], e: null }, {}, {}],
    ["not an autoscaler's replicas", { a: 1 }, { a: 5 }, { 'kube-controller-manager': A }],
    ['not a CA bundle that was filled in', { a: '' }, { a: 'LS0t' }, { cainjector: A }],
    ['not a quantity in another form', { a: 0.5 }, { a: '500m' }, { velero: A }],
  ]) {
    it(`is ${name}`, async () => {
      const inSpec = Object.entries(managers).map(([manager, set]) => [manager, { 'f:spec': set }])
      const found = heldBy(object('Widget', 'a', { spec: live }), Object.fromEntries(inSpec))
      const [drift] = await driftIn([object('Widget', 'a', { spec: stated })], [found])
      assert.deepEqual(drift?.fields, fields)
    })
  }

  it('is a deleted object, but not a Job that has been cleared away', async () => {
    const drift = await driftIn([object('ConfigMap', 'a'), object('Job', 'b')], [])
    assert.deepEqual(
      drift.map(({ name, isDeleted }) => [name, isDeleted]),
      [['a', true]],
    )
  })

  it("is a Secret's changed key, though the chart wrote it as text", async () => {
    const stated = object('Secret', 'a', { stringData: { a: 'x', b: 'y' } })
    const live = heldBy(object('Secret', 'a', { data: { a: btoa('z'), b: btoa('y') } }), {
      helm: { 'f:stringData': { ...A, 'f:b': {} } },
      kubectl: { 'f:data': A },
    })
    assert.deepEqual((await driftIn([stated], [live]))[0].fields, ['data.a'])
  })
})

describe('what a revision would do', () => {
  const revision = (objects, { hooks = [], ...release } = {}) => ({
    release: { info: {}, ...release },
    documents: [{ objects, source: 'a' }],
    objects,
    hooks,
  })
  const effects = (good, live, next, restart = 'never') =>
    effectsOf(
      { kube: KUBE, settings: { restart, extra: [], restartExclude: ['Deployment/excl*'] } },
      { revisions: { good, failed: [] }, next, existing: byKey(live) },
      { spared: new Set(), data: new Set() },
    )
  const changesOf = async (...given) =>
    (await effects(...given)).differences.map(
      ({ change: { change, name, drift } }) => `${change} ${name}${drift ? ' (drift)' : ''}`,
    )
  const settings = (value) => object('ConfigMap', 'settings', { data: { a: value } })
  const edited = heldBy(settings('by hand'), { kubectl: { 'f:data': A } })
  const hook = (made, event) => ({ object: made, hook: { path: 'a.yaml' }, events: [event] })

  it('undoes a change by hand', async () =>
    assert.deepEqual(
      await changesOf(revision([settings('1')]), [edited], revision([settings('1')])),
      ['changed settings (drift)'],
    ))

  it('changes nothing where the chart has caught up with that change', async () =>
    assert.deepEqual(
      await changesOf(revision([settings('1')]), [edited], revision([settings('by hand')])),
      [],
    ))

  it('undoes one in a custom resource only with server-side apply', async () => {
    const widget = (a) => object('Widget', 'w', { spec: { a } })
    const live = [heldBy(widget(2), { kubectl: { 'f:spec': A } })]
    const by = (apply_method) =>
      changesOf(revision([widget(1)]), live, revision([widget(1)], { apply_method }))
    assert.deepEqual([await by('csa'), await by('ssa')], [[], ['changed w (drift)']])
  })

  it('counts a new name of a hook, unless it is a test', async () => {
    const withHook = (name, event) => revision([], { hooks: [hook(object('Job', name), event)] })
    const renaming = (event) => changesOf(withHook('x', event), [], withHook('y', event))
    assert.deepEqual(
      [await renaming('test'), await renaming('pre-upgrade')],
      [[], ['added y', 'removed x']],
    )
  })

  const workload = (name, container, metadata?, spec?) =>
    object(
      'Deployment',
      name,
      { spec: { template: { spec: { containers: [container] } }, ...spec } },
      metadata,
    )
  const READS = { envFrom: [{ configMapRef: { name: 'settings' } }] }
  const namesIn = ({ candidates, expected, warnings }) =>
    [candidates.map(({ workload: { name } }) => name), expected, warnings].map((texts) =>
      texts.map((text) => /^(?:Deployment\/)?(\w+)/.exec(text)[1]).join(' '),
    )
  const chart = (version) => [
    settings(version),
    workload('reader', READS),
    workload('rolling', { ...READS, image: version }),
    workload('reloaded', READS, { annotations: { 'reloader.stakater.com/auto': 'true' } }),
    workload('notReloaded', READS, { annotations: { 'reloader.stakater.com/auto': 'false' } }),
    workload('excluded', READS),
    workload('optedOut', READS, { annotations: { 'steady-helm/restart': 'false' } }),
    workload('paused', READS, {}, { paused: true }),
    workload('other', {}),
  ]
  for (const [restart, ...names] of [
    ['never', '', '', 'reader notReloaded paused'],
    ['config-changed', 'reader rolling notReloaded', 'reader notReloaded', 'paused'],
    [
      'always',
      'reader rolling reloaded notReloaded other',
      'reader reloaded notReloaded other',
      'paused',
    ],
  ]) {
    it(`restarts with "${restart}", or warns`, async () => {
      const next = revision([...chart('2'), workload('new', READS)])
      assert.deepEqual(
        namesIn((await effects(revision(chart('1')), chart('1'), next, restart)).restarts),
        names,
      )
    })
  }

  const keyRef = (key) => ({
    env: [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'settings', key } } }],
  })
  const mount = (subPath?) => ({ volumeMounts: [{ name: 'v', mountPath: '/v', subPath }] })
  const whole = { configMap: { name: 'settings' } }
  const item = (key) => ({ configMap: { name: 'settings', items: [{ key, path: 'dir/file' }] } })
  const reloader = (name, value) => ({ annotations: { [name]: value } })
  for (const [name, isRestarted, container, volume, metadata] of [
    ['the changed key', true, keyRef('a')],
    ['another key', false, keyRef('b')],
    ['a whole volume', true, mount(), whole],
    ['a volume that no container mounts', false, {}, whole],
    ['the key as a subPath', true, mount('a'), whole],
    ['another subPath', false, mount('b'), whole],
    ['the key as an item', true, mount('dir'), item('a')],
    ['another item', false, mount(), item('b')],
    ['the key in a projection', true, mount(), { projected: { sources: [item('a')] } }],
    [
      'what Reloader is told of',
      false,
      READS,
      {},
      reloader('configmap.reloader.stakater.com/reload', 'x, sett.*'),
    ],
    [
      'what Reloader is not told of',
      true,
      READS,
      {},
      reloader('configmap.reloader.stakater.com/reload', 'x'),
    ],
    [
      'a kind that Reloader skips',
      true,
      READS,
      {},
      reloader('secret.reloader.stakater.com/auto', 'true'),
    ],
    [
      'what Wave watches',
      false,
      READS,
      {},
      reloader('wave.pusher.com/update-on-config-change', 'true'),
    ],
  ]) {
    it(`${isRestarted ? 'restarts' : 'does not restart'} a pod that reads ${name}`, async () => {
      const template = { spec: { containers: [container], volumes: [{ name: 'v', ...volume }] } }
      const [good, next] = ['1', '2'].map((a) => [
        object('ConfigMap', 'settings', { data: { a, b: 'same' } }),
        object('Deployment', 'web', { spec: { template } }, metadata),
      ])
      const { restarts } = await effects(revision(good), good, revision(next), 'config-changed')
      assert.deepEqual(restarts.expected, isRestarted ? ['Deployment/web'] : [])
    })
  }

  it("leaves the restart of a custom resource's pods to its operator, and warns", async () => {
    const rollout = {
      ...workload('canary', READS),
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Rollout',
    }
    const [good, next] = ['1', '2'].map((value) => [settings(value), rollout])
    const { restarts } = await effects(revision(good), good, revision(next), 'config-changed')
    assert.deepEqual(restarts.candidates, [])
    assert.match(restarts.warnings.join(), /Rollout\/canary reads the changed .* checksum/)
  })

  for (const [event, ...names] of [
    ['pre-upgrade', 'reader', 'reader', ''],
    ['post-upgrade', 'reader', 'reader', ''],
    ['pre-install', '', '', ''],
  ]) {
    it(`goes by when a changed ${event} hook is created`, async () => {
      const reader = [workload('reader', READS)]
      const [good, next] = ['1', '2'].map((value) =>
        revision(reader, { hooks: [hook(settings(value), event)] }),
      )
      assert.deepEqual(
        namesIn((await effects(good, reader, next, 'config-changed')).restarts),
        names,
      )
    })
  }
})
