// The loopback GitHub of the end-to-end tests, for runs on the fake clock.
import { after } from 'node:test'
import { defaults } from '@actions/github/lib/utils'
// The action imports it on first use, and the fake clock would not wait for the disk.
import '@actions/github'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'

async function fetchWhole(url, options) {
  const response = await fetch(url, options)
  const body = await response.text()
  return new Response(body || null, response)
}

/** The scenarios of a file run one at a time, so the latest one's clock is the one to stop. */
export function startGitHub({ world: { clock } }, options?) {
  defaults.request.fetch = (...request) => clock.stopFor(fetchWhole(...request))
  return clock.stopFor(GitHub.start({ defer: after }, options))
}

/** The cluster's one namespace becomes this pull request's, and is not there until it is made. */
export function pullWithNamespace(t, github, options?) {
  const pull = new PullRequest(t, github, options)
  t.world.cluster.namespace = pull.namespace
  return pull
}
