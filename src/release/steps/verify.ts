import type { HistoryEntry } from '../../helm/records.ts'
import { Refusal } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import type { VerifySettings } from '../../verify/checks.ts'
import { refuseWithoutProxyRight } from '../../verify/urls.ts'
import { Verification } from '../../verify/verify.ts'
import { urlOf } from '../storage/history/description.ts'
import { ownUpgrades } from '../storage/history/ownership.ts'
import type { Revision } from '../storage/history/revision.ts'
import { failIfUpgradeEdited, noteFailure, noteUnchecked } from './resume.ts'
import type { Scene } from './findings.ts'

/** Another run has only what the journal may hold, and perhaps not the right to ask even that. */
async function checksOfLostRun({
  session,
  lock,
}: Scene): Promise<VerifySettings & { isPartial: boolean }> {
  const { kube, settings } = session
  const { urls = [], timeout = 0, hasMore = false } = lock.journal.verify ?? {}
  const mayAsk = await refuseWithoutProxyRight(kube, settings.namespace, urls).then(
    () => true,
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      return false
    },
  )
  return { stableFor: 0, urls: mayAsk ? urls : [], timeout, isPartial: hasMore || !mayAsk }
}

/** Verifies the run's upgrade, which is ready and tested, and puts the verdict in the journal. */
export async function verify(scene: Scene): Promise<void> {
  const { session, lock, actor, memory, history, made } = scene
  const { release, namespace, environmentUrl } = session.settings
  const record = ownUpgrades(history, lock.journal).at(-1) as HistoryEntry
  const revision = made.at(-1) as Revision
  const { isPartial, ...settings } =
    actor === 'later-run'
      ? await checksOfLostRun(scene)
      : { ...session.settings.verify, isPartial: false }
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
  const verdict = await verifying.catch((error: unknown) => {
    // A check that cannot be made must not keep every later run from the release.
    if (actor !== 'later-run' || !(error instanceof Unreachable)) throw error
    return 'unknown' as const
  })
  if (verdict === 'unknown' || (!verdict && isPartial)) {
    return noteUnchecked(
      scene,
      'The run was lost before its checks had passed, and no other run can repeat them all',
    )
  }
  const failure = verdict ?? (await failIfUpgradeEdited(scene))
  await (failure ? noteFailure(scene, failure) : lock.amend({ phase: 'finishing' }))
}
