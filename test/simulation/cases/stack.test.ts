import assert from 'node:assert/strict'
import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
} from '../../support/assertions.ts'
import { refusal } from '../cluster.ts'
import { imageOf } from '../controllers.ts'
import { pullWithNamespace, startGitHub } from '../github.ts'
import { asRun, scenario } from '../scenario.ts'
import { config, deployment, hook, pvc } from '../stories.ts'

const BROKEN = 'not valid'
const chain = (db, api, { dbKeys = {}, more = [] } = {}) => ({
  db: { chart: [deployment('db', db), ...more], ...dbKeys },
  api: { chart: [deployment('api', api)], needs: ['db'] },
})
const run = (t, stack, inputs?, more?) => t.deploy(undefined, { stack, inputs, ...more })
const rows = ({ report }) => report.releases.map(({ name, status }) => `${name} ${status}`)
const tagOf = async (t, name) => imageOf(await t.get(`deployment/${name}`)).replace('app:', '')
const tags = async (t) => [await tagOf(t, 'db'), await tagOf(t, 'api')].join(' ')
const atCommit = (digit) => ({ env: { GITHUB_SHA: `${digit}`.repeat(40) } })
const isVerdict = ({ method, url }) => method === 'DELETE' && url.includes('steady-helm.stack.')

async function given(t, ...stacks) {
  for (const [index, stack] of stacks.entries()) {
    assertStatus(await run(t, stack, {}, atCommit(index + 1)), 'deployed')
  }
}

