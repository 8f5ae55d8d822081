<!-- The areas and tokens that players are sent, drawn as their window draws them. -->
<script lang="ts">
  import SeenAreas from '../../../player/map/SeenAreas.svelte'
  import SeenToken from '../../../player/map/SeenToken.svelte'
  import { view, watch } from '../../kit'
  import { viewing } from '../viewing.svelte'

  const seen = watch('map.asSeen', () => (void view.revision, {}))
</script>

{#if seen.value}
  <SeenAreas areas={seen.value.areas} size={viewing.size} />
  {#each seen.value.creatures as creature (creature.id)}
    {const { id, name, space } = $derived(creature)}
    {#if space}
      <SeenToken {creature} {space} acting={id === seen.value.active} label="{name} at {space.at.join(', ')}" />
    {/if}
  {/each}
{/if}
