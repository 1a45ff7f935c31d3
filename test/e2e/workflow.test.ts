import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { assertGone, assertRuns, statuses } from '../support/assertions.ts'
import { ROOT } from '../support/cluster.ts'
import { broken, configMap, deployment, idleWeb } from '../support/manifests.ts'
import { output } from '../support/process.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const WITHOUT_DOCKER =
  '-P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server --container-daemon-socket -'
// act opens a socket towards a public address as it starts, so it runs only where there is no
// route out.
const ISOLATED = { needsOwnCluster: true }

/** Has a workflow, the charts, and only those files of the action that a runner needs. */
async function repository(t, workflow, charts) {
  const cwd = join(t.dir, 'repository')
  const contents = {
    '.github/workflows/deploy.yml': join(import.meta.dirname, 'workflows', workflow),
    'steady-helm/action.yml': join(ROOT, 'action.yml'),
    'steady-helm/dist': join(ROOT, 'dist'),
    ...Object.fromEntries(Object.entries(charts).map(([name, chart]) => [name, t.chart(chart)])),
  }
  for (const [name, source] of Object.entries(contents)) {
    cpSync(source, join(cwd, name), { recursive: true })
  }
  const git = (command) => output('git', command.split(' '), { cwd, env: t.env })
  await git('init --initial-branch=main')
  await git('remote add origin https://github.com/acme/shop')
  await git(
    '-c user.name=Test -c user.email=test@example.test commit --allow-empty --message=Start',
  )
  return cwd
}

async function act(t, workflow, charts) {
  const variables = [`NAMESPACE=${t.namespace}`, `KUBECONFIG=${t.kubeconfig()}`]
  const args = [
    'push',
    ...WITHOUT_DOCKER.split(' '),
    '-s',
    'GITHUB_TOKEN=dummy',
    ...variables.flatMap((variable) => ['--var', variable]),
  ]
  const cwd = await repository(t, workflow, charts)
  const env = { ACT_DISABLE_VERSION_CHECK: '1', KUBECONFIG: undefined }
  return t.spawn('act', args, { cwd, env }).finished
}

const settings = (name, version, more?) => ({ ...configMap(name, { version }), ...more })
const stack = (api) => ({ db: [settings('db', '2')], api: [api], shop: [broken()] })

scenarios('a workflow file, run through act', () => {
  scenario(
    'works from a copy with no node_modules, and a later step reads the outputs',
    async (t) => {
      const charts = { good: [deployment('web')], bad: [deployment('web'), broken()] }

      const { ok, log } = await act(t, 'outputs.yml', charts)

      assert(ok, 'The workflow failed')
      assert.match(log, new RegExp(`good: success deployed shop ${t.namespace} 1\\b`))
      assert.match(log, /bad: failure rolled-back .*broken/)
      await assertRuns(t, 1)
      await assertGone(t, 'deployment/broken')
    },
    ISOLATED,
  )

  scenario(
    'undoes the deploy when a smoke test fails',
    async (t) => {
      await t.given([idleWeb()])

      const { ok, log } = await act(t, 'smoke-test.yml', { good: [idleWeb(2)] })

      assert(!ok, 'The workflow passed')
      assert.match(log, /testing: deployed 2\b/)
      assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
      await assertRuns(t, 1)
    },
    ISOLATED,
  )

  scenario(
    'undoes a stack in reverse when its third release fails',
    async (t) => {
      await t.helm('install', 'db', t.chart([settings('db', '1')]))

      const { log } = await act(t, 'stack.yml', stack(settings('api', '1')))

      assert.deepEqual(log.match(/(?<=\(status: )[\w-]+/g), [
        'deployed',
        'deployed',
        'removed',
        'removed',
        'rolled-back',
      ])
      assert.deepEqual((await t.get('configmap/db')).data, { version: '1' })
      await assertGone(t, 'configmap/api', 'deployment/broken')
    },
    ISOLATED,
  )

  scenario(
    'goes on past a release that cannot go back',
    async (t) => {
      for (const name of ['db', 'api']) {
        await t.helm('install', name, t.chart([settings(name, '1')]))
      }

      const { log } = await act(t, 'stack.yml', stack(settings('api', '2', { immutable: true })))

      assert.match(log, /Rollback of api failed/)
      assert.deepEqual((await t.get('configmap/db')).data, { version: '1' })
    },
    ISOLATED,
  )
})
