<!-- Ability scores, with each one's save beneath it. -->
<script lang="ts">
  import { ABILITIES, ABILITY_NAMES, type Ability } from '../../../shared/basics'
  import type { Edition } from '../../../shared/editions'
  import type { Stats } from '../../../shared/statblock'
  import { capital, signed } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import Bonus from './Bonus.svelte'
  import Part from './Part.svelte'
  import { modifierIn, trained } from '../../../shared/proficiency'

  let { stats = $bindable(), edition }: { stats: Stats; edition: Edition } = $props()

  function setSave(ability: Ability, total: number | undefined) {
    if (total === undefined) delete stats.saves[ability]
    else stats.saves[ability] = total
  }
</script>

<Part
  title="Abilities and saves"
  hint={edition.hasNonabilities ? 'Leave a score blank for none.' : 'A blank save is the modifier.'}
>
  <div class="scores">
    <span></span>
    {#each ABILITIES as ability (ability)}
      <span><b>{capital(ability)}</b> <span class="muted">{signed(modifierIn(stats, ability))}</span></span>
    {/each}
    <span class="muted small">Score</span>
    {#each ABILITIES as ability (ability)}
      <NumberField
        label={ABILITY_NAMES[ability]}
        hideLabel
        min={0}
        max={200}
        placeholder="—"
        required={!edition.hasNonabilities}
        bind:value={() => stats.abilities[ability] ?? undefined, (score) => (stats.abilities[ability] = score ?? null)}
      />
    {/each}
    <span class="muted small">Save</span>
    {#each ABILITIES as ability (ability)}
      {#if edition.saves.includes(ability)}
        <Bonus
          label={edition.saveNames[ability] ?? `${ABILITY_NAMES[ability]} save`}
          hideLabel={!edition.saveNames[ability]}
          placeholder={signed(modifierIn(stats, ability))}
          bind:value={() => stats.saves[ability], (total) => setSave(ability, total)}
        />
      {:else}<span></span>{/if}
    {/each}
    {#if edition.hasProficiency}
      <span class="muted small">Proficient</span>
      {#each ABILITIES as ability (ability)}
        <label class="check">
          <input
            type="checkbox"
            aria-label="Proficient in {ABILITY_NAMES[ability]} saves"
            bind:checked={
              () => (stats.saves[ability] ?? -Infinity) >= trained(stats, ability),
              (on) => setSave(ability, on ? trained(stats, ability) : undefined)
            }
          />
        </label>
      {/each}
    {/if}
  </div>
</Part>

<style>
  .scores {
    display: grid;
    grid-template-columns: auto repeat(6, minmax(0, 72px));
    gap: 4px 8px;
    align-items: center;
    justify-content: start;
  }
</style>
