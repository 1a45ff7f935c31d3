// What a run must never write, whatever happens. It is checked from the cluster's log of writes.
import assert from 'node:assert/strict'
import { hasEnded } from '../controllers.ts'
import { isRecord, releaseIn } from '../records.ts'
import { isReleaseOf } from '../runner.ts'
import {
  clearsTrial,
  endsUnfinished,
  FAILS_LATER,
  isByPerson,
  isByRun,
  NOTICE,
  statusOf,
  titleOf,
} from './terms.ts'

const ABANDONED_AFTER = 55_000

const NEVER_READY = /app:(broken|not valid)/

const holdsData = ({ kind }) => kind === 'PersistentVolumeClaim' || kind === 'Database'

/**
 * Whether the run that deletes has made the newest of the runs' revisions, and that has passed, or
 * is being uninstalled. A person who replaces it in the last moments does not take that back: the
 * API has no delete that depends on another object.
 */
function mayPrune({ by, at }, earlier) {
  const creation = earlier.findLast(
    (write) => isRecord(write.object) && write.verb === 'create' && !isByPerson(write),
  )
  const isUnnoticed = (write) =>
    isByPerson(write) && statusOf(write.object) === 'superseded' && write.at > at - NOTICE
  const { object: record } = earlier.findLast(
    (write) => write.object.metadata.uid === creation.object.metadata.uid && !isUnnoticed(write),
  )
  const { info, manifest } = releaseIn(record)
  const hasPassed =
    creation.by === by &&
    info.status === 'deployed' &&
    !info.description.startsWith('Rollback') &&
    !FAILS_LATER.test(manifest)
  return hasPassed || info.status.startsWith('uninstall')
}

/** Rule 2, for data. */
function checkData(writes) {
  const creators = new Map()
  for (const [index, write] of writes.entries()) {
    const { by, verb, object } = write
    if (verb === 'create') creators.set(object.metadata.uid, by)
    if (!isByRun(write) || verb !== 'delete' || !holdsData(object)) continue
    assert(
      creators.get(object.metadata.uid) === by || mayPrune(write, writes.slice(0, index)),
      `Rule 2: ${titleOf(write)}, which holds data`,
    )
  }
}

/** Rule 2, for other people's work. It is for runs that were not asked to deploy after them. */
export function checkLeftToPerson(world, release, runners) {
  const all = world.writesByRelease().get(release) ?? []
  const theirs = all.filter(isByPerson)
  const first = theirs.find(
    ({ verb, object }) =>
      isRecord(object) && (verb !== 'update' || statusOf(object).startsWith('uninstall')),
  )
  if (!first) return
  const records = new Set(
    theirs.filter(({ verb }) => verb === 'create').map(({ object }) => object.metadata.uid),
  )
  const writes = all.filter(({ by }) => runners.some(({ name }) => name === by))
  const planned = writes.find(({ object }) => world.isLock(object) && world.journalIn(object))
  if (!planned) return
  // A run that planned after their change has every right to go on from it.
  const { base } = world.journalIn(planned.object)
  if (first.verb === 'create' && base >= first.object.metadata.labels.version) return
  for (const write of writes.filter(({ at, object }) => at > first.at && !world.isLock(object))) {
    const { verb, before, object, at } = write
    const marksFailed = isRecord(object) && verb === 'update' && statusOf(object) === 'failed'
    if (isRecord(object) && records.has(object.metadata.uid)) {
      // A rollback whose hook fails stays pending for ever, and would block every deploy.
      const isAbandoned =
        statusOf(before).startsWith('pending') && at > theirs.at(-1).at + ABANDONED_AFTER
      assert(marksFailed && isAbandoned, `Rule 2: ${titleOf(write)}, which is a person's`)
    }
    assert(
      at <= first.at + NOTICE || clearsTrial(write) || (marksFailed && endsUnfinished(write, all)),
      `Rule 2: ${titleOf(write)} after a person's change`,
    )
  }
}

