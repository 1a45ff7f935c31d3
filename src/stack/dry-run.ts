// What an action would do to each release. It takes no lock, and writes nothing.
import { dryRun as dryRunOne } from '../release/dry-run.ts'
import type { Compared } from '../release/plan/diff.ts'
import { inParallel } from '../runtime/parallel.ts'
import { Charts } from './charts.ts'
import { Prospects } from './prospects.ts'
import { chooseWays, headedFor } from './rollback.ts'
import type { Member, Stack } from './stack.ts'

/** To be called for each release, after those that it needs. */
export type Compare = (member: Member) => Promise<Compared>

const NO_CHANGE: Compared = {
  result: { status: 'planned', reason: '', changed: false },
  differences: [],
  isOpaque: false,
}

function ofDeploy(stack: Stack): Compare {
  const [charts, prospects] = [new Charts('dry-run'), new Prospects()]
  // So that no render waits for the plans of the releases that it needs.
  for (const member of stack.members) charts.of(member).catch(() => undefined)
  return async (member) => {
    const [chart, ahead] = [await charts.of(member), prospects.aheadOf(member)]
    const compared = await dryRunOne(member.session, { action: 'deploy', chart, ahead })
    prospects.add(member, compared)
    return compared
  }
}

async function ofRollback(stack: Stack): Promise<Compare> {
  const found = await inParallel(stack.isDeclared ? stack.members : [], async (member) => ({
    member,
    history: await member.session.records.list(),
  }))
  const ways = await chooseWays(stack, found)
  return (member) => {
    const way = ways.of(member)
    if (way === 'stay') return Promise.resolve(NO_CHANGE)
    return way === 'remove'
      ? dryRunOne(member.session, { action: 'uninstall', sparesData: true })
      : dryRunOne(headedFor(way, member.session), { action: 'rollback' })
  }
}

export async function dryRun(
  stack: Stack,
  action: 'deploy' | 'rollback' | 'uninstall',
): Promise<Compare> {
  if (action === 'deploy') return ofDeploy(stack)
  if (action === 'rollback') return ofRollback(stack)
  return ({ session }) => dryRunOne(session, { action })
}
