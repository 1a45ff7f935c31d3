import { spawnSync } from 'node:child_process'
import type { Checkout } from '../run/host.ts'

/** Nothing without git, or outside a repository. */
function git(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8' })
  return (status === 0 && stdout.trim()) || undefined
}

/** What git says of the current folder. */
export function readCheckout(): Checkout {
  return {
    commit: git('rev-parse', '--verify', 'HEAD'),
    user: git('config', 'user.name'),
    hasChanges: git('status', '--porcelain', '--untracked-files=no') !== undefined,
  }
}
