// What is served over plain HTTP: the two pages with their assets, and the pictures that a device is being shown.
import { createReadStream } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { extname, join } from 'node:path'
import { pipeline } from 'node:stream'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { PASS_COOKIE, TV_PATH } from '../../shared/phone/wire'
import { headersFor, PAGE_POLICY } from '../service/page-headers'

const PASS = new RegExp(`(?:^|; )${PASS_COOKIE}=([\\w-]+)`)

interface PageFile {
  extension: string
  plain: Buffer
  zipped: Buffer
}

/** By path. All are read at the start, so no request names a file on the disk. */
export type Pages = Map<string, PageFile>

export async function readPages(folder: string): Promise<Pages> {
  const assets = await readdir(join(folder, 'assets'))
  const files = {
    '/': 'phone/index.html',
    [TV_PATH]: 'tv/index.html',
    ...Object.fromEntries(assets.map((name) => [`/assets/${name}`, `assets/${name}`])),
  }
  const reading = Object.entries(files).map(async ([path, file]): Promise<[string, PageFile]> => {
    const plain = await readFile(join(folder, file))
    return [path, { extension: extname(file), plain, zipped: await promisify(gzip)(plain) }]
  })
  return new Map(await Promise.all(reading))
}

export interface Site {
  pages: Pages
  /** The file of a stored picture, if the connection with this pass is being shown it. */
  pictureFor(pass: string, name: string): string | undefined
}

export function serve({ pages, pictureFor }: Site, { url = '', headers }: IncomingMessage, response: ServerResponse) {
  const [path = ''] = url.split('?')
  const begin = (extension: string, more: Record<string, string>) =>
    response.writeHead(200, {
      ...headersFor(extension, `${PAGE_POLICY}; connect-src ws://${headers.host}`),
      'cross-origin-resource-policy': 'same-origin',
      'referrer-policy': 'no-referrer',
      ...more,
    })

  const file = pages.get(path)
  if (file) {
    const zip = /\bgzip\b/.test(String(headers['accept-encoding']))
    // An asset's name changes with its contents.
    const caching = file.extension === '.html' ? 'no-store' : 'max-age=31536000, immutable'
    begin(file.extension, { 'cache-control': caching, ...(zip && { 'content-encoding': 'gzip' }) })
    return void response.end(zip ? file.zipped : file.plain)
  }

  const [, name] = /^\/images\/(.+)$/.exec(path) ?? []
  const [, pass] = PASS.exec(headers.cookie ?? '') ?? []
  const picture = name && pass && pictureFor(pass, name)
  if (!picture) return void response.writeHead(404).end()
  begin(extname(picture), { 'cache-control': 'private, max-age=3600' })
  // A missing file, or a reader that has gone, closes the connection. There is nobody to tell.
  pipeline(createReadStream(picture), response, () => {})
}
