<!-- The revealed picture, as a layer of a Board. Each tile has no more pixels than the screen can show of it. -->
<script lang="ts">
  import { on } from 'svelte/events'
  import { overlap } from '../../../shared/map/tiles'
  import type { MapTile } from '../../../shared/views/player'
  import { boxInView, zoomed, type Camera, type Size } from '../../map/camera'
  import { Painter } from './painter'

  let { tiles, camera, view }: { tiles: MapTile[]; camera: Camera; view: Size } = $props()

  const painter = new Painter()
  // In doublings, so that a zoom seldom draws them again.
  const fine = $derived(2 ** Math.ceil(Math.log2(camera.scale * devicePixelRatio)))
  const nearby = $derived(boxInView(zoomed(camera, 2 / 3), view))
</script>

<div>
  {#each tiles as tile (tile.id)}
    {const sharpness = $derived(overlap(tile, nearby) && fine)}
    <canvas
      width="0"
      {@attach (canvas) => on(canvas, 'contextrestored', () => painter.paint(canvas, { tile, sharpness }))}
      {@attach (canvas) => painter.paint(canvas, { tile, sharpness })}
      {@attach (canvas) => () => painter.free(canvas)}
    ></canvas>
  {/each}
</div>

<style>
  /* A cut that waits for the next may show more than is revealed now. The fog covers that, as far as the board goes. */
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
  }
  /* Each reaches a pixel under its neighbours, or a hairline would show between them. */
  canvas {
    position: absolute;
    top: calc(var(--y) * var(--square));
    left: calc(var(--x) * var(--square));
    width: calc(var(--across) * var(--square) + var(--pixel));
    height: calc(var(--down) * var(--square) + var(--pixel));
  }
</style>
