import { HOMEBREW_LIMITS } from '../../../shared/homebrew/kinds'
import { undoInLibrary } from '../bestiary/library.svelte'
import { attempt, toast } from '../kit'
import { desk } from './desk.svelte'

/** Tells of a change to the library, and offers to take it back. */
export function changed(text: string, ticket: number): void {
  desk.library++
  toast(text, { action: { label: 'Undo', run: () => undoInLibrary(ticket).then(() => desk.library++) } })
}

export function show({ id, replaced, ticket }: { id: string; replaced: boolean; ticket: number }): void {
  desk.chosen.packs = id
  if (replaced) changed('It took the place of the pack of that name.', ticket)
  else desk.library++
}

/** A dropped file, or else one that the GM picks. */
export async function openPack(dropped?: File): Promise<void> {
  desk.tab = 'packs'
  // One byte past the limit is enough to be refused.
  const bytes = await dropped
    ?.slice(0, HOMEBREW_LIMITS.packBytes + 1)
    .arrayBuffer()
    .catch(() => undefined)
  const file = dropped && { name: dropped.name, bytes: new Uint8Array(bytes ?? []) }
  const result = await attempt('packs.open', { file })
  desk.refusal = result.ok ? '' : result.error
  if (result.ok && result.value) show(result.value)
}
