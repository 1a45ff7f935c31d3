import { isDeepStrictEqual } from 'node:util'
import { isSet } from '../../helm/arguments.ts'
import { asHelmSends } from '../../helm/manifest.ts'
import { admissionNamesIn } from '../../kube/admission.ts'
import { isBuiltIn } from '../../kube/built-in.ts'
import type { Kube } from '../../kube/client.ts'
import { byKey, keyOfObject, type KubeObject, nameOfObject, typeOf } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { runsPods, runsToEnd } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { withoutDirectives } from '../drift/directives.ts'
import { ignoredChangeOf } from '../drift/ignored-change.ts'
import { HELM } from '../drift/managed-fields.ts'
import { subjectsFor } from '../drift/subjects.ts'
import { unlessWebhookIsDown } from '../drift/try-content.ts'
import type { Validation } from '../outcome.ts'
import { isOwnedBy } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import type { ReleaseSettings } from '../settings.ts'
import {
  appliesServerSide,
  type HookObject,
  objectsOf,
  type Revision,
} from '../storage/history/revision.ts'
import type { Ahead } from './ahead.ts'
import { typesDefinedBy } from './crds.ts'
import { type Finding, type PlannedWrite, tryObject } from './validate-object.ts'

export interface ValidationRequest {
  next: Revision
  previous: Revision | undefined
  /** The revisions whose fields may be live. */
  earlier: Revision[]
  hooks: HookObject[]
  /** The metadata of what exists, by key. It is awaited only where it is needed. */
  existing: Promise<Map<string, KubeObject>>
  /** CRDs outside the manifest that will change before it is applied. */
  pendingCrds: KubeObject[]
  ahead?: Ahead
  isRollback?: boolean
  /** Set for a dry run by an account that may only read, and so is not the one that deploys. */
  isReadOnly?: boolean
}

export interface ValidationFindings extends Validation {
  /** Those of the problems that Helm is certain to stop at. */
  conflicts: string[]
  /** The keys of the objects that only their real write can decide on. */
  postponed: string[]
}

interface Template {
  object: KubeObject
  source: string
  hook?: HookObject
}

/** Whether another manager owns part of it, so that even an unchanged manifest can conflict. */
function isShared(live: KubeObject | undefined): boolean {
  const managers = live?.metadata.managedFields ?? []
  return managers.some(({ manager, subresource }) => manager !== HELM && subresource !== 'status')
}

/** This very revision may be what repairs the release's own webhook. */
async function tryPastOwnWebhooks(
  kube: Kube,
  write: PlannedWrite,
  names: string[],
): Promise<Finding> {
  const finding = await unlessWebhookIsDown(
    kube,
    (name) => names.includes(name),
    (asking) => tryObject(asking, write),
  )
  return finding ?? { kind: 'unchecked', text: "the release's own webhook does not answer" }
}

const isPre = ({ events }: HookObject): boolean => events.some((event) => event.startsWith('pre-'))

/** Whether the release runs code before it writes the object, or has a hook in its place. */
function mayChangeFirst({ object, hook }: Template, { next, hooks }: ValidationRequest): boolean {
  const runsCode = (other: KubeObject): boolean => runsToEnd(other) || !isBuiltIn(other)
  const isAfterApply = hook !== undefined && !isPre(hook)
  const hooksFirst = objectsOf(isAfterApply ? hooks : hooks.filter(isPre)).filter(
    (one) => one !== object,
  )
  return (
    hooksFirst.some((other) => runsCode(other) || keyOfObject(other) === keyOfObject(object)) ||
    (isAfterApply && next.objects.some(runsPods))
  )
}

function summarise(findings: [Template, Finding][]): ValidationFindings {
  const textsOf = (...kinds: Finding['kind'][]): string[] =>
    findings.flatMap(([{ object, source }, finding]) =>
      'text' in finding && kinds.includes(finding.kind)
        ? [`${source}: ${nameOfObject(object)}: ${finding.text}`]
        : [],
    )
  const problems = textsOf('misfit', 'invalid', 'blocked')
  const unchecked = textsOf('unchecked', 'postponed')
  const checked = findings.length - unchecked.length
  const isSkipped = checked === 0 && unchecked.length > 0
  const result = problems.length > 0 ? 'failed' : isSkipped ? 'skipped' : 'passed'
  const postponed = findings.flatMap(([{ object }, { kind }]) =>
    kind === 'postponed' ? [keyOfObject(object)] : [],
  )
  return { result, checked, problems, unchecked, conflicts: textsOf('blocked'), postponed }
}

export function reportOf({ result, checked, problems, unchecked }: ValidationFindings): Validation {
  return { result, checked, problems, unchecked }
}

