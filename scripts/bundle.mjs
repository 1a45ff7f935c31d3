// Builds dist/, or the folder given. The three entry files share one bundle, whose parts load on demand.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const folder = resolve(process.argv[2] ?? 'dist')
const { code, assets } = await ncc(resolve('src/index.ts'), {
  cache: false,
  quiet: true,
  license: 'licenses.txt',
}).catch((error) => {
  // Uncaught, it would be printed with a line of ncc that is megabytes long.
  console.error(error.message)
  process.exit(1)
})

function write(name, content, mode) {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), content, { mode })
}

rmSync(folder, { recursive: true, force: true })
write('index.js', code)
for (const [name, { source }] of Object.entries(assets)) write(name, source)
for (const entry of ['main', 'post', 'cli']) {
  const start = `import { ${entry} } from './index.js'\n\n${entry}()\n`
  if (entry === 'cli') write('cli.js', `#!/usr/bin/env node\n${start}`, 0o755)
  else write(`${entry}.js`, start)
}
