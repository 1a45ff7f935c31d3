// The releases that a step is about, by their names in the cluster. Pure.
import type { WorkflowEvent } from '../github/event.ts'
import type { Settings } from '../inputs/settings.ts'
import { previewNames } from '../preview/names.ts'
import type { Owner } from '../release/settings.ts'
import type { Ordered } from '../stack/order.ts'
import { pullNumberOf } from './eligibility.ts'

export interface NamedRelease extends Ordered, Owner {}

/** That of the release, or of the stack. */
function nameOf({ release, stack }: Settings, { repository = '' }: WorkflowEvent): string {
  if (!stack) return release
  const words = repository
    .split('/')
    .at(-1)
    ?.toLowerCase()
    .match(/[a-z\d]+/g)
  return stack.name ?? words?.join('-').slice(0, 53).replace(/-$/, '') ?? 'stack'
}

const pullOf = (settings: Settings, event: WorkflowEvent): number | undefined =>
  settings.preview ? pullNumberOf(settings, event) : undefined

/** What the outcome is about. Without a namespace, the kubeconfig's is meant. */
export function namesOf(settings: Settings, event: WorkflowEvent): Partial<Owner> {
  const [release, pull] = [nameOf(settings, event), pullOf(settings, event)]
  return release && pull
    ? previewNames({ ...settings, release }, pull)
    : { release, namespace: settings.namespace }
}

/** `step` is what the outcome is about. A preview has all its releases in one namespace. */
export function releasesOf(settings: Settings, event: WorkflowEvent, step: Owner): NamedRelease[] {
  if (!settings.stack) return [{ name: step.release, needs: [], ...step }]
  const pull = pullOf(settings, event)
  return settings.stack.releases
    .filter(({ isSelected }) => isSelected)
    .map(({ name, needs, settings: own }) => ({
      name,
      needs,
      release: pull ? previewNames(own, pull).release : own.release,
      namespace: (pull ? undefined : own.namespace) ?? step.namespace,
    }))
}

export function problemsWithNames(releases: NamedRelease[]): string[] {
  const alike = Map.groupBy(
    releases,
    ({ namespace, release }) => `${release} in namespace ${namespace}`,
  )
  return [...alike]
    .filter(([, { length }]) => length > 1)
    .map(
      ([what, twins]) =>
        `${twins.map(({ name }) => name).join(' and ')} of the stack would be one Helm release: ${what}. Give each its own "release".`,
    )
}
