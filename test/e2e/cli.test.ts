import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { load } from 'js-yaml'
import { assertGone, assertRuns } from '../support/assertions.ts'
import { ECHO, echoed } from '../support/chart-echo.ts'
import { ChartRepository, REPOSITORY_LOGIN } from '../support/chart-repository.ts'
import { ROOT } from '../support/cluster.ts'
import { broken, idleWeb, unschedulable } from '../support/manifests.ts'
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

async function assertExit(run: Process, code: number): Promise<string> {
  const result = await run.finished
  assert.equal(result.code, code)
  assert.doesNotMatch(
    result.log,
    /^::\w|^\s+at .+:\d+:\d+\)?$/m,
    'A terminal got a workflow command or a stack trace',
  )
  return result.log
}

async function assertInstalls(t: Sandbox, source: string): Promise<void> {
  const prefix = join(t.dir, 'installed')
  await output('npm', ['install', '--global', '--offline', '--prefix', prefix, source], {
    env: t.env,
    cwd: t.dir,
  })
  await assertExit(
    t.spawn(join(prefix, 'bin/steady-helm'), [...target(t, [ECHO]), '--set', 'from=installed']),
    0,
  )
  assert.deepEqual((await echoed(t)).values, { from: 'installed' })
}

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
      /only in a workflow/,
    )
  })

  scenario('installed from a git URL, it deploys a chart', async (t) => {
    // A repository of the files as they are now, which the last commit may not be.
    const cwd = join(t.dir, 'repository')
    cpSync(ROOT, cwd, {
      recursive: true,
      filter: (path) => !['.git', 'node_modules'].includes(basename(path)),
    })
    const git = (...args: string[]): Promise<string> => output('git', args, { env: t.env, cwd })
    await git('init')
    await git('add', '.')
    await git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.test',
      'commit',
      '--message',
      'Release',
    )
    await assertInstalls(t, `git+file://${cwd}`)
  })

  scenario('installed from npm pack, it deploys a chart', async (t) => {
    const archive = await output(
      'npm',
      ['pack', '--silent', '--offline', '--pack-destination', t.dir],
      { env: t.env, cwd: ROOT },
    )
    await assertInstalls(t, join(t.dir, archive.trim()))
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
