import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, it } from 'node:test'

const ROOT = join(import.meta.dirname, '../..')
const ENV = {
  GITHUB_SERVER_URL: 'https://github.example.test',
  GITHUB_REPOSITORY: 'acme/steady-helm',
}

function inNewFolder(t) {
  const cwd = mkdtempSync(join(tmpdir(), 'release-'))
  t.after(() => rmSync(cwd, { recursive: true }))
  const env = { ...ENV, PATH: `${join(ROOT, 'scripts')}:${process.env.PATH}`, HOME: cwd }
  const run = (line) =>
    execFileSync('bash', ['-ec', line], { cwd, env, encoding: 'utf8', stdio: 'pipe' })
  return { cwd, run }
}

describe('a release', () => {
  it("has its version's section as notes, with links that work there", (t) => {
    const { cwd, run } = inNewFolder(t)
    const setVersion = (version) =>
      writeFileSync(join(cwd, 'package.json'), JSON.stringify({ version, type: 'module' }, null, 2))
    const section = '### New\n[a](docs/a.md#b) [c](https://c.example.test)'
    writeFileSync(
      join(cwd, 'CHANGELOG.md'),
      `## 2.1.10\nlater\n## 2.1.1\n${section}\n## 2.1.0\nolder`,
    )

    setVersion('2.1.1')
    assert.equal(
      run('release-notes v2.1.1'),
      '### New\n[a](https://github.example.test/acme/steady-helm/blob/v2.1.1/docs/a.md#b) [c](https://c.example.test)\n',
    )
    assert.throws(() => run('release-notes v2.1.0'), /package.json does not have the version/)
    setVersion('2.2.0')
    assert.throws(() => run('release-notes v2.2.0'), /no section "## 2.2.0"/)
  })

  it('moves the major tag forward, and never back', (t) => {
    const { run } = inNewFolder(t)
    run('git init --bare remote; git init; git remote add origin remote')
    run('git config user.name Test; git config user.email test@example.test')
    const tag = (name) =>
      run(
        `git commit --allow-empty -m ${name}; git tag -m ${name} ${name}; git push origin ${name}`,
      )
    const release = (name) => {
      tag(name)
      return run(`move-major-tag ${name} >&2; git -C remote log -1 --format=%s v2`).trim()
    }
    tag('v2.11.0')

    assert.deepEqual(['v2.9.0', 'v2.10.0', 'v2.9.1', 'v3.0.0'].map(release), [
      'v2.9.0',
      'v2.10.0',
      'v2.10.0',
      'v2.10.0',
    ])
  })

  it('is made by workflows whose actions are pinned', () => {
    const folder = join(ROOT, '.github/workflows')
    const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))
    const actions = texts.join('\n').match(/(?<=uses: )\w\S+/g)
    assert.deepEqual(
      actions.filter((action) => !/@[\da-f]{40}$/.test(action)),
      [],
    )
  })
})
