import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { parseInputs } from '../../../src/inputs/settings.ts'

const folder = mkdtempSync(join(tmpdir(), 'ready-rules-'))
after(() => rmSync(folder, { recursive: true }))

const parse = (text) => parseInputs({ release: 'shop', chart: './shop', 'ready-rules': text })
const RULE = { apiVersion: 'example.com/v1', kind: 'Widget', current: "status.mode == 'Up'" }
const ONE = `apiVersion: example.com/v1\nkind: Widget\ncurrent: status.mode == 'Up'`
const LIST = `- ${ONE.replaceAll('\n', '\n  ')}`

function saved(bytes) {
  const path = join(mkdtempSync(join(folder, 'file-')), 'rules.yaml')
  writeFileSync(path, bytes)
  return path
}

for (const [form, text] of Object.entries({
  'a list': LIST,
  'one rule': ONE,
  JSON: JSON.stringify([RULE]),
  'an empty expression beside it': `${ONE}\nfailed:`,
  "Flux's key": `healthCheckExprs:\n${LIST}`,
  'a Kustomization': JSON.stringify({ kind: 'Kustomization', spec: { healthCheckExprs: [RULE] } }),
  'a file': saved(LIST),
  'a file from Windows': saved(`\ufeff${LIST.replaceAll('\n', '\r\n')}\r\n`),
})) {
  test(`"ready-rules" takes ${form}`, () => {
    const { settings, problems } = parse(text)
    assert.deepEqual([settings.readyRules, problems], [[RULE], []])
  })
}

for (const [text, problem] of [
  ['rules.yaml', /rules.yaml does not exist/],
  [saved('#'.repeat(200_000)), /128 KiB/],
  [LIST.replace('current', 'curent'), /"curent". Write "current"/],
  [LIST.replace('/v1', ''), /without a version/],
  ['- kind: Widget', /lacks "apiVersion"/],
  [`${LIST}\n${LIST}`, /number 2.*second rule for Widget.example.com/],
  [`${ONE}\nfailed: [a]`, /Put it in quotes/],
]) {
  test(`"ready-rules" is refused with ${problem.source}`, () =>
    assert.match(parse(text).problems.join(), problem))
}
