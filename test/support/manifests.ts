// Small builders for the objects that scenarios put into charts.

// Not from cluster.ts, which needs a cluster: the simulation uses these builders too.
const isolated = process.env.STEADY_HELM_TEST_ISOLATED === 'true'

/** Versions 1 to 3 of an image with a shell. An existing cluster pulls public ones. */
export const image = (version) =>
  isolated ? `localhost/app:${version}` : `busybox:1.${34 + version}`

/** An image name that the kubelet rejects at once: the cheapest way to fail a rollout. */
export const INVALID_IMAGE = 'localhost/app:'
export const CRASH = 'echo "fatal: DATABASE_URL is not set"; exit 3'
export const SERVE = 'trap "exit 0" TERM; httpd -f -p 8080 & wait'
export const serveAfter = (seconds) => `sleep ${seconds}; ${SERVE}`
export const KEEP = { 'helm.sh/resource-policy': 'keep' }
export const hook = (events, more?) => ({ 'helm.sh/hook': events, ...more })

export const object = (apiVersion, kind, name, rest?, annotations?) => ({
  apiVersion,
  kind,
  metadata: { name, annotations },
  ...rest,
})

/**
 * The options of everything that has pods: `version` or `image`, `run` (a shell command),
 * `annotations`, and further fields for the `container`, the `pod` and the object's own `spec`.
 */
function podSpec(options, containerDefaults?) {
  const container = {
    name: 'app',
    image: options.image ?? image(options.version ?? 1),
    imagePullPolicy: 'IfNotPresent',
    command: ['sh', '-c', options.run ?? SERVE],
    ...containerDefaults,
    ...options.container,
  }
  return {
    terminationGracePeriodSeconds: 1,
    automountServiceAccountToken: false,
    containers: [container],
    ...options.pod,
  }
}

function workload(kind, name, options = {}, defaults = {}) {
  const probe = {
    readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1, timeoutSeconds: 5 },
  }
  const template = { metadata: { labels: { app: name } }, spec: podSpec(options, probe) }
  const spec = { selector: { matchLabels: { app: name } }, template, ...defaults, ...options.spec }
  return object('apps/v1', kind, name, { spec }, options.annotations)
}

export const deployment = (name, options?) => workload('Deployment', name, options, { replicas: 1 })
export const statefulSet = (name, options?) =>
  workload('StatefulSet', name, options, { replicas: 1, serviceName: name })
export const daemonSet = (name, options?) => workload('DaemonSet', name, options)

/** The Deployment `web` with no pods: ready at once, and nearly free. */
export const idleWeb = (version = 1) => deployment('web', { version, spec: { replicas: 0 } })

/** A Deployment that fails the release at once. */
export const broken = (name = 'broken') => deployment(name, { image: INVALID_IMAGE })

/** A Deployment that stays not ready, with no sign of failure, since no node fits it. */
export const unschedulable = (name = 'stuck') =>
  deployment(name, { pod: { nodeSelector: { disk: 'none' } } })

export const pod = (name, options) =>
  object(
    'v1',
    'Pod',
    name,
    { spec: { restartPolicy: 'Never', ...podSpec(options) } },
    options.annotations,
  )

export function job(name, options) {
  const template = { spec: { restartPolicy: 'Never', ...podSpec(options) } }
  return object(
    'batch/v1',
    'Job',
    name,
    { spec: { backoffLimit: 0, template, ...options.spec } },
    options.annotations,
  )
}

export const namespace = (name, annotations?) => object('v1', 'Namespace', name, {}, annotations)
export const configMap = (name, data = {}, annotations?) =>
  object('v1', 'ConfigMap', name, { data }, annotations)
export const secret = (name, stringData, annotations?) =>
  object('v1', 'Secret', name, { stringData }, annotations)
export const service = (name, spec?) =>
  object('v1', 'Service', name, {
    spec: { selector: { app: name }, ports: [{ port: 8080 }], ...spec },
  })

// A volume's class is its own name, or a claim that is pending in another test could take it.
const storage = (volumeName = '') => ({
  accessModes: ['ReadWriteOnce'],
  storageClassName: volumeName,
})

export const claim = (name, spec?, annotations?) =>
  object(
    'v1',
    'PersistentVolumeClaim',
    name,
    {
      spec: { ...storage(spec?.volumeName), resources: { requests: { storage: '1Mi' } }, ...spec },
    },
    annotations,
  )

export const volume = (name, spec?) =>
  object('v1', 'PersistentVolume', name, {
    spec: {
      ...storage(name),
      capacity: { storage: '1Mi' },
      hostPath: { path: `/run/${name}` },
      ...spec,
    },
  })

export function ingress(name, host = 'shop.example.test') {
  const path = {
    path: '/',
    pathType: 'Prefix',
    backend: { service: { name, port: { number: 8080 } } },
  }
  return object('networking.k8s.io/v1', 'Ingress', name, {
    spec: { rules: [{ host, http: { paths: [path] } }] },
  })
}

/** Defines the kind Widget in a group, with these properties in its spec. */
export function crd(group, properties = {}, annotations?) {
  const status = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }
  const schema = {
    openAPIV3Schema: {
      type: 'object',
      properties: { spec: { type: 'object', properties }, status },
    },
  }
  const versions = [
    { name: 'v1', served: true, storage: true, subresources: { status: {} }, schema },
  ]
  const spec = {
    group,
    scope: 'Namespaced',
    names: { plural: 'widgets', kind: 'Widget' },
    versions,
  }
  return object(
    'apiextensions.k8s.io/v1',
    'CustomResourceDefinition',
    `widgets.${group}`,
    { spec },
    annotations,
  )
}

export const widget = (group, name, spec = {}, annotations?) =>
  object(`${group}/v1`, 'Widget', name, { spec }, annotations)

export const ALL_RIGHTS = [{ apiGroups: ['*'], resources: ['*'], verbs: ['*'] }]

export const role = (name, rules) => object('rbac.authorization.k8s.io/v1', 'Role', name, { rules })

export function roleBinding(name, subject) {
  const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name }
  return object('rbac.authorization.k8s.io/v1', 'RoleBinding', name, {
    roleRef,
    subjects: [subject],
  })
}

/** A Deployment with no pods, and the rights that make it look like an operator. */
export function operator(name) {
  const binding = roleBinding(name, { kind: 'ServiceAccount', name })
  return [deployment(name, { spec: { replicas: 0 }, pod: { serviceAccountName: name } }), binding]
}

/** A StatefulSet whose pods each get a claim `data-NAME-ORDINAL` of this storage class. */
export function database(name, storageClassName, options = {}) {
  const { metadata, spec } = claim('data', { storageClassName })
  return statefulSet(name, {
    ...options,
    spec: { volumeClaimTemplates: [{ metadata, spec }], ...options.spec },
  })
}
