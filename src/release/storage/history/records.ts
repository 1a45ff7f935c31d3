import { gunzipSync, gzipSync } from 'node:zlib'
import { type HistoryEntry, historyEntryOf, type Release } from '../../../helm/records.ts'
import type { Storage } from '../../../helm/storage.ts'
import type { Kube } from '../../../kube/client.ts'
import type { KubeObject, Ref } from '../../../kube/object.ts'
import { refTo } from '../../../kube/resource.ts'
import { Refusal } from '../../../runtime/errors.ts'
import { parseExactly } from '../../../runtime/json.ts'
import { originalOf } from '../migration/manifest.ts'

/** The stored history of one release. */
export class Records {
  /** The records whose manifest format 1 has rewritten, for the migration to restore. */
  readonly rewritten: Set<number>
  readonly #kube: Kube
  readonly storage: Storage
  readonly #owner: { namespace: string; release: string }

  constructor(
    kube: Kube,
    storage: Storage,
    owner: { namespace: string; release: string },
    rewritten = new Set<number>(),
  ) {
    this.rewritten = rewritten
    this.#kube = kube
    this.storage = storage
    this.#owner = owner
  }

  through(kube: Kube): Records {
    return new Records(kube, this.storage, this.#owner, this.rewritten)
  }

  refOf(number: number): Ref {
    const { namespace, release } = this.#owner
    return refTo(this.storage.resource, namespace, `sh.helm.release.v1.${release}.v${number}`)
  }

  /** Oldest first. */
  async list(): Promise<HistoryEntry[]> {
    const { namespace, release } = this.#owner
    const options = { labelSelector: `owner=helm,name=${release}`, metadataOnly: true }
    const { items } = await this.#kube.list(this.storage.resource, namespace, options)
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
      const packed = Buffer.from(this.storage.read(record, 'release') ?? '', 'base64')
      return parse((packed[0] === 0x1f ? gunzipSync(packed) : packed).toString()) as Release
    } catch {
      throw new Refusal(
        `Helm's record ${this.storage.resource.kind}/${record.metadata.name} is damaged. Restore it from a backup, or delete it.`,
      )
    }
  }

  /** A copy of a record with other content. Nothing is stored. */
  edited(record: KubeObject, edit: (release: Release) => Release): KubeObject {
    const release = edit(this.decode(record, parseExactly))
    const packed = gzipSync(JSON.stringify(release), { level: 9 }).toString('base64')
    const labels = { ...record.metadata.labels, status: release.info.status }
    const data = { release: this.storage.encode(packed) }
    return { ...record, metadata: { ...record.metadata, labels }, data }
  }
}
