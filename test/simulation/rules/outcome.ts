// What a run reports must be true of the cluster.
import assert from 'node:assert/strict'
import { imageOf, isReady } from '../controllers.ts'
import { isAmong } from '../helm-client.ts'
import { objectsIn } from '../records.ts'
import {
  clearsTrial,
  endsUnfinished,
  FAILS_LATER,
  isByPerson,
  isByRun,
  NOTICE,
  titleOf,
} from './terms.ts'

/** An annotation for an object that the scenario deletes in a hook's stead. */
export const REMOVED_BY_HOOK = 'example.test/removed-by-hook'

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
