// A deploy renders once. Its real `helm upgrade` is started before the plan, and the gateway holds
// its first write: that is its record, which has all that the plan needs.
import type { StartedCommand } from '../../gateway/gateway.ts'
import type { Policy, PolicyFor } from '../../gateway/policy.ts'
import { type ChartRequest, upgradeArgs } from '../../helm/arguments.ts'
import type { HelmResult } from '../../helm/process.ts'
import { historyEntryOf, isPending, type Release } from '../../helm/records.ts'
import type { KubeObject } from '../../kube/object.ts'
import { asStarted, type StartedHelm } from '../run-helm.ts'
import type { Session } from '../session.ts'
import type { RenderReads } from './render-reads.ts'
import { render, renderingIn, withPrediction } from './render.ts'

/**
 * A label that no API server accepts. The gateway takes it off, so a Helm that a wrapper has led
 * past the gateway cannot deploy without the lock and the plan.
 */
const UNPLANNED = { name: 'steady-helm/unplanned', value: 'not!planned' }

/** A `helm upgrade` that has rendered, and has written nothing. */
export interface WaitingHelm {
  reads: RenderReads
  /** Lets it store its record, with these further labels. From then on, `session` may stop it. */
  resume(session: Session, policy: Policy, labels: Record<string, string>): StartedHelm
  stop(): Promise<void>
}

export interface Render {
  release: Release
  /** Left out after a dry run. */
  helm?: WaitingHelm
}

function isNewRecord({ records }: Session, written: KubeObject): boolean {
  const entry = historyEntryOf(written)
  return isPending(entry) && written.metadata.name === records.refOf(entry.number).name
}

function resumeWith(
  command: StartedCommand,
  givePolicy: (policy: Policy) => void,
): WaitingHelm['resume'] {
  return (session, policy, labels) => {
    const { signal } = session
    signal.throwIfAborted()
    signal.addEventListener('abort', () => void command.stop(signal.reason))
    const beforeRecord: Policy['beforeRecord'] = async (written) => {
      await policy.beforeRecord?.(written)
      const all = { ...written.metadata.labels, ...labels }
      delete all[UNPLANNED.name]
      return all
    }
    const started = asStarted(session, command)
    givePolicy({ ...policy, beforeRecord })
    return started
  }
}

/** Resolves once Helm has rendered. It waits until it is resumed, or `session` is stopped. */
export async function startUpgrade(
  session: Session,
  request: ChartRequest,
  history: Promise<KubeObject[]>,
): Promise<Render> {
  const { gateway, records, settings } = session
  const { command, reads, refusalFor } = renderingIn(session)
  const labels = { [UNPLANNED.name]: UNPLANNED.value }
  const args = upgradeArgs(request, settings.timeout, { labels, skipCrds: true })
  const firstWrite = Promise.withResolvers<KubeObject | undefined>()
  const latePolicy = Promise.withResolvers<Policy>()
  const policy: PolicyFor = (written) => {
    reads.end()
    firstWrite.resolve(written)
    return latePolicy.promise
  }
  const refuseIfFailed = (result: HelmResult): undefined => {
    if (!result.ok && !result.stderr.includes(UNPLANNED.value)) throw refusalFor(result)
  }

  const { helm, written } = await withPrediction(session, request, async (predictObjects) => {
    const helm = gateway.start({ ...command, args, policy, history, predictObjects })
    const written = await Promise.race([firstWrite.promise, helm.exited.then(refuseIfFailed)])
    return { helm, written }
  })
  if (written && isNewRecord(session, written)) {
    const resume = resumeWith(helm, latePolicy.resolve)
    return { release: records.decode(written), helm: { reads, resume, stop: () => helm.stop() } }
  }
  // A plugin has written first, or Helm is past the gateway.
  await helm.stop()
  return { release: await render(session, request, history) }
}
