// How a `service/` URL gets to its pod.
import { assertMentions, assertStatus } from '../support/assertions.ts'
import { status } from '../support/fault-proxy.ts'
import { ALL_RIGHTS, deployment, service } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const NO_ROUTE = status(503, 'error trying to reach service: dial tcp 10.0.3.7:8080: i/o timeout')
const BY_COMMAND = {
  readinessProbe: { exec: { command: ['test', '-e', '/www'] }, periodSeconds: 1 },
}
const checking = (path, more?) => ({
  'verify-urls': `service/web:80/${path}`,
  'verify-timeout': '5s',
  ...more,
})

/** /cgi-bin/echo fails with the Host and the key that it got, and /cgi-bin/moved redirects to /health. */
function site(version, { address = '', container } = {}) {
  const script = (name, text) => `printf '#!/bin/sh\\n%s' '${text}' >/www/cgi-bin/${name}`
  const steps = [
    'trap "exit 0" TERM; mkdir -p /www/cgi-bin; echo ok >/www/health',
    script('echo', 'printf "HTTP/1.0 400 No\\r\\n\\r\\nfor $HTTP_HOST with $HTTP_X_API_KEY"'),
    script(
      'moved',
      'printf "HTTP/1.0 302 Found\\r\\nLocation: http://$HTTP_HOST/health\\r\\n\\r\\n"',
    ),
    `chmod +x /www/cgi-bin/*; httpd -f -p ${address}8080 -h /www & wait`,
  ]
  const env = [{ name: 'IP', valueFrom: { fieldRef: { fieldPath: 'status.podIP' } } }]
  const ports = [{ name: 'http', containerPort: 8080 }]
  return [
    deployment('web', { version, run: steps.join('; '), container: { env, ports, ...container } }),
    service('web', { ports: [{ port: 80, targetPort: 'http' }] }),
  ]
}

const blockProxy = (t) =>
  (t.proxy.rule = ({ url }) => (url.includes('/proxy') ? NO_ROUTE : undefined))

scenarios('a Service that the control plane cannot dial', () => {
  scenario(
    'is reached by port-forward, under its own name or with the given headers',
    async (t) => {
      blockProxy(t)
      assertStatus(await t.deploy(site(1), { inputs: checking('cgi-bin/moved') }), 'deployed')
      const reportOn = async (more?) =>
        t.deploy(undefined, {
          inputs: checking('cgi-bin/echo', { action: 'status', 'verify-timeout': '1s', ...more }),
        })
      assertMentions((await reportOn()).summary, /400 Bad Request/)

      for (const [headers, seen] of [
        ['X-Api-Key: Sup3r-Secret', /for web with \*\*\*/],
        ['Host: shop.example.test', /for shop\.example\.test with/],
      ]) {
        const inputs = checking('cgi-bin/echo', {
          'verify-headers': headers,
          'verify-timeout': '1s',
        })
        const result = await t.deploy(site(1), { inputs })
        assertStatus(result, 'rolled-back')
        assertMentions(result.summary, seen)
      }
    },
  )

  scenario("needs the proxy for a server that listens only on its pod's address", async (t) => {
    const chart = site(1, { address: '$IP:' })
    assertStatus(await t.deploy(chart, { inputs: checking('health') }), 'deployed')
    blockProxy(t)

    const result = await t.deploy(chart, { inputs: checking('health', { timeout: '3s' }) })

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /listens only on its pod's address.*i\/o timeout/)
  })

  scenario('fails a release where nothing listens', async (t) => {
    blockProxy(t)
    const chart = site(1, { address: '1', container: BY_COMMAND })

    const result = await t.deploy(chart, { inputs: checking('health') })

    assertStatus(result, 'removed')
    assertMentions(result.outputs.reason, /refused the connection/)
  })

  scenario("is no excuse for a server that listens only on its pod's loopback", async (t) => {
    const chart = site(1, { address: '127.0.0.1:', container: BY_COMMAND })

    const result = await t.deploy(chart, { inputs: checking('health') })

    assertStatus(result, 'removed')
    assertMentions(result.outputs.reason, /only on its pod's loopback/)
  })

  scenario('needs no right to the proxy, and makes do with that right alone', async (t) => {
    const base = { ...ALL_RIGHTS[0], resources: ['secrets', 'deployments', 'services'] }
    for (const resources of [['pods', 'pods/portforward'], ['services/proxy']]) {
      const token = await t.tokenFor([base, { ...base, resources }])
      assertStatus(await t.deploy(site(1), { token, inputs: checking('health') }), 'deployed')
    }
  })
})
