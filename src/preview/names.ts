// Previews are found again by these names and labels, so they must stay as they are in every later
// version.
import { shortHash } from '../runtime/hash.ts'

export const REPOSITORY_LABEL = 'steady-helm/repository'
export const PULL_REQUEST_LABEL = 'steady-helm/pull-request'
/** On the records of a stack's preview: how many releases this one needs, a dot, and the stack. */
export const STACK_LABEL = 'steady-helm/stack'
export const LONGEST = { release: 53, namespace: 63, label: 63 }

export interface PreviewNames {
  release: string
  namespace: string
}

function withSuffix(name: string, number: number, longest: number): string {
  const suffix = `-pr-${number}`
  // A release's name may have dots, but a namespace's may not.
  const plain = longest === LONGEST.release ? name : name.replaceAll('.', '-')
  if (plain === name && name.length + suffix.length <= longest) return name + suffix
  const tail = `-${shortHash(name)}${suffix}`
  return plain.slice(0, longest - tail.length).replace(/[.-]+$/, '') + tail
}

function fitRelease(name: string): string {
  return name.length <= LONGEST.release
    ? name
    : `${name.slice(0, LONGEST.release - 9).replace(/[.-]+$/, '')}-${shortHash(name)}`
}

export function previewNames(
  given: { release: string; namespace?: string; previewNamespace?: string },
  number: number,
): PreviewNames {
  if (given.namespace) {
    return {
      release: withSuffix(given.release, number, LONGEST.release),
      namespace: given.namespace,
    }
  }
  return {
    release: fitRelease(given.release),
    namespace: withSuffix(given.previewNamespace ?? given.release, number, LONGEST.namespace),
  }
}

/** `owner.name`, which is unambiguous since an owner's name has no dot. */
export function repositoryLabel(repository: string): string {
  const text = repository.toLowerCase().replace('/', '.')
  const fits = text.length <= LONGEST.label && /^[a-z\d]([\w.-]*[a-z\d])?$/.test(text)
  return fits
    ? text
    : `${text.replace(/^[^a-z\d]+/, '').slice(0, LONGEST.label - 9)}-${shortHash(text)}`
}

export function previewLabels(repository: string, number: number): Record<string, string> {
  return { [REPOSITORY_LABEL]: repositoryLabel(repository), [PULL_REQUEST_LABEL]: String(number) }
}

/**
 * Helm hands a record's labels on, so a preview that is deployed as an ordinary release must shed
 * them.
 */
export const NO_PREVIEW = { [REPOSITORY_LABEL]: '', [PULL_REQUEST_LABEL]: '' }

export function environmentName(release: string, number: number): string {
  return release.endsWith(`-pr-${number}`) ? release : `${release}-pr-${number}`
}
