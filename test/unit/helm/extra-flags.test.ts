import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { parseHelp, sortFlags } from '../../../src/helm/extra-flags.ts'

describe('helm-args', () => {
  const help = (...lines) => parseHelp(lines.map((line) => `  ${line}   what it does`).join('\n'))
  const known = {
    upgrade: help(
      '    --no-hooks',
      '    --force-replace',
      '    --description string',
      '-f, --values strings',
      '-n, --namespace string',
      '    --wait Strategy[=watcher]',
    ),
    rollback: help('    --no-hooks'),
  }
  const sort = (text) => sortFlags(text.split(' '), known, 'v4')

  it('reach the commands that have them', () => {
    assert.deepEqual(sort('--no-hooks -f a.yaml --description=a=b').flags, [
      { name: '--no-hooks', value: undefined, commands: ['upgrade', 'rollback'] },
      { name: '--values', value: 'a.yaml', commands: ['upgrade'] },
      { name: '--description', value: 'a=b', commands: ['upgrade'] },
    ])
  })

  for (const [text, problem] of [
    ['--atomic', /rollback-on-failure/],
    ['--wait', /always waits/],
    ['-n prod', /"namespace" input/],
    ['--kube-token=hunter22', /^(?!.*hunter22).*kubeconfig/],
    ['--force', /no --force.*--force-replace/],
    ['--description', /needs a value/],
    ['stray', /not a flag/],
  ]) {
    it(`refuse ${text}`, () => assert.match(sort(text).problems.join('\n'), problem))
  }
})
