// The books whose text Leadscreen shows, with what their licences ask it to say.
import type { EditionId } from './basics'

export interface Credit {
  /** The `source` of its stat blocks. */
  source: string
  edition: EditionId
  licence: string
  /** Word for word. */
  notice: string
  changes: string
}

export const BOOK_IDS = ['srd-5.2.1', 'srd-3.5'] as const
export type BookId = (typeof BOOK_IDS)[number]

/** One that is not shipped, and that the GM can get. */
export interface OpenBook extends Credit {
  id: BookId
  name: string
  holds: string
  hasItems?: boolean
}

export const BUILT_IN_BOOK: Credit = {
  source: 'SRD 5.1',
  edition: '2014',
  licence: 'CC BY 4.0',
  notice:
    'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  changes: 'The material was changed: converted to Leadscreen’s format, and corrected.',
}

const CONVERTED = 'The material was changed: converted to Leadscreen’s format.'

export const BOOKS: Record<BookId, OpenBook> = {
  'srd-5.2.1': {
    id: 'srd-5.2.1',
    name: '2024 SRD',
    holds: '330 monsters, 339 spells, rules and magic items',
    hasItems: true,
    source: 'SRD 5.2.1',
    edition: '2024',
    licence: 'CC BY 4.0',
    notice:
      'This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
    changes: CONVERTED,
  },
  'srd-3.5': {
    id: 'srd-3.5',
    name: '3.5e SRD',
    holds: '566 monsters, dragons included, and 605 spells',
    source: 'SRD 3.5',
    edition: '3.5',
    licence: 'Open Game License 1.0a',
    notice:
      'This material is Open Game Content, and is licensed for public use under the terms of the Open Game License v1.0a.',
    changes: CONVERTED,
  },
}

export const CREDITS: Credit[] = [BUILT_IN_BOOK, ...Object.values(BOOKS)]

export const bookFor = (edition: EditionId): OpenBook | undefined =>
  Object.values(BOOKS).find((book) => book.edition === edition)

export const creditText = ({ notice, changes }: Credit): string => `${notice} ${changes}`
