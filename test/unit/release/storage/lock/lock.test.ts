import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { resolveConnection } from '../../../../../src/kube/config.ts'
import { withSession } from '../../../../../src/release/session.ts'
import { Queue } from '../../../../../src/release/storage/lock/acquire.ts'
import { Context } from '../../../../../src/run/context.ts'
import { SavedConnection } from '../../../../../src/run/saved-connection.ts'
import { assembleTools } from '../../../../../src/run/tools.ts'
import { LockLost } from '../../../../../src/runtime/errors.ts'
import { refusal } from '../../../../simulation/cluster.ts'
import { config } from '../../../../simulation/stories.ts'
import { World } from '../../../../simulation/world.ts'
import { journalOf } from '../../journals.ts'

const LOCK = 'steady-helm.lock.shop'
const JOURNAL = JSON.stringify(journalOf())

/** Declares a test on a fake clock. `take` gives a new run its session, and then its lock. */
function test(name, play) {
  it(name, () => {
    const world = new World()
    const { clock, cluster } = world
    const start = async (inputs?) => {
      const runner = world.runner({ inputs })
      const context = new Context(runner.hostFor(runner.step), runner.step.inputs)
      const saved = SavedConnection.create(context, resolveConnection(context.settings, {}))
      const tools = await assembleTools(context, saved, new AbortController().signal)
      return new Promise((started) => {
        void withSession(tools, { ...context.settings, extra: [] }, (session) => {
          started({ runner, session, take: () => new Queue(session).takeLock() })
          return new Promise(() => {})
        })
      })
    }
    const seconds = () => Math.floor(clock.now() / 1000)
    const sleep = (count) => clock.sleep(count * 1000)
    const write = ({ session }) =>
      session.kube.create({ ...config('a'), metadata: { name: 'a', namespace: 'prod' } })
    return clock.until(play({ start, seconds, sleep, write, cluster }))
  })
}

describe('the lock', () => {
  test('is handed on as soon as it is given up, and leaves nothing behind', async ({
    start,
    sleep,
    seconds,
    cluster,
  }) => {
    const first = await (await start()).take()
    const second = (await start()).take()
    await sleep(100)
    await first.release()
    await (await second).release()
    assert.deepEqual([seconds() <= 101, cluster.all('Secret')], [true, []])
  })

  test('is not taken from a holder that renews it', async ({ start }) => {
    await (await start()).take()
    await assert.rejects(
      (await start({ 'queue-timeout': '2m' })).take(),
      /behind run1.*queue-timeout/,
    )
  })

  test('is taken over, with its journal, 30 s after the last renewal', async ({
    start,
    seconds,
  }) => {
    const first = await start()
    await (await first.take()).write(JOURNAL)
    first.runner.lose()
    const lock = await (await start()).take()
    assert.deepEqual([seconds(), lock.journalText], [30, JOURNAL])
  })

  test('is taken at once if it was left with an open journal', async ({ start, seconds }) => {
    const first = await (await start()).take()
    await first.write(JOURNAL)
    await first.release()
    assert.deepEqual([(await (await start()).take()).journalText, seconds()], [JOURNAL, 0])
  })

  test('is not taken over because of an outage that silenced both', async ({ start, sleep }) => {
    const [first, second] = [await start(), await start({ 'queue-timeout': '2m' })]
    await first.take()
    const queued = assert.rejects(second.take(), /Gave up/)
    await sleep(3)
    for (const { runner } of [first, second]) runner.rule = () => 'reset'
    await sleep(60)
    second.runner.rule = () => undefined
    await sleep(5)
    first.runner.rule = () => undefined
    await queued
  })

  test('survives a lost reply to each of its writes', async ({ start, cluster }) => {
    const run = await start()
    const seen = new Set()
    run.runner.rule = ({ method }, isWrite) =>
      isWrite && !seen.has(method) && seen.add(method) ? 'lose-reply' : undefined
    const lock = await run.take()
    await lock.write(JOURNAL)
    lock.closeJournal()
    await lock.release()
    assert.deepEqual([[...seen], cluster.all('Secret')], [['POST', 'PUT', 'DELETE'], []])
  })

  test('stops the run when it is deleted', async ({ start, sleep, cluster }) => {
    const run = await start()
    await run.take()
    cluster.answer(
      { method: 'DELETE', path: `/api/v1/namespaces/prod/secrets/${LOCK}` },
      'a person',
    )
    await sleep(6)
    assert(run.session.signal.reason instanceof LockLost)
  })
})

