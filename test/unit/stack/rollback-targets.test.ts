import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { hashOfNames } from '../../../src/release/storage/history/labels.ts'
import { afterDeployOf, beforeLastDeploy } from '../../../src/stack/rollback-targets.ts'

/**
 * Each word is a revision: the digit of the deploy that made it, with `!` if it failed, `d` if the
 * stack had only db, and `p` if it
 * was plain Helm's, or `<N` for a rollback to revision N. `-` has been pruned.
 */
function historyOf(name, text) {
  const entries = []
  for (const [index, word] of text.replace('*', '').split(' ').filter(Boolean).entries()) {
    const number = index + 1
    const rollbackTo = word.startsWith('<') ? Number(word.slice(1)) : undefined
    const deploy = parseInt(word)
    const marks = {
      'steady-helm/mark': `run${deploy}-${number}`,
      'steady-helm/releases': hashOfNames(word.endsWith('d') ? ['db'] : ['api', 'db']),
      'steady-helm/commit': `${deploy}`.repeat(7),
    }
    const own = {
      content: 'the same',
      labels: { name, ...(!word.endsWith('p') && marks) },
      created: new Date((deploy || 0) * 60_000).toISOString(),
    }
    const later = rollbackTo && { ...entries[rollbackTo - 1], created: new Date(9e6).toISOString() }
    const status = word.endsWith('!') ? 'failed' : 'superseded'
    entries.push({ ...(later ?? own), number, status, description: '', rollbackTo, time: 0, word })
  }
  return {
    name,
    entries: entries.filter(({ word }) => word !== '-'),
    wasRolledBack: text.endsWith('*'),
  }
}

function assertTargets(choose, [db, api], expected) {
  const run = () => [...choose([historyOf('db', db), historyOf('api', api)]).byName.values()]
  if (expected instanceof RegExp) assert.throws(run, expected)
  else assert.deepEqual(run(), expected)
}

describe('what the deploy before the last one left', () => {
  for (const [title, histories, expected] of [
    ['has all that the last one changed as before', ['1 2', '1 2'], [1, 1]],
    ['has a skipped release as it is', ['1 2', '1 3'], ['stay', 1]],
    ['is not a deploy that was undone', ['1 2 4! <2', '1 3 4! <2'], ['stay', 1]],
    ['is one further back after a rollback', ['1 2', '1 3 <1'], [1, 'stay']],
    ['is before a failed deploy that was left', ['1 2', '1 3!'], ['stay', 1]],
    ['counts an upgrade by plain Helm as a deploy', ['1 3p', '1 2'], [1, 'stay']],
    ['lacks a release that the last one installed', ['1 2', '2'], [1, 'remove']],
    ['takes no notice of a release that is not installed', ['1 2', ''], [1]],
    ['is the rest of an interrupted rollback', ['1 2', '1 2 <1*'], [1, 'stay']],
    ['is reached once an interrupted rollback is finished', ['1 2', '1 3 <1*'], ['stay', 'stay']],
    ['is unknown if the history is pruned', ['1', '- 2'], /api .* no longer goes back/],
    ["is never without plain Helm's release", ['1', '2p'], /plain Helm has installed it/],
    ['is nothing after the first deploy', ['1', '1'], /use "action: uninstall"/],
    ['is nothing without a release', ['', ''], /nothing to roll back/],
  ]) {
    it(title, () => assertTargets(beforeLastDeploy, histories, expected))
  }
})

describe('what the deploy of a commit left', () => {
  for (const [title, histories, expected] of [
    ['has what it skipped as it was then', ['1 2 3', '1 3'], [2, 1]],
    ['may be live in part', ['1 2', '1 3'], ['stay', 1]],
    ['can be newer than what is live', ['1 2 <1', '1'], [2, 'stay']],
    ['lacks a release that the stack has gained since', ['1 2d 3', '3'], [2, 'remove']],
    ['is unknown for one that was installed again', ['1 2 3', '3'], /may have had api/],
    ['is unknown for one that is gone', ['1 2 3', ''], /may have had api/],
    ['is nothing if it failed', ['1 2! <1', '1'], /no release .* commit 2222222/i],
  ]) {
    it(title, () => assertTargets((all) => afterDeployOf('2222222', all), histories, expected))
  }
})
