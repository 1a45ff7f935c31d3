// Runs pods of one container, which does what its image and its shell command say.

const READY_AFTER = 1400
/** When a real kubelet starts a container that crashes. */
const STARTS = [1000, 2000, 16_000, 43_000, 95_000]

const containerOf = (pod) => pod.spec.containers[0]
const scriptOf = (pod) => containerOf(pod).command?.at(-1) ?? ''
const secondsOf = (pod) => Number(/^sleep (\d+)/.exec(scriptOf(pod))?.[1] ?? 0)
const exitCodeOf = (pod) =>
  scriptOf(pod) === 'false' ? 1 : Number(/exit (\d+)$/.exec(scriptOf(pod))?.[1] ?? 0)

export const isPodReady = ({ status }) => status.containerStatuses?.[0].ready === true

export class Kubelet {
  #broken = new Set(['app:broken'])
  #cluster
  #clock
  #onStatus

  constructor(cluster, clock, onStatus) {
    this.#cluster = cluster
    this.#clock = clock
    this.#onStatus = onStatus
  }

  start(pod) {
    const { image } = containerOf(pod)
    if (pod.spec.nodeSelector) {
      const message = "0/1 nodes are available: 1 node(s) didn't match Pod's node selector"
      const condition = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message }
      this.#cluster.change(pod, { status: { conditions: [condition] } })
    } else if (!/:[\w.-]+$/.test(image)) {
      const message = `couldn't parse image name "${image}": invalid reference format`
      this.#report(pod, 500, 'Pending', { waiting: { reason: 'InvalidImageName', message } })
    } else if (pod.spec.restartPolicy === 'Never') this.#runToEnd(pod)
    else if (this.#broken.has(image) || exitCodeOf(pod) > 0) this.#crash(pod)
    else {
      const after = READY_AFTER + secondsOf(pod) * 1000
      this.#report(pod, after, 'Running', { running: {} }, { ready: true })
    }
  }

  /** Takes an image's pods down, now and for good. */
  breakImage(image) {
    this.#broken.add(image)
    for (const pod of this.#cluster.all('Pod')) {
      if (containerOf(pod).image !== image) continue
      this.#setStatus(pod, 'Running', { terminated: { exitCode: 1 } })
      this.#crash(pod)
    }
  }

  logOf(pod) {
    return `${/echo "?([^";]*)/.exec(scriptOf(pod))?.[1] ?? `${containerOf(pod).image} started`}\n`
  }

  #runToEnd(pod) {
    const exitCode = exitCodeOf(pod)
    const phase = exitCode === 0 ? 'Succeeded' : 'Failed'
    this.#report(pod, 100, 'Running', { running: {} })
    this.#report(pod, Math.max(secondsOf(pod) * 1000, 500), phase, { terminated: { exitCode } })
  }

  #crash(pod) {
    const lastState = { terminated: { exitCode: exitCodeOf(pod) || 1 } }
    const state = { waiting: { reason: 'CrashLoopBackOff' } }
    for (const [restartCount, after] of STARTS.entries()) {
      this.#report(pod, after, 'Running', state, { lastState, restartCount })
    }
  }

  #report(pod, after, ...status) {
    this.#clock.after(after, () => this.#setStatus(pod, ...status))
  }

  #setStatus(pod, phase, state, { ready = false, restartCount = 0, lastState = {} } = {}) {
    const { name, image } = containerOf(pod)
    const containerID = `${pod.metadata.uid}-${restartCount}`
    const status = {
      phase,
      conditions: ['ContainersReady', 'Ready'].map((type) => ({
        type,
        status: ready ? 'True' : 'False',
      })),
      containerStatuses: [{ name, image, containerID, state, lastState, ready, restartCount }],
    }
    const changed = this.#cluster.change(pod, { status })
    if (changed) this.#onStatus(changed)
  }
}
