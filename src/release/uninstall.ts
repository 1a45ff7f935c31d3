import { hookOnlyArgs, isSet } from '../helm/arguments.ts'
import { disguise } from '../helm/manifest.ts'
import type { HistoryEntry } from '../helm/records.ts'
import type { KubeObject } from '../kube/object.ts'
import { type Failure, Wait } from '../readiness/wait.ts'
import { attempt, causeOf, isInterruption } from './attempt.ts'
import { ExistingObjects, pvcsOf } from './plan/existing-objects.ts'
import {
  byKey,
  type Revision,
  hooksFor,
  keyOfObject,
  readEach,
  targetsOf,
  watch,
} from './history/revision.ts'
import { type Candidate, decidePrune, isCreatedSince } from './deletion/policy.ts'
import { withNeeds } from './deletion/dependents.ts'
import { blocksNextRun, clearHooks, waitForHooks } from './apply/hooks.ts'
import { warnOfMisspeltKeep } from './plan/state-before.ts'
import type { Lock } from './lock/lock.ts'
import type { Result } from './outcome.ts'
import { readRevisions } from './history/read.ts'
import { removeBy } from './deletion/delete.ts'
import type { Session } from './session.ts'
import { supervise } from './apply/supervise.ts'
import { withNamespaceContents } from './deletion/namespace-contents.ts'
import { withLock } from './with-lock.ts'

export interface UninstallOptions {
  /** Whether the claims that the release's StatefulSets made go too. */
  removesPvcs: boolean
  /** Called with the lock held. Throws to turn the run away. */
  admit?: () => Promise<void>
}

class NoNamespace extends Error {}

const NOTHING_THERE: Result = {
  status: 'uninstalled',
  reason: 'There was no such release',
  changed: false,
}

/** Has Helm run the delete hooks, and delete only the objects in `doomed`: it reads `keep` from the manifest alone. */
async function runHelm(
  session: Session,
  lock: Lock,
  newest: Revision,
  doomed: Map<string, KubeObject>,
): Promise<Failure | undefined> {
  const { records, settings, helm, extra } = session
  const { version } = newest.release
  await watch(session, newest, 'delete')
  const wait = new Wait(session, 'upgrade')
  await wait.setTargets(targetsOf(session, newest, 'delete'))
  const prepare = async (): Promise<string[]> => {
    await lock.write(undefined)
    await records.correct(version, {
      manifest: disguise(newest.documents, ({ objects }) =>
        objects.every((object) => doomed.has(keyOfObject(object))),
      ),
    })
    await clearHooks(session, hooksFor(session, newest, 'delete').filter(blocksNextRun), lock.since)
    // The records go last, so that an interrupted uninstall can be repeated.
    return [
      ...hookOnlyArgs(
        'uninstall',
        settings.release,
        { version: await helm.version(), timeout: settings.timeout },
        extra,
      ),
      '--keep-history',
    ]
  }
  const isDone = async (): Promise<boolean> =>
    (await records.read(version))?.info.status === 'uninstalled' && !(await wait.failedHook(true))
  const failure = await attempt(() => supervise(session, { wait, prepare, isDone })).finally(() =>
    wait.close(),
  )
  await records.correct(version, {})
  return failure
}

async function pvcsMadeBy(
  session: Session,
  history: HistoryEntry[],
  existing: Map<string, KubeObject>,
): Promise<Candidate[]> {
  const objects = (await readEach(session, history)).flatMap((content) => content.objects)
  const sets = objects
    .filter(({ kind }) => kind === 'StatefulSet')
    .map((set) => existing.get(keyOfObject(set))?.metadata.creationTimestamp)
  const since = [history[0]?.created, ...sets].filter((time) => time !== undefined).sort()[0] ?? ''
  return (await pvcsOf(session, objects))
    .filter((claim) => isCreatedSince(claim, since))
    .map((live) => ({ live, isOffspring: true }))
}

async function remove(
  session: Session,
  lock: Lock,
  history: HistoryEntry[],
  removesPvcs: boolean,
): Promise<Result> {
  const { settings, records, log, extra } = session
  const { number, status } = history.at(-1) as HistoryEntry
  // Read as if it were still deployed, so that what an interrupted uninstall left is found.
  const revisions = await readRevisions(
    session,
    status.startsWith('uninstall')
      ? [{ ...(history.at(-1) as HistoryEntry), status: 'deployed' }]
      : history,
  )
  const { contents } = revisions
  const newest = contents.find(({ release }) => release.version === number) as Revision
  const common = { changed: true, previousRevision: revisions.good?.release.version }
  const running = await waitForHooks(session, newest.hooks)
  if (running) return { status: 'failed', reason: running, ...common, changed: false }
  const existing = await new ExistingObjects(session).take(contents)
  const manifests = [...byKey(contents.flatMap(({ objects }) => objects)).values()]
  const candidates = await withNamespaceContents(
    session,
    manifests.flatMap((manifest) =>
      [existing.get(keyOfObject(manifest)) ?? []].flat().map((live) => ({ live, manifest })),
    ),
  )
  warnOfMisspeltKeep(session, [...manifests, ...existing.values()])
  const decide = (candidate: Candidate): ReturnType<typeof decidePrune> =>
    decidePrune(candidate, settings, false)
  const doomed = byKey(
    withNeeds(candidates, decide)
      .filter((candidate) => decide(candidate) === 'delete')
      .map(({ live }) => live),
  )

  log.info(`Uninstalling ${settings.release} from ${settings.namespace}`)
  const failure =
    status === 'uninstalled' ? undefined : await runHelm(session, lock, newest, doomed)
  const commands = [
    `helm uninstall ${settings.release} --namespace ${settings.namespace} --no-hooks`,
  ]
  if (failure) {
    return {
      status: 'failed',
      reason: `The uninstall failed: ${failure.cause}`,
      evidence: failure.evidence,
      commands,
      ...common,
    }
  }
  const claims = removesPvcs ? await pvcsMadeBy(session, history, existing) : []
  const { removed, left, stuck } = await removeBy(
    session,
    withNeeds([...candidates, ...claims], decide),
    decide,
  )
  if (stuck[0]) {
    return {
      status: 'failed',
      reason: `${stuck[0].object} should be gone, but ${stuck[0].reason}`,
      removed,
      left,
      ...common,
    }
  }
  if (!isSet(extra, '--keep-history')) {
    for (const revision of await records.list()) await records.remove(revision)
  }
  return { status: 'uninstalled', reason: '', removed, left, ...common }
}

/** Removes the release under its lock. It can be repeated, also after an interruption. */
export async function uninstall(
  session: Session,
  { removesPvcs, admit }: UninstallOptions,
): Promise<Result> {
  try {
    return await withLock(
      session,
      { provideNamespace: () => Promise.reject(new NoNamespace()), admit },
      async ({ lock, history }) => {
        if (history.length === 0) return NOTHING_THERE
        return remove(session, lock, history, removesPvcs).catch((error: unknown): Result => {
          if (isInterruption(error)) throw error
          return {
            status: 'failed',
            reason: `The uninstall broke off, and can be run again: ${causeOf(error)}`,
            changed: true,
          }
        })
      },
    )
  } catch (error) {
    if (error instanceof NoNamespace) return NOTHING_THERE
    throw error
  }
}
