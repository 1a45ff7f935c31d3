import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { assertMentions, assertRuns, assertStatus } from '../support/assertions.ts'
import { ADMIN_TOKEN, FaultProxy, helmWrites, isFromHelm, status } from '../support/fault-proxy.ts'
import { gate, openGate } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import { ALL_RIGHTS, configMap, idleWeb, role, roleBinding } from '../support/manifests.ts'
import { idToken, startOidcProvider } from '../support/oidc-provider.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { startTunnel } from '../support/tunnel.ts'

/** Stands for another cluster, which no request may reach. */
async function startDecoy(t) {
  const decoy = new FaultProxy()
  decoy.rule = () => status(403, 'This is the wrong cluster', 'Forbidden')
  await decoy.listen()
  t.defer(() => decoy.close())
  return { requests: decoy.requests, cluster: { server: `https://127.0.0.1:${decoy.port}` } }
}

/** Deploys, and checks that both Helm and the action reached the sandbox's cluster. */
async function assertDeploys(t, env, version = 1) {
  const before = t.proxy.requests.length
  assertStatus(await t.deploy([idleWeb(version)], { env }), 'deployed')
  await assertRuns(t, version)
  assert.equal(new Set(t.proxy.requests.slice(before).map(isFromHelm)).size, 2)
}

function execUser(t, script) {
  const command = t.file('plugin', `#!/bin/sh\n${script}\n`, 0o700)
  return {
    exec: { apiVersion: 'client.authentication.k8s.io/v1', command, interactiveMode: 'Never' },
  }
}

const credential = (token) => ({
  apiVersion: 'client.authentication.k8s.io/v1',
  kind: 'ExecCredential',
  status: { token },
})

