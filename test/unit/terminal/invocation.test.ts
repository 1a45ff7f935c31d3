import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { COMMANDS, INPUT_NAMES, INPUTS } from '../../../src/inputs/table.ts'
import { inputsOf, TASKS } from '../../../src/inputs/tasks.ts'
import { inTermsOfFlags } from '../../../src/terminal/commands.ts'
import { exitCodeOf } from '../../../src/terminal/exit-code.ts'
import { helpText } from '../../../src/terminal/help.ts'
import { parseCommandLine } from '../../../src/terminal/invocation.ts'

const parse = (line, env = {}) => parseCommandLine(line.split(' ').filter(Boolean), env)
const inputsIn = (line, env?) =>
  Object.fromEntries(Object.entries(parse(line, env).inputs).filter(([, value]) => value))

describe('a command line', () => {
  it('has the inputs as flags and variables', () => {
    const line = '-n prod --set a=1 --set b=2 --dry-run --atomic false --helm-args --force'
    assert.deepEqual(inputsIn(line, { STEADY_HELM_SECRET_VALUES: 'a: b' }), {
      namespace: 'prod',
      set: 'a=1\nb=2',
      'dry-run': 'true',
      atomic: 'false',
      'helm-args': '--force',
      'secret-values': 'a: b',
    })
  })

  const SHOP = { release: 'shop', chart: './c' }
  for (const [line, inputs] of [
    ['deploy shop ./c', { action: 'deploy', ...SHOP }],
    ['diff -f a shop -f b ./c', { action: 'diff', 'value-files': 'a\nb', ...SHOP }],
    ['deploy shop --chart ./c', { action: 'deploy', ...SHOP }],
    ['deploy --test shop ./c', { action: 'deploy', test: 'true', ...SHOP }],
    ['deploy shop ./c --trial-pod', { action: 'deploy', 'trial-pod': 'true', ...SHOP }],
    ['--trial-pod deploy', { action: 'deploy', 'trial-pod': 'true' }],
    ['deploy --atomic no', { action: 'deploy', atomic: 'no' }],
    ['rollback shop 3', { action: 'rollback', release: 'shop', revision: '3' }],
    ['rollback --stack a 1a2b3c4', { action: 'rollback', stack: 'a', revision: '1a2b3c4' }],
    ['status status', { action: 'status', release: 'status' }],
    ['-n prod status', { action: 'status', namespace: 'prod' }],
    ['--dry-run uninstall', { action: 'uninstall', 'dry-run': 'true' }],
    ['--action status', { action: 'status' }],
    ['list -A', { action: 'list', namespace: '*' }],
  ]) {
    it(`reads ${line}`, () => assert.deepEqual(inputsIn(line), inputs))
  }

  for (const [line, report, summary] of [
    ['status', [], []],
    ['status -o json', ['-'], []],
    ['status -ojson --report - --summary s.md', ['-'], ['s.md']],
    ['status --output=json --report r.json', ['r.json', '-'], []],
    ['status --summary -', [], ['-']],
  ]) {
    it(`knows where to write for ${line}`, () =>
      assert.deepEqual([parse(line).report, parse(line).summary], [report, summary]))
  }

  it('warns of a secret in it', () =>
    assert.match(parse('--repo-password=x').warnings[0], /STEADY_HELM_REPO_PASSWORD/))

  it('that is empty asks for help, unless variables say what to work on', () => {
    assert.equal(parse('', { STEADY_HELM_NAMESPACE: 'prod' }).kind, 'help')
    assert.throws(() => parse('', { STEADY_HELM_RELEASE: 'shop' }), /run: steady-helm deploy/)
    assert.throws(() => parse('', { STEADY_HELM_STACK: 'a.yaml' }), /nothing was done/)
    assert.equal(parse('', { STEADY_HELM_ACTION: 'sweep' }).kind, 'run')
  })

  for (const line of ['rollback --help', 'help rollback', '-h rollback shop']) {
    it(`${line} asks for the help of that command`, () =>
      assert.deepEqual(parse(line), { kind: 'help', command: 'rollback' }))
  }

  for (const [line, problem] of [
    ['--wait', /no flag --wait.*always/],
    ['--namspace a', /Did you mean --namespace\?/],
    ['--dryrun', /Did you mean --dry-run\?/],
    ['--reuse-values', /--helm-args/],
    ['--constructor', /no flag --constructor/],
    ['--release --chart a', /needs a value/],
    ['status shop -n -o json', /-n needs a value/],
    ['shop ./c', /no command "shop"/],
    ['histroy shop', /Did you mean history\?/],
    ['upgrade shop ./c', /Did you mean deploy\?/],
    ['status shop web', /"web" is one argument too many/],
    ['deploy ./c --release shop', /release is given twice/],
    ['status --action rollback', /given twice/],
    ['-n a -n b', /given twice/],
    ['deploy --trial-pod web', /--trial-pod=web/],
    ['--version 1.2.3', /--chart-version/],
    ['--version=1.2.3', /--chart-version/],
    ['--helm-version 4.2.0', /only in the GitHub Action.*PATH/],
    ['status api --stack a', /--only/],
    ['status --report nowhere/r.json', /does not exist/],
    ['status -o yaml', /text or json/],
    ['status -o json --summary -', /cannot both/],
    ['deploy shop ./c --exit-code', /only for diff/],
    ['uninstall shop -A', /only for list/],
  ]) {
    it(`refuses ${line}`, () => assert.throws(() => parse(line), problem))
  }
})

