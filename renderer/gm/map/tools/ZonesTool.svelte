<!-- Gives zones their shapes, and says what happens as the party comes in. -->
<script lang="ts">
  import type { Point } from '../../../../shared/map/grid'
  import type { Region } from '../../../../shared/map/regions'
  import { run, view } from '../../kit'
  import { viewing, type ToolProps } from '../viewing.svelte'
  import Choice from './Choice.svelte'
  import { zoneAt } from './menus'
  import RegionTool from './RegionTool.svelte'
  import ZoneFields from './ZoneFields.svelte'

  let { map }: ToolProps = $props()

  const VERBS = { new: 'make a zone', add: 'add to it', subtract: 'take from it' }
  const zones = $derived(view.zones.filter(({ id }) => !view.mapAuras.some((aura) => aura.zone === id)))
  const zone = $derived(zones.find(({ id }) => id === viewing.zone))
  const shaped = $derived(view.mapZones.find(({ id }) => id === viewing.zone))
  let chosen = $state<keyof typeof VERBS>('new')
  const does = $derived(shaped ? chosen : 'new')
  const awaitsShape = $derived(!!zone && !shaped)

  async function mark(region: Region) {
    if (does !== 'new') return run({ type: 'map.shape', zone: viewing.zone, region, mode: does })
    if (awaitsShape) return run({ type: 'map.shape', zone: viewing.zone, region })
    const before = view.mapZones.map(({ id }) => id)
    await run({ type: 'map.shape', region })
    viewing.zone = view.mapZones.find(({ id }) => !before.includes(id))?.id
  }

  function clicked(at: Point): boolean {
    const there = does === 'new' && !awaitsShape && zoneAt(at)
    if (there) viewing.zone = there.id
    return !!there
  }
</script>

<RegionTool {map} {mark} {clicked} verb={awaitsShape ? `give ${zone?.name} its shape` : VERBS[does]} color="#b9a8f0">
  {#snippet before()}
    {#if zones.length}
      <select aria-label="Zone" bind:value={() => zone?.id ?? '', (id) => (viewing.zone = id)}>
        <option value="">New zone</option>
        {#each zones as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
  {/snippet}
  {#snippet after()}
    {#if zone && shaped}
      <Choice
        label="Marking"
        options={{ new: 'New zone', add: 'Add to it', subtract: 'Take from it' }}
        bind:value={chosen}
      />
      {#key zone.id}<ZoneFields {zone} {shaped} />{/key}
    {/if}
  {/snippet}
</RegionTool>

<style>
  select {
    max-width: 130px;
  }
</style>
