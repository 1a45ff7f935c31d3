import assert from 'node:assert/strict'
import { assertStatus } from '../support/assertions.ts'
import { ECHO } from '../support/chart-echo.ts'
import { isWrite } from '../support/fault-proxy.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'
import { claim, configMap, deployment, idleWeb, secret } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import type { Sandbox } from '../support/sandbox.ts'

const DRY = { 'dry-run': true }

/** A review is a question, though it is sent as a POST. */
function assertNoWrites(t: Sandbox): void {
  const writes = t.proxy.requests.filter(
    (request) => isWrite(request) && !/\/selfsubject\w+reviews/.test(request.url),
  )
  assert.deepEqual(
    writes.map(({ method, url }) => `${method} ${url}`),
    [],
  )
}

const lineWith = (text: string, part: string): string =>
  text.split('\n').find((line) => line.includes(part)) ?? ''

scenarios('dry runs', () => {
  scenario.helm3(
    'the diff is in the summary and the comment, and nothing is written',
    async (t) => {
      const steady = configMap('steady', { motto: 'same-as-ever' })
      const before = [
        idleWeb(1),
        steady,
        configMap('retired'),
        claim('uploads'),
        secret('login', { pin: 'old-pin', user: 'same-user' }),
      ]
      await t.helm('install', 'shop', t.chart(before))
      const pull = new PullRequest(t, await GitHub.start(t))

      const after = [
        idleWeb(2),
        steady,
        configMap('fresh'),
        secret('login', { pin: '9z9z', user: 'same-user' }),
      ]
      const result = await pull.run(after, DRY)
      assertStatus(result, 'planned')
      assert.equal(result.outputs.changed, 'true')
      for (const text of [result.summary, pull.comment]) {
        for (const part of [
          /^-.*image: .*(:1|\.35)/m,
          /^\+.*image: .*(:2|\.36)/m,
          /fresh/,
          /retired/,
          /login/,
        ]) {
          assert.match(text, part)
        }
        assert.doesNotMatch(text, /same-as-ever/)
        // Even a value too short to redact, since a diff shows no Secret data at all.
        for (const data of ['old-pin', '9z9z', 'same-user']) {
          assert(!text.includes(data) && !text.includes(btoa(data)), data)
        }
        const [claimLine, ordinaryLine] = ['uploads', 'retired'].map((name) =>
          lineWith(text, name).replace(/\S*(uploads|retired)\S*/g, ''),
        )
        assert(claimLine && claimLine !== ordinaryLine, 'The removal of a claim does not stand out')
      }
      assertNoWrites(t)
      assert.equal((await t.history()).length, 1)
    },
  )

  scenario.both(
    'read-only rights are enough, and the summary says that validation was skipped',
    async (t) => {
      await t.given([configMap('settings', { colour: 'blue' })])
      const token = await t.tokenFor([
        { apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch'] },
      ])
      const result = await t.deploy([configMap('settings', { colour: 'magenta' })], {
        inputs: DRY,
        token,
      })
      assertStatus(result, 'planned')
      assert.match(result.summary, /^\+.*magenta/m)
      assert.match(result.summary, /validat.*skipped|skipped.*validat|not validated/i)
      assertNoWrites(t)
    },
  )

  scenario('values that came through a plugin hide every field of the diff', async (t) => {
    await t.given([ECHO], { flags: ['--set', 'word=earlier-word'] })
    const downloaders = [{ command: 'fetch', protocols: ['vault'] }]
    t.file('plugins/vault/plugin.yaml', { name: 'vault', version: '1.0.0', downloaders })
    t.file('plugins/vault/fetch', '#!/bin/sh\necho "word: decrypted-word"\n', 0o700)
    const inputs = { ...DRY, 'value-files': 'vault://shop.yaml' }
    const result = await t.deploy([ECHO], { inputs, env: { HELM_PLUGINS: `${t.dir}/plugins` } })
    assertStatus(result, 'planned')
    assert.equal(result.outputs.changed, 'true')
    assert.match(result.summary, /echo/)
    assert.doesNotMatch(
      result.log + result.summary + JSON.stringify(result.report),
      /decrypted-word|earlier-word/,
    )
  })

  scenario('a misspelt field is reported', async (t) => {
    const result = await t.deploy([deployment('web', { spec: { replicas: 0, replicaz: 2 } })], {
      inputs: DRY,
    })
    assert.match(result.summary, /unknown field.*replicaz/)
    assertNoWrites(t)
  })
})
