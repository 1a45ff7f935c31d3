import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertStatus } from '../../support/assertions.ts'
import { DENIED } from '../../support/faults.ts'
import { configMap, object } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

/** Each sets the cluster up, and gives the chart and the options of the run. */
const REFUSED = {
  'a damaged journal': async (t) => {
    await t.create(
      object('v1', 'Secret', 'steady-helm.lock.shop', {
        type: 'steady-helm/lock',
        stringData: { journal: '{' },
      }),
    )
    return [[configMap('page')], {}]
  },
  'an interrupted uninstall': async (t) => {
    await t.given([configMap('page')])
    await t.patch('secret/sh.helm.release.v1.shop.v1', {
      metadata: { labels: { status: 'uninstalling' } },
    })
    return [[configMap('page')], {}]
  },
  'a lock that a policy denies': async (t) => {
    t.proxy.rule = (request) =>
      request.method === 'POST' && request.url.includes('/secrets') ? DENIED : undefined
    return [[configMap('page')], {}]
  },
}

describe('a dry run', () => {
  for (const [what, setUp] of Object.entries(REFUSED)) {
    scenario(`refuses ${what} as the real run does`, async (t) => {
      const [templates, options] = await setUp(t)

      const dry = await t.deploy(templates, {
        ...options,
        inputs: { ...options.inputs, 'dry-run': true },
      })
      const real = await t.deploy(templates, options)

      assertStatus(dry, 'refused')
      assertStatus(real, 'refused')
      assert.equal(dry.outputs.reason, real.outputs.reason)
    })
  }
})
