import assert from 'node:assert/strict'
import { annotations, assertMentions, assertRuns, assertStatus } from '../support/assertions.ts'
import {
  CRASH,
  INVALID_IMAGE,
  deployment,
  hook,
  idleWeb,
  image,
  job,
  object,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

/** Longer than a scenario may last, so only an early verdict can pass. */
const inputs = { timeout: '1h' }

async function assertFailsEarly(t, objects, cause) {
  await t.given([idleWeb()])
  const result = await t.deploy([idleWeb(2), ...objects], { inputs })
  assertStatus(result, 'rolled-back')
  assertMentions(result.summary, cause)
  assert.doesNotMatch(result.outputs.reason, /\n/)
  assert(
    annotations(result, 'error').join().includes(result.outputs.reason),
    'The error annotation does not give the reason',
  )
  await assertRuns(t, 1)
  return result
}

scenarios('early failure', () => {
  scenario(
    'a crash loop, with its exit code and its log shown once for all replicas',
    async (t) => {
      const api = deployment('api', {
        run: `echo "loading $((6 * 7)) plugins"; ${CRASH}`,
        spec: { replicas: 2 },
      })

      const { summary, outputs } = await assertFailsEarly(t, [api], /DATABASE_URL is not set/)

      assertMentions(outputs.reason, /api/)
      assertMentions(summary, /(exit|code)\D{0,12}3\b/i, /Back-?off/i)
      assert.equal(summary.match(/loading 42 plugins/g)?.length, 1)
    },
  )

  scenario('a crash loop that has taken the last ready pod, at its third start', async (t) => {
    const cache = (options) =>
      deployment('cache', { ...options, spec: { strategy: { type: 'Recreate' } } })
    await t.given([cache()])

    const result = await t.deploy([cache({ version: 2, run: CRASH })], { inputs })

    assertStatus(result, 'rolled-back')
    assertMentions(result.outputs.reason, /\b3 failed starts/)
    await assertRuns(t, 1, 'deployment/cache')
  })

  scenario('a missing Secret', async (t) => {
    await assertFailsEarly(
      t,
      [deployment('api', { container: { envFrom: [{ secretRef: { name: 'db-login' } }] } })],
      /db-login/,
    )
  })

  scenario('pods that a quota refuses', async (t) => {
    await t.create(object('v1', 'ResourceQuota', 'no-pods', { spec: { hard: { pods: '0' } } }))
    await assertFailsEarly(t, [deployment('api')], /quota/i)
  })

  scenario.both(
    'a hook that cannot start, which is not taken for one that succeeded',
    async (t) => {
      const migrate = job('migrate', { image: INVALID_IMAGE, annotations: hook('pre-upgrade') })

      await assertFailsEarly(t, [migrate], /InvalidImageName|invalid reference/)

      assert(
        !(await t.list('replicasets')).some(
          ({ spec }) => spec.template.spec.containers[0].image === image(2),
        ),
        'Helm went on',
      )
    },
  )
})
