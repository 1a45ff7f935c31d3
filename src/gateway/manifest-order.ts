import { keyOf, type Ref } from '../kube/object.ts'

/** Another version of an object is another reply, so the version counts here. */
export const idOf = (ref: Ref): string => `${ref.apiVersion} ${keyOf(ref)}`

/** The objects of a manifest, in the order in which Helm goes through them. Pure. */
export class ManifestOrder {
  readonly #places = new Map<string, { batch: Ref[]; index: number }>()

  constructor(refs: Ref[] = []) {
    let batch: Ref[] = []
    for (const ref of refs.filter(({ name }) => name)) {
      if (batch[0]?.apiVersion !== ref.apiVersion || batch[0].kind !== ref.kind) batch = []
      this.#places.set(idOf(ref), { batch, index: batch.length })
      batch.push(ref)
    }
  }

  /** How many objects of one kind stand together with this one, itself included. */
  sizeOfBatch(ref: Ref): number {
    return this.#places.get(idOf(ref))?.batch.length ?? 0
  }

  /** Up to `count` objects, from this one on, as far as its kind goes. */
  from(ref: Ref, count: number): Ref[] {
    const place = this.#places.get(idOf(ref))
    return place?.batch.slice(place.index, place.index + count) ?? []
  }
}
