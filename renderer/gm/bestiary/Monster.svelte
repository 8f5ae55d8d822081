<!-- One monster of the bestiary, and what can be done with it. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import type { MenuItem } from '../../ui/menu'
  import Menu from '../../ui/Menu.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { createEncounter } from '../encounters/building.svelte'
  import { go, run, toast, view, watch } from '../kit'
  import StatBlock from '../statblock/StatBlock.svelte'
  import { addToTable } from './adding'
  import Credit from './Credit.svelte'
  import { editing } from './editing.svelte'
  import { deleteMonsters, exportMonsters, library } from './library.svelte'
  import OtherEdition from './OtherEdition.svelte'

  let { id }: { id: string } = $props()

  const entry = watch('bestiary.block', () => (void library.revision, { id }))
  const shown = watch('statblock.view', () => (void library.revision, { block: id }))
  const encounters = watch('encounters.list', () => (void view.revision, {}))

  let count = $state<number | undefined>(1)
  let hidden = $state(false)
  let rolled = $state(false)

  let form = $state<HTMLFormElement>()

  export const focus = (): void => form?.querySelector('input')?.select()

  async function addTo(encounter: string, name: string) {
    if (await run({ type: 'encounter.add', encounter, block: id, count }))
      toast(`Added to ${name}.`, { action: { label: 'Show', run: () => go('encounters', encounter) } })
  }

  const toEncounter = (name: string): MenuItem[] => [
    { label: 'A new encounter', icon: 'add', run: () => createEncounter({ name }, { block: id, count }) },
    ...(encounters.value ?? []).map((one, index) => ({
      label: one.name,
      apart: index === 0,
      run: () => addTo(one.id, one.name),
    })),
  ]

  const more = (name: string, own: boolean): MenuItem[] => [
    { label: 'Export for Leadscreen…', icon: 'upload', run: () => exportMonsters([id], 'json') },
    { label: 'Export for Homebrewery…', icon: 'upload', run: () => exportMonsters([id], 'homebrewery') },
    {
      label: 'Delete',
      icon: 'trash',
      danger: true,
      apart: true,
      disabled: !own,
      run: () => deleteMonsters([id], name),
    },
  ]
  const addLabel = $derived(view.turn.round ? 'Add to the fight' : 'Add to the table')
</script>

{#if entry.value}
  {const { block, own } = $derived(entry.value)}
  <div class="monster">
    <header class="row wrap">
      <form
        bind:this={form}
        class="row wrap"
        onsubmit={(event) => {
          event.preventDefault()
          void addToTable(block, { count, hidden, hp: rolled ? 'rolled' : undefined })
        }}
      >
        <NumberField label="How many" hideLabel required min={1} max={500} width={44} bind:value={count} />
        <button class="primary" data-once>
          {block.character ? 'Add to the party' : addLabel}
        </button>
        <label class="check"><input type="checkbox" bind:checked={hidden} /> Hidden</label>
        <label class="check"><input type="checkbox" bind:checked={rolled} /> Roll hit points</label>
      </form>
      <div class="row wrap">
        <OtherEdition edition={block.edition} />
        <Menu label="Add to an encounter" icon="map" class="" items={toEncounter(block.name)} />
        {#if own}<button onclick={() => editing.edit(block)}><Icon name="edit" size={15} />Edit</button>{/if}
        <button onclick={() => editing.duplicate(block)}>
          <Icon name="copy" size={15} />{own ? 'Duplicate' : 'Duplicate and change'}
        </button>
        <Menu label="More for {block.name}" items={more(block.name, own)} />
      </div>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <section class="scroll pad" aria-label="Stat block" tabindex="0" {@attach (box) => (void id, box.scrollTo(0, 0))}>
      {#if shown.value}<div class="block"><StatBlock view={shown.value} /><Credit source={block.source} /></div>{/if}
      {#if shown.error}<p class="error">{shown.error}</p>{/if}
    </section>
  </div>
{/if}

<style>
  .monster {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  header {
    justify-content: space-between;
    padding: 12px 20px;
    border-bottom: 1px solid var(--line);
  }
  .block {
    max-width: 760px;
  }
</style>
