// The objects before the run hold secrets, so no journal has them. A post step gets them in a file.
import { byKey, type KubeObject } from '../../kube/object.ts'
import type { Workspace } from '../../runtime/workspace.ts'
import type { PriorState } from '../drift/subjects.ts'
import type { Session } from '../session.ts'

/** Its name in the release's workspace. */
export const SAVED_OBJECTS = 'objects-before.json'

export type ObjectsBefore = Pick<PriorState, 'existing' | 'snapshots'>

interface Saved {
  existing: KubeObject[]
  /** Only the key, for one that is just as in `existing`. */
  snapshots?: (KubeObject | string)[]
}

export function saveObjectsBefore(
  workspace: Workspace,
  { existing = new Map<string, KubeObject>(), snapshots }: ObjectsBefore,
): void {
  const saved: Saved = {
    existing: [...existing.values()],
    snapshots:
      snapshots && [...snapshots].map(([key, one]) => (existing.get(key) === one ? key : one)),
  }
  workspace.write(SAVED_OBJECTS, JSON.stringify(saved))
}

export function readObjectsBefore({
  workspace,
  secrets,
}: Pick<Session, 'secrets' | 'workspace'>): ObjectsBefore {
  const text = workspace.read(SAVED_OBJECTS)
  if (!text) return {}
  const saved = JSON.parse(text) as Saved
  const existing = byKey(saved.existing)
  const snapshots = saved.snapshots?.flatMap((one) =>
    typeof one === 'string' ? (existing.get(one) ?? []) : one,
  )
  secrets.addObjects(snapshots ?? [])
  return { existing, snapshots: snapshots && byKey(snapshots) }
}
