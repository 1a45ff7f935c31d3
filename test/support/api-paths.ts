// Turns the names that tests use for objects, such as `deployment/web` or `pods`, into API paths.

const NAMESPACED = {
  'api/v1':
    'configmaps secrets services pods events persistentvolumeclaims serviceaccounts resourcequotas replicationcontrollers',
  'apis/apps/v1': 'deployments statefulsets daemonsets replicasets',
  'apis/autoscaling/v2': 'horizontalpodautoscalers',
  'apis/batch/v1': 'jobs cronjobs',
  'apis/networking.k8s.io/v1': 'ingresses',
  'apis/rbac.authorization.k8s.io/v1': 'roles rolebindings',
}
const CLUSTER_WIDE = {
  'api/v1': 'namespaces persistentvolumes',
  'apis/admissionregistration.k8s.io/v1':
    'mutatingwebhookconfigurations validatingwebhookconfigurations validatingadmissionpolicies validatingadmissionpolicybindings',
  'apis/apiextensions.k8s.io/v1': 'customresourcedefinitions',
  'apis/apiregistration.k8s.io/v1': 'apiservices',
  'apis/rbac.authorization.k8s.io/v1': 'clusterroles clusterrolebindings',
  'apis/storage.k8s.io/v1': 'storageclasses',
}
const SHORT = {
  pvc: 'persistentvolumeclaims',
  pv: 'persistentvolumes',
  crd: 'customresourcedefinitions',
}

/**
 * `what` is a kind, singular or plural, with an optional `/name`. Widgets are the custom kind of
 * `group`.
 */
export function apiPath(what, { namespace, group }) {
  const [kind, ...name] = what.split('/')
  const lower = kind.toLowerCase()
  const spellings = [SHORT[lower], lower, `${lower}s`, `${lower}es`, lower.replace(/y$/, 'ies')]
  const scopes = [
    [{ ...NAMESPACED, [`apis/${group}/v1`]: 'widgets' }, ['namespaces', namespace]],
    [CLUSTER_WIDE, []],
  ]
  for (const [table, scope] of scopes) {
    for (const [version, plurals] of Object.entries(table)) {
      const plural = plurals.split(' ').find((candidate) => spellings.includes(candidate))
      if (plural) return ['', version, ...scope, plural, ...name].join('/')
    }
  }
  throw new Error(`Add the kind "${kind}" to ${import.meta.filename}`)
}
