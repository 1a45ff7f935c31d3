// What the cluster does by itself, for the few kinds that the stories use.
import { isDeepStrictEqual } from 'node:util'
import { isPodReady, Kubelet } from './kubelet.ts'

const REVISION = 'deployment.kubernetes.io/revision'
/** The label by which the rules tell whose an object is. Owned objects inherit it. */
export const INSTANCE = 'app.kubernetes.io/instance'
const NOTICED_AFTER = 100

export const imageOf = (workload) => workload.spec.template.spec.containers[0].image
export const hasEnded = (job) => job.status?.conditions !== undefined
export const isReady = ({ metadata, spec, status }) =>
  status?.observedGeneration === metadata.generation &&
  [status.replicas, status.updatedReplicas, status.availableReplicas].every(
    (count) => count === spec.replicas,
  )

const revisionOf = ({ metadata }) => Number(metadata.annotations[REVISION])

export class Controllers {
  kubelet
  #suffix = 0
  #cluster
  #clock

  constructor(cluster, clock) {
    this.#cluster = cluster
    this.#clock = clock
    this.kubelet = new Kubelet(cluster, clock, (pod) => this.#onPodChange(pod))
  }

  onNewSpec(object) {
    const { kind, metadata, spec } = object
    const soon = (action) => this.#clock.after(NOTICED_AFTER, action)
    const report = (patch) => soon(() => this.#cluster.change(object, patch))
    if (kind === 'Deployment') soon(() => this.#rollOut(metadata.name))
    if (kind === 'Pod') this.kubelet.start(object)
    if (kind === 'Job' && metadata.generation === 1 && !spec.suspend) {
      this.#createPod(object, { 'job-name': metadata.name })
      this.#cluster.change(object, { status: { active: 1 } })
    }
    if (kind === 'Database') report({ status: { conditions: [{ type: 'Ready', status: 'True' }] } })
    // A claim that asks for no class finds no volume.
    if (kind === 'PersistentVolumeClaim' && spec.storageClassName !== '') {
      const volumeName = spec.volumeName ?? `pvc-${metadata.uid}`
      report({ spec: { volumeName }, status: { phase: 'Bound' } })
    }
  }

  onDelete(object) {
    for (const kind of ['ReplicaSet', 'Pod', 'ConfigMap']) {
      for (const owned of this.#ownedBy(object, kind)) this.#cluster.remove(owned)
    }
    if (object.kind === 'Pod') this.#clock.after(NOTICED_AFTER, () => this.#onPodChange(object))
  }

  /** Gives a code and a body. */
  ask(plural, nameAndPort) {
    const name = nameAndPort.replace(/:.*/, '')
    const isAsked = ({ metadata }) =>
      (plural === 'pods' ? metadata.name : metadata.labels.app) === name
    const pod = this.#cluster.all('Pod').findLast((one) => isAsked(one) && isPodReady(one))
    return pod ? this.kubelet.ask(pod) : [503, 'no endpoints available']
  }

  previousTemplateOf(deployment) {
    const sets = this.#ownedBy(deployment, 'ReplicaSet')
    return sets.sort((a, b) => revisionOf(a) - revisionOf(b)).at(-2).spec.template
  }

  logOf = (pod, query) => this.kubelet.logOf(pod, query)

  #ownedBy({ metadata: { uid } }, kind) {
    return this.#cluster
      .all(kind)
      .filter(({ metadata }) => metadata.ownerReferences?.[0].uid === uid)
  }

  #ownerOf({ metadata }) {
    const [{ kind, name, uid } = {}] = metadata.ownerReferences ?? []
    const owner = kind && this.#cluster.find(kind, name)
    return owner?.metadata.uid === uid ? owner : undefined
  }

  #createOwned({ apiVersion, kind, metadata: owner, spec }, object, labels?) {
    const metadata = {
      name: `${owner.name}-x${++this.#suffix}`,
      labels: {
        ...spec.template.metadata?.labels,
        [INSTANCE]: owner.labels?.[INSTANCE],
        ...labels,
      },
      annotations: { [REVISION]: '0' },
      ownerReferences: [{ apiVersion, kind, name: owner.name, uid: owner.uid, controller: true }],
    }
    return this.#cluster.store({ ...object, metadata })
  }

  #createPod(owner, labels?) {
    const spec = { restartPolicy: 'Always', ...owner.spec.template.spec }
    const pod = { apiVersion: 'v1', kind: 'Pod', spec, status: { phase: 'Pending' } }
    this.#createOwned(owner, pod, labels)
  }

  #onPodChange(pod) {
    const owner = this.#ownerOf(pod)
    if (owner?.kind === 'Job') this.#followPod(owner, pod)
    if (owner?.kind === 'ReplicaSet') this.#rollOut(owner.metadata.ownerReferences[0].name)
  }

  #followPod(job, { status: { phase } }) {
    const ended = (type) => ({ active: null, conditions: [{ type, status: 'True' }] })
    const status = {
      Succeeded: { succeeded: 1, ...ended('Complete') },
      Failed: { failed: 1, ...ended('Failed') },
    }[phase]
    if (!status) return
    this.#cluster.change(job, { status })
    if (job.spec.ttlSecondsAfterFinished === 0) this.#cluster.remove(job)
  }

  /** The ReplicaSet of the present template, which gets the highest revision. */
  #currentSetOf(deployment) {
    const { template } = deployment.spec
    const sets = this.#ownedBy(deployment, 'ReplicaSet')
    const current =
      sets.find(({ spec }) => isDeepStrictEqual(spec.template, template)) ??
      this.#createOwned(deployment, {
        apiVersion: 'apps/v1',
        kind: 'ReplicaSet',
        spec: { template },
      })
    const others = sets.filter((set) => set !== current).map(revisionOf)
    const revision = `${Math.max(0, ...others) + 1}`
    return this.#cluster.change(current, { metadata: { annotations: { [REVISION]: revision } } })
  }

  /** A rolling update keeps the old pods until all new ones are ready. */
  #rollOut(name) {
    const deployment = this.#cluster.find('Deployment', name)
    if (!deployment) return
    const { replicas, strategy } = deployment.spec
    const current = this.#currentSetOf(deployment)
    const updated = () => this.#ownedBy(current, 'Pod')
    const all = () =>
      this.#ownedBy(deployment, 'ReplicaSet').flatMap((set) => this.#ownedBy(set, 'Pod'))
    if (strategy?.type === 'Recreate') {
      for (const pod of all()) if (!updated().includes(pod)) this.#cluster.remove(pod)
    }
    while (updated().length < replicas) this.#createPod(current)
    const wanted = updated().slice(0, replicas)
    if (wanted.every(isPodReady)) {
      for (const pod of all()) if (!wanted.includes(pod)) this.#cluster.remove(pod)
    }
    this.#cluster.change(deployment, {
      metadata: { annotations: { [REVISION]: current.metadata.annotations[REVISION] } },
      status: {
        observedGeneration: deployment.metadata.generation,
        replicas: all().length,
        updatedReplicas: updated().length,
        availableReplicas: all().filter(isPodReady).length,
      },
    })
  }
}
