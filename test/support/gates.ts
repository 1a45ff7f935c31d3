// Objects that hold a run at a known point until the scenario lets it go on, so that nothing
// depends on timing.
import { CRASH, job, service } from './manifests.ts'

/** A LoadBalancer with no address: it keeps any wait open, Helm's too, and costs no pod. */
export const gate = () =>
  service('gate', { type: 'LoadBalancer', allocateLoadBalancerNodePorts: false })

export const openGate = (t) =>
  t.patch('service/gate/status', {
    status: { loadBalancer: { ingress: [{ hostname: 'gate.example.test' }] } },
  })

/** A Job that runs until `letGo`, and then runs `then`. */
export const heldJob = (name, { then = 'true', ...options } = {}) =>
  job(name, { run: `until [ -e /tmp/go ]; do sleep 0.5; done; sleep 1; ${then}`, ...options })

/** Resolves with a Job's pod, once that runs. */
export function runningPod(t, jobName, run?) {
  const isIt = ({ metadata, status }) =>
    metadata.labels?.['job-name'] === jobName && status.phase === 'Running'
  return t.until(async () => (await t.list('pods')).find(isIt), run)
}

export async function letGo(t, jobName, run?) {
  const { metadata } = await runningPod(t, jobName, run)
  await t.kubectl('exec', metadata.name, '--', 'touch', '/tmp/go')
}

/** Keeps the wait open until `blowFuse` fails the release. */
export const fuse = () => heldJob('fuse', { then: CRASH })
export const blowFuse = (t, run?) => letGo(t, 'fuse', run)

/**
 * Follows a Job that runs now. The function given back says whether this very Job has run to its
 * end.
 */
export async function follow(t, jobName) {
  const uid = await t.uid(`job/${jobName}`)
  const jobs = await t.record('jobs')
  return async () =>
    (await jobs()).some(({ metadata, status }) => metadata.uid === uid && status.succeeded > 0)
}

/**
 * The function given back lists the name of each Job that there is now or has been created since.
 */
export async function jobsCreated(t) {
  const jobs = await t.record('jobs')
  return async () => [
    ...new Map((await jobs()).map(({ metadata }) => [metadata.uid, metadata.name])).values(),
  ]
}
