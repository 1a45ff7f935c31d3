import { writeFileSync } from 'node:fs'
import project from '../package.json' with { type: 'json' }
import { catchCrashes } from './run/crashes.ts'
import { limitHeapGrowth } from './run/memory.ts'
import { Run } from './run/run.ts'
import { cancellation, exit } from './run/signals.ts'
import { passes } from './release/outcome.ts'
import { summaryOf } from './report/summary.ts'
import { messageOf, Refusal } from './runtime/errors.ts'
import { helpText, parseFlags } from './terminal/flags.ts'
import { readCheckout } from './terminal/git.ts'
import { terminal } from './terminal/screen.ts'

async function exitCode(): Promise<number> {
  const { inputs, warnings, help, version, report, summary } = parseFlags(
    process.argv.slice(2),
    process.env,
  )
  if (help || version) {
    terminal.print('info', help ? helpText() : `steady-helm ${project.version}`)
    return 0
  }
  for (const warning of warnings) terminal.print('warning', warning)
  const invocation = new Run({ ...terminal, checkout: readCheckout() }, inputs)
  let outcome = await invocation.run(cancellation())
  if (!outcome) {
    terminal.print(
      'warning',
      'Interrupted. Recovering the release. Press Ctrl-C again to leave that to the next run.',
    )
    outcome = await invocation.recover(cancellation())
  }
  if (report) writeFileSync(report, JSON.stringify(outcome, null, 2))
  if (summary) writeFileSync(summary, summaryOf(outcome))
  return passes(outcome.status) ? 0 : outcome.status === 'refused' ? 2 : 1
}

export async function run(): Promise<never> {
  catchCrashes()
  limitHeapGrowth()
  const code = await exitCode().catch((error: unknown) => {
    terminal.print('error', messageOf(error))
    return error instanceof Refusal ? 2 : 1
  })
  return exit(code)
}
