import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { readFileSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { ActionRun } from '../support/action-run.ts'
import { assertStatus } from '../support/assertions.ts'
import { ECHO, echoed } from '../support/chart-echo.ts'
import { ChartRepository, REPOSITORY_LOGIN } from '../support/chart-repository.ts'
import { ADMIN_TOKEN } from '../support/fault-proxy.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'
import { deployment, ingress, job, secret } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'
import type { Sandbox } from '../support/sandbox.ts'

type Result = Awaited<ActionRun['finished']>

const DEBUG = { RUNNER_DEBUG: '1' }
const newMarker = (): string => `m${randomBytes(16).toString('hex')}`

/**
 * Everything that a run wrote, by place. The lines that register the runner's masks hold secrets by
 * design.
 */
function written(
  { log, summary, outputs, report, state, temp }: Result,
  github?: GitHub,
): Record<string, string> {
  const files = readdirSync(temp, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  return {
    log: log.replace(/^::add-mask::.*$/gm, ''),
    summary,
    'outputs, report or state': JSON.stringify([outputs, report, state]),
    'files left behind': files
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
      .join('\n'),
    'requests to GitHub': JSON.stringify(github?.requests ?? []),
  }
}

/** Looks for either end too, which is what truncating before redacting would leave. */
function assertHidden(markers: Record<string, string>, places: Record<string, string>): void {
  for (const [name, marker] of Object.entries(markers)) {
    const traces = [marker, btoa(marker)].flatMap((form) => [form.slice(0, 14), form.slice(-14)])
    for (const [place, text] of Object.entries(places)) {
      const line = text.split('\n').find((line) => traces.some((trace) => line.includes(trace)))
      assert.equal(line?.slice(0, 500), undefined, `The secret ${name} is in the ${place}`)
    }
  }
}

/**
 * Puts a `helm` first on the PATH that notes its arguments, and the permissions of files that hold
 * the marker.
 */
function observeHelm(
  t: Sandbox,
  marker: string,
): { PATH: string; read: (name: 'arguments' | 'modes') => string } {
  const script = `#!/bin/sh
echo "$@" >>${t.file('observed/arguments', '')}
grep -rlF ${marker} "$RUNNER_TEMP" 2>/dev/null | while read -r file; do ls -l "$file"; done >>${t.file('observed/modes', '')}
PATH='${t.env.PATH}' exec helm "$@"
`
  t.file('observed/helm', script, 0o700)
  return {
    PATH: `${t.dir}/observed:${t.env.PATH}`,
    read: (name) => readFileSync(join(t.dir, 'observed', name), 'utf8'),
  }
}

scenarios('secrets', () => {
  scenario(
    'no secret that a failing pod prints is in anything that the action writes',
    async (t) => {
      const markers = {
        INLINE: newMarker(),
        FILE: newMarker(),
        RELEASE: newMarker(),
        OUTSIDE: newMarker(),
        MOUNTED: newMarker(),
        TOKEN: ADMIN_TOKEN,
      }
      await t.create(
        secret('outside', { OUTSIDE: markers.OUTSIDE }),
        secret('mounted', { key: markers.MOUNTED }),
      )
      const run = `MOUNTED=$(cat /mounted/key)
      all="$INLINE $FILE $RELEASE $OUTSIDE $MOUNTED $TOKEN"
      for i in $(seq 100); do printf '%s ' $all; done; echo
      for value in $all; do echo "plain $value"; printf %s "$value" | base64; done
      echo "printed $(echo $all | wc -w) values"; echo "$all" >/dev/termination-log; exit 1`
      const values = {
        INLINE: '{{ .Values.inline }}',
        FILE: '{{ .Values.nested.file }}',
        TOKEN: ADMIN_TOKEN,
      }
      const container = {
        env: Object.entries(values).map(([name, value]) => ({ name, value })),
        envFrom: ['own', 'outside'].map((name) => ({ secretRef: { name } })),
        volumeMounts: [{ name: 'mounted', mountPath: '/mounted' }],
      }
      const pod = { volumes: [{ name: 'mounted', secret: { secretName: 'mounted' } }] }
      const github = await GitHub.start(t)
      const pull = new PullRequest(t, github)
      const inputs = {
        release: 'shop',
        namespace: t.namespace,
        'secret-values': `inline: ${markers.INLINE}`,
        'secret-value-files': t.file('secret.yaml', `nested:\n  file: ${markers.FILE}`),
        kubeconfig: readFileSync(t.kubeconfig(), 'utf8'),
      }
      const first = await pull.preview([ECHO], inputs, DEBUG)
      assertStatus(first, 'deployed')
      assertHidden(markers, written(first))

      const result = await pull
        .push()
        .preview(
          [ECHO, secret('own', { RELEASE: markers.RELEASE }), job('leak', { run, container, pod })],
          inputs,
          DEBUG,
        )
      assertStatus(result, 'rolled-back')
      assert.match(result.summary, /printed 6 values/)
      assert.match(pull.comment, /leak/)
      assertHidden(markers, {
        ...written(result, github),
        history: JSON.stringify(await t.history('shop-pr-7')),
      })
    },
  )

  scenario.both(
    "a Secret that the cluster's refusal quotes is hidden, in the history too",
    async (t) => {
      await t.given([ECHO])
      const marker = newMarker()
      // The API server quotes an invalid label value. With validation off, that happens in
      // mid-upgrade.
      const quoted = {
        ...secret('own', { password: marker }),
        metadata: { name: 'own', labels: { quoted: `${marker}!` } },
      }
      const result = await t.deploy([ECHO, quoted], { inputs: { validate: 'off' }, env: DEBUG })
      assertStatus(result, 'rolled-back')
      assert.match(result.outputs.reason, /invalid/i)
      assertHidden({ marker }, { ...written(result), history: JSON.stringify(await t.history()) })
    },
  )

  scenario('a secret stays hidden in the post step, though its file is gone by then', async (t) => {
    await t.given([ECHO])
    const marker = newMarker()
    const file = t.file('secret.yaml', `password: ${marker}`)
    const container = { env: [{ name: 'PASSWORD', value: '{{ .Values.password }}' }] }
    const loud = deployment('web', { run: 'echo "no login with $PASSWORD"; sleep 999', container })
    const run = t.start([ECHO, loud], { inputs: { 'secret-value-files': file } })
    await t.until(
      async () => (await t.kubectl('logs', 'deployment/web').catch(() => '')).includes(marker),
      run,
    )

    await t.when('pods', ({ status }) => status.phase === 'Running')

    rmSync(file)
    await run.cancel()
    const result = await run.finished

    assert.match(result.summary, /no login with \*\*\*/)
    assertHidden({ marker }, written(result))
  })

  scenario("a Secret that holds the site's URL leaves the outputs whole", async (t) => {
    const url = 'http://shop.example.test'
    const settings = secret('settings', { URL: '{{ .Values.url }}', HOST: 'shop.example.test' })
    const { outputs, log } = await t.deploy([ingress('web'), settings], {
      inputs: { 'secret-values': `url: ${url}` },
    })
    assert.equal(outputs.url, url)
    assert.doesNotMatch(log, /::add-mask::.*example/)
  })

  scenario('secrets reach Helm through private files, never through arguments', async (t) => {
    const repository = await ChartRepository.start(t, ['1.0.0'], { login: true })
    const marker = newMarker()
    const { username, password } = REPOSITORY_LOGIN
    const helm = observeHelm(t, marker)
    const inputs = {
      repo: repository.url,
      'repo-username': username,
      'repo-password': password,
      'secret-values': `password: ${marker}`,
      values: 'users: [{ name: app, key: none }]',
      'secret-set': `users[0].key=${marker},x={1}`,
      kubeconfig: readFileSync(t.kubeconfig(), 'utf8'),
    }
    const result = await t.deploy('echo', { inputs, env: { ...DEBUG, PATH: helm.PATH } })
    assertStatus(result, 'deployed')
    assert.deepEqual((await echoed(t)).values, {
      password: marker,
      users: [{ name: 'app', key: `${marker},x={1}` }],
    })
    assert.match(helm.read('arguments'), /upgrade|install/)
    assert.match(helm.read('modes'), /secret-set/)
    assert.doesNotMatch(helm.read('modes'), /^-...(?!------)/m)
    assertHidden(
      { marker, password, ADMIN_TOKEN },
      { ...written(result), arguments: helm.read('arguments') },
    )
  })

  scenario(
    'a secret is hidden in a diff, in a template error, and in an error about its own YAML',
    async (t) => {
      const marker = newMarker()
      const github = await GitHub.start(t)
      const pull = new PullRequest(t, github)
      const values = `password: ${marker}`
      const runs: [template: string, values: string, status: string, shown: RegExp][] = [
        [ECHO, values, 'planned', /password/],
        [
          '{{ fail (printf "too weak: %s %s" .Values.password (b64enc .Values.password)) }}',
          values,
          'refused',
          /too weak/,
        ],
        ...[`*${marker}`, `{{${marker}: 1}}`, `!!int ${marker}`].map((text) => [
          'kind: ConfigMap\ndata:\n  text: {{ .Values.text }}',
          JSON.stringify({ text }),
          'refused',
          /yaml/i,
        ]),
        [ECHO, `${values}\n  broken: [${marker}`, 'refused', /secret-values/],
      ]
      for (const [template, values, status, shown] of runs) {
        const result = await pull.run(
          [template],
          { 'secret-values': values, 'dry-run': true },
          DEBUG,
        )
        assertStatus(result, status)
        assert.match(result.summary, shown)
        assertHidden({ marker }, written(result, github))
      }
    },
  )
})
