// Comparing each release with the cluster, for a status or a dry run.
import type { DryRun } from '../release/dry-run.ts'
import { passes } from '../release/outcome.ts'
import type { Compared } from '../release/plan/diff.ts'
import { diffsOf } from '../report/diff.ts'
import { inOrder, sideBySide } from '../stack/order.ts'
import type { Member, Stack } from '../stack/stack.ts'
import { planIdOf, type PlanOfRelease } from './plan-id.ts'

/** It stops at a release that is refused, and records no other result. */
export async function compareAll<T extends Compared>(
  stack: Stack,
  compare: (member: Member) => Promise<T>,
): Promise<Map<Member, T>> {
  const found = new Map<Member, T>()
  await inOrder(stack.members, (member) =>
    stack.attempt(member, async () => {
      const compared = await compare(member)
      found.set(member, compared)
      return passes(compared.result.status) ? undefined : compared.result
    }),
  )
  return found
}

/** The diffs come last, when the secrets of all releases are known. */
export function recordDiffs(stack: Stack, found: Map<Member, Compared>): void {
  for (const [member, compared] of found) {
    stack.record(member, { ...compared.result, ...diffsOf(compared, member.session.secrets) })
  }
}

/** Nothing for a dry run that has not passed. */
export async function identify(
  stack: Stack,
  found: Map<Member, DryRun>,
): Promise<string | undefined> {
  if (stack.hasStopped) return undefined
  const plans: PlanOfRelease[] = []
  await sideBySide([...found], async ([{ session }, dryRun]) => {
    // What is random differs from what is live too.
    const stable = dryRun.differences.length > 0 ? await dryRun.findStable?.() : undefined
    plans.push({ ...dryRun, session, stable: stable ?? new Map<string, never>() })
    return true
  })
  return planIdOf(plans)
}
