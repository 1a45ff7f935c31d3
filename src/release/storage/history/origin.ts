// Where a revision came from: its commit, and who deployed it in which run. Pure.
//
// Helm hands a record's labels on to the next revision, also when plain Helm or an earlier
// steady-helm makes that. So labels count only for the revision whose number they hold.
import type { HistoryEntry, Release } from '../../../helm/records.ts'
import type { RunIdentity } from '../../settings.ts'
import { MARK, markOf, ROLLBACK_MARK, RUN_ID, RUN_NUMBER, WORKFLOW } from './labels.ts'

const COMMIT = 'steady-helm/commit'
const UPGRADE = { actor: 'steady-helm/actor', runId: RUN_ID, source: 'steady-helm/source' }
const ROLLBACK = {
  actor: 'steady-helm/rollback-actor',
  runId: 'steady-helm/rollback-run-id',
  source: 'steady-helm/rollback-source',
}
const ROLLBACK_TO = 'steady-helm/rollback-to'
const HEX = 'hex.'
// With the prefixes, twice this fits in the 63 characters of a label.
const LONGEST_HEX_NAME = 26

type Labelled = Pick<HistoryEntry, 'number' | 'labels'>
type Labels = Record<string, string>

export interface Author {
  actor?: string
  runId?: string
  /** `owner/name`. */
  repository?: string
}

export interface Origin {
  commit?: string
  /** For a rollback, who deployed the revision that it brought back. */
  deployedBy: Author
  rolledBackBy?: Author
}

function labelsOfAuthor(names: typeof UPGRADE, run: RunIdentity, revision: number): Labels {
  const { actor = '', id = '', repository = '' } = run
  const name = /^[a-z\d]([\w-]{0,50}[a-z\d])?$/i.test(actor)
    ? actor
    : HEX + Buffer.from(actor).subarray(0, LONGEST_HEX_NAME).toString('hex')
  const source = repository.replace('/', '.')
  return {
    [names.actor]: actor ? `${revision}.${name}` : `${revision}`,
    [names.runId]: `${id}`,
    [names.source]: /^[a-z\d][\w.-]{0,61}[a-z\d]$/i.test(source) ? source : '',
  }
}

/** Nothing unless these labels were written for that revision. */
function authorIn(names: typeof UPGRADE, labels: Labels, revision: number): Author | undefined {
  const [, number, name] = /^(\d+)(?:\.(.+))?$/.exec(labels[names.actor] ?? '') ?? []
  if (Number(number) !== revision) return undefined
  return {
    actor: name?.startsWith(HEX)
      ? Buffer.from(name.slice(HEX.length), 'hex')
          .toString()
          .replace(/\uFFFD$/, '…')
      : name,
    runId: labels[names.runId] || undefined,
    repository: labels[names.source]?.replace('.', '/') || undefined,
  }
}

const revisionIn = (mark = ''): number => Number(/-(\d+)$/.exec(mark)?.[1])

/** The revision that a rollback brought back, or tried to. Undefined for any other revision. */
export function rollbackTargetOf({ version, info, labels = {} }: Release): number | undefined {
  const [revision, to] = labels[ROLLBACK_TO]?.split('.').map(Number) ?? []
  if (revision === version) return to
  if (revisionIn(labels[MARK]) === version) return undefined
  // Helm up to 4.2, and format 1, have left only these words. A user can write them too.
  const [, named, failed] =
    /^Rollback to (\d+)$|^(?:Applied, but f|F)ailed: rollback to (\d+)/.exec(
      info.description ?? '',
    ) ?? []
  return info.rollback_revision || Number(named ?? failed) || undefined
}

/** `rollbackTo` is the revision that it brought back, if it is a rollback. */
export function originOf({ number, labels }: Labelled, rollbackTo?: number): Origin {
  const [upgrade, rollback] = [revisionIn(labels[MARK]), revisionIn(labels[ROLLBACK_MARK])]
  const rolledBackBy = authorIn(ROLLBACK, labels, number)
  const isOwn = [upgrade, rollback].some((marked) => marked === number || marked === rollbackTo)
  const commit = labels[COMMIT] || undefined
  // A record may name its commit and its run, and no actor.
  const withoutActor = commit ? { runId: labels[RUN_ID] || undefined } : {}
  return isOwn
    ? { commit, deployedBy: authorIn(UPGRADE, labels, upgrade) ?? withoutActor, rolledBackBy }
    : { deployedBy: {} }
}

/** Whether this workflow run has made the record, in any of its jobs and attempts. */
export function isMadeBy({ id }: RunIdentity, entry: Labelled): boolean {
  const { deployedBy, rolledBackBy } = originOf(entry)
  return id !== undefined && (rolledBackBy ?? deployedBy).runId === `${id}`
}

export function labelsOfUpgrade(run: RunIdentity, author: string, revision: number): Labels {
  return {
    [COMMIT]: run.commit ?? '',
    [WORKFLOW]: run.workflow ?? '',
    [RUN_NUMBER]: String(run.number ?? ''),
    ...labelsOfAuthor(UPGRADE, run, revision),
    [MARK]: markOf(author, revision),
  }
}

/** What a rollback adds to the labels of its target, whose origin is `target`. */
export function labelsOfRollback(
  run: RunIdentity,
  {
    author,
    revision,
    to,
    target,
  }: { author: string; revision: number; to: number; target: Origin },
): Labels {
  const isTargetKnown = target.commit ?? target.deployedBy.actor
  return {
    ...(!isTargetKnown && { [COMMIT]: '', [UPGRADE.actor]: '' }),
    ...labelsOfAuthor(ROLLBACK, run, revision),
    [ROLLBACK_MARK]: markOf(author, revision),
    [ROLLBACK_TO]: `${revision}.${to}`,
  }
}
