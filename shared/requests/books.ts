import { z } from 'zod'
import { BOOK_IDS, type BookId } from '../books'
import { request } from './request'

export interface BookStatus {
  id: BookId
  isHere: boolean
  /** The size of its download, and the host that would be asked. */
  bytes: number
  host: string
  /** From 0 to 1, while it is on its way. */
  share?: number
}

const book = z.enum(BOOK_IDS)

export const booksRequests = {
  'books.list': request(z.object({})).gives<BookStatus[]>(),
  /** The only request that uses the internet. False if it was cancelled, or was already on its way. */
  'books.download': request(z.object({ book })).gives<boolean>(),
  'books.fromFolder': request(z.object({ book })).gives<boolean>(),
  'books.cancel': request(z.object({ book })).gives(),
  'books.remove': request(z.object({ book })).gives(),
  /** Markdown. Empty where the notice's link to the licence is enough. */
  'books.licence': request(z.object({ book })).gives<string>(),
}

export type BooksNews = { books: BookStatus[] }
