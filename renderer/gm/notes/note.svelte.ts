import type { NoteSubject } from '../../../shared/commands/prep'
import { attempt, useEdit, view } from '../kit'

/** A note's text, which saves itself. Call it while a component starts. */
export function useNote(subject: NoteSubject) {
  const edit = useEdit(`note ${Object.values(subject).join(':')}`)
  let text = $state<string>()
  let changes = 0

  $effect(() => {
    void view.revision
    const asked = ++changes
    void attempt('notes.read', { subject }).then((reply) => {
      // An answer that was on its way during a key lacks that key.
      if (asked === changes) text = reply.ok ? reply.value : undefined
    })
  })

  return {
    get loaded() {
      return text !== undefined
    },
    get text() {
      return text ?? ''
    },
    set text(typed: string) {
      changes++
      text = typed
      edit.set({ type: 'note.write', subject, text: typed })
    },
    save: edit.finish,
  }
}
