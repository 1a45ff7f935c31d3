import type { Outcome } from '../release/outcome.ts'
import { chatLineOf } from './headline.ts'

export const OUTPUTS = {
  status: 'How the run ended, such as `deployed`, `refused` or `rolled-back`.',
  release: "The name of the release or the stack, with a preview's suffix.",
  namespace: 'Empty for a stack that spans several.',
  revision: 'The revision that is deployed now, also if a rollback made it. Empty for a stack.',
  'previous-revision': 'The one that was deployed before the run. Empty for a stack.',
  commit: 'The commit that is live at the end. Empty if that is unknown.',
  images: 'The images that are live at the end, as a JSON array. Empty if that is unknown.',
  url: '`environment-url`, or else the first host of an Ingress or HTTPRoute.',
  reason: 'The cause of a failure or a skip, on one line.',
  headline: 'The result, the cluster and the cause on one line, for a chat.',
  changed: 'Whether the run has changed the release, or a dry run would. Undoing drift counts.',
  'plan-id': 'The id of what a dry run has shown, for the input `plan-id`.',
  drifted: 'Whether the release had been changed by hand before the run. Empty if not checked.',
  healthy:
    'Whether what is live at the end is ready and answers at `verify-urls`. Empty if that is unknown, or nothing is live.',
  report: 'The path of a JSON file with all details.',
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
