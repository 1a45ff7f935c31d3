import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { basename, join } from 'node:path'
import { assertExit } from '../support/assertions.ts'
import { ECHO, echoed } from '../support/chart-echo.ts'
import { ROOT } from '../support/cluster.ts'
import { output } from '../support/process.ts'
import type { Sandbox } from '../support/sandbox.ts'
import { scenario, scenarios } from '../support/scenario.ts'

async function assertInstalls(t: Sandbox, source: string): Promise<void> {
  const prefix = join(t.dir, 'installed')
  await output('npm', ['install', '--global', '--offline', '--prefix', prefix, source], {
    env: t.env,
    cwd: t.dir,
  })
  await assertExit(
    t.spawn(join(prefix, 'bin/steady-helm'), [
      'deploy',
      'shop',
      t.chart([ECHO]),
      '-n',
      t.namespace,
      '--set',
      'from=installed',
    ]),
    0,
  )
  assert.deepEqual((await echoed(t)).values, { from: 'installed' })
}

scenarios('the CLI', () => {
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
})
