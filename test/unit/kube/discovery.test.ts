import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Discovery } from '../../../src/kube/discovery.ts'

const TEMPLATE = { apiVersion: 'template.openshift.io/v1', kind: 'Template' }
const resource = (name, verbs) => ({ name, verbs, kind: 'Template', namespaced: true })
const stored = resource('templates', ['create', 'delete', 'get', 'list', 'patch', 'watch'])
const processed = resource('processedtemplates', ['create'])
const serving = (resources) => async () => ({ resources })

describe('a kind with several resources', () => {
  for (const [name, resources, plural] of [
    ['the one that stores objects, listed last', [processed, stored], 'templates'],
    ['the one that stores objects, listed first', [stored, processed], 'templates'],
    ['the last of two that do', [resource('legacytemplates', ['get']), stored], 'templates'],
    ['no subresource', [stored, resource('templates/status', ['get'])], 'templates'],
    ['one that is create-only, if there is no other', [processed], 'processedtemplates'],
  ]) {
    it(`resolves to ${name}`, async () =>
      assert.equal((await new Discovery().find(serving(resources), TEMPLATE)).plural, plural))
  }

  it('is found by each of its plurals', async () => {
    const [discovery, ask] = [new Discovery(), serving([processed, stored])]
    for (const plural of ['processedtemplates', 'templates']) {
      assert.deepEqual(await discovery.findByPlural(ask, TEMPLATE.apiVersion, plural), {
        ...TEMPLATE,
        plural,
        namespaced: true,
      })
    }
  })
})
