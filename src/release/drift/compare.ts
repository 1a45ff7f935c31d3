// Has the API server say, through dry runs, whether one live object is what its manifest means.
import { isDeepStrictEqual } from 'node:util'
import { isBuiltIn } from '../../kube/built-in.ts'
import type { Kube } from '../../kube/client.ts'
import { ApiError } from '../../kube/faults.ts'
import type { KubeObject } from '../../kube/object.ts'
import { type Tree, valueAt } from '../../runtime/yaml.ts'
import { contentOf, differingPaths, onlyIn, type Path } from './content.ts'
import type { ManagedFields } from './managed-fields.ts'
import { merge } from './merge.ts'
import { tryContent } from './try-content.ts'

/** What is known of one object of a revision, apart from its live state. */
export interface Subject {
  /** As Helm sends it. */
  wanted: KubeObject
  /** What earlier revisions set. Empty for an object that this one adopts. */
  earlier: Tree[]
  /** The object before the run, for a rollback that knows it. */
  before?: Tree
  /** For a second attempt, once the server has refused some of `before`. */
  onlyTakesBack?: boolean
  /** Whose fields are left as they are. */
  othersIn(live: KubeObject): ManagedFields
}

/** The content that an object should have, given its live state. */
export type Intent = (live: KubeObject) => Tree

export type Comparison =
  | { result: 'same' }
  | { result: 'unknown'; reason: string }
  | { result: 'differs'; paths: Path[]; intent: Intent }

const SAME: Comparison = { result: 'same' }

function intentOf(subject: Subject, { isApplied }: { isApplied: boolean }): Intent {
  const { wanted, earlier, before, onlyTakesBack } = subject
  const isCustom = !isBuiltIn(wanted)
  const rules = { isApplied, onlyTakesBack, isCustom, onlyChanges: isCustom }
  return (live) => {
    const others = subject.othersIn(live)
    const versions = { live: contentOf(live), wanted: contentOf(wanted), earlier, before, others }
    return merge(versions, rules)
  }
}

/**
 * The server derives fields from a manifest, such as `serviceAccount` or a strategy's defaults. No
 * patch of Helm's takes those back. This adds the ones that only the earlier manifests give rise
 * to.
 */
async function withDerivedFields(kube: Kube, live: KubeObject, subject: Subject): Promise<Subject> {
  const wanted = contentOf(subject.wanted)
  const changed = subject.earlier.filter((content) => !isDeepStrictEqual(content, wanted))
  if (changed.length === 0) return subject
  const [asWanted, asEarlier] = await Promise.all([
    tryContent(kube, live, wanted),
    Promise.all(changed.map((content) => tryContent(kube, live, content))),
  ])
  if (asWanted instanceof ApiError) return subject
  const derived = asEarlier.flatMap((one) =>
    one instanceof ApiError ? [] : [onlyIn(one, asWanted)],
  )
  return { ...subject, earlier: [...subject.earlier, ...derived] }
}

/** What Helm's write of the object is meant to make of it. */
export async function intentOfWrite(
  kube: Kube,
  live: KubeObject,
  subject: Subject,
): Promise<Intent> {
  return intentOf(await withDerivedFields(kube, live, subject), { isApplied: false })
}

/** For after Helm's write. An object that plainly is as it should be costs no request. */
export async function compare(kube: Kube, live: KubeObject, subject: Subject): Promise<Comparison> {
  const content = contentOf(live)
  if (isDeepStrictEqual(intentOf(subject, { isApplied: true })(live), content)) return SAME

  const intent = intentOf(await withDerivedFields(kube, live, subject), { isApplied: true })
  const answer = await tryContent(kube, live, intent(live))
  const expected = answer instanceof ApiError ? intent(live) : answer
  const suspects = differingPaths(content, expected)
  if (suspects.length === 0) return SAME

  // Two kinds of difference do not count. One is what any write at all would change, such as a
  // webhook's timestamp. The other is where the manifest itself gives the live value, as after a
  // webhook's rewrite, unless a rollback is going back to the value from before the run.
  const [untouched, asWanted] = await Promise.all([
    tryContent(kube, live, content),
    tryContent(kube, live, contentOf(subject.wanted)),
  ])
  if (untouched instanceof ApiError) return { result: 'unknown', reason: untouched.message }
  const paths = suspects.filter((path) => {
    const agree = (one: unknown, other: unknown): boolean =>
      isDeepStrictEqual(valueAt(one, path), valueAt(other, path))
    const isManifestsDoing = !(asWanted instanceof ApiError) && agree(asWanted, content)
    const goesBack = subject.before !== undefined && agree(subject.before, expected)
    return agree(untouched, content) && (goesBack || !isManifestsDoing)
  })
  return paths.length > 0 ? { result: 'differs', paths, intent } : SAME
}
