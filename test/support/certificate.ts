import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A new self-signed certificate for servers on loopback, as PEM. It is its own authority. */
export function loopbackCertificate() {
  const cwd = mkdtempSync(join(tmpdir(), 'certificate-'))
  const command =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=loopback -keyout key -out cert'
  const names = 'subjectAltName=IP:127.0.0.1,DNS:localhost,DNS:cluster.test'
  execFileSync('openssl', [...command.split(' '), '-addext', names], { cwd, stdio: 'pipe' })
  const [cert, key] = ['cert', 'key'].map((name) => readFileSync(join(cwd, name), 'utf8'))
  rmSync(cwd, { recursive: true })
  return { cert, key }
}
