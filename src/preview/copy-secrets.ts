// A preview's namespace is new, so it lacks what the cluster's others were given, such as a pull
// secret.
import { ignoring, isConflict, isForbidden } from '../kube/faults.ts'
import { type KubeObject, refOf } from '../kube/object.ts'
import { CORE, refTo } from '../kube/resource.ts'
import type { Session } from '../release/session.ts'
import { Refusal } from '../runtime/errors.ts'

const COPIED_FROM = 'steady-helm/copied-from'

export interface SecretName {
  namespace: string
  name: string
}

/** The copies to make. This writes nothing, so it can come before the namespace is created. */
export async function readSecretsToCopy(
  { kube, secrets, settings }: Pick<Session, 'kube' | 'secrets' | 'settings'>,
  names: SecretName[],
): Promise<KubeObject[]> {
  const copyOf = async ({ namespace, name }: SecretName): Promise<KubeObject> => {
    const ref = refTo(CORE.Secret, namespace, name)
    const original = await kube.get(ref).catch(ignoring(isForbidden))
    if (!original) {
      throw new Refusal(
        `"copy-secrets" names ${namespace}/${name}, which does not exist or cannot be read. Create it, or grant the right to get it.`,
      )
    }
    const { apiVersion, kind, type, data } = original
    const annotations = { [COPIED_FROM]: `${namespace}/${name}` }
    const metadata = { name, namespace: settings.namespace, annotations }
    return { apiVersion, kind, metadata, type, data }
  }
  const elsewhere = names.filter(({ namespace }) => namespace !== settings.namespace)
  const copies = await Promise.all(elsewhere.map(copyOf))
  secrets.addObjects(copies)
  return copies
}

/** Brings an earlier copy up to date, and leaves any other Secret of that name alone. */
export async function writeCopies(
  { kube, log }: Pick<Session, 'kube' | 'log'>,
  copies: KubeObject[],
): Promise<void> {
  for (const copy of copies) {
    if (await kube.create(copy).catch(ignoring(isConflict))) continue
    await kube.update(refOf(copy), (live) => {
      if (live.metadata.annotations?.[COPIED_FROM]) return { ...live, data: copy.data }
      log.warn(
        `Secret/${copy.metadata.name} is already in the preview's namespace and is not a copy, so "copy-secrets" left it as it is.`,
      )
      return undefined
    })
  }
}
