import { isDeepStrictEqual } from 'node:util'
import { isSet } from '../../helm/arguments.ts'
import { inParallel, type Kube } from '../../kube/client.ts'
import { byKey, keyOfObject, type KubeObject, nameOfObject, typeOf } from '../../kube/object.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { type HookObject, objectsOf, type Revision } from '../history/revision.ts'
import type { Validation } from '../outcome.ts'
import type { Session } from '../session.ts'
import { asHelmSends, typesDefinedBy } from './crds.ts'
import { type Finding, type Trial, tryObject } from './dry-runs.ts'

export interface ValidationRequest {
  next: Revision
  previous: Revision | undefined
  hooks: HookObject[]
  /** The metadata of what exists, by key. It is awaited only where it is needed. */
  existing: Promise<Map<string, KubeObject>>
  /** CRDs outside the manifest that will change before it is applied. */
  pendingCrds: KubeObject[]
  isRollback?: boolean
}

/** `conflicts` are those of the problems that Helm is certain to stop at. */
export type Findings = Validation & { conflicts: string[] }

interface Subject {
  object: KubeObject
  source: string
  isHook: boolean
}

const RETRY_OWN_WEBHOOK_FOR = 3000

/** Whether another manager owns part of it, so that even an unchanged manifest can conflict. */
function isShared(live: KubeObject | undefined): boolean {
  const managers = live?.metadata.managedFields ?? []
  return managers.some(({ manager, subresource }) => manager !== 'helm' && subresource !== 'status')
}

/** This very revision may be what repairs the release's own webhook. */
async function tryPastOwnWebhooks(
  kube: Kube,
  trial: Trial,
  { objects }: Revision,
): Promise<Finding> {
  const names = objects
    .filter(({ kind }) => kind.endsWith('WebhookConfiguration'))
    .flatMap(({ webhooks }) => ((webhooks ?? []) as { name: string }[]).map(({ name }) => name))
  if (names.length === 0) return tryObject(kube, trial)
  try {
    return await tryObject(kube.with({ retryFor: RETRY_OWN_WEBHOOK_FOR }), trial)
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error
    const isOwn = names.some((name) => error.message.includes(`failed calling webhook "${name}"`))
    if (!isOwn) return tryObject(kube, trial)
    return { kind: 'unchecked', text: "the release's own webhook does not answer" }
  }
}

function summarise(findings: [Subject, Finding][]): Findings {
  const textsOf = (...kinds: Finding['kind'][]): string[] =>
    findings.flatMap(([{ object, source }, finding]) =>
      'text' in finding && kinds.includes(finding.kind)
        ? [`${source}: ${nameOfObject(object)}: ${finding.text}`]
        : [],
    )
  const problems = textsOf('misfit', 'invalid', 'blocked')
  const unchecked = textsOf('unchecked')
  const checked = findings.length - unchecked.length
  const isSkipped = checked === 0 && unchecked.length > 0
  const result = problems.length > 0 ? 'failed' : isSkipped ? 'skipped' : 'passed'
  return { result, checked, problems, unchecked, conflicts: textsOf('blocked') }
}

/** Has the API server try each new or changed object, without storing it. */
export async function validate(session: Session, request: ValidationRequest): Promise<Findings> {
  const { kube, settings, extra } = session
  const { next, previous, hooks, pendingCrds, isRollback = false } = request
  if (settings.validate === 'off') return { ...summarise([]), result: 'skipped' }
  const isServerSide = appliesServerSide(session, next)
  const before = byKey([...(previous?.objects ?? []), ...objectsOf(previous?.hooks ?? [])])
  const isChanged = (object: KubeObject): boolean =>
    !isDeepStrictEqual(before.get(keyOfObject(object)), object)
  const changing = typesDefinedBy([
    ...pendingCrds,
    ...[...next.objects, ...objectsOf(hooks)].filter(isChanged),
  ])
  const preHooks = hooks.filter(({ events }) => events.some((event) => event.startsWith('pre-')))
  const existing = isServerSide ? await request.existing : undefined
  const subjects: Subject[] = [
    ...next.documents.flatMap(({ objects, source }) =>
      objects
        .filter((object) => isChanged(object) || isShared(existing?.get(keyOfObject(object))))
        .map((object) => ({ object, source, isHook: false })),
    ),
    ...hooks
      .filter(({ object }) => isChanged(object))
      .map(({ object, hook }) => ({ object, source: hook.path, isHook: true })),
  ]

  const check = async ({ object, isHook }: Subject): Promise<Finding> => {
    if (changing.has(typeOf(object))) {
      return { kind: 'unchecked', text: 'its CRD comes with this release' }
    }
    const trial: Trial = {
      object: isHook ? object : asHelmSends(object, settings),
      exists: async () => !isHook && (await request.existing).has(keyOfObject(object)),
      isServerSide: isServerSide && !isHook && object.metadata.name !== '',
      forcesConflicts: isSet(extra, '--force-conflicts'),
      isRollback,
      hookRunsFirst: objectsOf(preHooks).some((hook) => runsToEnd(hook) && hook !== object),
    }
    const finding = await tryPastOwnWebhooks(kube, trial, next)
    if (finding.kind !== 'forbidden') return finding
    // A dry run needs no rights to write. A rollback does, and must not stop half-way.
    return isRollback && isChanged(object)
      ? { kind: 'blocked', text: `${finding.text}. Grant that right to the deploying account` }
      : { kind: 'unchecked', text: 'no permission to ask' }
  }
  return summarise(await inParallel(subjects, async (subject) => [subject, await check(subject)]))
}

/** A stored revision says how it was applied, but a flag can change that for its rollback. */
export function appliesServerSide(
  { extra }: Pick<Session, 'extra'>,
  { release }: Revision,
): boolean {
  const asked = extra.findLast(({ name }) => name === '--server-side')?.value
  return asked === 'true' || (asked !== 'false' && release.apply_method === 'ssa')
}

/** Why the run must stop, if it must. With `validate: warn`, it warns instead where it can. */
export function objectionTo(
  { settings, log }: Pick<Session, 'settings' | 'log'>,
  { problems, conflicts }: Findings,
  fix: string,
): string | undefined {
  const fatal = settings.validate === 'strict' ? problems : conflicts
  for (const problem of problems.filter((other) => !fatal.includes(other))) {
    log.warn(`Invalid manifest: ${problem}`)
  }
  if (fatal.length === 0) return undefined
  const advice =
    fatal.length > conflicts.length ? [`${fix}, or set "validate: warn" to try it anyway.`] : []
  return [...fatal.map((problem) => `${problem.replace(/\.$/, '')}.`), ...advice].join('\n')
}
