// What a chart generates anew in each render: a password, a certificate, a hook's name, the time.
import { isDeepStrictEqual } from 'node:util'
import { byKey, keyOfObject, type KubeObject } from '../../kube/object.ts'
import { isTree } from '../../runtime/yaml.ts'
import { objectsOf, type Revision } from '../storage/history/revision.ts'

const RANDOM = '(random)'

function commonPart(one: unknown, other: unknown): unknown {
  if (isDeepStrictEqual(one, other)) return one
  if (Array.isArray(one) && Array.isArray(other) && one.length === other.length) {
    return one.map((item, index) => commonPart(item, other[index]))
  }
  if (!isTree(one) || !isTree(other)) return RANDOM
  const keys = Object.keys(one).filter((key) => Object.hasOwn(other, key))
  return Object.fromEntries(keys.map((key) => [key, commonPart(one[key], other[key])]))
}

/** The objects of `first` that a `second` render has differently, by key, without those values. */
export function withoutRandomFields(first: Revision, second: Revision): Map<string, KubeObject> {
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
    return varies ? [[key, commonPart(object, other) as KubeObject]] : []
  })
  return new Map(entries)
}
