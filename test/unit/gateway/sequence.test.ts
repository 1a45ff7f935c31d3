import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Sequence } from '../../../src/gateway/sequence.ts'

const object = (name, annotations?) => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata: { name, namespace: 'prod', annotations },
})

/** `a+b` is one hook of two objects, and `a!` is deleted when it succeeds. */
const hooksOf = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((hook) => ({
      objects: hook
        .replace('!', '')
        .split('+')
        .map((name) => object(name)),
      isDeletedOnSuccess: hook.endsWith('!'),
    }))

/** Plays Helm's writes, and gives them back with `|` at the gate and `*` on those of hooks. */
function play(pre, post, writes) {
  const sequence = new Sequence()
  sequence.begin({ pre: hooksOf(pre), post: hooksOf(post) })
  const recognise = {
    create: (name) => sequence.onCreate(object(name)),
    unknown: (name) => sequence.onCreate(object(name, { 'helm.sh/hook': 'post-upgrade' })),
    delete: (name) => sequence.onDelete({ ...object(name), name, namespace: 'prod' }),
    record: (status) => sequence.onRecordUpdate(status),
  }
  const marked = writes.split(' ').map((write) => {
    const [verb, name] = write.split(':')
    const before = sequence.phase
    const isHook = recognise[verb](name)
    return `${before !== 'post' && sequence.phase === 'post' ? '|' : ''}${write}${isHook ? '*' : ''}`
  })
  return marked.join(' ')
}

describe('the gate', () => {
  for (const [name, pre, post, expected] of [
    ['is the closing write without hooks', '', '', 'create:web delete:old |record:deployed'],
    [
      "is a post hook's delete",
      '',
      'b',
      'create:web |delete:b* record:pending create:b* record:deployed',
    ],
    [
      'is its record update, if it is not deleted first',
      '',
      'b',
      'create:web |record:pending create:b*',
    ],
    [
      'comes after all pre hooks',
      'a b',
      '',
      'delete:a* record:pending create:a* record:pending create:b* create:web |record:deployed',
    ],
    [
      'comes after all objects of a list',
      'a+b',
      '',
      'record:pending create:a* create:b* |record:deployed',
    ],
    [
      'is not the clearing of a hook that is post too',
      'a!',
      'a!',
      'record:pending create:a* delete:a* |delete:a* record:pending create:a*',
    ],
    ['is found with nothing to apply', 'a', 'a', 'delete:a* record:pending create:a* |delete:a*'],
    [
      'is not an object that shares its name with a hook',
      'a',
      'a',
      'record:pending create:a* create:a |delete:a*',
    ],
    ['is never reached by an apply that fails', '', 'b', 'create:web record:failed'],
    ['is a hook that Helm creates with no warning', '', '', 'create:web |unknown:b*'],
  ]) {
    it(name, () => assert.equal(play(pre, post, expected.replace(/[|*]/g, '')), expected))
  }
})
