import { describe } from 'node:test'
import { assertMentions, assertStatus } from '../../support/assertions.ts'
import { gate, openGate } from '../../support/gates.ts'
import { broken, idleWeb } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

describe('a rollback that cannot finish says so', () => {
  scenario('when the good revision does not get ready again', async (t) => {
    const fixed = gate()
    fixed.spec.loadBalancerIP = '192.0.2.1'
    await t.givenUnready([idleWeb(), fixed])
    await openGate(t)

    // The gate is dropped, and comes back without its address.
    const result = await t.deploy([idleWeb(2), broken()], { inputs: { timeout: '20s' } })

    assertStatus(result, 'rollback-failed')
    assertMentions(result.summary, /gate.*address/i)
  })
})
