// A job of one step, which gives what test/support/action-run.ts gives for the built action.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { outputsOf } from '../../src/report/outputs.ts'
import { summaryOf } from '../../src/report/summary.ts'
import { passes, TEMP_FOLDER } from './runner.ts'

function githubContext(number) {
  return {
    GITHUB_SERVER_URL: 'https://github.example.test',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_SHA: 'a'.repeat(40),
    GITHUB_WORKFLOW: 'Deploy',
    GITHUB_RUN_ID: `${7000 + number}`,
    GITHUB_RUN_NUMBER: `${number}`,
  }
}

const lineOf = ({ level, text }) =>
  level === 'info' ? `${text}\n` : `::${level}::${text.replaceAll('\n', '%0A')}\n`

export class ActionRun {
  running = true
  /** Resolves with `{ ok, log, outputs, summary, report, temp }`. */
  finished
  #runner
  #temp = mkdtempSync(join(TEMP_FOLDER, 'step-'))

  /** `restOfJob` gets the outputs of a main step that has passed, and gives the job's status. */
  constructor(world, { chart, stack, inputs, postInputs, env, restOfJob, rule }) {
    this.#runner = world.runner({
      ...{ chart, stack, inputs, postInputs, tempFolder: this.#temp },
      env: { ...githubContext(world.runners.length + 1), ...env },
      restOfJob: (outcome) => restOfJob?.(outputsOf(outcome, '')),
    })
    this.#runner.rule = rule
    this.finished = world.finish(this.#runner).then(() => this.#end())
  }

  get log() {
    return this.#runner.log
      .filter(({ level }) => level !== 'debug')
      .map(lineOf)
      .join('')
  }

  cancel() {
    this.#runner.cancel()
  }

  lose() {
    this.#runner.lose()
    return this.finished
  }

  #end() {
    this.running = false
    const { outcomes } = this.#runner.step
    const report = outcomes.at(-1)
    return {
      ok: !this.#runner.isLost && !this.#runner.isCancelled && outcomes.every(passes),
      log: this.log,
      outputs: report ? outputsOf(report, '') : {},
      summary: outcomes.map(summaryOf).join(''),
      report,
      temp: this.#temp,
    }
  }
}
