import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertMentions, assertRuns, assertStatus } from '../../support/assertions.ts'
import { gate, openGate } from '../../support/gates.ts'
import {
  broken,
  claim,
  configMap,
  deployment,
  hook,
  idleWeb,
  image,
  job,
} from '../../support/manifests.ts'
import { scenario, untilWaiting } from '../scenario.ts'

const by = (actor, digit) => ({ env: { GITHUB_ACTOR: actor, GITHUB_SHA: digit.repeat(40) } })
const act = (t, action, inputs?, options?) =>
  t.deploy(undefined, { inputs: { action, ...inputs }, ...options })

describe('what is live', () => {
  scenario('a failure names both versions, the outage and the migration', async (t) => {
    const recreated = { spec: { strategy: { type: 'Recreate' } } }
    assertStatus(
      await t.deploy([deployment('web', recreated)], by('first-deployer', '1')),
      'deployed',
    )
    const annotations = hook('pre-upgrade', { 'helm.sh/hook-delete-policy': 'hook-succeeded' })
    const migration = job('migrate', { run: 'echo dropped the old column', annotations })
    const bad = deployment('web', {
      ...recreated,
      version: 2,
      container: { envFrom: [{ secretRef: { name: 'absent' } }] },
    })

    const result = await t.deploy([bad, migration], by('dependabot[bot]', '2'))

    assertStatus(result, 'rolled-back')
    const { summary, outputs, report } = result
    assertMentions(
      summary,
      new RegExp(
        `Failed\\*\\* \\| 2 \\| \\[2222222\\]\\(.*/acme/shop/commit/2{40}\\) \\| ${image(2)} \\| shop 1.0.0 \\| dependabot`,
      ),
      new RegExp(
        `Live\\*\\* \\| 3 \\(rollback to 1\\) \\| \\[1111111.* \\| ${image(1)} .* first-deployer`,
      ),
      /cluster \*\*test\*\*/,
      /Impact:\*\* Deployment\/web had no replica available for \S+ \(1 before/,
      /WARNING[^#]*Job\/migrate[^#]*> dropped the old column/,
      /mermaid[^]*queue[^]*plan[^]*✓ hook Job\/migrate[^]*✗ Deployment\/web[^]*✓ rollback[^]*✓ Deployment\/web/,
    )
    assert(report.impact.workloads[0].secondsDown > 0)
    assert.deepEqual([outputs.commit, JSON.parse(outputs.images)], ['1'.repeat(40), [image(1)]])
    assert.match(outputs.headline, /^❌ shop failed.*cluster test.*live commit 1111111.*absent/)
  })

  scenario('status tells the history, and only reads', async (t) => {
    await t.deploy([idleWeb(1)], by('first-deployer', '1'))
    await t.deploy([idleWeb(2)], by('second-deployer', '2'))
    await t.given([idleWeb(3)])
    assert.equal((await act(t, 'status')).outputs.commit, '')
    await t.deploy([idleWeb(1), broken()], by('second-deployer', '4'))
    assertStatus(await act(t, 'rollback', { revision: '4'.repeat(7) }), 'refused')
    assertStatus(
      await act(t, 'rollback', { revision: '1'.repeat(7) }, by('on-call', '9')),
      'deployed',
    )
    await assertRuns(t, 1)
    t.proxy.requests.length = 0

    const result = await act(t, 'status', { environment: 'production' })

    assertStatus(result, 'reported')
    const { revision, commit, healthy, drifted, changed } = result.outputs
    assert.deepEqual(
      [revision, commit, healthy, drifted, changed],
      ['6', '1'.repeat(40), 'true', 'false', 'false'],
    )
    assert.deepEqual(
      result.report.history.map((one) => [one.commit?.[0], (one.rollback ?? one).actor]),
      [
        ['1', 'on-call'],
        [undefined, 'second-deployer'],
        ['4', 'second-deployer'],
        [undefined, undefined],
        ['2', 'second-deployer'],
        ['1', 'first-deployer'],
      ],
    )
    assert.match(result.summary, /\| 4 \|.*failed.*actions\/runs\/\d+.*Deployment\/broken/)
    assert.deepEqual(
      t.proxy.requests.filter(({ method }) => method !== 'GET'),
      [],
    )
    assert.deepEqual(result.report.warnings, [])
  })

  scenario('drift is unknown while a run is under way, in status and in dry runs', async (t) => {
    const drifted = async () => {
      const results = [
        await act(t, 'status'),
        await act(t, 'rollback', { 'dry-run': true, revision: 1 }),
        await t.deploy([idleWeb(3)], { inputs: { 'dry-run': true } }),
      ]
      return results.map(({ outputs }) => [outputs.status, outputs.drifted])
    }
    const all = (value) => ['reported', 'planned', 'planned'].map((status) => [status, value])
    await t.given([idleWeb()])
    const run = t.start([idleWeb(2), gate()])
    await untilWaiting(t, run)

    assert.deepEqual(await drifted(), all(''))

    await openGate(t)
    assertStatus(await run.finished, 'deployed')
    assert.deepEqual(await drifted(), all('false'))
  })

  scenario("a rollback's dry run says that a newer PVC stays, as it then does", async (t) => {
    await t.givenUnready([configMap('page')])
    await t.givenUnready([configMap('page'), claim('data')])

    const { summary } = await act(t, 'rollback', { 'dry-run': true })

    assertMentions(summary, /kept PersistentVolumeClaim\/data, which leaves the release but stays/)
    assert.doesNotMatch(summary, /would remove/)
    assertStatus(await act(t, 'rollback'), 'deployed')
    assert.equal((await t.get('persistentvolumeclaim/data')).metadata.deletionTimestamp, undefined)
  })
})
