// Field managers: which of them are people, and what to tell of a conflict with one. Pure.
import type { KubeObject } from './object.ts'

export const PEOPLES_TOOLS = /^(kubectl.*|oc|k9s|dashboard|headlamp|rancher|node-fetch|Mozilla)$/

const CONFLICT_WITH = /conflicts? with "(.+?)"(?: with subresource "(.+?)")?/g

/** The API server's message names each manager, but not when that has last written the object. */
export function withTimesOfChanges(conflict: string, live: KubeObject | undefined): string {
  return conflict.replace(CONFLICT_WITH, (whole, name: string, part: string | undefined) => {
    const { time } =
      live?.metadata.managedFields?.findLast(
        ({ manager, subresource }) => manager === name && subresource === part,
      ) ?? {}
    return time ? `${whole} (changed at ${time})` : whole
  })
}

/** The least that gets a deploy past the conflict. Nothing for any other message. */
export function adviceOnConflict(conflict: string): string | undefined {
  const managers = [...conflict.matchAll(CONFLICT_WITH)].map(([, name = '']) => name)
  if (managers.length === 0) return undefined
  const program = managers.find((name) => !PEOPLES_TOOLS.test(name))
  const force = 'deploy once with --force-conflicts in "helm-args"'
  return program
    ? `If ${program} is meant to set that field, as an autoscaler sets "replicas", leave it out of the chart. Otherwise ${force}.`
    : `To keep that change, give the chart the same value. To undo it, ${force}, which takes back only the fields in conflict.`
}
