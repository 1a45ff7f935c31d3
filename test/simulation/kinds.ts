// The kinds that the cluster serves, in the order in which Helm applies them.
const CLUSTER_WIDE = ['Namespace', 'PersistentVolume', 'StorageClass', 'CustomResourceDefinition']

export const KINDS = [
  ['v1', 'Namespace'],
  ['networking.k8s.io/v1', 'NetworkPolicy'],
  ['v1', 'Secret'],
  ['v1', 'ConfigMap'],
  ['v1', 'PersistentVolume'],
  ['v1', 'PersistentVolumeClaim'],
  ['rbac.authorization.k8s.io/v1', 'RoleBinding'],
  ['v1', 'Service'],
  ['v1', 'Pod'],
  ['apps/v1', 'ReplicaSet'],
  ['apps/v1', 'Deployment'],
  ['batch/v1', 'Job'],
  ['networking.k8s.io/v1', 'Ingress'],
  ['admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration'],
  ['example.test/v1', 'Database'],
  ['example.test/v1', 'Widget'],
  ['example.test/v1', 'Workflow'],
].map(([apiVersion, kind]) => ({ apiVersion, kind }))

export const pluralOf = (kind) => kind.toLowerCase().replace(/y$/, 'ie').replace(/s$/, 'se') + 's'
export const isNamespaced = (kind) => !CLUSTER_WIDE.includes(kind)
export const rootOf = (apiVersion) => (apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`)

const verbs = ['create', 'delete', 'get', 'list', 'patch', 'update', 'watch']
const versions = [...Map.groupBy(KINDS, ({ apiVersion }) => apiVersion)]

function groupOf([apiVersion, kinds]) {
  const [version, name] = apiVersion.split('/').reverse()
  const resources = kinds.map(({ kind }) => ({
    resource: pluralOf(kind),
    scope: isNamespaced(kind) ? 'Namespaced' : 'Cluster',
    responseKind: { kind },
    verbs,
  }))
  return { metadata: { name }, versions: [{ version, resources }] }
}

const resourceOf = ({ kind }) => ({
  name: pluralOf(kind),
  kind,
  namespaced: isNamespaced(kind),
  verbs,
})

/** The answers of discovery, by path. */
export const DISCOVERY = new Map([
  ['/version', { gitVersion: 'v1.34.0' }],
  ['/api', { items: versions.slice(0, 1).map(groupOf) }],
  ['/apis', { items: versions.slice(1).map(groupOf) }],
  ...versions.map(([version, kinds]) => [rootOf(version), { resources: kinds.map(resourceOf) }]),
])
