// Whether the `service/` lines of `verify-urls` can be checked at all. It is asked before any change.
import type { Kube } from '../kube/client.ts'
import { ignoring, isForbidden } from '../kube/faults.ts'
import { Refusal } from '../runtime/errors.ts'
import { inParallel } from '../runtime/parallel.ts'
import { lastFaultOf, retry } from '../runtime/retry.ts'
import type { Answer, RequestTools } from './answer.ts'
import { headerBarredFromProxy } from './by-proxy.ts'
import type { VerifySettings } from './checks.ts'
import { ask, HOW_TO_REACH, isOutOfReach } from './request.ts'
import type { ServiceTarget } from './target.ts'
import { targetsOf } from './urls.ts'

type ReachTools = Omit<RequestTools, 'headers'>
type Urls = Pick<VerifySettings, 'urls' | 'headers'>

const RETRY_PROBE_FOR = 15_000
// Whatever the application answers, or fails to in this time, the way to it is open.
const LONGEST_PROBE = 10_000

function servicesIn(urls: string[]): ServiceTarget[] {
  const services = targetsOf(urls).flatMap((one) => (one instanceof URL ? [] : [one]))
  return [...new Map(services.map((one) => [one.id, one])).values()]
}

/** Asks the authorizer, since the Service may not exist yet. True if that cannot be asked. */
export async function isAllowed(
  kube: Kube,
  resourceAttributes: Record<string, string>,
): Promise<boolean> {
  const review = await kube
    .request<{ status?: { allowed?: boolean } }>({
      method: 'POST',
      path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
      query: { dryRun: 'All' },
      body: { spec: { resourceAttributes } },
    })
    .catch(ignoring(isForbidden))
  return review?.status?.allowed !== false
}

export async function refuseWithoutRights(
  { kube, settings: { namespace } }: Pick<ReachTools, 'kube' | 'settings'>,
  { urls, headers }: Urls,
): Promise<void> {
  const may = (right: Record<string, string>): Promise<boolean> =>
    isAllowed(kube, { namespace, verb: 'get', ...right })
  const barred = headerBarredFromProxy(headers)
  await inParallel(servicesIn(urls), async ({ id, service }) => {
    if (!barred && (await may({ resource: 'services', subresource: 'proxy', name: id }))) return
    const toForward = await Promise.all([
      may({ resource: 'pods', subresource: 'portforward' }),
      may({ resource: 'pods', verb: 'list' }),
      may({ resource: 'services', name: service }),
    ])
    if (toForward.every(Boolean)) return
    const proxy = barred
      ? `the API server's proxy cannot send the header "${barred}"`
      : 'may not get services/proxy'
    throw new Refusal(
      `"verify-urls" has service/${id}, but the deploying account may not port-forward in namespace ${namespace}, and ${proxy}. ${HOW_TO_REACH}.`,
    )
  })
}

/** Also tries the way to each Service that already has a ready pod. */
export async function refuseIfOutOfReach(tools: ReachTools, checks: Urls): Promise<void> {
  const { kube, signal } = tools
  await refuseWithoutRights(tools, checks)
  await inParallel(servicesIn(checks.urls), async (target) => {
    const probe = (): Promise<Answer> =>
      ask(target, { ...tools, headers: checks.headers }, LONGEST_PROBE)
    const retryFor = Math.min(kube.policy.retryFor, RETRY_PROBE_FOR)
    // An error of the API server itself gets all the usual time.
    await retry({ ...kube.policy, signal, onFault: undefined }, () =>
      retry({ ...kube.policy, signal, retryFor }, probe).catch((error: unknown) => {
        if (!isOutOfReach(error)) throw lastFaultOf(error)
        throw new Refusal(
          `"verify-urls" has service/${target.id}, whose pods cannot be reached: ${error.message}. ${HOW_TO_REACH}. If it is the live release that is broken, deploy once without that URL.`,
        )
      }),
    )
  })
}
