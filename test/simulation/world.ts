import { FakeClock } from './clock.ts'
import { Cluster } from './cluster.ts'
import { Helm, releaseIn } from './helm.ts'
import { checkResult } from './rules.ts'
import { objectsIn, Runner } from './runner.ts'

export const PERSON = 'a person'
const SET_UP = 'the set-up'

/** One cluster, and all who act on it. */
export class World {
  clock = new FakeClock()
  cluster = new Cluster(this.clock)
  runners = []

  /** The stored revisions, oldest first. */
  history() {
    const records = this.cluster.all('Secret').filter(({ metadata }) => metadata.labels?.owner)
    return records.map(releaseIn).sort((a, b) => a.version - b.version)
  }

  statuses = () => this.history().map(({ info }) => info.status)

  journal() {
    const text = this.cluster.find('Secret', 'steady-helm.lock.shop')?.data.journal
    return text && JSON.parse(atob(text))
  }

  runner(options) {
    const runner = new Runner(this, `run${this.runners.length + 1}`, options)
    this.runners.push(runner)
    return runner
  }

  /** Runs it to its end, and checks its result against the cluster at that very moment. */
  async finish(runner) {
    const result = await runner.run()
    if (result) checkResult(this, runner)
    return result
  }

  /** Plain Helm, straight to the cluster. Resolves with whether it succeeded. */
  plainHelm(args, chart?, by = PERSON) {
    const { sleep } = this.clock
    const send = (request) => sleep(20).then(() => this.cluster.answer(request, by))
    return new Helm({ send, parse: objectsIn, sleep }).run(args, chart).then(
      () => true,
      () => false,
    )
  }

  async given(...charts) {
    for (const chart of charts) {
      await this.plainHelm(['upgrade'], chart, SET_UP)
      await this.clock.sleep(3000)
    }
  }

  /** What happened, for the message of a failed test. */
  transcript() {
    const writes = this.cluster.writes.map(({ at, by, verb, object: { kind, metadata } }) => {
      const status = metadata.labels?.status ?? ''
      return `${at / 1000}s ${by}: ${verb} ${kind}/${metadata.name} ${status}`
    })
    const lines = [...writes, ...this.runners.flatMap(({ log }) => log)]
    const results = this.runners.map(
      ({ name, result }) => `${name}: ${result?.status} ${result?.reason}`,
    )
    return [...lines.sort((a, b) => parseFloat(a) - parseFloat(b)), ...results].join('\n')
  }
}
