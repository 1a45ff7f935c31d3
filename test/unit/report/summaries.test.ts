// Whole summaries, as files that a Markdown viewer can show. After a change, look at the difference:
// node --test --test-update-snapshots test/unit/report/summaries.test.ts
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { summaryOf } from '../../../src/report/summary.ts'

const REPOSITORY = 'https://github.com/acme/shop'
function version(revision, commit, more?) {
  const [app, proxy] = [`registry.example.com/shop:${commit.repeat(6).slice(0, 40)}`, 'nginx:1.29']
  return {
    ...{ revision, commit, commitUrl: `${REPOSITORY}/commit/${commit}` },
    ...{ chart: 'shop 1.4.0', actor: 'octocat', runUrl: `${REPOSITORY}/actions/runs/${revision}` },
    ...{ images: [proxy, app], imagesByObject: { 'Deployment/web': [proxy, app] } },
    ...more,
  }
}
const GOOD = version(5, '1a2b3c4', { actor: 'dependabot[bot]' })
const BAD = version(6, '9f8e7d6', { chart: 'shop 1.5.0' })
const BACK = { ...GOOD, revision: 7, rollback: { to: 5, actor: 'octocat', runUrl: BAD.runUrl } }
const span = (stage, name, start, end, hasFailed = false) => ({
  stage,
  name,
  start,
  end,
  hasFailed,
})
const row = (kind, name, state, message = '', seconds?) => ({ kind, name, state, message, seconds })
const impact = (object, availableBefore, fewestAvailable, secondsDown = 0) => ({
  object,
  availableBefore,
  fewestAvailable,
  secondsDown,
  isStillDown: false,
})
const change = (kind, name, more?) => ({ change: 'changed', kind, name, ...more })
const PREPARE = [span('prepare', 'queue', 0.3, 12), span('prepare', 'plan', 12, 13.5)]
const CONFIG_MAPS = Array.from({ length: 12 }, (_, index) =>
  row('ConfigMap', `page-${index}`, 'applied'),
)
const DRIFT = [
  {
    ...{ kind: 'Deployment', name: 'web', isDeleted: false, fields: ['spec.replicas'] },
    changedBy: [
      { manager: 'kubectl-edit', time: '2026-03-02T08:00:00Z', fields: ['spec.replicas'] },
    ],
    advice: 'To keep the change, put it in the chart or its values. To undo it, deploy',
  },
  {
    kind: 'ConfigMap',
    name: 'page',
    isDeleted: true,
    fields: [],
    advice: 'A deploy creates it again',
  },
]
const UNDO_SCALING = change('Deployment', 'web', {
  drift: true,
  diff: '@@ -6,2 +6,2 @@\n spec:\n-  replicas: 8\n+  replicas: 3',
})
const BASE = {
  ...{ action: 'deploy', release: 'shop', namespace: 'prod', cluster: 'eu-west' },
  ...{ reason: '', changed: false, warnings: [], remarks: [], timeline: [], blips: 0, seconds: 2 },
}
const START_ERROR =
  'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: exec: "/worker": no such file or directory'

