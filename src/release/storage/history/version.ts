import type { HistoryEntry } from '../../../helm/records.ts'
import { describeImages } from '../../../kube/images.ts'
import type { Version } from '../../outcome.ts'
import type { RunIdentity } from '../../settings.ts'
import { describeRevision } from './description.ts'
import { type Author, originOf, rollbackTargetOf } from './origin.ts'
import type { Revision } from './revision.ts'

/**
 * A revision as people know it. Links lead to the reader's repository unless the record names one.
 */
export function versionOf(
  reader: RunIdentity,
  entry: Pick<HistoryEntry, 'number' | 'labels'>,
  revision: Revision,
): Version {
  const { chart } = revision.release
  const rollbackTo = rollbackTargetOf(revision.release)
  const { commit, deployedBy, rolledBackBy } = originOf(entry, rollbackTo)
  const linkTo = (page: string, id?: string, repository = reader.repository): string | undefined =>
    id && repository && `${reader.serverUrl}/${repository}/${page}/${id}`
  const described = ({ actor, runId, repository }: Author): Pick<Version, 'actor' | 'runUrl'> => ({
    actor,
    runUrl: linkTo('actions/runs', runId, repository),
  })
  return {
    revision: entry.number,
    commit,
    commitUrl: linkTo('commit', commit, deployedBy.repository),
    chart: describeRevision(revision).chart,
    appVersion: chart?.metadata?.appVersion,
    ...describeImages(revision.objects),
    ...described(deployedBy),
    ...(rollbackTo && { rollback: { to: rollbackTo, ...described(rolledBackBy ?? {}) } }),
  }
}

/** Nothing without the revision, or once its record is gone. */
export function versionIn(
  reader: RunIdentity,
  history: HistoryEntry[],
  revision: Revision | undefined,
): Version | undefined {
  const entry = history.find(({ number }) => number === revision?.release.version)
  return entry && revision && versionOf(reader, entry, revision)
}
