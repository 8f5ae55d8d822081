// The note that is open: the same one on the Notes screen and in Play.
import { untrack } from 'svelte'
import type { Id } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import type { NotesInPlay } from '../../../shared/views/notes'
import { drafts, navigation, run, view, watch } from '../kit'

const SUBJECT = 'open note'
const LONGEST_TRAIL = 50

class Reading {
  /** Empty for this game session's notes. */
  key = $state('')
  /** Where in it a link pointed. */
  heading = $state('')
  /** The notes that were open before it. */
  trail = $state.raw<string[]>([])
  /** A page that has just been made, whose title is ready to be typed over. */
  fresh = $state<Id>()
  /** The last opening by play that has been followed. */
  serial = $state(0)
  inPlay = $state.raw<NotesInPlay>()

  open(key: string, heading = ''): void {
    if (key !== this.key) this.trail = [...this.trail, this.key].slice(-LONGEST_TRAIL)
    this.key = key
    this.heading = heading
  }

  back(): void {
    this.key = this.trail.at(-1) ?? ''
    this.trail = this.trail.slice(0, -1)
  }
}
export const reading = new Reading()

/** Keeps the open note over a restart, and follows the pages that play brings up. Call it while Play starts. */
export function followReading(): void {
  const isHidden = () => navigation.screen !== 'notes' && !!view.focus
  const inPlay = watch('notes.inPlay', () => (isHidden() ? undefined : (void view.revision, {})))
  $effect(() => {
    const kept = drafts.campaign.read<{ key: string; serial: number }>(SUBJECT)
    Object.assign(reading, { key: '', serial: 0, trail: [], ...kept })
  })
  $effect(() => {
    const { key, serial } = reading
    const forms = untrack(() => drafts.campaign)
    if (forms.owner) forms.keep(SUBJECT, key || serial ? { key, serial } : undefined)
  })
  $effect(() => {
    reading.inPlay = inPlay.value
    if (!inPlay.value || !drafts.campaign.owner) return
    const { opened } = inPlay.value
    untrack(() => {
      if (opened && opened.serial !== reading.serial) reading.open(`page:${opened.page}`)
      reading.serial = opened?.serial ?? 0
    })
  })
}

export async function createPage(made: Omit<CommandOf<'page.create'>, 'type' | 'page'>, toName = false): Promise<void> {
  const page = crypto.randomUUID()
  if (!(await run({ type: 'page.create', page, ...made }))) return
  if (toName) reading.fresh = page
  reading.open(`page:${page}`)
}
