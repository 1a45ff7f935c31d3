import { nameOf } from '../../../kube/object.ts'
import type { Session } from '../../session.ts'
import type { Lock } from '../lock/lock.ts'
import { latestJournal } from '../lock/notes-on-record.ts'
import { lockRef } from '../lock/stored-lock.ts'
import { migrate } from '../migration/migrate.ts'
import { followVerdict } from '../verdict.ts'
import { FORMAT } from './format.ts'
import { type Actor, Journal } from './journal.ts'
import { parseJournal } from './parse.ts'

/** The journal that the lock came with, if any, in today's format and with its stack's verdict. */
export async function openJournal(session: Session, lock: Lock): Promise<Journal | undefined> {
  if (!lock.journalText) return undefined
  const text = await latestJournal(session, lock.journalText)
  const found = parseJournal(text, nameOf(lockRef(session)))
  const stored = found.format === FORMAT ? found : await migrate(session, found)
  const actor: Actor = stored.plan.author === session.run.holder ? 'post-step' : 'later-run'
  const journal = new Journal(lock, session.secrets, stored, actor)
  if (stored !== found) await journal.store()
  await followVerdict(session, journal)
  return journal
}
