// Where a rollback takes each release of a stack. A deploy is known by the mark that its run has
// left on every revision that it made. A release that it skipped has none. Pure.
import type { HistoryEntry } from '../helm/records.ts'
import { hashOfNames, MARK, RELEASES } from '../release/storage/history/labels.ts'
import { originOf } from '../release/storage/history/origin.ts'
import {
  type Described,
  isGood,
  revisionOfCommit,
  sinceInstall,
} from '../release/storage/history/rollback-target.ts'
import { Refusal } from '../runtime/errors.ts'

export type Entry = Described & HistoryEntry & { time: number }

export interface History {
  name: string
  entries: Entry[]
  /** Whether this run has begun by finishing an interrupted rollback of it. */
  wasRolledBack?: boolean
}

/** `remove` is for a release that was installed only later. */
export type Target = number | 'stay' | 'remove'

export interface Targets {
  byName: Map<string, Target>
  /** That of the deploy which is live again then, if it is known. */
  commit?: string
}

/** Equal for the revisions of one run. Each one that plain Helm has made is a deploy of its own. */
function deployOf({ number, labels, rollbackTo }: Entry): string {
  const [, author, marked] = /^(.+)-(\d+)$/.exec(labels[MARK] ?? '') ?? []
  const isOwn = author && (Number(marked) === number || rollbackTo !== undefined)
  return isOwn ? author : `${labels.name} ${number}`
}

/** A rollback whose target has left the history is older than all that is in it. */
function byAge(a: Entry, b: Entry): number {
  const createdOf = ({ created, rollbackTo }: Entry): number =>
    rollbackTo ? 0 : Date.parse(created)
  return createdOf(a) - createdOf(b) || a.time - b.time
}

function newestOf(entries: (Entry | undefined)[]): Entry | undefined {
  return entries
    .filter((entry) => entry !== undefined)
    .sort(byAge)
    .at(-1)
}

function originalOf(entry: Entry, entries: Entry[]): Entry {
  const target = entries.find(({ number }) => number === entry.rollbackTo && number < entry.number)
  return target ? originalOf(target, entries) : entry
}

/** The revisions that lead to what runs now, without those that a rollback has gone back past. */
function lineOf(history: Entry[]): Entry[] {
  const entries = sinceInstall(history)
  const line: Entry[] = []
  for (const entry of entries.filter(isGood)) {
    const original = originalOf(entry, entries)
    if (line.includes(original)) line.length = line.indexOf(original) + 1
    else if (original.rollbackTo) line.splice(0, line.length, original)
    else line.push(original)
  }
  const newest = entries.at(-1)
  const isLeftFailed = newest && !isGood(newest) && newest.rollbackTo === undefined
  return isLeftFailed ? [...line, newest] : line
}

/** For a release that has no revision from before the point to go back to. */
function removeIfNew({ name, entries }: History): 'remove' {
  const [first] = sinceInstall(entries)
  const isWhole = first && (first.number === 1 || first !== entries[0])
  if (isWhole && first.labels[MARK]) return 'remove'
  const why = isWhole
    ? 'plain Helm has installed it since'
    : 'its history no longer goes back that far'
  throw new Refusal(
    `Release ${name} has no revision to go back to: ${why}. Leave it out with "only", or deploy the older commit.`,
  )
}

function checked(targets: Targets): Targets {
  const { byName } = targets
  if (byName.values().some((target) => target !== 'remove')) return targets
  throw new Refusal(
    'There is no deploy before the one that is live. To remove the stack, use "action: uninstall".',
  )
}

const commitOf = (entry?: Entry): string | undefined =>
  entry && originOf(entry, entry.rollbackTo).commit

/** What the deploy before the last one left. */
export function beforeLastDeploy(histories: History[]): Targets {
  const lines = histories.map((history) => ({ history, line: lineOf(history.entries) }))
  const newest = newestOf(lines.map(({ line }) => line.at(-1)))
  if (!newest) {
    throw new Refusal(
      'No release of the stack is installed, so there is nothing to roll back. Check "namespace".',
    )
  }
  const isOfLast = (entry?: Entry): boolean =>
    entry !== undefined && deployOf(entry) === deployOf(newest)
  // After finishing an interrupted rollback, only what that one had yet to do is left.
  const finished = lines.filter(({ history }) => history.wasRolledBack)
  const isDone =
    finished.length > 0 &&
    !finished.some(({ history, line }) => history.entries.some(isOfLast) && !line.some(isOfLast))
  const goals = lines.map(({ history, line }) => {
    const goesBack = !isDone && isOfLast(line.at(-1))
    const entry = line.at(goesBack ? -2 : -1)
    const target: Target = goesBack ? (entry?.number ?? removeIfNew(history)) : 'stay'
    return { name: history.name, entry, target }
  })
  const installed = goals.filter(({ entry, target }) => entry ?? target === 'remove')
  return checked({
    byName: new Map(installed.map(({ name, target }) => [name, target])),
    commit: commitOf(newestOf(goals.map(({ entry }) => entry))),
  })
}

/** What the newest good deploy of that commit left. */
export function afterDeployOf(commit: string, histories: History[]): Targets {
  const deploys = histories.map(({ entries }) => {
    const own = entries.filter(({ rollbackTo }) => rollbackTo === undefined)
    const number = revisionOfCommit(own, commit)
    return own.find((entry) => entry.number === number)
  })
  const end = newestOf(deploys)
  if (!end) {
    throw new Refusal(
      `No release of the stack has a good revision of commit ${commit}. If that deploy changed nothing, give an earlier commit.`,
    )
  }
  const isByThen = ({ created, time }: Entry): boolean =>
    (Date.parse(created) - Date.parse(end.created) || time - end.time) <= 0
  const targetOf = (history: History): [string, Target][] => {
    const entries = sinceInstall(history.entries)
    const [then, now] = [entries.filter(isGood).findLast(isByThen), entries.at(-1)]
    if (!now) return []
    if (!then) return [[history.name, removeIfNew(history)]]
    const isLive = isGood(now) && originalOf(now, entries) === originalOf(then, entries)
    return [[history.name, isLive ? 'stay' : then.number]]
  }
  const byName = new Map(histories.flatMap(targetOf))
  const names = histories.map(({ name }) => name)
  const lacking = names.filter((name) => (byName.get(name) ?? 'remove') === 'remove')
  // An uninstall takes a release's history with it, so only the deploy itself can tell.
  const wereLater =
    end.labels[RELEASES] === hashOfNames(names.filter((name) => !lacking.includes(name)))
  if (lacking.length > 0 && !wereLater) {
    throw new Refusal(
      `The deploy of commit ${commit} may have had ${lacking.join(' and ')}, of which no revision from then is left. Deploy that commit again, or select the other releases with "only".`,
    )
  }
  return { byName, commit: commitOf(end) }
}
