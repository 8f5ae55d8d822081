<!-- One way to make a multiattack. -->
<script lang="ts">
  import type { Choice, Routine } from '../../../../shared/activity'
  import NumberField from '../../../ui/NumberField.svelte'
  import Rows from '../../homebrew/Rows.svelte'
  import { isSameChoice, type Usable } from './corrections'
  import Tick from './Tick.svelte'

  let { routine = $bindable(), usables }: { routine: Routine; usables: Usable[] } = $props()

  function tick(step: Routine[number], choice: Choice, on: boolean) {
    const others = step.choices.filter((one) => !isSameChoice(one, choice))
    step.choices = on ? [...others, { ...choice }] : others
  }
</script>

<div class="grow">
  <Rows legend="In this order" noun="step" most={20} blank={() => ({ times: 1, choices: [] })} bind:items={routine}>
    {#snippet row(step)}
      {const picks = (choice: Choice) => step.choices.some((one) => isSameChoice(one, choice))}
      <NumberField label="Times" required min={1} max={50} width={48} bind:value={step.times} />
      {#each usables as { choice, name }, place (place)}
        <label class="check small">
          <input
            type="checkbox"
            required={!usables.some((one) => picks(one.choice))}
            bind:checked={() => picks(choice), (on) => tick(step, choice, on)}
          />{name}
        </label>
      {/each}
      <Tick label="Optional" bind:value={step.optional} />
    {/snippet}
  </Rows>
</div>

<style>
  label {
    align-self: flex-end;
    margin: 0 6px 3px;
  }
</style>
