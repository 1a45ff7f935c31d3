import type { V1Namespace } from '@kubernetes/client-node'
import { asHelmSends } from '../helm/manifest.ts'
import { ignoring, isConflict, isForbidden } from '../kube/faults.ts'
import type { KubeObject } from '../kube/object.ts'
import { CORE, refTo } from '../kube/resource.ts'
import { formatDuration } from '../runtime/clock.ts'
import { messageOf, Refusal } from '../runtime/errors.ts'
import type { Session } from './session.ts'
import type { Owner, ReleaseSettings } from './settings.ts'

const POLL = 500

export function isNamespaceTerminating(error: unknown): boolean {
  return isForbidden(error) && messageOf(error).includes('being terminated')
}

/** Undefined if it is missing, and also without the right to read it. */
export function readNamespace({
  kube,
  settings,
}: Pick<Session, 'kube' | 'settings'>): Promise<KubeObject | undefined> {
  return kube.get(refTo(CORE.Namespace, undefined, settings.namespace)).catch(ignoring(isForbidden))
}

/** False also without the right to know. */
export async function isNamespaceMissing({
  kube,
  settings,
}: Pick<Session, 'kube' | 'settings'>): Promise<boolean> {
  const live = kube.get(refTo(CORE.Namespace, undefined, settings.namespace), {
    metadataOnly: true,
  })
  return (await live.then((found) => !found, ignoring(isForbidden))) ?? false
}

/**
 * Waits for a namespace that is being deleted. If it is still there at the timeout, says what holds
 * it.
 */
export async function waitForTermination(session: Session): Promise<string | undefined> {
  const { clock, signal, log, settings } = session
  const deadline = clock.now() + settings.timeout
  for (let polls = 0; ; polls++) {
    const live = await readNamespace(session)
    if (!live?.metadata.deletionTimestamp) return undefined
    if (polls === 0) log.info(`Waiting for namespace ${settings.namespace} to finish Terminating`)
    if (clock.now() >= deadline) {
      const { status, spec } = live as Pick<V1Namespace, 'status' | 'spec'>
      const blockers = (status?.conditions ?? [])
        .filter((condition) => condition.status === 'True')
        .map(({ message }) => message)
      const finalizers = [...(live.metadata.finalizers ?? []), ...(spec?.finalizers ?? [])].map(
        (name) => `finalizer ${name}`,
      )
      const holders = [...blockers, ...finalizers].join('; ')
      return `Namespace ${settings.namespace} is still Terminating after ${formatDuration(settings.timeout)}: ${holders}. Repair the controller behind that finalizer, or remove it.`
    }
    await clock.sleep(POLL, signal)
  }
}

function refuseUnlessAsked(settings: ReleaseSettings): void {
  if (settings.createNamespace) return
  throw new Refusal(
    `Namespace ${settings.namespace} does not exist, or is being deleted. Create it, or set "create-namespace: true".`,
  )
}

export interface NewNamespace {
  labels: Record<string, string>
  /** The release whose chart has it. Helm takes it in only if it bears that release's marks. */
  owner?: Owner
}

async function create(
  { kube, settings }: Pick<Session, 'kube' | 'settings'>,
  { labels, owner }: NewNamespace,
  dryRun?: string,
): Promise<void> {
  const name = settings.namespace
  const plain = {
    apiVersion: 'v1',
    kind: 'Namespace',
    metadata: { name, labels: { name, ...labels } },
  }
  const marked = owner && asHelmSends({ ...plain, metadata: { name, labels } }, owner)
  try {
    await kube.create(marked ?? plain, { dryRun }).catch(ignoring(isConflict))
  } catch (error) {
    throw isForbidden(error)
      ? new Refusal(
          `Cannot create namespace ${name}: ${messageOf(error)}. Create it beforehand, or grant that right.`,
        )
      : error
  }
}

/** For a namespace that is missing or being deleted. Another release's chart may ask for it. */
export async function createNamespace(session: Session, wanted: NewNamespace): Promise<void> {
  const isOfAnother = wanted.owner && wanted.owner !== session.settings
  if (!isOfAnother) refuseUnlessAsked(session.settings)
  const stuck = await waitForTermination(session)
  if (stuck) throw new Refusal(stuck)
  await create(session, wanted)
  session.log.note(
    `Created Namespace/${session.settings.namespace}. It is kept even if the run fails, because deleting a Namespace deletes everything in it.`,
  )
}

/** For a dry run: refuses as `createNamespace` would. */
export async function tryNamespace(
  session: Pick<Session, 'kube' | 'settings'>,
  { isReadOnly }: { isReadOnly: boolean },
): Promise<void> {
  refuseUnlessAsked(session.settings)
  if (!isReadOnly) await create(session, { labels: {} }, 'All')
}
