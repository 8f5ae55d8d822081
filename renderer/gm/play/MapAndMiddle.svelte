<!-- The middle column: the map, if there is one, above whoever acts. -->
<script lang="ts">
  import Middle from '../focus/Middle.svelte'
  import { useActions, view } from '../kit'
  import { opens } from '../kit/forms.svelte'

  let MapPane = $state.raw<typeof import('../map/MapPane.svelte').default>()
  $effect(() => {
    if (view.map && !MapPane) void import('../map/MapPane.svelte').then((loaded) => (MapPane = loaded.default))
  })
  useActions(() => [{ ...opens('maps'), label: 'Maps…', group: 'Map', keys: ['Shift+G'], play: true }])

  let column: HTMLElement
  const acting = $derived(view.map && view.focus?.id === view.turn.active && view.turn.active)

  // Under a map there is room for a few lines, and on a monster's turn those should be its actions.
  $effect(() => {
    if (!acting) return
    const frame = requestAnimationFrame(() => {
      if (!view.focus?.reminders.length)
        column
          .querySelector('[data-section=action] + *')
          ?.scrollIntoView({ container: 'nearest' } as ScrollIntoViewOptions)
    })
    return () => cancelAnimationFrame(frame)
  })
</script>

<div bind:this={column}>
  {#if view.map && MapPane}<MapPane map={view.map} />{/if}
  <Middle />
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    contain: strict;
  }
  div > :global(:last-child) {
    flex: 1;
  }
</style>
