// The part of an object that a manifest decides, and how two such parts differ. Pure.
import { isDeepStrictEqual } from 'node:util'
import { isBuiltIn } from '../../kube/built-in.ts'
import type { KubeObject } from '../../kube/object.ts'
import { CORE, isA } from '../../kube/resource.ts'
import { templateOf } from '../../readiness/workload.ts'
import { shortHash } from '../../runtime/hash.ts'
import { formatYaml, isTree, type Tree } from '../../runtime/yaml.ts'
import { withoutDirectives } from './directives.ts'

export type Path = string[]

const NOT_CONTENT = ['apiVersion', 'kind', 'metadata', 'status']

export function contentOf(object: KubeObject): Tree {
  const { labels, annotations } = object.metadata
  return withoutUndefined({
    ...Object.fromEntries(Object.entries(object).filter(([key]) => !NOT_CONTENT.includes(key))),
    metadata: withoutUndefined({ labels, annotations }),
  })
}

/**
 * A manifest as the server stores it: without directives, which only a custom resource may hold as
 * data, and with a Secret's `stringData` moved into `data`.
 */
export function asStored(written: KubeObject): KubeObject {
  const manifest = isBuiltIn(written) ? withoutDirectives(written) : written
  if (!isA(CORE.Secret, manifest)) return manifest
  const { stringData, ...object } = manifest
  if (!isTree(stringData)) return object
  const encoded = Object.entries(stringData).map(([key, text]): [string, string] => [
    key,
    Buffer.from(`${(text ?? '') as string}`).toString('base64'),
  ])
  return {
    ...object,
    data: { ...(object.data as Tree | undefined), ...Object.fromEntries(encoded) },
  }
}

export function withoutUndefined(tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).filter(([, value]) => value !== undefined))
}

/** A key such as `constructor` is a ConfigMap's to use, so nothing inherited counts. */
export function fieldOf(value: unknown, key: string): unknown {
  return isTree(value) && Object.hasOwn(value, key) ? (value[key] ?? undefined) : undefined
}

export function keysOf(...values: unknown[]): string[] {
  return [...new Set(values.filter(isTree).flatMap((tree) => Object.keys(tree)))]
}

/** Where the two differ. Lists of unequal length differ as a whole. */
export function differingPaths(one: unknown, other: unknown, path: Path = []): Path[] {
  if (isDeepStrictEqual(one, other)) return []
  if (Array.isArray(one) && Array.isArray(other) && one.length === other.length) {
    return one.flatMap((item, index) => differingPaths(item, other[index], [...path, `${index}`]))
  }
  if (!isTree(one) || !isTree(other)) return [path]
  return keysOf(one, other).flatMap((key) =>
    differingPaths(fieldOf(one, key), fieldOf(other, key), [...path, key]),
  )
}

/** As the API server writes one: `spec.ports[1].name`. */
export function formatPath(path: Path): string {
  const parts = path.map((key) => (/^[a-z]\w*$/i.test(key) ? `.${key}` : `[${key}]`))
  return parts.join('').replace(/^\./, '')
}

/**
 * The JSON merge patch from one to the other. It replaces a list whole, and so has no merge key.
 */
export function patchBetween(from: Tree, to: Tree): Tree {
  const entries = keysOf(from, to).flatMap((key): [string, unknown][] => {
    const [old, value] = [fieldOf(from, key), fieldOf(to, key)]
    if (isDeepStrictEqual(old, value)) return []
    return [[key, isTree(old) && isTree(value) ? patchBetween(old, value) : (value ?? null)]]
  })
  return Object.fromEntries(entries)
}

/** The fields of `tree` that `other` lacks. */
export function onlyIn(tree: Tree, other: Tree): Tree {
  const entries = Object.entries(tree).flatMap(([key, value]): [string, unknown][] => {
    const counterpart = fieldOf(other, key)
    if (counterpart === undefined) return [[key, value]]
    const inner = isTree(value) && isTree(counterpart) ? onlyIn(value, counterpart) : {}
    return Object.keys(inner).length > 0 ? [[key, inner]] : []
  })
  return Object.fromEntries(entries)
}

export function hashOfTemplate(workload: KubeObject): string {
  return shortHash(formatYaml(templateOf(workload)), 16)
}
