import assert from 'node:assert/strict'
import { describe } from 'node:test'
import { pathOf } from '../../simulation/cluster.ts'
import { ENDED, JOBS, record, test } from '../../simulation/gateway.ts'
import { config, hook } from '../../simulation/stories.ts'

const EXPIRING = hook('pre-upgrade', { spec: { ttlSecondsAfterFinished: 0 } })

describe('a create whose reply is lost', () => {
  test('is answered with what was stored', {}, async ({ ask, atNextWrite, cluster }) => {
    atNextWrite('lose-reply')
    const { httpCode, metadata } = await ask('POST', pathOf(config('a')), { body: config('a') })
    assert.deepEqual([httpCode, metadata.uid], [201, cluster.find('ConfigMap', 'a').metadata.uid])
  })

  test('is sent again if it never arrived', {}, async ({ ask, atNextWrite, created }) => {
    atNextWrite('reset')
    assert.deepEqual(
      [(await ask('POST', pathOf(config('a')), { body: config('a') })).httpCode, created()],
      [201, 1],
    )
  })

  test("is not answered with someone else's record", {}, async ({ ask, atNextWrite, cluster }) => {
    cluster.answer(
      { method: 'POST', path: pathOf(record(2)), body: record(2, { mark: 'theirs' }) },
      'a person',
    )
    atNextWrite('lose-reply')
    assert.equal(
      (await ask('POST', pathOf(record(2)), { body: record(2, { mark: 'ours' }) })).httpCode,
      409,
    )
  })

  test(
    'nor with a hook that was there before',
    { hooks: [hook('a')] },
    async ({ ask, atNextWrite, cluster }) => {
      cluster.answer({ method: 'POST', path: JOBS, body: hook('a') }, 'an earlier run')
      atNextWrite('lose-reply')
      assert.equal((await ask('POST', JOBS, { body: hook('a') })).httpCode, 409)
    },
  )

  const nameless = hook('a', { metadata: { name: undefined, generateName: 'migrate-' } })
  test(
    'makes one object of a generateName',
    { hooks: [nameless] },
    async ({ ask, atNextWrite, created }) => {
      atNextWrite('lose-reply')
      assert.match((await ask('POST', JOBS, { body: nameless })).metadata.name, /^migrate-\w{5}$/)
      assert.equal(created(), 1)
    },
  )

  for (const [way, send] of Object.entries({
    create: (ask) => ask('POST', JOBS, { body: EXPIRING }),
    apply: (ask) =>
      ask('PATCH', `${JOBS}/pre-upgrade`, {
        body: EXPIRING,
        contentType: 'application/apply-patch+yaml',
      }),
  })) {
    test(
      `is answered with the end of a Job that its TTL has removed (${way})`,
      { hooks: [EXPIRING] },
      async ({ ask, atNextWrite, created, cluster }) => {
        atNextWrite('lose-reply', 10)
        assert.deepEqual([(await send(ask)).status, created(), cluster.all('Job')], [ENDED, 1, []])
      },
    )

    test(
      `is sent again once a watch proves that there was no such Job (${way})`,
      { hooks: [EXPIRING] },
      async ({ ask, atNextWrite, created }) => {
        atNextWrite('reset', 10)
        assert.deepEqual([(await send(ask)).httpCode, created()], [201, 1])
      },
    )

    test(
      `stops Helm if that cannot be known (${way})`,
      { hooks: [EXPIRING] },
      async ({ ask, atNextWrite, created, cluster, traffic }) => {
        atNextWrite('lose-reply', 10)
        cluster.oldestVersion = Infinity
        await assert.rejects(send(ask), /result is unknown, and it was not run again/)
        assert.deepEqual([created(), traffic.stopped.aborted], [1, true])
      },
    )
  }
})
