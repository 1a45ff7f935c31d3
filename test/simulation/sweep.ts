import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { DISTURBANCES } from './disturbances.ts'
import { simulate } from './simulate.ts'
import { STORIES } from './stories.ts'

const FEWEST_WRITES = 9
const SAMPLE_EVERY = 9

/** Every write takes minutes, so by default they are sampled. The Helms take turns at a lost runner. */
function strideFor(disturbance) {
  if (process.env.STEADY_HELM_TEST_EVERY_WRITE) return 1
  return disturbance === 'the runner is lost' ? 2 : SAMPLE_EVERY
}

/** Declares a test for each disturbance of each story. Halves in two files can use two cores. */
export function sweep({ helm, half }) {
  for (const story of Object.keys(STORIES).filter((_, index) => index % 2 === half - 1)) {
    describe(`on Helm ${helm}, the rules hold for ${story}, if at one of its writes`, () => {
      for (const disturbance of Object.keys(DISTURBANCES)) {
        it(disturbance, async () => {
          const stride = strideFor(disturbance)
          const plays = await simulate(story, disturbance, { helm, stride })
          assert(plays * stride >= FEWEST_WRITES, `It was played only ${plays} times`)
        })
      }
    })
  }
}
