// The settings of each release of a stack: the step's inputs, and after them the release's own.
import { resolve } from 'node:path'
import type { Assignment } from '../../helm/arguments.ts'
import { Refusal } from '../../runtime/errors.ts'
import { allNeedsOf } from '../../stack/order.ts'
import { InputReader } from '../reader.ts'
import { type ParsedInputs, parseInputs, type Settings, type StackRelease } from '../settings.ts'
import { INPUT_NAMES, INPUTS, type RawInputs } from '../table.ts'
import { didYouMean, type FileRelease, readStackFile, type StackFile } from './file.ts'
import { chartFrom, helmArgsFrom, OF_VALUES, ReleaseKeys } from './keys.ts'

interface Step {
  raw: RawInputs
  settings: Settings
  env: NodeJS.ProcessEnv
  closing: number | undefined
}

/** The step's inputs that a release's own replace. The others are added to. */
function inheritedBy(own: RawInputs, step: RawInputs): RawInputs {
  const replaced = [
    ...['stack', 'ready-rules', ...OF_VALUES],
    ...(/^(false)?$/i.test((own['trial-pod'] ?? step['trial-pod'] ?? '').trim())
      ? ['trial-command']
      : []),
    ...((own.atomic ?? own['rollback-on-failure']) ? ['atomic', 'rollback-on-failure'] : []),
  ]
  const names = INPUT_NAMES.filter(
    (name) => INPUTS[name].form !== 'list' && !replaced.includes(name),
  )
  return Object.fromEntries(names.map((name) => [name, step[name]]))
}

function combine(step: Settings, own: Settings, { assignments }: ReleaseKeys): Settings {
  const set = [...own.set, ...assignments.set]
  const setString = [...own.setString, ...assignments['set-string']]
  const secretSet = [...own.secretSet, ...assignments['secret-set']]
  // Helm applies the three in a fixed order, whatever their order on its command line.
  const paths = new Set([...set, ...setString, ...secretSet].map(({ path }) => path))
  const unlessOwn = (all: Assignment[]): Assignment[] => all.filter(({ path }) => !paths.has(path))
  return {
    ...own,
    values: [...step.values, ...own.values],
    set: [...unlessOwn(step.set), ...set],
    setString: [...unlessOwn(step.setString), ...setString],
    secretSet: [...unlessOwn(step.secretSet), ...secretSet],
    helmArgs: [...step.helmArgs, ...own.helmArgs],
    waitExclude: [...step.waitExclude, ...own.waitExclude],
    // The first rule for a kind counts.
    readyRules: [...(own.readyRules ?? []), ...(step.readyRules ?? [])],
    restartExclude: [...step.restartExclude, ...own.restartExclude],
    copySecrets: [...step.copySecrets, ...own.copySecrets],
    verify: {
      ...own.verify,
      urls: [...new Set([...step.verify.urls, ...own.verify.urls])],
      headers: { ...step.verify.headers, ...own.verify.headers },
    },
  }
}

function parseRelease(release: FileRelease, { folder }: StackFile, step: Step): ParsedInputs {
  const keys = new ReleaseKeys(release.keys, step.env)
  const { preview, action } = step.settings
  // One file serves production and its previews, and a preview stays out of production.
  const own = { ...keys.raw, ...(preview && { namespace: step.raw.namespace }) }
  if (!preview) delete own['copy-secrets']
  const raw = { ...inheritedBy(own, step.raw), release: release.name, ...own }
  const { settings, problems } = parseInputs(raw, step.closing, folder)
  const located = {
    ...settings,
    chart: own.chart ? chartFrom(folder, settings) : settings.chart,
    helmArgs: helmArgsFrom(folder, settings.helmArgs),
    verify: { ...settings.verify, folder: own['verify-command'] && resolve(folder) },
    trial: settings.trial && { ...settings.trial, folder: own['trial-command'] && resolve(folder) },
  }
  const ofKeys = [...keys.problems, ...(action === 'deploy' ? keys.unset : [])]
  const placed = (ofKeys.length > 0 ? ofKeys : problems).map(
    (problem) => `${release.placeOf(/^"([\w-]+)"/.exec(problem)?.[1])}: ${problem}`,
  )
  return { settings: combine(step.settings, located, keys), problems: placed }
}

/** What the step's own inputs must not do, beside a stack of these releases. */
function problemsOfStep({ settings: step }: Step, selected: StackRelease[]): string[] {
  const hosts = selected.flatMap(({ settings: { login, repo, chart } }) =>
    step.login && login?.password === step.login.password
      ? (URL.parse(repo ?? chart)?.host ?? [])
      : [],
  )
  return [
    step.release &&
      '"release" and "stack" contradict each other. To work on one release of the stack, name it in "only".',
    new Set(hosts).size > 1 &&
      `"repo-password" would be sent to ${[...new Set(hosts)].join(' and ')}. Move the login to the releases that it is for.`,
    step.revision !== undefined &&
      !step.revisionCommit &&
      selected.length > 1 &&
      '"revision" is a number, but each release of a stack counts its own. Give a commit, or name one release in "only".',
  ].filter((problem): problem is string => Boolean(problem))
}

function withStack(step: Step, file: StackFile, only: string[]): ParsedInputs {
  const names = file.releases.map(({ name }) => name)
  const isSelected = (name: string): boolean => only.length === 0 || only.includes(name)
  const parsed = file.releases.map((release) => ({
    name: release.name,
    needs: allNeedsOf(release, file.releases).filter(isSelected),
    isSelected: isSelected(release.name),
    ...parseRelease(release, file, step),
  }))
  const releases = parsed.map(({ name, needs, isSelected, settings }) => ({
    name,
    needs,
    isSelected,
    settings,
  }))
  const selected = parsed.filter((release) => release.isSelected)
  const unknown = only
    .filter((name) => !names.includes(name))
    .map(
      (name) =>
        `"only" names "${name}", which is not in the stack. ${didYouMean(name, names, `The stack has ${names.join(', ')}`)}`,
    )
  const problems = [
    ...(file.problems.length > 0 ? file.problems : selected.flatMap((one) => one.problems)),
    ...unknown,
    ...problemsOfStep(step, selected),
  ]
  return { settings: { ...step.settings, stack: { name: file.name, releases } }, problems }
}

/** All inputs of a step, with or without `stack`. `closing` is as for `parseInputs`. */
export function parseStep(raw: RawInputs, env: NodeJS.ProcessEnv, closing?: number): ParsedInputs {
  const { settings, problems } = parseInputs(raw, closing)
  const reader = new InputReader(raw)
  const [input, only] = [reader.block('stack'), reader.items('only')]
  if (!input && only.length > 0) {
    return {
      settings,
      problems: [...problems, '"only" has no effect without "stack". Set that, or remove it.'],
    }
  }
  // Each release would repeat the step's problems.
  if (!input || problems.length > 0) return { settings, problems }
  try {
    return withStack({ raw, settings, env, closing }, readStackFile(input), only)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { settings: { ...settings, stack: { releases: [] } }, problems: [error.message] }
  }
}
