// Compares the cluster with a revision that Helm has applied, and corrects what differs.
import { asHelmSends } from '../../helm/manifest.ts'
import { isBuiltIn } from '../../kube/built-in.ts'
import { ApiError, isRejection } from '../../kube/faults.ts'
import { readObjects } from '../../kube/look-up.ts'
import {
  keyOf,
  keyOfObject,
  type KubeObject,
  listedOnce,
  nameOf,
  nameOfObject,
  type Ref,
  refOf,
} from '../../kube/object.ts'
import { exclusionOf } from '../../readiness/exclusion.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import type { Log } from '../../runtime/log.ts'
import { inParallel, turnsOn } from '../../runtime/parallel.ts'
import { takesDataWithIt } from '../prune/data.ts'
import { waitForDeletion } from '../prune/waves.ts'
import type { Session } from '../session.ts'
import type { Revision } from '../storage/history/revision.ts'
import { compare, intentOfWrite, type Subject } from './compare.ts'
import { formatPath, type Path } from './content.ts'
import { ignoredChangeOf } from './ignored-change.ts'
import { type Applied, subjectsFor } from './subjects.ts'
import { tryContent, unlessWebhookIsDown } from './try-content.ts'
import { createAsHelm, writeIntent, type Writer } from './write.ts'

const MOST_NAMED = 5

function listOf(items: string[], separator: string): string {
  const more = items.length > MOST_NAMED ? [`and ${items.length - MOST_NAMED} more`] : []
  return [...items.slice(0, MOST_NAMED), ...more].join(separator)
}

const describePaths = (paths: Path[]): string => listOf(paths.map(formatPath), ', ')

/** The server's reason, if it rejects the write. */
function rejectionOf(write: Promise<unknown>): Promise<string | undefined> {
  return write.then(
    () => undefined,
    (error: unknown) => {
      if (!isRejection(error)) throw error
      return error.message
    },
  )
}

/**
 * A rollback owes the manifest, and nothing of the failed revision. The rest of the state before
 * the run may be out of reach, as an address is that the server has allocated again.
 */
function attemptsAt(subject: Subject): Subject[] {
  return subject.before ? [subject, { ...subject, onlyTakesBack: true }] : [subject]
}

/** A Job or Pod may have ended and gone, and must not run twice: the wait sees to those. */
function comparedAmong(objects: KubeObject[]): KubeObject[] {
  return listedOnce(objects).filter((object) => !runsToEnd(object))
}

function writerOf({ kube }: Pick<Session, 'kube'>, { release }: Revision): Writer {
  return { kube, isServerSide: release.apply_method === 'ssa' }
}

/** Times are in whole seconds, so in a tie the UID has to tell. */
function isJustCreated(live: KubeObject, { storedAt, prior }: Applied): boolean {
  const { creationTimestamp = '', uid } = live.metadata
  return (
    creationTimestamp >= storedAt && prior.existing?.get(keyOfObject(live))?.metadata.uid !== uid
  )
}

/** Gives what still differs, if the server rejects the correction. */
async function correctFields(
  writer: Writer,
  log: Log,
  { subject, live }: { subject: Subject; live: KubeObject },
): Promise<string | undefined> {
  const name = nameOfObject(live)
  const comparison = await unlessWebhookIsDown(
    writer.kube,
    () => true,
    (asking) => compare(asking, live, subject),
  )
  if (comparison?.result === 'same') return undefined
  if (comparison?.result !== 'differs') {
    const reason = comparison?.reason ?? 'a webhook does not answer'
    log.note(`${name} could not be compared with its manifest: ${reason}.`)
    return undefined
  }
  const fields = describePaths(comparison.paths)
  const rejection = await rejectionOf(writeIntent(writer, refOf(live), comparison.intent))
  if (rejection) return `${name} at ${fields}, which could not be corrected: ${rejection}`
  log.note(`Corrected ${name}, which Helm had left different from its manifest at ${fields}.`)
  return undefined
}

