import assert from 'node:assert/strict'
import { PassThrough } from 'node:stream'
import { describe, it } from 'node:test'
import { WaitTables } from '../../../src/terminal/wait-table.ts'

const row = (object, state) => ({ object, state, time: '1s', detail: '' })

/** A terminal that knows how to move up, and how to erase what is below. */
function screen(rows = 24) {
  const lines = []
  let cursor = 0
  const write = (text) => {
    const [, up] = /^.\[(\d+)A$/.exec(text) ?? []
    if (up) cursor -= Number(up)
    else if (text.endsWith('[0J')) lines.length = cursor
    else {
      for (const line of text
        .replace(/.\[\?7[lh]/g, '')
        .split('\n')
        .slice(0, -1)) {
        lines[cursor++] = line.split(/ +/, 2).join(' ')
      }
    }
  }
  const tables = new WaitTables(Object.assign(new PassThrough(), { write, rows }))
  return { tables, lines, log: (text) => tables.above(() => write(`${text}\n`)) }
}

describe('the table of a wait', () => {
  it('stays below the log, and leaves its last state', () => {
    const { tables, lines, log } = screen()
    const [first, second] = [tables.open(), tables.open()]
    first.show([row('web', 'waiting')])
    second.show([row('api', 'waiting')])
    log('a line')
    first.show([row('web', 'ready')])
    assert.deepEqual(lines, ['a line', 'OBJECT STATE', 'web ready', 'api waiting'])

    first.close()
    second.show([row('api', 'failed')])
    second.close()
    log('the end')
    assert.deepEqual(lines, [
      'a line',
      'OBJECT STATE',
      'web ready',
      'OBJECT STATE',
      'api failed',
      'the end',
    ])
  })

  it('fits the screen, with what is not ready first', () => {
    const { tables, lines } = screen(6)
    tables.open().show([...['a', 'b', 'c'].map((name) => row(name, 'ready')), row('d', 'waiting')])
    assert.deepEqual(lines, ['OBJECT STATE', 'd waiting', 'a ready', 'and 2'])
  })
})
