import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { assertPresent, assertStatus } from '../support/assertions.ts'
import { ECHO } from '../support/chart-echo.ts'
import { request } from '../support/cluster.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { BAD_GATEWAY, GitHub } from '../support/github-server.ts'
import { KEEP, claim, configMap, statefulSet } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import type { Sandbox } from '../support/sandbox.ts'

const isActive = async (t: Sandbox, name: string): Promise<boolean> =>
  (await t.get(`namespace/${name}`))?.status.phase === 'Active'

scenarios('preview teardown', () => {
  scenario(
    "a sweep removes this repository's closed and expired previews, and nothing else",
    async (t) => {
      const github = await GitHub.start(t)
      const [open, closed] = [1, 2].map((number) => new PullRequest(t, github, { number }))
      const foreign = new PullRequest(t, await GitHub.start(t), { number: 3 })
      for (const pull of [open, closed, foreign]) {
        assertStatus(await pull.preview([ECHO]), 'deployed')
      }
      closed.close()
      foreign.close()
      const left = (): Promise<boolean[]> =>
        Promise.all([open, closed, foreign].map((pull) => isActive(t, pull.namespace)))
      const sweep = (inputs: object) =>
        t.deploy(undefined, {
          inputs: { action: 'sweep', release: undefined, namespace: undefined, ...inputs },
          env: { ...github.env, GITHUB_EVENT_NAME: 'schedule' },
        })

      const planned = await sweep({ 'dry-run': true })
      assertStatus(planned, 'planned')
      assert.match(planned.summary, new RegExp(closed.namespace))
      github.fault = () => BAD_GATEWAY
      assertStatus(await sweep({ 'preview-ttl': '1s' }), 'skipped')
      assert.deepEqual(await left(), [true, true, true])

      github.fault = () => undefined
      assertStatus(await sweep({ 'preview-ttl': '24h' }), 'uninstalled')
      assert.deepEqual(await left(), [true, false, true])
      assert.deepEqual(github.deploymentStates, ['success', 'inactive'])

      await sleep(1000)
      assertStatus(await sweep({ 'preview-ttl': '1s' }), 'uninstalled')
      assert.deepEqual(await left(), [false, false, true])
    },
  )

  scenario(
    'a namespace stuck in Terminating is named with its finalizer, on close and on reopening',
    async (t) => {
      const pull = new PullRequest(t, await GitHub.start(t))
      assertStatus(await pull.preview([ECHO]), 'deployed')
      await t.create({
        ...configMap('held'),
        metadata: { name: 'held', namespace: pull.namespace, finalizers: ['example.test/hold'] },
      })
      t.defer(() =>
        request('PATCH', `/api/v1/namespaces/${pull.namespace}/configmaps/held`, {
          metadata: { finalizers: null },
        }),
      )
      await t.delete(`namespace/${pull.namespace}`)
      await t.until(async () =>
        JSON.stringify((await t.get(`namespace/${pull.namespace}`)).status).includes(
          'example.test/hold',
        ),
      )

      assert.match(
        (await pull.close().preview(undefined, { timeout: '5s' })).summary,
        /example\.test\/hold/,
      )
      const reopened = await pull.reopen().preview([ECHO], { timeout: '5s' })
      assertStatus(reopened, 'refused')
      assert.match(reopened.outputs.reason, /example\.test\/hold/)
    },
  )

  scenario(
    "in a shared namespace, teardown takes the preview's claims and no others, and can be repeated",
    async (t) => {
      const pull = new PullRequest(t, await GitHub.start(t))
      const inputs = { release: 'shop', namespace: t.namespace }
      await t.create(claim('data-db-backup'))
      // No volume will ever bind, so the pod costs nothing and must not be waited for.
      const db = statefulSet('db', {
        annotations: { 'steady-helm/wait': 'false' },
        spec: { volumeClaimTemplates: [claim('data')] },
      })
      const opened = await pull.preview([db], inputs)
      assertStatus(opened, 'deployed')
      assert.deepEqual(
        [opened.outputs.release, opened.outputs.namespace],
        ['shop-pr-7', t.namespace],
      )
      await t.until(() => t.get('pvc/data-db-0'))

      assertStatus(await pull.preview(undefined, { ...inputs, action: 'uninstall' }), 'uninstalled')
      await t.until(async () => !(await t.get('pvc/data-db-0')))
      assert.deepEqual(await t.history('shop-pr-7'), [])
      assertStatus(await pull.close().preview(undefined, inputs), 'uninstalled')
      await assertPresent(t, 'pvc/data-db-backup', `namespace/${t.namespace}`)
    },
  )

  scenario('a namespace that holds something marked keep stays', async (t) => {
    const pull = new PullRequest(t, await GitHub.start(t))
    assertStatus(await pull.preview([ECHO, configMap('precious', {}, KEEP)]), 'deployed')
    const closed = await pull.close().preview()
    assertStatus(closed, 'uninstalled')
    assert(await isActive(t, pull.namespace))
    assert.equal(await t.get('configmap/echo', pull.namespace), null)
    assert(await t.get('configmap/precious', pull.namespace))
    assert.match(closed.summary, /precious/)
  })
})
