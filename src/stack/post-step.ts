// Finishes what the main step has left: it was cut short, or it awaited the rest of the job.
import { withHealth } from '../release/live.ts'
import { passes } from '../release/outcome.ts'
import { UnfinishedRun } from '../release/post-step.ts'
import { resultOfError } from '../release/result-of-error.ts'
import { holding, type Lock } from '../release/storage/lock/lock.ts'
import { Cancelled } from '../runtime/errors.ts'
import { inLockOrder } from './locks.ts'
import { inReverse, sideBySide } from './order.ts'
import type { Member, Stack } from './stack.ts'
import { storeVerdict } from './verdict.ts'

interface Unfinished extends Member {
  run: UnfinishedRun
}

/** An error in one release does not keep the others from being finished. */
async function orGiveUp({ run }: Unfinished, work: Promise<void>): Promise<void> {
  try {
    await work
  } catch (error) {
    run.giveUp(error)
    if (error instanceof Cancelled) throw error
  }
}

async function finishAll(members: Unfinished[], locks: Lock[]): Promise<void> {
  for (const member of inLockOrder(members)) await orGiveUp(member, member.run.reopen(locks))
  const awaiting = members
    .filter(({ run }) => run.awaited ?? run.journal?.verdict === 'awaiting-job')
    .map((member) => ({ ...member, journal: member.run.journal }))
  const hasJobPassed = awaiting[0]?.session.settings.jobStatus === 'success'
  await storeVerdict(awaiting, hasJobPassed ? 'passed' : 'failed')
  await inReverse(members, async (member) => {
    await orGiveUp(member, member.run.finish())
    return hasJobPassed || !member.run.isOpen
  })
}

/** `interruption` is what has cut the run short, unless it awaited its job. */
export async function finishInPostStep(stack: Stack, interruption: Cancelled): Promise<void> {
  const members = stack.members.map((member) => ({
    ...member,
    run: new UnfinishedRun(member.session, interruption.message),
  }))
  const unfinished = new Error('a release that needs it is unfinished')
  const error = await holding((locks) => finishAll(members, locks)).catch(
    (thrown: unknown) => thrown,
  )
  for (const { run } of members) if (run.isOpen || run.awaited) run.giveUp(error ?? unfinished)

  await sideBySide(members, async (member) => {
    const { ended } = member.session.recall()
    const result =
      (await member.run.result()) ??
      (ended && (await withHealth(member.session, { reason: '', ...ended })))
    if (result) stack.record(member, result)
    return true
  })
  const hasFailed = members.some((one) => !passes(stack.resultOf(one)?.status ?? 'skipped'))
  const unended = members.filter((member) => !stack.resultOf(member))
  const cutShort = unended.filter(({ session }) => session.recall().hasStartedHelm)
  for (const member of cutShort) stack.record(member, resultOfError(interruption, true))
  if (unended[0] && cutShort.length === 0 && !hasFailed) {
    stack.record(unended[0], resultOfError(interruption))
  }
}
