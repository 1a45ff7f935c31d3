import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertDeleted,
  assertGone,
  assertMentions,
  assertStatus,
  assertWarns,
  remember,
} from '../../support/assertions.ts'
import {
  broken,
  claim,
  deployment,
  idleWeb,
  service,
  volume,
  widget,
} from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

const UNWATCHED = { 'steady-helm/wait': 'false' }
const DELETING = { inputs: { 'delete-data': true } }

describe('what leaves a release', () => {
  scenario(
    'stays if it is a claim that the revision still mounts, and so does its volume',
    async (t) => {
      const pod = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] }
      const web = (version) => deployment('web', { version, pod, spec: { replicas: 0 } })
      await t.given([web(1), claim('data', { volumeName: t.namespace }), volume(t.namespace)])
      const assertSameObjects = await remember(
        t,
        'persistentvolumeclaim/data',
        `persistentvolume/${t.namespace}`,
      )

      const dryRun = await t.deploy([web(2)], { inputs: { ...DELETING.inputs, 'dry-run': true } })
      assertMentions(
        dryRun.summary,
        /kept PersistentVolumeClaim\/data, which leaves the release but stays/,
      )
      assert.doesNotMatch(dryRun.summary, /would remove/)

      const result = await t.deploy([web(2)], DELETING)
      assertStatus(result, 'deployed')
      assertWarns(result, /PersistentVolumeClaim\/data .*Deployment\/web/)
      await assertSameObjects()
      assert(
        !(await t.get('persistentvolumeclaim/data')).metadata.annotations[
          'helm.sh/resource-policy'
        ],
        'Its guard is left',
      )
    },
  )

  scenario(
    'outlives a failure if it is a custom resource with storage, and the rest is named as made anew',
    async (t) => {
      await t.given([
        idleWeb(),
        service('web'),
        widget(t.group, 'db', { storage: '1Gi' }, UNWATCHED),
      ])
      const assertSameObjects = await remember(t, 'widget/db')

      const result = await t.deploy([broken()], DELETING)
      assertStatus(result, 'rolled-back')
      await assertSameObjects()
      assert.deepEqual(result.report.notUndone.map((line) => /\w+\/\w+/.exec(line)[0]).sort(), [
        'Deployment/web',
        'Service/web',
      ])

      assertStatus(await t.deploy([idleWeb(2)], DELETING), 'deployed')
      await assertDeleted(t, 'widget/db')
      await assertGone(t, 'service/web')
    },
  )
})
