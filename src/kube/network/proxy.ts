import { BlockList, isIP } from 'node:net'

function inRange(host: string, range: string): boolean {
  const [address = '', bits] = range.split('/')
  if (!isIP(host) || isIP(host) !== isIP(address)) return false
  const family = isIP(host) === 6 ? 'ipv6' : 'ipv4'
  const widest = family === 'ipv6' ? 128 : 32
  if (!(Number(bits ?? widest) <= widest)) return false
  const list = new BlockList()
  list.addSubnet(address, Number(bits ?? widest), family)
  return list.check(host, family)
}

function exempts(entry: string, host: string, port: string): boolean {
  if (entry === '*' || inRange(host, entry)) return true
  const [, name = '', entryPort] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []
  if (!name || (entryPort && entryPort !== port)) return false
  const domain = name.replace(/^\*\./, '.')
  return domain.startsWith('.')
    ? host.endsWith(domain)
    : host === domain || host.endsWith(`.${domain}`)
}

/**
 * The proxy that Go programs, and so Helm, pick. The npm libraries for this lack address ranges and
 * the loopback rule.
 */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): string | undefined {
  const secure = url.protocol === 'https:'
  const proxy = secure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const exemptions = [
    '127.0.0.0/8',
    '::1',
    ...(env.NO_PROXY || env.no_proxy || '').toLowerCase().split(','),
  ]
  const port = url.port || (secure ? '443' : '80')
  if (
    !proxy ||
    host === 'localhost' ||
    exemptions.some((entry) => exempts(entry.trim(), host, port))
  ) {
    return undefined
  }
  return proxy.includes('://') ? proxy : `http://${proxy}`
}

export function isProxyUrl(text: string): boolean {
  const url = URL.parse(text)
  // With a "/" or "#" in the password, the user is read as the host and the rest as a path.
  if (!url || !/^(https?|socks5h?):$/.test(url.protocol) || !url.hostname) return false
  const strayPercent = /%(?![\da-f]{2})/i.test(url.username + url.password)
  return !strayPercent && !(url.pathname + url.search + url.hash).includes('@')
}
