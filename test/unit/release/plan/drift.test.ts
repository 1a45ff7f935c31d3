import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { byKey } from '../../../../src/kube/object.ts'
import { findDrift } from '../../../../src/release/plan/drift.ts'
import { effectsOf } from '../../../../src/release/plan/effects.ts'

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
    managedFields: Object.entries(managers).map(([manager, fieldsV1]) => ({ manager, fieldsV1 })),
  },
})
const A = { 'f:a': {} }
const ITEM = { 'f:a': { 'k:{"name":"x"}': { '.': {}, 'f:value': {} } } }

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
    ['not an added field, which a deploy leaves', { b: 1 }, { a: 2, b: 1 }, { kubectl: A }],
    ["not a webhook's rewrite", { a: 'app' }, { a: 'mirror/app' }, { helm: A }],
    ['not a field that the server dropped', { a: true }, {}, { helm: A }],
    ['not a zero that the server leaves out', { a: false, b: { c: 0 }, d: [], e: null }, {}, {}],
    ["not an autoscaler's replicas", { a: 1 }, { a: 5 }, { 'kube-controller-manager': A }],
    ['not a CA bundle that was filled in', { a: '' }, { a: 'LS0t' }, { cainjector: A }],
    ['not a quantity in another form', { a: 0.5 }, { a: '500m' }, { velero: A }],
    ['a quantity of another amount', { a: '1Gi' }, { a: '1G' }, { kubectl: A }, ['spec.a']],
  ]) {
    it(`is ${name}`, () => {
      const inSpec = Object.entries(managers).map(([manager, set]) => [manager, { 'f:spec': set }])
      const found = heldBy(object('Widget', 'a', { spec: live }), Object.fromEntries(inSpec))
      const [drifted] = findDrift(
        [object('Widget', 'a', { spec: stated })],
        byKey([found]),
      ).values()
      assert.deepEqual(drifted?.drift.fields, fields)
    })
  }

  it('is a deleted object, but not a Job that has been cleared away', () => {
    const drifted = findDrift([object('ConfigMap', 'a'), object('Job', 'b')], new Map())
    assert.deepEqual(
      [...drifted.values()].map(({ drift }) => [drift.name, drift.isDeleted]),
      [['a', true]],
    )
  })

  it("is a Secret's changed key, though the chart wrote it as text", () => {
    const stated = object('Secret', 'a', { stringData: { a: 'x', b: 'y' } })
    const live = heldBy(object('Secret', 'a', { data: { a: btoa('z'), b: btoa('y') } }), {
      helm: { 'f:stringData': { ...A, 'f:b': {} } },
      kubectl: { 'f:data': A },
    })
    assert.deepEqual([...findDrift([stated], byKey([live])).values()][0].drift.fields, ['data.a'])
  })
})

describe('what a revision would do', () => {
  const revision = (objects, { hooks = [], ...release } = {}) => ({
    release: { info: {}, ...release },
    objects,
    hooks,
  })
  const effects = (good, live, next, restart = 'never') =>
    effectsOf(restart, { revisions: { good, failed: [] }, next, existing: byKey(live) }, new Set())
  const changesOf = ({ differences }) =>
    differences.map(
      ({ change: { change, name, drift } }) => `${change} ${name}${drift ? ' (drift)' : ''}`,
    )
  const settings = (value) => object('ConfigMap', 'settings', { data: { a: value } })
  const edited = heldBy(settings('by hand'), { kubectl: { 'f:data': A } })

  it('undoes a change by hand', () =>
    assert.deepEqual(
      changesOf(effects(revision([settings('1')]), [edited], revision([settings('1')]))),
      ['changed settings (drift)'],
    ))

  it('changes nothing where the chart has caught up with that change', () => {
    const found = effects(revision([settings('1')]), [edited], revision([settings('by hand')]))
    assert.deepEqual([changesOf(found), found.drift.length], [[], 1])
  })

  it('undoes one in a custom resource only with server-side apply', () => {
    const widget = (a) => object('Widget', 'w', { spec: { a } })
    const live = [heldBy(widget(2), { kubectl: { 'f:spec': A } })]
    const by = (apply_method) =>
      changesOf(effects(revision([widget(1)]), live, revision([widget(1)], { apply_method })))
    assert.deepEqual([by('csa'), by('ssa')], [[], ['changed w (drift)']])
  })

  it('counts a new name of a hook, unless it is a test', () => {
    const withHook = (name, event) =>
      revision([], {
        hooks: [{ object: object('Job', name), hook: { path: 'a.yaml' }, events: [event] }],
      })
    const renaming = (event) => changesOf(effects(withHook('x', event), [], withHook('y', event)))
    assert.deepEqual([renaming('test'), renaming('pre-upgrade')], [[], ['added y', 'removed x']])
  })

  const workload = (name, container, metadata?) =>
    object(
      'Deployment',
      name,
      { spec: { template: { spec: { containers: [container] } } } },
      metadata,
    )
  const READS = { envFrom: [{ configMapRef: { name: 'settings' } }] }
  const chart = (version) => [
    settings(version),
    workload('reader', READS),
    workload('rolling', { ...READS, image: version }),
    workload('reloaded', READS, { annotations: { 'reloader.stakater.com/auto': 'true' } }),
    workload('other', {}),
  ]
  for (const [restart, restarted, warnedOf] of [
    ['never', [], ['Deployment/reader']],
    ['config-changed', ['reader', 'reloaded'], []],
    ['always', ['reader', 'reloaded', 'other'], []],
  ]) {
    it(`restarts with "${restart}" only what would keep its pods`, () => {
      const next = revision([...chart('2'), workload('new', READS)])
      const { workloads, warnings } = effects(
        revision(chart('1')),
        chart('1'),
        next,
        restart,
      ).restarts
      assert.deepEqual(
        workloads.map(({ name }) => name),
        restarted,
      )
      assert.deepEqual(
        warnings.map((warning) => warning.split(' ')[0]),
        warnedOf,
      )
    })
  }
})
