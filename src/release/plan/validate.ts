import { isDeepStrictEqual } from 'node:util'
import { isSet } from '../../helm/arguments.ts'
import { inParallel, type Kube } from '../../kube/client.ts'
import {
  ApiError,
  DENIAL,
  isConflict,
  isForbidden,
  isNotFound,
  SCHEMA_MISMATCH,
} from '../../kube/faults.ts'
import { type KubeObject, nameOfObject, typeOf } from '../../kube/object.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { oneLine } from '../../runtime/text.ts'
import { byKey, type Revision, type HookObject, keyOfObject } from '../history/revision.ts'
import { asHelmSends, typesDefinedBy } from './crds.ts'
import type { Validation } from '../outcome.ts'
import type { Session } from '../session.ts'

export interface ValidationRequest {
  next: Revision
  previous: Revision | undefined
  hooks: HookObject[]
  /** The metadata of what exists, by key. Only server-side apply needs to wait for it. */
  existing: Promise<Map<string, KubeObject>>
  /** CRDs outside the manifest that will change before it is applied. */
  pendingCrds: KubeObject[]
}

interface Subject {
  object: KubeObject
  source: string
  isHook: boolean
}

type Finding = { kind: 'passed' } | { kind: 'invalid' | 'conflict' | 'unchecked'; text: string }

const RETRY_OWN_WEBHOOK_FOR = 3000
const MISFIT =
  /strict decoding error|unknown field|cannot unmarshal|cannot be handled as a|error decoding|illegal base64/
// True of a second copy, or of the cluster as it is before the pre hooks and the rest of the release.
const CIRCUMSTANTIAL = /already allocated|already defined|not found/

/** Whether a manager other than Helm owns part of the object's spec, so that even an unchanged manifest can conflict. */
function isShared(live: KubeObject | undefined): boolean {
  return (
    live?.metadata.managedFields?.some(
      ({ manager, subresource }) => manager !== 'helm' && subresource !== 'status',
    ) ?? false
  )
}

function findingOf(error: unknown, isApply: boolean, hasPreHooks: boolean): Finding {
  if (!(error instanceof ApiError) || error.code === 401 || error.code === 0) throw error
  const text = oneLine(error.message)
    .replace(/^failed to create typed patch object \(.*?\): /, '')
    .replace(/\.(\S+): field not declared in schema/g, 'unknown field "$1"')
  if (isConflict(error)) {
    // Validation comes before storage, so "already exists" means that the object is sound.
    if (!isApply || !text.startsWith('Apply failed') || !/conflicts? with "(?!helm")/.test(text)) {
      return { kind: 'passed' }
    }
    const ways =
      'Leave that field out of the chart (as with "replicas" under an autoscaler), or add --force-conflicts or --server-side=false to "helm-args"'
    return { kind: 'conflict', text: `${text}. ${ways}` }
  }
  if (isNotFound(error)) return { kind: 'unchecked', text: 'what it needs does not exist yet' }
  if (isForbidden(error) && text.includes('forbidden: User')) {
    return { kind: 'unchecked', text: 'no permission to ask' }
  }
  if (DENIAL.test(text)) return { kind: 'unchecked', text }
  // A pre hook may be there to delete the very object that cannot be changed.
  const isExcusable =
    CIRCUMSTANTIAL.test(text) ||
    (isApply && hasPreHooks && /immutable|updates to .* are forbidden/.test(text))
  return MISFIT.test(text) ||
    SCHEMA_MISMATCH.test(error.message) ||
    (error.code === 422 && !isExcusable)
    ? { kind: 'invalid', text }
    : { kind: 'unchecked', text }
}

/**
 * Has the API server try each new or changed object, without storing it. `conflicts` are the problems that Helm's
 * server-side apply is certain to fail on.
 */
