import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../support/assertions.ts'
import { status } from '../support/fault-proxy.ts'
import { gate, heldJob, letGo, openGate, runningPod } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  broken,
  claim,
  configMap,
  deployment,
  hook,
  idleWeb,
  object,
  service,
  volume,
} from '../support/manifests.ts'
import { output } from '../support/process.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/trial.ts'

const LEAVE_FAILED = { 'rollback-on-failure': false, 'cleanup-on-fail': false }
const ROLLBACK = { inputs: { action: 'rollback' } }

/** Answers as an API server does that has not yet loaded its roles. */
async function forbidAllFor(t, seconds) {
  t.proxy.rule = () => status(403, 'forbidden: RBAC: role "deployer" not found', 'Forbidden')
  t.proxy.endWatches()
  await sleep(seconds * 1000)
  t.proxy.rule = () => undefined
}

/** Runs the commands that a result advises, as a person would paste them. */
const followAdvice = (t, { report }) =>
  output('bash', ['-ec', report.commands.join('\n')], {
    env: { ...t.env, KUBECONFIG: t.kubeconfig() },
  })

scenarios(
  'the status is true',
  () => {
    scenario('after a brief 403 during a hook, for a broken release', async (t) => {
      await t.given([idleWeb()])
      const run = t.start([
        idleWeb(2),
        broken(),
        heldJob('migrate', { annotations: hook('pre-upgrade') }),
      ])
      await letGo(t, 'migrate', run)

      await forbidAllFor(t, 6)

      assertStatus(await run.finished, 'rolled-back')
      await assertRuns(t, 1)
    })

    scenario('after a brief 403 during the wait, for a healthy release', async (t) => {
      const run = t.start([idleWeb(), gate()])
      await untilWaiting(t, run)

      await Promise.all([forbidAllFor(t, 6), openGate(t)])

      const result = await run.finished
      assertStatus(result, 'deployed')
      assert.equal(result.outputs.healthy, 'true')
    })

    scenario('when the revision rolled back to is unhealthy too', async (t) => {
      await t.helm('install', RELEASE, t.chart([broken('web')]))

      const result = await t.deploy([broken('web'), broken()])

      assertStatus(result, 'rolled-back')
      assert.equal(result.outputs.healthy, 'false')
      assertMentions(result.summary, /which is not healthy either/, /Deployment\/web/)
    })

    scenario.both("when a person deploys a fix during the run's recovery", async (t) => {
      await t.given([idleWeb()])
      const run = t.start([idleWeb(2), heldJob('migrate', { annotations: hook('pre-upgrade') })], {
        inputs: { timeout: '15s' },
      })
      await runningPod(t, 'migrate', run)
      await t.until(async () => (await statuses(t)).at(-1) === 'failed', run)

      await t.given([idleWeb(3)])
      await letGo(t, 'migrate')

      const result = await run.finished
      assertStatus(result, 'failed')
      assertMentions(result.summary, /changed by someone else/)
      assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
      await assertRuns(t, 3)
    })

    scenario('while a terminating pod still fills the quota', async (t) => {
      const slowToStop = { run: 'httpd -f -p 8080', pod: { terminationGracePeriodSeconds: 25 } }
      await t.given([deployment('old', slowToStop)])
      await t.create(object('v1', 'ResourceQuota', 'pods', { spec: { hard: { pods: '1' } } }))

      assertStatus(await t.deploy([deployment('web')]), 'deployed')
    })

    for (const [action, next] of [
      ['deploy', [idleWeb(3)]],
      ['uninstall', undefined],
    ]) {
      scenario(
        `when the next ${action} finds what a failed revision made or adopted`,
        async (t) => {
          await t.create(configMap('theirs'))
          await t.given([idleWeb()])
          const inputs = { ...LEAVE_FAILED, 'take-ownership': true }
          const chart = [idleWeb(2), configMap('ours'), configMap('theirs'), broken()]
          assertStatus(await t.deploy(chart, { inputs }), 'failed')

          assert((await t.deploy(next, { inputs: { action } })).ok)

          await assertGone(t, 'configmap/ours', 'deployment/broken')
          await assertPresent(t, 'configmap/theirs')
        },
      )
    }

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

    scenario('when action: rollback passes over what a person rolled back from', async (t) => {
      for (const version of [1, 2]) await t.given([idleWeb(version)])
      await t.helm('rollback', RELEASE, '1')
      await t.given([idleWeb(3)])
      assertStatus(await t.deploy(undefined, ROLLBACK), 'deployed')
      await assertRuns(t, 1)

      assertStatus(await t.deploy(undefined, ROLLBACK), 'refused')

      await assertRuns(t, 1)
    })

    scenario('when an overtaken run is started again after a manual rollback', async (t) => {
      const asRun = (number) => ({
        env: { GITHUB_RUN_NUMBER: `${number}`, GITHUB_RUN_ID: `${number}` },
      })
      assertStatus(await t.deploy([idleWeb(1)], asRun(1)), 'deployed')
      assertStatus(await t.deploy([idleWeb(3)], asRun(3)), 'deployed')
      await t.helm('rollback', RELEASE, '1')

      assertStatus(await t.deploy([idleWeb(2)], asRun(2)), 'skipped')

      await assertRuns(t, 1)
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
