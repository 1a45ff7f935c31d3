import assert from 'node:assert/strict'
import { assertStatus, assertWarns } from '../support/assertions.ts'
import { ECHO } from '../support/chart-echo.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'
import { secret } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const BY_NUMBER = { 'pull-request': '7' }

scenarios('previews from other events', () => {
  scenario('a comment, an upstream run and a person each deploy the head', async (t) => {
    const github = await GitHub.start(t)
    const pull = new PullRequest(t, github)
    for (const [event, inputs] of [
      ['commentEvent'],
      ['workflowRunEvent'],
      ['manualEvent', BY_NUMBER],
    ]) {
      const result = await pull.push().preview([ECHO], inputs, pull[event])
      assertStatus(result, 'deployed')
      assert.deepEqual(
        [result.outputs.namespace, result.outputs.commit],
        [pull.namespace, pull.sha],
      )
      assert.match(pull.comment, new RegExp(pull.sha.slice(0, 7)))
      assert.equal(github.deployments.at(-1).ref, pull.sha)
    }

    const overtaken = pull.workflowRunEvent
    assertStatus(await pull.push().preview([ECHO], {}, overtaken), 'skipped')
    const removal = { ...BY_NUMBER, action: 'uninstall' }
    assertStatus(await pull.preview(undefined, removal, pull.manualEvent), 'uninstalled')
    assert.equal(await t.get(`namespace/${pull.namespace}`), null)
  })

  scenario('a fork is skipped on each of them, before any request to the cluster', async (t) => {
    const pull = new PullRequest(t, await GitHub.start(t), { fork: true })
    for (const [event, inputs] of [
      ['commentEvent'],
      ['workflowRunEvent'],
      ['manualEvent', BY_NUMBER],
    ]) {
      assertStatus(await pull.preview([ECHO], inputs, pull[event]), 'skipped')
      assertStatus(await pull.run([ECHO], inputs, pull[event]), 'skipped')
    }
    assert.deepEqual(t.proxy.requests, [])
    assertStatus(await pull.preview([ECHO], { 'allow-forks': true }, pull.commentEvent), 'deployed')
  })

  scenario('a pull request that cannot be read is refused, since it may be a fork', async (t) => {
    const pull = new PullRequest(t, await GitHub.start(t))
    const result = await pull.preview([ECHO], { 'pull-request': '8' }, pull.manualEvent)
    assertStatus(result, 'refused')
    assert.match(result.outputs.reason, /Pull request 8 could not be read/)
    assert.deepEqual(t.proxy.requests, [])
  })

  scenario('so is an ordinary deploy on a comment, if that cannot be told', async (t) => {
    const GITHUB_EVENT_PATH = t.file('comment.json', { issue: { number: 8, pull_request: {} } })
    const { manualEvent } = new PullRequest(t, await GitHub.start(t))
    for (const path of [GITHUB_EVENT_PATH, `${GITHUB_EVENT_PATH}.missing`]) {
      const env = { ...manualEvent, GITHUB_EVENT_NAME: 'issue_comment', GITHUB_EVENT_PATH: path }
      const result = await t.deploy([ECHO], { env })
      assertStatus(result, 'refused')
      assert.match(result.outputs.reason, /could not be read, so it may .* fork/)
    }
    assert.deepEqual(t.proxy.requests, [])
  })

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
