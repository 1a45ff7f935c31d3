import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { FOREIGN_INPUTS } from '../inputs/foreign.ts'
import { INPUT_NAMES, type RawInputs } from '../inputs/table.ts'
import type { Host, PostStepState } from '../run/host.ts'
import type { Outcome } from '../release/outcome.ts'
import { outputsOf } from '../report/outputs.ts'
import { summaryOf } from '../report/summary.ts'
import { inline, withoutCommands } from '../report/text.ts'
import { thisMachine } from '../run/machine.ts'

const tempFolder = process.env.RUNNER_TEMP || tmpdir()

/** Read by the post step. It is empty once nothing is left for that to do. */
function saveState(state: PostStepState | ''): void {
  core.saveState('run', state)
}

export const runner: Host = {
  env: process.env,
  machine: thisMachine,
  tempFolder,
  installHelm: async (wanted) => (await import('./install-helm.ts')).installHelm(wanted),
  print(level, text) {
    if (level === 'result') core.info(text)
    else if (level !== 'debug' || core.isDebug()) core[level](text)
  },
  mask: core.setSecret,
  remember: saveState,
}

export function readInputs(): RawInputs {
  // Trimming would take the first line's indentation from a block of YAML.
  const names = [...INPUT_NAMES, ...Object.keys(FOREIGN_INPUTS)]
  return Object.fromEntries(
    names.map((name) => [name, core.getInput(name, { trimWhitespace: false })]),
  )
}

export function readState(): PostStepState {
  return JSON.parse(core.getState('run')) as PostStepState
}

export function setOutputs(outcome: Outcome): void {
  const report = join(mkdtempSync(join(tempFolder, 'outcome-')), 'report.json')
  writeFileSync(report, JSON.stringify(outcome, null, 2))
  for (const [name, value] of Object.entries(outputsOf(outcome, report))) {
    core.setOutput(name, value)
  }
}

function appendSummary(text: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, text)
}

export function publish(outcome: Outcome): void {
  setOutputs(outcome)
  appendSummary(summaryOf(outcome))
  if (!outcome.awaitsJob) saveState('')
}

/**
 * For an error outside the run, such as a temporary folder that cannot be written. The redactor is
 * out of reach here, so only the kind of error is shown. Gives the exit code.
 */
export function publishFailure(error: unknown): number {
  const { code, syscall, path, name } = error as NodeJS.ErrnoException
  const reason = `steady-helm could not start or report: ${[code ?? name, syscall, path].filter(Boolean).join(' ')}`
  core.error(withoutCommands(reason))
  try {
    core.setOutput('status', 'failed')
    core.setOutput('reason', reason)
    core.setOutput('headline', `❌ ${reason}`)
    appendSummary(`## ❌ ${inline(reason)}\n`)
  } catch {
    // The runner's own files are what cannot be written.
  }
  return 1
}
