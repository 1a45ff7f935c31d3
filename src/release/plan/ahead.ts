// A release of a stack is first planned before those that it needs have run. What they will bring
// is no mistake of its chart. Pure.
import { admissionNamesIn } from '../../kube/admission.ts'
import { isBuiltIn } from '../../kube/built-in.ts'
import { type KubeObject, nameOfObject, typeOf } from '../../kube/object.ts'
import type { ResourcePath } from '../../kube/request-path.ts'
import { CORE } from '../../kube/resource.ts'
import { mayBeOperatorOf } from '../prune/operators.ts'
import { objectsOf, type Revision } from '../storage/history/revision.ts'
import { kindsOf, typesDefinedBy } from './crds.ts'
import type { Difference } from './diff.ts'

type Type = Pick<KubeObject, 'apiVersion' | 'kind'>

/** What a plan tells the releases that come after it. */
export interface Prospect {
  isChanging: boolean
  /** Left out if it cannot be rendered yet, and so may bring anything. */
  next?: Revision
  differences: Difference[]
}

/** A read of a template's `lookup`. */
export interface Lookup extends ResourcePath {
  isFound: boolean
}

const ANY_CRD = { ...CORE.Crd, metadata: { name: '' } }

function mayInstallCrds({ next }: Prospect): boolean {
  if (!next) return true
  const objects = [...next.objects, ...objectsOf(next.hooks)]
  return objects.some((workload) => mayBeOperatorOf([ANY_CRD], workload, objects))
}

/** That takes rights of its own, or an order to an operator. */
function mayMakeUnlisted({ next }: Prospect): boolean {
  const objects = next && [...next.objects, ...objectsOf(next.hooks)]
  return objects?.some((one) => one.kind.endsWith('RoleBinding') || !isBuiltIn(one)) ?? true
}

/** What the releases that one needs are yet to change. */
export class Ahead {
  readonly isEmpty: boolean
  /** The kinds of the CRDs that they add or change. */
  readonly kinds: Type[]
  /** Their webhooks and policies, which they may be about to repair. */
  readonly admissionNames: string[]
  readonly #types: Set<string>
  readonly #mayInstallCrds: boolean
  readonly #mayMakeUnlisted: boolean
  readonly #written: KubeObject[]
  readonly #dropped: Set<string>

  constructor(prospects: Prospect[] = []) {
    const changing = prospects.filter(({ isChanging }) => isChanging)
    const differences = changing.flatMap((prospect) => prospect.differences)
    const dropped = differences.flatMap(({ before, after, change }) =>
      // Data stays its release's at least until the whole stack has passed.
      after || change.kept || change.holdsData ? [] : (before ?? []),
    )
    this.isEmpty = changing.length === 0
    this.#written = differences.flatMap(({ after }) => after ?? [])
    this.#dropped = new Set(dropped.map(nameOfObject))
    this.#types = typesDefinedBy(this.#written)
    this.#mayInstallCrds = changing.some(mayInstallCrds)
    this.#mayMakeUnlisted = changing.some(mayMakeUnlisted)
    this.kinds = this.#written.flatMap(kindsOf)
    this.admissionNames = admissionNamesIn(changing.flatMap(({ next }) => next?.objects ?? []))
  }

  /** Whether the kind, or a field of it, may come with them. Some operators install their own. */
  mayDefine(type: Type): boolean {
    return !isBuiltIn(type) && (this.#mayInstallCrds || this.#types.has(typeOf(type)))
  }

  bringsNamespace(name: string): boolean {
    return this.#written.some((object) => nameOfObject(object) === `Namespace/${name}`)
  }

  /** Whether Helm's `error` is only about kinds that they bring, or an object that they give up. */
  explains(error: string): boolean {
    const unknown = [...error.matchAll(/no matches for kind "(.+?)" in version "(.+?)"/g)]
    if (unknown.length > 0) {
      return unknown.every(([, kind = '', apiVersion = '']) => this.mayDefine({ apiVersion, kind }))
    }
    const [, kind, name] = /(\w+) "(.+?)" in namespace ".*?" exists and cannot/.exec(error) ?? []
    return this.#dropped.has(`${kind}/${name}`)
  }

  /**
   * Whether a `lookup` of that `release` may find more once they have run. Their hooks and
   * operators can make any object, but one that is named after the release is its own.
   */
  mayAnswer({ name, isFound }: Lookup, release: string): boolean {
    if (this.isEmpty || name === undefined) return !this.isEmpty
    const isWritten = this.#written.some(({ metadata }) => metadata.name === name)
    return isWritten || (this.#mayMakeUnlisted && !isFound && !name.includes(release))
  }
}
