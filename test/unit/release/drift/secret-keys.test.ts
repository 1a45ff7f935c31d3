import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { keysDroppedBy } from '../../../../src/release/drift/secret-keys.ts'

const revision = (content, name = 'login') => ({
  objects: [{ apiVersion: 'v1', kind: 'Secret', metadata: { name }, ...content }],
})
const both = revision({ stringData: { user: 'app', password: 'x' } })
const user = revision({ stringData: { user: 'app' } })

describe('the keys that a Secret drops', () => {
  for (const [name, earlier, next, keys] of [
    ['are those that stringData no longer has', [both], user, ['password']],
    ['include those of a revision before the last', [both, user], user, ['password']],
    ['are all of them once stringData is gone', [both], revision({}), ['password', 'user']],
    ['exclude one that moved to data', [user], revision({ data: { user: 'YXBw' } }), []],
    ['exclude one from data, which Helm removes', [revision({ data: { a: 'eA==' } })], user, []],
    ['exclude those of another Secret', [revision({ stringData: { a: 'x' } }, 'other')], user, []],
  ]) {
    it(name, () => {
      const dropped = keysDroppedBy(next, earlier).flatMap((one) => one.keys)
      assert.deepEqual(dropped.sort(), keys)
    })
  }
})
