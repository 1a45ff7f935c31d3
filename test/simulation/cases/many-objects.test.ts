import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { assertStatus } from '../../support/assertions.ts'
import { isWrite, status } from '../../support/faults.ts'
import { configMap } from '../../support/manifests.ts'
import { scenario } from '../scenario.ts'

const pages = (text, count = 12) =>
  Array.from({ length: count }, (_, index) => configMap(`page-${index}`, { text }))
const textsOf = async (t) =>
  (await t.list('configmaps')).flatMap(({ metadata, data }) =>
    metadata.name.startsWith('page-') ? [data.text] : [],
  )

describe('many objects at once', () => {
  scenario('a server that throttles gets every write in the end', async (t) => {
    await t.given(pages('old', 40))
    let writes = 0
    t.proxy.rule = (request) =>
      isWrite(request) && request.url.includes('/configmaps') && writes++ % 3 === 0 && writes < 30
        ? status(429, 'Too many requests', 'TooManyRequests')
        : undefined

    const result = await t.deploy(pages('new', 40))

    assertStatus(result, 'deployed')
    assert.deepEqual([await textsOf(t), writes], [Array(40).fill('new'), 50])
    assert.doesNotMatch(result.summary, /Corrected/)
  })
})
