// Go trusts the system's authorities, and any certificate that it is given as one. By itself Node
// trusts only its own list, and only a chain that ends in a self-signed root.
import tls, { type SecureContext } from 'node:tls'
import { messageOf } from '../../runtime/errors.ts'
import { ApiError } from '../faults.ts'
import type { TlsOptions } from './identity.ts'

/** As PEM. */
interface Certificates {
  ca?: string
  cert?: string
  key?: string
}

/** With Node's own list, which `NODE_EXTRA_CA_CERTS` extends. */
function systemAuthorities(): string[] {
  return [...new Set([...tls.getCACertificates('default'), ...tls.getCACertificates('system')])]
}

function contextOf(ca: string | string[], { cert, key }: Certificates = {}): SecureContext {
  try {
    return tls.createSecureContext({ ca, cert, key, allowPartialTrustChain: true })
  } catch (error) {
    throw new ApiError(
      0,
      `The client certificate cannot be used (${messageOf(error)}). Check that it and its key are PEM, and belong together.`,
    )
  }
}

/** Parsing the system's authorities is slow, so a context is kept while its certificates stay. */
export class Trust {
  #last: { name: string; context: SecureContext } | undefined

  /** Without `ca`, the system's authorities are trusted. With it, they are not. */
  optionsFor({ ca, cert, key }: Certificates): TlsOptions {
    const name = JSON.stringify([ca, cert, key])
    if (this.#last?.name !== name) {
      this.#last = { name, context: contextOf(ca || systemAuthorities(), { cert, key }) }
    }
    // An agent tells its pooled connections apart by `ca` and `cert`, and not by their context.
    return { secureContext: this.#last.context, ca, cert }
  }
}

/** For the connection to an `https://` proxy, which the cluster's authority may have signed too. */
export function proxyTrust({ ca, rejectUnauthorized = true }: TlsOptions): TlsOptions {
  return {
    secureContext: contextOf([...systemAuthorities(), ...(ca ? [ca] : [])]),
    rejectUnauthorized,
  }
}
