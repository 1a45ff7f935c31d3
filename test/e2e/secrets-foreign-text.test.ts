// Pod logs, notes, errors and branch names are other people's text, and must stay text.
import assert from 'node:assert/strict'
import { marked } from 'marked'
import { assertStatus } from '../support/assertions.ts'
import { ECHO } from '../support/chart-echo.ts'
import { PullRequest } from '../support/github-pull-request.ts'
import { GitHub } from '../support/github-server.ts'
import { configMap, job } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const TEXT = [
  '::notice::forged',
  '   ::notice::forged',
  'before ##[notice]forged',
  'progress\r::notice::forged',
  '```',
  '``````',
  '~~~',
  '</pre></code></details>',
  '# forged',
  '<img src="forged"> [link](https://forged.example.test) | cc @forged',
  'the last line',
].join('\n')

/**
 * The commands that a runner would obey. It reads the `::` form first, and none while they are
 * stopped.
 */
function commandsIn(log: string): string[] {
  const commands = []
  let resume
  for (const line of log.split(/[\r\n]/)) {
    const [, name, data] =
      /^\s*::([\w-]+).*?::(.*)/.exec(line) ?? /##\[([\w-]+).*?\](.*)/.exec(line) ?? []
    if (!name) continue
    if (resume) resume = name === resume ? undefined : resume
    else if (name === 'stop-commands') resume = data
    else commands.push(`${name} ${data}`)
  }
  return commands
}

function assertInert(log: string, ...pages: string[]): void {
  assert.deepEqual(
    commandsIn(log).filter((command) => command.startsWith('notice forged')),
    [],
  )
  for (const page of pages) {
    const outsideCode = marked
      .parse(page, { async: false, gfm: true })
      .replace(/<code[^]*?<\/code>/g, '')
    assert.doesNotMatch(outsideCode, /<h1>forged|<img[^>]*forged|>link<\/a>|(?<!\w)@forged/)
  }
}

scenarios("other people's text", () => {
  scenario("a pod's log and last words", async (t) => {
    const pull = new PullRequest(t, await GitHub.start(t))
    const run = `echo ${btoa(TEXT)} | base64 -d | tee /dev/termination-log; exit 1`
    const result = await pull.preview([job('talker', { run })], { namespace: t.namespace })
    assertStatus(result, 'removed')
    assert.match(result.summary, /the last line/)
    assertInert(result.log, result.summary, pull.comment)
  })

  scenario("a chart's notes, errors and diff, and a branch's name", async (t) => {
    const pull = new PullRequest(t, await GitHub.start(t), {
      branch: 'fix/`<img/src=forged>`-@forged',
    })
    const withNotes = t.chart([ECHO], { files: { 'templates/NOTES.txt': TEXT } })
    const deployed = await pull.preview(withNotes, {}, { RUNNER_DEBUG: '1' })
    assertStatus(deployed, 'deployed')
    assertInert(deployed.log, deployed.summary, pull.comment)

    const refused = await pull.push().preview([`{{ fail ${JSON.stringify(TEXT)} }}`])
    assertStatus(refused, 'refused')
    assertInert(refused.log, refused.summary, pull.comment)

    const planned = await pull.run([configMap('page', { text: TEXT.replace('\r', '\n') })], {
      'dry-run': true,
    })
    assertStatus(planned, 'planned')
    assert.match(planned.summary, /the last line/)
    assertInert(planned.log, planned.summary, ...pull.comments.map(({ body }) => body))
  })
})
