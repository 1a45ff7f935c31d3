// Restarts workloads by a label in the pod template. Helm 3 would remove an annotation again from a
// chart that renders `annotations:` empty. The label's value names the run, so whoever finishes
// that run can tell whether the restart has been made.
import { kindOfError } from '../../helm/failure.ts'
import { ignoring, isNotFound, isRejection } from '../../kube/faults.ts'
import { readObjects } from '../../kube/look-up.ts'
import { keyOf, keyOfObject, type KubeObject, nameOf, type Ref, refOf } from '../../kube/object.ts'
import { isRestartable, templateOf } from '../../readiness/workload.ts'
import { inParallel } from '../../runtime/parallel.ts'
import { valueAt } from '../../runtime/yaml.ts'
import { hashOfTemplate } from '../drift/content.ts'
import { RESTARTER } from '../drift/managed-fields.ts'
import type { Applied } from '../drift/subjects.ts'
import { Failed } from '../errors.ts'
import type { Session } from '../session.ts'
import { markOf } from '../storage/history/labels.ts'
import type { Revision } from '../storage/history/revision.ts'
import { failureIn, type JournalPlan } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import { failOnceWaitedFor, type Waiting } from './wait.ts'

const RESTARTED_FOR = 'steady-helm/restarted-for'

/** `early` is straight after the correction of drift, and `late` after the post hooks. */
type RestartStage = 'early' | 'late'

interface Restarts {
  workloads: Ref[]
  mark: string
  isDue(live: KubeObject): boolean
}

const markOn = (live: KubeObject): unknown =>
  valueAt(templateOf(live), ['metadata', 'labels', RESTARTED_FOR])

/** Those that the plan of a deploy, or of a requested rollback, has put in the journal. */
function plannedRestarts({ author, base, restarts }: JournalPlan, stage: RestartStage): Restarts {
  const planned = restarts.filter(({ isLate = false }) => isLate === (stage === 'late'))
  const workloads = planned.map(({ workload }) => workload)
  const mark = markOf(author, base.number + 1)
  if (stage === 'late') return { workloads, mark: `${mark}-late`, isDue: () => true }
  const templates = new Map(planned.map(({ workload, template }) => [keyOf(workload), template]))
  const keepsItsPods = (live: KubeObject): boolean =>
    hashOfTemplate(live) === templates.get(keyOfObject(live))
  return { workloads, mark, isDue: keepsItsPods }
}

/** After a failed deploy, only what was restarted for it. The others change their template back. */
function restartsToUndo(
  { author, since }: JournalPlan,
  target: Revision,
  stage: RestartStage,
): Restarts {
  const wasRestarted = ({ metadata }: KubeObject): boolean =>
    (metadata.managedFields ?? []).some(
      ({ manager, time = '' }) => manager === RESTARTER && time >= since,
    )
  const workloads = stage === 'early' ? target.objects.filter(isRestartable).map(refOf) : []
  return { workloads, mark: `${author}-rollback`, isDue: wasRestarted }
}

/** Replaces the pods that would go on running with settings that have changed. */
export async function restart(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  journal: Journal,
  { revision }: Applied,
  { stage, ...waiting }: Waiting & { stage: RestartStage },
): Promise<void> {
  const restarts = failureIn(journal)
    ? restartsToUndo(journal.plan, revision, stage)
    : plannedRestarts(journal.plan, stage)
  const { workloads, mark } = restarts
  const patch = { spec: { template: { metadata: { labels: { [RESTARTED_FOR]: mark } } } } }
  const found = await readObjects(kube, workloads)
  const due = [...found.values()].filter((live) => markOn(live) !== mark && restarts.isDue(live))
  const failures = await inParallel(due.map(refOf), async (workload) => {
    log.info(`Restarting ${nameOf(workload)}`)
    try {
      await kube.patch(workload, patch, { fieldManager: RESTARTER }).catch(ignoring(isNotFound))
      return undefined
    } catch (error) {
      if (!isRejection(error)) throw error
      const cause = `${nameOf(workload)} could not be restarted: ${error.message}`
      return new Failed(cause, { kind: kindOfError(error.message) })
    }
  })
  const failed = failures.find(Boolean)
  if (failed) await failOnceWaitedFor(journal, waiting, failed)
}
