import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** A folder that only this user can read, for credentials, values and the fetched chart. */
export class Workspace {
  readonly folder: string

  constructor(folder: string) {
    this.folder = folder
  }

  static create(parent: string): Workspace {
    return new Workspace(mkdtempSync(join(parent, 'steady-helm-')))
  }

  path(name: string): string {
    return join(this.folder, name)
  }

  write(name: string, content: string | Uint8Array): string {
    writeFileSync(this.path(name), content, { mode: 0o600 })
    return this.path(name)
  }

  read(name: string): string | undefined {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8') : undefined
  }

  keepOnly(names: string[]): void {
    for (const name of readdirSync(this.folder).filter((other) => !names.includes(other))) {
      rmSync(this.path(name), { recursive: true, force: true })
    }
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true })
  }
}
