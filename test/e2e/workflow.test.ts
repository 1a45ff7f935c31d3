import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { assertGone, assertRuns } from '../support/assertions.ts'
import { ROOT } from '../support/cluster.ts'
import { broken, deployment } from '../support/manifests.ts'
import { output } from '../support/process.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const WITHOUT_DOCKER =
  '-P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server --container-daemon-socket -'

/**
 * Makes a repository with the workflow, two charts, and only those files of the action that a
 * runner needs.
 */
async function repository(t) {
  const cwd = join(t.dir, 'repository')
  const contents = {
    '.github/workflows/deploy.yml': join(import.meta.dirname, 'workflow.yml'),
    'steady-helm/action.yml': join(ROOT, 'action.yml'),
    'steady-helm/dist': join(ROOT, 'dist'),
    good: t.chart([deployment('web')]),
    bad: t.chart([deployment('web'), broken()]),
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

scenarios('a workflow file', () => {
  // act opens a socket towards a public address as it starts, so it runs only where there is no
  // route out.
  scenario(
    'runs through act from a copy with no node_modules, and a later step reads the outputs',
    async (t) => {
      const settings = [
        '-s',
        'GITHUB_TOKEN=dummy',
        '--var',
        `NAMESPACE=${t.namespace}`,
        '--var',
        `KUBECONFIG=${t.kubeconfig()}`,
      ]
      const options = {
        cwd: await repository(t),
        env: { ACT_DISABLE_VERSION_CHECK: '1', KUBECONFIG: undefined },
      }

      const { ok, log } = await t.spawn(
        'act',
        ['push', ...WITHOUT_DOCKER.split(' '), ...settings],
        options,
      ).finished

      assert(ok, 'The workflow failed')
      assert.match(log, new RegExp(`good: success deployed shop ${t.namespace} 1\\b`))
      assert.match(log, /bad: failure rolled-back .*broken/)
      await assertRuns(t, 1)
      await assertGone(t, 'deployment/broken')
    },
    { needsOwnCluster: true },
  )
})
