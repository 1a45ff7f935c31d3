import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import {
  assertGone,
  assertMentions,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../support/assertions.ts'
import { LOCK } from '../support/journal.ts'
import { claim, configMap, hook, idleWeb, job } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const inputs = { 'rollback-on-job-failure': true }
const data = claim('data', {}, { 'steady-helm/wait': 'false' })

async function givenData(t, ...more) {
  await t.helm('install', 'shop', t.chart([idleWeb(), data, ...more]))
  return remember(t, 'pvc/data')
}

const privateFolders = ({ temp }) =>
  readdirSync(temp).filter((name) => name.startsWith('steady-helm-'))

scenarios('rollback-on-job-failure', () => {
  scenario('rolls back after a job that fails', async (t) => {
    const cause = /Another step of the job failed/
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
      return 'failure'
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

  scenario.helm3(
    'goes back to before its revision, though --atomic has returned to it',
    async (t) => {
      await givenData(t)
      const failing = job('check', { run: 'false', annotations: hook('pre-upgrade') })
      const restOfJob = () =>
        t.helm('upgrade', 'shop', t.chart([idleWeb(3), failing]), '--atomic').catch(() => 'failure')

      assertStatus(await t.deploy([idleWeb(2)], { inputs, restOfJob }), 'rolled-back')

      await assertRuns(t, 1)
    },
  )
})
