import { type KubeObject, nameOfObject } from '../../kube/object.ts'
import type { Log } from '../../runtime/log.ts'
import { containersOf } from '../fail-fast/problems.ts'
import type { Pod } from '../workload.ts'
import { type EvidenceTools, learnSecrets } from './evidence.ts'

const MOST_LINES = 5000
const MOST_PODS = 10

/** Whether the chart asks for the log of a hook that has ended in this way. */
export function asksForLog(
  { metadata }: KubeObject,
  { hasFailed }: { hasFailed: boolean },
): boolean {
  const policies = metadata.annotations?.['helm.sh/hook-output-log-policy']
    ?.toLowerCase()
    .split(',')
  return (
    policies?.some((one) => one.trim() === (hasFailed ? 'hook-failed' : 'hook-succeeded')) ?? false
  )
}

/** Prints what each container has printed. A log that cannot be read is only noted. */
export async function printLogs(
  hook: KubeObject,
  pods: Pod[],
  tools: EvidenceTools & { log: Log },
): Promise<void> {
  const { log, podLogs } = tools
  const unread = (): void =>
    log.note(`The log of the hook ${nameOfObject(hook)} could not be read.`)
  if (pods.length === 0) unread()
  for (const pod of pods.slice(-MOST_PODS)) {
    if (!(await learnSecrets(pod, tools))) continue
    const started = containersOf(pod).filter(({ state }) => !state?.waiting)
    for (const { name } of started) {
      const text = await podLogs.readWhole(pod, name, MOST_LINES)
      if (text === undefined) unread()
      // In one piece, since a secret may span lines.
      else if (text.trim()) {
        const lines = tools.secrets.redact(text).trimEnd().replace(/^/gm, '  | ')
        log.info(
          `Log of the hook ${nameOfObject(hook)} (pod ${pod.metadata.name}, container ${name}):\n${lines}`,
        )
      }
    }
  }
}
