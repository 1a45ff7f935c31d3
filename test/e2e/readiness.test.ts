import assert from 'node:assert/strict'
import { assertMentions, assertRuns, assertStatus, isRolledOut } from '../support/assertions.ts'
import { isWrite } from '../support/fault-proxy.ts'
import { gate, openGate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  CRASH,
  INVALID_IMAGE,
  SERVE,
  claim,
  crd,
  daemonSet,
  deployment,
  idleWeb,
  ingress,
  job,
  object,
  serveAfter,
  service,
  statefulSet,
  unschedulable,
  widget,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const EMPTY_DIR = {
  pod: { volumes: [{ name: 'data', emptyDir: {} }] },
  container: { volumeMounts: [{ name: 'data', mountPath: '/data' }] },
}
const FAIL_ONCE = '[ -e /data/tried ] || { touch /data/tried; exit 1; }'

scenarios('the wait', () => {
  scenario.helm3('does not pass a release whose only replica never gets ready', async (t) => {
    const spec = { strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } } }
    await t.given([deployment('web', { spec })])

    const result = await t.deploy(
      [deployment('web', { version: 2, run: serveAfter(9999), spec })],
      {
        inputs: { timeout: '40s' },
      },
    )

    assertStatus(result, 'rolled-back')
    assertMentions(result.summary, /web/, /probe/i)
    await assertRuns(t, 1)
  })

  scenario('names at the timeout all that is not ready, and why', async (t) => {
    await t.given([idleWeb()], { crds: [crd(t.group)] })
    const conditions = [{ type: 'Ready', status: 'False', reason: 'Provisioning' }]
    // The status is there before the wait begins, so no grace for a first status comes into play.
    let patched
    t.proxy.rule = async (request) => {
      if (!patched && isWrite(request) && (await t.get('widget/one'))) {
        patched ??= t.patch('widget/one/status', { status: { conditions } })
      }
      await patched
    }
    const chart = [
      idleWeb(2),
      gate(),
      unschedulable(),
      claim('disk', { storageClassName: t.namespace }),
      widget(t.group, 'one'),
    ]

    const result = await t.deploy(chart, { inputs: { timeout: '25s' } })

    assertStatus(result, 'rolled-back')
    assertMentions(
      result.summary,
      /gate.*address/i,
      /disk.*(pending|bound)/i,
      /one.*Provisioning/,
      /stuck/,
      /selector|schedul/i,
    )
    await assertRuns(t, 1)
  })

  scenario('ends when a surge is fully rolled out, and reports it', async (t) => {
    const spec = {
      replicas: 2,
      strategy: { rollingUpdate: { maxSurge: '50%', maxUnavailable: '50%' } },
    }
    await t.given([deployment('web', { spec })])
    const chart = [
      deployment('web', { version: 2, run: serveAfter(2), spec }),
      service('web'),
      ingress('web'),
    ]

    const result = await t.deploy(chart, {
      files: { 'templates/NOTES.txt': 'Thank you for shopping' },
    })

    assertStatus(result, 'deployed')
    await assertRuns(t, 2)
    const { release, namespace, revision, 'previous-revision': previous } = result.outputs
    assert.deepEqual([release, namespace, revision, previous], ['shop', t.namespace, '2', '1'])
    assert.equal(result.report.status, 'deployed')
    assertMentions(result.summary.trim().split('\n')[0], /deployed/i)
    assertMentions(result.summary, /Deployment.*web.*\d ?s/, /Thank you for shopping/)
    assert.equal(result.postLog.trim(), '', 'The post step had nothing to do, and was not silent')
  })

  scenario('waits for every kind of workload, through a first failed start', async (t) => {
    const retried = {
      run: FAIL_ONCE,
      spec: { backoffLimit: 3 },
      ...EMPTY_DIR,
      pod: { ...EMPTY_DIR.pod, restartPolicy: 'OnFailure' },
    }
    const result = await t.deploy([
      deployment('web', { run: `${FAIL_ONCE}; ${SERVE}`, ...EMPTY_DIR }),
      deployment('worker', { container: { readinessProbe: undefined } }),
      statefulSet('db', { run: serveAfter(2) }),
      daemonSet('agent', { run: serveAfter(2) }),
      job('retried', retried),
      job('gone-when-done', { run: 'true', spec: { ttlSecondsAfterFinished: 0 } }),
    ])

    assertStatus(result, 'deployed')
    for (const workload of ['deployment/web', 'deployment/worker', 'statefulset/db']) {
      await assertRuns(t, 1, workload)
    }
    assert.equal((await t.get('daemonset/agent')).status.numberReady, 1)
    assert.equal((await t.get('job/retried')).status.succeeded, 1)
    assertMentions(result.summary, /worker.*probe/i)
  })

  scenario('passes over what will not roll, and what it is told to leave', async (t) => {
    const held = (options) => [
      statefulSet('on-delete', { ...options, spec: { updateStrategy: { type: 'OnDelete' } } }),
      statefulSet('partitioned', {
        ...options,
        spec: { updateStrategy: { rollingUpdate: { partition: 1 } } },
      }),
    ]
    const lazy = { provisioner: 'example.test/none', volumeBindingMode: 'WaitForFirstConsumer' }
    await t.create(object('storage.k8s.io/v1', 'StorageClass', t.namespace, lazy))
    await t.given(held(), { crds: [crd(t.group)] })
    await t.until(async () => (await t.list('statefulsets')).every(isRolledOut))
    const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
    const chart = [
      ...held({ image: INVALID_IMAGE }),
      idleWeb(),
      object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
        spec: { scaleTargetRef, maxReplicas: 2 },
      }),
      deployment('resting', { image: INVALID_IMAGE, spec: { paused: true } }),
      job('later', { run: CRASH, spec: { suspend: true } }),
      claim('unused', { storageClassName: t.namespace }),
      service('edge', { ...gate().spec, externalIPs: ['192.0.2.1'] }),
      widget(t.group, 'mute'),
      unschedulable('batch-one'),
      deployment('optional', {
        image: INVALID_IMAGE,
        annotations: { 'steady-helm/wait': 'false' },
      }),
    ]

    const result = await t.deploy(chart, { inputs: { 'wait-exclude': 'Deployment/batch-*' } })

    assertStatus(result, 'deployed')
    assertMentions(
      result.summary,
      /resting.*paused/i,
      /later.*suspended/i,
      /mute.*(signal|status)/i,
    )
  })

  scenario('follows objects that others scale or roll again in mid-wait', async (t) => {
    const run = t.start([unschedulable('scaled'), deployment('web'), gate()])
    await untilWaiting(t, run)
    await t.patch('deployment/scaled/scale', { spec: { replicas: 0 } })
    await t.kubectl('rollout', 'restart', 'deployment/web')
    await openGate(t)

    assertStatus(await run.finished, 'deployed')
    await assertRuns(t, 1)
  })

  scenario(
    "checks a custom resource by its operator's status for the present generation",
    async (t) => {
      const chart = (size) => [widget(t.group, 'one', { size })]
      await t.given(chart(1), { crds: [crd(t.group, { size: { type: 'integer' } })] })
      const report = async (type, reason) => {
        const observedGeneration = (await t.get('widget/one')).metadata.generation
        await t.patch('widget/one/status', {
          status: { observedGeneration, conditions: [{ type, status: 'True', reason }] },
        })
      }
      await report('Ready', 'Done')

      const run = t.start(chart(13))
      await untilWaiting(t, run)
      await report('Stalled', 'UnluckySize')
      await t.until(async () => (await t.get('widget/one')).spec.size === 1, run)
      await report('Ready', 'Done')

      const result = await run.finished
      assertStatus(result, 'rolled-back')
      assertMentions(result.outputs.reason, /UnluckySize/)
    },
  )
})
