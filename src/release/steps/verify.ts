import { ignoring } from '../../kube/faults.ts'
import { isRefusal } from '../../runtime/errors.ts'
import { Unreachable } from '../../runtime/retry.ts'
import type { VerifySettings } from '../../verify/checks.ts'
import { refuseWithoutRights } from '../../verify/reach.ts'
import { HOW_TO_REACH, isOutOfReach } from '../../verify/request.ts'
import { Verification, type Verified } from '../../verify/verify.ts'
import { failIfEdited } from '../drift/find-edits.ts'
import type { Applied } from '../drift/subjects.ts'
import { Failed, Unchecked } from '../errors.ts'
import type { Session } from '../session.ts'
import { urlOf } from '../storage/history/description.ts'
import type { Revision } from '../storage/history/revision.ts'
import type { JournalPlan } from '../storage/journal/format.ts'
import type { Journal } from '../storage/journal/journal.ts'
import type { Findings } from './findings.ts'

/** Another run has only what the journal may hold, and perhaps not the right to ask even that. */
async function checksOfLostRun(
  session: Pick<Session, 'kube' | 'settings'>,
  stored: JournalPlan['verify'],
): Promise<VerifySettings & { isPartial: boolean }> {
  const { urls = [], timeout = 0, hasMore = false } = stored ?? {}
  const mayAsk = await refuseWithoutRights(session, { urls, headers: {} }).then(
    () => true,
    ignoring(isRefusal),
  )
  return {
    stableFor: 0,
    urls: mayAsk ? urls : [],
    headers: {},
    timeout,
    isPartial: hasMore || !mayAsk,
  }
}

export function variablesFor(
  session: Pick<Session, 'kubeconfigFor' | 'settings' | 'workspace'>,
  revision: Revision,
): Record<string, string> {
  const { release, namespace, environmentUrl } = session.settings
  return {
    DEPLOY_RELEASE: release,
    DEPLOY_NAMESPACE: namespace,
    DEPLOY_REVISION: String(revision.release.version),
    DEPLOY_URL: environmentUrl ?? urlOf(revision) ?? '',
    KUBECONFIG: session.workspace.write('script-kubeconfig', session.kubeconfigFor(namespace)),
  }
}

/** Makes the checks of the run's upgrade, which is ready and tested. */
export async function verify(
  session: Session,
  journal: Journal,
  applied: Applied & Pick<Verified, 'whenReady'>,
  findings: Findings,
): Promise<void> {
  const { revision, whenReady } = applied
  const isLost = journal.actor === 'later-run'
  const { isPartial, ...settings } = isLost
    ? await checksOfLostRun(session, journal.plan.verify)
    : { ...session.settings.verify, isPartial: false }
  const verification = new Verification(session, settings, {
    objects: revision.objects,
    whenReady,
    variables: () => variablesFor(session, revision),
  })
  findings.checks = verification.checks
  const span = { stage: 'verify', name: 'verify' } as const
  const verifying = session.timeline.measure(span, () => verification.run(), Boolean)
  const verdict = await verifying.catch((error: unknown) => {
    if (isOutOfReach(error)) {
      throw new Unchecked(
        `"verify-urls" could not be checked, since no pod could be reached: ${error.message}. ${HOW_TO_REACH}`,
      )
    }
    // A check that cannot be made must not keep every later run from the release.
    if (!isLost || !(error instanceof Unreachable)) throw error
    return 'unknown' as const
  })
  if (verdict === 'unknown' || (!verdict && isPartial)) {
    throw new Unchecked(
      'The run was lost before its checks had passed, and no other run can repeat them all',
    )
  }
  if (verdict) throw Failed.of(verdict)
  await failIfEdited(session, journal, applied)
  await journal.markVerified()
}
