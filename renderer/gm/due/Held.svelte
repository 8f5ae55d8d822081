<!-- A roll that has not been applied, with the price of each way out. -->
<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { DueRollView } from '../../../shared/views/gm'
  import { run } from '../kit'
  import Prices from './Prices.svelte'

  let { roll, held }: { roll: DueRollView; held: NonNullable<DueRollView['held']> } = $props()
  const settle = (boost?: number, boostFrom?: Id) =>
    run({ type: 'roll.answer', roll: roll.id, ...held, boost, boostFrom, final: true })
</script>

<p class="small">
  Rolled <b>{held.total}</b>{#if roll.dc !== undefined && held.total < roll.dc}, short by <b>
      {roll.dc - held.total}
    </b>{/if}.
  {#if held.regardless}<span class="muted">The player may add points.</span>{/if}
</p>
<Prices {roll} prices={roll.boost?.prices ?? []} buy={({ cost, from }) => settle(cost, from)} />
<div class="row">
  <button class="small stand" onclick={() => settle()}>Let it stand</button>
  <button class="small quiet muted" onclick={() => run({ type: 'roll.roll', rolls: [roll.id] })}>Reroll</button>
  {#if roll.dc !== undefined || roll.scale || roll.kind === 'death'}
    <button class="small quiet muted" onclick={() => run({ type: 'roll.mark', roll: roll.id, passed: true })}>
      Pass
    </button>
  {/if}
  <button class="small quiet muted" onclick={() => run({ type: 'roll.waive', rolls: [roll.id] })}>Waive</button>
</div>

<style>
  .row {
    gap: 3px;
  }
</style>
