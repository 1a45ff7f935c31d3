import { spawn } from 'node:child_process'
import { Refusal } from '../../runtime/errors.ts'
import { oneLine } from '../../runtime/text.ts'
import { Retryable } from '../../runtime/retry.ts'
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
export function runExecPlugin(
  exec: ExecEntry,
  cluster: ClusterEntry,
  env: NodeJS.ProcessEnv,
  limit: number,
): Promise<ExecCredential> {
  const plugin = `The kubeconfig's credential plugin "${exec.command}"`
  const extra = Object.fromEntries((exec.env ?? []).map(({ name, value }) => [name, value]))
  const child = spawn(exec.command, exec.args ?? [], {
    env: { ...env, ...extra, KUBERNETES_EXEC_INFO: execInfo(exec, cluster) },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let output = ''
  let errors = ''
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output += text))
  child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text))
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      child.kill('SIGKILL')
      reject(
        new Retryable(`${plugin} timed out after ${limit / 1000}s. It must not wait for input`),
      )
    }, limit)
    child.on('error', (error) =>
      reject(
        new Refusal(
          `${plugin} cannot be run (${error.message}). ${exec.installHint ?? 'Install it in an earlier step.'}`,
        ),
      ),
    )
    child.on('close', (code) => {
      clearTimeout(timer)
      const credential = code === 0 ? credentialIn(output) : undefined
      if (credential) resolve(credential)
      else {
        reject(
          new Retryable(`${plugin} gave no credential (exit code ${code}): ${oneLine(errors)}`),
        )
      }
    })
  })
}