describe('a stack', () => {
  scenario('keeps an older run out after a revert that had nothing to change', async (t) => {
    assertStatus(await run(t, chain(1, 1), {}, { env: asRun(1) }), 'deployed')
    assertStatus(await run(t, chain(1, 1), {}, { env: asRun(3) }), 'deployed')

    assertStatus(await run(t, chain(1, 2), {}, { env: asRun(2) }), 'skipped')
    assert.equal(await tags(t), '1 1')
    assertStatus(await run(t, chain(1, 2), {}, { env: asRun(4) }), 'deployed')
  })

  scenario(
    'lets a running hook end before it undoes that release, and then what it needs',
    async (t) => {
      await given(t, { ...chain(1, 1), worker: { chart: [deployment('worker', 1)] } })
      const stack = chain(2, 2)
      stack.api.chart.push(hook('pre-upgrade', { seconds: 40 }))
      const worker = { chart: [deployment('worker', BROKEN)], needs: ['db'] }
      const result = await run(t, { ...stack, worker })

      assertStatus(result, 'rolled-back')
      assert.equal(result.report.failedRelease, 'worker')
      assert.equal((await t.get('job/pre-upgrade')).status.succeeded, 1)
      const images = t.world.cluster
        .statesOf('Deployment')
        .filter(({ metadata }) => metadata.name === 'api')
      assert.deepEqual([...new Set(images.map(imageOf))], ['app:1'], 'api was not stopped')
      const rollbacks = t.world.cluster.writes
        .filter(({ verb, object }) => verb === 'create' && object.metadata.name.endsWith('.v3'))
        .map(({ object }) => object.metadata.labels.name)
      assert.deepEqual(rollbacks, ['worker', 'api', 'db'])
    },
  )

  scenario(
    'leaves what a release needs while a hook of that one outlasts the timeout',
    async (t) => {
      await given(t, chain(1, 1))
      const stack = chain(2, 2)
      stack.api.chart.push(hook('pre-upgrade', { seconds: 100 }))
      const result = await run(t, stack, { timeout: '20s' })
      assertStatus(result, 'failed')
      assert.equal(await tags(t), '2 1')

      await t.sleep(100)
      assertStatus(await run(t, { db: { chart: 'broken' }, api: { chart: 'broken' } }), 'refused')
      assert.equal(await tags(t), '1 1')
    },
  )

  scenario('deletes dropped data only once all have passed', async (t) => {
    await given(t, chain(1, 1, { more: [pvc('data')] }))
    assertStatus(await run(t, chain(2, BROKEN), { 'delete-data': true }), 'rolled-back')
    await assertPresent(t, 'pvc/data')
    assertStatus(await run(t, chain(2, 2), { 'delete-data': true }), 'deployed')
    await assertGone(t, 'pvc/data')
  })

  scenario('keeps a release that is not to be rolled back, with its data', async (t) => {
    await given(t, chain(1, 1, { more: [pvc('data')] }))
    const dbKeys = { 'rollback-on-failure': false }
    const result = await run(t, chain(2, BROKEN, { dbKeys }), { 'delete-data': true })
    assertStatus(result, 'failed')
    assert.deepEqual(rows(result), ['db deployed', 'api rolled-back'])
    await assertPresent(t, 'pvc/data')
  })

  scenario('makes no revision without a change, but does after drift', async (t) => {
    const stack = chain(1, 1, { more: [config('page')] })
    await given(t, stack)
    const idle = await run(t, stack)
    assertStatus(idle, 'deployed')
    assert.deepEqual(rows(idle), ['db skipped', 'api skipped'])
    assert.deepEqual([idle.outputs.changed, idle.outputs.healthy], ['false', 'true'])

    await t.delete('configmap/page')
    assert.deepEqual(rows(await run(t, stack)), ['db deployed', 'api skipped'])
  })

  scenario('does not start a release over one that is unchanged and down', async (t) => {
    await given(t, chain(1, 2))
    t.world.cluster.controllers.kubelet.breakImage('app:1')
    await t.sleep(5)
    const result = await run(t, chain(1, 3))
    assertStatus(result, 'failed')
    assert.deepEqual(rows(result), ['db failed', 'api skipped'])
    assert.equal(await tags(t), '1 2')
  })

  scenario('is undone if a release that has passed goes down under a later one', async (t) => {
    await given(t, chain(1, 1))
    const stack = chain(2, 3)
    stack.api.chart.push(hook('pre-upgrade', { seconds: 10 }))
    const deploy = t.start(undefined, { stack })
    await t.until(() => t.get('job/pre-upgrade'), deploy)
    t.world.cluster.controllers.kubelet.breakImage('app:2')
    const result = await deploy.finished
    assertStatus(result, 'rolled-back')
    assert.deepEqual([result.report.failedRelease, await tags(t)], ['db', '1 1'])
  })

  scenario('refuses to move data to another release, before any change', async (t) => {
    await given(t, chain(1, 1, { more: [pvc('data')] }))
    const stack = chain(2, 2)
    stack.api.chart.push(pvc('data'))
    assertStatus(await run(t, stack), 'refused')
  })

  scenario('tells what is live in an unchanged release too, once its job has failed', async (t) => {
    await given(t, chain(1, 1))
    const inputs = { 'rollback-on-job-failure': true }
    const { outputs } = await run(t, chain(1, 2), inputs, { restOfJob: () => 'failure' })
    const { status, commit, images, healthy } = outputs
    assert.deepEqual(
      [status, commit, images, healthy],
      ['rolled-back', '1'.repeat(40), '["app:1"]', 'true'],
    )
  })

  scenario('adds nothing to what "only" selects', async (t) => {
    await given(t, chain(1, 1))
    const result = await run(t, chain(2, 2), { only: 'api' })
    assert.deepEqual([rows(result), await tags(t)], [['api deployed'], '1 2'])
  })

  scenario('refuses an object that two of its charts have', async (t) => {
    const result = await run(t, { a: { chart: [config('page')] }, b: { chart: [config('page')] } })
    assertStatus(result, 'refused')
    assert.match(result.outputs.reason, /ConfigMap\/page is in the chart of [ab] too/)
  })

  scenario('does not wait for another that has its releases the other way round', async (t) => {
    const { db, api } = chain(1, 1)
    const reversed = { api: { chart: api.chart }, db: { chart: db.chart, needs: ['api'] } }
    const other = { env: { GITHUB_WORKFLOW: 'Other' } }
    const results = await Promise.all([run(t, chain(2, 2)), run(t, reversed, {}, other)])
    for (const result of results) assertStatus(result, 'deployed')
  })

  scenario("takes over all of a lost runner's locks in one wait", async (t) => {
    const stackOf = (tag) =>
      Object.fromEntries([...'abcdef'].map((name) => [name, { chart: [deployment(name, tag)] }]))
    const lost = t.start(undefined, { stack: stackOf('broken') })
    await t.until(() => t.get('deployment/f'), lost)
    await lost.lose()
    const result = await run(t, stackOf(1), { 'queue-timeout': '45s' })
    assertStatus(result, 'deployed')
  })

  scenario('is undone if its verdict is rejected', async (t) => {
    await given(t, chain(1, 1))
    const { cluster } = t.world
    const answer = cluster.answer.bind(cluster)
    cluster.answer = (request, ...rest) =>
      request.body?.metadata?.name?.startsWith('steady-helm.stack.')
        ? refusal(403, 'exceeded quota: secrets')
        : answer(request, ...rest)
    const result = await run(t, chain(2, 2))
    assertStatus(result, 'rolled-back')
    assert.match(result.outputs.reason, /verdict could not be stored.*quota/)
    assert.equal(await tags(t), '1 1')
  })

  scenario('stays deployed if its runner is lost after the verdict', async (t) => {
    await given(t, chain(1, 1))
    const lost = t.start(undefined, { stack: chain(2, 2) })
    await t.proxy.once(isVerdict, () => void lost.lose())
    await t.deploy('broken', { inputs: { release: 'api' } })
    assert.equal(await tags(t), '2 2')
  })

  scenario('reports each release in one summary, one log and one timeline', async (t) => {
    await given(t, chain(1, 1))
    const front = { chart: [deployment('front', 1)], needs: ['api'] }
    const { summary, log, outputs } = await run(t, { ...chain(2, BROKEN), front })
    assertMentions(
      summary,
      /^## ❌ Release api failed, and the stack shop was rolled back\n/,
      /\| \*\*db\*\* \| ↩️ rolled back to revision 1 \| 3 \|/,
      /\| \*\*front\*\* \| ⏭️ not started \|/,
      /section db[^]*section api/,
    )
    assert.equal(summary.match(/mermaid/g).length, 1)
    assertMentions(log, /^\[db\] Upgrading db/m, /^\[api\] Rolling back/m)
    const { release, revision, commit, images, healthy } = outputs
    assert.deepEqual(
      [release, revision, commit, images, healthy],
      ['shop', '', '1'.repeat(40), '["app:1"]', 'true'],
    )
  })
})

