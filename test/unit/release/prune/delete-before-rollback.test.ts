import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { toDeleteBeforeRollback } from '../../../../src/release/prune/delete-before-rollback.ts'
import { journalOf } from '../journals.ts'

const object = (apiVersion, kind, name, spec?, namespace = 'prod') => ({
  apiVersion,
  kind,
  metadata: { name, namespace },
  spec,
})
const custom = (kind, spec, name = 'new') => object('example.test/v1', kind, name, spec)
const OLD = [object('apps/v1', 'Deployment', 'web'), object('v1', 'Secret', 'login')]
const WEB = { kind: 'Deployment', name: 'web' }
const autoscaler = (scaleTargetRef, namespace?) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', 'new', { scaleTargetRef }, namespace)

const CASES = {
  beforeApply: {
    "an autoscaler of the old revision's workload": autoscaler(WEB),
    'a ScaledObject that names no kind': custom('ScaledObject', {
      scaleTargetRef: { name: 'web' },
    }),
    'a Rollout that borrows its template': custom('Rollout', { workloadRef: WEB }),
    'a Certificate that writes its Secret': custom('Certificate', { secretName: 'login' }),
    'a SealedSecret of the same name': custom('SealedSecret', {}, 'login'),
    'a network policy': object('networking.k8s.io/v1', 'NetworkPolicy', 'new'),
    "a policy engine's rule": object('mutations.gatekeeper.sh/v1', 'Assign', 'new'),
  },
  beforeWait: { 'a workload': object('apps/v1', 'Deployment', 'new') },
  'with the cleanup': {
    'an autoscaler of a new workload': autoscaler({ ...WEB, name: 'new' }),
    'an autoscaler of another kind of that name': autoscaler({ ...WEB, kind: 'StatefulSet' }),
    'an autoscaler in another namespace': autoscaler(WEB, 'other'),
    'a route to it, which may be serving': custom('HTTPRoute', { backendRefs: [{ name: 'web' }] }),
    'a database that only reads its Secret': custom('Database', { secretName: 'login' }),
  },
}

for (const [when, cases] of Object.entries(CASES)) {
  describe(`deleted ${when}`, () => {
    for (const [title, added] of Object.entries(cases)) {
      it(title, () => {
        const found = toDeleteBeforeRollback(
          { objects: [...OLD, added] },
          { objects: OLD },
          journalOf(),
        )
        const only = (moment) => (moment === when ? [added] : [])
        assert.deepEqual(found, {
          beforeApply: only('beforeApply'),
          beforeWait: only('beforeWait'),
        })
      })
    }
  })
}
