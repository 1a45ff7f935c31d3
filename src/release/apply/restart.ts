// Restarts workloads as `kubectl rollout restart` does, by an annotation in the pod template. Its
// value names the run, so whoever finishes that run can repeat the write without a second restart.
import { inParallel } from '../../kube/client.ts'
import { ignoring, isNotFound, isRefusal } from '../../kube/faults.ts'
import { nameOf, type Ref } from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import { valueAt } from '../../runtime/yaml.ts'
import { markOf } from '../history/labels.ts'
import type { Journal } from '../lock/journal.ts'
import type { Session } from '../session.ts'

const RESTARTED_FOR = 'steady-helm/restarted-for'
// As a manager apart, so that neither Helm nor the comparison takes the annotation away again.
const QUERY = { fieldManager: 'steady-helm-restart' }

type Tools = Pick<Session, 'kube' | 'log'>

async function restart(
  { kube, log }: Tools,
  workloads: Ref[],
  mark: string,
): Promise<Failure | undefined> {
  const patch = { spec: { template: { metadata: { annotations: { [RESTARTED_FOR]: mark } } } } }
  const failures = await inParallel(workloads, async (ref) => {
    log.info(`Restarting ${nameOf(ref)}`)
    try {
      await kube.patch(ref, patch, QUERY).catch(ignoring(isNotFound))
      return undefined
    } catch (error) {
      if (!isRefusal(error)) throw error
      return { cause: `${nameOf(ref)} could not be restarted: ${error.message}`, evidence: [] }
    }
  })
  return failures.find(Boolean)
}

export function restartAfterUpgrade(
  tools: Tools,
  { restarts = [], author, revision }: Journal,
): Promise<Failure | undefined> {
  return restart(tools, restarts, markOf(author, revision))
}

/** After a failed deploy, only those whose pods that deploy has replaced. */
export async function restartAfterRollback(
  tools: Tools,
  { restarts = [], action, author, revision }: Journal,
): Promise<Failure | undefined> {
  const isDue = async (ref: Ref): Promise<boolean> => {
    const path = ['spec', 'template', 'metadata', 'annotations', RESTARTED_FOR]
    return (
      action === 'rollback' || valueAt(await tools.kube.get(ref), path) === markOf(author, revision)
    )
  }
  const due = await inParallel(restarts, isDue)
  return restart(
    tools,
    restarts.filter((_, index) => due[index]),
    `${author}-rollback`,
  )
}
