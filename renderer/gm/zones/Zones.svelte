<script lang="ts">
  import type { ZoneView } from '../../../shared/views/gm'
  import Icon from '../../ui/Icon.svelte'
  import { partyRows, rowsOf, run, view } from '../kit'
  import { whoText } from '../kit/words'
  import Occupants from './Occupants.svelte'
  import ZoneForm from './ZoneForm.svelte'

  let { close }: { close: () => void } = $props()

  let editing = $state.raw<{ zone?: ZoneView }>()
  let filling = $state.raw<ZoneView>()
  const party = $derived(partyRows().map(({ id }) => id))
</script>

<div class="stack zones">
  {#if filling}
    <Occupants zone={filling} back={() => (filling = undefined)} {close} />
  {:else if editing || !view.zones.length}
    <h2>{editing?.zone ? 'Change zone' : 'New zone'}</h2>
    <ZoneForm zone={editing?.zone} close={() => (editing = undefined)} />
  {:else}
    <div class="row">
      <h2 class="grow">Zones</h2>
      <button class="small" onclick={() => (editing = {})}><Icon name="add" size={13} /> New zone</button>
    </div>
    <ul>
      {#each view.zones as zone (zone.id)}
        <li class="row" aria-label={zone.name}>
          <div class="grow">
            <b>{zone.name}</b>
            <p class="muted small">{[zone.hazard, whoText(rowsOf(zone.creatures))].filter(Boolean).join(' · ')}</p>
          </div>
          {#if party.some((id) => !zone.creatures.includes(id))}
            <button
              class="small"
              title="The party comes here, and leaves any other zone"
              onclick={() =>
                run({ type: 'zone.enter', zone: zone.id, creatures: party, leaveOthers: true }).then(close)}
            >
              Party enters
            </button>
          {/if}
          {#if zone.creatures.length}
            <button class="small" onclick={() => run({ type: 'zone.leave', zone: zone.id, creatures: zone.creatures })}>
              All leave
            </button>
          {/if}
          <button class="small" onclick={() => (filling = zone)}>Who, and odds…</button>
          <button class="icon small" aria-label="Change {zone.name}" onclick={() => (editing = { zone })}>
            <Icon name="edit" size={13} />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .zones {
    width: 480px;
    max-width: 100%;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    gap: 4px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
</style>