/** Helm patches an object that is being deleted like any other, and it then goes all the same. */
async function createAgain(
  session: Session,
  applied: Applied,
  { wanted, going }: { wanted: KubeObject; going: KubeObject | undefined },
): Promise<string | undefined> {
  const { clock, log, settings } = session
  const name = nameOfObject(wanted)
  const problem = `${name} ${going ? 'is being deleted' : 'is missing'}`
  if (exclusionOf(wanted, settings)) {
    log.warn(`${problem}, though the release lists it.`)
    return undefined
  }
  // An empty one in its place would hide the loss.
  if (takesDataWithIt(wanted)) return problem
  // A custom resource may stand for a task, such as a migration, that has run and been removed.
  const isOnItsWayOut = going && !isJustCreated(going, applied)
  if (!isBuiltIn(wanted) && !isOnItsWayOut) return problem
  const deadline = clock.now() + settings.timeout
  const [stuck] = await waitForDeletion(session, going ? [going] : [], deadline)
  if (stuck) return `${problem}, held by ${stuck.metadata.finalizers?.join(', ')}`
  const writer = writerOf(session, applied.revision)
  const rejection = await rejectionOf(createAsHelm(writer, asHelmSends(wanted, settings)))
  if (rejection) return `${name} is missing, and could not be created: ${rejection}`
  log.note(`Created ${name} again, which was gone after Helm had applied it.`)
  return undefined
}

/** Gives what still differs, if anything does. It names fields, and never their values. */
export async function correctObjects(
  session: Session,
  applied: Applied,
): Promise<string | undefined> {
  const { kube, log, settings } = session
  const { revision, storedAt, prior } = applied
  const manifests = comparedAmong(revision.objects)
  const writer = writerOf(session, revision)
  const subjectOf = subjectsFor(prior, { owner: settings, storedAt })
  const found = await readObjects(kube, manifests.map(refOf))
  const nextTurn = turnsOn(session.clock)
  const correct = async (wanted: KubeObject): Promise<string | undefined> => {
    await nextTurn()
    const live = found.get(keyOfObject(wanted))
    if (!live || live.metadata.deletionTimestamp) {
      return createAgain(session, applied, { wanted, going: live })
    }
    // What Helm has created, it wrote whole. And some webhooks act only on a create.
    if (isJustCreated(live, applied)) return undefined
    const whole = subjectOf(wanted, live)
    const ignored = ignoredChangeOf(live, whole)
    if (ignored) return `${nameOfObject(live)} at ${ignored}`
    const rejected: string[] = []
    for (const subject of attemptsAt(whole)) {
      const problem = await correctFields(writer, log, { subject, live })
      if (problem) {
        rejected.push(problem)
        continue
      }
      if (rejected[0]) log.note(`This is not as it was before the run: ${rejected[0]}.`)
      return undefined
    }
    return rejected.at(-1)
  }
  const problems = (await inParallel(manifests, correct)).filter((one) => one !== undefined)
  return problems.length > 0 ? listOf(problems, '; ') : undefined
}

/**
 * For an update of Helm's that the server has found invalid, as it does when a leftover field
 * contradicts a new one. Writes what Helm meant instead, and gives the result, if that is valid.
 */
export async function correctRejected(
  session: Pick<Session, 'kube' | 'log' | 'settings'>,
  { revision, storedAt, prior }: Applied,
  ref: Ref,
): Promise<KubeObject | undefined> {
  const { kube, log, settings } = session
  const manifest = comparedAmong(revision.objects).find((one) => keyOfObject(one) === keyOf(ref))
  const live = manifest && (await kube.get(ref))
  if (!manifest || !live) return undefined
  const subjectOf = subjectsFor(prior, { owner: settings, storedAt })
  for (const subject of attemptsAt(subjectOf(manifest, live))) {
    const intent = await intentOfWrite(kube, live, subject)
    if ((await tryContent(kube, live, intent(live))) instanceof ApiError) continue
    const written = await writeIntent(writerOf(session, revision), ref, intent)
    log.note(
      `Helm's update of ${nameOf(ref)} conflicted with a field that it left in place, and was corrected.`,
    )
    return written
  }
  return undefined
}
