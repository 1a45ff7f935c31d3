import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { DISTURBANCES } from '../../simulation/disturbances.ts'
import { simulate } from '../../simulation/simulate.ts'
import { STORIES } from '../../simulation/stories.ts'

const LONGEST_STORY = 'a broken upgrade that adds and drops data'

/** All of it at every write takes minutes, so by default the rarer pairings are sampled. */
function strideFor(story, disturbance) {
  const isCentral =
    disturbance === 'the runner is lost' ||
    (story === LONGEST_STORY && /^(a second run begins|a person runs helm \w+)$/.test(disturbance))
  return isCentral || process.env.STEADY_HELM_TEST_EVERY_WRITE ? 1 : 9
}

for (const story of Object.keys(STORIES)) {
  describe(`the rules hold for ${story}, if at one of its writes`, () => {
    for (const disturbance of Object.keys(DISTURBANCES)) {
      const stride = strideFor(story, disturbance)
      it(disturbance, async () =>
        assert((await simulate(story, disturbance, { stride })) * stride >= 9),
      )
    }
  })
}
