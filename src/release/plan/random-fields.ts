// What a chart generates anew in each render: a password, a certificate, a hook's name, the time.
// A second render shows it.
import { isDeepStrictEqual } from 'node:util'
import { ignoring } from '../../kube/faults.ts'
import { byKey, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { isRefusal } from '../../runtime/errors.ts'
import { isTree } from '../../runtime/yaml.ts'
import type { Session } from '../session.ts'
import { objectsOf, type Revision } from '../storage/history/revision.ts'
import type { ForecastRequest } from './forecast.ts'
import { renderLike } from './render.ts'

/** The objects that differ from render to render, by key, with only what does not. */
export type StableObjects = Map<string, KubeObject>

const RANDOM = '(random)'
// A certificate counts as one line, since some of its lines are the same by chance.
const LINE = /-----BEGIN [A-Z ]+-----[^-]*-----END.*|.+/g

function commonLines(one: string, other: string): string {
  const others = new Set(other.match(LINE))
  return [RANDOM, ...(one.match(LINE) ?? []).filter((line) => others.has(line))].join('\n')
}

function commonPart(one: unknown, other: unknown): unknown {
  if (isDeepStrictEqual(one, other)) return one
  if (typeof one === 'string' && typeof other === 'string') return commonLines(one, other)
  if (Array.isArray(one) && Array.isArray(other) && one.length === other.length) {
    return one.map((item, index) => commonPart(item, other[index]))
  }
  if (!isTree(one) || !isTree(other)) return RANDOM
  const keys = Object.keys(one).filter((key) => Object.hasOwn(other, key))
  return Object.fromEntries(keys.map((key) => [key, commonPart(one[key], other[key])]))
}

/** So that the lines of a file in a Secret can be compared too. */
function decoded(object: KubeObject): KubeObject {
  if (!isA(CORE.Secret, object) || !isTree(object.data)) return object
  const entries = Object.entries(object.data).map(([key, value]) => {
    const text = Buffer.from(String(value), 'base64').toString()
    // In binary data, a short line can be the same by chance.
    return [key, text.includes('\uFFFD') ? value : text]
  })
  return { ...object, data: Object.fromEntries(entries) }
}

/** Pure. */
function stableObjectsOf(first: Revision, second: Revision): StableObjects {
  const [objects = [], others = []] = [first, second].map((revision) => [
    ...revision.objects,
    ...objectsOf(revision.hooks),
  ])
  const named = byKey(others)
  const entries = objects.flatMap((object, index): [string, KubeObject][] => {
    const key = keyOfObject(object)
    // Helm sorts by kind and template, so an object with a random name keeps its place.
    const other = (object.metadata.name && named.get(key)) || others[index]
    const varies = other?.kind === object.kind && !isDeepStrictEqual(object, other)
    return varies ? [[key, commonPart(decoded(object), decoded(other)) as KubeObject]] : []
  })
  return new Map(entries)
}

/**
 * An offset from UTC, in minutes, at which the date, the hour and the minute all differ from here.
 * Programs accept none of a day or more.
 */
function distantOffset(now: Date): number {
  const own = -now.getTimezoneOffset()
  if (Math.abs(own) > 2 * 60) return own - Math.sign(own) * (25 * 60 + 1)
  return own + (now.getHours() < 12 ? -1 : 1) * (13 * 60 + 1)
}

/** As in RFC 8536, for an offset from UTC. */
function timeZoneFile(minutes: number): Buffer {
  const file = Buffer.alloc(54)
  file.write('TZif')
  // One kind of local time, four bytes of names, and then that time's offset and name.
  file.writeUInt32BE(1, 36)
  file.writeUInt32BE(4, 40)
  file.writeInt32BE(minutes * 60, 44)
  file.write('FAR', 50)
  return file
}

/** Call it once `next` is rendered. The function that it gives renders again. */
export function prepareSecondRender(
  session: Session,
  { chart, revisions, ahead }: Pick<ForecastRequest, 'ahead' | 'chart' | 'revisions'>,
  next: Revision,
): () => Promise<StableObjects> {
  const { clock, signal, workspace } = session
  const now = new Date(clock.date())
  // A chart may print the time in whole seconds, so the two renders must not share one.
  const nextSecond = (Math.floor(now.getTime() / 1000) + 1) * 1000
  return async () => {
    await clock.sleep(Math.max(0, nextSecond - clock.date()), signal)
    const env = { TZ: workspace.write('time-zone', timeZoneFile(distantOffset(now))) }
    const offline = { previous: revisions.current, coming: ahead.kinds }
    const again = renderLike(session, { ...chart.request, env }, next, offline)
    return stableObjectsOf(next, (await again.catch(ignoring(isRefusal))) ?? next)
  }
}
