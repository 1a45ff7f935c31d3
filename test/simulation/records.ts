// Helm's records, and the manifests in them.
import { gunzipSync } from 'node:zlib'
import { loadAll } from 'js-yaml'
import { INSTANCE } from './controllers.ts'
import { KINDS } from './kinds.ts'
import { merged } from './merge-patch.ts'

export const RECORD = { apiVersion: 'v1', kind: 'Secret' }
export const recordName = (release, version) => `sh.helm.release.v1.${release}.v${version}`
export const isRecord = ({ metadata }) => metadata.labels?.owner === 'helm'

export function releaseIn({ data, metadata }) {
  const packed = Buffer.from(atob(data.release), 'base64')
  const labels = Object.entries(metadata.labels).filter(([name]) => name.includes('/'))
  const release = JSON.parse(packed[0] === 0x1f ? gunzipSync(packed) : packed)
  return { ...release, labels: Object.fromEntries(labels) }
}

/** Helm also reads a record that is not compressed, which saves time here. */
export function recordOf({ labels, ...release }) {
  const { name, version, info } = release
  const own = { owner: 'helm', name, version: `${version}`, status: info.status }
  return {
    ...RECORD,
    metadata: { name: recordName(name, version), labels: { ...labels, ...own } },
    data: { release: btoa(Buffer.from(JSON.stringify(release)).toString('base64')) },
  }
}

const parsed = new Map()

/** The objects are shared between all callers, and must not be changed. */
export function objectsIn(manifest) {
  if (!parsed.has(manifest)) parsed.set(manifest, loadAll(manifest).filter(Boolean))
  return parsed.get(manifest)
}

const listIn = ({ metadata }, annotation) => metadata.annotations?.[annotation]?.split(',')
const rankOf = (object) => KINDS.findIndex(({ kind }) => kind === object.kind)

/** `chart` is a list of objects, or the text of a template's error. */
export function render(release, chart) {
  if (typeof chart === 'string') {
    throw new Error(`execution error at (shop/templates/a.yaml:1:3): ${chart}`)
  }
  const objects = chart
    .map((object) => merged(object, { metadata: { labels: { [INSTANCE]: release } } }))
    .sort((a, b) => rankOf(a) - rankOf(b))
  const { hooks = [], others = [] } = Object.groupBy(objects, (object) =>
    listIn(object, 'helm.sh/hook') ? 'hooks' : 'others',
  )
  return {
    name: release,
    chart: { metadata: { name: 'shop', version: '1.0.0' } },
    manifest: others.map((object) => `---\n${JSON.stringify(object)}\n`).join(''),
    hooks: hooks.map((object) => ({
      name: object.metadata.name,
      kind: object.kind,
      path: 'shop/templates/hook.yaml',
      manifest: JSON.stringify(object),
      events: listIn(object, 'helm.sh/hook'),
      delete_policies: listIn(object, 'helm.sh/hook-delete-policy'),
    })),
  }
}
