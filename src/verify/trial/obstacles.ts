// Why one more pod of a Deployment must not run beside the others. Pure.
import type { V1Deployment, V1Volume } from '@kubernetes/client-node'
import type { KubeObject } from '../../kube/object.ts'
import type { Pvc } from '../../readiness/pvcs.ts'

export type Deployment = KubeObject & Pick<V1Deployment, 'spec'>

const DISKS = [
  ...['awsElasticBlockStore', 'azureDisk', 'cinder', 'fc', 'gcePersistentDisk', 'iscsi'],
  ...['portworxVolume', 'rbd', 'vsphereVolume'],
] as (keyof V1Volume)[]

/** ReadWriteOnce lets in a second pod on the same node, which would write to the live data. */
function isForOnePod(volume: V1Volume, pvcs: Pvc[]): boolean {
  const pvc = pvcs.find(({ metadata }) => metadata.name === volume.persistentVolumeClaim?.claimName)
  if (pvc) return !pvc.spec?.accessModes?.some((mode) => mode.endsWith('Many'))
  return DISKS.some((kind) => volume[kind])
}

/** With the way out. `pvcs` are those that it mounts. */
export function obstacleIn(
  { spec }: Deployment,
  live: Deployment,
  pvcs: Pvc[],
): string | undefined {
  if ((spec?.strategy?.type ?? live.spec?.strategy?.type) === 'Recreate') {
    return 'its strategy is Recreate, so two versions of it must not run at once. If they may, use RollingUpdate'
  }
  const pod = spec?.template?.spec
  const volume = pod?.volumes?.find((one) => isForOnePod(one, pvcs))
  if (volume) {
    return `only one pod may mount its volume "${volume.name}". If several may, give that the access mode ReadWriteMany`
  }
  const containers = [...(pod?.initContainers ?? []), ...(pod?.containers ?? [])]
  const hostPort = containers
    .flatMap(({ ports }) => ports ?? [])
    .find((port) => port.hostPort)?.hostPort
  if (hostPort ?? pod?.hostNetwork) {
    const what = hostPort ? `the host port ${hostPort}` : 'hostNetwork, and so host ports'
    return `it has ${what}, where its pod would get traffic. Put a Service in place of that`
  }
  return undefined
}
