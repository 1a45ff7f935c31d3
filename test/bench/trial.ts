// What a trial that passes adds to an upgrade, beside the time that its pod takes to start.
import { assertStatus } from '../support/assertions.ts'
import { measure } from './measure.ts'
import { DELAY_MS, median } from './speed.ts'
import { printTable, verdict } from './table.ts'
import { app } from './workloads.ts'

const MOST_ADDED_SECONDS = 2

async function upgrade(t, hasTrial) {
  await t.given(app('web', 1))
  const isTrialPod = ({ metadata }) => metadata.name.includes('-trial-')
  const isUp = ({ status }) => status.containerStatuses?.[0].ready
  const momentOf = (test) => t.when('pods', test).then(() => performance.now())
  const moments = [momentOf(isTrialPod), momentOf((pod) => isTrialPod(pod) && isUp(pod))]
  t.proxy.delay = DELAY_MS
  const result = await t.deploy(app('web', 2), { inputs: { 'trial-pod': hasTrial } })
  assertStatus(result, 'deployed')
  const [created, ready] = hasTrial ? await Promise.all(moments) : [0, 0]
  return { seconds: result.seconds, podStart: (ready - created) / 1000 }
}

export async function measureTrial({ rounds, majors }) {
  const rows = []
  for (const major of majors) {
    const [plain, tried] = [[], []]
    for (let round = 0; round < rounds; round++) {
      plain.push(await measure(major, (t) => upgrade(t, false)))
      tried.push(await measure(major, (t) => upgrade(t, true)))
    }
    const of = (samples, figure) => median(samples.map((sample) => sample[figure]))
    const added = of(tried, 'seconds') - of(plain, 'seconds') - of(tried, 'podStart')
    rows.push({
      Helm: major,
      'Without a trial (s)': of(plain, 'seconds').toFixed(1),
      'With (s)': of(tried, 'seconds').toFixed(1),
      "Its pod's start (s)": of(tried, 'podStart').toFixed(1),
      'Added beyond that (s)': added.toFixed(1),
      [`At most ${MOST_ADDED_SECONDS}`]: verdict(added <= MOST_ADDED_SECONDS),
    })
  }
  printTable(rows)
}
