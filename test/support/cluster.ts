// The cluster that `test/cluster/cluster run` chose: where it is, and an administrator's access to
// it.
import { execFileSync } from 'node:child_process'
import https from 'node:https'
import { delimiter, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'

export const ROOT = resolve(import.meta.dirname, '../..')

export const adminKubeconfig = process.env.STEADY_HELM_TEST_KUBECONFIG
if (!adminKubeconfig || !process.env.STEADY_HELM_TEST_TOOLS) {
  throw new Error('This needs a cluster. Put `test/cluster/cluster run` in front of the command.')
}

/**
 * True on the project's own cluster, whose network namespace reaches nothing else and whose servers
 * may be killed.
 */
export const isolated = process.env.STEADY_HELM_TEST_ISOLATED === 'true'

/** A PATH whose `helm` is of this version: a whole one, or the usual one of a major. */
export function pathWithHelm(wanted) {
  const version = process.env[`STEADY_HELM_TEST_HELM_${wanted}`] ?? wanted
  return (
    join(process.env.STEADY_HELM_TEST_TOOLS, `helm-${version}`, 'bin') +
    delimiter +
    process.env.PATH
  )
}

const view = [
  'config',
  'view',
  '--kubeconfig',
  adminKubeconfig,
  '--minify',
  '--flatten',
  '--output',
  'json',
]
const config = JSON.parse(execFileSync('kubectl', view, { encoding: 'utf8' }))
const [{ cluster }] = config.clusters
const [{ user }] = config.users
if (!user.token && !user['client-certificate-data']) {
  throw new Error(`${adminKubeconfig} must hold a token or a client certificate.`)
}

const decode = (base64) => base64 && Buffer.from(base64, 'base64')
const { hostname, port } = new URL(cluster.server)

/** Options for `https.request` that reach the API server as nobody. */
export const apiServer = { host: hostname, port, ca: decode(cluster['certificate-authority-data']) }

/** Options for `https.request` that reach the API server as its administrator. */
export function asAdmin(headers = {}) {
  const authorization = user.token ? { authorization: `Bearer ${user.token}` } : {}
  const certificate = {
    cert: decode(user['client-certificate-data']),
    key: decode(user['client-key-data']),
  }
  return { ...apiServer, ...certificate, headers: { ...headers, ...authorization } }
}

// Idle connections are dropped long before the server would close one under a request.
const agent = new https.Agent({ keepAlive: true, timeout: 2000 })

/** One request, past any fault proxy. A GET of something missing gives null. */
export async function request(method, path, body?) {
  const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json'
  const reply = await new Promise((done, fail) => {
    const options = { ...asAdmin({ 'content-type': type }), method, path, agent }
    https.request(options, done).on('error', fail).end(JSON.stringify(body))
  })
  const answer = await text(reply)
  if (reply.statusCode === 404 && ['GET', 'DELETE'].includes(method)) return null
  if (reply.statusCode >= 300) throw new Error(`${method} ${path}: ${reply.statusCode} ${answer}`)
  return JSON.parse(answer)
}
