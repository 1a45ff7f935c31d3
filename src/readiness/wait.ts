import type { Kube } from '../kube/client.ts'
import { keyOf, type KubeObject, nameOf, nameOfObject } from '../kube/object.ts'
import { type Clock, formatDuration, untilAborted, within } from '../runtime/clock.ts'
import type { Log, Secrets } from '../runtime/log.ts'
import type { Stage, Timeline } from '../runtime/timeline.ts'
import {
  type Evidence,
  type EvidenceTools,
  gatherEvidence,
  gatherLogs,
  lastLinesOf,
} from './diagnostics/evidence.ts'
import { printLogs } from './diagnostics/hook-logs.ts'
import { PodLogs } from './diagnostics/pod-logs.ts'
import { describeAll, Progress, titleOf } from './diagnostics/progress.ts'
import type { WaitRules } from './exclusion.ts'
import { isAboutQuota } from './fail-fast/problems.ts'
import { QuotaCheck } from './fail-fast/quota.ts'
import { storageClassesFor } from './pvcs.ts'
import type { ClusterCache, View } from './watch/cluster-cache.ts'
import { CustomFacts } from './watch/custom-facts.ts'
import { baselineOf, type ObjectTracker, type Watching } from './watch/object-tracker.ts'
import { PodReplacer } from './watch/pod-replacer.ts'
import { type ObjectReport, ReleaseStatus, waitedForAmong } from './watch/release-status.ts'
import { hasEnded, type Pod, runsPods, runsToEnd } from './workload.ts'

export interface Failure {
  /** One line, with no pod's output in it. */
  cause: string
  evidence: Evidence[]
  /** What failed, where the advice depends on it: a hook, the comparison, or an invalid change. */
  kind?: 'hook' | 'drift' | 'invalid'
  /** Set if what runs is not this run's to undo, as after someone's fix by hand. */
  mustNotUndo?: boolean
  /** Set if that is because the revision could not be checked. */
  isUnchecked?: boolean
}

export interface WaitTools {
  kube: Kube
  cache: ClusterCache
  clock: Clock
  log: Log
  secrets: Secrets
  timeline: Timeline
  signal: AbortSignal
  settings: WaitRules & { timeout: number; rollbackOnFailure?: boolean }
}

export interface WaitOptions {
  watching: Watching
  isRollback?: boolean
  /** The keys of objects that cannot fail the wait. */
  excused?: string[]
}

/** Without a cause, all is well. */
export interface Ending {
  cause?: string
  kind?: Failure['kind']
  culprits: ObjectTracker[]
}

const TICK = 250
// Batches a burst of events into one check. A large release gets more, so that checking it
// leaves the core to Helm.
const BREATH = 15
const RETRY_EVIDENCE_FOR = 10_000

/** Waits for one revision: each hook as it is created, and the objects once they are applied. */
export class Wait {
  /** The last lines of each hook that has succeeded, by name. */
  readonly hookLogs = new Map<string, string>()
  readonly #tools: WaitTools
  readonly #status: ReleaseStatus
  readonly #progress: Progress
  readonly #podLogs: PodLogs
  readonly #quotas: QuotaCheck
  readonly #custom: CustomFacts
  readonly #replacer: PodReplacer
  readonly #started: number
  readonly #stage: Stage | undefined

  /** For a rollout, what the cache knows now is the baseline, so it must follow the objects. */
  constructor(tools: WaitTools, { watching, isRollback = false, excused = [] }: WaitOptions) {
    const { kube, cache, clock, log, settings } = tools
    this.#tools = tools
    this.#started = clock.now()
    if (watching !== 'look') this.#stage = isRollback ? 'rollback' : 'deploy'
    const baseline = watching === 'rollout' ? baselineOf(cache.view(), this.#started) : undefined
    this.#status = new ReleaseStatus(settings, { watching, baseline }, excused)
    this.#progress = new Progress(log, this.#started)
    this.#podLogs = new PodLogs(
      kube.with({ retryFor: RETRY_EVIDENCE_FOR, onFault: undefined }),
      log,
    )
    this.#quotas = new QuotaCheck(kube)
    this.#custom = new CustomFacts(kube, settings.readyRules)
    this.#replacer = new PodReplacer(tools, isRollback)
  }

