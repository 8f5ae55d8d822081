<!-- For a form that uses an area. While its user stands on the map, placing the area there ticks who is caught. -->
<script lang="ts">
  import type { Area } from '../../../shared/activity'
  import type { Id } from '../../../shared/basics'
  import type { Template } from '../../../shared/map/templates'
  import { navigation } from './navigation.svelte'
  import { placing } from './placing.svelte'
  import { view } from './view.svelte'

  interface Props {
    area: Area | undefined
    user: Id
    caught: Id[]
    /** Where it lies, for an area that lasts. */
    template?: Template
  }
  let { area, user, caught = $bindable(), template = $bindable() }: Props = $props()

  const isOnMap = $derived(navigation.screen === 'play' && view.mapTokens.some(({ id }) => id === user))
  // Apart, so that an equal area in a new object does not start the placing again.
  const shape = $derived(area?.shape)
  const size = $derived(area?.size ?? 0)
  const width = $derived(area?.width)

  function ask(note: HTMLElement) {
    if (!shape) return
    const box = note.closest<HTMLElement>('[popover]')
    box?.classList.add('beside-map')
    const placed = (inside: Id[], laid: Template) => ([caught, template] = [inside, laid])
    placing.wanted = { area: { shape, size, width }, user, box, placed }
    return () => {
      box?.classList.remove('beside-map')
      placing.wanted = undefined
    }
  }
</script>

{#if shape && isOnMap}
  <p class="notice small" data-tone="good" {@attach ask}>
    {#if shape === 'emanation'}The map has ticked who is within {size} ft.
    {:else}Place the {size}-ft. {shape} on the map, with the pointer or the arrow keys.{/if}
  </p>
{/if}

<style>
  /* Over the order, so that it covers neither the map nor the due rolls. */
  :global(.floating.beside-map) {
    inset: 48px auto auto calc(var(--rail) + 4px);
    /* Over the place that its button’s own screen gives it. */
    position-area: none !important;
    position-try-fallbacks: none !important;
    width: calc(var(--order-width) - 8px);
  }
  /* The order alone is too narrow for it. */
  @media (width < 1240px) {
    :global(.floating.beside-map) {
      left: 4px;
      width: calc(var(--rail) + var(--order-width) - 8px);
    }
  }
</style>
