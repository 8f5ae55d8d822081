<script lang="ts">
  import { groupBy } from '../../../shared/collections'
  import type { PhoneSpell } from '../../../shared/views/phone'
  import { capital } from '../../../shared/words'
  import { phone } from '../phone.svelte'
  import { holdTaps } from '../taps.svelte'
  import RequestForm from './RequestForm.svelte'
  import Targets, { stillSeen } from './Targets.svelte'

  let { close }: { close: () => void } = $props()

  const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9]

  let search = $state('')
  let spell = $state.raw<PhoneSpell>()
  let slot = $state<number>()
  let choice = $state<string>()
  let picked = $state<string[]>([])

  const spells = $derived(phone.parts.spells)
  const sought = $derived(search.trim().toLowerCase())
  const found = $derived(spells.filter(({ name }) => name.toLowerCase().includes(sought)))
  const send = () => phone.request('ask.spell', { spell: spell?.name ?? '', slot, choice, targets: stillSeen(picked) })

  function choose(chosen: PhoneSpell | undefined) {
    holdTaps()
    spell = chosen
    slot = undefined
    choice = chosen?.choices?.[0]
  }
</script>

{#snippet finding()}
  <input
    class="grow"
    type="search"
    aria-label="Find a spell"
    placeholder="Find a spell"
    maxlength="60"
    bind:value={search}
  />
{/snippet}

{#snippet casting()}
  <button type="button" onclick={() => choose(undefined)}>Another spell</button>
  {#if spell?.level}
    {const level = $derived(spell.level)}
    <select class="grow" aria-label="Slot" bind:value={slot}>
      <option value={undefined}>Level {level} slot</option>
      {#each LEVELS.filter((higher) => higher > level) as higher (higher)}
        <option value={higher}>Level {higher} slot</option>
      {/each}
    </select>
  {/if}
{/snippet}

{#key spell}
  <RequestForm
    title={spell?.name ?? 'Spell'}
    lacking={spell ? undefined : 'Pick a spell'}
    fields={spell ? casting : finding}
    {send}
    {close}
  >
    {#if spell}
      {#if spell.choices}
        <div class="picks" role="group" aria-label="Its choice">
          {#each spell.choices as one (one)}
            <button type="button" aria-pressed={one === choice} onclick={() => (choice = one)}>{capital(one)}</button>
          {/each}
        </div>
      {/if}
      <h3>On whom, if anyone</h3>
      <Targets bind:picked foesFirst />
    {:else}
      {#each groupBy(found, ({ level }) => level) as [level, ofLevel] (level)}
        <h3>{level ? `Level ${level}` : 'Cantrips'}</h3>
        <div class="picks">
          {#each ofLevel as one (one)}<button type="button" onclick={() => choose(one)}>{one.name}</button>{/each}
        </div>
      {/each}
      {#if spells.length === 0 && !search.trim()}<p class="muted">Type its name, as for a scroll or a wand.</p>{/if}
      {#if sought && !found.some(({ name }) => name.toLowerCase() === sought)}
        <button type="button" onclick={() => choose({ name: search.trim(), level: 0 })}>
          Ask for “{search.trim()}”
        </button>
      {/if}
    {/if}
  </RequestForm>
{/key}
