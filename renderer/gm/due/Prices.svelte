<!-- What would turn a failed roll, and whose points would pay. -->
<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { DueRollView, Price } from '../../../shared/views/gm'

  let { roll, prices, buy }: { roll: DueRollView; prices: Price[]; buy: (price: Price) => void } = $props()

  let chosen = $state<Id>()
  const payers = $derived(roll.boost?.payers.filter(({ id }) => prices.some(({ from }) => from === id)) ?? [])
  const payer = $derived(payers.find(({ id }) => id === chosen) ?? payers[0])
</script>

{#if payers.length > 1}
  <select class="small" aria-label="Whose {roll.boost?.name}" bind:value={() => payer?.id, (id) => (chosen = id)}>
    {#each payers as { id, name, has } (id)}<option value={id}>{name} has {has} {roll.boost?.name}</option>{/each}
  </select>
{:else if payer}
  <p class="small muted">{payer.id === roll.creature ? 'Has' : `${payer.name} has`} {payer.has} {roll.boost?.name}.</p>
{/if}
{#each prices.filter(({ from }) => from === payer?.id) as price, index (index)}
  <button type="button" class="small" onclick={() => buy(price)}>
    <b>Spend {price.cost}</b> <span>for {price.buys}</span>
  </button>
{/each}

<style>
  button {
    justify-content: flex-start;
    gap: 4px;
    border-color: var(--amber);
    font-weight: 400;
    text-align: left;
  }
  b {
    color: var(--amber);
  }
  span {
    padding: 3px 0;
    white-space: normal;
  }
</style>
