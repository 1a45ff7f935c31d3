import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { parseFlags } from '../../../src/terminal/flags.ts'

describe("the CLI's flags", () => {
  it('are the inputs', () => {
    const { inputs } = parseFlags(
      '-n prod --set a=1 --set b=2 --dry-run --atomic false --helm-args --force'.split(' '),
      {
        STEADY_HELM_SECRET_VALUES: 'a: b',
      },
    )
    const given = Object.fromEntries(Object.entries(inputs).filter(([, value]) => value))
    assert.deepEqual(given, {
      namespace: 'prod',
      set: 'a=1\nb=2',
      'dry-run': 'true',
      atomic: 'false',
      'helm-args': '--force',
      'secret-values': 'a: b',
    })
  })

  for (const args of ['status -n prod', '-n prod status', '--dry-run status', '--action status']) {
    it(`take the action from ${args}`, () =>
      assert.equal(parseFlags(args.split(' '), {}).inputs.action, 'status'))
  }

  it('warn of a secret among them', () =>
    assert.match(parseFlags(['--repo-password=x'], {}).warnings[0], /STEADY_HELM_REPO_PASSWORD/))

  for (const [args, problem] of [
    ['--wait', /no flag --wait/],
    ['--release --chart a', /needs a value/],
    ['shop', /not a flag/],
    ['status rollback', /two actions/],
    ['status --action rollback', /given twice/],
    ['--version 1.2.3', /--chart-version/],
    ['--version=1.2.3', /--chart-version/],
    ['--helm-version 4.2.0', /only in a workflow.*PATH/],
  ]) {
    it(`refuse ${args}`, () => assert.throws(() => parseFlags(args.split(' '), {}), problem))
  }
})
