<!-- Where the party is. One click takes it somewhere else. -->
<script lang="ts">
  import type { ZoneView } from '../../../shared/views/gm'
  import { partyRows, run, view } from '../kit'

  const party = $derived(partyRows().map(({ id }) => id))
  const inside = (zone: ZoneView) => party.filter((id) => zone.creatures.includes(id)).length
  const occupied = $derived(view.zones.filter((zone) => inside(zone) > 0))

  function pressed(zone: ZoneView) {
    if (inside(zone) === party.length) return true
    return inside(zone) > 0 && 'mixed'
  }

  function moveTo(zone: ZoneView) {
    if (pressed(zone) !== true || occupied.length > 1)
      void run({ type: 'zone.enter', zone: zone.id, creatures: party, leaveOthers: true })
  }

  function leaveAll() {
    if (occupied.length)
      void run(...occupied.map(({ id }) => ({ type: 'zone.leave' as const, zone: id, creatures: party })))
  }
</script>

{#if party.length && view.zones.length && view.setup.hazards.length}
  <div class="row wrap" role="group" aria-label="Where the party is">
    <span class="muted small">The party is in</span>
    {#each view.zones as zone (zone.id)}
      <button class="small" aria-pressed={pressed(zone)} title={zone.hazard} onclick={() => moveTo(zone)}>
        <span class="truncate">{zone.name}</span>
        {#if pressed(zone) === 'mixed'}<span class="muted">{inside(zone)} of {party.length}</span>{/if}
      </button>
    {/each}
    <button class="small" aria-pressed={!occupied.length} onclick={leaveAll}>No zone</button>
  </div>
{/if}

<style>
  div.row {
    gap: 4px;
  }
  div > span {
    margin-right: 4px;
  }
  button {
    max-width: 240px;
  }
</style>
