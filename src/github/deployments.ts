import { shortHash } from '../runtime/hash.ts'
import { shortened } from '../runtime/text.ts'
import type { GitHub } from './client.ts'
import type { Subject } from './comment.ts'

export interface Environment extends Subject {
  name: string
  isTransient: boolean
}

export interface DeploymentStatus {
  state: 'in_progress' | 'success' | 'failure' | 'inactive'
  description: string
  url?: string
  runUrl?: string
}

const RECORDING = { purpose: 'record the deployment', permission: 'deployments: write' }
const LONGEST_DESCRIPTION = 140
// GitHub forgets earlier statuses after 90 days, and with them the sign of where to stop.
const MOST_PAGES = 5
const MOST_LOOKED_AT = 20

/** Several releases can share an environment, and each must leave the others' deployments alone. */
const keyOf = ({ cluster, namespace, release }: Subject): string =>
  `${shortHash(cluster, 12)}/${namespace}/${release}`

function payloadOf({ payload }: { payload: unknown }): { steadyHelm?: string; run?: string } {
  return typeof payload === 'object' && payload !== null ? payload : {}
}

/** Returns its id. `run` tells a deployment whose creation lost its reply. */
export function createDeployment(
  github: GitHub,
  environment: Environment,
  commit: string,
  run: string,
): Promise<number | undefined> {
  let tries = 0
  return github.ask(RECORDING, async ({ rest }, repository) => {
    const earlier =
      tries++ > 0
        ? (await rest.repos.listDeployments({ ...repository, environment: environment.name })).data
        : []
    const made = earlier.find((deployment) => payloadOf(deployment).run === run)
    if (made) return made.id
    const { data } = await rest.repos.createDeployment({
      ...repository,
      ref: commit,
      environment: environment.name,
      transient_environment: environment.isTransient,
      ...(environment.isTransient && { production_environment: false }),
      // By default GitHub would merge the default branch in, and refuse while checks are running.
      auto_merge: false,
      required_contexts: [],
      payload: { steadyHelm: keyOf(environment), run },
    })
    return 'id' in data ? data.id : undefined
  })
}

export async function setDeploymentStatus(
  github: GitHub,
  id: number,
  { state, description, url, runUrl }: DeploymentStatus,
): Promise<void> {
  await github.ask(RECORDING, ({ rest }, repository) =>
    rest.repos.createDeploymentStatus({
      ...repository,
      deployment_id: id,
      state,
      description: shortened(description, LONGEST_DESCRIPTION),
      environment_url: url,
      log_url: runUrl,
      auto_inactive: false,
    }),
  )
}

/**
 * Makes the release's deployments inactive: all of them, or those older than `current`. GitHub does
 * not do so for transient ones.
 */
export async function retireDeployments(
  github: GitHub,
  environment: Environment,
  current = Infinity,
): Promise<void> {
  await github.ask(RECORDING, async (octokit, repository) => {
    const { repos } = octokit.rest
    const active: number[] = []
    const query = { ...repository, environment: environment.name, per_page: 100 }
    let [pages, lookedAt] = [0, 0]
    walk: for await (const { data } of octokit.paginate.iterator(repos.listDeployments, query)) {
      const own = data.filter(
        (one) => one.id < current && payloadOf(one).steadyHelm === keyOf(environment),
      )
      for (const { id } of own) {
        const statuses = (await repos.listDeploymentStatuses({ ...repository, deployment_id: id }))
          .data
        // They come newest first, and are retired oldest first, so all before a retired success are
        // retired too.
        if (statuses[0]?.state !== 'inactive') active.unshift(id)
        else if (statuses.some(({ state }) => state === 'success')) break walk
        if (++lookedAt === MOST_LOOKED_AT) break walk
      }
      if (++pages === MOST_PAGES) break
    }
    for (const id of active) {
      await repos.createDeploymentStatus({ ...repository, deployment_id: id, state: 'inactive' })
    }
  })
}
