// Gives each measurement a sandbox of its own, and a quiet cluster.
import { setTimeout as sleep } from 'node:timers/promises'
import { Sandbox } from '../support/sandbox.ts'

export async function measure(helmMajor, take) {
  const sandbox = new Sandbox(helmMajor)
  try {
    await sandbox.begin()
    return await take(sandbox)
  } catch (error) {
    console.error(sandbox.log)
    throw error
  } finally {
    await sandbox.end()
    while (await sandbox.get(`namespace/${sandbox.namespace}`)) await sleep(500)
  }
}
