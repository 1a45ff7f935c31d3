import { publish, publishFailure, readInputs, runner, setOutputs } from './action/runner.ts'
import { passes } from './release/outcome.ts'
import { catchCrashes } from './run/crashes.ts'
import { limitHeapGrowth } from './run/memory.ts'
import { Run } from './run/run.ts'
import { cancellation, exit } from './run/signals.ts'

async function exitCode(): Promise<number> {
  const signal = cancellation()
  const step = new Run(runner, readInputs())
  // In a container job the step's process can outlive the step.
  process.title = step.mark
  const outcome = await step.run(signal)
  if (outcome) publish(outcome)
  else setOutputs(step.interim())
  return outcome && passes(outcome.status) ? 0 : 1
}

export async function run(): Promise<never> {
  catchCrashes()
  limitHeapGrowth()
  return exit(await exitCode().catch(publishFailure))
}
