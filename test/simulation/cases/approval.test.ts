import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertMentions, assertStatus, statuses } from '../../support/assertions.ts'
import { isWrite } from '../../support/faults.ts'
import { configMap } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

const page = (text) => [configMap('page', { text })]

describe('a plan that was approved', () => {
  scenario('is refused if the release changes between its check and the lock', async (t) => {
    await t.given(page('first'))
    const { outputs } = await t.deploy(page('approved'), { inputs: { 'dry-run': true } })
    let meanwhile
    t.proxy.rule = async (request) => {
      if (isWrite(request)) await (meanwhile ??= t.given(page('other')))
    }

    const result = await t.deploy(page('approved'), { inputs: { 'plan-id': outputs['plan-id'] } })

    assertStatus(result, 'refused')
    assertMentions(result.summary, /has changed since/, /^- {2}text: other/m)
    assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
  })

  scenario('is not ignored when it is no id', async (t) => {
    assertStatus(await t.deploy(page('any'), { inputs: { 'plan-id': 'yes' } }), 'refused')
  })
})
