<!-- A layer of a Board for SVG whose unit is the square. `--thin` is one pixel of the screen, in that unit. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Size } from './camera'

  let { size, children }: { size: Size; children: Snippet } = $props()
</script>

<svg viewBox="0 0 {size.width} {size.height}" aria-hidden="true">{@render children()}</svg>

<style>
  svg {
    --thin: calc(var(--pixel) / 64);
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
