import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { annotations, assertStatus } from '../support/assertions.ts'
import { ECHO, echoed } from '../support/chart-echo.ts'
import { configMap, deployment } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const BOM = '\uFEFF'

const AWKWARD = {
  commas: 'a,b,,c',
  backslashes: 'C:\\new\\table\\,\\',
  quotes: `"double" and 'single'`,
  equals: 'a=b==',
  dollar: '$HOME ${PATH} $(id) `id`',
  braces: '{a},{b}',
  json: '{"a": [1, 2]}',
  hash: 'a #b',
  scripts: 'żółć 日本語 مرحبا 🚢',
  zeros: '007',
}

const linesOf = (prefix: string, values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `${prefix}.${name}=${value}`)
    .join('\n')

scenarios('inputs', () => {
  scenario.both('values arrive exactly', async (t) => {
    const typed = { flag: true, count: 12345678 }
    const inputs = {
      values: Object.entries(AWKWARD)
        .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
        .join('\n'),
      set: `${linesOf('set', { ...AWKWARD, ...typed })}\nlist[0].name=first\ndotted.example\\.com/key=x`,
      'set-string': linesOf('strings', { ...AWKWARD, ...typed }),
    }
    assertStatus(await t.deploy([ECHO], { inputs }), 'deployed')
    assert.deepEqual((await echoed(t)).values, {
      ...AWKWARD,
      set: { ...AWKWARD, ...typed },
      strings: { ...AWKWARD, flag: 'true', count: '12345678' },
      list: [{ name: 'first' }],
      dotted: { 'example.com/key': 'x' },
    })
  })

  scenario.helm3('each source of values overrides those before it', async (t) => {
    const order = [
      'chart',
      'first-file',
      'second-file',
      'secret-file',
      'values',
      'secret-values',
      'set',
      'set-string',
    ]
    // Each source sets its own key and those of all later ones, so each key should end up with its
    // own source's value.
    const from = (source: string, separator = ': '): string =>
      order
        .slice(order.indexOf(source))
        .map((key) => `${key}${separator}from-${source}`)
        .join('\n')
    const inputs = {
      'value-files': `${t.file('z.yaml', from('first-file'))}\n${t.file('a.yaml', from('second-file'))}`,
      'secret-value-files': t.file('secret.yaml', from('secret-file')),
      values: from('values'),
      'secret-values': from('secret-values'),
      set: from('set', '='),
      'set-string': from('set-string', '='),
    }
    assertStatus(
      await t.deploy([ECHO], { inputs, files: { 'values.yaml': from('chart') } }),
      'deployed',
    )
    assert.deepEqual(
      (await echoed(t)).values,
      Object.fromEntries(order.map((key) => [key, `from-${key}`])),
    )
  })

  scenario('untidy inputs give the same result as clean ones', async (t) => {
    t.file('mes réglages/été 1.yaml', `${BOM}file: one\r\n\r\nother: 1\r\n`)
    t.file('mes réglages/été 2.yaml', 'other: 2\r\n')
    const inputs = {
      release: ' shop\r\n',
      namespace: `${BOM}${t.namespace} `,
      chart: ` ${t.chart([ECHO])}/ \n`,
      'value-files': '\r\n  mes réglages/été 1.yaml  \r\n\r\nmes réglages/été 2.yaml\r\n',
      values: `${BOM}inline:\r\n  nested: here\r\n\r\n`,
      set: '\r\n  a=1\r\n\r\n  b=two\r\n',
      timeout: ' 1h30m ',
      atomic: 'TRUE',
      'wait-for-jobs': 'False ',
      // What an expression with no value leaves behind.
      ...{ 'dry-run': '', 'history-max': '', validate: '', action: '', 'queue-timeout': ' ' },
      kubeconfig: readFileSync(t.kubeconfig()).toString('base64').replace(/.{76}/g, '$&\r\n'),
    }
    // The ambient kubeconfig gets this token, so only the input can work.
    assertStatus(await t.deploy(undefined, { inputs, token: 'not-a-token' }), 'deployed')
    assert.deepEqual((await echoed(t)).values, {
      file: 'one',
      other: 2,
      inline: { nested: 'here' },
      a: 1,
      b: 'two',
    })
  })

  scenario('a value that the chart would misread is refused with the line to write', async (t) => {
    const showing = (text) => [
      `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: "${text}"}`,
    ]
    const [plain, converted] = [
      showing('{{ .Values.image.tag }}'),
      showing('{{ int64 .Values.image.tag }}'),
    ]
    const file = t.file('values.yaml', 'image:\n  tag: 12345678\n')
    const typed = { 'values.schema.json': { properties: { id: { type: 'integer' } } } }
    const withUser = (web) =>
      JSON.stringify(web).replace('"USER"', '{"runAsUser": {{ .Values.userId }} }')
    const own = { 'values.yaml': 'image:\n  tag: 1.10\n' }
    for (const [templates, options, refusal] of [
      [
        plain,
        { inputs: { values: 'image: {tag: 1.10}' } },
        /image\.tag in "values".* tag: "1\.10"/,
      ],
      [plain, { inputs: { 'value-files': file } }, /values\.yaml.* tag: "12345678"/],
      [plain, { files: own }, /values\.yaml.* tag: "1\.10"/],
      [
        plain,
        { inputs: { values: 'image.tag: v2' }, files: { 'values.yaml': 'image: {tag: v1}' } },
        /Nest it: image: \{ tag/,
      ],
      [
        plain,
        { inputs: { values: 'image: {tag: 1.10}\nid: 12345678' }, files: typed },
        /^image\.tag[^\n]*"1\.10"$/,
      ],
      [
        [deployment('web', { pod: { securityContext: 'USER' }, spec: { replicas: 0 } })].map(
          withUser,
        ),
        { inputs: { values: 'userId: 1000650000' } },
      ],
      [converted, { inputs: { 'value-files': file } }],
      [plain, { inputs: { 'value-files': file, set: 'image.tag=v2' }, files: own }],
    ]) {
      const result = await t.deploy(templates, options)
      assertStatus(result, refusal ? 'refused' : 'deployed')
      assert.match(result.outputs.reason, refusal ?? /^$/)
      assert.deepEqual(annotations(result, 'warning'), [])
    }
  })

  scenario('reused values get a warning', async (t) => {
    assertStatus(await t.deploy([ECHO], { inputs: { values: 'replicas: 3' } }), 'deployed')

    const bare = await t.deploy([ECHO])

    assertStatus(bare, 'deployed')
    assert.match(annotations(bare, 'warning').join('\n'), /reus/i)
  })

  scenario('all problems are refused at once, by name, before any cluster request', async (t) => {
    const inputs = {
      release: 'My_Shop',
      values: 'image.tag=v2',
      'value-files': 'missing.yaml',
      timeout: 'five minutes',
      atomic: 'true',
      'rollback-on-failure': 'false',
      'dry-run': 'maybe',
      set: 'no-equals-sign',
    }
    const result = await t.deploy([ECHO], { inputs })
    assertStatus(result, 'refused')
    const names = [
      /release/,
      /values.*\bset\b/,
      /missing\.yaml/,
      /timeout/,
      /atomic/,
      /rollback-on-failure/,
      /dry-run/,
      /set\b.*=/,
    ]
    for (const text of [result.summary, result.log]) {
      for (const name of names) assert.match(text, name)
    }
    assert.deepEqual(t.proxy.requests, [])
  })

  scenario('a values file may begin with a banner of comments', async (t) => {
    const values = t.file('banner.yaml', `${'#'.repeat(80)}\n`.repeat(60) + 'word: kept\n')
    assertStatus(
      await t.deploy([configMap('echo', { word: '{{ .Values.word }}' })], {
        inputs: { 'value-files': values },
      }),
      'deployed',
    )
    assert.equal((await t.get('configmap/echo')).data.word, 'kept')
  })
})
