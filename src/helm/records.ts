import type { KubeObject } from '../kube/object.ts'
import type { Tree } from '../runtime/yaml.ts'

export interface Hook {
  name: string
  kind: string
  path: string
  manifest: string
  events?: string[]
  delete_policies?: string[]
  last_run?: { phase?: string }
}

/** Helm's own JSON for one revision. Fields that are not named here pass through untouched. */
export interface Release {
  version: number
  info: {
    status: string
    description?: string
    notes?: string
    last_deployed?: string
    rollback_revision?: number
  }
  chart?: {
    metadata?: {
      name?: string
      version?: string
      appVersion?: string
      dependencies?: { name: string; alias?: string }[]
    }
    /** Without those of subcharts. `data` is in base64. */
    templates?: { name: string; data?: string }[] | null
    files?: { name: string; data?: string }[] | null
    values?: Tree | null
  }
  config?: Tree | null
  manifest?: string
  hooks?: Hook[] | null
  apply_method?: string
  /** Those of the record that it was read from. They are no part of Helm's JSON. */
  labels?: Record<string, string>
}

/** The source of the chart's own templates, by their path within the chart. */
export function templatesOf({ chart }: Release): Map<string, string> {
  return new Map(
    chart?.templates?.map(({ name, data = '' }) => [name, Buffer.from(data, 'base64').toString()]),
  )
}

/** What a record's metadata tells, without its content. */
export interface HistoryEntry {
  number: number
  status: string
  labels: Record<string, string>
  /** By the API server's clock. */
  created: string
  object: KubeObject
}

export function historyEntryOf(object: KubeObject): HistoryEntry {
  const { labels = {}, creationTimestamp: created = '' } = object.metadata
  const { version, status = 'unknown' } = labels
  return { number: Number(version), status, labels, created, object }
}

export const isPending = ({ status }: { status: string }): boolean => status.startsWith('pending-')

/** Whether an operation on this revision is under way, or was interrupted. */
export const isChanging = (entry: { status: string } | undefined): boolean =>
  entry !== undefined && (isPending(entry) || entry.status === 'uninstalling')

/** The newest record of each release. */
export function newestOfEach(records: KubeObject[]): HistoryEntry[] {
  const entries = records.map(historyEntryOf).sort((a, b) => a.number - b.number)
  const keyOf = ({ object, labels }: HistoryEntry): string =>
    `${object.metadata.namespace}/${labels.name}`
  return [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()]
}
