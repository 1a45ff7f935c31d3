// `action: deploy`: lock all, plan all, and apply each once those that it needs have passed. Then
// the verdict is stored and all are accepted, or else all are undone.
import { Release } from '../release/deploy.ts'
import { causeOf, Stopped } from '../release/errors.ts'
import { createNamespace } from '../release/namespace.ts'
import type { Result } from '../release/outcome.ts'
import { holdsNamespace } from '../release/plan/rendered-chart.ts'
import { overtakerOf } from '../release/storage/history/labels.ts'
import { Cancelled, Skip } from '../runtime/errors.ts'
import { refuseIfOutOfReach } from '../verify/reach.ts'
import type { Charts } from './charts.ts'
import { type Entry, type LockedMember, withLocks } from './locks.ts'
import { inOrder, inReverse, sideBySide } from './order.ts'
import { Prospects } from './prospects.ts'
import type { Member, Stack } from './stack.ts'
import { NotStored, placeOfVerdict, storeVerdict } from './verdict.ts'

export interface DeployOptions extends Omit<Entry, 'provideNamespace'> {
  charts: Charts
  /** For Helm's record. */
  labelsOf(member: Member): Record<string, string>
  /** For a namespace that the run creates. */
  namespaceLabels: Record<string, string>
}

interface Deployable extends LockedMember {
  release: Release
}

/** Why the stack has not passed: each release's own error, and what to tell the others. */
interface Defeat {
  errors: Map<string, unknown>
  stopped: Stopped
}

export async function deploy(stack: Stack, options: DeployOptions): Promise<void> {
  const { charts } = options
  const prepare = async (member: Member): Promise<void> => {
    const { session } = member
    await Promise.all([charts.of(member), refuseIfOutOfReach(session, session.settings.verify)])
  }
  const provideNamespace = async (member: Member): Promise<void> => {
    const owner = await ownerOfNamespace(stack, member, charts)
    await createNamespace(member.session, {
      labels: options.namespaceLabels,
      owner: owner?.session.settings,
    })
  }
  const withRelease = async (member: LockedMember): Promise<Deployable> => ({
    ...member,
    release: new Release(member.session, member.locked, {
      chart: await charts.of(member),
      labels: options.labelsOf(member),
      skipsUnchanged: stack.isDeclared,
      stack: placeOfVerdict(stack.members),
    }),
  })

  if (await stack.attemptAll(prepare)) {
    await withLocks(stack, { ...options, provideNamespace }, async (locked) => {
      if (locked.some((one) => one.locked.queued)) await charts.discardRenders()
      const members = await Promise.all(locked.map(withRelease))
      if (!(await planAll(stack, members))) return
      const defeat = await applyAll(stack, members)
      await (defeat ? undoAll(stack, members, defeat) : acceptAll(stack, members))
    })
  }
  await stack.readHealth()
}

/** A lock needs its namespace before the release whose chart has that can run. */
async function ownerOfNamespace(
  { members }: Stack,
  member: Member,
  charts: Charts,
): Promise<Member | undefined> {
  const { namespace } = member.session.settings
  const ownChartHasIt = await holdsNamespace(await charts.of(member), namespace)
  if (ownChartHasIt) return member
  for (const other of members.filter(({ name }) => name !== member.name)) {
    if (await holdsNamespace(await charts.of(other), namespace)) return other
  }
  return ownChartHasIt === undefined ? member : undefined
}

async function planAll(stack: Stack, members: Deployable[]): Promise<boolean> {
  const prospects = new Prospects()
  const skipIfOvertaken = ({ session, locked }: Deployable): Promise<void> => {
    const overtaker = overtakerOf(session.run, locked)
    if (!overtaker) return Promise.resolve()
    throw new Skip(
      `This run is out of date: the later ${overtaker} of the same workflow has already deployed`,
    )
  }
  const plan = async (member: Deployable): Promise<void> =>
    prospects.add(member, await member.release.plan(prospects.aheadOf(member)))
  return (
    (await sideBySide(members, (one) => stack.attempt(one, () => skipIfOvertaken(one)))) &&
    inOrder(members, (one) => stack.attempt(one, () => plan(one)))
  )
}

/** The first failure stops those that are under way, and no other begins. */
async function applyAll(stack: Stack, members: Deployable[]): Promise<Defeat | undefined> {
  const errors = new Map<string, unknown>()
  const stop = new AbortController()
  const unlessStopped =
    (work: (member: Deployable) => Promise<void>) => async (member: Deployable) => {
      try {
        if (!stop.signal.aborted) await work(member)
      } catch (error) {
        if (error instanceof Cancelled) throw error
        errors.set(member.name, error)
        stack.blame(member)
        stop.abort(new Stopped(`Release ${member.name} of the same stack failed`))
      }
      return !stop.signal.aborted
    }
  const changed = (): Deployable[] => members.filter(({ release }) => release.journal)
  const apply = async (member: Deployable): Promise<void> => {
    const hasNeedChanged = changed().some(({ name }) => member.needs.includes(name))
    const skipped = await member.release.apply(stop.signal, { hasNeedChanged })
    if (skipped) stack.record(member, skipped)
  }
  const confirm = async (member: Deployable): Promise<void> => {
    const others = changed().filter(({ name }) => name !== member.name)
    if (others.some(({ name }) => !member.needs.includes(name))) {
      await member.release.confirm(stop.signal)
    }
  }
  const hasPassed =
    (await inOrder(members, unlessStopped(apply))) &&
    (await sideBySide(members, unlessStopped(confirm)))
  return hasPassed ? undefined : { errors, stopped: stop.signal.reason as Stopped }
}

/** What a release needs stays as it is for as long as that one is unfinished. */
async function undoAll(stack: Stack, members: Deployable[], defeat: Defeat): Promise<void> {
  const { errors, stopped } = defeat
  const waiting = new Set(members)
  await inReverse(members, async (member) => {
    waiting.delete(member)
    await stack.attempt(member, () => member.release.undo(errors.get(member.name) ?? stopped))
    return !member.locked.lock.hasJournal
  })
  const reason =
    'It was not undone yet, since a release that needs it is unfinished. The next run does that'
  for (const member of waiting) {
    if (member.release.journal) stack.record(member, { status: 'failed', reason, changed: true })
  }
}

async function acceptAll(stack: Stack, members: Deployable[]): Promise<void> {
  const changed = members.filter(({ release }) => release.journal)
  const parties = changed.map((member) => ({ ...member, journal: member.release.journal }))
  try {
    const awaitsJob = parties.some(({ journal }) => journal?.plan.awaitedJob)
    await storeVerdict(parties, awaitsJob ? 'awaiting-job' : 'passed')
  } catch (error) {
    if (error instanceof Cancelled) throw error
    if (error instanceof NotStored) {
      return undoAll(stack, members, { errors: new Map(), stopped: new Stopped(error.message) })
    }
    for (const member of changed) stack.record(member, withoutVerdict(error))
    return
  }
  // In reverse, since what a release has dropped may need the operator that another has dropped.
  await inReverse(members, async (member) => {
    await stack.attempt(member, () => member.release.accept())
    return true
  })
}

function withoutVerdict(error: unknown): Result {
  const reason = `It has passed, but whether the stack's verdict was stored is unknown. ${causeOf(error)}. The next run keeps all releases, or undoes all`
  return { status: 'failed', reason, changed: true, isUnknown: true }
}
