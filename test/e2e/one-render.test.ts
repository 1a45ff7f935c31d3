import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { assertGone, assertMentions, assertStatus, statuses } from '../support/assertions.ts'
import { isWrite } from '../support/faults.ts'
import { configMap, hook, job, object, secret, service } from '../support/manifests.ts'
import { RELEASE } from '../support/sandbox.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { isAlive, wrapHelm } from '../support/wrapped-helm.ts'

const MISSPELT = object('v1', 'ConfigMap', 'misspelt', { dato: {} })
const isLock = ({ url }) => url.includes('/secrets')

/** Gives the variables for a run, and the process of each `helm upgrade` that it has started. */
function countUpgrades(t) {
  const env = wrapHelm(
    t,
    `[[ $1 == upgrade && $2 != --help ]] && echo $$ >>${t.dir}/pids\nexec $REAL "$@"`,
  )
  return { env, pids: () => readFileSync(join(t.dir, 'pids'), 'utf8').trim().split('\n') }
}

const pastGateway = (t) => wrapHelm(t, `exec $REAL "$@" --kubeconfig ${t.kubeconfig()}`)

const versionsOfRecords = async (t) =>
  (await t.list('secrets'))
    .filter(({ metadata }) => metadata.labels?.owner === 'helm')
    .map(({ metadata }) => metadata.resourceVersion)

scenarios('one render', () => {
  scenario.both('installs and upgrades with one Helm each', async (t) => {
    const { env, pids } = countUpgrades(t)
    const inputs = { 'helm-args': '--labels team=shop' }

    for (const version of ['1', '2']) {
      assertStatus(await t.deploy([configMap('page', { version })], { env, inputs }), 'deployed')
    }

    assert.equal(pids().length, 2)
    assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
    for (const { type, metadata } of await t.list('secrets')) {
      assert.deepEqual([type, metadata.labels.team], ['helm.sh/release.v1', 'shop'])
      assert.match(metadata.labels['steady-helm/mark'], new RegExp(`-${metadata.labels.version}$`))
    }
  })

  scenario.both('leaves the history and no Helm behind a refusal', async (t) => {
    await t.given([configMap('page')])
    const before = await versionsOfRecords(t)
    const { env, pids } = countUpgrades(t)

    assertStatus(await t.deploy([configMap('new'), MISSPELT], { env }), 'refused')

    assert.deepEqual(await versionsOfRecords(t), before)
    await assertGone(t, 'configmap/new')
    await t.until(() => !pids().some(isAlive))
  })

  scenario.both('lets a Helm that is led past the gateway write nothing unplanned', async (t) => {
    await t.given([configMap('page')])
    const before = await versionsOfRecords(t)

    const result = await t.deploy([configMap('new'), MISSPELT], { env: pastGateway(t) })

    assertStatus(result, 'refused')
    assertMentions(result.outputs.reason, /dato/)
    assert.deepEqual(await versionsOfRecords(t), before)
    await assertGone(t, 'configmap/new')
  })

  scenario('renders again if the release has changed before the lock was taken', async (t) => {
    const chart = [configMap('page', { colour: '{{ .Values.colour }}' })]
    await t.given(chart, { flags: ['--set=colour=red'] })
    const isDiscovery = ({ url }) => url.startsWith('/apis?')
    const hasRead = t.proxy.once(isDiscovery, () => undefined)
    const paintBlue = async () => {
      await hasRead
      await t.given(chart, { flags: ['--set=colour=blue'] })
    }
    void t.proxy.once((request) => isLock(request) && isWrite(request), paintBlue)

    assertStatus(await t.deploy(chart), 'deployed')

    assert.deepEqual(await statuses(t), ['superseded', 'superseded', 'deployed'])
    assert.equal((await t.get('configmap/page')).data.colour, 'blue')
  })

  for (const [what, lookup] of [
    ['an object', 'lookup "v1" "ConfigMap" .Release.Namespace "migrated"'],
    ['a list', 'gt (len (lookup "v1" "Secret" .Release.Namespace "").items) 2'],
  ]) {
    scenario.both(`runs no hook that ${what} has ruled out since the render`, async (t) => {
      await t.given([configMap('page')])
      const migrate = JSON.stringify(job('migrate', { annotations: hook('pre-upgrade') }))
      const finishEarlierMigration = () =>
        t.create(configMap('migrated'), secret('migrated', {})).then(() => undefined)
      const planned = t.proxy.once(({ url }) => url.includes('dryRun='), finishEarlierMigration)

      const result = await t.deploy([
        configMap('new'),
        `{{ if not (${lookup}) }}${migrate}{{ end }}`,
      ])

      await planned
      assertStatus(result, 'deployed')
      await assertGone(t, 'job/migrate')
    })
  }

  scenario.both('needs no second Helm for a lookup that is still true', async (t) => {
    const { env, pids } = countUpgrades(t)
    await t.create(service('found'))
    const found = '{{ len (lookup `v1` `Service` .Release.Namespace ``).items }}'

    assertStatus(await t.deploy([configMap('page', { found })], { env }), 'deployed')

    assert.deepEqual([(await t.get('configmap/page')).data.found, pids().length], ['1', 1])
  })

  scenario.both('installs over an uninstalled record', async (t) => {
    await t.given([secret('login', { password: 'first' })])
    await t.helm('uninstall', RELEASE, '--keep-history')

    for (const env of [{}, pastGateway(t)]) {
      assertStatus(await t.deploy([MISSPELT], { env }), 'refused')
      assert.deepEqual(await statuses(t), ['uninstalled'])
    }

    assertStatus(await t.deploy([configMap('page')]), 'deployed')
    assert.deepEqual(await statuses(t), ['superseded', 'deployed'])
  })
})
