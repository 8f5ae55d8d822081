<!-- Who is at the table: in a fight, in initiative order. -->
<script lang="ts">
  import type { Intent } from '../act/intent'
  import { phone } from '../phone.svelte'
  import Line from './Line.svelte'

  let { begin }: { begin: (intent: Intent) => void } = $props()

  const table = $derived(phone.table)
  const fight = $derived(table.scene.name === 'fight' ? table.scene : undefined)
  const readings = $derived([...table.boards, ...(table.geiger ? [`Geiger counter: ${table.geiger.word}`] : [])])
  const own = $derived(phone.parts.character?.card)
</script>

<div class="tab">
  {#if readings.length}<p class="eyebrow">{readings.join(' · ')}</p>{/if}
  <ol aria-label={fight ? 'Initiative order' : 'The party'}>
    {#each table.order as id (id)}
      {const creature = $derived(table.creatures.get(id))}
      {#if creature}
        <Line
          {creature}
          acting={id === fight?.active}
          next={id === fight?.next}
          own={id === own}
          onclick={() => begin({ kind: creature.side === 'foe' ? 'damage' : 'heal', target: id })}
        />
      {/if}
    {/each}
  </ol>
  <p class="muted small">
    {table.order.length ? 'Tap a foe to damage it, or a friend to heal them.' : 'The order shows here in a fight.'}
  </p>
</div>

<style>
  .tab {
    gap: 10px;
    padding-inline: 10px;
  }
  p {
    padding-inline: 6px;
  }
</style>
