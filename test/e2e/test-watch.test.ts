import assert from 'node:assert/strict'
import { ADMIN_TOKEN, certificate, isWatch } from '../support/fault-proxy.ts'
import { secret } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

scenarios("the tests' own watch", () => {
  scenario('gives every state, though it was silent when they were stored', async (t) => {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}` }
    const viaProxy = { host: '127.0.0.1', port: t.proxy.port, ca: certificate.cert, headers }
    const neverAnswered = t.proxy.once(isWatch, () => new Promise(() => {}))
    const secrets = await t.record('secrets', viaProxy)
    await neverAnswered

    await t.create(secret('brief', { state: 'first' }))
    await t.patch('secret/brief', { stringData: { state: 'last' } })
    await t.delete('secret/brief')

    assert.deepEqual(
      (await secrets()).map(({ data }) => atob(data.state)),
      ['first', 'last', 'last'],
    )
  })
})
