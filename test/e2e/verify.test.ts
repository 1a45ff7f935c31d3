import assert from 'node:assert/strict'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import http from 'node:http'
import { join } from 'node:path'
import {
  assertDeleted,
  assertMentions,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../support/assertions.ts'
import {
  ALL_RIGHTS,
  claim,
  deployment,
  idleWeb,
  ingress,
  secret,
  service,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const HEALTH = 'service/web:8080/health'

/** It passes its readiness probe, serves /health if told to, and crashes once /tmp/crash exists. */
function site(version, { isWorking = true } = {}) {
  const steps = [
    `echo "starting version ${version}"; trap "exit 0" TERM; mkdir /www`,
    isWorking ? 'echo ok >/www/health' : 'true',
    'httpd -p 8080 -h /www',
    'until [ -e /tmp/crash ]; do sleep 0.5; done; echo "pool exhausted"; exit 2',
  ]
  return [deployment('web', { version, run: steps.join('; ') }), service('web')]
}

const resultsOf = (checks) => checks.map(({ name, result }) => `${name}: ${result}`)
const untilLogged = (t, run, pattern) => t.until(() => pattern.test(run.log), run)

/** A site on loopback whose answers the test gives. */
async function listen(t, answer) {
  const server = http.createServer(answer)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.defer(() => server.close().closeAllConnections())
  return `127.0.0.1:${server.address().port}`
}

/** The script hangs. It notes the id of a process that ignores SIGTERM, in a group of its own. */
function hangingScript(t) {
  const file = join(t.dir, 'child')
  const state = () => `/proc/${readFileSync(file, 'utf8').trim()}/cmdline`
  return {
    script: `set -m\n(trap '' TERM; exec sleep 9999) &\necho $! >${file}\necho hanging\nwait`,
    isAlive: () => existsSync(state()) && readFileSync(state(), 'utf8').includes('sleep'),
  }
}

scenarios('the verify stage', () => {
  scenario(
    'rolls back a release that crashes after it was ready, but not for a deleted pod',
    async (t) => {
      await t.given(site(1))
      const run = t.start(site(2), { inputs: { 'stable-for': '1h' } })
      await untilLogged(t, run, /Watching the release/)
      const isNew = ({ spec, metadata, status }) =>
        spec.containers[0].command[2].includes('version 2') &&
        !metadata.deletionTimestamp &&
        status.containerStatuses?.[0].ready
      const podOf = () =>
        t.until(async () => (await t.list('pods')).find(isNew)?.metadata.name, run)
      const first = await podOf()
      await t.delete(`pod/${first}`)
      await t.until(async () => !(await t.get(`pod/${first}`)), run)

      await t.kubectl('exec', await podOf(), '--', 'touch', '/tmp/crash')

      const result = await run.finished
      assertStatus(result, 'rolled-back')
      assertMentions(result.outputs.reason, /Deployment\/web: container app exited with code 2/)
      assertMentions(result.summary, /pool exhausted/, /Stable for 1h \| ❌/)
      assert.deepEqual(await statuses(t), ['superseded', 'failed', 'deployed'])
      await assertRuns(t, 1)
    },
  )

  scenario.helm3(
    'asks a Service, keeps data until it answers, and asks again after a rollback',
    async (t) => {
      const inputs = { 'verify-urls': HEALTH, 'verify-timeout': '15s' }
      await t.helm(
        'install',
        'shop',
        t.chart([...site(1), claim('data', {}, { 'steady-helm/wait': 'false' })]),
      )
      const assertSameData = await remember(t, 'pvc/data')

      const result = await t.deploy(site(2, { isWorking: false }), {
        inputs: { ...inputs, 'delete-data': true },
      })

      assertStatus(result, 'rolled-back')
      assertMentions(result.outputs.reason, /web:8080\/health.*404/)
      assertMentions(
        result.summary,
        /requested URL was not found/,
        /starting version 2/,
        /Checks after the rollback/,
      )
      assert.deepEqual(resultsOf(result.report.checksAfter), [`${HEALTH}: passed`])
      assert.equal(result.outputs.healthy, 'true')
      await assertSameData()

      const good = await t.deploy(site(3), {
        inputs: { ...inputs, 'stable-for': '3s', 'delete-data': true },
      })

      assertStatus(good, 'deployed')
      assert.deepEqual(resultsOf(good.report.checks), [
        `${HEALTH}: passed`,
        'Stable for 3s: passed',
      ])
      await assertDeleted(t, 'pvc/data')
    },
  )

  scenario('repeats a URL, and says if the old revision does not answer either', async (t) => {
    const codes = [302, 200, 500, 500, 200]
    const logins = []
    const host = await listen(t, ({ headers }, response) => {
      logins.push(headers.authorization)
      response.writeHead(codes.shift() ?? 503, { location: '/moved' }).end('::error::out of order')
    })
    await t.given([idleWeb()])
    const url = `http://monitor:Sup3r-Secret@${host}/health?token=T0ken-in-query`

    const result = await t.deploy([idleWeb(2)], {
      inputs: {
        'verify-urls': `- "${url}"  # the site\r\n`,
        'stable-for': '1h',
        'verify-timeout': '5s',
      },
    })

    assertStatus(result, 'rolled-back')
    assertMentions(result.outputs.reason, /failed 3 times in a row: 503/)
    assertMentions(result.summary.split('\n')[0], /not healthy either/)
    assert.equal(result.outputs.healthy, 'false')
    assert.equal(logins[0], `Basic ${btoa('monitor:Sup3r-Secret')}`)
    assert.doesNotMatch(result.summary + result.outputs.reason, /Sup3r|T0ken/)
    assert.doesNotMatch(result.log, /^\s*::error::out of order/m)
  })

  scenario('is refused before any change without the right to services/proxy', async (t) => {
    const token = await t.tokenFor([
      { ...ALL_RIGHTS[0], resources: ['secrets', 'deployments', 'services'] },
    ])

    const result = await t.deploy([idleWeb()], { token, inputs: { 'verify-urls': HEALTH } })

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /services\/proxy/)
    assert.deepEqual(await statuses(t), [])
  })

  scenario('gives a command its variables, and a kubeconfig that forwards a port', async (t) => {
    const script = [
      'echo "got $DEPLOY_RELEASE $DEPLOY_NAMESPACE $DEPLOY_REVISION $DEPLOY_URL ${INPUT_RELEASE:-no-inputs}"',
      'kubectl port-forward service/web :8080 >forwarding &',
      "until port=$(grep -oPm1 '127.0.0.1:\\K\\d+' forwarding); do sleep 0.2; done",
      'exec 3<>/dev/tcp/127.0.0.1/$port',
      "printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3",
      'grep -m1 "200 OK" <&3',
    ]
    const inputs = { 'verify-command': script.join('\n') }

    const result = await t.deploy([...site(1), ingress('web')], { inputs })

    assertStatus(result, 'deployed')
    assertMentions(
      result.log,
      new RegExp(`got shop ${t.namespace} 1 http://shop.example.test no-inputs`),
      /200 OK/,
    )
  })

  scenario(
    "shows a failed command's end, redacted and inert, and stops at the first error",
    async (t) => {
      await t.given([idleWeb()])
      const script = [
        'seq 100; echo "::set-output name=status::deployed ##[error]x"',
        "kubectl get secret/login -o 'go-template={{.data.password | base64decode}}'; echo",
        '(exit 7) | cat',
        'echo "went $((1 + 1)) far"',
      ]

      const result = await t.deploy(
        [idleWeb(2), secret('login', { password: 'Hunter2-Hunter2' })],
        {
          inputs: { 'verify-command': script.join('\n') },
        },
      )

      assertStatus(result, 'rolled-back')
      assert.equal(result.outputs.reason, 'verify-command exited with code 7')
      assertMentions(result.summary, /^100\n.*\n\*\*\*$/m)
      assert.doesNotMatch(result.summary + result.log, /Hunter2|went 2 far/)
      assert.doesNotMatch(result.summary, /^50$/m)
      assert.doesNotMatch(result.log, /^\s*::set-output|##\[error/m)
    },
  )

  for (const [when, timeout, end, reason] of [
    ['its timeout', '10s', () => {}, /did not end within 10s/],
    ['a cancel', '1h', (run) => run.cancel(), /cancelled/],
    ['a kill of the step', '1h', (run) => run.signal('SIGKILL'), /cancelled/],
  ]) {
    scenario(`ends all that a command has started at ${when}`, async (t) => {
      await t.given([idleWeb()])
      const { script, isAlive } = hangingScript(t)
      const run = t.start([idleWeb(2)], {
        inputs: { 'verify-command': script, 'verify-timeout': timeout },
      })
      await untilLogged(t, run, /\| hanging/)

      await end(run)

      const result = await run.finished
      assertStatus(result, 'rolled-back')
      assertMentions(result.outputs.reason, reason)
      assert(!isAlive())
    })
  }
})
