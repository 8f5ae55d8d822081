<!-- A roll that waits for its total. -->
<script lang="ts">
  import { onDestroy } from 'svelte'
  import type { Id } from '../../../shared/basics'
  import type { DueRollView } from '../../../shared/views/gm'
  import Menu from '../../ui/Menu.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { run, view, watch } from '../kit'
  import { digits } from '../play/digits.svelte'
  import Prices from './Prices.svelte'

  let { roll }: { roll: DueRollView } = $props()

  let total = $state<number>()
  let natural = $state<number>()
  let boost = $state<number>()
  let chosenPayer = $state<Id>()
  const payers = $derived(roll.boost?.payers ?? [])
  const payer = $derived(payers.find(({ id }) => id === chosenPayer) ?? payers[0])
  let sent = $state(false)
  const next = $derived(digits.to === 'roll' && digits.waiting[0] === roll.id)
  const judged = $derived(roll.dc !== undefined || roll.kind === 'death')
  const verdict = watch('roll.verdict', () =>
    total === undefined ? undefined : (void view.revision, { roll: roll.id, total, natural }),
  )

  onDestroy(() => {
    // While it is torn down, state reads as it was before the step.
    if (total !== undefined && !sent) queueMicrotask(() => view.history.actor && digits.orphan())
  })

  async function answer(value: number, points = boost, boostFrom = payer?.id) {
    // The next number finds the next roll at once, and letters are shortcuts again.
    sent = true
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    await run({ type: 'roll.answer', roll: roll.id, total: value, natural, boost: points, boostFrom })
    sent = false
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key === 'Enter' && total !== undefined && event.currentTarget.form?.checkValidity()) void answer(total)
    else if (event.key === 'Escape') {
      // Text that is no total has no value to clear, so it is the form that is emptied.
      event.currentTarget.form?.reset()
      event.currentTarget.blur()
    } else if (event.key === 'Enter') event.currentTarget.select()
    else return
    event.preventDefault()
  }
</script>

<form class={['row fields', { next }]} onsubmit={(event) => event.preventDefault()}>
  <NumberField
    label="{roll.name}’s total"
    hideLabel
    data-total={sent ? undefined : ''}
    placeholder={roll.kind === 'death' ? 'd20' : 'total'}
    width={52}
    {...roll.range}
    {onkeydown}
    bind:value={total}
  />
  {#if roll.readsNatural && roll.kind !== 'death'}
    <NumberField
      label="{roll.name}’s natural die"
      title="The natural die, if it matters"
      hideLabel
      placeholder="d20"
      width={38}
      min={1}
      max={20}
      {onkeydown}
      bind:value={natural}
    />
  {/if}
  {#if total !== undefined}
    <button
      type="button"
      class="small primary"
      onclick={(event) => total !== undefined && event.currentTarget.form?.checkValidity() && answer(total)}
    >
      Enter
    </button>
    {#if roll.dc !== undefined}
      <span class="small verdict">{verdict.value?.text}</span>
    {:else if roll.options}
      <span class="small verdict truncate grow">
        {roll.options.find(({ value }) => Number(value) === total)?.label}
      </span>
    {/if}
    <!-- A roll with a DC has prices instead. -->
    {#if payer && roll.dc === undefined}
      <div class="row boost small">
        Add
        <NumberField
          label="{roll.boost?.name} to add"
          hideLabel
          width={36}
          min={0}
          max={payer.has}
          {onkeydown}
          bind:value={boost}
        />
        <select aria-label="Whose {roll.boost?.name}" bind:value={() => payer.id, (id) => (chosenPayer = id)}>
          {#each payers as { id, name, has } (id)}<option value={id}>
              of {name}’s {has}
              {roll.boost?.name}
            </option>{/each}
        </select>
      </div>
    {/if}
  {:else}
    <button type="button" class="small" onclick={() => run({ type: 'roll.roll', rolls: [roll.id] })}>Roll</button>
    {#if judged}
      <button type="button" class="small" onclick={() => run({ type: 'roll.mark', roll: roll.id, passed: true })}>
        {roll.target ? 'Hit' : 'Pass'}
      </button>
      <button type="button" class="small" onclick={() => run({ type: 'roll.mark', roll: roll.id, passed: false })}>
        {roll.target ? 'Miss' : 'Fail'}
      </button>
    {:else if roll.options}
      <Menu
        label="Pick"
        icon="order"
        class="small"
        items={roll.options.map(({ value, label }) => ({
          label,
          key: String(value),
          run: () => answer(Number(value)),
        }))}
      />
    {/if}
    <button type="button" class="small quiet muted" onclick={() => run({ type: 'roll.waive', rolls: [roll.id] })}>
      {roll.target ? 'Drop' : 'Waive'}
    </button>
  {/if}
</form>
{#if total !== undefined && roll.dc !== undefined}
  <Prices
    {roll}
    prices={verdict.value?.prices ?? []}
    buy={({ cost, from }) => total !== undefined && answer(total, cost, from)}
  />
{/if}

<style>
  form {
    --control: 24px;
    gap: 3px;
  }
  form button.small {
    padding: 0 6px;
  }
  form :global(input) {
    padding: 0 5px;
    font-weight: 620;
  }
  .next :global([data-total]:not([aria-invalid='true'])) {
    border-color: var(--amber);
    box-shadow: 0 0 0 1px var(--amber);
  }
  .boost {
    flex-basis: 100%;
    min-width: 0;
  }
  .boost select {
    min-width: 0;
  }
  .verdict {
    margin-left: 4px;
    line-height: 24px;
  }
  /* One line, in the narrowest column too. */
  @media (width < 1340px) {
    form button.small {
      padding: 0 4px;
    }
  }
</style>
