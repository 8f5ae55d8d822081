<!-- Who casts a spell, how, and on whom. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Id } from '../../../shared/basics'
  import type { Command, CommandOf } from '../../../shared/commands'
  import type { Template } from '../../../shared/map/templates'
  import type { SpellList, SpellOption } from '../../../shared/views/spells'
  import { capital } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import { openReference, rowsOf, selection } from '../kit'
  import AimSelect from '../kit/AimSelect.svelte'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import CreatureSelect from '../kit/CreatureSelect.svelte'
  import PlaceOnMap from '../kit/PlaceOnMap.svelte'
  import Edge from '../statblock/Edge.svelte'

  interface Props {
    spell: SpellOption
    monsters: SpellList['monsters']
    caster: Id
    ticked: Id[]
    /** Where the caster's stat block names it. With that, the caster is fixed. */
    place?: Pick<CommandOf<'spell.cast'>, 'feature' | 'line'>
    /** Undefined while something is missing. */
    commands: Command[] | undefined
  }
  let { spell, monsters, caster = $bindable(), ticked = $bindable(), place, commands = $bindable() }: Props = $props()

  let slot = $state<number>()
  let choice = $state(untrack(() => (spell.usual ? spell.choices?.[0] : '')))
  let monster = $state('')
  let count = $state<number>()
  let dc = $state<number>()
  let edge = $state<CommandOf<'spell.cast'>['edge']>()
  let free = $state(false)
  let template = $state<Template>()

  const levels = $derived([1, 2, 3, 4, 5, 6, 7, 8, 9].filter((level) => level >= spell.level))
  const block = $derived(monsters.find(({ name }) => name.toLowerCase() === monster.trim().toLowerCase())?.id)
  const isUnknown = $derived(!!monster.trim() && !block)
  const isSummons = $derived(spell.monster === 'summons')

  $effect(() => {
    const isComplete = caster && !isUnknown
    const targets = isSummons ? [] : ticked.map((creature) => ({ creature, aim: selection.aims[creature] }))
    const how = { slot, choice: choice || undefined, block, count, dc, edge, free: free || undefined, template }
    const cast: Command = { type: 'spell.cast', creature: caster, spell: spell.name, targets, ...how, ...place }
    commands = isComplete ? [cast] : undefined
  })
</script>

<p class="muted small">
  {spell.about}
  {#if spell.ref}· <button type="button" class="link" onclick={() => openReference(spell.ref ?? '')}>
      Read it
    </button>{/if}
</p>
<PlaceOnMap area={spell.area} user={caster} bind:caught={ticked} bind:template />
{#if !isSummons}<CreaturePicker
    label={spell.self ? 'On whom, if not the caster' : 'On whom'}
    bind:value={ticked}
  />{/if}
{#each rowsOf(ticked).filter(({ segments }) => segments?.length) as row (row.id)}
  <div class="row small"><span class="muted truncate">Part of {row.name}</span><AimSelect {row} /></div>
{/each}
<div class="row fields">
  {#if !place}<CreatureSelect label="Cast by" none="Pick the caster" bind:value={caster} />{/if}
  {#if spell.level > 0}
    <label class="field">
      Slot
      <select bind:value={slot}>
        <option value={undefined}>Usual</option>
        {#each levels as level (level)}<option value={level}>Level {level}</option>{/each}
      </select>
    </label>
  {/if}
  {#if spell.choices}
    <label class="field">
      Which
      <select bind:value={choice}>
        {#if !spell.usual}<option value="">Choose</option>{/if}
        {#each spell.choices as one (one)}<option value={one}>{capital(one)}</option>{/each}
      </select>
    </label>
  {/if}
  {#if spell.usesDc}<NumberField label="DC" min={0} width={72} placeholder="its own" bind:value={dc} />{/if}
  {#if spell.level > 0}<label class="check small" style:align-self="end">
      <input type="checkbox" bind:checked={free} /> Spends nothing
    </label>{/if}
</div>
{#if spell.attacks}<div class="row"><Edge bind:edge /></div>{/if}
{#if spell.monster}
  <div class="row fields">
    <label class="field grow">
      {isSummons ? 'Summons' : 'Into'}
      <input bind:value={monster} list="spell-monsters" placeholder="Wolf" aria-invalid={isUnknown} />
    </label>
    <datalist id="spell-monsters">
      {#each monsters as { id, name } (id)}<option value={name}></option>{/each}
    </datalist>
    {#if isSummons}<NumberField label="How many" min={1} width={72} placeholder="usual" bind:value={count} />{/if}
  </div>
{/if}
