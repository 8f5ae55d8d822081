<!-- Whoever acts next is laid out ahead of time and out of sight, so that passing the turn only has to paint. -->
<script lang="ts">
  import { whenIdle } from '../../ui/idle'
  import { attempt, view } from '../kit'
  import FocusBody from './FocusBody.svelte'
  import Overview from './Overview.svelte'

  /** Two places that take turns being shown. Neither ever moves, which would throw its layout away. */
  const PLACES = [0, 1]
  const shown = $derived(view.swaps % 2)

  const next = $derived(view.turn.next)
  const focused = $derived(view.focus?.id)
  const bodies: HTMLElement[] = $state([])
  const scrolled = [false, false]

  $effect(() => {
    void [next, focused]
    // Setting it forces a layout, so only when there is a need.
    for (const [place, body] of bodies.entries()) if (scrolled[place]) body.scrollTop = 0
    const spare = bodies[1 - shown]
    for (const open of spare?.querySelectorAll<HTMLElement>(':popover-open') ?? []) open.hidePopover()
    return whenIdle(async () => {
      await attempt('view.ahead', {})
      void spare?.lastElementChild?.getBoundingClientRect()
    })
  })
</script>

{#each PLACES as place (place)}
  {const focus = $derived(place === shown ? view.focus : view.spareFocus)}
  {const block = $derived(place === shown ? view.block : view.spareBlock)}
  {const row = $derived(view.rows.get(focus?.id ?? ''))}
  <div
    class={['place', { spare: place !== shown, foe: row?.kind === 'monster' }]}
    aria-hidden={place !== shown || undefined}
  >
    <div
      class="scroll body"
      bind:this={bodies[place]}
      onscroll={(event) => (scrolled[place] = event.currentTarget.scrollTop > 0)}
    >
      {#if focus && row}<FocusBody {focus} {row} {block} />{:else if place === shown}<Overview />{/if}
    </div>
  </div>
{/each}

<style>
  .place {
    grid-area: 3 / 1;
    contain: strict;
  }
  .foe {
    --health: var(--foe);
  }
  .spare {
    z-index: -1;
    content-visibility: hidden;
  }
  .body {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    padding: 10px 6px 16px 16px;
    overflow: hidden scroll;
    contain: strict;
  }
  .body > :global(*) {
    flex: none;
  }
</style>
