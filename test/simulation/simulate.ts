import { DISTURBANCES } from './disturbances.ts'
import { checkWrites } from './rules/writes.ts'
import { STACK_DISTURBANCES } from './stack-disturbances.ts'
import { STACK_STORIES } from './stack-stories.ts'
import { INPUTS, STORIES } from './stories.ts'
import { World } from './world.ts'

export const SEED = Number(process.env.STEADY_HELM_TEST_SEED ?? 1)

const MOST_WRITES = 200
const { random } = Math
const { stackTraceLimit } = Error

/** Park and Miller's generator: enough to vary pauses, and the same on every machine. */
function seeded(seed) {
  let state = (seed * 7919) % 2147483647 || 1
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

/** Plays a story with one disturbance before its nth write. False if it made fewer writes. */
async function playOnce(story, disturbance, { helm, position }) {
  const world = new World(helm)
  const steps = (story.steps ?? [story]).map((step) => ({
    ...step,
    inputs: { ...INPUTS, ...step.inputs, ...disturbance.inputs },
  }))
  const run = world.runner({ steps, restOfJob: story.restOfJob })
  const play = { world, run, story, random: seeded(SEED * 1000 + position) }
  const writers = []
  run.rule = (request, isWrite) => {
    if (!isWrite) return undefined
    writers.push(run.step)
    if (writers.length !== position + 1) return undefined
    play.release = run.step.release
    play.begunSteps = new Set(writers.slice(0, -1))
    return disturbance.strike(play, request)
  }
  // The retry policy's pauses are left to chance. Stack traces would take a fifth of the time.
  Math.random = play.random
  Error.stackTraceLimit = 0
  const script = async () => {
    for (const [release, chart] of Object.entries(story.neighbours ?? {})) {
      await world.given([chart], release)
    }
    for (const { given = [], release } of run.steps) await world.given(given, release)
    await story.prepare?.(world)
    await world.finish(run)
    if (writers.length > position) await disturbance.after(play)
    checkWrites(world)
  }
  try {
    await world.clock.until(script())
    return writers.length > position
  } catch (cause) {
    throw new Error(
      `${cause.message}\nAt write ${position}, on Helm ${helm}, with seed ${SEED}:\n${world.transcript()}`,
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
export async function simulate(story, disturbance, { helm, stride = 1, only = /./ } = {}) {
  const start = (SEED + story.length + disturbance.length + 5 * helm) % stride
  const [stories, disturbances] =
    story in STORIES ? [STORIES, DISTURBANCES] : [STACK_STORIES, STACK_DISTURBANCES]
  const play = (position) =>
    playOnce(stories[story], disturbances[disturbance], { helm, position }).catch((error) =>
      only.test(error.cause.message) || position > MOST_WRITES ? Promise.reject(error) : true,
    )
  let plays = 0
  while (await play(start + plays * stride)) plays++
  return plays
}
