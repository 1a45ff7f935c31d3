// The bundle's root. It loads nothing else until it knows that there is work to do.

const OLDEST_NODE = 24

export async function main(): Promise<void> {
  await (await import('./main.ts')).run()
}

export async function post(): Promise<void> {
  if (process.env.STATE_run) await (await import('./post.ts')).run()
}

export async function cli(): Promise<void> {
  if (parseInt(process.versions.node) >= OLDEST_NODE) return (await import('./cli.ts')).run()
  console.error(
    `steady-helm needs Node ${OLDEST_NODE} or later, but this is Node ${process.versions.node}. Install a newer one.`,
  )
  process.exitCode = 2
}
