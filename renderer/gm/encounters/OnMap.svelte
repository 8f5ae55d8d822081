<!-- The encounter's map, and the way to its monsters' places there. -->
<script lang="ts">
  import { sumBy } from '../../../shared/collections'
  import type { Point } from '../../../shared/map/grid'
  import type { EncounterView } from '../../../shared/views/prep'
  import Icon from '../../ui/Icon.svelte'
  import { go, run, view } from '../kit'
  import { viewing } from '../map/viewing.svelte'

  let { encounter }: { encounter: EncounterView } = $props()

  const rows = $derived(encounter.waves.flatMap(({ rows }) => rows))
  const monsters = $derived(sumBy(rows, ({ hp }) => hp.length))
  const placed = $derived(sumBy(rows, ({ hp, places = [] }) => places.slice(0, hp.length).filter(Boolean).length))
  const own = $derived(view.maps.find(({ id }) => id === encounter.map))
  let chosen = $derived((own ?? view.map ?? view.maps[0])?.id)
  const isPlanned = $derived(!!own && chosen === own.id && placed > 0)

  async function open() {
    const { id, name, atTable } = encounter
    const [map, toPlace] = [chosen, !isPlanned && !atTable]
    if (!map) return
    if (toPlace)
      viewing.putting = { what: name, on: map, put: (at: Point) => run({ type: 'map.planAll', encounter: id, at }) }
    if (map !== view.map?.id && !(await run({ type: 'map.show', map }))) return viewing.use('move')
    go('play')
  }
</script>

<div class="row wrap" role="group" aria-label="Map and places">
  <select aria-label="Map" bind:value={chosen}>
    {#each view.maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <button class="small" disabled={!monsters} title="Brings the map out, on the play screen" onclick={open}>
    <Icon name="map" size={14} />{isPlanned || encounter.atTable ? 'Move them on the map' : 'Place its monsters'}
  </button>
  {#if own}
    <span class="muted small">{placed} of {monsters} placed on {own.name}</span>
    {#if !encounter.atTable}
      <button class="small quiet" onclick={() => run({ type: 'map.unplan', encounter: encounter.id })}>
        Forget the places
      </button>
    {/if}
  {/if}
</div>

<style>
  select {
    max-width: 200px;
    text-overflow: ellipsis;
  }
</style>
