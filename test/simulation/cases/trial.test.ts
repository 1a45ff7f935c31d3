import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertMentions, assertPresent, assertStatus } from '../../support/assertions.ts'
import { imageOf } from '../controllers.ts'
import { scenario } from '../scenario.ts'
import { config, deployment, hook, served, TRIED } from '../stories.ts'

const inputs = TRIED
const trialPods = (t) => [
  ...new Set(
    t.world.cluster
      .statesOf('Pod')
      .map(({ metadata }) => metadata.name)
      .filter((name) => name.includes('-trial-')),
  ),
]
const writesOfRuns = (t) =>
  t.world.cluster.writes
    .filter(({ by, object }) => by.startsWith('run') && object.kind !== 'Secret')
    .map(
      ({ verb, object }) =>
        `${verb} ${object.kind}/${object.metadata.name.replace(/-trial-\w+/, '-trial')}`,
    )

function withPod(tag, pod) {
  const chart = served(tag)
  Object.assign(chart.at(-1).spec.template.spec, pod)
  return chart
}

describe('a trial pod', () => {
  scenario("holds back what is live, and then sends it in Helm's order", async (t) => {
    await t.given([config('old'), ...served(1), deployment('worker', 1)])
    const reader = served(2).at(-1)
    const added = [
      deployment('cache', 1),
      {
        ...deployment('reader', 1),
        spec: {
          ...deployment('reader', 1).spec,
          template: { metadata: { labels: { app: 'reader' } }, spec: reader.spec.template.spec },
        },
      },
    ]
    assertStatus(
      await t.deploy([...served(2), deployment('worker', 2), ...added], { inputs }),
      'deployed',
    )
    assert.deepEqual(writesOfRuns(t), [
      'create Deployment/cache',
      'create ConfigMap/web-trial-1',
      'create Pod/web-trial',
      'update ConfigMap/web-trial-1',
      'delete Pod/web-trial',
      'update ConfigMap/settings',
      'update Deployment/web',
      'update Deployment/worker',
      'create Deployment/reader',
      'delete ConfigMap/old',
    ])
  })

  scenario(
    'that fails leaves even a change by hand as it is, and names the hook that ran',
    async (t) => {
      await t.given([config('old'), ...served(1)])
      await t.kubectl('set', 'image', 'deployment/web', 'app=app:hotfix')
      const result = await t.deploy([...served('erroring'), hook('pre-upgrade')], { inputs })
      assertStatus(result, 'rolled-back')
      assert.deepEqual(
        writesOfRuns(t).filter((write) => !/-trial|Job/.test(write)),
        [],
      )
      assert.equal(imageOf(await t.get('deployment/web')), 'app:hotfix')
      await assertPresent(t, 'configmap/old')
      assertMentions(
        result.summary,
        /No traffic reached/,
        /Job\/pre-upgrade\*\* ran/,
        /app:erroring started/,
        /pool exhausted/,
      )
    },
  )

  for (const [mistake, change] of [
    ['a port that no pod has', { ports: [{ port: 80, targetPort: 'wbe' }] }],
    ['a selector that no pod has', { selector: { app: 'wbe' } }],
  ]) {
    scenario(`fails if its Service gets ${mistake}`, async (t) => {
      await t.given(served(1))
      const chart = served(2)
      Object.assign(chart[1].spec, change)
      const result = await t.deploy(chart, { inputs })
      assertStatus(result, 'rolled-back')
      assert.match(result.outputs.reason, /The trial.*health would lead to no pod/)
      assert.deepEqual(writesOfRuns(t), [])
    })
  }

  scenario('holds back a renamed worker, and says so if it fails', async (t) => {
    await t.given([...served(1), deployment('worker', 1)])
    const result = await t.deploy([...served('broken'), deployment('consumer', 2)], { inputs })
    assertStatus(result, 'rolled-back')
    assert.match(result.outputs.reason, /The trial held back Deployment\/consumer/)
    assert.doesNotMatch(writesOfRuns(t).join(), /consumer|worker/)
  })

  scenario('is said to be missing for a Deployment that is new', async (t) => {
    await t.given([config('old')])
    const result = await t.deploy(served(2), { inputs })
    assertStatus(result, 'deployed')
    assertMentions(result.summary, /Deployment\/web is new, so it gets no trial pod/)
  })

  scenario('fails by the usual early rules', async (t) => {
    await t.given(served(1))
    const result = await t.deploy(served('broken'), { inputs })
    assertStatus(result, 'rolled-back')
    assert.match(result.outputs.reason, /^The trial of Deployment\/web failed: .*4 failed starts/)
  })

  for (const [mishap, chart, cause] of [
    ['no node takes it', withPod(2, { nodeSelector: { disk: 'none' } }), /no node has taken/],
    ['someone deletes it', served('broken'), /its pod was deleted/],
  ]) {
    scenario(`does not blame the release if ${mishap}`, async (t) => {
      await t.given(served(1))
      const run = t.start(chart, { inputs })
      const name = await t.until(() => trialPods(t)[0], run)
      await t.sleep(2)
      if (mishap.includes('deletes')) await t.delete(`pod/${name}`)
      const result = await run.finished
      assertStatus(result, 'rolled-back')
      assertMentions(
        result.outputs.reason,
        /could not be made, which says nothing about the release/,
        cause,
      )
    })
  }

  scenario('is not made for an install or without a change, but is for a restart', async (t) => {
    for (const expected of [0, 0]) {
      assertStatus(await t.deploy(served(1), { inputs }), 'deployed')
      assert.equal(trialPods(t).length, expected)
    }
    const restarting = { ...inputs, restart: 'always' }
    const planned = await t.deploy(served(1), { inputs: { ...restarting, 'dry-run': true } })
    assert.match(planned.summary, /would first be tried for Deployment\/web/)
    const result = await t.deploy(served(1), { inputs: restarting })
    assert.deepEqual([trialPods(t).length, result.report.restarted], [1, ['Deployment/web']])
  })

  scenario('is made for the Deployments that are named, with or without a Service', async (t) => {
    await t.given([...served(1), deployment('worker', 1)])
    const chart = [...served(2), deployment('worker', 2)]
    assertStatus(await t.deploy(chart, { inputs: { 'trial-pod': 'wroker' } }), 'refused')
    assertStatus(
      await t.deploy(chart, { inputs: { 'trial-pod': 'Deployment/worker' } }),
      'deployed',
    )
    assert.match(trialPods(t).join(), /^worker-trial-\w+$/)
  })

  scenario('runs beside those of other Deployments', async (t) => {
    const chartOf = (tag) =>
      ['a', 'b', 'c'].flatMap((name) => {
        const app = deployment(name, tag)
        const labels = { app: name, part: 'shop', [name]: 'x' }
        app.spec.selector.matchLabels = app.spec.template.metadata.labels = labels
        const selector = name === 'a' ? { app: name } : { app: name, part: 'shop' }
        return [
          app,
          { ...served(1)[1], metadata: { name }, spec: { selector, ports: [{ port: 80 }] } },
        ]
      })
    await t.given(chartOf(1))
    t.proxy.rule = ({ method, url }) =>
      method === 'POST' && url.endsWith('/pods')
        ? t.sleep(0.01 * (t.proxy.requests.length % 3))
        : undefined
    assertStatus(await t.deploy(chartOf(2), { inputs: { 'trial-pod': true } }), 'deployed')
    assert.equal(trialPods(t).length, 3)
  })

  scenario('that fails takes its stack with it', async (t) => {
    const stackOf = (db, shop) => ({
      db: { chart: [deployment('db', db)] },
      shop: { chart: served(shop), needs: ['db'], ...TRIED },
    })
    assertStatus(await t.deploy(undefined, { stack: stackOf(1, 1) }), 'deployed')
    const result = await t.deploy(undefined, { stack: stackOf(2, 'erroring') })
    assertStatus(result, 'rolled-back')
    assert.equal(imageOf(await t.get('deployment/db')), 'app:1')
    assert.equal((await t.get('deployment/web')).metadata.generation, 1)
  })
})
