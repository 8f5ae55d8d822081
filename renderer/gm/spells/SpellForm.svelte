<!-- A spell of the GM's own. -->
<script lang="ts">
  import type { OwnSpell } from '../../../shared/commands/spells'
  import DurationField from '../../ui/DurationField.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Changes from '../homebrew/Changes.svelte'
  import TextField from '../homebrew/TextField.svelte'
  import { watch } from '../kit'

  let { spell = $bindable() }: { spell: OwnSpell } = $props()

  const EXAMPLE =
    'Each creature in a 15-foot cone must make a Dexterity saving throw, taking 3d6 cold damage on a failed save, or half as much damage on a successful one. At Higher Levels. The damage increases by 1d6 for each slot level above 1st.'
  const lines = watch('spell.reading', () => ({ ...$state.snapshot(spell), id: 'draft', name: spell.name || 'It' }))
</script>

<div class="row fields">
  <TextField label="Name" required bind:value={spell.name} />
  <NumberField label="Level" required min={0} max={9} width={56} bind:value={spell.level} />
  <DurationField label="Lasts" placeholder="an instant" bind:value={spell.seconds} />
  <label class="check" style:align-self="end">
    <input
      type="checkbox"
      bind:checked={() => !!spell.concentration, (on) => (spell.concentration = on || undefined)}
    />
    Concentration
  </label>
</div>
<label class="field">
  Its text, as a book would word it<textarea rows="6" placeholder={EXAMPLE} bind:value={spell.text}></textarea>
</label>
<Changes legend="While it lasts, on each target that it affects" bind:changes={spell.changes} />
{#if lines.value?.length}
  <section class="stack tight small" aria-label="How it is read">
    <h3 aria-level="2">How it is read, for a caster with DC 10</h3>
    {#each lines.value as { label, text, manual }, place (place)}<p class={{ muted: manual }}>
        <b>{label}</b>
        {text}
      </p>{/each}
  </section>
{/if}
