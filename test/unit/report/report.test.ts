import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { differenceOf, undoing } from '../../../src/release/plan/diff.ts'
import { diffComment, previewComment } from '../../../src/report/comment.ts'
import { diffsOf } from '../../../src/report/diff.ts'
import { chatLineOf } from '../../../src/report/headline.ts'
import { publishable } from '../../../src/report/publishable.ts'
import { Redactor } from '../../../src/secrets/redactor.ts'
import { summaryOf } from '../../../src/report/summary.ts'
import { cleaned, withoutCommands } from '../../../src/report/text.ts'

const hiding = (...secrets) => {
  const redactor = new Redactor()
  redactor.add(secrets)
  return redactor
}
const BASE = {
  action: 'deploy',
  release: 'shop',
  namespace: 'prod',
  changed: false,
  warnings: [],
  remarks: [],
  timeline: [],
  blips: 0,
  seconds: 3,
}
const version = (revision, text) => ({
  ...{ revision, chart: text, appVersion: text, actor: text },
  ...{ images: [text], imagesByObject: { 'Deployment/web': [text] } },
})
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
  failed: version(2, text),
  live: version(3, text),
  cluster: `c${text}`,
  hooksRun: [{ hook: text, isCertain: true, log: text }],
  drift: [
    {
      kind: 'ConfigMap',
      name: 'a',
      fields: [text],
      changedBy: [{ manager: text, fields: [text] }],
    },
  ],
  overview: {
    ...{ podsReplaced: [text], driftUndone: [] },
    imageChanges: [{ object: text, from: text, to: text }],
    hooksToRun: [{ hook: text, events: [text] }],
    adopted: [{ object: text, from: text }],
  },
  sharedChanges: [{ objects: [text], diff: text }],
  history: [{ ...version(1, text), status: 'failed', time: '', cause: text }],
  timeline: [{ stage: 'deploy', name: text, start: 0, end: 1, hasFailed: true }],
  objects: [{ kind: 'Deployment', name: 'web', state: 'waiting', message: text }],
  ...more,
})

describe('what is published', () => {
  it('is redacted before anything is cut, but for the status', () => {
    const secret = 'Z'.repeat(3000)
    const outcome = publishable(failure(`a ${secret}`), hiding(secret, 'rolled-back'))
    assert.doesNotMatch(JSON.stringify(outcome), /ZZ/)
    assert.equal(outcome.status, 'rolled-back')
  })

  it('is redacted where colour codes split a secret', () =>
    assert.equal(cleaned(hiding('hunter22'), 'hunt\u001b[1mer22'), '***'))

  it('keeps an advised command whole, whatever a Secret holds', () => {
    const commands = ['helm history shop --namespace prod --kube-context eu-west-1', '# eu-west-1']
    const outcome = publishable(failure('x', { commands }), hiding('history', 'eu-west-1'))
    assert.deepEqual(outcome.commands, [commands[0], '# ***'])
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

  it('stays the name of one bar in the timeline', () => {
    const syntax = fc.constantFrom('title x', 'click a call b()', '%%{init}%%', ';', '#', ': done,')
    const property = fc.property(fc.oneof(hostile, syntax), (text) => {
      const chart = /```mermaid\n([^]*?)\n```/.exec(summaryOf(failure(text)))[1]
      assert.match(
        chart,
        /section Deploy\n {2}✗ [\w ./*()…-]+ :crit, active, [\dT:.-]+, [\dT:.-]+$/,
      )
    })
    return fc.assert(property, { seed: 14, numRuns: 300 })
  })

  it('calls nobody in a chat, on one line', () => {
    const line = chatLineOf(failure('<!channel>\n@here <@U1>', { cluster: 'eu' }))
    assert.match(line, /^❌ shop failed.*\(cluster eu, namespace prod\)\. Deployment.*U1>$/)
    assert.doesNotMatch(line, /<[!@]|@\w/)
  })
})

describe('the summary and the comments', () => {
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
  const withDiff = (difference, secrets, isOpaque) =>
    diffsOf({ differences: [difference], isOpaque }, secrets).changes[0]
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
  it('shows an image even then', () => {
    const [old, fresh] = ['app:1', 'app:2'].map((image) => ({
      ...{ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' } },
      spec: { containers: [{ image, name: 'main' }] },
    }))
    const { diff: text } = withDiff(differenceOf(old, fresh), hiding(), true)
    assert.match(text, /^-.*app:1\n\+.*app:2\n.*name: \(hidden\)/m)
  })
  it('hides a value that was set by hand where it may be secret', () => {
    const [stated, found] = [
      {
        level: 'info',
        dsn: 'hunter11',
        apiToken: 'none',
        db: 'none',
        args: ['--password', 'none'],
      },
      {
        level: 'debug',
        dsn: 'by-hand-1',
        apiToken: 'by-hand-2',
        db: 'pg://app:by-hand-3@db',
        args: ['--password', 'by-hand-4'],
      },
    ].map((data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data }))
    const { diff: text } = withDiff(undoing({ stated, found }, stated), hiding('hunter11'), false)
    assert.match(text, /^- {2}level: debug/m)
    assert.doesNotMatch(text, /by-hand/)
  })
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
