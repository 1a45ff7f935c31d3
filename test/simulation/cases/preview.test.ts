import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertStatus } from '../../support/assertions.ts'
import { PullRequest } from '../../support/github-pull-request.ts'
import { KEEP, configMap, namespace } from '../../support/manifests.ts'
import { pullWithNamespace, startGitHub } from '../github.ts'
import { scenario } from '../scenario.ts'

const PAGE = configMap('page')
const short = (sha) => new RegExp(sha.slice(0, 7))
const isActive = async (t, name) => Boolean(await t.get(`namespace/${name}`))

describe('previews', () => {
  scenario("another repository's preview of the same name is never touched", async (t) => {
    const ours = pullWithNamespace(t, await startGitHub(t))
    const theirs = pullWithNamespace(t, await startGitHub(t))
    assertStatus(await ours.preview([configMap('page', { owner: 'ours' })]), 'deployed')

    assertStatus(await theirs.preview([configMap('page', { owner: 'theirs' })]), 'refused')
    await theirs.close().preview()
    assert.deepEqual((await t.get('configmap/page')).data, { owner: 'ours' })
    assert.equal(t.world.history(ours.release).length, 1)
    assert(await isActive(t, ours.namespace))
  })

  scenario(
    'long names are shortened, the same way each time and differently for each pull request',
    async (t) => {
      const github = await startGitHub(t)
      const [one, other] = [12345, 12346].map((number) => new PullRequest(t, github, { number }))
      const inputs = { release: `${'storefront-'.repeat(4)}checkouts`, namespace: t.namespace }
      const names = []
      for (const pull of [one, other, one]) {
        const result = await pull.push().preview([], inputs)
        assertStatus(result, 'deployed')
        assert.match(result.outputs.release, /^storefront[a-z0-9-]{1,42}[a-z0-9]$/)
        names.push(result.outputs.release)
      }
      assert.notEqual(names[0], names[1])
      assert.equal(names[0], names[2])
    },
  )

  scenario('a run for a commit that is no longer the head is skipped', async (t) => {
    const pull = pullWithNamespace(t, await startGitHub(t))
    const overtaken = pull.event
    assertStatus(await pull.push().preview([configMap('page', { commit: 'new' })]), 'deployed')
    assertStatus(
      await pull.preview([configMap('page', { commit: 'old' })], {}, overtaken),
      'skipped',
    )
    assert.deepEqual((await t.get('configmap/page')).data, { commit: 'new' })
    assert.match(pull.comment, short(pull.sha))
  })

  scenario('a fork is skipped before any cluster request, unless forks are allowed', async (t) => {
    const pull = pullWithNamespace(t, await startGitHub(t), { fork: true })
    // A fork's run gets no secrets, so it has no usable kubeconfig either.
    for (const env of [
      { KUBECONFIG: t.file('unusable', '[') },
      { GITHUB_EVENT_NAME: 'pull_request_target' },
    ]) {
      const result = await pull.preview([PAGE], { kubeconfig: undefined }, env)
      assertStatus(result, 'skipped')
      assert.match(result.outputs.reason, /fork/i)
    }
    assert.deepEqual(t.proxy.requests, [])
    assertStatus(
      await pull.preview(
        [PAGE],
        { 'allow-forks': true },
        { GITHUB_EVENT_NAME: 'pull_request_target' },
      ),
      'deployed',
    )
  })

  scenario(
    "a monorepo's releases share a namespace, which goes with the last of them",
    async (t) => {
      const pull = pullWithNamespace(t, await startGitHub(t))
      const step = (release: string): Record<string, string> => ({
        release,
        'preview-namespace': pull.release,
      })
      for (const release of ['api', 'web']) {
        const result = await pull.preview([configMap(release)], step(release))
        assertStatus(result, 'deployed')
        assert.deepEqual(
          [result.outputs.release, result.outputs.namespace],
          [release, pull.namespace],
        )
      }
      assert.equal(pull.comments.length, 2)

      assertStatus(await pull.close().preview(undefined, step('api')), 'uninstalled')
      assert.equal(await t.get('configmap/api'), undefined)
      assert(await isActive(t, pull.namespace), 'The namespace went while it held a release')
      assertStatus(await pull.preview(undefined, step('web')), 'uninstalled')
      assert(!(await isActive(t, pull.namespace)), 'The empty namespace stayed')
    },
  )

  scenario('a namespace that no preview created stays', async (t) => {
    const pull = pullWithNamespace(t, await startGitHub(t))
    await t.create(namespace(pull.namespace))
    assertStatus(await pull.preview([PAGE]), 'deployed')
    assertStatus(await pull.close().preview(), 'uninstalled')
    assert(await isActive(t, pull.namespace))
    assert.equal(await t.get('configmap/page'), undefined)
  })

  for (const [what, annotations, stays] of [
    ['whole', undefined, false],
    ['but for a namespace that is marked keep', KEEP, true],
  ]) {
    scenario(`an uninstall by hand tears a preview down, ${what}`, async (t) => {
      const github = await startGitHub(t)
      const pull = pullWithNamespace(t, github)
      assertStatus(await pull.preview([PAGE]), 'deployed')
      await t.patch(`namespace/${pull.namespace}`, { metadata: { annotations } })
      const inputs = { action: 'uninstall', release: pull.release, namespace: pull.namespace }
      const env = { ...github.env, GITHUB_EVENT_NAME: 'workflow_dispatch' }

      assertStatus(await t.deploy(undefined, { inputs, env }), 'uninstalled')

      assert.equal(await isActive(t, pull.namespace), stays)
      assert.match(pull.comment, /removed/)
      assert.deepEqual(github.deploymentStates, ['inactive'])
    })
  }
})
