import { gunzipSync, gzipSync } from 'node:zlib'
import type { Kube } from '../kube/client.ts'
import type { KubeObject, Ref } from '../kube/object.ts'
import { refTo } from '../kube/resource.ts'
import { Refusal } from '../runtime/errors.ts'
import { parseExactly } from '../runtime/json.ts'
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
  chart?: {
    metadata?: {
      name?: string
      version?: string
      appVersion?: string
      dependencies?: { name: string; alias?: string }[]
    }
    /** Without those of subcharts. `data` is in base64. */
    templates?: { name: string; data?: string }[] | null
    values?: Tree | null
  }
  config?: Tree | null
  manifest?: string
  hooks?: Hook[] | null
  apply_method?: string
  /** Those of the record that it was read from. They are no part of Helm's JSON. */
  labels?: Record<string, string>
}

/** The source of the chart's own templates, by their path within the chart. */
export function templatesOf({ chart }: Release): Map<string, string> {
  return new Map(
    chart?.templates?.map(({ name, data = '' }) => [name, Buffer.from(data, 'base64').toString()]),
  )
}

/** What a record's metadata tells, without its content. */
export interface HistoryEntry {
  number: number
  status: string
  labels: Record<string, string>
  /** By the API server's clock. */
  created: string
  object: KubeObject
}

export function historyEntryOf(object: KubeObject): HistoryEntry {
  const { labels = {}, creationTimestamp: created = '' } = object.metadata
  const { version, status = 'unknown' } = labels
  return { number: Number(version), status, labels, created, object }
}

export const isPending = ({ status }: { status: string }): boolean => status.startsWith('pending-')

/** Whether an operation on this revision is under way, or was interrupted. */
export const isChanging = (entry: { status: string } | undefined): boolean =>
  entry !== undefined && (isPending(entry) || entry.status === 'uninstalling')

/** The stored history of one release. */
export class Records {
  /** The records that were read with a manifest that the first release had rewritten. */
  readonly rewritten: Set<number>
  readonly #kube: Kube
  readonly #storage: Storage
  readonly #owner: { namespace: string; release: string }

  constructor(
    kube: Kube,
    storage: Storage,
    owner: { namespace: string; release: string },
    rewritten = new Set<number>(),
  ) {
    this.rewritten = rewritten
    this.#kube = kube
    this.#storage = storage
    this.#owner = owner
  }

  through(kube: Kube): Records {
    return new Records(kube, this.#storage, this.#owner, this.rewritten)
  }

  refOf(number: number): Ref {
    const { namespace, release } = this.#owner
    return refTo(this.#storage.resource, namespace, `sh.helm.release.v1.${release}.v${number}`)
  }

  /** Oldest first. */
  async list(): Promise<HistoryEntry[]> {
    const { namespace, release } = this.#owner
    const options = { labelSelector: `owner=helm,name=${release}`, metadataOnly: true }
    const { items } = await this.#kube.list(this.#storage.resource, namespace, options)
    return items.map(historyEntryOf).sort((a, b) => a.number - b.number)
  }

  async read(number: number): Promise<Release | undefined> {
    const object = await this.#kube.get(this.refOf(number))
    if (!object) return undefined
    const release = this.decode(object)
    const manifest = originalOf(release.manifest ?? '')
    if (manifest !== (release.manifest ?? '')) this.rewritten.add(number)
    return { ...release, manifest, labels: object.metadata.labels }
  }

  decode(record: KubeObject, parse: (text: string) => unknown = JSON.parse): Release {
    try {
      const packed = Buffer.from(this.#storage.read(record, 'release') ?? '', 'base64')
      return parse((packed[0] === 0x1f ? gunzipSync(packed) : packed).toString()) as Release
    } catch {
      throw new Refusal(
        `Helm's record ${this.#storage.resource.kind}/${record.metadata.name} is damaged. Restore it from a backup, or delete it.`,
      )
    }
  }

  /** A copy of a record with other content. Nothing is stored. */
  edited(record: KubeObject, edit: (release: Release) => Release): KubeObject {
    const release = edit(this.decode(record, parseExactly))
    const packed = gzipSync(JSON.stringify(release), { level: 9 }).toString('base64')
    const labels = { ...record.metadata.labels, status: release.info.status }
    const data = { release: this.#storage.encode(packed) }
    return { ...record, metadata: { ...record.metadata, labels }, data }
  }
}
