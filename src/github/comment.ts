import { shortHash } from '../runtime/hash.ts'
import type { GitHub, Octokit } from './client.ts'

export interface Subject {
  /** The API server's URL. */
  cluster: string
  namespace: string
  release: string
}

const WORKFLOW_BOT = 'github-actions[bot]'

/**
 * Begins a comment, so that the next run finds it. The cluster is hashed, since a pull request may
 * be public.
 */
export function markerOf(
  mode: 'preview' | 'diff',
  { cluster, namespace, release }: Subject,
): string {
  // An HTML comment must not hold two dashes in a row, and no name holds a tilde.
  const names = `namespace=${namespace} release=${release}`.replace(/-(?=-)/g, '~')
  return `<!-- steady-helm v1 mode=${mode} cluster=${shortHash(cluster, 12)} ${names} -->`
}

function unlessRefused(error: unknown): undefined {
  const { status = 0, message = '' } = error as { status?: number; message?: string }
  if (status >= 500 || status === 429 || /rate limit/i.test(message)) throw error
  return undefined
}

/** Anyone can paste a marker, so only a comment by the token's own account is ever edited. */
async function ownLogin(octokit: Octokit, authors: (string | undefined)[]): Promise<string> {
  const user = await octokit.rest.users.getAuthenticated().catch(unlessRefused)
  if (user) return user.data.login
  // An app's token may not ask that. The workflow's own token is by far the most common of those.
  if (authors.every((author) => author === WORKFLOW_BOT || !author?.endsWith('[bot]'))) {
    return WORKFLOW_BOT
  }
  const answer = await octokit
    .graphql<{ viewer: { login: string } }>('{ viewer { login } }')
    .catch(unlessRefused)
  return answer ? answer.viewer.login.replace(/(\[bot\])?$/, '[bot]') : WORKFLOW_BOT
}

/** Edits the comment that has this marker, or with `mayCreate` posts it. */
export async function putComment(
  github: GitHub,
  number: number,
  marker: string,
  text: string,
  mayCreate: boolean,
): Promise<void> {
  const body = `${marker}\n${text}`
  await github.ask(
    { purpose: 'comment on the pull request', permission: 'pull-requests: write' },
    async (octokit, repository) => {
      const all = await octokit.paginate(octokit.rest.issues.listComments, {
        ...repository,
        issue_number: number,
        per_page: 100,
      })
      const marked = all.filter((comment) => comment.body?.startsWith(marker))
      const login =
        marked.length > 0
          ? await ownLogin(
              octokit,
              marked.map(({ user }) => user?.login),
            )
          : undefined
      const own = marked.find(({ user }) => user?.login === login)
      if (own) await octokit.rest.issues.updateComment({ ...repository, comment_id: own.id, body })
      else if (mayCreate) {
        await octokit.rest.issues.createComment({ ...repository, issue_number: number, body })
      }
    },
  )
}
