import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { differenceOf } from '../../../src/release/plan/diff.ts'
import { planIdOf, startFromSameState } from '../../../src/run/plan-id.ts'
import { configMap, secret } from '../../support/manifests.ts'

/** A plan that adds a Secret, and a ConfigMap that quotes it. `uid` is that of the newest record. */
function idOf({
  password = 'swordfish',
  mode = 'gentle',
  uid,
  isRandom = false,
  isReversed = false,
}) {
  const objects = [
    secret('login', { password }),
    configMap('page', { mode, dsn: `pg://${password}` }),
  ]
  const differences = objects.map((object) => differenceOf(undefined, object))
  const values = [{ text: `password: ${password}`, isSecret: true }]
  const settings = {
    ...{ release: 'shop', namespace: 'prod', values, setString: [], extra: [] },
    set: [{ path: 'hashedByTheChart', value: password.toUpperCase() }],
    secretSet: [{ path: 'password', value: password }],
  }
  const secrets = { redact: (text) => text.replaceAll(password, '***'), show: () => undefined }
  return planIdOf([
    {
      session: { settings, secrets },
      result: {},
      differences: isReversed ? differences.toReversed() : differences,
      stable: new Map(isRandom ? [['another object', {}]] : []),
      next: { release: { config: { password } } },
      newest: uid && { status: 'deployed', object: { metadata: { uid } } },
    },
  ])
}

describe('a plan id', () => {
  for (const isRandom of [false, true]) {
    const chart = isRandom ? 'a chart with random values' : 'a plain chart'

    it(`of a first install of ${chart} is no test for a guess at a secret`, () => {
      assert.equal(idOf({ isRandom }), idOf({ isRandom, password: 'hunter22' }))
      assert.notEqual(idOf({ isRandom }), idOf({ isRandom, mode: 'strict' }))
    })

    it(`of an upgrade of ${chart} covers a secret`, () =>
      assert.notEqual(
        idOf({ isRandom, uid: 'a' }),
        idOf({ isRandom, uid: 'a', password: 'hunter22' }),
      ))
  }

  it("cannot be made without the record's UID", () => {
    const [one, other] = ['a', 'b'].map((uid) => idOf({ uid }).split('-')[1])
    assert.notEqual(one, other)
  })

  it('tells a changed release from a changed chart', () => {
    assert(startFromSameState(idOf({ uid: 'a' }), idOf({ uid: 'a', mode: 'strict' })))
    assert(!startFromSameState(idOf({ uid: 'a' }), idOf({ uid: 'b' })))
  })

  it('does not depend on the order in which the cluster has answered', () =>
    assert.equal(idOf({ uid: 'a' }), idOf({ uid: 'a', isReversed: true })))
})
