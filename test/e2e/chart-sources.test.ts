import assert from 'node:assert/strict'
import { copyFileSync, existsSync, readFileSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { annotations, assertStatus } from '../support/assertions.ts'
import { echoed, packageEcho } from '../support/chart-echo.ts'
import { REGISTRY_LOGIN, logIn, startRegistry, withoutRegistry } from '../support/chart-registry.ts'
import { ChartRepository, REPOSITORY_LOGIN } from '../support/chart-repository.ts'
import { configMap } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import type { Sandbox } from '../support/sandbox.ts'

type Login = typeof REPOSITORY_LOGIN
const asInputs = ({ username, password }: Login): object => ({
  'repo-username': username,
  'repo-password': password,
})
const PLAIN_HTTP = { 'helm-args': '--plain-http' }

/** Every file in which Helm keeps the user's repositories and logins. */
function helmConfiguration(t: Sandbox): string[][] {
  const folders = ['.config/helm', '.docker'].map((name) => join(t.dir, name)).filter(existsSync)
  const entries = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  )
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
  return paths.map((path) => [path, readFileSync(path, 'utf8')])
}

function dependingOn(t: Sandbox, repository: string): string {
  const chart = {
    apiVersion: 'v2',
    name: 'shop',
    version: '1.0.0',
    dependencies: [{ name: 'echo', version: '^1.0.0', repository }],
  }
  return t.chart([configMap('parent')], { files: { 'Chart.yaml': chart } })
}

scenarios('chart sources', () => {
  scenario.both(
    'a registry takes the given login, or that of an earlier step, and keeps no new one',
    async (t) => {
      const { host, chart } = await startRegistry(t, ['1.0.0', '1.1.0'])
      const wrong = await t.deploy(chart, {
        inputs: { ...PLAIN_HTTP, ...asInputs({ ...REGISTRY_LOGIN, password: 'not-the-password' }) },
      })
      assertStatus(wrong, 'refused')
      assert.match(wrong.outputs.reason, /401|unauthori[sz]ed|login|password/i)

      const inputs = { ...PLAIN_HTTP, ...asInputs(REGISTRY_LOGIN), 'chart-version': '1.0.0' }
      assertStatus(await t.deploy(chart, { inputs }), 'deployed')
      assert.equal((await echoed(t)).version, '1.0.0')
      assert.deepEqual(helmConfiguration(t), [])

      await logIn(host, t.env)
      const before = helmConfiguration(t)
      const latest = await t.deploy(chart, { inputs: PLAIN_HTTP })
      assertStatus(latest, 'deployed')
      assert.equal((await echoed(t)).version, '1.1.0')
      assert.match(annotations(latest, 'warning').join('\n'), /1\.1\.0/)
      assert.deepEqual(helmConfiguration(t), before)
    },
    { skip: withoutRegistry },
  )

  scenario.helm3('a repository with a login is retried, and its chart fetched once', async (t) => {
    const repository = await ChartRepository.start(t, ['1.0.0', '1.1.0'], { login: true })
    repository.failures = 1
    const inputs = { repo: repository.url, 'chart-version': '1.0.0', ...asInputs(REPOSITORY_LOGIN) }
    const result = await t.deploy('echo', { inputs })
    assertStatus(result, 'deployed')
    assert.equal((await echoed(t)).version, '1.0.0')
    assert.deepEqual([repository.failures, repository.downloads], [0, 1])
    assert.deepEqual(
      annotations(result, 'warning').filter((text) => text.includes('chart-version')),
      [],
    )
    assert.deepEqual(helmConfiguration(t), [])
  })

  scenario.helm3(
    "a folder's missing dependencies are built at the versions of Chart.lock",
    async (t) => {
      const repository = await ChartRepository.start(t, ['1.0.0'])
      const folder = dependingOn(t, repository.url)
      await t.helm('dependency', 'update', folder)
      rmSync(join(folder, 'charts'), { recursive: true })
      await repository.publish('1.1.0')
      const [lock, before] = [
        readFileSync(join(folder, 'Chart.lock'), 'utf8'),
        helmConfiguration(t),
      ]

      assertStatus(await t.deploy(folder), 'deployed')
      assert.equal((await echoed(t)).version, '1.0.0')
      assert.equal(readFileSync(join(folder, 'Chart.lock'), 'utf8'), lock)
      assert.deepEqual(helmConfiguration(t), before)
    },
  )

  scenario(
    "an earlier step's repository serves a chart and a dependency, with its login",
    async (t) => {
      const repository = await ChartRepository.start(t, ['1.0.0'], { login: true })
      await t.helm(
        'repo',
        'add',
        'team',
        repository.url,
        '--username',
        REPOSITORY_LOGIN.username,
        '--password',
        REPOSITORY_LOGIN.password,
      )
      const before = helmConfiguration(t)
      const named = await t.deploy('team/echo')
      assertStatus(named, 'deployed')
      assert.match(annotations(named, 'warning').join('\n'), /1\.0\.0/)

      await repository.publish('1.1.0')
      assertStatus(await t.deploy(dependingOn(t, repository.url)), 'deployed')
      assert.equal((await echoed(t)).version, '1.1.0')
      assert.deepEqual(helmConfiguration(t), before)
    },
  )

  scenario('a wrong password and a missing version are refused with the cause', async (t) => {
    const { url } = await ChartRepository.start(t, ['1.0.0'], { login: true })
    const mistakes: [object, RegExp][] = [
      [{ 'repo-password': 'not-the-password' }, /401|unauthori[sz]ed/i],
      [{ 'chart-version': '9.9.9' }, /9\.9\.9/],
    ]
    for (const [mistake, cause] of mistakes) {
      const result = await t.deploy('echo', {
        inputs: { repo: url, ...asInputs(REPOSITORY_LOGIN), ...mistake },
      })
      assertStatus(result, 'refused')
      assert.match(result.outputs.reason, cause)
    }
    assert.deepEqual(await t.history(), [])
  })

  scenario('a URL is fetched once', async (t) => {
    const repository = await ChartRepository.start(t, ['1.2.0'])
    assertStatus(await t.deploy(`${repository.url}/echo-1.2.0.tgz`), 'deployed')
    assert.equal((await echoed(t)).version, '1.2.0')
    assert.equal(repository.downloads, 1)
  })

  scenario(
    'an archive is found from the workspace, under a name with spaces and accents',
    async (t) => {
      copyFileSync(await packageEcho(t, '1.3.0'), t.file('mes paquets/écho.tgz', ''))
      assertStatus(await t.deploy('mes paquets/écho.tgz'), 'deployed')
      assert.equal((await echoed(t)).version, '1.3.0')
    },
  )

  scenario('a URL can need a login', async (t) => {
    const { url } = await ChartRepository.start(t, ['1.2.0'], { login: true })
    assertStatus(await t.deploy(`${url}/echo-1.2.0.tgz`), 'refused')
    assertStatus(
      await t.deploy(`${url}/echo-1.2.0.tgz`, { inputs: asInputs(REPOSITORY_LOGIN) }),
      'deployed',
    )
  })
})
