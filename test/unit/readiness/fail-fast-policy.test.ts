import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { isInTrouble, FailFastPolicy } from '../../../src/readiness/fail-fast/policy.ts'

const crash = (failedStarts, down = true) => ({
  kind: 'crash',
  container: 'p/app',
  failedStarts,
  down,
})
const blocked = (reportedAt?) => ({
  kind: 'blocked',
  reportedAt: reportedAt === undefined ? undefined : reportedAt * 1000,
})
const HELD = { heldOff: true }

describe('when a sign fails the release', () => {
  // Each moment is [second, problem, more]. The last number is the second at which it fails.
  for (const [name, moments, failsAt, { isOld = false, allowed = 3 } = {}] of [
    ['a fatal one at once, even while another part comes up', [[0, { kind: 'fatal' }, HELD]], 0],
    [
      'a crash loop at the fourth failed start',
      [
        [1, crash(1)],
        [16, crash(3)],
        [43, crash(3, false)],
        [44, crash(4)],
      ],
      44,
    ],
    ['not while the container is running again', [[0, crash(4, false)]], undefined],
    [
      'later, with allowed-restarts',
      [
        [0, crash(4)],
        [1, crash(6)],
      ],
      1,
      { allowed: 5 },
    ],
    [
      'not by the restarts of before the run',
      [
        [0, crash(9)],
        [1, crash(12)],
        [2, crash(13)],
      ],
      2,
      { isOld: true },
    ],
    [
      'one start after the other part is up',
      [
        [43, crash(4), HELD],
        [55, crash(4)],
        [90, crash(5)],
      ],
      90,
    ],
    [
      'not by a start that began before that',
      [
        [43, crash(3, false), HELD],
        [55, crash(4)],
      ],
      undefined,
    ],
    [
      'a block after 30 s',
      [
        [0, blocked()],
        [29, blocked()],
        [30, blocked()],
      ],
      30,
    ],
    [
      '30 s after the other part is up',
      [
        [0, blocked(), HELD],
        [50, blocked(), HELD],
        [79, blocked()],
        [80, blocked()],
      ],
      80,
    ],
    [
      '30 s after the last progress',
      [
        [0, blocked()],
        [40, blocked(), { progressedAt: 20_000 }],
        [50, blocked()],
      ],
      50,
    ],
    [
      'afresh after a spell without it',
      [
        [0, blocked()],
        [20, { kind: 'slow' }],
        [31, blocked()],
      ],
      undefined,
    ],
    [
      'by an event only if it is repeated late',
      [
        [0, blocked(0)],
        [30, blocked(16)],
        [32, blocked(32)],
      ],
      32,
    ],
    [
      'never by a slow one',
      [
        [0, { kind: 'unplaced' }],
        [900, { kind: 'unplaced' }],
      ],
      undefined,
    ],
  ]) {
    it(name, () => {
      const policy = new FailFastPolicy(allowed, () => isOld)
      const last = moments.find(([second, problem, more]) =>
        policy.exhaustedBy({
          now: second * 1000,
          problems: [problem],
          progressedAt: 0,
          heldOff: false,
          ...more,
        }),
      )
      assert.equal(last?.[0], failsAt)
    })
  }

  it('a part that got over one crash is still coming up, and one that loops is not', () => {
    assert.deepEqual(
      [crash(1, false), crash(1), crash(2, false), blocked()].map((problem) =>
        isInTrouble([problem]),
      ),
      [false, true, true, true],
    )
  })
})
