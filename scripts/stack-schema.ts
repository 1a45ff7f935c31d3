// The JSON Schema of a stack's file, for editors. It is made from the table of inputs.
import { MOST_RELEASES, RELEASE_KEYS, RELEASE_NAME, STACK_NAME } from '../src/inputs/stack/file.ts'
import { ASSIGNING, OF_VALUES } from '../src/inputs/stack/keys.ts'
import { type InputName, INPUTS } from '../src/inputs/table.ts'

const SINGLE = { $ref: '#/definitions/single' }
const MAPPING_OF_SINGLES = [...ASSIGNING, 'verify-headers']

function formsOf(name: InputName): object[] {
  const { form, choices, takesNames } = INPUTS[name]
  const variable = { $ref: '#/definitions/variable' }
  if (form === 'switch' && !takesNames) return [{ enum: [true, false, 'true', 'false'] }, variable]
  if (name === 'ready-rules') {
    return [
      { type: 'string' },
      { type: 'array', items: { type: 'object', required: ['apiVersion', 'current'] } },
    ]
  }
  if (choices) return [{ enum: choices }, variable]
  if (OF_VALUES.some((one) => one === name)) return [{ type: ['object', 'string', 'null'] }]
  return [
    SINGLE,
    ...(form === 'list' || takesNames ? [{ type: 'array', items: SINGLE }] : []),
    ...(MAPPING_OF_SINGLES.includes(name)
      ? [{ type: 'object', additionalProperties: SINGLE }]
      : []),
  ]
}

export function stackSchema(): string {
  const keys = RELEASE_KEYS.map((name) => [
    name,
    { description: INPUTS[name].description, anyOf: formsOf(name) },
  ])
  const needs = {
    description: 'The releases that must have passed their checks before this one starts.',
    anyOf: [{ type: 'array', items: { type: 'string' } }, { type: 'string' }],
  }
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: 'Made by `npm run generate` from src/inputs/table.ts.',
    title: 'A steady-helm stack',
    type: 'object',
    required: ['releases'],
    properties: {
      name: {
        description: 'The name of the stack in summaries, comments and previews.',
        type: 'string',
        pattern: STACK_NAME.source,
      },
      releases: {
        description: 'The releases, by name.',
        type: 'object',
        minProperties: 1,
        maxProperties: MOST_RELEASES,
        propertyNames: { pattern: RELEASE_NAME.source },
        additionalProperties: { $ref: '#/definitions/release' },
      },
    },
    patternProperties: { '^x-': { description: 'Ignored. A place for YAML anchors.' } },
    additionalProperties: false,
    definitions: {
      variable: {
        type: 'object',
        required: ['env'],
        properties: {
          env: { description: 'The environment variable that holds the value.', type: 'string' },
        },
        additionalProperties: false,
      },
      single: {
        anyOf: [
          { type: ['string', 'number', 'boolean', 'null'] },
          { $ref: '#/definitions/variable' },
        ],
      },
      release: {
        type: ['object', 'null'],
        properties: { needs, ...Object.fromEntries(keys) },
        additionalProperties: false,
      },
    },
  }
  return `${JSON.stringify(schema, null, 2)}\n`
}
