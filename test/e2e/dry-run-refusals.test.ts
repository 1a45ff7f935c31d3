import assert from 'node:assert/strict'
import { assertStatus } from '../support/assertions.ts'
import { ALL_RIGHTS, configMap, crd, idleWeb, job } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const ROLLBACK = { action: 'rollback' }

/** Each sets the cluster up, and gives the chart and the options of the run. */
const REFUSED = {
  'a missing namespace': async (t) => [
    [configMap('page')],
    { inputs: { namespace: `${t.namespace}-missing` } },
  ],
  'an invalid CRD in crds/': async (t) => {
    const invalid = crd(t.group)
    invalid.spec.names.plural = 'others'
    return [[configMap('page')], { crds: [invalid] }]
  },
  'a rollback of a field that cannot change': async (t) => {
    const seed = (version) => job('seed', { version, spec: { completions: 0 } })
    await t.given([seed(1)])
    await t.delete('job/seed')
    await t.given([seed(2)])
    return [undefined, { inputs: ROLLBACK }]
  },
  'a rollback that the account may not write': async (t) => {
    for (const version of [1, 2]) await t.given([idleWeb(version)])
    const token = await t.tokenFor([
      { ...ALL_RIGHTS[0], verbs: ['get', 'list', 'watch'] },
      { apiGroups: [''], resources: ['secrets'], verbs: ['*'] },
    ])
    return [undefined, { inputs: ROLLBACK, token }]
  },
}

scenarios('a dry run', () => {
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

  scenario('of a rollback needs only the right to read', async (t) => {
    for (const version of [1, 2]) await t.given([idleWeb(version)])
    const token = await t.tokenFor([{ ...ALL_RIGHTS[0], verbs: ['get', 'list', 'watch'] }])

    assertStatus(
      await t.deploy(undefined, { inputs: { ...ROLLBACK, 'dry-run': true }, token }),
      'planned',
    )
  })
})
