// The objects that are waited for, as a table below the log that is drawn anew as they change.
import { clearScreenDown, moveCursor } from 'node:readline'
import type { WriteStream } from 'node:tty'
import { styleText } from 'node:util'
import type { WaitRow, WaitTable } from '../runtime/log.ts'
import { aligned } from '../runtime/text.ts'

const COLOURS: Partial<Record<string, 'green' | 'red' | 'yellow'>> = {
  ready: 'green',
  failed: 'red',
  waiting: 'yellow',
}
// A line that wraps would take more rows than are erased.
const [STOP_WRAPPING, WRAP] = ['\x1b[?7l', '\x1b[?7h']
const USUAL_HEIGHT = 24

/** In a stack, several waits are under way at once. */
export class WaitTables {
  readonly #rows = new Map<WaitTable, WaitRow[]>()
  #drawn: string[] = []
  readonly #stream: WriteStream

  constructor(stream: WriteStream) {
    this.#stream = stream
  }

  open(): WaitTable {
    const table: WaitTable = {
      show: (rows) => {
        this.#rows.set(table, rows)
        if (this.#liveLines().join('\n') !== this.#drawn.join('\n')) this.above(() => undefined)
      },
      close: () => {
        const last = this.#linesOf(this.#rows.get(table) ?? [])
        this.#rows.delete(table)
        this.above(() => this.#stream.write(last.map((line) => `${line}\n`).join('')))
      },
    }
    return table
  }

  /** What `write` prints stays on the screen, and the table moves below it. */
  above(write: () => void): void {
    if (this.#drawn.length > 0) {
      moveCursor(this.#stream, 0, -this.#drawn.length)
      clearScreenDown(this.#stream)
    }
    write()
    this.#drawn = this.#liveLines()
    if (this.#drawn.length > 0) {
      this.#stream.write(`${STOP_WRAPPING}${this.#drawn.join('\n')}${WRAP}\n`)
    }
  }

  #liveLines(): string[] {
    return this.#linesOf([...this.#rows.values()].flat())
  }

  /** No more than fit the screen, and those that are not ready first. */
  #linesOf(all: WaitRow[]): string[] {
    if (all.length === 0) return []
    const room = Math.max(1, (this.#stream.rows || USUAL_HEIGHT) - 4)
    const isReady = ({ state }: WaitRow): number => Number(state === 'ready')
    const rows =
      all.length > room ? all.toSorted((a, b) => isReady(a) - isReady(b)).slice(0, room) : all
    const [titles = '', ...lines] = aligned([
      ['OBJECT', 'STATE', 'TIME', 'DETAIL'],
      ...rows.map(({ object, state, time, detail }) => [object, state, time, detail]),
    ])
    const options = { stream: this.#stream }
    return [
      styleText('bold', titles, options),
      ...lines.map((line, index) =>
        styleText(COLOURS[rows[index]?.state ?? ''] ?? 'gray', line, options),
      ),
      ...(all.length > room ? [`and ${all.length - room} more`] : []),
    ]
  }
}
