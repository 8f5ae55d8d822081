<script lang="ts">
  import { squareCells } from '../../../../shared/map/cells'
  import type { Point, Space } from '../../../../shared/map/grid'
  import type { Template } from '../../../../shared/map/templates'
  import Patch from '../../../map/Patch.svelte'
  import type { ToolProps } from '../viewing.svelte'

  let { map, template, squares, caught }: ToolProps & { template: Template; squares: Point[]; caught: Space[] } =
    $props()
</script>

<Patch cells={squareCells(squares, map)} color="#ff9440" strength={0.34} />
{#each caught as { at, side }, index (index)}<rect
    x={at[0]}
    y={at[1]}
    width={side}
    height={side}
    rx={side * 0.3}
  />{/each}
<circle cx={template.origin[0]} cy={template.origin[1]} r="0.14" />

<style>
  rect {
    fill: none;
    stroke: white;
    stroke-width: calc(2.5 * var(--thin));
  }
  circle {
    fill: white;
    stroke: var(--ink);
    stroke-width: var(--thin);
  }
</style>
