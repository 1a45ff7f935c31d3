import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { differenceOf } from '../../../src/release/plan/diff.ts'
import { diffComment, previewComment } from '../../../src/report/comment.ts'
import { withDiff } from '../../../src/report/diff.ts'
import { publishable } from '../../../src/report/publishable.ts'
import { Redactor } from '../../../src/secrets/redactor.ts'
import { summaryOf } from '../../../src/report/summary.ts'
import { cleaned, withoutCommands } from '../../../src/report/text.ts'

const hiding = (...secrets) => {
  const redactor = new Redactor()
  redactor.add(secrets)
  return redactor
}
const base64 = (text) => Buffer.from(text).toString('base64')
const BASE = {
  action: 'deploy',
  release: 'shop',
  namespace: 'prod',
  changed: false,
  warnings: [],
  remarks: [],
  blips: 0,
  seconds: 3,
}
const failure = (text, more?) => ({
  ...{
    ...BASE,
    status: 'rolled-back',
    reason: `Deployment/web: ${text}`,
    revision: 3,
    rolledBackTo: 1,
    notes: text,
    warnings: [text],
  },
  evidence: [
    {
      object: 'Deployment/web',
      pods: ['web-a'],
      containers: [text],
      events: [text],
      log: { container: 'app', text: `${text} from the log` },
    },
  ],
  objects: [{ kind: 'Deployment', name: 'web', state: 'waiting', message: text }],
  ...more,
})

describe('the redactor', () => {
  it('hides any secret, plain, quoted, or in base64 at any offset', () => {
    const secrets = fc.string({
      minLength: 8,
      maxLength: 40,
      unit: fc.constantFrom(...'abcXYZ019"\\/+=&é語'),
    })
    const property = fc.property(
      secrets,
      fc.constantFrom('', '-', '--', 'user:'),
      (secret, before) => {
        const redactor = hiding(secret)
        assert.equal(
          redactor.redact(`<${secret}> ${JSON.stringify(secret)} ${encodeURIComponent(secret)}`),
          '<***> "***" ***',
        )
        const encoded = base64(`${before}${secret}!`)
        const rest = redactor.redact(encoded).replace('***', '')
        assert(rest.length <= base64(before).length + 8 && rest.length < encoded.length, rest)
      },
    )
    return fc.assert(property, { seed: 11, numRuns: 500 })
  })

  for (const [name, secrets, text, expected] of [
    ['overlapping secrets', ['abcdefgh', 'efghijkl'], 'abcdefghijkl', '***'],
    ['one line of several', ['first line\nsecond line'], '> second line', '> ***'],
    [
      'the password of a connection string',
      ['postgres://app:hunter22@db/shop'],
      'bad password hunter22',
      'bad password ***',
    ],
    [
      'one entry of a file',
      ['MODE=strict\nSTRIPE_SK=sk_live_abcdefgh'],
      'strict sk_live_abcdefgh',
      'strict ***',
    ],
    ['a text as a schema error quotes it', ["hunt'er22"], "'hunt\\'er22'", "'***'"],
    ['a number as Helm prints it', [12345678], '1.2345678e+07 12345678', '*** ***'],
    ['nothing that is too short', ['admin', true], 'admin true', 'admin true'],
    ['a secret split by colour codes', ['hunter22'], 'hunt\u001b[1mer22', '***'],
  ]) {
    it(`hides ${name}`, () => assert.equal(cleaned(hiding(...secrets), text), expected))
  }

  it('works before anything is cut, and leaves the status alone', () => {
    const secret = 'Z'.repeat(3000)
    const outcome = publishable(failure(`a ${secret}`), hiding(secret, 'rolled-back'))
    assert.doesNotMatch(JSON.stringify(outcome), /ZZ/)
    assert.equal(outcome.status, 'rolled-back')
  })
})

