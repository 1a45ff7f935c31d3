// `npm run bench`. A benchmark, not a test: a missed target is printed, and is no error.
import { availableParallelism, cpus, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { measureGrowth } from './growth.ts'
import { publicCharts } from './public-charts.ts'
import { DELAY_MS, compareSpeed } from './speed.ts'
import { compareStacks, measureLargeStack } from './stacks.ts'
import { measureTrial } from './trial.ts'
import { workloads as madeUp } from './workloads.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    helm: { type: 'string', default: '3,4' },
    charts: { type: 'string' },
    help: { type: 'boolean' },
  },
})
const workloads = [...(values.charts ? publicCharts(values.charts) : []), ...madeUp]
const NAMES = [...workloads.map(({ name }) => name), 'growth', 'stack', 'thirty-releases', 'trial']
const USAGE = `usage: npm run bench -- [--rounds 3] [--helm 3,4] [--charts FOLDER] [WORKLOAD...]
Runs the workloads whose names begin with a word given, or all of: ${NAMES.join(', ')}
Each NAME.tgz in the folder of --charts adds the workload chart-NAME`

const chosen = NAMES.filter(
  (name) => positionals.length === 0 || positionals.some((word) => name.startsWith(word)),
)
if (
  values.help ||
  chosen.length === 0 ||
  !/^[1-9]\d*$/.test(values.rounds) ||
  !/^(3|4|3,4)$/.test(values.helm)
) {
  console.log(USAGE)
  process.exit(values.help ? 0 : 2)
}

const options = { rounds: Number(values.rounds), majors: values.helm.split(',').map(Number) }
const helms = options.majors
  .map((major) => process.env[`STEADY_HELM_TEST_HELM_${major}`])
  .join(' and ')
console.log(
  `${availableParallelism()} cores (${cpus()[0].model}), ${(totalmem() / 2 ** 30).toFixed(0)} GiB, shared with the cluster`,
)
console.log(
  `Node ${process.versions.node}, Helm ${helms}, ${DELAY_MS} ms added to each request, unless the workload says otherwise`,
)

const timed = workloads.filter(({ name }) => chosen.includes(name))
if (timed.length > 0) await compareSpeed(timed, options)
if (chosen.includes('growth')) await measureGrowth(options)
if (chosen.includes('stack')) await compareStacks(options)
if (chosen.includes('thirty-releases')) await measureLargeStack(options)
if (chosen.includes('trial')) await measureTrial(options)
