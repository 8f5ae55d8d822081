<script lang="ts">
  import { boundsOf, CELLS_PER_SQUARE, cellsOf, type Cells } from '../../../../shared/map/cells'
  import type { Point } from '../../../../shared/map/grid'
  import type { MapView } from '../../../../shared/views/map'
  import Drawing from '../../../map/Drawing.svelte'
  import { view } from '../../kit'
  import { auraCells } from '../tools/covering'
  import { viewing } from '../viewing.svelte'
  import Label from './Label.svelte'
  import Patch from '../../../map/Patch.svelte'

  let { map }: { map: MapView } = $props()

  const zones = $derived(new Map(view.zones.map((zone) => [zone.id, zone])))
  const isEditing = $derived(viewing.tool === 'zones')
  const colorOf = (id: string) => (zones.get(id)?.hazard ? '#97e64f' : '#b9a8f0')

  function strengthOf(id: string, isArea: boolean): number {
    if (isEditing) return id === viewing.zone ? 0.26 : 0.12
    if (isArea) return 0.28
    return zones.get(id)?.hazard ? 0.09 : 0.04
  }

  /** The start of its first row that is nearly as wide as the zone, so that the name lies inside it. */
  function cornerOf(cells: Cells): Point {
    const widths = cells.map(([start = 0, stop = 0]) => stop - start)
    const wide = Math.max(...widths) * 0.6
    const row = widths.findIndex((width) => width >= wide)
    return [(cells[row]?.[0] ?? 0) / CELLS_PER_SQUARE, row / CELLS_PER_SQUARE]
  }
</script>

<Drawing size={viewing.size}>
  {#each view.mapZones as { id, shape, shown } (id)}
    <Patch cells={cellsOf(shape)} color={colorOf(id)} strength={strengthOf(id, shown !== undefined)} />
  {/each}
  {#each view.mapAuras as { zone, creature, feet } (zone)}
    {const token = $derived(viewing.tokens.get(creature))}
    {#if token}<Patch cells={auraCells(token, feet, map)} color={colorOf(zone)} strength={0.14} />{/if}
  {/each}
</Drawing>
{#each view.mapZones as { id, shape } (id)}
  {const cells = $derived(cellsOf(shape))}
  {#if shape}<Label at={cornerOf(cells)} most={Math.max(3, boundsOf(cells)?.width ?? 0)}>
      {zones.get(id)?.name}
    </Label>{/if}
{/each}
