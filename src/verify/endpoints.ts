// The pods that a Service sends one of its ports to. Pure.
import type { V1Container, V1Service, V1ServicePort } from '@kubernetes/client-node'
import type { KubeObject } from '../kube/object.ts'
import { isPodReady, type Pod } from '../readiness/workload.ts'

export type Service = KubeObject & Pick<V1Service, 'spec'>

export interface Endpoint {
  pod: Pod
  port: number
  servicePort: number
  /** Whether a readiness probe shows that the port is open on the pod's own address. */
  isProbed: boolean
}

function numberOf(
  port: string | number | undefined,
  containers: V1Container[],
): number | undefined {
  if (typeof port !== 'string') return port
  return containers.flatMap(({ ports = [] }) => ports).find(({ name }) => name === port)
    ?.containerPort
}

/** Nothing if the pod has no port of the name that the Service asks for. */
export function endpointAt(
  pod: Pod,
  { port: servicePort, targetPort = servicePort }: V1ServicePort,
): Endpoint[] {
  const containers = [...(pod.spec?.containers ?? []), ...(pod.spec?.initContainers ?? [])]
  const port = numberOf(targetPort, containers)
  const probesPort = (container: V1Container): boolean => {
    const { httpGet, tcpSocket, grpc } = container.readinessProbe ?? {}
    const isElsewhere = httpGet?.host ?? tcpSocket?.host
    return !isElsewhere && numberOf((httpGet ?? tcpSocket ?? grpc)?.port, [container]) === port
  }
  return port
    ? [{ pod, port, servicePort, isProbed: isPodReady(pod) && containers.some(probesPort) }]
    : []
}

export const isTcp = ({ protocol = 'TCP' }: { protocol?: string }): boolean => protocol === 'TCP'

/** `port` is a name or a number. */
export function portOf({ spec }: Service, port: string): V1ServicePort | undefined {
  return spec?.ports?.filter(isTcp).find((one) => [one.name, `${one.port}`].includes(port))
}

/** Undefined if the Service has no port of that name or number. `pods` are those that it selects. */
export function endpointsOf(service: Service, port: string, pods: Pod[]): Endpoint[] | undefined {
  const [{ spec }, found] = [service, portOf(service, port)]
  const getsTraffic = (pod: Pod): boolean =>
    !pod.metadata.deletionTimestamp &&
    (isPodReady(pod) ||
      (spec?.publishNotReadyAddresses === true && pod.status?.phase === 'Running'))
  return found && pods.filter(getsTraffic).flatMap((pod) => endpointAt(pod, found))
}