scenarios('Helm and the action talk to the same cluster', () => {
  scenario('with several kubeconfig files, of which the first wins', async (t) => {
    const { cluster, requests } = await startDecoy(t)
    const files = [
      join(t.dir, 'missing'),
      t.kubeconfig(),
      t.kubeconfig({ cluster }),
      t.kubeconfig({ cluster, name: 'other' }),
    ]

    await assertDeploys(t, { KUBECONFIG: files.join(delimiter) })

    assert.deepEqual(requests, [])
  })

  scenario('with HELM_KUBE* variables over the kubeconfig', async (t) => {
    const { cluster, requests } = await startDecoy(t)

    await assertDeploys(t, {
      KUBECONFIG: t.kubeconfig({ cluster, token: 'wrong' }),
      HELM_KUBEAPISERVER: `https://127.0.0.1:${t.proxy.port}`,
      HELM_KUBETOKEN: ADMIN_TOKEN,
    })

    assert.deepEqual(requests, [])
  })

  scenario('with a tokenFile and impersonation', async (t) => {
    await t.create(
      role('deployers', ALL_RIGHTS),
      roleBinding('deployers', { kind: 'Group', name: 'deployers' }),
    )
    const user = {
      tokenFile: t.file('token', `${ADMIN_TOKEN}\n`),
      as: 'robot',
      'as-groups': ['deployers'],
    }

    await assertDeploys(t, { KUBECONFIG: t.kubeconfig({ user }) })

    assert.deepEqual(
      new Set(t.proxy.requests.map(({ headers }) => headers['impersonate-user'])),
      new Set(['robot']),
    )
  })

  scenario('through proxy-url or HTTPS_PROXY, unless NO_PROXY says otherwise', async (t) => {
    const { url, targets } = await startTunnel(t)
    // Only the tunnel knows this name.
    const server = `https://cluster.test:${t.proxy.port}`

    await assertDeploys(t, { KUBECONFIG: t.kubeconfig({ cluster: { server, 'proxy-url': url } }) })
    await assertDeploys(
      t,
      { KUBECONFIG: t.kubeconfig({ cluster: { server } }), HTTPS_PROXY: url },
      2,
    )
    assert.deepEqual(new Set(targets.splice(0)), new Set([new URL(server).host]))

    await assertDeploys(t, { HTTPS_PROXY: url, NO_PROXY: 'example.test,127.0.0.1' }, 3)
    assert.deepEqual(targets, [])
  })

  scenario('with an exec plugin that leaves a daemon on its standard error', async (t) => {
    const [answer, pid] = [t.file('credential', credential(ADMIN_TOKEN)), t.file('pid', '')]
    const user = execUser(t, `sleep 300 >/dev/null &\necho $! >${pid}\ncat ${answer}`)
    t.defer(() => process.kill(Number(readFileSync(pid, 'utf8')) || NaN))

    await assertDeploys(t, { KUBECONFIG: t.kubeconfig({ user }) })
  })

  scenario('with an exec plugin, which runs once at a time and again after a 401', async (t) => {
    const tokens = [await t.tokenFor(ALL_RIGHTS), await t.tokenFor(ALL_RIGHTS)]
    const answer = t.file('credential', credential(tokens[0]))
    const calls = t.file('calls', '')
    const user = execUser(
      t,
      `[ -n "$KUBERNETES_EXEC_INFO" ] || exit 1\necho $PPID >>${calls}\nsleep 0.3\ncat ${answer}`,
    )
    const run = t.start([idleWeb(), configMap('settings'), gate()], {
      env: { KUBECONFIG: t.kubeconfig({ user }) },
    })
    await untilWaiting(t, run)

    t.file('credential', credential(tokens[1]))
    t.proxy.rule = ({ headers }) =>
      headers.authorization === `Bearer ${tokens[0]}`
        ? status(401, 'Unauthorized', 'Unauthorized')
        : undefined
    t.proxy.silenceWatches()
    t.proxy.endWatches()
    await openGate(t)

    assertStatus(await run.finished, 'deployed')
    const byCaller = Map.groupBy(readFileSync(calls, 'utf8').trim().split('\n'), (pid) => pid)
    assert.equal(
      Math.max(...byCaller.values().map(({ length }) => length)),
      2,
      'Expected one call for each token',
    )
  })

  for (const stillWorks of ['earlier', 'later']) {
    scenario(`with an exec plugin whose ${stillWorks} login works in the post step`, async (t) => {
      const tokens = { earlier: await t.tokenFor(ALL_RIGHTS), later: await t.tokenFor(ALL_RIGHTS) }
      for (const [name, token] of Object.entries(tokens)) t.file(name, credential(token))
      const run = t.start([idleWeb()], {
        inputs: { 'rollback-on-job-failure': true },
        env: {
          KUBECONFIG: t.kubeconfig({ user: execUser(t, `cat ${t.dir}/$LOGIN`) }),
          LOGIN: 'earlier',
        },
        restOfJob() {
          run.env.LOGIN = 'later'
          t.proxy.rule = ({ headers }) =>
            headers.authorization === `Bearer ${tokens[stillWorks]}`
              ? undefined
              : status(401, 'Unauthorized', 'Unauthorized')
          return 'failure'
        },
      })

      assertStatus(await run.finished, 'removed')
    })
  }

  scenario("with an exec plugin whose token expires at one of Helm's writes", async (t) => {
    const [expiring, renewed] = [await t.tokenFor(ALL_RIGHTS), await t.tokenFor(ALL_RIGHTS)]
    const user = execUser(t, `cat ${t.file('credential', credential(expiring))}`)
    let hasExpired = false
    t.proxy.rule = (request) => {
      hasExpired ||= helmWrites('deployments')(request)
      if (!hasExpired || request.headers.authorization !== `Bearer ${expiring}`) return
      t.file('credential', credential(renewed))
      return status(401, 'Unauthorized', 'Unauthorized')
    }

    assertStatus(
      await t.deploy([idleWeb()], { env: { KUBECONFIG: t.kubeconfig({ user }) } }),
      'deployed',
    )

    assert(hasExpired)
  })

  scenario('with a rotated OIDC refresh token, in the post step too', async (t) => {
    await t.given([idleWeb()])
    const token = await t.tokenFor(ALL_RIGHTS)
    const provider = await startOidcProvider({ issue: () => token })
    t.defer(provider.close)
    const config = { ...provider.config, 'id-token': idToken(0) }
    const file = t.kubeconfig({ user: { 'auth-provider': { name: 'oidc', config } } })
    const before = readFileSync(file, 'utf8')
    const run = t.start([idleWeb(2), gate()], { env: { KUBECONFIG: file } })
    await untilWaiting(t, run)

    assert.equal(
      readFileSync(file, 'utf8'),
      before.replace('refresh-0', 'refresh-1').replace(idToken(0), token),
    )
    t.file(basename(file), 'A later step has replaced this.')
    await run.cancel()

    const result = await run.finished
    assertMentions(result.summary, /rolled.back/i)
    await assertRuns(t, 1)
    assertMentions(result.log, /^::add-mask::refresh-1$/m)
  })

  scenario('or to none, when the exec plugin fails', async (t) => {
    const user = execUser(t, 'echo "your session has ended, log in again" >&2; exit 1')

    const result = await t.deploy([idleWeb()], {
      env: { KUBECONFIG: t.kubeconfig({ user }) },
      inputs: { timeout: '10s' },
    })

    assertStatus(result, 'refused')
    assertMentions(result.summary, /log in again/)
    assert.deepEqual(t.proxy.requests, [])
  })
})
