import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { it } from 'node:test'
import { actionYaml, withTables } from '../../../scripts/reference.ts'

it('action.yml and the reference page are what `npm run generate` makes', () => {
  const [action, page] = ['action.yml', 'docs/inputs.md'].map((name) =>
    readFileSync(new URL(`../../../${name}`, import.meta.url), 'utf8'),
  )
  assert.equal(action, actionYaml())
  assert.equal(page, withTables(page, action))
  assert.match(page, /\| `github-token` \|/)
})
