/**
 * Inputs of other Helm actions that decide what is deployed, with what takes their place. The
 * runner only warns of an unknown input.
 */
export const FOREIGN_INPUTS = {
  task: '"action: uninstall" for a removal',
  track: 'a "release" of its own for a canary',
  secrets: '"secret-values"',
  version: '"chart-version" for the chart, or "set-string" for the application',
  chart_version: '"chart-version"',
  value_files: '"value-files"',
  'config-files': '"value-files"',
  repository: '"repo"',
  'chart-repository': '"repo"',
  'chart-path': '"chart"',
  name: '"release"',
  'cluster-name': 'an earlier step that logs in to the cluster',
  'helm-extra-args': '"helm-args"',
}
