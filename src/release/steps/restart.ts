// Restarts workloads by a label in the pod template. Helm 3 would remove an annotation again from a
// chart that renders `annotations:` empty. The label's value names the run, so whoever finishes
// that run can tell whether the restart has been made.
import { inParallel } from '../../kube/client.ts'
import { ignoring, isNotFound, isRejection } from '../../kube/faults.ts'
import { readObjects } from '../../kube/look-up.ts'
import { keyOf, keyOfObject, type KubeObject, nameOf, type Ref, refOf } from '../../kube/object.ts'
import type { Failure } from '../../readiness/wait.ts'
import { isRestartable, templateOf } from '../../readiness/workload.ts'
import { shortHash } from '../../runtime/hash.ts'
import { formatYaml, valueAt } from '../../runtime/yaml.ts'
import { RESTARTER } from '../drift/managed-fields.ts'
import { markOf } from '../storage/history/labels.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { Journal } from '../storage/journal/format.ts'
import type { Session } from '../session.ts'

const RESTARTED_FOR = 'steady-helm/restarted-for'

type Tools = Pick<Session, 'kube' | 'log'>

export function hashOfTemplate(workload: KubeObject): string {
  return shortHash(formatYaml(templateOf(workload)), 16)
}

/** `early` is straight after the comparison, and `late` after the post hooks. */
export type RestartStage = 'early' | 'late'

const markOn = (live: KubeObject): unknown =>
  valueAt(templateOf(live), ['metadata', 'labels', RESTARTED_FOR])

async function restart(
  { kube, log }: Tools,
  workloads: Ref[],
  { mark, isDue }: { mark: string; isDue: (live: KubeObject) => boolean },
): Promise<Failure | undefined> {
  const patch = { spec: { template: { metadata: { labels: { [RESTARTED_FOR]: mark } } } } }
  const found = await readObjects(kube, workloads)
  const due = [...found.values()].filter((live) => markOn(live) !== mark && isDue(live))
  const failures = await inParallel(due.map(refOf), async (workload) => {
    log.info(`Restarting ${nameOf(workload)}`)
    try {
      await kube.patch(workload, patch, { fieldManager: RESTARTER }).catch(ignoring(isNotFound))
      return undefined
    } catch (error) {
      if (!isRejection(error)) throw error
      return { cause: `${nameOf(workload)} could not be restarted: ${error.message}`, evidence: [] }
    }
  })
  return failures.find(Boolean)
}

/** The restarts that the plan of a deploy, or of a requested rollback, has put in the journal. */
export function restartAsPlanned(
  tools: Tools,
  { author, revision, restarts = [] }: Journal,
  stage: RestartStage,
): Promise<Failure | undefined> {
  const planned = restarts.filter(({ isLate = false }) => isLate === (stage === 'late'))
  const templates = new Map(planned.map(({ workload, template }) => [keyOf(workload), template]))
  const keepsItsPods = (live: KubeObject): boolean =>
    hashOfTemplate(live) === templates.get(keyOfObject(live))
  return restart(
    tools,
    planned.map(({ workload }) => workload),
    stage === 'late'
      ? { mark: `${markOf(author, revision)}-late`, isDue: () => true }
      : { mark: markOf(author, revision), isDue: keepsItsPods },
  )
}

/** After a failed deploy, only what was restarted for it. The others change their template back. */
export async function restartAfterRollback(
  tools: Tools,
  { journal, target }: { journal: Journal; target: Revision },
  stage: RestartStage,
): Promise<Failure | undefined> {
  if (journal.action === 'rollback') return restartAsPlanned(tools, journal, stage)
  if (stage === 'late') return undefined
  const wasRestarted = ({ metadata }: KubeObject): boolean =>
    (metadata.managedFields ?? []).some(
      ({ manager, time = '' }) => manager === RESTARTER && time >= journal.since,
    )
  return restart(tools, target.objects.filter(isRestartable).map(refOf), {
    mark: `${journal.author}-rollback`,
    isDue: wasRestarted,
  })
}
