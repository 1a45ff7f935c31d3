// A version bump of packaged charts from a folder, such as those that `helm pull` gives. The test
// cluster lacks their images, so nobody waits for pods, and what is left is each tool's own time.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { object } from '../support/manifests.ts'
import { RELEASE } from '../support/sandbox.ts'

/** The values keep a chart from running a Job, and from leaving anything behind. */
const KNOWN = {
  podinfo: { target: 1.25 },
  'argo-rollouts': { target: 0.8, set: ['keepCRDs=false'] },
  'cert-manager': {
    target: 0.6,
    set: [
      'crds.enabled=true',
      'crds.keep=false',
      'startupapicheck.enabled=false',
      'webhook.validatingWebhookConfiguration.namespaceSelector.matchLabels.none=none',
    ],
  },
  'argo-cd': { target: 0.7, set: ['crds.keep=false', 'redisSecretInit.enabled=false'] },
  'kube-prometheus-stack': {
    target: 0.5,
    set: [
      'grafana.enabled=false',
      'prometheusOperator.admissionWebhooks.enabled=false',
      'prometheusOperator.tls.enabled=false',
    ],
  },
}

async function installAndBump(t, archive, set) {
  const chart = join(t.dir, 'chart')
  mkdirSync(chart)
  execFileSync('tar', [
    '--extract',
    '--strip-components=1',
    '--file',
    archive,
    '--directory',
    chart,
  ])
  // With no room for pods, the kubelet spends no time on missing images.
  await t.create(object('v1', 'ResourceQuota', 'no-pods', { spec: { hard: { pods: '0' } } }))
  await t.until(async () => (await t.get('resourcequota/no-pods')).status?.used)
  t.defer(() => t.helm('uninstall', RELEASE, '--no-hooks', '--ignore-not-found'))
  await t.helm('install', RELEASE, chart, ...set.map((one) => `--set=${one}`))
  const file = join(chart, 'Chart.yaml')
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^version: .*/m, 'version: 999.0.0'))
  return chart
}

export function publicCharts(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.tgz'))
    .map((file) => {
      const name = file.replace(/(-v?\d+\.\d+.*)?\.tgz$/, '')
      const { target, set = [] } = KNOWN[name] ?? {}
      const prepare = (t) => installAndBump(t, join(folder, file), set)
      return { name: `chart-${name}`, prepare, set, waits: false, target }
    })
}
