import assert from 'node:assert/strict'
import { assertStatus, assertWarns } from '../support/assertions.ts'
import { ECHO } from '../support/chart-echo.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'
import { secret } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

scenarios('previews from other events', () => {
  scenario(
    'a pull secret is there before the first deploy, and goes with the namespace',
    async (t) => {
      const pull = new PullRequest(t, await GitHub.start(t))
      const inputs = { 'copy-secrets': `${t.namespace}/registry` }
      const needsIt = `{{ required "no pull secret" (lookup "v1" "Secret" .Release.Namespace "registry").type | printf "# %s" }}\n${ECHO}`
      const copied = async () =>
        atob((await t.get('secret/registry', pull.namespace)).data['.dockerconfigjson'])
      assertStatus(await pull.preview([needsIt], inputs), 'refused')
      assert.equal(await t.get(`namespace/${pull.namespace}`), null)
      await t.create({
        ...secret('registry', { '.dockerconfigjson': '{}' }),
        type: 'kubernetes.io/dockerconfigjson',
      })

      assertStatus(await pull.preview([needsIt], inputs), 'deployed')
      await t.patch('secret/registry', { stringData: { '.dockerconfigjson': '{"auths":{}}' } })
      await pull.push().preview([needsIt], inputs)
      assert.equal(await copied(), '{"auths":{}}')

      await t.kubectl(
        'annotate',
        'secret/registry',
        '--namespace',
        pull.namespace,
        'steady-helm/copied-from-',
      )
      assertWarns(await pull.push().preview([needsIt], inputs), /is not a copy/)

      assertStatus(await pull.close().preview(undefined, inputs), 'uninstalled')
      assert.equal(await t.get(`namespace/${pull.namespace}`), null)
    },
  )
})
