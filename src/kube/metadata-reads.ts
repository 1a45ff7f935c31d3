// Reads that need only metadata ask for no more. Some proxies, such as Teleport, reject that.
import { Retryable } from '../runtime/retry.ts'
import { isSuccess, type Reply, type Request } from './transport.ts'

const METADATA = 'PartialObjectMetadata'
const REJECTION = /^(400|406|415|422|500|501) /
// One rejection may have been a passing error of the API server.
const MOST_REJECTIONS = 2

export const AS_METADATA = {
  object: `application/json;as=${METADATA};g=meta.k8s.io;v=v1,application/json`,
  list: `application/json;as=${METADATA}List;g=meta.k8s.io;v=v1,application/json`,
}

export class MetadataReads {
  #rejections = 0

  /** Any request. One for metadata is sent again for the whole, if it may be the form that fails. */
  async send(request: Request, send: (request: Request) => Promise<Reply>): Promise<Reply> {
    if (!request.accept?.includes(METADATA)) return send(request)
    const whole = { ...request, accept: undefined }
    if (this.#rejections >= MOST_REJECTIONS) return send(whole)
    const mayBeForm = (text: string): boolean => REJECTION.test(text) || text.includes(METADATA)
    try {
      const reply = await send(request)
      if (isSuccess(reply) || !mayBeForm(`${reply.code} ${reply.body.toString()}`)) return reply
    } catch (error) {
      if (!(error instanceof Retryable) || !mayBeForm(error.message)) throw error
    }
    const reply = await send(whole)
    if (isSuccess(reply)) this.#rejections++
    return reply
  }
}
