// Takes over from what released commits really stored. test/released/record.ts made the samples.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { assertGone, assertRuns, assertStatus, remember } from '../support/assertions.ts'
import { ROOT } from '../support/cluster.ts'
import { jobsCreated, openGate } from '../support/gates.ts'
import { LOCK } from '../support/journal.ts'
import { claim, configMap, idleWeb, namespace, volume } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/sandbox.ts'

const LATER = { env: { GITHUB_RUN_NUMBER: '1000' } }

/** It finishes the earlier run, and is then refused. */
const takeOver = async (t) => assertStatus(await t.deploy(['{{ fail "no" }}'], LATER), 'refused')

/**
 * Creates a sample's objects as they were recorded. The records name their namespace, so the sandbox
 * moves there. The function given back asserts that the PVC is still there, with no mark of ours.
 */
async function restore(t, story, commit = '13a6253') {
  const path = join(ROOT, 'test/released', commit, `${story}-helm${t.helmMajor}.json`)
  const sample = JSON.parse(readFileSync(path, 'utf8'))
  t.namespace = sample.namespace
  for (const what of [`namespace/${t.namespace}`, `pv/${t.namespace}`]) {
    await t.delete(what)
    await t.until(async () => !(await t.get(what)))
  }
  await t.create(namespace(t.namespace), volume(t.namespace), ...sample.objects)
  // A create makes its sender a manager of every field.
  for (const {
    kind,
    metadata: { name, managedFields },
  } of sample.objects) {
    await t.patch(`${kind}/${name}`, { metadata: { managedFields } })
  }
  // A journal may know a record by its UID, which no create can give back.
  const journal = JSON.parse(atob((await t.get(LOCK)).data?.journal ?? '') || '{}')
  if (journal.baseUid) {
    const baseUid = await t.uid(`secret/sh.helm.release.v1.${RELEASE}.v${journal.base}`)
    await t.patch(LOCK, { stringData: { journal: JSON.stringify({ ...journal, baseUid }) } })
  }
  const assertSameData = await remember(t, 'pvc/data')
  return async () => {
    await assertSameData()
    const { annotations } = (await t.get('pvc/data')).metadata
    assert.doesNotMatch(Object.keys(annotations).join(), /resource-policy|steady-helm/)
    await assertGone(t, LOCK)
  }
}

/** The stored manifest lists just these objects, and has no trace of a rewrite. */
async function assertManifest(t, revision, names) {
  const manifest = await t.helm('get', 'manifest', RELEASE, '--revision', `${revision}`)
  const listed = [...manifest.matchAll(/"metadata": \{\s+"name": "(\w+)"/g)].map(([, name]) => name)
  assert.deepEqual(listed.sort(), names)
  assert.doesNotMatch(manifest, /resource-policy|#steady-helm/)
}

scenarios(
  'what a released commit left',
  () => {
    for (const commit of ['13a6253', '80a6b37']) {
      scenario.both(
        `(${commit}) in its wait is checked, and accepted if it is ready`,
        async (t) => {
          const assertClean = await restore(t, 'lost-in-wait', commit)
          await openGate(t)

          await takeOver(t)

          await assertRuns(t, 2)
          await assertClean()
        },
      )
    }

    scenario.both('in its rollback is finished, and the rewritten manifest restored', async (t) => {
      const assertClean = await restore(t, 'lost-in-rollback')

      await takeOver(t)

      await assertRuns(t, 1)
      await assertGone(t, 'configmap/new', 'deployment/broken')
      await assertManifest(t, 2, ['broken', 'new', 'web'])
      await assertClean()
    })

    for (const commit of ['13a6253', '80a6b37']) {
      scenario.both(`(${commit}) in its rollback does not have its hook run again`, async (t) => {
        await restore(t, 'lost-after-rollback-hook', commit)
        const jobs = await jobsCreated(t)

        await takeOver(t)

        await assertRuns(t, 1)
        assert.deepEqual(await jobs(), [])
      })
    }

    scenario.both('in its uninstall has its manifest restored by the next deploy', async (t) => {
      const assertClean = await restore(t, 'lost-in-uninstall')
      const chart = [idleWeb(2), configMap('old'), claim('data', { volumeName: t.namespace })]

      assertStatus(await t.deploy(chart, LATER), 'deployed')

      await assertManifest(t, 1, ['data', 'old', 'web'])
      await assertClean()
    })
  },
  { concurrency: true },
)
