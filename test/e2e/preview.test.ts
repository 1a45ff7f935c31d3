import assert from 'node:assert/strict'
import { assertStatus } from '../support/assertions.ts'
import { ECHO, echoed } from '../support/chart-echo.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'
import { broken, ingress } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const short = (sha: string): RegExp => new RegExp(sha.slice(0, 7))

scenarios('previews', () => {
  scenario(
    'one step takes a preview through open, push, failed push, close, late run and reopen',
    async (t) => {
      const github = await GitHub.start(t)
      const pull = new PullRequest(t, github)
      const chart = [ECHO, ingress('web', 'pr-7.example.test')]

      const opened = await pull.preview(chart, { set: 'push=1' }, { GITHUB_RUN_ID: '4242' })
      assertStatus(opened, 'deployed')
      assert.equal(opened.outputs.namespace, pull.namespace)
      assert.match(opened.outputs.url, /^https?:\/\/pr-7\.example\.test/)
      const { labels } = (await t.get(`namespace/${pull.namespace}`)).metadata
      assert.equal(labels['steady-helm/repository'], github.name.replace('/', '.'))
      assert.equal(labels['steady-helm/pull-request'], '7')
      for (const part of [/pr-7\.example\.test/, short(pull.sha), /actions\/runs\/4242/]) {
        assert.match(pull.comment, part)
      }
      const commentId = pull.comments[0].id
      const [first] = github.deployments
      assert.deepEqual([first.sha, first.transient_environment], [pull.sha, true])
      assert.deepEqual(
        first.statuses.map(({ state }) => state),
        ['in_progress', 'success'],
      )
      assert.equal(first.statuses[1].environment_url, opened.outputs.url)

      assertStatus(await pull.push().preview(chart, { set: 'push=2' }), 'deployed')
      const live = pull.sha
      assert.match(pull.comment, short(live))
      assert.deepEqual(github.deploymentStates, ['inactive', 'success'])

      assertStatus(
        await pull.push().preview([...chart, broken()], { set: 'push=3' }),
        'rolled-back',
      )
      assert.deepEqual((await echoed(t, pull.namespace)).values, { push: 2 })
      for (const part of [short(live), short(pull.sha), /image/i]) assert.match(pull.comment, part)
      assert.deepEqual(github.deploymentStates, ['inactive', 'success', 'failure'])

      const lastPush = pull.event
      // A workflow that skips the checkout on close still names the chart.
      assertStatus(
        await pull.close().preview('./not-checked-out', { 'value-files': 'not-checked-out.yaml' }),
        'uninstalled',
      )
      await t.until(async () => !(await t.get(`namespace/${pull.namespace}`)))
      assert(!github.deploymentStates.includes('success'), 'A deployment is still active')
      const farewell = pull.comment
      assert.match(farewell, /removed|uninstalled|deleted|torn down/i)

      const late = await pull.preview(chart, {}, lastPush)
      assertStatus(late, 'skipped')
      assert.match(late.outputs.reason, /closed/i)
      assert.equal(await t.get(`namespace/${pull.namespace}`), null)
      assert.equal(pull.comment, farewell)

      const closing = pull.event
      assertStatus(await pull.reopen().preview(chart, { set: 'push=4' }), 'deployed')
      assert.equal(github.deploymentStates.at(-1), 'success')
      assert.deepEqual(
        pull.comments.map(({ id }) => id),
        [commentId],
      )

      assertStatus(await pull.preview(undefined, {}, closing), 'skipped')
      assert.deepEqual((await echoed(t, pull.namespace)).values, { push: 4 })
    },
  )
})
