import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { ApiError } from '../../../../src/kube/faults.ts'
import { Credentials } from '../../../../src/kube/login/credentials.ts'
import { Retryable } from '../../../../src/runtime/retry.ts'
import { Redactor } from '../../../../src/secrets/redactor.ts'
import { idToken, startOidcProvider } from '../../../support/oidc-provider.ts'

async function loginAt(context, options?, changes?) {
  const provider = await startOidcProvider(options)
  context.after(provider.close)
  const user = { 'auth-provider': { name: 'oidc', config: { ...provider.config, ...changes } } }
  const secrets = new Redactor()
  const credentials = new Credentials({ cluster: { server: 'https://a.test' }, user }, {}, secrets)
  const token = async () => (await credentials.get()).headers.authorization.replace('Bearer ', '')
  return { token, secrets, state: provider.state }
}

describe('an OIDC login', () => {
  it('uses a valid ID token as it is', async (context) => {
    const valid = idToken(32503680000)
    const { token } = await loginAt(context, {}, { 'id-token': valid })
    assert.equal(await token(), valid)
  })

  for (const [name, options] of [
    ['rotates refresh tokens', {}],
    ['keeps one refresh token', { rotates: false }],
    ["wants the client's login in the form", { login: 'form' }],
  ]) {
    it(`is refreshed again and again by a provider that ${name}`, async (context) => {
      const { token } = await loginAt(context, options)
      assert.deepEqual(await Promise.all([token(), token()]), [idToken(1), idToken(1)])
      assert.equal(await token(), idToken(2))
    })
  }

  it('hides the new tokens', async (context) => {
    const { token, secrets } = await loginAt(context)
    assert.equal(secrets.redact(`${await token()} refresh-1`), '*** ***')
  })

  it("outlasts its provider's outage", async (context) => {
    const { token, state } = await loginAt(context)
    state.failWith = 503
    await assert.rejects(token(), Retryable)
    state.failWith = undefined
    assert.equal(await token(), idToken(1))
  })

  for (const [name, options, changes, message] of [
    [
      'a spent refresh token',
      {},
      { 'refresh-token': 'spent' },
      /rejected the refresh token \(400 invalid_grant/,
    ],
    ['no refresh token', {}, { 'refresh-token': '' }, /no valid OIDC "id-token"/],
    ['no ID token in the reply', { issue: () => undefined }, {}, /gave no ID token/],
    ['an unknown authority', {}, { 'idp-certificate-authority-data': '' }, /idp-certificate-auth/],
  ]) {
    it(`fails for good with ${name}`, async (context) => {
      const { token } = await loginAt(context, options, changes)
      await assert.rejects(
        token(),
        (error) => error instanceof ApiError && message.test(error.message),
      )
    })
  }
})
