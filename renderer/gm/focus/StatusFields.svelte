<!-- How a condition or a tag ends, and what else it does. -->
<script lang="ts">
  import NumberField from '../../ui/NumberField.svelte'
  import Changes from '../homebrew/Changes.svelte'
  import CreatureSelect from '../kit/CreatureSelect.svelte'
  import SaveSelect from '../kit/SaveSelect.svelte'
  import type { StatusDraft } from './status'

  let { draft = $bindable() }: { draft: StatusDraft } = $props()
</script>

<div class="row fields">
  <label class="field">
    Ends with a turn
    <select bind:value={draft.edge}>
      <option value="">No</option>
      <option value="start">As the next turn starts</option>
      <option value="end">As the next turn ends</option>
    </select>
  </label>
  {#if draft.edge}<CreatureSelect label="Whose turn" bind:value={draft.turnOf} />{/if}
  <CreatureSelect label="Concentration of" none="Nobody" bind:value={draft.heldBy} />
  <SaveSelect label="Repeated save" bind:value={draft.saveAbility} />
  {#if draft.saveAbility}
    <NumberField label="DC" min={0} width={48} bind:value={draft.dc} />
    <label class="field">
      Rolled as its turn
      <select bind:value={draft.saveEdge}>
        <option value="end">Ends</option><option value="start">Starts</option>
      </select>
    </label>
  {/if}
</div>
{#if draft.heldBy}
  <label class="check small">
    <input type="checkbox" bind:checked={draft.sameSpell} /> Part of the spell that it already holds
  </label>
{/if}
<Changes legend="Effects" bind:changes={draft.changes} />
