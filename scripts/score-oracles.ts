// Scores the readiness rules against other projects' verdicts.
// docs/internals/readiness-compared.md explains the method.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type KubeObject, typeOf } from '../src/kube/object.ts'
import { readinessOf } from '../src/readiness/rules/readiness.ts'
import type { Verdict } from '../src/readiness/verdict.ts'

interface Case {
  name: string
  expected: string
  object: KubeObject
}
type Judged = Case & { verdict: Verdict }

// Whole projects, not just the kinds that have a rule, so that a missing rule lowers the figure.
const FAMILIES =
  /^Rollout\.argoproj\.io$|\.(cert-manager\.io|external-secrets\.io|bitnami\.com|fluxcd\.io|keda\.sh|knative\.dev|crossplane\.io|upbound\.io|cnpg\.io|strimzi\.io|monitoring\.coreos\.com|gateway\.networking\.k8s\.io)$/

const isHealthy = ({ expected }: Judged): boolean =>
  expected === 'Current' || expected === 'Healthy'
const isHeld = ({ verdict }: Judged): boolean =>
  verdict.state === 'waiting' || verdict.state === 'failed'

/** The wait goes on past a silent object, so silence counts as a pass. */
function agrees(one: Judged): boolean {
  return one.expected === 'Suspended'
    ? one.verdict.state === 'noted'
    : isHealthy(one) !== isHeld(one)
}

/** The built-in sets also tell "not yet" from "never". */
function agreesExactly(one: Judged): boolean {
  return (
    agrees(one) &&
    ['Failed', 'Degraded'].includes(one.expected) === (one.verdict.state === 'failed')
  )
}

function load(folder: string, file: string): Judged[] {
  const cases = JSON.parse(readFileSync(join(folder, file), 'utf8')) as Case[]
  return cases.map((one) => ({ ...one, verdict: readinessOf(one.object) }))
}

function printShare(label: string, cases: Judged[], counts: (one: Judged) => boolean): void {
  const hits = cases.filter(counts).length
  console.log(
    `${label}: ${hits} of ${cases.length} (${((100 * hits) / (cases.length || 1)).toFixed(1)}%)`,
  )
}

function printCases(cases: Judged[]): void {
  for (const { name, expected, verdict } of cases) {
    console.log(`  ${name}: expected ${expected}, got ${verdict.state} (${verdict.message})`)
  }
}

const [folder, flag] = process.argv.slice(2)
if (!folder) {
  console.error(
    'Usage: npm run score -- FOLDER [--all]\nFOLDER holds kstatus.json, argo-core.json and argo-crds.json.',
  )
  process.exit(2)
}

for (const file of ['kstatus.json', 'argo-core.json']) {
  const cases = load(folder, file)
  printShare(`${file}, agreement`, cases, agreesExactly)
  printCases(cases.filter((one) => !agreesExactly(one)))
}

const custom = load(folder, 'argo-crds.json')
const families = custom.filter(
  ({ object, expected }) =>
    FAMILIES.test(typeOf(object)) && !['Suspended', 'Unknown'].includes(expected),
)
printShare('argo-crds.json, agreement on the known families', families, agrees)
printCases(families.filter((one) => !agrees(one)))
printShare('argo-crds.json, agreement overall', custom, agrees)
if (flag === '--all') printCases(custom.filter((one) => !agrees(one)))
printShare('argo-crds.json, healthy objects held up', custom.filter(isHealthy), isHeld)
printCases(custom.filter(isHealthy).filter(isHeld))
printShare('argo-crds.json, silent', custom, ({ verdict }) => verdict.state === 'silent')
