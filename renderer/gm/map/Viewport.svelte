<!-- One map, with the tool that is in hand. -->
<script lang="ts" module>
  import type { Camera } from '../../map/camera'

  /** Where the GM last looked on each map, by campaign and map. */
  const cameras: Record<string, Camera> = {}
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { playerWindow } from '../display/status.svelte'
  import { selection, view } from '../kit'
  import { placing } from '../kit/placing.svelte'
  import Scene from './layers/Scene.svelte'
  import AlignTool from './tools/AlignTool.svelte'
  import AreaTool from './tools/AreaTool.svelte'
  import FogTool from './tools/FogTool.svelte'
  import MoveTool from './tools/MoveTool.svelte'
  import PlaceTool from './tools/PlaceTool.svelte'
  import PutTool from './tools/PutTool.svelte'
  import WallsTool from './tools/WallsTool.svelte'
  import ZonesTool from './tools/ZonesTool.svelte'
  import PointTool from './tv/PointTool.svelte'
  import { viewing, type ToolProps } from './viewing.svelte'

  let { map }: ToolProps = $props()

  const key = untrack(() => `${view.opened} ${map.id}`)
  let box: HTMLElement
  let isMeasured = $state(false)

  function begin() {
    const known = cameras[key]
    const isUntouched = !view.mapWalls.length && !view.mapTokens.length && !view.mapRevealed && !view.mapZones.length
    // The encounter builder brings a map out with its monsters already in hand.
    if (viewing.putting?.on !== map.id) viewing.use(map.picture && isUntouched && !known ? 'align' : 'move')
    viewing.asPlayers = false
    if (known) viewing.look(known)
    else viewing.open()
    isMeasured = true
  }

  onMount(() => {
    const sizes = new ResizeObserver(() => {
      if (!box.clientHeight) return
      const token = viewing.tokens.get(followed ?? '')
      const wasInView = isMeasured && token && viewing.isInView(token)
      viewing.view = { width: box.clientWidth, height: box.clientHeight }
      if (!isMeasured) begin()
      else if (wasInView && !viewing.isInView(token)) viewing.show(token)
    })
    sizes.observe(box)
    return () => sizes.disconnect()
  })

  $effect(() => {
    if (isMeasured) cameras[key] = viewing.camera
  })

  // A new grid has other squares, but the picture should stay where it is on the screen.
  let grid = untrack(() => map.picture?.grid)
  $effect.pre(() => {
    const [was, is] = [grid, map.picture?.grid]
    grid = is
    if (!was || !is || was === is) return
    const { x, y, scale } = untrack(() => viewing.camera)
    const moved = (at: number, axis: 'x' | 'y') => (was[axis] + at * was.size - is[axis]) / is.size
    viewing.camera = { x: moved(x, 'x'), y: moved(y, 'y'), scale: (scale * is.size) / was.size }
  })

  const elsewhere = $derived.by(() => {
    const { blackout, hold, showsMap } = playerWindow.status
    if (blackout) return 'Their window is blacked out'
    if (hold) return 'Their window is on hold, and may show something else'
    return showsMap ? '' : 'Their window is not showing the map'
  })

  const followed = $derived(selection.ids.length > 1 ? undefined : (selection.ids[0] ?? view.turn.active))
  $effect(() => {
    const id = isMeasured && followed
    untrack(() => {
      const token = id && viewing.tokens.get(id)
      if (token && !viewing.isInView(token)) viewing.show(token)
    })
  })
</script>

<div bind:this={box} class={{ dark: viewing.asPlayers }}>
  {#if isMeasured}
    <Scene {map} />
    {#if placing.wanted}{#key placing.wanted}<PlaceTool {map} wanted={placing.wanted} />{/key}
    {:else if viewing.putting}<PutTool {map} putting={viewing.putting} />
    {:else if viewing.tool === 'fog'}<FogTool {map} />
    {:else if viewing.tool === 'walls'}<WallsTool />
    {:else if viewing.tool === 'zones'}<ZonesTool {map} />
    {:else if viewing.tool === 'area'}<AreaTool {map} />
    {:else if viewing.tool === 'point'}<PointTool />
    {:else if viewing.tool === 'align' && map.picture}<AlignTool picture={map.picture} />
    {:else}<MoveTool {map} />{/if}
    {#if viewing.asPlayers && elsewhere}<p class="chip" data-tone="warn">{elsewhere}</p>{/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    contain: size layout;
    background: var(--sunken);
  }
  p {
    position: absolute;
    inset: auto 6px 6px auto;
    pointer-events: none;
  }
  .dark {
    background: black;
  }
</style>
