import { keyOfObject, nameOfObject } from '../kube/object.ts'
import { Ahead, type Prospect } from '../release/plan/ahead.ts'
import { Refusal } from '../runtime/errors.ts'
import type { Member } from './stack.ts'

/** What the plans of a stack's releases have shown so far. */
export class Prospects {
  readonly #byName = new Map<string, Prospect>()
  /** The release that has each object, by key. */
  readonly #owners = new Map<string, string>()

  aheadOf({ needs }: Member): Ahead {
    return new Ahead(needs.flatMap((name) => this.#byName.get(name) ?? []))
  }

  /** Refuses an object that two releases have, which Helm would find only at the second. */
  add({ name, session }: Member, prospect: Prospect): void {
    this.#byName.set(name, prospect)
    if (session.settings.takeOwnership) return
    for (const object of prospect.next?.objects.filter(({ metadata }) => metadata.name) ?? []) {
      const owner = this.#owners.get(keyOfObject(object)) ?? name
      if (owner !== name) {
        throw new Refusal(
          `${nameOfObject(object)} is in the chart of ${owner} too. Leave it to one release, or give it another name in each.`,
        )
      }
      this.#owners.set(keyOfObject(object), name)
    }
  }
}
