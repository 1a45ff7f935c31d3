import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { annotations, assertMentions, assertStatus } from '../../support/assertions.ts'
import { PullRequest } from '../../support/github-pull-request.ts'
import { nextId, type Reply } from '../../support/github-routes.ts'
import {
  BAD_GATEWAY,
  PERSON,
  PERSONAL_TOKEN,
  primaryLimit,
  SECONDARY_LIMIT,
} from '../../support/github-server.ts'
import { broken, configMap, idleWeb } from '../../support/manifests.ts'
import { pullWithNamespace, startGitHub } from '../github.ts'
import { scenario } from '../scenario.ts'

const PAGE = configMap('page')

describe('comments and deployments', () => {
  scenario('only the latest of many old deployments are looked at', async (t) => {
    const github = await startGitHub(t)
    const pull = pullWithNamespace(t, github)
    await pull.push().preview([PAGE])
    // As GitHub has them after 90 days.
    const old = () => ({
      ...github.deployments[0],
      id: nextId(),
      statuses: [{ state: 'inactive' }],
    })
    github.deployments.push(...Array.from({ length: 700 }, old))
    const before = github.requests.length

    assertStatus(await pull.push().preview([PAGE]), 'deployed')

    assert(github.requests.length - before < 40, `${github.requests.length - before} requests`)
  })

  scenario('GitHub being down, or out of requests for an hour, only warns', async (t) => {
    const github = await startGitHub(t)
    const pull = pullWithNamespace(t, github)
    for (const reply of [BAD_GATEWAY, primaryLimit(3600)]) {
      github.fault = () => reply
      const result = await pull.push().preview([PAGE])
      assertStatus(result, 'deployed')
      assert.match(annotations(result, 'warning').join('\n'), /GitHub|comment/i)
    }
  })

  scenario(
    'passing trouble is retried, and a lost reply does not double the comment',
    async (t) => {
      const github = await startGitHub(t)
      const pull = pullWithNamespace(t, github)
      const faults = new Map<string, Reply | 'lose-reply'>([
        ['GET comments', BAD_GATEWAY],
        ['POST comments', 'lose-reply'],
        ['POST deployments', SECONDARY_LIMIT],
        ['POST statuses', BAD_GATEWAY],
      ])
      github.fault = ({ method, path }) => {
        const key = `${method} ${path.split('/').at(-1)}`
        const fault = faults.get(key)
        faults.delete(key)
        return fault
      }
      assertStatus(await pull.preview([PAGE]), 'deployed')
      assert.deepEqual([...faults.keys()], [])
      assert.match(pull.comment, new RegExp(pull.sha.slice(0, 7)))
      assert.deepEqual(github.deploymentStates, ['success'])
    },
  )

  scenario(
    "the comment is found on a later page, and a person's copy of it is left alone",
    async (t) => {
      const github = await startGitHub(t, { enterprise: true })
      const pull = pullWithNamespace(t, github)
      assertStatus(await pull.preview([PAGE]), 'deployed')
      const original = pull.comment
      const [own] = pull.comments
      const copies = () =>
        Array.from({ length: 120 }, () => ({
          id: nextId(),
          issue: 7,
          user: PERSON,
          body: original,
        }))
      github.comments = [...copies(), own, ...copies()]

      assertStatus(await pull.push().preview([PAGE]), 'deployed')
      assert.equal(pull.comments.length, 241)
      assert.deepEqual(
        pull.comments.filter(({ body }) => body !== original),
        [own],
      )
      assert.match(own.body, new RegExp(pull.sha.slice(0, 7)))
    },
  )

  scenario('a personal token finds its own comment too', async (t) => {
    const pull = pullWithNamespace(t, await startGitHub(t))
    assertStatus(await pull.preview([PAGE], { 'github-token': PERSONAL_TOKEN }), 'deployed')
    assertStatus(await pull.push().preview([PAGE], { 'github-token': PERSONAL_TOKEN }), 'deployed')
    assert.match(pull.comment, new RegExp(pull.sha.slice(0, 7)))
    assert.equal(pull.comments[0].user, PERSON)
  })

  scenario('an ordinary deploy talks to GitHub only when it has an environment', async (t) => {
    const github = await startGitHub(t)
    const env = { ...github.env, GITHUB_SHA: 'b'.repeat(40) }
    assertStatus(await t.deploy([PAGE], { env }), 'deployed')
    assert.deepEqual(github.requests, [])

    const inputs = { environment: 'staging', 'environment-url': 'https://staging.example.test/' }
    const result = await t.deploy([PAGE], { inputs, env })
    assertStatus(result, 'deployed')
    assert.equal(result.outputs.url, inputs['environment-url'])
    const [{ sha, environment, transient_environment, statuses }] = github.deployments
    assert.deepEqual([sha, environment, transient_environment], [env.GITHUB_SHA, 'staging', false])
    assert.equal(statuses.at(-1)?.environment_url, inputs['environment-url'])

    // The long name makes a cause that does not fit a status's description.
    assertStatus(
      await t.deploy([PAGE, broken('checkout-'.repeat(6) + 'api')], { inputs, env }),
      'rolled-back',
    )
    assert.deepEqual(github.deploymentStates, ['success', 'failure'])
  })

  scenario(
    'a read-only token warns with the missing permissions, and is not tried again',
    async (t) => {
      const github = await startGitHub(t)
      github.readOnly = true
      const result = await pullWithNamespace(t, github).preview([PAGE])
      assertStatus(result, 'deployed')
      const warnings = annotations(result, 'warning').join('\n')
      assert.match(warnings, /pull-requests: write/)
      assert.match(warnings, /deployments: write/)
      assert.equal(
        github.requests.filter(
          ({ method, path }) => method === 'POST' && path.endsWith('/deployments'),
        ).length,
        1,
      )
    },
  )

  scenario('comment: false leaves only the deployment', async (t) => {
    const github = await startGitHub(t)
    assertStatus(await pullWithNamespace(t, github).preview([PAGE], { comment: false }), 'deployed')
    assert.deepEqual([github.comments, github.deploymentStates], [[], ['success']])
  })

  scenario('tells GitHub of a success only after the job, and corrects the comment', async (t) => {
    const github = await startGitHub(t)
    const pull = new PullRequest(t, github)
    const meanwhile = []
    const endingAs = (status) => () => (meanwhile.push(github.deploymentStates.at(-1)), status)

    assertStatus(await pull.previewInJob([idleWeb()], endingAs('success')), 'deployed')
    assert.doesNotMatch(pull.comment, /unless/)
    const working = pull.sha.slice(0, 7)
    assertStatus(await pull.push().previewInJob([idleWeb(2)], endingAs('failure')), 'rolled-back')

    assert.deepEqual(meanwhile, ['in_progress', 'in_progress'])
    assert.deepEqual(github.deploymentStates, ['success', 'failure'])
    assertMentions(
      pull.comment,
      /Another step of the job failed/,
      new RegExp(`Live: commit .${working}`),
    )
  })
})
