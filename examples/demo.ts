// `npm run demo`: the built action upgrades the sample chart, then meets a broken upgrade and rolls
// it back.
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { image } from '../test/support/manifests.ts'
import { Sandbox } from '../test/support/sandbox.ts'

const CHART = join(import.meta.dirname, 'shop')

const heading = (text) => console.log(`\n${styleText(['bold', 'cyan'], `== ${text}`)}\n`)

/** Prints a step's output as a runner's log shows it, without the workflow commands. */
function runnerLog() {
  let unfinished = ''
  return (text) => {
    const lines = (unfinished + text).split('\n')
    unfinished = lines.pop()
    for (const line of lines) {
      const [, command, message] = line.match(/^::([\w-]+).*?::(.*)/) ?? []
      if (command === undefined) console.log(line)
      else if (command === 'group') console.log(message)
      else if (['error', 'warning', 'notice'].includes(command)) {
        console.log(`${command}: ${message.replaceAll('%0A', '\n')}`)
      }
    }
  }
}

async function upgrade(sandbox, { title, values, expected }) {
  heading(title)
  const { outputs, summary, seconds } = await sandbox.deploy(CHART, {
    inputs: { values, timeout: '5m' },
    env: { GITHUB_SHA: randomBytes(20).toString('hex') },
    onOutput: runnerLog(),
  })
  heading(
    `Its job summary (status ${outputs.status}, after ${seconds.toFixed(0)} s of a 5 min timeout)`,
  )
  console.log(summary)
  if (outputs.status === expected) return
  console.error(`The demo expected the status ${expected}.`)
  process.exitCode = 1
}

const sandbox = new Sandbox(4)
try {
  await sandbox.begin()
  heading('Version 1 is installed with plain Helm')
  console.log(await sandbox.given(CHART, { flags: ['--set', `image=${image(1)}`] }))
  await upgrade(sandbox, {
    title: 'A good upgrade, to version 2',
    values: `image: ${image(2)}`,
    expected: 'deployed',
  })
  await upgrade(sandbox, {
    title: 'A broken upgrade: version 3 has lost its database setting, and crashes',
    values: `image: ${image(3)}\ndatabaseUrl: ''\nbanner: Winter sale`,
    expected: 'rolled-back',
  })
  heading('What Helm and the cluster say now')
  console.log(await sandbox.helm('history', 'shop'))
  console.log(await sandbox.kubectl('get', 'deployments,configmaps', '--output', 'wide'))
} finally {
  await sandbox.end()
}
