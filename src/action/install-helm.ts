import { createHash } from 'node:crypto'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import * as tools from '@actions/tool-cache'
import type { HelmDownload } from '../inputs/helm.ts'
import { readWhole } from '../kube/exchange.ts'
import { faultOfSocket } from '../kube/faults.ts'
import { getUrl } from '../kube/network/web.ts'
import type { Reply } from '../kube/transport.ts'
import { systemClock } from '../runtime/clock.ts'
import { messageOf, Refusal } from '../runtime/errors.ts'
import { retry, Retryable } from '../runtime/retry.ts'

const PUBLISHER = 'https://get.helm.sh'
// Apart from other actions' copies, so that whatever is found has been checked.
const TOOL = 'steady-helm-helm'
const PLATFORM = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`
const RETRY = { clock: systemClock, retryFor: 30_000 }
const LONGEST_TRY = 300_000

class HttpError extends Error {}

function get(url: string): Promise<Buffer> {
  const tryOnce = async (): Promise<Reply> => {
    const signal = AbortSignal.timeout(LONGEST_TRY)
    return readWhole(await getUrl(new URL(url), { env: process.env, signal }))
  }
  return retry(RETRY, async () => {
    const { code, body } = await tryOnce().catch((error: Error) => {
      throw faultOfSocket(error) instanceof Retryable ? new Retryable(messageOf(error)) : error
    })
    if (code === 200) return body
    throw new (code === 408 || code === 429 || code >= 500 ? Retryable : HttpError)(`HTTP ${code}`)
  })
}

/** Helm publishes it under two names, and a mirror may have either. */
async function publishedChecksum(url: string): Promise<string | undefined> {
  const file = await get(`${url}.sha256sum`).catch((error: unknown) => {
    if (!(error instanceof HttpError)) throw error
    return get(`${url}.sha256`)
  })
  return /^[\da-f]{64}\b/.exec(file.toString().trim().toLowerCase())?.[0]
}

async function download({ version, url: folder = PUBLISHER }: HelmDownload): Promise<string> {
  const url = folder.endsWith('.tar.gz')
    ? folder
    : `${folder.replace(/\/+$/, '')}/helm-v${version}-${PLATFORM}.tar.gz`
  const failing =
    (what: string) =>
    (error: unknown): never => {
      throw new Refusal(
        `Cannot download ${what} (${messageOf(error)}). Check "helm-version" and "helm-download-url".`,
      )
    }
  const archive = await get(url).catch(failing(url))
  const published = await publishedChecksum(url).catch(failing(`the checksum ${url}.sha256sum`))
  const actual = createHash('sha256').update(archive).digest('hex')
  if (actual !== published) {
    throw new Refusal(
      `${url} has the SHA-256 checksum ${actual}, but the published one is ${published ?? 'unreadable'}. It was not installed. Run again, or check "helm-download-url".`,
    )
  }
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'helm-')), 'helm.tar.gz')
  writeFileSync(file, archive)
  return tools.cacheDir(join(await tools.extractTar(file), PLATFORM), TOOL, version)
}

/** Puts that Helm first on the PATH, for later steps too. */
export async function installHelm(wanted: HelmDownload): Promise<void> {
  process.env.RUNNER_TOOL_CACHE ||= process.env.RUNNER_TEMP
  core.addPath(tools.find(TOOL, wanted.version) || (await download(wanted)))
}
