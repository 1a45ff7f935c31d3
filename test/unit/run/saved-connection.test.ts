import assert from 'node:assert/strict'
import fs, { readFileSync, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { tmpdir } from 'node:os'
import { describe, it } from 'node:test'
import { resolveConnection } from '../../../src/kube/config.ts'
import { Credentials } from '../../../src/kube/login/credentials.ts'
import { SavedConnection } from '../../../src/run/saved-connection.ts'
import { Workspace } from '../../../src/runtime/workspace.ts'
import { RunSecrets } from '../../../src/secrets/secrets.ts'
import { idToken, startOidcProvider } from '../../support/oidc-provider.ts'

const issue = (number) => idToken(number, { sub: 'ci' })

/** The same refresh token is also in a comment, and under another user. */
const kubeconfigOf = (config, refreshes = 0) => `# First issued: refresh-0
current-context: a
clusters: [{name: a, cluster: {server: "https://a.test"}}]
contexts: [{name: a, context: {cluster: a, user: ci}}]
users:
- {name: other, user: {auth-provider: {name: oidc, config: {refresh-token: refresh-0}}}}
- name: ci
  user:
    auth-provider:
      name: oidc
      config:
        <<: ${JSON.stringify({ ...config, 'refresh-token': undefined })}
        id-token:   '${issue(refreshes)}'
        refresh-token: refresh-${refreshes} # rotates
`

/** `main` and `post` each start as that step does, and give a function that logs in. */
async function runWith(test, { encode = (text) => text, rotates = true } = {}) {
  const provider = await startOidcProvider({ issue, rotates })
  const workspace = Workspace.create(tmpdir())
  test.after(() => (provider.close(), workspace.remove()))
  const textAfter = (refreshes) => kubeconfigOf(provider.config, refreshes)
  const file = workspace.write('ambient', encode(textAfter(0)))
  const [warnings, masked] = [[], []]
  const context = {
    workspace,
    state: {},
    saveState: (news) =>
      (context.state = JSON.parse(JSON.stringify({ ...context.state, ...news }))),
    secrets: new RunSecrets({}, { mask: (text) => masked.push(text), publicNames: () => [] }),
    log: { warn: (text) => warnings.push(text) },
  }
  const loginWith = (saved) => {
    const credentials = new Credentials(saved.connection, {}, context.secrets, saved)
    return async () => (await credentials.get()).headers.authorization.replace('Bearer ', '')
  }
  const main = (kubeconfig = file) =>
    loginWith(SavedConnection.create(context, resolveConnection({ kubeconfig }, {})))
  const post = () => loginWith(SavedConnection.restore(context))
  return { main, post, file, textAfter, warnings, masked, provider }
}

describe('a rotated refresh token', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
  for (const [name, encode] of [
    ['UTF-8', (text) => Buffer.from(text)],
    [
      'CRLF with a byte-order mark',
      (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
    ],
    ['UTF-16', utf16],
    ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ]) {
    it(`is written back by both steps, with no other change to a file in ${name}`, async (test) => {
      const { main, post, file, textAfter, warnings } = await runWith(test, { encode })
      await main()()
      assert.deepEqual(readFileSync(file), encode(textAfter(1)))
      await post()()
      assert.deepEqual(readFileSync(file), encode(textAfter(2)))
      assert.deepEqual(warnings, [])
    })
  }

  it('is masked for later steps', async (test) => {
    const { main, masked } = await runWith(test)
    await main()()
    assert(masked.includes('refresh-1') && masked.includes(issue(1)))
  })

  it('gives way to one that a later step has got', async (test) => {
    const { main, post, file, textAfter, provider } = await runWith(test)
    await main()()
    provider.state.refreshes = 2
    writeFileSync(file, textAfter(2))
    assert.equal(await post()(), issue(3))
  })

  it("neither takes nor overwrites someone else's later login", async (test) => {
    const { main, post, file, textAfter, warnings } = await runWith(test)
    await main()()
    const theirs = textAfter(7).replace(issue(7), idToken(7, { sub: 'admin' }))
    writeFileSync(file, theirs)
    assert.equal(await post()(), issue(2))
    assert.equal(readFileSync(file, 'utf8'), theirs)
    assert.match(warnings.join(), /no longer holds that login/)
  })

  it('is one warning with a read-only file, and still reaches the post step', async (test) => {
    const { main, post, file, warnings } = await runWith(test)
    // A file's mode does not stop root, which the tests may run as.
    const write = fs.writeFileSync
    test.mock.method(fs, 'writeFileSync', (path, ...rest) => {
      if (path === file) throw new Error('EROFS: read-only file system')
      write(path, ...rest)
    })
    syncBuiltinESMExports()
    test.after(() => (test.mock.restoreAll(), syncBuiltinESMExports()))
    const login = main()
    assert.deepEqual([await login(), await login()], [issue(1), issue(2)])
    assert.equal(warnings.length, 1)
    assert.match(warnings[0], /could not be saved to .*ambient \(EROFS/)
    assert.equal(await post()(), issue(3))
  })

  it('is a warning with a kubeconfig given as text, and still reaches the post step', async (test) => {
    const { main, post, textAfter, warnings } = await runWith(test)
    await main(textAfter(0))()
    assert.match(warnings.join(), /no kubeconfig file/)
    assert.equal(await post()(), issue(2))
  })
})

it('a refresh token that stays valid needs no file', async (test) => {
  const { main, textAfter, warnings } = await runWith(test, { rotates: false })
  assert.equal(await main(textAfter(0))(), issue(1))
  assert.deepEqual(warnings, [])
})
