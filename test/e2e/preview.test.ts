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

  scenario("another repository's preview of the same name is never touched", async (t) => {
    const ours = new PullRequest(t, await GitHub.start(t))
    const theirs = new PullRequest(t, await GitHub.start(t))
    assertStatus(await ours.preview([ECHO], { set: 'owner=ours' }), 'deployed')

    assertStatus(await theirs.preview([ECHO], { set: 'owner=theirs' }), 'refused')
    await theirs.close().preview()
    assert.deepEqual((await echoed(t, ours.namespace)).values, { owner: 'ours' })
    assert.equal((await t.history(ours.release, ours.namespace)).length, 1)
    assert.equal((await t.get(`namespace/${ours.namespace}`)).status.phase, 'Active')
  })

  scenario(
    'long names are shortened, the same way each time and differently for each pull request',
    async (t) => {
      const github = await GitHub.start(t)
      const [one, other] = [12345, 12346].map((number) => new PullRequest(t, github, { number }))
      const inputs = { release: `${'storefront-'.repeat(4)}checkouts`, namespace: t.namespace }
      const names = []
      for (const pull of [one, other, one]) {
        const result = await pull.push().preview(['# no objects'], inputs)
        assertStatus(result, 'deployed')
        assert.match(result.outputs.release, /^storefront[a-z0-9-]{1,42}[a-z0-9]$/)
        names.push(result.outputs.release)
      }
      assert.notEqual(names[0], names[1])
      assert.equal(names[0], names[2])
    },
  )

  scenario('a run for a commit that is no longer the head is skipped', async (t) => {
    const pull = new PullRequest(t, await GitHub.start(t))
    const overtaken = pull.event
    assertStatus(await pull.push().preview([ECHO], { set: 'commit=new' }), 'deployed')
    assertStatus(await pull.preview([ECHO], { set: 'commit=old' }, overtaken), 'skipped')
    assert.deepEqual((await echoed(t, pull.namespace)).values, { commit: 'new' })
    assert.match(pull.comment, short(pull.sha))
  })

  scenario('a fork is skipped before any cluster request, unless forks are allowed', async (t) => {
    const pull = new PullRequest(t, await GitHub.start(t), { fork: true })
    // A fork's run gets no secrets, so it has no usable kubeconfig either.
    for (const env of [
      { KUBECONFIG: t.file('unusable', '[') },
      { GITHUB_EVENT_NAME: 'pull_request_target' },
    ]) {
      const result = await pull.preview([ECHO], {}, env)
      assertStatus(result, 'skipped')
      assert.match(result.outputs.reason, /fork/i)
    }
    assert.deepEqual(t.proxy.requests, [])
    assertStatus(
      await pull.preview(
        [ECHO],
        { 'allow-forks': true },
        { GITHUB_EVENT_NAME: 'pull_request_target' },
      ),
      'deployed',
    )
  })
})
