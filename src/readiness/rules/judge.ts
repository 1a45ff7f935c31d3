import type { KubeObject } from '../../kube/object.ts'
import type { Facts, Verdict } from '../verdict.ts'

export function judge(object: KubeObject, facts: Facts = {}): Verdict {
  return { state: facts.awaitsFirstUse ? 'noted' : 'silent', message: `no rule for ${object.kind}` }
}

export function hasReadiness(type: { apiVersion: string; kind: string }): boolean {
  return !isBuiltIn(type)
}

export function isBuiltIn(type: { apiVersion: string }): boolean {
  return !type.apiVersion.includes('.')
}
