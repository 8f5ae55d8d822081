<script lang="ts">
  import type { Region } from '../../../../shared/map/regions'
  import { run, view } from '../../kit'
  import type { ToolProps } from '../viewing.svelte'
  import Choice from './Choice.svelte'
  import RegionTool from './RegionTool.svelte'

  let { map }: ToolProps = $props()

  let does = $state<'reveal' | 'hide'>('reveal')
  const mark = (region: Region) => run({ type: 'map.fog', reveal: does === 'reveal', region })
  const ranges = $derived([...new Set([0, 15, 30, 60, 120, 300, map.sight])].sort((a, b) => a - b))
</script>

<RegionTool {map} {mark} verb={does} color={does === 'reveal' ? '#f6f1e4' : '#5b7fb8'}>
  {#snippet before()}<Choice label="Fog" options={{ reveal: 'Reveal', hide: 'Hide' }} bind:value={does} />{/snippet}
  {#snippet after()}
    <button class="small" onclick={() => mark({ kind: 'all' })}>{does === 'reveal' ? 'Reveal' : 'Hide'} all</button>
    {#if view.mapWalls.length}
      <label title="What the characters can see is revealed as they move">
        Sight
        <select bind:value={() => map.sight, (sight) => run({ type: 'map.edit', map: map.id, sight })}>
          {#each ranges as feet (feet)}<option value={feet}>{feet ? `${feet} ft.` : 'Off'}</option>{/each}
        </select>
      </label>
    {/if}
  {/snippet}
</RegionTool>
