import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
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

  /** A workspace of its own within this one. */
  within(name: string): Workspace {
    mkdirSync(this.path(name), { recursive: true, mode: 0o700 })
    return new Workspace(this.path(name))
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

  /** Deletes all but these files and workspaces. */
  keepOnly(kept: (string | Workspace)[]): void {
    const paths = kept.map((one) => (one instanceof Workspace ? one.folder : this.path(one)))
    for (const path of readdirSync(this.folder).map((name) => this.path(name))) {
      if (!paths.includes(path)) rmSync(path, { recursive: true, force: true })
    }
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true })
  }
}
