import assert from 'node:assert/strict'
import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { it } from 'node:test'

const ROOT = join(import.meta.dirname, '../..')

function anchorsOf(path) {
  const headings = readFileSync(path, 'utf8').match(/(?<=^#+ ).*/gm)
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
}

it('every link within the manual leads to a file, and to a heading that it has', () => {
  const pages = globSync(['*.md', 'docs/**/*.md'], { cwd: ROOT }).map((page) => join(ROOT, page))
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor))
      })
      .map(([link]) => `${page}: ${link}`),
  )
  assert.deepEqual(broken, [])
})
