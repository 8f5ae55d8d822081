<!-- The middle of the screen when nobody acts and nobody is picked: who suffers from what, and the table's boards. -->
<script lang="ts">
  import { numberText } from '../../ui/working'
  import Empty from '../../ui/Empty.svelte'
  import Portrait from '../../ui/Portrait.svelte'
  import EncounterButtons from '../encounters/EncounterButtons.svelte'
  import { go, perform, tableRows, view } from '../kit'
  import { isCount, marksOf } from '../kit/words'
  import BadgeChip from '../order/BadgeChip.svelte'
  import HealthBar from '../order/HealthBar.svelte'
  import { pick } from '../order/picking.svelte'
  import Panels from '../panel/Panels.svelte'
  import PartyZone from '../zones/PartyZone.svelte'

  const party = $derived(tableRows().filter((row) => row.kind === 'pc'))
</script>

{#if party.length}
  <PartyZone />
  <ul aria-label="The party">
    {#each party as row (row.id)}
      {const { standing, badges } = $derived(marksOf(row))}
      <li class="card stack tight">
        <div class="row">
          {#if row.portrait}<Portrait image={row.portrait} size={28} />{/if}
          <h2 class="row">
            <button class="bare truncate" title={row.name} onclick={(event) => pick([row.id], event)}>
              {row.name}
            </button>
          </h2>
          {#each row.badges.filter(isCount) as badge, index (index)}<BadgeChip {badge} />{/each}
          <span class="grow"></span>
          <span class="points">{numberText(row.hp)}<span class="muted">/{row.maxHp}</span></span>
        </div>
        <HealthBar hp={row.hp} maxHp={row.maxHp} cut={row.cut} tempHp={row.tempHp} />
        <div class="row wrap marks">
          {#if standing}<BadgeChip
              badge={{ label: standing, tone: standing === 'dying' ? 'bad' : undefined }}
              full
            />{/if}
          {#each badges as badge, index (index)}<BadgeChip {badge} full />{/each}
          {#if !standing && !badges.length}<span class="muted small">No afflictions</span>{/if}
        </div>
      </li>
    {/each}
  </ul>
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
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 8px;
    padding: 0;
    list-style: none;
  }
  li {
    --bar: 6px;
    padding: 8px 10px;
  }
  h2 {
    min-width: 0;
  }
  .points {
    font: 600 18px var(--font-display);
  }
  .row.marks {
    gap: 3px;
    min-height: 24px;
    margin-top: 3px;
  }
</style>
