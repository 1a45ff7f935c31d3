// A real OCI registry on loopback, with a login, which holds versions of the echo chart.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { packageEcho } from './chart-echo.ts'
import { output } from './process.ts'
import type { Sandbox } from './sandbox.ts'

export const REGISTRY_LOGIN = { username: 'reader', password: 'registry-pass-4f9c2e71' }

/** The password above in bcrypt, which is all that the registry accepts and which Node lacks. */
const PASSWORD_HASH = '$2b$04$abcdefghijklmnopqrstuuV4qGPGDm0woY1rWc4TczkyvBIUYL72y'

/** A scenario's `skip` option. */
export const withoutRegistry =
  spawnSync('docker-registry', ['--version']).status !== 0 && 'needs docker-registry'

/** Gives the registry's host and port, and the chart's reference. It speaks plain HTTP. */
export async function startRegistry(
  t: Sandbox,
  versions: string[],
): Promise<{ host: string; chart: string }> {
  const config = t.file('registry/config.yml', {
    version: '0.1',
    storage: { inmemory: {} },
    http: { addr: '127.0.0.1:0' },
    auth: {
      htpasswd: {
        realm: 'charts',
        path: t.file('registry/htpasswd', `${REGISTRY_LOGIN.username}:${PASSWORD_HASH}\n`),
      },
    },
  })
  const registry = t.spawn('docker-registry', ['serve', config])
  const host: string = await t.until(
    () => /listening on (127\.0\.0\.1:\d+)/.exec(registry.log)?.[1],
    registry,
  )

  // The publisher has a home of its own, so that the sandbox starts with no login.
  const env = { ...t.env, HOME: join(t.dir, 'registry') }
  await logIn(host, env)
  for (const version of versions) {
    await output(
      'helm',
      ['push', await packageEcho(t, version), `oci://${host}/charts`, '--plain-http'],
      { env },
    )
  }
  return { host, chart: `oci://${host}/charts/echo` }
}

export async function logIn(host: string, env: Record<string, string>): Promise<void> {
  const args = [
    'registry',
    'login',
    host,
    '--username',
    REGISTRY_LOGIN.username,
    '--password-stdin',
    '--plain-http',
  ]
  await output('helm', args, { env, input: REGISTRY_LOGIN.password })
}
