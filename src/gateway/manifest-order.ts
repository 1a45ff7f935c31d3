import { keyOf, type Ref } from '../kube/object.ts'

/** Another version of an object is another reply, so the version counts here. */
export const idOf = (ref: Ref): string => `${ref.apiVersion} ${keyOf(ref)}`

interface Place {
  all: Ref[]
  index: number
  /** Those of its kind that stand together with it, itself included. */
  batch: Ref[]
}

/** The objects of a manifest, in the order in which Helm goes through them. Pure. */
export class ManifestOrder {
  readonly #places = new Map<string, Place>()

  /** Each list is one pass of Helm's, such as its updates or its deletes. */
  constructor(...passes: Ref[][]) {
    for (const refs of passes) {
      const all = refs.filter(({ name }) => name)
      let batch: Ref[] = []
      for (const [index, ref] of all.entries()) {
        if (batch[0]?.apiVersion !== ref.apiVersion || batch[0].kind !== ref.kind) batch = []
        batch.push(ref)
        this.#places.set(idOf(ref), { all, index, batch })
      }
    }
  }

  /** Zero for an object that is not listed. */
  sizeOfBatch(ref: Ref): number {
    return this.#places.get(idOf(ref))?.batch.length ?? 0
  }

  /** Up to `count` objects, from this one on, as far as its pass goes. */
  from(ref: Ref, count: number): Ref[] {
    const place = this.#places.get(idOf(ref))
    return place?.all.slice(place.index, place.index + count) ?? []
  }
}
