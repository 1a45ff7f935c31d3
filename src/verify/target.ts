// One line of `verify-urls`. Pure.

/** Reached through the API server, and so needs no ingress. */
export interface ServiceTarget {
  service: string
  /** A name or a number. */
  port: string
  isTls: boolean
  /** `NAME:PORT`, as the proxy and RBAC's `resourceNames` have it. */
  id: string
  /** With its query. */
  path: string
}

export type Target = ServiceTarget | URL

const SERVICE = /^(?:services?|svc)\/((https:)?([a-z\d-]+):([a-z\d-]+))([/?]\S*)?$/i

/** Undefined for a line that is neither form. */
export function parseTarget(line: string): Target | undefined {
  const [, id, tls, service, port = '', path = '/'] = SERVICE.exec(line) ?? []
  if (!id || !service) return (/^https?:\/\/\S+$/i.test(line) && URL.parse(line)) || undefined
  // Resolved here, so that no ".." leads out of the proxy to the rest of the API.
  const { pathname, search } = new URL(`http://service${path}`)
  return {
    service: service.toLowerCase(),
    port: port.toLowerCase(),
    isTls: Boolean(tls),
    id: id.toLowerCase(),
    path: pathname + search,
  }
}

/** Without its login and query, which may hold a token. */
export function titleOf(target: Target): string {
  const title =
    target instanceof URL
      ? target.origin + target.pathname + target.search
      : `service/${target.id}${target.path}`
  return title.replace(/\?.*/, '?…')
}
