import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertStatus } from '../../support/assertions.ts'
import { configMap } from '../../support/manifests.ts'
import { pullWithNamespace, startGitHub } from '../github.ts'
import { scenario } from '../scenario.ts'

const PAGE = configMap('page')
const BY_NUMBER = { 'pull-request': '7' }

describe('previews from other events', () => {
  scenario('a comment, an upstream run and a person each deploy the head', async (t) => {
    const github = await startGitHub(t)
    const pull = pullWithNamespace(t, github)
    for (const [event, inputs] of [
      ['commentEvent'],
      ['workflowRunEvent'],
      ['manualEvent', BY_NUMBER],
    ]) {
      const result = await pull.push().preview([PAGE], inputs, pull[event])
      assertStatus(result, 'deployed')
      assert.deepEqual(
        [result.outputs.namespace, result.outputs.commit],
        [pull.namespace, pull.sha],
      )
      assert.match(pull.comment, new RegExp(pull.sha.slice(0, 7)))
      assert.equal(github.deployments.at(-1).ref, pull.sha)
    }

    const overtaken = pull.workflowRunEvent
    assertStatus(await pull.push().preview([PAGE], {}, overtaken), 'skipped')
    const removal = { ...BY_NUMBER, action: 'uninstall' }
    assertStatus(await pull.preview(undefined, removal, pull.manualEvent), 'uninstalled')
    assert.equal(await t.get(`namespace/${pull.namespace}`), undefined)
  })

  scenario('a fork is skipped on each of them, before any request to the cluster', async (t) => {
    const pull = pullWithNamespace(t, await startGitHub(t), { fork: true })
    for (const [event, inputs] of [
      ['commentEvent'],
      ['workflowRunEvent'],
      ['manualEvent', BY_NUMBER],
    ]) {
      assertStatus(await pull.preview([PAGE], inputs, pull[event]), 'skipped')
      assertStatus(await pull.run([PAGE], inputs, pull[event]), 'skipped')
    }
    assert.deepEqual(t.proxy.requests, [])
    assertStatus(await pull.preview([PAGE], { 'allow-forks': true }, pull.commentEvent), 'deployed')
  })

  scenario('a pull request that cannot be read is refused, since it may be a fork', async (t) => {
    const pull = pullWithNamespace(t, await startGitHub(t))
    const result = await pull.preview([PAGE], { 'pull-request': '8' }, pull.manualEvent)
    assertStatus(result, 'refused')
    assert.match(result.outputs.reason, /Pull request 8 could not be read/)
    assert.deepEqual(t.proxy.requests, [])
  })

  scenario('so is an ordinary deploy on a comment, if that cannot be told', async (t) => {
    const GITHUB_EVENT_PATH = t.file('comment.json', { issue: { number: 8, pull_request: {} } })
    const { manualEvent } = pullWithNamespace(t, await startGitHub(t))
    for (const path of [GITHUB_EVENT_PATH, `${GITHUB_EVENT_PATH}.missing`]) {
      const env = { ...manualEvent, GITHUB_EVENT_NAME: 'issue_comment', GITHUB_EVENT_PATH: path }
      const result = await t.deploy([PAGE], { env })
      assertStatus(result, 'refused')
      assert.match(result.outputs.reason, /could not be read, so it may .* fork/)
    }
    assert.deepEqual(t.proxy.requests, [])
  })
})
