import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, describe, it } from 'node:test'
import { parseInputs } from '../../../src/inputs/settings.ts'
import { INPUTS } from '../../../src/inputs/table.ts'

const folder = mkdtempSync(join(tmpdir(), 'inputs-'))
after(() => rmSync(folder, { recursive: true }))
const file = (name, content = 'a: 1\n') => (
  writeFileSync(join(folder, name), content),
  join(folder, name)
)
const [plain, spaced, withComma] = [file('a.yaml'), file('é b.yaml'), file('c,d.yaml')]
const layers = ['10', 'a', 'b'].map((name) => file(`layer-${name}.yaml`))
const parse = (inputs, isClosing = false) =>
  parseInputs({ release: 'shop', chart: './shop', ...inputs }, isClosing ? 7 : undefined)
const bomb = Array.from(
  { length: 12 },
  (_, level) => `a${level}: &a${level} [${Array(9).fill(level ? `*a${level - 1}` : 'x')}]`,
).join('\n')

describe('an input with a default', () => {
  const { settings } = parse({})
  for (const [name, input] of Object.entries(INPUTS).filter(([, input]) => input.default)) {
    it(`reads as that if "${name}" is empty or invalid`, () => {
      assert.deepEqual(parse({ [name]: input.default }), { settings, problems: [] })
      assert.deepEqual(parse({ [name]: ' ' }), { settings, problems: [] })
      const invalid = parse({ [name]: 'non:sense' })
      assert.deepEqual(invalid.settings, settings)
      assert.equal(invalid.problems.length, 1)
    })
  }
})

describe('inputs as people type them', () => {
  for (const [typed, clean] of [
    [{ release: '\uFEFF shop \r\n' }, {}],
    [{ timeout: '300' }, {}],
    [{ 'helm-version': 'v4.2.0' }, { 'helm-version': '4.2.0' }],
    [{ 'pull-request': '#7' }, { 'pull-request': '7' }],
    [{ commit: 'ABCDEF1' }, { commit: 'abcdef1' }],
    [
      { preview: 'true', 'copy-secrets': '- ci/a, ci/b' },
      { preview: 'true', 'copy-secrets': 'ci/a\nci/b' },
    ],
    [{ 'value-files': `${folder}/layer-*.yaml` }, { 'value-files': layers.join('\n') }],
    [
      { 'value-files': `${folder}/layer-{b,10}.yaml,${plain}` },
      { 'value-files': `${layers[0]},${layers[2]},${plain}` },
    ],
    [{ 'stable-for': '0', 'verify-command': ' \r\n' }, {}],
    [{ 'verify-command': 'a\r\nb\r\n' }, { 'verify-command': 'a\nb\n' }],
    [{ timeout: '', validate: ' ', 'fail-fast': '' }, {}],
    [{ timeout: '1h 30m' }, { timeout: '5400' }],
    [{ timeout: '1.5H' }, { timeout: '90m' }],
    [{ atomic: 'FALSE' }, { 'rollback-on-failure': 'false', 'cleanup-on-fail': 'false' }],
    [{ set: '\r\n a = 1 \r\n\r\n# note\r\nb=2' }, { set: 'a=1\nb=2' }],
    [
      { 'value-files': JSON.stringify([plain, spaced], null, 1) },
      { 'value-files': `${plain}\n${spaced}` },
    ],
    [{ 'value-files': `${plain}, ${spaced},` }, { 'value-files': `- ${plain}\n- "${spaced}"` }],
    [
      { 'helm-args': '--description "a b" \\\n  --force' },
      { 'helm-args': "--description 'a b' --force" },
    ],
  ]) {
    it(JSON.stringify(typed), () =>
      assert.deepEqual(parse(typed), { ...parse(clean), problems: [] }),
    )
  }

  it('a file whose name has a comma is one file', () =>
    assert.deepEqual(
      parse({ 'value-files': withComma }).settings.values.map(({ name }) => name),
      [withComma],
    ))
  it('a UTF-16 file is read', () =>
    assert.equal(
      parse({ 'value-files': file('wide.yaml', Buffer.from('\uFEFFa: é\r\n', 'utf16le')) }).settings
        .values[0].text,
      'a: é\n',
    ))
  it('values are untouched', () =>
    assert.equal(
      parse({ values: '  a: yes\n  b: 0755' }).settings.values[0].text,
      '  a: yes\n  b: 0755',
    ))
  it('a closed preview needs no chart or files', () =>
    assert.deepEqual(
      parse({ chart: '', preview: 'true', 'value-files': 'gone.yaml' }, true).problems,
      [],
    ))
})

