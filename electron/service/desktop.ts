import type { Worker } from 'node:worker_threads'
import type { News } from '../../shared/requests'
import type { Catalogue } from '../import/books/catalogue'

export interface FileKind {
  name: string
  extensions: string[]
}

/** All that the service needs of the program around it. */
export interface Desktop {
  /** To the GM's window. */
  send<Name extends keyof News>(name: Name, news: News[Name]): void
  /** Empty when cancelled. */
  chooseFiles(options: { title: string; filters?: FileKind[]; many?: boolean; folders?: boolean }): Promise<string[]>
  /** Null when cancelled. `name` is the file name to offer. */
  chooseSavePath(options: { title: string; name: string; filters?: FileKind[] }): Promise<string | null>
  /** Both are HTML: a whole document, and what goes at the foot of each page. */
  printToPdf(document: string, footer: string): Promise<Uint8Array>
  /** Whether the GM's window can draw all of that stored image. */
  canDecode(image: string): Promise<boolean>
  /** Runs that folder's `worker.ts`. Only the build knows where it has put them. */
  startWorker(folder: 'forecasting' | 'importing' | 'map-reading', workerData?: unknown): Worker
  /** Where the open books are, and the way to them. */
  catalogue: Catalogue
  fetch(url: string, signal: AbortSignal): Promise<Response>
  logError(doing: string, error: unknown): void
}
