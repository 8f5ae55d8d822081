<!-- Beside a dragged token: how far it goes, and the odds in each zone that the drag would bring anyone into. -->
<script lang="ts">
  import { editionOf } from '../../../../shared/editions'
  import { cellsOf } from '../../../../shared/map/cells'
  import { centerOf, feetWalked } from '../../../../shared/map/grid'
  import { squaresPassed, standsIn } from '../../../../shared/map/walls'
  import type { MapView, Token } from '../../../../shared/views/map'
  import { clamp, toPixels } from '../../../map/camera'
  import { view } from '../../kit'
  import { viewing } from '../viewing.svelte'
  import type { Walk } from '../walks'
  import { auraCells } from './covering'
  import ZoneOdds from './ZoneOdds.svelte'

  let { map, lead, walks }: { map: MapView; lead: Walk<Token>; walks: Walk<Token>[] } = $props()

  const MOST_ZONES = 3
  const GAP = 12
  const edition = $derived(editionOf(view.setup.edition))
  const feet = $derived(feetWalked(lead.token.at, lead.path ?? [lead.to], edition))
  const walkers = $derived(walks.map(({ token }) => token.id).join())

  const shapes = $derived([
    ...view.mapZones.map(({ id, shape }) => ({ id, cells: cellsOf(shape) })),
    ...view.mapAuras.flatMap(({ zone, creature, feet }) => {
      const bearer = viewing.tokens.get(creature)
      return bearer && !walkers.split(',').includes(creature) ? { id: zone, cells: auraCells(bearer, feet, map) } : []
    }),
  ])

  const entered = $derived.by(() => {
    const routes = walks.map(({ token, to, path }) => ({
      token,
      squares: path ? squaresPassed(token, path, view.mapWalls) : [to],
    }))
    return shapes.flatMap(({ id, cells }) => {
      const zone = view.zones.find((one) => one.id === id)
      const creatures = routes
        .filter(({ token, squares }) => squares.some((at) => standsIn(cells, { at, side: token.side }, view.mapWalls)))
        .map(({ token }) => token.id)
        .filter((creature) => !zone?.creatures.includes(creature))
      return zone && creatures.length ? { zone, creatures } : []
    })
  })
  const worstFirst = $derived(entered.toSorted((a, b) => Number(!a.zone.hazard) - Number(!b.zone.hazard)))

  // On the side with more room, and clear of the tokens.
  const place = $derived.by(() => {
    const { camera, view: size } = viewing
    const [x, y] = toPixels(camera, size, centerOf({ at: lead.to, side: lead.token.side }))
    const edges = walks
      .flatMap(({ to, token }) => [to[0], to[0] + token.side])
      .map((edge) => toPixels(camera, size, [edge, 0])[0])
    const after = Math.min(Math.max(...edges) + GAP, size.width * 0.6)
    const before = Math.max(Math.min(...edges) - GAP, size.width * 0.4)
    const across = x < size.width / 2 ? `${after}px` : `calc(${before}px - 100%)`
    return `${across} calc(${clamp(y, 0, size.height)}px - ${clamp((100 * y) / size.height, 0, 100)}%)`
  })
</script>

<div class="note stack tight" role="status" style:translate={place}>
  <p>
    <b class={{ far: !!lead.path && view.turn.round > 0 && feet > lead.token.speed }}>{feet} ft.</b>
    <span class="muted">
      {#if !lead.path}set down, passing nothing{:else}of {lead.token.speed}{/if}
      {#if lead.squeezes}· squeezing{/if}
      {#if lead.passesClosedDoor}· through a closed door{/if}
    </span>
  </p>
  {#each worstFirst.slice(0, MOST_ZONES) as { zone, creatures } (zone.id)}<ZoneOdds {zone} {creatures} />{/each}
  {#if entered.length > MOST_ZONES}<p class="muted small">and {entered.length - MOST_ZONES} more</p>{/if}
</div>

<style>
  .note {
    position: absolute;
    z-index: 1;
    top: 0;
    left: 0;
    width: max-content;
    max-width: 40%;
    padding: 3px 9px 4px;
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    background: var(--raised);
    pointer-events: none;
    will-change: translate;
  }
  b {
    font: 600 19px var(--font-display);
  }
  .far {
    color: var(--bad);
  }
</style>
