import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { describe, it } from 'node:test'
import { systemClock } from '../../../src/runtime/clock.ts'
import { runProcess } from '../../../src/runtime/process.ts'

const run = (script, options = {}) =>
  runProcess('sh', ['-c', script], { env: process.env, clock: systemClock, ...options })
const ps = (field, pid) =>
  spawnSync('ps', ['-o', `${field}=`, '-p', String(Number(pid))], {
    encoding: 'utf8',
  }).stdout.trim()
const isRunning = (pid) => /^[^Z]/.test(ps('stat', pid))

describe('a process', () => {
  it('gives its exit code and both streams', async () =>
    assert.deepEqual(await run('echo out; echo err >&2; exit 3'), {
      how: 'exited',
      code: 3,
      killedBy: null,
      stdout: 'out\n',
      stderr: 'err\n',
    }))

  it('that cannot be started says why', async () => {
    const { how, reason } = await runProcess('./absent', [], { env: {}, clock: systemClock })
    assert.deepEqual([how, reason], ['not started', 'spawn ./absent ENOENT'])
  })

  it('gives whole lines, and the unfinished last one', async () => {
    const lines = []
    await run('printf a; sleep 0.05; printf "b\\nc"', { onLine: (line) => lines.push(line) })
    assert.deepEqual(lines, ['ab', 'c'])
  })

  it('is read until its pipes close', async () =>
    assert.equal((await run('(sleep 0.1; echo late) &')).stdout, 'late\n'))

  it('that has failed is not awaited for as long as its pipes are open', async () => {
    const { stdout } = await run('sleep 20 & echo $!; exit 1')
    assert.ok(isRunning(stdout))
    process.kill(Number(stdout))
  })

  it('is stopped with all that it has started, at its time limit', async () => {
    const { how, stdout } = await run('sleep 20 & echo $!; wait', { timeout: 500 })
    assert.deepEqual([how, isRunning(stdout)], ['timed out', false])
  })

  it('is stopped with all that it has started, by the signal', async () => {
    const stop = new AbortController()
    const running = run('sleep 20 & echo $!; wait', {
      signal: stop.signal,
      onLine: (pid) => stop.abort(pid),
    })
    await assert.rejects(running, (pid) => !isRunning(pid))
  })

  it('has its leftovers stopped on request', async () => {
    const { code, stdout } = await run('sleep 20 & echo $!', { stopsLeftovers: true })
    assert.deepEqual([code, isRunning(stdout)], [0, false])
  })
})

describe('a process that shares the terminal', () => {
  const sharesTerminal = true

  it('is in the process group that Ctrl-C reaches', async () => {
    const { stdout } = await run('ps -o pgid= -p $$', { sharesTerminal })
    assert.equal(stdout.trim(), ps('pgid', process.pid))
  })

  it('may leave a daemon behind', async () => {
    const { code, stdout } = await run('sleep 20 >/dev/null 2>&1 & echo $!', { sharesTerminal })
    assert.deepEqual([code, isRunning(stdout)], [0, true])
    process.kill(Number(stdout))
  })

  it('is killed at its time limit', async () => {
    const script = 'trap "" TERM; echo $$; exec sleep 20'
    const { how, stdout } = await run(script, { sharesTerminal, timeout: 500 })
    await systemClock.sleep(200)
    assert.deepEqual([how, isRunning(stdout)], ['timed out', false])
  })
})
