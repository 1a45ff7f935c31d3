import { leavesOf, valueAt } from '../runtime/yaml.ts'
import { type KubeObject, nameOfObject } from './object.ts'

/** In a pod template at any depth, or where operators' custom resources have theirs. */
export function isImagePath(path: string[]): boolean {
  return /(^spec|\.(init)?containers\.\d+)\.image$/i.test(path.join('.'))
}

/** By the path of each container, with its name in place of its index. */
export function imagesByContainer({ kind, spec }: KubeObject): Map<string, string> {
  const leaves = kind === 'CustomResourceDefinition' ? [] : [...leavesOf(spec, ['spec'])]
  const entries = leaves.flatMap(([path, image]): [string, string][] => {
    if (path.at(-1) !== 'image' || !isImagePath(path) || typeof image !== 'string') return []
    const name = valueAt({ spec }, [...path.slice(0, -1), 'name'])
    const place = typeof name === 'string' ? [...path.slice(0, -2), name] : path
    return [[place.join('.'), image]]
  })
  return new Map(entries)
}

/** Each image once, sorted. */
export function imagesOf(objects: KubeObject[]): string[] {
  return [...new Set(objects.flatMap((object) => [...imagesByContainer(object).values()]))].sort()
}

export interface Images {
  images: string[]
  /** By `Kind/name`, for the objects that have any. */
  imagesByObject: Record<string, string[]>
}

export function describeImages(objects: KubeObject[]): Images {
  const entries = objects
    .map((object): [string, string[]] => [nameOfObject(object), imagesOf([object])])
    .filter(([, images]) => images.length > 0)
  const images = [...new Set(entries.flatMap(([, some]) => some))].sort()
  return { images, imagesByObject: Object.fromEntries(entries) }
}
