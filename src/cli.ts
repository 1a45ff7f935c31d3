import { writeFileSync } from 'node:fs'
import project from '../package.json' with { type: 'json' }
import { summaryOf } from './report/summary.ts'
import { catchCrashes } from './run/crashes.ts'
import { limitHeapGrowth } from './run/memory.ts'
import { Run } from './run/run.ts'
import { cancellation, exit } from './run/signals.ts'
import { messageOf, Refusal } from './runtime/errors.ts'
import { EXIT, exitCodeOf } from './terminal/exit-code.ts'
import { readCheckout } from './terminal/git.ts'
import { helpText } from './terminal/help.ts'
import { type Invocation, parseCommandLine, STDOUT } from './terminal/invocation.ts'
import { terminal } from './terminal/screen.ts'

function writeTo(place: string, text: string): void {
  if (place === STDOUT) process.stdout.write(text)
  else writeFileSync(place, text)
}

async function perform(invocation: Invocation): Promise<number> {
  const { inputs, warnings, report, summary } = invocation
  const host = terminal([...report, ...summary].includes(STDOUT) ? process.stderr : process.stdout)
  for (const warning of warnings) host.print('warning', warning)
  const run = new Run({ ...host, checkout: readCheckout() }, inputs)
  let outcome = await run.run(cancellation())
  if (!outcome) {
    host.print(
      'warning',
      'Interrupted. Recovering the release. Press Ctrl-C again to leave that to the next run.',
    )
    outcome = await run.recover(cancellation())
  }
  for (const place of report) writeTo(place, `${JSON.stringify(outcome, null, 2)}\n`)
  for (const place of summary) writeTo(place, summaryOf(outcome))
  return exitCodeOf(outcome, invocation)
}

async function exitCode(): Promise<number> {
  const request = parseCommandLine(process.argv.slice(2), process.env)
  if (request.kind === 'run') return perform(request)
  console.log(
    request.kind === 'help' ? helpText(request.command) : `steady-helm ${project.version}`,
  )
  return EXIT.passed
}

export async function run(): Promise<never> {
  catchCrashes()
  limitHeapGrowth()
  const code = await exitCode().catch((error: unknown) => {
    terminal(process.stderr).print('error', messageOf(error))
    return error instanceof Refusal ? EXIT.refused : EXIT.failed
  })
  return exit(code)
}
