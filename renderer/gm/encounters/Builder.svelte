<!-- One encounter, beside the bestiary that fills it. Every change is kept at once. -->
<script lang="ts" module>
  import type { BestiarySearch } from '../../../shared/requests/prep'

  let search = $state<BestiarySearch>({ query: '' })
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../shared/basics'
  import type { EncounterView } from '../../../shared/views/prep'
  import { listed } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import type { MenuItem } from '../../ui/menu'
  import Menu from '../../ui/Menu.svelte'
  import Popover from '../../ui/Popover.svelte'
  import MonsterList from '../bestiary/MonsterList.svelte'
  import { go, run, toast, view } from '../kit'
  import SavingField from '../kit/SavingField.svelte'
  import NoteField from '../notes/NoteField.svelte'
  import AddZone from './AddZone.svelte'
  import { building, createEncounter, startEncounter } from './building.svelte'
  import FillForm from './FillForm.svelte'
  import Meter from './Meter.svelte'
  import OnMap from './OnMap.svelte'
  import Treasure from './Treasure.svelte'
  import WaveCard from './WaveCard.svelte'
  import Zones from './Zones.svelte'

  let { encounter }: { encounter: EncounterView } = $props()

  const id = untrack(() => encounter.id)
  const { name, waves, atTable } = $derived(encounter)
  const empty = $derived(waves.every(({ rows }) => rows.length === 0))
  const fighting = $derived(view.turn.round > 0)

  let list = $state<MonsterList>()
  let place = $state(0)
  const filling = $derived(waves[place] ?? waves[0])

  function fill(wave: number) {
    place = wave
    list?.focus()
  }

  function nameIfFresh(input: HTMLInputElement) {
    if (untrack(() => building.fresh) !== id) return
    building.fresh = undefined
    queueMicrotask(() => input.select())
  }

  async function remove() {
    const gone = name
    if (await run({ type: 'encounter.remove', encounter: id })) toast(`${gone} is deleted. Undo brings it back.`)
  }

  const menu = $derived<MenuItem[]>([
    {
      label: 'Put at the table, without a fight',
      icon: 'play',
      disabled: empty || atTable || fighting,
      run: () => startEncounter(id, 'table'),
    },
    {
      label: 'Duplicate',
      icon: 'copy',
      run: () => createEncounter({ name: `${name.slice(0, LIMITS.name - 7)} (copy)`, copyOf: id }),
    },
    { label: 'Delete', icon: 'trash', danger: true, apart: true, run: remove },
  ])
</script>

<section class="scroll pad" aria-label="Encounter">
  <div class="stack">
    <div class="row wrap">
      <SavingField
        class="title"
        label="Encounter’s name"
        value={name}
        save={(name) => name && { type: 'encounter.edit', encounter: id, name }}
        onkeyup={(event) => event.key === 'Enter' && event.currentTarget.value !== 'New encounter' && list?.focus()}
        {@attach nameIfFresh}
      />
      <div class="row wrap">
        {#if fighting && atTable}
          <button class="primary" onclick={() => go('play')}>Back to the fight</button>
        {:else}
          {#if fighting}
            <button disabled={empty} onclick={() => startEncounter(id, 'table')}>Add to this fight</button>
          {:else}
            <button
              disabled={empty}
              title="Type the players’ rolls, then start"
              onclick={() => startEncounter(id, 'initiative', atTable)}
            >
              Enter initiative…
            </button>
          {/if}
          <button
            class="primary"
            disabled={empty}
            title="Rolls for whoever has no initiative"
            onclick={() => startEncounter(id, 'fight')}
          >
            <Icon name="swords" size={15} />{fighting ? 'Pause it and start' : 'Start fight'}
          </button>
        {/if}
        <Menu label="More for this encounter" items={menu} />
      </div>
    </div>
    {#if fighting && atTable}
      <p class="muted">Its fight is running. Change the monsters that have come on the play screen.</p>
    {/if}
    {#if encounter.difficulty}<Meter difficulty={encounter.difficulty} />{/if}
    {#if encounter.unrated.length > 0}<p class="notice">
        The difficulty leaves out what has no CR: {listed(encounter.unrated)}.
      </p>{/if}
    {#each waves as wave, index (wave.id)}
      <WaveCard {encounter} {wave} filling={wave === filling} onfill={() => fill(index)} />
    {/each}
    {#if encounter.zones.length > 0}<Zones {encounter} />{/if}
    <div class="row wrap">
      <button
        class="small"
        data-once
        onclick={() => {
          fill(waves.length)
          void run({ type: 'encounter.wave', encounter: id })
        }}
      >
        <Icon name="add" size={14} />Later wave
      </button>
      <Popover label="Fill to a difficulty…" icon="dice" class="small">
        {#snippet children(close)}<FillForm {encounter} wave={filling?.id} {close} />{/snippet}
      </Popover>
      {#if view.setup.hazards.length > 0}<AddZone {encounter} />{/if}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => encounter.lair, (lair) => run({ type: 'encounter.edit', encounter: id, lair })}
        />
        The lair acts on 20
      </label>
    </div>
    {#if view.maps.length > 0}<OnMap {encounter} />{/if}
    <Treasure {encounter} />
    <NoteField
      subject={{ on: 'encounter', encounter: id }}
      label="Notes on the encounter"
      placeholder="Notes in Markdown: tactics, and what to read aloud. They show during the fight."
    />
  </div>
</section>
<aside aria-label="Add monsters">
  <MonsterList
    bind:this={list}
    bind:search
    placeholder={waves.length > 1 ? `Add to “${filling?.name}”` : 'Add monsters, such as “4 goblin”'}
    clickPicks
    onpick={(hit, count) => run({ type: 'encounter.add', encounter: id, block: hit.id, count, wave: filling?.id })}
  />
</aside>

<style>
  section {
    position: relative;
  }
  section :global(.title) {
    flex: 1 1 160px;
    height: 32px;
    text-overflow: ellipsis;
    font: 600 21px var(--font-display);
  }
  section :global(.title:not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }
  aside {
    min-height: 0;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
</style>
