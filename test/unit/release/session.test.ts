import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { it } from 'node:test'
import { Kube } from '../../../src/kube/client.ts'
import { chartRequest } from '../../../src/release/plan/values.ts'
import { withSession } from '../../../src/release/session.ts'
import { systemClock as clock } from '../../../src/runtime/clock.ts'
import { Workspace } from '../../../src/runtime/workspace.ts'

it('each release of a run has its own values, and its own state', async (test) => {
  const workspace = Workspace.create(tmpdir())
  test.after(() => workspace.remove())
  const remembered = []
  const { signal } = new AbortController()
  const kube = Kube.over({}, { clock, retryFor: 0 })
  const tools = { workspace, clock, signal, kube, remember: (news) => remembered.push(news) }
  const owners = [
    { namespace: 'a', release: 'b-c' },
    { namespace: 'a-b', release: 'c' },
    { namespace: '../a', release: 'c' },
  ]
  const requests = []
  for (const owner of owners) {
    const text = JSON.stringify(owner)
    const settings = { ...owner, values: [{ text }], secretSet: [{ path: 'key', value: text }] }
    await withSession(tools, settings, async (session) => {
      requests.push(chartRequest(session, 'chart'))
      session.remember({ hasStartedHelm: true })
    })
  }

  assert(requests.every(({ valueFiles }) => valueFiles[0].startsWith(workspace.folder)))
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'))
  assert.deepEqual(
    requests.map(({ valueFiles }) => read(valueFiles[0])),
    owners,
  )
  assert.deepEqual(
    requests.map(({ setFile }) => read(setFile[0].value)),
    owners,
  )
  assert.deepEqual(
    remembered,
    owners.map((owner) => ({ ...owner, hasStartedHelm: true })),
  )
})
