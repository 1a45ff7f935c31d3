import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, describe, it } from 'node:test'
import { Helm } from '../../../src/helm/process.ts'
import { systemClock } from '../../../src/runtime/clock.ts'

const PATH = mkdtempSync(join(tmpdir(), 'helm-'))
writeFileSync(join(PATH, 'helm'), '#!/bin/sh\n/usr/bin/printenv "$1"\n', { mode: 0o755 })
after(() => rmSync(PATH, { recursive: true }))

describe("Helm's environment", () => {
  for (const [title, name, given, expected] of [
    ['lifts the limit on requests', 'HELM_QPS', undefined, '10000'],
    ["keeps the job's limit on requests", 'HELM_QPS', '5', '5'],
    ['has garbage collected less often', 'GOGC', undefined, '400'],
    ["keeps the job's limit on memory", 'GOMEMLIMIT', '100MiB', '100MiB'],
    ['has nothing that leads past the gateway', 'HELM_KUBEAPISERVER', 'https://other.test', ''],
  ]) {
    it(title, async () => {
      const env = { PATH, ...(given && { [name]: given }) }
      const helm = new Helm({ env, clock: systemClock, log: { debug() {} } })
      assert.equal((await helm.run([name])).stdout.trim(), expected)
    })
  }
})
