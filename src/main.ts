import { publish, readInputs, runner, setOutputs } from './action/runner.ts'
import { Run } from './run/run.ts'
import { cancellation, exit } from './run/signals.ts'
import { passes } from './release/outcome.ts'

export async function run(): Promise<never> {
  const signal = cancellation()
  const job = new Run(runner, readInputs())
  // In a container job the step's process can outlive the step.
  process.title = job.mark
  const outcome = await job.run(signal)
  if (outcome) publish(outcome)
  else setOutputs(job.interim())
  return exit(outcome && passes(outcome.status) ? 0 : 1)
}
