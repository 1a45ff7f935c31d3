// The inputs that say which Helm to run, and what to give it.
import { split } from 'shlex'
import type { ReleaseSettings } from '../release/settings.ts'
import { messageOf } from '../runtime/errors.ts'
import { readAssignments } from './assignments.ts'
import type { InputReader } from './reader.ts'
import { readValues } from './values.ts'

export interface HelmDownload {
  /** Without a leading `v`. */
  version: string
  url?: string
}

export function readChart(
  reader: InputReader,
): Pick<
  ReleaseSettings,
  'chart' | 'chartVersion' | 'appVersion' | 'repo' | 'login' | 'values' | 'set' | 'setString'
> {
  const chart =
    reader.text('chart') ??
    (reader.text('stack') && '') ??
    reader.complain(
      'chart',
      'is required. Set it to a folder such as ./charts/shop, an archive, a URL or an oci:// reference',
    )
  const [username, password] = [reader.text('repo-username'), reader.text('repo-password')]
  if (username && !password) {
    reader.complain(
      'repo-password',
      'is empty, but "repo-username" is set. Check that the secret exists and that this run can read it',
    )
  }
  if (password && !username) {
    reader.complain('repo-username', 'is empty, but "repo-password" is set. Give both')
  }
  return {
    chart: chart ?? '',
    chartVersion: reader.text('chart-version'),
    appVersion: reader.text('app-version'),
    repo: reader.matching(
      'repo',
      /^[a-z][\w+.-]*:\/\/\S+$/i,
      'a URL that starts with https:// or oci://',
    ),
    login: username && password ? { username, password } : undefined,
    values: readValues(reader),
    set: readAssignments(reader, 'set'),
    setString: readAssignments(reader, 'set-string'),
  }
}

export function readHelmArgs(reader: InputReader): string[] {
  try {
    // People paste shell commands, with their line continuations.
    return split(
      reader
        .lines('helm-args')
        .join('\n')
        .replace(/\\(\n|$)/g, ' '),
    )
  } catch (error) {
    return (
      reader.complain(
        'helm-args',
        `cannot be split into words (${messageOf(error)}). Close its quotes`,
      ) ?? []
    )
  }
}

export function readHelm(reader: InputReader): HelmDownload | undefined {
  const version = reader
    .matching('helm-version', /^v?\d+\.\d+\.\d+(-[\w.]+)?$/i, 'a whole version, such as 4.2.0')
    ?.replace(/^v/i, '')
  const url = reader.text('helm-download-url')
  if (url && !/^https?:\/\/[^\s@]+$/.test(url)) {
    reader.complain('helm-download-url', 'must be a URL that starts with https://, with no login')
  } else if (url && !reader.text('helm-version')) {
    reader.complain('helm-download-url', 'has no effect without "helm-version". Set that too')
  }
  return version ? { version, url } : undefined
}
