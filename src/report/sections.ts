// The lists and tables of objects and checks.
import type { ObjectReport } from '../readiness/watch/release-status.ts'
import type { Outcome } from '../release/outcome.ts'
import { shortened } from '../runtime/text.ts'
import type { Check } from '../verify/checks.ts'
import { type Block, listSection, paragraphs, RANK, tableSection } from './blocks.ts'
import { counted, fenced, inline } from './text.ts'

const LONGEST_STATUS = 2000
const STATES = {
  failed: '❌ failed',
  waiting: '⏳ not ready',
  silent: '❔ no status',
  noted: '➖ not waited for',
  ready: '✅ ready',
  applied: 'applied',
}

const RESULTS = {
  passed: '✅ passed',
  failed: '❌ failed',
  stopped: '➖ not finished',
  skipped: '➖ skipped',
}

export function objectSection(title: string, objects: ObjectReport[] = []): Block[] {
  const order = Object.keys(STATES)
  const rows = objects
    .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
    .map(({ kind, name, hook, state, message, seconds }) => [
      inline(`${kind}/${name}${hook ? ' (hook)' : ''}`),
      STATES[state],
      seconds === undefined ? '' : `${seconds}s`,
      inline(message, 400),
    ])
  const urgent = objects.filter(({ state }) => state === 'failed' || state === 'waiting').length
  return tableSection(title, [['Object', 'State', 'Ready after', 'Detail'], ...rows], { urgent })
}

/** Why `healthy` is empty, and how to fill it. */
export function unreadSections({ objects, objectsAfter = objects ?? [] }: Outcome): Block[] {
  const unread = objectsAfter.flatMap((object) =>
    object.unread ? [{ ...object.unread, kind: object.kind }] : [],
  )
  return [...Map.groupBy(unread, ({ kind }) => kind).values()].map(([first, ...alike]) => {
    const { object = '', text = '', rule = '' } = first ?? {}
    const others = alike.length > 0 ? ` and ${alike.length} more` : ''
    const block = paragraphs(
      `### The health of ${inline(object)}${others} is unknown`,
      'No rule could read this status, so it was not waited for:',
      fenced(shortened(text, LONGEST_STATUS), 'yaml'),
      'Find out what it says when it is ready, and put that into `ready-rules`. To start from:',
      fenced(shortened(rule, LONGEST_STATUS), 'yaml'),
    )
    return { text: block, rank: RANK.finding }
  })
}

export function checkSection(title: string, checks: Check[] = []): Block[] {
  const rows = checks.map(({ name, result, detail }) => [
    inline(name),
    RESULTS[result],
    inline(detail, 400),
  ])
  return tableSection(title, [['Check', 'Result', 'Detail'], ...rows], { rank: RANK.finding })
}

/** Each trial as a check, followed by those that its pod was put to. */
export function checksOfTrials({ trials = [] }: Outcome): Check[] {
  return trials.flatMap(({ deployment, pod, result, checks }): Check[] => {
    if (result === 'planned') return []
    const isUndecided = result === 'impossible' || result === 'stopped'
    const detail = `pod ${pod}${result === 'impossible' ? ', which could not be tried' : ''}`
    return [{ name: deployment, result: isUndecided ? 'stopped' : result, detail }, ...checks]
  })
}

/** For a dry run with `trial-pod`. */
export function describePlannedTrials({ status, trials }: Outcome): string | undefined {
  if (status !== 'planned' || !trials) return undefined
  const names = trials.map(({ deployment }) => deployment).join(', ')
  return names
    ? `A trial pod would first be tried for ${names}.`
    : 'No Deployment would get a trial pod. Only one that is live, and changes, does.'
}

export function describeValidation({ validation }: Outcome): string | undefined {
  if (!validation) return undefined
  const { result, checked, unchecked } = validation
  if (result === 'skipped') {
    return `Validation was skipped${unchecked.length > 0 ? ': no object could be checked' : ''}.`
  }
  return `Validation ${result}: the API server checked ${counted(checked, 'new or changed object')}.`
}

export function validationSections(outcome: Outcome): Block[] {
  const { problems = [], unchecked = [] } = outcome.validation ?? {}
  const items = [
    describeValidation(outcome) ?? [],
    describePlannedTrials(outcome) ?? [],
    problems,
    unchecked.map((text) => `Not checked: ${text}`),
  ].flat()
  return listSection(
    'Validation',
    items.map((item) => inline(item)),
  )
}
