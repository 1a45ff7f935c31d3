import assert from 'node:assert/strict'
import { test } from 'node:test'
import { load } from 'js-yaml'
import { describeUnread } from '../../../../src/readiness/diagnostics/unread.ts'
import { readinessOf } from '../../../../src/readiness/rules/readiness.ts'
import { compile, ruleFor } from '../../../../src/readiness/rules/user-rules.ts'
import { kind, says } from './cases.ts'

const TYPE = { apiVersion: 'example.com/v1', kind: 'Widget' }
const widget = kind(TYPE.apiVersion, TYPE.kind)
const MODE = {
  current: "status.mode == 'Serving'",
  failed: "status.mode == 'Lost'",
  inProgress: 'has(status.busy)',
}
const every = (status) =>
  `status.conditions.filter(e, e.type == 'Fed').all(e, e.status == '${status}')`
const FED = { current: every('True'), failed: every('False') }
const COUNTED = { current: 'status.up + 1 > spec.size && status.load < 0.9' }

for (const [rule, status, state, message = /./] of [
  [MODE, { mode: 'Serving', ...says('Ready=False') }, 'ready'],
  [MODE, { mode: 'Warming', ...says('Ready=True') }, 'waiting', /"current" is false: status.mode/],
  [MODE, { mode: 'Lost' }, 'failed'],
  [MODE, { mode: 'Lost', busy: true }, 'waiting', /inProgress/],
  [MODE, { mode: 'Lost', observedGeneration: 1 }, 'waiting', /generation/],
  [MODE, { mode: 'Serving', observedGeneration: 1 }, 'waiting', /generation/],
  [MODE, {}, 'waiting', /cannot be evaluated.*mode/],
  [MODE, undefined, 'waiting', /cannot be evaluated.*status/],
  [FED, says('Fed=True@2', 'Walked=True@1'), 'ready'],
  [FED, says('Fed=True@1'), 'waiting', /generation/],
  [FED, says('Fed=False@1'), 'waiting', /generation/],
  [FED, says('Walked=True'), 'waiting', /both true/],
  [{ current: every('True') }, says('Walked=True'), 'waiting', /not reported Fed/],
  [FED, says('Fed=False', 'Ready=False:Starved'), 'failed', /Starved/],
  [
    { ...FED, failed: every('True').replace('Fed', 'Lost') },
    says('Fed=True@2', 'Lost=False@1'),
    'ready',
  ],
  [
    { current: 'size(status.parents[0].conditions) > 0' },
    { parents: [says('Fed=True@1')] },
    'waiting',
    /generation/,
  ],
  [COUNTED, { up: 2, load: 0.5 }, 'ready'],
  [COUNTED, { up: 1, load: 0.5 }, 'waiting', /is false/],
  [{ current: 'status.mode' }, { mode: 'Serving' }, 'waiting', /neither true nor false/],
]) {
  test(`by ${rule.current}, ${JSON.stringify(status)} is ${state}`, async () => {
    const facts = { rule: await compile({ ...TYPE, ...rule }) }
    const verdict = readinessOf(widget({ size: 2 }, status), facts)
    assert.equal(verdict.state, state, verdict.message)
    assert.match(verdict.message, message)
  })
}

for (const failed of ["status.mode = 'Lost'", 'status.(', "'Lost'", 'status.mode.nonsense()']) {
  test(`the expression ${failed} is refused`, () =>
    assert.rejects(compile({ ...TYPE, current: 'true', failed }), /"failed" of Widget/))
}

test("the rule for a kind beats its group's, in any version", () => {
  const rules = [{ apiVersion: 'example.com/v2' }, { ...TYPE, apiVersion: 'example.com/v1beta1' }]
  assert.equal(ruleFor(TYPE, rules), rules[1])
  assert.equal(ruleFor({ ...TYPE, kind: 'Gadget' }, rules), rules[0])
  assert.equal(ruleFor({ ...TYPE, apiVersion: 'example.org/v1' }, rules), undefined)
})

for (const status of [
  { mood: 'Purring' },
  { id: 7, inner: { 'odd-state': 'a "b"\nc' } },
  { parts: [{ up: false }] },
  { ports: { 80: { in: 'use' } } },
  { token: 'abc', mood: 'Purring' },
  says('Fed=False', 'Walked=True'),
]) {
  test(`the rule that is offered for ${JSON.stringify(status)} is true of it`, async () => {
    const [rule] = load(describeUnread(widget({}, status)).rule)
    assert.equal((await compile(rule))(widget({}, status)).state, 'ready')
  })
}

test('a status that says nothing is not an unread one', () => {
  for (const status of [undefined, {}, { observedGeneration: 2, conditions: [] }]) {
    assert.equal(describeUnread(widget({}, status)), undefined)
  }
})

test('an unread status is shown without what looks like a credential', () => {
  const status = { adminPassword: 's3cr3t', at: [{ url: 'postgres://app:s3cr3t@db/app' }], id: 7 }
  const { text, rule } = describeUnread(widget({}, status))
  assert.doesNotMatch(text + rule, /s3cr3t/)
  assert.match(text, /postgres:\/\/app:\*+@db/)
  assert.match(rule, /status.id == 7/)
})
