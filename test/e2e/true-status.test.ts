import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import {
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../support/assertions.ts'
import { gate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  broken,
  claim,
  configMap,
  deployment,
  idleWeb,
  object,
  service,
  volume,
} from '../support/manifests.ts'
import { output } from '../support/process.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const LEAVE_FAILED = { 'rollback-on-failure': false, 'cleanup-on-fail': false }
const ROLLBACK = { inputs: { action: 'rollback' } }

/** Runs the commands that a result advises, as a person would paste them. */
const followAdvice = (t, { report }) =>
  output('bash', ['-ec', report.commands.join('\n')], {
    env: { ...t.env, KUBECONFIG: t.kubeconfig() },
  })

scenarios(
  'the status is true',
  () => {
    scenario('while a terminating pod still fills the quota', async (t) => {
      const slowToStop = { run: 'httpd -f -p 8080', pod: { terminationGracePeriodSeconds: 25 } }
      await t.given([deployment('old', slowToStop)])
      await t.create(object('v1', 'ResourceQuota', 'pods', { spec: { hard: { pods: '1' } } }))

      assertStatus(await t.deploy([deployment('web')]), 'deployed')
    })

    scenario.both('when action: rollback could not finish, and so does not begin', async (t) => {
      const pinned = (version) => ({
        ...configMap('pinned', { version }),
        immutable: version === '2',
      })
      await t.given([idleWeb(), pinned('1')])
      await t.given([idleWeb(2), pinned('2')])

      const result = await t.deploy(undefined, ROLLBACK)

      assertStatus(result, 'refused')
      assertMentions(result.outputs.reason, /pinned/, /immutable/)
      assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
      await assertRuns(t, 2)
    })

    scenario.both('and the commands that a failure advises work', async (t) => {
      await t.given([idleWeb(), service('old')])
      const result = await t.deploy([idleWeb(2), broken()], { inputs: LEAVE_FAILED })

      await followAdvice(t, result)

      await assertRuns(t, 1)
      await assertPresent(t, 'service/old')
    })

    scenario.helm3('and so does the advice after a PVC was dropped and kept', async (t) => {
      await t.create(volume(t.namespace))
      await t.given([idleWeb(), claim('data', { volumeName: t.namespace })])
      const assertSameData = await remember(t, 'pvc/data')
      const result = await t.deploy([idleWeb(2), broken()], { inputs: LEAVE_FAILED })

      assertMentions(result.report.commands.join('\n'), /"action: rollback" with "revision: 1"/)
      await followAdvice(t, result)
      assertStatus(
        await t.deploy(undefined, { inputs: { action: 'rollback', revision: 1 } }),
        'deployed',
      )

      await assertRuns(t, 1)
      await assertSameData()
    })

    for (const [kind, crash] of [
      ['error', 'throw error'],
      ['rejection', 'Promise.reject(error)'],
    ]) {
      scenario(`after an uncaught ${kind}, with no secret shown and no file left`, async (t) => {
        await t.given([idleWeb()])
        const error = `const error = new Error('a bug near hunter2-hunter2')`
        const bug = t.file('bug.mjs', `process.on('SIGUSR2', () => { ${error}; ${crash} })`)
        const inputs = { 'secret-values': 'password: hunter2-hunter2' }
        const run = t.start([idleWeb(2), gate()], { inputs, nodeArgs: ['--import', bug] })
        await untilWaiting(t, run)

        run.signal('SIGUSR2')

        const result = await run.finished
        assertStatus(result, 'rolled-back')
        assertMentions(result.summary, /a bug near/)
        const shown = result.summary + result.log.replace(/^::add-mask::.*/gm, '')
        assert(!shown.includes('hunter2'))
        const files = readdirSync(result.temp, { recursive: true, withFileTypes: true })
        assert.deepEqual(
          files.filter((one) => one.isFile()).map(({ name }) => name),
          [basename(result.outputs.report)],
        )
        await assertRuns(t, 1)
      })
    }

    scenario('for a malformed proxy URL, whose password is not shown', async (t) => {
      const result = await t.deploy([idleWeb()], {
        env: {
          KUBECONFIG: t.kubeconfig({
            cluster: { 'proxy-url': 'http://me:hunter2-hunter2@[proxy' },
          }),
        },
      })

      assertStatus(result, 'refused')
      assertMentions(result.outputs.reason, /proxy/)
      assert(!(result.summary + result.log.replace(/^::add-mask::.*/gm, '')).includes('hunter2'))
    })
  },
  { concurrency: 6 },
)
