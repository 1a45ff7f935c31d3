import { readFileSync, writeFileSync } from 'node:fs'
import { actionYaml, withTables } from './reference.ts'
import { stackSchema } from './stack-schema.ts'

const page = 'docs/inputs.md'
writeFileSync('action.yml', actionYaml())
writeFileSync(page, withTables(readFileSync(page, 'utf8'), readFileSync('action.yml', 'utf8')))
writeFileSync('stack.schema.json', stackSchema())
