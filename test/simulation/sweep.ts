import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { DISTURBANCES } from './disturbances.ts'
import { SEED, simulate } from './simulate.ts'
import { STACK_DISTURBANCES } from './stack-disturbances.ts'
import { STACK_STORIES } from './stack-stories.ts'
import { STORIES } from './stories.ts'

const FEWEST_WRITES = 9
const SAMPLE_EVERY = 9
const LOST_RUNNER = 'the runner is lost'
const HAS_EVERY_WRITE = Boolean(process.env.STEADY_HELM_TEST_EVERY_WRITE)

/** Every write takes minutes, so by default they are sampled. The Helms take turns at a lost runner. */
function strideFor(disturbance) {
  if (HAS_EVERY_WRITE) return 1
  return disturbance === LOST_RUNNER ? 2 : SAMPLE_EVERY
}

/** A sample has each pair on one Helm, but for a lost runner: its writes are shared out already. */
function isPlayedOn(helm, story, disturbance) {
  if (HAS_EVERY_WRITE || disturbance === LOST_RUNNER) return true
  const turn = Object.keys(STORIES).indexOf(story) + Object.keys(DISTURBANCES).indexOf(disturbance)
  return (SEED + turn) % 2 === helm % 2
}

/** Declares a test for each disturbance of each story. Halves in two files can use two cores. */
export function sweep({ helm, half }) {
  for (const story of Object.keys(STORIES).filter((_, index) => index % 2 === half - 1)) {
    describe(`on Helm ${helm}, the rules hold for ${story}, if at one of its writes`, () => {
      for (const disturbance of Object.keys(DISTURBANCES)) {
        if (!isPlayedOn(helm, story, disturbance)) continue
        it(disturbance, async () => {
          const stride = strideFor(disturbance)
          const plays = await simulate(story, disturbance, { helm, stride })
          assert(plays * stride >= FEWEST_WRITES, `It was played only ${plays} times`)
        })
      }
    })
  }
}

const ALWAYS_WHOLE = {
  stories: ['a good upgrade of a stack', 'a stack whose last release is broken'],
  disturbances: [LOST_RUNNER, 'the job is cancelled', 'a rival begins'],
}

/** The same for the stacks, whose every write on both Helms takes half an hour, and is `all`. */
export function sweepStacks({ helm }) {
  const hasAll = process.env.STEADY_HELM_TEST_EVERY_WRITE === 'all'
  for (const [row, story] of Object.keys(STACK_STORIES).entries()) {
    describe(`on Helm ${helm}, ${story} never ends split, if at one of its writes`, () => {
      for (const [column, disturbance] of Object.keys(STACK_DISTURBANCES).entries()) {
        if (!hasAll && (SEED + row + column) % 2 !== helm % 2) continue
        const isWhole =
          ALWAYS_WHOLE.stories.includes(story) && ALWAYS_WHOLE.disturbances.includes(disturbance)
        it(disturbance, async (test) => {
          const stride = hasAll || (HAS_EVERY_WRITE && isWhole) ? 1 : 2 * SAMPLE_EVERY - 1
          const plays = await simulate(story, disturbance, { helm, stride })
          assert(plays * stride >= 2 * FEWEST_WRITES, `It was played only ${plays} times`)
          test.diagnostic(`${plays} plays`)
        })
      }
    })
  }
}
