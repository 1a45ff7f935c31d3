import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { asStored } from '../../../../src/release/drift/content.ts'
import { crd, object, widget } from '../../../support/manifests.ts'

describe('a manifest without its patch directives', () => {
  for (const [spec, expected] of [
    [{ strategy: { $retainKeys: ['type'], type: 'Recreate' } }, { strategy: { type: 'Recreate' } }],
    [{ strategy: { $patch: 'replace', type: 'Recreate' } }, { strategy: { type: 'Recreate' } }],
    [{ a: { $patch: 'delete' }, b: 1 }, { b: 1 }],
    [
      { env: [{ $patch: 'replace' }, { name: 'A' }, { name: 'B', $patch: 'delete' }] },
      { env: [{ name: 'A' }] },
    ],
    [{ '$setElementOrder/env': [], '$deleteFromPrimitiveList/args': [] }, {}],
    [
      { $ref: 1, $retainkeys: 2 },
      { $ref: 1, $retainkeys: 2 },
    ],
  ]) {
    it(JSON.stringify(spec), () =>
      assert.deepEqual(asStored(object('apps/v1', 'Deployment', 'web', { spec })).spec, expected),
    )
  }

  it('keeps them in a custom resource or a schema, where they are data', () => {
    for (const manifest of [
      widget('a.test', 'one', { $patch: 'delete' }),
      crd('a.test', { $patch: {} }),
    ]) {
      assert.equal(asStored(manifest), manifest)
    }
  })
})
