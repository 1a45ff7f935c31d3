import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertDeleted, assertMentions, assertStatus, remember } from '../../support/assertions.ts'
import { claim, deployment, SERVE, service } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

const HEALTH = 'service/web:8080/health'

/** It passes its readiness probe, and answers only if it is working. */
function site(version, { isWorking = true } = {}) {
  const run = `echo "starting version ${version}"; ${SERVE}`
  return [
    deployment('web', { version, run, image: isWorking ? undefined : 'app:erroring' }),
    service('web'),
  ]
}

const resultsOf = (checks) => checks.map(({ name, result }) => `${name}: ${result}`)

describe('the verify stage', () => {
  scenario(
    'asks a Service, keeps data until it answers, and asks again after a rollback',
    async (t) => {
      const inputs = { 'verify-urls': HEALTH, 'verify-timeout': '15s' }
      await t.givenUnready([...site(1), claim('data', {}, { 'steady-helm/wait': 'false' })])
      const assertSameData = await remember(t, 'pvc/data')

      const result = await t.deploy(site(2, { isWorking: false }), {
        inputs: { ...inputs, 'delete-data': true },
      })

      assertStatus(result, 'rolled-back')
      assertMentions(result.outputs.reason, /web:8080\/health.*500/)
      assertMentions(
        result.summary,
        /pool exhausted/,
        /starting version 2/,
        /Checks after the rollback/,
      )
      assert.deepEqual(resultsOf(result.report.checksAfter), [`${HEALTH}: passed`])
      assert.equal(result.outputs.healthy, 'true')
      await assertSameData()

      const good = await t.deploy(site(3), {
        inputs: { ...inputs, 'stable-for': '3s', 'delete-data': true },
      })

      assertStatus(good, 'deployed')
      assert.deepEqual(resultsOf(good.report.checks), [
        `${HEALTH}: passed`,
        'Stable for 3s: passed',
      ])
      await assertDeleted(t, 'pvc/data')
    },
  )

  scenario('gives the code and log of a crash that the kubelet has forgotten', async (t) => {
    await t.given(site(1))
    const run = t.start(site(2), { inputs: { 'stable-for': '1m' } })
    await t.sleep(30)

    const { cluster } = t.world
    cluster.controllers.kubelet.crashAndForget(cluster.all('Pod')[0])

    const result = await run.finished
    assertStatus(result, 'rolled-back')
    assertMentions(result.outputs.reason, /container app exited with code 2/)
    assertMentions(result.summary, /pool exhausted/, /last exit code 2/)
  })

  scenario("shows every workload's log if the Service selects none of them", async (t) => {
    const [web, own] = site(1)
    await t.givenUnready([web, own])
    const astray = { ...own, spec: { ...own.spec, selector: { app: 'misspelt' } } }

    const result = await t.deploy([site(2)[0], astray], {
      inputs: { 'verify-urls': HEALTH, 'verify-timeout': '15s' },
    })

    assertStatus(result, 'rolled-back')
    assertMentions(result.summary, /no ready pod/, /starting version 2/)
  })
})
