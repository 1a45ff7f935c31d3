// Whether the pods that a verdict is about are still the revision's own.
import type { Kube } from '../../kube/client.ts'
import { ApiError } from '../../kube/faults.ts'
import { imagesOf } from '../../kube/images.ts'
import { readObjects } from '../../kube/look-up.ts'
import {
  byKey,
  keyOf,
  keyOfObject,
  type KubeObject,
  listedOnce,
  nameOfObject,
  refOf,
} from '../../kube/object.ts'
import { configReadBy, holdsConfig } from '../../readiness/config-reads.ts'
import { exclusionOf } from '../../readiness/exclusion.ts'
import { field } from '../../readiness/rules/status.ts'
import type { ClusterCache } from '../../readiness/watch/cluster-cache.ts'
import { hasEnded, isRestartable, podSpecOf, runsToEnd } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { firstOf } from '../../runtime/text.ts'
import { leavesOf } from '../../runtime/yaml.ts'
import { Failed } from '../errors.ts'
import { belongsToAnother } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import { rollbackIn } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { withChangesByHand } from './changes-by-hand.ts'
import { asStored, contentOf, formatPath, hashOfTemplate } from './content.ts'
import { type Edit, type EditFacts, editsOf, removedPaths } from './edits.ts'
import type { Applied } from './subjects.ts'
import { tryContent, unlessWebhookIsDown } from './try-content.ts'

const MOST_NAMED = 3

/**
 * The hooks, and the other Jobs that have an account of their own to change things with. A hook
 * that this process has not seen may have run at any time.
 */
function jobsOf(cache: ClusterCache, { hooks, plan }: Journal): EditFacts['jobs'] {
  const { since } = plan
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
  const isAllSeen = hooks.every(({ ref }) => lastSeen.has(keyOf(ref)))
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
  return listedOnce([...workloads.map(asStored), ...configs])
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
  const fields = firstOf(paths.map(formatPath), MOST_NAMED)
  return by
    ? `${by.manager} changed ${fields} of ${nameOfObject(live)} at ${by.time}`
    : `${nameOfObject(live)} has lost ${fields}`
}

/**
 * A sentence that says who has changed what, by a new read. Nothing if the pods are its own. At a
 * good verdict (`isReady`), every workload has been there, and each restart has been made.
 */
export async function findEdits(
  session: Pick<Session, 'cache' | 'kube' | 'settings'>,
  journal: Journal,
  { revision, storedAt, prior }: Applied,
  { isReady = false } = {},
): Promise<string | undefined> {
  const { kube, settings } = session
  const isRollback = rollbackIn(journal) !== undefined
  const manifests = whatPodsRun(revision.objects).filter((one) => !(isRollback && holdsConfig(one)))
  const [found, jobs] = [
    await readObjects(kube, manifests.map(refOf)),
    jobsOf(session.cache, journal),
  ]
  const previous = byKey(isRollback ? [] : (prior.earlier.at(-1)?.objects ?? []))
  const restarts = isReady && !isRollback ? journal.plan.restarts : []
  const texts = await inParallel(manifests, async (stated) => {
    const key = keyOfObject(stated)
    const [live, before] = [found.get(key), prior.existing?.get(key)]
    const isMissed = isReady && isRestartable(stated) && !exclusionOf(stated, settings)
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

/** For the end of a wait or of the checks. Edits fail the revision, and are to stay. */
export async function failIfEdited(
  session: Pick<Session, 'cache' | 'kube' | 'settings'>,
  journal: Journal,
  applied: Applied,
): Promise<void> {
  const edits = await findEdits(session, journal, applied, { isReady: true })
  if (edits) throw new Failed(edits, { mustNotUndo: true })
}
