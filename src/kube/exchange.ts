import { Readable } from 'node:stream'
import type { Clock } from '../runtime/clock.ts'
import { messageOf } from '../runtime/errors.ts'
import { Retryable } from '../runtime/retry.ts'
import { faultOfReply, faultOfSocket, isUnauthorized, messageIn, NotCarriedOut } from './faults.ts'
import { isAboutRights, Rights } from './rights.ts'
import { isSuccess, type Reply, type Request, type Transport } from './transport.ts'

const CHECK_SILENCE = 6000

export async function readWhole(reply: Reply<Readable>): Promise<Reply> {
  const chunks = await reply.body.toArray().catch((error: NodeJS.ErrnoException) => {
    throw faultOfSocket(error)
  })
  return { ...reply, body: Buffer.concat(chunks as Buffer[]) }
}

export function faultOf({ code, headers, body }: Reply): Error {
  return faultOfReply(code, body.toString(), headers['retry-after'])
}

/** A reply that is no answer to the request is thrown. */
async function readRejection(reply: Reply<Readable>): Promise<Reply> {
  const rejection = await readWhole(reply)
  const fault = faultOf(rejection)
  if (fault instanceof Retryable || rejection.code === 401 || rejection.code === 407) throw fault
  return rejection
}

/** Whether the request has succeeded, or its connection was upgraded as it asked. */
export function isAccepted(request: Request, reply: Reply<unknown>): boolean {
  return request.webSocketProtocol ? reply.code === 101 : isSuccess(reply)
}

/** Single tries at the API, sorted into answers and retryable errors. */
export class Exchange {
  readonly rights: Rights
  #hasLoggedIn: boolean
  readonly #transport: Transport

  constructor(transport: Transport, clock: Clock, { hasLoggedIn }: { hasLoggedIn: boolean }) {
    this.#hasLoggedIn = hasLoggedIn
    this.#transport = transport
    this.rights = new Rights(clock)
  }

  /** Resolves with any answer that asking again would not change, a rejection included. */
  async open(request: Request, silence: number, signal?: AbortSignal): Promise<Reply<Readable>> {
    const { reply, rejection } = await this.#send(request, silence, signal)
    if (!rejection) {
      this.rights.noteAllowed(request)
      return reply
    }
    const message = messageIn(rejection.body.toString()) ?? 'HTTP 403'
    if (rejection.code !== 403 || !isAboutRights(request, message)) this.rights.noteAllowed(request)
    else if (await this.#needsSecondTry(request, message, signal)) {
      return this.open(request, silence, signal)
    }
    return { ...rejection, body: Readable.from([rejection.body]) }
  }

  /** For a reply that is not the API server's own, and so says nothing about it or the rights. */
  relay(request: Request, signal: AbortSignal): Promise<Reply<Readable>> {
    return this.#transport.send(request, 0, signal)
  }

  /** Throws for a 403 that may come from a restart. */
  async #needsSecondTry(request: Request, message: string, signal?: AbortSignal): Promise<boolean> {
    const known = this.rights.of(request)
    if (known === 'denied') return false
    const check = known ? undefined : this.rights.allowedReadLike(request)
    const isWithdrawn = known === 'allowed' || (check && (await this.#isDenied(check, signal)))
    if (isWithdrawn && this.rights.mayStillPass(request)) throw new NotCarriedOut(`403 ${message}`)
    this.rights.noteDenied(request)
    // The restart may have ended between the request and the check.
    return check !== undefined && !isWithdrawn
  }

  async #isDenied(read: Request, signal?: AbortSignal): Promise<boolean> {
    const { reply, rejection } = await this.#send(read, CHECK_SILENCE, signal)
    return (rejection ?? (await readWhole(reply))).code === 403
  }

  /** Throws for a reply that is no answer to the request. */
  async #send(
    request: Request,
    silence: number,
    signal?: AbortSignal,
  ): Promise<{ reply: Reply<Readable>; rejection?: Reply }> {
    try {
      const reply = await this.#transport.send(request, silence, signal)
      const rejection = isAccepted(request, reply) ? undefined : await readRejection(reply)
      // A client that has not logged in gets a 403, and may read the version.
      this.#hasLoggedIn ||= reply.code !== 403 && request.path !== '/version'
      return { reply, rejection }
    } catch (error) {
      // The API server answers 401 to any error of an authenticator, as just after a restart.
      if (isUnauthorized(error) && this.#hasLoggedIn) throw new NotCarriedOut(messageOf(error))
      throw error
    }
  }
}
