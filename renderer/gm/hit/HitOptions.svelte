<script lang="ts">
  import { editionOf } from '../../../shared/editions'
  import { SAVE_TAGS } from '../../../shared/rollTags'
  import { capital } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import { view } from '../kit'
  import CreatureSelect from '../kit/CreatureSelect.svelte'
  import DamageTypeSelect from '../kit/DamageTypeSelect.svelte'
  import RollTags from '../kit/RollTags.svelte'
  import SaveSelect from '../kit/SaveSelect.svelte'
  import type { Draft } from './draft.svelte'

  let { draft = $bindable() }: { draft: Draft } = $props()
</script>

<div class="row fields">
  {#if draft.amount.parts.some((part) => !part.damageType)}<DamageTypeSelect bind:value={draft.damageType} />{/if}
  <CreatureSelect
    label="Attacker"
    none="Nobody"
    bind:value={() => draft.attacker, (id) => (draft.chosenAttacker = id)}
  />
  <SaveSelect label="Save" bind:value={draft.saveAbility} />
  {#if draft.saveAbility}<NumberField label="DC" min={0} width={44} bind:value={draft.dc} />{/if}
  {#each draft.amount.parts as part, index (index)}
    {#if part.dice.includes('d')}
      <NumberField
        label="Your {part.dice.match(/\d*d\d*/)?.[0]} roll"
        title="What real dice came to, before modifiers. Left blank, the app rolls."
        placeholder="app rolls"
        min={0}
        width={76}
        bind:value={draft.rolled[index]}
      />
    {/if}
  {/each}
  {#if view.setup.boost}
    <NumberField label={capital(view.setup.boost)} min={0} width={70} bind:value={draft.boost} />
    {#if draft.boost}
      <CreatureSelect label="Spent by" none="Nobody" bind:value={() => draft.payer, (id) => (draft.chosenPayer = id)} />
    {/if}
  {/if}
</div>
<div class="row wrap ticks small">
  <label class="check">
    <input
      type="checkbox"
      bind:checked={() => draft.critical || draft.amount.critical, (on) => (draft.critical = on)}
    /> Critical
  </label>
  <label class="check" title="A weapon attack or an unarmed strike">
    <input type="checkbox" bind:checked={() => draft.weapon, (on) => (draft.chosenWeapon = on)} /> Weapon
  </label>
  {#each editionOf(view.setup.edition).qualities as quality (quality)}
    <label class="check">
      <input type="checkbox" value={quality} bind:group={draft.qualities} />
      {capital(quality)}
    </label>
  {/each}
</div>
{#if draft.saveAbility}
  <div class="row wrap ticks small">
    <label class="check"><input type="checkbox" bind:checked={draft.rollSaves} /> Roll all saves</label>
    <label class="check"><input type="checkbox" bind:checked={draft.negates} /> A save takes none</label>
  </div>
  {#if draft.rollSaves}<RollTags label="Against" options={SAVE_TAGS} bind:value={draft.saveTags} />{/if}
{/if}

<style>
  .row.ticks {
    gap: 0 14px;
  }
  .ticks + .ticks {
    margin-top: -8px;
  }
</style>
