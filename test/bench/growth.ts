// How the action's own process grows with the release and with its neighbours. No delay is added
// here.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { assertStatus } from '../support/assertions.ts'
import { isFromHelm } from '../support/fault-proxy.ts'
import { configMap, deployment, secret, service } from '../support/manifests.ts'
import { RELEASE } from '../support/sandbox.ts'
import { measure } from './measure.ts'
import { printTable, verdict } from './table.ts'
import { app, pages, times } from './workloads.ts'

const MOST_MEGABYTES = 250
const SIZES = [
  { objects: 300, neighbours: 0 },
  { objects: 1000, neighbours: 0 },
  { objects: 3000, neighbours: 0 },
  { objects: 300, neighbours: 5000 },
]

/** An object of another release, of a kind that the measured release has too. */
function neighbour(index) {
  const name = `other-${index}`
  const data = { text: 'x'.repeat(4000) }
  const rare = [deployment(name, { spec: { replicas: 0 } }), service(name, { clusterIP: 'None' })]
  const item = rare[index % 20] ?? (index % 2 ? secret(name, data) : configMap(name, data))
  item.metadata.labels = { 'app.kubernetes.io/managed-by': 'Helm' }
  item.metadata.annotations = { 'meta.helm.sh/release-name': `other-${index % 50}` }
  return item
}

/**
 * Whether a request brings whole Secrets that are not picked by name or by this release's label.
 */
function readsOthersSecrets({ method, url, headers }) {
  const { pathname, searchParams } = new URL(url, 'https://localhost')
  const picked =
    searchParams.get('fieldSelector')?.includes('metadata.name=') ||
    searchParams.get('labelSelector')?.includes(RELEASE)
  return (
    method === 'GET' &&
    pathname.endsWith('/secrets') &&
    !picked &&
    !headers.accept?.includes('PartialObjectMetadata')
  )
}

async function upgrade(t, { objects, neighbours }) {
  const chart = (version) => [
    ...app('web', version),
    secret('login', { version: `${version}` }),
    ...pages(objects - 3),
  ]
  await t.helm('install', RELEASE, t.chart(chart(1)))
  await pLimit(8).map(times(neighbours, neighbour), (item) => t.create(item))
  await t.when(
    'deployments',
    ({ metadata, status }) => metadata.name === 'web' && status.availableReplicas,
  )

  const USAGE_FILE = join(t.dir, 'usage.json')
  const nodeArgs = ['--import', import.meta.resolve('./record-usage.mjs')]
  const result = await t.deploy(chart(2), {
    inputs: { timeout: '10m' },
    env: { USAGE_FILE },
    nodeArgs,
  })
  assertStatus(result, 'deployed')

  const { megabytes, cpuSeconds } = JSON.parse(readFileSync(USAGE_FILE, 'utf8'))
  const own = t.proxy.requests.filter((request) => !isFromHelm(request))
  return {
    Helm: t.helmMajor,
    Objects: objects,
    "Others' objects": neighbours,
    'Time (s)': result.seconds.toFixed(1),
    'Own CPU (s)': cpuSeconds.toFixed(1),
    'Own requests': own.length,
    "Helm's requests": t.proxy.requests.length - own.length,
    "Reads of others' Secrets": own.filter(readsOthersSecrets).length,
    'Own peak RSS (MB)': megabytes.toFixed(0),
    [`Under ${MOST_MEGABYTES} MB`]: verdict(megabytes < MOST_MEGABYTES),
  }
}

export async function measureGrowth({ majors }) {
  const rows = []
  for (const size of SIZES) {
    console.error(`growth: ${size.objects} objects beside ${size.neighbours} of other releases`)
    rows.push(await measure(majors.at(-1), (t) => upgrade(t, size)))
  }
  printTable(rows)
}
