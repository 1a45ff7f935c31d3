// The secrets that are known before anything is rendered.
import type { Settings } from '../inputs/settings.ts'
import type { Connection } from '../kube/config.ts'
import { secretsOf } from '../kube/credentials.ts'
import { secretValuesIn } from '../release/values.ts'
import { type Redactor, SHORTEST_SECRET } from '../report/redactor.ts'
import { leavesOf } from '../runtime/yaml.ts'
import type { Host } from './host.ts'

type Names = Record<string, string>

function hide(host: Host, redactor: Redactor, secrets: unknown, names: Names): void {
  redactor.add(secrets)
  redactor.exempt(Object.values(names))
  const lines = [...leavesOf(secrets)]
    .flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf.split('\n') : []))
    .map((line) => line.trim())
  // The runner drops a job output that holds a masked text, so only what cannot be a plain word is masked.
  const isMaskable = (line: string): boolean =>
    line.length >= SHORTEST_SECRET && !/^[a-z-]{1,15}$/.test(line) && !Object.values(names).some((name) => name.includes(line))
  for (const line of new Set(lines.filter(isMaskable))) host.mask(line)
}

export function hideInputs(
  host: Host,
  redactor: Redactor,
  { values, login, githubToken, chart, repo }: Settings,
  names: Names,
): void {
  const inUrls = [chart, repo, ...values.map(({ name }) => name)].map((url) => URL.parse(url ?? '')?.password)
  hide(host, redactor, [secretValuesIn(values), login?.password, githubToken, inUrls], names)
}

export function hideConnection(host: Host, redactor: Redactor, connection: Connection, names: Names): void {
  hide(host, redactor, secretsOf(connection), names)
}
