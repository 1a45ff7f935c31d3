import assert from 'node:assert/strict'
import { assertMentions, assertStatus } from '../support/assertions.ts'
import { hook, idleWeb, job } from '../support/manifests.ts'
import { scenario, scenarios } from '../support/scenario.ts'

const SECRET = 'Zq7hush9Xk'
const SHOWS =
  'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: page}\ndata: {text: "is {{ .Values.db.pw }}"}'
const DRY_RUN = { 'dry-run': true }

function assertHidden({ log, summary, outputs, report }, secret = SECRET) {
  const shown = [log.replace(/^::add-mask::.*$/gm, ''), summary, JSON.stringify([outputs, report])]
  assert(!shown.join().includes(secret), 'A secret was shown')
}

scenarios('what was secret in an earlier deploy', () => {
  scenario.helm3(
    'stays hidden once no input says so, also after plain Helm has reused it',
    async (t) => {
      assertStatus(
        await t.deploy([SHOWS], { inputs: { 'secret-values': `db: {pw: ${SECRET}}` } }),
        'deployed',
      )
      await t.given([SHOWS])
      assertStatus(await t.deploy([SHOWS]), 'deployed')

      const result = await t.deploy([SHOWS], { inputs: { ...DRY_RUN, set: 'db.pw=from-a-vault' } })

      assertMentions(result.summary, /-\s+text: is \*\*\*/, /\+\s+text: is from-a-vault/)
      assertHidden(result)
      const metadata = (await t.list('secrets')).map((record) => record.metadata)
      assert(!JSON.stringify(metadata).includes(SECRET), 'The value was stored')
    },
  )

  scenario('is shown again once a revision has had a plain value there', async (t) => {
    await t.deploy([SHOWS], { inputs: { 'secret-set': `db.pw=${SECRET}` } })
    await t.deploy([SHOWS], { inputs: { set: 'db.pw=first-plain' } })

    const result = await t.deploy([SHOWS], { inputs: { ...DRY_RUN, set: 'db.pw=second-plain' } })

    assertMentions(result.summary, /first-plain/)
  })

  scenario('is hidden in what a pod prints in action: rollback, even if it is short', async (t) => {
    const check = job('check', {
      run: 'echo "login with $PW failed"; exit 1',
      annotations: hook('pre-rollback'),
      container: { env: [{ name: 'PW', value: '{{ .Values.pw }}' }] },
    })
    const inputs = { 'secret-value-files': t.file('secrets.yaml', 'pw: q7Zx\n') }
    for (const version of [1, 2]) {
      assertStatus(await t.deploy([idleWeb(version), check], { inputs }), 'deployed')
    }

    const result = await t.deploy(undefined, { inputs: { action: 'rollback' } })

    assertMentions(result.summary, /login with \*\*\* failed/)
    assertHidden(result, 'q7Zx')
  })
})
