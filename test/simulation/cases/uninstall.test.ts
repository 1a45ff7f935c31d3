import { describe } from 'node:test'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertStatus,
} from '../../support/assertions.ts'
import { operator, widget } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

const setFinalizers = (t, finalizers) => t.patch('widget/one', { metadata: { finalizers } })

/** The Deployment stands for the operator of the Widget. */
async function givenAnOperator(t) {
  await t.given([...operator('web'), widget(t.group, 'one')])
  await setFinalizers(t, ['example.test/cleanup'])
}

describe('an uninstall', () => {
  scenario('leaves an operator until its objects are gone, and says what holds them', async (t) => {
    await givenAnOperator(t)

    const stuck = await t.deploy(undefined, { inputs: { action: 'uninstall', timeout: '5s' } })

    assertStatus(stuck, 'failed')
    assertMentions(stuck.outputs.reason, /Widget\/one.*example\.test\/cleanup/)
    await assertPresent(t, 'deployment/web')

    await setFinalizers(t, null)
    assertStatus(await t.deploy(undefined, { inputs: { action: 'uninstall' } }), 'uninstalled')
    await assertGone(t, 'deployment/web', 'widget/one')
  })

  scenario('goes on as soon as the operator has cleared a finalizer', async (t) => {
    await givenAnOperator(t)
    const run = t.start(undefined, { inputs: { action: 'uninstall' } })
    await t.until(async () => (await t.get('widget/one')).metadata.deletionTimestamp, run)
    await assertPresent(t, 'deployment/web')

    await setFinalizers(t, null)

    assertStatus(await run.finished, 'uninstalled')
    await assertGone(t, 'deployment/web', 'widget/one')
  })
})
