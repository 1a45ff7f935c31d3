// A manifest may hold directives of a strategic merge patch, such as `$retainKeys`. Client-side Helm
// passes them on in its patch, and no object ever stores them. Pure.
import type { KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isTree } from '../../runtime/yaml.ts'

const DIRECTIVE = /^\$(patch|retainKeys|setElementOrder\/.+|deleteFromPrimitiveList\/.+)$/

const isDeleted = (value: unknown): boolean => isTree(value) && value.$patch === 'delete'

function stripped(value: unknown): unknown {
  if (Array.isArray(value)) {
    const isAboutList = (item: unknown): boolean =>
      isTree(item) && '$patch' in item && Object.keys(item).length === 1
    return value.filter((item) => !isDeleted(item) && !isAboutList(item)).map(stripped)
  }
  if (!isTree(value)) return value
  const fields = Object.entries(value).filter(
    ([key, one]) => !DIRECTIVE.test(key) && !isDeleted(one),
  )
  return Object.fromEntries(fields.map(([key, one]) => [key, stripped(one)]))
}

function hasDirective(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(hasDirective)
  return (
    isTree(value) &&
    Object.keys(value).some((key) => DIRECTIVE.test(key) || hasDirective(value[key]))
  )
}

/** The object that the manifest means. */
export function withoutDirectives(manifest: KubeObject): KubeObject {
  // A schema may describe a field of such a name.
  return !isA(CORE.Crd, manifest) && hasDirective(manifest)
    ? (stripped(manifest) as KubeObject)
    : manifest
}
