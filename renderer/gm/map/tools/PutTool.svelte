<!-- Waits for the square at which to set something down. -->
<script lang="ts">
  import { isOnMap, type Point } from '../../../../shared/map/grid'
  import { viewing, type Putting, type ToolProps } from '../viewing.svelte'
  import { squareAt } from './tool'
  import Tool from './Tool.svelte'

  let { map, putting }: ToolProps & { putting: Putting } = $props()

  let square = $state.raw<Point>()
  let isDraggedHere = true

  function drop(at: Point) {
    if (!isOnMap(at, map)) return
    const { put } = putting
    viewing.use('move')
    put(squareAt(at))
  }

  function onpointerup({ target }: PointerEvent) {
    if (isDraggedHere && square && target === viewing.surface) drop(square)
    isDraggedHere = false
  }
</script>

<svelte:window {onpointerup} onpointerdown={({ target }) => (isDraggedHere &&= target !== viewing.surface)} />

<Tool
  hint="{putting.what}: click where, or use the arrow keys and Enter. Esc cancels."
  cursor="copy"
  press={() => ({ drop })}
  hover={(at) => (square = at && isOnMap(at, map) ? squareAt(at) : undefined)}
>
  {#snippet drawing()}
    {#if square}<rect x={square[0]} y={square[1]} width="1" height="1" rx="0.2" />{/if}
  {/snippet}
</Tool>

<style>
  rect {
    fill: #f0ad3588;
    stroke: var(--amber-fill);
    stroke-width: calc(2 * var(--thin));
  }
</style>
