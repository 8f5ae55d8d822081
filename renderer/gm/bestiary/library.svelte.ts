// Changes to the GM's own monsters. They are outside the campaign's undo, so each brings its own.
import type { Id } from '../../../shared/basics'
import { plural } from '../../../shared/words'
import { ask, listen, toast } from '../kit'

/** Goes up whenever the GM's own monsters change. */
export const library = $state({ revision: 0 })
listen('bestiary', () => library.revision++)

/** False if it is refused. */
export async function undoInLibrary(ticket: number): Promise<boolean> {
  const stay = await ask('library.undo', { ticket })
  if (stay) toast(`Undo left alone ${plural(stay, 'item')} that you have changed since.`, { tone: 'warn' })
  return stay !== undefined
}

export function offerUndo(text: string, ticket: number): void {
  toast(text, { action: { label: 'Undo', run: () => undoInLibrary(ticket) } })
}

export async function keepInBestiary(creature: Id, replace = false): Promise<void> {
  const kept = await ask('bestiary.keep', { creature, replace })
  if (!kept) return
  const { name, replaced, beside, ticket } = kept
  if (!beside) return offerUndo(`${name} is ${replaced ? 'updated in' : 'added to'} the bestiary.`, ticket)
  const run = () => undoInLibrary(ticket).then(() => keepInBestiary(creature, true))
  toast(`Saved as ${name}.`, { action: { label: 'Replace original', run } })
}

export async function deleteMonsters(ids: string[], name?: string): Promise<void> {
  const done = await ask('bestiary.remove', { ids })
  if (done) offerUndo(`Deleted ${name ?? plural(ids.length, 'monster')}.`, done.ticket)
}

export async function exportMonsters(ids: string[], format: 'json' | 'homebrewery'): Promise<void> {
  const done = await ask('export.monsters', { ids, format })
  if (done) toast(`Exported ${plural(done.count, 'monster')} to ${done.path}`)
}
