import type { Revision } from './revision.ts'

interface Routing {
  rules?: { host?: unknown }[]
  tls?: { hosts?: unknown[] }[]
  hostnames?: unknown[]
}

/** Where the release can be visited, by its first Ingress or HTTPRoute with a definite host. */
export function urlOf({ objects }: Pick<Revision, 'objects'>): string | undefined {
  const isDefinite = (host: unknown): host is string =>
    typeof host === 'string' && /^[\w.-]+$/.test(host)
  const urls = objects.flatMap(({ kind, spec }) => {
    const { rules, tls, hostnames } = (spec ?? {}) as Routing
    if (kind === 'HTTPRoute') {
      return (hostnames ?? []).filter(isDefinite).map((host) => `https://${host}`)
    }
    if (kind !== 'Ingress') return []
    const isSecure = (host: string): boolean =>
      (tls ?? []).some(
        (entry) =>
          entry?.hosts?.some((name) => name === host || name === host.replace(/^[^.]+/, '*')) ??
          true,
      )
    return (rules ?? [])
      .map((rule) => rule?.host)
      .filter(isDefinite)
      .map((host) => `${isSecure(host) ? 'https' : 'http'}://${host}`)
  })
  return urls[0]
}

/** The fields of a result that describe a revision. */
export function describeRevision(content: Revision): {
  chart?: string
  url?: string
  notes?: string
} {
  const { chart, info } = content.release
  return {
    chart: chart?.metadata && `${chart.metadata.name} ${chart.metadata.version}`,
    url: urlOf(content),
    notes: info.notes?.trim() || undefined,
  }
}
