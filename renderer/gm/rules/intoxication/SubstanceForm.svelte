<script lang="ts">
  import { HOUR } from '../../../../shared/basics'
  import type { Substance } from '../../../../shared/commands/rules/intoxication'
  import DurationField from '../../../ui/DurationField.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Changes from '../../homebrew/Changes.svelte'
  import Choice from '../../homebrew/Choice.svelte'
  import Rows from '../../homebrew/Rows.svelte'
  import TextField from '../../homebrew/TextField.svelte'

  let { entry: substance = $bindable() }: { entry: Substance } = $props()

  const STRENGTHS = [
    ['weak', 'Weak: 1 point'],
    ['moderate', 'Moderate: 2 points'],
    ['strong', 'Strong: 3 points'],
    ['very-strong', 'Very strong: 4 points'],
    ['deadly', 'Deadly: 5 points and a save'],
  ] as const

  const setFeat = (own: boolean) =>
    (substance.feat = own ? { name: '', seconds: HOUR, changes: [], boons: [] } : undefined)
</script>

<div class="row fields">
  <TextField label="Name" required bind:value={substance.name} />
  <Choice label="Strength" options={STRENGTHS} bind:value={substance.strength} />
</div>
<Changes legend="From the first point until sober" bind:changes={substance.changes} />
<label class="check">
  <input type="checkbox" bind:checked={() => !!substance.feat, setFeat} />
  At stage 2 it gives a feat of its own, in place of Liquid Courage
</label>
{#if substance.feat}
  <div class="card stack">
    <div class="row fields">
      <TextField label="The feat’s name" required bind:value={substance.feat.name} />
      <DurationField label="Lasts" required bind:value={substance.feat.seconds} />
    </div>
    <Changes legend="It always brings" bind:changes={substance.feat.changes} />
    <Rows
      legend="And one of these boons, by a roll"
      noun="boon"
      most={20}
      blank={() => ({ text: '', changes: [] })}
      bind:items={substance.feat.boons}
    >
      {#snippet row(boon)}
        <TextField label="Boon" hideLabel required placeholder="What it is" bind:value={boon.text} />
        <NumberField
          label="Temporary hit points"
          hideLabel
          width={110}
          placeholder="temporary HP"
          min={0}
          bind:value={boon.tempHp}
        />
        <div class="effects"><Changes legend="Its effects" bind:changes={boon.changes} /></div>
      {/snippet}
    </Rows>
  </div>
{/if}

<style>
  .effects {
    flex-basis: 100%;
    margin-bottom: 8px;
    padding-left: 12px;
    border-left: 2px solid var(--line);
  }
</style>
