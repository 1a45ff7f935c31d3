import { gunzipSync, gzipSync } from 'node:zlib'
import type { Kube } from '../kube/client.ts'
import { type KubeObject, type Ref } from '../kube/object.ts'
import { refTo } from '../kube/resource.ts'
import { Refusal } from '../runtime/errors.ts'
import type { Tree } from '../runtime/yaml.ts'
import { originalOf } from './manifest.ts'
import type { Storage } from './storage.ts'

export interface Hook {
  name: string
  kind: string
  path: string
  manifest: string
  events?: string[]
  delete_policies?: string[]
  last_run?: { phase?: string }
}

/** Helm's own JSON for one revision. Fields that are not named here pass through untouched. */
export interface Release {
  version: number
  info: { status: string; description?: string; notes?: string; last_deployed?: string }
  chart?: { metadata?: { name?: string; version?: string } }
  config?: Tree | null
  manifest?: string
  hooks?: Hook[] | null
  apply_method?: string
}

/** What a record's labels tell, without its content. */
export interface HistoryEntry {
  number: number
  status: string
  labels: Record<string, string>
  /** By the API server's clock. */
  created: string
  object: KubeObject
}

export interface Correction {
  status?: string
  description?: string
  /** Without it, a manifest that was disguised goes back to its original. */
  manifest?: string
}

// Integers beyond 2^53 in a user's values would otherwise be rounded when a record is written back.
const exact = JSON as typeof JSON & { rawJSON(text: string): unknown }
const keepDigits = (_key: string, value: unknown, context?: { source?: string }): unknown =>
  typeof value === 'number' && !Number.isSafeInteger(value) && context?.source
    ? exact.rawJSON(context.source)
    : value

export function historyEntryOf(object: KubeObject): HistoryEntry {
  const { labels = {}, creationTimestamp: created = '' } = object.metadata
  return {
    number: Number(labels.version),
    status: labels.status ?? 'unknown',
    labels,
    created,
    object,
  }
}

/** The stored history of one release. */
export class Records {
  readonly #kube: Kube
  readonly #storage: Storage
  readonly #namespace: string
  readonly #release: string

  constructor(kube: Kube, storage: Storage, namespace: string, release: string) {
    this.#kube = kube
    this.#storage = storage
    this.#namespace = namespace
    this.#release = release
  }

  /** Oldest first. */
  async list(): Promise<HistoryEntry[]> {
    const labelSelector = `owner=helm,name=${this.#release}`
    const { items } = await this.#kube.list(this.#storage.resource, this.#namespace, {
      labelSelector,
      metadataOnly: true,
    })
    return items.map(historyEntryOf).sort((a, b) => a.number - b.number)
  }

  async read(number: number): Promise<Release | undefined> {
    const object = await this.#kube.get(this.#refOf(number))
    const release = object && this.#decode(object)
    return release && { ...release, manifest: originalOf(release.manifest ?? '') }
  }

  async correct(number: number, correction: Correction): Promise<void> {
    await this.#kube.update(this.#refOf(number), (object) => {
      const release = this.#decode(object, keepDigits)
      const {
        status = release.info.status,
        description = release.info.description,
        manifest = originalOf(release.manifest ?? ''),
      } = correction
      if (
        status === release.info.status &&
        description === release.info.description &&
        manifest === (release.manifest ?? '')
      ) {
        return undefined
      }
      const packed = gzipSync(
        JSON.stringify({ ...release, manifest, info: { ...release.info, status, description } }),
        {
          level: 9,
        },
      )
      const metadata = { ...object.metadata, labels: { ...object.metadata.labels, status } }
      return {
        ...object,
        metadata,
        data: { release: this.#storage.encode(packed.toString('base64')) },
      }
    })
  }

  async remove({ object }: HistoryEntry): Promise<void> {
    await this.#kube.remove(object)
  }

  #refOf(number: number): Ref {
    return refTo(
      this.#storage.resource,
      this.#namespace,
      `sh.helm.release.v1.${this.#release}.v${number}`,
    )
  }

  #decode(object: KubeObject, reviver?: typeof keepDigits): Release {
    try {
      const packed = Buffer.from(this.#storage.read(object, 'release') ?? '', 'base64')
      return JSON.parse(
        (packed[0] === 0x1f ? gunzipSync(packed) : packed).toString(),
        reviver,
      ) as Release
    } catch {
      throw new Refusal(
        `Helm's record ${object.kind}/${object.metadata.name} is damaged. Restore it from a backup, or delete it.`,
      )
    }
  }
}