describe('`revision`', () => {
  for (const [typed, revision, revisionCommit] of [
    ['12', 12, undefined],
    ['0', undefined, undefined],
    ['1234567', 1234567, '1234567'],
    ['0e12345', undefined, '0e12345'],
    ['A'.repeat(40), undefined, 'a'.repeat(40)],
  ]) {
    it(typed, () => {
      const { settings } = parse({ action: 'rollback', revision: typed })
      assert.deepEqual([settings.revision, settings.revisionCommit], [revision, revisionCommit])
    })
  }
})

describe('a line that Helm or a shell would read differently', () => {
  for (const [line, instead] of [
    ['tag=v2,replicas=3', 'these lines: tag=v2 and replicas=3'],
    ['a=1, b.c[0]=2', 'these lines: a=1 and b.c[0]=2'],
    ['hosts={a,b}', 'these lines: hosts[0]=a and hosts[1]=b'],
    ['hosts={a.test}', 'hosts[0]=a.test'],
    ['hosts={a,b},x=1', 'these lines: hosts[0]=a and hosts[1]=b and x=1'],
    ['hosts={"a","b"}', 'these lines: hosts[0]=a and hosts[1]=b'],
    ['url=https://a.test/?a=1,b=2', 'these lines: url=https://a.test/?a=1 and b=2'],
    ['hosts=a\\,b', 'hosts=a,b'],
    ['tag="1.10"', 'tag=1.10'],
  ]) {
    it(`${line} is refused with what to write`, () => {
      for (const input of ['set', 'set-string']) {
        assert(
          parse({ [input]: line })
            .problems.join()
            .includes(`Write ${instead} instead`),
        )
      }
    })
  }

  for (const [input, line] of [
    ['set', 'hosts=a.test,b.test'],
    ['set', 'options=-Xmx1g, -Xms1g'],
    ['set', 'options=-Da=1,-Db=2'],
    ['set', 'selector=app=web,tier=db'],
    ['set', 'config={"a":1,"b":2}'],
    ['set', 'name={{ .Release.Name }}'],
    ['set', 'pattern=\\d\\,\\d'],
    ['secret-set', 'password={a,b}'],
    ['secret-set', 'dsn=redis:6379,password=x'],
  ]) {
    it(`${line} in ${input} is one value`, () => {
      const { problems, settings } = parse({ [input]: line })
      const [{ path, value }] = [...settings.set, ...settings.secretSet]
      assert.deepEqual([problems, `${path}=${value}`], [[], line])
    })
  }

  for (const inputs of [
    { 'secret-set': 'db.pw=swordfish,mq.pw=hunter22' },
    { 'secret-set': 'user=swordfish,password=hunter22' },
    { set: 'db.password=swordfish,kq=hunter22' },
  ]) {
    it(`${JSON.stringify(inputs)} is refused without being quoted`, () => {
      const problem = parse(inputs).problems.join()
      assert.match(problem, /(own|per) line/)
      assert.doesNotMatch(problem, /swordfish|hunter22/)
    })
  }
})

