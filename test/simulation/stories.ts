// The jobs that the simulation disturbs, and the objects of their charts.
const object = (apiVersion, kind, name, rest?, annotations?) => ({
  apiVersion,
  kind,
  metadata: { name, annotations },
  ...rest,
})

/** Its pods crash with the tag `broken`, and cannot start with `not valid`. */
export function deployment(name, tag, annotations?) {
  const labels = { app: name }
  const containers = [{ name: 'app', image: `app:${tag}`, readinessProbe: {} }]
  const template = { metadata: { labels }, spec: { containers } }
  const spec = { replicas: 1, selector: { matchLabels: labels }, template }
  return object('apps/v1', 'Deployment', name, { spec }, annotations)
}

export const web = (tag) => deployment('web', tag)
export const config = (name, data = { a: 'b' }) => object('v1', 'ConfigMap', name, { data })
export const pvc = (name) => object('v1', 'PersistentVolumeClaim', name, { spec: {} })
export const database = (name) => object('example.test/v1', 'Database', name, { spec: {} })

export const workflow = (name) => object('example.test/v1', 'Workflow', name, { spec: {} })

/** A Job that takes `seconds`, and ends with `exitCode`. */
export function hook(event, { seconds = 1, exitCode = 0, policy, spec, metadata } = {}) {
  const annotations = { 'helm.sh/hook': event, 'helm.sh/hook-delete-policy': policy }
  const command = ['sh', '-c', `sleep ${seconds}; exit ${exitCode}`]
  const containers = [{ name: 'app', image: 'hook:1', command }]
  const template = { spec: { restartPolicy: 'Never', containers } }
  const job = object('batch/v1', 'Job', event, { spec: { template, ...spec } }, annotations)
  return { ...job, metadata: { ...job.metadata, ...metadata } }
}

const ROLLBACK_HOOKS = [hook('pre-rollback', { policy: 'hook-succeeded' }), hook('post-rollback')]
const NAMELESS = { name: undefined, generateName: 'migrate-' }
const SERVICE = object('v1', 'Service', 'web', { spec: {} })

/** A Deployment behind a Service, which reads a ConfigMap that holds its tag too. */
export function served(tag) {
  const app = web(tag)
  app.spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: 'settings' } }]
  const spec = { selector: { app: 'web' }, ports: [{ port: 80 }] }
  return [config('settings', { tag: `${tag}` }), { ...SERVICE, spec }, app]
}

/** What every step of the simulation is given, unless it says otherwise. */
export const INPUTS = { timeout: '12s', 'abandoned-after': '1m', 'delete-data': true }
const VERIFIED = { 'verify-urls': 'service/web:80/health', 'verify-timeout': '6s' }
export const TRIED = { ...VERIFIED, 'trial-pod': true }
export const AWAITS_JOB = { 'rollback-on-job-failure': true }

/**
 * The charts that others deploy to each release. The next run's asks for all data that the stories
 * have, so that it has no reason to delete any.
 */
export const LATER_CHARTS = {
  shop: { hotfix: [web('hotfix')], next: [pvc('data'), web('next'), database('db')] },
  api: { hotfix: [deployment('api', 'hotfix')], next: [deployment('api', 'next')] },
}

/**
 * A story is a job of `steps`, or one step itself. A step's release is `given` these charts first,
 * and the step `ends` with that status if it is left in peace. `neighbours` are in no step.
 */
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
    inputs: { test: true },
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
    prepare: ({ cluster }) => cluster.controllers.kubelet.breakImage('app:1'),
    chart: [web('broken')],
    ends: 'rolled-back',
  },
  'a migration that outlasts the timeout': {
    given: [[web(1)]],
    chart: [web(2), hook('pre-upgrade', { seconds: 45, metadata: NAMELESS })],
    inputs: { timeout: '25s' },
    ends: 'rolled-back',
  },
  'a first install of a bad image': {
    given: [],
    chart: [config('new'), pvc('data'), web('not valid'), hook('pre-install')],
    ends: 'removed',
  },
  'a verified upgrade that drops data': {
    given: [[SERVICE, pvc('data'), web(1)]],
    chart: [SERVICE, web(2)],
    inputs: { ...VERIFIED, 'stable-for': '4s' },
    ends: 'deployed',
  },
  'an upgrade that is ready, but fails its checks': {
    given: [[SERVICE, pvc('data'), web(1)]],
    chart: [SERVICE, web('erroring'), hook('post-upgrade')],
    inputs: VERIFIED,
    ends: 'rolled-back',
  },
  'an upgrade whose job succeeds': {
    given: [[config('old'), pvc('data'), web(1)]],
    chart: [web(2)],
    inputs: AWAITS_JOB,
    ends: 'deployed',
  },
  'an upgrade whose job fails': {
    given: [[config('old'), pvc('data'), web(1), ...ROLLBACK_HOOKS]],
    chart: [config('new'), web('untested'), hook('pre-upgrade')],
    inputs: AWAITS_JOB,
    restOfJob: () => 'failure',
    ends: 'rolled-back',
  },
  'a first install whose job fails': {
    given: [],
    chart: [config('new'), web('untested')],
    inputs: AWAITS_JOB,
    restOfJob: () => 'failure',
    ends: 'removed',
  },
  'an upgrade that passes its trial': {
    given: [[config('old'), ...served(1)]],
    chart: [config('new'), ...served(2), hook('pre-upgrade')],
    inputs: TRIED,
    ends: 'deployed',
  },
  'an upgrade that fails its trial': {
    given: [[config('old'), ...served(1)]],
    chart: [config('new'), ...served('erroring')],
    inputs: TRIED,
    ends: 'rolled-back',
  },
  'action: rollback': {
    given: [
      [config('old'), web(1), ...ROLLBACK_HOOKS],
      [config('new'), pvc('data'), web(2)],
    ],
    inputs: { action: 'rollback' },
    ends: 'deployed',
  },
  'a job of two releases, whose second crashes': {
    // Its names begin as those of the first release do.
    neighbours: {
      'shop-admin': [config('new-admin'), pvc('data-admin'), deployment('web-admin', 1)],
    },
    steps: [
      {
        given: [[pvc('data'), web(1)]],
        chart: [config('new'), web('untested')],
        inputs: AWAITS_JOB,
        ends: 'rolled-back',
      },
      {
        given: [[deployment('api', 1)]],
        chart: [deployment('api', 'broken', { 'steady-helm/allowed-restarts': '1' })],
        inputs: { release: 'api' },
        ends: 'rolled-back',
      },
    ],
    // If a person's upgrade stands in for the second step's, the job must still fail.
    restOfJob: () => 'failure',
  },
}
