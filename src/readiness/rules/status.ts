// Any controller can write a status, so every read here accepts any JSON.
import type { KubeObject } from '../../kube/object.ts'
import type { Facts, Verdict } from '../verdict.ts'

export interface Condition {
  type: string
  /** `True`, `False` or `Unknown` however the controller spelt them, or else its own word. */
  status: string
  reason: string
  message: string
  /** When the controller last wrote it. */
  time: string
  observedGeneration?: number
}

export function field(value: unknown, ...path: string[]): unknown {
  return path.reduce(
    (at, key) => (at && typeof at === 'object' ? (at as Record<string, unknown>)[key] : undefined),
    value,
  )
}

export function text(value: unknown, ...path: string[]): string {
  const found = field(value, ...path)
  return typeof found === 'string' || typeof found === 'boolean' ? String(found) : ''
}

/** Digits in a string count too: some CRDs declare `observedGeneration` that way. */
export function count(value: unknown, ...path: string[]): number | undefined {
  const found = field(value, ...path)
  if (typeof found === 'number') return found
  return typeof found === 'string' && /^-?\d+$/.test(found) ? Number(found) : undefined
}

export function list(value: unknown, ...path: string[]): unknown[] {
  const found = field(value, ...path)
  return Array.isArray(found) ? found : []
}

/** Whether no controller has said anything in it. Some write their fields before they know. */
export function isBlank(value: unknown): boolean {
  return value && typeof value === 'object' ? Object.values(value).every(isBlank) : !value
}

export function spellStatus(status: string): string {
  return (
    ['True', 'False', 'Unknown'].find((word) => word.toLowerCase() === status.toLowerCase()) ??
    status
  )
}

/**
 * The conditions of a status, or of a part of one. Some controllers append, so the last of each
 * type stands.
 */
export function conditionsOf(status: unknown): Map<string, Condition> {
  const conditions = list(status, 'conditions').map((entry) => ({
    type: text(entry, 'type'),
    status: spellStatus(text(entry, 'status')),
    reason: text(entry, 'reason'),
    message: text(entry, 'message'),
    time: text(entry, 'lastUpdateTime') || text(entry, 'lastTransitionTime'),
    observedGeneration: count(entry, 'observedGeneration'),
  }))
  return new Map(
    conditions
      .filter(({ type, status }) => type && status)
      .map((condition) => [condition.type, condition]),
  )
}

/** The condition of that type, if it is `True`. */
export function holds(status: unknown, type: string): Condition | undefined {
  const condition = conditionsOf(status).get(type)
  return condition?.status === 'True' ? condition : undefined
}

export function describe({ type, status, reason, message }: Condition): string {
  return `${type}=${status}${reason && ` (${reason})`}${message && `: ${message}`}`
}

export const ready = (message: string): Verdict => ({ state: 'ready', message })
export const waiting = (message: string): Verdict => ({ state: 'waiting', message })
export const noted = (message: string): Verdict => ({ state: 'noted', message })
export const silent = (message: string): Verdict => ({ state: 'silent', message })

export function failed(message: string, stamp?: string): Verdict {
  return stamp === undefined ? { state: 'failed', message } : { state: 'failed', message, stamp }
}

export type Rule = (object: KubeObject, facts?: Facts) => Verdict
