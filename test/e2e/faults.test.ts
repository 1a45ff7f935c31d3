import assert from 'node:assert/strict'
import { assertMentions, assertStatus, statuses } from '../support/assertions.ts'
import { loopbackCertificate } from '../support/certificate.ts'
import { status } from '../support/fault-proxy.ts'
import { gate, openGate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import { idleWeb } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const FAULT_SECONDS = 5

/** Far above what back-off sends in that time, and far below a loop without it. */
const STORM = 200

const EXPIRED = `${JSON.stringify({ type: 'ERROR', object: status(410, 'too old resource version', 'Expired') })}\n`

const IN_MID_WAIT = {
  'goes silent': (proxy) => proxy.silenceWatches(),
  'is out of reach for a while': (proxy) => proxy.outage(FAULT_SECONDS),
  'expires its watches': (proxy) => proxy.endWatches(EXPIRED),
  'tears a line of each watch': (proxy) =>
    proxy.endWatches('{"type":"MODIFIED","object":{"kind":"Serv'),
}

scenarios('API faults', () => {
  for (const [what, inject] of Object.entries(IN_MID_WAIT)) {
    scenario(`the wait learns the truth, without a storm, from an API that ${what}`, async (t) => {
      // With so long a timeout, the last read before it cannot be what saves the run.
      const run = t.start([idleWeb(), gate()], { inputs: { timeout: '1h' } })
      await untilWaiting(t, run)
      const before = t.proxy.requests.length
      await inject(t.proxy)
      assert(t.proxy.requests.length - before < STORM, 'A storm of requests')
      await openGate(t)

      assertStatus(await run.finished, 'deployed')
      assert.deepEqual(await statuses(t), ['deployed'])
    })
  }

  scenario('a bad certificate is not retried', async (t) => {
    const KUBECONFIG = t.kubeconfig({
      cluster: { 'certificate-authority-data': btoa(loopbackCertificate().cert) },
    })

    const result = await t.deploy([idleWeb()], { env: { KUBECONFIG }, inputs: { timeout: '1h' } })

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /certificate/i)
  })
})
