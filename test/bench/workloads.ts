// What is timed. `target` is the most that the action may take of the faster plain Helm's time.
import {
  CRASH,
  configMap,
  crd,
  deployment,
  secret,
  serveAfter,
  service,
  widget,
} from '../support/manifests.ts'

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

const widgets = (group) => [
  crd(group, {
    rules: {
      type: 'array',
      items: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
    },
  }),
]

export const workloads = [
  { name: '300-one-changed', chart: large, target: 0.21 },
  { name: '300-relabelled', chart: relabelled, target: 0.21 },
  {
    name: '300-added',
    chart: (version) => (version === 1 ? app('web', 1) : large(2)),
    target: 0.25,
  },
  { name: '300-first-install', chart: large, installs: true, target: 0.37 },
  {
    name: 'twenty-deployments',
    chart: (version) => times(20, (index) => app(`web-${index}`, version)).flat(),
    target: 0.6,
  },
  { name: 'one-deployment', chart: (version) => app('web', version), target: 1 },
  {
    name: 'crash-loop',
    chart: (version) =>
      version === 1 ? app('web', 1) : [deployment('web', { version, run: CRASH }), service('web')],
    fails: true,
    target: 0.16,
  },
  {
    name: 'large-secret',
    chart: (version) => {
      const urls = times(
        12_000,
        (index) => `https://user:pw${index}v${version}x@host${index}.test/`,
      )
      return [secret('targets', { list: urls.join('\n') })]
    },
    delay: 0,
    target: 2.5,
  },
  {
    name: 'long-list',
    chart: (version, group) => {
      const rules = times(3000, (index) => ({ match: `path-${index}`, weight: version }))
      return [widget(group, 'one', { rules })]
    },
    crds: widgets,
    delay: 0,
    target: 2.5,
  },
  {
    name: '1500-renamed',
    chart: (version, group) => times(1500, (index) => widget(group, `v${version}-${index}`)),
    crds: widgets,
    delay: 0,
    target: 0.6,
  },
  { name: 'far-away-relabelled', chart: relabelled, delay: 200, rounds: 1 },
]
