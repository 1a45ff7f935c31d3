// action.yml is made from the table of inputs, and the reference tables from action.yml.
import yaml from 'js-yaml'
import { INPUTS } from '../src/inputs/table.ts'
import { OUTPUTS } from '../src/report/outputs.ts'

type Entries = Record<string, { description: string; default?: string }>

export function actionYaml(): string {
  const inputs: Entries = Object.fromEntries(
    Object.entries(INPUTS).map(([name, input]) => [
      name,
      { description: input.description, default: input.default },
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

/** The page with the tables between its markers made anew. */
export function withTables(page: string, actionText: string): string {
  const { inputs, outputs } = yaml.load(actionText) as Record<string, Entries>
  const tables: Record<string, string[]> = {
    inputs: [
      '| Input | Default | Meaning |',
      '|---|---|---|',
      ...Object.entries(inputs).map(
        ([name, input]) =>
          `| \`${name}\` | ${input.default ? `\`${input.default}\`` : ''} | ${input.description} |`,
      ),
    ],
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
