<script lang="ts">
  import type { Trait } from '../../../../shared/activity'
  import NumberField from '../../../ui/NumberField.svelte'
  import Changes from '../../homebrew/Changes.svelte'
  import TextField from '../../homebrew/TextField.svelte'
  import Tick from './Tick.svelte'
  import TypesField from './TypesField.svelte'
  import WordsField from './WordsField.svelte'

  let { trait = $bindable() }: { trait: Trait } = $props()
</script>

{#if trait.kind === 'changes'}
  <div class="wide"><Changes legend="Effects" bind:changes={trait.changes} /></div>
{:else if trait.kind === 'evasion'}
  <Tick label="Half on a failure" bind:value={trait.halfOnFailure} />
{:else if trait.kind === 'undeadFortitude'}
  {const fortitude = $derived(trait)}
  <NumberField label="DC before damage" required min={0} bind:value={trait.dc} />
  <TypesField label="Not against" bind:value={() => fortitude.unless, (types) => (fortitude.unless = types ?? [])} />
{:else if trait.kind === 'regeneration' || trait.kind === 'fastHealing'}
  <NumberField label="Hit points" required min={1} bind:value={trait.amount} />
  {#if trait.kind === 'regeneration'}
    {const regeneration = $derived(trait)}
    <TypesField
      label="Stopped by"
      bind:value={() => regeneration.stoppedBy, (types) => (regeneration.stoppedBy = types ?? [])}
    />
    <Tick label="Even at 0 hit points" bind:value={trait.survivesAtZero} />
  {/if}
  <TextField label="Ask you first, saying…" optional bind:value={trait.ask} />
{:else if trait.kind === 'spellResistance'}
  <NumberField label="Resistance" required min={1} bind:value={trait.value} />
{:else if trait.kind === 'weaponQualities'}
  {const weapons = $derived(trait)}
  <WordsField
    label="They count as"
    required
    bind:value={() => weapons.qualities, (words) => (weapons.qualities = words ?? [])}
  />
{/if}

<style>
  .wide {
    flex: 1 1 100%;
  }
</style>
