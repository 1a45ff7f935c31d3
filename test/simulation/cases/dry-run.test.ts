import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertStatus } from '../../support/assertions.ts'
import { isWrite } from '../../support/faults.ts'
import { PullRequest } from '../../support/github-pull-request.ts'
import { configMap } from '../../support/manifests.ts'
import { pullWithNamespace, startGitHub } from '../github.ts'
import { scenario } from '../scenario.ts'

const PAGE = configMap('page')
const DRY = { 'dry-run': true }

/** A review is a question, though it is sent as a POST. */
function assertNoWrites(t) {
  const writes = t.proxy.requests.filter(
    (request) => isWrite(request) && !/\/selfsubject\w+reviews/.test(request.url),
  )
  assert.deepEqual(
    writes.map(({ method, url }) => `${method} ${url}`),
    [],
  )
}

describe('dry runs', () => {
  scenario('an empty diff posts no comment, but corrects an earlier one', async (t) => {
    const current = [configMap('settings', { colour: 'blue' })]
    await t.given(current)
    const pull = new PullRequest(t, await startGitHub(t))
    const unchanged = await pull.run(current, DRY)
    assertStatus(unchanged, 'planned')
    assert.equal(unchanged.outputs.changed, 'false')
    assert.deepEqual(pull.comments, [])

    await pull.push().run([configMap('settings', { colour: 'magenta' })], DRY)
    assert.match(pull.comment, /magenta/)
    await pull.push().run(current, DRY)
    assert.doesNotMatch(pull.comment, /magenta/)
  })

  scenario(
    'a huge diff loses detail to fit the summary and the comment, but not the verdict',
    async (t) => {
      const lines = Array.from({ length: 6000 }, (_, index) => `line ${index} ${'語'.repeat(40)}\n`)
      const huge = (name) => configMap(name, { text: lines.join('') })
      const pull = new PullRequest(t, await startGitHub(t))
      const result = await pull.run([huge('first'), huge('second')], DRY)
      assertStatus(result, 'planned')
      assert(Buffer.byteLength(result.summary) <= 1024 * 1024, 'GitHub would drop this summary')
      for (const text of [result.summary, pull.comment]) {
        assert.match(text.slice(0, 1000), /plan|dry.run/i)
      }
    },
  )

  scenario('a preview and a diff of one pull request keep separate comments', async (t) => {
    const github = await startGitHub(t)
    const pull = pullWithNamespace(t, github)
    assertStatus(await pull.preview([PAGE], DRY), 'planned')
    assertNoWrites(t)
    assert.deepEqual(github.deployments, [])
    assertStatus(await pull.preview([PAGE]), 'deployed')
    assert.equal(pull.comments.length, 2)
  })

  scenario('an ordinary deploy lists what it added, changed and removed', async (t) => {
    await t.given([configMap('edited', { n: '1' }), configMap('retired')])
    const result = await t.deploy([configMap('edited', { n: '2' }), configMap('fresh')])
    assertStatus(result, 'deployed')
    assert.equal(result.outputs.changed, 'true')
    for (const part of [/added/i, /fresh/, /changed/i, /edited/, /removed/i, /retired/]) {
      assert.match(result.summary, part)
    }
  })
})
