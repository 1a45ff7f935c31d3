import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { takesDataWithIt } from '../../../../src/release/prune/data.ts'
import { stillNeeded } from '../../../../src/release/prune/dependents.ts'

const make = (apiVersion, kind, name, spec = {}, namespace = 'prod') => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  spec,
})
const clusterWide = (apiVersion, kind, name, spec = {}) => ({
  apiVersion,
  kind,
  metadata: { name },
  spec,
})

const claim = make('v1', 'PersistentVolumeClaim', 'data', { volumeName: 'disk' })
const volume = clusterWide('v1', 'PersistentVolume', 'disk')
const reserved = clusterWide('v1', 'PersistentVolume', 'spare', {
  claimRef: { name: 'data', namespace: 'prod' },
})
const crd = clusterWide(
  'apiextensions.k8s.io/v1',
  'CustomResourceDefinition',
  'widgets.example.test',
  {
    group: 'example.test',
    names: { kind: 'Widget' },
  },
)
const mounting = (claimName) => ({
  template: { spec: { volumes: [{ persistentVolumeClaim: { claimName } }] } },
})
const web = make('apps/v1', 'Deployment', 'web', mounting('data'))
const db = make('apps/v1', 'StatefulSet', 'db', {
  volumeClaimTemplates: [{ metadata: { name: 'data' } }],
})

describe('what must stay for the sake of others', () => {
  const cases = [
    ['a mounted claim', [claim], [web], ['data']],
    [
      'a claim that a CronJob mounts',
      [claim],
      [make('batch/v1', 'CronJob', 'backup', { jobTemplate: { spec: mounting('data') } })],
      ['data'],
    ],
    [
      "a claim that a StatefulSet's template takes over",
      [make('v1', 'PersistentVolumeClaim', 'data-db-0')],
      [db],
      ['data-db-0'],
    ],
    [
      'not a claim beside another that is mounted',
      [claim],
      [make('apps/v1', 'Deployment', 'web', mounting('other')), db],
      [],
    ],
    [
      'not a claim whose name is mounted elsewhere',
      [claim],
      [make('apps/v1', 'Deployment', 'web', mounting('data'), 'staging')],
      [],
    ],
    ['the volume of a claim that must stay', [volume, claim], [web], ['data', 'disk']],
    ['not the volume of a claim that goes', [volume, claim], [db], []],
    ['a volume that is reserved for a claim', [reserved], [claim], ['spare']],
    [
      'a CRD with an object of its kind',
      [crd],
      [make('example.test/v2', 'Widget', 'one')],
      ['widgets.example.test'],
    ],
    ['a CRD that the chart has elsewhere', [crd], [crd], ['widgets.example.test']],
    ["not a CRD for another group's kind", [crd], [make('other.test/v1', 'Widget', 'one')], []],
    [
      'a Namespace with an object in it',
      [clusterWide('v1', 'Namespace', 'prod'), clusterWide('v1', 'Namespace', 'old')],
      [web],
      ['prod'],
    ],
    ['not a Secret, whose loss the wait can see', [make('v1', 'Secret', 'data')], [web], []],
  ]
  for (const [name, leaving, staying, expected] of cases) {
    it(name, () => {
      const names = [...stillNeeded(leaving, staying).keys()].map((key) => key.split('/').at(-1))
      assert.deepEqual(names, expected)
    })
  }
})

describe('a custom resource takes data with it', () => {
  const cases = [
    ['if it asks for storage', { instances: 3, storage: { size: '1Gi' } }, true],
    [
      'if a part of it does',
      { nodeSets: [{ volumeClaimTemplates: [{ metadata: { name: 'data' } }] }] },
      true,
    ],
    ['if it stands for a cloud resource', { forProvider: { region: 'north' } }, true],
    ['not if it only routes', { rules: [{ backendRefs: [{ name: 'storage' }] }] }, false],
    ['not if it has no spec', undefined, false],
  ]
  for (const [name, spec, expected] of cases) {
    it(name, () =>
      assert.equal(
        takesDataWithIt({ ...make('example.test/v1', 'Widget', 'one'), spec }),
        expected,
      ),
    )
  }
})
