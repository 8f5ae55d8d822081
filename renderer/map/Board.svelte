<!--
  A map's layers, seen through a camera. It fills its parent, which must be positioned and `view` in size.
  Inside it `--square` is the length of a square, and `--pixel` that of one pixel of the screen.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { onWholePixels, toPixels, type Camera, type Size } from './camera'

  interface Props {
    camera: Camera
    view: Size
    /** The map's, in squares. */
    size: Size
    /** Under the rest, and in the screen's own pixels: it is told how many a square has. */
    ground?: Snippet<[number]>
    children: Snippet
    /** What changes with every frame, such as a dragged token. It is painted apart from the rest. */
    moving?: Snippet
  }
  let { camera, view, size, ground, children, moving }: Props = $props()

  const SQUARE = 64
  const SETTLED_MS = 150

  // Panning and zooming only move what is already painted. It is painted sharp again once the zoom rests.
  let painted = $state(untrack(() => camera.scale))
  const scale = $derived(camera.scale)
  $effect(() => {
    const wanted = scale
    const timer = setTimeout(() => (painted = wanted), SETTLED_MS)
    return () => clearTimeout(timer)
  })

  const corner = $derived(toPixels(camera, view, [0, 0]).map(onWholePixels))
  const placed = $derived(`translate(${corner[0]}px, ${corner[1]}px) scale(${scale / painted})`)
</script>

<!-- Chromium enlarges a `scale` from pixels that it already has, which blurs. `zoom` cannot shrink text below 6px. -->
{#snippet layer(content: Snippet)}
  <div class="placed" style:transform={placed}>
    <div
      class="painted"
      style:--square="{SQUARE}px"
      style:--pixel="{SQUARE / painted}px"
      style:width="{size.width * SQUARE}px"
      style:height="{size.height * SQUARE}px"
      style:scale={Math.min(1, painted / SQUARE)}
      style:zoom={Math.max(1, painted / SQUARE)}
    >
      {@render content()}
    </div>
  </div>
{/snippet}

<div class="board">
  {#if ground}<div class="placed" style:transform={placed}>{@render ground(painted)}</div>{/if}
  {@render layer(children)}
  {#if moving}{@render layer(moving)}{/if}
</div>

<style>
  /* These lie on a picture, so they are the same in both themes. */
  .board {
    --ink: #14171a;
    --paper: #f6f1e4;
    --party: #6cc4e6;
    --friend: #a9d6b4;
    --enemy: #e8604f;
    --area: #e2d3ff;
    position: absolute;
    inset: 0;
    overflow: clip;
    contain: strict;
    user-select: none;
  }
  .placed,
  .painted {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
    pointer-events: none;
  }
  .placed {
    will-change: transform;
  }
</style>
