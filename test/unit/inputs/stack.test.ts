import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, describe, it } from 'node:test'
import { parseStep } from '../../../src/inputs/stack/settings.ts'

const folder = mkdtempSync(join(tmpdir(), 'stack-'))
after(() => rmSync(folder, { recursive: true }))

const parse = (stack, step = {}) => parseStep({ stack, ...step }, { PASSWORD: 'a,b\nc' })
const withApi = (...lines) =>
  [
    'releases:',
    '  db:',
    '    chart: oci://charts.test/db',
    '  api:',
    '    chart: oci://charts.test/api',
  ]
    .concat(lines.map((line) => `    ${line}`))
    .join('\n')

function releasesOf(...input) {
  const { settings, problems } = parse(...input)
  assert.deepEqual(problems, [])
  return settings.stack.releases
}

function inFile(content) {
  writeFileSync(join(folder, 'shop.yaml'), content)
  return join(folder, 'shop.yaml')
}

describe('a mistake in a stack names the release, the place and the fix', () => {
  for (const [stack, problem, step] of [
    [
      withApi('timeuot: 1m'),
      /Release api \("stack", line 6\): "timeuot" .* Did you mean "timeout"/,
    ],
    [withApi('timeout: soon'), /Release api \("stack", line 6\): "timeout" is "soon"/],
    [withApi('needs: [bd]'), /line 6\): it needs "bd", .* Did you mean "db"/],
    [withApi('needs: api'), /api needs api/],
    [withApi('dry-run: true'), /"dry-run" holds for the whole stack/],
    [withApi('version: 1.0.0'), /Use "chart-version"/],
    [withApi('values: [a.yaml]'), /Files go in "value-files"/],
    [withApi('secret-set: { a: { env: MISSING } }'), /the variable MISSING, which is empty/],
    [withApi('chart: again'), /duplicated mapping key/],
    ['releases:\n  - name: db', /"releases" is a list/],
    ['releases:\n  db:\n', /Release db .*"chart" is required/],
    [`timeout: 1m\n${withApi()}`, /line 1, "timeout" is no key of a stack/],
    ['missing.yaml', /missing.yaml, which does not exist/],
    [withApi(), /"only" names "apj".* Did you mean "api"/, { only: 'apj' }],
    [withApi(), /name it in "only"/, { release: 'api' }],
    [withApi(), /each release of a stack counts its own/, { action: 'rollback', revision: '3' }],
    ['', /"only" has no effect/, { release: 'a', chart: 'b', only: 'a' }],
  ]) {
    it(problem.source, () => assert.match(parse(stack, step).problems.join('\n'), problem))
  }
})

describe('the keys of a release', () => {
  it("come after the step's inputs", () => {
    const step = { timeout: '1m', values: 'a: 1', set: 'a=1\nb=1', 'wait-exclude': 'Job/*' }
    const own = ['timeout: 2m', 'values: { a: 2 }', 'set: { b: 2 }', 'wait-exclude: [Pod/x]']
    const [db, api] = releasesOf(withApi(...own), step).map(({ settings }) => settings)
    assert.deepEqual([db.timeout, api.timeout], [60_000, 120_000])
    assert.deepEqual(
      api.values.map(({ text }) => text.trim()),
      ['a: 1', 'a: 2'],
    )
    assert.deepEqual(api.set, [
      { path: 'a', value: '1' },
      { path: 'b', value: '2' },
    ])
    assert.deepEqual(api.waitExclude, ['Job/*', 'Pod/x'])
  })

  it('keep unquoted values as they were written', () => {
    const scalars = ['yes', '0755', '1.10', '12345678901234567890', '1e3', 'null', '"1.10"', '"no"']
    const [, { settings }] = releasesOf(
      withApi('values:', ...scalars.map((text, index) => `  k${index}: ${text}`)),
    )
    assert.deepEqual(settings.values[0].text.match(/(?<=: ).*/g), scalars)
  })

  it('take a secret from the environment whole', () => {
    const [, { settings }] = releasesOf(withApi('secret-set: { auth.password: { env: PASSWORD } }'))
    assert.deepEqual(settings.secretSet, [{ path: 'auth.password', value: 'a,b\nc' }])
  })

  it('need no chart or secret for an action that deploys nothing', () => {
    const stack = 'releases: { db: { secret-set: { a: { env: MISSING } } } }'
    assert.equal(releasesOf(stack, { action: 'uninstall' }).length, 1)
  })
})

it('"only" keeps the order that runs through a release which it leaves out', () => {
  const stack = `${withApi('needs: db')}\n  web: { chart: oci://charts.test/web, needs: [api] }`
  const selected = releasesOf(stack, { only: 'web, db' }).filter(({ isSelected }) => isSelected)
  assert.deepEqual(
    selected.map(({ name, needs }) => [name, needs]),
    [
      ['db', []],
      ['web', ['db']],
    ],
  )
})

it('a file gives the same however it was saved', () => {
  const text = `${withApi('needs: [db]', 'values: { name: é }', 'verify-command: |', '  true', '  true')}\n`
  const clean = releasesOf(inFile(text))
  for (const saved of [
    `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    `# shop\n---\n${text}\n\n`,
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
  ]) {
    assert.deepEqual(releasesOf(inFile(saved)), clean)
  }
})
