// The entries pinned to Play. They are the campaign's, and outside its undo, which is for what happens in the game.
import { drafts } from '../kit/drafts.svelte'

export interface Pin {
  ref: string
  title: string
  isOpen: boolean
}

const SUBJECT = 'pinned entries'

class Pins {
  all = $derived(drafts.campaign.read<Pin[]>(SUBJECT) ?? [])

  has = (ref: string): boolean => this.all.some((pin) => pin.ref === ref)

  toggle(ref: string, title: string): void {
    if (this.has(ref)) this.keep(this.all.filter((pin) => pin.ref !== ref))
    else this.keep([...this.all.map((pin) => ({ ...pin, isOpen: false })), { ref, title, isOpen: true }])
  }

  /** One at a time, since they share a column with the due rolls. */
  unfold(ref: string): void {
    this.keep(this.all.map((pin) => ({ ...pin, isOpen: pin.ref === ref && !pin.isOpen })))
  }

  private keep(all: Pin[]): void {
    this.all = all
    drafts.campaign.keep(SUBJECT, all.length > 0 ? all : undefined)
  }
}
export const pins = new Pins()
