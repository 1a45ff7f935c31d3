// The one place that knows what is secret. The rest of the code only hands over what it has read.
import type { Connection } from '../kube/config.ts'
import { imagesOf } from '../kube/images.ts'
import { type KubeObject, nameOfObject } from '../kube/object.ts'
import { CORE, isA } from '../kube/resource.ts'
import type { ReleaseSettings } from '../release/settings.ts'
import { urlOf } from '../release/storage/history/description.ts'
import type { Secrets, StoredValues } from '../runtime/log.ts'
import { isTree, leavesOf } from '../runtime/yaml.ts'
import { labelsOfSecretPaths } from './path-labels.ts'
import { SHORTEST_SECRET } from './pattern.ts'
import { Redactor } from './redactor.ts'
import {
  plainValuesIn,
  secretPathsOf,
  secretsInRecord,
  secretsInStored,
  secretValuesIn,
  wordsLostToYaml,
} from './values.ts'

export type SecretInputs = Pick<
  ReleaseSettings,
  'values' | 'set' | 'setString' | 'secretSet' | 'login' | 'chart' | 'repo' | 'verify'
> & { githubToken?: string }

export interface Audience {
  /** Has the runner hide a text in later steps too. */
  mask(secret: string): void
  /** Texts that are on show anyway, such as the release's name and URL. */
  publicNames(): string[]
}

/** Every value of a Secret, as stored and decoded. */
function dataOf(secret: KubeObject): unknown[] {
  const stored = Object.values(isTree(secret.data) ? secret.data : {}).map(String)
  return [secret.stringData, stored, stored.map((value) => Buffer.from(value, 'base64').toString())]
}

/** It takes the URL as text, since a malformed one is just what an error is likely to quote. */
function passwordIn(url = ''): string | undefined {
  return /^(?:[\w+.-]+:\/\/)?[^:/]*:(?!\/\/)(.+)@/s.exec(url)?.[1]
}

const PUBLIC_HEADER =
  /^(host|accept.*|user-agent|content-type|cache-control|origin|x-forwarded-.*)$/
const SECRET_HEADER = /auth|cookie|token|key|secret|pass|sign|session|jwt|credential/

/** Each value whose name says that it is secret, also without its scheme, as after `Bearer`. */
function credentialsIn(headers: [string, string][]): string[] {
  return headers
    .filter(([name]) => SECRET_HEADER.test(name))
    .flatMap(([, value]) => {
      const [, scheme = '', credential = value] = /^(\w+) +(\S+)$/.exec(value) ?? []
      const login = /^basic$/i.test(scheme) ? Buffer.from(credential, 'base64').toString() : ''
      return [credential, passwordIn(`${login}@`) ?? '']
    })
}

export class RunSecrets implements Secrets {
  #plainValues: Set<string> | undefined
  readonly #redactor: Redactor
  readonly #inputs: SecretInputs
  readonly #audience: Audience

  constructor(inputs: SecretInputs, audience: Audience, redactor = new Redactor()) {
    this.#inputs = inputs
    this.#audience = audience
    this.#redactor = redactor
  }

  /** For one release of a stack. What it learns is hidden in the output of all. */
  of(inputs: SecretInputs): RunSecrets {
    return new RunSecrets(inputs, this.#audience, this.#redactor)
  }

  redact(text: string): string {
    return this.#redactor.redact(text)
  }

  add(value: unknown): void {
    this.#redactor.add(value)
  }

  show(texts: string[]): void {
    this.#redactor.show(texts)
  }

  addInputs(env: NodeJS.ProcessEnv): void {
    const { values, secretSet, login, githubToken, chart, repo, verify } = this.#inputs
    const urls = [chart, repo, ...verify.urls, ...values.map(({ name }) => name)]
    const proxies = Object.entries(env).filter(([name]) => /^https?_proxy$/i.test(name))
    const headers = Object.entries(verify.headers).filter(([name]) => !PUBLIC_HEADER.test(name))
    this.#redactor.add(
      headers.map(([, value]) => value),
      'possible',
    )
    this.#addAndMask([
      credentialsIn(headers),
      secretValuesIn(values),
      secretSet.map(({ value }) => value),
      login?.password,
      githubToken,
      urls.map((url) => URL.parse(url ?? '')?.password),
      proxies.map(([, url]) => passwordIn(url)),
    ])
    this.add(wordsLostToYaml(values))
  }

  addConnection({ user, cluster }: Connection): void {
    const named = [
      ...Object.entries(user['auth-provider']?.config ?? {}),
      ...(user.exec?.env ?? []).map(({ name, value }) => [name, value]),
    ]
    this.#addAndMask([
      [user.token, user.password, user['client-key-data'], passwordIn(cluster['proxy-url'])],
      named
        .filter(([name = '']) => /token|secret|password|key/i.test(name))
        .map(([, value]) => value),
    ])
  }

  addObjects(objects: KubeObject[]): void {
    const names = objects.flatMap((object) => [object.metadata.name, nameOfObject(object)])
    const url = urlOf({ objects })
    this.#redactor.add(objects.filter((object) => isA(CORE.Secret, object)).map(dataOf), 'possible')
    this.#redactor.show([...names.map(String), ...imagesOf(objects)])
    if (url) this.#redactor.neverHide([url])
  }

  addStoredValues(configs: unknown[], { isOpaque }: { isOpaque: boolean }): void {
    const { certain, possible } = secretsInStored(configs, { ...this.#inputs, isOpaque })
    this.#redactor.add(certain)
    this.#redactor.add(possible, 'possible')
  }

  addRecord(record: StoredValues): void {
    this.#plainValues ??= plainValuesIn(this.#inputs)
    const { certain, possible } = secretsInRecord(record, this.#plainValues)
    this.#redactor.add(certain)
    this.#redactor.add(possible, 'possible')
  }

  labelsFor(
    next: StoredValues,
    previous: StoredValues | undefined,
    { isOpaque }: { isOpaque: boolean },
  ): Record<string, string> {
    return labelsOfSecretPaths(secretPathsOf(next, previous, { ...this.#inputs, isOpaque }))
  }

  addUnknownValues(configs: unknown[]): void {
    this.#redactor.add(configs, 'possible')
  }

  #addAndMask(secrets: unknown): void {
    const names = this.#audience.publicNames()
    this.#redactor.add(secrets)
    this.#redactor.neverHide(names)
    const lines = [...leavesOf(secrets)]
      .flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf.split('\n') : []))
      .map((line) => line.trim())
    // The runner drops a job output that holds a masked text, so neither a plain word nor the
    // address of a site is masked.
    const isMaskable = (line: string): boolean =>
      line.length >= SHORTEST_SECRET &&
      !/^([a-z-]{1,15}|https?:\/\/[\w.-]+\/?)$/.test(line) &&
      !names.some((name) => name.includes(line))
    for (const line of new Set(lines.filter(isMaskable))) this.#audience.mask(line)
  }
}
