import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { ContainerEnds } from '../../../src/readiness/watch/container-ends.ts'

const end = (exitCode) => ({ terminated: { exitCode } })
const ended = (restartCount, code) => ({ restartCount, state: end(code) })
const running = (restartCount, lastState = {}) => ({
  restartCount,
  state: { running: {} },
  lastState,
})
const backingOff = (restartCount, code) => ({
  restartCount,
  state: { waiting: { reason: 'CrashLoopBackOff' } },
  lastState: end(code),
})

describe("a container's last exit code", () => {
  for (const [title, states, expected] of [
    ['outlasts its restart', [ended(0, 2), running(1)], 2],
    ['also after a back-off', [backingOff(1, 3), running(2)], 3],
    ['and before the next start', [ended(0, 2), { restartCount: 1, state: { waiting: {} } }], 2],
    ["is the kubelet's, if that has one", [ended(0, 2), running(1, end(137))], 137],
    ['is not that of an earlier end', [ended(0, 2), running(2)], undefined],
    ['nor that of another pod', [{ ...ended(0, 2), uid: 'other' }, running(1)], undefined],
  ]) {
    it(title, () => {
      const ends = new ContainerEnds()
      const pods = states.map(({ uid = 'a', ...state }) => ({
        metadata: { uid },
        status: { containerStatuses: [{ name: 'app', ...state }] },
      }))

      for (const pod of pods) ends.complete(pod)

      const [{ lastState }] = pods.at(-1).status.containerStatuses
      assert.equal(lastState?.terminated?.exitCode, expected)
    })
  }
})
