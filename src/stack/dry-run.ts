// What an action would do to each release. It takes no lock, and writes nothing.
import { type DryRun, dryRun as dryRunOne } from '../release/dry-run.ts'
import { inParallel } from '../runtime/parallel.ts'
import type { Charts } from './charts.ts'
import { Prospects } from './prospects.ts'
import { chooseWays, headedFor } from './rollback.ts'
import type { Member, Stack } from './stack.ts'

/** The actions that have a dry run with a diff. */
export type PlannedAction = 'deploy' | 'rollback' | 'uninstall'

/** To be called for each release, after those that it needs. */
type Compare = (member: Member) => Promise<DryRun>

const NO_CHANGE: DryRun = {
  result: { status: 'planned', reason: '', changed: false, isUnchanged: true },
  differences: [],
  isOpaque: false,
  isChanging: false,
}

function ofDeploy(stack: Stack, charts: Charts): Compare {
  const prospects = new Prospects()
  // So that no render waits for the plans of the releases that it needs.
  for (const member of stack.members) charts.of(member).catch(() => undefined)
  return async (member) => {
    const [chart, ahead] = [await charts.of(member), prospects.aheadOf(member)]
    const found = await dryRunOne(member.session, { action: 'deploy', chart, ahead })
    prospects.add(member, found)
    // The deploy skips it, and so runs none of its hooks.
    const isSkipped = stack.isDeclared && !found.isChanging && found.newest?.status === 'deployed'
    return isSkipped ? { ...found, result: { ...found.result, overview: undefined } } : found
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
  action: PlannedAction,
  charts: Charts,
): Promise<Compare> {
  if (action === 'deploy') return ofDeploy(stack, charts)
  if (action === 'rollback') return ofRollback(stack)
  return ({ session }) => dryRunOne(session, { action })
}
