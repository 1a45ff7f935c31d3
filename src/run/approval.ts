// `plan-id`: a run goes on only if a dry run of its own gives the id that was approved.
import type { DryRun } from '../release/dry-run.ts'
import { quietly } from '../runtime/log.ts'
import type { Charts } from '../stack/charts.ts'
import { dryRun, type PlannedAction } from '../stack/dry-run.ts'
import type { LockedMember } from '../stack/locks.ts'
import type { Member, Stack } from '../stack/stack.ts'
import { compareAll, identify, recordDiffs } from './diffs.ts'
import { startFromSameState } from './plan-id.ts'

/** Refuses the run unless the ids agree. */
export function requireSamePlan(stack: Stack, approved: string, own: string): void {
  if (own === approved) return
  const subject = stack.isDeclared ? 'A release of the stack' : 'The release'
  const why = startFromSameState(own, approved)
    ? `This run would do something else than plan ${approved}: the chart, the inputs or objects in the cluster differ`
    : `${subject} has changed since plan ${approved} was made, or the plan is for another release or namespace`
  stack.refuse(`${why}. This run's own diff is plan ${own}: review that, or make a new dry run.`)
}

export class Approval {
  /** That of this run's own plan, once it has one. */
  planId: string | undefined
  #found = new Map<Member, DryRun>()
  readonly #stack: Stack
  readonly #request: { approved: string; action: PlannedAction; charts: Charts }

  constructor(stack: Stack, request: { approved: string; action: PlannedAction; charts: Charts }) {
    this.#stack = stack
    this.#request = request
  }

  /**
   * Gives whether the run can go on. It comes before the locks, so that the cluster is as the dry
   * run saw it, with no namespace or lock of this run for a `lookup` to find.
   */
  async check(): Promise<boolean> {
    const [stack, { approved, action, charts }] = [this.#stack, this.#request]
    const compare = await dryRun(stack, action, charts)
    this.#found = await compareAll(stack, (member) =>
      compare({ ...member, session: { ...member.session, log: quietly(member.session.log) } }),
    )
    this.planId = await identify(stack, this.#found)
    if (this.planId) requireSamePlan(stack, approved, this.planId)
    if (stack.hasStopped) recordDiffs(stack, this.#found)
    return !stack.hasStopped
  }

  /** With the locks held. It checks again if someone else has had a release meanwhile. */
  async confirm(members: LockedMember[]): Promise<boolean> {
    const seen = new Map([...this.#found].map(([{ name }, { newest }]) => [name, newest]))
    const isAsSeen = ({ name, locked }: LockedMember): boolean =>
      !locked.queued &&
      locked.history.at(-1)?.object.metadata.resourceVersion ===
        seen.get(name)?.object.metadata.resourceVersion
    if (members.every(isAsSeen)) return true
    await this.#request.charts.discardRenders()
    return this.check()
  }
}
