import type { KubeObject } from '../kube/object.ts'
import type { ReadyRule } from './rules/user-rules.ts'
import { isJob } from './workload.ts'

export interface WaitRules {
  /** `Kind/name` patterns, in which `*` and `?` are wildcards. */
  waitExclude: string[]
  waitForJobs: boolean
  failFast: boolean
  readyRules?: ReadyRule[]
}

export function annotation({ metadata }: KubeObject, name: string): string | undefined {
  return metadata.annotations?.[`steady-helm/${name}`]?.toString().trim().toLowerCase()
}

export function matchesPattern(pattern: string, { kind, metadata }: KubeObject): boolean {
  const source = pattern
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replaceAll('*', '.*')
    .replaceAll('?', '.')
  return new RegExp(`^${source}$`, 'i').test(`${kind}/${metadata.name}`)
}

/** The setting that takes an object out of the wait, if one does. */
export function exclusionOf(object: KubeObject, rules: WaitRules): string | undefined {
  if (annotation(object, 'wait') === 'false') return 'steady-helm/wait: "false"'
  if (rules.waitExclude.some((pattern) => matchesPattern(pattern, object))) return 'wait-exclude'
  return isJob(object) && !rules.waitForJobs ? 'wait-for-jobs: false' : undefined
}
