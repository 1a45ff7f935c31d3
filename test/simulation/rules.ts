// What must hold whatever happens. These judge from the cluster's own log of writes.
import assert from 'node:assert/strict'
import { hasEnded, imageOf, isReady } from './cluster.ts'
import { releaseIn } from './helm.ts'
import { objectsIn } from './runner.ts'

/** A run looks for other people's changes every 2 s, and so may go on for that long. */
const NOTICE = 2500
const ABANDONED_AFTER = 55_000

/** Images that become ready, and then fail their checks or the rest of their job. */
const FAILS_LATER = /app:(erroring|untested)/

const isRecord = ({ metadata }) => metadata.labels?.owner === 'helm'
const isLock = ({ metadata }) => metadata.name.startsWith('steady-helm.lock.')
const holdsData = ({ kind }) => kind === 'PersistentVolumeClaim' || kind === 'Database'
const isByRun = ({ by }) => by.startsWith('run')
const titleOf = ({ by, verb, object }) => `${by} did ${verb} ${object.kind}/${object.metadata.name}`
/** A run's revision that is pending, or that never passed before it was replaced, has failed. */
const endsUnfinished = ({ before, object }) =>
  isRecord(object) &&
  (before?.metadata.labels.status.startsWith('pending') ||
    (before?.metadata.labels.status === 'superseded' &&
      object.metadata.labels.status === 'failed' &&
      new RegExp(`^run.*-${object.metadata.labels.version}$`).test(
        object.metadata.labels['steady-helm/mark'],
      )))
const byPerson = ({ cluster }) => cluster.writes.filter(({ by }) => by === 'a person')

function assertLive(world, number) {
  const history = world.history()
  const { version, manifest } = history.at(-1)
  const unsettled = history.filter(({ info }) => /^(deployed|pending)/.test(info.status))
  assert.deepEqual(
    [version, unsettled.map((one) => `${one.version} ${one.info.status}`)],
    [number, [`${number} deployed`]],
    'Rule 1: the history is not as reported',
  )
  for (const object of objectsIn(manifest)) {
    const live = world.cluster.find(object.kind, object.metadata.name)
    assert(live, `Rule 1: ${object.kind}/${object.metadata.name} is missing`)
    assert.deepEqual(live.data, object.data, 'Rule 1: an object is not as its manifest says')
    if (object.kind === 'Deployment') {
      assert.equal(imageOf(live), imageOf(object), 'Rule 1: another image runs')
    }
  }
}

/** Rule 1: the status is true. */
export function checkResult(world, { name, result, takeover, endedAt, isCancelled }) {
  const { status, revision, healthy, isLeftToOthers } = result
  const own = world.cluster.writes.filter(({ by, object }) => by === name && !isLock(object))
  if (status === 'refused' && !takeover) {
    const touched = own.filter((write) => !endsUnfinished(write))
    assert.deepEqual(touched.map(titleOf), [], 'Rule 1: it was said not to be touched')
  }
  if (isLeftToOthers) return
  // What a person does in the last moments, no run can know.
  if (byPerson(world).some(({ at }) => at > endedAt - NOTICE)) return
  // Nor what another run does after it has been cut off.
  if (
    world.cluster.writes.some(({ at, by }) => by !== name && isByRun({ by }) && at > own.at(-1)?.at)
  ) {
    return
  }
  const web = world.cluster.find('Deployment', 'web')
  if (status === 'deployed' || status === 'rolled-back') assertLive(world, revision)
  if (status === 'deployed') {
    assert(isReady(web), 'Rule 1: it was called deployed, and is not ready')
    assert(!FAILS_LATER.test(imageOf(web)), 'Rule 1: it was called deployed, and does not work')
  }
  if (status === 'rolled-back' && !isCancelled) {
    assert.equal(healthy, isReady(web), 'Rule 1: its health is not as reported')
  }
  if (healthy && web) assert(isReady(web), 'Rule 1: it was called healthy, and is not ready')
  if (status === 'removed' || status === 'uninstalled') {
    assert.deepEqual([world.statuses(), web], [[], undefined], 'Rule 1: it was said to be gone')
  }
}

