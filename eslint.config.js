import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import ts from 'typescript-eslint'

// A folder may import only from the rows below its own.
const LAYERS = [
  ['action', 'terminal'],
  ['run'],
  ['inputs'],
  ['report'],
  ['secrets'],
  ['preview'],
  ['github'],
  ['stack'],
  ['release'],
  ['verify'],
  ['readiness'],
  ['gateway'],
  ['helm'],
  ['kube'],
  ['runtime'],
]

const oneWayImports = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder)
    const patterns = [
      {
        regex: `^(\\.\\./)+(${barred.join('|')})/`,
        message: 'Imports run one way: see docs/internals/contributing.md.',
      },
    ]
    const paths =
      folder === 'action'
        ? []
        : [{ name: '@actions/core', message: 'Only src/action talks to the runner.' }]
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns, paths }] },
    }
  }),
)

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  oneWayImports,
)
