import type { Session } from '../session.ts'

/** What a person runs to see the release and bring `revision` back. A bare `helm rollback` may pick a failed one, so it is always named. */
export function commandsFor(
  { settings }: Session,
  revision: number | undefined,
  obstacle: string,
): string[] {
  const { release, namespace } = settings
  const scope = `--namespace ${namespace}`
  const look = [`helm history ${release} ${scope}`, `kubectl get pods ${scope}`]
  if (revision === undefined) return [...look, `helm uninstall ${release} ${scope}`]
  // Unlike plain Helm's, that one spares adopted objects and data.
  look.push(
    `# "action: rollback" with "revision: ${revision}" is the safer form of the command below.`,
  )
  const rollback = `helm rollback ${release} ${revision} ${scope}`
  if (/Apply failed with/.test(obstacle)) {
    return [
      ...look,
      '# This takes the field away from its other manager:',
      `${rollback} --force-conflicts`,
    ]
  }
  if (/^hook /.test(obstacle)) {
    return [...look, '# This skips the hook that failed:', `${rollback} --no-hooks`]
  }
  if (/is invalid|immutable|Forbidden/.test(obstacle)) {
    return [
      ...look,
      "# Either deploy a chart that keeps that field's present value, or save the object's data, delete it, and run:",
      rollback,
    ]
  }
  return [...look, rollback]
}