/** Rule 2, for other runs: once another holds the lock, a run writes nothing more. */
function checkFence(writes, world) {
  const releasedIn = (object) => object?.metadata.annotations?.['steady-helm/lock-released']
  let [holder, isHandedOn] = [undefined, false]
  for (const write of writes.filter(isByRun)) {
    if (world.isLock(write.object) || isHandedOn) holder = write.by
    else assert.equal(write.by, holder, `Rule 2: ${titleOf(write)} without the lock`)
    // A lock that nobody can write goes to whoever comes next.
    const released = releasedIn(write.object)
    isHandedOn = released !== undefined && released !== releasedIn(write.before)
  }
}

/** Rule 2, for other releases: a run writes only to those that its job names. */
function checkNeighbours(writes, { runners }, release) {
  for (const write of writes.filter(isByRun)) {
    const { steps } = runners.find(({ name }) => name === write.by)
    assert(
      steps.some((step) => isReleaseOf(step, release)),
      `Rule 2: ${titleOf(write)}, which is not of its releases`,
    )
  }
}

/** Whether its pod was last stuck before its first start, as with a bad image. */
function couldNotStart({ cluster }, job) {
  const { status } = cluster
    .statesOf('Pod')
    .findLast(({ metadata }) => metadata.ownerReferences?.[0].uid === job.metadata.uid)
  return status.phase === 'Pending' && status.containerStatuses !== undefined
}

/** Rule 3: a hook runs at most once, and is never killed. Finishing a run is no new run. */
function checkHooks(writes, world) {
  const started = new Set()
  let author
  for (const write of writes.filter(isByRun)) {
    const { verb, before, object } = write
    if (world.isLock(object)) author = world.journalIn(object)?.author ?? author
    const event = object.metadata.annotations?.['helm.sh/hook']
    if (object.kind !== 'Job' || !event || event === 'test') continue
    if (verb === 'delete') {
      const isHarmless = hasEnded(before) || couldNotStart(world, before)
      assert(isHarmless, `Rule 3: ${titleOf(write)} while it ran`)
    }
    if (verb !== 'create') continue
    const run = `${event.endsWith('-delete') ? write.by : author} ${event}`
    assert(!started.has(run), `Rule 3: ${titleOf(write)} a second time`)
    started.add(run)
  }
}

/** Rule 4: no manifest is rewritten, and no revision that never worked is stored as deployed. */
function checkRecords(writes) {
  for (const write of writes.filter(
    (one) => isByRun(one) && isRecord(one.object) && one.verb === 'update',
  )) {
    const { manifest, info } = releaseIn(write.object)
    assert.equal(
      manifest,
      releaseIn(write.before).manifest,
      `Rule 4: ${titleOf(write)}, and its manifest`,
    )
    assert(
      info.status !== 'deployed' || !NEVER_READY.test(manifest),
      `Rule 4: ${titleOf(write)} to deployed`,
    )
  }
}

/** The promise of a trial: what fails it never gets into a live workload or its settings. */
function checkTrials(writes, { runners }) {
  const isTried = ({ by }) =>
    runners.some(({ name, step }) => name === by && step.inputs['trial-pod'])
  for (const write of writes.filter((one) => isTried(one) && one.verb === 'update')) {
    const { kind, spec, data, metadata } = write.object
    const isLive = kind === 'Deployment' || (kind === 'ConfigMap' && !metadata.ownerReferences)
    assert(
      !isLive || !/erroring/.test(JSON.stringify([spec, data])),
      `${titleOf(write)} past its trial`,
    )
  }
}

export function checkWrites(world) {
  // No release owns the namespace, which must be there before a lock can be.
  const isHome = ({ object }) =>
    object.kind === 'Namespace' && object.metadata.name === world.cluster.namespace
  for (const [release, all] of world.writesByRelease()) {
    const writes = all.filter((write) => !isHome(write) && !world.isVerdict(write.object))
    for (const check of [
      checkNeighbours,
      checkData,
      checkFence,
      checkHooks,
      checkRecords,
      checkTrials,
    ]) {
      check(writes, world, release)
    }
  }
}
