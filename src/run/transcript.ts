import { cleaned, withoutCommands } from '../report/text.ts'
import type { Log, Secrets, WaitRow, WaitTable } from '../runtime/log.ts'
import { oneLine } from '../runtime/text.ts'
import type { Host, Level } from './host.ts'

/** The run's log. It makes every line safe, and keeps the warnings and notes for the outcome. */
export class Transcript implements Log {
  readonly warnings: Set<string>
  readonly remarks: Set<string>
  readonly #host: Host
  readonly #secrets: Secrets
  readonly #prefix: string

  /** With a `release`, it is that one's part of the `whole` log, and each line names it. */
  constructor(host: Host, secrets: Secrets, part?: { whole: Transcript; release: string }) {
    this.#host = host
    this.#secrets = secrets
    this.#prefix = part ? `[${part.release}] ` : ''
    this.warnings = part?.whole.warnings ?? new Set()
    this.remarks = part?.whole.remarks ?? new Set()
  }

  of(release: string): Transcript {
    return new Transcript(this.#host, this.#secrets, { whole: this, release })
  }

  debug(message: string): void {
    this.print('debug', message)
  }

  info(message: string): void {
    this.print('info', message)
  }

  warn(message: string): void {
    this.#printOnce('warning', message, this.warnings)
  }

  note(message: string): void {
    this.#printOnce('info', message, this.remarks)
  }

  openTable(): WaitTable | undefined {
    const table = this.#host.openTable?.()
    const safe = (text: string): string => oneLine(cleaned(this.#secrets, text))
    const safeRow = (row: WaitRow): WaitRow => ({
      ...row,
      object: this.#prefix + safe(row.object),
      detail: safe(row.detail),
    })
    return table && { show: (rows) => table.show(rows.map(safeRow)), close: () => table.close() }
  }

  print(level: Level, message: string): void {
    const lines = cleaned(this.#secrets, message).split('\n')
    this.#host.print(level, withoutCommands(lines.map((line) => this.#prefix + line).join('\n')))
  }

  #printOnce(level: Level, message: string, said: Set<string>): void {
    if (!said.has(this.#prefix + message)) this.print(level, message)
    said.add(this.#prefix + message)
  }
}
