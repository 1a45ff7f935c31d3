// Gives each measurement a trial of its own, and a quiet cluster.
import { setTimeout as sleep } from 'node:timers/promises'
import { Trial } from '../support/trial.ts'

export async function measure(helmMajor, take) {
  const trial = new Trial(helmMajor)
  try {
    await trial.begin()
    return await take(trial)
  } catch (error) {
    console.error(trial.log)
    throw error
  } finally {
    await trial.end()
    while (await trial.get(`namespace/${trial.namespace}`)) await sleep(500)
  }
}
