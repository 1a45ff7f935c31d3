// A simulation that passes proves something only if it would fail without the fixes. So each is
// taken out of a private copy of the source, and the simulation must then find its fault.
import assert from 'node:assert/strict'
import { registerHooks } from 'node:module'
import { describe, it } from 'node:test'

const BROKEN = 'a broken upgrade that adds and drops data'
const NO_403_RETRY = [
  'kube/exchange.ts',
  'isWithdrawn && this.rights.mayStillPass(request)',
  'false',
]

const FAULTS = {
  'a brief 403 passes a broken release': {
    without: [
      NO_403_RETRY,
      ['kube/list-watch.ts', 'if (!wasPolled) this.#replace([])', ''],
      ['readiness/watch/cluster-cache.ts', 'if (unread) throw', 'if (false) throw'],
      ['release/drift/correct.ts', '!runsToEnd(object)', 'false'],
      ['release/drift/find-edits.ts', '!runsToEnd(object)', 'false'],
    ],
    play: [BROKEN, 'Deployments cannot be read for 10 s'],
    finds: /Rule 1: it was called deployed/,
  },
  'a brief 403 fails a healthy release': {
    without: [NO_403_RETRY],
    play: ['a good upgrade with tests', 'the API answers 403 for 10 s'],
    finds: /Rule 1/,
  },
  "a person's fix is rolled over": {
    without: [
      ['release/storage/history/ownership.ts', 'if (foreign) return', 'if (false) return'],
      ['release/steps/helm/held-helm.ts', 'if (number === this.#command.number)', 'if (true)'],
    ],
    play: ['a migration that outlasts the timeout', 'a person runs helm upgrade'],
    finds: /Rule 2: .*person/,
  },
  'a takeover deletes a database': {
    without: [['release/prune/policy.ts', 'facts.sparesData && mayBeStore', 'false']],
    play: [BROKEN, 'the runner is lost'],
    finds: /Rule 2: run2 did delete Database/,
  },
  'an uninstalled release is brought back': {
    without: [['release/storage/history/ownership.ts', '|| isUninstalled', '']],
    play: [BROKEN, 'the runner is lost, and a person runs helm uninstall --keep-history'],
    finds: /Rule 2: .*after a person's change/,
  },
  'a revision with no ready pod is called healthy': {
    without: [['release/live.ts', 'healthy: !failure &&', 'healthy:']],
    play: ['a broken upgrade over a revision that is down too', 'the reply is lost'],
    finds: /Rule 1: its health/,
  },
  'a later run keeps a revision that was never verified': {
    without: [['release/steps/verify.ts', 'mayAsk ? urls : []', '[]']],
    play: ['an upgrade that is ready, but fails its checks', 'the runner is lost'],
    finds: /Rule 1: a bad revision was kept/,
  },
  'a later run takes a revision as good whose checks it cannot repeat': {
    without: [['release/steps/verify.ts', 'hasMore || !mayAsk', 'false']],
    play: ['a verified upgrade that drops data', 'the runner is lost'],
    finds: /Rule 1: a revision counts as good without its checks/,
  },
  'data is pruned before the rest of the job has passed': {
    without: [['release/steps/next-step.ts', "return 'await-job'", "return 'accept'"]],
    play: ['an upgrade whose job fails', 'the reply is lost'],
    finds: /Rule [12]/,
  },
  'a post step runs a rollback hook again': {
    without: [['release/hooks/hook-runs.ts', 'if (index >= 0)', 'if (false)']],
    play: ['action: rollback', 'the job is cancelled'],
    finds: /Rule 3: .*a second time/,
  },
  'a runner that was cut off goes on writing': {
    without: [
      ['release/session.ts', 'tools.kube.with({ signal, fence })', 'tools.kube.with({ signal })'],
    ],
    play: ['a good upgrade with tests', 'the runner is cut off for 60 s, and a second run begins'],
    finds: /Rule 2: .*without the lock/,
  },
}

const faultOf = (url = '') => decodeURIComponent(/\?fault=(.*)/.exec(url)?.[1] ?? '')
const taken = new Set()

registerHooks({
  resolve(specifier, context, next) {
    const fault = faultOf(context.parentURL)
    const isOurs = fault && specifier.startsWith('.') && !context.parentURL.includes('node_modules')
    return next(isOurs ? `${specifier}?fault=${encodeURIComponent(fault)}` : specifier, context)
  },
  load(url, context, next) {
    const loaded = next(url, context)
    const edit = FAULTS[faultOf(url)]?.without.find(([file]) => url.includes(`/src/${file}?`))
    if (!edit || !`${loaded.source}`.includes(edit[1])) return loaded
    taken.add(edit)
    return { ...loaded, source: `${loaded.source}`.replace(edit[1], edit[2]) }
  },
})

describe('without its fix, the simulation finds that', () => {
  for (const [fault, { without, play, finds }] of Object.entries(FAULTS)) {
    it(fault, async () => {
      const { simulate } = await import(`./simulate.ts?fault=${encodeURIComponent(fault)}`)
      assert.deepEqual(
        without.filter((edit) => !taken.has(edit)),
        [],
        'That code has changed',
      )
      await assert.rejects(simulate(...play, { helm: 3, only: finds }), finds)
    })
  }
})
