import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { differenceOf } from '../../../src/release/plan/diff.ts'
import { diffsOf } from '../../../src/report/diff.ts'
import { editsBetween, withoutEdits } from '../../../src/report/edits.ts'
import { configMap, deployment, secret } from '../../support/manifests.ts'

const NO_SECRETS = { redact: (text) => text, show: () => undefined }
const edited = (diff) => diff?.split('\n').filter((line) => /^[-+]/.test(line))

/** `make` gives an object by its name, before (1) and after (2). */
function diffsFor(names, make) {
  const differences = names.map((name) => differenceOf(make(name, 1), make(name, 2)))
  return diffsOf({ differences, isOpaque: false }, NO_SECRETS)
}

describe('a change that many objects share', () => {
  it('stands once, and each keeps what is its own', () => {
    const { changes, sharedChanges } = diffsFor(['a', 'b', 'web'], (name, version) => {
      const object = name === 'web' ? deployment(name, { version }) : configMap(name)
      const labels = { chart: `shop-${version}`, ...(version === 1 && { old: 'x' }) }
      if (name === 'web') Object.assign(object.spec.template.metadata.labels, labels)
      return { ...object, metadata: { name, labels } }
    })

    assert.deepEqual(sharedChanges, [
      {
        objects: ['ConfigMap/a', 'ConfigMap/b', 'Deployment/web'],
        diff: '-labels.chart: shop-1\n+labels.chart: shop-2\n-labels.old: x',
      },
    ])
    assert.deepEqual(
      changes.map(({ ownDiff }) => edited(ownDiff).length),
      [0, 0, 2],
    )
    assert.match(changes[2].ownDiff, /^\+.*image/m)
    assert.match(changes[0].diff, /^\+.*chart: shop-2/m)
  })

  const withEnv = (variableOf) => (name, version) => {
    const env = [
      { name: `OF_${name}`, value: 'x' },
      { name: variableOf(name), value: `v${version}` },
    ]
    return deployment(name, { container: { name, env } })
  }

  it('is found in containers of different names', () =>
    assert.equal(
      diffsFor(
        ['a', 'b', 'c'],
        withEnv(() => 'MODE'),
      ).sharedChanges[0].diff,
      '-env[MODE].value: v1\n+env[MODE].value: v2',
    ))

  it('is not the same value in different variables', () =>
    assert.deepEqual(
      diffsFor(
        ['a', 'b', 'c'],
        withEnv((name) => name),
      ).sharedChanges,
      [],
    ))

  it('is no change of hidden values', () => {
    const login = (name, version) => secret(name, { password: `${name}-${version}` })
    assert.deepEqual(diffsFor(['a', 'b', 'c'], login).sharedChanges, [])
  })

  it('names the container if a pod has several', () => {
    const withSidecar = (name, version) =>
      deployment(name, {
        pod: { containers: [{ name: 'app' }, { name: 'proxy', image: `proxy:${version}` }] },
      })
    assert.match(
      diffsFor(['a', 'b', 'c'], withSidecar).sharedChanges[0].diff,
      /^-containers\[proxy\].image/,
    )
  })

  it('takes more than two objects', () =>
    assert.deepEqual(
      diffsFor(
        ['a', 'b'],
        withEnv(() => 'MODE'),
      ).sharedChanges,
      [],
    ))

  it('hides no other edit', () => {
    const key = fc.constantFrom('a', 'b', 'c')
    const { tree } = fc.letrec((tie) => ({
      tree: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
      list: fc.uniqueArray(
        fc.record({ name: key, value: tie('value') }, { noNullPrototype: true }),
        { selector: ({ name }) => name },
      ),
      value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, 'x'), tie('tree'), tie('list')),
    }))
    const isLeftOut = ({ field }) => field.endsWith('a')
    const sorted = (edits) => edits.toSorted((a, b) => a.field.localeCompare(b.field))
    fc.assert(
      fc.property(tree, tree, (before, after) =>
        assert.deepEqual(
          sorted(editsBetween(withoutEdits({ before, after }, isLeftOut))),
          sorted(editsBetween({ before, after }).filter((edit) => !isLeftOut(edit))),
        ),
      ),
      { seed: 1, numRuns: 500 },
    )
  })
})
