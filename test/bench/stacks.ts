// Times a stack beside `helmfile sync` with `wait` and `atomic`, and measures a large one's memory.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dump } from 'js-yaml'
import { assertStatus, isRolledOut } from '../support/assertions.ts'
import { hook, job } from '../support/manifests.ts'
import { measure } from './measure.ts'
import { DELAY_MS, median } from './speed.ts'
import { printTable, verdict } from './table.ts'
import { app, pages, times } from './workloads.ts'

const MOST_MEGABYTES = 400
const MIGRATION = job('migrate', { run: 'sleep 1', annotations: hook('pre-install,pre-upgrade') })

/** Five releases, with one chain of three. `web` is the leaf that changes. */
const shop = (version) => ({
  db: { chart: app('db', 1) },
  api: { chart: [...app('api', 1), MIGRATION], needs: ['db'] },
  web: { chart: app('web', version), needs: ['api'] },
  cache: { chart: app('cache', 1) },
  worker: { chart: app('worker', 1) },
})

const STAGES = [
  { name: 'install', version: 1, target: 0.8 },
  { name: 'one leaf changed', version: 2, target: 0.5 },
  { name: 'no change', version: 2, target: 0.5 },
]

function action(t, stack) {
  const inputs = { stack: t.stack(stack), release: undefined, timeout: '5m' }
  return () => t.deploy(undefined, { inputs })
}

function helmfile(t, stack) {
  const releases = Object.entries(stack).map(([name, { chart, needs }]) => ({
    ...{ name, needs, namespace: t.namespace },
    chart: t.chart(chart),
  }))
  const helmDefaults = { wait: true, atomic: true, timeout: 300, createNamespace: false }
  const file = t.file('helmfile.yaml', dump({ helmDefaults, releases }, { skipInvalid: true }))
  const env = { HELMFILE_UPGRADE_NOTICE_DISABLED: 'true' }
  return () =>
    t.spawn(process.env.STEADY_HELM_TEST_HELMFILE, ['sync', '--file', file], { env }).finished
}

async function timeStages(t, prepare) {
  const seconds = []
  t.proxy.delay = DELAY_MS
  for (const { version } of STAGES) {
    const deploy = prepare(t, shop(version))
    const started = performance.now()
    assert((await deploy()).ok, 'The verdict was wrong')
    seconds.push((performance.now() - started) / 1000)
    await t.until(async () => (await t.list('deployments')).every(isRolledOut))
  }
  return seconds
}

export async function compareStacks({ rounds, majors }) {
  const rows = []
  for (const major of majors) {
    const samples = new Map([action, helmfile].map((prepare) => [prepare, []]))
    for (let round = 0; round < rounds; round++) {
      for (const prepare of round % 2 ? [action, helmfile] : [helmfile, action]) {
        const seconds = await measure(major, (t) => timeStages(t, prepare))
        samples.get(prepare).push(seconds)
        console.error(
          `stack, ${prepare.name} on Helm ${major}: ${seconds.map((one) => one.toFixed(2))}`,
        )
      }
    }
    for (const [index, { name, target }] of STAGES.entries()) {
      const [ours, theirs] = [...samples.values()].map((all) =>
        median(all.map((one) => one[index])),
      )
      const share = (ours / theirs).toFixed(2)
      rows.push({
        ...{
          Stack: name,
          Helm: major,
          'helmfile (s)': theirs.toFixed(1),
          'Action (s)': ours.toFixed(1),
        },
        ...{ Share: share, 'At most': target, Target: verdict(Number(share) <= target) },
      })
    }
  }
  printTable(rows)
}

async function deployThirty(t) {
  const USAGE_FILE = join(t.dir, 'usage.json')
  const nodeArgs = ['--import', import.meta.resolve('./record-usage.mjs')]
  const chartOf = (name, version) => [
    ...app(name, version),
    ...pages(10).map((page) => ({ ...page, metadata: { name: `${name}-${page.metadata.name}` } })),
  ]
  const rows = []
  for (const [index, stage] of ['install', 'upgrade'].entries()) {
    const releases = times(30, (number) => [
      `app-${number}`,
      { chart: chartOf(`app-${number}`, index + 1) },
    ])
    const result = await t.deploy(undefined, {
      stack: Object.fromEntries(releases),
      env: { USAGE_FILE },
      nodeArgs,
    })
    assertStatus(result, 'deployed')
    const { megabytes } = JSON.parse(readFileSync(USAGE_FILE, 'utf8'))
    rows.push({
      ...{ 'Thirty releases': stage, Helm: t.helmMajor, 'Time (s)': result.seconds.toFixed(1) },
      'Own peak RSS (MB)': megabytes.toFixed(0),
      [`Under ${MOST_MEGABYTES} MB`]: verdict(megabytes < MOST_MEGABYTES),
    })
  }
  return rows
}

export async function measureLargeStack({ majors }) {
  printTable(await measure(majors.at(-1), deployThirty))
}
