// The releases that a run works on, and how each has fared. A step without `stack` has one.
import { withHealth } from '../release/live.ts'
import { passes, type Result } from '../release/outcome.ts'
import { resultOfError } from '../release/result-of-error.ts'
import { type Session, type Tools, withSession } from '../release/session.ts'
import type { ReleaseSettings } from '../release/settings.ts'
import { Cancelled, Refusal, Skip } from '../runtime/errors.ts'
import { type Ordered, sideBySide } from './order.ts'
import { combine } from './result.ts'

export interface Member extends Ordered {
  session: Session
}

/** What the session of a member is made from. */
export interface MemberParts extends Ordered {
  tools: Tools
  settings: ReleaseSettings
}

const NOT_STARTED: Result = { status: 'skipped', reason: '', changed: false }

export class Stack {
  readonly members: Member[]
  /** Whether it comes from the input `stack`. Otherwise its result is that of its one release. */
  readonly isDeclared: boolean
  /** The name of the release that has first kept the run from going on. */
  #culprit: string | undefined
  #refusal: string | undefined
  #hasMetError = false
  readonly #results = new Map<string, Result>()

  constructor(members: Member[], { isDeclared }: { isDeclared: boolean }) {
    this.members = members
    this.isDeclared = isDeclared
  }

  get hasStopped(): boolean {
    return (this.#culprit ?? this.#refusal) !== undefined
  }

  /** For a reason that lies with no single release. */
  refuse(reason: string): void {
    this.#refusal = reason
  }

  blame({ name }: Member): void {
    this.#culprit ??= name
  }

  resultOf({ name }: Member): Result | undefined {
    return this.#results.get(name)
  }

  record({ name, session }: Member, result: Result): void {
    this.#results.set(name, result)
    const { status, changed, revision, rolledBackTo, isUnchanged } = result
    if (this.isDeclared) {
      session.remember({ ended: { status, changed, revision, rolledBackTo, isUnchanged } })
    }
  }

  /** Records the result that `work` gives, or its error. Gives whether the run can go on. */
  async attempt(member: Member, work: () => Promise<Result | void>): Promise<boolean> {
    try {
      const result = await work()
      if (result) this.record(member, result)
      if (!result || passes(result.status)) return true
    } catch (error) {
      if (error instanceof Cancelled) throw error
      const { log } = member.session
      const isMeant = error instanceof Refusal || error instanceof Skip
      if (!isMeant && error instanceof Error) log.debug(error.stack ?? '')
      this.#hasMetError ||= !isMeant
      this.record(member, resultOfError(error, member.session.recall().hasStartedHelm))
    }
    this.blame(member)
    return false
  }

  /** The same for all releases, side by side. */
  attemptAll(work: (member: Member) => Promise<Result | void>): Promise<boolean> {
    return sideBySide(this.members, (member) => this.attempt(member, () => work(member)))
  }

  /** Adds what is live at the end to each result. After an error, the cluster is not asked again. */
  async readHealth(): Promise<void> {
    await sideBySide(this.members, async (member) => {
      const result = this.resultOf(member)
      const isAsked = !this.#hasMetError || result?.rolledBackTo
      if (isAsked) {
        this.#results.set(member.name, await withHealth(member.session, result ?? NOT_STARTED))
      }
      return true
    })
  }

  /** The result of the run. */
  result(): Result {
    const [result, reason] = [this.#resultOfReleases(), this.#refusal]
    return reason ? { ...result, status: 'refused', reason, changed: false } : result
  }

  #resultOfReleases(): Result {
    const results = this.members.map((member) => this.resultOf(member) ?? NOT_STARTED)
    if (!this.isDeclared) return results[0] as Result
    const releases = this.members.map(({ name, session }, index) => {
      const { release, namespace, environmentUrl } = session.settings
      const result = results[index] as Result
      return { name, release, namespace, ...result, url: environmentUrl ?? result.url }
    })
    return combine(releases, this.#culprit)
  }
}

/** Each release has a session of its own for as long as `work` runs. */
export function withStack<T>(
  all: MemberParts[],
  options: { isDeclared: boolean },
  work: (stack: Stack) => Promise<T>,
): Promise<T> {
  const openRest = (members: Member[]): Promise<T> => {
    const next = all[members.length]
    if (!next) return work(new Stack(members, options))
    const { name, needs, tools, settings } = next
    return withSession(tools, settings, (session) =>
      openRest([...members, { name, needs, session }]),
    )
  }
  return openRest([])
}
