// What must hold for each release, whatever happens. It is checked from the cluster's log of writes.
import assert from 'node:assert/strict'
import { hasEnded, imageOf, isReady } from './controllers.ts'
import { isAmong } from './helm-client.ts'
import { isRecord, objectsIn, releaseIn } from './records.ts'
import { isReleaseOf } from './runner.ts'

export const PERSON = 'a person'
/** An annotation for an object that the scenario deletes in a hook's stead. */
export const REMOVED_BY_HOOK = 'example.test/removed-by-hook'

/** A run looks for other people's changes every 2 s, and so may go on for that long. */
const NOTICE = 2500
const ABANDONED_AFTER = 55_000

const NEVER_READY = /app:(broken|not valid)/
/** Images that become ready, and then fail their checks or the rest of their job. */
const FAILS_LATER = /app:(erroring|untested)/

const holdsData = ({ kind }) => kind === 'PersistentVolumeClaim' || kind === 'Database'
const isByRun = ({ by }) => by.startsWith('run')
const isByPerson = ({ by }) => by === PERSON
const titleOf = ({ by, verb, object }) => `${by} did ${verb} ${object.kind}/${object.metadata.name}`
const statusOf = (record) => record?.metadata.labels.status

/** A run's revision that is pending, or that never passed before it was replaced, has failed. */
function endsUnfinished({ before, object }, writes) {
  if (!isRecord(object)) return false
  if (statusOf(before)?.startsWith('pending')) return true
  const creation = writes.find((write) => write.object.metadata.uid === object.metadata.uid)
  return statusOf(before) === 'superseded' && statusOf(object) === 'failed' && isByRun(creation)
}

/** A rollback brings back what ran before the run, which may be a fix made with kubectl. */
function wasSetByHand({ cluster }, live) {
  return cluster.writes.some(
    ({ object }) =>
      object.metadata.uid === live.metadata.uid &&
      object.metadata.managedFields.at(-1)?.manager === 'kubectl-set' &&
      imageOf(object) === imageOf(live),
  )
}

/** An object's data, without the keys that kubectl has written to the live one. */
function dataNotByHand({ data }, live) {
  const byHand = live.metadata.managedFields.filter(({ manager }) => manager.startsWith('kubectl'))
  const isByHand = (key) => byHand.some(({ fieldsV1 }) => fieldsV1['f:data']?.[`f:${key}`])
  return Object.fromEntries(Object.entries(data).filter(([key]) => !isByHand(key)))
}

function assertLive(world, release, number) {
  const history = world.history(release)
  assert(history.length > 0, 'Rule 1: it was said to be live, and is uninstalled')
  const { version, manifest } = history.at(-1)
  const unsettled = history.filter(({ info }) => /^(deployed|pending)/.test(info.status))
  assert.deepEqual(
    [version, unsettled.map((one) => `${one.version} ${one.info.status}`)],
    [number, [`${number} deployed`]],
    'Rule 1: the history is not as reported',
  )
  for (const object of objectsIn(manifest)) {
    const live = world.cluster.find(object.kind, object.metadata.name)
    if (!live && object.metadata.annotations?.[REMOVED_BY_HOOK]) continue
    assert(live, `Rule 1: ${object.kind}/${object.metadata.name} is missing`)
    const owner = live.metadata.annotations?.['meta.helm.sh/release-name']
    const isAnothers = owner !== undefined && owner !== release
    if (object.kind === 'ConfigMap' && !isAnothers) {
      assert.deepEqual(
        dataNotByHand(live, live),
        dataNotByHand(object, live),
        'Rule 1: an object is not as its manifest says',
      )
    }
    if (object.kind === 'Deployment' && !wasSetByHand(world, live)) {
      assert.equal(imageOf(live), imageOf(object), 'Rule 1: another image runs')
    }
  }
}

/** Rule 1: the status is true. It is called at the moment that the outcome is given. */
export function checkOutcome(world, runner, outcome) {
  const { releases = [outcome], takeover, status } = outcome
  for (const release of releases) checkResult(world, runner, { takeover, ...release })
  if (!outcome.releases || outcome.action !== 'deploy') return
  const kept = releases.filter((one) => one.status === 'deployed')
  if (['rolled-back', 'removed', 'refused'].includes(status)) {
    assert.deepEqual(kept, [], 'Rule 1: the stack was said to be as before')
  }
  if (status === 'deployed') {
    const isDone = (one) => kept.includes(one) || one.isUnchanged
    assert(releases.every(isDone), 'Rule 1: the stack was called deployed, and part of it is not')
  }
}

/** What a trial has made is no part of the release, and goes whatever has happened since. */
const clearsTrial = ({ verb, object }) =>
  verb === 'delete' && object.metadata.name.includes('-trial-')

function checkResult(world, { name, isCancelled }, outcome) {
  const { release, status, revision, healthy, takeover, isLeftToOthers } = outcome
  const writes = world.writesByRelease().get(release) ?? []
  const own = writes.filter(({ by, object }) => by === name && !world.isLock(object))
  if (status === 'refused' && !takeover) {
    const touched = own.filter((write) => !endsUnfinished(write, writes) && !clearsTrial(write))
    assert.deepEqual(touched.map(titleOf), [], 'Rule 1: it was said not to be touched')
  }
  if (isLeftToOthers) return
  // What a person does in the last moments, no run can know.
  if (writes.some((write) => isByPerson(write) && write.at > world.clock.now() - NOTICE)) return
  // Nor what another run does after it has been cut off.
  if (writes.some((write) => write.by !== name && isByRun(write) && write.at > own.at(-1)?.at)) {
    return
  }
  if (status === 'deployed' || status === 'rolled-back') assertLive(world, release, revision)
  const workloads = world.objectsOf(release, 'Deployment')
  // With "cleanup-on-fail: false", what only the failed revision had is no part of the release.
  const manifest = status === 'rolled-back' && objectsIn(world.history(release).at(-1).manifest)
  const areReady = workloads.filter((one) => !manifest || isAmong(manifest, one)).every(isReady)
  if (status === 'deployed') {
    assert(areReady, 'Rule 1: it was called deployed, and is not ready')
    assert(
      !FAILS_LATER.test(workloads.map(imageOf)),
      'Rule 1: it was called deployed, and does not work',
    )
  }
  if (status === 'rolled-back' && !isCancelled) {
    assert.equal(healthy, areReady, 'Rule 1: its health is not as reported')
  }
  if (healthy) assert(areReady, 'Rule 1: it was called healthy, and is not ready')
  if (status === 'removed' || status === 'uninstalled') {
    assert.deepEqual(
      [world.statuses(release), workloads],
      [[], []],
      'Rule 1: it was said to be gone',
    )
  }
}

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
