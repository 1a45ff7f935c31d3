/** What the path of a request says about its subject. */
export interface ResourcePath {
  apiVersion: string
  plural: string
  namespace?: string
  name?: string
  subresource?: string
}

const PATH =
  /^\/(?:api\/([^/]+)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/]+)(?=\/))?\/([^/]+)(?:\/([^/]+)(?:\/(.+))?)?$/

/** Undefined for a path that names no resource, as those of discovery do. */
export function parsePath(path: string): ResourcePath | undefined {
  const [, core, grouped, namespace, plural, name, subresource] = PATH.exec(path) ?? []
  if (!plural) return undefined
  const apiVersion = core ?? grouped ?? ''
  return { apiVersion, plural, namespace, name: name && decodeURIComponent(name), subresource }
}
