import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as core from '@actions/core'
import * as tools from '@actions/tool-cache'
import type { HelmDownload } from '../inputs/settings.ts'
import { messageOf, Refusal } from '../runtime/errors.ts'

const PUBLISHER = 'https://get.helm.sh'
// Apart from other actions' copies, so that whatever is found has been checked.
const TOOL = 'steady-helm-helm'
const PLATFORM = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`

/** Helm publishes it under two names, and a mirror may have either. */
async function publishedChecksum(url: string): Promise<string | undefined> {
  const file = await tools.downloadTool(`${url}.sha256sum`).catch((error: unknown) => {
    if (!(error instanceof tools.HTTPError)) throw error
    return tools.downloadTool(`${url}.sha256`)
  })
  return /^[\da-f]{64}\b/.exec(readFileSync(file, 'utf8').trim().toLowerCase())?.[0]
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
  const archive = await tools.downloadTool(url).catch(failing(url))
  const published = await publishedChecksum(url).catch(failing(`the checksum ${url}.sha256sum`))
  const actual = createHash('sha256').update(readFileSync(archive)).digest('hex')
  if (actual !== published) {
    throw new Refusal(
      `${url} has the SHA-256 checksum ${actual}, but the published one is ${published ?? 'unreadable'}. It was not installed. Run again, or check "helm-download-url".`,
    )
  }
  return tools.cacheDir(join(await tools.extractTar(archive), PLATFORM), TOOL, version)
}

/** Puts that Helm first on the PATH, for later steps too. */
export async function installHelm(wanted: HelmDownload): Promise<void> {
  process.env.RUNNER_TOOL_CACHE ||= process.env.RUNNER_TEMP
  core.addPath(tools.find(TOOL, wanted.version) || (await download(wanted)))
}
