// `action: rollback`: lock all, plan all, store that all are to go back, and do so in reverse.
import type { HistoryEntry } from '../helm/records.ts'
import type { Result } from '../release/outcome.ts'
import { asOwnResult, RequestedRollback } from '../release/rollback.ts'
import type { Session } from '../release/session.ts'
import { describeHistory } from '../release/storage/history/rollback-target.ts'
import { uninstall } from '../release/uninstall.ts'
import { Refusal } from '../runtime/errors.ts'
import { inParallel } from '../runtime/parallel.ts'
import { refuseWithoutRights } from '../verify/reach.ts'
import { type Checks, type LockedMember, NotInstalled, withLocks } from './locks.ts'
import { inReverse, sideBySide } from './order.ts'
import { afterDeployOf, beforeLastDeploy, type Target } from './rollback-targets.ts'
import type { Member, Stack } from './stack.ts'
import { NotStored, placeOfVerdict, storeVerdict } from './verdict.ts'

export const STAYS: Result = { status: 'skipped', reason: '', changed: false, isUnchanged: true }

export interface Ways {
  /** `own` leaves the choice to the release, and its input `revision`. */
  of(member: Member): Target | 'own'
  commit?: string
}

export async function chooseWays(
  stack: Stack,
  found: { member: Member; history: HistoryEntry[]; earlier?: Result }[],
): Promise<Ways> {
  const { revision, revisionCommit } = (stack.members[0] as Member).session.settings
  const isNamed = (revision ?? revisionCommit) !== undefined
  if (!stack.isDeclared || (isNamed && stack.members.length === 1)) {
    // Finishing an interrupted run has done what was asked. Another step would be one too many.
    return { of: () => (found[0]?.earlier?.rolledBackTo && !isNamed ? 'stay' : 'own') }
  }
  const histories = await inParallel(found, async ({ member, history, earlier }) => ({
    name: member.name,
    entries: await describeHistory(member.session, history),
    wasRolledBack: earlier?.rolledBackTo !== undefined || earlier?.status === 'removed',
  }))
  const { byName, commit } = revisionCommit
    ? afterDeployOf(revisionCommit, histories)
    : beforeLastDeploy(histories)
  return { of: ({ name }) => byName.get(name) ?? 'stay', commit }
}

/** The session of a release that is to go back to that revision. */
export function headedFor(way: number | 'own', session: Session): Session {
  if (way === 'own') return session
  return { ...session, settings: { ...session.settings, revision: way, revisionCommit: undefined } }
}

async function rollBackAll(stack: Stack, members: LockedMember[], ways: Ways): Promise<void> {
  const rollbacks = new Map<string, RequestedRollback>()
  const going = members.filter((member) => !['stay', 'remove'].includes(`${ways.of(member)}`))
  const plan = async (member: LockedMember): Promise<void> => {
    const session = headedFor(ways.of(member) as number | 'own', member.session)
    const verdict = placeOfVerdict(going)
    rollbacks.set(member.name, await RequestedRollback.plan(session, member.locked, verdict))
  }
  if (!(await sideBySide(going, (one) => stack.attempt(one, () => plan(one))))) return

  const parties = going.map((one) => ({ ...one, journal: rollbacks.get(one.name)?.journal }))
  const closeAll = (): void => parties.forEach(({ journal }) => journal?.close())
  if (!(await sideBySide(parties, (one) => stack.attempt(one, async () => one.journal?.store())))) {
    return closeAll()
  }
  await storeVerdict(parties, 'passed').catch((error: unknown) => {
    if (!(error instanceof NotStored)) throw error
    closeAll()
    throw new Refusal(error.message)
  })

  const goBack = async (member: LockedMember): Promise<Result> => {
    const { name, session, locked } = member
    if (ways.of(member) === 'remove') {
      return uninstall(session, locked, { removesPvcs: false, sparesData: true })
    }
    const stay = (): Promise<Result> | Result =>
      locked.earlier?.rolledBackTo ? asOwnResult(session, locked.earlier) : STAYS
    return rollbacks.get(name)?.run() ?? stay()
  }
  // One that fails holds up those that it needs only while it is unfinished.
  await inReverse(members, async (member) => {
    await stack.attempt(member, () => goBack(member))
    return !member.locked.lock.hasJournal
  })
}

/** Gives the commit that the stack has gone back to, if that is known. */
export async function rollback(stack: Stack, checks: Checks): Promise<string | undefined> {
  const provideNamespace = ({ session }: Member): Promise<never> => {
    if (stack.members.length > 1) throw new NotInstalled(STAYS)
    throw new Refusal(
      `There is no namespace ${session.settings.namespace}, and so nothing to roll back. Check "namespace".`,
    )
  }
  let ways: Ways | undefined
  // The way to the pods is not tried, since no trouble with that may hold a rollback up.
  if (
    await stack.attemptAll(({ session }) => refuseWithoutRights(session, session.settings.verify))
  ) {
    await withLocks(stack, { ...checks, provideNamespace }, async (members) => {
      ways = await chooseWays(
        stack,
        members.map((member) => ({ member, ...member.locked })),
      )
      await rollBackAll(stack, members, ways)
    })
  }
  await stack.readHealth()
  return stack.hasStopped ? undefined : ways?.commit
}
