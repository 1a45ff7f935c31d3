import { it } from 'node:test'
import { checkWrites } from './rules/writes.ts'
import { World } from './world.ts'

/** Declares a test for each Helm. The script gets a world of its own, where the rules must hold. */
export function onBothHelms(title, script) {
  for (const helm of [3, 4]) {
    it(`${title} (Helm ${helm})`, async () => {
      const world = new World(helm)
      try {
        await world.clock.until(script(world))
        checkWrites(world)
      } catch (cause) {
        throw new Error(`${cause.message}\n${world.transcript()}`, { cause })
      }
    })
  }
}
