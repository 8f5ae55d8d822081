<script lang="ts">
  import Drawing from '../../../map/Drawing.svelte'
  import { view } from '../../kit'
  import { linesOf } from '../doorway'
  import { viewing } from '../viewing.svelte'

  /** A picture has its own walls drawn, so over one they are slight unless they are being changed. */
  let { isBold }: { isBold: boolean } = $props()

  const linesWhere = (door?: 'open' | 'closed') => linesOf(view.mapWalls.filter((wall) => wall.door === door))
  const [walls, open, closed] = $derived([linesWhere(), linesWhere('open'), linesWhere('closed')])
</script>

<Drawing size={viewing.size}>
  {#if isBold}<path d={walls} stroke="var(--ink)" style:--width="5" />{/if}
  <path d={walls} stroke="var(--paper)" stroke-opacity={isBold ? 1 : 0.45} style:--width={isBold ? 1.5 : 1} />
  <path d={closed} stroke="var(--ink)" style:--width="9" />
  <path d={closed} stroke="#e0a062" style:--width="6" />
  <path class="open" d={open} stroke="var(--ink)" style:--width="5.5" />
  <path class="open" d={open} stroke="#e0a062" style:--width="3" />
</Drawing>

<style>
  path {
    fill: none;
    stroke-width: calc(var(--width) * var(--thin));
  }
  .open {
    stroke-dasharray: 0 calc(7 * var(--thin));
  }
</style>
