// Scenarios in the words of the end-to-end tests, so that one can move between the two. They share
// the builders, gates and assertions of test/support. Only what they need is here.
import assert from 'node:assert/strict'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GITHUB_TOKEN } from '../support/github-server.ts'
import { ActionRun } from './action-run.ts'
import { NAMESPACE } from './cluster.ts'
import { kubectl, parseName } from './kubectl.ts'
import { isPodReady } from './kubelet.ts'
import { onBothHelms } from './play.ts'
import { Proxy } from './proxy.ts'
import { RELEASE, TEMP_FOLDER } from './runner.ts'

export { RELEASE }
export const LOCK = `secret/steady-helm.lock.${RELEASE}`

const PATIENCE = 180_000
const POLL = 100

/** One scenario's ways to deploy, and to look at and change the cluster. */
class Scenario {
  namespace = NAMESPACE
  /** The group of the kind Widget. */
  group = 'example.test'
  helmMajor
  proxy
  world

  constructor(world) {
    this.world = world
    this.helmMajor = world.helm
    this.proxy = new Proxy(world)
  }

  /** `chart` is a list of objects, or the text of a template's error. */
  start(chart, { inputs, ...more } = {}) {
    const rule = this.proxy.faultOf
    return new ActionRun(this.world, {
      chart,
      rule,
      inputs: { timeout: '120s', 'github-token': GITHUB_TOKEN, ...inputs },
      ...more,
    })
  }

  deploy = (chart, options?) => this.start(chart, options).finished

  /** Installs or upgrades with plain Helm, and waits. */
  given = (chart) => this.#helm(['upgrade', RELEASE, '--wait'], chart)

  /** The same, for objects that will not be ready. */
  givenUnready = (chart, release = RELEASE) => this.#helm(['upgrade', release], chart)

  /** Any plain Helm command that needs no chart. */
  helm = (...args) => this.#helm(args)

  history = async (release?) =>
    this.world
      .history(release)
      .map(({ version, info: { status, description } }) => ({ version, status, description }))

  async get(what) {
    const { kind, name } = parseName(what)
    return this.world.cluster.find(kind, name)
  }

  list = async (what) => this.world.cluster.all(parseName(what).kind)
  uid = async (what) => (await this.get(what))?.metadata.uid
  patch = (what, changes) => this.kubectl('patch', what, '--patch', JSON.stringify(changes))
  delete = (what) => this.kubectl('delete', what)

  async create(...objects) {
    for (const object of objects) await this.kubectl('create', JSON.stringify(object))
  }

  kubectl = async (...args) => kubectl(this.world.cluster, args)

  /** The variables that the ready pod of an app has read from ConfigMaps. */
  async envOf(app) {
    const isIt = (pod) => pod.metadata.labels.app === app && isPodReady(pod)
    return this.world.cluster.controllers.kubelet.envOf((await this.list('pods')).find(isIt))
  }

  /** The function given back lists each state of each object of a kind, from now on. */
  async record(what) {
    const { kind } = parseName(what)
    const { cluster } = this.world
    const [present, from] = [cluster.all(kind), cluster.statesOf(kind).length]
    return async () => [...present, ...cluster.statesOf(kind).slice(from)]
  }

  /** Writes text, or anything else as JSON. Gives the path. */
  file(name, content) {
    const path = join(mkdtempSync(join(TEMP_FOLDER, 'file-')), name)
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content))
    return path
  }

  /** The cluster ends with the scenario, so nothing in it needs cleaning up. */
  defer() {}

  sleep = (seconds) => this.world.clock.sleep(seconds * 1000)

  /** Gives the first truthy result of the check. Given a run, fails as soon as that has ended. */
  async until(check, run?) {
    const { clock } = this.world
    for (const deadline = clock.now() + PATIENCE; ; await clock.sleep(POLL)) {
      const found = await check()
      if (found) return found
      assert(run?.running !== false && clock.now() < deadline, `This never came true: ${check}`)
    }
  }

  async #helm(args, chart?) {
    assert(await this.world.plainHelm(args, chart), `helm ${args.join(' ')} has failed`)
  }
}

/** Plays on Helm 3 and on Helm 4. The simulation's rules must hold as well. */
export const scenario = (title, play) => onBothHelms(title, (world) => play(new Scenario(world)))

/** Resolves once Helm has applied the release and the run waits for it. */
export const untilWaiting = (t, run) => t.until(() => t.world.journal()?.isApplied, run)

/** The variables of a workflow's run with that number. */
export const asRun = (number) => ({
  GITHUB_RUN_ID: `9000${number}`,
  GITHUB_RUN_NUMBER: `${number}`,
})
