import type { V1ContainerStatus } from '@kubernetes/client-node'
import type { KubeObject } from '../../kube/object.ts'
import { oneLine } from '../../runtime/text.ts'
import type { Facts } from '../verdict.ts'
import { describeMemoryLimit, isPodReady, type Pod } from '../workload.ts'

export interface Warning {
  reason: string
  message: string
  count: number
  /** When this run last saw it repeated. */
  seenAt: number
}

/**
 * Something wrong with a pod or with making one. Its message is logged as it is, so it holds
 * nothing that a container printed.
 * - `fatal` cannot heal.
 * - `blocked` heals only if something appears: an image, a Secret, room in a quota.
 * - `crash` is a container that ended when it should run.
 * - `unplaced` (no node, a registry error, a quota that is being freed) and `slow` may well pass.
 */
export type Problem =
  | { kind: 'fatal' | 'unplaced' | 'slow'; message: string }
  | {
      kind: 'blocked'
      message: string
      /** Set when only an event tells, as events are never withdrawn. */ reportedAt?: number
    }
  | { kind: 'crash'; message: string; container: string; failedStarts: number; down: boolean }

const IMAGE_MISSING = /not found|manifest unknown|name unknown|repository does not exist/i
const VOLUME_SOURCE_MISSING =
  /\b(secrets?|configmaps?|SecretProviderClass\S*) \S+ not found|non-existent/i

/** Errors that use the same words as a lasting one, and that go away by themselves. */
const HEALS = {
  // The runtime's garbage collector took a layer in mid-pull, or a credential helper is not up yet.
  pull: /content digest|snapshot|host not found|executable file not found|sandbox/i,
  // The kubelet's own caches are not filled yet, or it cannot reach the API server.
  config: /timed out|failed to sync|not yet been read|deadline exceeded|dial tcp|subPath/i,
  // A controller makes it, some time after the namespace.
  mount: /kube-root-ca\.crt|istio-ca-root-cert|openshift-service-ca\.crt/,
  creation:
    /failed calling webhook|status unknown for quota|not yet ready to handle|caches not synchronized|cannot be fulfilled|no API token found|forbidden: User "system:/i,
}

export const isAboutQuota = (message: string): boolean => message.includes('exceeded quota')

/** Whether a quota is full, rather than too small even when empty. */
function isFullQuota(message: string): boolean {
  const used = /used: (\S+?),? limited/.exec(message)?.[1]
  return isAboutQuota(message) && !(used && used.split(',').every((part) => part.endsWith('=0')))
}

export function containersOf(pod: Pod): V1ContainerStatus[] {
  return [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])]
}

function crashOf(
  pod: Pod,
  { name, state, lastState, restartCount, ready }: V1ContainerStatus,
): Problem | undefined {
  const end = state?.terminated ?? lastState?.terminated
  const mayFinish =
    pod.spec?.restartPolicy !== 'Always' ||
    pod.spec.initContainers?.some((init) => init.name === name && !init.restartPolicy)
  if (!end || ready || (state?.terminated?.exitCode === 0 && mayFinish)) return undefined
  const down = !state?.running
  const how =
    end.reason === 'OOMKilled'
      ? `ran out of memory (OOMKilled, exit code 137; ${describeMemoryLimit(pod, name)})`
      : `crashed with exit code ${end.exitCode}`
  const failedStarts = restartCount + (down ? 1 : 0)
  const message = `container ${name} ${how}${failedStarts > 1 ? `, ${failedStarts} failed starts (CrashLoopBackOff)` : ''}`
  return { kind: 'crash', message, container: `${pod.metadata.uid}/${name}`, failedStarts, down }
}

function containerProblem(
  pod: Pod,
  container: V1ContainerStatus,
  warnings: Warning[],
): Problem | undefined {
  const { reason, message = '' } = container.state?.waiting ?? {}
  const stated = (text: string): string =>
    oneLine(`container ${container.name}: ${reason}: ${text}`)
  switch (reason) {
    case 'InvalidImageName':
      return { kind: 'fatal', message: stated(message) }
    case 'ErrImageNeverPull':
    case 'CreateContainerConfigError':
      return { kind: HEALS.config.test(message) ? 'unplaced' : 'blocked', message: stated(message) }
    case 'ErrImagePull':
    case 'ImagePullBackOff': {
      // While it backs off, the kubelet may give the cause only in an event.
      const pull = warnings.findLast((warning) =>
        warning.message.startsWith(`Failed to pull image "${container.image}"`),
      )
      const cause = reason === 'ErrImagePull' ? message : (pull?.message ?? message)
      const text = oneLine(
        `container ${container.name} cannot pull its image (ErrImagePull): ${cause.replace(/^Failed to pull image ".*?": /, '')}`,
      )
      const isMissing = IMAGE_MISSING.test(cause) && !HEALS.pull.test(cause)
      return { kind: isMissing ? 'blocked' : 'unplaced', message: text }
    }
    case 'CreateContainerError':
      return { kind: 'unplaced', message: `container ${container.name}: ${reason}` }
    default:
      return crashOf(pod, container)
  }
}

export function podProblems(pod: Pod, warnings: Warning[]): Problem[] {
  const { phase, reason, conditions = [] } = pod.status ?? {}
  if (phase === 'Succeeded') return []
  if (phase === 'Failed' && reason) return [{ kind: 'slow', message: `a pod ended: ${reason}` }]
  const containers = containersOf(pod)
  const problems = containers
    .map((container) => containerProblem(pod, container, warnings))
    .filter((problem) => problem !== undefined)
  if (problems.length > 0 || isPodReady(pod)) return problems
  const scheduling = conditions.find(
    ({ type, status }) => type === 'PodScheduled' && status === 'False',
  )
  if (scheduling) {
    return [
      { kind: 'unplaced', message: oneLine(`${scheduling.reason}: ${scheduling.message ?? ''}`) },
    ]
  }
  if (containers.some(({ state }) => !state?.waiting)) {
    return warnings.some((warning) => warning.reason === 'Unhealthy')
      ? [{ kind: 'slow', message: 'a readiness or startup probe is failing' }]
      : []
  }
  const mount = warnings.findLast(
    ({ reason, message }) =>
      reason === 'FailedMount' && VOLUME_SOURCE_MISSING.test(message) && !HEALS.mount.test(message),
  )
  return mount
    ? [{ kind: 'blocked', message: oneLine(mount.message), reportedAt: mount.seenAt }]
    : []
}

/** Pods that the API server refuses leave a trace only on what tried to make them. */
export function creationProblems(
  maker: KubeObject | undefined,
  warnings: Warning[],
  { quotaMayFree }: Facts = {},
): Problem[] {
  const rejection = (maker as Pod | undefined)?.status?.conditions?.find(
    ({ type, status, reason }) =>
      type === 'ReplicaFailure' && status === 'True' && reason === 'FailedCreate',
  )
  const event = warnings.findLast(({ reason }) => reason === 'FailedCreate')
  const cause = rejection?.message ?? event?.message
  if (!cause) return []
  // Each try has a new random name, which would make every report look new.
  const message = `pods are refused: ${oneLine(cause).replace(/pods ".*?" is forbidden: /, '')}`
  if (!/forbidden|denied|is invalid/i.test(cause) || HEALS.creation.test(cause)) {
    return [{ kind: 'slow', message }]
  }
  if (quotaMayFree && isFullQuota(cause)) return [{ kind: 'unplaced', message }]
  return [{ kind: 'blocked', message, reportedAt: rejection ? undefined : event?.seenAt }]
}
