import assert from 'node:assert/strict'
import { test } from 'node:test'
import type { KubeObject } from '../../../../src/kube/object.ts'
import { readinessOf } from '../../../../src/readiness/rules/readiness.ts'
import type { State } from '../../../../src/readiness/verdict.ts'

export type Case = [name: string, object: KubeObject, state: State, message?: RegExp]
export type Make = (spec?: object, status?: unknown, metadata?: object) => KubeObject

/** Objects are at generation 2, so that a status can be stale. */
export function kind(apiVersion: string, kind: string): Make {
  return (spec = {}, status = undefined, metadata = {}) => ({
    apiVersion,
    kind,
    metadata: { name: 'shop', generation: 2, ...metadata },
    spec,
    status,
  })
}

/**
 * A status from conditions written as `Type=Status`, `Type=Status:Reason` or
 * `Type=Status@generation`.
 */
export function says(...conditions: string[]): { conditions: object[] } {
  return {
    conditions: conditions.map((written) => {
      const [, type, status, reason, generation] =
        /^(\w+)=(\w+)(?::(\w+))?(?:@(\d+))?$/.exec(written) ?? []
      return { type, status, reason, observedGeneration: generation && Number(generation) }
    }),
  }
}

export function check(subject: string, cases: Case[]): void {
  for (const [name, object, state, message = /./] of cases) {
    test(`${subject}: ${name} is ${state}`, () => {
      const verdict = readinessOf(object)
      assert.equal(verdict.state, state, verdict.message)
      assert.match(verdict.message, message)
    })
  }
}
