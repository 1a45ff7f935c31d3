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
  `^(?!No[A-Z]).*${anyOf('NotReady Degraded Failed Failure Error Errors ErrorOccurred Terminal Unhealthy')}$|^Invalid`,
)

export const PAUSE = ['Paused', 'Suspended', 'ReconciliationPaused']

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

export const PHASE_FIELDS = ['phase', 'state', 'status', 'health', 'currentState', 'overallStatus']

export const DETAIL_FIELD = /(phase|state|status|health)$/i

/** Sections about something other than the object's present health. */
export const PAST = /^(last|previous)|history|backup/i

export const READY_FLAGS = ['ready', 'healthy', 'readyToUse', 'applied']

const GOOD_PHASE = new RegExp(
  `^${anyOf(`ready running active available healthy green ok succeeded successful success complete completed
    bound deployed installed provisioned established synced reconciled valid accepted`)}$`,
  'i',
)

const BAD_WORD = new RegExp(
  `\\b${anyOf(`pending waiting creating initializing provisioning installing deploying starting restarting
    progressing progress processing reconciling applying updating upgrading scaling migrating restoring
    stopping deleting terminating failed failure failing error errored invalid rejected degraded unhealthy unavailable red not`)}\\b`,
  'i',
)

/**
 * A good phase is one whole word. A bad one may be part of a name or sentence: `ConfigError`,
 * `Waiting for pods`.
 */
export function meaningOf(phase: string): 'good' | 'bad' | undefined {
  if (GOOD_PHASE.test(phase)) return 'good'
  // An upgrade on offer may wait for approval for ever.
  if (/^up(grade|date) ?pending$/i.test(phase)) return undefined
  return BAD_WORD.test(phase.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')) ? 'bad' : undefined
}
