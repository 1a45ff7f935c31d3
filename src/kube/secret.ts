import { isTree } from '../runtime/yaml.ts'
import type { KubeObject } from './object.ts'
import { CORE, isA } from './resource.ts'

/** Every value of a Secret, as stored and decoded. Nothing for another kind. */
export function secretDataOf(object: KubeObject): unknown[] {
  if (!isA(CORE.Secret, object)) return []
  const stored = Object.values(isTree(object.data) ? object.data : {}).map(String)
  return [object.stringData, stored, stored.map((value) => Buffer.from(value, 'base64').toString())]
}
