// `action: status`. It takes no lock, and sends nothing but reads.
import { isChanging } from '../helm/records.ts'
import { ignoring, isForbidden } from '../kube/faults.ts'
import { describeImages } from '../kube/images.ts'
import { readObjects } from '../kube/look-up.ts'
import { keyOfObject, type KubeObject, refOf } from '../kube/object.ts'
import { messageOf } from '../runtime/errors.ts'
import { inParallel } from '../runtime/parallel.ts'
import { refuseWithoutRights } from '../verify/reach.ts'
import { findDrift } from './drift/find-drift.ts'
import { readHistory } from './history.ts'
import { findLive, healthOf, withUrls } from './live.ts'
import type { Result } from './outcome.ts'
import { type Compared, undoing } from './plan/diff.ts'
import type { Session } from './session.ts'
import { urlOf } from './storage/history/description.ts'
import type { Revision } from './storage/history/revision.ts'
import { versionOf } from './storage/history/version.ts'

// Each costs a read of a whole record.
const MOST_REVISIONS = 20

/** The live objects by key, and those of the manifests that could be looked for. */
async function readAllowed(
  { kube, log, secrets }: Pick<Session, 'kube' | 'log' | 'secrets'>,
  { objects }: Revision,
): Promise<{ checked: KubeObject[]; existing: Map<string, KubeObject> }> {
  const kinds = await inParallel(
    Map.groupBy(objects, ({ kind }) => kind),
    async ([kind, alike]) => {
      const found = await readObjects(kube, alike.map(refOf)).catch(ignoring(isForbidden))
      if (!found) {
        log.warn(`No permission to read the kind ${kind}, so it was not checked for drift.`)
      }
      return found ? [{ alike, found }] : []
    },
  )
  const existing = new Map(kinds.flat().flatMap(({ found }) => [...found]))
  secrets.addObjects([...existing.values()])
  return { checked: kinds.flat().flatMap(({ alike }) => alike), existing }
}

function readHealth(session: Session, revision: Revision): Promise<Partial<Result>> {
  return healthOf(session, revision).catch((error: unknown) => {
    if (!isForbidden(error)) throw error
    session.log.warn(`The release's health is unknown: ${messageOf(error)}.`)
    return {}
  })
}

export async function status(session: Session): Promise<Compared> {
  const { kube, records, settings, secrets, log, run } = session
  const entries = await records.list()
  const [history, live] = await Promise.all([
    readHistory(session, entries.slice(-MOST_REVISIONS)),
    findLive(session, entries),
    refuseWithoutRights(session, settings.verify),
  ])
  const newest = entries.at(-1)
  const isBusy = newest && isChanging(newest)
  if (isBusy) {
    log.warn(
      `Revision ${newest.number} is ${newest.status}: a run is under way, or was interrupted. Drift is not checked, because its changes would look like drift.`,
    )
  }
  const reported: Result = { status: 'reported', reason: '', changed: false, history }
  if (!live) return { result: reported, differences: [], isOpaque: false }

  const { entry, revision } = live
  secrets.addUnknownValues([revision.release.config])
  const { checked, existing } = await readAllowed(session, revision)
  const drifted = isBusy ? [] : [...(await findDrift(kube, checked, existing)).values()]
  const isDriftKnown = drifted.length > 0 || (!isBusy && checked.length === revision.objects.length)
  const running = revision.objects.flatMap((manifest) =>
    checked.includes(manifest) ? (existing.get(keyOfObject(manifest)) ?? []) : [manifest],
  )
  const result = await withUrls(session, {
    ...reported,
    revision: entry.number,
    live: { ...versionOf(run, entry, revision), ...describeImages(running) },
    url: urlOf(revision),
    drift: isDriftKnown ? drifted.map(({ drift }) => drift) : undefined,
    ...(await readHealth(session, revision)),
  })
  const differences = drifted.map((one) => undoing(one, one.stated))
  return { result, differences, isOpaque: false }
}
