import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { mayBeOperatorOf } from '../../../../src/release/prune/operators.ts'
import { deployment, object, role, roleBinding, widget } from '../../../support/manifests.ts'

describe('a workload that could be the operator of a Widget', () => {
  const account = object('v1', 'ServiceAccount', 'app')
  const binding = roleBinding('rights', { kind: 'ServiceAccount', name: 'app' })
  const granting = (group) => role('rights', [{ apiGroups: [group] }])
  for (const [name, serviceAccountName, release, expected] of [
    ['not with the default account', undefined, [], false],
    ['not with an account that has no role', 'app', [account], false],
    ['not with a role for other kinds', 'app', [account, binding, granting('')], false],
    ["not with another account's role", undefined, [account, binding, granting('a.test')], false],
    ['with a role for its group', 'app', [account, binding, granting('a.test')], true],
    ['with a role for all', 'app', [account, binding, granting('*')], true],
    ['with a role from outside', 'app', [account, binding], true],
    ['not with an account from outside', 'app', [], false],
  ]) {
    it(name, () => {
      const workload = deployment('web', { pod: { serviceAccountName } })
      assert.equal(mayBeOperatorOf([widget('a.test', 'one')], workload, release), expected)
    })
  }
})
