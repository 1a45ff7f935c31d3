import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import http from 'node:http'
import { delimiter, join } from 'node:path'
import { assertStatus } from '../support/assertions.ts'
import { ECHO } from '../support/chart-echo.ts'
import { pathWithHelm } from '../support/cluster.ts'
import { output } from '../support/process.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const VERSION = process.env.STEADY_HELM_TEST_HELM_3
const PLATFORM = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`
const ARCHIVE = `helm-v${VERSION}-${PLATFORM}.tar.gz`

/** Serves the real Helm 3, packed as Helm's own downloads are, in the manner of a proxy. */
async function startMirror(t) {
  cpSync(join(pathWithHelm(3).split(delimiter)[0], 'helm'), join(t.dir, PLATFORM, 'helm'))
  await output('tar', ['-czf', ARCHIVE, PLATFORM], { cwd: t.dir, env: t.env })
  const archive = readFileSync(join(t.dir, ARCHIVE))
  const checksum = `${createHash('sha256').update(archive).digest('hex')}  ${ARCHIVE}\n`
  const files = new Map([
    [`/helm/${ARCHIVE}`, archive],
    [`/helm/${ARCHIVE}.sha256sum`, checksum],
  ])
  const server = http.createServer(({ url }, reply) => {
    const file = files.get(URL.parse(url)?.pathname)
    reply.writeHead(file ? 200 : 404).end(file)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.defer(() => server.close().closeAllConnections())
  return { address: `127.0.0.1:${server.address().port}`, files }
}

scenarios('helm-version', () => {
  scenario('installs that Helm once, and only with the published checksum', async (t) => {
    const { address, files } = await startMirror(t)
    // Only the proxy knows that host. Like Go, the run takes one without a scheme.
    const start = () =>
      t.start([ECHO], {
        inputs: { 'helm-version': `v${VERSION}`, 'helm-download-url': 'http://mirror.test/helm/' },
        env: { RUNNER_TOOL_CACHE: join(t.dir, 'tool-cache'), HTTP_PROXY: address },
      })
    const published = files.get(`/helm/${ARCHIVE}.sha256sum`)

    for (const [checksum, reason] of [
      ['0'.repeat(64), /published one is 0{64}/],
      [undefined, /Cannot download the checksum/],
    ]) {
      if (checksum) files.set(`/helm/${ARCHIVE}.sha256sum`, checksum)
      else files.delete(`/helm/${ARCHIVE}.sha256sum`)
      const refused = await start().finished
      assertStatus(refused, 'refused')
      assert.match(refused.outputs.reason, reason)
    }

    files.set(`/helm/${ARCHIVE}.sha256sum`, published)
    const run = start()
    assert.match((await run.finished).log, new RegExp(`Installing shop .* with Helm v?${VERSION}`))
    assert.match(readFileSync(run.env.GITHUB_PATH, 'utf8'), /tool-cache/)

    files.clear()
    assert.match(
      (await start().finished).log,
      new RegExp(`Upgrading shop .* with Helm v?${VERSION}`),
    )
  })
})
