import { finishWhatWasLeft, type Locked } from '../release/locked.ts'
import type { Result } from '../release/outcome.ts'
import { Queue } from '../release/storage/lock/acquire.ts'
import { holding, type Lock } from '../release/storage/lock/lock.ts'
import { inReverse, sideBySide } from './order.ts'
import type { Member, Stack } from './stack.ts'

export interface LockedMember extends Member {
  locked: Locked
}

/** What an action decides about getting a lock. */
export interface Entry {
  /** Makes a missing namespace, or throws. */
  provideNamespace(member: Member): Promise<void>
  /** Called with all locks held, before anything is changed. Throws to turn the run away. */
  admit?: (member: Member) => Promise<void>
  /** Called once all are admitted. Gives whether the run can go on. */
  begin?(): Promise<boolean>
  /** The last word, once what earlier runs left is dealt with. Gives whether the run can go on. */
  confirm?: (members: LockedMember[]) => Promise<boolean>
}

/** What may turn a run away once it has its locks. */
export type Checks = Pick<Entry, 'admit' | 'confirm'>

/** For `provideNamespace` to throw: the run goes on without the release, which has this result. */
export class NotInstalled extends Error {
  readonly result: Result

  constructor(result: Result) {
    super(result.reason)
    this.result = result
  }
}

interface Queued extends Member {
  queue: Queue
  lock?: Lock
}

/** Every run takes its locks in this order, so that no two can wait for each other. */
export function inLockOrder<T extends Member>(members: T[]): T[] {
  const keyOf = ({ session: { settings } }: T): string =>
    `${settings.namespace}/${settings.release}`
  return members.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
}

function takeLocks(stack: Stack, members: Queued[], entry: Entry, locks: Lock[]): Promise<boolean> {
  const take = async (member: Queued): Promise<Result | void> => {
    try {
      member.lock = await member.queue.takeLock(() => entry.provideNamespace(member))
      locks.push(member.lock)
    } catch (error) {
      if (!(error instanceof NotInstalled)) throw error
      return error.result
    }
  }
  const takeAfter = async (turn: Promise<boolean>, member: Queued): Promise<boolean> => {
    await member.queue.watchUntil(turn)
    return (await turn) && stack.attempt(member, () => take(member))
  }
  return inLockOrder(members).reduce(takeAfter, Promise.resolve(true))
}

/**
 * Runs `work` with the releases to itself, once what earlier runs left unfinished is dealt with.
 * If it cannot, the stack has the result that says why.
 */
export async function withLocks(
  stack: Stack,
  entry: Entry,
  work: (members: LockedMember[]) => Promise<unknown>,
): Promise<void> {
  const queued = stack.members.map((member): Queued => ({
    ...member,
    queue: new Queue(member.session),
  }))
  const start = stack.members[0]?.session.clock.now() ?? 0
  const ready = new Map<string, Locked>()
  const finishEarlierRuns = async ({
    name,
    session,
    queue,
    lock,
  }: Queued): Promise<Result | void> => {
    const locked = lock && (await finishWhatWasLeft(session, queue, lock))
    if (!locked || 'status' in locked) return locked
    const end = session.clock.now()
    session.timeline.add({ stage: 'prepare', name: 'queue', start, end, hasFailed: false })
    ready.set(name, locked)
  }
  const admit = async (member: Queued): Promise<void> => member.lock && entry.admit?.(member)
  await holding(async (locks) => {
    const isReady =
      (await takeLocks(stack, queued, entry, locks)) &&
      (await sideBySide(queued, (one) => stack.attempt(one, () => admit(one)))) &&
      ((await entry.begin?.()) ?? true) &&
      (await inReverse(queued, (one) => stack.attempt(one, () => finishEarlierRuns(one))))
    if (!isReady) return
    const members = stack.members.flatMap((member) => {
      const locked = ready.get(member.name)
      return locked ? [{ ...member, locked }] : []
    })
    if ((await entry.confirm?.(members)) ?? true) await work(members)
  })
}
