// What a ready trial pod has to pass: the URLs that lead to its Deployment, and the script.
import { byKey, type KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import type { Evidence } from '../../readiness/diagnostics/evidence.ts'
import { type Pod, podSpecOf, selects } from '../../readiness/workload.ts'
import { messageOf } from '../../runtime/errors.ts'
import { type Check, CheckFailed, type TrialSettings, type VerifySettings } from '../checks.ts'
import { type CommandTools, runScript } from '../command.ts'
import { type Endpoint, endpointAt, isTcp, portOf, type Service } from '../endpoints.ts'
import { isOutOfReach } from '../request.ts'
import { type ServiceTarget, titleOf } from '../target.ts'
import { targetsOf, type UrlTools, waitForAnswer } from '../urls.ts'
import { withLocalPort } from './local-port.ts'

export type CheckTools = Omit<UrlTools, 'headers'> &
  CommandTools & { settings: { verify: VerifySettings; trial?: TrialSettings } }

/** The trial could not be made, which says nothing about the release. */
export class Impossible extends Error {
  readonly evidence: Evidence[]

  constructor(message: string, evidence: Evidence[] = []) {
    super(message)
    this.evidence = evidence
  }
}

export interface Subject {
  /** With the names that its template gives its ports. */
  pod: Pod
  /** Those that select the real pods, as the new revision has them. */
  services: Service[]
}

export function urlsLeadingTo(
  { pod, services }: Subject,
  urls: string[],
): { target: ServiceTarget; endpoint: Endpoint }[] {
  return targetsOf(urls).flatMap((target) => {
    if (target instanceof URL) return []
    const service = services.find(({ metadata }) => metadata.name === target.service)
    const port = service && portOf(service, target.port)
    return port ? endpointAt(pod, port).map((endpoint) => ({ target, endpoint })) : []
  })
}

/**
 * A URL that leads to the `live` Deployment, and that the new revision's `objects` leave without any
 * pod. The trial pod would not be asked for it, and so would pass.
 */
export function urlLeftWithoutPods(
  urls: string[],
  live: { deployment: KubeObject; services: Service[] },
  objects: KubeObject[],
): ServiceTarget | undefined {
  const leadsTo = (workload: KubeObject, services: Service[], url: string): boolean => {
    const selecting = services.filter((service) => selects(service, workload))
    const pod = { ...workload, spec: podSpecOf(workload) } as Pod
    return urlsLeadingTo({ pod, services: selecting }, [url]).length > 0
  }
  const stated = objects.filter((one) => isA(CORE.Service, one)) as Service[]
  const coming = [...byKey([...live.services, ...stated]).values()] as Service[]
  const hasSelector = ({ service }: ServiceTarget): boolean =>
    coming.some(({ metadata, spec }) => metadata.name === service && spec?.selector)
  const lost = urls.filter(
    (url) =>
      leadsTo(live.deployment, live.services, url) &&
      !objects.some((one) => leadsTo(one, coming, url)),
  )
  return (targetsOf(lost) as ServiceTarget[]).find(hasSelector)
}

/** That of the first URL, or else of the first Service, or else the pod's own first. */
export function portForScript(
  subject: Subject,
  urls: string[],
): { port: number; isTls: boolean } | undefined {
  const [url] = urlsLeadingTo(subject, urls)
  if (url) return { port: url.endpoint.port, isTls: url.target.isTls }
  const { pod, services } = subject
  const served = services
    .flatMap(({ spec }) => spec?.ports?.filter(isTcp) ?? [])
    .flatMap((one) => endpointAt(pod, one).map(({ port }) => ({ port, name: one.name })))
  const declared = (pod.spec?.containers ?? [])
    .flatMap(({ ports }) => ports?.filter(isTcp) ?? [])
    .map(({ containerPort: port, name }) => ({ port, name }))
  const all = [...served, ...declared]
  const first = all.find(({ name }) => name === 'http') ?? all[0]
  return first && { port: first.port, isTls: first.name === 'https' }
}

/** Adds the check to `checks`, with its result as soon as that is known. */
async function noted(checks: Check[], name: string, work: () => Promise<string>): Promise<void> {
  const check: Check = { name, result: 'stopped', detail: '' }
  checks.push(check)
  try {
    Object.assign(check, { detail: await work(), result: 'passed' })
  } catch (error) {
    if (isOutOfReach(error)) throw new Impossible(`its pod could not be reached: ${error.message}`)
    if (error instanceof CheckFailed) {
      Object.assign(check, { result: 'failed', detail: error.message.replace(`${name} `, '') })
    }
    throw error
  }
}

export async function askUrls(tools: CheckTools, subject: Subject, checks: Check[]): Promise<void> {
  const { urls, headers, timeout } = tools.settings.verify
  const askAll = urlsLeadingTo(subject, urls).map(({ target, endpoint }) =>
    noted(checks, titleOf(target), async () => {
      const answer = await waitForAnswer(target, { ...tools, headers, endpoint }, timeout)
      return answer.summary
    }),
  )
  await Promise.all(askAll)
}

function withRefusal({ failure }: CheckFailed, port: number): CheckFailed {
  const cause = `${failure.cause}. The pod refused a connection to localhost:${port}, which is where TRIAL_URL leads. A server that listens only on the pod's IP has to listen on all addresses`
  return new CheckFailed({ ...failure, cause })
}

export function runCommand(
  tools: CheckTools,
  subject: Subject & { variables: Record<string, string> },
  checks: Check[],
): Promise<void> {
  const { verify, trial: { command: text = '', folder } = {} } = tools.settings
  const name = 'trial-command'
  const run = async (url: string): Promise<string> => {
    const variables = { ...subject.variables, TRIAL_URL: url, TRIAL_POD: subject.pod.metadata.name }
    tools.log.info(`Running ${name}`)
    await runScript({ name, text, folder, variables, timeout: verify.timeout }, tools)
    return ''
  }
  const chosen = portForScript(subject, verify.urls)
  if (!chosen) return noted(checks, name, () => run(''))
  return noted(checks, name, () =>
    withLocalPort(tools.kube, { ...subject, ...chosen }, (local) =>
      run(`${chosen.isTls ? 'https' : 'http'}://127.0.0.1:${local.number}`).catch(
        (error: unknown) => {
          if (!(error instanceof CheckFailed)) throw error
          if (!local.fault) throw local.wasRefused ? withRefusal(error, chosen.port) : error
          throw new Impossible(
            `${error.message}, but the way to its pod had broken: ${messageOf(local.fault)}`,
          )
        },
      ),
    ),
  )
}
