// What a run changes or would change, and what was changed by hand before it.
import { nameOf } from '../kube/object.ts'
import { describeDrift } from '../release/drift/describe.ts'
import type { Change, Outcome, Overview, Result } from '../release/outcome.ts'
import { firstOf, shortened } from '../runtime/text.ts'
import { type Block, folded, list, listSection, RANK } from './blocks.ts'
import { counted, fenced, inline } from './text.ts'

const LONGEST_DIFF = 20_000
const MOST_NAMED = 10
const MOST_SHARING_NAMED = 3

interface TitledDiff {
  title: string
  diff: string
}

/** Each thing once, with the objects that it is said of. */
function together<T extends { object: string }>(items: T[], textOf: (item: T) => string): string[] {
  return [...Map.groupBy(items, textOf)].map(([text, alike]) => {
    const objects = [...new Set(alike.map(({ object }) => object))]
    return `${firstOf(objects, MOST_NAMED)}${text}`
  })
}

function describeImages({ from, to }: Overview['imageChanges'][number]): string {
  return `: ${from ?? 'none'} → ${to ?? 'none'}`
}

/** What matters most of a dry run, a line each. */
function overviewOfRelease({ overview, changes = [] }: Result): string[] {
  if (!overview) return []
  const { podsReplaced, imageChanges, hooksToRun, adopted, driftUndone } = overview
  const deleted = changes.filter(({ change, kept }) => change === 'removed' && !kept)
  const hooks = hooksToRun.map(({ hook, events }) => `${hook} (${events.join(', ')})`)
  const line = (opening: string, items: string[]): string[] =>
    items.length > 0 ? [`${opening} ${firstOf(items, MOST_NAMED)}`] : []
  const lines = (opening: string, texts: string[]): string[] => [
    ...texts.slice(0, MOST_NAMED).map((text) => `${opening} ${text}`),
    ...(texts.length > MOST_NAMED ? [`… and ${texts.length - MOST_NAMED} more of those`] : []),
  ]
  return [
    ...line('Replaces the pods of', podsReplaced),
    ...lines('Changes the image of', together(imageChanges, describeImages)),
    ...line(`Runs the hook${hooks.length > 1 ? 's' : ''}`, hooks),
    ...line('Deletes', deleted.map(nameOf)),
    ...lines(
      'Adopts',
      together(adopted, ({ from }) => ` from ${from}`),
    ),
    ...lines('Undoes a change by hand:', driftUndone.map(describeDrift)),
  ]
}

export function describeOverview(outcome: Outcome): string[] {
  const ofStack = outcome.releases?.flatMap((one) =>
    overviewOfRelease(one).map((line) => `[${one.name}] ${line}`),
  )
  return ofStack ?? overviewOfRelease(outcome)
}

export function overviewList(outcome: Outcome): string {
  return list(describeOverview(outcome).map((line) => inline(line)))
}

const hasDealtWithDrift = ({ status }: Outcome): boolean =>
  status !== 'planned' && status !== 'reported' && status !== 'refused'

/** A sentence for each object. While the drift is still there, it says how to end it. */
export function describeAllDrift(outcome: Outcome): string[] {
  const hasAdvice = !hasDealtWithDrift(outcome) && ['deploy', 'status'].includes(outcome.action)
  return (outcome.drift ?? []).map((one) =>
    hasAdvice ? `${describeDrift(one)}. ${one.advice}.` : describeDrift(one),
  )
}

export function driftSection(outcome: Outcome): Block[] {
  return listSection(
    `Drift: changes made outside Helm${hasDealtWithDrift(outcome) ? ' before this run' : ''}`,
    describeAllDrift(outcome).map((text) => inline(text)),
  )
}

export function describeChange(one: Change): string {
  const { change, hook, kept, drift, adoptedFrom } = one
  if (adoptedFrom) return `adopted ${nameOf(one)} from ${adoptedFrom}`
  if (kept && hook) return `dropped ${nameOf(one)} (hook)`
  if (kept) return `kept ${nameOf(one)}, which leaves the release but stays in the cluster`
  return `${change} ${nameOf(one)}${hook ? ' (hook)' : ''}${drift ? ' (drift)' : ''}`
}

/** What many objects share comes first. An object that stays as it is has none. */
export function diffsToShow({ changes = [], sharedChanges = [], status }: Outcome): TitledDiff[] {
  const shared = sharedChanges.map(({ objects, diff }) => ({
    title: `the same in ${counted(objects.length, 'object')}: ${firstOf(objects, MOST_SHARING_NAMED)}`,
    diff,
  }))
  const own = changes.map((change) => ({
    title:
      status === 'reported'
        ? `${nameOf(change)}, from the cluster back to the manifest`
        : describeChange(change),
    diff: change.kept ? '' : (change.ownDiff ?? change.diff ?? ''),
  }))
  return [...shared, ...own].filter(({ diff }) => diff)
}

const losesData = ({ change, holdsData, kept }: Change): boolean =>
  change === 'removed' && holdsData && !kept

export function changeSections(outcome: Outcome): Block[] {
  const { changes = [], status } = outcome
  const wasUndone = status === 'rolled-back' || status === 'removed'
  const lost = changes.filter(losesData).map((change) => `**${inline(nameOf(change))}**`)
  const alarm = `[!CAUTION]\nThis would remove objects that hold data:\n${list(lost)}`.replace(
    /^/gm,
    '> ',
  )
  const items = status === 'reported' ? [] : changes.map((change) => inline(describeChange(change)))
  const diffs = diffsToShow(outcome).map(({ title, diff }) =>
    folded(title, fenced(shortened(diff, LONGEST_DIFF), 'diff'), { isOpen: true }),
  )
  return [
    ...(lost.length > 0 && diffs.length > 0 ? [{ text: alarm, rank: RANK.verdict }] : []),
    ...listSection(wasUndone ? 'Changes that were tried' : 'Changes', items, RANK.detail),
    ...diffs.map((text) => ({ text, rank: RANK.bulk })),
  ]
}
