// Records what a released commit really stores when a run of it is cut short.
// usage: scripts/on-cluster test/released/record.ts COMMIT [STORY...]
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../support/cluster.ts'
import { helmWrites } from '../support/fault-proxy.ts'
import { gate } from '../support/gates.ts'
import { phaseOf, untilWaiting } from '../support/journal.ts'
import { broken, claim, configMap, hook, idleWeb, job, volume } from '../support/manifests.ts'
import { Sandbox } from '../support/sandbox.ts'

const KINDS = {
  secrets: ['v1', 'Secret'],
  configmaps: ['v1', 'ConfigMap'],
  services: ['v1', 'Service'],
  pvc: ['v1', 'PersistentVolumeClaim'],
  deployments: ['apps/v1', 'Deployment'],
}

const [commit, ...chosen] = process.argv.slice(2)
const root = mkdtempSync(join(tmpdir(), 'released-'))
const inputs = { timeout: '30s' }
const unmigrate = job('unmigrate', {
  run: 'true',
  annotations: hook('pre-rollback', { 'helm.sh/hook-delete-policy': 'hook-succeeded' }),
})

async function loseAt(t, run, isTheMoment) {
  t.proxy.rule = async (request) =>
    (await isTheMoment(request)) ? run.lose().then(() => 'reset') : undefined
  await run.finished
}

function loseInRollback(t) {
  const run = t.start([idleWeb(2), configMap('new'), broken()], { root, inputs })
  return loseAt(
    t,
    run,
    async (request) => helmWrites('deployments')(request) && (await phaseOf(t)) === 'recovering',
  )
}

/** Each starts from a revision 1 with version 1 of web, the ConfigMap `old` and the PVC `data`. */
const STORIES = {
  async 'lost-in-wait'(t) {
    const run = t.start([idleWeb(2), configMap('new'), gate()], { root, inputs })
    await untilWaiting(t, run)
    await run.lose()
  },
  'lost-in-rollback': loseInRollback,
  'lost-after-rollback-hook': loseInRollback,
  'lost-in-uninstall': (t) =>
    loseAt(t, t.start(undefined, { root, inputs: { action: 'uninstall' } }), helmWrites('secrets')),
}

/** Leaves out what only the API server may set. */
function creatable({ metadata, spec, data, type }, [apiVersion, kind]) {
  const { name, labels, annotations, managedFields } = metadata
  const unassigned = spec && { ...spec, clusterIP: undefined, clusterIPs: undefined }
  return {
    apiVersion,
    kind,
    metadata: { name, labels, annotations, managedFields },
    type,
    spec: unassigned,
    data,
  }
}

async function record(story, major) {
  const t = new Sandbox(major)
  try {
    await t.begin()
    await t.create(volume(t.namespace))
    await t.deploy(
      [
        idleWeb(),
        configMap('old'),
        claim('data', { volumeName: t.namespace }),
        ...(story.endsWith('hook') ? [unmigrate] : []),
      ],
      {
        root,
      },
    )
    await STORIES[story](t)
    const objects = []
    for (const [plural, kind] of Object.entries(KINDS)) {
      const items = (await t.list(plural)).filter(
        ({ metadata }) => metadata.name !== 'kube-root-ca.crt',
      )
      objects.push(...items.map((item) => creatable(item, kind)))
    }
    const lines = objects.map((object) => JSON.stringify(object)).join(',\n')
    const path = join(import.meta.dirname, commit, `${story}-helm${major}.json`)
    writeFileSync(path, `{"namespace":"${t.namespace}","objects":[\n${lines}\n]}\n`)
  } finally {
    await t.end()
  }
}

const archive = join(root, 'action.tar')
execFileSync('git', ['archive', '--output', archive, commit, 'action.yml', 'dist'], { cwd: ROOT })
execFileSync('tar', ['--extract', '--file', archive], { cwd: root })
mkdirSync(join(import.meta.dirname, commit), { recursive: true })
for (const story of chosen.length > 0 ? chosen : Object.keys(STORIES)) {
  await Promise.all([3, 4].map((major) => record(story, major)))
}
rmSync(root, { recursive: true })
