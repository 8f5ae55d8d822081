import { untrack } from 'svelte'
import { navigation, selection, view } from '../kit'
import { actions, keysOf } from '../kit/actions.svelte'
import { isTyping } from '../kit/keys'

const ORPHANED_MS = 1500

/** Where a number goes when it is typed with no field in focus: to whichever is newer, the pick or a due roll. */
class Digits {
  /** A phone has answered the roll that the GM was typing. The rest of that number must not go to the next roll. */
  private orphanedUntil = 0
  rollIsNewer = $state(true)
  readonly waiting = $derived(
    view.cards
      .flatMap((card) => card.rolls)
      .filter((roll) => !roll.held)
      .map(({ id }) => id),
  )
  readonly to = $derived(this.waiting.length && (this.rollIsNewer || !selection.ids.length) ? 'roll' : 'hit')

  orphan(forMs = ORPHANED_MS): void {
    this.orphanedUntil = performance.now() + forMs
  }

  get isOrphaned(): boolean {
    return performance.now() < this.orphanedUntil
  }
}
export const digits = new Digits()

/** A digit, or the d of “d8” unless the GM has made that a shortcut. */
const startsNumber = (key: string): boolean =>
  /^\d$/.test(key) || (key.toUpperCase() === 'D' && !actions.all.some((action) => keysOf(action).includes('D')))

/** A player's step comes at any moment, and must not turn a number that the GM is about to type. */
const byPlayer = (): boolean => untrack(() => !!view.history.actor)

/** Call it while the play screen starts. Returns the window's key handler. */
export function routeDigits(): (event: KeyboardEvent) => void {
  let known: string[] = []
  $effect(() => {
    void selection.picks
    digits.rollIsNewer = false
  })
  $effect(() => {
    if (digits.waiting.some((id) => !known.includes(id)) && !byPlayer()) digits.rollIsNewer = true
    known = digits.waiting
  })
  return (event) => {
    if (event.key === 'Enter') digits.orphan(0)
    if (!startsNumber(event.key) || event.ctrlKey || event.metaKey || event.altKey) return
    if (navigation.screen !== 'play' || isTyping(event.target) || (event.target as Element).closest('[popover]')) return
    // Each digit renews it, or the last of a slow number would stand alone.
    if (digits.isOrphaned) return digits.orphan()
    // The key's own character then lands in the field, in place of any number that was left there.
    const field = document.querySelector<HTMLInputElement>(digits.to === 'roll' ? '[data-total]' : '#amount')
    field?.focus()
    field?.select()
  }
}