describe('the rollback of a stack', () => {
  const rollBack = (t, stack, inputs?) => run(t, stack, { action: 'rollback', ...inputs })

  scenario('goes back one deploy at a time, past one that failed', async (t) => {
    await given(t, chain(1, 1), chain(2, 1), chain(2, 2))
    assertStatus(await run(t, chain(3, BROKEN)), 'rolled-back')
    const planned = await rollBack(t, chain(2, 2), { 'dry-run': true })
    assert.deepEqual(
      planned.report.releases.map(({ changed }) => changed),
      [false, true],
    )
    for (const [expected, digit] of [
      ['2 1', '2'],
      ['1 1', '1'],
    ]) {
      const result = await rollBack(t, chain(2, 2))
      assertStatus(result, 'deployed')
      assert.deepEqual([await tags(t), result.outputs.commit], [expected, digit.repeat(40)])
    }
    assertStatus(await rollBack(t, chain(2, 2)), 'refused')
  })

  scenario('is not misled by a release that has gone back to an earlier content', async (t) => {
    await given(t, chain(1, 1), chain(2, 2), chain(1, 3))
    assertStatus(await run(t, chain(4, BROKEN)), 'rolled-back')
    assertStatus(await rollBack(t, chain(1, 3)), 'deployed')
    assert.equal(await tags(t), '2 2')
  })

  scenario('goes to a commit, and removes a later release but not its data', async (t) => {
    const whole = { ...chain(3, 3), cache: { chart: [deployment('cache', 3), pvc('data')] } }
    await given(t, chain(1, 1), chain(2, 1), whole)
    const result = await rollBack(t, whole, { revision: '2'.repeat(12) })
    assertStatus(result, 'deployed')
    assert.equal(await tags(t), '2 1')
    await assertGone(t, 'deployment/cache')
    await assertPresent(t, 'pvc/data')
  })
})

describe('the preview of a stack', () => {
  async function previewed(t) {
    const github = await startGitHub(t)
    const pull = pullWithNamespace(t, github)
    const inputs = { 'preview-namespace': pull.release }
    assertStatus(await pull.previewStack(chain(1, 1), inputs), 'deployed')
    return { pull, inputs }
  }
  const removed = (t) =>
    t.world.cluster.writes
      .filter(({ verb, object }) => verb === 'delete' && /Deployment|Namespace/.test(object.kind))
      .map(({ object }) => object.metadata.name)

  scenario('has one comment, and goes in reverse when its pull request closes', async (t) => {
    const { pull, inputs } = await previewed(t)
    assertMentions(pull.comment, /stack shop is deployed/, /\*\*db\*\*/, /\*\*api\*\*/)
    assertStatus(await pull.close().previewStack(chain(1, 1), inputs), 'uninstalled')
    assert.deepEqual(removed(t), ['api', 'db', pull.namespace])
    assert.match(pull.comment, /was removed/)
  })

  scenario('is swept as one', async (t) => {
    const { pull } = await previewed(t)
    const inputs = { action: 'sweep', namespace: undefined }
    const result = await run(t, chain(1, 1), inputs, { env: pull.close().manualEvent })
    assertStatus(result, 'uninstalled')
    assert.equal(result.report.removed.length, 1)
    assert.deepEqual(removed(t), ['api', 'db', pull.namespace])
    assert.match(pull.comment, /was removed/)
  })
})
