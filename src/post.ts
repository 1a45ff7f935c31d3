import { publish, readInputs, readState, runner } from './action/runner.ts'
import { Run } from './run/run.ts'
import { cancellation, exit } from './run/signals.ts'
import { passes } from './release/outcome.ts'

// After a cancel, the runner ends all post steps within five minutes. Stopping sooner leaves time for the summary.
const TIME_LIMIT = 255_000

export async function run(): Promise<never> {
  const outcome = await new Run(runner, readInputs(), readState()).recover(cancellation(TIME_LIMIT))
  publish(outcome)
  return exit(passes(outcome.status) ? 0 : 1)
}
