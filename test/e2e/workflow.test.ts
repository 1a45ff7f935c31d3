import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { assertGone, assertRuns } from '../support/assertions.ts'
import { ROOT } from '../support/cluster.ts'
import { broken, deployment } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

scenarios('a workflow file', () => {
  // act opens a socket towards a public address as it starts, so it runs only where there is no route out.
  scenario(
    'runs through act from a copy with no node_modules, and later steps read the outputs',
    async (t) => {
      for (const name of ['action.yml', 'dist'])
        cpSync(join(ROOT, name), join(t.dir, 'repository/steady-helm', name), { recursive: true })
      cpSync(t.chart([deployment('web')]), join(t.dir, 'repository/good'), { recursive: true })
      cpSync(t.chart([deployment('web'), broken()]), join(t.dir, 'repository/bad'), { recursive: true })
      cpSync(join(import.meta.dirname, 'workflow.yml'), join(t.dir, 'repository/.github/workflows/deploy.yml'))
      const flags = '-P ubuntu-latest=-self-hosted --action-offline-mode --no-cache-server --container-daemon-socket -'.split(' ')
      const settings = ['-s', 'GITHUB_TOKEN=dummy', '--var', `NAMESPACE=${t.namespace}`, '--var', `KUBECONFIG=${t.kubeconfig()}`]
      const env = { ACT_DISABLE_VERSION_CHECK: '1', KUBECONFIG: undefined }

      const { ok, log } = await t.spawn('act', ['push', ...flags, ...settings], { cwd: join(t.dir, 'repository'), env }).finished

      assert(ok, 'The workflow failed')
      assert.match(log, new RegExp(`good: success deployed shop ${t.namespace} 1\\b`))
      assert.match(log, /bad: failure rolled-back .*broken/)
      await assertRuns(t, 1)
      await assertGone(t, 'deployment/broken')
    },
    { needsOwnCluster: true },
  )
})
