// The one way out to the internet, for the open books.
import { session } from 'electron'
import { readFileSync } from 'node:fs'
import http from 'node:http'
import tls from 'node:tls'
import { CATALOGUE, type Catalogue } from '../import/books/catalogue'
import type { Desktop } from '../service/desktop'

// Electron's Node has these. The types are those of the CLI's Node 20.
const { setGlobalProxyFromEnv } = http as unknown as { setGlobalProxyFromEnv(env: object): () => void }
const { getCACertificates, setDefaultCACertificates } = tls as unknown as {
  getCACertificates(kind: 'default' | 'system'): string[]
  setDefaultCACertificates(certificates: string[]): void
}

/** "off", or a JSON file with a catalogue to use in place of ours, such as a mirror's. */
const chosen = process.env.LEADSCREEN_BOOKS
const isOff = chosen === 'off'

export const catalogue = (): Catalogue =>
  chosen && !isOff ? { ...CATALOGUE, ...(JSON.parse(readFileSync(chosen, 'utf8')) as Partial<Catalogue>) } : CATALOGUE

/** Chromium reads the system's settings, in a session that has no page. It answers as "PROXY host:port" or "DIRECT". */
async function systemProxyFor(url: string): Promise<string | undefined> {
  const settings = session.fromPartition('proxy', { cache: false })
  await settings.setProxy({ mode: 'system' })
  const [, kind, host] = /^(PROXY|HTTPS) ([^;]+)/.exec(await settings.resolveProxy(url)) ?? []
  return host && `${kind === 'HTTPS' ? 'https' : 'http'}://${host}`
}

let trustsSystem = false

/** A school's network or a virus scanner may sign for the host, with a certificate that only the system knows. */
function trustSystem(): void {
  if (!trustsSystem) setDefaultCACertificates([...getCACertificates('default'), ...getCACertificates('system')])
  trustsSystem = true
}

/** Node fetches, so that Chromium and its pages never need a way out. */
export const fetchOutside: Desktop['fetch'] = async (url, signal) => {
  if (isOff) throw new Error('Downloads are turned off')
  trustSystem()
  const proxy = await systemProxyFor(url)
  const forgetProxy = setGlobalProxyFromEnv({ http_proxy: proxy, https_proxy: proxy })
  // Not 'error': with that, Node's fetch stops heeding its signal once garbage has been collected.
  const reply = fetch(url, { signal, redirect: 'manual' })
  forgetProxy()
  return reply
}
