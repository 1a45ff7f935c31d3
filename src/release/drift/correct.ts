// Compares the cluster with a revision that Helm has applied, and mends what differs.
import { asHelmSends } from '../../helm/manifest.ts'
import { inParallel } from '../../kube/client.ts'
import { ApiError, isRejection } from '../../kube/faults.ts'
import { readObjects } from '../../kube/look-up.ts'
import {
  keyOf,
  keyOfObject,
  type KubeObject,
  nameOf,
  nameOfObject,
  type Ref,
  refOf,
} from '../../kube/object.ts'
import { exclusionOf } from '../../readiness/exclusion.ts'
import { isBuiltIn } from '../../readiness/rules/readiness.ts'
import type { Failure } from '../../readiness/wait.ts'
import { runsToEnd } from '../../readiness/workload.ts'
import { waitForDeletion } from '../prune/delete.ts'
import { takesDataWithIt } from '../prune/policy.ts'
import { appliesServerSide, type Revision } from '../storage/history/revision.ts'
import type { Session } from '../session.ts'
import { compare, DIFFERS, intentOfWrite, type Subject } from './compare.ts'
import { formatPath, type Path } from './content.ts'
import { tryContent, unlessWebhookIsDown } from './try-content.ts'
import { type PriorState, subjectsFor } from './subjects.ts'
import { createAsHelm, writeIntent, type Writer } from './write.ts'

const MOST_NAMED = 5

function listOf(items: string[], separator: string): string {
  const more = items.length > MOST_NAMED ? [`and ${items.length - MOST_NAMED} more`] : []
  return [...items.slice(0, MOST_NAMED), ...more].join(separator)
}

const describePaths = (paths: Path[]): string => listOf(paths.map(formatPath), ', ')

/** The server's reason, if it refuses the write. */
function refusalOf(write: Promise<unknown>): Promise<string | undefined> {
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

/** Messages name fields, and never their values, which may be secret. */
export class Mender {
  readonly #session: Session
  readonly #writer: Writer
  readonly #objects: KubeObject[]
  readonly #storedAt: string
  readonly #existing: PriorState['existing']
  readonly #subjectOf: (manifest: KubeObject, live: KubeObject) => Subject

  constructor(
    session: Session,
    { revision, storedAt, prior }: { revision: Revision; storedAt: string; prior: PriorState },
  ) {
    this.#session = session
    this.#writer = { kube: session.kube, isServerSide: appliesServerSide(session, revision) }
    // A Job or Pod may have ended and gone, and must not run twice: the wait sees to those. What
    // Helm makes of an object that the manifest has twice depends on its version.
    this.#objects = [...Map.groupBy(revision.objects, keyOfObject).values()]
      .flatMap((copies) => (copies.length === 1 ? copies : []))
      .filter((object) => object.metadata.name && !runsToEnd(object))
    this.#storedAt = storedAt
    this.#existing = prior.existing
    this.#subjectOf = subjectsFor(prior, { owner: session.settings, storedAt })
  }

  /** Gives a failure that names what still differs, if anything does. */
  async mendAll(): Promise<Failure | undefined> {
    const live = await readObjects(this.#session.kube, this.#objects.map(refOf))
    const found = await inParallel(this.#objects, (manifest) =>
      this.#mend(manifest, live.get(keyOfObject(manifest))),
    )
    const problems = found.filter((problem) => problem !== undefined)
    if (problems.length === 0) return undefined
    return { cause: `${DIFFERS}: ${listOf(problems, '; ')}`, evidence: [] }
  }

  /**
   * For an update of Helm's that the server has found invalid, as it does when a leftover field
   * contradicts a new one. Writes what Helm meant instead, and gives the result, if that is valid.
   */
  async correctRejected(ref: Ref): Promise<KubeObject | undefined> {
    const { kube, log } = this.#session
    const manifest = this.#objects.find((object) => keyOfObject(object) === keyOf(ref))
    const live = manifest && (await kube.get(ref))
    if (!manifest || !live) return undefined
    for (const subject of attemptsAt(this.#subjectOf(manifest, live))) {
      const intent = await intentOfWrite(kube, live, subject)
      if ((await tryContent(kube, live, intent(live))) instanceof ApiError) continue
      const written = await writeIntent(this.#writer, ref, intent)
      log.note(
        `Helm's update of ${nameOf(ref)} conflicted with a field that it left in place, and was corrected.`,
      )
      return written
    }
    return undefined
  }

  /** Times are in whole seconds, so in a tie the UID has to tell. */
  #isJustCreated(live: KubeObject): boolean {
    const { creationTimestamp = '', uid } = live.metadata
    const earlier = this.#existing?.get(keyOfObject(live))
    return creationTimestamp >= this.#storedAt && earlier?.metadata.uid !== uid
  }

  async #mend(manifest: KubeObject, live: KubeObject | undefined): Promise<string | undefined> {
    if (!live || live.metadata.deletionTimestamp) return this.#createAgain(manifest, live)
    // What Helm has created, it wrote whole. And some webhooks act only on a create.
    if (this.#isJustCreated(live)) return undefined
    const refused: string[] = []
    for (const subject of attemptsAt(this.#subjectOf(manifest, live))) {
      const problem = await this.#mendFields(subject, live)
      if (problem) {
        refused.push(problem)
        continue
      }
      if (refused[0]) this.#session.log.note(`This is not as it was before the run: ${refused[0]}.`)
      return undefined
    }
    return refused.at(-1)
  }

  async #mendFields(subject: Subject, live: KubeObject): Promise<string | undefined> {
    const { kube, log } = this.#session
    const name = nameOfObject(live)
    const comparison = await unlessWebhookIsDown(
      kube,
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
    const refusal = await refusalOf(writeIntent(this.#writer, refOf(live), comparison.intent))
    if (refusal) return `${name} at ${fields}, which could not be corrected: ${refusal}`
    log.note(`Corrected ${name}, which Helm had left different from its manifest at ${fields}.`)
    return undefined
  }

  /** Helm patches an object that is being deleted like any other, and it then goes all the same. */
  async #createAgain(
    wanted: KubeObject,
    going: KubeObject | undefined,
  ): Promise<string | undefined> {
    const { clock, log, settings } = this.#session
    const name = nameOfObject(wanted)
    const problem = `${name} ${going ? 'is being deleted' : 'is missing'}`
    if (exclusionOf(wanted, settings)) {
      log.warn(`${problem}, though the release lists it.`)
      return undefined
    }
    // An empty one in its place would hide the loss.
    if (takesDataWithIt(wanted)) return problem
    // A custom resource may stand for a task, such as a migration, that has run and been removed.
    const isOnItsWayOut = going && !this.#isJustCreated(going)
    if (!isBuiltIn(wanted) && !isOnItsWayOut) return problem
    const deadline = clock.now() + settings.timeout
    const [stuck] = await waitForDeletion(this.#session, going ? [going] : [], deadline)
    if (stuck) return `${problem}, held by ${stuck.metadata.finalizers?.join(', ')}`
    const refusal = await refusalOf(createAsHelm(this.#writer, asHelmSends(wanted, settings)))
    if (refusal) return `${name} is missing, and could not be created: ${refusal}`
    log.note(`Created ${name} again, which was gone after Helm had applied it.`)
    return undefined
  }
}
