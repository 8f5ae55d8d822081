<script lang="ts">
  import type { Ability } from '../../../../shared/basics'
  import type { Plasmid } from '../../../../shared/commands/rules/plasmids'
  import DurationField from '../../../ui/DurationField.svelte'
  import NumberField from '../../../ui/NumberField.svelte'
  import Changes from '../../homebrew/Changes.svelte'
  import Choice from '../../homebrew/Choice.svelte'
  import { saveOptions } from '../../homebrew/options'
  import TextField from '../../homebrew/TextField.svelte'

  let { entry: plasmid = $bindable() }: { entry: Plasmid } = $props()
  const setSave = (ability: Ability | undefined) => (plasmid.save = ability && { ...plasmid.save, ability })
</script>

<div class="row fields">
  <TextField label="Name" required bind:value={plasmid.name} />
  <NumberField label="Level" required min={0} max={20} bind:value={plasmid.level} />
  <NumberField label="Strain" required min={0} max={1000} bind:value={plasmid.cost} />
</div>
<div class="row fields">
  <TextField label="Activation" bind:value={plasmid.activation} />
  <TextField label="Range" bind:value={plasmid.range} />
  <TextField label="Target or area" bind:value={plasmid.target} />
</div>
<div class="row fields">
  <DurationField label="Lasts" placeholder="instant" bind:value={plasmid.duration} />
  {#if plasmid.duration}
    <Choice
      label="Counted"
      none="In all"
      options={[[true, 'For each level']]}
      bind:value={() => plasmid.perLevel || undefined, (each) => (plasmid.perLevel = each)}
    />
  {/if}
  <Choice
    label="Targets’ save"
    none="No save"
    options={saveOptions()}
    bind:value={() => plasmid.save?.ability, setSave}
  />
  {#if plasmid.save}
    <NumberField label="DC" min={0} width={150} placeholder="10 + level + Con mod" bind:value={plasmid.save.dc} />
    <TextField label="Condition on a failure" optional list="condition-names" bind:value={plasmid.save.condition} />
  {/if}
</div>
<label class="field">What it does<textarea rows="4" bind:value={plasmid.text}></textarea></label>
{#if plasmid.duration || plasmid.changes?.length}
  <Changes
    legend="On its user, while it lasts"
    bind:changes={() => plasmid.changes ?? [], (changes) => (plasmid.changes = changes)}
  />
{/if}
