// Declares end-to-end tests. Each gets a Trial of its own, so those of one file run side by side.
import { describe, it } from 'node:test'
import { isolated } from './cluster.ts'
import { Trial } from './trial.ts'

/** Scenarios mostly wait, so several fit on a core. */
const AT_ONCE = 4
const LIMIT_MS = 8 * 60_000
/** For the thousands of short runs of Helm and Node. The benchmark does without these. */
const LESS_CPU = { GOGC: '800', NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE }

/** Groups scenarios that run concurrently. One group a file, with the slowest scenarios first. */
export function scenarios(title, declare, { concurrency = AT_ONCE } = {}) {
  describe(title, { concurrency }, declare)
}

const on =
  (...versions) =>
  (
    name,
    play,
    {
      needsOwnCluster = false,
      skip = needsOwnCluster && !isolated && "needs the project's own cluster",
    } = {},
  ) => {
    for (const version of versions) {
      it(`${name} (Helm ${version})`, { timeout: LIMIT_MS, skip }, async (context) => {
        const trial = new Trial(version)
        Object.assign(trial.env, LESS_CPU)
        context.after(() => trial.end())
        try {
          await trial.begin()
          await play(trial)
        } catch (cause) {
          throw new Error(
            `${cause.message}\n\nThe end of the trial's log:\n${trial.log.slice(-6000)}`,
            { cause },
          )
        }
      })
    }
  }

/**
 * `scenario(name, async (t) => ...)` runs on Helm 4. Use `scenario.both` where Helm's own behaviour
 * matters.
 */
export const scenario = Object.assign(on(4), { helm3: on(3), both: on(3, 4), on })
