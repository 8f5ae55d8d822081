<!-- Words at a place on a Board, the same size at any zoom. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Point } from '../../../../shared/map/grid'

  /** `most` is the squares that it may be wide. */
  let { at, most, children }: { at: Point; most: number; children: Snippet } = $props()
</script>

<span class="truncate" style:--x={at[0]} style:--y={at[1]} style:--most={most}>{@render children()}</span>

<style>
  span {
    position: absolute;
    top: calc(var(--y) * var(--square) + 2 * var(--pixel));
    left: calc(var(--x) * var(--square) + 2 * var(--pixel));
    max-width: calc(var(--most) * var(--square) - 4 * var(--pixel));
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--ink);
    color: var(--paper);
    font: 600 calc(12.5 * var(--pixel)) / 1.3 var(--font-display);
    letter-spacing: 0.03em;
  }
</style>
