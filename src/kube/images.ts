import { leavesOf } from '../runtime/yaml.ts'
import { type KubeObject, nameOfObject } from './object.ts'

/** In a pod template at any depth, or where operators' custom resources have theirs. */
export function isImagePath(path: string[]): boolean {
  return /(^spec|\.(init)?containers\.\d+)\.image$/i.test(path.join('.'))
}

/** Each image once, sorted. */
export function imagesOf(objects: KubeObject[]): string[] {
  const images = objects
    .filter(({ kind }) => kind !== 'CustomResourceDefinition')
    .flatMap(({ spec }) => [...leavesOf(spec, ['spec'])])
    .flatMap(([path, value]) =>
      path.at(-1) === 'image' && isImagePath(path) && typeof value === 'string' ? [value] : [],
    )
  return [...new Set(images)].sort()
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
