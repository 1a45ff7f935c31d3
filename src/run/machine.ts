import { Listener } from '../gateway/listener.ts'
import { Helm, type HelmOptions } from '../helm/process.ts'
import type { ClusterEntry } from '../kube/config.ts'
import type { IdentitySource } from '../kube/login/identity.ts'
import { HttpTransport } from '../kube/network/http-transport.ts'
import type { Transport } from '../kube/transport.ts'
import { type Clock, systemClock } from '../runtime/clock.ts'
import { killOrphans } from '../runtime/orphans.ts'

/** A run's time, network and processes. The simulation has its own. */
export interface Machine {
  clock: Clock
  transportTo(cluster: ClusterEntry, credentials: IdentitySource): Transport
  helm(options: HelmOptions): Helm
  listener(): Listener
  killOrphans(marks: string[]): Promise<void>
}

export const thisMachine: Machine = {
  clock: systemClock,
  transportTo: (cluster, credentials) => new HttpTransport(cluster, credentials),
  helm: (options) => new Helm(options),
  listener: () => new Listener(),
  killOrphans: (marks) => killOrphans(marks, systemClock),
}