const OUTCOMES = {
  'rolled-back': {
    ...{
      status: 'rolled-back',
      revision: 7,
      rolledBackTo: 5,
      healthy: true,
      seconds: 96,
      blips: 1,
    },
    reason:
      'Deployment/web: container app ran out of memory (OOMKilled, exit code 137; its memory limit is 128Mi), 3 failed starts (CrashLoopBackOff)',
    ...{ failed: BAD, live: BACK },
    impact: { workloads: [impact('Deployment/web', 3, 2), impact('Deployment/worker', 1, 0, 58)] },
    hooksRun: [
      { hook: 'Job/migrate', isCertain: true, log: 'applying 0042_drop_old_orders\ndone' },
    ],
    notUndone: ['Hook Job/migrate ran. Its changes were not rolled back.'],
    removed: ['ConfigMap/new'],
    evidence: [
      {
        ...{ object: 'Deployment/web', pods: ['web-5fd59457bd-nzr84'] },
        containers: [
          'app: waiting (CrashLoopBackOff), last exit code 137 (OOMKilled), its memory limit is 128Mi, restarts: 2',
        ],
        events: [
          'Unhealthy: Readiness probe failed: connection refused (4 times)',
          'BackOff: Back-off restarting failed container app (7 times)',
        ],
        log: {
          container: 'app',
          text: `starting\n${'loading a product\n'.repeat(20)}warming the cache`,
        },
      },
      {
        ...{ object: 'Deployment/worker', pods: ['worker-a', 'worker-b'] },
        containers: [`worker: terminated, exit code 128 (StartError: ${START_ERROR})`],
        events: [`Failed: Error: ${START_ERROR} (3 times)`],
      },
    ],
    objects: [...CONFIG_MAPS, row('Deployment', 'web', 'waiting', '1 of 3 replicas updated')],
    objectsAfter: [row('Deployment', 'web', 'ready', '3 of 3 replicas available', 4.1)],
    changes: [change('Deployment', 'web')],
    timeline: [
      ...PREPARE,
      span('deploy', 'hook Job/migrate', 14, 25),
      span('deploy', 'apply', 25, 26),
      span('deploy', 'Deployment/web', 26, 78, true),
      span('deploy', 'Deployment/worker', 26, 78, true),
      span('rollback', 'rollback', 79, 95),
      span('rollback', 'Deployment/web', 81, 85),
      span('rollback', 'Deployment/worker', 81, 94),
    ],
  },
  deployed: {
    ...{
      status: 'deployed',
      revision: 6,
      before: GOOD,
      live: BAD,
      seconds: 50,
      url: 'https://shop.example.com',
    },
    impact: { workloads: [impact('Deployment/web', 3, 3)], isPartial: true },
    checks: [{ name: 'https://shop.example.com/health', result: 'passed', detail: 'answered 200' }],
    objects: [
      row('Deployment', 'web', 'ready', '3 of 3 replicas available', 20),
      row('Service', 'web', 'applied'),
    ],
    restarted: ['Deployment/worker'],
    drift: DRIFT.slice(1),
    changes: [
      change('Deployment', 'web'),
      change('ConfigMap', 'page', { change: 'added', drift: true }),
    ],
    timeline: [
      ...PREPARE,
      span('deploy', 'Deployment/web', 14, 34),
      span('deploy', 'Gantt/title: x; %%{init}%% #', 14, 14),
      span('verify', 'verify', 34, 49),
    ],
  },
  status: {
    ...{ action: 'status', status: 'reported', revision: 7, live: BACK, healthy: true },
    objects: [row('Deployment', 'web', 'ready', '8 of 8 replicas available')],
    ...{ drift: DRIFT, changes: [UNDO_SCALING] },
    history: [
      { ...BACK, status: 'deployed', time: '2026-03-02T03:12:40Z' },
      {
        ...BAD,
        status: 'failed',
        time: '2026-03-02T03:11:05Z',
        cause: 'Deployment/web: container app ran out of memory',
      },
      { ...GOOD, status: 'superseded', time: '2026-03-01T09:30:00Z' },
      {
        revision: 4,
        chart: 'shop 1.3.0',
        images: [],
        imagesByObject: {},
        status: 'superseded',
        time: '2026-02-20T14:00:00Z',
      },
    ],
  },
  'rollback-dry-run': {
    ...{ action: 'rollback', status: 'planned', changed: true, live: BAD, target: GOOD },
    planId: '0a1b2c3d-0123456789abcdef01234567',
    drift: DRIFT.slice(0, 1),
    changes: [
      UNDO_SCALING,
      change('Service', 'old', { change: 'removed', diff: '@@ -1 +0,0 @@\n-kind: Service' }),
      change('Secret', 'key', {
        change: 'removed',
        kept: true,
        diff: '@@ -1 +0,0 @@\n-kind: Secret',
      }),
    ],
    overview: {
      podsReplaced: ['Deployment/web', 'Deployment/worker'],
      imageChanges: ['Deployment/web', 'Deployment/worker'].map((object) => ({
        object,
        from: 'shop:2',
        to: 'shop:1',
      })),
      hooksToRun: [{ hook: 'Job/migrate-down', events: ['pre-rollback'] }],
      adopted: [],
      driftUndone: DRIFT.slice(0, 1),
    },
  },
  refused: { status: 'refused', reason: '"chart" is required.', cluster: undefined },
}

describe('the summary', () => {
  for (const [name, outcome] of Object.entries(OUTCOMES)) {
    it(name, (t) =>
      t.assert.fileSnapshot(
        summaryOf({ ...BASE, ...outcome }),
        join(import.meta.dirname, 'summaries', `${name}.md`),
        { serializers: [(text) => text] },
      ),
    )
  }
})
