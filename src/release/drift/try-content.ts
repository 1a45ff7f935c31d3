import type { Kube } from '../../kube/client.ts'
import { type ApiError, isRejection } from '../../kube/faults.ts'
import { type KubeObject, refOf } from '../../kube/object.ts'
import { Unreachable } from '../../runtime/retry.ts'
import type { Tree } from '../../runtime/yaml.ts'
import { contentOf, patchBetween } from './content.ts'
import { HELM } from './managed-fields.ts'

const RETRY_WEBHOOK_FOR = 3000

/** What the server would store if the object were given this content, or its rejection. */
export function tryContent(kube: Kube, live: KubeObject, content: Tree): Promise<Tree | ApiError> {
  const query = { dryRun: 'All', fieldManager: HELM }
  return kube
    .patch(refOf(live), patchBetween(contentOf(live), content), query)
    .then(contentOf, (error: unknown) => {
      if (!isRejection(error)) throw error
      return error
    })
}

/**
 * Gives nothing if the dry runs of `ask` need a webhook that stays down, and that `mayBeDown`.
 * Plain Helm makes no such request, and so would not be held up.
 */
export async function unlessWebhookIsDown<T>(
  kube: Kube,
  mayBeDown: (webhook: string) => boolean,
  ask: (kube: Kube) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await ask(kube.with({ retryFor: RETRY_WEBHOOK_FOR }))
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error
    const webhook = /failed calling webhook "(.*?)"/.exec(error.message)?.[1]
    return webhook && mayBeDown(webhook) ? undefined : ask(kube)
  }
}
