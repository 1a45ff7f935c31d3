import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { it } from 'node:test'
import Ajv from 'ajv'
import { load } from 'js-yaml'
import { actionYaml, PAGES, withTables } from '../../../scripts/reference.ts'
import { stackSchema } from '../../../scripts/stack-schema.ts'

const read = (name) => readFileSync(new URL(`../../../${name}`, import.meta.url), 'utf8')

it('action.yml and the reference pages are what `npm run generate` makes', () => {
  const pages = PAGES.map(read)
  assert.equal(read('action.yml'), actionYaml())
  for (const page of pages) assert.equal(page, withTables(page, actionYaml()))
  assert.match(pages.join(), /\| `github-token` \|[^]*\| `drifted` \|/)
})

it("the schema of a stack is current, and takes the docs' stacks but no unknown key", () => {
  assert.equal(read('stack.schema.json'), stackSchema())
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(stackSchema()))
  const examples = read('docs/stacks.md').match(/^releases:$[^`]*/gm)
  for (const text of examples) assert(isValid(load(text)), JSON.stringify(isValid.errors))
  for (const keys of [{ timeuot: 1 }, { crds: 'all' }, { 'dry-run': true }, { chart: ['a'] }]) {
    assert(!isValid({ releases: { api: keys } }), JSON.stringify(keys))
  }
})
