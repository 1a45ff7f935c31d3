import type { Outcome } from '../release/outcome.ts'
import { chatLineOf } from './headline.ts'

export const OUTPUTS = {
  status:
    'How the run ended: `deployed`, `planned`, `reported`, `uninstalled` or `skipped` if the step passes; `refused`, `rolled-back`, `removed`, `failed` or `rollback-failed` if it fails.',
  release: 'The name of the release or the stack, including the suffix that a preview may add.',
  namespace: "The release's namespace. Empty for a stack that spans several.",
  revision:
    'The revision that is deployed now. After a rollback, that is the new revision that the rollback made. Empty for a stack.',
  'previous-revision': 'The revision that was deployed before the run. Empty on a first install.',
  commit:
    'The commit that is live at the end. Empty if that is unknown, as for a revision that plain Helm made.',
  images:
    'The images that are live at the end, as a JSON array. Empty if nothing is live, or if that is unknown.',
  url: '`environment-url`, or else the first host of an Ingress or HTTPRoute of the release.',
  reason: 'The cause of a failure, or the reason for a skip, on one line.',
  headline: 'The result, the cluster and the cause on one line, for a chat message.',
  changed:
    '`true` if the release differs from what it was before the run, or in a dry run would differ. Undoing a change that was made by hand counts as a change.',
  'plan-id': 'The id of what a dry run has shown, for the input `plan-id`.',
  drifted:
    '`true` if the release had been changed by hand when the run began, `false` if not, and empty if that was not checked.',
  healthy:
    '`true` if what is live at the end is ready and answers at `verify-urls`, `false` if it is not, and empty if that is unknown or nothing is live.',
  report: 'The path of a JSON file with all details of the result.',
}

export function outputsOf(outcome: Outcome, report: string): Record<keyof typeof OUTPUTS, string> {
  const {
    status,
    release,
    namespace,
    revision,
    previousRevision,
    url = '',
    reason,
    changed,
    live,
    drift,
    images = live?.images,
  } = outcome
  return {
    status,
    release,
    namespace,
    revision: `${revision ?? ''}`,
    'previous-revision': `${previousRevision ?? ''}`,
    commit: (live ? live.commit : outcome.liveCommit) ?? '',
    images: images ? JSON.stringify(images) : '',
    url,
    reason,
    headline: chatLineOf(outcome),
    changed: `${changed}`,
    'plan-id': outcome.planId ?? '',
    drifted: drift ? `${drift.length > 0}` : '',
    healthy: `${outcome.healthy ?? ''}`,
    report,
  }
}
