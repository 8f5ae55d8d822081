import { protocol, type Session } from 'electron'
import { openAsBlob } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { image } from '../../shared/fields'
import { headersFor, NOTHING_ELSE, PAGE_POLICY } from '../service/page-headers'
import { OUT } from './paths'

export type Page = 'gm' | 'player'

const SCHEME = 'leadscreen'

/** A host for each window, or they would share their zoom. */
export const addressOf = (host: Page | 'document'): string => `${SCHEME}://${host}/`

// A script's own policy binds it only as a worker. The one that decodes a map must read the picture.
const WORKER_POLICY = `${PAGE_POLICY}; connect-src 'self'`
const DOCUMENT_POLICY = `${NOTHING_ELSE}; style-src 'unsafe-inline'; img-src data:; font-src data:`

/** Must run before Electron is ready. */
export const registerScheme = (): void =>
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true, supportFetchAPI: true } },
  ])

/** `imageFile` gives the file of a stored image that this page may see. */
export function servePage(session: Session, page: Page, imageFile: (name: string) => string | undefined): void {
  // Names are matched whole, so no address can spell a way out of these folders.
  function fileAt({ host, pathname }: URL): string | undefined {
    if (host !== page) return undefined
    if (pathname === '/') return join(OUT, 'renderer', page, 'index.html')
    const [, folder, name = ''] = /^\/(assets|images)\/([\w-][\w.-]*)$/.exec(pathname) ?? []
    if (folder === 'assets') return join(OUT, 'renderer', folder, name)
    return image.safeParse(name).success ? imageFile(name) : undefined
  }

  session.protocol.handle(SCHEME, async ({ url }) => {
    const address = new URL(url)
    const path = fileAt(address)
    // A map's picture is too large to hand over at once. The page's own files may lie in an archive, which has no blobs.
    const read = async (file: string) => (address.pathname.startsWith('/images/') ? openAsBlob(file) : readFile(file))
    const bytes = path && (await read(path).catch(() => undefined))
    if (!bytes) return Response.error()
    const policy = page === 'gm' && extname(path) === '.js' ? WORKER_POLICY : PAGE_POLICY
    return new Response(bytes, { headers: headersFor(extname(path), policy) })
  })
}

/** Serves whole documents by their address. */
export function serveDocuments(session: Session, documents: ReadonlyMap<string, string>): void {
  session.protocol.handle(SCHEME, ({ url }) => {
    const html = documents.get(url)
    return new Response(html, { status: html === undefined ? 404 : 200, headers: headersFor('.html', DOCUMENT_POLICY) })
  })
}