describe('inputs that are refused', () => {
  for (const [inputs, problem] of [
    [{ 'value-files': `${folder}/none-*.yaml` }, /matches no file/],
    [{ 'secret-set': 'key=-----BEGIN\nMIIEvQIBADANBgkqhkiG9w0BAQEF==' }, /entry 2.*secret-values/],
    [{ 'helm-version': 'latest' }, /such as 4\.2\.0/],
    [{ 'helm-download-url': 'https://mirror.test' }, /without "helm-version"/],
    [{ commit: 'main' }, /SHA/],
    [{ action: 'rollback', revision: 'abc' }, /at least 7 digits/],
    [{ 'pull-request': '0' }, /pull request's number/],
    [{ 'copy-secrets': 'ci/login' }, /only for "preview: true"/],
    [{ preview: 'true', 'copy-secrets': 'login' }, /namespace\/name/],
    [{ set: '"tag=v2"' }, /no quotes around it/],
    [{ 'restart-exclude': 'web' }, /"restart-exclude".*Kind\/name/],
    [{ restart: 'true' }, /never, config-changed or always/],
    [{ release: '' }, /"release" is required/],
    [{ 'verify-urls': 'shop.example.com/health' }, /"verify-urls".*number 1.*https:/],
    [{ 'verify-urls': 'https://a.test\nservice/web/health' }, /number 2.*NAME:PORT/],
    [{ 'verify-urls': 'https://a.test/,https://b.test/' }, /one per line/],
    [{ 'verify-timeout': '0' }, /"verify-timeout" must be between/],
    [
      { 'rollback-on-job-failure': 'true', 'job-status': 'success', atomic: 'false' },
      /contradicts/,
    ],
    [{ 'rollback-on-job-failure': 'true' }, /"job-status" is empty/],
    [{ release: 'My_Shop' }, /"release".*lower-case/],
    [{ release: 'a'.repeat(54) }, /at most 53/],
    [{ values: 'image.tag=1.2' }, /"values".*key=value.*"set"/],
    [{ values: 'a: 1\nimage.tag=1.2' }, /key=value/],
    [{ values: 'values.yaml' }, /value-files/],
    [{ values: bomb }, /alias/],
    [{ values: `a: &a ${'x'.repeat(100_000)}\nb: [${Array(2500).fill('*a')}]` }, /64 MiB/],
    [{ values: `a: ${'x'.repeat(128 * 1024)}` }, /128 KiB/],
    [{ 'verify-headers': 'Bearer hunter22' }, /^(?!.*hunter22).*number 1.*Name: value/],
    [{ 'verify-headers': 'https://shop.test' }, /Name: value/],
    [{ 'verify-headers': 'Authorization: Bearer ' }, /no value.*secret exists/],
    [{ 'verify-headers': 'A: 1\na: 2' }, /number 2.*repeats/],
    [{ 'verify-headers': 'A: “1”' }, /ASCII/],
    [{ 'verify-headers': 'Host: https://shop.test/' }, /not a host/],
    [{ 'verify-headers': 'Upgrade: websocket' }, /Leave it out/],
    [{ 'secret-values': 'password: [hunter22' }, /^(?!.*hunter22).*not valid YAML.*line/],
    [{ 'value-files': 'missing.yaml' }, /missing.yaml.*does not exist/],
    [{ set: 'image.tag: 1' }, /path=value/],
    [{ timeout: '5 minutes' }, /"timeout".*5m/],
    [{ timeout: '1 30' }, /"timeout"/],
    [{ timeout: '0' }, /"timeout"/],
    [{ test: 'maybe' }, /true or false/],
    [{ atomic: 'true', 'rollback-on-failure': 'false' }, /contradicts/],
    [{ task: 'remove' }, /another action.*action: uninstall/],
    [{ revision: '3' }, /action: rollback/],
    [{ 'wait-exclude': 'web' }, /Kind\/name/],
    [{ 'repo-username': 'ci' }, /"repo-password" is empty/],
    [{ 'helm-args': '--description "a' }, /quotes/],
  ]) {
    it(JSON.stringify(inputs).slice(0, 60), () =>
      assert.match(parse(inputs).problems.join('\n'), problem),
    )
  }

  it('are all named at once', () =>
    assert.equal(parse({ release: 'A', timeout: 'soon', crds: 'maybe' }).problems.length, 3))
})

it('reads headers as people type them', () => {
  const text =
    '\uFEFF- "Host: shop.test:8443"\r\n# a note\r\n\r\n  X-Tag :a#b \r\nIf-Match: "1", "2"\nX-Key: \'k\''
  assert.deepEqual(parse({ 'verify-headers': text }).settings.verify.headers, {
    host: 'shop.test:8443',
    'x-tag': 'a#b',
    'if-match': '"1", "2"',
    'x-key': 'k',
  })
})
