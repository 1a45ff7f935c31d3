// Declares end-to-end tests. Each gets a Sandbox of its own, so those of one file run side by side.
import { describe, it } from 'node:test'
import { crc32 } from 'node:zlib'
import { isolated } from './cluster.ts'
import { Sandbox } from './sandbox.ts'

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
        const sandbox = new Sandbox(version)
        Object.assign(sandbox.env, LESS_CPU)
        context.after(() => sandbox.end())
        try {
          await sandbox.begin()
          await play(sandbox)
        } catch (cause) {
          throw new Error(
            `${cause.message}\n\nThe end of the sandbox's log:\n${sandbox.log.slice(-6000)}`,
            { cause },
          )
        }
      })
    }
  }

/** `npm test` takes one of the two, by the name, unless it is asked for both. */
function both(name, ...rest) {
  const versions = process.env.STEADY_HELM_TEST_BOTH_HELMS ? [3, 4] : [3 + (crc32(name) % 2)]
  on(...versions)(name, ...rest)
}

/**
 * `scenario(name, async (t) => ...)` runs on Helm 4. Use `scenario.both` where Helm's own behaviour
 * matters.
 */
export const scenario = Object.assign(on(4), { helm3: on(3), both, on })
