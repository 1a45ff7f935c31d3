import { cleaned, withoutCommands } from '../report/text.ts'
import type { Log, Secrets } from '../runtime/log.ts'
import type { Host, Level } from './host.ts'

/** The run's log. It makes every line safe, and keeps the warnings and notes for the outcome. */
export class Transcript implements Log {
  readonly warnings = new Set<string>()
  readonly remarks = new Set<string>()
  readonly #host: Host
  readonly #secrets: Secrets

  constructor(host: Host, secrets: Secrets) {
    this.#host = host
    this.#secrets = secrets
  }

  debug(message: string): void {
    this.print('debug', message)
  }

  info(message: string): void {
    this.print('info', message)
  }

  warn(message: string): void {
    if (!this.warnings.has(message)) this.print('warning', message)
    this.warnings.add(message)
  }

  note(message: string): void {
    if (!this.remarks.has(message)) this.print('info', message)
    this.remarks.add(message)
  }

  print(level: Level, message: string): void {
    this.#host.print(level, withoutCommands(cleaned(this.#secrets, message)))
  }
}
