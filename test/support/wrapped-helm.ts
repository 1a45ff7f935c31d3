import { existsSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'

/** Puts a shell script first on the PATH as `helm`. In it, $REAL is the real one. */
export function wrapHelm(t, script) {
  const real = join(t.env.PATH.split(delimiter)[0], 'helm')
  const wrapper = t.file('wrapper/helm', `#!/bin/bash\nREAL=${real}\n${script}\n`, 0o700)
  return { PATH: dirname(wrapper) + delimiter + t.env.PATH }
}

/** A process that has ended stays listed until someone reaps it. */
export const isAlive = (pid) =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
