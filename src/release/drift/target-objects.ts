import { lookUp, readObjects } from '../../kube/look-up.ts'
import { PEOPLES_TOOLS } from '../../kube/managers.ts'
import { keyOfObject, type KubeObject, nameOfObject, refOf } from '../../kube/object.ts'
import { runsOnce } from '../../readiness/workload.ts'
import type { Left } from '../outcome.ts'
import { keepsUntilTried } from '../plan/held-objects.ts'
import { belongsToAnother } from '../prune/marks.ts'
import type { Session } from '../session.ts'
import type { Revision } from '../storage/history/revision.ts'
import { isHeldForTrial, type JournalState } from '../storage/journal/format.ts'
import type { Path } from './content.ts'
import { type ManagerEntry, othersEntries } from './managed-fields.ts'
import type { OthersValues } from './restore-others-values.ts'

/** The objects of the revision to go back to, as a rollback finds them. */
export interface TargetObjects {
  /** The keys of those that it neither writes nor waits for, and the same with their reasons. */
  leftAlone: Set<string>
  left: Left[]
  /** What people have written into the others since the run began. */
  editedInRun: OthersValues[]
}

/** The count of replicas and the pod template are the rollback's to set, or no pod might serve. */
const isNotAboutPods = ([first, second]: Path): boolean =>
  first !== 'spec' || (second !== 'replicas' && second !== 'template')

export async function readTargetObjects(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  journal: JournalState,
  target: Revision,
): Promise<TargetObjects> {
  const { action, since, base } = journal.plan
  // They are as they were. To write them would undo older changes by hand, and replace pods.
  const isUntouched = isHeldForTrial(journal) && base.number === journal.plan.target
  const untouched = isUntouched ? target.objects.filter(keepsUntilTried) : []
  const existing = await lookUp(kube, target.objects.map(refOf))
  const moved = [...existing.values()].filter((live) => belongsToAnother(live, settings))
  const ownerOf = ({ metadata }: KubeObject): string | undefined =>
    metadata.annotations?.['meta.helm.sh/release-name']
  const notOurs = moved.map((live) => ({
    object: nameOfObject(live),
    reason: `it now belongs to the release ${ownerOf(live)}, so it was not rolled back`,
  }))
  const done = target.objects.filter((one) => runsOnce(one) && !existing.has(keyOfObject(one)))
  const notRun = done.map((one) => ({
    object: nameOfObject(one),
    reason: 'it is gone, and was not run again',
  }))

  const editorsOf = (live: KubeObject): ManagerEntry[] =>
    othersEntries(live).filter(
      ({ manager = '', time = '' }) => PEOPLES_TOOLS.test(manager) && time >= since,
    )
  const edited = [...existing.values()].filter(
    (live) => action === 'deploy' && editorsOf(live).length > 0,
  )
  const whole = await readObjects(kube, edited.map(refOf))
  return {
    leftAlone: new Set([...moved, ...done, ...untouched].map(keyOfObject)),
    left: [...notOurs, ...notRun],
    editedInRun: [...whole.values()].map((object) => ({
      object,
      entries: editorsOf(object),
      isWanted: isNotAboutPods,
    })),
  }
}
