<!-- The revealed map. It follows the player's token until they move the view, and a tap picks a square to go to. -->
<script lang="ts">
  import { boundsOf, cellsOf, hasSpace } from '../../../shared/map/cells'
  import { isSamePoint, type Point } from '../../../shared/map/grid'
  import { clamp, fitting, middleOf, showing, toSquares, zoomed, type Camera } from '../../map/camera'
  import Token from '../../map/Token.svelte'
  import { boxOf } from '../../player/map/framing'
  import Revealed from '../../player/map/Revealed.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { phone } from '../phone.svelte'
  import { gestures } from './gestures'

  let { hidden }: { hidden: boolean } = $props()

  /** Pixels to a square, at which a thumb can pick one. */
  const CLOSE = 44
  const STEPS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }

  const view = $state({ width: 1, height: 1 })
  let steered = $state.raw<Camera>()
  let goal = $state.raw<Point>()

  const map = $derived(phone.table.map)
  const own = $derived(phone.ownCard)
  const cells = $derived(cellsOf(map?.revealed ?? ''))
  const known = $derived(boundsOf(cells) ?? { x: 0, y: 0, width: 1, height: 1 })
  const camera = $derived(
    steered ?? (own?.space ? { ...middleOf(boxOf(own.space)), scale: CLOSE } : fitting(known, view)),
  )

  // A square picked before the token moved, or on another map, is no longer meant.
  const standsAt = $derived(String(own?.space?.at))
  $effect(() => {
    void standsAt
    goal = undefined
  })

  function move(from: Point, to: Point, zoom: number) {
    const held = toSquares(camera, view, from)
    const { x, y, scale } = zoomed(camera, zoom, held)
    const panned = { x: x - (to[0] - from[0]) / scale, y: y - (to[1] - from[1]) / scale }
    // The middle of the view stays over what is known, so the map cannot be lost.
    steered = {
      x: clamp(panned.x, known.x, known.x + known.width),
      y: clamp(panned.y, known.y, known.y + known.height),
      scale,
    }
  }

  function aim(at: Point) {
    if (!own?.space) return
    const canGo =
      Math.min(...at) >= 0 && hasSpace(cells, { at, side: own.space.side }) && !isSamePoint(at, own.space.at)
    goal = canGo ? at : undefined
  }

  function tap(pixel: Point) {
    const [x, y] = toSquares(camera, view, pixel)
    const half = (own?.space?.side ?? 1) / 2
    aim([Math.round(x - half), Math.round(y - half)])
  }

  function onkeydown({ key }: KeyboardEvent) {
    const [step, from] = [STEPS[key], goal ?? own?.space?.at]
    if (!step || !from) return
    aim([from[0] + step[0], from[1] + step[1]])
    if (goal) steered = showing(camera, view, boxOf({ at: goal, side: 1 }))
  }

  async function go(to: Point) {
    if (await phone.request('ask.move', { to })) goal = undefined
  }
</script>

{#if !hidden && map}
  <div class="map" bind:clientWidth={view.width} bind:clientHeight={view.height}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it takes the arrow keys) -->
    <div class="surface" role="application" aria-label="Map" tabindex="0" {onkeydown} {@attach gestures({ move, tap })}>
      <Revealed {map} shown={phone.table} {camera} {view}>
        {#if goal && own?.space}
          <Token x={goal[0]} y={goal[1]} size={own.space.side} name={own.name} side="character" faint picked />
        {/if}
      </Revealed>
    </div>
    <div class="row controls">
      <button aria-label="Zoom out" onclick={() => (steered = zoomed(camera, 1 / 1.5))}><Icon name="minus" /></button>
      <button aria-label="Zoom in" onclick={() => (steered = zoomed(camera, 1.5))}><Icon name="add" /></button>
      <button aria-label={own?.space ? 'Find me' : 'Show it all'} onclick={() => (steered = undefined)}>
        <Icon name="aim" size={20} />
      </button>
      {#if goal}
        {const to = $derived(goal)}
        <button class="primary grow" disabled={!phone.canRequest} onclick={() => go(to)}>Move here</button>
      {:else if own?.space}
        <p class="grow small">Tap where to go</p>
      {/if}
    </div>
  </div>
{:else if !hidden}
  <p class="tab muted">The GM is not showing the map just now.</p>
{/if}

<style>
  .map {
    --u: 10px;
    position: absolute;
    inset: 0;
    background: black;
  }
  .surface {
    position: absolute;
    inset: 0;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .controls {
    position: absolute;
    inset: auto 12px 12px;
  }
  .controls button {
    min-width: 48px;
  }
  .controls p {
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--muted);
    line-height: var(--control);
    text-align: center;
  }
</style>
