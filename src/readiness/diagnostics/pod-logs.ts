import type { V1ContainerStatus } from '@kubernetes/client-node'
import type { Kube } from '../../kube/client.ts'
import { ApiError, isForbidden } from '../../kube/faults.ts'
import { CORE, pathOf } from '../../kube/resource.ts'
import type { Request } from '../../kube/transport.ts'
import { within } from '../../runtime/clock.ts'
import type { Log } from '../../runtime/log.ts'
import { Unreachable } from '../../runtime/retry.ts'
import { containersOf } from '../fail-fast/problems.ts'
import type { Pod } from '../workload.ts'

const LINES = 30
const LONGEST_LINE = 1_000_000
// Enough for any hook, and it bounds the requests that a Job with many retries can cause.
const MOST_KEPT_PER_OWNER = 12

interface Kept {
  text: string
  ended: Promise<unknown>
}

/** The last lines, each whole: part of a secret could no longer be recognised. */
function tailOf(text: string, count = LINES): string {
  const lines = text.split('\n').slice(-count - 1)
  return lines
    .map((line) => (line.length > LONGEST_LINE ? '(a line that is too long to show)' : line))
    .join('\n')
}

function logRequest({ metadata }: Pod, container: string, query: Request['query']): Request {
  return {
    path: `${pathOf(CORE.Pod, metadata.namespace, metadata.name)}/log`,
    query: { container, tailLines: LINES, ...query },
  }
}

/** Reads containers' last lines, ahead of time too: one that has failed may soon be gone. */
export class PodLogs {
  readonly #kept = new Map<string, Kept>()
  readonly #starts = new Map<string, Set<string>>()
  readonly #stop = new AbortController()
  readonly #kube: Kube
  readonly #log: Pick<Log, 'note'>

  constructor(kube: Kube, log: Pick<Log, 'note'>) {
    this.#kube = kube
    this.#log = log
  }

  /**
   * Keeps the log of each container that has failed, and with `running` of each that still might.
   */
  keep(owner: string, pod: Pod, running: boolean): void {
    const starts = this.#starts.get(owner) ?? new Set()
    this.#starts.set(owner, starts)
    for (const { name, state, lastState, restartCount } of containersOf(pod)) {
      const start = `${pod.metadata.uid}/${name}/${restartCount}`
      const hasFailed = Boolean(
        state?.terminated?.exitCode ?? (state?.waiting && lastState?.terminated),
      )
      if (
        !(hasFailed || (running && state?.running)) ||
        starts.has(start) ||
        starts.size >= MOST_KEPT_PER_OWNER
      ) {
        continue
      }
      starts.add(start)
      const key = `${pod.metadata.uid}/${name}`
      const kept: Kept = { text: this.#kept.get(key)?.text ?? '', ended: Promise.resolve() }
      kept.ended = this.#follow(logRequest(pod, name, { follow: true }), kept).catch(
        () => undefined,
      )
      this.#kept.set(key, kept)
    }
  }

  async read(pod: Pod, { name, state, lastState }: V1ContainerStatus): Promise<string | undefined> {
    const previous = Boolean(lastState?.terminated) && !state?.terminated
    const fresh = await this.#ask(logRequest(pod, name, { previous }))
    const kept = this.#kept.get(`${pod.metadata.uid}/${name}`)
    if (kept && !fresh) await within(this.#kube.policy.clock, 1000, kept.ended)
    let text = fresh || kept?.text
    if (!text && previous) text = await this.#ask(logRequest(pod, name, {}))
    return text?.trimEnd() || undefined
  }

  /** For a container that has ended. If its pod is gone, only the last lines are left. */
  async readWhole(pod: Pod, name: string, tailLines: number): Promise<string | undefined> {
    const fresh = await this.#ask(logRequest(pod, name, { tailLines }))
    return fresh ?? (this.#kept.get(`${pod.metadata.uid}/${name}`)?.text || undefined)
  }

  close(): void {
    this.#stop.abort()
  }

  async #follow(request: Request, kept: Kept): Promise<void> {
    let text = ''
    for await (const chunk of (await this.#kube.stream(request, this.#stop.signal)).setEncoding(
      'utf8',
    )) {
      text = tailOf(text + (chunk as string))
      kept.text = text.slice(0, text.lastIndexOf('\n') + 1)
    }
    kept.text = text || kept.text
  }

  async #ask(request: Request): Promise<string | undefined> {
    try {
      const text = await this.#kube.text(request)
      // The kubelet answers 200 with this when the container has just been collected.
      return text.startsWith('unable to retrieve container logs')
        ? undefined
        : tailOf(text, Number(request.query?.tailLines))
    } catch (error) {
      if (!(error instanceof ApiError || error instanceof Unreachable)) throw error
      if (isForbidden(error)) {
        this.#log.note('No permission to read pods/log (forbidden), so no logs are shown.')
      }
      return undefined
    }
  }
}
