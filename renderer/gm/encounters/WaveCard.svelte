<script lang="ts">
  import type { EncounterView } from '../../../shared/views/prep'
  import Icon from '../../ui/Icon.svelte'
  import { run } from '../kit'
  import SavingField from '../kit/SavingField.svelte'
  import MonsterRow from './MonsterRow.svelte'
  import { withNumber } from './numbers'

  interface Props {
    encounter: EncounterView
    wave: EncounterView['waves'][number]
    /** Monsters that are picked go to this wave. */
    filling: boolean
    onfill: () => void
  }
  let { encounter, wave, filling, onfill }: Props = $props()

  const which = $derived({ encounter: encounter.id, wave: wave.id })
  const several = $derived(encounter.waves.length > 1)
</script>

<div class={['card', { filling: filling && several }]} role="group" aria-label={wave.name}>
  <div class="row wrap head">
    {#if wave.id === encounter.waves[0]?.id}
      <h2 class="eyebrow">{wave.name}</h2>
    {:else}
      <SavingField
        label="Wave’s name"
        value={wave.name}
        save={(name) => name && { type: 'encounter.wave', ...which, name }}
      />
      <span class="muted small">in round</span>
      <SavingField
        class="round"
        label="Round"
        placeholder="any"
        inputmode="numeric"
        value={wave.round}
        save={(text) => withNumber('Round', text, 1000, (round) => ({ type: 'encounter.wave', ...which, round }))}
      />
    {/if}
    {#if several && wave.difficulty}<span class="chip" data-tone={wave.difficulty.tone} title={wave.difficulty.working}>
        {wave.difficulty.label} alone
      </span>{/if}
    <span class="grow"></span>
    {#if several}<button class="small" aria-pressed={filling} onclick={onfill}>Add here</button>{/if}
    {#if wave.id !== encounter.waves[0]?.id}
      <button
        class="icon"
        aria-label="Remove {wave.name}"
        title="Remove the wave and its monsters"
        onclick={() => run({ type: 'encounter.removeWave', ...which })}
      >
        <Icon name="trash" size={15} />
      </button>
    {/if}
  </div>
  {#if wave.rows.length > 0}
    <ul>
      {#each wave.rows as row (row.id)}<MonsterRow {encounter} {row} />{/each}
    </ul>
  {:else}
    <p class="muted">
      {filling ? 'Click a monster on the right to add it, or type “4 goblin” there and Enter.' : 'No monsters yet.'}
    </p>
  {/if}
</div>

<style>
  .card {
    padding: 0 8px 0 14px;
  }
  .filling {
    border-color: var(--focus);
  }
  .head {
    min-height: 42px;
    padding: 6px 0;
  }
  .head :global(.round) {
    width: 44px;
  }
  ul {
    padding: 0;
  }
  p {
    padding-bottom: 12px;
  }
</style>
