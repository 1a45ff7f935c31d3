import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertRuns,
  assertStatus,
  assertWarns,
  statuses,
} from '../../support/assertions.ts'
import { isWrite, status } from '../../support/faults.ts'
import { broken, configMap, deployment, idleWeb, image, service } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

const UNAUTHORIZED = status(401, 'Unauthorized', 'Unauthorized')
const NO_ROUTE = status(503, 'error trying to reach service: dial tcp 10.0.3.7:8080: i/o timeout')
const CHECKED = { 'verify-urls': 'service/web:8080/health', 'verify-timeout': '10s' }
const GATED = { 'rollback-on-job-failure': true }

const site = (version) => [deployment('web', { version }), service('web')]
const blockProxy = (t) =>
  (t.proxy.rule = ({ url }) => (url.includes('/proxy') ? NO_ROUTE : undefined))

async function failFor(t, seconds, fault) {
  t.proxy.rule = () => fault
  await t.sleep(seconds)
  t.proxy.rule = () => undefined
}

describe('a 401', () => {
  scenario('is refused at once, before any success', async (t) => {
    t.proxy.rule = () => UNAUTHORIZED

    const result = await t.deploy([idleWeb()])

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /rejected the credentials/)
    assert(t.world.clock.now() < 5000)
  })

  for (const [chart, ending, version] of [
    [[deployment('web', { version: 2 })], 'deployed', 2],
    [[deployment('web', { version: 2 }), broken()], 'rolled-back', 1],
  ]) {
    scenario(`is retried after that, and the run ends as ${ending}`, async (t) => {
      await t.given([deployment('web')])
      const isApply = (request) => isWrite(request) && request.url.includes('/deployments')
      void t.proxy.once(isApply, () => (void failFor(t, 10, UNAUTHORIZED), UNAUTHORIZED))

      assertStatus(await t.deploy(chart), ending)
      await assertRuns(t, version)
    })
  }

  scenario("is retried at a post step's first request", async (t) => {
    await t.given([deployment('web')])
    const restOfJob = () => (void failFor(t, 10, UNAUTHORIZED), 'failure')

    assertStatus(
      await t.deploy([deployment('web', { version: 2 })], { inputs: GATED, restOfJob }),
      'rolled-back',
    )
    await assertRuns(t, 1)
  })
})

describe('a pod that cannot be reached', () => {
  scenario('refuses a deploy before any change, where something serves', async (t) => {
    await t.given(site(1))
    blockProxy(t)

    const result = await t.deploy(site(2), { inputs: CHECKED })

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /i\/o timeout.*pods\/portforward/)
    assert.deepEqual(await statuses(t), ['deployed'])
  })

  scenario('never rolls back a release whose Service is new, and never passes it', async (t) => {
    await t.given([deployment('web')])
    blockProxy(t)

    const result = await t.deploy(site(2), { inputs: CHECKED })

    assertStatus(result, 'failed')
    assertMentions(result.outputs.reason, /could not be checked.*pods\/portforward/)
    assert.doesNotMatch(result.summary, /someone else|their change/)
    assert.equal((await t.get('deployment/web')).spec.template.spec.containers[0].image, image(2))
    assert.deepEqual(await statuses(t), ['deployed', 'failed'])
  })

  scenario('for a while does not fail the checks', async (t) => {
    await t.given(site(1))
    const run = t.start(site(2), { inputs: { ...CHECKED, 'stable-for': '20s' } })
    await t.until(() => /Watching the release/.test(run.log), run)
    blockProxy(t)
    await t.sleep(60)
    t.proxy.rule = () => undefined

    assertStatus(await run.finished, 'deployed')
  })

  scenario('does not hold up a rollback that was asked for', async (t) => {
    for (const version of [1, 2]) await t.given(site(version))
    blockProxy(t)

    const result = await t.deploy(undefined, { inputs: { ...CHECKED, action: 'rollback' } })

    assertStatus(result, 'deployed')
    assertWarns(result, /could not be checked/)
    await assertRuns(t, 1)
  })
})

describe('a proxy that rejects reads of metadata alone', () => {
  for (const code of [400, 406, 500]) {
    scenario(`with a ${code} is soon asked for whole objects`, async (t) => {
      await t.given([idleWeb()])
      const isPartial = ({ headers }) => headers.accept?.includes('PartialObjectMetadata')
      t.proxy.rule = (request) => (isPartial(request) ? status(code, 'cannot decode') : undefined)

      assertStatus(await t.deploy([idleWeb(2), broken()]), 'rolled-back')
      assert(t.proxy.requests.filter(isPartial).length < 5)
    })
  }
})

describe('the post step', () => {
  scenario('goes by the inputs of its own step, whichever it is given', async (t) => {
    await t.given([idleWeb()])
    const postInputs = { release: 'other', action: 'sweep', 'cleanup-on-fail': 'false' }

    const result = await t.deploy([idleWeb(2), configMap('new')], {
      inputs: GATED,
      postInputs,
      restOfJob: () => 'failure',
    })

    assertStatus(result, 'rolled-back')
    assert.deepEqual([result.report.action, result.report.release], ['deploy', 'shop'])
    await assertGone(t, 'configmap/new')
  })

  scenario('undoes nothing in a job that had failed before', async (t) => {
    await t.given([idleWeb()])
    const inputs = { ...GATED, 'job-status': 'failure' }

    const result = await t.deploy([idleWeb(2)], { inputs, restOfJob: () => 'failure' })

    assertStatus(result, 'deployed')
    assertMentions(result.summary, /before this step/)
    await assertRuns(t, 2)
  })
})
