import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { load } from 'js-yaml'
import { assertExit, assertGone, assertRuns, assertStatus } from '../support/assertions.ts'
import { ECHO, echoed } from '../support/chart-echo.ts'
import { ChartRepository, REPOSITORY_LOGIN } from '../support/chart-repository.ts'
import { ROOT } from '../support/cluster.ts'
import { broken, deployment, idleWeb, image, unschedulable } from '../support/manifests.ts'
import { type Process, output } from '../support/process.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import type { Sandbox } from '../support/sandbox.ts'

const CLI = join(ROOT, 'dist/cli.js')

const target = (t: Sandbox, chart: unknown): string[] => [
  '--release',
  'shop',
  '--namespace',
  t.namespace,
  '--chart',
  t.chart(chart),
]
const cli = (t: Sandbox, args: string[], env?: object): Process =>
  t.spawn(process.execPath, [CLI, ...args], { env })

scenarios('the command line', () => {
  scenario('records the commit and user from git, and names its cluster', async (t) => {
    const git = (...args) => output('git', args, { cwd: t.dir, env: t.env })
    await git('init', '--quiet')
    await git('config', 'user.name', 'Zoë Tester')
    await git('config', 'user.email', 'tester@example.test')
    await git('add', t.file('tracked', 'as committed'))
    await git('commit', '--quiet', '--message', 'Start')
    const commit = (await git('rev-parse', 'HEAD')).slice(0, 7)
    t.file('tracked', 'changed since')

    const deployed = await assertExit(cli(t, ['deploy', ...target(t, [idleWeb()])]), 0)
    const status = await assertExit(cli(t, ['status', '--release', 'shop', '-n', t.namespace]), 0)

    assert.match(deployed, /uncommitted changes/)
    assert.match(status, new RegExp(`Live: revision 1, commit ${commit}, .*deployed by Zoë Tester`))
    assert.match(status, /status: reported\)\nCluster: sandbox/)
  })

  scenario.both('takes arguments as Helm does, and keeps stdout for the result', async (t) => {
    const run = (...args) => cli(t, [...args, '-n', t.namespace]).finished
    const chart = t.chart([idleWeb(1), ECHO])

    const deployed = await run(
      'deploy',
      'shop',
      chart,
      '-f',
      t.file('v.yaml', 'a: b'),
      '-o',
      'json',
    )
    assert.deepEqual([deployed.code, JSON.parse(deployed.stdout).status], [0, 'deployed'])
    assert.match(deployed.log, /shop is deployed/)
    assert.deepEqual((await echoed(t)).values, { a: 'b' })

    const same = await run('diff', 'shop', chart, '--set', 'a=b', '--exit-code', '--summary', '-')
    assert.deepEqual(
      [same.code, same.stdout.split('\n')[0]],
      [0, '## 📋 Dry run: no changes to shop'],
    )
    const other = await run('diff', 'shop', chart, '--set', 'a=c', '--exit-code')
    assert.equal(other.code, 3)
    assert.doesNotMatch(other.stdout, /Using the cluster/)
    const [, id] = /^Plan: (.*)/m.exec(other.stdout)
    assert.equal((await run('deploy', 'shop', chart, '--set', 'a=d', '--plan-id', id)).code, 2)
    assert.equal((await run('deploy', 'shop', chart, '--set', 'a=c', '--plan-id', id)).code, 0)

    assert.equal((await run('status', 'shop', '--exit-code')).code, 0)
    await t.delete('deployment/web')
    assert.equal((await run('status', 'shop', '--exit-code')).code, 3)
  })

  scenario('shows the history and the releases, and notices a misspelt one', async (t) => {
    const run = (...args) => cli(t, args, { STEADY_HELM_NAMESPACE: t.namespace }).finished
    const env = { GITHUB_ACTOR: 'octocat', GITHUB_SHA: '1a2b3c4'.padEnd(40, '0') }
    await t.given([idleWeb(1)])
    assertStatus(await t.deploy([idleWeb(2), broken()], { env }), 'rolled-back')
    await t.helm('install', 'blog', t.chart([ECHO]))
    const rowsOf = ({ stdout }) => stdout.trim().split('\n').slice(1)

    const history = rowsOf(await run('history', 'shop'))
    assert.equal(history.length, 3)
    assert.match(
      history[1],
      new RegExp(`^2 .* failed +1a2b3c4 .*${image(2)}.* shop 1.0.0 +octocat +Deployment/broken`),
    )
    assert.match(history[2], new RegExp(`^3 \\(rollback to 1\\) .* deployed .*${image(1)}`))
    const releases = rowsOf(await run('list'))
    assert.deepEqual(
      releases.map((row) => row.split(/ +/, 3).join()),
      [`blog,${t.namespace},1`, `shop,${t.namespace},3`],
    )

    for (const [command, code] of [
      ['uninstall', 0],
      ['status', 0],
      ['history', 2],
      ['rollback', 2],
    ]) {
      const { log, code: got } = await run(command, 'shpo')
      assert.deepEqual([command, got], [command, code])
      assert.match(log, /no release shpo .*Did you mean shop\?/)
      assert.doesNotMatch(log, /is uninstalled/)
    }
    assert.match((await run('status', 'blog', '-n', 'default')).log, /but there is one in sandbox/)
  })

  scenario('on a terminal, the wait is a table, in colour unless NO_COLOR is set', async (t) => {
    const onTerminal = async (version, env) => {
      const line = [process.execPath, CLI, ...target(t, [deployment('web', { version })])].join(' ')
      const args = ['--quiet', '--return', '--command', line, '/dev/null']
      return assertExit(t.spawn('script', args, { env: { TERM: 'xterm', ...env } }), 0)
    }
    const [green, anyColour] = ['\x1b[32m', new RegExp(`${'\x1b'}\\[[\\d;]+m`)]

    assert((await onTerminal(1)).includes(`${green}Deployment/web  ready`))
    const plain = await onTerminal(2, { NO_COLOR: '1' })
    assert.match(plain, /OBJECT +STATE +TIME +DETAIL\r\nDeployment\/web +ready/)
    assert.doesNotMatch(plain, anyColour)
  })

  scenario('its errors speak of no runner, workflow or step', async (t) => {
    const chart = t.chart([ECHO])
    const stack = t.file('s.yaml', 'timeout: 1\nreleases:\n  a: { chart: a, dry-run: true }')
    const mistakes = [
      [['deploy', 'shop', './nowhere']],
      [['deploy', 'shop', chart, '-f', 'nowhere.yaml']],
      [['deploy', 'shop', chart, '--preview']],
      [['deploy', '--stack', stack]],
      [['status', 'shop'], { KUBECONFIG: join(t.dir, 'nowhere') }],
      [['status', 'shop'], { PATH: t.dir }],
      [[], { STEADY_HELM_RELEASE: 'shop', STEADY_HELM_CHART: chart }],
    ]
    for (const [args, env] of mistakes) {
      assert.doesNotMatch(
        await assertExit(cli(t, args, env), 2),
        /runner|workflow|\bsteps?\b|actions\//i,
      )
    }
  })

  scenario('tells its version', async (t) => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
    assert.equal((await assertExit(cli(t, ['--version']), 0)).trim(), `steady-helm ${version}`)
  })

  scenario('verifies a release, but has no job to wait for', async (t) => {
    const args = [...target(t, [idleWeb()]), '--stable-for', '1s', '--verify-timeout', '1h']

    const log = await assertExit(
      cli(t, [...args, '--verify-command', 'echo "is $DEPLOY_RELEASE"; false']),
      1,
    )

    assert.match(log, /is shop[^]*status: removed/)
    assert.match(
      await assertExit(cli(t, [...args, '--rollback-on-job-failure']), 2),
      /only in the GitHub Action/,
    )
  })

  scenario.helm3('Ctrl-C recovers in place', async (t) => {
    await t.given([idleWeb(1)])
    const run = cli(t, target(t, [idleWeb(2), unschedulable('stuck')]))
    await t.until(() => t.get('deployment/stuck'), run)
    // A terminal signals the whole process group.
    run.signalGroup('SIGINT')
    await assertExit(run, 1)
    await assertRuns(t, 1)
    await assertGone(t, 'deployment/stuck')
  })

  scenario(
    'flags repeat, and the exit code tells a deploy, a plan, a rollback and a refusal apart',
    async (t) => {
      await assertExit(cli(t, [...target(t, [ECHO]), '--set', 'a=1,2', '--set', 'b=two']), 0)
      assert.match(
        await assertExit(cli(t, [...target(t, [ECHO]), '--set', 'a=planned-only', '--dry-run']), 0),
        /\+.*planned-only/,
      )
      assert.match(
        await assertExit(cli(t, [...target(t, [ECHO, broken()]), '--set', 'a=3']), 1),
        /broken.*image|image.*broken/i,
      )
      assert.match(
        await assertExit(cli(t, [...target(t, [ECHO]), '--timeout', 'soon']), 2),
        /timeout/,
      )
      assert.match(
        await assertExit(cli(t, [...target(t, [ECHO]), '--relaese', 'shop']), 2),
        /relaese/,
      )
      assert.deepEqual((await echoed(t)).values, { a: '1,2', b: 'two' })
    },
  )

  scenario('secrets come from the environment, and are not printed', async (t) => {
    const { url } = await ChartRepository.start(t, ['1.0.0'], { login: true })
    const env = {
      STEADY_HELM_SECRET_VALUES: 'key: terminal-marker-91c4',
      STEADY_HELM_REPO_PASSWORD: REPOSITORY_LOGIN.password,
    }
    const args = [...target(t, 'echo'), '--repo', url, '--repo-username', REPOSITORY_LOGIN.username]
    const log =
      (await assertExit(cli(t, [...args, '--dry-run'], env), 0)) +
      (await assertExit(cli(t, args, env), 0))
    assert.deepEqual((await echoed(t)).values, { key: 'terminal-marker-91c4' })
    for (const secret of ['terminal-marker-91c4', REPOSITORY_LOGIN.password]) {
      assert(!log.includes(secret), `${secret} was printed`)
    }
  })

  scenario("--help names every input of the action that is not GitHub's alone", async (t) => {
    const help = await assertExit(cli(t, ['--help']), 0)
    const { inputs } = load(readFileSync(join(ROOT, 'action.yml'), 'utf8')) as { inputs: object }
    const forms = (name: string): string[] => [
      `--${name}`,
      `STEADY_HELM_${name.toUpperCase().replaceAll('-', '_')}`,
    ]
    const missing = Object.keys(inputs).filter(
      (name) => !forms(name).some((form) => help.includes(form)),
    )
    assert.deepEqual(
      missing.filter(
        (name) =>
          !/^(preview|environment|allow-forks|comment|github-token|job-status|helm-version|helm-download-url|rollback-on-job)/.test(
            name,
          ),
      ),
      [],
    )
  })

  scenario('too old a Node is told so', async (t) => {
    const pretend = `Object.defineProperty(process, 'version', { value: 'v18.19.0' })
      Object.defineProperty(process.versions, 'node', { value: '18.19.0' })`
    const { ok, log } = await t.spawn(process.execPath, [
      '--require',
      t.file('old.cjs', pretend),
      CLI,
      ...target(t, [ECHO]),
    ]).finished
    assert(!ok)
    assert.match(log, /Node.*\b2\d\b/)
    assert.deepEqual(t.proxy.requests, [])
  })
})
