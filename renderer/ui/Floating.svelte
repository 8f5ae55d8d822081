<!-- A box in the top layer, beside its anchor, for as long as it is mounted. Escape or a click outside asks to close it. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { HTMLAttributes } from 'svelte/elements'
  import { focusFirst } from './focusFirst'
  import { hasJustDroppedClick } from './repeats'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    anchor: HTMLElement
    onclose: () => void
    children: Snippet
  }
  let { anchor, onclose, children, class: className, ...rest }: Props = $props()

  function open(box: HTMLElement) {
    box.showPopover({ source: anchor })
    focusFirst(box)
  }

  function show(box: HTMLElement) {
    const before = document.activeElement
    open(box)
    // When what had the keyboard is taken away, the box keeps it.
    const changes = new MutationObserver(() => document.activeElement === document.body && box.focus())
    changes.observe(box, { childList: true, subtree: true })
    return () => {
      changes.disconnect()
      const lost = document.activeElement === document.body || box.contains(document.activeElement)
      if (lost && before instanceof HTMLElement) before.focus({ preventScroll: true })
    }
  }

  // The browser shuts it at any click outside, even the second of the two that opened it, and cannot be stopped.
  function ontoggle({ newState, currentTarget }: ToggleEvent & { currentTarget: HTMLElement }) {
    if (newState === 'open' || !currentTarget.isConnected) return
    if (hasJustDroppedClick()) open(currentTarget)
    else onclose()
  }

  // The browser reports its own Escape a moment later, and a key pressed in that moment would be lost.
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.defaultPrevented) return
    event.preventDefault()
    onclose()
  }
</script>

<div
  popover="auto"
  role="dialog"
  tabindex="-1"
  class={['floating', className]}
  {ontoggle}
  {onkeydown}
  {...rest}
  {@attach show}
>
  {@render children()}
</div>

<style>
  div {
    outline: none;
  }
</style>