it('advice on an input is given as a flag', () =>
  assert.equal(
    inTermsOfFlags(
      'Set "create-namespace: true" or "crds: skip", use "action: uninstall", or write "key: value"',
    ),
    'Set --create-namespace or --crds=skip, use steady-helm uninstall, or write "key: value"',
  ))

describe('the help', () => {
  const flagsOf = (command) => helpText(command).match(/(?<=^ {2}(-\w, )?--)[\w-]+/gm)

  it('has each input in one group', () =>
    assert.deepEqual(
      TASKS.flatMap(inputsOf)
        .map(([name]) => name)
        .sort(),
      INPUT_NAMES.toSorted(),
    ))

  it('has each flag under some command', () => {
    const listed = new Set(COMMANDS.flatMap(flagsOf))
    const missing = INPUT_NAMES.filter((name) => !listed.has(name) && !INPUTS[name].withoutJob)
    assert.deepEqual(missing, ['action'])
  })

  it("of a command lists only that one's flags", () => {
    const common = [
      'namespace',
      'kubeconfig',
      'timeout',
      'kube-context',
      'output',
      'report',
      'summary',
    ]
    assert.deepEqual(flagsOf('list'), [...common, 'all-namespaces', 'help'])
    assert(flagsOf('rollback').includes('revision') && !flagsOf('deploy').includes('revision'))
    assert.doesNotMatch(helpText('rollback'), /--value-files|--chart/)
  })

  it('speaks of no runner, workflow, step or job', () => {
    for (const command of [undefined, ...COMMANDS]) {
      assert.doesNotMatch(helpText(command), /runner|workflow|\bsteps?\b|\bjob\b/)
    }
  })
})

describe('the exit code, without and with --exit-code', () => {
  const well = { status: 'reported', changed: false, live: {}, healthy: true, drift: [] }
  for (const [what, outcome, codes] of [
    ['no change', { status: 'planned', changed: false }, [0, 0]],
    ['a change', { status: 'planned', changed: true }, [0, 3]],
    ['a refused dry run', { status: 'refused', changed: true }, [2, 2]],
    ['a rollback', { status: 'rolled-back' }, [1, 1]],
    ['a healthy release', well, [0, 0]],
    ['unknown health', { ...well, healthy: undefined }, [0, 0]],
    ['ill health', { ...well, healthy: false }, [0, 3]],
    ['drift', { ...well, drift: [{}] }, [0, 3]],
    ['a missing release', { status: 'reported', changed: false }, [0, 3]],
    ['a healthy stack', { ...well, live: undefined, releases: [well] }, [0, 0]],
    ['a stack that lacks a release', { ...well, releases: [well, {}] }, [0, 3]],
  ]) {
    it(`is ${codes.join(' and ')} for ${what}`, () =>
      assert.deepEqual(
        [false, true].map((signalsChanges) => exitCodeOf(outcome, { signalsChanges })),
        codes,
      ))
  }
})
