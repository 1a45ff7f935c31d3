import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { readinessOf } from '../../../../src/readiness/rules/readiness.ts'
import { kind } from './cases.ts'

const RUNS = { seed: 20, numRuns: 3000 }
const words = (all: string): fc.Arbitrary<string> => fc.constantFrom(...all.split(/\s+/))

const anyKind =
  words(`v1:Pod v1:Service v1:PersistentVolumeClaim batch/v1:Job apps/v1:Deployment apps/v1:StatefulSet
  apps/v1:DaemonSet apps/v1:ReplicaSet apiextensions.k8s.io/v1:CustomResourceDefinition example.com/v1:Widget
  argoproj.io/v1alpha1:Rollout gateway.networking.k8s.io/v1:Gateway gateway.networking.k8s.io/v1:HTTPRoute
  postgresql.cnpg.io/v1:Cluster source.toolkit.fluxcd.io/v1:HelmRepository s3.aws.upbound.io/v1:Bucket`).map(
    (type) => kind(...(type.split(':') as [string, string])),
  )

// Random keys would never reach a rule, so these are the ones that the rules read.
const key =
  words(`conditions type status reason message phase state observedGeneration replicas readyReplicas parents
  parentRef listeners loadBalancer ingress pauseConditions abort updateStrategy ready toString __proto__`)
const leaf = fc.oneof(
  fc.constantFrom(null, true, false, -1, 0, 2, 1e308, '', 'a\nb'),
  words('Ready Stalled True False Failed 2'),
)
const anyJson = fc.anything({ key, values: [leaf], maxDepth: 3 })
const anyCondition = fc.record({
  type: leaf,
  status: leaf,
  message: leaf,
  observedGeneration: leaf,
})
const anyStatus = fc.oneof(
  anyJson,
  fc.record({ observedGeneration: leaf, conditions: fc.array(anyCondition) }),
)

test('any spec and status give a verdict with a one-line message', () => {
  const property = fc.property(anyKind, anyJson, anyStatus, (make, spec, status) => {
    assert.match(readinessOf({ ...make({}, status), spec }).message, /^.+$/)
  })
  return fc.assert(property, RUNS)
})

test('a custom resource never fails without Stalled=True', () => {
  const widget = kind('example.com/v1', 'Widget')
  const property = fc.property(anyStatus, (status) => {
    fc.pre(!JSON.stringify(status).includes('Stalled'))
    assert.notEqual(readinessOf(widget({}, status)).state, 'failed')
  })
  return fc.assert(property, RUNS)
})

test('a Deployment is ready exactly when it is observed and every count is the desired one', () => {
  const few = fc.integer({ min: 1, max: 2 })
  const counts = fc.record({
    observedGeneration: few,
    replicas: few,
    updatedReplicas: few,
    availableReplicas: few,
  })
  const property = fc.property(counts, (status) => {
    const { state } = readinessOf(kind('apps/v1', 'Deployment')({ replicas: 2 }, status))
    assert.equal(state, Object.values(status).every((count) => count === 2) ? 'ready' : 'waiting')
  })
  return fc.assert(property, RUNS)
})
