<!-- What is revealed of the map, with those who are seen on it, through a camera. It fills its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { boundsOf, cellsOf, pathOf } from '../../../shared/map/cells'
  import type { PlayerMap } from '../../../shared/views/player'
  import Board from '../../map/Board.svelte'
  import type { Camera, Size } from '../../map/camera'
  import Drawing from '../../map/Drawing.svelte'
  import Grid from '../../map/Grid.svelte'
  import type { Shown } from '../shown.svelte'
  import Pointer from './Pointer.svelte'
  import SeenAreas from './SeenAreas.svelte'
  import SeenToken from './SeenToken.svelte'
  import Tiles from './Tiles.svelte'

  interface Props {
    map: PlayerMap
    shown: Shown
    camera: Camera
    view: Size
    /** Drawn over the tokens. */
    children?: Snippet
  }
  let { map, shown, camera, view, children }: Props = $props()

  const cells = $derived(cellsOf(map.revealed))
  const revealed = $derived(boundsOf(cells) ?? { x: 0, y: 0, width: 1, height: 1 })
  // Players are not told the map's size, so the board ends where their knowledge does.
  const size = $derived({
    width: Math.ceil(revealed.x + revealed.width),
    height: Math.ceil(revealed.y + revealed.height),
  })
  const active = $derived(shown.scene.name === 'fight' ? shown.scene.active : null)
</script>

<Board {camera} {view} {size}>
  {#snippet ground(square)}<Tiles tiles={[...shown.tiles.values()]} {square} {size} {camera} {view} />{/snippet}
  <Grid {size} floor={map.blank} />
  <Drawing {size}><path d="M-1 -1H{size.width + 1}V{size.height + 1}H-1z{pathOf(cells)}" /></Drawing>
  <SeenAreas areas={map.areas} {size} />
  {#snippet moving()}
    {#each shown.order as id (id)}
      {const creature = $derived(shown.creatures.get(id))}
      {#if creature?.space}<SeenToken {creature} space={creature.space} acting={id === active} />{/if}
    {/each}
    {#if shown.pointer}<Pointer at={shown.pointer} />{/if}
    {@render children?.()}
  {/snippet}
</Board>

<style>
  /* The fog. It covers the grid, and any tile that waits for its next cut. */
  path {
    fill-rule: evenodd;
    shape-rendering: crispedges;
  }
</style>
