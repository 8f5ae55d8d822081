import { phone } from '../phone.svelte'

const READ_KEY = 'leadscreen.read'

/** A mark for each thing in the journal. They are stored, so they hold no note's text. */
function marks(): string[] {
  const { notes, handouts, recap } = phone.parts
  return [
    ...notes.map(({ number, text }) => `note ${number} ${text.length}`),
    ...handouts.map(({ title, text }) => `handout ${title} ${text.length}`),
    ...(recap ? [`recap ${recap.title}`] : []),
  ]
}

let read = $state.raw<string[]>(JSON.parse(localStorage.getItem(READ_KEY) ?? '[]'))

export const hasUnread = (): boolean => marks().some((mark) => !read.includes(mark))

export function markRead(): void {
  const all = marks()
  read = all
  localStorage.setItem(READ_KEY, JSON.stringify(all))
}
