import type { HistoryEntry } from '../../helm/records.ts'
import type { VerifySettings } from '../../verify/checks.ts'
import { refuseWithoutProxyRight } from '../../verify/urls.ts'
import { Verification } from '../../verify/verify.ts'
import { Refusal } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { urlOf } from '../history/description.ts'
import { ownUpgrades } from '../history/ownership.ts'
import type { Revision } from '../history/revision.ts'
import { noteFailure } from './judge.ts'
import type { Scene } from './scene.ts'

/** Another run has only what the journal may hold, and perhaps not the right to ask even that. */
async function settingsOfLostRun({ session, lock }: Scene): Promise<VerifySettings> {
  const { kube, settings, log } = session
  const { urls = [], timeout = 0, hasMore = false } = lock.journal.verify ?? {}
  const mayAsk = await refuseWithoutProxyRight(kube, settings.namespace, urls).then(
    () => true,
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      return false
    },
  )
  if (hasMore || !mayAsk) {
    log.warn(
      `Revision ${lock.journal.revision} was not fully verified: its run was lost, and this one cannot repeat all of its checks.`,
    )
  }
  return { stableFor: 0, urls: mayAsk ? urls : [], timeout }
}

/** Verifies the run's upgrade, which is ready and tested, and puts the verdict in the journal. */
export async function verify(scene: Scene): Promise<void> {
  const { session, lock, actor, memory, history, made } = scene
  const { release, namespace, environmentUrl } = session.settings
  const record = ownUpgrades(history, lock.journal).at(-1) as HistoryEntry
  const revision = made.at(-1) as Revision
  const settings = actor === 'later-run' ? await settingsOfLostRun(scene) : session.settings.verify
  const verification = new Verification(session, settings, {
    objects: revision.objects,
    whenReady: memory.whenReady,
    variables: () => ({
      DEPLOY_RELEASE: release,
      DEPLOY_NAMESPACE: namespace,
      DEPLOY_REVISION: String(record.number),
      DEPLOY_URL: environmentUrl ?? urlOf(revision) ?? '',
      KUBECONFIG: session.writeKubeconfig(namespace),
    }),
  })
  memory.checks = verification.checks
  const span = { stage: 'verify', name: 'verify' } as const
  const verifying = session.timeline.measure(span, () => verification.run(), Boolean)
  const failure = await verifying.catch((error: unknown) => {
    // A check that cannot be made must not keep every later run from the release.
    if (actor !== 'later-run' || !(error instanceof Unreachable)) throw error
    session.log.warn(`Revision ${record.number} could not be verified: ${error.message}.`)
  })
  if (failure) await noteFailure(scene, failure)
  else await lock.amend({ phase: 'finishing' })
}
