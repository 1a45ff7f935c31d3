// The id of a plan: a hash of the state that it starts from, and one of what it does. Pure.
//
// A plain hash would let whoever sees the id test guesses at a secret. So secrets are hashed only
// together with the UID of the release's newest record, which only readers of that record know. For
// a first install there is none, and the hash takes no more than the diff shows.
import { keyOfObject } from '../kube/object.ts'
import type { DryRun } from '../release/dry-run.ts'
import type { Difference } from '../release/plan/diff.ts'
import type { StableObjects } from '../release/plan/random-fields.ts'
import type { Session } from '../release/session.ts'
import { masked } from '../report/masking.ts'
import { shortHash } from '../runtime/hash.ts'
import { formatYaml } from '../runtime/yaml.ts'

export interface PlanOfRelease extends DryRun {
  session: Pick<Session, 'secrets' | 'settings'>
  stable: StableObjects
}

// What these do is in no diff.
const DRASTIC_FLAG = /^--(force.*|server-side|cascade|keep-history)$/

const hashOf = (value: unknown): string => shortHash(formatYaml(value), 64)

/** In any order. */
const hashOfAll = (values: unknown[]): string => hashOf(values.map(hashOf).sort())

function stateOf({ session: { settings }, newest }: PlanOfRelease): unknown {
  const { release, namespace } = settings
  return { release, namespace, record: [newest?.object.metadata.uid, newest?.status].join() }
}

/**
 * These stand in for what cannot be compared: the rest of a line with a random part, or a chart that
 * does not render yet.
 */
function sourcesOf({ session: { settings }, next, newest }: PlanOfRelease): unknown {
  const { values, set, setString, secretSet, chartVersion } = settings
  const { chart, config } = next?.release ?? {}
  const { version = chartVersion, appVersion } = chart?.metadata ?? {}
  // Any value or file may be a password that the chart hashes into a Secret.
  if (!newest) return { version, appVersion }
  const files = [...(chart?.templates ?? []), ...(chart?.files ?? [])]
  return {
    ...{ version, appVersion, config, set, setString, secretSet },
    values: values.map(({ text = '' }) => text),
    defaults: chart?.values,
    files: hashOfAll(files.map(({ name, data }) => ({ name, data }))),
  }
}

function workOf(plan: PlanOfRelease): unknown {
  const { session, result, differences, stable, newest, next, isOpaque, isChanging } = plan
  const { overview, drift = [], target } = result
  const describe = ({ change, before, after, stated }: Difference): unknown => {
    const sides = { before, after: after && (stable.get(keyOfObject(after)) ?? after) }
    const content = newest ? sides : masked({ change, stated, ...sides }, session.secrets, isOpaque)
    // The name may be random, and is in the content too.
    return { ...change, name: undefined, content }
  }
  const flags = session.settings.extra.filter(({ name }) => DRASTIC_FLAG.test(name))
  const isUnrendered = isChanging && !next && !overview
  return {
    state: stateOf(plan),
    target: target?.revision,
    changes: hashOfAll(differences.map(describe)),
    drift: hashOfAll(
      [...drift, ...(overview?.driftUndone ?? [])].map(({ kind, name, fields }) => [
        kind,
        name,
        fields,
      ]),
    ),
    flags: hashOfAll(flags.map(({ name, value = 'true' }) => [name, value])),
    podsReplaced: hashOfAll(overview?.podsReplaced ?? []),
    hooks: hashOfAll(overview?.hooksToRun.map(({ events }) => events) ?? []),
    adopted: hashOfAll(overview?.adopted ?? []),
    sources: stable.size > 0 || isUnrendered ? sourcesOf(plan) : undefined,
  }
}

export function planIdOf(plans: PlanOfRelease[]): string {
  const [state, work] = [hashOfAll(plans.map(stateOf)), hashOfAll(plans.map(workOf))]
  return `${state.slice(0, 8)}-${work.slice(0, 24)}`
}

export function startFromSameState(one: string, other: string): boolean {
  return one.split('-')[0] === other.split('-')[0]
}
