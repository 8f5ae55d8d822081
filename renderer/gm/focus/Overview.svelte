<!-- The middle of the screen when nobody acts and nobody is picked: the party, the open note, and the table's boards. -->
<script lang="ts">
  import Empty from '../../ui/Empty.svelte'
  import RecapButton from '../display/RecapButton.svelte'
  import EncounterButtons from '../encounters/EncounterButtons.svelte'
  import { go, perform, tableRows, view } from '../kit'
  import PlayNote from '../notes/PlayNote.svelte'
  import { reading } from '../notes/reading.svelte'
  import Panels from '../panel/Panels.svelte'
  import PartyZone from '../zones/PartyZone.svelte'
  import PartyStrip from './PartyStrip.svelte'

  const party = $derived(tableRows().filter((row) => row.kind === 'pc'))
</script>

{#if party.length}
  {#if view.session > 1 && view.log.length === 0}<RecapButton />{/if}
  <!-- Under a map only a few lines show, and the map already says where the party is. -->
  {#if !view.map}<PartyZone />{/if}
  <div class="beside" style:flex="1 0 auto">
    <PlayNote />
    <PartyStrip />
  </div>
  {#if view.map}<PartyZone />{/if}
  {#if !view.turn.round}<EncounterButtons />{/if}
  <Panels panels={view.boards.filter((board) => !board.pinned)} />
{:else}
  <Empty
    icon="swords"
    title="Set the table"
    text="A character takes five fields. Monsters come from the bestiary, or from a name and hit points."
  >
    <button class="primary" onclick={() => perform('addCharacter')}>Add a character</button>
    <button onclick={() => perform('add')}>Add monsters</button>
    <button onclick={() => go('settings')}>Choose house rules</button>
  </Empty>
  {#if reading.key}<div class="beside" style:flex="1 0 auto"><PlayNote /></div>{/if}
{/if}

<style>
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
  }
</style>
