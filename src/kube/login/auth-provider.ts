// The providers other than oidc, which client-node implements. Its own entry point would bring in
// 19 MB of generated API, so each is imported by its path.
import { AzureAuth } from '@kubernetes/client-node/dist/azure_auth.js'
import { ExecAuth } from '@kubernetes/client-node/dist/exec_auth.js'
import { FileAuth } from '@kubernetes/client-node/dist/file_auth.js'
import { GoogleCloudPlatformAuth } from '@kubernetes/client-node/dist/gcp_auth.js'
import type { UserEntry } from '../config.ts'

export async function providerToken(
  authProvider: UserEntry['auth-provider'],
): Promise<string | undefined> {
  const user = { name: 'user', authProvider }
  const providers = [new AzureAuth(), new GoogleCloudPlatformAuth(), new ExecAuth(), new FileAuth()]
  const options: { headers: Record<string, string> } = { headers: {} }
  await providers.find((one) => one.isAuthProvider(user))?.applyAuthentication(user, options)
  return options.headers.Authorization?.replace(/^Bearer /, '')
}
