import { FakeClock } from './clock.ts'
import { Cluster } from './cluster.ts'
import { INSTANCE, isReady } from './controllers.ts'
import { Helm } from './helm.ts'
import { LATENCY } from './machine.ts'
import { isRecord, releaseIn } from './records.ts'
import { checkOutcome } from './rules/outcome.ts'
import { PERSON } from './rules/terms.ts'
import { RELEASE, Runner } from './runner.ts'

const SET_UP = 'the set-up'
const LOCK_PREFIX = 'steady-helm.lock.'

/** Undefined for an object that no chart has ever rendered. */
function releaseOf(object) {
  const { name, labels } = object.metadata
  if (name.startsWith(LOCK_PREFIX)) return name.slice(LOCK_PREFIX.length)
  if (name.includes('-trial-')) return RELEASE
  return isRecord(object) ? labels.name : labels?.[INSTANCE]
}

/** One cluster with one major version of Helm, and all who act on it. */
export class World {
  clock = new FakeClock()
  cluster = new Cluster(this.clock)
  runners = []
  helm

  constructor(helm = 4) {
    this.helm = helm
  }

  isLock = ({ metadata }) => metadata.name.startsWith(LOCK_PREFIX)
  isVerdict = ({ metadata }) => metadata.name.startsWith('steady-helm.stack.')
  lock = (release = RELEASE) => this.cluster.find('Secret', LOCK_PREFIX + release)
  journal = (release?) => this.journalIn(this.lock(release))

  /** What a lock's journal says. Nothing else in the simulation knows its format. */
  journalIn(lock) {
    if (!lock?.data.journal) return undefined
    const { format, author, plan, progress } = JSON.parse(atob(lock.data.journal))
    if (format === 1) return { author }
    const { phase, failure, rollback } = progress
    return {
      author: plan.author,
      /** The newest revision when the run planned. */
      base: plan.base.number,
      revision: plan.base.number + 1,
      isApplied: ['waiting', 'testing', 'verifying', 'passed'].includes(failure?.reached ?? phase),
      isTesting: phase === 'testing',
      hasPassed: phase === 'passed',
      isUndoing: failure !== undefined,
      isRollbackApplied: rollback?.stage === 'applied',
      awaitsJob: plan.awaitedJob !== undefined,
      hasUnrepeatableChecks: plan.verify?.hasMore === true,
    }
  }

  /** The stored revisions, oldest first. */
  history(release = RELEASE) {
    const records = this.objectsOf(release, 'Secret').filter(isRecord)
    return records.map(releaseIn).sort((a, b) => a.version - b.version)
  }

  statuses = (release?) => this.history(release).map(({ info }) => info.status)

  objectsOf(release, kind) {
    return this.cluster.all(kind).filter((object) => releaseOf(object) === release)
  }

  /** The cluster's log of writes, by the release that each is about. */
  writesByRelease() {
    return Map.groupBy(
      this.cluster.writes,
      ({ object, before }) => releaseOf(object) ?? (before && releaseOf(before)),
    )
  }

  runner(job) {
    const runner = new Runner(this, this.runners.length + 1, job)
    this.runners.push(runner)
    return runner
  }

  /** Runs a job to its end, and checks each outcome against the cluster at that very moment. */
  finish(runner) {
    return runner.run((outcome) => checkOutcome(this, runner, outcome))
  }

  /**
   * Plain Helm, straight to the cluster. Resolves with whether it succeeded. `rule` may answer a
   * request in the cluster's place, and `timeout` is that of `--wait`.
   */
  plainHelm(args, chart?, { by = PERSON, rule = () => undefined, timeout = 300_000 } = {}) {
    const { clock, cluster, helm: major } = this
    const send = async (request, hungUp) => {
      await clock.sleep(LATENCY)
      return rule(request) ?? cluster.answer(request, by, hungUp)
    }
    const wait = (objects) => this.#waitAsHelm(objects, clock.now() + timeout)
    const { namespace } = cluster
    return new Helm({ send, clock, major, namespace, wait, chartOf: () => chart }, args).run().then(
      () => true,
      () => false,
    )
  }

  /** Deploys each chart in turn with plain Helm, and lets its pods start. */
  async given(charts, release = RELEASE) {
    for (const chart of charts) {
      const hasWorked = await this.plainHelm(['upgrade', release], chart, { by: SET_UP })
      if (!hasWorked) throw new Error(`The set-up of ${release} has failed`)
      await this.clock.sleep(3000)
    }
  }

  /** What happened, for the message of a failed test. */
  transcript() {
    const writes = this.cluster.writes.map(({ at, by, verb, object: { kind, metadata } }) => ({
      at,
      text: `${by}: ${verb} ${kind}/${metadata.name} ${metadata.labels?.status ?? ''}`,
    }))
    const printed = this.runners.flatMap(({ name, log }) =>
      log.map(({ at, text }) => ({ at, text: `${name}: ${text}` })),
    )
    return [...writes, ...printed]
      .sort((a, b) => a.at - b.at)
      .map(({ at, text }) => `${(at / 1000).toFixed(2)}s ${text}`)
      .join('\n')
  }

  async #waitAsHelm(objects, deadline) {
    const isAwaited = ({ kind, metadata, spec }) => {
      const live = this.cluster.find(kind, metadata.name)
      if (kind === 'Deployment') return !isReady(live)
      return spec?.type === 'LoadBalancer' && !live.status?.loadBalancer
    }
    while (objects.some(isAwaited)) {
      if (this.clock.now() >= deadline) throw new Error('context deadline exceeded')
      await this.clock.sleep(500)
    }
  }
}
