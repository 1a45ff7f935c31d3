import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { readdirSync } from 'node:fs'
import {
  assertDeleted,
  assertGone,
  assertMentions,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../../support/assertions.ts'
import { broken, claim, configMap, hook, idleWeb, job } from '../../support/manifests.ts'
import { LOCK, scenario } from '../scenario.ts'

const inputs = { 'rollback-on-job-failure': true }
const data = claim('data', {}, { 'steady-helm/wait': 'false' })

async function givenData(t, ...more) {
  await t.givenUnready([idleWeb(), data, ...more])
  return remember(t, 'pvc/data')
}

const privateFolders = ({ temp }) =>
  readdirSync(temp).filter((name) => name.startsWith('steady-helm-'))

describe('rollback-on-job-failure', () => {
  for (const [jobStatus, cause] of [
    ['failure', /Another step of the job failed/],
    ['cancelled', /job was cancelled/],
  ]) {
    scenario(`rolls back after a job that ends as ${jobStatus}`, async (t) => {
      const assertSameData = await givenData(t)
      await t.create(configMap('adopted', { by: 'a person' }))
      const migration = job('migrate', { run: 'true', annotations: hook('pre-upgrade') })
      const adopting = {
        'take-ownership': true,
        'helm-args': t.helmMajor === 4 ? '--force-conflicts' : '',
      }
      const restOfJob = async ({ status, revision }) => {
        assert.deepEqual([status, revision], ['deployed', '2'])
        await assertRuns(t, 2)
        return jobStatus
      }

      const result = await t.deploy(
        [idleWeb(2), configMap('new'), configMap('adopted', { by: 'shop' }), migration],
        {
          inputs: { ...inputs, ...adopting, 'history-max': 1 },
          restOfJob,
        },
      )

      assertStatus(result, 'rolled-back')
      assertMentions(result.summary, cause, /Job\/migrate ran/)
      assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
      assertMentions((await t.history())[1].description, cause)
      await assertRuns(t, 1)
      await assertSameData()
      await assertGone(t, 'configmap/new', LOCK)
      assert.deepEqual((await t.get('configmap/adopted')).data, { by: 'a person' })
      assert.deepEqual(privateFolders(result), [])
    })
  }

  scenario('prunes only once the job has succeeded', async (t) => {
    const assertSameData = await givenData(t)

    const result = await t.deploy([idleWeb(2)], {
      inputs: { ...inputs, 'delete-data': true },
      restOfJob: assertSameData,
    })

    assertStatus(result, 'deployed')
    await assertRuns(t, 2)
    await assertDeleted(t, 'pvc/data')
    await assertGone(t, LOCK)
    assert.deepEqual(privateFolders(result), [])
  })

  scenario('leaves a release that has been changed since, and names that revision', async (t) => {
    await givenData(t)
    const restOfJob = () => t.given([idleWeb(3)]).then(() => 'failure')

    const result = await t.deploy([idleWeb(2)], { inputs, restOfJob })

    assertStatus(result, 'failed')
    assertMentions(result.outputs.reason, /newer revision \(3\)/)
    await assertRuns(t, 3)
    assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
    await assertGone(t, LOCK)
  })

  const SAME_RUN = { GITHUB_RUN_ID: '4242', GITHUB_RUN_NUMBER: '1' }
  for (const [what, second] of [
    ['the job has deployed again', { env: SAME_RUN, inputs, restOfJob: () => 'failure' }],
    ['the job has deployed again without that input', { env: SAME_RUN }],
  ]) {
    scenario(`goes back to before its revision, though ${what}`, async (t) => {
      await givenData(t)
      const restOfJob = () =>
        t.deploy([idleWeb(3), configMap('second')], second).then(() => 'failure')

      const result = await t.deploy([idleWeb(2), configMap('first')], {
        env: SAME_RUN,
        inputs,
        restOfJob,
      })

      assertStatus(result, 'rolled-back')
      await assertRuns(t, 1)
      assert.deepEqual([...new Set((await statuses(t)).slice(1, -1))], ['failed'])
      await assertGone(t, 'configmap/first', 'configmap/second', LOCK)
    })
  }

  for (const [what, next] of [
    ['has been started again', { env: { ...SAME_RUN, GITHUB_RUN_ATTEMPT: '2' } }],
    ['is of another run', {}],
  ]) {
    scenario(`never counts a revision as good whose lost job ${what}`, async (t) => {
      await givenData(t)
      const run = t.start([idleWeb(2)], { env: SAME_RUN, inputs, restOfJob: () => void run.lose() })
      await run.finished

      assertStatus(await t.deploy([idleWeb(3), broken()], next), 'rolled-back')

      await assertRuns(t, 1)
    })
  }

  for (const [what, templates, expected] of [
    ['has replaced it', [idleWeb(3)], ['superseded', 'superseded', 'deployed']],
    ['was refused', 'a broken template', ['superseded', 'deployed']],
  ]) {
    scenario(
      `counts a revision as good once its job has passed, though another run ${what}`,
      async (t) => {
        const assertSameData = await givenData(t)
        const restOfJob = async () => {
          await t.deploy(templates, { inputs: { 'queue-timeout': '0' } })
          assert.equal((await statuses(t))[1], 'failed')
        }

        assertStatus(await t.deploy([idleWeb(2)], { inputs, restOfJob }), 'deployed')

        assert.deepEqual(await statuses(t), expected)
        assert.match((await t.history())[1].description, /^Passed/)
        await assertSameData()
      },
    )
  }

  scenario('is not overtaken by an older run while it awaits its job', async (t) => {
    await givenData(t)
    const older = { env: { GITHUB_RUN_ID: '1', GITHUB_RUN_NUMBER: '1' } }
    const restOfJob = async () => assertStatus(await t.deploy([idleWeb(3)], older), 'skipped')

    await t.deploy([idleWeb(2)], { env: { GITHUB_RUN_NUMBER: '2' }, inputs, restOfJob })

    await assertRuns(t, 2)
  })
})
