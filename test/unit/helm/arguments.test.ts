import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import {
  harmlessToRollback,
  hookOnlyArgs,
  labelsIn,
  offlineRenderArgs,
  renderArgs,
  rollbackArgs,
  upgradeArgs,
} from '../../../src/helm/arguments.ts'

const EXTRA = [
  { name: '--no-hooks', commands: ['upgrade', 'template', 'rollback', 'uninstall'] },
  { name: '--post-renderer', value: './a b', commands: ['upgrade', 'template'] },
  { name: '--filter', value: 'name=a', commands: ['test'] },
]
const REQUEST = {
  release: 'shop',
  chart: '/c',
  valueFiles: [],
  set: [],
  setString: [],
  setFile: [],
  extra: [],
}
const OPTIONS = { labels: {}, skipCrds: false }
const MINUTE = 60_000

describe("Helm's arguments", () => {
  const full = {
    ...REQUEST,
    valueFiles: ['/v'],
    takeOwnership: true,
    skipValidation: true,
    extra: EXTRA,
  }
  for (const [name, args, expected] of [
    [
      'for an upgrade have no wait and no cleanup of its own',
      upgradeArgs(REQUEST, MINUTE, OPTIONS),
      'upgrade --install shop /c --history-max=0 --timeout=1200s',
    ],
    [
      'for an upgrade with everything',
      upgradeArgs(full, MINUTE, { labels: { a: 'b', c: '' }, skipCrds: true }),
      'upgrade --install shop /c --values=/v --take-ownership --no-hooks --post-renderer=./a b --history-max=0 --labels=a=b --labels=c= --skip-crds --disable-openapi-validation --timeout=1200s',
    ],
    [
      'for a render are those of the upgrade',
      renderArgs(full),
      'upgrade --install shop /c --values=/v --take-ownership --no-hooks --post-renderer=./a b --dry-run=server --output=json --disable-openapi-validation',
    ],
    [
      'for a render without the cluster leave the post-renderer out',
      offlineRenderArgs(full, 'v1.34.0', ['v1']),
      'template shop /c --include-crds --kube-version=v1.34.0 --api-versions=v1 --values=/v --no-hooks',
    ],
    [
      'for a rollback name the revision',
      rollbackArgs('shop', 3, MINUTE, EXTRA),
      'rollback shop 3 --history-max=0 --timeout=1200s --no-hooks',
    ],
    [
      'for a test',
      hookOnlyArgs('test', 'shop', MINUTE, EXTRA),
      'test shop --timeout=1200s --filter=name=a',
    ],
    [
      'for an uninstall',
      hookOnlyArgs('uninstall', 'shop', MINUTE, EXTRA),
      'uninstall shop --timeout=1200s --no-hooks',
    ],
  ]) {
    it(name, () => assert.equal(args.join(' '), expected))
  }

  for (const [name, request, expected] of [
    ['a comma in a value', { set: [{ path: 'a', value: '1,b=2' }] }, '--set=a=1\\,b=2'],
    [
      'a backslash and a brace',
      { setString: [{ path: 'a', value: '{c:\\d}' }] },
      '--set-string=a=\\{c:\\\\d}',
    ],
    ['a comma in a path', { set: [{ path: 'a,b', value: '1' }] }, '--set=a\\,b=1'],
    ["a comma and a quote in a file's name", { valueFiles: ['a,"b"'] }, '--values="a,""b"""'],
  ]) {
    it(`keep ${name} whole`, () =>
      assert.equal(renderArgs({ ...REQUEST, ...request })[4], expected))
  }
})

describe('the flags of a rollback', () => {
  const flags = (...words) =>
    words.map((word) => ({
      name: word.split('=')[0],
      value: word.split('=')[1],
      commands: ['rollback'],
    }))
  const passed = (extra) => rollbackArgs('shop', 1, MINUTE, extra).slice(5)

  it('never hold a description', () =>
    assert.deepEqual(passed(flags('--description=x', '--force')), ['--force']))

  it('are only those that cannot fail it, after a failed deploy', () => {
    const extra = flags(
      '--force',
      '--force-replace',
      '--server-side=true',
      '--server-side=false',
      '--no-hooks',
      '--unheard-of',
    )
    assert.deepEqual(passed(harmlessToRollback(extra)), ['--server-side=false', '--no-hooks'])
  })
})

it('reads the labels of --labels as Helm does', () => {
  const extra = ['a=1,b=x.y', '"example.test/c=",a=2', 'b=null'].map((value) => ({
    name: '--labels',
    value,
  }))
  assert.deepEqual(labelsIn(extra), { a: '2', 'example.test/c': '' })
})
