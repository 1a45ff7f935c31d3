// The runs that the simulation disturbs. `ends` is the status of one that is left in peace.
const object = (apiVersion, kind, name, rest?, annotations?) => ({
  apiVersion,
  kind,
  metadata: { name, annotations },
  ...rest,
})
const template = (image) => ({ spec: { containers: [{ name: 'app', image, readinessProbe: {} }] } })

export const web = (tag) =>
  object('apps/v1', 'Deployment', 'web', {
    spec: { replicas: 1, template: template(`app:${tag}`) },
  })
export const config = (name, data = { a: 'b' }) => object('v1', 'ConfigMap', name, { data })
export const pvc = (name) => object('v1', 'PersistentVolumeClaim', name, { spec: {} })
export const database = (name) => object('example.test/v1', 'Database', name, { spec: {} })

export const workflow = (name) => object('example.test/v1', 'Workflow', name, { spec: {} })

/** A Job that takes `seconds`, and ends as `result`. */
export function hook(event, { seconds = 1, result = 'Complete', policy, spec, metadata } = {}) {
  const annotations = {
    'helm.sh/hook': event,
    'helm.sh/hook-delete-policy': policy,
    seconds: `${seconds}`,
    result,
  }
  const job = object(
    'batch/v1',
    'Job',
    event,
    { spec: { template: template('app:1'), ...spec } },
    annotations,
  )
  return { ...job, metadata: { ...job.metadata, ...metadata } }
}

const ROLLBACK_HOOKS = [hook('pre-rollback', { policy: 'hook-succeeded' }), hook('post-rollback')]
const NAMELESS = { name: undefined, generateName: 'migrate-' }

const VERIFIED = { verify: { stableFor: 4000, urls: ['service/web:80/health'], timeout: 6000 } }
const SERVICE = object('v1', 'Service', 'web', { spec: {} })
export const inJob = (status) => ({
  settings: { rollbackOnJobFailure: true },
  restOfJob: () => status,
})

export const STORIES = {
  'a good upgrade that drops data': {
    given: [[config('old'), pvc('data'), web(1)]],
    chart: [
      config('new'),
      web(2),
      hook('pre-upgrade', { spec: { ttlSecondsAfterFinished: 0 } }),
      hook('post-upgrade'),
    ],
    ends: 'deployed',
  },
  'a good upgrade with tests': {
    given: [[web(1)]],
    chart: [web(2), hook('test')],
    settings: { test: true },
    ends: 'deployed',
  },
  'a broken upgrade that adds and drops data': {
    given: [[config('both', { v: '1' }), pvc('data'), web(1), ...ROLLBACK_HOOKS]],
    chart: [
      config('both', { v: '2', more: 'x' }),
      config('new'),
      web('broken'),
      database('db'),
      hook('pre-upgrade'),
    ],
    ends: 'rolled-back',
  },
  'a broken upgrade over a revision that is down too': {
    given: [[web(1)]],
    prepare: ({ cluster }) => cluster.breakImage('app:1'),
    chart: [web('broken')],
    ends: 'rolled-back',
  },
  'a migration that outlasts the timeout': {
    given: [[web(1)]],
    chart: [web(2), hook('pre-upgrade', { seconds: 45, metadata: NAMELESS })],
    settings: { timeout: 25_000 },
    ends: 'rolled-back',
  },
  'a broken first install': {
    given: [],
    chart: [config('new'), pvc('data'), web('broken'), hook('pre-install')],
    ends: 'removed',
  },
  'a verified upgrade that drops data': {
    given: [[SERVICE, pvc('data'), web(1)]],
    chart: [SERVICE, web(2)],
    settings: VERIFIED,
    ends: 'deployed',
  },
  'an upgrade that is ready, but fails its checks': {
    given: [[SERVICE, pvc('data'), web(1)]],
    chart: [SERVICE, web('erroring'), hook('post-upgrade')],
    settings: { verify: { ...VERIFIED.verify, stableFor: 0 } },
    ends: 'rolled-back',
  },
  'an upgrade whose job succeeds': {
    given: [[config('old'), pvc('data'), web(1)]],
    chart: [web(2)],
    ...inJob('success'),
    ends: 'deployed',
  },
  'an upgrade whose job fails': {
    given: [[config('old'), pvc('data'), web(1), ...ROLLBACK_HOOKS]],
    chart: [config('new'), web('untested'), hook('pre-upgrade')],
    ...inJob('failure'),
    ends: 'rolled-back',
  },
  'a first install whose job fails': {
    given: [],
    chart: [config('new'), web('untested')],
    ...inJob('failure'),
    ends: 'removed',
  },
  'action: rollback': {
    given: [
      [config('old'), web(1), ...ROLLBACK_HOOKS],
      [config('new'), pvc('data'), web(2)],
    ],
    action: 'rollback',
    ends: 'deployed',
  },
}