export async function validate(
  session: Session,
  request: ValidationRequest,
): Promise<Validation & { conflicts: string[] }> {
  const { kube, settings, extra } = session
  const { next, previous, hooks, pendingCrds } = request
  if (settings.validate === 'off') {
    return { result: 'skipped', checked: 0, problems: [], unchecked: [], conflicts: [] }
  }
  const isServerSide = next.release.apply_method === 'ssa'
  const before = byKey([
    ...(previous?.objects ?? []),
    ...(previous?.hooks ?? []).map(({ object }) => object),
  ])
  const isChanged = (object: KubeObject): boolean =>
    !isDeepStrictEqual(before.get(keyOfObject(object)), object)
  const changing = typesDefinedBy([
    ...pendingCrds,
    ...[...next.objects, ...hooks.map(({ object }) => object)].filter(isChanged),
  ])
  const hasPreHooks = hooks.some(({ events }) => events.some((event) => event.startsWith('pre-')))
  const ownWebhooks = next.objects.flatMap(({ kind, webhooks }) =>
    kind.endsWith('WebhookConfiguration')
      ? ((webhooks ?? []) as { name: string }[]).map(({ name }) => name)
      : [],
  )
  const existing = isServerSide ? await request.existing : undefined
  const subjects: Subject[] = [
    ...next.documents.flatMap(({ objects, source }) =>
      objects.map((object) => ({ object, source, isHook: false })),
    ),
    ...hooks.map(({ object, source }) => ({ object, source, isHook: true })),
  ].filter(
    ({ object, isHook }) =>
      isChanged(object) || (!isHook && isShared(existing?.get(keyOfObject(object)))),
  )

  const check = async ({ object, isHook }: Subject): Promise<Finding> => {
    if (changing.has(typeOf(object))) {
      return { kind: 'unchecked', text: 'its CRD comes with this release' }
    }
    const query = { dryRun: 'All', fieldValidation: 'Strict', fieldManager: 'helm' }
    // Helm's client-side patch cannot be tried here. Creating the object again checks the same schema.
    const isApply = isServerSide && !isHook && object.metadata.name !== ''
    const sent = isHook ? object : asHelmSends(object, settings)
    const ask = (client: Kube): Promise<Finding> =>
      (isApply
        ? client.apply(sent, { ...query, force: isSet(extra, '--force-conflicts') })
        : client.create(sent, query)
      ).then(
        () => ({ kind: 'passed' }),
        (error: unknown) => findingOf(error, isApply, hasPreHooks),
      )
    if (ownWebhooks.length === 0) return ask(kube)
    // This very revision may be what repairs the release's own webhook.
    return ask(kube.with({ retryFor: RETRY_OWN_WEBHOOK_FOR })).catch((error: unknown) => {
      if (!(error instanceof Unreachable)) throw error
      const isOwn = ownWebhooks.some((name) =>
        error.message.includes(`failed calling webhook "${name}"`),
      )
      return isOwn
        ? { kind: 'unchecked', text: "the release's own webhook does not answer" }
        : ask(kube)
    })
  }
  const findings = await inParallel(subjects, async (subject) => ({
    subject,
    finding: await check(subject),
  }))
  const textsOf = (...kinds: string[]): string[] =>
    findings.flatMap(({ subject: { object, source }, finding }) =>
      'text' in finding && kinds.includes(finding.kind)
        ? [`${source}: ${nameOfObject(object)}: ${finding.text}`]
        : [],
    )
  const [problems, unchecked] = [textsOf('invalid', 'conflict'), textsOf('unchecked')]
  const checked = subjects.length - unchecked.length
  return {
    result:
      problems.length > 0 ? 'failed' : checked === 0 && unchecked.length > 0 ? 'skipped' : 'passed',
    checked,
    problems,
    unchecked,
    conflicts: textsOf('conflict'),
  }
}

/** Why the run must stop at this result, if it must. With `validate: warn`, it warns instead where it can. */
export function objectionTo(
  { settings, log }: Session,
  { problems, conflicts }: Validation & { conflicts: string[] },
): string | undefined {
  const fatal = settings.validate === 'strict' ? problems : conflicts
  for (const problem of problems.filter((other) => !fatal.includes(other))) {
    log.warn(`Invalid manifest: ${problem}`)
  }
  if (fatal.length === 0) return undefined
  const advice =
    fatal.length > conflicts.length
      ? ['Fix the template, or set "validate: warn" to try it anyway.']
      : []
  return [...fatal.map((problem) => `${problem.replace(/\.$/, '')}.`), ...advice].join('\n')
}
