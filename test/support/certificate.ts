import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/**
 * A new certificate for servers on loopback, as PEM, that can sign others. Without an issuer, it is
 * its own authority.
 */
export function loopbackCertificate({ name = 'loopback', issuer } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'certificate-'))
  const command =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -keyout key -out cert'
  const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost,DNS:cluster.test'
  const args = [...command.split(' '), '-subj', `/CN=${name}`, '-addext', names]
  if (issuer) {
    writeFileSync(join(cwd, 'issuer'), issuer.cert + issuer.key)
    args.push('-CA', 'issuer', '-CAkey', 'issuer')
  }
  execFileSync('openssl', args, { cwd, stdio: 'pipe' })
  const [cert, key] = ['cert', 'key'].map((name) => readFileSync(join(cwd, name), 'utf8'))
  rmSync(cwd, { recursive: true })
  return { cert, key }
}
