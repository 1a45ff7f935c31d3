// Times the action beside plain Helm's own wait and rollback. The action's time includes its post
// step.
import assert from 'node:assert/strict'
import { assertRuns, isRolledOut } from '../support/assertions.ts'
import { RELEASE } from '../support/sandbox.ts'
import { measure } from './measure.ts'
import { printTable, verdict } from './table.ts'

export const DELAY_MS = 50
const TIMEOUT = '5m'

function action(t, chart, { set = [], waits = true }) {
  const inputs = { timeout: TIMEOUT, set: set.join('\n'), ...(!waits && { 'wait-exclude': '*/*' }) }
  return t.deploy(chart, { inputs })
}

function helm(t, chart, { set = [], waits = true }) {
  const safeguards = [t.helmMajor === 3 ? '--atomic' : '--rollback-on-failure', '--wait-for-jobs']
  return t.spawn('helm', [
    ...['upgrade', '--install', RELEASE, chart, '--namespace', t.namespace],
    ...['--timeout', TIMEOUT, '--cleanup-on-fail'],
    ...(waits ? safeguards : []),
    ...set.map((one) => `--set=${one}`),
  ]).finished
}

const contendersOn = (major) => [
  { name: `Helm ${major}`, major, deploy: helm },
  { name: `action on Helm ${major}`, major, deploy: action },
]

/** Installs version 1 of a made-up chart, and gives the folder of version 2. */
async function prepareMadeUp(t, { chart, crds, installs }) {
  if (!installs) await t.given(chart(1, t.group), { crds: crds?.(t.group) })
  return t.chart(chart(2, t.group))
}

async function timeUpgrade(t, workload, deploy) {
  const { chart, prepare = prepareMadeUp, installs, fails = false, delay = DELAY_MS } = workload
  const folder = await prepare(t, workload)
  const names = (chart?.(1, t.group) ?? []).flatMap(({ kind, metadata }) =>
    kind === 'Deployment' ? [metadata.name] : [],
  )
  const rolling = new Set(names)
  const isLast = (live) =>
    live.metadata.generation > (installs ? 0 : 1) &&
    isRolledOut(live) &&
    rolling.delete(live.metadata.name) &&
    rolling.size === 0
  const rolledOut = names[0] && t.when('deployments', isLast).then(() => performance.now())
  t.proxy.delay = delay

  const started = performance.now()
  const { ok } = await deploy(t, folder, workload)
  const ended = performance.now()

  assert.equal(ok, !fails, 'The verdict was wrong')
  const lag = fails || !rolledOut ? NaN : (ended - (await rolledOut)) / 1000
  if (names[0]) await assertRuns(t, fails ? 1 : 2, `deployment/${names[0]}`)
  return { seconds: (ended - started) / 1000, lag, requests: t.proxy.requests.length }
}

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
}

/**
 * The contenders take turns, in an order that shifts each round, so that a busy spell is shared
 * among them.
 */
async function race(workload, { rounds, majors }) {
  const contenders = majors
    .flatMap(contendersOn)
    .map((contender) => ({ ...contender, samples: [] }))
  const sample = async ({ name, major, deploy, samples }) => {
    samples.push(await measure(major, (t) => timeUpgrade(t, workload, deploy)))
    console.error(`${workload.name}, ${name}: ${samples.at(-1).seconds.toFixed(2)} s`)
  }
  // On a failure plain Helm only sits out the timeout, so it does that once, beside the others'
  // turns.
  const sitsOut = ({ deploy }) => workload.fails && deploy === helm
  const idlers = Promise.all(contenders.filter(sitsOut).map(sample))
  const racers = contenders.filter((contender) => !sitsOut(contender))
  for (let round = 0; round < (workload.rounds ?? rounds); round++) {
    for (let turn = 0; turn < racers.length; turn++) {
      await sample(racers[(turn + round) % racers.length])
    }
  }
  await idlers
  return contenders.map((contender) => {
    const [seconds, lag, requests] = ['seconds', 'lag', 'requests'].map((figure) =>
      median(contender.samples.map((sample) => sample[figure])),
    )
    return { ...contender, seconds, lag, requests }
  })
}

function timeRow(workload, { name, samples, seconds, lag, requests }) {
  const all = samples.map((sample) => sample.seconds)
  return {
    Workload: workload.name,
    By: name,
    Runs: samples.length,
    'Median (s)': seconds.toFixed(2),
    'Range (s)': `${Math.min(...all).toFixed(2)} to ${Math.max(...all).toFixed(2)}`,
    'After the rollout (s)': Number.isNaN(lag) ? '' : lag.toFixed(2),
    Requests: requests,
  }
}

function targetRow({ name, target }, ours, results) {
  const peers = results.filter(({ deploy }) => deploy === helm)
  const share = (ours.seconds / Math.min(...peers.map(({ seconds }) => seconds))).toFixed(2)
  return {
    Workload: name,
    By: ours.name,
    "Share of the faster Helm's time": share,
    'At most': target ?? '',
    Target: target ? verdict(Number(share) <= target) : '',
  }
}

export async function compareSpeed(workloads, options) {
  const timings = []
  const targets = []
  for (const workload of workloads) {
    const results = await race(workload, options)
    timings.push(...results.map((result) => timeRow(workload, result)))
    targets.push(
      ...results
        .filter(({ deploy }) => deploy === action)
        .map((ours) => targetRow(workload, ours, results)),
    )
  }
  printTable(timings)
  printTable(targets)
}
