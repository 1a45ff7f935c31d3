// What is timed, and the targets. `ratio` is the most that the action may take of the time of the
// Helm named by `against`; `lag` is the most seconds between the end of the last rollout and the
// end of the action.
import { CRASH, configMap, deployment, serveAfter, service } from '../support/manifests.ts'

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
export const app = (name, version) => [
  deployment(name, { version, run: serveAfter(3) }),
  service(name),
]
export const pages = (count) =>
  times(count, (index) => configMap(`page-${index}`, { text: 'x'.repeat(500) }))

export const workloads = [
  {
    name: 'crash-loop',
    chart: (version) =>
      version === 1 ? app('web', 1) : [deployment('web', { version, run: CRASH }), service('web')],
    fails: true,
    target: { ratio: 0.2, against: 'faster' },
  },
  {
    name: 'twenty-deployments',
    chart: (version) => times(20, (index) => app(`web-${index}`, version)).flat(),
    target: { ratio: 1, against: 'faster', lag: 1 },
  },
  {
    name: 'one-deployment',
    chart: (version) => app('web', version),
    target: { ratio: 1.25, against: 'faster', lag: 0.5 },
  },
  {
    name: '300-objects',
    chart: (version) => [...app('web', version), ...pages(300)],
    target: { ratio: 1.05, against: 'same' },
  },
]
