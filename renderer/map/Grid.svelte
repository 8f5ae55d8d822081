<!-- The lines between the squares. Where there is no picture, it is the floor too. -->
<script lang="ts">
  import type { Size } from './camera'
  import Drawing from './Drawing.svelte'

  let { size, floor = false }: { size: Size; floor?: boolean } = $props()

  const upTo = (most: number) => Array.from({ length: Math.floor(most) + 1 }, (_, index) => index)
  const width = $derived(size.width)
  const height = $derived(size.height)
  const lines = $derived(
    [...upTo(width).map((x) => `M${x} 0V${height}`), ...upTo(height).map((y) => `M0 ${y}H${width}`)].join(''),
  )
</script>

<Drawing {size}>
  {#if floor}<rect {width} {height} />{/if}
  <path d={lines} />
</Drawing>

<style>
  rect {
    fill: #cfc8b6;
  }
  path {
    stroke: #14171a38;
    stroke-width: var(--thin);
    shape-rendering: crispedges;
  }
</style>
