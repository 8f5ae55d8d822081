<script lang="ts">
  import type { CommandOf } from '../../../shared/commands'
  import type { EncounterView, EncounterZone } from '../../../shared/views/prep'
  import Icon from '../../ui/Icon.svelte'
  import { run, view } from '../kit'
  import SavingField from '../kit/SavingField.svelte'

  let { encounter }: { encounter: EncounterView } = $props()

  type Changes = Pick<CommandOf<'encounter.zone'>, 'name' | 'levels' | 'party'>
  const change = (zone: EncounterZone, changes: Changes) => ({
    type: 'encounter.zone' as const,
    encounter: encounter.id,
    zone: zone.id,
    ...changes,
  })
  const set = (zone: EncounterZone, changes: Changes) => run(change(zone, changes))

  const setLevel = (zone: EncounterZone, system: string, level: string) =>
    set(zone, {
      levels: Object.fromEntries(Object.entries({ ...zone.levels, [system]: level }).filter(([, one]) => one)),
    })
</script>

<div class="card stack" role="group" aria-label="Zones">
  <h2 class="eyebrow">Zones</h2>
  {#each encounter.zones as zone (zone.id)}
    <div class="row wrap">
      {#if zone.borrowed}
        <span class="grow">{zone.name} <span class="muted small">· the campaign’s, set on the play screen</span></span>
      {:else}
        <SavingField
          class="grow"
          label="Zone’s name"
          value={zone.name}
          save={(name) => name && change(zone, { name })}
        />
      {/if}
      {#each view.setup.hazards as { system, name, levels } (system)}
        <select
          aria-label={name}
          disabled={zone.borrowed}
          bind:value={() => zone.levels[system] ?? '', (level) => setLevel(zone, system, level)}
        >
          <option value="">{name}: none</option>
          {#each levels as { value, label } (value)}<option value={String(value)}>{name}: {label}</option>{/each}
        </select>
      {/each}
      <label class="check">
        <input type="checkbox" bind:checked={() => zone.party, (party) => set(zone, { party })} /> The party starts here
      </label>
      <button
        class="icon"
        aria-label="Remove {zone.name}"
        onclick={() => run({ type: 'encounter.removeZone', encounter: encounter.id, zone: zone.id })}
      >
        <Icon name="trash" size={15} />
      </button>
    </div>
  {/each}
</div>

<style>
  .card {
    padding-right: 8px;
  }
  .row > :global(.grow) {
    min-width: 160px;
  }
</style>
