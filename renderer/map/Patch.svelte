<!-- Some cells, tinted and outlined, in a Drawing. -->
<script lang="ts">
  import { pathOf, type Cells } from '../../shared/map/cells'
  import { outlineOf } from './outline'

  let { cells, color, strength = 0.3 }: { cells: Cells; color: string; strength?: number } = $props()
  const outline = $derived(outlineOf(cells))
</script>

<path d={pathOf(cells)} fill={color} fill-opacity={strength} shape-rendering="crispEdges" />
<path class="edge" d={outline} stroke={color} />

<style>
  .edge {
    fill: none;
    stroke-width: calc(1.5 * var(--thin));
  }
</style>
