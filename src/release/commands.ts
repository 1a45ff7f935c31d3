// The commands that a summary advises. Each must work when it is run.
import { nameOf, type Ref, typeOf } from '../kube/object.ts'
import type { Session } from './session.ts'
import { isApplied, type JournalState, rollbackFailureIn } from './storage/journal/format.ts'

type Where = Pick<Session, 'settings' | 'records'>

const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`

export function helmCommand({ settings, records }: Where, verb: string, ...more: string[]): string {
  const { release, namespace, kubeContext } = settings
  const driver = records.storage.resource.kind === 'ConfigMap' ? ['HELM_DRIVER=configmap'] : []
  const context = kubeContext ? ['--kube-context', quoted(kubeContext)] : []
  const [words, flags] = [
    more.filter((word) => !word.startsWith('-')),
    more.filter((word) => word.startsWith('-')),
  ]
  return [
    ...driver,
    'helm',
    verb,
    release,
    ...words,
    '--namespace',
    namespace,
    ...context,
    ...flags,
  ].join(' ')
}

function kubectlGet({ settings: { namespace, kubeContext } }: Where, kinds: string): string {
  const context = kubeContext ? ` --context ${quoted(kubeContext)}` : ''
  return `kubectl get ${kinds} --namespace ${namespace}${context}`
}

export function deleteCommand({ kubeContext }: Where['settings'], ref: Ref): string {
  return [
    'kubectl delete',
    quoted(`${typeOf(ref).toLowerCase()}/${ref.name}`),
    ...(ref.namespace ? ['--namespace', ref.namespace] : []),
    ...(kubeContext ? ['--context', quoted(kubeContext)] : []),
  ].join(' ')
}

export function removalCommands(where: Where): string[] {
  return [kubectlGet(where, 'all,pvc')]
}

/**
 * What a person runs to see the release and bring the target back. `hasRecord` is whether our own
 * rollback has left a record.
 */
export function commandsFor(
  where: Where,
  journal: JournalState,
  { hasRecord = false } = {},
): string[] {
  const { action, target, objects } = journal.plan
  const kind = rollbackFailureIn(journal)?.kind
  const look = [helmCommand(where, 'history'), kubectlGet(where, 'pods')]
  if (target === undefined) return [...look, helmCommand(where, 'uninstall')]
  const ours = `"action: rollback" with "revision: ${target}"`
  if (kind === 'drift') {
    return [...look, '# Another rollback would end the same way. Correct that object by hand.']
  }
  const flag = kind === 'hook' ? '--no-hooks' : undefined
  // Before 4.2, Helm stops at an object that exists but that the newest record does not list.
  const [unlisted] =
    hasRecord || action === 'rollback'
      ? []
      : [...objects.protected, ...(isApplied(journal) ? [] : objects.dropped)]
  if (unlisted) {
    return [
      ...look,
      `# To go back, run ${ours}${flag ? ` and "helm-args: ${flag}"` : ''}.`,
      `# Plain Helm's rollback can stop half-way, since the failed revision dropped ${nameOf(unlisted)} and that was kept.`,
    ]
  }
  // A bare `helm rollback` may pick a failed revision, so the target is always named.
  const rollback = helmCommand(where, 'rollback', String(target), ...(flag ? [flag] : []))
  const notes = [
    // Unlike plain Helm's, that one spares adopted objects and data.
    `# ${ours} is the safer form of the command below.`,
    flag !== undefined && '# This skips the hook that failed:',
  ]
  if (kind === 'invalid') {
    const way =
      "# Either deploy a chart that keeps that field's present value, or save the object's data, delete it, and run:"
    return [...look, way, `# ${rollback}`]
  }
  return [...look, ...notes.filter((note) => note !== false), rollback]
}
