// Whether the pods that a verdict is about are still the revision's own.
import { inParallel, type Kube } from '../../kube/client.ts'
import { ApiError } from '../../kube/faults.ts'
import { imagesOf } from '../../kube/images.ts'
import { readObjects } from '../../kube/look-up.ts'
import {
  byKey,
  keyOf,
  keyOfObject,
  type KubeObject,
  nameOfObject,
  refOf,
} from '../../kube/object.ts'
import { configReadBy, holdsConfig } from '../../readiness/config-reads.ts'
import { exclusionOf } from '../../readiness/exclusion.ts'
import { field } from '../../readiness/rules/status.ts'
import type { Failure } from '../../readiness/wait.ts'
import { hasEnded, isRestartable, podSpecOf, runsToEnd } from '../../readiness/workload.ts'
import { leavesOf } from '../../runtime/yaml.ts'
import { hashOfTemplate } from '../steps/restart.ts'
import { belongsToAnother } from '../prune/policy.ts'
import { storable } from '../storage/history/repair.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { Journal } from '../storage/journal/format.ts'
import type { Lock } from '../storage/lock/lock.ts'
import type { Session } from '../session.ts'
import { asStored, contentOf, formatPath } from './content.ts'
import { withChangesByHand } from './changes-by-hand.ts'
import { tryContent, unlessWebhookIsDown } from './try-content.ts'
import { type Edit, type EditFacts, editsOf, removedPaths } from './edits.ts'
import type { PriorState } from './subjects.ts'

const MOST_NAMED = 3

export interface Applied {
  revision: Revision
  /** When its record was created. */
  storedAt: string
  prior: PriorState
  /** Set at a good verdict, when every workload has been there, and each restart has been made. */
  isVerdict: boolean
}

/**
 * The hooks, and the other Jobs that have an account of their own to change things with. A hook that
 * this process has not seen may have run at any time.
 */
function jobsOf({ cache }: Session, { startedHooks = [], since }: Journal): EditFacts['jobs'] {
  const { lastSeen } = cache.view()
  const mayWrite = (job: KubeObject): boolean =>
    Boolean(job.metadata.annotations?.['helm.sh/hook'] ?? podSpecOf(job)?.serviceAccountName) &&
    !field(job.spec, 'suspend')
  const jobs = [...lastSeen.values()].map(({ object }) => object).filter(mayWrite)
  const seen = jobs.map((object) => {
    const times = [...leavesOf(object.status)]
      .filter(([path]) => /^(completionTime|lastTransitionTime)$/.test(path.at(-1) ?? ''))
      .flatMap(([, time]) => (typeof time === 'string' ? time : []))
    const end = hasEnded(object) ? times.sort().at(-1) : undefined
    return { start: object.metadata.creationTimestamp ?? since, end }
  })
  const isAllSeen = startedHooks.every(({ ref }) => lastSeen.has(keyOf(ref)))
  return isAllSeen ? seen : [{ start: since }]
}

/** The workloads, and of the ConfigMaps and Secrets the keys that they read. */
function whatPodsRun(objects: KubeObject[]): KubeObject[] {
  const workloads = objects.filter((object) => !runsToEnd(object) && imagesOf([object]).length > 0)
  const reads = Map.groupBy(
    workloads.flatMap((one) =>
      configReadBy(podSpecOf(one)).map((read) => ({ ...read, namespace: one.metadata.namespace })),
    ),
    ({ namespace, object }) => `${namespace}/${object}`,
  )
  const configs = objects.filter(holdsConfig).flatMap((config) => {
    const keys = reads
      .get(`${config.metadata.namespace}/${nameOfObject(config)}`)
      ?.map(({ key }) => key)
    const isRead = ([key]: [string, unknown]): boolean =>
      keys?.includes(undefined) || keys?.includes(key) || false
    const data = Object.entries(asStored(config).data ?? {}).filter(isRead)
    const { apiVersion, kind, metadata } = config
    return data.length > 0 ? [{ apiVersion, kind, metadata, data: Object.fromEntries(data) }] : []
  })
  // What Helm makes of an object that the manifest has twice depends on its version.
  return [...Map.groupBy([...workloads, ...configs], keyOfObject).values()].flatMap((copies) =>
    copies.length === 1 ? copies : [],
  )
}