describe("others' text", () => {
  const pieces = [
    '::error::x',
    '  ::add-mask::x',
    '##[error]x',
    '\r',
    '\n',
    '\n\n',
    '```',
    '````\n',
    '~~~',
    '@octocat',
    '<img src=x>',
    '</details>',
    '[a](http://a.test)',
    '|',
    '# big',
    '\\',
    '`',
    ':',
    '\u001b[0m',
    '&#64;octocat',
  ]
  const hostile = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join(''))
  const shapeOf = (markdown) => marked.parse(markdown).match(/<\/?(?!a\b)\w+/g)

  it('gives the runner no command', () => {
    const property = fc.property(hostile, (text) =>
      assert.doesNotMatch(withoutCommands(cleaned(hiding(), text)), /^\s*::|##\[|\r/m),
    )
    return fc.assert(property, { seed: 12, numRuns: 1000 })
  })

  it('changes nothing of the Markdown around it, and mentions nobody', () => {
    const property = fc.property(hostile, (text) => {
      const [tame, wild] = ['x', `x${text}`].map((words) => ({
        ...publishable(failure(words), hiding()),
        problems: undefined,
      }))
      for (const render of [summaryOf, (outcome) => previewComment(outcome, {})]) {
        assert.deepEqual(shapeOf(render(wild)), shapeOf(render(tame)))
        assert.doesNotMatch(
          marked.parse(render(wild)).replace(/<pre>[^]*?<\/pre>/g, ''),
          /(@|&#64;)octocat/,
        )
      }
    })
    return fc.assert(property, { seed: 13, numRuns: 200 })
  })
})

describe('the summary and the comments', () => {
  it('give the result, the cause and the next step in five lines', () => {
    assert.match(
      summaryOf(failure('it crashed')).split('\n').slice(0, 5).join(' '),
      /rolled back to revision 1.*it crashed.*Next/,
    )
  })

  it("keep a pod's log out of a comment", () =>
    assert.doesNotMatch(previewComment(failure('it crashed'), {}), /from the log/))

  it('drop detail to fit, and never the verdict or a loss of data', () => {
    const change = (name) => ({
      change: 'changed',
      kind: 'ConfigMap',
      name,
      diff: '+語'.repeat(9000),
    })
    const changes = [
      ...Array.from({ length: 3000 }, (_, index) => change(`page-${index}`)),
      { ...change('disk'), change: 'removed', holdsData: true },
    ]
    const outcome = { ...BASE, status: 'planned', reason: '', changed: true, changes }
    for (const [text, limit] of [
      [summaryOf(outcome), 2 ** 20],
      [diffComment(outcome, {}), 65_300],
    ]) {
      assert(Buffer.byteLength(text) <= limit)
      assert.match(text, /3001 objects of shop would change[^]*CAUTION[^]*disk[^]*left out/)
    }
  })
})

describe('a diff', () => {
  const diff = (kind, before, after, { secrets = [], isOpaque = false } = {}) => {
    const [old, fresh] = [before, after].map((data) => ({
      apiVersion: 'v1',
      kind,
      metadata: { name: 'a' },
      data,
    }))
    return withDiff(differenceOf(old, fresh), hiding(...secrets), isOpaque)
      .diff.split('\n')
      .filter((line) => /^[-+]/.test(line))
  }
  const MASKED = ['-  b: (hidden, before)', '+  b: (hidden, changed)']

  it('shows plain fields', () =>
    assert.deepEqual(diff('ConfigMap', { a: 'x', b: 'p' }, { a: 'x', b: 'q' }), [
      '-  b: p',
      '+  b: q',
    ]))
  it("shows a Secret's data only as changed or not", () =>
    assert.deepEqual(diff('Secret', { a: 'x', b: 'p' }, { a: 'x', b: 'q' }), MASKED))
  it('does so for every field when a plugin read the values', () =>
    assert.deepEqual(
      diff('ConfigMap', { a: 'x', b: 'p' }, { a: 'x', b: 'q' }, { isOpaque: true }),
      MASKED,
    ))
  it('still shows that a redacted value changed', () => {
    assert.match(
      diff(
        'ConfigMap',
        { b: 'hunter11' },
        { b: 'hunter22' },
        { secrets: ['hunter11', 'hunter22'] },
      ).join('\n'),
      /^-.*\*\*\*.*\n\+.*\*\*\*.*changed/,
    )
  })
})
