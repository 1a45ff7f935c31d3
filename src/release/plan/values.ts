import { type ChartRequest, isSet } from '../../helm/arguments.ts'
import type { Session } from '../session.ts'
import type { ReleaseSettings, ValueSource } from '../settings.ts'
import type { Revision } from '../storage/history/revision.ts'

const fileOf = (index: number): string => `values-${index}.yaml`

/** Writes the values to private files, so that every call of Helm reads the same text. */
export function chartRequest(
  { settings, workspace }: Pick<Session, 'settings' | 'workspace'>,
  chart: string,
): ChartRequest {
  const { release, values, set, setString, secretSet, takeOwnership, validate, extra } = settings
  const valueFiles = values.map(({ name, text }, index) =>
    text === undefined ? name : workspace.write(fileOf(index), text),
  )
  return {
    release,
    chart,
    valueFiles,
    set,
    setString,
    setFile: secretSet.map(({ path, value }, index) => ({
      path,
      value: workspace.write(`secret-set-${index}`, value),
    })),
    takeOwnership,
    skipValidation: validate !== 'off',
    extra,
  }
}

/**
 * Until a render has succeeded, what a plugin decrypted is unknown, so nothing that Helm may be
 * quoting can be shown.
 */
export function withoutOpaqueValues(settings: ReleaseSettings, message: string): string {
  if (!hasOpaqueValues(settings)) return message
  return message
    .replace(
      /(execution error at \(.*?\):|error calling \w+:).*/,
      '$1 (hidden, as it may quote a decrypted value)',
    )
    .replace(/(?<!at |executing )('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")(?=[\s,;:)]|$)/g, '(hidden)')
}

/** A message of Helm's, with the user's names in place of those files'. */
export function withSourceNames(
  { settings, workspace }: Pick<Session, 'settings' | 'workspace'>,
  message: string,
): string {
  return settings.values.reduce(
    (text, { name }, index) => text.replaceAll(workspace.path(fileOf(index)), name),
    message,
  )
}

function givesNoValues(settings: ReleaseSettings): boolean {
  const isEmpty = ({ text }: ValueSource): boolean =>
    text?.split('\n').every((line) => /^(#|(---|\{\})?$)/.test(line.trim())) ?? false
  return (
    settings.values.every(isEmpty) &&
    settings.set.length + settings.setString.length + settings.secretSet.length === 0 &&
    !settings.extra.some(({ name }) => /^--(values|set)/.test(name))
  )
}

export function reusesValues(settings: ReleaseSettings): boolean {
  if (isSet(settings.extra, '--reset-values')) return false
  return (
    isSet(settings.extra, '--reuse-values', '--reset-then-reuse-values') || givesNoValues(settings)
  )
}

export function warnOfSilentReuse(
  session: Pick<Session, 'log' | 'settings'>,
  previous: Revision | undefined,
): void {
  const isAsked = isSet(session.settings.extra, '--reuse-values', '--reset-then-reuse-values')
  if (
    isAsked ||
    !reusesValues(session.settings) ||
    Object.keys(previous?.release.config ?? {}).length === 0
  ) {
    return
  }
  session.log.warn(
    `No values were given, so Helm reuses those of revision ${previous?.release.version}. Add --reset-values or --reuse-values to "helm-args" to say which you mean.`,
  )
}

/** Whether some values come from where only Helm can look, as with helm-secrets. */
export function hasOpaqueValues(settings: ReleaseSettings): boolean {
  const isPlugin = (url: string): boolean => /^(?!https?:)[a-z][\w+.-]*:\/\//i.test(url)
  const inFlags = settings.extra.some(
    ({ name, value = '' }) =>
      /^--(values|set-file)$/.test(name) && isPlugin(value.replace(/^[^:]*=/, '')),
  )
  return (
    inFlags ||
    settings.values.some(
      ({ name, text, isSecret }) => text === undefined && (isSecret || isPlugin(name)),
    )
  )
}

/** Has what is secret in these revisions' values hidden. The newest comes first. */
export function hideStoredValues(
  session: Pick<Session, 'secrets' | 'settings'>,
  revisions: (Revision | undefined)[],
): void {
  const configs = revisions.map((revision) => revision?.release.config)
  session.secrets.addStoredValues(configs, { isOpaque: hasOpaqueValues(session.settings) })
}
