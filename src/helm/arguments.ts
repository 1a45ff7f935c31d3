/** One of the user's `helm-args`, and the Helm commands that know it. */
export interface ExtraFlag {
  name: string
  value?: string
  commands: string[]
}

export interface Assignment {
  path: string
  value: string
}

/** What both renders and the upgrade must agree on. */
export interface ChartRequest {
  release: string
  chart: string
  /** In rising order of precedence. */
  valueFiles: string[]
  set: Assignment[]
  setString: Assignment[]
  /** Each value is the path of a file that holds the real one. */
  setFile: Assignment[]
  takeOwnership: boolean
  /** Helm's own schema check costs seconds, and repeats what the plan has asked the API server. */
  skipValidation: boolean
  extra: ExtraFlag[]
  /** Further variables for a render's Helm. */
  env?: Record<string, string>
}

export function extraArgs(extra: ExtraFlag[], command: string): string[] {
  return extra
    .filter(({ commands }) => commands.includes(command))
    .map(({ name, value }) => (value === undefined ? name : `${name}=${value}`))
}

/** Helm would split a value at commas, drop its backslashes, and read a leading brace as a list. */
function assignment({ path, value }: Assignment): string {
  return `${path.replace(/(?<!\\),/g, '\\,')}=${value.replace(/[\\,{]/g, '\\$&')}`
}

function valueArgs({ valueFiles, set, setString, setFile }: ChartRequest): string[] {
  return [
    // Helm reads this flag as a line of CSV.
    ...valueFiles.map(
      (file) => `--values=${/[",]/.test(file) ? `"${file.replaceAll('"', '""')}"` : file}`,
    ),
    ...set.map((item) => `--set=${assignment(item)}`),
    ...setString.map((item) => `--set-string=${assignment(item)}`),
    ...setFile.map((item) => `--set-file=${assignment(item)}`),
  ]
}

/**
 * The deadlines are ours. At its own, Helm may delete a hook that still runs, so it gets far
 * longer.
 */
function timeoutArg(timeout: number): string {
  return `--timeout=${Math.ceil((timeout * 10) / 1000) + 600}s`
}

function upgradeBase(request: ChartRequest): string[] {
  const { release, chart, takeOwnership, extra } = request
  return [
    'upgrade',
    '--install',
    release,
    chart,
    ...valueArgs(request),
    ...(takeOwnership ? ['--take-ownership'] : []),
    ...extraArgs(extra, 'upgrade'),
  ]
}

export function renderArgs(request: ChartRequest): string[] {
  return [
    ...upgradeBase(request),
    '--dry-run=server',
    '--output=json',
    '--disable-openapi-validation',
  ]
}

/**
 * A render that needs no kind to exist, told what the cluster offers. Only this one includes crds/.
 */
export function offlineRenderArgs(
  request: ChartRequest,
  kubeVersion: string,
  apiVersions: string[],
): string[] {
  const capabilities = [
    `--kube-version=${kubeVersion}`,
    ...apiVersions.map((version) => `--api-versions=${version}`),
  ]
  // A post-renderer would drop the comments that tell crds/ from templates/, and `--server-side`
  // means something else here.
  const extra = request.extra.filter(({ name }) => !/^--(post-renderer|server-side)/.test(name))
  return [
    'template',
    request.release,
    request.chart,
    '--include-crds',
    ...capabilities,
    ...valueArgs(request),
    ...extraArgs(extra, 'template'),
  ]
}

export function upgradeArgs(
  request: ChartRequest,
  timeout: number,
  options: { labels: Record<string, string>; skipCrds: boolean },
): string[] {
  const labels = Object.entries(options.labels).map(([name, value]) => `--labels=${name}=${value}`)
  const skips = [
    ...(options.skipCrds ? ['--skip-crds'] : []),
    ...(request.skipValidation ? ['--disable-openapi-validation'] : []),
  ]
  return [...upgradeBase(request), '--history-max=0', ...labels, ...skips, timeoutArg(timeout)]
}

/**
 * The flags for the rollback of a failed deploy. They were meant for the upgrade, and may be what
 * failed it, so it gets only those that cannot make it fail.
 */
export function harmlessToRollback(extra: ExtraFlag[]): ExtraFlag[] {
  return extra.filter(
    ({ name, value }) =>
      /^--(no-hooks|debug|burst-limit|qps)$/.test(name) ||
      (name === '--server-side' && value === 'false'),
  )
}

export function rollbackArgs(
  release: string,
  revision: number,
  timeout: number,
  extra: ExtraFlag[],
): string[] {
  return [
    'rollback',
    release,
    String(revision),
    '--history-max=0',
    timeoutArg(timeout),
    // Helm limits the length of that one, and the gateway forces conflicts itself.
    ...extraArgs(
      extra.filter(({ name }) => !/^--(description|force-conflicts)$/.test(name)),
      'rollback',
    ),
  ]
}

export function hookOnlyArgs(
  command: 'test' | 'uninstall',
  release: string,
  timeout: number,
  extra: ExtraFlag[],
): string[] {
  return [command, release, timeoutArg(timeout), ...extraArgs(extra, command)]
}

export function isSet(extra: ExtraFlag[], ...names: string[]): boolean {
  return extra.some(({ name, value }) => names.includes(name) && value !== 'false')
}

/** Those that `--labels` puts on Helm's records. */
export function labelsIn(extra: ExtraFlag[]): Record<string, string> {
  const pairs = extra
    .filter(({ name }) => name === '--labels')
    .flatMap(({ value = '' }) => [...value.matchAll(/([^=,"\s]+)=([^,"]*)/g)])
    .map(([, name = '', value = '']): [string, string] => [name, value])
  // That value takes a label away.
  return Object.fromEntries([...new Map(pairs)].filter(([, value]) => value !== 'null'))
}
