import { systemClock } from '../../runtime/clock.ts'
import { Refusal } from '../../runtime/errors.ts'
import { runProcess } from '../../runtime/process.ts'
import { Retryable } from '../../runtime/retry.ts'
import { oneLine } from '../../runtime/text.ts'
import { type ClusterEntry, contentOf, type ExecEntry } from '../config.ts'

export interface ExecCredential {
  token?: string
  clientCertificateData?: string
  clientKeyData?: string
  expirationTimestamp?: string
}

/** A plugin gets the authority itself, never the path of its file. */
function clusterInfo({
  extensions,
  'certificate-authority': file,
  ...cluster
}: ClusterEntry): object {
  const ca = contentOf(cluster['certificate-authority-data'], file)
  const config = extensions?.find(
    ({ name }) => name === 'client.authentication.k8s.io/exec',
  )?.extension
  return {
    ...cluster,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    config,
  }
}

function execInfo(exec: ExecEntry, cluster: ClusterEntry): string {
  const spec = {
    interactive: false,
    cluster: exec.provideClusterInfo ? clusterInfo(cluster) : undefined,
  }
  return JSON.stringify({ apiVersion: exec.apiVersion, kind: 'ExecCredential', spec })
}

function credentialIn(output: string): ExecCredential | undefined {
  try {
    const { status } = JSON.parse(output) as { status?: ExecCredential }
    return status?.token || status?.clientKeyData ? status : undefined
  } catch {
    return undefined
  }
}

/**
 * Runs a kubeconfig's credential plugin once. Its standard output is a credential, so no error
 * quotes it.
 */
export async function runExecPlugin(
  exec: ExecEntry,
  cluster: ClusterEntry,
  env: NodeJS.ProcessEnv,
  limit: number,
): Promise<ExecCredential> {
  const plugin = `The kubeconfig's credential plugin "${exec.command}"`
  const extra = Object.fromEntries((exec.env ?? []).map(({ name, value }) => [name, value]))
  const end = await runProcess(exec.command, exec.args ?? [], {
    env: { ...env, ...extra, KUBERNETES_EXEC_INFO: execInfo(exec, cluster) },
    clock: systemClock,
    timeout: limit,
    // It may prompt on /dev/tty, or start a login agent that is meant to stay.
    sharesTerminal: true,
  })
  if (end.how === 'not started') {
    const hint = exec.installHint ?? 'Install it first.'
    throw new Refusal(`${plugin} cannot be run (${end.reason}). ${hint}`)
  }
  if (end.how === 'timed out') {
    throw new Retryable(`${plugin} timed out after ${limit / 1000}s. It must not wait for input`)
  }
  const credential = end.code === 0 ? credentialIn(end.stdout) : undefined
  if (credential) return credential
  throw new Retryable(
    `${plugin} gave no credential (exit code ${end.code}): ${oneLine(end.stderr)}`,
  )
}
