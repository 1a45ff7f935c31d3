// The secrets that are known before anything is rendered.
import type { Connection } from '../kube/config.ts'
import { secretsOf } from '../kube/credentials.ts'
import { secretValuesIn } from '../release/plan/values.ts'
import { SHORTEST_SECRET } from '../secrets/redactor.ts'
import { leavesOf } from '../runtime/yaml.ts'
import type { Context } from './context.ts'

function hide({ host, secrets: redactor, names }: Context, secrets: unknown): void {
  const publicNames = [names.release, names.namespace]
  redactor.add(secrets)
  redactor.exempt(publicNames)
  const lines = [...leavesOf(secrets)]
    .flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf.split('\n') : []))
    .map((line) => line.trim())
  // The runner drops a job output that holds a masked text, so only what cannot be a plain word is masked.
  const isMaskable = (line: string): boolean =>
    line.length >= SHORTEST_SECRET &&
    !/^[a-z-]{1,15}$/.test(line) &&
    !publicNames.some((name) => name.includes(line))
  for (const line of new Set(lines.filter(isMaskable))) host.mask(line)
}

export function hideInputs(context: Context): void {
  const { values, login, githubToken, chart, repo } = context.settings
  const inUrls = [chart, repo, ...values.map(({ name }) => name)].map(
    (url) => URL.parse(url ?? '')?.password,
  )
  hide(context, [secretValuesIn(values), login?.password, githubToken, inUrls])
}

export function hideConnection(context: Context, connection: Connection): void {
  hide(context, secretsOf(connection))
}