/** Has the API server try each new or changed object, without storing it. */
export async function validate(
  session: Pick<Session, 'kube' | 'settings'>,
  request: ValidationRequest,
): Promise<ValidationFindings> {
  const { kube, settings } = session
  const { next, previous, hooks, pendingCrds, ahead, isRollback = false } = request
  if (settings.validate === 'off') return { ...summarise([]), result: 'skipped' }
  const isServerSide = appliesServerSide(settings, next)
  const before = byKey([...(previous?.objects ?? []), ...objectsOf(previous?.hooks ?? [])])
  const isChanged = (object: KubeObject): boolean =>
    !isDeepStrictEqual(before.get(keyOfObject(object)), object)
  const changing = typesDefinedBy([
    ...pendingCrds,
    ...[...next.objects, ...objectsOf(hooks)].filter(isChanged),
  ])
  const forcesConflicts = isRollback || isSet(settings.extra, '--force-conflicts')
  const existing = isServerSide && !forcesConflicts ? await request.existing : undefined
  const subjectOf = subjectsFor({ earlier: request.earlier }, { owner: settings })
  const templates: Template[] = [
    ...next.documents.flatMap(({ objects, source }) =>
      objects
        .filter((object) => isChanged(object) || isShared(existing?.get(keyOfObject(object))))
        .map((object) => ({ object, source })),
    ),
    ...hooks
      .filter(({ object }) => isChanged(object))
      .map((hook) => ({ object: hook.object, source: hook.hook.path, hook })),
  ]

  const ownWebhooks = [
    ...admissionNamesIn([next, ...request.earlier].flatMap(({ objects }) => objects)),
    ...(ahead?.admissionNames ?? []),
  ]
  const findIgnored = async (object: KubeObject): Promise<string | undefined> => {
    const live = isA(CORE.Service, object) && (await request.existing).get(keyOfObject(object))
    return live ? ignoredChangeOf(live, subjectOf(object, live)) : undefined
  }

  const check = async (template: Template): Promise<Finding> => {
    const { object, hook } = template
    if (changing.has(typeOf(object))) {
      return { kind: 'unchecked', text: 'its CRD comes with this release' }
    }
    if (ahead?.mayDefine(object)) {
      return { kind: 'unchecked', text: 'its CRD may come with an earlier release of the stack' }
    }
    const live = existing?.get(keyOfObject(object))
    const sent = isServerSide ? object : withoutDirectives(object)
    const write: PlannedWrite = {
      object: hook ? sent : asHelmSends(sent, settings),
      subjectFor: hook ? undefined : (live) => subjectOf(object, live),
      isServerSide: isServerSide && !hook && object.metadata.name !== '',
      forcesConflicts:
        forcesConflicts ||
        (settings.takeOwnership && live !== undefined && !isOwnedBy(live, settings)),
      isRollback,
      mayChangeFirst: mayChangeFirst(template, request),
    }
    const ignored = hook || write.mayChangeFirst ? undefined : await findIgnored(object)
    if (ignored) return { kind: 'invalid', text: ignored }
    const finding = await tryPastOwnWebhooks(kube, write, ownWebhooks)
    if (finding.kind !== 'forbidden') return finding
    // A rollback must not stop half-way.
    return isRollback && !request.isReadOnly && isChanged(object)
      ? { kind: 'blocked', text: `${finding.text}. Grant that right to the deploying account` }
      : { kind: 'unchecked', text: 'no permission to ask' }
  }
  return summarise(await inParallel(templates, async (one) => [one, await check(one)]))
}

/** Helm finds these out only as it applies, after the pre hooks, and never in a dry run. */
export function conflictInFlags(
  settings: Pick<ReleaseSettings, 'extra'>,
  next: Revision,
): string | undefined {
  // A render without the cluster does not tell how Helm would apply it.
  if (next.release.info.status === 'unknown') return undefined
  if (appliesServerSide(settings, next)) {
    return isSet(settings.extra, '--force-replace')
      ? '"helm-args": --force-replace does not work with server-side apply, which Helm uses for this release. Add --server-side=false, or use --force-conflicts instead.'
      : undefined
  }
  return isSet(settings.extra, '--force-conflicts')
    ? '"helm-args": --force-conflicts needs server-side apply, which Helm does not use for this release. Add --server-side=true, or leave the flag out.'
    : undefined
}

/** Why the run must stop, if it must. With `validate: warn`, it warns instead where it can. */
export function validationError(
  { settings, log }: Pick<Session, 'log' | 'settings'>,
  { problems, conflicts }: ValidationFindings,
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
