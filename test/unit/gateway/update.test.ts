import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { pathOf, refusal, reply } from '../../simulation/cluster.ts'
import { test } from '../../simulation/gateway.ts'

const settings = (mode) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'a' },
  data: { mode },
})
const APPLY = 'application/apply-patch+yaml'
const CORRECTS = { correctRejected: async () => settings('corrected') }
const INVALID = refusal(422, 'ConfigMap "a" is invalid')

/** Patches an object that exists, and gives what Helm is told and what is then stored. */
async function patch({ ask, cluster, atNextWrite }, { fault, contentType } = {}) {
  await ask('POST', pathOf(settings()), { body: settings('old') })
  if (fault) atNextWrite(fault)
  const reply = await ask('PATCH', pathOf(settings(), 'a'), { body: settings('new'), contentType })
  return [reply.httpCode, reply.data?.mode, cluster.find('ConfigMap', 'a').data.mode]
}

describe('an update', () => {
  const causes = ['a', 'b'].map((field) => ({ reason: 'FieldManagerConflict', field }))
  const fault = reply(409, { message: 'Apply failed with 2 conflicts', details: { causes } })
  for (const [allowed, expected] of [
    ['a,b', [200, 'new', 'new']],
    ['a', [409, undefined, 'old']],
  ]) {
    test(
      `that conflicts in the fields a and b gets ${expected[0]} if it may force ${allowed}`,
      { mayForce: (_, fields) => `${fields}` === allowed },
      async (setup) => {
        assert.deepEqual(await patch(setup, { fault, contentType: APPLY }), expected)
        const last = setup.api.requests.findLast(({ method }) => method === 'PATCH')
        assert.equal(last.query.force, expected[0] === 200 || undefined)
      },
    )
  }

  for (const contentType of [APPLY, 'application/merge-patch+json']) {
    test(`as ${contentType} succeeds with no write if it is left alone`, {}, async (setup) => {
      await setup.ask('POST', pathOf(settings()), { body: settings('old') })
      setup.policy.leavesAlone = () => true
      const told = await setup.ask('PATCH', pathOf(settings(), 'a'), {
        body: settings('new'),
        contentType,
      })
      assert(told.httpCode < 300)
      assert.equal(setup.cluster.find('ConfigMap', 'a').data.mode, 'old')
    })
  }

  test('that is invalid gets the object that was written in its place', CORRECTS, async (setup) => {
    assert.deepEqual(await patch(setup, { fault: INVALID }), [200, 'corrected', 'old'])
  })

  test('that is an invalid apply is sent again after that', CORRECTS, async (setup) => {
    assert.deepEqual(await patch(setup, { fault: INVALID, contentType: APPLY }), [
      200,
      'new',
      'new',
    ])
  })

  test(
    'that cannot be corrected gets its refusal',
    { correctRejected: async () => undefined },
    async (setup) => {
      assert.deepEqual(await patch(setup, { fault: INVALID }), [422, undefined, 'old'])
    },
  )

  for (const cause of [
    "ValidatingAdmissionPolicy 'a' denied request",
    'strict decoding error: unknown field',
  ]) {
    test(`is not corrected after "${cause}"`, CORRECTS, async (setup) => {
      assert.deepEqual(await patch(setup, { fault: refusal(422, cause) }), [422, undefined, 'old'])
    })
  }
})
