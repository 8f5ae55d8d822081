import { BOOK_IDS, BOOKS, type BookId } from '../../../shared/books'
import { sumBy } from '../../../shared/collections'
import { Refusal, refuse } from '../../../shared/refusal'
import type { booksRequests, BookStatus } from '../../../shared/requests/books'
import type { BookContents } from '../../core/engine/game'
import { filesIn } from '../../import/books/folder'
import type { BookFile } from '../../import/books/read'
import { orRefuse } from '../../store/files'
import { download } from '../books/download'
import type { Handlers } from '../caller'
import { runJob } from '../importing/job'
import type { Service } from '../service'

export function booksHandlers(service: Service): Handlers<typeof booksRequests> {
  const { desktop, data } = service
  const coming = new Map<BookId, { share: number; stop: AbortController }>()

  const list = () =>
    BOOK_IDS.map((id): BookStatus => {
      const { address, files } = desktop.catalogue[id]
      const bytes = sumBy(files, ({ bytes }) => bytes)
      return { id, bytes, host: new URL(address).host, isHere: !!data.books.get(id), share: coming.get(id)?.share }
    })
  const announce = () => service.send('books', list())

  async function add(
    book: BookId,
    gather: (signal: AbortSignal, onProgress: (share: number) => void) => Promise<BookFile[]>,
  ): Promise<boolean> {
    if (coming.has(book)) return false
    const job = { share: 0, stop: new AbortController() }
    const { signal } = job.stop
    function onProgress(share: number): void {
      if (share < 1 && share - job.share < 0.01) return
      job.share = share
      announce()
    }
    coming.set(book, job)
    announce()
    try {
      const files = await gather(signal, onProgress)
      if (signal.aborted) return false
      onProgress(1)
      const read = await runJob(desktop, { book, files }, { signal })
      if (!read) return false
      await data.books.put(book, JSON.parse(read.text) as BookContents)
      service.send('bestiary', null)
      return true
    } catch (error) {
      if (signal.aborted) return false
      if (error instanceof Refusal) refuse(`The ${BOOKS[book].name} was not added. ${error.message}`)
      throw error
    } finally {
      coming.delete(book)
      announce()
    }
  }

  return {
    'books.list': list,
    'books.download': ({ book }) =>
      add(book, (signal, onProgress) =>
        download(desktop.catalogue[book], { fetch: desktop.fetch, signal, onProgress }),
      ),
    async 'books.fromFolder'({ book }) {
      const [folder] = await desktop.chooseFiles({ title: `The folder with the ${BOOKS[book].name}`, folders: true })
      if (!folder) return false
      return add(book, () => orRefuse('That folder could not be read', () => filesIn(folder, desktop.catalogue[book])))
    },
    'books.cancel': ({ book }) => coming.get(book)?.stop.abort(),
    async 'books.remove'({ book }) {
      await data.books.remove(book)
      service.send('bestiary', null)
      announce()
    },
    'books.licence': ({ book }) => data.books.get(book)?.licence ?? '',
  }
}
