// `npm run demo`: the built action upgrades the sample chart, rolls back an upgrade that crashes, and
// meets one that is ready but broken, first without a trial pod and then with one.
import { randomBytes } from 'node:crypto'
import { get } from 'node:https'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { styleText } from 'node:util'
import { asAdmin } from '../test/support/cluster.ts'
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

async function upgrade(sandbox, { title, values, inputs, expected }) {
  heading(title)
  const { outputs, summary, seconds } = await sandbox.deploy(CHART, {
    inputs: { values, timeout: '5m', ...inputs },
    env: { GITHUB_SHA: randomBytes(20).toString('hex'), GITHUB_ACTOR: 'github-actions[bot]' },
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

/** Asks the Service for /checkout ten times a second while `work` runs. */
async function withUsers({ namespace }, work) {
  const path = `/api/v1/namespaces/${namespace}/services/shop:80/proxy/checkout`
  const ask = () =>
    new Promise((done) =>
      get({ ...asAdmin(), path }, (reply) => done(reply.resume().statusCode)).on('error', done),
    )
  const answers = []
  let isOver = false
  const working = work().finally(() => (isOver = true))
  for (; !isOver; await sleep(100)) answers.push(ask())
  await working
  const failed = (await Promise.all(answers)).filter((code) => code !== 200)
  return `${failed.length} of ${answers.length} requests failed`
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
  const counts = []
  for (const word of ['without', 'with']) {
    const broken = {
      title: `An upgrade that is ready but has no checkout, ${word} a trial pod`,
      values: `image: ${image(3)}\nhasCheckout: false`,
      inputs: {
        ...{ 'verify-urls': 'service/shop:80/checkout', 'verify-timeout': '15s' },
        'trial-pod': word === 'with',
      },
      expected: 'rolled-back',
    }
    counts.push(`${await withUsers(sandbox, () => upgrade(sandbox, broken))} ${word} a trial pod`)
  }
  heading('What users saw of that upgrade')
  console.log(counts.join('\n'))
  heading('What Helm and the cluster say now')
  console.log(await sandbox.helm('history', 'shop'))
  console.log(await sandbox.kubectl('get', 'deployments,configmaps', '--output', 'wide'))
} finally {
  await sandbox.end()
}
