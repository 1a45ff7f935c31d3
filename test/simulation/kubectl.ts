// The few kubectl commands that a person runs in the scenarios, each under its own field manager.
import assert from 'node:assert/strict'
import { pathOf } from './cluster.ts'
import { KINDS, pluralOf } from './kinds.ts'
import { threeWayPatch } from './merge-patch.ts'
import { PERSON } from './rules/terms.ts'

const SHORT = { pvc: 'persistentvolumeclaim', pv: 'persistentvolume' }

/** `what` is a kind, singular or plural, with an optional `/name`. */
export function parseName(what) {
  const [given, name] = what.split('/')
  const word = SHORT[given] ?? given
  const type = KINDS.find(({ kind }) => [kind.toLowerCase(), pluralOf(kind)].includes(word))
  assert(type, `The simulation has no kind "${given}"`)
  return { ...type, name }
}

export function kubectl(cluster, [verb, ...args]) {
  const write = (method, type, body?) => {
    const [path, query] = [pathOf(type, type.name), { fieldManager: `kubectl-${verb}` }]
    const { code } = cluster.answer({ method, path, query, body }, PERSON)
    assert(code < 300, `${method} ${path}: ${code}`)
  }
  const changeTemplate = (what, change) => {
    const type = parseName(what)
    const live = cluster.find(type.kind, type.name)
    const { template } = live.spec
    write('PATCH', type, { spec: { template: threeWayPatch(template, change(live), template) } })
  }
  const commands = {
    create: (text) => write('POST', JSON.parse(text), JSON.parse(text)),
    delete: (what) => write('DELETE', parseName(what)),
    patch: (what, _, text) => write('PATCH', parseName(what), JSON.parse(text)),
    'set image': (what, assignment) =>
      changeTemplate(what, ({ spec }) => {
        const template = structuredClone(spec.template)
        template.spec.containers[0].image = assignment.split('=')[1]
        return template
      }),
    'rollout undo': (what) =>
      changeTemplate(what, (live) => cluster.controllers.previousTemplateOf(live)),
    // It stands for `touch /tmp/go`, which lets a held Job end.
    exec: (pod) => cluster.controllers.kubelet.end(cluster.find('Pod', pod), 1000),
  }
  if (commands[verb]) commands[verb](...args)
  else commands[`${verb} ${args[0]}`](...args.slice(1))
}
