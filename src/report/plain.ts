import type { Outcome } from '../release/outcome.ts'
import type { Check } from '../verify/checks.ts'
import { describeAllDrift, describeChange, describeOverview, diffsToShow } from './changes.ts'
import { withoutNoise } from './evidence.ts'
import { headlineOf, nextStepOf } from './headline.ts'
import { describeHistory } from './history.ts'
import { describeImpact } from './impact.ts'
import { checksOfTrials, describePlannedTrials, describeValidation } from './sections.ts'
import { describeRelease, outcomesOfReleases } from './stack.ts'
import { aftermathOf } from './summary.ts'
import { counted } from './text.ts'
import { describeVersions } from './versions.ts'

const MOST_CHANGES = 50
const MOST_UNREAD = 5

const indented = (text: string, margin = '  '): string => text.replace(/^/gm, margin)

const describeCheck =
  (title: string) =>
  ({ name, result, detail }: Check): string =>
    `${title}: ${name}: ${result}${detail && ` (${detail})`}`

function describeChanges(outcome: Outcome): string[] {
  const { changes = [], status } = outcome
  if (changes.some(({ diff }) => diff !== undefined)) {
    const withoutDiff = changes.filter(({ kept, diff }) => kept || !diff)
    const diffs = diffsToShow(outcome).flatMap(({ title, diff }) => [title, indented(diff)])
    return [...diffs, ...withoutDiff.map(describeChange)]
  }
  if (status !== 'deployed') return []
  const more = changes.length - MOST_CHANGES
  return [
    ...changes.slice(0, MOST_CHANGES).map(describeChange),
    ...(more > 0 ? [`and ${more} more changes`] : []),
  ]
}

function detailsOf(outcome: Outcome): string {
  const { evidence = [], changes = [], notes, blips, status } = outcome
  const { checks = [], checksAfter = [], hooksRun = [] } = outcome
  const findings = evidence
    .map(withoutNoise)
    .flatMap(({ object, pods, containers, events, log, output }) => [
      `${object}${pods.length > 0 ? ` (${counted(pods.length, 'pod')}: ${pods.at(-1)})` : ''}:`,
      ...(log
        ? [indented(`last lines from container ${log.container}:`), indented(log.text, '  | ')]
        : []),
      ...(output ? [indented(output.text, '  | ')] : []),
      ...[...containers, ...events].map((line) => indented(line)),
    ])
  const hookLogs = hooksRun.flatMap(({ hook, log }) =>
    log ? [`hook ${hook}, which succeeded:`, indented(log, '  | ')] : [],
  )
  const impact = describeImpact(outcome)
  const hasDiffs = changes.some(({ diff }) => diff)
  const lines = [
    ...describeHistory(outcome),
    ...hookLogs,
    ...findings,
    ...(outcome.objectsAfter ?? outcome.objects ?? [])
      .flatMap(({ unread }) => unread ?? [])
      .slice(0, MOST_UNREAD)
      .map(
        ({ object, rule }) =>
          `No rule could read the status of ${object}, so its health is unknown. To start "ready-rules" from:\n${indented(rule)}`,
      ),
    ...checksOfTrials(outcome).map(describeCheck('Trial')),
    ...checks.map(describeCheck('Check')),
    ...checksAfter.map(describeCheck(status === 'reported' ? 'Check' : 'Check after the rollback')),
    ...describeAllDrift(outcome)
      .slice(0, MOST_CHANGES)
      .map((text) => `Drift: ${text}`),
    ...describeChanges(outcome),
    (hasDiffs || status === 'planned') && describeValidation(outcome),
    describePlannedTrials(outcome),
    ...aftermathOf(outcome),
    ...(outcome.left ?? []).map(
      ({ object, command }) => command && `To delete ${object}: ${command}`,
    ),
    notes && `Chart notes:\n${indented(notes, '  | ')}`,
    blips > 0 && `Recovered from ${counted(blips, 'API error')}`,
    ...describeVersions(outcome),
    impact && `Impact: ${impact}`,
  ]
  return lines.filter(Boolean).join('\n')
}

/**
 * The outcome for a log or a terminal. It ends with the result, which is where a reader of a log
 * looks.
 */
export function plainTextOf(outcome: Outcome): string {
  const { commands = [], url, status, cluster, namespace, planId, action } = outcome
  const releases = outcomesOfReleases(outcome)
  const named = (name: string, text: string): string => text && indented(text, `[${name}] `)
  const details = [
    ...describeOverview(outcome),
    ...releases.map((one) => named(one.name, detailsOf(one))),
    detailsOf(outcome.releases ? { ...outcome, drift: [] } : outcome),
  ].filter(Boolean)
  const isTable = (action === 'history' || action === 'list') && status === 'reported'
  if (isTable) return details.join('\n') || headlineOf(outcome)
  const lines = [
    ...details,
    ...releases.map((one) => named(one.name, describeRelease(one))),
    `${headlineOf(outcome)} (status: ${status})`,
    cluster && `Cluster: ${cluster}${namespace && `, namespace ${namespace}`}`,
    planId && `Plan: ${planId}`,
    url && `URL: ${url}`,
    status !== 'refused' && nextStepOf(outcome),
    ...commands.map((command) => indented(command)),
  ]
  return lines.filter(Boolean).join('\n')
}
