import { Records } from '../helm/records.ts'
import { readRevision } from './history/revision.ts'
import { urlOf } from './history/description.ts'
import { commitOf } from './history/labels.ts'
import type { Result } from './outcome.ts'
import type { Session } from './session.ts'

/** What is deployed, for a run that changed nothing. It asks once, and says nothing if it cannot tell. */
export async function describeLive(session: Session): Promise<Partial<Result>> {
  const kube = session.kube.with({ retryFor: 0, onFault: undefined })
  const records = new Records(
    kube,
    session.storage,
    session.settings.namespace,
    session.settings.release,
  )
  try {
    const deployed = (await records.list()).findLast(({ status }) => status === 'deployed')
    const content = await readRevision({ ...session, kube, records }, deployed?.number)
    return {
      revision: deployed?.number,
      previousRevision: deployed?.number,
      liveCommit: commitOf(deployed),
      url: content && urlOf(content),
    }
  } catch {
    return {}
  }
}