/** Rule 2, for data. */
function checkData({ cluster }) {
  const creators = new Map(
    cluster.writes
      .filter(({ verb }) => verb === 'create')
      .map(({ by, object }) => [object.metadata.uid, by]),
  )
  let newest
  for (const write of cluster.writes) {
    const { by, verb, object } = write
    if (isRecord(object) && verb === 'create' && by !== 'a person') {
      newest = { by, uid: object.metadata.uid }
    }
    if (object.metadata.uid === newest?.uid) newest.record = object
    if (
      !isByRun(write) ||
      verb !== 'delete' ||
      !holdsData(object) ||
      creators.get(object.metadata.uid) === by
    ) {
      continue
    }
    const { info, manifest } = releaseIn(newest.record)
    const hasPassed =
      newest.by === by &&
      info.status === 'deployed' &&
      !info.description.startsWith('Rollback') &&
      !FAILS_LATER.test(manifest)
    assert(
      hasPassed || info.status.startsWith('uninstall'),
      `Rule 2: ${titleOf(write)}, which holds data`,
    )
  }
}

/** Rule 2, for other people's work. It is for runs that were not asked to deploy after them. */
export function checkLeftToPerson(world, runners) {
  const theirs = byPerson(world)
  const [first] = theirs.filter(
    ({ verb, object }) =>
      isRecord(object) && (verb !== 'update' || /^uninstall/.test(object.metadata.labels.status)),
  )
  if (!first) return
  const records = new Set(
    theirs.filter(({ verb }) => verb === 'create').map(({ object }) => object.metadata.uid),
  )
  const writes = world.cluster.writes.filter(({ by }) => runners.some(({ name }) => name === by))
  // A run that planned after their change has every right to go on from it.
  const planned = writes.find(({ object }) => isLock(object) && object.data.journal)
  if (
    !planned ||
    (JSON.parse(atob(planned.object.data.journal)).base >= first.object.metadata.labels.version &&
      first.verb === 'create')
  ) {
    return
  }
  for (const write of writes.filter(({ at, object }) => at > first.at && !isLock(object))) {
    const { verb, before, object, at } = write
    const isLate = at > first.at + NOTICE
    if (isRecord(object)) {
      const endsPending =
        before?.metadata.labels.status.startsWith('pending') &&
        object.metadata.labels.status === 'failed'
      // A rollback whose hook fails stays pending for ever, and would block every deploy.
      const isAbandoned = endsPending && at > theirs.at(-1).at + ABANDONED_AFTER
      assert(
        !records.has(object.metadata.uid) || isAbandoned,
        `Rule 2: ${titleOf(write)}, which is a person's`,
      )
      assert(
        !isLate ||
          (verb === 'update' &&
            endsUnfinished(write) &&
            object.metadata.labels.status === 'failed'),
        `Rule 2: ${titleOf(write)} after a person's change`,
      )
    } else assert(!isLate, `Rule 2: ${titleOf(write)} after a person's change`)
  }
}

/** Rule 2, for other runs: once another holds the lock, a run writes nothing more. */
function checkFence({ cluster }) {
  let holder
  for (const write of cluster.writes.filter(isByRun)) {
    if (isLock(write.object)) holder = write.by
    else assert.equal(write.by, holder, `Rule 2: ${titleOf(write)} without the lock`)
  }
}

/** Rule 3: a hook runs at most once, and is never killed. Finishing a run is no new run. */
function checkHooks({ cluster }) {
  const started = new Set()
  let author
  for (const write of cluster.writes.filter(isByRun)) {
    const { verb, before, object } = write
    if (isLock(object) && object.data.journal) author = JSON.parse(atob(object.data.journal)).author
    const event = object.metadata.annotations?.['helm.sh/hook']
    if (object.kind !== 'Job' || event === 'test') continue
    if (verb === 'delete') assert(hasEnded(before), `Rule 3: ${titleOf(write)} while it ran`)
    if (verb !== 'create') continue
    const run = `${event.endsWith('-delete') ? write.by : author} ${event}`
    assert(!started.has(run), `Rule 3: ${titleOf(write)} a second time`)
    started.add(run)
  }
}

/** Rule 4: no manifest is rewritten, and no revision that never worked is stored as deployed. */
function checkRecords({ cluster }) {
  for (const write of cluster.writes.filter(
    (one) => isByRun(one) && isRecord(one.object) && one.verb === 'update',
  )) {
    const { manifest, info } = releaseIn(write.object)
    assert.equal(
      manifest,
      releaseIn(write.before).manifest,
      `Rule 4: ${titleOf(write)}, and its manifest`,
    )
    assert(
      info.status !== 'deployed' || !manifest.includes('app:broken'),
      `Rule 4: ${titleOf(write)} to deployed`,
    )
  }
}

export function checkWrites(world) {
  for (const check of [checkData, checkFence, checkHooks, checkRecords]) check(world)
}