  /** Call it once, when every one of these objects has been applied. */
  async addObjects(objects: KubeObject[]): Promise<void> {
    const { kube, cache, settings } = this.#tools
    const [classes] = await Promise.all([
      storageClassesFor(kube, objects),
      cache.track(waitedForAmong(objects, settings)),
    ])
    this.#status.addObjects(objects, classes)
  }

  /**
   * Follows a hook until it ends or fails the release. `ended` is its last state, if it has ended.
   * The cache must have followed it since before it was created.
   */
  async verdictOnHook(created: KubeObject): Promise<{ failure?: Failure; ended?: KubeObject }> {
    const { clock, settings } = this.#tools
    const hook = this.#status.addHook(created)
    const deadline = clock.now() + settings.timeout
    const failure = await this.#until((now) => {
      if (!hook.isOpen) return { culprits: [] }
      return (
        this.#failure(now) ?? (now >= deadline ? timedOut([hook], settings.timeout) : undefined)
      )
    })
    const isOver = hook.live && (!failure || hasEnded(hook.live))
    return { failure, ended: isOver ? hook.live : undefined }
  }

  /** For a hook that has just ended, before Helm deletes it. */
  async printLogOfHook(hook: KubeObject): Promise<void> {
    await printLogs(hook, this.#podsOf(hook), { ...this.#evidenceTools, log: this.#tools.log })
  }

  /** For a hook that has just succeeded, before Helm deletes it. It may have been a migration. */
  async keepLogOfHook(hook: KubeObject): Promise<void> {
    const { kube, log } = this.#tools
    const pod = this.#podsOf(hook).findLast(({ status }) => status?.phase === 'Succeeded')
    // It is wanted only if the release fails later, and so is worth neither a delay nor a remark.
    const quiet = { note: (message: string) => log.debug(message) }
    const once = kube.with({ retryFor: 0 })
    const tools = {
      ...this.#evidenceTools,
      kube: once,
      log: quiet,
      podLogs: new PodLogs(once, quiet),
    }
    const lines = pod && (await lastLinesOf(pod, tools))
    if (lines) this.hookLogs.set(nameOfObject(hook), lines.text)
  }

  /** Stops waiting for the objects with these keys. `why` is for the report. */
  forget(keys: Set<string>, why: string): void {
    this.#status.forget(keys, why)
  }

  /** Nothing once every object is ready, or else the failure. */
  verdict(timeout = this.#tools.settings.timeout): Promise<Failure | undefined> {
    const deadline = this.#tools.clock.now() + timeout
    return this.#until((now) => {
      if (now >= deadline) this.#status.excuse(this.#status.awaited)
      const { awaited } = this.#status
      if (awaited.length === 0) return { culprits: [] }
      return this.#failure(now) ?? (now >= deadline ? timedOut(awaited, timeout) : undefined)
    })
  }

  /** For a caller with a verdict of its own on the objects. Nothing means that it has none yet. */
  until(
    decide: (trackers: ObjectTracker[], now: number) => Ending | undefined,
  ): Promise<Failure | undefined> {
    return this.#until((now) => decide(this.#status.trackers, now))
  }

  /** What the objects' pods have last printed, though they may be ready. */
  async logs(): Promise<Evidence[]> {
    await this.#update()
    return gatherLogs(this.#status.trackers, this.#evidenceTools)
  }

  /** What is not ready at this moment, if anything. It changes nothing. */
  async look(): Promise<Failure | undefined> {
    await this.#readAgain()
    await this.#update()
    const culprits = this.#status.awaited
    if (culprits.length === 0) return undefined
    return this.#explain({ cause: `not ready: ${describeAll(culprits)}`, culprits })
  }

  /** Says which containers gave the verdict little to go on. */
  noteMissingProbes(): void {
    const names = this.#status.trackers
      .filter(({ unprobed, verdict }) => unprobed.length > 0 && verdict.state === 'ready')
      .map(({ ref, unprobed }) => `${nameOf(ref)} (${unprobed.join(', ')})`)
    if (names.length === 0) return
    this.#tools.log.note(
      `No readiness probe, so running for 5s counted as ready: ${names.join(', ')}. Add a probe to make this check more reliable.`,
    )
  }

  report(): ObjectReport[] {
    return this.#status.report(this.#started)
  }

  close(): void {
    this.#podLogs.close()
    this.#progress.close()
    const stage = this.#stage
    for (const tracker of this.#status.trackers) {
      const { ref, appliedAt: start, readyAt, checkedAt, isOpen } = tracker
      const end = readyAt ?? (isOpen ? checkedAt : start)
      if (!stage || start === undefined || end === undefined) continue
      if (end === start && !isOpen && !runsPods(ref)) continue
      this.#tools.timeline.add({ stage, name: titleOf(tracker), start, end, hasFailed: isOpen })
    }
  }

  #podsOf(hook: KubeObject): Pod[] {
    return this.#status.trackers.find(({ manifest }) => manifest === hook)?.pods ?? []
  }

  /** Silence is never a verdict: an ending stands only if a new read gives it again. */
  async #until(decide: (now: number) => Ending | undefined): Promise<Failure | undefined> {
    const { cache, clock, signal } = this.#tools
    await this.#readAgain()
    for (let isJustRead = true; ;) {
      signal.throwIfAborted()
      const changed = cache.changed()
      const now = await this.#observe()
      const ending = decide(now)
      if (ending && isJustRead) return ending.cause ? this.#explain(ending) : undefined
      isJustRead = ending !== undefined
      const breath = Math.max(BREATH, 2 * (clock.now() - now))
      if (ending) await this.#readAgain()
      else await Promise.all([within(clock, TICK, changed), clock.sleep(Math.min(breath, TICK))])
    }
  }

  async #readAgain(): Promise<void> {
    const { cache, signal } = this.#tools
    await untilAborted(cache.refresh(), signal)
    cache.assertReadable(this.#status.trackers.map(({ ref }) => ref))
  }

  async #update(): Promise<{ view: View; now: number }> {
    const view = this.#tools.cache.view()
    const objects = this.#status.trackers.filter(({ isHook }) => !isHook)
    await this.#custom.read(objects.flatMap(({ ref }) => view.objects.get(keyOf(ref)) ?? []))
    const now = this.#tools.clock.now()
    this.#status.update(view, now, this.#quotas.mayFree, this.#custom)
    return { view, now }
  }

  async #observe(): Promise<number> {
    const { view, now } = await this.#update()
    const { trackers } = this.#status
    this.#progress.report(trackers, now)
    for (const { ref, pods, isHook, isOpen, problems } of trackers) {
      const isMissing = runsToEnd(ref) && isOpen && !view.objects.has(keyOf(ref))
      if (isMissing) this.#tools.cache.lookForMissing(ref)
      for (const pod of pods) this.#podLogs.keep(keyOf(ref), pod, isHook && runsToEnd(ref))
      if (problems.some(({ message }) => isAboutQuota(message))) {
        await this.#quotas.check(ref.namespace, now)
      }
    }
    await this.#replacer.replaceStuck(trackers, view)
    return now
  }

  #failure(now: number): Ending | undefined {
    const isRolledBack = this.#stage === 'deploy' && this.#tools.settings.rollbackOnFailure
    const failure = this.#status.firstFailure(now, { isRolledBack })
    if (!failure) return undefined
    const { tracker, cause } = failure
    const others = this.#status.awaited.filter(
      (other) => other !== tracker && other.problems.some(({ kind }) => kind !== 'slow'),
    )
    const kind = tracker.isHook ? 'hook' : undefined
    return { cause: `${titleOf(tracker)}: ${cause}`, kind, culprits: [tracker, ...others] }
  }

  async #explain({ cause = '', kind, culprits }: Ending): Promise<Failure> {
    const view = this.#tools.cache.view()
    return { cause, kind, evidence: await gatherEvidence(culprits, view, this.#evidenceTools) }
  }

  get #evidenceTools(): EvidenceTools {
    const { kube, log, secrets } = this.#tools
    return {
      kube: kube.with({ retryFor: RETRY_EVIDENCE_FOR }),
      log,
      secrets,
      podLogs: this.#podLogs,
    }
  }
}

function timedOut(culprits: ObjectTracker[], timeout: number): Ending {
  const cause = `Timed out after ${formatDuration(timeout)}, with this not ready: ${describeAll(culprits)}`
  return { cause, culprits }
}
