// action.yml is made from the table of inputs, and the reference tables from action.yml.
import yaml from 'js-yaml'
import { COMMANDS, INPUTS } from '../src/inputs/table.ts'
import { inputsOf, type Task, TASKS } from '../src/inputs/tasks.ts'
import { OUTPUTS } from '../src/report/outputs.ts'

export const PAGES = ['docs/inputs.md', 'docs/outputs.md']

type Entries = Record<string, { description: string; default?: string }>

export function actionYaml(): string {
  const inputs: Entries = Object.fromEntries(
    TASKS.flatMap(inputsOf).map(([name]) => [
      name,
      { description: INPUTS[name].description, default: INPUTS[name].default },
    ]),
  )
  inputs['github-token'].default = '${{ github.token }}'
  inputs['job-status'].default = '${{ job.status }}'
  const action = {
    name: 'steady-helm',
    description:
      'Upgrade a Helm release, wait until it is really ready, and put things back when it is not.',
    branding: { icon: 'anchor', color: 'blue' },
    inputs,
    outputs: Object.fromEntries(
      Object.entries(OUTPUTS).map(([name, description]) => [name, { description }]),
    ),
    runs: { using: 'node24', main: 'dist/main.js', post: 'dist/post.js', 'post-if': 'always()' },
  }
  return `# Made by \`npm run generate\` from src/inputs/table.ts.\n${yaml.dump(action, { lineWidth: -1, skipInvalid: true })}`
}

/** `diff` takes those of `deploy`. */
function describeActions(commands: readonly string[]): string {
  if (commands.length === COMMANDS.length) return 'all'
  const others = COMMANDS.filter((command) => !commands.includes(command))
  const actions = commands.filter((command) => command !== 'diff')
  return others.length < 3 ? `all but ${others.join(', ')}` : actions.join(', ')
}

/** Actions that all of a task's inputs share are said once. */
function tableOf(task: Task, inputs: Entries): string[] {
  const actions = inputsOf(task).map(([, commands]) => describeActions(commands))
  const areSame = new Set(actions).size === 1
  const rows = inputsOf(task).map(([name], index) => {
    const { description, default: initial } = inputs[name]
    const meaning = initial ? `${description} Default: \`${initial}\`.` : description
    return `| \`${name}\` |${areSame ? '' : ` ${actions[index]} |`} ${meaning} |`
  })
  const head = areSame
    ? [`Actions: ${actions[0]}.`, '', '| Input | Meaning |', '|---|---|']
    : ['| Input | Actions | Meaning |', '|---|---|---|']
  return [`## ${task.title}`, '', ...head, ...rows, '']
}

/** The page with the tables between its markers made anew. */
export function withTables(page: string, actionText: string): string {
  const { inputs, outputs } = yaml.load(actionText) as Record<string, Entries>
  const tables: Record<string, string[]> = {
    inputs: TASKS.flatMap((task) => tableOf(task, inputs)),
    outputs: [
      '| Output | Meaning |',
      '|---|---|',
      ...Object.entries(outputs).map(([name, output]) => `| \`${name}\` | ${output.description} |`),
    ],
  }
  return page.replace(/(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g, (_, start, name, end) =>
    [start, ...tables[name], end].join('\n'),
  )
}
