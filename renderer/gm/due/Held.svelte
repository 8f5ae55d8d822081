<!-- A failed roll that has not been applied, with the price of each way out. -->
<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { DueRollView } from '../../../shared/views/gm'
  import { run } from '../kit'

  let { roll, held }: { roll: DueRollView; held: NonNullable<DueRollView['held']> } = $props()
  const settle = (boost?: number, boostFrom?: Id) =>
    run({ type: 'roll.answer', roll: roll.id, ...held, boost, boostFrom, final: true })

  let chosen = $state<Id>()
  const prices = $derived(roll.boost?.prices ?? [])
  const payers = $derived(roll.boost?.payers.filter(({ id }) => prices.some(({ from }) => from === id)) ?? [])
  const payer = $derived(payers.find(({ id }) => id === chosen) ?? payers[0])
</script>

<p class="small">
  Rolled <b>{held.total}</b>{#if roll.dc !== undefined && held.total < roll.dc}, short by <b>
      {roll.dc - held.total}
    </b>{/if}.
  {#if payer && payers.length === 1}
    <span class="muted">
      {payer.id === roll.creature ? 'Has' : `${payer.name} has`}
      {payer.has}
      {roll.boost?.name}.
    </span>
  {/if}
</p>
{#if payers.length > 1}
  <select class="small" aria-label="Whose {roll.boost?.name}" bind:value={() => payer?.id, (id) => (chosen = id)}>
    {#each payers as { id, name, has } (id)}<option value={id}>{name} has {has} {roll.boost?.name}</option>{/each}
  </select>
{/if}
{#each prices.filter(({ from }) => from === payer?.id) as { from, cost, buys }, index (index)}
  <button class="small price" onclick={() => settle(cost, from)}><b>Spend {cost}</b> <span>for {buys}</span></button>
{/each}
<div class="row">
  <button class="small stand" onclick={() => settle()}>Let it stand</button>
  <button class="small quiet muted" onclick={() => run({ type: 'roll.roll', rolls: [roll.id] })}>Reroll</button>
  <button class="small quiet muted" onclick={() => run({ type: 'roll.mark', roll: roll.id, passed: true })}>
    Pass
  </button>
  <button class="small quiet muted" onclick={() => run({ type: 'roll.waive', rolls: [roll.id] })}>Waive</button>
</div>

<style>
  .row {
    gap: 3px;
  }
  button.price {
    justify-content: flex-start;
    gap: 4px;
    border-color: var(--amber);
    font-weight: 400;
    text-align: left;
  }
  .price b {
    color: var(--amber);
  }
  .price span {
    padding: 3px 0;
    white-space: normal;
  }
</style>