/** Nobody has removed what the server does not store, such as a misspelt field. */
async function withoutUnstored(
  kube: Kube,
  { manifest, live }: { manifest: KubeObject; live: KubeObject },
  edit: Edit,
): Promise<Edit[]> {
  if (edit.by) return [edit]
  const answer = await unlessWebhookIsDown(
    kube,
    () => true,
    (asking) => tryContent(asking, live, contentOf(manifest)),
  )
  if (!answer || answer instanceof ApiError) return []
  const unstored = removedPaths(manifest, { ...live, spec: answer.spec }).map(formatPath)
  const paths = edit.paths.filter((path) => !unstored.includes(formatPath(path)))
  return paths.length > 0 ? [{ paths }] : []
}

function describe(live: KubeObject, { by, paths }: Edit): string {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : ''
  const fields = `${paths.slice(0, MOST_NAMED).map(formatPath).join(', ')}${more}`
  return by
    ? `${by.manager} changed ${fields} of ${nameOfObject(live)} at ${by.time}`
    : `${nameOfObject(live)} has lost ${fields}`
}

/** A sentence that says who has changed what, by a new read. Nothing if the pods are its own. */
export async function findEdits(
  session: Session,
  journal: Journal,
  { revision, storedAt, prior, isVerdict }: Applied,
): Promise<string | undefined> {
  const { kube, settings } = session
  const isRollback = journal.rollbackRevision !== undefined
  const manifests = whatPodsRun(revision.objects).filter((one) => !(isRollback && holdsConfig(one)))
  const [found, jobs] = [await readObjects(kube, manifests.map(refOf)), jobsOf(session, journal)]
  const previous = byKey(isRollback ? [] : (prior.earlier.at(-1)?.objects ?? []))
  const restarts = isVerdict && !isRollback ? (journal.restarts ?? []) : []
  const texts = await inParallel(manifests, async (stated) => {
    const key = keyOfObject(stated)
    const [live, before] = [found.get(key), prior.existing?.get(key)]
    const isMissed = isVerdict && isRestartable(stated) && !exclusionOf(stated, settings)
    if (!live) return isMissed ? [`${nameOfObject(stated)} was deleted`] : []
    if (belongsToAnother(live, settings)) return []
    // A rollback brings back what people had changed before the run.
    const manifest =
      isRollback && before && prior.snapshots ? withChangesByHand(stated, before) : stated
    const facts = { since: storedAt, before, previous: previous.get(key), jobs }
    const edits = await inParallel(editsOf(manifest, live, facts), (edit) =>
      withoutUnstored(kube, { manifest, live }, edit),
    )
    if (edits.flat().length > 0) return edits.flat().map((edit) => describe(live, edit))
    const isUndone = restarts.some(
      ({ workload, template, isLate }) =>
        keyOf(workload) === key && !isLate && template === hashOfTemplate(live),
    )
    return isUndone ? [`the restart of ${nameOfObject(live)} was undone`] : []
  })
  const changes = texts.flat()
  if (changes.length === 0) return undefined
  const number = revision.release.version
  return `Someone else changed what the pods run, so they are not those of revision ${number}: ${changes.slice(0, MOST_NAMED).join('; ')}`
}

/** For the end of a wait or of the checks. With edits, the journal says that they are to stay. */
export async function failIfEdited(
  session: Session,
  lock: Lock,
  applied: Applied,
): Promise<Failure | undefined> {
  const cause = await findEdits(session, lock.journal, applied)
  if (!cause) return undefined
  await lock.amend({ staysBecause: storable(session, cause) })
  return { cause, evidence: [] }
}
