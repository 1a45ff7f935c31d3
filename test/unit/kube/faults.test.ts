import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { faultOfReply } from '../../../src/kube/faults.ts'
import { Retryable } from '../../../src/runtime/retry.ts'

const faultOf = (code, message) => faultOfReply(code, JSON.stringify({ message }))

describe('a 500 is retried', () => {
  for (const [message, isRetried] of Object.entries({
    'etcdserver: leader changed': true,
    'something that nobody has seen before': true,
    'failed calling webhook "a.example.test": error decoding the response': true,
    'failed to convert new object to proper version: illegal base64 data at input byte 3': false,
    'failed to allocate requested HealthCheck NodePort 30001: provided port is already allocated': false,
    'etcdserver: request is too large': false,
    "The order in patch list: [map[name:A]] doesn't match $setElementOrder list": false,
  })) {
    it(`${isRetried ? 'for' : 'not for'} "${message}"`, () =>
      assert.equal(faultOf(500, message) instanceof Retryable, isRetried))
  }
})

describe('a rejected value', () => {
  const long = `${'x'.repeat(100)} "quoted}" ]{`
  const json = JSON.stringify({ Spec: { Command: [long] } })
  for (const [title, [quoted, shown]] of Object.entries({
    'is cut as JSON': [json, '{…}'],
    'is cut as a Go value': [
      `core.PodSpec{Args:[]string{${JSON.stringify(long)}}}`,
      'core.PodSpec{…}',
    ],
    'is cut as a Go map': [
      `map[string]string{"a":${JSON.stringify(long)}}`,
      'map[string]string{…}',
    ],
    'is cut as a list': [JSON.stringify([long]), '[…]'],
    'is cut as text': [JSON.stringify(json), '"…"'],
    'stays if it is short': ['{"app":"web"}', '{"app":"web"}'],
  })) {
    it(title, () => {
      const about = (value) =>
        `[a: Invalid value: ${value}: too long, b: Invalid value: ${value}: field is immutable]`
      assert.equal(faultOf(422, about(quoted)).message, about(shown))
    })
  }
})
