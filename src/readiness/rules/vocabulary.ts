// The words that controllers commonly use in a status. A word that is not here says nothing either
// way.

const anyOf = (words: string): string => `(${words.trim().split(/\s+/).join('|')})`

/** Conditions about the whole object that must be True. */
export const GOOD = new RegExp(
  `^${anyOf(`Available Healthy Synced Reconciled Succeeded Successful Complete Completed Established
    Accepted Admitted Programmed Valid Installed Deployed Applied Compliant`)}$`,
)

/**
 * Conditions about one part, such as `AllReplicasReady`. An available upgrade or a backup is no
 * part of being ready.
 */
export const PART = new RegExp(
  `^(?!.*(Not|Un[a-z]|Upgrade|Update|Version|Backup)).+${anyOf('Ready Available Healthy Synced Synchronized Applied Deployed UpToDate')}$`,
)

/**
 * Conditions that must not be True. `Progressing` is absent: on whatever imitates a Deployment,
 * True also means done.
 */
export const TROUBLE = new RegExp(
  `^(?!No[A-Z]).*${anyOf('NotReady Degraded Failed Failure Error Errors ErrorOccurred Terminal Unhealthy')}$|^(Invalid|Orphan|In-?[Pp]rogress$)`,
)

/** The reason of a condition that is not True because something has gone wrong. */
export const BAD_REASON = /^(?!No[A-Z]).*(Error|Failed|Failure)$|^ProgressDeadlineExceeded$/

export const PAUSE = ['Paused', 'Suspended', 'ReconciliationPaused', 'Stopped', 'Hibernated']

/** Each is a count of what is ready, and the count of what should be, as they stand side by side. */
export const COUNTS = [
  ['readyReplicas', 'replicas'],
  ['numberReady', 'desiredNumberScheduled'],
  ['availableNodes', 'expectedNodes'],
  ['readyMembers', 'members'],
  ['readyInstances', 'instances'],
] as const

/** The names of a CRD's printer columns that tell whether an object is ready. */
export const STATUS_COLUMN =
  /^(\w+[ _-]?)?(ready|status|phase|state|health)$|^(healthy|available|synced|reconciled|accepted|valid)$/i

/**
 * Annotations, with their values, that tell a controller to leave an object alone. Its status then
 * stays as it was.
 */
export const PAUSE_ANNOTATIONS = Object.entries({
  'crossplane.io/paused': 'true',
  'strimzi.io/pause-reconciliation': 'true',
  'strimzi.io/managed': 'false',
  'cnpg.io/hibernation': 'on',
  'cnpg.io/reconciliationLoop': 'disabled',
})

export const PHASE_FIELDS = [
  ...['phase', 'state', 'status', 'health', 'compliant'],
  ...['currentState', 'currentStatus', 'overallStatus', 'printableStatus'],
]

export const DETAIL_FIELD = /(phase|state|status|health)$/i

/** Sections about something other than the object's present health. */
export const PAST = /^(last|previous)|history|backup|upgrade/i

export const READY_FLAGS = ['ready', 'healthy', 'readyToUse', 'applied']

const GOOD_PHASE = new RegExp(
  `^${anyOf(`ready running active available healthy green ok succeeded successful success complete completed
    bound deployed installed provisioned established synced reconciled valid accepted applied compliant connected
    done exists finished online operational stable`)}$`,
  'i',
)

const BAD_WORD = new RegExp(
  `\\b${anyOf(`pending waiting creating initializing provisioning installing deploying starting restarting
    progressing progress processing reconciling applying updating upgrading scaling migrating restoring
    stopping deleting terminating failed failure failing error errored invalid rejected degraded unhealthy unavailable red not
    aborted canceled cancelled inconclusive non noncompliant offline queued
    crash backoff unready down disconnected unreachable expired denied broken timeout missing`)}\\b`,
  'i',
)

/**
 * A good phase is one whole word. A bad one may be part of a name or sentence: `ConfigError`,
 * `Waiting for pods`.
 */
export function meaningOf(phase: string): 'good' | 'bad' | 'paused' | undefined {
  if (GOOD_PHASE.test(phase)) return 'good'
  if (/^(paused|suspended|hibernated|hibernating)$/i.test(phase)) return 'paused'
  if (/^unknown$/i.test(phase)) return 'bad'
  // An upgrade on offer may wait for approval for ever.
  if (/^up(grade|date) ?pending$/i.test(phase)) return undefined
  const words = phase
    .replace('BackOff', 'Backoff')
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_/g, ' ')
  return BAD_WORD.test(words) ? 'bad' : undefined
}
