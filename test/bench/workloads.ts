// What is timed. `target` is the most that the action may take of the faster plain Helm's time.
import { CRASH, configMap, deployment, serveAfter, service } from '../support/manifests.ts'

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
export const app = (name, version) => [
  deployment(name, { version, run: serveAfter(3) }),
  service(name),
]
export const pages = (count) =>
  times(count, (index) => configMap(`page-${index}`, { text: 'x'.repeat(500) }))

const large = (version) => [...app('web', version), ...pages(300)]
// Most charts put their version into a label on every object.
const relabelled = (version) =>
  large(version).map((item) => ({
    ...item,
    metadata: { ...item.metadata, labels: { 'helm.sh/chart': `shop-${version}` } },
  }))

export const workloads = [
  { name: '300-one-changed', chart: large, target: 0.3 },
  { name: '300-relabelled', chart: relabelled, target: 0.3 },
  { name: '300-first-install', chart: large, installs: true, target: 0.5 },
  {
    name: 'twenty-deployments',
    chart: (version) => times(20, (index) => app(`web-${index}`, version)).flat(),
    target: 0.8,
  },
  { name: 'one-deployment', chart: (version) => app('web', version), target: 1 },
  {
    name: 'crash-loop',
    chart: (version) =>
      version === 1 ? app('web', 1) : [deployment('web', { version, run: CRASH }), service('web')],
    fails: true,
    target: 0.16,
  },
  { name: 'far-away-relabelled', chart: relabelled, delay: 200, rounds: 1 },
]