describe('a run that cannot renew its lock', () => {
  const onlyLockFails = ({ path }) =>
    path.endsWith(LOCK) ? refusal(500, 'etcdserver: request timed out') : undefined

  test('still writes for 20 s', async ({ start, sleep, write, seconds }) => {
    const run = await start()
    await run.take()
    run.runner.rule = onlyLockFails
    await sleep(19)
    await write(run)
    assert.equal(seconds(), 19)
  })

  test('then holds its writes back, until it finds that it still has the lock', async ({
    start,
    sleep,
    write,
    cluster,
  }) => {
    const run = await start()
    await run.take()
    run.runner.rule = onlyLockFails
    await sleep(21)
    const writing = write(run)
    await sleep(60)
    assert.deepEqual(cluster.all('ConfigMap'), [])
    run.runner.rule = () => undefined
    await writing
    assert.equal(cluster.all('ConfigMap').length, 1)
  })

  test('resets a write that is on its way, and never sends it again after a takeover', async ({
    start,
    write,
    cluster,
  }) => {
    const run = await start()
    await run.take()
    run.runner.rule = () => ({ heldUntil: 34_000 })
    const writing = assert.rejects(write(run), LockLost)
    await (await start()).take()
    await writing
    assert.deepEqual(cluster.all('ConfigMap'), [])
  })
})

describe('a lock that admission rejects', () => {
  const failure = (cause) =>
    refusal(500, `failed calling webhook "gate.test": Post "https://gate/?timeout=30s": ${cause}`)
  const isLockWrite = ({ method, path }) => method === 'PUT' && path.endsWith(LOCK)
  const rejecting = (reply) => (request) => (isLockWrite(request) ? reply() : undefined)

  for (const [how, replyAfter] of [
    ['by a denial', () => refusal(400, 'admission webhook "gate.test" denied the request: no')],
    ['for a webhook that is down', () => failure('connection refused')],
    [
      'for a webhook that hangs',
      (sleep) => sleep(30).then(() => failure('context deadline exceeded')),
    ],
  ]) {
    test(`${how} lets its holder write, and is not taken as soon as that ends`, async ({
      start,
      sleep,
      write,
      cluster,
    }) => {
      const [holder, rival] = [await start(), await start({ 'queue-timeout': '5m' })]
      const lock = await holder.take()
      for (const { runner } of [holder, rival]) runner.rule = rejecting(() => replyAfter(sleep))
      const taking = assert.rejects(rival.take(), /Gave up/)
      await sleep(100)
      await lock.write(JOURNAL)
      await write(holder)

      // Only the rival finds that the webhook has gone.
      holder.runner.rule = () => 'reset'
      rival.runner.rule = () => undefined
      await sleep(21)
      holder.runner.rule = () => undefined

      await taking
      assert.equal(atob(cluster.find('Secret', LOCK).data.journal), JOURNAL)
    })
  }

  test('tells a run that waits in vain what to repair', async ({ start }) => {
    const [holder, rival] = [await start(), await start({ 'queue-timeout': '1m' })]
    await holder.take()
    holder.runner.lose()
    rival.runner.rule = rejecting(() => failure('connection refused'))
    await assert.rejects(rival.take(), /gate\.test.*Repair or delete/)
  })
})
