import assert from 'node:assert/strict'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, describe, it } from 'node:test'
import { resolveConnection, toKubeconfig } from '../../../src/kube/config.ts'
import { Credentials } from '../../../src/kube/login/credentials.ts'
import { runExecPlugin } from '../../../src/kube/login/exec-plugin.ts'
import { proxyFor } from '../../../src/kube/network/proxy.ts'
import { Refusal } from '../../../src/runtime/errors.ts'
import { Redactor } from '../../../src/secrets/redactor.ts'

const HOME = mkdtempSync(join(tmpdir(), 'kubeconfig-'))
after(() => rmSync(HOME, { recursive: true }))
const file = (name, content) => (writeFileSync(join(HOME, name), content), join(HOME, name))
const config = (name, host = name) => `current-context: ${name}
clusters: [{name: ${name}, cluster: {server: "https://${host}.test", certificate-authority: ca.crt}}]
users: [{name: ${name}, user: {token: ${host}-token}}]
contexts: [{name: ${name}, context: {cluster: ${name}, user: ${name}, namespace: ${name}}}]
`
const [one, two, twin] = [
  file('one', config('one')),
  file('two', config('two')),
  file('twin', config('one', 'twin')),
]
const base64 = (text, encoding = 'utf8') => Buffer.from(text, encoding).toString('base64')

describe('the cluster that is chosen', () => {
  for (const [name, input, env, host] of [
    ["the first file's current context", {}, { KUBECONFIG: `${one}:${two}` }, 'one'],
    ['the first definition of a name', {}, { KUBECONFIG: `${twin}:${one}` }, 'twin'],
    ['past a missing file', {}, { KUBECONFIG: `${HOME}/missing::${two}` }, 'two'],
    ["Helm's variable", {}, { KUBECONFIG: `${one}:${two}`, HELM_KUBECONTEXT: 'two' }, 'two'],
    [
      'the input before that variable',
      { kubeContext: 'one' },
      { KUBECONFIG: `${two}:${one}`, HELM_KUBECONTEXT: 'two' },
      'one',
    ],
    ['a server with no file', {}, { HELM_KUBEAPISERVER: 'https://bare.test' }, 'bare'],
    ['a path', { kubeconfig: ` ${two}\n` }, { KUBECONFIG: one }, 'two'],
    ['text', { kubeconfig: config('two') }, { KUBECONFIG: one }, 'two'],
    ['wrapped base64', { kubeconfig: base64(config('two')).replace(/.{64}/g, '$&\n') }, {}, 'two'],
    ['base64 of UTF-16', { kubeconfig: base64(`\uFEFF${config('two')}`, 'utf16le') }, {}, 'two'],
  ]) {
    it(name, () =>
      assert.equal(
        resolveConnection(input, { HOME, ...env }).cluster.server,
        `https://${host}.test`,
      ),
    )
  }

  for (const [name, input, env, message] of [
    ['no config, even in a pod', {}, { KUBERNETES_SERVICE_HOST: 'a.test' }, /no kubeconfig/],
    [
      'an unknown context',
      { kubeContext: 'three' },
      { KUBECONFIG: `${one}:${two}` },
      /no context "three".*one, two/,
    ],
    [
      'a missing path, whatever is ambient',
      { kubeconfig: './nowhere' },
      { KUBECONFIG: one },
      /nowhere.*neither/,
    ],
    ['a mangled secret, without showing it', { kubeconfig: 'aHVudGVyMjI' }, {}, /input is neither/],
  ]) {
    it(`is none for ${name}`, () =>
      assert.throws(() => resolveConnection(input, { HOME, ...env }), message))
  }

  it('is the same for Helm, with paths and overrides resolved', () => {
    const env = {
      KUBECONFIG: one,
      HELM_KUBETOKEN: 'other',
      HELM_KUBEASUSER: 'ci',
      HELM_KUBEASGROUPS: 'a,b',
      HTTPS_PROXY: 'proxy.test:3128',
    }
    assert.deepEqual(
      resolveConnection({ kubeconfig: toKubeconfig(resolveConnection({}, env)) }, {}),
      {
        cluster: {
          server: 'https://one.test',
          'certificate-authority': join(HOME, 'ca.crt'),
          'proxy-url': 'http://proxy.test:3128',
        },
        user: { token: 'other', as: 'ci', 'as-groups': ['a', 'b'] },
        namespace: 'one',
        context: 'steady-helm',
      },
    )
  })
})

