import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import {
  assertGone,
  assertMentions,
  assertPresent,
  assertRuns,
  assertStatus,
  remember,
  statuses,
} from '../support/assertions.ts'
import { ADMIN_TOKEN, helmWrites, isFromHelm } from '../support/fault-proxy.ts'
import { gate, heldJob, letGo, runningPod } from '../support/gates.ts'
import { untilWaiting } from '../support/journal.ts'
import {
  ALL_RIGHTS,
  broken,
  claim,
  configMap,
  hook,
  idleWeb,
  volume,
} from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import { RELEASE } from '../support/sandbox.ts'
import { isAlive, wrapHelm } from '../support/wrapped-helm.ts'

const IS_REAL_UPGRADE = '[[ $1 == upgrade && $* != *--dry-run* ]]'

const releaseIn = ({ data }) => JSON.parse(gunzipSync(Buffer.from(atob(data.release), 'base64')))

scenarios(
  'the gateway',
  () => {
    scenario('lets a runner that was cut off write nothing over its successor', async (t) => {
      await t.given([idleWeb()])
      const cutOff = Promise.withResolvers()
      const healed = Promise.withResolvers()
      const token = await t.tokenFor(ALL_RIGHTS)
      let isCutOff = false
      t.proxy.rule = (request) => {
        if (request.headers.authorization !== `Bearer ${token}`) return
        isCutOff ||= helmWrites('deployments')(request)
        if (!isCutOff) return
        cutOff.resolve()
        return healed.promise
      }
      const first = t.start([idleWeb(2)], { token })
      await cutOff.promise

      assertStatus(await t.deploy([idleWeb(3)]), 'deployed')
      const history = await t.history()
      healed.resolve()

      assert(!(await first.finished).ok)
      await assertRuns(t, 3)
      assert.deepEqual(await t.history(), history)
    })

    scenario('sends a write again that hangs', async (t) => {
      await t.given([idleWeb()])
      const hung = t.proxy.once(helmWrites('deployments'), () => new Promise(() => {}))

      assertStatus(await t.deploy([idleWeb(2)]), 'deployed')

      await hung
      await assertRuns(t, 2)
    })

    scenario.helm3(
      'stores no rejected revision as deployed, and rewrites no manifest',
      async (t) => {
        await t.create(volume(t.namespace))
        await t.given([idleWeb(), claim('data', { volumeName: t.namespace })])
        const assertSameData = await remember(t, 'pvc/data')
        const [secrets, pvcs] = await Promise.all([t.record('secrets'), t.record('pvc')])

        assertStatus(await t.deploy([idleWeb(2), broken()]), 'rolled-back')

        const releases = (await secrets()).filter(({ data }) => data?.release).map(releaseIn)
        const stored = (number) => releases.filter(({ version }) => version === number)
        const marks = new Set(
          (await pvcs()).map(({ metadata }) => metadata.annotations['helm.sh/resource-policy']),
        )
        const statusesOf = (number) => [...new Set(stored(number).map(({ info }) => info.status))]
        assert.deepEqual(statusesOf(2), ['pending-upgrade', 'failed'])
        for (const number of [1, 2]) {
          assert.equal(new Set(stored(number).map(({ manifest }) => manifest)).size, 1)
        }
        assert.deepEqual([...marks], [undefined])
        await assertSameData()
      },
    )

    scenario.both('rolls back a record of over half a MiB, and a List', async (t) => {
      const ballast = configMap('ballast', { noise: randomBytes(280_000).toString('base64') })
      const list = (...items) => ({ apiVersion: 'v1', kind: 'List', items })
      const data = claim('data', { volumeName: t.namespace })
      await t.create(volume(t.namespace))
      await t.given([ballast, list(idleWeb(), data)])
      const assertSameData = await remember(t, 'pvc/data')

      assertStatus(await t.deploy([ballast, list(idleWeb(2), broken())]), 'rolled-back')

      await assertRuns(t, 1)
      await assertSameData()
      await assertGone(t, 'deployment/broken')
    })

    scenario('leaves the manifest as it was when an uninstall is cancelled', async (t) => {
      await t.create(volume(t.namespace))
      const farewell = heldJob('farewell', { annotations: hook('pre-delete') })
      await t.given([idleWeb(), claim('data', { volumeName: t.namespace }), farewell])
      const manifest = await t.helm('get', 'manifest', RELEASE)
      const run = t.start(undefined, { inputs: { action: 'uninstall' } })
      await runningPod(t, 'farewell', run)

      await run.cancel()
      await letGo(t, 'farewell')
      await run.finished

      assert.equal(await t.helm('get', 'manifest', RELEASE), manifest)
      await assertPresent(t, 'pvc/data')
    })

    scenario.both('gives a true result when Helm is never held', async (t) => {
      await t.given([idleWeb()])
      // The last --kubeconfig wins, so this Helm goes straight to the cluster.
      const env = wrapHelm(t, `exec $REAL "$@" --kubeconfig ${t.kubeconfig()}`)

      assertStatus(await t.deploy([idleWeb(2)], { env }), 'deployed')
      assertStatus(await t.deploy([idleWeb(3), broken()], { env }), 'rolled-back')

      assert.deepEqual(await statuses(t), ['superseded', 'superseded', 'failed', 'deployed'])
      await assertRuns(t, 2)
      await assertGone(t, 'deployment/broken')
    })

    scenario('does not believe a Helm that reports success and does nothing', async (t) => {
      await t.given([idleWeb()])
      const env = wrapHelm(t, `${IS_REAL_UPGRADE} || exec $REAL "$@"`)

      const result = await t.deploy([idleWeb(2)], { env })

      assertStatus(result, 'refused')
      assertMentions(result.outputs.reason, /stored no revision/)
      await assertRuns(t, 1)
    })

    scenario('stops a wrapper script together with all that it started', async (t) => {
      await t.given([idleWeb()])
      const env = wrapHelm(
        t,
        `if ${IS_REAL_UPGRADE}; then sleep 600 & echo $$ $! >${t.dir}/pids; fi\n$REAL "$@"`,
      )
      const run = t.start([idleWeb(2), gate()], { env })
      await untilWaiting(t, run)
      const pids = readFileSync(join(t.dir, 'pids'), 'utf8').trim().split(' ')
      assert.deepEqual(pids.map(isAlive), [true, true])

      await run.cancel()
      await run.finished

      assert.deepEqual(pids.map(isAlive), [false, false])
      await assertRuns(t, 1)
    })

    scenario('gives Helm no real credential, and serves no other token', async (t) => {
      const env = wrapHelm(
        t,
        `if ${IS_REAL_UPGRADE}; then
        config=$(grep -oP -- '--kubeconfig \\K\\S+' <<<"$*")
        { cat "$config"; env; } >${t.dir}/given
        kubectl --kubeconfig "$config" --token wrong get --raw /api 2>${t.dir}/refusal
      fi
      exec $REAL "$@"`,
      )

      assertStatus(await t.deploy([idleWeb()], { env }), 'deployed')

      const given = readFileSync(join(t.dir, 'given'), 'utf8')
      assertMentions(given, /https:\/\/127\.0\.0\.1/)
      assert(!given.includes(ADMIN_TOKEN))
      assertMentions(readFileSync(join(t.dir, 'refusal'), 'utf8'), /must be logged in/)
    })

    scenario("names the real server in Helm's errors", async (t) => {
      const server = `$(grep -oP 'https://[\\d.:]+' "$(grep -oP -- '--kubeconfig \\K\\S+' <<<"$*")")`
      const env = wrapHelm(
        t,
        `${IS_REAL_UPGRADE} || exec $REAL "$@"\necho "Error: Get ${server}/api: no" >&2; exit 1`,
      )

      const { outputs } = await t.deploy([idleWeb()], { env })

      assertMentions(outputs.reason, new RegExp(`https://127.0.0.1:${t.proxy.port}/api`))
    })

    scenario.both('serves lookup, a post-renderer and a plugin that fetches values', async (t) => {
      await t.create(configMap('found', { colour: 'red' }))
      const program = (name, script) =>
        t.file(`plugins/${name}/run`, `#!/bin/sh\n${script}\n`, 0o700)
      const renderer = program('renderer', 'sed s/UNRENDERED/rendered/')
      program('vault', 'echo "size: large"')
      t.file('plugins/vault/plugin.yaml', {
        name: 'vault',
        version: '1.0.0',
        downloaders: [{ command: 'run', protocols: ['vault'] }],
      })
      if (t.helmMajor === 4) {
        t.file('plugins/renderer/plugin.yaml', {
          apiVersion: 'v1',
          type: 'postrenderer/v1',
          name: 'renderer',
          version: '1.0.0',
          runtime: 'subprocess',
          runtimeConfig: { platformCommand: [{ command: renderer }] },
        })
      }
      const template = `apiVersion: v1
kind: ConfigMap
metadata: { name: result }
data:
  colour: {{ (lookup "v1" "ConfigMap" .Release.Namespace "found").data.colour }}
  size: {{ .Values.size }}
  state: UNRENDERED`
      const inputs = {
        'value-files': 'vault://shop',
        'helm-args': `--post-renderer ${t.helmMajor === 4 ? 'renderer' : renderer}`,
      }

      const result = await t.deploy([template], {
        inputs,
        env: { HELM_PLUGINS: join(t.dir, 'plugins') },
      })

      assertStatus(result, 'deployed')
      const { data } = await t.get('configmap/result')
      assert.deepEqual(data, { colour: 'red', size: 'large', state: 'rendered' })
      assert(
        t.proxy.requests.some((one) => isFromHelm(one) && one.url.endsWith('/configmaps/found')),
      )
    })
  },
  { concurrency: 6 },
)
