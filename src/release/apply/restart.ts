// Restarts workloads by a label in the pod template. Helm 3 would remove an annotation again from a
// chart that renders `annotations:` empty. The label's value names the run, so whoever finishes
// that run can tell whether the restart has been made.
import { inParallel } from '../../kube/client.ts'
import { ignoring, isNotFound, isRefusal } from '../../kube/faults.ts'
import { type KubeObject, nameOf } from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import { templateOf } from '../../readiness/workload.ts'
import { shortHash } from '../../runtime/hash.ts'
import { formatYaml, valueAt } from '../../runtime/yaml.ts'
import { markOf } from '../history/labels.ts'
import type { Journal } from '../lock/journal.ts'
import type { Session } from '../session.ts'

const RESTARTED_FOR = 'steady-helm/restarted-for'
// As a manager apart, so that neither Helm nor the comparison takes the label away again.
const QUERY = { fieldManager: 'steady-helm-restart' }

type Tools = Pick<Session, 'kube' | 'log'>

export function hashOfTemplate(workload: KubeObject): string {
  return shortHash(formatYaml(templateOf(workload)), 16)
}

async function restart(
  { kube, log }: Tools,
  { restarts = [] }: Journal,
  { mark, isDue }: { mark: string; isDue: (live: KubeObject, template: string) => boolean },
): Promise<Failure | undefined> {
  const patch = { spec: { template: { metadata: { labels: { [RESTARTED_FOR]: mark } } } } }
  const failures = await inParallel(restarts, async ({ workload, template }) => {
    const live = await kube.get(workload)
    if (!live || !isDue(live, template)) return undefined
    log.info(`Restarting ${nameOf(workload)}`)
    try {
      await kube.patch(workload, patch, QUERY).catch(ignoring(isNotFound))
      return undefined
    } catch (error) {
      if (!isRefusal(error)) throw error
      return { cause: `${nameOf(workload)} could not be restarted: ${error.message}`, evidence: [] }
    }
  })
  return failures.find(Boolean)
}

const keepsItsPods = (live: KubeObject, template: string): boolean =>
  hashOfTemplate(live) === template

export function restartAfterUpgrade(tools: Tools, journal: Journal): Promise<Failure | undefined> {
  const mark = markOf(journal.author, journal.revision)
  return restart(tools, journal, { mark, isDue: keepsItsPods })
}

/** After a failed deploy, only those that it had restarted. The others change their template back. */
export function restartAfterRollback(tools: Tools, journal: Journal): Promise<Failure | undefined> {
  const { action, author, revision } = journal
  const wasRestarted = (live: KubeObject): boolean =>
    valueAt(templateOf(live), ['metadata', 'labels', RESTARTED_FOR]) === markOf(author, revision)
  const isDue = action === 'rollback' ? keepsItsPods : wasRestarted
  return restart(tools, journal, { mark: `${author}-rollback`, isDue })
}
