// Whether something else gets a changed configuration into a workload's pods. Pure.
import type { KubeObject } from '../../kube/object.ts'
import { matchesPattern } from '../../readiness/exclusion.ts'
import { type Tree, valueAt } from '../../runtime/yaml.ts'

const RELOADER = 'reloader.stakater.com'

/** Charts often let only one of the two be set, and Reloader reads both. */
function annotationsOf(workload: KubeObject): Record<string, string | undefined> {
  const ofPods = valueAt(workload, ['spec', 'template', 'metadata', 'annotations']) as Tree | null
  const entries = Object.entries({ ...ofPods, ...workload.metadata.annotations })
  return Object.fromEntries(
    entries.map(([name, value]) => [name, String(value).trim().toLowerCase()]),
  )
}

export function optsOutOfRestarts(workload: KubeObject, patterns: string[]): boolean {
  return (
    annotationsOf(workload)['steady-helm/restart'] === 'false' ||
    patterns.some((pattern) => matchesPattern(pattern, workload))
  )
}

/** Reloader takes each entry of its list for a regular expression. */
function isListed(name: string, list = ''): boolean {
  return list.split(',').some((entry) => {
    try {
      return new RegExp(`^${entry.trim()}$`).test(name)
    } catch {
      return false
    }
  })
}

/** Whether Reloader or Wave restarts the workload when this ConfigMap or Secret changes. */
export function isReloadedFor(workload: KubeObject, config: KubeObject): boolean {
  const { name, annotations: ofConfig } = config.metadata
  const [own, kind] = [annotationsOf(workload), config.kind.toLowerCase()]
  if (workload.metadata.annotations?.['wave.pusher.com/update-on-config-change'] === 'true') {
    return true
  }
  const isIgnored =
    ofConfig?.[`${RELOADER}/ignore`] === 'true' ||
    isListed(name, own[`${kind}s.exclude.${RELOADER}/reload`])
  const isWatched =
    [own[`${RELOADER}/auto`], own[`${kind}.${RELOADER}/auto`]].includes('true') ||
    isListed(name, own[`${kind}.${RELOADER}/reload`]) ||
    (own[`${RELOADER}/search`] === 'true' && ofConfig?.[`${RELOADER}/match`] === 'true')
  return isWatched && !isIgnored
}
