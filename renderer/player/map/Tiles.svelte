<!-- The revealed picture, as the ground of a Board. Each tile has no more pixels than the screen can show of it. -->
<script lang="ts">
  import { on } from 'svelte/events'
  import { overlap } from '../../../shared/map/tiles'
  import type { MapTile } from '../../../shared/views/player'
  import { boxInView, zoomed, type Camera, type Size } from '../../map/camera'
  import { Painter } from './painter'

  interface Props {
    tiles: MapTile[]
    /** The pixels along a square's side. */
    square: number
    /** The board's, in squares. */
    size: Size
    camera: Camera
    view: Size
  }
  let { tiles, square, size, camera, view }: Props = $props()

  const painter = new Painter()
  const nearby = $derived(boxInView(zoomed(camera, 2 / 3), view))
</script>

<div style:width="{size.width * square}px" style:height="{size.height * square}px">
  {#each tiles as tile (tile.id)}
    {const inSight = $derived(!!overlap(tile, nearby))}
    <canvas
      width="0"
      {@attach (canvas) => on(canvas, 'contextrestored', () => painter.paint(canvas, { tile, square, inSight }))}
      {@attach (canvas) => painter.paint(canvas, { tile, square, inSight })}
      {@attach (canvas) => () => painter.free(canvas)}
    ></canvas>
  {/each}
</div>

<style>
  /* A cut that waits for the next may show more than is revealed now. The fog covers that, as far as the board goes. */
  div {
    position: absolute;
    overflow: clip;
  }
  canvas {
    position: absolute;
  }
</style>
