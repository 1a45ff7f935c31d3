import { publish, publishFailure, readInputs, readState, runner } from './action/runner.ts'
import { passes } from './release/outcome.ts'
import { catchCrashes } from './run/crashes.ts'
import { limitHeapGrowth } from './run/memory.ts'
import { Run } from './run/run.ts'
import { cancellation, exit } from './run/signals.ts'

// After a cancel, the runner ends all post steps within five minutes. This leaves time to report.
const TIME_LIMIT = 255_000

async function exitCode(): Promise<number> {
  const inputs = readInputs()
  const isUnhurried = ['success', 'failure'].includes(inputs['job-status'] ?? '')
  const signal = cancellation(isUnhurried ? undefined : TIME_LIMIT)
  const outcome = await new Run(runner, inputs, readState()).recover(signal)
  publish(outcome)
  return passes(outcome.status) ? 0 : 1
}

export async function run(): Promise<never> {
  catchCrashes()
  limitHeapGrowth()
  return exit(await exitCode().catch(publishFailure))
}
