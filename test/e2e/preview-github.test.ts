import assert from 'node:assert/strict'
import { assertStatus } from '../support/assertions.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'
import { job } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

scenarios('comments and deployments', () => {
  scenario(
    'a failure is in the comment by its cause, and never by the log of its pod',
    async (t) => {
      const github = await GitHub.start(t)
      const pull = new PullRequest(t, github)
      const result = await pull.preview(
        [job('migrate', { run: 'echo "customer $((6 * 7)) is overdrawn"; exit 3' })],
        {
          namespace: t.namespace,
        },
      )
      assertStatus(result, 'removed')
      assert.match(result.summary, /customer 42 is overdrawn/)
      assert.match(pull.comment, /migrate/)
      assert.doesNotMatch(github.requests.map(({ body }) => body).join('\n'), /overdrawn/)
      assert.deepEqual(github.deploymentStates, ['failure'])
    },
  )
})
