import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { forwardStream } from '../../../src/gateway/forward.ts'
import { Kube } from '../../../src/kube/client.ts'
import { FakeClock } from '../../simulation/clock.ts'
import { pathOf, refusal } from '../../simulation/cluster.ts'
import { test } from '../../simulation/gateway.ts'
import { config } from '../../simulation/stories.ts'

describe('any other request', () => {
  test('passes through with its user agent, and so does its refusal', {}, async ({ ask, api }) => {
    api.rule = ({ userAgent }) => refusal(422, `from ${userAgent}`)
    const { httpCode, message } = await ask('POST', '/apis/new.test/v1/things/a/start', {
      body: {},
      userAgent: 'Helm/5',
    })
    assert.deepEqual([httpCode, message], [422, 'from Helm/5'])
  })

  test(
    'that replaces an object is not stopped by its own first try',
    {},
    async ({ ask, atNextWrite }) => {
      const { metadata } = await ask('POST', pathOf(config('a')), { body: config('a') })
      atNextWrite('lose-reply')
      assert.equal(
        (await ask('PUT', pathOf(config('a'), 'a'), { body: { ...config('a'), metadata } }))
          .httpCode,
        200,
      )
    },
  )
})

it('a watch that breaks is ended in good order, after what it delivered', async () => {
  const body = new Readable({ read() {} })
  const request = { method: 'GET', path: '/api/v1/pods', query: { watch: 'true' } }
  const send = async () => ({ code: 200, headers: {}, body })
  const kube = Kube.over({ send }, { clock: new FakeClock(), retryFor: 120_000 })
  const passed = await forwardStream(kube, request, new AbortController().signal)
  body.once('data', () => body.destroy(new Error('connection reset'))).push('an event\n')
  assert.equal(await text(passed.body), 'an event\n')
})