describe('NO_PROXY, as Go reads it', () => {
  for (const [host, NO_PROXY, isDirect] of [
    ['api.example.test', 'example.test', true],
    ['example.test', '.example.test', false],
    ['notexample.test', 'example.test', false],
    ['api.example.test:6443', 'a, *.example.test:6443', true],
    ['api.example.test', 'example.test:6443', false],
    ['192.0.2.7', '192.0.2.0/24', true],
    ['[2001:db8::1]', '2001:db8::/32', true],
    ['127.0.0.1', '', true],
    ['a.test', '*', true],
  ]) {
    it(`${host} with "${NO_PROXY}"`, () =>
      assert.equal(
        proxyFor(new URL(`https://${host}`), { HTTPS_PROXY: 'http://p.test', NO_PROXY }) ===
          undefined,
        isDirect,
      ))
  }
})

describe('credentials', () => {
  const cluster = { server: 'https://a.test' }
  const plugin = (script) => ({
    apiVersion: 'client.authentication.k8s.io/v1',
    command: 'sh',
    args: ['-c', script],
  })
  const counting = (name, expiry) => {
    const script = `echo >>${HOME}/${name}; echo '{"status":{"token":"t'$(wc -l <${HOME}/${name})'","expirationTimestamp":"${expiry}"}}'`
    return new Credentials({ cluster, user: { exec: plugin(script) } }, process.env, new Redactor())
  }

  it('come from one run of a plugin for all requests, until they are rejected', async () => {
    const credentials = counting('shared', '2999-01-01T00:00:00Z')
    const identities = await Promise.all([credentials.get(), credentials.get(), credentials.get()])
    for (const identity of identities) credentials.reject(identity)
    assert.equal((await credentials.get()).headers.authorization, 'Bearer t2')
    assert.equal(readFileSync(join(HOME, 'shared'), 'utf8'), '\n\n')
  })

  it('are renewed on expiry', async () => {
    const credentials = counting('expiring', '2001-01-01T00:00:00Z')
    await credentials.get()
    assert.equal((await credentials.get()).headers.authorization, 'Bearer t2')
  })

  it('are not awaited for ever', () =>
    assert.rejects(runExecPlugin(plugin('exec sleep 60'), cluster, process.env, 50), /timed out/))

  it('are not quoted when a plugin fails', () =>
    assert.rejects(
      runExecPlugin(plugin('echo s3cret; echo expired >&2; exit 1'), cluster, process.env, 600_000),
      {
        message: `The kubeconfig's credential plugin "sh" gave no credential (exit code 1): expired`,
      },
    ))

  it("come from a plugin that is given the content of the authority's file", async () => {
    const script = `printf %s "$KUBERNETES_EXEC_INFO" >${HOME}/info; echo '{"status":{"token":"t"}}'`
    const exec = { ...plugin(script), provideClusterInfo: true }
    const withFile = { ...cluster, 'certificate-authority': file('ca.pem', 'the authority') }
    await runExecPlugin(exec, withFile, process.env, 600_000)
    assert.deepEqual(JSON.parse(readFileSync(join(HOME, 'info'), 'utf8')).spec.cluster, {
      ...cluster,
      'certificate-authority-data': base64('the authority'),
    })
  })

  const identityOf = (user, server = cluster.server) =>
    new Credentials({ cluster: { server }, user }, {}, new Redactor()).get()

  for (const name of ['gcp', 'azure', 'other']) {
    it(`are refused from the auth-provider ${name}, even beside a token`, async () => {
      const message = new RegExp(`auth-provider "${name}".*gke-gcloud-auth-plugin.*kubelogin`)
      for (const token of [undefined, 't']) {
        await assert.rejects(
          identityOf({ token, 'auth-provider': { name } }),
          (error) => error instanceof Refusal && message.test(error.message),
        )
      }
    })
  }

  it('are not refused for an auth-provider that Helm ignores', async () => {
    assert.deepEqual(
      (await identityOf({ 'auth-provider': { name: 'gcp' } }, 'http://a.test')).headers,
      {},
    )
    const { headers } = await identityOf({ token: 't', 'auth-provider': null })
    assert.equal(headers.authorization, 'Bearer t')
  })
})
