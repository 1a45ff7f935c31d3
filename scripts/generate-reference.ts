import { readFileSync, writeFileSync } from 'node:fs'
import { actionYaml, PAGES, withTables } from './reference.ts'
import { stackSchema } from './stack-schema.ts'

writeFileSync('action.yml', actionYaml())
for (const page of PAGES) writeFileSync(page, withTables(readFileSync(page, 'utf8'), actionYaml()))
writeFileSync('stack.schema.json', stackSchema())
