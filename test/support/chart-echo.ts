// A chart that shows what reached Helm: its version and values, in a ConfigMap.
import assert from 'node:assert/strict'
import type { Sandbox } from './sandbox.ts'

export const ECHO = `apiVersion: v1
kind: ConfigMap
metadata:
  name: echo
data:
  version: {{ .Chart.Version | quote }}
  values: {{ toJson .Values | quote }}
`

export async function echoed(
  t: Sandbox,
  namespace?: string,
): Promise<{ version: string; values: Record<string, unknown> }> {
  const live = await t.get('configmap/echo', namespace)
  assert(live, 'The chart was not installed')
  return { version: live.data.version, values: JSON.parse(live.data.values) }
}

/** Packages the chart under the name `echo`, and gives the archive's path. */
export async function packageEcho(t: Sandbox, version: string): Promise<string> {
  const folder = t.chart([ECHO], {
    files: { 'Chart.yaml': `apiVersion: v2\nname: echo\nversion: ${version}\n` },
  })
  await t.helm('package', folder, '--destination', folder)
  return `${folder}/echo-${version}.tgz`
}
