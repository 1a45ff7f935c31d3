import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { it } from 'node:test'

/** By what factor the space for new objects grows, in a new process that allocates many. */
function growthOfNewSpace(preparation) {
  const program = `
    import { mock } from 'node:test'
    import { getHeapSpaceStatistics } from 'node:v8'
    import { limitHeapGrowth } from '${import.meta.resolve('../../../src/run/memory.ts')}'
    const size = () => getHeapSpaceStatistics().find((one) => one.space_name === 'new_space').space_size
    mock.timers.enable({ apis: ['setTimeout'] })
    ${preparation}
    mock.timers.runAll()
    const before = size()
    const kept = Array.from({ length: 2_000_000 }, (_, index) => ({ index }))
    console.log(size() / before, kept.length)`
  return parseFloat(
    execFileSync(process.execPath, ['--no-warnings', '--input-type=module', '--eval', program]),
  )
}

it("the limit on the heap's growth works in this version of Node", () => {
  // The space has two halves, and the second may come into use only later.
  assert(growthOfNewSpace('limitHeapGrowth()') <= 2)
  assert(growthOfNewSpace('') > 2)
})
