import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { manifestOf, parseManifest } from '../../../src/helm/manifest.ts'
import { differs } from '../../../src/release/plan/crds.ts'
import { manifestToRollBackFrom } from '../../../src/release/steps/helm/rollback.ts'
import { parseYaml } from '../../../src/runtime/yaml.ts'

const document = (name, body = '') =>
  `---\n# Source: shop/templates/${name}.yaml\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\n${body}`
const objectsIn = (manifest) => parseManifest(manifest).flatMap(({ objects }) => objects)

describe('reading YAML as Helm does', () => {
  for (const [text, expected] of [
    ['a: yes', true],
    ['a: Off', false],
    ['a: "yes"', 'yes'],
    ['a: 0755', 493],
    ['a: 1_000', 1000],
    ['a: -0x1F', -31],
    ['a: 2026-01-01', '2026-01-01'],
    ['a: 1\na: 2', 2],
    ['a: !custom text', 'text'],
    ['b: &b {x: 1}\na: {<<: *b, z: 2}', { x: 1, z: 2 }],
    ['a: [\n  1,\n]', [1]],
  ]) {
    it(JSON.stringify(text), () => assert.deepEqual(parseYaml(text)[0].a, expected))
  }

  it('never quotes the source in an error', () => {
    for (const text of [
      'a: [hunter22',
      'a: *hunter22',
      'a: !!int hunter22',
      'a: !hunter22! b',
      'a: !hunter22%zz b',
      '%hunter22 x\n',
    ]) {
      assert.throws(
        () => parseYaml(text),
        (error) => !error.message.includes('hunter22'),
        text,
      )
    }
  })
})

describe('a manifest', () => {
  it('gives each object its template, and opens lists', () => {
    const list =
      '---\n# Source: shop/crds/all.yaml\nkind: List\nitems: [{apiVersion: v1, kind: Secret, metadata: {name: b}}]\n'
    const found = parseManifest(
      `${document('a')}${list}---\nkind: Pod\nmetadata: {name: c}\n---\n# only a comment\n`,
    )
    assert.deepEqual(
      found.flatMap(({ source, objects }) =>
        objects.map(({ metadata }) => `${source} ${metadata.name}`),
      ),
      ['shop/templates/a.yaml a', 'shop/crds/all.yaml b', 'shop/crds/all.yaml c'],
    )
  })

  it('that is made from objects gives them back, whatever their text', () => {
    const awkward = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('yes', '0755', '1e3', '---\n', 'a\u2028b', '~'),
    )
    const property = fc.property(fc.array(awkward, { maxLength: 4 }), (texts) => {
      const objects = texts.map((text) => ({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'a' },
        data: { on: text },
      }))
      assert.deepEqual(objectsIn(manifestOf(objects)), objects)
    })
    return fc.assert(property, { seed: 7, numRuns: 300 })
  })

  it("to roll back from lists the good revision's objects, as the upgrade left them", () => {
    const failed = document('both', 'data: {v: new}\n') + document('added')
    const good = document('both', 'data: {v: old}\n') + document('dropped')
    const objects = objectsIn(manifestToRollBackFrom(objectsIn(failed), objectsIn(good)))
    assert.deepEqual(
      objects.map(({ metadata, data }) => [metadata.name, data?.v]),
      [
        ['both', 'new'],
        ['dropped', undefined],
      ],
    )
  })
})

describe('a CRD in crds/', () => {
  const crd = (properties, more?) => ({
    spec: { versions: [{ name: 'v1', deprecated: false, schema: { properties } }], ...more },
  })
  const size = { size: { type: 'integer' } }
  for (const [name, wanted, live, expected] of [
    [
      "equals the cluster's, whatever the server added",
      crd(size),
      crd(size, { conversion: { strategy: 'None' } }),
      false,
    ],
    ['differs by a new field', crd(size), crd({}), true],
    ['differs by a dropped field', crd({}), crd(size), true],
  ]) {
    it(name, () => assert.equal(differs(wanted, live), expected))
  }
})
