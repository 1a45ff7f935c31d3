// Why an object failed, with the application's own words first.
import type { Evidence } from '../readiness/diagnostics/evidence.ts'
import { type Block, folded, list, paragraphs, RANK } from './blocks.ts'
import { counted, fenced, inline } from './text.ts'

// Each layer between the kubelet and the process puts its own words before the one error.
const RUNTIME_WRAPPING =
  /(rpc error: code = \w+ desc =|failed to create (containerd|shim) task:|OCI runtime create failed:|runc create failed:|unable to start container process:|error during container init:|failed to pull and unpack image "[^"]*":) /g
// They say again what the container's state says.
const RESTATES_STATE = /^(BackOff: |Failed: Error: \w+( \(\d+ times\))?$)/

function withoutRepeats(log: string): string {
  const runs: { line: string; count: number }[] = []
  for (const line of log.split('\n')) {
    const last = runs.at(-1)
    if (last?.line === line) last.count++
    else runs.push({ line, count: 1 })
  }
  return runs
    .map(({ line, count }) => (count > 1 && line ? `${line} (${count} times)` : line))
    .join('\n')
}

/** The same evidence, with each thing said once. */
export function withoutNoise(evidence: Evidence): Evidence & { repeats: string[] } {
  const unwrapped = (text: string): string => text.replace(RUNTIME_WRAPPING, '')
  const containers = evidence.containers.map(unwrapped)
  const isRepeat = (event: string): boolean => {
    const message = event.replace(/^\w+: (Error: )?| \(\d+ times\)$/g, '')
    return containers.some((state) => RESTATES_STATE.test(event) || state.includes(message))
  }
  const events = evidence.events.map(unwrapped)
  return {
    ...evidence,
    containers,
    events: events.filter((event) => !isRepeat(event)),
    repeats: events.filter(isRepeat),
    log: evidence.log && { ...evidence.log, text: withoutRepeats(evidence.log.text) },
  }
}

export function evidenceSections(evidence: Evidence[]): Block[] {
  return evidence.map(withoutNoise).map((one) => {
    const { object, pods, containers, events, repeats, log, output } = one
    const which =
      pods.length > 1
        ? `, ${pods.length} pods alike, such as ${pods.at(-1)}`
        : pods.map((pod) => `, pod ${pod}`).join('')
    const printed = log ? { title: `Last lines from container ${log.container}`, ...log } : output
    const asEvent = (event: string): string => `Event ${inline(event)}`
    const text = paragraphs(
      `### ${inline(object + which)}`,
      printed && paragraphs(`${inline(printed.title)}:`, fenced(printed.text)),
      list([...containers.map((state) => `Container ${inline(state)}`), ...events.map(asEvent)]),
      repeats.length > 0 &&
        folded(`${counted(repeats.length, 'event')} saying the same`, list(repeats.map(asEvent))),
    )
    return { text, rank: RANK.finding }
  })
}
