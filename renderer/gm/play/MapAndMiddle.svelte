<!-- The middle column: the map, if there is one, above whoever acts. -->
<script lang="ts">
  import Middle from '../focus/Middle.svelte'
  import { useActions, view } from '../kit'
  import { opens } from '../kit/forms.svelte'

  let MapPane = $state.raw<typeof import('../map/MapPane.svelte').default>()
  $effect(() => {
    if (view.map && !MapPane) void import('../map/MapPane.svelte').then((loaded) => (MapPane = loaded.default))
  })
  useActions(() => [{ ...opens('maps'), label: 'Maps…', group: 'Map', keys: ['Shift+Y'], play: true }])
</script>

<div>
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
