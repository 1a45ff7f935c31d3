import type { Outcome } from '../release/outcome.ts'
import type { Check } from '../verify/checks.ts'
import { headlineOf, nextStepOf } from './headline.ts'
import { describeChange, describeValidation } from './sections.ts'
import { aftermathOf } from './summary.ts'
import { counted } from './text.ts'

const MOST_CHANGES = 50

const indented = (text: string, margin = '  '): string => text.replace(/^/gm, margin)

const describeCheck =
  (title: string) =>
  ({ name, result, detail }: Check): string =>
    `${title}: ${name}: ${result}${detail && ` (${detail})`}`

/**
 * The outcome for a log or a terminal. It ends with the result, which is where a reader of a log
 * looks.
 */
export function plainTextOf(outcome: Outcome): string {
  const { evidence = [], changes = [], commands = [], notes, url, blips, status } = outcome
  const { checks = [], checksAfter = [] } = outcome
  const findings = evidence.flatMap(({ object, pods, containers, events, log, output }) => [
    `${object}${pods.length > 0 ? ` (${counted(pods.length, 'pod')}: ${pods.at(-1)})` : ''}:`,
    ...[...containers, ...events].map((line) => indented(line)),
    ...(log
      ? [indented(`last lines from container ${log.container}:`), indented(log.text, '  | ')]
      : []),
    ...(output ? [indented(output.text, '  | ')] : []),
  ])
  const hasDiffs = changes.some(({ diff }) => diff)
  const shown = hasDiffs ? changes : status === 'deployed' ? changes.slice(0, MOST_CHANGES) : []
  const lines = [
    ...findings,
    ...checks.map(describeCheck('Check')),
    ...checksAfter.map(describeCheck('Check after the rollback')),
    ...shown.flatMap((change) => [describeChange(change), change.diff && indented(change.diff)]),
    shown.length > 0 &&
      shown.length < changes.length &&
      `and ${changes.length - shown.length} more changes`,
    (hasDiffs || status === 'planned') && describeValidation(outcome),
    ...aftermathOf(outcome),
    notes && `Chart notes:\n${indented(notes, '  | ')}`,
    blips > 0 && `Recovered from ${counted(blips, 'API error')}`,
    `${headlineOf(outcome)} (status: ${status})`,
    url && `URL: ${url}`,
    status !== 'refused' && nextStepOf(outcome),
    ...commands.map((command) => indented(command)),
  ]
  return lines.filter(Boolean).join('\n')
}
