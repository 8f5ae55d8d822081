// A player's answer moves the cards at any moment. A click that was on its way to one button must not land on another.
import { untrack } from 'svelte'
import type { Attachment } from 'svelte/attachments'
import { on } from 'svelte/events'
import { view } from '../kit'

/** About how long a hand takes to stop. */
const REACTION_MS = 400

/** Call it while the component starts, and attach the result to the list of cards. */
export function steadyAim(): Attachment<HTMLElement> {
  let list: HTMLElement | undefined
  let places: { button: Element; box: DOMRect; at: number }[] = []
  const recent = () => places.filter(({ at }) => performance.now() - at < REACTION_MS)

  $effect.pre(() => {
    void view.cards
    // What the GM's own step moves is no surprise.
    if (!list || !untrack(() => view.history.actor)) return void (places = [])
    const [buttons, at] = [[...list.querySelectorAll('[data-card] button')], performance.now()]
    places = [...recent(), ...buttons.map((button) => ({ button, box: button.getBoundingClientRect(), at }))]
  })

  function onclick(event: MouseEvent) {
    const { clientX: x, clientY: y, detail, target } = event
    const meant = recent().find(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)
    // A key's click has no count, and no place.
    if (detail > 0 && meant && !meant.button.contains(target as Node)) event.stopPropagation()
  }

  return (element) => on((list = element), 'click', onclick, { capture: true })
}
