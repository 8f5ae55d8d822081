<!-- Lasting spells and the like, as layers of a Board. -->
<script lang="ts">
  import { boundsOf, cellsOf, pathOf } from '../../../shared/map/cells'
  import type { PlayerArea } from '../../../shared/views/player'
  import type { Size } from '../../map/camera'
  import Drawing from '../../map/Drawing.svelte'
  import { outlineOf } from '../../map/outline'

  let { areas, size }: { areas: PlayerArea[]; size: Size } = $props()
  const hatching = $props.id()
</script>

{#if areas.length}
  <Drawing {size}>
    <pattern id={hatching} width="0.35" height="1" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="0.35" height="1" opacity="0.2" />
      <rect width="0.07" height="1" opacity="0.45" />
    </pattern>
    {#each areas as { shape }, place (place)}
      {const outline = $derived(outlineOf(cellsOf(shape)))}
      <path d={pathOf(cellsOf(shape))} fill="url(#{hatching})" shape-rendering="crispEdges" />
      <path class="under" d={outline} />
      <path class="edge" d={outline} />
    {/each}
  </Drawing>
{/if}
{#each areas as { shape, name }, place (place)}
  {const box = $derived(boundsOf(cellsOf(shape)))}
  {#if name && box}<span style:--x={box.x + box.width / 2} style:--y={box.y + box.height}>{name}</span>{/if}
{/each}

<style>
  rect {
    fill: var(--area);
  }
  .under,
  .edge {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.13;
  }
  .edge {
    stroke: var(--area);
    stroke-width: 0.07;
  }
  span {
    position: absolute;
    top: calc(var(--y) * var(--square));
    left: calc(var(--x) * var(--square));
    padding: 0 0.35em;
    translate: -50% -50%;
    border-radius: 0.25em;
    background: var(--area);
    color: var(--ink);
    font: 600 calc(0.48 * var(--square)) / 1.15 var(--font-display);
    white-space: nowrap;
  }
</style>
