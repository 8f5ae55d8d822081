// The open books. A download goes on when the GM leaves the screen that began it.
import { BOOKS, type BookId } from '../../../shared/books'
import type { BookStatus } from '../../../shared/requests/books'
import { ask, listen, toast } from '../kit'

export const books = $state<{ all: BookStatus[] }>({ all: [] })
listen('books', (all) => (books.all = all))

/** Not as the window starts, since it has the books read from the disk. */
export async function listBooks(): Promise<void> {
  books.all = (await ask('books.list', {})) ?? []
}

export async function getBook(book: BookId, how: 'books.download' | 'books.fromFolder'): Promise<void> {
  if (await ask(how, { book }))
    toast(`The ${BOOKS[book].name} is in the bestiary and the reference, and works offline.`)
}
