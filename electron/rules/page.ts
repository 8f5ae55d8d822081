import type { ReferenceEntry } from '../../shared/views/panel'

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim()

/**
 * A rule's page of the manual as its reference entry, so that the text is written once. The page starts with its
 * title. The numbered list under "Our rulings" and the text under "Credit" are kept apart from the author's rule.
 */
export function pageEntry(id: string, page: string, group = 'House rules'): ReferenceEntry {
  // Links to other pages of the manual lead nowhere in the app.
  const [head = '', ...sections] = page.replace(/\[([^\]]+)\]\([^):]+\)/g, '$1').split(/^## /m)
  const [title = '', ...opening] = head.split('\n')
  const take = (heading: string) => {
    const place = sections.findIndex((section) => section.startsWith(heading))
    return place < 0 ? undefined : sections.splice(place, 1).join('').slice(heading.length)
  }
  const rulings = take('Our rulings')
  const credit = take('Credit')
  return {
    id,
    title: oneLine(title.replace('#', '')),
    group,
    text: [opening.join('\n'), ...sections].join('## ').trim(),
    rulings: rulings
      ?.split(/^\d+\. /m)
      .slice(1)
      .map(oneLine),
    credit: credit && oneLine(credit),
  }
}

/** Puts sections of its page on the reference's opening page. `headings` is by card id, and a core card's id replaces it. */
export function withCards(entry: ReferenceEntry, headings: Record<string, string>): ReferenceEntry {
  const sections = entry.text.split(/^## /m)
  const cards = Object.entries(headings).map(([id, title]) => {
    const section = sections.find((one) => one.startsWith(title))
    if (!section) throw new Error(`The page “${entry.title}” has no section “${title}”`)
    return { id: `screen:${id}`, title, text: section.slice(title.length).trim() }
  })
  return { ...entry, cards }
}
