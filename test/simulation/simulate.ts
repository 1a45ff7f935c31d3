import { DISTURBANCES } from './disturbances.ts'
import { checkWrites } from './rules.ts'
import { STORIES } from './stories.ts'
import { World } from './world.ts'

export const SEED = Number(process.env.STEADY_HELM_TEST_SEED ?? 1)

const MOST_WRITES = 100
const { random } = Math
const { stackTraceLimit } = Error

/** Park and Miller's generator: enough to vary pauses, and the same on every machine. */
function seeded(seed) {
  let state = (seed * 7919) % 2147483647 || 1
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

/** Plays a story with one disturbance before its nth write. False if it made fewer writes. */
async function playOnce(story, disturbance, position) {
  const world = new World()
  const run = world.runner({ ...story, settings: { ...story.settings, ...disturbance.settings } })
  const play = { world, run, story, position, random: seeded(SEED * 1000 + position) }
  let writes = 0
  run.rule = (request, isWrite) =>
    isWrite && writes++ === position ? disturbance.strike(play, request) : undefined
  // The retry policy's pauses are left to chance. Stack traces would take a fifth of the time.
  Math.random = play.random
  Error.stackTraceLimit = 0
  const script = async () => {
    await world.given(...story.given)
    story.prepare?.(world)
    await world.finish(run)
    if (writes > position) await disturbance.after(play)
    checkWrites(world)
  }
  try {
    await world.clock.until(script())
    return writes > position
  } catch (cause) {
    throw new Error(
      `${cause.message}\nAt write ${position}, with seed ${SEED}:\n${world.transcript()}`,
      { cause },
    )
  } finally {
    Math.random = random
    Error.stackTraceLimit = stackTraceLimit
  }
}

/**
 * Plays a story once for each of its writes, or for each `stride` of them from a seeded start.
 * Gives the number of plays, and throws if a rule is broken: any, or `only` those that match.
 */
export async function simulate(story, disturbance, { stride = 1, only = /./ } = {}) {
  const start = (SEED + story.length + disturbance.length) % stride
  const play = (position) =>
    playOnce(STORIES[story], DISTURBANCES[disturbance], position).catch((error) =>
      only.test(error.cause.message) || position > MOST_WRITES ? Promise.reject(error) : true,
    )
  let plays = 0
  while (await play(start + plays * stride)) plays++
  return plays
}
