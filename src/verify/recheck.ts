import { ignoring, isForbidden } from '../kube/faults.ts'
import { CORE, refTo } from '../kube/resource.ts'
import { type Check, CheckFailed, type VerifySettings } from './checks.ts'
import { type Target, titleOf } from './target.ts'
import { targetsOf, type UrlTools, waitForAnswer } from './urls.ts'

async function isServiceGone({ kube, settings }: UrlTools, target: Target): Promise<boolean> {
  if (target instanceof URL) return false
  const live = kube.get(refTo(CORE.Service, settings.namespace, target.service), {
    metadataOnly: true,
  })
  return (await live.then((found) => !found, ignoring(isForbidden))) ?? false
}

/** The URLs once more, for the revision that a rollback has brought back. */
export function recheckUrls(
  outer: Omit<UrlTools, 'headers'>,
  { urls, headers, timeout }: VerifySettings,
): Promise<Check[]> {
  const retryFor = Math.min(outer.kube.policy.retryFor, timeout)
  const tools = { ...outer, headers, kube: outer.kube.with({ retryFor }) }
  const check = async (target: Target): Promise<Check> => {
    const name = titleOf(target)
    if (await isServiceGone(tools, target)) {
      return { name, result: 'skipped', detail: 'this revision has no such Service' }
    }
    try {
      return {
        name,
        result: 'passed',
        detail: (await waitForAnswer(target, tools, timeout)).summary,
      }
    } catch (error) {
      if (!(error instanceof CheckFailed)) throw error
      return { name, result: 'failed', detail: error.message.replace(`${name} `, '') }
    }
  }
  return Promise.all(targetsOf(urls).map(check))
}
