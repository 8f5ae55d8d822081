<!-- Hit Dice and spellcasting. A field that is left blank is no part of the sheet. -->
<script lang="ts">
  import { ordinal } from '../../../shared/words'
  import { HIT_DIE_SIZES, SPELL_LEVELS } from '../../../shared/character'
  import type { Edition } from '../../../shared/editions'
  import type { Stats } from '../../../shared/statblock'
  import Icon from '../../ui/Icon.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Needed from '../editor/Needed.svelte'
  import Part from '../editor/Part.svelte'

  let { stats = $bindable(), edition }: { stats: Stats; edition: Edition } = $props()

  const LEVELS = Array.from({ length: SPELL_LEVELS }, (_, place) => place + 1)

  function setSlots(level: number, count: number | undefined) {
    const wasPact = !!stats.pactSlots && stats.slots?.filter(Boolean).length === 1
    const slots = LEVELS.map((one) => (one === level ? count : stats.slots?.[one - 1]) ?? 0)
    const highest = slots.findLastIndex(Boolean) + 1
    stats.slots = highest > 0 ? slots.slice(0, highest) : undefined
    if (wasPact && highest > 0) setPact(true)
  }

  /** Pact Magic's slots are all of one level: the highest. */
  function setPact(on: boolean) {
    const count = stats.slots?.findLast(Boolean)
    stats.pactSlots = on && count ? { level: (stats.slots?.findLastIndex(Boolean) ?? 0) + 1, count } : undefined
  }
</script>

<Part title="Hit Dice and spells" hint="Optional.">
  <div class="row fields">
    <label class="field">
      Hit Die
      <select bind:value={stats.hitDie}>
        <option value={undefined}>–</option>
        {#each HIT_DIE_SIZES as die (die)}<option value={die}>d{die}</option>{/each}
      </select>
    </label>
    {#each stats.otherHitDice ?? [] as other, place (other)}
      <Needed label="Other levels" min={1} max={1000} bind:value={other.count} />
      <label class="field">
        Their die
        <select bind:value={other.die}>
          {#each HIT_DIE_SIZES as die (die)}<option value={die}>d{die}</option>{/each}
        </select>
      </label>
      <button
        type="button"
        class="icon"
        aria-label="Remove the d{other.die} Hit Dice"
        onclick={() => stats.otherHitDice?.splice(place, 1)}
      >
        <Icon name="close" size={14} />
      </button>
    {/each}
    {#if stats.hitDie && edition.hasProficiency && (stats.otherHitDice?.length ?? 0) < 3}
      <button
        type="button"
        class="quiet"
        onclick={() => (stats.otherHitDice = [...(stats.otherHitDice ?? []), { die: 8, count: 1 }])}
      >
        <Icon name="add" size={14} />Another class
      </button>
    {/if}
    <NumberField
      label="Spell save DC"
      placeholder={edition.hasProficiency ? undefined : 'by level'}
      min={0}
      max={200}
      width={90}
      bind:value={stats.spellDc}
    />
    <NumberField label="Spell attack" width={90} bind:value={stats.spellAttack} />
  </div>
  <div class="row fields" role="group" aria-label="Spell slots">
    <span class="muted small" aria-hidden="true">Slots</span>
    {#each LEVELS as level (level)}
      <NumberField
        label={ordinal(level)}
        min={0}
        max={99}
        width={48}
        bind:value={() => stats.slots?.[level - 1] || undefined, (count) => setSlots(level, count)}
      />
    {/each}
  </div>
  {#if stats.slots && edition.hasProficiency}
    <label class="check">
      <input type="checkbox" bind:checked={() => !!stats.pactSlots, setPact} />
      Pact Magic: a short rest gives back
      {stats.pactSlots ? `${stats.pactSlots.count} of the ${ordinal(stats.pactSlots.level)} level` : 'the highest'}
    </label>
  {/if}
</Part>

<style>
  .fields > button {
    align-self: end;
  }
  .fields > span {
    align-self: end;
    padding-bottom: 6px;
  }
</style>
