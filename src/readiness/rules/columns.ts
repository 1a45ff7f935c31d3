// What `kubectl get` would print about a custom resource. Its authors chose those columns to show
// how it is, and a kind that is mere configuration has none such.
import type { KubeObject } from '../../kube/object.ts'
import type { Column, Verdict } from '../verdict.ts'
import { hasOnlyStaleConditions, readyBy, unobserved } from './generation.ts'
import { count, noted, waiting } from './status.ts'
import { meaningOf } from './vocabulary.ts'

type Meaning = ReturnType<typeof meaningOf> | 'blank'

function meaningIn({ name, value }: Column, { spec }: KubeObject): Meaning {
  if (value === '') return 'blank'
  if (/^(true|false|yes|no)$/i.test(value)) return /^[ty]/i.test(value) ? 'good' : 'bad'
  const [, ready, all] = /^(\d+)(?: ?\/ ?(\d+))?$/.exec(value) ?? []
  if (ready === undefined) return meaningOf(value)
  // A number on its own may be a code.
  if (all === undefined && !/(ready|available)$/i.test(name)) return undefined
  const wanted = Number(all ?? 0) || (count(spec, 'replicas') ?? Number(all ?? 1))
  return Number(ready) >= wanted ? 'good' : 'bad'
}

/** `usual` is what the conventions make of the status. One bad sign outweighs all good ones. */
export function byColumns(object: KubeObject, columns: Column[], usual: Verdict): Verdict {
  if (columns.length === 0 || usual.state === 'waiting' || usual.state === 'noted') return usual
  const having = (meaning: Meaning): Column[] =>
    columns.filter((column) => meaningIn(column, object) === meaning)
  const told = ({ name, value }: Column): string => `${name} is ${value}`
  const [[paused], [bad], [good], blank] = [
    having('paused'),
    having('bad'),
    having('good'),
    having('blank'),
  ]
  if (paused) return noted(told(paused))
  if (bad) return waiting(told(bad))
  // Any other column may stay empty for as long as all is well.
  const isUnreported = blank.length === columns.length && usual.state === 'silent'
  const awaited = isUnreported ? blank[0] : blank.find(({ name }) => /^ready$/i.test(name))
  if (awaited) return waiting(`its controller has not reported ${awaited.name} yet`)
  if (!good || usual.state !== 'silent') return usual
  return hasOnlyStaleConditions(object) ? unobserved(object) : readyBy(object, [], told(good))
}
