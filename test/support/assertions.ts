// What scenarios expect of a run's result and of the cluster.
import assert from 'node:assert/strict'
import { image } from './manifests.ts'

const PASSING = ['deployed', 'planned', 'reported', 'uninstalled', 'skipped']

/** The run ended in this status, the step passed or failed to match, and nothing crashed. */
export function assertStatus({ ok, outputs, log }, status) {
  assert.equal(
    outputs.status,
    status,
    `The status is ${outputs.status}, not ${status}. The reason given: ${outputs.reason}`,
  )
  assert.equal(
    ok,
    PASSING.includes(status),
    `The step ${ok ? 'passed' : 'failed'} with the status ${status}`,
  )
  assert.doesNotMatch(log, /^\s+at .+:\d+:\d+\)?$/m, 'The log holds a stack trace')
}

/** The texts of a run's error or warning annotations. */
export function annotations({ log }, level) {
  const commands = log.matchAll(new RegExp(`^::${level}(?: .*?)?::(.*)$`, 'gm'))
  return [...commands].map(([, text]) => text.replaceAll('%0A', '\n').replaceAll('%25', '%'))
}

export function isRolledOut({ metadata, spec, status }) {
  const counts = [status.replicas, status.updatedReplicas, status.availableReplicas]
  return (
    status.observedGeneration === metadata.generation &&
    counts.every((count = 0) => count === spec.replicas)
  )
}

/** The statuses in `helm history`, oldest first. */
export const statuses = async (t) => (await t.history()).map(({ status }) => status)

/** The newest revision is the only deployed one, and none is pending. */
export async function assertSettled(t) {
  const all = await statuses(t)
  const settled =
    all.at(-1) === 'deployed' &&
    all.slice(0, -1).every((status) => !/^(deployed|pending)/.test(status))
  assert(settled, `The history is not settled: ${all.join(', ')}`)
}

/** The history is settled, and the workload fully runs this version. */
export async function assertRuns(t, version, workload = 'deployment/web') {
  const live = await t.get(workload)
  assert.equal(
    live?.spec.template.spec.containers[0].image,
    image(version),
    `${workload} is not on version ${version}`,
  )
  // The action does not wait for a workload that is scaled to zero, so its last pods may still be
  // counted.
  if (live.spec.replicas === 0) await t.until(async () => isRolledOut(await t.get(workload)))
  else {
    assert(isRolledOut(live), `${workload} is not fully rolled out: ${JSON.stringify(live.status)}`)
  }
  await assertSettled(t)
}

export async function assertGone(t, ...names) {
  for (const name of names) assert(!(await t.get(name)), `${name} is still there`)
}

export async function assertPresent(t, ...names) {
  for (const name of names) {
    const live = await t.get(name)
    assert(live && !live.metadata.deletionTimestamp, `${name} is gone, or being deleted`)
  }
}

/**
 * Notes the UIDs of objects. The function given back asserts that these very objects are still
 * there.
 */
export async function remember(t, ...names) {
  const uids = async () =>
    Object.fromEntries(await Promise.all(names.map(async (name) => [name, await t.uid(name)])))
  await assertPresent(t, ...names)
  const before = await uids()
  return async () => {
    await assertPresent(t, ...names)
    assert.deepEqual(await uids(), before, 'An object was deleted and made again')
  }
}

/** Each object is gone, or only its finalizers are left. */
export async function assertDeleted(t, ...names) {
  for (const name of names) {
    const live = await t.get(name)
    assert(!live || live.metadata.deletionTimestamp, `${name} was not deleted`)
  }
}

export function assertMentions(text, ...patterns) {
  for (const pattern of patterns) assert.match(text, pattern)
}

export function assertWarns(result, pattern) {
  assert.match(annotations(result, 'warning').join('\n'), pattern)
}

/** For a run of the CLI. Gives its log. */
export async function assertExit(run, code) {
  const result = await run.finished
  assert.equal(result.code, code)
  assert.doesNotMatch(
    result.log,
    /^::\w|^\s+at .+:\d+:\d+\)?$/m,
    'A terminal got a workflow command or a stack trace',
  )
  return result.log
}
