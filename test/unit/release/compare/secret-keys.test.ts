import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { droppedKeys } from '../../../../src/release/compare/secret-keys.ts'

const secret = (stringData) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'login' },
  stringData,
})
const reader = (optional) => {
  const env = [{ valueFrom: { secretKeyRef: { name: 'login', key: 'pw', optional } } }]
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'web' },
    spec: { containers: [{ env }] },
  }
}

describe('a key that stringData drops', () => {
  for (const [name, stays, template, ...others] of [
    ['when the template no longer has it', false, 'user: {{ lookup "v1" "Secret" "" "" }}'],
    ['when a value turns it off', false, '{{ $old := lookup "v1" }}\n{{ if .Values.pw }}\n  pw: x'],
    ['when only an install writes it', true, '{{- if .Release.IsInstall }}\n  pw: x'],
    ['when an upgrade does not', true, '{{ if .Release.IsUpgrade }}\n{{ else }}\n  "pw": x'],
    [
      'when it is written only if missing',
      true,
      '{{ $old := lookup "v1" }}\n{{ if not $old }}\n  pw: x',
    ],
    ['when a pod still requires it', true, '', reader(false)],
    ['when a pod can do without', false, '', reader(true)],
  ]) {
    it(`${stays ? 'stays' : 'is removed'} ${name}`, () => {
      const objects = [secret({ user: 'app' }), ...others]
      const release = { chart: { templates: [{ name: 'templates/a.yaml', data: btoa(template) }] } }
      const next = { release, objects, documents: [{ source: 'shop/templates/a.yaml', objects }] }
      assert.deepEqual(
        droppedKeys(secret({ user: 'app', pw: 'x' }), next),
        stays ? { lasting: ['pw'], removed: [] } : { lasting: [], removed: ['pw'] },
      )
    })
  }
})
