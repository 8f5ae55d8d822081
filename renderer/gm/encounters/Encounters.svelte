<script lang="ts">
  import { Virtualizer } from 'virtua/svelte'
  import Empty from '../../ui/Empty.svelte'
  import Icon from '../../ui/Icon.svelte'
  import Screen from '../../ui/Screen.svelte'
  import type { EncounterListed } from '../../../shared/views/prep'
  import { library } from '../bestiary/library.svelte'
  import { navigation, tableRows, view, watch } from '../kit'
  import Builder from './Builder.svelte'
  import { building, createEncounter } from './building.svelte'
  import RatedFor from './RatedFor.svelte'

  /** With more than this many, the list gets a search. */
  const FEW = 8

  $effect.pre(() => {
    if (navigation.subject) building.chosen = navigation.subject
  })

  const asking = () => (void view.revision, void library.revision, { levels: building.levels })
  const list = watch('encounters.list', asking)
  const all = $derived(list.value ?? [])
  const chosen = $derived((all.find(({ id }) => id === building.chosen) ?? all[0])?.id)
  const open = watch('encounters.view', () => (chosen ? { ...asking(), encounter: chosen } : undefined))

  let query = $state('')
  const shown = $derived(
    all.filter(({ name, monsters }) => `${name} ${monsters}`.toLowerCase().includes(query.trim().toLowerCase())),
  )

  const hasMonsters = $derived(tableRows().some(({ kind }) => kind === 'monster'))
  const create = () => createEncounter({ name: 'New encounter' })

  function progressOf({ atTable, played }: EncounterListed): string {
    if (atTable) return 'At the table · '
    return played ? `Played in session ${played} · ` : ''
  }
</script>

<Screen title="Encounters">
  {#snippet tools()}
    {#if all.length > 0}<RatedFor />{/if}
    {#if hasMonsters}
      <button data-once onclick={() => createEncounter({ name: view.turn.name || 'New encounter', fromTable: true })}>
        Save the monsters at the table
      </button>
    {/if}
    <button data-once onclick={create}><Icon name="add" size={15} />New encounter</button>
  {/snippet}
  {#if all.length > 0}
    <div class="split">
      <nav aria-label="Saved encounters">
        {#if all.length > FEW || query}<input
            type="search"
            aria-label="Search encounters"
            placeholder="Search"
            bind:value={query}
          />{/if}
        <Virtualizer data={shown} getKey={({ id }) => id} itemSize={50}>
          {#snippet children(one)}
            <button class="list-item" aria-current={one.id === chosen} onclick={() => (building.chosen = one.id)}>
              <span class="row">
                <b class="grow truncate">{one.name}</b>
                {#if one.difficulty}<span class="chip" data-tone={one.difficulty.tone}>
                    {one.difficulty.label}
                  </span>{/if}
              </span>
              <span class="truncate muted small">
                {progressOf(one)}{one.monsters || 'No monsters yet'}
              </span>
            </button>
          {/snippet}
        </Virtualizer>
      </nav>
      {#if open.value}{#key open.value.id}<Builder encounter={open.value} />{/key}{/if}
    </div>
  {:else if list.value}
    <Empty
      icon="map"
      title="No encounters yet"
      text="Pick the monsters now, see how hard the fight will be, and start it in one step when the party gets there."
    >
      <button class="primary" onclick={create}>Build an encounter</button>
    </Empty>
  {/if}
</Screen>

<style>
  .split {
    grid-template-columns: clamp(170px, 18vw, 300px) minmax(0, 1fr) clamp(250px, 22vw, 360px);
  }
  .list-item {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    padding-block: 7px;
  }
  input {
    width: calc(100% - 28px);
    margin: 12px 14px 8px;
  }
</style>
