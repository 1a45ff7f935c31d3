// A classic chart repository on loopback, which serves versions of the echo chart.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { packageEcho } from './chart-echo.ts'
import type { Sandbox } from './sandbox.ts'

export const REPOSITORY_LOGIN = { username: 'reader', password: 'repository p@ss:7d1b30c5' }

export class ChartRepository {
  url = ''
  /** How many archives were sent in full. */
  downloads = 0
  /** How many of the coming requests for an archive get a 503. */
  failures = 0
  #t: Sandbox
  #archives = new Map<string, Buffer>()

  private constructor(t: Sandbox) {
    this.#t = t
  }

  static async start(
    t: Sandbox,
    versions: string[],
    { login = false } = {},
  ): Promise<ChartRepository> {
    const repository = new ChartRepository(t)
    const expected = `Basic ${btoa(`${REPOSITORY_LOGIN.username}:${REPOSITORY_LOGIN.password}`)}`
    const server = http.createServer((request, response) => {
      if (login && request.headers.authorization !== expected) {
        response.writeHead(401, { 'www-authenticate': 'Basic' }).end()
      } else repository.#serve(request.url ?? '', response)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    t.defer(() => server.close().closeAllConnections())
    repository.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/charts`
    for (const version of versions) await repository.publish(version)
    return repository
  }

  async publish(version: string): Promise<void> {
    this.#archives.set(version, readFileSync(await packageEcho(this.#t, version)))
  }

  #serve(path: string, response: http.ServerResponse): void {
    if (path === '/charts/index.yaml') return void response.end(this.#index())
    const archive = this.#archives.get(/^\/charts\/echo-(.+)\.tgz$/.exec(path)?.[1] ?? '')
    if (!archive) return void response.writeHead(404).end()
    if (this.failures > 0) {
      this.failures--
      return void response.writeHead(503).end()
    }
    this.downloads++
    response.end(archive)
  }

  #index(): string {
    const echo = [...this.#archives].map(([version, archive]) => {
      const digest = createHash('sha256').update(archive).digest('hex')
      return { apiVersion: 'v2', name: 'echo', version, digest, urls: [`echo-${version}.tgz`] }
    })
    return JSON.stringify({ apiVersion: 'v1', entries: { echo } })
  }
}
