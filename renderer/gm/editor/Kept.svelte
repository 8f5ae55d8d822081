<!-- What house rules keep with the creature. -->
<script lang="ts">
  import type { StatBlock } from '../../../shared/statblock'
  import { view } from '../kit'
  import { BLOCK_PARTS } from '../rules/registry'
  import Chip from './Chip.svelte'
  import Part from './Part.svelte'

  let { block = $bindable() }: { block: StatBlock } = $props()

  const systemOf = (system: string) => view.setup.systems.find(({ id }) => id === system)
  const isWanted = (system: string) => systemOf(system)?.on || system in (block.systems ?? {})
  const others = $derived(Object.keys(block.systems ?? {}).filter((system) => !BLOCK_PARTS.has(system)))

  /** Only the system's own part knows what the items are. */
  function listOf(system: string): never[] | undefined {
    const kept = block.systems?.[system]
    return Array.isArray(kept) ? (kept as never[]) : undefined
  }

  function keep(system: string, data: object | undefined) {
    if (data) block.systems = { ...block.systems, [system]: data } as StatBlock['systems']
    else delete block.systems?.[system]
  }
</script>

{#each BLOCK_PARTS as [system, BlockPart] (system)}
  {#if isWanted(system)}<BlockPart {block} bind:saved={() => listOf(system), (saved) => keep(system, saved)} />{/if}
{/each}
{#if others.length > 0}
  <Part title="Saved with it" hint="To change these, change the creature at the table and save it to the bestiary.">
    <div class="row wrap">
      {#each others as system (system)}<Chip
          text={systemOf(system)?.name ?? system}
          onremove={() => keep(system, undefined)}
        />{/each}
    </div>
  </Part>
{/if}
