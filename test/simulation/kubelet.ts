// Runs pods of one container, which does what its image and its shell command say. Of a command,
// only the few forms below mean anything.

const READY_AFTER = 1400
/** When a real kubelet starts a container that crashes. */
const STARTS = [1000, 2000, 16_000, 43_000, 95_000]

const containerOf = (pod) => pod.spec.containers[0]
const scriptOf = (pod) => containerOf(pod).command?.at(-1) ?? ''
const secondsOf = (pod) => Number(/^sleep (\d+)/.exec(scriptOf(pod))?.[1] ?? 0)
const isHeld = (pod) => scriptOf(pod).startsWith('until [ -e /tmp/go ]')

function exitCodeOf(pod, env) {
  const script = scriptOf(pod)
  const [, name, bad, code] = /^\[ "\$(\w+)" != (\w+) \] \|\| exit (\d+)/.exec(script) ?? []
  if (name) return env[name] === bad ? Number(code) : 0
  return script === 'false' ? 1 : Number(/exit (\d+)$/.exec(script)?.[1] ?? 0)
}

export const isPodReady = ({ status }) => status.containerStatuses?.[0].ready === true

export class Kubelet {
  #broken = new Set(['app:broken'])
  /** What each pod read as it started, by its UID. */
  #envs = new Map()
  #cluster
  #clock
  #onStatus

  constructor(cluster, clock, onStatus) {
    this.#cluster = cluster
    this.#clock = clock
    this.#onStatus = onStatus
  }

  start(pod) {
    const { image, envFrom = [] } = containerOf(pod)
    const sources = envFrom.map(({ configMapRef, secretRef }) => {
      const [kind, { name }] = configMapRef ? ['ConfigMap', configMapRef] : ['Secret', secretRef]
      return { kind, name, live: this.#cluster.find(kind, name) }
    })
    const missing = sources.find(({ live }) => !live)
    this.#envs.set(pod.metadata.uid, Object.assign({}, ...sources.map(({ live }) => live?.data)))
    if (pod.spec.nodeSelector) {
      const message = "0/1 nodes are available: 1 node(s) didn't match Pod's node selector"
      const condition = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message }
      this.#cluster.change(pod, { status: { conditions: [condition] } })
    } else if (!/:[\w.-]+$/.test(image)) {
      const message = `couldn't parse image name "${image}": invalid reference format`
      this.#report(pod, 500, 'Pending', { waiting: { reason: 'InvalidImageName', message } })
    } else if (missing) {
      const message = `${missing.kind.toLowerCase()} "${missing.name}" not found`
      const waiting = { reason: 'CreateContainerConfigError', message }
      this.#report(pod, 500, 'Pending', { waiting })
    } else if (pod.spec.restartPolicy === 'Never') this.#runToEnd(pod)
    else if (this.#broken.has(image) || exitCodeOf(pod, this.envOf(pod)) > 0) this.#crash(pod)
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

  /** Its container crashes once, and is collected as the next starts, with its code and its log. */
  crashAndForget(pod) {
    this.#setStatus(pod, 'Running', { terminated: { exitCode: 2, message: 'last words' } })
    this.#report(pod, 1000, 'Running', { running: {} }, { restartCount: 1 })
  }

  /** Ends its container as the command says, also one that waits for /tmp/go. */
  end(pod, after) {
    const exitCode = exitCodeOf(pod, this.envOf(pod))
    this.#report(pod, after, exitCode === 0 ? 'Succeeded' : 'Failed', { terminated: { exitCode } })
  }

  envOf = (pod) => this.#envs.get(pod.metadata.uid)

  /** Gives a code and a body. The image `app:erroring` becomes ready, and does not work. */
  ask(pod) {
    return containerOf(pod).image === 'app:erroring' ? [500, 'pool exhausted'] : [200, 'ok']
  }

  /** Nothing for a container that is gone. */
  logOf(pod, { previous = false } = {}) {
    const { state, lastState } = pod.status.containerStatuses?.[0] ?? {}
    if (previous && !lastState?.terminated) return undefined
    if (state?.terminated?.message) return 'pool exhausted\n'
    return `${/echo "?([^";]*)/.exec(scriptOf(pod))?.[1] ?? `${containerOf(pod).image} started`}\n`
  }

  #runToEnd(pod) {
    this.#report(pod, 100, 'Running', { running: {} })
    if (!isHeld(pod)) this.end(pod, Math.max(secondsOf(pod) * 1000, 500))
  }

  #crash(pod) {
    const lastState = {
      terminated: { exitCode: exitCodeOf(pod, this.envOf(pod)) || 1, reason: 'Error' },
    }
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
